from django.conf import settings
from django.urls import URLPattern, URLResolver, include, path

from rolnegro.common.forms.editor import editor_parts
from rolnegro.common.routes import all_routes
from rolnegro.hosting.administration import administration
from rolnegro.hosting.health import healthz

urlpatterns: list[URLPattern | URLResolver] = [
    path("healthz", healthz, name="healthz"),
    path("editor/", editor_parts, name="editor_parts"),
    path("accounts/", administration, name="accounts"),
    path("accounts/", include("rolnegro.accounts.urls")),
    *all_routes(),
]

handler400 = "rolnegro.errors.outages.bad_request"
handler404 = "rolnegro.errors.views.not_found"
handler429 = "rolnegro.accounts.views.sign_in.too_many_attempts"
handler500 = "rolnegro.errors.outages.server_error"

if settings.DEMO:
    urlpatterns.append(path("demo/", include("rolnegro.demo.urls")))
