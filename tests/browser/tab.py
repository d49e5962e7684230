"""A browser tab, with the app's own vocabulary."""

from functools import cached_property
from urllib.parse import parse_qsl, urlsplit

from playwright.sync_api import expect

# Long enough for a slow, busy machine. Speed is measured by the benchmarks.
expect.set_options(timeout=45_000)

PHONE = {"size": (360, 740), "has_touch": True, "is_mobile": True}

DRAWN = """() => document.querySelector('[data-testid="stException"]')
    || document.querySelector(".pac-page h1")
    && !document.querySelector("[data-waiting], [data-latex], .pac-instrument:not([data-instant])")
    && [...document.querySelectorAll(".pac-chart .plot")].every((p) => p.data || !p.offsetParent)"""
SHOWS_N = """(n) => document.querySelector("[data-chart=failures] .plot")?.data
    ?.find((trace) => trace.meta?.role === "marked").x[0] === n"""
# The clock gains 100 ms at each redraw, so that a busy machine skips no frame.
PLAY = """async (chart) => {
    const button = [...chart.querySelectorAll("button")].find((b) => b.textContent === "Play");
    const frames = new Map();
    let now = performance.now();
    performance.now = () => now;
    button.click();
    for (let playing = true; playing; now += 100) {
        await new Promise(requestAnimationFrame);
        playing = button.textContent === "Pause";
        const [title, caption] = ["b", ".caption"].map((e) => chart.querySelector(e).textContent);
        const points = chart.querySelector(".plot").data.map(({ name, y }) => [name, y]);
        frames.set(caption, { title, caption, y: Object.fromEntries(points) });
    }
    delete performance.now;
    return [...frames.values()];
}"""
WORDS = (
    "[data-readout]:not([data-readout=verdict], [hidden]) > :is(b, small), "
    "[data-readout=verdict], [data-chart=run] b"
)


class Tab:
    def __init__(self, page):
        self.page, self.errors, self.requests = page, [], []
        page.set_default_timeout(120_000)
        page.on("pageerror", lambda error: self.errors.append(error))
        page.on("request", lambda request: self.requests.append(request.url))

    def go(self, url):
        self.page.goto(url)
        return self.drawn()

    def drawn(self):
        self.page.wait_for_function(DRAWN)
        expect(self.page.get_by_test_id("stException")).to_have_count(0)
        return self

    @property
    def link(self):
        return dict(parse_qsl(urlsplit(self.page.url).query))

    def link_says(self, name, value):
        check = "([name, value]) => new URLSearchParams(location.search).get(name) === value"
        self.page.wait_for_function(check, arg=[name, value])

    def block(self, key):
        return self.page.locator(f'[data-key="{key}"]')

    def chart(self, key):
        return self.page.locator(f'.pac-chart[data-chart="{key}"]')

    def plot(self, key):
        return self.chart(key).locator(".plot")

    def trace(self, key, name):
        find = "(plot, name) => plot.data.find((trace) => trace.name === name)"
        return self.plot(key).evaluate(find, name)

    def shows_text(self, key, words):
        """Waits for words that Plotly has really drawn."""
        expect(self.plot(key).locator("svg text", has_text=words).first).to_be_attached()

    @property
    def words(self):
        """What the instrument says, as `tests.viewer.instrument_words` gives it."""
        return sorted(text.strip() for text in self.page.locator(WORDS).all_text_contents())

    def shows_n(self, n):
        """Waits until the curve's marked point is drawn at this sample size."""
        self.page.wait_for_function(SHOWS_N, arg=int(str(n).replace(",", "")))

    def readout(self, label):
        return self.page.locator(f'[data-readout="{label.lower()}"]')

    def button(self, label):
        return self.page.get_by_role("button", name=label).first

    def menu(self, title):
        """Opens Set-up or Share, unless it is open."""
        button = self.page.locator(".pac-popover > button", has_text=title)
        if button.get_attribute("aria-expanded") != "true":
            button.click()
        return self

    def reset(self):
        self.menu("Set-up").button("Reset").click()

    def download(self, label):
        """By a button under Share, such as "Download CSV"."""
        return self._saved_by(self.menu("Share").button(label))

    def save_chart(self, key, kind="SVG"):
        row = self.menu("Share").page.locator(f'[data-saves="{key}"]')
        return self._saved_by(row.get_by_role("button", name=kind))

    def _saved_by(self, button):
        with self.page.expect_download() as started:
            button.click()
        self.page.keyboard.press("Escape")
        return started.value

    def size_in_verdict(self, kind):
        """The button for the N of the "theorem", or for the N that is "enough"."""
        return self.readout("verdict").locator(f"button.{kind}")

    def play(self, key):
        """Plays a chart's animation to its end. Gives the title and caption of each frame."""
        return self.chart(key).evaluate(PLAY)

    def slider(self, name):
        return self.page.locator(f'[data-slider="{name}"] [type="range"]')

    def thumb(self, name):
        box = self.slider(name).bounding_box()
        share = self.slider(name).evaluate("(slider) => slider.value / slider.max")
        return box["x"] + 9 + share * (box["width"] - 18), box["y"] + box["height"] / 2

    def box(self, name):
        return self.page.locator(
            f'[data-slider="{name}"] [type="text"], [data-key="{name}"] [type="text"]'
        ).first

    def type(self, name, text):
        self.box(name).fill(text)
        self.box(name).press("Enter")

    def pixel(self, key, x, y):
        """Where a point of a chart's data lies on the screen."""
        self.plot(key).scroll_into_view_if_needed()
        return self.plot(key).evaluate(
            """(plot, [x, y]) => {
                const { xaxis, yaxis } = plot._fullLayout;
                const { left, top } = plot.getBoundingClientRect();
                return [left + xaxis._offset + xaxis.d2p(x), top + yaxis._offset + yaxis.d2p(y)];
            }""",
            [x, y],
        )

    def drag(self, start, end, release=True, steps=8):
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=steps)
        if release:
            self.page.mouse.up()

    def stroke(self, start, end, release=True, steps=8):
        """A drag with one finger, in Chromium."""
        (x, y), (far_x, far_y) = start, end
        for step in range(steps + 1):
            point = {"x": x + (far_x - x) * step / steps, "y": y + (far_y - y) * step / steps}
            self.touch("touchMove" if step else "touchStart", [point])
        if release:
            self.touch("touchEnd", [])

    def touch(self, kind, points):
        self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    @cached_property
    def _devtools(self):
        return self.page.context.new_cdp_session(self.page)


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
