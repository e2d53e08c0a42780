import pytest


@pytest.fixture
def host(club):
    return club.join("Host", manager=True)
