"""What the options of a row are worth at this moment."""

from ....core.decisions import allowed
from ..notation import TRANSACTIONS, Activity, Icon
from ..rules.philosophy import distance
from ..rules.targets import Prospects, Target
from ..rules.urbanize import KINDS
from ..terms import DISCIPLINES
from .geography import Geography


class Rows:
    def __init__(self, geography: Geography) -> None:
        self.map = geography
        self.value = geography.value
        self.kit, self.state, self.player = geography.kit, geography.state, geography.player

    def elder_on(self, card: str) -> float:
        """A further Elder on the card, by how near it brings the invention."""
        state, colour = self.state, self.player.colour
        elders = state.elders.get(card, ())
        short = state.market_row(card) - len(elders)
        worth = self.value.idea(card)
        if short <= 0:
            return 0.05 if colour in elders else 0.9 * worth
        beyond_us = short > self.player.free_will
        return worth * (1.0, 0.6, 0.35)[short - 1] * (0.4 if beyond_us else 1)

    def _inventable(self) -> list[str]:
        state = self.state
        mine = dict.fromkeys(state.elders_of(self.player))
        return [card for card in mine if len(state.elders[card]) >= state.market_row(card)]

    def _specialize(self) -> float:
        state, player = self.state, self.player
        placed = min(player.free_will, player.stages["information"])
        best = max(map(self.elder_on, state.market_cards))
        # An Elder is also the ticket to a challenge.
        return 0.15 + 0.4 * best + 0.08 * placed + 0.3 * (not state.pawns_out(player))

    def _library(self) -> float:
        ready = max(map(self.value.idea, self._inventable()), default=0.0)
        return self.value.step("information") - 0.12 * self.player.stages["information"] - ready / 3

    def _elect(self) -> float:
        player, value = self.player, self.value
        count = len(player.dissidents)
        cost = min(count, self.state.urbanization(player)) * value.city + 0.1 * count
        change = max(map(self.class_change, DISCIPLINES))
        return 0.6 * count * value.cleared_dissident + 0.5 * change - cost - 0.35

    def class_change(self, discipline: str) -> float:
        value = self.value
        gain = value.column(discipline) - value.column(self.player.ruling)
        return gain * (0.3 + 2 * value.time_left)

    def reorient(self, card: str) -> float:
        player, value = self.player, self.value
        column = player.column_of(card)
        other = self.kit.cards[card].other_side(column)
        if card in player.dissidents:
            return value.cleared_dissident - 0.3 * value.row(card, column)
        if other == player.ruling:
            return 0.1 + value.row(card, other)
        return -value.row(card, column) - 0.1 if column == player.ruling else -0.05

    def target(self, prospects: Prospects, verb: str, target: Target) -> float:
        return self.map.target(verb, target, prospects.lead(target), prospects.can_bomb(target))

    def _transaction(self, verb: str) -> float:
        prospects = Prospects(self.map.play, self.player, verb)
        worths = {target: self.target(prospects, verb, target) for target in prospects.targets}
        ranked = sorted(worths, key=worths.__getitem__, reverse=True)
        best = next((worths[t] for t in ranked if allowed(prospects.why_not(t))), 0.0)
        condemned = self.kit.philosophy[self.state.philosophy].condemns == verb
        return best - condemned * self.value.chaos

    def philosophy(self, space: str) -> float:
        favoured = self.kit.philosophy[space].favours == self.player.ruling
        barred = self.kit.philosophy[space].shuts_down
        # Early leads say little, but shutting down one's own likeliest Discipline is folly.
        risk = self.value.weights[barred] if barred else 0.3
        return self.value.lead_on(space) * (1 - self.value.time_left) + 0.3 * favoured - risk

    def philosophy_gain(self, steps: int) -> float:
        now = self.state.philosophy
        near = (s for s in self.kit.philosophy if distance(self.kit, now, s) <= steps)
        return max(map(self.philosophy, near)) - self.philosophy(now)

    def _cold_war(self) -> float:
        weaker = [r for r in self.state.rivals(self.player) if r.welfare < self.player.welfare]
        revolts = any(not rival.free_dissents(self.kit) for rival in weaker)
        spare = self.state.pawns_out(self.player) > 1
        return -1.0 if self.kit.cooperative else 0.2 + 0.4 * revolts - 0.25 * (not spare)

    def action(self, icon: Icon) -> float:
        verb, player, value = icon.verb, self.player, self.value
        if verb in KINDS:
            return self.map.best_site(icon)
        if verb in TRANSACTIONS:
            return self._transaction(verb)
        match verb:
            case "spread":
                return 0.7 * self.map.best_spread - 0.03
            case "specialize":
                return self._specialize()
            case "artisan":
                return 0.8 * self._specialize()
            case "invent":
                return 0.15 + max(map(value.idea, self._inventable()), default=0.0)
            case "library":
                return self._library()
            case "elect":
                return self._elect()
            case "demagogue":
                return self.philosophy_gain(1) - 0.02
            case "exogamy":
                return 0.55 if player.free_will > 1 else 0.2 if value.working_pawns > 2 else -0.2
            case "racism":
                return -0.2 if self.kit.cooperative else 0.4
            case "cold war":
                return self._cold_war()
            case "constitution":
                return max(map(self.reorient, player.foundations))
            case "science" | "pseudoscience":
                return 0.5 if len(player.ideas) < player.stages["information"] else 0.08
        return value.icon(icon)

    def activity(self, activity: Activity | None) -> float:
        if activity is None:
            return 0.0
        consequent = activity.consequent
        return self.action(activity.action) + (self.value.icon(consequent) if consequent else 0.0)
