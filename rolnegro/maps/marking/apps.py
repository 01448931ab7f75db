from django.apps import AppConfig


class MarkingConfig(AppConfig):
    name = "rolnegro.maps.marking"

    def ready(self) -> None:
        from rolnegro.maps.marking import tools
        from rolnegro.maps.marking.base_tool import TOOLS

        TOOLS.extend((tools.RoomTool, tools.WallTool, tools.DoorTool, tools.CoverTool, tools.PlaceTool))
        TOOLS.extend((tools.ScaleTool, tools.GridTool, tools.EraserTool))
