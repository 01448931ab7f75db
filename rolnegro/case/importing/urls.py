from django.urls import path

from rolnegro.case.importing import views
from rolnegro.common.routes import Routes

routes = Routes(
    campaign=[
        path("case/import/", views.upload, name="case_sheet"),
        path("case/import/confirm/", views.confirm, name="import_case_sheet"),
        path("case/import/template/<slug:ending>/", views.template, name="case_sheet_template"),
    ]
)
