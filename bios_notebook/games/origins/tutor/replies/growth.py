"""How do I get another Elder, or a City?"""

from collections.abc import Collection, Iterator

from .....core.decisions import Ask, Reason, allowed
from .....core.tutoring.replying import few, ids, line
from .....core.tutoring.tutor import Reply
from ...kit import Kit
from ...notation import Activity, Icon
from ...rules import departures, routes, urbanize
from ...rules.activities import row_name, why_not_activity
from ...rules.advancements import PAWN_MOVES, eureka_icons, why_not_advance
from ...rules.knowledge import specialize, why_not_specialize
from ...rules.urbanize import Site
from ...state import State
from ...terms import DISCIPLINES, LOWER_ROW, UPPER_ROW, spoken
from ..trials import Trial
from .wording import IDLE

_WAYS_TOLD = 3


class Growth(Trial):
    """Collects `marks` as it names cards and sites."""

    def __init__(self, kit: Kit, state: State, seat: str) -> None:
        super().__init__(kit, state, seat)
        self.kit, self.seat = kit, seat
        self.marks: list[str] = []
        progress = state.progress
        self._passed = progress.rows_done - {progress.row} if seat == state.seat else set()

    def _offers(self, verbs: Collection[str]) -> Iterator[tuple[str, Activity, Icon]]:
        """The options in working rows that have one of these icons."""
        for row in self.player.rows:
            if row not in self.player.dissidents:
                for option in self.kit.row(row, self.player.ruling):
                    for icon in (option.value.action, option.value.consequent):
                        if icon and icon.verb in verbs:
                            yield row, option.value, icon

    def _place(self, row: str) -> str:
        if row not in (LOWER_ROW, UPPER_ROW):
            self.marks.append(f"card:{row}")
        return row_name(row) + " (next turn)" * (row in self._passed)

    def _sources(self, verb: str) -> Reason:
        """Where to find an advancement: in the column, or as a Eureka."""
        rows = few(self._place(row) for row, _, _ in self._offers([verb]))
        market = sorted(self.state.market_cards, key=self.state.market_row)
        cards = [c for c in market if any(i.verb == verb for i in eureka_icons(self.kit, c))][:3]
        self.marks += ids("card", cards)
        ways = ["Take it on {rows:or}."] if rows else []
        ways += ["It is the Eureka for inventing {cards:or}."] if cards else []
        source, target = (spoken(name) for name in PAWN_MOVES[verb])
        return Reason(
            Icon(verb).rule,
            "{verb} moves a pawn from {source} ({held} there) to {target}. "
            + " ".join(ways or ["No working row or Market Idea offers it now."]),
            verb=verb.capitalize(),
            source=source.replace("mysticism", "Mysticism"),
            target=target,
            held=getattr(self.player, PAWN_MOVES[verb][0]),
            rows=rows,
            cards=tuple(cards),
        )

    def elder(self) -> Iterator[Reason]:
        play, player, icon = self.play, self.player, Icon("specialize")
        if allowed(why_not_specialize(play, player, icon)):
            rows = few(self._place(row) for row, _, _ in self._offers([icon.verb]))
            trial = Trial(self.kit, self.state, self.seat)
            trial.start(specialize(trial.play, trial.player, icon))
            where = Reason("G1", "For an Elder, specialize on {rows:or}.", rows=rows)
            yield line("G1", where.text, trial.steps[0].text)
            return
        if player.free_will:
            yield next(why_not_specialize(play, player, icon))
            return
        told = "An Elder comes from Free Will, and {who}'s is empty. Refill it, then specialize."
        yield Reason("G1", told, who=self.seat)
        usable = [v for v in PAWN_MOVES if allowed(why_not_advance(play, player, Icon(v)))]
        if "abstraction" not in usable and "encephalize" in usable:
            yield self._sources("encephalize")
            usable.append("abstraction")
        yield from (self._sources(verb) for verb in ("abstraction", "art") if verb in usable)
        if count := len(self.state.elders_of(player)):
            told = (
                "Inventing, a winning bid or an election frees pawns too. {who} has {n:Elder} out."
            )
            yield Reason("glossary:expend", told, who=self.seat, n=count)

    def _usable(self, hexes: list[str], icon: Icon) -> list[Site]:
        state = self.state
        return [
            site
            for site in urbanize.sites(state, [h for h in hexes if h not in state.cities], icon)
            if allowed(urbanize.why_unusable(self.kit, state, self.player, site))
        ]

    def _one_spread_away(self) -> dict[str, str]:
        """Each Hex that one spread can occupy, with a Spot for it, fed if possible."""
        state, player = self.state, self.player
        mover = routes.mover(self.kit, player)
        spots = {
            spot
            for option in departures.origin_options(state, player)
            for spot in departures.destinations(self.play, player, mover, option.value)
        }
        ranked = sorted(spots, key=lambda s: (len(routes.overcrowded(state, player, s)), s))
        found: dict[str, str] = {}
        for spot in ranked:
            for name in state.board.touching[spot]:
                found.setdefault(name, spot)
        return found

    def _way(self, row: str, activity: Activity, icon: Icon) -> tuple[int, Reason, list[str]]:
        """How many things this option still lacks, what to do about them, and what to mark."""
        play, player = self.play, self.player
        # The lack of a site is told below, together with the nearest one.
        siteless = {r.text for r in urbanize.why_not_urbanize(play, player, icon)}
        bars = [r for r in why_not_activity(play, player, row, activity) if r.text not in siteless]
        near = self._one_spread_away()
        if sites := self._usable(urbanize.occupied(self.state, player), icon):
            lacks, told, names = 0, "A Migrant is in place for {names:or}.", few(sites, 3)
        elif sites := self._usable(list(near), icon)[:3]:
            lacks, told = 1, "First spread to {names:or}."
            names = few(f"{near[site.hex]} (for {site})" for site in sites)
        else:
            lacks, told = (
                2,
                "It needs {names:or} in a free, Habitable Hex; none is one spread away.",
            )
            names = urbanize.KINDS[icon.verb]
        how = f'For a City, take "{activity}" on {self._place(row)}.'
        where = Reason("", told, names=names).text
        reason = line(bars[0].rule if bars else icon.rule, how, *(r.text for r in bars[:1]), where)
        return lacks + 2 * bool(bars), reason, ids("hex", (site.hex for site in sites))

    def city(self) -> Iterator[Reason]:
        ways = sorted(
            (self._way(*each) for each in self._offers(urbanize.KINDS)), key=lambda w: w[0]
        )
        for _, reason, marks in ways[:_WAYS_TOLD]:
            self.marks += marks
            yield reason
        if ways and ways[0][0] < 2:
            return
        if not ways:
            told = "A City takes domesticate, cultivate or prospect. {who} has no such working row."
            yield Reason("G7", told, who=self.seat)
        others = tuple(
            f"{option} if {discipline} rules"
            for discipline in DISCIPLINES
            if discipline != self.player.ruling
            for option in self.kit.row(UPPER_ROW, discipline)
            if option.value.action.verb in urbanize.KINDS
        )
        if others:
            told = "An election can change the Ruling Class. The placard offers {others}."
            yield Reason("G4", told, others=others)
        cards = [
            card
            for card in self.state.market_cards
            if self.kit.advanced and self.player.ruling in self.kit.cards[card].sides
            if any(
                o.value.action.verb in urbanize.KINDS
                for o in self.kit.row(card, self.player.ruling)
            )
        ]
        if cards:
            self.marks += ids("card", cards)
            told = "Kept as an invention, {cards:or} would add a row that builds Cities."
            yield Reason("J2", told, cards=few(cards))


def growth(kit: Kit, state: State, _ask: Ask | None, seat: str) -> Reply:
    if reply := IDLE.get(state.phase):
        return reply
    plan = Growth(kit, state, seat)
    lines = [*plan.elder(), *plan.city()]
    return Reply(lines, list(dict.fromkeys(plan.marks)))
