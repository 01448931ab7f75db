from django.urls import path

from rolnegro.common.routes import Routes
from rolnegro.systems.gumshoe.spreadsheets import views

routes = Routes(
    campaign=[
        path("decks/spreadsheets/", views.spreadsheets, name="spreadsheets"),
        path("decks/spreadsheets/import/", views.confirm, name="import_sheets"),
        path("decks/spreadsheets/xlsx/", views.workbook, name="export_workbook"),
        path("decks/spreadsheets/csv/<slug:code>/", views.sheet, name="export_sheet"),
    ]
)
