from django.urls import path

from rolnegro.case.theories import views
from rolnegro.common.routes import Routes

routes = Routes(
    campaign=[
        path("case/theories/", views.theories, name="theories"),
        path("case/theories/new/", views.write_theory, name="new_theory"),
        path("case/theories/choices/", views.pick_entries, name="theory_choices"),
        path("case/theories/<slug:key>/", views.theory, name="theory"),
        path("case/theories/<slug:key>/edit/", views.write_theory, name="edit_theory"),
        path("case/theories/<slug:key>/delete/", views.delete_theory, name="delete_theory"),
        path("case/entries/<slug:key>/notes/", views.add_note, name="add_case_note"),
        path("case/notes/<slug:key>/edit/", views.edit_note, name="edit_case_note"),
        path("case/notes/<slug:key>/delete/", views.delete_note, name="delete_case_note"),
    ]
)
