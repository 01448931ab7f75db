"""Installing, serving and visiting a peer: another Django forum, or the floor."""

import json
import os
import subprocess
import sys
from importlib.metadata import version
from itertools import count
from pathlib import Path

from tests.benchmarks.prose import PER_PAGE, POSTS, prose
from tests.benchmarks.servers import ROOT, Server
from tests.benchmarks.visitors import CSRF_TOKEN, OverHttp, Visitor

FORUMS = {"machina": "django-machina==1.3.1", "spirit": "django-spirit==0.14.3"}
SPIRIT_WAITING = "spirit-waiting"
"""Spirit with `synchronous=FULL`, so that it waits for the disk as we do."""


class Peer(Server):
    def __init__(self, name, folder, port):
        settings = "tests.benchmarks.peers.settings"
        self.forum, sync = ("spirit", "FULL") if name == SPIRIT_WAITING else (name, "NORMAL")
        own = {"PEER_FORUM": self.forum, "PEER_SYNC": sync, "PEER_HOME": str(folder)}
        own |= {"DJANGO_SETTINGS_MODULE": settings}
        super().__init__(folder, port, os.environ | own)
        self.name, self.seeds = name, count(POSTS)

    def build(self):
        self.python = _environment(self.forum) if self.forum in FORUMS else sys.executable
        self.folder.mkdir()
        self.run(self.python, "-m", "tests.benchmarks.peers.seeding")

    def serve(self):
        self.start(self.python, "-m", "tests.benchmarks.peers.serving", str(self.port))
        self.details = json.loads((self.folder / "peer.json").read_text())
        cookie = f"sessionid={self.details['session']}; csrftoken={CSRF_TOKEN}"
        self.reader = Visitor(OverHttp(self.port), cookie)
        topic = self.details["topic"]
        self.pages = {"first_page": topic, "last_page": f"{topic}?page={POSTS // PER_PAGE}"}

    def first_page(self):
        return self._page(self.pages["first_page"], range(PER_PAGE))

    def last_page(self):
        return self._page(self.pages["last_page"], range(POSTS - PER_PAGE, POSTS))

    def reply(self):
        text = prose(next(self.seeds))
        form = {"subject": "Saga", self.details["field"]: text}
        page = answer = self.reader.post(self.details["reply"], form).with_status(302)
        while page.location:
            page = self.reader.get(page.location.partition("#")[0])
        page.require(text[:200] in page.text, "the reply")
        return answer

    def _page(self, path, numbers):
        page = self.reader.get(path).with_status(200)
        return page.require(all(prose(number)[:200] in page.text for number in numbers), "twenty posts")


def _environment(forum):
    """A Python like ours, with our Django and our granian. It is kept for the next run."""
    folder, uv = ROOT / ".venv/peers" / forum, Path(sys.executable).with_name("uv")
    python, stamp = folder / "bin/python", folder / "installed.txt"
    packages = [FORUMS[forum], *(f"{name}=={version(name)}" for name in ("django", "granian"))]
    wanted = "\n".join([sys.version, *packages])
    if not stamp.exists() or stamp.read_text() != wanted:
        subprocess.run([uv, "venv", "--quiet", "--clear", "--python", sys.executable, folder], check=True)
        subprocess.run(
            [uv, "pip", "install", "-q", "--compile-bytecode", "-p", python, *packages], check=True
        )
        stamp.write_text(wanted)
    return python
