from django.urls import path

from rolnegro.common.routes import Routes
from rolnegro.search import views

routes = Routes(campaign=[path("search/", views.search, name="search")])
