"""Play slows Python's collector for a while, and must leave it as it was."""

import gc

import pytest

import bios_notebook as bios


@pytest.mark.parametrize("threshold", [0, 123, 10**6])
def test_the_collector_is_left_as_it_was_even_if_a_bot_fails(threshold):
    def fails(question):
        raise RuntimeError(question.prompt)

    usual = gc.get_threshold()
    gc.set_threshold(threshold)
    try:
        with pytest.raises((RuntimeError, bios.BiosError)):
            bios.new_game("origins", 2, 1, bots=fails).step("game")
        assert gc.get_threshold() == (threshold, *usual[1:])
    finally:
        gc.set_threshold(*usual)
