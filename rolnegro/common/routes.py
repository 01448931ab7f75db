"""The site's addresses. Each installed app lists its own as `routes`, in a module named `urls`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from importlib.util import find_spec

from django.apps import apps
from django.http import HttpResponse
from django.urls import URLPattern, URLResolver, include, path, reverse

Route = URLPattern | URLResolver
View = Callable[..., HttpResponse]


@dataclass(frozen=True)
class Routes:
    """A feature's addresses, by what they hang from. A view gets that thing's `key`, and its `campaign`."""

    site: Sequence[Route] = ()
    campaign: Sequence[Route] = ()
    scene: Sequence[Route] = ()
    post: Sequence[Route] = ()
    character: Sequence[Route] = ()
    encounter: Sequence[Route] = ()


def of_features() -> list[Routes]:
    modules = [import_module(name) for app in apps.get_app_configs() if find_spec(name := f"{app.name}.urls")]
    return [module.routes for module in modules if hasattr(module, "routes")]


def all_routes() -> list[Route]:
    """Every feature's addresses as one tree, which is much quicker to search than a list. The earlier app wins."""
    features = of_features()
    of_campaign = [route for one in features for route in one.campaign]
    # Scenes are asked for most. Only an address such as "scenes/new/", which reads as a key, must come before them.
    early = [
        route
        for route in of_campaign
        if str(route.pattern).startswith(("scenes/", "posts/", "characters/", "fights/"))
    ]
    in_campaign = [
        *early,
        path("scenes/<slug:key>/", include([route for one in features for route in one.scene])),
        path("posts/<slug:key>/", include([route for one in features for route in one.post])),
        path("characters/<slug:key>/", include([route for one in features for route in one.character])),
        path("fights/<slug:key>/", include([route for one in features for route in one.encounter])),
        *(route for route in of_campaign if route not in early),
    ]
    return [
        path("c/<slug:campaign>/", include(in_campaign)),
        *(route for one in features for route in one.site),
    ]


def url_for(route: str, *args: object) -> str:
    """As `reverse`. A page has a hundred links, and most only put keys, which need no quoting, into a known shape."""
    if all(isinstance(one, str) and one.isalnum() and one.isascii() for one in args):
        return _shape(route, len(args)).format(*args)
    return reverse(route, args=args)


@cache
def _shape(route: str, keys: int) -> str:
    return reverse(route, args=["KEY"] * keys).replace("KEY", "{}")
