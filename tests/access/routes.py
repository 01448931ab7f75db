"""Who gets what from every route. A route has a row for each thing behind it that has different readers."""

from tests.access.routes_advancement import ADVANCEMENT
from tests.access.routes_alerts import ALERTS
from tests.access.routes_amendments import AMENDMENTS
from tests.access.routes_away import AWAY
from tests.access.routes_book import BOOK
from tests.access.routes_case import CASE
from tests.access.routes_chapters import CHAPTERS
from tests.access.routes_characters import CHARACTERS
from tests.access.routes_chases import CHASES
from tests.access.routes_decks import DECKS
from tests.access.routes_drafts import SAVED_DRAFTS
from tests.access.routes_encounters import ENCOUNTERS, GROUP_FIGHTS
from tests.access.routes_free_sheets import FREE_SHEETS
from tests.access.routes_gear import GEAR
from tests.access.routes_gunfights import GUNFIGHTS
from tests.access.routes_help import HELP
from tests.access.routes_images import IMAGES
from tests.access.routes_inquiry import INQUIRY
from tests.access.routes_jobs import JOBS
from tests.access.routes_joining import JOINING
from tests.access.routes_languages import LANGUAGES
from tests.access.routes_maps import MAPS
from tests.access.routes_mentions import MENTIONS
from tests.access.routes_moving import MOVING
from tests.access.routes_news import NEWS
from tests.access.routes_pace import PACE
from tests.access.routes_plans import PLANS
from tests.access.routes_push import PUSH
from tests.access.routes_requests import REQUESTS
from tests.access.routes_scenes import SCENES, SOMBRA_ROLLS
from tests.access.routes_search import SEARCH
from tests.access.routes_site import ACCOUNTS, SITE
from tests.access.routes_table import TABLE
from tests.access.routes_theories import THEORIES
from tests.access.routes_threads import THREADS
from tests.access.routes_turns import TURNS
from tests.access.routes_unpublished import UNPUBLISHED
from tests.access.routes_votes import VOTES

ROUTES = [
    *JOBS,
    *SITE,
    *ACCOUNTS,
    *TABLE,
    *CHARACTERS,
    *INQUIRY,
    *CASE,
    *MENTIONS,
    *THEORIES,
    *LANGUAGES,
    *FREE_SHEETS,
    *CHAPTERS,
    *ADVANCEMENT,
    *GEAR,
    *IMAGES,
    *DECKS,
    *SCENES,
    *AMENDMENTS,
    *UNPUBLISHED,
    *SOMBRA_ROLLS,
    *ENCOUNTERS,
    *GROUP_FIGHTS,
    *PLANS,
    *GUNFIGHTS,
    *CHASES,
    *TURNS,
    *HELP,
    *PUSH,
    *NEWS,
    *ALERTS,
    *PACE,
    *AWAY,
    *SEARCH,
    *BOOK,
    *REQUESTS,
    *VOTES,
    *MAPS,
    *SAVED_DRAFTS,
    *THREADS,
    *MOVING,
    *JOINING,
]
