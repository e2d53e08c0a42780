import json
from dataclasses import fields

from bot.chat.board.message import scene_of
from bot.chat.parts.widgets import legible
from bot.store.games.reasons import reason_from_json, reason_to_json
from engine import GAMES, Card
from engine.coach import starter_deals
from engine.coach.hints import HintReason
from engine.coach.hints.reasons import Gain
from engine.coach.reasons import LostSuit, Pinned, TooFewCards
from engine.moves import format_line
from tests import messages
from tests.engine.knots import tied_in_a_knot
from tests.engine.tables import pile

FACTS = {"count": 3, "rank": 6, "gain": Gain.FREES}
KNOTS = [Pinned(*pile("4S 5H"), pile("4H 6H")), LostSuit(pile("4H 5H")), TooFewCards()]
HINTS = [
    kind(*(FACTS.get(field.name, Card.parse("TH")) for field in fields(kind)))
    for kind in HintReason.__subclasses__()
]


def test_every_reason_is_read_as_it_was_stored():
    for reason in KNOTS + HINTS:
        read = reason_from_json(json.loads(json.dumps(reason_to_json(reason))))
        assert (read, read.sentence()) == (reason, reason.sentence())


async def test_a_hint_says_why_and_admits_to_looking_with_no_search(club, alice):
    game = GAMES["klondike"]
    board = await alice.run("play", game=game.id, deal=starter_deals(game)[0].number)
    club.services.workers.coaches.run = None
    for _ in range(60):
        await alice.tap(board, "Hint")
        advice = (await club.services.moves.last_touched(alice)).advice
        assert advice.why is None or legible(f"win. {advice.why.sentence()}") in board.text
        assert ("looking at the hidden cards" in board.text) == advice.has_looked
        if advice.has_looked:
            return
        (hinted,) = messages.hinted(board.components)
        await alice.tap(board, custom_id=hinted["custom_id"])
    raise AssertionError("the coach never looked")


async def test_check_names_the_knot_and_rings_it_until_rewind(club, alice):
    number, steps = tied_in_a_knot()
    board = await alice.run("bisley", deal=number)
    await alice.type(board, format_line(move for step in steps for move in step.moves))
    await alice.tap(board, "Check")
    attempt = await club.services.moves.last_touched(alice)
    assert isinstance(attempt.advice.reason, Pinned)
    assert legible(attempt.advice.reason.sentence()) in board.text
    scene = scene_of(attempt)
    assert scene.knot == attempt.advice.reason.knot
    assert scene.paint() != scene._replace(knot=scene.knot[:1]).paint()
    await alice.tap(board, next(label for label in board.labels if label.startswith("Rewind")))
    assert scene_of(await club.services.moves.last_touched(alice)).knot == ()
