"""Ending with a plain sentence, and a status that tells a supervisor whether to try again."""

FAILED = 1
TRY_LATER = 75
MISCONFIGURED = 78


class StopError(Exception):
    def __init__(self, message: str, status: int = FAILED) -> None:
        super().__init__(message)
        self.status = status


def not_utf_8(what: str) -> str:
    return (
        f"{what} is not UTF-8 text. Save it again as UTF-8: in Notepad, under Save As, Encoding; "
        "in PowerShell, with Set-Content -Encoding utf8 in place of >."
    )


def brief(message: str, limit: int = 400) -> str:
    """An error may repeat input of any size. Its two ends say what is wrong."""
    half = limit // 2
    return message if len(message) <= limit else f"{message[:half]}...{message[-half:]}"
