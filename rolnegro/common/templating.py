"""How a feature gives templates its filters and functions: from a module or package of its own named `filters`."""

from collections.abc import Callable
from typing import Any, TypeVar

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

Helper = TypeVar("Helper", bound=Callable[..., Any])

FILTERS: dict[str, Callable[..., Any]] = {}
FUNCTIONS: dict[str, Callable[..., Any]] = {}
"""Few, because each one shares its name with every template's variables."""


def add_filters(*by_own_name: Callable[..., Any], **by_this_name: Callable[..., Any]) -> None:
    for name, function in ({one.__name__: one for one in by_own_name} | by_this_name).items():
        assert name not in FILTERS, f"Two filters are named {name}."
        FILTERS[name] = function


def template_filter(function: Helper) -> Helper:
    add_filters(function)
    return function


def template_function(function: Helper) -> Helper:
    FUNCTIONS[function.__name__] = function
    return function


def fragment(template: str, /, **values: object) -> SafeString:
    """Render a part of a page. It gets no request and no reader, so it shows only these values."""
    return SafeString(render_to_string(template, values))
