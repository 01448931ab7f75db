"""Situations and story events. They are matched by equal text, so cards that mean the same share one."""

from django.utils.translation import gettext_noop

ALONE = gettext_noop("when alone")
AT_GUNPOINT = gettext_noop("facing a gun")
CRAMPED = gettext_noop("in a tight space")
DARK = gettext_noop("in the dark")
POLICE = gettext_noop("with the police around")
RUNNING = gettext_noop("running or climbing")
WATER = gettext_noop("near water")

AMENDS = gettext_noop("you make amends")
CONFESSION = gettext_noop("you tell someone the truth")
DOCTOR = gettext_noop("a doctor treats you")
EXPLANATION = gettext_noop("you find out what it was")
PAYBACK = gettext_noop("you get even")
SLEEP = gettext_noop("you sleep somewhere safe")
WARMTH = gettext_noop("you get warm")
