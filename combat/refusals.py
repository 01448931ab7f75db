"""How the rules say no."""


class Refusal(Exception):
    """A well-formed move that the rules do not allow. Whoever shows it words `code` and `params`."""

    def __init__(self, code: str, **params: int | str) -> None:
        super().__init__(code, params)
        self.code = code
        self.params = params
