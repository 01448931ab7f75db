"""Prints each case's queries on the site in ROLNEGRO_DATA, as JSON. Its arguments name the works."""

import json
import random
import sys
from statistics import median_high
from unittest import mock

from django.conf import settings

from rolnegro.wsgi import application
from tests.benchmarks.in_process import InProcess
from tests.benchmarks.targets import CASES
from tests.benchmarks.works import Works


def queries(case, works):
    """A round's queries depend on who is hit, so both sites get the same dice."""
    with mock.patch("rolnegro.campaigns.dice.randbelow", random.Random(1).randrange):
        case.do(works)
        return median_high(case.do(works).queries for _ in range(3))


def main(names):
    works = Works(settings.DATA_DIR, InProcess(application))
    print(json.dumps({case.title: queries(case, works) for case in CASES if case.work in names}))


if __name__ == "__main__":
    main(sys.argv[1:])
