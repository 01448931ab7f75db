from django.urls import path

from rolnegro.common.routes import Routes
from rolnegro.transfer.archive import views

routes = Routes(
    site=[path("import/", views.import_campaign, name="import_campaign")],
    campaign=[path("table/export/", views.export_campaign, name="export_campaign")],
)
