from django.apps import AppConfig


class CardsConfig(AppConfig):
    name = "rolnegro.systems.gumshoe.cards"

    def ready(self) -> None:
        from rolnegro.campaigns.archive_tables import add_tables
        from rolnegro.help.topics import add_topic
        from rolnegro.pace.automation import STAND_INS
        from rolnegro.scenes.at_hand import AT_HAND
        from rolnegro.scenes.posts import post_parts
        from rolnegro.scenes.posts.notices import NOTICE, SECRET
        from rolnegro.scenes.prompts.kinds import register_prompts
        from rolnegro.scenes.scene_page import BOARDS
        from rolnegro.systems.gumshoe.cards import in_posts, notices
        from rolnegro.systems.gumshoe.cards.archive import CARDS
        from rolnegro.systems.gumshoe.cards.hands import queries, stand_ins
        from rolnegro.systems.gumshoe.cards.hands.answers import AID_PROMPT
        from rolnegro.systems.gumshoe.cards.hands.display import hands, owed_rolls
        from rolnegro.systems.gumshoe.cards.help.topic import TOPIC

        add_topic(TOPIC)
        register_prompts(AID_PROMPT)
        NOTICE.add(notices.AidAsked, "systems/gumshoe/cards/hands/notice.html")
        NOTICE.add(notices.CardUsed, "systems/gumshoe/cards/hands/notice.html")
        SECRET.add(notices.CardsPlayedAside)
        post_parts.RULES.add("systems/gumshoe/cards/falls.html", in_posts.falls, order=-10)
        post_parts.RULES.add("systems/gumshoe/cards/played_in_post.html", in_posts.cards_played, order=10)
        STAND_INS.add(queries.REQUEST.kind, stand_ins.decline)
        BOARDS.append(owed_rolls)
        AT_HAND.add("systems/gumshoe/cards/hands/link.html", hands)
        add_tables(CARDS)
