"""The exception with which a write says no."""


class Refused(Exception):
    """A write that cannot be done. Its message says why in the reader's language, and nothing is saved."""

    def __init__(self, message: str, *, field: str | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.field = field
