"""A contest as its ladder: each rung with both sides' figures, and the one that decided it."""

from dataclasses import replace

from ....core.drawing.scene import Group, Icon, Panel, Text, Thing
from ....core.sentences import capital
from ..kit import Kit
from ..state import Contest, Rung, State
from ..terms import CARNIVORE, HERBIVORE
from .style import PLACARD, creeple

_SHORT = {"edible": "prey", "inedible": "safe"}
_BY_SIZE = ("G6", "H4", "H5")
_LADDERS = {
    HERBIVORE: (
        ("G3", "With a carnivore there: the one it cannot eat"),
        ("G4", "With a carnivore there: more roadrunner Organs"),
        ("G5", "More green Organs if humid, white if arid"),
        ("G6", "The larger"),
        ("G7", "The lower Skeletal Number"),
    ),
    CARNIVORE: (
        ("H3", "More roadrunner Organs"),
        ("H4", "The nearer in size to the prey"),
        ("H5", "The larger"),
        ("H6", "The higher Skeletal Number"),
    ),
}


def _figure(rung: Rung, species: str, value: int | str, decides: bool) -> Group:
    text = _SHORT.get(str(value), str(value))
    figure = Icon(text)
    if decides:
        mark, verb = ("endangered", "loses") if rung.loser == species else ("survives", "wins")
        figure = Icon(text, glyph=mark, tip=f"The {species} {verb}.")
    return Group(parts=(figure,), share=2)


def _rung(contest: Contest, rung: Rung, reached: bool) -> Group:
    decides = rung is contest.decider
    tip = "This rung decides it." if decides else "A tie, so the next rung is tried."
    figures: tuple[Thing, ...] = (
        _figure(rung, contest.resident, rung.resident, decides),
        _figure(rung, contest.invader, rung.invader, decides),
    )
    if rung.skipped:
        tip, figures = f"Skipped: {rung.skipped}.", (Group(parts=(Text("skipped"),), share=4),)
    elif not reached:
        tip = "An earlier rung has decided it."
        figures = tuple(replace(each, look="dim") for each in figures)
    title = Group(parts=(Text(f"{rung.rule} {rung.title}"),), share=5)
    return Group(
        parts=(title, *figures),
        layout="band",
        colour=PLACARD if reached and not rung.skipped else "",
        look="current" if decides else "",
        tip=tip,
        rule=rung.rule,
    )


def _in_words(contest: Contest, last: int, verdict: str) -> str:
    lines = [
        f"{capital(contest.level)} contest on {contest.biome}: the {contest.resident} "
        f"against the newcomer, the {contest.invader}"
    ]
    for rung in contest.rungs[: last + 1]:
        figures = "skipped" if rung.skipped else f"{rung.resident} against {rung.invader}"
        lines.append(f"{rung.rule} {rung.title}, {figures}")
    return "\n  ".join([*lines, verdict])


def ladder(contest: Contest, *, ahead: bool = False) -> Group:
    """One that lies `ahead` has not been fought yet."""
    decider = contest.decider
    last = contest.rungs.index(decider) if decider else len(contest.rungs)
    sides = (
        Group(parts=(Text(f"{capital(contest.level)} contest"),), share=5),
        Group(parts=(creeple(contest.resident, tip="It was here first."),), share=2),
        Group(parts=(creeple(contest.invader, tip="The newcomer."),), share=2),
    )
    verdict = Text("Every rung ties, so their owner chooses.", rule=f"{contest.rungs[-1].rule}a")
    if decider:
        verb = "would lose" if ahead else "loses"
        verdict = Text(f"The {decider.loser} {verb} at {decider.rule}.", rule=decider.rule)
    return Group(
        contest.biome,
        (
            Group(parts=sides, layout="band"),
            *(_rung(contest, rung, index <= last) for index, rung in enumerate(contest.rungs)),
            verdict,
        ),
        layout="column",
        share=1,
        glyph="contest",
        rule="H2" if contest.rungs[0].rule.startswith("H") else "G2",
        words=_in_words(contest, last, verdict.name),
    )


def _reference(level: str, simple: bool) -> Group:
    """Tooth and claw is `simple`: it has no sizes, and nowhere is arid."""
    texts = dict(_LADDERS[level])
    if simple:
        texts = {rule: text for rule, text in texts.items() if rule not in _BY_SIZE}
        texts |= {"G5": "More green Organs"} if level == HERBIVORE else {}
    rungs = tuple(Text(f"{rule} {text}", rule=rule) for rule, text in texts.items())
    rule = "H2" if level == CARNIVORE else "G2"
    title = f"Which {level} wins"
    words = "\n  ".join([f"{title}, by the first test that is no tie", *(r.name for r in rungs)])
    return Group(title, rungs, layout="box", glyph=level, rule=rule, words=words)


def panel(kit: Kit, state: State, spotlit: bool) -> Panel:
    """A ladder that is `spotlit` beside the panel is not drawn twice."""
    latest: Thing = Group(parts=(Text("No two Creeples have met yet."),), layout="column", share=1)
    if state.contest:
        latest = ladder(state.contest)
    latest = replace(latest, id="contest:latest")
    notes: list[Thing] = [_reference(level, kit.tooth_and_claw) for level in _LADDERS]
    if kit.alien:
        notes.append(Text("Here herbivores climb the carnivores' ladder.", rule="K2a"))
    ladders = Group(parts=tuple(notes), layout="column", share=1)
    parts = (ladders,) if spotlit else (latest, ladders)
    return Panel(
        "Contest",
        (Group(parts=parts, layout="line"),),
        id="contest",
        commentary=True,
        glyph="contest",
        rule="G2",
    )
