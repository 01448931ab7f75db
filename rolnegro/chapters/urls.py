from django.urls import path

from rolnegro.chapters import views
from rolnegro.common.routes import Routes

routes = Routes(
    campaign=[
        path("chapters/new/", views.begin, name="begin_chapter"),
        path("chapters/close/", views.close_current, name="close_current_chapter"),
        path("chapters/read/", views.mark_recaps_read, name="mark_recaps_read"),
        path("chapters/<slug:key>/", views.chapter, name="chapter"),
        path("chapters/<slug:key>/edit/", views.edit, name="edit_chapter"),
        path("chapters/<slug:key>/close/", views.close, name="close_chapter"),
        path("chapters/<slug:key>/reopen/", views.reopen, name="reopen_chapter"),
        path("chapters/<slug:key>/remove/", views.remove, name="remove_chapter"),
    ]
)
