"""Members who choose what to do next. Commands come from the registry, controls from messages."""

from collections import Counter, defaultdict
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

import discord
from discord import AppCommandOptionType as Option

from bot.chat.parts.control_ids import read_control
from bot.store.games import attempts
from tests import messages
from tests.monkey import reading
from tests.monkey.typist import NONSENSE, a_day, a_zone, words_for
from tests.standin import payloads
from tests.standin.payloads import APPLICATION, CHANNEL, GUILD, OTHER_CHANNEL

MEMBERS = range(1, 21)
REGULARS = MEMBERS[:8]
MANAGER, CHAMPIONS_ROLE = 1, 600
COMMAND, TAP, SUGGEST, SUBMIT = 2, 3, 4, 5
_TEXT_INPUT, _ROLE_MENU, _CHANNEL_MENU = 4, 6, 8
# The server's id is also that of its @everyone. Role 500 has been deleted.
_FILLED_BY_DISCORD = {
    _ROLE_MENU: (GUILD, 500, CHAMPIONS_ROLE),
    _CHANNEL_MENU: (CHANNEL, OTHER_CHANNEL),
}
# Two servers that the bot is not in. The second shows its replies to the caller alone.
_ABROAD = {
    400: {"guild": GUILD + 1, "user_install": True},
    401: {"guild": GUILD + 2, "user_install": True, "member_permissions": 0},
}
_MESSAGES_IN_VIEW = 150
_WAYS = {
    "menu": 4,
    "move": 2,
    "resign": 2,
    "answer": 3,
    "/bisley": 2,
    "/challenge": 2,
    "puzzle-move": 3,
    "/daily": 2,
    "/leaderboard": 3,
    "/server": 3,
    "/moderate": 3,
    "day": 2,
}
"""Verbs that lead many ways, and so are owed that many times the turns."""
_GIVEN = {"timezone": 0.6}
"""The odds of each option that needs more than the usual."""


class Act(NamedTuple):
    verb: str
    member: int
    channel: int
    kind: int
    data: dict
    tapped: object = None

    @property
    def where(self):
        if self.channel in MEMBERS:
            return {"channel": self.channel, "in_dm": True}
        if self.channel in _ABROAD:
            return {"channel": self.channel, **_ABROAD[self.channel]}
        manages = {"member_permissions": payloads.MANAGER_PERMISSIONS}
        return {"channel": self.channel, **(manages if self.member == MANAGER else {})}


