from django.urls import path

from rolnegro.common.routes import Routes
from rolnegro.roll_requests import views

routes = Routes(
    scene=[
        path("results/<slug:post>/", views.request_results, name="request_results"),
        path("settle/<slug:post>/", views.settle_test, name="settle_test"),
    ]
)
