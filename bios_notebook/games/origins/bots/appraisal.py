"""What icons, cards and columns are worth to one player, roughly in final points."""

from functools import cached_property
from math import exp

from ..kit import Kit
from ..notation import Activity, Icon
from ..rules.advancements import eureka_icons, next_stage
from ..rules.inventions import meets
from ..rules.scoring import campaign_points, scorable, scores
from ..rules.urbanize import KINDS
from ..state import Player, State
from ..terms import DISCIPLINES, LAST_EPOCH, TRACKS, UPPER_ROW

SCORED_IN = dict(zip(TRACKS, (d for d in DISCIPLINES for _ in range(2)), strict=True))
# Culture starts two points ahead, but the other tracks end higher.
_PROSPECTS = {"culture": 0.0, "politics": 1.0, "industry": 0.6}
# What a track's first step is worth beyond its point: room to live, or more Elders.
_FIRST_STEP = {"footprint": 0.6, "information": 0.5, "energy": 0.25, "maritime": 0.15}
# A typical use of the Actions whose worth depends on the moment.
_TYPICAL = {
    "specialize": 0.45,
    "invent": 0.7,
    "library": 0.15,
    "spread": 0.25,
    "trade": 0.55,
    "preach": 0.25,
    "war": 0.25,
    "enslave": 0.25,
    "exogamy": 0.25,
    "artisan": 0.4,
    "science": 0.2,
    "pseudoscience": 0.2,
}


