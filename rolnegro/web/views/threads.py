"""Moving a thread in, and releasing its posts."""

from django.contrib import messages
from django.db.models import Count, Max, Min, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import ngettext

from rolnegro.campaigns.refusals import Refused
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Reach
from rolnegro.jobs.models import Job
from rolnegro.jobs.running import queue
from rolnegro.richtext import to_text
from rolnegro.scenes import access
from rolnegro.threads import queries, releasing, uploads
from rolnegro.threads.reading.files import read
from rolnegro.web.access import for_gms
from rolnegro.web.forms.threads import PreviewForm, ReleaseForm, ThreadForm
from rolnegro.web.submitting import form_key, posted, render_form, submit

SHOWN_REMARKS = 200
SHOWN_POSTS = 5


@for_gms
def send(request: HttpRequest, reader: Reader) -> HttpResponse:
    form = ThreadForm(posted(request), request.FILES or None)
    if form.is_valid():
        try:
            upload = uploads.keep(reader.member, read(form.contents()), form.cleaned_data["zone"])
            return redirect("preview_thread", reader.campaign.key, upload.key)
        except Refused as refused:
            form.add_error(None, refused.message)
    imported = queries.origins(reader.campaign).values("post__scene")
    scenes = access.scenes(reader).filter(pk__in=imported).order_by("pk")
    return render_form(request, "threads/send.html", form, scenes=scenes)


@for_gms
def preview(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    member = reader.member
    if posted(request) and (earlier := Job.objects.filter(member=member, form_key=form_key(request)).first()):
        return redirect("job", earlier.key)
    upload = get_object_or_404(member.thread_uploads, key=key)
    thread = uploads.thread_of(upload)
    form = PreviewForm(posted(request), reader, queries.names_in(thread.posts), thread.title)
    if form.is_valid() and member.user:
        try:
            terms = {"upload": upload.key, **form.terms()}
            return redirect(
                "job", queue(member.user, "thread", form_key(request), member=member, terms=terms).key
            )
        except Refused as refused:
            form.add_error(None, refused.message)
    new = queries.not_yet_in(reader.campaign, thread.posts)
    return render_form(
        request,
        "threads/preview.html",
        form,
        new=len(new),
        repeated=len(thread.posts) - len(new),
        private=sum(post.stays_private for post in new),
        samples=[(post, to_text(post.body)) for post in new[:SHOWN_POSTS]],
        remarks=thread.remarks[:SHOWN_REMARKS],
        more=len(thread.remarks[SHOWN_REMARKS:]),
    )


@for_gms
def release(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    seat, form = access.to_scene(reader, key), ReleaseForm(posted(request), reader)
    released = submit(
        request,
        reader,
        form,
        lambda sent: releasing.release(
            sent, key, *(form.cleaned_data[one] for one in ("readers", "first", "last"))
        ),
    )
    if released is not None:
        message = ngettext("%(count)s post is released.", "%(count)s posts are released.", int(released))
        messages.success(request, message % {"count": released})
        return redirect("scene", reader.campaign.key, key)
    tally = queries.releasable(seat).aggregate(
        total=Count("pk"),
        held=Count("pk", filter=Q(reach=Reach.GM)),
        first=Min("posted_at"),
        last=Max("posted_at"),
    )
    return render_form(request, "threads/release.html", form, scene=seat.scene, tally=tally)
