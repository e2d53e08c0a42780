"""Requests to channels that hang, fail or are rate limited. Interactions are outside all this."""

import asyncio
import time
from collections import Counter

from tests.standin.refusals import RefusalError

_IN_A_SECOND = 50
_IN_A_BUCKET, _BUCKET_SECONDS = 5, 5


class Traffic:
    def __init__(self):
        self.hanging, self.unanswered, self.failing = set(), set(), set()
        """Channels whose requests are never taken, taken but never answered, and given 503."""
        self.limited = {}
        """The seconds that each of these channels is always told to wait."""
        self.global_limits = []
        """The seconds to wait, for each of the next requests to any channel."""
        self.counts_requests = False
        """Whether to keep Discord's usual limits too, which go by the real time."""
        self.held, self.turned_away = Counter(), Counter()
        """How many requests have hung, and how many have had a 429, by channel."""
        self._windows, self._mended = {}, asyncio.Event()

    def is_stuck(self, channel):
        return channel in (*self.hanging, *self.unanswered, *self.limited)

    def mend(self):
        """What was hanging fails."""
        for each in (self.hanging, self.unanswered, self.failing, self.limited):
            each.clear()
        self._mended.set()
        self._mended = asyncio.Event()

    async def admit(self, method, channel):
        """Returns the headers for its answer."""
        if channel in self.hanging:
            await self._hang(channel)
        if channel in self.failing:
            raise RefusalError(503, 0)
        if self.global_limits:
            self._turn_away(channel, self.global_limits.pop(0), is_global=True)
        if channel in self.limited:
            seconds = self.limited[channel]
            self._turn_away(channel, seconds, _bucket(method, 0, seconds))
        return self._count(method, channel) if self.counts_requests else {}

    async def release(self, channel):
        if channel in self.unanswered:
            await self._hang(channel)

    async def _hang(self, channel):
        self.held[channel] += 1
        await self._mended.wait()
        raise RefusalError(503, 0)

    def _count(self, method, channel):
        used, seconds = self._use("global", 1)
        if used > _IN_A_SECOND:
            self._turn_away(channel, seconds, is_global=True)
        used, seconds = self._use((method, channel), _BUCKET_SECONDS)
        headers = _bucket(method, max(_IN_A_BUCKET - used, 0), seconds)
        if used > _IN_A_BUCKET:
            self._turn_away(channel, seconds, headers)
        return headers

    def _use(self, key, length):
        """The requests in this window, and the seconds that are left of it."""
        now = time.monotonic()
        used, ends = self._windows.get(key, (0, 0))
        used, ends = self._windows[key] = (used + 1, ends) if now < ends else (1, now + length)
        return used, ends - now

    def _turn_away(self, channel, seconds, bucket=None, *, is_global=False):
        self.turned_away[channel] += 1
        headers = {
            # Without it, discord.py takes a 429 for a ban by Cloudflare.
            "Via": "1.1 google",
            "Retry-After": str(int(seconds) + 1),
            "X-RateLimit-Scope": "global" if is_global else "user",
            **({"X-RateLimit-Global": "true"} if is_global else bucket),
        }
        body = {"retry_after": seconds, "global": is_global}
        raise RefusalError(429, 0, headers=headers, message="You are being rate limited.", **body)


def _bucket(method, remaining, seconds):
    return {
        "X-RateLimit-Bucket": method,
        "X-RateLimit-Limit": str(_IN_A_BUCKET),
        "X-RateLimit-Remaining": str(remaining),
        "X-RateLimit-Reset": f"{time.time() + seconds:.3f}",
        "X-RateLimit-Reset-After": f"{seconds:.3f}",
    }
