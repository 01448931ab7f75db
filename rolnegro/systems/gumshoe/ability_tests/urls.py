from django.urls import path

from rolnegro.common.routes import Routes
from rolnegro.systems.gumshoe.ability_tests import views

routes = Routes(
    scene=[
        path("ask/", views.ask_for_test, name="ask_for_test"),
        path("request/d6/", views.request_test, name="request_test"),
        path("roll/", views.roll_test, name="roll_test"),
        path("together/", views.team_up, name="team_up"),
        path("hazard/", views.throw_hazard, name="throw_hazard"),
        path("push/", views.spend_push, name="spend_push"),
    ]
)
