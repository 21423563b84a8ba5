"""The course's notebooks say what the lessons' files say, and lead from one to the next."""

import re

import nbformat
import pytest

from tests.notebooks import committed, companion_notebooks, lesson_notebooks

LESSONS = lesson_notebooks()


@pytest.mark.parametrize("path", LESSONS, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_lessons_notebook_is_current_and_has_its_picture(path):
    stored = nbformat.read(path, as_version=4).cells
    made = [cell["source"] for cell in LESSONS[path]["cells"]]
    assert [cell.source for cell in stored] == made, "run: python run.py notebooks"
    assert "image/png" in stored[1].outputs[0].data


def test_each_courses_practice_and_rulebook_notebooks_are_current():
    for path, made in companion_notebooks().items():
        stored = [cell.source for cell in nbformat.read(path, as_version=4).cells]
        assert stored == [cell["source"] for cell in made["cells"]], "run: python run.py notebooks"


def test_every_link_between_notebooks_leads_somewhere():
    for path in committed():
        prose = [c.source for c in nbformat.read(path, 4).cells if c.cell_type == "markdown"]
        for target in re.findall(r"\]\(([^)#:]+\.ipynb)\)", "\n".join(prose)):
            assert (path.parent / target).exists(), f"{path.name} links to {target}"
