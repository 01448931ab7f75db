"""The Jinja environment that draws every template, with what we take from Django."""

from collections.abc import Iterable
from datetime import date, datetime
from importlib import import_module
from importlib.util import find_spec
from itertools import groupby
from operator import attrgetter
from pkgutil import iter_modules
from typing import Any, NamedTuple, Self

from django.apps import apps
from django.conf import settings
from django.contrib.staticfiles.storage import staticfiles_storage
from django.template import defaultfilters
from django.utils import translation
from django.utils.formats import date_format, localize
from django.utils.safestring import SafeString
from django.utils.timezone import localtime
from jinja2 import ChainableUndefined, Environment

from rolnegro.common.routes import url_for
from rolnegro.common.templating import FILTERS, FUNCTIONS

FROM_DJANGO = ("capfirst", "filesizeformat", "linebreaksbr", "slugify", "truncatechars", "truncatewords")


class Missing(ChainableUndefined):
    """What a template asks for and was not given. It is false and empty, as are its attributes and their results."""

    def __call__(self, *_args: object, **_kwargs: object) -> Self:  # type: ignore[override]
        return self


class Run(NamedTuple):
    grouper: Any
    list: list[Any]


def runs_of(rows: Iterable[Any], attribute: str) -> list[Run]:
    """Neighbours that share an attribute's value. Jinja's `groupby` would sort them first."""
    return [Run(value, list(run)) for value, run in groupby(rows, attrgetter(attribute))]


def local_date(value: date | None, pattern: str = "DATE_FORMAT") -> str:
    if isinstance(value, datetime) and value.tzinfo:
        value = localtime(value)
    return date_format(value, pattern) if value else ""


def environment(**options: Any) -> Environment:
    _import_filters()
    options |= {"undefined": Missing, "keep_trailing_newline": True, "cache_size": -1}
    made = Environment(**options, extensions=["jinja2.ext.i18n"])  # noqa: S701 - Django turns escaping on.
    made.policies["ext.i18n.trimmed"] = True
    made.filters |= {name: getattr(defaultfilters, name) for name in FROM_DJANGO}
    made.filters |= {
        "linebreaks": defaultfilters.linebreaks_filter,
        "date": local_date,
        "localized": localize,
        "runs_of": runs_of,
        **FILTERS,
    }
    made.globals = {
        "_": lambda message: SafeString(translation.gettext(message)),
        "pgettext": lambda context, message: SafeString(translation.pgettext(context, message)),
        "gettext": translation.gettext,
        "ngettext": translation.ngettext,
        "npgettext": translation.npgettext,
        "get_language": translation.get_language,
        "LANGUAGES": settings.LANGUAGES,
        "static": lambda name: staticfiles_storage.url(name),
        "url_for": url_for,
        **FUNCTIONS,
    }
    return made


def _import_filters() -> None:
    for app in apps.get_app_configs():
        if found := find_spec(f"{app.name}.filters"):
            import_module(found.name)
            for module in iter_modules(found.submodule_search_locations or ()):
                import_module(f"{found.name}.{module.name}")
