"""Setting up languages and speaking them, through the pages."""

from rolnegro.languages.models import Fluency
from tests.factories import make_character
from tests.play.table import GM, Table


def with_languages():
    table = Table()
    table.do(GM, "languages", names="Russian, German")
    table.keys |= {one.name: one.key for one in table.campaign.languages.all()}
    teach(table, "Greta", "Russian")
    return table


def box(table, who, language):
    return f"{table.keys[who]}:{table.keys[language]}"


def teach(table, who, language, **more):
    table.do(GM, "character_languages", table.keys[who], knows=box(table, who, language), **more)


def forget(table, who, language):
    table.do(GM, "character_languages", table.keys[who], knew=box(table, who, language))


def known():
    return set(Fluency.objects.values_list("character__name", "language__name"))


def spoken(table, words, language="Russian", *, unnamed=False, around="<p>Aloud.</p>"):
    """A form's text, with a passage in a language after what everyone reads."""
    hidden = ' data-unnamed=""' if unnamed else ""
    return f'<!--rich-->{around}<aside data-language="{table.keys[language]}"{hidden}><p>{words}</p></aside>'


def say(table, who, words, language="Russian", *, unnamed=False, **form):
    """Posts it, and gives the post's key."""
    return table.post(who, spoken(table, words, language, unnamed=unnamed), **form).url.rpartition("post-")[2]


def reword(table, who, post, words):
    """Gives a post's passage in Russian other words."""
    seen = table.get(who, "edit_post", post).context["form"]["seen"].value()
    table.do(who, "edit_post", post, seen=seen, body=spoken(table, words))


def refused(table, who, body, **form):
    form = {"speaker": table.keys.get(who, "director"), "reach": "everyone", **form}
    return table.rebuffed(who, "new_post", table.scene, body=body, **form)


def readers_of(table, words):
    return {who for who in table.members if words in table.get(who, "scene", table.scene).text}


def second_character(table, who, name, *languages):
    """Gives a player another character, who is in no scene."""
    table.keys[name] = make_character(table.members[GM], table.members[who], name).key
    for language in languages:
        teach(table, name, language)
