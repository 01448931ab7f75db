"""What is measured on Rol Negro. Each work gives one timed answer, checked, and can be done again."""

import html
import json
import re
import secrets
import time
from collections import deque
from itertools import count, cycle
from urllib.parse import urlsplit

from tests.benchmarks.prose import COMMON_WORD, PER_PAGE, RARE_WORD, SECRET_WORD, as_html, prose
from tests.benchmarks.visitors import Visitor, cookie_of
from tests.play.pages import form_on, posts_on

WRITES_PER_MINUTE = 200  # For each member, well under the site's limit.


class Member(Visitor):
    """Waits, outside any timing, rather than write faster than the site allows."""

    def __init__(self, transport, session):
        super().__init__(transport, cookie_of(session))
        self.writes = deque(maxlen=WRITES_PER_MINUTE)

    def submit(self, path, form):
        if len(self.writes) == WRITES_PER_MINUTE:
            time.sleep(max(0, self.writes[0] + 60 - time.monotonic()))
        self.writes.append(time.monotonic())
        return self.post(path, form | {"form_key": secrets.token_hex(8)}).with_status(302)


class Works:
    def __init__(self, folder, transport):
        world = json.loads((folder / "world.json").read_text())
        self.campaign, self.places = world["campaign"], world["places"]
        members = {who: Member(transport, session) for who, session in world["sessions"].items()}
        speakers = [(members[name], key) for name, key in world["characters"].items()]
        self.gm, (self.player, self.character) = members["gm"], speakers[0]
        self.others, self.seeds = cycle(speakers[1:]), count(1_000_001)
        self.poll_address = None

    # Reads

    def last_page(self, headers=None):
        """Another player has just posted on it."""
        text = prose(next(self.seeds))
        self._write(*next(self.others), text)
        page = self._story(self.places["scene"], headers)
        return page.require(text[:200] in page.text, "the new post")

    def last_page_compressed(self):
        return self.last_page({"Accept-Encoding": "gzip"})

    def first_page(self):
        page = self._story(self.places["first_page"])
        return page.require(prose(0)[:200] in page.text, "the first post")

    def poll(self):
        if self.poll_address is None:
            page = self._story(self.places["scene"])
            self.poll_address = html.unescape(re.search(r'hx-get="([^"]*seen=[^"]+)"', page.text)[1])
        return self.player.get(self.poll_address, {"HX-Request": "true"}).with_status(204)

    def poll_after_a_post_elsewhere(self):
        self.poll()
        member, _ = next(self.others)
        member.submit(self.places["chat"], {"body": "<p>Mañana escribo.</p>", "reach": "everyone"})
        return self.poll()

    def combat_log(self):
        page = self._read(self.player, self.places["combat_log"])
        return page.require(all(name in page.text for name in ("El perro del muelle", "Paz")), "the fight")

    def panel(self):
        page = self._read(self.gm, self.places["panel"])
        wanted = ("Niebla espesa", "Suelo mojado", "Farol roto", "Greta", "Paz")
        return page.require(all(words in page.text for words in wanted), "the fighters and three proposals")

    def news(self):
        page = self._read(self.player, self.places["news"])
        return page.require(len(set(re.findall(r'href="/c/(\w+)/', page.text))) == 20, "twenty campaigns")

    def search(self, word=RARE_WORD):
        page = self._read(self.player, f"{self.places['search']}?q={word}")
        found = set(re.findall(r'#post-(\w+)"', page.text))
        return page.require(len(found) == PER_PAGE and f"{word}</mark>" in page.text, "a page of matches")

    def search_common(self):
        return self.search(COMMON_WORD)

    # Writes

    def reply(self):
        text = prose(next(self.seeds))
        answer = self._write(self.player, self.character, text)
        page = self._story(self.places["scene"])
        page.require(answer.location.endswith(posts_on(page)[-1]) and text[:200] in page.text, "the reply")
        return answer

    def fight_turn(self):
        """The first of six rolls, which the GM then undoes."""
        before = self.player.get(self.places["fight_scene"] + "?last=1").with_status(200)
        prompt = re.search(r'action="([^"]*/prompts/[^"]+)"', before.text)[1]
        form = form_on(before, prompt) | {"body": "<p>Le cierro el paso con la barra de hierro.</p>"}
        answer = self.player.submit(prompt, form)
        turn = self._new_post(self.player, answer)
        answer.require('class="die"' in turn and "barra de hierro" in turn, "a turn with its die")
        self._undo("undo_turn")
        return answer

    def round(self):
        """Resolved, and then undone. If the dice hold it for a ruling, publishing it counts too."""
        answer = self.gm.submit(self.places["round"], self._round_form())
        if "#post-" not in answer.location:
            answer = self.gm.submit(self.places["round"], self._round_form()).after(answer)
        answer.require("#post-" in answer.location, "the round to be published")
        account = self._new_post(self.gm, answer)
        answer.require(len(set(re.findall(r"Matón \d+", account))) == 13, "an account of every thug")
        self._undo("undo_round")
        if "reviewed" in self._round_form():
            self._undo("undo_round")
        return answer

    def _round_form(self):
        page = self.gm.get(self.places["round"]).with_status(200)
        return form_on(page.require('name="round" value="1"' in page.text, "the first round"))

    def _read(self, member, path, headers=None):
        page = member.get(path, headers).with_status(200)
        return page.require(member is self.gm or SECRET_WORD not in page.text, "no secret")

    def _story(self, path, headers=None):
        page = self._read(self.player, path, headers)
        is_whole = len(posts_on(page)) == PER_PAGE and page.text.count(f" {COMMON_WORD} ") > 10 * PER_PAGE
        return page.require(is_whole, "twenty whole posts")

    def _write(self, member, speaker, text):
        self.poll_address = None
        form = {"body": as_html(text), "speaker": speaker, "reach": "everyone"}
        return member.submit(self.places["new_post"], form)

    def _new_post(self, member, answer):
        """The markup of the latest post in the scene that the answer leads to."""
        page = member.get(f"{urlsplit(answer.location).path}?last=1").with_status(200)
        post = page.text.partition(f'<article id="post-{posts_on(page)[-1]}"')[2].partition("</article>")[0]
        page.require("post--undone" not in post, "a post that stands")
        return post

    def _undo(self, place):
        form = form_on(self.gm.get(self.places[place]).with_status(200))
        self.gm.submit(self.places[place], form | {"new_dice": "on"})
