from django.urls import path

from rolnegro.web.views import fight_plans

_PLAN = "c/<slug:campaign>/fights/<slug:key>/plans/<slug:who>/"

urlpatterns = [
    path(_PLAN, fight_plans.fight_plan, name="fight_plan"),
    path(f"{_PLAN}drop/", fight_plans.drop_fight_plan, name="drop_fight_plan"),
]
