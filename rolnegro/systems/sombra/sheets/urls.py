from django.urls import path

from rolnegro.common.routes import Routes
from rolnegro.systems.sombra.sheets.views import edits, tools

routes = Routes(
    campaign=[
        path("characters/gang/", tools.new_gang, name="new_gang"),
        path("characters/time/", tools.pass_time, name="pass_time"),
    ],
    character=[
        path("sombra/", edits.adjust_sombra, name="adjust_sombra"),
        path("template/", tools.save_as_template, name="save_as_template"),
        path("weapons/", tools.ready_weapons, name="ready_weapons"),
    ],
)
