"""Faults in what is stored, which every layer may have to answer for."""


class StoreError(Exception):
    """The database could not do as asked. The message names the cause, and never a password."""


class DamagedSaveError(Exception):
    def __init__(self, attempt_id: str) -> None:
        super().__init__(f"attempt {attempt_id} cannot be read")
        self.attempt_id = attempt_id
