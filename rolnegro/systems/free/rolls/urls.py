from django.urls import path

from rolnegro.common.routes import Routes
from rolnegro.systems.free.rolls import views

routes = Routes(campaign=[path("sheet/fields/<slug:key>/roll/", views.edit_roll, name="sheet_field_roll")])
