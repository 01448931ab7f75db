"""Moving a thread in, releasing its posts, and mending mistakes."""

from zoneinfo import ZoneInfo

from django.contrib import messages
from django.db.models import Count, Max, Min, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.text import Truncator
from django.utils.translation import ngettext

from rolnegro.campaigns.submitting import form_key, posted, render_form, submit
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Reach
from rolnegro.characters.page_access import for_gms
from rolnegro.common.decoding import ENCODINGS
from rolnegro.common.refusals import Refused
from rolnegro.common.richtext.showing import for_showing
from rolnegro.jobs.models import Job
from rolnegro.jobs.running import queue
from rolnegro.scenes.access import access_to_scene, readable_scenes
from rolnegro.scenes.views.editing import post_context, to_its_scene
from rolnegro.transfer.threads import queries, releasing, speakers, taking_back, uploads
from rolnegro.transfer.threads.comparing import compare
from rolnegro.transfer.threads.forms import (
    PreviewForm,
    ReleaseForm,
    RereadForm,
    SpeakerForm,
    TakeBackForm,
    ThreadForm,
)

SHOWN_REMARKS = 200
SHOWN_POSTS = 5
SHOWN_LETTERS = 160


@for_gms
def send(request: HttpRequest, reader: Reader) -> HttpResponse:
    form = ThreadForm(posted(request), request.FILES or None)
    if form.is_valid():
        try:
            upload = uploads.keep(reader.member, form.contents(), form.cleaned_data["zone"])
            return redirect("preview_thread", reader.campaign.key, upload.key)
        except Refused as refused:
            form.add_error(None, refused.message)
    imported = queries.origins(reader.campaign).values("post__scene")
    scenes = readable_scenes(reader).filter(pk__in=imported).order_by("pk")
    return render_form(
        request, "transfer/threads/send.html", form, scenes=scenes, imports=queries.imports(reader.campaign)
    )


@for_gms
def preview(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    member = reader.member
    if posted(request) and (earlier := Job.objects.filter(member=member, form_key=form_key(request)).first()):
        return redirect("job", earlier.key)
    upload = get_object_or_404(member.thread_uploads, key=key)
    thread = uploads.thread_of(upload)
    is_reread = "encoding" in request.POST and bool(thread.encodings)
    reread = RereadForm(
        request.POST if is_reread else None, initial={"encoding": next(iter(thread.encodings), "")}
    )
    if reread.is_valid():
        try:
            again = uploads.read_again(upload, reread.cleaned_data["encoding"])
            return redirect("preview_thread", reader.campaign.key, again.key)
        except Refused as refused:
            reread.add_error("encoding", refused.message)
    comparison = compare(reader.campaign, thread.posts, ZoneInfo(upload.zone))
    form = PreviewForm(None if is_reread else posted(request), reader, thread, comparison)
    if form.is_valid() and member.user:
        try:
            terms = {"upload": upload.key, **form.terms()}
            return redirect(
                "job", queue(member.user, "thread", form_key(request), member=member, terms=terms).key
            )
        except Refused as refused:
            form.add_error(None, refused.message)
    new = [post for at, post in enumerate(thread.posts) if at not in comparison.known]
    return render_form(
        request,
        "transfer/threads/preview.html",
        reread if is_reread else form,
        choices=form,
        reread=reread,
        encodings=[ENCODINGS[one] for one in thread.encodings],
        new=len(new),
        repeated=len(thread.posts) - len(new),
        private=sum(post.stays_private for post in new),
        samples=[
            (post, for_showing(Truncator(post.body).chars(SHOWN_LETTERS, html=True)))
            for post in new[:SHOWN_POSTS]
        ],
        remarks=thread.remarks[:SHOWN_REMARKS],
        more=len(thread.remarks[SHOWN_REMARKS:]),
    )


@for_gms
def release(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    access = access_to_scene(reader, key)
    form = ReleaseForm(posted(request), access)
    released = submit(
        request,
        reader,
        form,
        lambda sent: releasing.release(
            sent,
            key,
            *(form.cleaned_data[one] for one in ("readers", "first", "last")),
            to_everyone=form.cleaned_data["everyone"],
        ),
    )
    if released is not None:
        message = ngettext("%(count)s post is released.", "%(count)s posts are released.", int(released))
        messages.success(request, message % {"count": released})
        return redirect("scene", reader.campaign.key, key)
    tally = queries.releasable(access).aggregate(
        total=Count("pk"),
        held=Count("pk", filter=Q(reach=Reach.GM)),
        first=Min("posted_at"),
        last=Max("posted_at"),
    )
    imports = queries.imports(reader.campaign, access.scene)
    return render_form(
        request, "transfer/threads/release.html", form, scene=access.scene, tally=tally, imports=imports
    )


@for_gms
def correct_speaker(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    post = speakers.find(reader.campaign, key)
    access, form = access_to_scene(reader, post.scene.key), SpeakerForm(posted(request), reader, post)
    corrected = submit(
        request,
        reader,
        form,
        lambda sent: speakers.correct_speaker(
            sent, key, form.cleaned_data["speaker"], whole_name=form.cleaned_data.get("likes", False)
        ),
    )
    if corrected is None:
        return render_form(request, "transfer/threads/speaker.html", form, **post_context(access, key))
    message = ngettext(
        "%(count)s post has its new speaker.", "%(count)s posts have their new speaker.", int(corrected)
    )
    messages.success(request, message % {"count": corrected})
    return to_its_scene(access, key)


@for_gms
def take_back(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    form = TakeBackForm(posted(request))
    erased = submit(
        request, reader, form, lambda sent: taking_back.take_back(sent, key, form.cleaned_data["seen"])
    )
    if erased is None:
        return render_form(
            request,
            "transfer/threads/take_back.html",
            form,
            erasure=taking_back.erasure_of(reader.campaign, key),
        )
    message = ngettext(
        "%(count)s imported post is erased.", "%(count)s imported posts are erased.", int(erased)
    )
    messages.success(request, message % {"count": erased})
    return redirect("send_thread", reader.campaign.key)
