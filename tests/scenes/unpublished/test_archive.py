"""What is unpublished stays so in a copy of the campaign, where every key is new, and its mentions still lead home."""

from rolnegro.campaigns.models import Campaign
from rolnegro.case.models import Entry
from rolnegro.common.forms.stories import RICH
from rolnegro.scenes.models import Passage, Post, UnpublishedPost
from rolnegro.scenes.unpublished.actions import publish
from tests.case.table import CaseTable
from tests.factories import UserFactory, by
from tests.play.table import GM
from tests.replays import replayed
from tests.scenes.passages.writing import only_for, p
from tests.scenes.unpublished.preparing import prepare_scene, save, waiting
from tests.transfer.archive.files import exported, imported


def test_a_copy_keeps_its_readers_and_mentions_and_its_markup_is_cleaned(db):
    table, user = replayed(CaseTable), UserFactory()
    table.prepare("Carta")
    table.post(GM, "Hay una @Carta.")
    body = RICH + p("Llueve.") + only_for(table, "Veneno.", "Greta")
    save(table, body, prepare_scene(table, "Greta", "Lourdes"), speaker=table.keys["Lourdes"])
    kept = UnpublishedPost.unfiltered.get()
    UnpublishedPost.unfiltered.update(body=f"{kept.body}<script>alert(1)</script>")

    imported(exported(table.campaign, by=table.members[GM]), user)

    copy = Campaign.objects.latest("pk")
    scene, mentioning = copy.scenes.get(unpublished=True), Post.unfiltered.get(scene__campaign=copy)
    assert mentioning.mentions[0].who == Entry.unfiltered.get(campaign=copy).key
    assert "script" not in scene.unfiltered_unpublished.get().body
    publish(by(copy.memberships.get(user=user)), scene.key, waiting(scene.key))
    passage, greta = Passage.unfiltered.get(), copy.characters.get(name="Greta")
    assert (passage.post.body, passage.post.character.name) == (p("Llueve."), "Lourdes")
    assert [grant.character for grant in passage.audience.grants.all()] == [greta]
