from django.urls import path

from rolnegro.advancement import views
from rolnegro.common.routes import Routes

routes = Routes(
    campaign=[
        path("advancement/", views.advancement, name="advancement"),
        path("advancement/<slug:key>/review/", views.review, name="review_purchase"),
        path("advancement/<slug:key>/withdraw/", views.withdraw, name="withdraw_purchase"),
        path("advancement/<slug:key>/undo/", views.undo, name="undo_advancement"),
    ],
    character=[path("advancement/", views.spend, name="spend_advancement")],
)
