import pytest

from bot.play.todos import TryLaterError


@pytest.fixture
def host(club):
    return club.join("Host", manager=True)


@pytest.fixture
def stop_once(monkeypatch):
    """Owed work gets no further than that step, the first time, as if the bot were stopped."""

    def stop_once(service, step, *, after):
        async def stop(*args):
            monkeypatch.setattr(service, step, real)
            if after:
                await real(*args)
            raise TryLaterError("stopped")

        real = getattr(service, step)
        monkeypatch.setattr(service, step, stop)

    return stop_once
