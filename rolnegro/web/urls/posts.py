"""One post, and what is done with it."""

from django.urls import include, path

from rolnegro.web.views import posts

of_post = [
    path("", posts.post, name="post"),
]
urlpatterns = [path("c/<slug:campaign>/posts/<slug:key>/", include(of_post))]
