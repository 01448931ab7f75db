from django.apps import AppConfig


class FreeConfig(AppConfig):
    name = "rolnegro.systems.free"

    def ready(self) -> None:
        from rolnegro.campaigns.rule_systems import RULE_SYSTEMS, RuleSystem
        from rolnegro.systems.free.sheet_templates.shipped import PRESETS
        from rolnegro.systems.free.system import FREE, LABEL, SETTINGS

        RULE_SYSTEMS.add(FREE, RuleSystem(LABEL, SETTINGS, is_on_at_first=False, presets=PRESETS))
