from django.urls import path

from rolnegro.case.board import views
from rolnegro.common.routes import Routes

routes = Routes(campaign=[path("case/board/", views.board, name="case_board")])
