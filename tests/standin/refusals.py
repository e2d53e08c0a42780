"""Discord's ways of saying no."""


class RefusalError(Exception):
    """With a status and Discord's code."""

    def __init__(self, status, code, *, headers=None, **body):
        super().__init__(status, code)
        self.status, self.headers = status, headers or {}
        self.body = {"code": code, "message": "Refused", "retry_after": 0.01, **body}
