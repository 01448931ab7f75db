"""From the tap on a button until one's words are painted in the story, on a slow phone with a slow connection."""

from statistics import median

from playwright.sync_api import sync_playwright

from tests.benchmarks import report
from tests.benchmarks.first_visit import PHONE, SLOW_4G, chromium
from tests.benchmarks.prose import prose
from tests.benchmarks.report import at_most, figure

SLOWDOWN, SECONDS = 4, 1
PEOPLE_FOR_A_FIGHT = 32
"""A town has one fight for so many."""
# A task that is queued from a frame's callback runs once that frame has been painted.
WATCH = """(words) => {
  const known = new Set([...document.querySelectorAll("article.post")].map((post) => post.id));
  window.timing = new Promise((resolve) => addEventListener("click", ({ timeStamp: tap }) => {
    requestAnimationFrame(function look() {
      const latest = [...document.querySelectorAll("article.post")].filter((post) => !known.has(post.id));
      const box = latest.find((post) => post.textContent.includes(words))?.getBoundingClientRect();
      if (!box || box.bottom < 0 || box.top > innerHeight) return requestAnimationFrame(look);
      setTimeout(() => {
        const sent = performance.getEntriesByType("resource").findLast((one) => /\\/(post|prompts)\\//.test(one.name));
        const [left, arrived, seen] = [sent.startTime, sent.responseEnd, performance.now()];
        resolve({ before: left - tap, network: arrived - left, after: seen - arrived, bytes: sent.transferSize });
      });
    });
  }, { capture: true, once: true }));
}"""
TIMING = "Promise.race([timing, new Promise((_, no) => setTimeout(no, 20000, 'The words never came into sight.'))])"
STAGES = ("before", "network", "after")


def measure(bench):
    """Each sample is somebody's first send from a page."""
    rows = []
    with bench.town(PEOPLE_FOR_A_FIGHT * bench.samples) as (site, people), sync_playwright() as playwright:
        fighters = [one for one in people if one["is_to_roll"]]
        writers = [one for one in people if not one["is_fighting"]][1 : 1 + len(fighters)]
        browser = playwright.chromium.launch(executable_path=chromium())
        for title, senders, form, words in (
            ("A post", writers, "#composer", prose(-1)),
            ("A fight turn", fighters, ".prompt__form", "Le cierro el paso con la barra de hierro."),
        ):
            sends = [_send(browser, site, person, form, words) for person in senders]
            seconds = median(sum(one[stage] for stage in STAGES) for one in sends) / 1000
            stages = [figure(median(one[stage] for one in sends)) for stage in STAGES]
            report.headline(f"{title}, from the tap to seeing it", at_most(seconds, SECONDS, " s"))
            rows.append([title, at_most(seconds, SECONDS, " s"), *stages, figure(sends[-1]["bytes"] / 1000)])
        browser.close()
    headings = ["Sent", "Until it is seen", "Until it leaves, ms", "Network and server", "Drawing", "KB"]
    report.table(f"From the tap, on slow 4G with the processor slowed {SLOWDOWN} times", headings, rows)


def _send(browser, site, person, selector, words):
    context = browser.new_context(**PHONE)
    context.add_cookies([{"name": "rolnegro_session", "value": person["session"], "url": site.origin}])
    page = context.new_page()
    page.goto(site.origin + person["campaign"])  # A first page tells the site the time zone.
    page.goto(site.origin + person["scene"])
    form = page.locator(selector).first
    form.locator("textarea[data-rich]").first.tap()
    form.locator(".ProseMirror-focused").wait_for()
    page.keyboard.insert_text(words)
    form.get_by_text(page.locator("#drafts").get_attribute("data-saved")).wait_for()
    tools = context.new_cdp_session(page)
    tools.send("Network.enable")
    tools.send("Network.emulateNetworkConditions", SLOW_4G)
    tools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    page.evaluate(WATCH, words[:40])
    form.locator(".button--primary").first.tap()
    timing = page.evaluate(TIMING)
    context.close()
    return timing
