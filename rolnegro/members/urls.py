from django.urls import path

from rolnegro.common.routes import Routes
from rolnegro.members.views import applications, invitations, members, pitch

routes = Routes(
    site=[
        path("join/<slug:token>/", invitations.invitation, name="invitation"),
        path("join/<slug:token>/cover/", pitch.cover, name="pitch_cover"),
        path("applications/<slug:key>/", applications.own_application, name="own_application"),
    ],
    campaign=[
        path("table/members/<slug:key>/invite/", members.invite_to_seat, name="invite_to_seat"),
        path("table/", members.members, name="members"),
        path("table/pitch/", pitch.edit_pitch, name="edit_pitch"),
        path("table/applications/<slug:key>/", applications.answer, name="answer_application"),
        path("table/leave/", members.leave, name="leave"),
        path("table/members/<slug:key>/", members.member, name="member"),
        path("table/members/<slug:key>/remove/", members.remove_member, name="remove_member"),
        path("table/invitations/", members.invite, name="invite"),
        path("table/invitations/<slug:key>/revoke/", members.revoke_invitation, name="revoke_invitation"),
    ],
)
