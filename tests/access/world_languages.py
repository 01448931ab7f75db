"""Greta knows Russian, and Lourdes does not."""

from rolnegro.languages.actions import add_languages, set_fluencies
from tests.access.roles import GM


def languages(w):
    add_languages(w.by(GM), [w.secret("language")])
    russian = w.keys["russian"] = w.members[GM].campaign.languages.get().key
    set_fluencies(w.by(GM), [(w.keys["greta"], russian)])
    w.keys["lourdes_knows_russian"] = f"{w.keys['lourdes']}:{russian}"
