from django.apps import AppConfig


class ImprovingConfig(AppConfig):
    name = "rolnegro.systems.gumshoe.improving"
    label = "gumshoe_improving"

    def ready(self) -> None:
        from rolnegro.advancement.improvements import IMPROVEMENT_KINDS
        from rolnegro.systems.gumshoe.improving.kinds import KINDS

        for kind in KINDS:
            IMPROVEMENT_KINDS.add(kind.code, kind)
