"""Importing entries, in short transactions. Each adds only what is missing, so the same file finishes one cut short."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from rolnegro.campaigns.write_path import Act, Submission, action
from rolnegro.case.importing.plans import ids_by_title, plan_for
from rolnegro.case.models import Kind, Link
from rolnegro.case.preparing import EntryDraft, add_entries
from rolnegro.characters.audiences import Reader
from rolnegro.common.keys import new_key
from rolnegro.common.outages.batches import batches, with_rests
from rolnegro.common.refusals import Refused
from rolnegro.common.spreadsheets.grids import Grid

_A_PERSON = 5_000
"""What the queries for a person's character cost, in letters."""


def import_entries(sent: Submission, grids: Iterable[Grid]) -> str:
    gm = Reader(sent.member)
    plan = plan_for(gm, grids)
    if plan.problems:
        raise Refused(str(plan.problems[0]))
    for drafts in with_rests(batches(plan.new, _weight, scale=0.5)):
        _add_entries(replace(sent, form_key=new_key()), drafts)
    ids = ids_by_title(gm)
    pairs = [(ids[one][0], ids[other][0]) for one, other in plan.links if one in ids and other in ids]
    for some in with_rests(batches(pairs)):
        _add_links(replace(sent, form_key=new_key()), some)
    return ""


def _weight(draft: EntryDraft) -> int:
    return sum(map(len, [*draft.texts, draft.gm_notes])) + _A_PERSON * (draft.kind == Kind.PERSON)


@action("case.import", gm_only=True)
def _add_entries(act: Act, drafts: Sequence[EntryDraft]) -> None:
    """It looks again under the lock, since the second of two taps runs beside the first."""
    namesakes = act.campaign.unfiltered_entries.filter(title__in=[one.title for one in drafts])
    taken = set(namesakes.values_list("title", flat=True))
    add_entries(act, [one for one in drafts if one.title not in taken])


@action("case.import", gm_only=True)
def _add_links(act: Act, pairs: Sequence[tuple[int, int]]) -> None:
    ends = {pk for pair in pairs for pk in pair}
    present = set(act.campaign.unfiltered_entries.filter(pk__in=ends).values_list("pk", flat=True))
    joined = set(map(frozenset, Link.unfiltered.filter(source__in=ends).values_list("source", "target")))
    Link.unfiltered.bulk_create(
        Link(source_id=one, target_id=other)
        for one, other in pairs
        if one != other and {one, other} <= present and {one, other} not in joined
    )
