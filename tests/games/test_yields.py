"""A generator rule called without `yield from` silently does nothing, and mypy may not notice."""

import ast
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import pytest

import bios_notebook as bios
from bios_notebook.games import NAMES

PACKAGE = Path(bios.__file__).parent
CORE = [
    ast.parse((PACKAGE / "core" / name).read_text(encoding="utf-8"))
    for name in ("play.py", "dictated.py")
]


def mentioned(node: ast.AST) -> set[str]:
    """The names that an expression may stand for, through tables, `if`s and decorators."""
    match node:
        case ast.Name(id=name) | ast.Attribute(attr=name):
            return {name}
        case ast.Subscript(value=table):
            return mentioned(table)
        case ast.IfExp(body=one, orelse=other):
            return mentioned(one) | mentioned(other)
        case ast.Dict(values=parts) | ast.Call(func=ast.Call(), args=parts):
            return set().union(*map(mentioned, parts))
        case ast.Call(func=ast.Attribute(value=table, attr="get"), args=[_, *default]):
            return mentioned(table).union(*map(mentioned, default))
    return set()


def flows(*trees: ast.Module) -> set[str]:
    """What gives a `Flow` when called: functions, fields that hold one, tables and aliases."""
    found = set()
    for node in (node for tree in trees for node in ast.walk(tree)):
        match node:
            case ast.FunctionDef(name=name, returns=ast.Subscript(value=ast.Name(id="Flow"))):
                found.add(name)
            case ast.AnnAssign(target=ast.Name(id=name)) if "Flow[" in ast.unparse(node.annotation):
                found.add(name)
    for node in (node for tree in trees for node in ast.walk(tree)):
        match node:
            case ast.Assign(targets=[ast.Name(id=name)], value=ast.Dict() | ast.Call() as value):
                if mentioned(value) & found:
                    found.add(name)
    return found


@cache
def rules_of(game: str) -> dict[str, ast.Module]:
    paths = sorted((PACKAGE / "games" / game / "rules").rglob("*.py"))
    return {str(p.relative_to(PACKAGE)): ast.parse(p.read_text(encoding="utf-8")) for p in paths}


def delegated(node: ast.expr) -> Iterator[ast.expr]:
    if isinstance(node, ast.IfExp):
        yield from delegated(node.body)
        yield from delegated(node.orelse)
    else:
        yield node


def forgotten(tree: ast.Module, names: set[str]) -> list[str]:
    """The calls that make a `Flow` and do not run it."""
    nodes = list(ast.walk(tree))
    run = {call for n in nodes if isinstance(n, ast.YieldFrom) for call in delegated(n.value)}
    # A rule that may or may not ask is first held in a variable.
    held = {node.id for node in run if isinstance(node, ast.Name)}
    run |= {n.value for n in nodes if isinstance(n, ast.Assign) and mentioned(n.targets[0]) & held}
    calls = (node for node in nodes if isinstance(node, ast.Call) and node not in run)
    return [ast.unparse(call) for call in calls if mentioned(call.func) & names]


def dropped_checks(tree: ast.Module) -> list[str]:
    """Calls of a `why_...` generator whose reasons go nowhere."""
    values = (node.value for node in ast.walk(tree) if isinstance(node, ast.Expr))
    calls = (value for value in values if isinstance(value, ast.Call))
    return [ast.unparse(c) for c in calls if any("why_" in name for name in mentioned(c.func))]


@pytest.mark.parametrize("game", NAMES)
def test_every_generator_rule_is_run(game):
    trees = rules_of(game)
    names = flows(*CORE, *trees.values())
    faults = {path: forgotten(tree, names) + dropped_checks(tree) for path, tree in trees.items()}
    assert {path: calls for path, calls in faults.items() if calls} == {}


@pytest.mark.parametrize("game", NAMES)
def test_the_check_catches_the_loss_of_any_yield_from_on_a_rule(game):
    trees = rules_of(game)
    names = flows(*CORE, *trees.values())
    tried, missed = 0, []
    for path, tree in trees.items():
        for function in tree.body:
            if not (isinstance(function, ast.FunctionDef) and function.name in names):
                continue
            # A nested function is a check, which yields reasons and not questions.
            nested = [n for n in ast.walk(function) if isinstance(n, ast.FunctionDef)][1:]
            checks = {node for each in nested for node in ast.walk(each)}
            for node in ast.walk(function):
                if isinstance(node, ast.YieldFrom) and node not in checks:
                    tried += 1
                    spoilt = ast.unparse(node.value)
                    if isinstance(node.value, ast.Name):
                        spoilt = ast.unparse(function).replace(f"yield from {spoilt}", spoilt)
                    if not forgotten(ast.parse(spoilt), names):
                        missed.append(f"{path}:{node.lineno}")
    assert tried > 50
    assert missed == []


def test_the_check_catches_a_dropped_reason():
    assert dropped_checks(ast.parse("why_not_launch(state, player, origin)"))
