"""The end of a chapter sets off the cards, as a part of closing it."""

from combat.card_rules.triggers import Moment
from combat.hands.occasions import MomentPasses
from rolnegro.campaigns.write_path import Act
from rolnegro.chapters.closing import Closing, ClosingPart
from rolnegro.encounters.whereabouts import engaged
from rolnegro.systems.gumshoe.moving_on import actions
from rolnegro.systems.gumshoe.moving_on.forms import OccasionForm
from rolnegro.systems.gumshoe.sheets.causes import GumshoeCause
from rolnegro.systems.gumshoe.system import uses_gumshoe

END_OF_CHAPTER = MomentPasses(Moment.CHAPTER)


class CardsAtTheEnd(ClosingPart):
    """With nobody ticked, no card acts and nothing is announced. A chapter that is closed again starts so."""

    template = "systems/gumshoe/moving_on/chapter_end.html"
    form: OccasionForm

    def __init__(self, closing: Closing) -> None:
        self.is_repeated, self.fighting = closing.is_repeated, engaged(closing.reader)
        self.previewed = closing.data.get("previewed", "") if closing.data else ""
        self.form = OccasionForm(
            closing.reader, GumshoeCause.CHAPTER, self.fighting, closing.query, closing.data
        )
        self.form.fields["who"].required = False
        del self.form.fields["body"]  # The recap is what the GM tells.
        # Announced anywhere else, it could tell of a chapter that those readers do not know.
        own = [one.key for one in self.form.scenes if one in closing.scenes]
        if self.form.initial["scene"] not in own:
            self.form.initial["scene"] = next(iter(own), "")
        if closing.is_repeated:
            self.form.initial["who"] = []
        self.preview = self.form.preview()

    def play(self, act: Act) -> None:
        typed = self.form.cleaned_data
        if typed["who"]:
            actions.play(act, END_OF_CHAPTER, typed["who"], self.previewed, typed["scene"])


def cards_at_the_end(closing: Closing) -> CardsAtTheEnd | None:
    part = CardsAtTheEnd(closing) if uses_gumshoe(closing.reader.campaign) else None
    return part if part and part.form.characters else None