class Appraisal:
    def __init__(self, kit: Kit, state: State, player: Player) -> None:
        self.kit, self.state, self.player = kit, state, player

    @cached_property
    def time_left(self) -> float:
        """The share of the challenge deck still to come."""
        sizes, state = self.kit.challenges, self.state
        later = sum(sizes[state.epoch :]) + LAST_EPOCH - state.epoch
        return (state.challenges_left + later + 1) / (sum(sizes) + LAST_EPOCH)

    @cached_property
    def weights(self) -> dict[str, float]:
        """How likely each Discipline is to be the one that counts."""
        kit, state = self.kit, self.state
        points: dict[str, float] = dict(scores(state, self.player))
        if kit.allied:
            best = {d: max(scores(state, p)[d] for p in state.players.values()) for d in points}
            points = {d: (points[d] - best[d] - min(best[d], 13)) * 0.8 for d in points}
        barred = kit.philosophy[state.philosophy].shuts_down
        left, spread = self.time_left, 0.8 + 2.2 * self.time_left
        odds = {
            d: exp((each + _PROSPECTS[d] * left) / spread) * (left / 2 if d == barred else 1)
            for d, each in points.items()
        }
        total = sum(odds.values())
        return {d: 0.08 + 1.2 * each / total for d, each in odds.items()}

    @cached_property
    def working_pawns(self) -> int:
        return self.player.free_will + self.state.pawns_out(self.player)

    @property
    def pawn(self) -> float:
        """One more pawn at work."""
        return (3.0, 1.4, 0.9, 0.6, 0.35, 0.2, 0.1, 0.1)[self.working_pawns] * (
            0.2 + self.time_left
        )

    @cached_property
    def city(self) -> float:
        crowded = self.state.urbanization(self.player) >= self.player.stages["footprint"] + 2
        early = 0.35 if self.state.epoch <= 2 else 0.1
        return (self.weights["politics"] + early) * (0.7 if crowded else 1)

    @cached_property
    def chaos(self) -> float:
        """What one Chaos costs."""
        room = len(self.player.free_dissents(self.kit))
        if room:
            return self.weights["industry"] + (0.6 if room == 1 else 0.2)
        return 1.0 + 0.5 * len(self.player.dissidents)

    def step(self, track: str, limit: int | None = None) -> float:
        now, ahead = self.player.stages[track], next_stage(self.kit, self.player, track)
        if ahead is None or (limit is not None and ahead > limit):
            return 0.0
        extra = _FIRST_STEP.get(track, 0.1) if now == self.kit.tracks[track][0] else 0.1
        bonus = 0.7 * (ahead in self.kit.bonus_at[track])
        return (ahead - now) * self.weights[SCORED_IN[track]] + extra * self.time_left + bonus

    def _prayer(self) -> float:
        player = self.player
        idle = player.emotions + player.vocabulary
        if not (idle or player.free_will):
            return 0.0
        gain = self.weights["culture"] + 0.3 * (self.state.epoch == 1)
        # Without a pawn to challenge with, the game could never end, and Eurekas pray unasked.
        if idle + self.working_pawns <= 2:
            return gain - 9
        return gain - (0.3 * self.pawn * (idle <= 2) if idle else self.pawn + 0.2)

    def lead_on(self, space: str) -> float:
        """The player's margin over the best rival, were the Philosophy on that space."""
        state, barred = self.state, self.kit.philosophy[space].shuts_down
        if self.kit.allied:
            everyone = [scores(state, player) for player in state.players.values()]
            return min(max(each[d] for each in everyone) for d in DISCIPLINES if d != barred)
        best = [
            max(points for d, points in scores(state, player).items() if d != barred)
            for player in state.clockwise(self.player)
        ]
        if legacy := self.kit.legacy:
            # A campaign chit is worth two of this game's points (C6j).
            chits = (legacy.chits(player.colour) for player in state.clockwise(self.player))
            best = [points + 2 * count for points, count in zip(best, chits, strict=True)]
        return best[0] - max(best[1:])

    def icon(self, icon: Icon) -> float:
        """An advancement now, or a typical use of any other icon."""
        player, verb = self.player, icon.verb
        if verb in TRACKS:
            return self.step(verb, icon.limit)
        if verb in KINDS:
            return 0.7 * self.city
        match verb:
            case "encephalize":
                return 0.3 * self.pawn if player.emotions else 0.0
            case "abstraction":
                return self.pawn if player.vocabulary else 0.0
            case "art" if player.mysticism and not self.working_pawns:
                return 3.0
            case "art":
                return self.pawn - self.weights["culture"] - 0.1 if player.mysticism else 0.0
            case "prayer":
                return self._prayer()
            case "chaos":
                return -self.chaos
            case "cull":
                return -0.2 * bool(player.ideas)
            case "demagogue":
                return 0.15
        return _TYPICAL.get(verb, 0.1)

    def eureka(self, card: str) -> float:
        return sum(self.icon(icon) for icon in eureka_icons(self.kit, card))

    def _activity(self, activity: Activity) -> float:
        return self.icon(activity.action) + (
            self.icon(activity.consequent) if activity.consequent else 0
        )

    def row(self, row: str, discipline: str) -> float:
        """A row's worth each turn."""
        options = self.kit.row(row, discipline)
        return max([0.0, *(self._activity(option.value) for option in options)])

    def column(self, discipline: str) -> float:
        """What the rows would be worth each turn, were this the Ruling Class."""
        player, cards = self.player, self.kit.cards
        ideas = [card for card in player.ideas if discipline in cards[card].sides]
        rows = (*player.columns[discipline], UPPER_ROW, *ideas)
        return sum(self.row(row, discipline) for row in rows)

    def qualifies(self, card: str) -> bool:
        needs = self.kit.cards[card].requirements
        met = (meets(self.state, self.player, each) for each in needs)
        return not self.kit.advanced or not needs or any(met)

    def idea(self, card: str) -> float:
        """What inventing the card would bring."""
        player, worth = self.player, self.eureka(card)
        if (
            self.kit.advanced
            and player.ruling in self.kit.cards[card].sides
            and self.qualifies(card)
        ):
            room = 1.0 if len(player.ideas) < player.stages["information"] else 0.4
            worth += room * (0.4 + 1.5 * self.time_left) * self.row(card, player.ruling)
        return worth

    @cached_property
    def quelling(self) -> float:
        """What quelling every Dissident would cost, once the Elders are spent."""
        player, state = self.player, self.state
        unpaid = max(len(player.dissidents) - state.pawns_out(player), 0)
        return min(unpaid, state.urbanization(player)) * self.city + 0.15 * len(player.dissidents)

    def regime(self, discipline: str, new_card: str = "") -> float:
        """The worth of having this Ruling Class from now on, with a new Foundation in it."""
        per_turn = self.column(discipline) + (self.row(new_card, discipline) if new_card else 0)
        worth = per_turn * (0.5 + 2.5 * self.time_left)
        if discipline != self.player.ruling:
            worth += len(self.player.dissidents) * self.weights["industry"] - self.quelling
        return worth

    def foundation(self, card: str) -> float:
        """What winning the card would bring."""
        worth = self.eureka(card)
        if self.qualifies(card):
            best = max(self.regime(side, card) for side in self.kit.cards[card].sides)
            worth += self.weights["industry"] + 0.2 + best - self.regime(self.player.ruling)
        return worth

    def negotiation(self, partner: Player) -> float:
        player = self.player
        steps = (self.step(t) for t in TRACKS if partner.stages[t] > player.stages[t])
        pawn = self.pawn if player.emotions or player.vocabulary else 0.0
        return max(pawn, self.cleared_dissident if player.dissidents else 0.0, *steps)

    @property
    def cleared_dissident(self) -> float:
        return self.weights["industry"] + 0.4

    @property
    def is_winning(self) -> bool:
        def rank(player: Player) -> tuple[float, int]:
            if self.kit.legacy and not self.kit.allied:
                return campaign_points(self.kit, self.state, player), 0
            best = max(scorable(self.kit, self.state, player).values())
            return best, sum(scores(self.state, player).values())

        return all(rank(self.player) >= rank(rival) for rival in self.state.rivals(self.player))
