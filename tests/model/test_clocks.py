import pytest

from bot.model.clocks import SteadyClock, Stopwatch
from bot.model.times import SECOND


class Machine:
    def __init__(self):
        self.wall, self.steady = 1_000_000.0, 0.0
        self.clock = SteadyClock(lambda: self.wall, lambda: self.steady)

    def wait(self, seconds):
        self.wall, self.steady = self.wall + seconds, self.steady + seconds


def test_a_small_step_back_is_made_up_for_by_running_slow():
    machine = Machine()
    began = machine.clock()
    machine.wait(20)
    machine.wall -= 90
    machine.wait(80)
    assert machine.clock() - began == 98 * SECOND
    machine.wait(90 * 50)
    assert machine.clock() == machine.wall * SECOND


@pytest.mark.parametrize("step", [-3600, 1, 40 * 86400])
def test_any_other_step_is_taken_at_once(step):
    machine = Machine()
    machine.wall += step
    assert machine.clock() == machine.wall * SECOND


def test_a_stopwatch_leaves_out_steps_back():
    stopwatch = Stopwatch(iter([500, 510, 100, 130]).__next__)
    assert [stopwatch() for _ in range(4)] == [0, 10, 10, 40]
