"""What must hold after each round. Every check yields its complaints.

A round's interactions race, so a rule binds only if it held both before the round and after.
"""

import re
from collections import Counter
from typing import NamedTuple

from bot.chat.parts import controls
from bot.chat.parts.control_ids import read_control
from bot.model.todos import Work
from engine.language import _
from tests import messages
from tests.monkey import reading
from tests.monkey.crowd import CHAMPIONS_ROLE
from tests.monkey.network import CHECK, Network
from tests.monkey.records import Records
from tests.standin.calls import FORM, NEW_MESSAGE, SUGGESTIONS
from tests.standin.payloads import CHANNEL, GUILD, OTHER_CHANNEL

_FOR_ONE_PAIR_OF_EYES = (
    *(controls.SwitchSetting, controls.DeleteData),
    *(controls.HistoryPage, controls.PickPublicChannels, controls.PickDailyRole),
    *(controls.OnMember, controls.PickRuledOn, controls.PickZone),
    *(controls.PickChampionRole, controls.SwitchWeeklyRace),
)
_FOR_THE_DAILY_CHANNEL = (Work.ANNOUNCE_DAY, Work.ANNOUNCE_SEASON, Work.CORRECT_SEASON)
_FILE = 13


class Round(NamedTuple):
    network: Network
    before: Records
    after: Records
    calls: list
    shown: list
    requests: list
    sent: dict
    """The data of every interaction so far, by its id."""

    def attempt(self, attempt_id):
        return self.after.attempts.get(attempt_id) or self.before.attempts.get(attempt_id)

    def shows_a_table(self, message):
        found = filter(None, map(self.attempt, reading.attempt_ids(message)))
        return any(each["mode"] == "table" for each in found)

    def is_for_the_daily_channel(self, message):
        purpose = self.network.purposes.get(message.message_id)
        return bool(purpose) and purpose.work in _FOR_THE_DAILY_CHANNEL

    def all_along(self, rule, attempt_id):
        states = [each for each in (self.before, self.after) if attempt_id in each.attempts]
        return bool(states) and all(rule(each, each.attempts[attempt_id]) for each in states)


def one_answer_each(round_):
    network = round_.network
    for call in round_.calls:
        if call.id in network.troubled:
            continue
        if (count := network.callbacks.count(call.id)) != 1:
            yield f"{count} first answers to {round_.sent[call.id]}"
        elif not call.replies:
            yield f"only an acknowledgement of {round_.sent[call.id]}"
        original = call.original and network.messages.get(call.original.message_id)
        if original and original.text in ("", "…"):
            yield f"left thinking about {round_.sent[call.id]}"


def games_stay_private(round_):
    for message in round_.shown:
        for attempt_id in reading.attempt_ids(message):
            attempt = round_.attempt(attempt_id)
            if attempt and attempt["mode"] == "table":
                if attempt["player"] != message.channel:
                    yield f"a table in channel {message.channel}, not its own: {message.text}"
            elif attempt and message.call and attempt["player"] != message.call.user:
                yield f"member {message.call.user} was given another's game: {message.text}"
            # One that began in this round may have been shown before the setting changed,
            # or before it was asked for in private, which raises its revision.
            was_private = attempt and round_.before.is_private(attempt)
            if was_private and attempt_id not in round_.before.attempts and not attempt["event"]:
                seen = reading.board(message)
                was_private = not seen or seen.revision == attempt["revision"]
            stayed_private = was_private and round_.all_along(Records.is_private, attempt_id)
            if stayed_private and not (
                message.private or _was_asked_for_in_public(round_, message)
            ):
                yield f"a private game in public: {message.text}"
        options = round_.sent[message.call.id].get("options", ()) if message.call else ()
        was_asked = any(each["name"] == "private" and each["value"] for each in options)
        # A game that a tap ended first was played out in public anyway.
        states = (round_.after.attempts.get(each) for each in reading.attempt_ids(message))
        if was_asked and not message.private and any(s and s["state"] == "open" for s in states):
            yield f"asked for in private, shown in public: {message.text}"


def _was_asked_for_in_public(round_, message):
    """Its member may make it private again within the round."""
    sent = round_.sent[message.call.id] if message.call else {}
    if "custom_id" in sent:
        return getattr(read_control(sent["custom_id"]), "private", None) is False
    return any(each["name"] == "private" and not each["value"] for each in sent.get("options", ()))


def settings_stay_private(round_):
    for message in round_.shown:
        is_personal = any(isinstance(c, _FOR_ONE_PAIR_OF_EYES) for c in reading.controls(message))
        if not message.private and (is_personal or messages.of_type(message.components, _FILE)):
            yield f"in public: {message.text}"


