from django.urls import path

from rolnegro.common.routes import Routes
from rolnegro.systems.sombra.gunfights import views

routes = Routes(
    scene=[path("gunfight/", views.new_gunfight, name="new_gunfight")],
    encounter=[path("round/", views.resolve_round, name="resolve_round")],
)
