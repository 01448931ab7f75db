from django.conf import settings
from django.urls import include, path

PACKAGE = "tests.benchmarks.peers.floor" if settings.FORUM == "floor" else settings.FORUM

urlpatterns = [path("", include(f"{PACKAGE}.urls"))]
