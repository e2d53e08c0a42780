"""The slash commands and controls, a module for each thing that a player comes to do."""

from bot.chat.features import (
    challenges,
    daily,
    data,
    guidance,
    history,
    leaderboard,
    server,
    settings,
    starting,
    stats,
    taps,
    typed,
)

FEATURES = (
    starting.feature,
    taps.feature,
    typed.feature,
    guidance.feature,
    stats.feature,
    leaderboard.feature,
    daily.feature,
    challenges.feature,
    history.feature,
    settings.feature,
    server.feature,
    data.feature,
)
