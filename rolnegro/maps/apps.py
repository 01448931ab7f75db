from django.apps import AppConfig


class MapsConfig(AppConfig):
    name = "rolnegro.maps"

    def ready(self) -> None:
        from rolnegro.campaigns.archive_tables import add_tables
        from rolnegro.maps import archive

        add_tables(*archive.TABLES)
