from tests.campaigns.conftest import table  # noqa: F401
