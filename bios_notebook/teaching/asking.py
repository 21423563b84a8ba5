"""The questions that learners ask most, answered for the moment at the cursor."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from ..core.decisions import Reason
from ..core.drawing.scene import Scene, Thing
from ..core.guide import Section, guide_of
from ..core.session import Session
from ..core.steps import Step
from ..core.tutoring.replying import line
from ..core.tutoring.tutor import Reply
from ..core.views import View, as_view

_STEPS_RECALLED = 8
_TERMS_SHOWN = 10
_SOURCES = {
    "printed": "is as the rulebook prints it",
    "ruling": "is our reading of the rulebook",
    "stand-in": "is our stand-in, since the rulebook does not give it",
}


class Asker(NamedTuple):
    """Who asks, and what they have before them: the open section and the thing last clicked."""

    session: Session
    scene: Scene
    seat: str
    section: str
    thing: str
    # By default, that of the person who is asked.
    view: View | None = None

    @property
    def seen(self) -> View:
        return as_view(self.view or self.session)


def _entry(asker: Asker, name: str) -> Section | None:
    section: Section | None = guide_of(asker.session.engine.ruleset).get(name)
    return section


def _clicked(asker: Asker) -> Thing | None:
    scene = asker.scene
    tops = (*scene.spotlight, *scene.panels, *scene.map.ground.slots)
    return next((t for top in tops for t in top.walk() if t.id and t.id == asker.thing), None)


def _why_not(asker: Asker) -> Reply:
    session = asker.session
    decision = asker.seen.decision
    if not decision or session.is_bots(session.ask) or asker.seen.is_shut_out:
        waiting = f"It is {decision.seat} who chooses." if decision else "Nobody is being asked."
        return Reply([line("", f"You cannot choose anything just now. {waiting}")])
    shown = [
        r for r in decision.refusals if r.listed or asker.scene.find(r.thing) == asker.thing != ""
    ]
    lines = [
        line(reason.rule, f'"{refusal.option}": {reason.text}')
        for refusal in shown
        for reason in refusal.reasons
    ]
    if any(not refusal.listed and refusal.thing for refusal in decision.refusals):
        lines.append(line("", "Click any place or card that does not glow, to see why not."))
    return Reply(lines or [line(decision.rule, "Nothing is ruled out at this decision.")])


def _can_do(asker: Asker) -> list[Reason]:
    ask = asker.seen.ask
    if not ask or ask.seat != asker.seat or not ask.options:
        return []
    names = tuple(f'"{option}"' for option in ask.options)
    told = "{prompt} You may choose {names:or}." if len(names) < 8 else "{prompt} Those that glow."
    return [Reason(ask.rule, told, prompt=ask.prompt, names=names)]


def _what_happened(asker: Asker) -> Reply:
    """The latest steps since the asker chose, then the chain of causes of the last."""
    session = asker.session
    first = max(session.undo_target() or 0, session.cursor - _STEPS_RECALLED)
    steps = asker.seen.steps(min(first, session.cursor - 1))
    lines = [line(step.rule, step.text) for step in steps]
    cause: Step | None = steps[-1].parent
    while cause:
        if not any(cause is step for step in steps):
            lines.append(line(cause.rule, f"That was part of this: {cause.text}"))
        cause = cause.parent
    lines.append(line("", "A step that was skipped says why. Select any step to see its moment."))
    return Reply(lines, sorted(steps[-1].things))


def _meaning(asker: Asker) -> Reply:
    """The thing last clicked and its icons; failing that, the words of the decision in hand."""
    ask, thing = asker.seen.ask, _clicked(asker)
    if thing:
        parts = (*thing.walk(), *(p for face in getattr(thing, "face", ()) for p in face.walk()))
        rules = [part.rule for part in parts]
    else:
        rules = [ask.rule, *(option.rule for option in ask.options)] if ask else [asker.section]
    entries = filter(None, (_entry(asker, rule) for rule in dict.fromkeys(rules)))
    lines = [line(each.id, f"{each.title}: {each.summary}") for each in entries][:_TERMS_SHOWN]
    if thing and thing.tip:
        lines.insert(0, line(thing.rule, f"{thing.name}: {thing.tip}"))
    return Reply([*lines, line("", "Point at, or tap, any icon or underlined word for its own.")])


def _source(asker: Asker) -> Reply:
    setup, lines = asker.session.engine.setup, []
    if (thing := _clicked(asker)) and thing.source:
        lines.append(line("", f"{thing.name} {_SOURCES.get(thing.source, f'is {thing.source}')}."))
    if entry := _entry(asker, asker.section):
        scope = f"belongs to the {entry.scope} game only" if entry.scope else "holds in every game"
        lines.append(line(entry.id, f'The rule "{entry.title}" is printed, and {scope}.'))
        lines += [
            line(entry.id, f'The book leaves a gap, "{each.title}", filled by our {each.basis}.')
            for each in entry.rulings
        ]
    rules = ", ".join(setup.variants) or "the basic rules"
    lines.append(line("", f"This game is played with: {rules}."))
    told = "The map and most cards are our stand-ins. Point at a place or card to see which."
    term = _entry(asker, "glossary:stand-in")
    return Reply([*lines, line(term.id if term else "", told)])


def _from_tutor(question: str, asker: Asker) -> Reply:
    engine = asker.session.engine
    answer = engine.ruleset.tutor().replies[question]
    return answer(engine.kit, asker.seen.state, asker.seen.ask, asker.seat)


def _what_now(where: str, asker: Asker) -> Reply:
    """The asker's options, then the game's own account of the turn, if it has one."""
    turn = _from_tutor(where, asker) if where else Reply([line("", f"{asker.scene.headline}.")])
    return Reply([*_can_do(asker), *turn.lines], turn.marks)


def questions(session: Session) -> dict[str, Callable[[Asker], Reply]]:
    """In the order of how often they are asked. The game's own come from its `Tutor`."""
    where, *others = session.engine.ruleset.tutor().replies or ("",)
    return {
        "Why can't I do this?": _why_not,
        f"What can I do now? {where}".strip(): partial(_what_now, where),
        "What just happened, and why?": _what_happened,
        **{question: partial(_from_tutor, question) for question in others[:2]},
        "What does this word or icon mean?": _meaning,
        **{question: partial(_from_tutor, question) for question in others[2:]},
        "Is this printed, our ruling or a stand-in?": _source,
    }
