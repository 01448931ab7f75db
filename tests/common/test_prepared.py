from datetime import timedelta

import pytest
from django.db import connection
from django.utils import timezone

from rolnegro.campaigns.models import Campaign, Role
from rolnegro.common.prepared import prepared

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


def test_postgresql_keeps_the_plan_of_a_prepared_query_and_of_no_other():
    synopses = prepared(lambda title: Campaign.objects.filter(title=title).values_list("synopsis", "accent"))
    latest = prepared(
        lambda title: Campaign.objects.filter(title=title).order_by("-pk").values("synopsis")[:5]
    )
    for title in "abcd":
        assert latest(title) == []
        assert synopses(title) == list(Campaign.objects.filter(title=title).values_list("synopsis", "cover"))
    if connection.vendor == "postgresql":  # SQLite's driver keeps every statement.
        kept = connection.connection.execute("SELECT statement FROM pg_prepared_statements")
        [ours] = [sql for (sql,) in kept if '"title" = ' in sql and 'AS "synopsis"' in sql]
        assert '"accent"' in ours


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
