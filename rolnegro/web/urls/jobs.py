"""Long work."""

from django.urls import path

from rolnegro.jobs import views as jobs

urlpatterns = [
    path("tasks/<slug:key>/", jobs.job, name="job"),
    path("tasks/<slug:key>/file/", jobs.download, name="job_file"),
]
