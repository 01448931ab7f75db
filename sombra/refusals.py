"""How the rules say no."""


class Refusal(Exception):
    """A well-formed move that the rules do not allow. Whoever shows it words `code` and `params`."""

    def __init__(self, code: str, **params: int | str) -> None:
        # Unpickling calls the class with `args`, so they hold only what it takes by position.
        super().__init__(code)
        self.code = code
        self.params = params

    def __str__(self) -> str:
        return f"{self.code} {self.params}" if self.params else self.code
