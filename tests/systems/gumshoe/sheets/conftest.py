from tests.characters.conftest import draft, gunwoman, lourdes, table  # noqa: F401
