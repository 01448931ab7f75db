"""Images, and the tabs and portrait of a character."""

from django.urls import include, path

from rolnegro.characters.views import tabs
from rolnegro.scenes.views import images

of_character = [
    path("portrait/", tabs.portrait, name="portrait"),
    path("tabs/<slug:tab>/", tabs.character_tab, name="character_tab"),
    path("tabs/<slug:tab>/edit/", tabs.edit_tab, name="edit_tab"),
]
urlpatterns = [
    path("images/<slug:key>/", images.image, name="image"),
    path("c/<slug:campaign>/images/", images.upload_image, name="upload_image"),
    path("c/<slug:campaign>/characters/<slug:key>/", include(of_character)),
]
