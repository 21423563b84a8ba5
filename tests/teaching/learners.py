"""Made-up learners, and the lesson file that they work on."""

from pathlib import Path

import bios_notebook as bios
from bios_notebook.teaching import parts
from bios_notebook.teaching.lessons import study_of

HUNGER = (Path(__file__).parent / "data" / "hunger.toml").read_text(encoding="utf-8")
SOLUTION = ["spread", "create a new Migrant", "Upper Nile"]
MISTAKE = ["spread", "create a new Migrant", "Congo", "Congo"]


def write_lesson(folder, *changes, name="hunger"):
    text = HUNGER
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    path = folder / f"{name}.toml"
    path.write_text(text, encoding="utf-8")
    return path


def worked(path, first="One", mistakes=0, hints=0, finish=True):
    lesson = bios.lesson(path)
    study = study_of(lesson)
    lesson.answer(first)
    if first != "One":
        lesson.answer("One")
    lesson.next()
    for _ in range(hints):
        lesson.hint()
    for _ in range(mistakes):
        parts.play(study.session, MISTAKE)
        study.restart()
    if finish:
        parts.play(study.session, SOLUTION)
        lesson.answer("Nothing")
    return lesson


def struggle(study, file, rounds=2):
    """Do a lesson the long way: a hint, every wrong answer, and every listed mistake."""
    for index, entry in enumerate(file.part):
        study.go_to(index)
        work = study.work
        study.hint()
        while not work.has_predicted:
            study.answer(next(c for c in work.question.choices if c != work.question.answer))
        for moves in [*entry.mistakes * rounds, entry.solutions[0]] if entry.goal else ():
            study.restart()
            parts.play(study.session, moves)
        while question := work.question:
            for choice in sorted(question.choices, key=question.answer.__eq__):
                study.answer(choice)


def snapshot(study):
    """All that a code must keep."""
    return (
        study.name,
        study.index,
        study.alias,
        {
            index: (
                work.answers,
                [([n.answer for n in end.ancestry()], why) for end, why in work.attempts.items()],
                [node.answer for node in work.session.line],
                work.session.cursor,
                work.hints,
                work.shown_solution,
                work.verdict,
            )
            for index, work in study.works.items()
        },
    )
