"""The threads on which simulations run, and the cache that an upload has to itself."""

import gc
import weakref
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from threading import Event

from core import MarbleBin
from ui.cache import RESULTS, SIMULATIONS, cached, simulated
from ui.data.dataset import Dataset
from ui.data.penguins import PENGUINS
from ui.data.reader import read_table


def test_a_light_simulation_does_not_wait_for_heavy_ones():
    started, release = Event(), Event()

    class Slow(MarbleBin):
        def simulate(self, **arguments):
            started.set()
            release.wait(30)
            return super().simulate(**arguments)

    with ThreadPoolExecutor(4) as viewers:
        try:
            heavy = [viewers.submit(simulated, Slow(), 2001, 10, seed) for seed in range(3)]
            assert started.wait(10)
            light = viewers.submit(simulated, MarbleBin(0.123), 100, 10, 1).result(10)
            assert not any(each.done() for each in heavy)
        finally:
            release.set()
    assert len(light.errors(10)) == 100
    assert [len(each.result().errors(10)) for each in heavy] == [2001] * 3


@dataclass(frozen=True)
class WithTable(MarbleBin):
    table: Dataset = PENGUINS


@cached
def wrapped(argument):
    return [argument]


def test_results_from_an_upload_are_not_shared_and_end_with_it():
    before = set(RESULTS), set(SIMULATIONS)
    mine, same = (WithTable(table=read_table("a.csv", b"a,b\n1,2\n3,4\n")) for _ in range(2))
    for compute in (lambda lab: simulated(lab, 100, 10, 1), lambda lab: wrapped((1, (lab,)))):
        assert compute(mine) is compute(mine)
        assert compute(mine) is not compute(same)
    assert (set(RESULTS), set(SIMULATIONS)) == before
    table = weakref.ref(mine.table)
    del mine
    gc.collect()
    assert table() is None


def test_results_from_built_in_data_are_shared():
    runs = simulated(WithTable(), 100, 10, 1)
    assert any(each is runs for each in SIMULATIONS.values())
