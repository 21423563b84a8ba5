"""Starting from the end of Bios: Megafauna, by Part N of that game's rulebook."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from ....core.decisions import Option, Reason
from ....core.play import Flow, rule
from ....core.sentences import listed
from ..kit import Kit
from ..state import Play, Player
from ..terms import ICE_AGE, TROPICAL_AGE
from .demography import take_back
from .revolution import identities

if TYPE_CHECKING:
    from ..legacy import Legacy

INSTINCTS = {
    "anger": "social",
    "fear": "social",
    "happiness": "natural history",
    "jealousy": "language",
    "curiosity": "technical",
}


@rule("N0d")
def set_greenhouse(play: Play, legacy: "Legacy") -> None:
    state, face = play.state, ICE_AGE if legacy.too_cold else TROPICAL_AGE
    state.climate = tuple(face if f in (ICE_AGE, TROPICAL_AGE) else f for f in state.climate)
    told = "The planet ended {how}, so the Milankovitch card shows {climate}."
    play.say(None, told, how="too cold" if legacy.too_cold else "mild or hot", climate=face)


@rule("N0a")
def choose_brain_maps(play: Play, legacy: "Legacy") -> Flow[None]:
    kit, players = play.kit, play.state.players
    scores = {seat: legacy.players[seat].score for seat in players}
    told = "The Brain maps are chosen in order of the last game's scores: {scores}."
    ranked = sorted(scores, key=scores.__getitem__, reverse=True)
    play.say(None, told, scores=tuple(f"{seat} {scores[seat]}" for seat in ranked))

    def why_not(letter: str) -> Iterator[Reason]:
        if any(player.species == letter for player in players.values()):
            yield Reason("N0a", "Another player has chosen that Brain map.")

    while scores:
        best = [seat for seat in scores if scores[seat] == max(scores.values())]
        seat = yield from play.draw("tied scores", "Who chooses first, of those tied?", best)
        if len(best) > 1:
            play.say(seat, "Of {tied}, chance lets {seat} choose first.", tied=tuple(best))
        del scores[seat]
        prompt = "Which hominid does {seat} become? Its printed instincts will not count."
        letter = yield from play.choose(
            seat, "species", prompt, identities(kit, kit.species), why_not
        )
        players[seat].species = players[seat].identity = letter
        species = kit.species[letter]
        told = "{seat} becomes {name} ({identity}), which scores for {scores}."
        counted = tuple(each.title() for each in species.scores)
        play.say(seat, told, name=species.name, identity=letter, scores=counted)


def _covered(kit: Kit, emotions: list[str]) -> list[str]:
    """Each Emotion opens one domain of its instinct, and so Broca's area before Wernicke's."""
    covered = list(kit.domains)
    for emotion in emotions:
        fitting = [name for name in covered if kit.domains[name].instinct == INSTINCTS[emotion]]
        covered = [name for name in covered if name not in fitting[:1]]
    return sorted(covered)


@rule("N0c")
def _move_units(play: Play, player: Player, covered: list[str]) -> None:
    kit, seat = play.kit, player.colour
    # With nothing covered, one unit stays as the Era Unit.
    extra = max(len(covered), 1) - len(player.brain)
    player.brain, player.era = covered, 1 if covered else 2
    player.population -= max(extra, 0)
    for _ in range(-extra):
        take_back(kit, player)
    if extra > 0:
        told = "{seat}'s Brain map takes {count:more unit} than is printed, from Population."
    elif extra:
        told = "{seat}'s Brain map frees {count:unit}, for Innovation as far as it has room."
    else:
        told = "{seat}'s Brain map needs just its printed number of units."
    play.say(seat, told, count=abs(extra))
    if not covered:
        play.cite("9.4A", seat, "With every domain clear, {seat} starts in the Era II Dark Age.")


@rule("N0b")
def encephalize(play: Play, player: Player, legacy: "Legacy") -> Flow[None]:
    kit, seat = play.kit, player.colour
    living = legacy.players[seat].species
    options = [
        Option(f"{name} ({listed(emotions)})", list(map(str, emotions)))
        for name, emotions in living.items()
        if emotions
    ]
    prompt = "Which of {seat}'s Species becomes human?"
    emotions = (yield from play.choose(seat, "ancestor", prompt, options)) if options else []
    covered = _covered(kit, emotions)
    opened = tuple(each.title for name, each in kit.domains.items() if name not in covered)
    if emotions:
        told = "{seat}'s ancestors felt {emotions}, so only this is uncovered: {opened}."
    else:
        told = "No living Species of {seat}'s has an Emotion, so every instinct is covered."
    play.say(seat, told, emotions=tuple(emotions), opened=opened)
    _move_units(play, player, covered)
