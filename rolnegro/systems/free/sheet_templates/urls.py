from django.urls import path

from rolnegro.common.routes import Routes
from rolnegro.systems.free.sheet_templates import views

routes = Routes(
    campaign=[
        path("sheet/", views.builder, name="sheet_builder"),
        path("sheet/new-section/", views.section, name="new_sheet_section"),
        path("sheet/sections/<slug:key>/", views.section, name="sheet_section"),
        path(
            "sheet/sections/<slug:key>/remove/",
            views.remove,
            {"is_section": True},
            name="remove_sheet_section",
        ),
        path("sheet/new-field/", views.field, name="new_sheet_field"),
        path("sheet/fields/<slug:key>/", views.field, name="sheet_field"),
        path("sheet/fields/<slug:key>/copy/", views.copy_field, name="copy_sheet_field"),
        path(
            "sheet/fields/<slug:key>/remove/", views.remove, {"is_section": False}, name="remove_sheet_field"
        ),
        path("sheet/ready-made/", views.use_shipped, name="use_shipped_sheet"),
        path("sheet/upload/", views.upload, name="upload_sheet"),
        path("sheet/download/", views.download, name="download_sheet"),
    ]
)
