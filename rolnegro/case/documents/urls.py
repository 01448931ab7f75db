from django.urls import path

from rolnegro.case.documents import views
from rolnegro.common.routes import Routes

routes = Routes(campaign=[path("case/entries/<slug:key>/pdf/", views.pdf, name="case_pdf")])
