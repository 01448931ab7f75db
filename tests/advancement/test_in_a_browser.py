import pytest
from playwright.sync_api import expect

from tests.advancement.advancing import points
from tests.chapters.chaptering import begin
from tests.play.table import GM
