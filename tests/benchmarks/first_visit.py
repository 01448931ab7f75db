"""A phone's first visit to the long scene, in Chromium with an empty cache and a slow connection."""

import shutil
from dataclasses import dataclass
from statistics import median

from playwright.sync_api import sync_playwright

from tests.benchmarks import report
from tests.benchmarks.prose import PER_PAGE
from tests.benchmarks.report import at_most
from tests.benchmarks.targets import FIRST_VISIT_KB, READABLE_SECONDS, SCRIPT_KB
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
    return shutil.which("chromium") or shutil.which("chromium-browser")


def measure(site, turns):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium())
        visits = [_visit(browser, site) for _ in range(turns)]
        browser.close()
    rows = [
        ["Transferred, images aside", at_most(max(one.kilobytes for one in visits), FIRST_VISIT_KB, " KB")],
        ["Of which script", at_most(max(one.script_kilobytes for one in visits), SCRIPT_KB, " KB")],
        ["Readable on slow 4G", at_most(median(one.seconds for one in visits), READABLE_SECONDS, " s")],
    ]
    report.table("A first visit to a scene", ["Measure", "Result"], rows)


def _visit(browser, site):
    context = browser.new_context(**PHONE)
    cookies = (pair.split("=") for pair in site.works.player.headers["Cookie"].split("; "))
    context.add_cookies([{"name": name, "value": value, "url": site.origin} for name, value in cookies])
    finished = []
    context.on("requestfinished", lambda request: finished.append(request))
    page = context.new_page()
    page.add_init_script(WATCH)
    tools = context.new_cdp_session(page)
    tools.send("Network.enable")
    tools.send("Network.emulateNetworkConditions", SLOW_4G)
    page.goto(site.origin + site.works.places["scene"], wait_until="networkidle")
    page.wait_for_timeout(QUIET_MS)
    readable_at = page.evaluate("window.readableAt")
    loaded = [(request.response(), request.sizes()) for request in list(finished)]
    if not readable_at or not all(response.status < 400 for response, _ in loaded):
        raise WrongAnswer(f"The scene never became readable, or a request failed: {loaded}")
    weights = [
        (response.headers.get("content-type", ""), sizes["responseHeadersSize"] + sizes["responseBodySize"])
        for response, sizes in loaded
    ]
    context.close()
    return Visit(
        sum(size for kind, size in weights if not kind.startswith("image/")) / 1000,
        sum(size for kind, size in weights if "javascript" in kind) / 1000,
        readable_at / 1000,
    )
