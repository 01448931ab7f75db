"""One post, and what is done with it."""

from django.urls import include, path

from rolnegro.scenes.views import posts, replies
from rolnegro.web.urls import amendments

of_post = [
    path("", posts.post, name="post"),
    path("reply/", replies.reply, {"quoting": False}, name="reply"),
    path("quote/", replies.reply, {"quoting": True}, name="quote"),
    *amendments.of_post,
]
urlpatterns = [path("c/<slug:campaign>/posts/<slug:key>/", include(of_post))]
