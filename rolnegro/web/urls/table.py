"""Campaigns, members, invitations and characters."""

from django.urls import URLPattern, URLResolver, include, path

from rolnegro.campaign_setup import views as campaigns
from rolnegro.characters.views import changes, drafts, pages
from rolnegro.members.views import invitations, members
from rolnegro.systems.gumshoe.abilities.views import abilities, edit_ability
from rolnegro.systems.gumshoe.cards.hands import views as hands
from rolnegro.systems.gumshoe.sheets.views import adjust_character
from rolnegro.systems.sombra.sheets.views import edits, tools

under_table = [
    path("", members.members, name="members"),
    path("leave/", members.leave, name="leave"),
    path("members/<slug:key>/", members.member, name="member"),
    path("members/<slug:key>/remove/", members.remove_member, name="remove_member"),
    path("invitations/", members.invite, name="invite"),
    path("invitations/<slug:key>/revoke/", members.revoke_invitation, name="revoke_invitation"),
    path("settings/", campaigns.settings, name="campaign_settings"),
    path("abilities/", abilities, name="abilities"),
    path("abilities/<slug:key>/", edit_ability, name="edit_ability"),
]
under_characters = [
    path("", pages.characters, name="characters"),
    path("draft/", drafts.draft, name="new_draft"),
    path("new/", changes.new_character, name="new_character"),
    path("gang/", tools.new_gang, name="new_gang"),
    path("time/", tools.pass_time, name="pass_time"),
    path("<slug:key>/", pages.character, name="character"),
    path("<slug:key>/draft/", drafts.draft, name="edit_draft"),
    path("<slug:key>/review/", drafts.review, name="review_draft"),
    path("<slug:key>/delete/", drafts.delete_draft, name="delete_draft"),
    path("<slug:key>/edit/", changes.edit_character, name="edit_character"),
    path("<slug:key>/player/", changes.hand_over, name="hand_over"),
    path("<slug:key>/listing/", changes.list_character, name="list_character"),
    path("<slug:key>/adjust/", adjust_character, name="adjust_character"),
    path("<slug:key>/cards/<slug:card>/<int:number>/", hands.play_card, name="play_card"),
    path("<slug:key>/sombra/", edits.adjust_sombra, name="adjust_sombra"),
    path("<slug:key>/template/", tools.save_as_template, name="save_as_template"),
    path("<slug:key>/weapons/", tools.ready_weapons, name="ready_weapons"),
]
urlpatterns: list[URLPattern | URLResolver] = [
    path("new/", campaigns.new_campaign, name="new_campaign"),
    path("join/<slug:token>/", invitations.invitation, name="invitation"),
    path("c/<slug:campaign>/table/", include(under_table)),
    path("c/<slug:campaign>/characters/", include(under_characters)),
]
