from django.urls import path

from rolnegro.common.routes import Routes
from rolnegro.drafts import views

routes = Routes(
    campaign=[
        path("unsent/", views.saved_drafts, name="saved_drafts"),
        path("unsent/copies/", views.draft_copies, name="draft_copies"),
        path("unsent/discard/", views.discard_saved_draft, name="discard_saved_draft"),
    ]
)
