"""Taking a campaign out and bringing one in, handing over its seats, and deleting an account."""

from django.urls import path

from rolnegro.erasure import views as erasure
from rolnegro.members.views import members
from rolnegro.transfer.archive import views as archives

urlpatterns = [
    path("import/", archives.import_campaign, name="import_campaign"),
    path("c/<slug:campaign>/table/export/", archives.export_campaign, name="export_campaign"),
    path("c/<slug:campaign>/table/members/<slug:key>/invite/", members.invite_to_seat, name="invite_to_seat"),
    path("accounts/profile/delete/", erasure.delete_account, name="delete_account"),
]
