from django.urls import path

from rolnegro.common.routes import Routes
from rolnegro.jobs import views

routes = Routes(
    site=[
        path("tasks/<slug:key>/", views.job, name="job"),
        path("tasks/<slug:key>/file/", views.download, name="job_file"),
    ]
)
