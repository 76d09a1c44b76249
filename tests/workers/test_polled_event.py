from shipadventure.workers import polled_event
from shipadventure.workers.polled_event import PolledEvent


class Outside:
    """A clock that moves only in sleep, and a signal that is given at a fixed time."""

    def __init__(self, monkeypatch, given_at):
        self.now, self.looks, self.given_at = 0.0, 0, given_at
        monkeypatch.setattr(polled_event, "time", self)
        self.event = PolledEvent(self.look, self.sleep)

    def monotonic(self):
        return self.now

    def sleep(self, seconds):
        self.now += seconds

    def look(self):
        self.looks += 1
        return self.now >= self.given_at


def test_it_looks_only_now_and_then_and_never_once_it_is_set(monkeypatch):
    outside = Outside(monkeypatch, given_at=1)
    assert not any(outside.event.is_set() for _ in range(100))
    assert outside.looks == 1
    outside.sleep(1)
    assert outside.event.is_set()
    outside.sleep(1)
    assert outside.event.is_set()
    assert outside.looks == 2


def test_a_wait_ends_at_its_timeout_or_at_the_signal(monkeypatch):
    outside = Outside(monkeypatch, given_at=10)
    assert not outside.event.wait(2)
    assert outside.now == 2
    assert outside.event.wait()
    assert 10 <= outside.now < 10.1
