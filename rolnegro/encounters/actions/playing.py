"""Moving an encounter on: a player's answer, and the GM's direction."""

from typing import Any

from django.http import Http404
from django.utils.translation import gettext as _

from rolnegro.campaigns.write_path import Act, action
from rolnegro.characters import ledger
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Cause
from rolnegro.common.refusals import Refused
from rolnegro.encounters import history
from rolnegro.encounters.fall_warnings import FateWatch
from rolnegro.encounters.models import Encounter
from rolnegro.encounters.notes import Ended
from rolnegro.encounters.run import Run
from rolnegro.scenes.models import Prompt
from rolnegro.scenes.posts.posting import SILENCE, Words
from rolnegro.scenes.prompts.rows import close_needless, require_open
from rolnegro.scenes.queries import prompt_to_answer


@action("encounter.answer")
def answer(
    act: Act,
    prompt_key: str,
    command: Any,
    words: Words = SILENCE,
    seen_prompt: Prompt | None = None,
    seen: Encounter | None = None,
) -> None:
    """Answer a prompt, as its character's player or as the GM acting for them."""
    prompt = act.if_fresh(seen_prompt) or prompt_to_answer(Reader(act.actor), prompt_key)[0]
    require_open(prompt)
    run = Run.resume(act, prompt.topic, seen)
    who = prompt.character.key if prompt.character else None
    if not run.kind.answers(command, prompt.kind, who):
        raise Http404
    run.play(command, words, narrator=who)


@action("encounter.direct", gm_only=True)
def direct(act: Act, key: str, command: Any, confirmed: str = "", words: Words = SILENCE) -> None:
    """Plays a command that no prompt asked for, such as excusing someone."""
    Run.resume(act, key).play(command, words, confirmed=confirmed)


@action("encounter.close_phase", gm_only=True)
def close_phase(act: Act, key: str, phase_key: str) -> None:
    """Stop waiting: whatever is still owed in the phase takes its default."""
    run = Run.resume(act, key)
    if run.kind.phase_key(run.state) != phase_key:
        raise Refused(_("That phase had already ended. Nothing was changed."))
    more = True
    while more and run.kind.phase_key(run.state) == phase_key:
        command, more = run.kind.closing(run.state, run.cast)
        run.play(command)


@action("encounter.end", gm_only=True)
def end(act: Act, key: str, *, refund: bool, confirmed: str = "", words: Words = SILENCE) -> None:
    """Ends an encounter where it stands. A refund reverses what it did to the sheets, as far as that still fits."""
    run = Run.resume(act, key)
    whole = True
    if refund:
        run.require_unsettled()
        actions = set(history.entries_in_force(run.encounter).values_list("action", flat=True))
        watch = FateWatch(run)
        whole = ledger.reverse(act, actions, Cause.REFUND, run.encounter.title, partly=True)
        watch.changes(confirmed)
        close_needless(act)
    note = Ended(refund, corrected=not whole) if run.kind.has_costs else None
    run.play(run.kind.stopping(refunded=refund), words, note=note)
