from django.urls import path

from rolnegro.common.routes import Routes
from rolnegro.systems.free.sheets import views

routes = Routes(
    character=[
        path("free/", views.edit_sheet, name="edit_free_sheet"),
        path("free/counters/<slug:field>/", views.move_counter, name="move_counter"),
        path("free/undo/<slug:line>/", views.undo_change, name="undo_free_change"),
    ]
)
