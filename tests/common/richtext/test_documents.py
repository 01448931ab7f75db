"""Whatever the editor can write is stored as it was written."""

from hypothesis import given

from rolnegro.common.forms.stories import RICH, StoryField, for_editing
from rolnegro.common.richtext.plain import as_html
from tests.common.richtext.documents import documents, seeded


@seeded
@given(documents(images=["abc"]))
def test_a_document_survives_being_sent_and_sent_again(document):
    assert StoryField().clean(RICH + document) == document
    assert as_html(StoryField().clean(for_editing(document))) == document
