"""One tab in each browser engine, behind the same few verbs: go, back, reload, run, strike and click_at.

Playwright drives only its own builds of Firefox and WebKit. The ones that Debian ships take WebDriver's commands,
WebKit over HTTP and Firefox over its Marionette socket.
"""

import json
import os
import signal
import socket
import subprocess
from contextlib import contextmanager, suppress
from http.client import HTTPConnection
from itertools import count

from tests.browser.people import PHONE
from tests.waiting import SECONDS, eventually

KEYS = {
    "Backspace": "\ue003",
    "Tab": "\ue004",
    "Enter": "\ue006",
    "Shift": "\ue008",
    "Control": "\ue009",
    "Escape": "\ue00c",
    "End": "\ue010",
    "Home": "\ue011",
    "ArrowLeft": "\ue012",
    "ArrowUp": "\ue013",
    "ArrowRight": "\ue014",
    "ArrowDown": "\ue015",
    "Delete": "\ue017",
}
FIREFOX_PREFERENCES = {
    "marionette.port": 0,
    "network.dns.disabled": True,  # It still finds localhost, and cannot call home.
    "dom.ipc.processPrelaunch.enabled": False,
}


class DriverError(Exception):
    pass


class Chromium:
    def __init__(self, page):
        self.page = page

    def go(self, url):
        self.page.goto(url)

    def back(self):
        self.page.go_back()

    def reload(self):
        self.page.reload()

    def run(self, function, *arguments):
        return self.page.evaluate(f"(given) => ({function})(...given)", list(arguments))

    def strike(self, chords):
        """A chord is a list of keys that are down together."""
        for chord in chords:
            keys = "+".join(chord)
            (self.page.keyboard.type if len(keys) == 1 else self.page.keyboard.press)(keys)

    def click_at(self, x, y):
        self.page.mouse.click(x, y)


class WebDriver:
    """`ask` takes a command's name in Marionette, its path over HTTP, and its parameters."""

    def go(self, url):
        self.ask("Navigate", "/url", url=url)

    def back(self):
        self.ask("Back", "/back")

    def reload(self):
        self.ask("Refresh", "/refresh")

    def run(self, function, *arguments):
        script = f"return ({function})(...arguments)"
        return self.ask("ExecuteScript", "/execute/sync", script=script, args=arguments)

    def strike(self, chords):
        steps = []
        for chord in chords:
            keys = [KEYS.get(key, key) for key in chord]
            steps += [{"type": "keyDown", "value": key} for key in keys]
            steps += [{"type": "keyUp", "value": key} for key in reversed(keys)]
        self._act("key", steps)

    def click_at(self, x, y):
        press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self._act("pointer", [{"type": "pointerMove", "x": x, "y": y, "duration": 0}, *press])

    def _act(self, device, steps):
        self.ask("PerformActions", "/actions", actions=[{"type": device, "id": device, "actions": steps}])


class Firefox(WebDriver):
    """Marionette's messages are JSON, each after its length and a colon."""

    def __init__(self, stream):
        self.stream, self.numbers = stream, count()
        self._receive()
        self.ask("NewSession", "")

    def ask(self, name, _path, **parameters):
        message = json.dumps([0, next(self.numbers), f"WebDriver:{name}", parameters]).encode()
        self.stream.write(b"%d:%s" % (len(message), message))
        self.stream.flush()
        _kind, _number, error, answer = self._receive()
        if error:
            raise DriverError(error["message"])
        return answer.get("value")

    def _receive(self):
        length = 0
        while (digit := self.stream.read(1)) != b":":
            length = length * 10 + int(digit)
        return json.loads(self.stream.read(length))


class WebKit(WebDriver):
    def __init__(self, port):
        self.port, self.session = port, "/session"
        self.session += "/" + self.ask("NewSession", "", capabilities={})["sessionId"]

    def ask(self, _name, path, **parameters):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=SECONDS)
        connection.request("POST", self.session + path, json.dumps(parameters))
        with connection.getresponse() as response:
            answer = json.load(response)["value"]
        connection.close()
        if response.status != 200:
            raise DriverError(f"{answer['error']}: {answer['message']}")
        return answer


@contextmanager
def chromium(browser):
    with browser.new_context(viewport=PHONE, locale="en") as context:
        context.set_default_timeout(SECONDS * 1000)
        yield Chromium(context.new_page())


@contextmanager
def firefox(program, home):
    lines = [f'user_pref("{name}", {json.dumps(value)});\n' for name, value in FIREFOX_PREFERENCES.items()]
    (home / "user.js").write_text("".join(lines))
    port = home / "MarionetteActivePort"
    with _running([program, "--headless", "--marionette", "--no-remote", "--profile", home], home):
        assert eventually(lambda: port.exists() and port.read_text()), (home / "log").read_text()
        with (
            socket.create_connection(("127.0.0.1", int(port.read_text())), SECONDS) as connection,
            connection.makefile("rwb") as stream,
        ):
            yield Firefox(stream)


@contextmanager
def webkit(program, home):
    """WebKitGTK cannot run without a screen, so it gets a virtual one."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with _running(["Xvfb", "-displayfd", "1", "-nolisten", "tcp"], home) as screen:
        settings = {
            "DISPLAY": f":{int(screen.stdout.readline())}",
            "GDK_BACKEND": "x11",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        with _running([program, f"--port={port}"], home, **settings):
            assert eventually(lambda: _is_listening(port)), (home / "log").read_text()
            yield WebKit(port)


def _is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def _running(command, home, **settings):
    """Runs a program in English and in a home of its own, and then ends it with all that it started."""
    environment = {"PATH": os.environ["PATH"], "HOME": home, "LANG": "C.UTF-8", **settings}
    with (
        (home / "log").open("a") as log,
        subprocess.Popen(
            command, env=environment, stdout=subprocess.PIPE, stderr=log, start_new_session=True
        ) as process,
    ):
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)
