from datetime import timedelta

import pytest
from django.utils import timezone
from django.utils.http import http_date

from rolnegro.notifications import outgoing
from rolnegro.notifications.destinations import AllowedHosts, NotAllowed
from tests.notifications.mock_services import running_service
from tests.pace.moving_time import stopped_clock


@pytest.fixture
def service():
    with running_service() as running:
        yield running


def post(service):
    return outgoing.post(f"{service.origin}/a?b=c", AllowedHosts.read(service.origin), b"hello", {})


def test_a_host_off_the_list_receives_nothing(service):
    with running_service() as other, pytest.raises(NotAllowed):
        outgoing.post(service.origin, AllowedHosts.read(other.origin), b"hello", {})
    assert service.received == []


@pytest.mark.parametrize("status", [302, 307])
def test_a_redirect_is_not_followed_even_to_an_allowed_host(service, status):
    service.will_answer(status, {"Location": f"{service.origin}/elsewhere"})
    answer = post(service)
    assert (answer.accepted, answer.may_pass) == (False, False)
    assert [(one.path, one.body) for one in service.received] == [("/a?b=c", b"hello")]


def test_only_the_start_of_a_long_answer_is_read(service):
    service.will_answer(200, body=b"x" * 100_000)
    assert len(post(service).body) == outgoing.ANSWER_BYTES


@pytest.mark.parametrize("fault", ["trickle", "hang up"])
def test_an_answer_that_never_arrives_is_given_up(service, monkeypatch, fault):
    monkeypatch.setattr(outgoing, "SECONDS", 0.1)
    service.will_answer(fault)
    with pytest.raises(outgoing.NoAnswer):
        post(service)


def test_retry_after_is_seconds_or_a_date_and_never_absurd(service):
    with stopped_clock():
        waits = {
            "90": timedelta(seconds=90),
            http_date(timezone.now().timestamp() + 600): timedelta(minutes=10),
            "-5": timedelta(0),
            "1e999": timedelta(days=1),
            "nan": None,
            "soon": None,
        }
        for value, wait in waits.items():
            service.will_answer(429, {"Retry-After": value})
            assert post(service).retry_after == wait
