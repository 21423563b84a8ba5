"""What one player is aiming for, and what cards and icons are worth to that end."""

from collections.abc import Iterable
from functools import cached_property

from ....core import play
from ....core.decisions import allowed
from .. import odds
from ..cards import Card
from ..kit import Kit
from ..notation import DOMESTICATIONS, TRACKS, Icon
from ..rules import brain, domestication, hand, icons, scoring
from ..state import Play, Player, State

_STAGE = {"energy": 5.0, "footprint": 2.0, "metallurgy": 1.2, "maritime": 0.7, "immunology": 0.6}
# Points that ending the game costs, as Chaos refills the Innovation track.
_SAFE_LEAD = 3
# The rounds after which it ends the game however it stands, for each era in play.
_PATIENCE = 16


class Appraisal:
    def __init__(self, kit: Kit, state: State, player: Player) -> None:
        self.kit, self.state, self.player = kit, state, player
        self.play: Play = play.Play(state, kit, record=False)

    @cached_property
    def seeks_chaos(self) -> bool:
        """Only Chaos in a golden age leads to the next era, and at last to the end."""
        kit, state, player = self.kit, self.state, self.player
        if not player.golden or player.era + 1 < kit.final_era:
            return player.golden
        best = max((scoring.score(kit, rival) for rival in state.rivals(player)), default=0)
        overdue = state.turn > _PATIENCE * len(kit.eras) * len(state.players)
        return overdue or scoring.score(kit, player) >= best + _SAFE_LEAD

    def risk(self, population: int) -> float:
        """The chance of Chaos with so many units on the Population track."""
        roll = odds.stability(self.kit, self.state, self.player, max(population, 0))
        return 1 - roll.good / len(roll.faces) if roll else 0.0

    def stage(self, track: str, bound: int) -> float:
        return _STAGE[track] if self.player.stages[track] < bound else 0.0

    def attempt(self, name: str, bonus: int = 0) -> float:
        """A Domestication attempt in this hex, averaged over the die."""
        kit, symbol = self.kit, self.kit.map.hexes[name].symbol
        if not symbol or name in self.state.extinct:
            return 0.0
        rows = (odds.row_for(kit, symbol, die + symbol.modifier + bonus) for die in range(1, 7))
        founds = 2.0 * (name not in self.state.metropolises)
        return (
            sum(
                founds + row.elder + sum(self.stage(*each) for each in row.advances.items())
                for row in rows
                if not (row.fails or odds.lacking(self.player, row))
            )
            / 6
        )

    def best_attempt(self, attempt: domestication.Attempt) -> float:
        kit, state = self.kit, self.state
        worths = (
            self.attempt(name, attempt.bonus)
            for name in state.hexes_of(kit, self.player)
            if (symbol := kit.map.hexes[name].symbol)
            and symbol.kind in attempt.kinds
            and (symbol.resource or name not in state.metropolises)
        )
        return max(worths, default=0.0)

    @property
    def reset(self) -> float:
        player = self.player
        if not (player.consumers or player.suppressed):
            return 0.0
        return 1.6 if player.consumers and not player.producers else 0.8

    def icon(self, card: Card, icon: Icon) -> float:
        player = self.player
        if not allowed(icons.why_unusable(self.play, player, card, icon)):
            return 0.0
        if icon.kind in TRACKS:
            return self.stage(icon.kind, icon.bound)
        if icon.kind in DOMESTICATIONS:
            return max(self.best_attempt(domestication.by_icon(card.name, icon)) - 0.4, 0.0)
        match icon.kind:
            case "elder gain":
                return (2.0 + (not player.elders)) if self.state.elder_room(player) else self.reset
            case "elder reset":
                return self.reset
            case "elder loss":
                return -2.0 * bool(player.elders)
            case "encephalize":
                return 1.8 * bool(brain.covering(self.kit, player, icon.instinct))
            case "fecundity decrease":
                return -0.5 if self.seeks_chaos else 0.8
            case "utopia":
                return 1.0 if self.seeks_chaos else -0.3
        return 0.8

    def side(self, card: Card, shown: Iterable[Icon]) -> float:
        worths = [(icon.compulsory, self.icon(card, icon)) for icon in shown]
        return sum(worth for compulsory, worth in worths if compulsory or worth > 0)

    def card(self, name: str) -> float:
        """Playing it now."""
        card = self.kit.cards[name]
        if card.public:
            return self.public(card)
        sides = [card.right] + [card.left] * allowed(hand.why_not_left(self.kit, self.player, card))
        return max(self.side(card, each) for each in sides)

    def promise(self, name: str) -> float:
        """Keeping it in hand, for when its left side can be used."""
        left, stages = self.kit.cards[name].left, self.player.stages
        if any(icon.kind == "energy" and stages["energy"] < icon.bound for icon in left):
            return 2.5
        return 2.0 * any(icon.kind == "animal" for icon in left) * (not stages["energy"])

    def public(self, card: Card) -> float:
        kit, player = self.kit, self.player
        if player.era >= 4 and player.identity in card.black:
            return 0.0
        scores = card.type in kit.species[player.identity].scores
        better = card.rank > player.rank(kit, card.type)
        return 1.0 + card.rank * scores + better * (1.0 if card.type == "information" else 0.4)
