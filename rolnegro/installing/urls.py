from django.urls import path

from rolnegro.common.routes import Routes
from rolnegro.installing import views

routes = Routes(
    site=[
        path("manifest.webmanifest", views.manifest, name="manifest"),
        path("worker.js", views.service_worker, name="service_worker"),
    ]
)
