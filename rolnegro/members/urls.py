from django.urls import path

from rolnegro.common.routes import Routes
from rolnegro.members.views import invitations, members

routes = Routes(
    site=[path("join/<slug:token>/", invitations.invitation, name="invitation")],
    campaign=[
        path("table/members/<slug:key>/invite/", members.invite_to_seat, name="invite_to_seat"),
        path("table/", members.members, name="members"),
        path("table/leave/", members.leave, name="leave"),
        path("table/members/<slug:key>/", members.member, name="member"),
        path("table/members/<slug:key>/remove/", members.remove_member, name="remove_member"),
        path("table/invitations/", members.invite, name="invite"),
        path("table/invitations/<slug:key>/revoke/", members.revoke_invitation, name="revoke_invitation"),
    ],
)
