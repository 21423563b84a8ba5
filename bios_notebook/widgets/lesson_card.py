"""What the lesson's card says at each stage of a part."""

from ..core.guide import as_html
from ..core.ruleset import Json
from ..core.tutoring.tutor import Question
from ..teaching.lessons import Study
from ..teaching.parts import Work


def _feedback(work: Work, question: Question) -> Json:
    given, right = work.answers[question], work.is_right(question)
    predicted = question in work.part.predictions and len(given) == 1
    if right:
        head = f'You predicted "{given[-1]}", and so it was.' if predicted else "Right."
    else:
        head = f'You predicted "{given[-1]}".' if predicted else f'Not "{given[-1]}".'
    # A first slip gets another try before the reason gives the answer away.
    explained = right or question in work.part.predictions or len(given) > 1
    why = as_html(question.why if explained else "Think it through once more, or take a hint.")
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


def describe(study: Study, answered: Question | None, hint: str) -> Json:
    work, count = study.work, len(study.parts)
    part, question, stage = work.part, work.question, _stage(work)
    left = [index for index in range(count) if study.status(index) != "passed"]
    later = [index for index in left if index > study.index]
    return {
        "title": study.title,
        "alias": study.alias,
        "parts": [(each.title, study.status(index)) for index, each in enumerate(study.parts)],
        "index": study.index,
        "stage": stage,
        "predicted": bool(part.predictions),
        "heading": part.title,
        "text": as_html(part.text),
        "goal": as_html(part.goal),
        "question": question
        and {
            "prompt": question.prompt,
            "choices": question.choices,
            "predicted": question in part.predictions,
            "tried": work.answers.get(question, []),
        },
        "feedback": [_feedback(work, each) for each in _marked(work, answered)],
        "missed": [as_html(each) for each in work.missed],
        "hint": as_html(hint or (study.suggestion(asked=False) if stage == "play" else "")),
        "solvable": work.hints >= max(len(part.hints), 1) and not part.coach,
        "afterword": as_html(part.afterword),
        "next": next(iter(later or left), None),
        "again": study.again is not None,
    }
