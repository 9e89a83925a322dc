"""The report in a real Chromium, from local files."""

import pytest

from tests.support.browser import CHROMIUM, launch
from tests.support.cli import cli
from tests.support.runs import CAREFUL, VITALS, commit, save_run, write_pool

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs Chromium or Chrome on the PATH")
playwright = pytest.importorskip("playwright.sync_api", reason="needs Playwright, from the dev group")

MARKUP = """<script>document.title='ran'</script><b id="injected" onclick='a()'>"""
NAMES = [
    "gpt",
    "fireworks_ai/accounts/fireworks/models/qwen3-235b-a22b-thinking-2507",
    "bedrock/us.meta.llama4-maverick-17b-instruct-v1:0",
    "W" * 90,
    "通义千问医疗大模型" * 5,
    "m" * 70,
    "a model with spaces in a name that goes on for a good while longer than most",
    MARKUP,
]
MISPLACED_TEXT = """() => [...document.querySelectorAll('svg')].flatMap(svg => {
    const texts = [...svg.querySelectorAll('text')].map(text => [text.textContent, text.getBBox()]);
    const {width, height} = svg.viewBox.baseVal;
    const outside = b => b.x < 0 || b.y < 0 || b.x + b.width > width || b.y + b.height > height;
    const meet = (a, b) => Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) > 1
        && Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > 4;
    const crowded = box => texts.some(([, other]) => other !== box && meet(box, other));
    return texts.filter(([, box]) => outside(box) || crowded(box)).map(([words]) => words);
})"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("report")
    cases = write_pool(folder / "cases", 2)
    plays = [
        CAREFUL,
        [("order_test", {"request": MARKUP + "x" * 300}), VITALS, commit()],
        [commit(MARKUP)],
        "Down.",
    ]
    for at, name in enumerate(NAMES):
        scripts = {f"case-{case}": [plays[(at * case + n * n) % 4] for n in range(3)] for case in (1, 2)}
        save_run(folder / "runs" / str(at), cases, scripts, name)
    assert cli("report", folder / "runs", "--out", folder / "report.html", "--figures", folder).code == 0
    return folder


@pytest.fixture(scope="module")
def browser():
    with playwright.sync_playwright() as driver:
        yield launch(driver)


@pytest.fixture
def page(browser, folder):
    """It fails the test if the page complains, as when its own policy blocks it, or asks for anything."""
    page, complaints, asked = browser.new_page(), [], []
    page.on("console", lambda message: complaints.append(message.text))
    page.on("request", lambda request: asked.append(request.url))
    page.goto((folder / "report.html").as_uri())
    yield page
    page.close()
    assert complaints == []
    assert set(asked) <= {path.as_uri() for path in folder.glob("*.*")}


def shown(page):
    return [one.get_attribute("id") for one in page.locator("article:visible").all()]


def colour(page, selector, name):
    return page.locator(selector).first.evaluate(f"one => getComputedStyle(one).{name}")


def test_the_grid_opens_a_transcript_and_returns_to_its_row(page):
    assert shown(page) == []
    page.locator("#case-case-2 a").first.click()
    assert shown(page) == ["t25"]
    assert "case-2, trial 1" in page.inner_text("#t25")
    page.locator("#t25").get_by_text("Next").click()
    assert shown(page) == ["t26"]
    page.locator("#t26").get_by_text("Close").click()
    assert shown(page) == []
    playwright.expect(page.locator("#case-case-2")).to_be_in_viewport()


def test_markup_from_a_model_is_only_text(page):
    assert page.title().startswith("Benchmark report")
    assert page.locator("script, #injected").count() == 0
    assert MARKUP in page.inner_text("#leaderboard")


@pytest.mark.parametrize("width", [320, 390, 768, 1280])
def test_nothing_spills_off_the_screen(page, width):
    page.set_viewport_size({"width": width, "height": 800})
    page.evaluate("document.querySelectorAll('details').forEach(one => one.open = true)")
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    page.locator("#grid a.lucky-correct").first.click()
    assert page.locator("article:target").evaluate("one => one.scrollWidth") <= width


def test_no_label_of_a_figure_overlaps_another_or_is_cut_off(page):
    assert page.locator("svg text").count() > 200
    assert page.evaluate(MISPLACED_TEXT) == []


def test_it_is_dark_on_a_dark_screen_and_never_on_paper(page):
    def colours():
        return colour(page, "body", "color"), colour(page, "svg .paper", "fill")

    light = colours()
    page.emulate_media(color_scheme="dark")
    assert not set(colours()) & set(light)
    page.emulate_media(media="print", color_scheme="dark")
    assert colours() == light


def test_an_open_transcript_prints_alone(page):
    page.locator("#grid a").first.click()
    page.emulate_media(media="print")
    assert (shown(page), page.is_visible("main")) == (["t1"], False)


def test_each_figure_opens_alone(page, folder):
    paths = list(folder.glob("*.svg"))
    assert len(paths) == 5
    for path in paths:
        page.goto(path.as_uri())
        assert page.evaluate("document.documentElement.tagName") == "svg"
        assert colour(page, ".paper", "fill") == "rgb(255, 255, 255)"
        assert page.evaluate(MISPLACED_TEXT) == []
