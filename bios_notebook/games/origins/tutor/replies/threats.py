"""What could the next challenge do to me?"""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from .....core.decisions import Ask, Option, Reason
from .....core.play import Flow
from .....core.sentences import listed
from .....core.tutoring.replying import few, ids, line
from .....core.tutoring.tutor import Reply
from ...cards import CHALLENGE, pile
from ...kit import Kit
from ...notation import Event
from ...rules import comet, events
from ...rules.auction import dictator
from ...rules.urbanize import occupied
from ...state import Play, Player, State
from ...terms import EPOCHS, LAST_EPOCH
from ..trials import Trial
from .standings import verdict
from .wording import IDLE

_PERSONAL: dict[str, Callable[[Play, Player, Event], Flow[None]]] = {
    **events.PERSONAL,
    "crisis": lambda play, _player, _event: events.crisis(play),
}


class Threat(NamedTuple):
    """`weight` is the number of unseen cards that would do harm."""

    weight: int
    told: Reason
    hexes: tuple[str, ...] = ()


class Outlook:
    def __init__(self, kit: Kit, state: State, seat: str) -> None:
        self.kit, self.state, self.seat = kit, state, seat
        self.unseen = [kit.cards[name] for name in state.piles[pile(CHALLENGE, state.epoch)]]

    def _count(self, wanted: Callable[[Event], bool]) -> int:
        return sum(any(map(wanted, card.events)) for card in self.unseen)

    def _odds(self, count: int) -> str:
        return f"On {count} of {len(self.unseen)} cards:"

    def personal(self, kind: str) -> Iterator[Threat]:
        if not (count := self._count(lambda event: event.kind == kind)):
            return
        trial, event = Trial(self.kit, self.state, self.seat), Event(kind)
        ask = trial.start(_PERSONAL[kind](trial.play, trial.player, event))
        test, *effects = (step for step in trial.steps if step.seat == self.seat)
        struck = bool(effects or (ask and ask.seat == self.seat))
        told = [test.text, *(step.text for step in effects[:1])]
        if kind == "crisis":
            told.insert(0, trial.steps[0].text)
        if struck and not effects:
            told.append("It takes a Foundation.")
        if struck and kind == "pollution":
            told.append("An Elder or a City is lost too.")
        if struck and kind in ("pollution", "crisis"):
            whole = Trial(self.kit, self.state, self.seat)
            whole.finish(_PERSONAL[kind](whole.play, whole.player, event))
            if _revolts(whole):
                told.append("That is a revolution.")
        yield Threat(count * struck, line(event.rule, self._odds(count), *told))

    def catastrophes(self) -> Iterator[Threat]:
        state, player = self.state, self.state.players[self.seat]
        names = {e.name for card in self.unseen for e in card.events if e.kind == "catastrophe"}
        held, board = occupied(state, player), state.board
        hit = {h: name for h in held if (name := board.hexes[h].catastrophe) in names}
        if hit:
            count = self._count(lambda e: e.kind == "catastrophe" and e.name in hit.values())
            places = listed(few(f"{h} ({name})" for h, name in hit.items()), "or")
            told = f"A catastrophe destroys every token in {places}, which {self.seat} occupies."
            yield Threat(count, line("E1b", self._odds(count), told), tuple(hit))
        elif count := self._count(lambda event: event.kind == "catastrophe"):
            told = f"A catastrophe strikes, but in no Hex that {self.seat} occupies."
            yield Threat(0, line("E1b", self._odds(count), told))

    def _exposed(self, kind: str) -> set[str]:
        """The Cities that the challenger could destroy with this climate event."""
        trial = Trial(self.kit, self.state, self.seat)
        cities = trial.state.cities_of(trial.player)
        offered: set[str] = set()

        def pick(ask: Ask) -> Option[Any]:
            if ask.topic in ("chit from", "chit to"):
                offered.update(option.name for option in ask.options)
            return ask.options[0]

        trial.finish(events.CLIMATIC[kind](trial.play), pick)
        return {name for name in cities if name in offered or name not in trial.state.cities}

    def climate(self) -> Iterator[Threat]:
        kinds = [
            kind
            for kind in events.CLIMATIC
            if any(e.kind == kind for c in self.unseen for e in c.events)
        ]
        exposed = {kind: found for kind in kinds if (found := self._exposed(kind))}
        count = self._count(lambda event: event.kind in (exposed or kinds))
        if exposed:
            places = {name: kind for kind, names in exposed.items() for name in sorted(names)}
            named = listed(few(f"{name} (by {kind})" for name, kind in places.items()), "or")
            told = f"The challenger moves a climate chit, and can destroy the City in {named}."
            section = Event(next(iter(exposed))).rule
            yield Threat(count, line(section, self._odds(count), told), tuple(places))
        elif count:
            told = f"Climate changes. It harms no Migrant, and can reach no City of {self.seat}'s."
            yield Threat(0, line(Event(kinds[0]).rule, self._odds(count), told))

    def dictators(self) -> Iterator[Threat]:
        cards, winners = [card for card in self.unseen if card.dictator], {}
        for card in cards:
            trial = Trial(self.kit, self.state, self.seat)
            trial.start(dictator(trial.play, card.name))
            winners[card.dictator] = trial.steps[0]
        if winners:
            falls = listed(
                [
                    f"a {kind} to {step.seat} ({step.facts['measure']} {step.facts['count']})"
                    for kind, step in winners.items()
                ]
            )
            told = f"A dictator comes, and purges a column. On {self.seat}'s challenge, it goes"
            mine = sum(winners[card.dictator].seat == self.seat for card in cards)
            yield Threat(mine, line("E1j", self._odds(len(cards)), f"{told} unbid: {falls}."))

    def threats(self) -> list[Threat]:
        personal = (threat for kind in _PERSONAL for threat in self.personal(kind))
        found = [*personal, *self.catastrophes(), *self.climate(), *self.dictators()]
        return sorted(found, key=lambda threat: -threat.weight)


