"""The words for each refusal."""

from bot.chat.parts.phrases import channel_link, plain, timestamp
from bot.model.times import SECOND
from bot.play.refusals import Refusal, RefusedError
from bot.play.throttle import WINDOW
from engine.language import N_, _, either, numeral

_CHANNELS_NAMED = 3

SENTENCES = {
    Refusal.GAME_GONE: N_("That game is no longer stored. Start a new one with /play."),
    Refusal.GAME_DAMAGED: N_(
        "That saved game can't be read. It has been set aside and costs you no loss. "
        "Start a new one with /play."
    ),
    Refusal.NO_GAME_YET: N_("You have no game yet. /bisley or /play starts one."),
    Refusal.LAST_GAME_OVER: N_(
        "The game you last touched is over. /bisley or /play starts one, or brings back another."
    ),
    Refusal.NO_SUCH_MOVE: N_("There is no such move to make now."),
    Refusal.NOTHING_TO_UNDO: N_("There is nothing to take back: this is the opening position."),
    Refusal.TOO_MANY_MOVES: N_(
        "A game can have at most {limit} moves. Undo, restart or resign to go on."
    ),
    Refusal.TOO_FAST: N_(
        "That is more than {limit} actions in {seconds} seconds. "
        "Nothing changed: wait a moment and try again."
    ),
    Refusal.NUMBERING_NEEDS_A_NUMBER: N_("Give a deal number too, such as deal: 617."),
    Refusal.NUMBER_AND_DIFFICULTY: N_(
        "Give a deal number or a difficulty, not both: a deal has its own."
    ),
    Refusal.OUT_OF_DEALS: N_(
        "You have had every {game} deal proven winnable so far. More are being found: "
        "try again in a minute, or ask for difficulty “any”."
    ),
    Refusal.NO_FRESH_DEAL: N_("A fresh winnable deal is still being found. Try again in a minute."),
    Refusal.DEAL_IS_FIXED: N_("This deal can't be swapped. Use /play for a game beside it."),
    Refusal.DEAL_IS_SECRET: N_(
        "This deal stays secret while others may still be playing it. /history says until when."
    ),
    Refusal.DEAL_IS_IN_PLAY: N_(
        "That deal is in a daily, a challenge or a race. You can play it once that is over."
    ),
    Refusal.COACH_IS_THINKING: N_("The coach is still thinking about your last question."),
    Refusal.COACH_FAILED: N_(
        "The coach could not tell just now. No assist was counted, so try again shortly."
    ),
    Refusal.NO_LINE_KNOWN: N_("The coach found no way to win this deal."),
    Refusal.DAILY_PLAYED: N_("You have had today's daily. The next opens {when}."),
    Refusal.SHARED_ALREADY: N_("You have already shared this result here."),
    Refusal.STANDINGS_NEED_A_SERVER: N_(
        "Standings rank the members of a server. Run /daily in one to see them."
    ),
    Refusal.LEADERBOARD_NEEDS_A_SERVER: N_(
        "A leaderboard ranks the members of a server, so ask in one. "
        "Your own stats are in /stats, and are the same everywhere."
    ),
    Refusal.STATS_HIDDEN: N_("{name} keeps their stats private."),
    Refusal.COMPARING_WITH_SELF: N_(
        "Pick someone else to compare with. Your own stats are in /stats."
    ),
    Refusal.CHALLENGE_NEEDS_A_SERVER: N_(
        "Challenges are between members of a server. Send one from there."
    ),
    Refusal.CHALLENGING_SELF: N_("You can't challenge yourself. Try /daily for something to beat."),
    Refusal.TAKES_NO_CHALLENGES: N_("{name} isn't taking challenges."),
    Refusal.CHALLENGING_AFTER_DELETION: N_(
        "You can send challenges again a day after deleting your data."
    ),
    Refusal.CHALLENGING_TOO_SOON: N_(
        "You have just sent a challenge. Wait a minute before the next."
    ),
    Refusal.TURNED_DOWN_LATELY: N_(
        "{name} didn't take up your last challenge. You can ask again a day after it closed."
    ),
    Refusal.EVENT_GONE: N_("That was withdrawn. Start another with /challenge or /race."),
    Refusal.NEEDS_A_SERVER: N_("That is for the members of a server. Try it in one."),
    Refusal.RACE_FULL: N_("This race is full: it takes {limit} players. Join the rematch."),
    Refusal.RACE_RUN: N_("You have had your go in this race. Join the rematch."),
    Refusal.NOT_THE_HOST: N_(
        "That is for the table's host or a moderator, or for anyone after an hour with no move."
    ),
    Refusal.TABLE_ON_HOLD: N_(
        "This table is on hold, because the server now keeps solitaire out of this channel. "
        "Start another with /table in {channels}."
    ),
    Refusal.NOT_YOUR_MOVE: N_("Someone else made the last move, and you can undo only your own."),
    Refusal.DAY_TO_COME: N_("That day has not come yet. /daily has today's deal."),
    Refusal.OFF_THE_PODIUM: N_("That game is no longer on the podium. Open the day again."),
    Refusal.NO_SUCH_RESULT: N_("That result is no longer stored. Run /moderate again."),
    Refusal.NOT_THE_OPPONENT: N_("Only {name} can answer this challenge."),
    Refusal.NOT_AN_ENTRANT: N_("This challenge is between two others. Send one with /challenge."),
    Refusal.PUZZLE_GONE: N_("That puzzle is no longer here. /puzzle deals you one."),
    Refusal.PUZZLE_IS_RATED: N_("A rated puzzle can't be skipped. Solve it, or tap **Give up**."),
    Refusal.OUT_OF_PUZZLES: N_("You have had every puzzle so far. Try again in a minute for more."),
    Refusal.PUZZLE_SHARED_ALREADY: N_("This puzzle has already been shared here today."),
    Refusal.NOT_A_MANAGER: N_("That needs the Manage Server permission."),
    Refusal.NOT_PUBLIC_HERE: N_(
        "This server keeps solitaire out of this channel. Try again in {channels}."
    ),
    Refusal.REPLIES_ARE_PRIVATE: N_(
        "This server shows my replies only to you, so nobody else would see that. "
        "A manager can change that by adding me to the server."
    ),
}


def refusal_sentence(error: RefusedError) -> str:
    channels = list(map(channel_link, error.channels[:_CHANNELS_NAMED]))
    return _(
        SENTENCES[error.refusal],
        name=plain(error.name),
        game=_(error.game.name) if error.game else "",
        limit=numeral(error.limit),
        when=timestamp(error.moment),
        seconds=WINDOW // SECOND,
        channels=either(channels) if channels else "",
    )
