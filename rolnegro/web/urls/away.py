"""Standing orders, absences, and catching up."""

from django.urls import path

from rolnegro.pace.views import absences, catching_up, standing_orders

urlpatterns = [
    path("c/<slug:campaign>/table/members/<slug:key>/away/", absences.away, name="away"),
    path(
        "c/<slug:campaign>/characters/<slug:key>/orders/",
        standing_orders.standing_orders,
        name="standing_orders",
    ),
    path("c/<slug:campaign>/characters/<slug:key>/catch-up/", catching_up.catch_up, name="catch_up"),
]
