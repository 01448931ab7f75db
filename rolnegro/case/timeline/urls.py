from django.urls import path

from rolnegro.case.timeline import views
from rolnegro.common.routes import Routes

routes = Routes(
    campaign=[
        path("case/timeline/", views.happened, name="case_timeline"),
        path("case/timeline/learned/", views.learned, name="case_learned"),
    ]
)
