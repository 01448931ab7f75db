from django.apps import AppConfig


class CatalogueConfig(AppConfig):
    name = "rolnegro.systems.sombra.catalogue"

    def ready(self) -> None:
        from rolnegro.campaigns.archive_tables import add_tables
        from rolnegro.decks.sections import SECTIONS
        from rolnegro.maps.hooks import COVER_KINDS
        from rolnegro.systems.sombra.catalogue.archive import CATALOGUE_TABLES
        from rolnegro.systems.sombra.catalogue.map_cover import cover_kinds
        from rolnegro.systems.sombra.catalogue.sections import TAB_SECTIONS
        from rolnegro.systems.sombra.system import SOMBRA

        SECTIONS.add(SOMBRA, TAB_SECTIONS)
        COVER_KINDS.append(cover_kinds)
        add_tables(*CATALOGUE_TABLES)
