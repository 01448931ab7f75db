import shutil

from django.core.files.storage import default_storage

from rolnegro.images.actions import upload
from rolnegro.scenes.actions.writing import NewPost, write_post
from rolnegro.scenes.posts.posting import Words
from tests.access.visits import database, rolled_back
from tests.factories import by
from tests.images.files import saved
from tests.play.table import GM, Table
from tests.replays import replayed


def test_a_replay_leaves_the_same_rows_and_files_and_shares_no_object(db, settings, tmp_path):
    settings.MEDIA_ROOT, builds = tmp_path / "uploads", []

    def build():
        builds.append(table := Table())
        write_post(by(table.members[GM]), table.scene, NewPost(Words("Llueve.")))
        table.keys["image"] = upload(by(table.members[GM]), saved())
        return table

    def left():
        names = default_storage.listdir("images")[1]
        return database(), {name: (settings.MEDIA_ROOT / "images" / name).read_bytes() for name in names}

    with rolled_back():
        first = replayed(build)
        original, keys = left(), dict(first.keys)
    shutil.rmtree(settings.MEDIA_ROOT)
    first.keys.clear()

    second = replayed(build)
    assert (left(), second.keys, len(builds)) == (original, keys, 1)
    assert replayed(build).campaign != second.campaign, "a second table in one test is built anew"
