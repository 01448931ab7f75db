"""A member's unsent words."""

from django.urls import include, path

from rolnegro.drafts import views as saved_drafts

of_drafts = [
    path("", saved_drafts.saved_drafts, name="saved_drafts"),
    path("copies/", saved_drafts.draft_copies, name="draft_copies"),
    path("discard/", saved_drafts.discard_saved_draft, name="discard_saved_draft"),
]
urlpatterns = [path("c/<slug:campaign>/unsent/", include(of_drafts))]
