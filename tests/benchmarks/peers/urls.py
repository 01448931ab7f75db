from django.conf import settings
from django.urls import include, path
from django.views.generic import RedirectView

PACKAGE = "tests.benchmarks.peers.floor" if settings.FORUM == "floor" else settings.FORUM

# The server warms up by looking for `home`.
urlpatterns = [
    path("", include(f"{PACKAGE}.urls")),
    path("home/", RedirectView.as_view(url="/"), name="home"),
]
