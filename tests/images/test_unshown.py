"""The sweep of images that nothing shows. Erring here loses a picture."""

from datetime import timedelta

import pytest
from django.core.files.storage import default_storage
from django.utils import timezone

from combat.fight.plans import Plan
from rolnegro.campaigns.accents import Accent
from rolnegro.characters.actions.tabs import set_portrait, write_tab
from rolnegro.characters.models import Tab
from rolnegro.common.richtext.cleaning import cleaned
from rolnegro.common.richtext.passages import WrittenPassage, with_passages
from rolnegro.drafts import actions as drafts
from rolnegro.erasure import unshown_images
from rolnegro.hosting import clock
from rolnegro.images.actions import upload
from rolnegro.images.models import Image
from rolnegro.jobs.running import queue
from rolnegro.looks.actions import set_banner, set_look
from rolnegro.scenes.actions.editing import delete_post, edit_post, restore_post
from rolnegro.scenes.actions.writing import NewPost, write_post
from rolnegro.scenes.models import Post
from rolnegro.scenes.posts.amending import version
from rolnegro.scenes.posts.posting import Words
from rolnegro.systems.gumshoe.fights.actions.planning import SubmittedPlan, make_plan
from tests.editions import watched
from tests.factories import by
from tests.images.files import saved, showing
from tests.play.table import GM, Table
from tests.replays import replayed
from tests.transfer.archive.files import exported, imported


class Gallery(Table):
    """Greta has uploaded an image, and nothing shows it yet."""

    def __init__(self):
        super().__init__()
        self.greta = self.members["Greta"]
        self.image = upload(by(self.greta), saved())
        self.markup = cleaned("<p>Mirad.</p>" + showing(self.image))


@pytest.fixture
def table(db):
    return replayed(Gallery)


@pytest.fixture
def sweep(time_machine):
    def after(**time):
        time_machine.move_to(timezone.now() + timedelta(**time))
        with watched():
            unshown_images.sweep()

    return after


def is_kept(key):
    kept = Image.objects.filter(key=key).exists()
    assert default_storage.exists(f"images/{key}.webp") == kept
    return kept


def in_a_post(table):
    return write_post(by(table.greta), table.scene, NewPost(Words(table.markup), table.keys["Greta"]))


def in_game_notes(table):
    write_post(by(table.greta), table.scene, NewPost(Words("Mirad.", table.markup), table.keys["Greta"]))


def in_a_passage(table):
    words = Words(with_passages("<p>Mirad.</p>", [WrittenPassage(table.markup)]))
    write_post(by(table.greta), table.scene, NewPost(words, table.keys["Greta"]))


def in_an_earlier_version(table):
    key = in_a_post(table)
    edit_post(by(table.greta), key, Words("Nada."), version(Post.unfiltered.get(key=key)))


def in_a_deleted_post(table):
    delete_post(by(table.greta), key := in_a_post(table))
    return key


def as_a_portrait(table):
    set_portrait(by(table.greta), table.keys["Greta"], table.image)


def as_a_banner(table):
    in_a_tab(table)  # So that the GM may see it.
    set_banner(by(table.members[GM]), table.scene, table.image)
    write_tab(by(table.greta), table.keys["Greta"], "notes", "")


def as_the_cover(table):
    as_a_banner(table)
    set_look(by(table.members[GM]), Accent.PLUM, table.image)
    set_banner(by(table.members[GM]), table.scene, "")


def in_a_tab(table):
    write_tab(by(table.greta), table.keys["Greta"], "notes", table.markup)


def in_a_description(table):
    write_tab(by(table.greta), table.keys["Greta"], Tab.DESCRIPTION, table.markup)


def in_a_draft(table):
    drafts.keep(table.greta, drafts.DraftCopy("one", 1, values={"body": [f"<!--rich-->{table.markup}"]}))


def in_a_plan(table):
    table.start()
    make_plan(
        by(table.greta), table.fight, table.keys["Greta"], SubmittedPlan(Plan(intent=table.markup), "spends")
    )


SHOWINGS = [
    in_a_post,
    in_game_notes,
    in_a_passage,
    in_an_earlier_version,
    in_a_deleted_post,
    as_a_portrait,
    as_a_banner,
    as_the_cover,
    in_a_tab,
    in_a_description,
    in_a_draft,
    in_a_plan,
]


def test_the_clock_deletes_an_image_after_a_week_and_not_before(table, sweep, time_machine):
    sweep(days=30)
    sweep(days=6, hours=23)
    assert is_kept(table.image)
    time_machine.shift(timedelta(hours=2))
    assert clock.tidy()
    assert not is_kept(table.image)


@pytest.mark.parametrize("show", SHOWINGS)
def test_whatever_shows_an_image_keeps_it_and_no_other(table, sweep, show):
    other = upload(by(table.greta), saved())
    sweep(days=0)
    show(table)
    sweep(days=8)
    sweep(days=8)
    assert is_kept(table.image)
    assert not is_kept(other)


@pytest.mark.parametrize("show", SHOWINGS)
def test_what_arrives_as_the_sweep_runs_keeps_it(table, sweep, show, monkeypatch):
    search = unshown_images._in_the_game

    def overtaken(campaign):
        found = search(campaign)
        show(table)
        return found

    sweep(days=0)
    monkeypatch.setattr(unshown_images, "_in_the_game", overtaken)
    sweep(days=8)
    assert is_kept(table.image)


def test_a_deleted_post_comes_back_with_its_image(table, sweep):
    key = in_a_deleted_post(table)
    sweep(days=0)
    sweep(days=8)
    restore_post(by(table.members[GM]), key)
    assert Post.unfiltered.get(key=key).images.get().key == table.image


def test_the_week_starts_again_each_time_it_stops_being_shown(table, sweep):
    sweep(days=0)
    as_a_portrait(table)
    sweep(days=6)
    set_portrait(by(table.greta), table.keys["Greta"], None)
    sweep(days=2)
    sweep(days=6)
    assert is_kept(table.image)
    sweep(days=2)
    assert not is_kept(table.image)


def test_a_post_that_comes_too_late_keeps_its_words(table, sweep):
    sweep(days=0)
    sweep(days=8)
    assert Post.unfiltered.get(key=in_a_post(table)).body == "<p>Mirad.</p><p></p>"


def test_an_export_is_not_robbed_of_a_file(table, sweep):
    sweep(days=0)
    queue(table.members[GM].user, "export", "once", member=table.members[GM])
    sweep(days=8)
    assert is_kept(table.image)


def test_an_import_keeps_its_images_however_long_it_takes(table, time_machine):
    def slowly(_done, _total):
        if Image.objects.exclude(key=table.image).exists() and not Post.images.through.objects.count() > 1:
            time_machine.move_to(timezone.now() + timedelta(days=8))
            unshown_images.sweep()

    in_a_post(table)
    campaign = imported(exported(table.greta.campaign), progress=slowly)
    assert campaign.images.get().unfiltered_posts.exists()


def test_an_image_from_before_sizes_were_recorded_is_measured(table, sweep):
    in_a_post(table)
    Image.objects.update(size=0)
    sweep(days=0)
    assert Image.objects.get().size == default_storage.size(f"images/{table.image}.webp")


def test_the_sweep_knows_every_way_to_point_to_an_image():
    pointers = [one for one in Image._meta.get_fields(include_hidden=True) if one.one_to_many]
    known = {"Passage_images", "Post_images", "Revision_images", "Illustration", "Character", "Scene"}
    known |= {"UnpublishedPost_images"}
    assert {one.related_model.__name__ for one in pointers} == known