def _revolts(trial: Trial) -> bool:
    return any(step.rule == "D3" and step.seat == trial.player.colour for step in trial.steps)


def _comet(kit: Kit, state: State, seat: str) -> Iterator[Reason]:
    if state.epoch == LAST_EPOCH:
        yield Reason("E3", "The last Comet is on top. Whoever claims it ends the game at once.")
        yield verdict(kit, state)
        if state.countdown:
            told = "Left unclaimed, it gives way within {n:turn} to one last card's events."
            yield Reason("I0c", told, n=state.countdown)
        return
    told = "Comet {epoch} is on top, so no card can be revealed until somebody claims it."
    yield Reason("E3", told, epoch=EPOCHS[state.epoch])
    trial = Trial(kit, state, seat)
    trial.finish(comet.future_shock(trial.play, trial.player))
    shock = next(step for step in trial.steps if step.rule == "D2")
    ending = "That is a revolution." if _revolts(trial) else "That is no revolution."
    yield line("E3a", "When it is claimed,", shock.text, ending)
    if not kit.allied:
        first = len(trial.steps)
        comet.comet_scoring(trial.play, trial.player, state.epoch)
        yield line(
            "E3d", "After that Chaos,", *(step.text for step in trial.steps[first : first + 2])
        )
        yield Reason("E3e", "The claimant keeps the Comet as a Bellwether.")
    yield Reason("E3b", "Every Idea with no Elder on it leaves the Market.")


def threats(kit: Kit, state: State, _ask: Ask | None, seat: str) -> Reply:
    if reply := IDLE.get(state.phase):
        return reply
    if state.phase == "last events":
        return Reply([Reason("I0c", "No challenge is left: this card's events end the game.")])
    if not state.challenges_left:
        return Reply(list(_comet(kit, state, seat)), ["deck:challenge"])
    outlook = Outlook(kit, state, seat)
    found = outlook.threats()
    told = "The next card is any of {count} unseen in Epoch {epoch}. Its events strike everyone."
    opening = Reason("E1", told, count=len(outlook.unseen), epoch=EPOCHS[state.epoch])
    hexes = (name for threat in found for name in threat.hexes)
    return Reply([opening, *(threat.told for threat in found)], ids("hex", hexes))
