from django.urls import path

from rolnegro.common.routes import Routes
from rolnegro.scenes.unpublished import views as unpublished
from rolnegro.scenes.views import (
    arranging,
    at_hand,
    editing,
    images,
    passages,
    posts,
    prompts,
    read_marks,
    readdressing,
    replies,
    scenes,
)

routes = Routes(
    site=[
        path("images/<slug:key>/", images.image, name="image"),
        path("mark-read/", read_marks.mark_read, name="mark_read"),
    ],
    campaign=[
        path("images/", images.upload_image, name="upload_image"),
        path("scenes/new/", scenes.new_scene, name="new_scene"),
        path("prompts/<slug:key>/", prompts.prompt, name="prompt"),
        path("arrange/", arranging.arrange_scenes, name="arrange_scenes"),
    ],
    scene=[
        path("ask-for-post/", prompts.ask_for_post, name="ask_for_post"),
        path("", scenes.scene, name="scene"),
        path("post/", scenes.new_post, name="new_post"),
        path("sheets/", at_hand.own_sheets, name="own_sheets"),
        path("edit/", scenes.edit_scene, name="edit_scene"),
        path("arrange/", arranging.arrange_scene, name="arrange_scene"),
        path("publish/", unpublished.publish, name="publish"),
        path("discard/", unpublished.discard_scene, name="discard_scene"),
        path("unpublished/", unpublished.save_post, name="save_unpublished"),
        path("unpublished/<slug:post_key>/", unpublished.edit_post, name="edit_unpublished"),
        path("unpublished/<slug:post_key>/discard/", unpublished.discard_post, name="discard_unpublished"),
    ],
    post=[
        path("", posts.post, name="post"),
        path("reply/", replies.reply, {"quoting": False}, name="reply"),
        path("quote/", replies.reply, {"quoting": True}, name="quote"),
        path("passages/<slug:passage_key>/quote/", replies.quote_passage, name="quote_passage"),
        path("passages/<slug:passage_key>/reveal/", passages.reveal_passage, name="reveal_passage"),
        path("edit/", editing.edit_post, name="edit_post"),
        path("history/", editing.post_history, name="post_history"),
        path("delete/", editing.delete_post, name="delete_post"),
        path("restore/", editing.restore_post, name="restore_post"),
        path("recipients/", readdressing.readdress_post, name="readdress_post"),
        path("reveal/", readdressing.reveal_post, name="reveal_post"),
        path("move/", readdressing.move_post, name="move_post"),
        path("unread/", read_marks.mark_unread, name="mark_unread"),
    ],
)
