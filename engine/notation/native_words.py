"""The words that a player may type in a move, for translators to list in their language."""

from engine.language import pgettext

SUITS = ("spades", "hearts", "diamonds", "clubs")


def typed_words() -> dict[str, str]:
    """By the English word that the grammar reads, all that mean it, with commas between."""
    return {
        # Translators: each "typed words" entry is a list, with commas between, of all that
        # players may type for it: synonyms, cases, a court card's letter. Accents do not matter.
        "ace": pgettext("typed words", "ace"),
        "two": pgettext("typed words", "two"),
        "three": pgettext("typed words", "three"),
        "four": pgettext("typed words", "four"),
        "five": pgettext("typed words", "five"),
        "six": pgettext("typed words", "six"),
        "seven": pgettext("typed words", "seven"),
        "eight": pgettext("typed words", "eight"),
        "nine": pgettext("typed words", "nine"),
        "ten": pgettext("typed words", "ten"),
        "jack": pgettext("typed words", "jack"),
        "queen": pgettext("typed words", "queen"),
        "king": pgettext("typed words", "king"),
        "spades": pgettext("typed words", "spades"),
        "hearts": pgettext("typed words", "hearts"),
        "diamonds": pgettext("typed words", "diamonds"),
        "clubs": pgettext("typed words", "clubs"),
        # Translators: between a card and where it goes: "to", "on", "onto".
        "to": pgettext("typed words", "to"),
        # Translators: as in "queen of spades".
        "of": pgettext("typed words", "of"),
        # Translators: as in "from column 3".
        "from": pgettext("typed words", "from"),
        # Translators: between the two cards of a pair: "with", "plus".
        "with": pgettext("typed words", "with"),
        # Translators: the word between the cards in the label "{first} through {last}".
        "through": pgettext("typed words", "through"),
        # Translators: the foundations.
        "home": pgettext("typed words", "home"),
        # Translators: the foundation that builds up.
        "up": pgettext("typed words", "up"),
        # Translators: the foundation that builds down.
        "down": pgettext("typed words", "down"),
        # Translators: verbs that by themselves mean sending a card home, such as "sube".
        "to home": pgettext("typed words", "send home"),
        "column": pgettext("typed words", "column"),
        # Translators: these thirteen count columns. A stem is enough, if its endings are listed.
        "#1": pgettext("typed words", "first"),
        "#2": pgettext("typed words", "second"),
        "#3": pgettext("typed words", "third"),
        "#4": pgettext("typed words", "fourth"),
        "#5": pgettext("typed words", "fifth"),
        "#6": pgettext("typed words", "sixth"),
        "#7": pgettext("typed words", "seventh"),
        "#8": pgettext("typed words", "eighth"),
        "#9": pgettext("typed words", "ninth"),
        "#10": pgettext("typed words", "tenth"),
        "#11": pgettext("typed words", "eleventh"),
        "#12": pgettext("typed words", "twelfth"),
        "#13": pgettext("typed words", "thirteenth"),
        # Translators: an empty column.
        "space": pgettext("typed words", "space"),
        "stock": pgettext("typed words", "stock"),
        "waste": pgettext("typed words", "waste"),
        # Translators: also FreeCell's cells.
        "reserve": pgettext("typed words", "reserve"),
        "draw": pgettext("typed words", "draw"),
        "redeal": pgettext("typed words", "redeal"),
        # Translators: as in "all home".
        "all": pgettext("typed words", "all"),
        # Translators: to play out a game that is decided.
        "finish": pgettext("typed words", "finish"),
        # Translators: these five name buttons. Typing one gets a pointer to the button.
        "undo": pgettext("typed words", "undo"),
        "hint": pgettext("typed words", "hint"),
        "check": pgettext("typed words", "check"),
        "restart": pgettext("typed words", "restart"),
        "resign": pgettext("typed words", "resign"),
    }


def joiners() -> dict[str, str]:
    return {
        # Translators: words that separate two moves.
        "and": pgettext("typed words", "and"),
        "then": pgettext("typed words", "then"),
    }


def fillers() -> str:
    # Translators: words to pass over in a typed move, such as articles and verbs.
    return pgettext("typed words", "the, card, move, put, play, please")


def endings() -> str:
    # Translators: endings to pass over on a number or a listed word, as in "3ème" or "10'la".
    return pgettext("typed words", "-st, -nd, -rd, -th")


def target_marks() -> str:
    # Translators: endings and words that come after a card to say that it is the target, as in
    # "8'e" or "8 üstüne". Write a dash if the language has none.
    return pgettext("typed words", "-wards")


def suit_letters() -> dict[str, str]:
    """By a suit's English letter, the letters that stand for it."""
    return {
        # Translators: these four list the letters that may follow a rank, as in "7s".
        "s": pgettext("typed words", "s for spades"),
        "h": pgettext("typed words", "h for hearts"),
        "d": pgettext("typed words", "d for diamonds"),
        "c": pgettext("typed words", "c for clubs"),
    }
