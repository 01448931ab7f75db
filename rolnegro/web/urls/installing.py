"""What lets a phone install the site."""

from django.urls import path

from rolnegro.installing import views as installing

urlpatterns = [
    path("manifest.webmanifest", installing.manifest, name="manifest"),
    path("worker.js", installing.service_worker, name="service_worker"),
]
