"""The message of a challenge, at each stage."""

from discord import ButtonStyle

from bot.chat.widgets import Message, button, control_id, row, text
from bot.chat.wording import plain, score, timestamp
from bot.play.duels import Outcome
from bot.store.challenges import Challenge, Stage
from engine import GAMES


def challenge_notice(challenge: Challenge) -> Message:
    game, challenger = GAMES[challenge.game].name, plain(challenge.challenger_name)
    closes = timestamp(challenge.deadline)
    if challenge.stage is Stage.INVITED:
        words = text(
            f"<@{challenge.opponent}>, {challenger} challenges you to **{game}**.",
            f"-# One fresh deal, each in your own time. This offer expires {closes}.",
        )
        replies = row(
            button("Accept", control_id("answer", challenge.id, "accept"), ButtonStyle.success),
            button("Decline", control_id("answer", challenge.id, "decline")),
            button("Refuse all challenges", control_id("answer", challenge.id, "never")),
        )
        return Message([words, replies])
    title = f"**{game} challenge**: {challenger} and {plain(challenge.opponent_name)}"
    if challenge.stage is not Stage.PLAYING:
        return Message([text(f"{title}. It is over: {challenge.stage}.")])
    words = text(
        title,
        "-# A win beats a loss, then fewest assists, fewest moves, time. "
        f"Your clock starts when you tap Play. It closes {closes}.",
    )
    return Message(
        [words, row(button("Play", control_id("duel", challenge.id), ButtonStyle.success))]
    )


def challenge_news(outcome: Outcome) -> Message:
    """The result if there is one; otherwise that the deal is waiting to be played."""
    challenge = outcome.challenge
    if challenge.stage is not Stage.FINISHED:
        return challenge_notice(challenge)
    names = {
        challenge.challenger: plain(challenge.challenger_name),
        challenge.opponent: plain(challenge.opponent_name),
    }
    no_winner = "a draw." if any(outcome.attempts) else "nobody played."
    verdict = f"{names[outcome.winner]} wins!" if outcome.winner else no_winner
    scores = zip(names.values(), outcome.attempts, strict=True)
    return Message(
        [
            text(
                f"**{GAMES[challenge.game].name} challenge, deal {challenge.number}: {verdict}**",
                *(f"- {name} {score(attempt)}" for name, attempt in scores),
            )
        ]
    )
