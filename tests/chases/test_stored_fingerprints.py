"""An open prompt stores the fingerprint of what it asks about, and a fingerprint follows its value's `repr`.

Renaming one of these classes, or changing its fields, would lose the prompts that release 0.1.0 left open.
"""

from chases.plans import Demand, Judgement, Stunt
from sombra.fingerprints import fingerprint


def test_a_stunt_and_a_ruling_keep_the_fingerprints_of_the_first_release():
    assert fingerprint(Stunt("Salto el puente", 2)) == "a23481b556c9e549"
    assert fingerprint((3, Judgement(True, (Demand("jump", 1),)))) == "84e95c1388ce104c"
