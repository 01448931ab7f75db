from django.apps import AppConfig


class MembersConfig(AppConfig):
    name = "rolnegro.members"

    def ready(self) -> None:
        from rolnegro.members import news
        from rolnegro.notifications.character_news import CHARACTER_NEWS
        from rolnegro.notifications.models import NotificationKind

        CHARACTER_NEWS.add(NotificationKind.LEFT, news.LEFT)
