"""What each face of the die would do, worked out before it is rolled.

The rules roll against these same `Odds`, so what the table shows is what happens.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from ...core.decisions import Ask
from ...core.sentences import listed
from .board import Symbol
from .kit import Kit, Row
from .rules.terrain import why_no_site
from .state import Player, State
from .terms import FACES


class Modifier(NamedTuple):
    rule: str
    source: str
    amount: int

    def __str__(self) -> str:
        return f"{self.amount:+} for {self.source}"


class Face(NamedTuple):
    """`outcome` is a short name, and `effect` says what it would do to this player now."""

    die: int
    total: int
    outcome: str
    effect: str
    good: bool


@dataclass(frozen=True)
class Odds:
    title: str
    rule: str
    modifiers: tuple[Modifier, ...]
    faces: tuple[Face, ...]

    @cached_property
    def good(self) -> int:
        """How many of the six faces succeed."""
        return sum(face.good for face in self.faces)

    @cached_property
    def summary(self) -> str:
        """Such as "1-2: Chaos; 3-6: stable"."""
        runs: list[list[Face]] = []
        for face in self.faces:
            if runs and runs[-1][0].effect == face.effect:
                runs[-1].append(face)
            else:
                runs.append([face])
        spans = (f"{r[0].die}-{r[-1].die}" if len(r) > 1 else str(r[0].die) for r in runs)
        return "; ".join(f"{span}: {run[0].effect}" for span, run in zip(spans, runs, strict=True))


def _nonzero(modifiers: Iterable[Modifier]) -> tuple[tuple[Modifier, ...], int]:
    kept = tuple(modifier for modifier in modifiers if modifier.amount)
    return kept, sum(modifier.amount for modifier in kept)


def stability(kit: Kit, state: State, player: Player, population: int | None = None) -> Odds | None:
    """The Stability Roll as things stand, or with that many units on the Population track.

    A smiley needs no roll, and gives None. So does Locution, whose Chaos is certain.
    """
    threshold = kit.population[player.population if population is None else population].threshold
    turn, numbers = state.this_turn, kit.numbers
    coming = player.colour == state.seat and state.phase not in (
        "population",
        "sieges",
        "starvation",
    )
    if not threshold or (coming and turn.locution):
        return None
    rank = player.rank(kit, "administration")
    if not coming:
        return _stability(threshold, rank, 0, 0, 0)
    return _stability(
        threshold,
        rank,
        turn.silverbacks * numbers["silverback_bonus"],
        turn.revolutions * numbers["revolution_penalty"],
        turn.utopias * numbers["utopia_penalty"],
    )


@lru_cache(maxsize=256)
def _stability(threshold: int, rank: int, silverback: int, revolution: int, utopia: int) -> Odds:
    modifiers, shift = _nonzero(
        [
            Modifier("9.2F", "Administration", rank),
            Modifier("7.1.3", "Silverback", silverback),
            Modifier("7.2.6", "Revolution", -revolution),
            Modifier("19.1B", "Utopia", -utopia),
        ]
    )
    outcomes = {die: "stable" if die + shift >= threshold else "Chaos" for die in FACES}
    faces = (Face(die, die + shift, name, name, name == "stable") for die, name in outcomes.items())
    return Odds(f"Stability Roll against threshold {threshold}", "10.0", modifiers, tuple(faces))


def row_for(kit: Kit, symbol: Symbol, total: int) -> Row:
    return next(r for r in reversed(kit.table(symbol)) if r.least is None or total >= r.least)


def lacking(player: Player, row: Row) -> list[str]:
    """The stages that a row needs and the player has not reached."""
    needs = row.needs.items()
    return [f"{track.title()} {stage}" for track, stage in needs if player.stages[track] < stage]


def disease_bound(kit: Kit, player: Player) -> int:
    """The Bound of a disease caught from animals (9.5B, 18.5)."""
    return player.era if "swine-flu" in kit.variants else kit.numbers["animal_disease_bound"]


def _effect(kit: Kit, player: Player, row: Row, founds: bool) -> str:
    if row.fails:
        dies = " and dies out" if row.ferocious and kit.extinction else ""
        return f"{row.name}{dies}, a failure"
    if missing := lacking(player, row):
        return f"{row.name}, a failure without {listed(missing)}"
    gains = [
        f"{track.title()} {player.stages[track] + 1}"
        for track, bound in row.advances.items()
        if player.stages[track] < bound
    ]
    gains += ["a Metropolis"] * founds + ["an Elder Gain"] * row.elder
    gains += [f"a disease of Bound {disease_bound(kit, player)}"] * row.disease
    return f"{row.name}, giving {listed(gains)}"


def domestication(
    kit: Kit, state: State, player: Player, name: str, bonus: Modifier | None = None
) -> Odds:
    """An attempt on the symbol of the hex `name`, with any bonus from a card or from Mining."""
    symbol = kit.map.hexes[name].symbol
    assert symbol, f"{name} has nothing to domesticate"
    printed = Modifier("9.5", symbol.name, symbol.modifier)
    modifiers, shift = _nonzero([printed, bonus] if bonus else [printed])
    founds = name not in state.metropolises and not any(why_no_site(kit, state, player, name))
    faces = []
    for die in FACES:
        row = row_for(kit, symbol, die + shift)
        good = not row.fails and not lacking(player, row)
        faces.append(Face(die, die + shift, row.name, _effect(kit, player, row, founds), good))
    return Odds(f"Domestication of {symbol.name}", "9.5", modifiers, tuple(faces))


def climate(kit: Kit, state: State) -> Odds:
    """A climate roll. Each outcome is the Climate card that flips; none counts as good."""
    faces = [
        Face(die, die, name, f"{now} turns to {card.faces[1 - card.faces.index(now)]}", False)
        for (name, card), now in zip(kit.climate.items(), state.climate, strict=True)
        for die in card.rolls
    ]
    return Odds("Climate roll", "8.2", (), tuple(sorted(faces)))


def _against_metallurgy(player: Player, title: str, rule: str, won: str, lost: str) -> Odds:
    stage = player.stages["metallurgy"]
    faces = (
        Face(die, die, "success", won, True)
        if die <= stage
        else Face(die, die, "failure", lost, False)
        for die in FACES
    )
    return Odds(f"{title} against Metallurgy {stage}", rule, (), tuple(faces))


def changes_continent(kit: Kit, start: str, end: str) -> bool:
    """Whether a solitaire move ends on another continent than it began on (20.0.4)."""
    spots = kit.map.spots
    return kit.solitaire and spots[end].continent not in (None, spots[start].continent)


def crossing(player: Player) -> Odds:
    won, lost = "the Migrant arrives", "the Migrant is Lost"
    return _against_metallurgy(player, "Change of continent", "20.0.4", won, lost)


def barbarians(kit: Kit, player: Player, world_war: bool) -> Odds:
    if world_war:
        lost = f"{kit.numbers['world_war_losses']} Map Units or Elders are Lost"
        won = "Metallurgy and Immunology advance"
        return _against_metallurgy(player, "World War", "20.0.5", won, lost)
    lost = "a Map Unit is Lost or a Public card suppressed"
    return _against_metallurgy(player, "Barbarian attack", "20.0.5", "they are beaten off", lost)


def by_option(kit: Kit, state: State, ask: Ask | None) -> dict[str, Odds]:
    """The roll to which each option of a decision leads, for those that lead to one."""
    if not ask or not ask.seat:
        return {}
    player, facts = state.players[ask.seat], ask.facts
    if ask.topic == "domesticate":
        amount = facts["bonus"]
        assert isinstance(amount, int)
        bonus = Modifier("9.5", str(facts["by"]), amount)
        hexes = (option for option in ask.options if option.value)
        return {each.name: domestication(kit, state, player, each.value, bonus) for each in hexes}
    if ask.topic == "destination" and kit.solitaire and not player.has_eye(kit):
        abroad = (o for o in ask.options if changes_continent(kit, str(facts["spot"]), o.value.end))
        return {option.name: crossing(player) for option in abroad}
    if ask.topic == "card" and ask.find("done") and (roll := stability(kit, state, player)):
        return {"done": roll}
    return {}
