from django.urls import path

from rolnegro.case.views import editing, giving, reading
from rolnegro.common.routes import Routes

routes = Routes(
    campaign=[
        path("case/", reading.case_file, name="case"),
        path("case/new/", editing.write_entry, name="new_case_entry"),
        path("case/opened/", reading.mark_all_opened, name="mark_case_opened"),
        path("case/entries/<slug:key>/", reading.entry, name="case_entry"),
        path("case/entries/<slug:key>/edit/", editing.write_entry, name="edit_case_entry"),
        path("case/entries/<slug:key>/delete/", editing.delete_entry, name="delete_case_entry"),
        path("case/entries/<slug:key>/link/", editing.link_entry, name="link_case_entry"),
        path("case/entries/<slug:key>/give/", giving.choose_scene, name="give_case_entry_where"),
        path("case/links/<slug:key>/remove/", editing.unlink, name="remove_case_link"),
        path("case/deliveries/<slug:key>/take-back/", giving.take_back, name="take_back_delivery"),
    ],
    scene=[
        path("case/", reading.file_at_hand, name="case_at_hand"),
        path("case/<slug:entry_key>/", reading.entry_at_hand, name="case_entry_at_hand"),
        path("case/<slug:entry_key>/give/", giving.give, name="give_case_entry"),
    ],
)
