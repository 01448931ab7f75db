from django.urls import path

from rolnegro.common.routes import Routes
from rolnegro.transfer.book import views

routes = Routes(
    campaign=[
        path("book/", views.book, name="book"),
        path("book/print/", views.printable, name="printable_book"),
        path("book/maps/<slug:key>/", views.map_picture, name="map_picture_in_book"),
    ]
)
