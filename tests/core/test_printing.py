"""What a notebook shows of each public object."""

import pytest
from IPython.lib.pretty import pretty

import bios_notebook as bios
from tests.core.helpers import bots_game, people


def test_a_decision_is_its_prompt_and_a_list():
    decision = people().decision
    prompt, *options = pretty(decision).splitlines()
    assert prompt == f"[{decision.rule}] {decision.prompt}"
    assert options == [f"- {option}" for option in decision.options]
    assert repr(decision.options) == repr([str(option) for option in decision.options])


def test_refusals_come_one_to_a_line():
    refusals = people().decision.refusals
    assert refusals
    lines = [f"{each.option}: [{each.rule}] {each.text}" for each in refusals]
    assert pretty(refusals).splitlines() == lines


def test_the_log_and_its_slices_are_outlines():
    log = people().log
    lines = [f"{'  ' * step.depth}[{step.rule}] {step.text}" for step in log]
    assert pretty(log).splitlines() == lines
    assert pretty(log[-3:]).splitlines() == lines[-3:]


def test_a_result_is_a_sentence_with_the_scores():
    result = bots_game(None).result
    assert pretty(result).startswith(result.text)
    assert all(f"{seat} {score}" in pretty(result) for seat, score in result.scores.items())


def test_a_game_says_what_it_waits_for():
    game = people()
    assert game.decision.prompt in repr(game)


def test_ipython_is_given_the_message_without_a_stack():
    with pytest.raises(bios.BiosError) as refused:
        people().choose("fly")
    assert refused.value._render_traceback_() == [f"IllegalChoice: {refused.value}"]
