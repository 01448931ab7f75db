from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class FogConfig(AppConfig):
    name = "rolnegro.maps.fog"

    def ready(self) -> None:
        from rolnegro.maps.fog.actions import CLEAR, COVER
        from rolnegro.maps.fog.tool import FogTool
        from rolnegro.maps.marking.base_tool import TOOLS
        from rolnegro.maps.marking.undoing import UNDOABLE

        TOOLS.append(FogTool)
        UNDOABLE.update({CLEAR: _("Undo clearing the fog"), COVER: _("Undo covering with fog")})
