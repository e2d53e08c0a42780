async def test_a_server_can_keep_boards_to_some_channels(club, alice):
    host, elsewhere = club.join("Host", manager=True), club.guild.create_text_channel("general")
    panel = await host.run("server")
    await host.choose(panel, "public-channels", club.channel)
    for command in ("bisley", "stats", "leaderboard"):
        assert (await alice.run(command, elsewhere)).private
        assert not (await alice.run(command)).private
    await host.choose(panel, "public-channels")
    assert not (await alice.run("bisley", elsewhere)).private
