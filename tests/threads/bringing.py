"""The GM brings a thread in, through the pages."""

from rolnegro.jobs.models import Job
from rolnegro.jobs.running import run_waiting
from rolnegro.threads.models import Upload
from tests.play.table import GM


def preview(table, **data):
    table.do(GM, "send_thread", **{"zone": "Europe/Madrid", **data})
    key = Upload.objects.latest("pk").key
    return key, table.get(GM, "preview_thread", key)


def bring(table, thread, **choices):
    key, page = preview(table, text=thread)
    offered = {field.name: field.initial or "" for field in page.context["form"]}
    table.do(GM, "preview_thread", key, **offered | choices)
    run_waiting()
    return Job.objects.latest("pk")
