from django.contrib.auth.decorators import login_not_required
from django.urls import path
from django.views.generic import TemplateView

from rolnegro.common.routes import Routes
from rolnegro.home import views

routes = Routes(
    site=[
        path("", views.home, name="home"),
        path(
            "credits/",
            login_not_required(TemplateView.as_view(template_name="home/credits.html")),
            name="credits",
        ),
    ],
    campaign=[path("", views.campaign, name="campaign"), path("cover/", views.cover, name="cover")],
)
