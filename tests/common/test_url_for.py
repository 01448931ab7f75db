import pytest
from django.urls import NoReverseMatch, reverse

from rolnegro.common.routes import url_for


@pytest.mark.parametrize("args", [("abc", "x9"), ("KEY", "KEY"), ("a-b", "c_d"), (7, "a")])
def test_it_gives_what_reverse_does(args):
    assert url_for("scene", *args) == reverse("scene", args=args)


@pytest.mark.parametrize("args", [("a",), ("a", ""), ("a", "ñ"), ("a", "b/c"), ("a", '"><b>')])
def test_it_refuses_what_reverse_does(args):
    with pytest.raises(NoReverseMatch):
        url_for("scene", *args)
