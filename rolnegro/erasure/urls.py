from django.urls import path

from rolnegro.common.routes import Routes
from rolnegro.erasure import views

routes = Routes(site=[path("accounts/profile/delete/", views.delete_account, name="delete_account")])
