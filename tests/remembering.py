"""Work that test after test would repeat, always with the same result."""

from functools import lru_cache

from discord.app_commands import Command

from bot.chat.parts.scenes import Scene
from engine.coach import starter_deals


def remember_repeated_work(patch):
    async def described(command, tree, translator):
        key = command.qualified_name, *translator._languages._by_code.values()
        if key not in descriptions:
            descriptions[key] = await describe(command, tree, translator)
        return descriptions[key]

    descriptions, describe = {}, Command.get_translated_payload
    patch.setattr(Command, "get_translated_payload", described)
    patch.setattr("bot.play.games.dealer.starter_deals", lru_cache(starter_deals))
    patch.setattr(Scene, "paint", lru_cache(512)(Scene.paint))
