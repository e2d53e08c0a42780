"""The family of games that are won by putting whole suits in order on the columns."""

from engine.families.spider.game import SpiderGame

__all__ = ["SpiderGame"]
