"""Campaigns, members, invitations and characters."""

from django.urls import URLPattern, URLResolver, include, path

from rolnegro.web.views import campaigns, character_changes, characters, drafts, invitations, members

under_table = [
    path("", members.members, name="members"),
    path("leave/", members.leave, name="leave"),
    path("members/<slug:key>/", members.member, name="member"),
    path("members/<slug:key>/remove/", members.remove_member, name="remove_member"),
    path("invitations/", members.invite, name="invite"),
    path("invitations/<slug:key>/revoke/", members.revoke_invitation, name="revoke_invitation"),
    path("settings/", campaigns.settings, name="campaign_settings"),
    path("abilities/", campaigns.abilities, name="abilities"),
    path("abilities/<slug:key>/", campaigns.edit_ability, name="edit_ability"),
]
under_characters = [
    path("", characters.characters, name="characters"),
    path("draft/", drafts.draft, name="new_draft"),
    path("new/", character_changes.new_character, name="new_character"),
    path("<slug:key>/", characters.character, name="character"),
    path("<slug:key>/draft/", drafts.draft, name="edit_draft"),
    path("<slug:key>/review/", drafts.review, name="review_draft"),
    path("<slug:key>/delete/", drafts.delete_draft, name="delete_draft"),
    path("<slug:key>/edit/", character_changes.edit_character, name="edit_character"),
    path("<slug:key>/player/", character_changes.hand_over, name="hand_over"),
    path("<slug:key>/listing/", character_changes.list_character, name="list_character"),
    path("<slug:key>/adjust/", character_changes.adjust_character, name="adjust_character"),
]
urlpatterns: list[URLPattern | URLResolver] = [
    path("new/", campaigns.new_campaign, name="new_campaign"),
    path("join/<slug:token>/", invitations.invitation, name="invitation"),
    path("c/<slug:campaign>/table/", include(under_table)),
    path("c/<slug:campaign>/characters/", include(under_characters)),
]
