"""Whatever the GM asks for can be due on a date, in the GM's own time zone."""

from datetime import UTC, datetime, timedelta

import pytest

from rolnegro.scenes.models import Prompt
from tests.play.pages import errors_on, form_on
from tests.play.table import GM, Table
from tests.replays import replayed

ROUTES = pytest.mark.parametrize("route", ["ask_for_post", "request_roll"])


@pytest.fixture
def table(db, clock):
    """It is Monday 4 January 2027, and the GM is in Mexico, six hours behind UTC."""
    table = replayed(Table)
    table.configure(pace_hours=24, days_off=[5, 6])
    table.client(GM).cookies["tz"] = "America/Mexico_City"
    return table


def asking(table, **deadline):
    return {
        "who": [table.keys["Greta"]],
        "ability": "health",
        "difficulty": 4,
        "body": "¿Y bien?",
        **deadline,
    }


@ROUTES
@pytest.mark.parametrize(("time", "due"), [("18:30", (10, 0, 30)), ("", (10, 5, 59)), ("00:00", (9, 6, 0))])
def test_a_date_is_kept_exactly_even_on_a_day_off(table, route, time, due):
    table.do(GM, route, table.scene, **asking(table, due_day="2027-01-09", due_time=time))
    assert Prompt.unfiltered.get().due_at == datetime(2027, 1, *due, tzinfo=UTC)


def test_the_roll_is_made_when_the_date_comes(table, clock):
    table.do(GM, "request_roll", table.scene, **asking(table, due_day="2027-01-07"))
    assert (clock.tick(table, days=3), clock.tick(table, 4, days=1)) == (0, 1)


def test_during_a_pause_a_date_gives_the_time_until_it(table, clock):
    table.do(GM, "pause_campaign", on="true")
    clock.wait(days=1)
    table.do(GM, "ask_for_post", table.scene, **asking(table, due_day="2027-01-06", due_time="12:00"))
    prompt = Prompt.unfiltered.get()
    assert prompt.due_at is None
    assert prompt.time_left == datetime(2027, 1, 6, 18, tzinfo=UTC) - prompt.action.at > timedelta()


@ROUTES
@pytest.mark.parametrize(
    ("deadline", "refusal"),
    [
        ({"due_day": "2027-01-04", "due_time": "00:10"}, "That moment has passed"),
        ({"due_day": "0001-01-01"}, "That moment has passed"),
        ({"due_day": "9999-12-31"}, "within the next 30"),
        ({"due_day": "2027-01-09", "hours": "3"}, "not both"),
        ({"due_time": "10:00"}, "Choose the day too"),
        ({"due_day": "soon"}, "valid date"),
    ],
)
def test_a_date_that_cannot_be_kept_is_refused_with_all_that_was_typed(table, route, deadline, refusal):
    page = table.rebuffed(GM, route, table.scene, **asking(table, **deadline))
    assert refusal in errors_on(page)
    assert form_on(page).items() >= {**deadline, "body": "¿Y bien?"}.items()
