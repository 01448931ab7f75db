"""Moving a thread in."""

from django.urls import path

from rolnegro.transfer.threads import views as threads

urlpatterns = [
    path("c/<slug:campaign>/threads/", threads.send, name="send_thread"),
    path("c/<slug:campaign>/threads/<slug:key>/", threads.preview, name="preview_thread"),
    path("c/<slug:campaign>/scenes/<slug:key>/release/", threads.release, name="release_posts"),
    path("c/<slug:campaign>/posts/<slug:key>/speaker/", threads.correct_speaker, name="correct_speaker"),
    path("c/<slug:campaign>/imports/<slug:key>/take-back/", threads.take_back, name="take_back_import"),
]
