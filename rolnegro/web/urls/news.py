"""Read marks, a campaign's cover, and the arrangement of its scenes."""

from django.urls import URLPattern, URLResolver, include, path

from rolnegro.encounters.views.closing_scenes import close_scene
from rolnegro.home import views
from rolnegro.scenes.views import arranging, read_marks

in_campaign = [
    path("cover/", views.cover, name="cover"),
    path("arrange/", arranging.arrange_scenes, name="arrange_scenes"),
    path("scenes/<slug:key>/arrange/", arranging.arrange_scene, name="arrange_scene"),
    path("scenes/<slug:key>/close/", close_scene, name="close_scene"),
    path("posts/<slug:key>/unread/", read_marks.mark_unread, name="mark_unread"),
]
urlpatterns: list[URLPattern | URLResolver] = [
    path("mark-read/", read_marks.mark_read, name="mark_read"),
    path("c/<slug:campaign>/", include(in_campaign)),
]