def stats_stay_hidden(round_):
    for message in round_.shown:
        rankings = "\n".join(re.findall(r"(?:`#\d+`|✅).*", message.text))
        named = _stats_subjects(message) | reading.members_named(rankings)
        if round_.shows_a_table(message) or round_.is_for_the_daily_channel(message):
            named = reading.members_named(message.text)
        reader = {message.call.user} if message.private else set()
        if exposed := named & round_.before.hidden & round_.after.hidden - reader:
            yield f"the hidden stats of {exposed}: {message.text}"


def excluded_channels_stay_quiet(round_):
    states = round_.before, round_.after
    for message in round_.shown:
        purpose = round_.network.purposes.get(message.message_id)
        is_asked_for = purpose and purpose.work == CHECK
        if message.private or is_asked_for or message.channel not in (CHANNEL, OTHER_CHANNEL):
            continue
        if round_.is_for_the_daily_channel(message):
            chosen = {*round_.before.daily_channels, *round_.after.daily_channels}
            if message.channel not in chosen | _picked_for_the_daily(round_):
                yield f"results in a channel not chosen for them: {message.text}"
        elif all(each.excludes(message.channel) for each in states):
            yield f"in excluded channel {message.channel}: {message.text}"


def _picked_for_the_daily(round_):
    """A manager may pick one and then another within the round."""
    picked = set()
    for call in round_.calls:
        sent = round_.sent[call.id]
        if sent.get("custom_id") == controls.PostDailyHere().id:
            picked.add(call.channel)
        elif sent.get("custom_id") == controls.PickDailyChannel().id:
            picked.update(map(int, sent["values"]))
    return picked


def deals_stay_secret(round_):
    before, after = round_.before, round_.after
    secrets = after.numbers(secret=True) - after.numbers(secret=False)
    secrets -= before.numbers(secret=False)
    deal = re.escape(_("deal {number}", number="NUMBER")).replace("NUMBER", r"(\d+)")
    for message in round_.shown:
        told = re.findall(deal, message.text)
        for upload in message.uploads:
            told += re.findall(rb'"number": ?(\d+)', upload)
        seen, own = reading.board(message), set()
        if seen and round_.all_along(Records.is_secret, seen.attempt_id):
            own = {round_.attempt(seen.attempt_id)["number"]}
        if given_away := set(map(int, told)) & (secrets | own):
            yield f"secret deal {given_away}: {message.text}"


def races_show_no_cards(round_):
    for message in round_.shown:
        if reading.is_race(message) and (message.uploads or reading.board(message)):
            yield f"more than standings: {message.text}"


def racers_have_one_go_each(round_):
    after = round_.after
    races = {event["id"] for event in after.events if event["mode"] == "race"}
    goes = sorted((a["event"], a["player"]) for a in after.attempts.values() if a["mode"] == "race")
    if goes != (entered := sorted(each for each in after.entrants if each[0] in races)):
        yield f"entrants and attempts differ in {set(goes) ^ set(entered) or goes}"


def newest_board_last(round_):
    for message in round_.shown:
        if not (seen := reading.board(message)):
            continue
        if seen.revision < round_.before.attempts.get(seen.attempt_id, {}).get("revision", 0):
            yield f"a board that was old before it was asked for: {message.text}"
        versions = [m for m in round_.network.shown if m.message_id == message.message_id]
        index = next(index for index, each in enumerate(versions) if each is message)
        earlier = list(filter(None, map(reading.board, versions[:index])))
        same = [each for each in earlier if each.attempt_id == seen.attempt_id]
        is_over = round_.after.attempts.get(seen.attempt_id, {}).get("state") != "open"
        if same and (seen.revision < same[-1].revision or (is_over and earlier[-1] != same[-1])):
            yield f"an old board over a newer: {message.text}\nover {versions[index - 1].text}"


def nothing_doubled(round_):
    network = round_.network
    posts = Counter(network.purposes.values())
    for message in round_.shown:
        if message.kind == NEW_MESSAGE and posts[network.purposes.get(message.message_id)] > 1:
            yield f"posted twice: {message.text}"
        share = _share(round_, message)
        if share and sum(_share(round_, each) == share for each in network.shown) > 1:
            yield f"shared twice: {message.text}"


def within_limits(round_):
    for message in round_.shown:
        try:
            messages.assert_within_limits(message.components)
            assert sum(map(len, message.uploads)) <= 10 << 20
        except AssertionError:
            yield f"too much for a message: {message.components}"
    for request in round_.requests:
        if not request.path.endswith("/callback"):
            continue
        kind, data = request.body["type"], request.body.get("data")
        if kind == FORM and not _fits_a_form(data):
            yield f"too much for a form: {data}"
        if kind == SUGGESTIONS:
            lengths = [len(each[part]) for each in data["choices"] for part in ("name", "value")]
            if len(data["choices"]) > 25 or not all(0 < length <= 100 for length in lengths):
                yield f"too much for suggestions: {data}"


