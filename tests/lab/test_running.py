"""However an experiment is shared out or stopped, its games are the same."""

import subprocess
import sys
import threading
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from itertools import count

import pytest
from pandas.testing import assert_frame_equal, assert_series_equal

import bios_notebook as bios
from bios_notebook.lab import running

# Run with `python -c`, where as in a notebook no other process can import these functions.
NOTEBOOK = """
import multiprocessing
import bios_notebook as bios

multiprocessing.set_start_method("spawn")
CAUSE = "H1a"

def gentle(call):
    if not call.within(CAUSE):
        return call.original()

def dicer(question):
    return question.random.choice(question.options)

asked = {"bots": dicer, "house_rules": [bios.house_rule("origins", "D2", gentle)], "turn_cap": 30}
alone, shared = (bios.simulate("origins", 4, workers=n, **asked) for n in (1, 2))
print(alone.table.equals(shared.table), shared.count("H1a > D2") > 0, shared.count("H1a > D2b"))
"""


def simulate(games=9, **options):
    usual = {"bots": "random", "turn_cap": 20, "count": "D2", "progress": False}
    return bios.simulate("origins", games, **usual | options)


def assert_same(one, other):
    assert_frame_equal(one.table, other.table, check_exact=True)
    assert_frame_equal(one.counts, other.counts, check_exact=True)
    assert_frame_equal(one.track("energy"), other.track("energy"), check_exact=True)
    assert_series_equal(one.places("Migrants"), other.places("Migrants"), check_exact=True)


class AtOnce(Executor):
    """Does each task as it is given, until it breaks, and notes how many lay unread."""

    def __init__(self, breaks_at=None):
        self.tasks, self.unread, self.most_unread, self._breaks_at = 0, 0, 0, breaks_at

    def submit(self, function, /, *arguments):
        self.tasks, self.unread = self.tasks + 1, self.unread + 1
        self.most_unread = max(self.most_unread, self.unread)
        future = Future()
        if self.tasks == self._breaks_at:
            future.set_exception(ConnectionError("the worker is gone"))
        else:
            future.set_result(function(*arguments))
        read = future.result

        def result():
            self.unread -= 1
            return read()

        future.result = result
        return future


def test_processes_and_threads_give_the_same_results():
    alone = simulate()
    assert_same(alone, simulate(workers=2))
    with ThreadPoolExecutor(3) as threads:
        assert_same(alone, simulate(executor=threads))
        assert threads.submit(int).result() == 0, "the caller's executor is left open"


def test_tasks_grow_and_only_a_few_are_out_at_once(monkeypatch):
    monkeypatch.setattr(running, "_TASK_SECONDS", 1e6)
    executor = AtOnce()
    assert_same(simulate(40, turn_cap=2), simulate(40, turn_cap=2, executor=executor, workers=1))
    assert executor.most_unread == 4 < executor.tasks < 30


def test_a_dask_cluster_gives_the_same_results():
    from distributed import Client, LocalCluster

    def last(question):
        return question.options[-1]

    def calm(call):
        call.say("Nobody minds.")

    asked = {"bots": [last, "random"], "house_rules": [bios.house_rule("origins", "D2", calm)]}
    local = {"host": "127.0.0.1", "scheduler_port": 0, "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=2, threads_per_worker=1, **local) as cluster, Client(cluster) as c:
        alone = simulate(**asked)
        assert_same(alone, simulate(executor=c, **asked))
        assert_same(alone, simulate(executor=c.get_executor(), **asked))


def test_a_notebooks_functions_reach_spawned_workers():
    printed = subprocess.check_output([sys.executable, "-c", NOTEBOOK], encoding="utf-8")
    assert printed.split() == ["True", "True", "0"]


def test_a_function_that_cannot_be_sent_is_explained():
    lock = threading.Lock()

    def locked(question):
        with lock:
            return question.options[0]

    with pytest.raises(bios.BiosError, match="cannot be sent to the workers"):
        simulate(bots=locked, workers=2)


def test_an_interrupt_keeps_the_games_before_it():
    turns = count(1)

    def interrupting(call):
        if call.position["turn"] == 1 and next(turns) == 4:
            raise KeyboardInterrupt
        return call.original()

    run = simulate(house_rules=[bios.house_rule("origins", "A3", interrupting)])
    assert run.stopped == "interrupted"
    assert "Stopped short of 9: interrupted" in run.basis
    assert_same(run, simulate(3))


@pytest.mark.parametrize("shared", [{}, {"executor": AtOnce(), "workers": 1}])
def test_the_time_limit_keeps_the_first_seeds_of_an_endless_run(monkeypatch, shared):
    # A clock on which each look takes a second.
    monkeypatch.setattr(running, "monotonic", count().__next__)
    run = simulate(10**12, turn_cap=4, time_limit=30, **shared)
    assert run.stopped == "the time limit was reached"
    assert_same(run, simulate(len(run.table), turn_cap=4))


def test_a_time_limit_that_allows_no_game_is_explained(monkeypatch):
    monkeypatch.setattr(running, "monotonic", count().__next__)
    with pytest.raises(bios.BiosError, match="No game was completed: the time limit"):
        simulate(time_limit=1)


def test_a_lost_worker_keeps_the_games_before_it():
    run = simulate(executor=AtOnce(breaks_at=4))
    assert "ConnectionError: the worker is gone" in run.stopped
    assert_same(run, simulate(3))
