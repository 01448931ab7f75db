from django.urls import path

from rolnegro.demo.views import take_seat, try_it

urlpatterns = [path("", try_it, name="try_it"), path("seat/", take_seat, name="take_seat")]
