"""The labs, a lecture and a saved page in WebKit, which every browser on an iPhone uses."""

import os
import subprocess
from urllib.parse import parse_qsl, urlencode, urlsplit

import pytest
from selenium.webdriver import ActionChains, Keys, WebKitGTK, WebKitGTKOptions, WebKitGTKService
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.programs import require
from tests.browser.tab import DRAWN, SHOWS_N, WORDS
from tests.viewer import LABS, Viewer, instrument_words
from ui.settings.common import VIEW

NOTE_ERRORS = """window.errors = [];
    addEventListener("error", (event) => errors.push(event.message));
    addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));"""


class Window:
    """Playwright cannot drive Debian's WebKit, so Selenium does."""

    def __init__(self, driver):
        self.driver, self.run = driver, driver.execute_script

    def until(self, condition):
        return WebDriverWait(self.driver, 60, poll_frequency=0.05).until(lambda _: condition())

    def go(self, url):
        self.driver.get(url)
        self.run(NOTE_ERRORS)
        self.drawn()

    def drawn(self):
        self.until(lambda: self.run(f"return Boolean(({DRAWN})())"))
        assert not self.texts('[data-testid="stException"], .katex-error')
        assert not self.run("return errors")

    def texts(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map((e) => e.textContent)"
        return [text.strip() for text in self.run(script, selector)]

    def find(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def click(self, element):
        self.run("arguments[0].scrollIntoView({ block: 'center' })", element)
        ActionChains(self.driver, duration=0).click(element).perform()

    def press(self, keys, on=None):
        if on:
            self.run("arguments[0].focus(); arguments[0].select()", on)
        ActionChains(self.driver).send_keys(keys).perform()

    def slider(self, name):
        return self.find(f'[data-slider="{name}"] [type="range"]')

    def stop(self, name):
        return self.slider(name).get_dom_attribute("aria-valuetext").replace(",", "")

    def link_says(self, name, value):
        self.until(lambda: self.link.get(name) == value)
        self.drawn()

    @property
    def link(self):
        return dict(parse_qsl(urlsplit(self.run("return location.href")).query))

    def assert_says_what_python_says(self, lab):
        query = urlencode({name: self.stop(name) for name in ("eps", "delta", "n")})
        assert sorted(self.texts(WORDS)) == instrument_words(f"{lab}?{query}")
        self.until(lambda: self.run(f"return ({SHOWS_N})({self.stop('n')})"))
        assert self.texts('[data-chart="pile"] svg text')


@pytest.fixture(scope="module")
def display():
    command = [
        require("Xvfb"),
        "-displayfd",
        "1",
        "-nolisten",
        "tcp",
        "-screen",
        "0",
        "1400x1000x24",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        yield f":{xvfb.stdout.readline().strip()}"
        xvfb.terminate()


@pytest.fixture(scope="module")
def window(display, tmp_path_factory):
    home = str(tmp_path_factory.mktemp("webkit"))
    env = {"PATH": os.environ["PATH"], "HOME": home, "DISPLAY": display, "NO_AT_BRIDGE": "1"}
    env["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"  # with no GPU, it is slow
    # The driver listens on loopback alone, and starts Debian's MiniBrowser.
    service = WebKitGTKService(require("WebKitWebDriver"), env=env)
    with WebKitGTK(WebKitGTKOptions(), service) as driver:
        driver.set_window_size(1366, 900)
        yield Window(driver)


def move_each_slider(window, lab):
    for name, key in [("eps", Keys.LEFT), ("delta", Keys.RIGHT), ("n", Keys.RIGHT)]:
        before = window.stop(name)
        window.press(key, on=window.slider(name))
        window.until(lambda name=name, before=before: window.stop(name) != before)
    before, hand = window.stop("n"), ActionChains(window.driver, duration=0)
    hand.move_to_element_with_offset(window.slider("n"), -40, 0).click_and_hold()
    hand.move_by_offset(30, 0).release().perform()
    window.until(lambda: window.stop("n") != before)
    window.assert_says_what_python_says(lab)


def play_the_run(window):
    play = '//*[@data-chart="run"]//button[contains(., "Play") or @aria-label="Play"]'
    window.click(window.driver.find_element(By.XPATH, play))
    for label in ("Pause", "Play"):
        window.until(lambda label=label: label in window.texts('[data-chart="run"] button'))


@pytest.mark.parametrize("lab", LABS)
def test_a_lab_works_in_webkit(window, server, lab):
    window.go(f"{server.url}/{lab}")
    assert window.texts('[data-chart="run"] .scatterlayer path')
    with server.stopped():
        move_each_slider(window, lab)
    window.press("13" + Keys.ENTER, on=window.find('[data-slider="n"] [type="text"]'))
    window.link_says("n", "13")
    window.assert_says_what_python_says(lab)
    play_the_run(window)
    for view in reversed(VIEW.options):  # the first is open already
        window.click(window.find(f'[data-key="view"] label:has([value="{view}"])'))
        window.link_says("view", view)
        expected = Viewer(f"{lab}?{urlencode(window.link)}")
        assert expected.charts or expected.listings
        for key, chart in expected.charts.items():
            assert window.texts(f'[data-chart="{key}"] figcaption b') == [chart["title"]]
        assert {code.strip() for code in expected.listings} <= set(window.texts("pre"))
    assert window.texts(".katex")


def test_a_clicker_steps_through_a_lecture_in_webkit(window, server):
    window.go(f"{server.url}/marble_bin?n=10&slide=1.2&present=1")
    assert "34.4%" not in window.texts(".pac-page")[0]
    window.press(Keys.PAGE_DOWN)
    window.link_says("slide_revealed", "1")
    assert "34.4%" in window.texts(".pac-page")[0]
    window.press(Keys.PAGE_DOWN)
    window.link_says("slide", "1.3")
    window.press(Keys.PAGE_UP)
    window.link_says("slide", "1.2")


def test_a_saved_page_works_in_webkit(window, tmp_path):
    saved = tmp_path / "rectangles.html"
    viewer = Viewer("rectangles").open_panel("Share")
    saved.write_text(viewer.download("Download page"), encoding="utf-8")
    window.go(saved.as_uri())
    move_each_slider(window, "rectangles")
    window.drawn()
