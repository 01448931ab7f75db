from django.apps import AppConfig


class FreeConfig(AppConfig):
    name = "rolnegro.systems.free"

    def ready(self) -> None:
        from rolnegro.campaigns.rule_systems import RULE_SYSTEMS, Refusals, RuleSystem
        from rolnegro.systems.free.rules.checks import BadTemplate
        from rolnegro.systems.free.sheet_templates.shipped import PRESETS
        from rolnegro.systems.free.sheet_templates.wording import word_bad_template
        from rolnegro.systems.free.system import FREE, LABEL, SETTINGS

        refusals = Refusals(BadTemplate, word_bad_template)
        RULE_SYSTEMS.add(FREE, RuleSystem(LABEL, SETTINGS, refusals, is_on_at_first=False, presets=PRESETS))
