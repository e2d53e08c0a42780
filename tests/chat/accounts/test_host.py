import pytest

from tests.process.in_process import connected
from tests.standin.application import owned_by_a_team


@pytest.mark.parametrize(
    ("change", "policy", "owner"),
    [
        ({}, "`/data privacy`", "<@1> (user1)"),
        (owned_by_a_team(5), "`/data privacy`", "<@5> (user5)"),
        ({"privacy_policy_url": "https://a.invalid/p"}, "<https://a.invalid/p>", "<@1> (user1)"),
    ],
)
async def test_with_no_settings_the_application_gives_the_policy_and_the_contact(
    discord, tmp_path, clock, monkeypatch, change, policy, owner
):
    discord.application |= change
    async with connected(discord, f"sqlite:///{tmp_path}/bisley.db", clock, monkeypatch):
        page = await discord.slash(2, "help")
    assert f"Privacy policy: {policy}" in page.text
    assert f"Report a problem to this bot's owner: {owner}" in page.text
    assert (page.private, page.pings) == (True, [])


async def test_the_summary_stands_alone_and_names_nobody_who_cannot_answer(alice):
    page = await alice.run("data privacy")
    assert page.private
    assert "I store your Discord id" in page.text
    assert "Report a problem to whoever added this bot." in page.text
    assert "http" not in page.text
