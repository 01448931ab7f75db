from tests.pace.conftest import _no_fault_is_swallowed, clock  # noqa: F401
