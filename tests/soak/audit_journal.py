"""What must hold between the journal and the stored games. Each check yields its faults."""

from collections import Counter

from rolnegro.campaigns.automatic import Automatic
from rolnegro.campaigns.models import Action
from rolnegro.characters.models import LedgerLine
from rolnegro.scenes.models import Passage, Post, Roll
from rolnegro.scenes.posts.paging import PAGE_SIZE
from tests.soak.journal import marks_in


def _marked_posts():
    texts = [*Post.unfiltered.values_list("pk", "body"), *Passage.unfiltered.values_list("post", "body")]
    return [(mark, pk) for pk, body in texts for mark in marks_in(body)]


def acknowledged_forms_are_whole(journal):
    actions, marks = dict(Action.objects.values_list("form_key", "pk")), dict(_marked_posts())
    having = {
        model: set(model.unfiltered.values_list("action", flat=True)) for model in (Post, Roll, LedgerLine)
    }
    for sent in (one for one in journal.sent if one.acknowledged):
        action = actions.get(sent.key)
        missing = [model.__name__ for model in sent.leaves if action not in having[model]]
        missing += ["Action"] * (action is None)
        missing += ["words"] * bool(sent.leaves and set(sent.marks) - set(marks))
        if missing:
            yield f"{sent.form.action} acknowledged one of the {sent.what}, which lacks its {missing}"


def forms_act_once(journal):
    acknowledged = Counter(sent.member for sent in journal.sent if sent.acknowledged)
    by_hand = Action.objects.filter(automatic=Automatic.NO).values_list("campaign", "sequence", "actor")
    acted = Counter(actor for campaign, sequence, actor in by_hand if sequence > journal.since[campaign])
    for member in acted - acknowledged:
        yield f"member {member} acted {acted[member]} times with {acknowledged[member]} forms"
    for mark, times in Counter(mark for mark, _ in _marked_posts()).items():
        if times > 1:
            yield f"{mark} was posted {times} times"


def pages_keep_secrets(journal):
    """Each page was judged as it arrived, since its secrets may have been passed on later."""
    yield from journal.leaks


def pages_are_fresh(journal):
    """A full page is excused only the posts that come before its first."""
    places, place_of_mark = dict(Post.unfiltered.values_list("key", "pk")), dict(_marked_posts())
    for view in journal.views:
        first = places[view.posts[0]] if len(view.posts) >= PAGE_SIZE else 0
        if missing := {mark for mark in view.due if place_of_mark.get(mark, first) >= first} - view.marks:
            yield f"member {view.member} got a page without {missing}, acknowledged before it was asked for"


CHECKS = (acknowledged_forms_are_whole, forms_act_once, pages_keep_secrets, pages_are_fresh)
