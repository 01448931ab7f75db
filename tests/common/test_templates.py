"""Every template compiles, and none falls into one of Jinja's traps."""

from functools import cache

import pytest
from django.conf import settings
from django.template import engines
from jinja2 import nodes

from rolnegro.common.templating import FILTERS, FUNCTIONS

JINJA = engines["jinja2"].env
WHO_READS = {"reader", "access", "scene", "campaign", "unread"}
TAKE_THE_CONTEXT = {name for name, one in (FILTERS | FUNCTIONS).items() if hasattr(one, "jinja_pass_arg")} - {
    "term",
    "form_tokens",
}


@cache
def parsed():
    folder = settings.ASSETS_DIR / "templates"
    return {str(path.relative_to(folder)): JINJA.parse(path.read_text()) for path in folder.rglob("*.*")}


def names(node, use):
    return {one.name for one in node.find_all(nodes.Name) if one.ctx in use}


def filters_of_constants(tree):
    """Jinja works these out as it compiles, so they would stay in the language of their first reader."""
    ours = (one for one in tree.find_all(nodes.Filter) if one.name in FILTERS and one.name != "term")
    return [one.name for one in ours if not names(one, {"load"})]


def misses_its_reader(tree):
    """A filter's context lacks what its own template has set, so it would draw for the page's reader instead."""
    for scope in (*tree.find_all((nodes.With, nodes.For, nodes.Macro)), tree):
        bound = [
            *getattr(scope, "targets", ()),
            *getattr(scope, "args", ()),
            *filter(None, [getattr(scope, "target", None)]),
        ]
        bound += [one.target for one in scope.find_all(nodes.Assign)]
        used = {one.name for one in scope.find_all(nodes.Filter)} | names(scope, {"load"})
        if names(nodes.Tuple(bound, "store"), {"store", "param"}) & WHO_READS and used & TAKE_THE_CONTEXT:
            return True
    return False


def unknown_filters(tree):
    return {one.name for one in tree.find_all(nodes.Filter)} - JINJA.filters.keys()


def hides_a_function(tree):
    return names(tree, {"store", "param"}) & JINJA.globals.keys()


@pytest.mark.parametrize(
    ("fault", "example"),
    [
        (filters_of_constants, "{{ 0.5|percent }}"),
        (misses_its_reader, "{% with reader=other %}{{ post|whole_post }}{% endwith %}"),
        (unknown_filters, "{% if a %}{{ a|no_such }}{% endif %}"),
        (hides_a_function, "{% for _, b in c %}{% endfor %}"),
    ],
)
def test_no_template_has_this_fault(fault, example):
    assert fault(JINJA.parse(example))
    assert [name for name, tree in parsed().items() if fault(tree)] == []


def test_every_filter_and_function_is_used():
    used = {one.name for tree in parsed().values() for one in tree.find_all((nodes.Filter, nodes.Name))}
    assert (FILTERS | FUNCTIONS).keys() - used == set()
