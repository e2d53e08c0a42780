"""Logging, with secrets kept out."""

import logging
import re

# An interaction's token is part of its URL, and a database's password is part of its own.
_SECRETS_IN_URLS = re.compile(
    r"(/(?:interactions|webhooks)/\d+/)[\w.-]+|(://[^:/@\s]*:)[^@\s]+(?=@)"
)


class _Redacting(logging.Formatter):
    def __init__(self, token: str | None) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        line = _SECRETS_IN_URLS.sub(r"\1\2***", super().format(record))
        return line.replace(self._token, "***") if self._token else line


def start_logging(level: str, token: str | None = None) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Redacting(token))
    # It warns that voice libraries are missing, which this bot never uses.
    handler.addFilter(lambda record: "voice will NOT be supported" not in str(record.msg))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("bot").setLevel(level)
