import gc
from datetime import timedelta
from importlib import import_module
from inspect import isfunction

import pytest
from django.db.models import Model
from django.utils import timezone

from rolnegro.campaigns.models import Campaign, Role
from rolnegro.characters.audiences import Reader
from rolnegro.common.prepared import _rows, prepared
from rolnegro.hosting import clock
from rolnegro.systems.sombra.catalogue.map_cover import cover_kinds
from tests.access.roles import GM, PLAYER, SPECTATOR
from tests.access.route import Route
from tests.access.routes import ROUTES
from tests.access.visits import Visitor, rolled_back
from tests.access.world import World
from tests.replays import replayed
from tests.sources import sources

pytestmark = pytest.mark.django_db


def test_the_query_is_written_once_for_each_shape_and_its_results_are_never_kept():
    written = []

    @prepared
    def sequences(title, *, paused):
        written.append(paused)
        return Campaign.objects.filter(title=title, paused_at__isnull=not paused).values_list(
            "sequence", flat=True
        )

    assert sequences("50% 'niebla'", paused=False) == []
    Campaign.objects.create(title="50% 'niebla'", sequence=7)
    assert sequences("50% 'niebla'", paused=False) == [7]
    assert sequences("Otra", paused=False) == sequences("50% 'niebla'", paused=True) == []
    assert written == [False, True]


def test_moments_go_in_and_whole_rows_come_out():
    @prepared
    def paused_between(start, end):
        return Campaign.objects.filter(paused_at__lt=end, paused_at__gte=start)

    now = timezone.localtime(timezone=timezone.get_fixed_timezone(300))
    Campaign.objects.create(title="Niebla", paused_at=now, days_off=[6])
    [found] = paused_between(now, now + timedelta(seconds=1))
    assert (found.paused_at, found.days_off) == (now, [6])
    assert paused_between(now - timedelta(seconds=1), now) == []


MISUSES = {
    "truth": lambda blank: "a" if blank else "b",
    "equality": lambda blank: blank == 1,
    "inequality": lambda blank: blank != "gm",
    "membership": lambda blank: blank in (1, 2),
    "hashing": lambda blank: {1: "a"}.get(blank),
    "ordering": lambda blank: blank > 0,
    "arithmetic": lambda blank: blank + 1,
    "reflected arithmetic": lambda blank: 1 - blank,
    "negation": lambda blank: -blank,
    "a number": int,
    "text": str,
    "formatting": lambda blank: f"{blank}",
    "representation": repr,
    "iteration": list,
    "length": len,
    "indexing": lambda blank: blank[0],
    "an attribute": lambda blank: blank.year,
    "a slice": lambda blank: Campaign.objects.all()[:blank],
}


@pytest.mark.parametrize("misuse", MISUSES.values(), ids=MISUSES)
def test_any_use_of_a_blank_but_comparing_a_column_raises(misuse):
    @prepared
    def campaigns(number):
        misuse(number)
        return Campaign.objects.filter(sequence=number)

    with pytest.raises((TypeError, AttributeError)):
        campaigns(0)


def test_a_blank_cannot_name_a_column_to_order_by():
    with pytest.raises(AttributeError):
        prepared(lambda column: Campaign.objects.order_by(column))("title")


@pytest.mark.parametrize("value", [False, True, Role.GM, (1, 2), Campaign()], ids=repr)
def test_a_value_that_could_only_shape_the_query_is_refused_as_a_positional_argument(value):
    @prepared
    def campaigns(flag):
        return Campaign.objects.none() if flag is False else Campaign.objects.all()

    with pytest.raises(TypeError, match="by keyword"):
        campaigns(value)


def test_none_is_passed_as_itself():
    @prepared
    def titles(title, paused_at):
        found = Campaign.objects.all() if title is None else Campaign.objects.filter(title=title)
        return found.filter(paused_at=paused_at).values_list("title", flat=True)

    Campaign.objects.create(title="Niebla")
    assert titles("Otra", None) == titles(None, timezone.now()) == []
    assert titles(None, None) == titles("Niebla", None) == ["Niebla"]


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


def test_every_prepared_query_gives_the_rows_that_the_plain_orm_does(monkeypatch):
    """A new query that neither a route nor the clock reaches must be called here."""
    reached, different, compared = set(), set(), set()

    def checked(build, values, shape):
        rows = _rows(build, values, shape)
        ours = list(map(contents, rows))
        if (case := (build, repr((values, shape, ours)))) in compared:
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

    world = replayed(World)
    monkeypatch.setattr("rolnegro.common.prepared._rows", checked)
    for role in (GM, PLAYER, SPECTATOR):
        visitor = Visitor(world, role)
        for route in ROUTES:
            for method in ("GET", "POST"):
                if route.admits(role, method):
                    with rolled_back():
                        visitor.ask(route, method)
    late = {"body": "Sigo.", "reach": "everyone", "last_seen": "2020-01-01T00:00:00+00:00"}
    visitor.ask(Route("new_post $campaign $off_topic"), "POST", form=late)
    assert Reader(world.members[PLAYER]).hidden_keys
    assert cover_kinds(world.members[GM].campaign)
    assert clock.play()

    queries = queries_in_the_source()
    assert different == set()
    assert queries >= reached != set()
    assert sorted(map(name_of, queries - reached)) == []
