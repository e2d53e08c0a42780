"""The buttons and menus of a board."""

from discord import ButtonStyle, SelectOption

from bot.chat.widgets import (
    MENU_LENGTH,
    Item,
    button,
    control_id,
    legible,
    menu,
    play_button,
    row,
    rows,
)
from bot.chat.wording import count
from bot.play.lobby import Wish
from bot.store.records import Attempt, Mode, State
from engine import Move
from engine.autoplay import all_home
from engine.choices import choices, representative
from engine.moves import Transfer, Turn
from engine.notation.labels import label
from engine.referee import refusal

MOVE_BUTTONS = 10
NEXT_PAGE = "page "


class Controls:
    def __init__(self, attempt: Attempt) -> None:
        self._attempt = attempt
        self._game, self._position = attempt.game, attempt.position
        self._hint = attempt.hint

    def for_play(self, *, at_dead_end: bool, page: int = 0) -> list[Item]:
        likely, rare = self._offered()
        if at_dead_end:
            buttons, others = self._ways_out(), likely + rare
        else:
            buttons = self._rewind_offer() + self._shortcuts()
            room = MOVE_BUTTONS - len(buttons)
            if self._hint in likely[room:]:
                likely.insert(room - 1, likely.pop(likely.index(self._hint)))
            buttons += [self._move_button(move) for move in likely[:room]]
            others = likely[room:] + rare
        more = [self._move_menu(others, page)] if others else []
        return [self._fixed_row(), *rows(buttons), *more, self._game_menu()]

    def to_confirm(self, verb: str) -> list[Item]:
        return [self._confirmation(verb.capitalize(), self._id(verb, "sure"))]

    def to_confirm_replacing(self, wish: Wish) -> list[Item]:
        private = None if wish.private is None else int(wish.private)
        confirm = self._id("replace", wish.number, wish.difficulty, private)
        return [self._confirmation("Take the loss and deal", confirm)]

    def for_ending(self, now: int) -> list[Item]:
        attempt = self._attempt
        buttons = []
        if attempt.mode is Mode.DAILY:
            buttons.append(button("Share", self._past("share"), ButtonStyle.primary))
            buttons.append(button("Standings", self._past("standings")))
        next_deal = "Next deal" if attempt.state is State.WON else "New deal"
        if attempt.event:
            buttons.append(play_button(attempt.game))
        else:
            buttons.append(button(next_deal, self._id("new"), ButtonStyle.success))
        if attempt.is_embargoed(now):
            return [row(*buttons)]
        if attempt.state is State.LOST:
            buttons.append(button("Review", self._past("review")))
            buttons.append(button("Practise this deal", self._past("retry")))
        if attempt.state is State.WON:
            buttons.append(button("Replay", self._past("replay")))
        return [row(*buttons)]

    def _id(self, verb: str, *arguments: object) -> str:
        return control_id(verb, self._attempt.id, self._attempt.revision, *arguments)

    def _past(self, verb: str) -> str:
        return control_id(verb, self._attempt.id)

    def _label(self, move: Move) -> str:
        return label(self._game, self._position, move)

    def _offered(self) -> tuple[list[Transfer], list[Transfer]]:
        likely, rare = choices(self._game, self._position)
        if isinstance(self._hint, Transfer):
            # The hint takes its stand-in's place: an equivalent move would leave the known line.
            stand_in = representative(self._game, self._position, self._hint)
            if stand_in in rare:
                rare.remove(stand_in)
                likely.append(stand_in)
            likely[likely.index(stand_in)] = self._hint
        return likely, rare

    def _move_button(self, move: Move) -> Item:
        is_progress = move is Turn.DRAW or (isinstance(move, Transfer) and move.goes_home)
        style = ButtonStyle.primary if is_progress else ButtonStyle.secondary
        hinted = move == self._hint
        return button(
            self._label(move),
            self._id("move", move),
            ButtonStyle.success if hinted else style,
            disabled=isinstance(move, Turn) and bool(refusal(self._game, self._position, move)),
            emoji="💡" if hinted else None,
        )

    def _fixed_row(self) -> Item:
        turn = []
        if self._game.redeal and not self._position.stock:
            turn = [self._move_button(Turn.REDEAL)]
        elif self._game.stock:
            turn = [self._move_button(Turn.DRAW)]
        return row(
            *turn,
            button("Undo", self._id("undo"), disabled=not self._attempt.steps),
            button("Hint", self._id("hint")),
            button("Check", self._id("check")),
            button("Type", self._id("type")),
        )

    def _shortcuts(self) -> list[Item]:
        shortcuts = []
        if len(all_home(self._game, self._position)) > 1:
            shortcuts.append(button("All home", self._id("home"), ButtonStyle.primary))
        if self._game.stock and len(self._position.stock) > self._game.stock.draw:
            shortcuts.append(button("Draw until playable", self._id("skip")))
        return shortcuts

    def _rewind_offer(self) -> list[Item]:
        advice = self._attempt.advice
        if advice is None or advice.rewind_to is None:
            return []
        to = f"move {advice.moves_kept}" if advice.moves_kept else "the deal"
        return [button(f"Rewind to {to}", self._id("rewind"), ButtonStyle.success)]

    def _ways_out(self) -> list[Item]:
        ways = self._rewind_offer()
        if self._attempt.steps:
            rewind = button("Rewind to where I can win", self._id("rewind"), ButtonStyle.success)
            ways = [*(ways or [rewind]), button("Restart", self._id("restart"))]
        if self._attempt.event:
            return [*ways, button("Resign", self._id("resign"), ButtonStyle.danger)]
        return [*ways, button("New deal", self._id("new"))]

    def _move_menu(self, moves: list[Transfer], page: int) -> Item:
        placeholder = count(len(moves), "other move")
        more = []
        if len(moves) > MENU_LENGTH:
            size = MENU_LENGTH - 1
            pages = -(-len(moves) // size)
            page %= pages
            moves = moves[page * size : (page + 1) * size]
            placeholder += f" (page {page + 1} of {pages})"
            more = [SelectOption(label="More moves…", value=f"{NEXT_PAGE}{page + 1}")]
        options = [SelectOption(label=legible(self._label(m)), value=str(m)) for m in moves]
        return menu(placeholder, self._id("pick"), more + options)

    def _game_menu(self) -> Item:
        actions = [
            ("Restart", "restart", "Back to this deal's opening position. An assist."),
            ("Resign", "resign", "Give up this deal."),
            ("New deal", "new", "Give up this deal and start another."),
            ("Rules", "rules", f"How to play {self._game.name}."),
        ]
        if self._attempt.event:
            actions = [action for action in actions if action[1] != "new"]
        options = [SelectOption(label=n, value=v, description=d) for n, v, d in actions]
        return menu("Restart, resign, rules…", self._id("menu"), options)

    def _confirmation(self, action: str, custom_id: str) -> Item:
        return row(
            button("Keep playing", self._id("show"), ButtonStyle.primary),
            button(action, custom_id, ButtonStyle.danger),
        )
