"""A phone's first visit to the long scene, in Chromium with an empty cache and a slow connection."""

import shutil
from dataclasses import dataclass
from statistics import median

from playwright.sync_api import sync_playwright

from tests.benchmarks import report
from tests.benchmarks.prose import PER_PAGE
from tests.benchmarks.report import at_most
from tests.benchmarks.targets import EDITOR_KB, FIRST_VISIT_KB, MAP_SCRIPT_KB, READABLE_SECONDS, SCRIPT_KB
from tests.benchmarks.visitors import WrongAnswer

# The "Slow 4G" of Chromium's developer tools: 1.6 Mbit/s and 150 ms, adjusted for throttling whole requests.
SLOW_4G = {"offline": False, "latency": 562.5, "downloadThroughput": 180_000, "uploadThroughput": 84_375}
PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True, "locale": "es-ES"}
QUIET_MS = 3000
# A frame has been painted, and the next has every post laid out in a font that can be seen.
WATCH = f"""
requestAnimationFrame(function look() {{
  const posts = [...document.querySelectorAll("article.post .prose")];
  const painted = performance.getEntriesByName("first-contentful-paint").length;
  const waits = [...document.fonts].some((f) => f.status === "loading" && ["auto", "block"].includes(f.display));
  if (painted && !waits && posts.length === {PER_PAGE} && posts.every((post) => post.offsetHeight)) {{
    window.readableAt = performance.now();
  }} else requestAnimationFrame(look);
}});
"""


@dataclass(frozen=True)
class Visit:
    kilobytes: float
    script_kilobytes: float
    seconds: float


def chromium():
    return next(
        filter(None, map(shutil.which, ("chromium", "chromium-browser", "chromium-headless-shell"))), None
    )


def measure(bench):
    site = bench.usual
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium())
        visits = [_visit(browser, site) for _ in range(bench.turns)]
        editor, viewer, marking = _later_scripts(browser, site)
        browser.close()
    for measure, value, target, unit in (
        (
            "A first visit to a scene, images aside",
            max(one.kilobytes for one in visits),
            FIRST_VISIT_KB,
            " KB",
        ),
        ("Of which script", max(one.script_kilobytes for one in visits), SCRIPT_KB, " KB"),
        ("Until it can be read, on slow 4G", median(one.seconds for one in visits), READABLE_SECONDS, " s"),
        ("The editor's scripts, headers aside", editor, EDITOR_KB, " KB"),
        ("A map's script, headers aside", viewer, MAP_SCRIPT_KB, " KB"),
        ("The same, with the GM's script for marking it", viewer + marking, MAP_SCRIPT_KB, " KB"),
    ):
        report.headline(measure, at_most(value, target, unit))


def _phone(browser, site, member):
    """A page with an empty cache, and a list that gathers the requests which it finishes."""
    context = browser.new_context(**PHONE)
    cookies = (pair.split("=") for pair in member.headers["Cookie"].split("; "))
    context.add_cookies([{"name": name, "value": value, "url": site.origin} for name, value in cookies])
    finished = []
    context.on("requestfinished", lambda request: finished.append(request))
    return context.new_page(), finished


def _kilobytes(requests, counts, parts=("responseHeadersSize", "responseBodySize")):
    """Of the answers whose content type `counts`."""
    loaded = [(request.response(), request.sizes()) for request in requests]
    if not all(response.status < 400 for response, _ in loaded):
        raise WrongAnswer(f"A request failed: {loaded}")
    counted = [sizes for response, sizes in loaded if counts(response.headers.get("content-type", ""))]
    return sum(sizes[part] for sizes in counted for part in parts) / 1000


def _is_script(kind):
    return "javascript" in kind


def _visit(browser, site):
    page, finished = _phone(browser, site, site.works.player)
    page.add_init_script(WATCH)
    tools = page.context.new_cdp_session(page)
    tools.send("Network.enable")
    tools.send("Network.emulateNetworkConditions", SLOW_4G)
    page.goto(site.origin + site.works.places["scene"], wait_until="networkidle")
    page.wait_for_timeout(QUIET_MS)
    if not (readable_at := page.evaluate("window.readableAt")):
        raise WrongAnswer("The scene never became readable.")
    loaded = list(finished)
    whole = _kilobytes(loaded, lambda kind: not kind.startswith("image/"))
    visit = Visit(whole, _kilobytes(loaded, _is_script), readable_at / 1000)
    page.context.close()
    return visit


def _later_scripts(browser, site):
    """The kilobytes of script that the editor, a map and the page for marking it each add to what came before."""
    page, finished = _phone(browser, site, site.works.gm)

    def open_the_editor():
        page.locator("#composer textarea[name=body]").click()
        page.locator("#composer .ProseMirror").first.wait_for()

    def go(place):
        return lambda: page.goto(site.origin + site.works.places[place], wait_until="networkidle")

    seen, weights = set(), []
    for step in (go("scene"), open_the_editor, go("map"), go("marking")):
        step()
        new = {request.url: request for request in finished[::-1] if request.url not in seen}
        seen.update(new)
        weights.append(_kilobytes(new.values(), _is_script, ["responseBodySize"]))
    if not all(weights):
        raise WrongAnswer(f"A step loaded no script: {weights}")
    return weights[1:]
