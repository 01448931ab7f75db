from django.urls import path

from rolnegro.characters.views import changes, drafts, pages, tabs, viewing_as
from rolnegro.common.routes import Routes

routes = Routes(
    campaign=[
        path("view-as/", viewing_as.view_as, name="view_as"),
        path("view-as/stop/", viewing_as.stop_viewing_as, name="stop_viewing_as"),
        path("characters/", pages.characters, name="characters"),
        path("characters/draft/", drafts.draft, name="new_draft"),
        path("characters/new/", changes.new_character, name="new_character"),
    ],
    character=[
        path("portrait/", tabs.portrait, name="portrait"),
        path("tabs/<slug:tab>/", tabs.character_tab, name="character_tab"),
        path("tabs/<slug:tab>/edit/", tabs.edit_tab, name="edit_tab"),
        path("", pages.character, name="character"),
        path("draft/", drafts.draft, name="edit_draft"),
        path("send/", drafts.send_draft, name="send_draft"),
        path("review/", drafts.review, name="review_draft"),
        path("delete/", drafts.delete_draft, name="delete_draft"),
        path("edit/", changes.edit_character, name="edit_character"),
        path("player/", changes.hand_over, name="hand_over"),
        path("listing/", changes.list_character, name="list_character"),
    ],
)
