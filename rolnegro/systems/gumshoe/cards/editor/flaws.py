"""Why a card cannot be saved, in words."""

from django.utils.translation import gettext_lazy as _

from combat.card_rules.checks import Flaw

FLAWS = {
    "bad_faces": _("Rule %(rule)d: the faces of a d6 run from 1 to 6, the lower one first."),
    "choice_unnamed": _("Rule %(rule)d: say what the holder can choose to do."),
    "counted_too_soon": _(
        "Rule %(rule)d: this effect happens only once, as the card is dealt, when it has no tokens or intervals "
        "to count. Move it to a rule that acts later."
    ),
    "demanded_too_late": _("Rule %(rule)d: no test can be demanded as the scenario ends."),
    "empty_range": _("Rule %(rule)d: “At most” cannot be less than “At least”."),
    "modifier_of_nothing": _(
        "Rule %(rule)d: a modifier of 0 does nothing. A penalty is negative, such as -1."
    ),
    "no_face": _(
        "Rule %(rule)d: only a lasting change to tests, from when the card is dealt, can depend on the test’s die."
    ),
    "nobody_to_lend_to": _(
        "Rule %(rule)d: a card can only be lent when something happens to other characters."
    ),
    "no_margin": _("Rule %(rule)d has no test of its own, so it has no margin to count."),
    "not_for_others": _(
        "Rule %(rule)d: others can only lose or regain points, take or discard a card, or be told something, "
        "with no count. For anything else, have them take a card that does it."
    ),
    "nothing_tested": _("Rule %(rule)d is not set off by the holder’s test, so there is no ability tested."),
    "nothing_to_grow": _("Rule %(rule)d: only an effect that has a number can be multiplied."),
    "nothing_to_raise": _(
        "Rule %(rule)d: only a difficulty or a payment can grow, and not with the margin or the die."
    ),
    "nothing_to_recall": _("Rule %(rule)d is not set off by a discard, so there is no card to bring back."),
    "nothing_to_fail": _("Rule %(rule)d has no test of its own, so nothing in it can follow a failure."),
    "nothing_to_tell": _("Rule %(rule)d: say what happens in the story."),
    "number_out_of_range": _(
        "Rule %(rule)d: %(value)d will not do. Give a number from %(least)d to %(most)d."
    ),
    "pool_sways_test": _(
        "Rule %(rule)d: what changes a test, or lasts and is no ban, cannot depend on a pool. "
        "Have another rule put a token on the card, and count that."
    ),
    "pushes_have_no_scope": _("Rule %(rule)d: a ban on Pushes covers them all, and takes no ability."),
    "received_once": _(
        "Rule %(rule)d: a card is dealt only once, so this rule can neither wait nor count times."
    ),
    "rule_length": _("Rule %(rule)d needs from 1 to %(limit)d effects."),
    "story_unnamed": _("Rule %(rule)d: say what has to happen in the story."),
    "too_many_rules": _("The limit is %(limit)d rules to a card."),
    "too_many_stages": _("“%(card)s” would lead to more than %(limit)d other cards, which is the limit."),
    "trade_loop": _("These cards would lead to one another for ever: %(loop)s. Break the loop."),
    "unknown_ability": _("Rule %(rule)d names an ability that this campaign does not have: “%(name)s”."),
    "unwarned_peril": _(
        "Rule %(rule)d: nobody is warned of what another character’s roll or Push may do, so it cannot deal or "
        "bring back a card, change how one counts, or end a character. Have it call for a test that does."
    ),
    "unknown_card": _("“%(card)s” leads to “%(missing)s”, which is not in the deck."),
}


def word_flaw(flaw: Flaw) -> str:
    return str(FLAWS[flaw.code]) % flaw.params
