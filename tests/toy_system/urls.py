from django.urls import path

from rolnegro.common.routes import Routes
from rolnegro.scenes.tools import SceneTool, ToolGroup
from tests.toy_system import races, rolls
from tests.toy_system.system import TOY

routes = Routes(
    scene=[
        path("request/grit/", rolls.request_grit, name="request_grit"),
        path("race/", races.new_race, name="new_race"),
    ]
)

TOOLS = [
    SceneTool(ToolGroup.ASKING, "Request a roll", "request_grit", TOY),
    SceneTool(ToolGroup.ACTION, "Start a race", "new_race", TOY),
]
