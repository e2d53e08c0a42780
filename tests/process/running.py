"""The bot as a child process."""

import asyncio
import os
import re
import socket
import sys
from pathlib import Path

from bot.cli.settings import Settings
from tests.patience import HANG_SECONDS, until
from tests.process.forking import Fork
from tests.standin.payloads import TOKEN

ROOT = Path(__file__).parents[2]
PATIENT_PYTHON = (sys.executable, "-m", "tests.process.patient")


def clean_environment(**settings):
    """This process's environment, without any bot settings of the person running the tests."""
    theirs = {name.upper() for name in Settings.model_fields}
    kept = {name: value for name, value in os.environ.items() if name.upper() not in theirs}
    return kept | {"PYTHONPATH": str(ROOT)} | {name: str(v) for name, v in settings.items()}


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class BotProcess:
    python = (sys.executable, "-m")

    def __init__(self, discord, folder, **settings):
        self.discord, self.folder = discord, folder
        self.database = folder / "bisley.db"
        self.settings = {
            "DISCORD_TOKEN": TOKEN,
            "DATABASE_URL": f"sqlite:///{self.database}",
            **settings,
        }
        self._log = folder / f"bot-{id(self)}.log"
        self.process = None

    @property
    def output(self):
        return self._log.read_text()

    async def launch(self, *, port=None, scheme="http", stdin=asyncio.subprocess.DEVNULL, under=()):
        with self._log.open("a") as log:
            self.process = await asyncio.create_subprocess_exec(
                *under,
                *(*self.python, "tests.process.launch", str(port or self.discord.port)),
                scheme,
                cwd=self.folder,
                env=clean_environment(**self.settings),
                stdin=stdin,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )

    async def start(self):
        await self.launch()
        await self.connected()

    async def connected(self):
        try:
            async with asyncio.timeout(HANG_SECONDS):
                self.socket = await self.discord.sockets.get()
        except TimeoutError:
            raise AssertionError(self.output) from None

    async def says(self, words):
        await until(lambda: words in self.output or self.process.returncode is not None)
        assert words in self.output

    async def painter(self, *, other_than=None):
        """The id of the process that draws the boards, once there is one."""
        async with asyncio.timeout(HANG_SECONDS):
            while True:
                found = re.findall(r"drawn by process (\d+)", self.output)
                if found and int(found[-1]) != other_than:
                    return int(found[-1])
                await asyncio.sleep(0.05)

    async def exit_status(self):
        async with asyncio.timeout(HANG_SECONDS):
            return await self.process.wait()

    async def kill(self):
        if self.process and self.process.returncode is None:
            self.process.kill()
            await self.process.wait()


class PatientProcess(BotProcess):
    """For tests. The benchmarks keep the bot's time limits."""

    python = PATIENT_PYTHON

    async def launch(self, *, port=None, **how):
        """A fork will do, unless the test is about how the process starts."""
        if how:
            await super().launch(port=port, **how)
        else:
            self.process = self._fork(port or self.discord.port)

    async def command(self, *arguments):
        """The exit status of a subcommand, run with the same settings."""
        return await self._fork(self.discord.port, *arguments).wait()

    def _fork(self, port, *arguments):
        self._log.touch()
        environment = clean_environment(**self.settings)
        return Fork((port, "http", *arguments), self.folder, environment, self._log)
