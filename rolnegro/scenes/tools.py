"""The buttons under a story that start something in its scene, such as a roll request or a fight."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from django.urls import reverse
from django_stubs_ext import StrOrPromise

from rolnegro.characters.living import living
from rolnegro.common.routes import url_for
from rolnegro.scenes.access import Access
from rolnegro.scenes.queries import speakers


class ToolGroup(StrEnum):
    ASKING = "asking"
    ACTION = "action"
    OTHER = "other"


def is_gm(access: Access) -> bool:
    return access.reader.is_gm


def is_a_player_here(access: Access) -> bool:
    return not (access.reader.is_gm or access.is_shut_out) and bool(living(speakers(access)))


@dataclass(frozen=True)
class SceneTool:
    """A link, in the in-character scenes of a campaign that uses `system`. Its view still checks who comes."""

    group: ToolGroup
    label: StrOrPromise
    route: str
    system: str = ""
    is_offered: Callable[[Access], bool] = is_gm
    order: int = 0
    is_scene_route: bool = True
    """Otherwise the route is the campaign's, and is told the scene by `?scene=`."""
    prepares: bool = False
    """Whether it only gets something ready. No other tool is offered in an unpublished scene."""

    def url(self, access: Access) -> str:
        campaign, scene = access.reader.campaign.key, access.scene.key
        if self.is_scene_route:
            return url_for(self.route, campaign, scene)
        return reverse(self.route, args=[campaign], query={"scene": scene})


SCENE_TOOLS: list[SceneTool] = []


def tools_for(access: Access) -> dict[ToolGroup, list[tuple[str, str]]]:
    """Each group's labels and addresses."""
    groups: dict[ToolGroup, list[tuple[str, str]]] = {group: [] for group in ToolGroup}
    systems = ("", *access.reader.campaign.rule_systems)
    for tool in () if access.scene.out_of_character else sorted(SCENE_TOOLS, key=lambda tool: tool.order):
        is_possible = tool.system in systems and (tool.prepares or not access.scene.unpublished)
        if is_possible and tool.is_offered(access):
            groups[tool.group].append((str(tool.label), tool.url(access)))
    return groups
