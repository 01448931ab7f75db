"""Following long work, and fetching what it made."""

from django.http import FileResponse, Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from rolnegro.common.live import LivePage, render_live
from rolnegro.jobs.kinds import JOB_KINDS
from rolnegro.jobs.models import Job
from rolnegro.jobs.running import is_still_theirs


@require_safe
def job(request: HttpRequest, key: str) -> HttpResponse:
    found = _own(request, key)
    context = {"job": found, "title": JOB_KINDS[found.kind].title}
    return render_live(request, LivePage("jobs/page.html", f"{found.state}{found.percent}", lambda: context))


@require_safe
@never_cache
def download(request: HttpRequest, key: str) -> FileResponse:
    found = _own(request, key)
    if found.state != Job.State.DONE or not found.product:
        raise Http404
    return FileResponse(found.product.open("rb"), as_attachment=True, filename=found.product_name)


def _own(request: HttpRequest, key: str) -> Job:
    found = get_object_or_404(Job.objects.select_related("member__campaign"), key=key, user=request.user.pk)
    if not is_still_theirs(found):
        raise Http404
    return found
