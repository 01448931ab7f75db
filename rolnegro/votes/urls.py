from django.urls import path

from rolnegro.common.routes import Routes
from rolnegro.votes import views

routes = Routes(
    post=[
        path("vote/", views.cast_vote, name="cast_vote"),
        path("close-vote/", views.close_vote, name="close_vote"),
    ]
)
