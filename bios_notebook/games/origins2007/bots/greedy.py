"""A price for each option, by the topic of the decision."""

from typing import Any

from ....core.decisions import Option, allowed
from ....core.ruleset import Situation, dearest
from ..kit import Kit
from ..notation import Icon
from ..rules import domestication, ransack
from ..rules.actions import Action
from ..rules.auction import Bid
from ..rules.elders import Use
from ..rules.ways import Route
from ..state import State
from ..terms import METROPOLIS, PRODUCER, Elder, Unit
from .appraisal import Appraisal
from .geography import Geography

# What an unseen card is worth, and the chance of Chaos that the bot will put up with.
_DRAW = 1.3
_TOLERABLE = 0.17
# The rounds after which Era I has gone on too long.
_STALLED = 30
_FIXED = {
    "enter golden age": 9.0,
    "vehicles": 2.0,
    "espionage": 0.5,
    "cold war": 0.3,
    "livestock raid": 4.0,
    "acculturation": 2.5,
    "tourism": 2.5,
    "urbanization": 2.4,
    "sabine raid": 1.0,
}


class Prices:
    """Each method prices the options of the topic that it is named after."""

    def __init__(self, situation: Situation[State, Kit]) -> None:
        self.ask, self.state, self.kit = situation.ask, situation.state, situation.kit
        assert self.ask.seat
        self.player = self.state.players[self.ask.seat]
        self.value = Appraisal(self.kit, self.state, self.player)
        self.map = Geography(self.value)

    def _best_discard(self) -> float:
        play, player = self.value.play, self.player
        rivals = (rival.colour for rival in self.state.rivals(player))
        seats = (seat for seat in rivals if allowed(ransack.why_not_ransack(play, player, seat)))
        return max(map(self.ransack, seats), default=_DRAW)

    def innovation(self, action: Action | None) -> float:
        value, player = self.value, self.player
        match action.name if action else "done":
            case "done":
                return 0.0
            case "novel behavior" | "invention":
                return _DRAW
            case "imitator" | "education":
                return self._best_discard()
            case "storyteller" | "economic stimulation":
                return value.reset
            case "naturalist":
                return value.best_attempt(domestication.NATURALIST)
            case "lexicalization":
                # It is a last resort: to reach a card, or to bring a unit within reach of Locution.
                cardless = self.kit.solitaire and not self.state.decks[1]
                return 0.3 if cardless else 0.5 if len(player.brain) > 2 else -1.0
            case "locution":
                return 1.5 if len(self.state.units_of(player)) < 4 else 0.4
            case "baby boom":
                return 1.4 if value.seeks_chaos and value.risk(player.population) < 0.5 else -1.0
            case name:
                return _FIXED.get(name, -1.0)

    def _growth(self) -> float:
        value, player = self.value, self.player
        if not self.state.on_map(player):
            return 3.0
        if value.seeks_chaos:
            return 2.0 if value.risk(player.population) < 0.8 else 0.2
        return (
            1.5
            if value.risk(player.population - 1) < _TOLERABLE * (player.era > 1) + 0.01
            else -1.0
        )

    def _trade(self) -> float:
        """Only the tracks on which a Neighbor is ahead tempt it, and one refusal is enough."""
        if any(key[0] == "trade" for key in self.state.progress.refused):
            return -1.0
        neighbors = self.state.neighbors(self.kit, self.player)
        return max((self.partner(each.colour) for each in neighbors), default=-1.0) - 0.5

    def population(self, action: Action | None) -> float:
        state, value = self.state, self.value
        if any(key[0] == "leapfrog" for key in state.progress.refused):
            # A move that is called off costs nothing, so trying again could go on for ever.
            return float(action is None)
        match action.name if action else "done":
            case "done":
                return 0.0
            case "population increase":
                return self._growth()
            case "migration":
                unmoved = set(state.migrants_of(self.player)) - state.progress.moved
                hungry = any(self.map.starves(spot) for spot in unmoved)
                return 1.6 if hungry or (self.map.is_lost and not state.progress.moved) else -1.0
            case "trade" | "free trade":
                return self._trade()
            case "mining":
                return value.best_attempt(domestication.mining(self.kit)) - 0.5
            case name:
                return _FIXED.get(name, -1.0)

    def ancestor(self, emotions: list[str]) -> float:
        return len(set(emotions))

    def deck(self, era: int) -> float:
        # Era II holds the animals, and so the first stage of Energy.
        return 9.0 if era == 2 and not self.player.stages["energy"] else era

    def ransack(self, seat: str) -> float:
        top = self.state.players[seat].discards[-1]
        return max(self.value.card(top), 0.6 * self.value.promise(top))

    def card(self, name: str) -> float:
        if name not in self.kit.cards:
            return -9.0 if name else 0.0
        worth = self.value.card(name)
        if not any(self.state.decks.values()):
            return 1.0 + max(worth, 0.0)
        if self.player.era == 1 and self.state.turn > _STALLED * len(self.state.players):
            # An Imitator draws only once no discard is left, so holding cards brings new ones.
            return worth - 1.0
        return worth - self.value.promise(name) * (worth < self.value.promise(name)) + 0.01

    def side(self, side: str) -> float:
        card = self.kit.cards[self.state.in_play]
        return self.value.side(card, card.left if side == "left" else card.right)

    def icon(self, chosen: tuple[Icon, ...]) -> float:
        if len(chosen) != 1:
            return -9.0 if chosen else 0.0
        worth = self.value.icon(self.kit.cards[self.state.in_play], chosen[0])
        # An Elder gained first can pay for the icons after it.
        return worth + 5.0 * (worth > 0 and chosen[0].kind.startswith("elder"))

    def domesticate(self, name: str) -> float:
        return self.value.attempt(name, int(str(self.ask.facts["bonus"]))) if name else 0.1

    def gain(self, use: Use) -> float:
        if use.kind == "restore":
            return 0.5 + self.restore(use.what) / 10
        idle = not self.player.producers
        return {"gain": 3.0, "reset": 0.7 + idle + use.resets / 10, "give": -1.0}.get(use.kind, 0.0)

    reset = gain

    def restore(self, name: str) -> float:
        card = self.kit.cards[name]
        return card.rank - self.player.rank(self.kit, card.type) + (card.type == "information")

    def bid(self, bid: Bid) -> float:
        if not bid.elders:
            return -1.0 if bid.support else 0.0
        return self.value.public(self.kit.cards[self.state.in_play]) - 0.9 * bid.elders

    def birth(self, spot: str) -> float:
        return self.map.elbow_room(spot)

    def migrant(self, spot: str) -> float:
        return -self.map.spot(spot)

    def destination(self, route: Route) -> float:
        state = self.state
        # A newborn may start where another Migrant stands, but then that one is not what moves.
        newborn = state.migrants.get(route.path[0]) != self.player.colour
        return self.map.route(
            route, newborn or (self._growth() > 0 and not self.map.starves(route.path[0]))
        )

    def depopulate(self, unit: Any) -> float:
        if not isinstance(unit, Unit):
            return -1.0
        return -9.0 if unit.kind == METROPOLIS else -self.map.spot(unit.place)

    starve = solo_loss = depopulate

    def settle(self, spot: str) -> float:
        return -self.map.spot(spot)

    occupy = settle

    def urbanize(self, name: str) -> float:
        return -self.map.hex(name)

    def dark_age(self, era: int) -> float:
        return era if era < self.kit.final_era or self.value.seeks_chaos else 0.0

    def lose_elder(self, elder: Elder) -> float:
        return (elder.half != PRODUCER) + (elder.colour == self.player.colour) / 2

    guest = lose_elder

    def forfeit(self, loss: str | Elder) -> float:
        if isinstance(loss, Elder):
            return self.lose_elder(loss) - 3.0
        return -self.value.public(self.kit.cards[loss])

    def partner(self, seat: str) -> float:
        stages = self.state.players[seat].stages
        return max(self.value.stage(track, stage) for track, stage in stages.items())

    def trade(self, track: str) -> float:
        return self.value.stage(
            track, self.state.players[str(self.ask.facts["partner"])].stages[track]
        )

    def advance(self, track: str) -> float:
        return self.value.stage(track, self.kit.tracks[track].top)

    def livestock(self, choice: tuple[str, str]) -> float:
        return self.advance(choice[1])

    def offer(self, accepts: bool) -> float:
        return float(accepts == (self.ask.facts["kind"] in ("trade", "free trade", "reset", "oil")))

    def _yes(self, answer: object) -> float:
        return float(bool(answer))

    siege = raid = reprisal = retaliate = buy = reveal = resist_revolution = _yes

    def leapfrog(self, allows: bool) -> float:
        return float(allows)

    def counterespionage(self, blocks: bool) -> float:
        return float(blocks == (len(self.player.producers) > 1))


def greedy(situation: Situation[State, Kit]) -> Option[Any]:
    """Topics with no price, such as which Neighbor to infect, are left to its dice."""
    method = situation.ask.topic.replace(" ", "_")
    return dearest(situation, getattr(Prices(situation), method, None), grain=200)
