"""A long form reads as Django would read it, in a fraction of the memory."""

import tracemalloc
from urllib.parse import urlencode

import pytest
from django.core.exceptions import TooManyFieldsSent
from django.http import QueryDict
from hypothesis import given
from hypothesis import strategies as st

from rolnegro.hosting import long_forms


def request_with(rf, body):
    return long_forms.Request(rf.post("/", body, "application/x-www-form-urlencoded;charset=UTF-8").environ)


@given(
    st.lists(st.sampled_from(["%", "%C3%B1", "%F0%9F", "%8E%B2", "%2B", "%26", "2", "a", "+", "&", "=", "ñ"]))
)
def test_it_reads_the_same_wherever_the_pieces_are_cut(parts):
    body = "".join(parts).encode()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(long_forms, "PIECE", 4)
        assert dict(long_forms.fields_in(body).lists()) == dict(QueryDict(body).lists())


def test_its_memory_is_a_few_times_its_size(rf, monkeypatch):
    monkeypatch.setattr(long_forms, "PIECE", 1000)
    body = urlencode({"body": "ñ" * 20_000})
    request = request_with(rf, body)
    tracemalloc.start()
    read, (_now, peak) = request.POST["body"], tracemalloc.get_traced_memory()
    tracemalloc.stop()

    assert read == "ñ" * 20_000
    assert not request.FILES
    assert peak < 10 * len(body)


def test_the_limit_on_fields_holds(rf):
    field = "a=" + "b" * 100
    assert len(request_with(rf, "&".join([field] * 1000)).POST.getlist("a")) == 1000
    with pytest.raises(TooManyFieldsSent):
        request_with(rf, "&".join([field] * 1001)).POST.get("a")
