"""An addressed row is read through a reader, or by a name that says that it is not."""

import re
from pathlib import Path

import pytest
from django.apps import apps
from django.db import models
from django.test.utils import isolate_apps

from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Addressed
from rolnegro.scenes.access import access_to_all_scenes
from rolnegro.scenes.models import InScene
from tests.access.roles import MEMBERS

ROOT = Path(__file__).parents[2]
ADDRESSED = [model for model in apps.get_models() if issubclass(model, Addressed)]


def quiet_ways_to(model):
    """The managers and reverse relations that give its rows with no reader, and do not say so."""
    fields = [*model._meta.fields, *model._meta.many_to_many]
    reverse = [one.remote_field for one in fields if one.is_relation and not one.remote_field.hidden]
    names = [one.name for one in model._meta.managers] + [one.get_accessor_name() for one in reverse]
    return {name for name in names if not name.startswith("unfiltered")}


def test_every_way_to_an_addressed_model_with_no_reader_is_named_unfiltered():
    """But for the one log entry that a post shows, which is for whoever reads the post."""
    found = {model.__name__: names for model in ADDRESSED if (names := quiet_ways_to(model))}

    assert found == {"CombatLogEntry": {"entry"}}


@isolate_apps()
def test_a_new_addressed_model_has_no_objects_and_a_quiet_relation_to_it_is_noticed():
    class Clue(InScene):
        scene = models.ForeignKey("scenes.Scene", models.CASCADE, related_name="clues")

        class Meta:
            app_label = "scenes"

    assert not hasattr(Clue, "objects")
    assert quiet_ways_to(Clue) == {"clues"}


def test_no_view_form_tag_or_template_reads_with_no_reader():
    draws_pages = re.compile(r"views|forms|filters|\.html$")
    files = (
        one.relative_to(ROOT) for one in [*ROOT.glob("rolnegro/**/*.py"), *ROOT.glob("templates/**/*.html")]
    )
    pages = [one for one in files if draws_pages.search(str(one))]

    assert pages
    assert [one for one in pages if "unfiltered" in (ROOT / one).read_text()] == []


@pytest.mark.django_db
@pytest.mark.parametrize("model", [one for one in ADDRESSED if issubclass(one, InScene)])
def test_a_reader_in_one_scene_gets_no_row_of_another(world, model):
    seats = [seat for role in MEMBERS for seat in access_to_all_scenes(Reader(world.members[role]))]
    found = [(seat, set(seat.readable(model).values_list(model.scene_path, flat=True))) for seat in seats]

    assert any(scenes for _seat, scenes in found)
    assert all(scenes <= {seat.scene.pk} for seat, scenes in found)
