from django.urls import path

from rolnegro.common.routes import Routes
from rolnegro.transfer.threads import views

routes = Routes(
    campaign=[
        path("threads/", views.send, name="send_thread"),
        path("threads/<slug:key>/", views.preview, name="preview_thread"),
        path("imports/<slug:key>/take-back/", views.take_back, name="take_back_import"),
    ],
    scene=[path("release/", views.release, name="release_posts")],
    post=[path("speaker/", views.correct_speaker, name="correct_speaker")],
)
