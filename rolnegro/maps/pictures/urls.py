from django.urls import path

from rolnegro.common.routes import Routes
from rolnegro.maps.pictures import views

routes = Routes(
    scene=[
        path("map/upload/", views.upload_map, name="upload_map"),
        path("map/picture/", views.map_picture, name="map_picture"),
    ],
    post=[path("map/picture/", views.posted_map_picture, name="posted_map_picture")],
)
