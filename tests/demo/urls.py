"""The site's routes as the demo has them."""

from django.urls import include, path

from rolnegro import urls

urlpatterns = [*urls.urlpatterns, path("demo/", include("rolnegro.demo.urls"))]
handler404 = urls.handler404
