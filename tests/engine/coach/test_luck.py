"""A choice is judged by what its player could see."""

import random
from itertools import chain, islice
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.luck import play
from engine import GAMES, read_moves
from engine.coach import luck, starter_deals
from engine.coach.choices import Choice, Played
from engine.coach.luck import Blame, Judgement, judge, judge_loss
from engine.coach.reasons import reason_for_loss
from engine.moves import Turn, parse_line, parse_move
from engine.solver.budget import Budget
from engine.taps.finding import move_tap
from engine.taps.following import taps_along
from tests.deals import BEFORE_THE_NINE, UNLUCKY_KLONDIKE
from tests.engine.tables import LAST_RUN_BUT_ONE, with_unseen_cards_shuffled
from tests.slow import slow_but_for

WITH_LUCK = [game.id for game in GAMES.values() if game.hides_cards]


def choices_along(game_id, index=0):
    """Those of a shipped deal's winning line."""
    game, deal = GAMES[game_id], starter_deals(GAMES[game_id])[index]
    start = game.deal(deal.number)
    taps = taps_along(game, start, deal.line, len(start.stock), auto=False)
    played = Played(game, start, [step.moves for _tap, step in taps])
    return [
        Choice(*pair, tap)
        for *pair, (tap, _) in zip(played.positions, played.unseen, taps, strict=False)
    ]


