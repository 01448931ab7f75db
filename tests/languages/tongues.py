"""Setting up languages through the GM's pages."""

from rolnegro.languages.models import Fluency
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
