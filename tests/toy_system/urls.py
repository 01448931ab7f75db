from django.urls import path

from rolnegro.common.routes import Routes
from rolnegro.scenes.tools import SceneTool, ToolGroup
from tests.toy_system import races
from tests.toy_system.system import TOY

routes = Routes(
    scene=[
        path("race/", races.new_race, name="new_race"),
    ]
)

TOOLS = [
    SceneTool(ToolGroup.ACTION, "Start a race", "new_race", TOY),
]
