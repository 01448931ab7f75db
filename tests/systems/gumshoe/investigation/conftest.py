import pytest

from tests.case.leads import teach


@pytest.fixture
def sleuths(table):
    teach(table, "Greta", "medicina forense", "Teología")
    teach(table, "Lourdes", "Forensic medicine", "Law")
    return table