@pytest.mark.parametrize("game_id", slow_but_for(WITH_LUCK, "klondike-3", "pyramid", "tripeaks"))
@settings(max_examples=4, deadline=None, derandomize=True)
@given(data=st.data(), seed=st.integers(0, 1000))
def test_rearranging_unseen_cards_never_changes_a_judgement(game_id, data, seed):
    game = GAMES[game_id]
    hidden = [c for c in choices_along(game_id) if len(luck.unseen_cards(*c[:2])) > 3]
    position, unseen = data.draw(st.sampled_from(hidden[len(hidden) // 2 :]))[:2]
    tap = data.draw(st.sampled_from(list(chain(*game.taps(position, unseen)))))
    twin = with_unseen_cards_shuffled(position, unseen, seed)
    games = [], []
    judgements = []
    for table, played_out in zip((position, twin), games, strict=True):
        with pytest.MonkeyPatch.context() as patch:
            after = luck._after
            patch.setattr(
                luck, "_after", lambda *how, a=after, p=played_out: p.append(how) or a(*how)
            )
            judgements.append(judge(game, Choice(table, unseen, tap), Budget(positions=130)))
    assert judgements[0] == judgements[1]
    assert games[0] == games[1] != []


def drawing_instead(game_id, is_ripe):
    for index in range(24):
        for choice in reversed(choices_along(game_id, index)):
            if is_ripe(choice) and not GAMES[game_id].refusal(choice.position, Turn.DRAW):
                yield choice._replace(tap=move_tap(choice.position, Turn.DRAW))
                break


def wastes_a_long_chain(choice):
    return len(choice.tap.cards) >= 5 and 3 <= choice.unseen <= 8


def takes_the_last_card(choice):
    return choice.position.cards_left == 1 and choice.unseen > 2


def test_drawing_past_a_long_chain_near_the_end_is_a_mistake():
    blunders = list(islice(drawing_instead("golf", wastes_a_long_chain), 2))
    assert len(blunders) == 2
    for blunder in blunders:
        blame, better, odds = judge(GAMES["golf"], blunder, Budget())
        assert blame is Blame.MISTAKE
        assert better.moves[0] is not Turn.DRAW
        assert odds.better > odds.made


def test_passing_up_a_win_is_a_mistake_only_if_no_other_card_is_sure_to_come():
    game = GAMES["tripeaks"]
    for choice in islice(drawing_instead("tripeaks", takes_the_last_card), 3):
        ((last,),) = filter(None, choice.position.columns)
        stock = tuple(
            card for card in choice.position.stock if not game.joins(last.rank, card.rank)
        )
        for rest, blame in (
            (stock, Blame.MISTAKE),
            ((choice.position.waste[-1], *stock), Blame.UNLUCKY),
        ):
            planted = choice._replace(
                position=choice.position._replace(stock=rest), unseen=len(rest)
            )
            assert judge(game, planted, Budget()).blame is blame


def opening_with(game, number, typed):
    start = game.deal(number)
    return Played(game, start, [read_moves(game, start, typed)]).choice(0)


def test_pairing_with_the_wrong_jack_in_pyramid_is_a_mistake():
    game = GAMES["pyramid"]
    wrong, right = (opening_with(game, 567638144, typed) for typed in ("2h jd", "2h jc"))
    assert judge(game, wrong, Budget(), [right.tap])[:2] == (Blame.MISTAKE, right.tap)
    assert judge(game, right, Budget(), [wrong.tap]).blame is Blame.UNLUCKY


def test_a_knot_that_could_be_seen_coming_is_a_mistake_with_no_trial_game():
    """The simulated players may win too seldom to show it."""
    game, no_time = GAMES["pyramid"], Budget.of_seconds(0)
    played = play(game, game.deal(602030999), 0, random.Random(0))
    after = next(n for n, here in enumerate(played.positions) if reason_for_loss(game, here))
    blunder = played.choice(after - 1)
    for seed in range(3):
        twin = with_unseen_cards_shuffled(blunder.position, blunder.unseen, seed)
        assert judge_loss(game, blunder._replace(position=twin), no_time).blame is Blame.MISTAKE
    assert judge_loss(game, choices_along("pyramid")[0], no_time).blame is Blame.UNKNOWN


def test_sending_home_the_run_that_spider_needs_to_draw_is_a_mistake():
    position = LAST_RUN_BUT_ONE
    blunder = Choice(position, 10, move_tap(position, parse_move("c2:13 up")))
    assert judge_loss(GAMES["spider-1"], blunder, Budget()).blame is Blame.MISTAKE


@pytest.mark.slow
def test_a_move_that_was_unlucky_is_a_mistake_once_the_card_shows():
    game, (number, _) = GAMES["klondike"], UNLUCKY_KLONDIKE
    for ending, blame in (("w c7", Blame.UNLUCKY), ("c7 c1,w c1", Blame.MISTAKE)):
        steps = [[move] for move in parse_line(f"{BEFORE_THE_NINE},{ending}")]
        choice = Played(game, game.deal(number), steps).choice(len(steps) - 1)
        assert judge(game, choice, Budget()).blame is blame


@pytest.mark.parametrize("game_id", slow_but_for(["klondike", "martha", "spider-1"], "klondike"))
def test_a_choice_between_equal_moves_is_never_a_mistake(game_id):
    """Two spaces, or two cards that are both safe to send home."""
    game = GAMES[game_id]

    def equals():
        for position, unseen, *_ in chain(*(choices_along(game_id, at) for at in range(4))):
            moves = game.legal_moves(position) if luck.unseen_cards(position, unseen)[2:] else []
            pairs = [(m, game.stand_in(position, m)) for m in moves]
            pairs.append([move for move in moves if game.is_safe(position, move)][:2])
            for pair in [pair for pair in pairs if len(set(pair)) == 2][:1]:
                made, rival = (move_tap(position, move) for move in pair)
                yield judge(game, Choice(position, unseen, made), Budget(positions=300), [rival])

    blames = [judgement.blame for judgement in islice(equals(), 4)]
    assert Blame.UNLUCKY in blames
    assert Blame.MISTAKE not in blames


def judged_with_a_coin(monkeypatch, seed, made, rival):
    """The players win by pure chance, so the taps' results share nothing."""
    chance, golf = random.Random(seed), GAMES["golf"]
    choice = choices_along("golf")[0]
    draw = move_tap(choice.position, Turn.DRAW)
    play = golf.taps(*choice[:2]).likely[0]
    odds = {True: made, False: rival}
    coin = SimpleNamespace(
        win=lambda then, _: chance.random() < odds[len(then.stock) < len(choice.position.stock)]
    )
    method = SimpleNamespace(grading=SimpleNamespace(players=[coin]))
    monkeypatch.setattr(luck, "method_for", lambda _game: method)
    return judge(golf, choice._replace(tap=draw), Budget(), [play])


def test_chance_alone_is_not_taken_for_a_mistake_and_a_real_gap_is(monkeypatch):
    even = {judged_with_a_coin(monkeypatch, seed, 0.4, 0.4).blame for seed in range(25)}
    assert even == {Blame.UNLUCKY}
    uneven = [judged_with_a_coin(monkeypatch, seed, 0.2, 0.6) for seed in range(10)]
    assert {each.blame for each in uneven} == {Blame.MISTAKE}
    assert all(abs(odds.made - 20) < 20 > abs(odds.better - 60) for *_, odds in uneven)


def test_nobody_is_blamed_without_time_or_without_a_single_win(monkeypatch):
    choice = choices_along("golf")[0]
    assert judge(GAMES["golf"], choice, Budget.of_seconds(0)) == Judgement(Blame.UNKNOWN)
    assert judged_with_a_coin(monkeypatch, 0, 0, 0) == Judgement(Blame.UNKNOWN)


def test_a_loss_with_every_card_in_view_is_a_mistake_at_once():
    choice = choices_along("bisley")[0]
    assert judge_loss(GAMES["bisley"], choice, Budget.of_seconds(0)) == Judgement(Blame.MISTAKE)
