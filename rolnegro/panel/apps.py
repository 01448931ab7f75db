from django.apps import AppConfig


class PanelConfig(AppConfig):
    name = "rolnegro.panel"

    def ready(self) -> None:
        from rolnegro.panel import needs

        needs.NEEDS_THE_GM.add("panel/needs/proposals.html", needs.with_proposals, order=10)
        needs.NEEDS_THE_GM.add("panel/needs/decisions.html", needs.own_decisions, order=20)
        needs.NEEDS_THE_GM.add("panel/needs/characters.html", needs.to_approve, order=40)
        needs.NEEDS_THE_GM.add("members/_applications.html", needs.applications, order=40)
        needs.NEEDS_THE_GM.add("panel/needs/offstage.html", needs.left_waiting, order=40)
        needs.NEEDS_THE_GM.add("panel/needs/late.html", needs.late, order=50)
