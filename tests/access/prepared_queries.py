"""A watch that holds every prepared query to the rows that the plain ORM gives."""

import gc
from contextlib import contextmanager
from importlib import import_module
from inspect import isfunction
from unittest import mock

from django.db.models import Model

from rolnegro.common.prepared import _rows, prepared
from tests.sources import sources


def queries_in_the_source():
    """The function behind each prepared query, however it was decorated."""
    for module, source in sources():
        if "prepared" in source:
            import_module(module)
    wrapper = prepared(name_of).__code__
    gc.unfreeze()  # The collector does not list what conftest.py has frozen.
    builds = {
        one.__wrapped__ for one in gc.get_objects() if type(one) is type(name_of) and one.__code__ is wrapper
    }
    gc.freeze()
    return {build for build in builds if build.__module__.startswith("rolnegro.")}


def name_of(build):
    wrapped = [cell.cell_contents for cell in build.__closure__ or () if isfunction(cell.cell_contents)]
    return name_of(wrapped[0]) if wrapped else f"{build.__module__}.{build.__name__}"


def contents(row, above=()):
    """Models are equal if their ids are, so this gives their columns, annotations and joined rows."""
    if not isinstance(row, Model) or row in above:  # Each side of a one-to-one holds the other.
        return row
    joined = {name: contents(other, (*above, row)) for name, other in row._state.fields_cache.items()}
    return type(row), vars(row) | {"_state": joined}


@contextmanager
def compared_with_the_plain_orm():
    """The block must reach every prepared query of the site."""
    reached, different, compared = set(), set(), set()

    def checked(build, values, shape):
        rows = _rows(build, values, shape)
        ours = list(map(contents, rows))
        if (case := (build, hash(repr((values, shape, ours))))) in compared:
            return rows
        compared.add(case)
        plain = build(*values, **shape)
        theirs = list(map(contents, plain))
        if not plain.ordered:
            ours, theirs = sorted(ours, key=repr), sorted(theirs, key=repr)
        is_any_row_right = plain.query.is_sliced and not plain.ordered
        if len(ours) != len(theirs) or (ours != theirs and not is_any_row_right):
            different.add(name_of(build))
        reached.add(build)
        return rows

    with mock.patch("rolnegro.common.prepared._rows", checked):
        yield

    queries = queries_in_the_source()
    assert different == set()
    assert queries >= reached != set()
    assert queries == reached, sorted(map(name_of, queries - reached))
