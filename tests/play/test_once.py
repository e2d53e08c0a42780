import asyncio

from bot.play.once import Once


async def test_shared_work_goes_on_until_its_last_caller_gives_up():
    async def work():
        runs.append(asyncio.current_task())
        begun.set()
        await asyncio.Event().wait()

    once, runs, begun = Once(), [], asyncio.Event()
    callers = [asyncio.create_task(once.run("key", work)) for _ in range(2)]
    await begun.wait()
    for left, caller in zip((1, 0), callers, strict=True):
        caller.cancel()
        await asyncio.wait([caller])
        assert [bool(each.cancelling()) for each in runs] == [not left]
