"""The harbour is given the first part of one entry. Greta alone gets its second part, and another entry."""

from rolnegro.case.actions.editing import version
from tests.access.markup import typed
from tests.access.roles import GM
from tests.case.documents.pdfs import attach
from tests.case.table import give, link, prepare


def case(w):
    gm, harbour, greta = w.members[GM], w.keys["harbour"], w.named("greta")
    parts = map(w.secret, ("public_part", "gretas_part", "undelivered_part"))
    public = prepare(gm, w.secret("public_entry"), *parts, gm_notes=w.secret("notes_on_an_entry"))
    gretas, undelivered = (prepare(gm, w.secret(name)) for name in ("gretas_entry", "undelivered_entry"))
    w.keys |= {"public_entry": public.key, "gretas_entry": gretas.key, "undelivered_entry": undelivered.key}
    w.keys["case_link"] = link(gm, public, gretas, label=w.secret("gretas_link")).key
    link(gm, public, undelivered, label=w.secret("gms_link"))
    w.keys["delivery"] = give(gm, public, harbour, words=typed("Mirad.")).key
    give(gm, public, harbour, greta, parts=[1])
    give(gm, gretas, harbour, greta)
    for entry in (public, gretas, undelivered):
        attach(gm, entry, name=f"{w.secret('notes_on_an_entry')}.pdf")
    w.keys |= {
        "entry_version": version(public, public.unfiltered_parts.all()),
        "gretas_part": public.unfiltered_parts.get(position=1).key,
        "gretas_entry_part": gretas.unfiltered_parts.get().key,
    }
