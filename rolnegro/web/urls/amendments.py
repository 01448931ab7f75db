"""What changes a post after it is sent."""

from django.urls import path

from rolnegro.scenes.views import editing, readdressing

of_post = [
    path("edit/", editing.edit_post, name="edit_post"),
    path("history/", editing.post_history, name="post_history"),
    path("delete/", editing.delete_post, name="delete_post"),
    path("restore/", editing.restore_post, name="restore_post"),
    path("recipients/", readdressing.readdress_post, name="readdress_post"),
    path("reveal/", readdressing.reveal_post, name="reveal_post"),
    path("move/", readdressing.move_post, name="move_post"),
]
