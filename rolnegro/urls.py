from django.conf import settings
from django.urls import URLPattern, URLResolver, include, path

from rolnegro.hosting.health import healthz

urlpatterns: list[URLPattern | URLResolver] = [
    path("healthz", healthz, name="healthz"),
    path("accounts/", include("rolnegro.accounts.urls")),
    path("", include("rolnegro.web.urls")),
]

if settings.DEMO:
    urlpatterns.append(path("demo/", include("rolnegro.demo.urls")))
