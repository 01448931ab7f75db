"""The GM brings a thread in, through the pages."""

from rolnegro.common.richtext.plain import to_text
from rolnegro.jobs.models import Job
from rolnegro.jobs.running import run_waiting
from rolnegro.transfer.threads.models import Upload
from tests.play.table import GM


def preview(table, **data):
    table.do(GM, "send_thread", **{"zone": "Europe/Madrid", **data})
    key = Upload.objects.latest("pk").key
    return key, table.get(GM, "preview_thread", key)


def offered(page):
    return {field.name: field.initial or "" for field in page.context["form"]}


def bring(table, thread, pages=(), **choices):
    key, page = preview(table, text=thread, pages=pages)
    table.do(GM, "preview_thread", key, **offered(page) | choices)
    run_waiting()
    return Job.objects.latest("pk")


def told(table, who=GM):
    """The words of each post on the scene's page."""
    return [to_text(post.body) for post in table.get(who, "scene", table.scene).context["page"].posts]
