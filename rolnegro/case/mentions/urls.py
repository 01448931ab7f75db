from django.urls import path

from rolnegro.case.mentions import views
from rolnegro.common.routes import Routes

routes = Routes(
    campaign=[
        path("case/names/", views.entries_to_mention, name="entries_to_mention"),
        path("case/entries/<slug:key>/mentions/", views.entry_mentions, name="entry_mentions"),
    ]
)
