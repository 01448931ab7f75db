from django.apps import AppConfig


class GumshoeConfig(AppConfig):
    name = "rolnegro.systems.gumshoe"

    def ready(self) -> None:
        from rolnegro.campaign_setup.system_parts import SETTINGS_PARTS
        from rolnegro.campaigns.rule_systems import RULE_SYSTEMS, RuleSystem
        from rolnegro.common.wording.terms import add_terms
        from rolnegro.decks.sections import SECTIONS
        from rolnegro.pace.orders import ORDERS_KINDS
        from rolnegro.systems.gumshoe.catalogue import CATALOGUE
        from rolnegro.systems.gumshoe.refusals import WORDED_REFUSALS
        from rolnegro.systems.gumshoe.settings_form import OPTIONS
        from rolnegro.systems.gumshoe.standing_orders import FIGHT_ORDERS
        from rolnegro.systems.gumshoe.starter.deck import stock
        from rolnegro.systems.gumshoe.system import GUMSHOE, LABEL, SETTINGS
        from rolnegro.systems.gumshoe.terms import TERMS

        RULE_SYSTEMS.add(
            GUMSHOE, RuleSystem(LABEL, SETTINGS, refusals=WORDED_REFUSALS, stock=stock, has_fights=True)
        )
        add_terms(TERMS)
        SECTIONS.add(GUMSHOE, CATALOGUE)
        SETTINGS_PARTS.append(OPTIONS)
        ORDERS_KINDS.add(FIGHT_ORDERS.code, FIGHT_ORDERS)
