import signal
import threading

import pytest

from pushluck import hotdice, pig


def interrupt_once_begun(work):
    """Another thread sends the signal, which it can do only if the work has released the GIL."""
    # A shell starts a job in the background with this signal ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    sender = threading.Timer(0.2, signal.raise_signal, [signal.SIGINT])
    with pytest.raises(KeyboardInterrupt):
        sender.start()
        work()
    sender.join()


def hang(decision):
    while True:
        pass


def bank(decision):
    return decision.fullest.bank()


@pytest.mark.parametrize(
    "work",
    [
        lambda: pig.simulate("race", "race", games=10**12),
        lambda: pig.simulate(lambda me, opponent, turn: turn >= 20, "race", games=10**12),
        lambda: hotdice.simulate("expert", "expert", games=10**12, threads=2),
        lambda: hotdice.simulate(bank, "expert", games=10**12),
        lambda: hotdice.tournament([hang, "expert"], rules=hotdice.Rules(goal=1000)),
    ],
)
def test_ctrl_c_stops_work_that_would_never_end(work):
    interrupt_once_begun(work)
    assert hotdice.score("15").best == 150
