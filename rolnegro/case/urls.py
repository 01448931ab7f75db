from django.urls import path

from rolnegro.case.views import reading
from rolnegro.common.routes import Routes

routes = Routes(
    campaign=[
        path("case/", reading.case_file, name="case"),
        path("case/entries/<slug:key>/", reading.entry, name="case_entry"),
    ]
)