def stats_equal_a_recount(round_):
    kept, recount = round_.after.tallies, round_.after.recount()
    for key in kept.keys() | recount.keys():
        if kept.get(key) != recount.get(key):
            yield f"{key} is kept as {kept.get(key)}, but recounts to {recount.get(key)}"
    names = {
        **{"played": _("Games played"), "wins": _("Wins")},
        **{"streak": _("Current streak"), "best_streak": _("Best streak")},
    }
    earlier = round_.before.recount()
    for message in filter(_stats_subjects, round_.shown):
        found = [re.search(rf"{re.escape(n)} \*\*(\d+)", message.text) for n in names.values()]
        named = _stats_subjects(message)
        now, then = (
            {key: each[key] for key in each if key[0] in named and key[2] == "all"}
            for each in (recount, earlier)
        )
        if all(found) and now == then:
            true = [[totals[name] for name in names] for totals in now.values()]
            if [int(each[1]) for each in found] not in (*true, [0] * len(names)):
                yield f"figures that match no recount: {message.text}"


def seasons_equal_a_recount(round_):
    if (kept := round_.after.season_points) != (recount := round_.after.recount_season()):
        yield f"the season is kept as {kept}, but recounts to {recount}"
    if (kept := round_.after.champions) != (recount := round_.after.recount_champions()):
        yield f"the champions are kept as {kept}, but recount to {recount}"


def posts_leave_out_the_excluded(round_):
    for message in filter(round_.is_for_the_daily_channel, round_.shown):
        named = {(GUILD, member) for member in reading.members_named(message.text)}
        if named & round_.before.excluded & round_.after.excluded:
            yield f"an excluded member: {message.text}"


def the_role_can_be_taken_back(round_):
    if forgotten := round_.network.wearers[CHAMPIONS_ROLE] - round_.after.given_the_role:
        yield f"{forgotten} have it, with no record of that"


def reminders_were_asked_for(round_):
    for message in round_.shown:
        purpose = round_.network.purposes.get(message.message_id)
        is_reminder = purpose and purpose.work == Work.REMIND_PLAYER and not message.call
        if is_reminder and message.channel not in round_.before.reminded | round_.after.reminded:
            yield f"unasked, in channel {message.channel}: {message.text}"


def _fits_a_form(form):
    labels = form["components"]
    titles = [form["title"], *(each["label"] for each in labels)]
    notes = [each.get("description", "") for each in labels]
    notes += [each["component"].get("placeholder", "") for each in labels]
    return len(labels) <= 5 and max(map(len, titles)) <= 45 and max(map(len, notes)) <= 100


def puzzles_stay_private(round_):
    for message in round_.shown:
        for control in reading.controls(message):
            visit = round_.after.visits.get(getattr(control, "visit_id", None))
            if visit and not (message.private and visit["player"] == message.call.user):
                yield f"a puzzle's board, not for its player alone: {message.text}"


def only_first_tries_count(round_):
    before, after = round_.before, round_.after
    for visit_id in before.visits.keys() & after.visits.keys():
        if before.visits[visit_id]["result"] not in (None, after.visits[visit_id]["result"]):
            yield f"a first try's result changed: {after.visits[visit_id]}"
    if (kept := after.puzzle_totals) != (recount := after.recount_puzzles()):
        yield f"puzzles are kept as {kept}, but recount to {recount}"


def _stats_subjects(message):
    """Whose stats it gives, which its heading says."""
    heading = " ".join(message.text.splitlines()[:2]) if _("Games played") in message.text else ""
    return reading.members_named(heading)


def _share(round_, message):
    """Which result it shares, and in which server or DM."""
    custom_id = message.call and round_.sent[message.call.id].get("custom_id", "")
    if custom_id and not message.private and isinstance(read_control(custom_id), controls.Share):
        return custom_id, CHANNEL if message.channel == OTHER_CHANNEL else message.channel
    return None


CHECKS = (
    *(one_answer_each, newest_board_last, nothing_doubled, within_limits, stats_equal_a_recount),
    *(games_stay_private, settings_stay_private, stats_stay_hidden),
    *(excluded_channels_stay_quiet, deals_stay_secret, races_show_no_cards),
    *(racers_have_one_go_each, seasons_equal_a_recount),
    *(posts_leave_out_the_excluded, the_role_can_be_taken_back, reminders_were_asked_for),
    *(puzzles_stay_private, only_first_tries_count),
)
