"""The moment at a session's cursor: its scene, its question, and what can be done about it."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import asdict

from ..core.components.contents import has_yours
from ..core.decisions import Decision, Reason, Refusal
from ..core.drawing.scene import Scene
from ..core.engine import Node
from ..core.ruleset import Json
from ..core.session import Session
from ..core.steps import Step, things_in
from ..core.views import View, as_view


def _is_answerable(view: View) -> bool:
    return not (view.session.is_bots(view.session.ask) or view.is_shut_out)


def scene_of(seen: Session | View) -> Scene:
    view = as_view(seen)
    return view.scene(view.session.state, view.ask if _is_answerable(view) else None)


def scene_before(view: View) -> Scene:
    """The scene just before the last step shown."""
    session = view.session
    engine, steps = session.engine, session.steps_into_node - 1
    node: Node | None = session.node
    if not steps:
        node = session.node.parent
    if node is None:
        return scene_of(view)
    return view.scene(engine.state(node, steps or None))


def persons_decision(view: View) -> Decision | None:
    return view.decision if _is_answerable(view) else None


def reasons(found: Iterable[Reason]) -> list[Json]:
    return [{"rule": reason.rule, "text": reason.text} for reason in found]


def _refused(scene: Scene, refusals: Iterable[Refusal]) -> list[Json]:
    return [
        {"name": each.option, "thing": scene.find(each.thing), "reasons": reasons(each.reasons)}
        for each in refusals
    ]


def _answered_before(session: Session) -> str | None:
    """What the line goes on with, when the cursor is at an earlier decision."""
    if session.at_tip:
        return None
    answer = session.line[session.line.index(session.node) + 1].answer
    return answer.name if answer else None


def _question(session: Session, scene: Scene, decision: Decision) -> Json:
    assert session.ask
    warned = scene.option_warnings
    options = [
        {
            "name": option.name,
            "thing": scene.find(option.thing),
            "rule": option.rule,
            "meaning": scene.meanings.get(option.name),
            "warnings": reasons([warned[option.name]] if option.name in warned else []),
        }
        for option in decision.options
    ]
    return {
        "seat": decision.seat,
        "prompt": decision.prompt,
        "rule": decision.rule,
        "options": options,
        "before": _answered_before(session),
        "refused": _refused(scene, (each for each in decision.refusals if each.listed)),
        "about": scene.found(sorted(things_in(session.ask.facts))),
        "warnings": reasons(scene.warnings),
    }


def busiest_panel(scene: Scene, things: Iterable[str]) -> str:
    homes = Counter(scene.homes[thing] for thing in things if scene.homes.get(thing))
    return homes.most_common(1)[0][0] if homes else ""


def _route(scene: Scene, steps: Iterable[Step]) -> list[str]:
    """The places of the latest fact such as `spot_route`, after its `spot_from` or `hex_from`."""
    for step in reversed(list(steps)):
        for key, names in step.facts.items():
            kind, _, role = key.partition("_")
            if role == "route" and isinstance(names, tuple):
                origin = things_in({k: f for k, f in step.facts.items() if k.endswith("_from")})
                return scene.found([*sorted(origin), *(f"{kind}:{name}" for name in names)])
    return []


def describe(view: View, scene: Scene, changed: set[str], steps: list[Step]) -> Json:
    """`steps` led here from the scene shown before, and `changed` is what they changed."""
    session = view.session
    decision, setup = persons_decision(view), session.engine.setup
    question = decision and _question(session, scene, decision)
    marked = sorted({*changed, *scene.found(view.last_step.things)})
    if question:
        focus = busiest_panel(scene, (option["thing"] for option in question["options"]))
    else:
        focus = "" if session.is_over else busiest_panel(scene, marked)
    ask, result = session.ask, session.result
    # The first step of a move says what was chosen, and its last may be the next phase opening.
    told = steps[-1] if result else steps[0]
    return {
        "era": scene.era,
        "headline": scene.headline,
        "phases": scene.phases,
        "seats": scene.seats,
        "spotlight": scene.spotlight,
        "contents": scene.map.contents,
        "alerts": scene.map.alerts,
        "marked": marked,
        "markedPanels": sorted({scene.homes.get(thing, "") for thing in changed}),
        "route": _route(scene, steps),
        "focus": focus or scene.focus,
        "question": question,
        "bot": ask.seat if ask and session.is_bots(ask) and session.at_tip else None,
        "told": {"text": told.text, "rule": told.rule},
        "comment": session.comments.get(session.node),
        "branches": len({session.line[-1], *session.other_tips}),
        "steps": len(steps),
        "result": result and asdict(result),
        "bots": dict(setup.bots),
        "houseRules": [[each.name, each.rules[0]] for each in setup.house_rules],
        "ownSet": has_yours(setup.components),
        "setup": {
            "seats": setup.seats,
            "seed": setup.seed,
            "variants": setup.variants,
            "numbers": {each.target: each.value for each in setup.house_rules if not each.function},
        },
        "refereed": setup.chance == "ask",
        "can": {
            "back": session.cursor > 1,
            "step": not session.at_tip or session.is_bots(session.ask),
            "end": not session.at_tip,
            "undo": session.undo_target() is not None,
            "redo": not session.at_tip,
        },
    }
