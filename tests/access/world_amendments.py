"""Posts in the harbour that were edited, widened, deleted and moved."""

from rolnegro.characters.models import Reach
from rolnegro.scenes.actions.editing import delete_post, edit_post
from rolnegro.scenes.actions.readdressing import move_post, readdress_post
from rolnegro.scenes.models import Post
from rolnegro.scenes.posts.amending import version
from rolnegro.scenes.posts.posting import Words
from tests.access.markup import typed
from tests.access.roles import GM, PLAYER


def amendments(w):
    def seen(key):
        return version(Post.unfiltered.get(key=key))

    def edit(key, body):
        edit_post(w.by(PLAYER), key, Words(body), seen(key))

    edited = w.post(PLAYER, "harbour", w.secret("version_before_widening"), speaker="greta", to=[])
    edit(edited, w.secret("edited_away_words"))
    readdress_post(w.by(PLAYER), edited, Reach.EVERYONE)
    edit(edited, typed("Lo pienso mejor."))

    deleted = w.post(PLAYER, "harbour", w.secret("version_of_a_deleted_post"), speaker="greta")
    edit(deleted, w.secret("deleted_words"))
    delete_post(w.by(PLAYER), deleted)

    moved = w.post(PLAYER, "cellar", w.secret("version_before_moving"), speaker="greta")
    edit(moved, typed("Subo al puerto."))
    move_post(w.by(GM), moved, w.keys["harbour"])

    away = w.post(PLAYER, "harbour", w.secret("post_moved_out_of_reach"), speaker="greta")
    move_post(w.by(GM), away, w.keys["attic"])

    w.keys |= {"edited_post": edited, "deleted_post": deleted, "moved_post": moved}
    w.keys["edited_version"] = seen(edited)
