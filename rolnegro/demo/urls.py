from django.urls import path

from rolnegro.demo.views import take_seat

urlpatterns = [path("seat/", take_seat, name="take_seat")]
