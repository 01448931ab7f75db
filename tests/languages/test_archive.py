from rolnegro.campaigns.models import Membership
from rolnegro.characters.audiences import Reader
from rolnegro.languages.queries import known_by
from tests.languages.tongues import say
from tests.play.table import GM
from tests.transfer.archive.files import exported, imported


def test_a_copy_keeps_its_languages_and_who_understood(babel):
    """A copy on the same server gets new keys, which its passages must follow."""
    say(babel, GM, "Tovarich")
    babel.do(GM, "rename_language", babel.keys["Russian"], name="Slavic")
    copy = imported(exported(babel.campaign, by=babel.members[GM]))
    babel.do(GM, "rename_language", babel.keys["Russian"], name="Russian")
    for name in babel.names:
        Membership.objects.filter(characters__name=name, campaign=copy).update(user=babel.members[name].user)

    babel.campaign, babel.scene = copy, copy.scenes.get(title="La brecha").key
    assert "In Slavic Tovarich" in babel.read("Greta")
    assert "Aloud. Something is said in Slavic." in babel.read("Lourdes")
    greta = copy.characters.get(name="Greta")
    assert [one.name for one in known_by(Reader(greta.player), [greta])] == ["Slavic"]
