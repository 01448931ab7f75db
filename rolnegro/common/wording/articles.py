"""Names that begin with an article, such as “the van”, inside a sentence."""

from django.utils.text import capfirst

_ARTICLE = "el "
_CONTRACTIONS = {"a": "al", "de": "del"}


def fit_articles(sentence: str, *names: str) -> str:
    """The sentence with a capital, and with Spanish “a el” and “de el” contracted, but not a proper name's “El”."""
    for name in (one for one in names if one.startswith(_ARTICLE)):
        for preposition, contraction in _CONTRACTIONS.items():
            sentence = sentence.replace(
                f" {preposition} {name}", f" {contraction} {name.removeprefix(_ARTICLE)}"
            )
    return str(capfirst(sentence))
