"""What the lesson's card says at each stage of a part."""

import re

from ..core.guide import as_html
from ..core.ruleset import Json
from ..core.tutoring.tutor import Question
from ..teaching.lessons import Study
from ..teaching.parts import Work

_LINK = re.compile(r"\]\(([^)]+)\)")


def _is_explained(work: Work, question: Question) -> bool:
    """A first slip gets another try before the reason gives the answer away."""
    tries = len(work.answers[question])
    return work.is_right(question) or question in work.part.predictions or tries > 1


def _feedback(work: Work, question: Question) -> Json:
    given, right = work.answers[question], work.is_right(question)
    predicted = question in work.part.predictions and len(given) == 1
    if right:
        head = f'You predicted "{given[-1]}", and so it was.' if predicted else "Right."
    else:
        head = f'You predicted "{given[-1]}".' if predicted else f'Not "{given[-1]}".'
    again = "Think it through once more, or take a hint."
    why = as_html(question.why if _is_explained(work, question) else again)
    return {"right": right, "head": head, "html": why, "rule": question.rule}


def _marked(work: Work, answered: Question | None) -> list[Question]:
    """The answer just given, or else the predictions, once they can be marked."""
    if not work.has_seen:
        return []
    given = work.answers.get(answered, ()) if answered else ()
    if answered and len(given) > (answered in work.part.predictions):
        return [answered]
    return list(work.part.predictions)


def _stage(work: Work) -> str:
    if not work.has_predicted:
        return "predict"
    if not work.has_seen:
        return "missed" if work.missed else "play"
    return "ask" if work.question else "done"


def _place(work: Work, question: Question) -> str:
    """Such as " 2 of 8", where there are several of its kind."""
    part = work.part
    alike = part.predictions if question in part.predictions else part.questions
    return f" {alike.index(question) + 1} of {len(alike)}" if len(alike) > 1 else ""


def _point(study: Study) -> tuple[str, int | None]:
    """The section that the part's play was meant to show, and the step at which it shows."""
    part = study.work.part
    if part.coach or not (part.goal or part.predictions):
        return "", None
    log = study.session.log()
    predicted = [each.rule for each in part.predictions]
    linked = _LINK.findall(part.text)
    taught = [step.rule for step in log if step.depth and step.rule in study.rules]
    first = {step.rule: number for number, step in reversed(list(enumerate(log, 1)))}
    fired = [rule for rule in (*predicted, *linked, *taught) if rule in first]
    return next(iter((*predicted, *fired, *linked)), ""), first[fired[0]] if fired else None


def describe(study: Study, answered: Question | None, hint: str) -> Json:
    work, count = study.work, len(study.parts)
    part, question, stage = work.part, work.question, _stage(work)
    left = [index for index in range(count) if study.status(index) != "passed"]
    later = [index for index in left if index > study.index]
    marked = _marked(work, answered)
    explained = [each.rule for each in marked if _is_explained(work, each)]
    rule, step = ("", None) if stage in ("predict", "play") else _point(study)
    if question and question.rule in _LINK.findall(hint):
        explained, rule = [], question.rule
    elif question and question.rule == rule and question not in work.answers:
        # The section would answer the question before the learner could.
        rule = ""
    return {
        "title": study.title,
        "alias": study.alias,
        "parts": [(each.title, study.status(index)) for index, each in enumerate(study.parts)],
        "index": study.index,
        "stage": stage,
        "predicted": bool(part.predictions),
        "coached": bool(part.coach),
        "heading": part.title,
        "text": as_html(part.text),
        "goal": as_html(part.goal),
        "question": question
        and {
            "prompt": question.prompt,
            "choices": question.choices,
            "predicted": question in part.predictions,
            "place": _place(work, question),
            "tried": work.answers.get(question, []),
        },
        "feedback": [_feedback(work, each) for each in marked],
        # What to have open beside the card, and where the log should stand.
        "rule": next(iter(explained), rule),
        "step": step if work.has_seen and study.session.at_tip else None,
        "missed": [as_html(each) for each in work.missed],
        "hint": as_html(hint or (study.suggestion(asked=False) if stage == "play" else "")),
        "solvable": work.hints >= max(len(part.hints), 1) and not part.coach,
        "afterword": as_html(part.afterword),
        "next": next(iter(later or left), None),
        "again": study.again is not None,
    }
