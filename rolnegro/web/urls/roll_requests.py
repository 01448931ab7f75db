"""Roll requests, under a scene."""

from django.urls import path

from rolnegro.roll_requests import views as roll_requests
from rolnegro.systems.gumshoe.ability_tests.views import request_test
from rolnegro.systems.sombra.rolls.views import request_check

for_requests = [
    path("request/d6/", request_test, name="request_test"),
    path("request/sombra/", request_check, name="request_check"),
    path("results/<slug:post>/", roll_requests.request_results, name="request_results"),
]
