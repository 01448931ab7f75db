from django.apps import AppConfig


class SombraConfig(AppConfig):
    name = "rolnegro.systems.sombra"

    def ready(self) -> None:
        from rolnegro.campaigns.rule_systems import RULE_SYSTEMS, RuleSystem
        from rolnegro.common.wording.terms import add_terms
        from rolnegro.systems.sombra.catalogue.starter.stocking import stock
        from rolnegro.systems.sombra.refusals import WORDED_REFUSALS
        from rolnegro.systems.sombra.system import LABEL, SETTINGS, SOMBRA
        from rolnegro.systems.sombra.terms import TERMS

        RULE_SYSTEMS.add(
            SOMBRA, RuleSystem(LABEL, SETTINGS, refusals=WORDED_REFUSALS, stock=stock, has_fights=True)
        )
        add_terms(TERMS)
