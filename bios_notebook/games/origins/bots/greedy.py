"""A price for each option, by the topic of the decision."""

from functools import cached_property
from typing import Any

from ....core import hexes
from ....core.decisions import Option
from ....core.ruleset import Situation, dearest, random_bot
from ..cratons import footprint
from ..kit import Kit
from ..notation import TRANSACTIONS
from ..rules.auction import augmentation
from ..rules.comet import measure
from ..rules.negotiation import Benefit
from ..rules.routes import Origin
from ..rules.targets import Prospects, Target
from ..state import Player, State
from ..terms import CROWN, LAST_EPOCH
from .appraisal import Appraisal
from .geography import Geography
from .rows import Rows

# Turns for each card of the challenge deck: the pace that the bot likes, and the slowest
# that it will put up with.
_PACE = 1.7
_SLOWEST = 2.2


class Prices:
    """Each method prices the options of the topic that it is named after."""

    def __init__(self, situation: Situation[State, Kit]) -> None:
        self.ask, self.state, self.kit = situation.ask, situation.state, situation.kit
        self._dice = situation.random
        assert self.ask.seat
        self.player = self.state.players[self.ask.seat]
        self.value = Appraisal(self.kit, self.state, self.player)
        self.map = Geography(self.value)
        self.rows = Rows(self.map)

    def _behind(self, pace: float) -> bool:
        state, sizes = self.state, self.kit.challenges
        taken = sum(sizes[: state.epoch]) + state.epoch - 1 - state.challenges_left
        # The first two rounds go to Ideas, and the dice keep the schedule from favouring a seat.
        due = 2 * len(state.players) + taken * pace + self._dice.uniform(-2.2, 1.8)
        return state.turn >= due

    def _challenge_the_gods(self) -> float:
        state = self.state
        lead = state.pawns_out(self.player) - max(map(state.pawns_out, state.rivals(self.player)))
        return 1.0 if self._behind(_PACE if lead >= 0 else _SLOWEST) else -1.0

    def _claim_the_comet(self) -> float:
        state, player = self.state, self.player
        if state.epoch == LAST_EPOCH:
            return 9.0 if self.value.is_winning else -1.0
        mine = measure(state, player, state.epoch)
        ahead = all(mine >= measure(state, rival, state.epoch) for rival in state.rivals(player))
        safe = bool(player.free_dissents(self.kit))
        return 1.0 if (ahead and safe) or self._behind(_PACE if safe else _SLOWEST) else -1.0

    def challenge(self, choice: str) -> float:
        if choice == "skip" or self.kit.allied:
            return 0.0
        if choice == "globalize":
            late = self.state.epoch == LAST_EPOCH and self.state.challenges_left <= 1
            gain = self.rows.philosophy_gain(2)
            return gain if late and gain > 0.8 else -1.0
        return self._claim_the_comet() if choice == "comet" else self._challenge_the_gods()

    @cached_property
    def _bid_to_win(self) -> int:
        """The pawns that no later bidder can beat."""
        state, card = self.state, self.state.in_hand
        order = state.clockwise(state.active)
        later = [p for p in order[order.index(self.player) + 1 :] if state.pawns_out(p)]
        best = (state.pawns_out(p) + sum(augmentation(self.kit, state, p, card)) for p in later)
        return max(best, default=0) - sum(augmentation(self.kit, state, self.player, card))

    def bid(self, count: int) -> float:
        if not count:
            return 0.0
        worth = self.value.foundation(self.state.in_hand) + 0.4 * (not self.kit.allied)
        sure = count >= self._bid_to_win or self.kit.allied
        return (worth - 0.25 * count) * (1.0 if sure else 0.1 + 0.1 * count)

    def orient(self, side: str) -> float:
        card = self.state.in_hand
        purged = len(self.player.columns[side]) if self.kit.cards[card].dictator else 0
        return self.value.regime(side, card) - purged * (0.5 + self.value.weights["industry"])

    def row(self, activity: Any) -> float:
        return self.rows.activity(activity)

    def elder(self, card: str) -> float:
        return self.rows.elder_on(card) if card else -1.0

    def invent(self, card: str) -> float:
        return self.value.idea(card)

    def keep(self, keep: bool) -> float:
        return float(keep)

    def drop(self, card: str) -> float:
        return -self.value.row(card, self.player.ruling)

    def retrieve(self, card: str) -> float:
        player = self.player
        full = len(player.ideas) >= player.stages["information"]
        worst = -max(map(self.drop, player.ideas)) if full else -0.1
        return self.value.row(card, player.ruling) if card else worst

    def expend(self, card: str) -> float:
        if card not in self.state.elders:
            return -0.6
        spare = len(self.state.elders[card]) - self.state.market_row(card)
        return -self.value.idea(card) * (1.0 if spare == 0 else 0.3)

    def quell(self, loss: str | Origin) -> float:
        return 0.3 * self.expend(loss) if isinstance(loss, str) else self.lose_token(loss)

    def lose_token(self, token: Origin) -> float:
        return -self.map.token(token)

    def starve(self, token: Origin) -> float:
        return -self.map.token(token)

    def lose_foundation(self, card: str) -> float:
        player = self.player
        ruling = player.column_of(card) == player.ruling
        return -(0.3 + self.value.row(card, player.ruling)) if ruling else 0.0

    def dissent(self, dissent: str) -> float:
        return 0.1 if dissent == CROWN else -self.value.row(dissent, self.player.ruling)

    def class_(self, discipline: str) -> float:
        return self.rows.class_change(discipline) + 0.01 * (discipline == self.player.ruling)

    def reorient(self, card: str) -> float:
        return self.rows.reorient(card)

    def philosophy(self, space: str) -> float:
        return self.rows.philosophy(space)

    def prayer(self, domain: str) -> float:
        return {"emotions": 2, "vocabulary": 1}.get(domain, 0)

    def track(self, track: str) -> float:
        return self.value.step(track)

    def negotiation(self, benefit: Benefit) -> float:
        if benefit.kind == "track":
            return self.value.step(benefit.what)
        if benefit.kind == "pawn":
            return self.value.pawn + 0.01 * (benefit.what == "emotions")
        if benefit.kind == "dissident":
            return self.value.cleared_dissident - self.dissent(benefit.what)
        return -1.0

    def origin(self, origin: Origin | None) -> float:
        return self.map.origin(origin) if origin else -0.5

    def figure(self, new: bool) -> float:
        origin = Origin(str(self.ask.facts["spot_from"]))
        if self.ask.rule != "G6":
            return 1.0 if new else -self.map.token(origin)
        return next((move.worth for move in self.map.moves(origin) if move.new == new), -9.0)

    @cached_property
    def _needs_consent(self) -> set[str]:
        facts = self.ask.facts
        origin = Origin(str(facts["origin"]), is_city="hex_from" in facts)
        return {spot for spot, route in self.map.routes_from(origin).items() if route.rivals}

    def destination(self, spot: str) -> float:
        leaving = str(self.ask.facts["leaving"]) or None
        return self.map.arrival(spot, leaving) - 0.8 * (spot in self._needs_consent)

    def haven(self, spot: str) -> float:
        return self.map.arrival(spot)

    refugee = haven

    def site(self, site: Any) -> float:
        return self.map.site(site)

    def settler(self, spot: str) -> float:
        return -self.map.token(Origin(spot))

    def replan(self, again: bool) -> float:
        return float(not again)

    def consent(self, allow: bool) -> float:
        harmless = self.kit.cooperative or not self.kit.advanced
        return float(allow == harmless)

    @cached_property
    def _prospects(self) -> Prospects:
        return Prospects(self.map.play, self.player, self.ask.topic)

    def transaction(self, target: Target) -> float:
        return self.rows.target(self._prospects, self.ask.topic, target)

    def method(self, bombs: bool) -> float:
        """A City is better taken than bombed, and a Migrant better bombed than fought."""
        return float(bombs != (" City in " in str(self.ask.facts["target"])))

    def emissary(self, card: str) -> float:
        host = next(rival for rival in self.state.rivals(self.player) if card in rival.ideas)
        return Appraisal(self.kit, self.state, host).row(card, host.ruling)

    def victim(self, rival: Player) -> float:
        return Appraisal(self.kit, self.state, rival).lead_on(self.state.philosophy)

    def chit_to(self, name: str) -> float:
        return self.map.chit(name)

    chit_from = chit_to

    def craton(self, name: str) -> float:
        """Leave the islands' oil and uranium uncovered."""
        board = self.state.board
        return sum(board.hexes[board.hex_at[at]].ocean for at in footprint(board.hexes[name].at))

    def move_craton(self, craton: str) -> float:
        return float(not craton)

    def shape(self, shape: str) -> float:
        assert self.kit.legacy
        species = self.kit.legacy.lineage(self.player.colour).of_shape(shape)
        return species.tool + {"archetype": 0.0, "armored": 0.3}.get(shape, 1.0)

    def swimmer(self, merfolk: bool) -> float:
        """Maritime 2 is two points, and opens both realms if a rival stays in the sea."""
        return float(not merfolk)

    def start(self, spot: str) -> float:
        """In a campaign the climate is laid first, and may shut a Spot in."""
        hemmed_in = self.kit.legacy and len(self.map.routes_from(Origin(spot))) < 2
        return self.map.arrival(spot) - (0.5 if hemmed_in else 0.0)

    def cover(self, name: str) -> float:
        """Build one continent in the middle of the map."""
        board = self.state.board
        laid = {board.hexes[tile.face].at for tile in board.tiles}
        x, y = board.hexes[name].at
        width, height = (max(each.at[axis] for each in board.hexes.values()) for axis in (0, 1))
        joins = bool(laid.intersection(hexes.neighbours((x, y))))
        return joins - 0.02 * abs(x - width / 2) - 0.03 * abs(y - height / 2)


def greedy(situation: Situation[State, Kit]) -> Option[Any]:
    """Take the dearest option. Dice break ties, and settle topics where little is at stake."""
    topic = situation.ask.topic
    name = "transaction" if topic in TRANSACTIONS else topic.replace(" ", "_")
    price = getattr(Prices(situation), "class_" if name == "class" else name, None)
    return dearest(situation, price, grain=1000) if price else random_bot(situation)
