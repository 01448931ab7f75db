"""What lets a phone install the site."""

from django.urls import path

from rolnegro.web.views import installing

urlpatterns = [
    path("manifest.webmanifest", installing.manifest, name="manifest"),
    path("worker.js", installing.service_worker, name="service_worker"),
]