class Crowd:
    def __init__(self, chance, router, network, services, locale, busy_channel=None):
        self._busy_channel = busy_channel
        self._chance, self._network, self._locale = chance, network, locale
        self._database, self._clock = services.database, services.clock
        self._commands = {}
        for top in router.commands():
            for command in getattr(top, "commands", [top]):
                self._commands[f"/{command.qualified_name}"] = command, None
                for option in filter(attrgetter("autocomplete"), command.parameters):
                    self._commands[f"/{command.qualified_name} {option.name}:"] = (
                        command,
                        option.name,
                    )
        self.verbs = [*self._commands, *(control.verb for control in router.controls)]
        self.uses = Counter()
        """How often each verb has been answered."""
        self.forms = []
        """Those opened and not yet sent."""
        self.typed = set(NONSENSE)
        """All that members made up, which the bot may repeat to them."""

    async def next_acts(self):
        """What a few members do at the same moment."""
        acts = [await self._submit(form) for form in self.forms]
        self.forms.clear()
        in_view = self._controls_in_view()
        verbs = [*self._commands, *in_view]
        weights = [1 / (1 + self.uses[verb] / _WAYS.get(verb, 1)) ** 2 for verb in verbs]
        for verb in self._chance.choices(verbs, weights, k=self._chance.randint(6, 20)):
            if verb in self._commands:
                more = [await self._command(verb, self._member())]
            else:
                more = await self._taps(*self._pick(in_view[verb]))
            # One burst each: a setting changed and changed back in a round could not be checked.
            if not {act.member for act in more} & {act.member for act in acts}:
                acts += more
        idle = sorted(set(MEMBERS) - {act.member for act in acts})
        return acts + await self._gather(self._chance.sample(idle, min(len(idle), 3)))

    async def _gather(self, members):
        """They all tap one recent table or race, which is what those are for."""
        query = "SELECT id FROM attempts WHERE mode = 'table'"
        tables = set(await self._database.reads.column(query))
        for message in reversed(self._network.shown[-_MESSAGES_IN_VIEW:]):
            is_shared = reading.is_race(message) or reading.attempt_ids(message) & tables
            if is_shared and not message.private and self._odds(0.5):
                usable = reading.usable(message)
                return [self._tap(each, message, self._chance.choice(usable)) for each in members]
        return []

    def _member(self):
        return self._chance.choice(REGULARS if self._odds(0.8) else MEMBERS)

    def _odds(self, odds):
        return self._chance.random() < odds

    def _controls_in_view(self):
        """Now and then, members' screens are behind: they show messages since changed or gone."""
        recent, found = self._network.shown[-_MESSAGES_IN_VIEW:], defaultdict(list)
        is_behind = self._odds(0.2)
        for message in recent:
            if is_behind or self._network.messages.get(message.message_id) is message:
                for verb, alike in groupby(reading.usable(message), _verb):
                    found[verb].append((message, list(alike)))
        if is_behind:
            for each in found.values():
                self._chance.shuffle(each)
        return found

    def _pick(self, offers):
        """From a recent message. Of two or three answers to a question, usually the first."""
        # Much is offered only once a game has begun, and most boards in view are fresh deals.
        begun = [each for each in offers if getattr(reading.board(each[0]), "revision", 0)]
        message, alike = self._chance.choice((begun if begun and self._odds(0.7) else offers)[-3:])
        is_first = len(alike) <= 3 and not reading.board(message) and self._odds(0.5)
        return message, alike[0] if is_first else self._chance.choice(alike)

    async def _taps(self, message, component):
        """One tap, or a flurry of them, or a tap and a command."""
        member = self._tapper(message)
        acts = {component["custom_id"]: self._tap(member, message, component)}
        burst = list(acts.values())
        while self._odds(0.3):
            other = component if self._odds(0.3) else self._chance.choice(reading.usable(message))
            burst.append(acts.setdefault(other["custom_id"], self._tap(member, message, other)))
        if self._odds(0.15):
            burst.append(await self._command(self._chance.choice(list(self._commands)), member))
        if not message.private and self._odds(0.1):
            burst.append(self._tap(self._tapper(message), message, component))
        return burst

    def _tapper(self, message):
        if message.channel in MEMBERS:
            return message.channel
        if message.private:
            return message.call.user
        concerned = message.pings or sorted(reading.members_named(message.text) & set(MEMBERS))
        return self._chance.choice(concerned) if concerned and self._odds(0.85) else self._member()

    def _tap(self, member, message, component):
        data = {"custom_id": component["custom_id"], "component_type": component["type"]}
        if component["type"] != messages.BUTTON:
            if "options" in component:
                offered = [option["value"] for option in component["options"]]
            else:
                offered = list(map(str, _FILLED_BY_DISCORD[component["type"]]))
            if _verb(component).endswith("language"):  # the checks read one language a run
                offered = [each for each in offered if each in ("discord", self._locale[:2])]
            most = min(component.get("max_values", 1), len(offered))
            count = self._chance.randint(component.get("min_values", 1), most)
            data["values"] = self._chance.sample(offered, count or int(self._odds(0.5)))
        return Act(_verb(component), member, message.channel, TAP, data, message)

    async def _submit(self, form):
        control, call = read_control(form.form_id), form.call
        entries = []
        for label in form.components:
            asked = label["component"]
            entry = {"type": asked["type"], "custom_id": asked["custom_id"]}
            if asked["type"] == _TEXT_INPUT:
                words = await self._words(call.user, getattr(control, "attempt_id", None))
                entry["value"] = words[: asked.get("max_length")]
            else:
                entry["values"] = [self._chance.choice(asked["options"])["value"]]
            entries.append({"type": label["type"], "component": entry})
        data = {"custom_id": form.form_id, "components": entries}
        return Act(control.verb, call.user, call.channel, SUBMIT, data, call.tapped)

    async def _command(self, verb, member):
        command, focused = self._commands[verb]
        given = {
            option.name: await self._value(option, member)
            for option in command.parameters
            if option.required or option.name == focused or self._odds(_GIVEN.get(option.name, 0.3))
        }
        if command.default_permissions and self._odds(0.8):
            member = MANAGER
        listed, resolved = payloads.options(given)
        for option in listed:
            if option["name"] == focused:
                typed = str(option["value"])[: self._chance.choice([0, 1, 3, 99, 200])]
                option |= {"focused": True, "value": typed}
        if command.parent:
            listed = [{"name": command.name, "type": 1, "options": listed}]
        name = (command.parent or command).name
        data = {"id": "1", "name": name, "type": 1, "options": listed, "resolved": resolved}
        places = [CHANNEL, OTHER_CHANNEL, member, *_ABROAD]
        (channel,) = self._chance.choices(places, [10, 6, 2, 2, 1])
        if self._busy_channel and self._odds(0.5):
            channel = self._busy_channel
        return Act(verb, member, channel, SUGGEST if focused else COMMAND, data)

    async def _value(self, option, member):
        chance = self._chance
        if option.choices:
            return chance.choice(option.choices).value
        match option.type:
            case Option.boolean:
                return self._odds(0.6)
            case Option.integer:
                least = option.min_value or 0
                return chance.choice([least, least + 1, least + 2, option.max_value or 10**9])
            case Option.user:
                return discord.Object(APPLICATION if self._odds(0.03) else self._member())
            case Option.string if option.name == "day":
                return a_day(chance, self._clock.now)
            case Option.string if option.name == "timezone":
                self.typed.add(zone := a_zone(chance))
                return zone
            case Option.string:
                return await self._words(member)
        raise NotImplementedError(f"teach the monkey to fill in a {option.type}")

    async def _words(self, member, attempt_id=None):
        attempt_id = attempt_id or await attempts.last_touched_id(self._database.reads, member)
        words = await words_for(self._chance, self._database, attempt_id)
        self.typed.add(words)
        return words


def _verb(component):
    return read_control(component["custom_id"]).verb
