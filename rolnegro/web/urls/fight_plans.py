from django.urls import path

from rolnegro.systems.gumshoe.fights.views import plans

_PLAN = "c/<slug:campaign>/fights/<slug:key>/plans/<slug:who>/"

urlpatterns = [
    path(_PLAN, plans.fight_plan, name="fight_plan"),
    path(f"{_PLAN}drop/", plans.drop_fight_plan, name="drop_fight_plan"),
]
