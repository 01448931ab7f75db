from django.urls import path

from rolnegro.common.routes import Routes
from rolnegro.pace.views import absences, catching_up, standing_orders, switches

routes = Routes(
    campaign=[
        path("table/members/<slug:key>/away/", absences.away, name="away"),
        path("panel/share/", switches.share_awaited, name="share_awaited"),
        path("panel/pause/", switches.pause_campaign, name="pause_campaign"),
    ],
    scene=[path("share/", switches.share_scene, name="share_scene")],
    character=[
        path("orders/", standing_orders.standing_orders, name="standing_orders"),
        path("catch-up/", catching_up.catch_up, name="catch_up"),
    ],
    encounter=[
        path("pause/", switches.pause_encounter, name="pause_encounter"),
        path("advancing/", switches.set_advancing, name="set_advancing"),
    ],
)
