"""What the kit now offers to users' code and files, as data that can be compared."""

from inspect import Parameter, ismethod, signature

from typer.main import get_command

import bios_notebook as bios
from bios_notebook.cli import app
from bios_notebook.core.game import session_of
from bios_notebook.core.measures import measures_of
from bios_notebook.core.targets import targets_of
from bios_notebook.core.views import players_view
from bios_notebook.games import NAMES, find
from bios_notebook.teaching import drills
from bios_notebook.teaching.checks import figures_of
from bios_notebook.teaching.course import files_of
from tests.fuzz.samples import FROZEN
from tests.offered.objects import attributes, objects

_PLACED = (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD)
_MANY = {Parameter.VAR_POSITIONAL: "*", Parameter.VAR_KEYWORD: "**"}


def signature_of(function):
    """A new optional argument only adds a key. Any other change alters one."""
    found, required = {}, []
    for place, each in enumerate(signature(function).parameters.values(), 1):
        if each.kind in _MANY:
            found[_MANY[each.kind]] = True
            continue
        where = f"#{place}" if each.kind in _PLACED else "keyword"
        found[each.name] = where if each.default is each.empty else f"{where} = {each.default!r}"
        required += [each.name] * (each.default is each.empty)
    return {"(required)": " ".join(required), **found}


def _members(thing):
    return {
        name: signature_of(found) if ismethod(found := getattr(thing, name)) else "attribute"
        for name in sorted(attributes(thing))
    }


def _columns():
    run, study = objects()["Simulation"], objects()["Comparison"]
    tables = {
        "class_report": bios.class_report(FROZEN / "handin-1.txt", FROZEN / "lesson-1.toml"),
        "table": study.table,
        "wins": run.wins(),
        "counts": run.counts,
        "causes": run.causes("A1"),
        "track": run.track(),
        "differences": study.differences(),
    }
    return {name: list(table.columns) for name, table in tables.items()}


def _python():
    functions = [name for name in bios.__all__ if name.islower()]
    things = {"Game": bios.new_game(seed=1), **objects()}
    return {
        "names": bios.__all__,
        "games": NAMES,
        "functions": {name: signature_of(getattr(bios, name)) for name in functions},
        "objects": {name: _members(thing) for name, thing in things.items()},
        "columns": _columns(),
    }


def _command(command):
    found, required = {}, []
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    for each in command.params:
        name = f"#{arguments.index(each) + 1}" if each in arguments else each.opts[0]
        many = each.multiple or each.nargs != 1
        kind = "flag" if getattr(each, "is_flag", False) else "values" if many else "value"
        found[name] = f"{kind} = {each.default}" if type(each.default) in (str, int) else kind
        required += [name] * each.required
    return {"(required)": " ".join(required), **found}


def _commands():
    main = get_command(app)
    return {name: _command(each) for name, each in sorted({"": main, **main.commands}.items())}


def _target(target):
    found = {name: str(kind) for name, kind in target.kinds.items()}
    if target.gives:
        found["(gives)"] = str(target.gives)
    if target.may_be_skipped:
        found["(skippable)"] = True
    if target.stands_alone:
        found["(applied with)"] = " ".join(sorted(target.required))
    return found


def _game(name):
    ruleset, session = find(name), session_of(bios.new_game(name, seed=1))
    measures, targets, figures = measures_of(ruleset), targets_of(ruleset), figures_of(session)
    sections = [each.section for each in targets.values()]
    panels = players_view(session).scene(session.state).panels
    return {
        "seats": ruleset.seat_names,
        "bots": ruleset.bot_names,
        "component sets": ruleset.component_sets,
        "variants": {each.name: each.players for each in ruleset.variants.values()},
        "sections": list(bios.rulebook(name)),
        "scenarios": list(bios.gallery(name)),
        "lessons": [each.partition("-")[2] for each in files_of(bios.course(name))],
        "drills": drills.sections(name),
        "keys of a position or a lesson's check": list(figures),
        "keys of a player": list(next(iter(figures["players"].values()))),
        "panels": sorted({each.id.partition(":")[0] for each in panels}),
        "sheets": {key: list(each.by_name) for key, each in ruleset.catalogue.sheets.items()},
        "measures": [*measures.tracks, *measures.pieces, *measures.wins_by, *measures.happenings],
        "numbers": {key: range(e.least, e.most + 1) for key, e in bios.numbers(name).items()},
        "targets": {key: _target(each) for key, each in targets.items()},
        "sections that name one target": [each for each in sections if sections.count(each) == 1],
    }


PARTS = ("python", "commands", *NAMES)


def offered(part):
    """Dicts may gain keys and sequences items. Anything else must stay as it is."""
    return {"python": _python, "commands": _commands}.get(part, lambda: _game(part))()
