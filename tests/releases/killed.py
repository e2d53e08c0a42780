"""Opens a database, and is killed after so many statements: `python -m … URL STATEMENTS`."""

import asyncio
import itertools
import os
import signal
import sys

from bot.store.connection import postgres, sqlite
from bot.store.connection.opening import open_database


def counting(method, counter, limit):
    async def counted(*arguments, **values):
        result = await method(*arguments, **values)
        if next(counter) == limit:
            os.kill(os.getpid(), signal.SIGKILL)
        return result

    return counted


async def main(url, limit):
    counter = itertools.count(1)
    for connection in (sqlite._Connection, postgres._Connection):
        connection.rows = counting(connection.rows, counter, int(limit))
        connection.run_script = counting(connection.run_script, counter, int(limit))
    async with open_database(url):
        pass


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
