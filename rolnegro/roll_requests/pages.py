"""A scene's pages for making a roll or asking for one. Each links to the others."""

from dataclasses import dataclass

from django_stubs_ext import StrOrPromise

from rolnegro.characters.audiences import Reader


@dataclass(frozen=True)
class RollPage:
    """A page for a roll. `url_name` names a route inside a scene, and `rule_system` the system that it needs."""

    url_name: str
    label: StrOrPromise
    rule_system: str
    gm_only: bool = True


ROLL_PAGES: list[RollPage] = []


def pages_for(reader: Reader) -> list[RollPage]:
    systems = reader.campaign.rule_systems
    return [page for page in ROLL_PAGES if page.rule_system in systems and (reader.is_gm or not page.gm_only)]
