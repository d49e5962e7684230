"""History, translation, printing and frames: where the page meets the rest of the browser."""

import re
import subprocess
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from playwright.sync_api import expect

# As Chromium's translator does it.
TRANSLATE = """() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes) {
        const parent = node.parentElement;
        if (!node.data.trim() || !parent.translate || parent.closest("font, style")) continue;
        const font = Object.assign(document.createElement("font"), { textContent: node.data });
        parent.insertBefore(font, node);
        parent.removeChild(node);
    }
}"""


def go_by_menu(tab, title):
    tab.button("Labs").click()
    tab.block("navigation").get_by_role("link", name=title).click()
    expect(tab.page).to_have_title(re.compile(title))
    tab.drawn()


def test_a_visit_to_a_page_is_one_history_entry_with_its_own_settings(visit):
    tab = visit("intervals")
    entries = tab.page.evaluate("history.length")
    tab.type("n", "77")
    tab.link_says("n", "77")
    go_by_menu(tab, "Rectangles")
    tab.type("n", "333")
    tab.button("New sample").click()
    tab.link_says("n", "333")
    go_by_menu(tab, "Intervals")
    go_by_menu(tab, "Rectangles")
    assert tab.page.evaluate("history.length") == entries + 3
    tab.page.go_back()
    expect(tab.box("n")).to_have_value("77")
    assert (tab.drawn().link["n"], "/intervals?" in tab.page.url) == ("77", True)
    expect(tab.block("warning")).to_have_count(0)


def test_a_translated_page_keeps_its_numbers_current_and_its_formulas_whole(visit):
    tab, fresh = (
        visit("rectangles?view=proof&step=4"),
        visit("rectangles?view=proof&step=4&eps=0.2"),
    )
    tab.page.evaluate(TRANSLATE)
    assert tab.page.locator(".pac-text font").count() > 5
    expect(tab.page.locator(".katex font")).to_have_count(0)
    tab.type("eps", "0.2")
    tab.chart("proof").scroll_into_view_if_needed()
    proof = ".pac-columns .pac-text"
    expected = fresh.page.locator(proof).first.text_content()
    expect(tab.page.locator(proof).first).to_have_text(expected)


def test_reset_forgets_the_zoom(visit):
    tab = visit("rectangles")
    tab.drag(tab.pixel("failures", 20, 0.95), tab.pixel("failures", 120, 0.1))
    expect(tab.plot("failures").locator(".xtick", has_text="200")).to_have_count(0)
    tab.reset()
    tab.shows_text("failures", "200")


def test_a_dark_page_prints_dark_on_white_with_whole_charts_and_no_buttons(visit, tmp_path):
    tab = visit("rectangles", color_scheme="dark")
    tab.page.evaluate("""() => addEventListener("beforeprint", () => {
        window.printed = structuredClone(document.querySelector(".plot").layout);
    })""")
    tab.page.pdf(path=(file := tmp_path / "lab.pdf"), format="A4", print_background=True)
    assert tab.page.evaluate("[printed.width, printed.font.color]") == [660, "rgba(31,36,48,1)"]
    words = subprocess.check_output(["pdftotext", file, "-"], text=True)
    assert "430 of 2,000" in words
    assert not re.search("Download CSV|New sample|Play|PNG", words)
    grey = subprocess.check_output(["pdftoppm", "-gray", "-r", "10", "-l", "1", file])
    assert sum(grey) / len(grey) > 220


@contextmanager
def course_site(html):
    class Page(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            self.wfile.write(html.encode())

    with ThreadingHTTPServer(("127.0.0.1", 0), Page) as site:
        Thread(target=site.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{site.server_port}/course/week3.html"
        site.shutdown()


def test_in_a_frame_of_either_origin_share_gives_the_apps_own_link(chromium, server):
    html = f"""<iframe src="{server.url}/rectangles" width="1200" height="700"></iframe>
        <script>onmessage = ({{ data }}) => (self.query = data.queryParams ?? self.query)</script>
    """
    with course_site(html) as elsewhere, chromium.new_page() as page:
        same_site = f"{server.url}/course/week3.html"
        page.route(same_site, lambda route: route.fulfill(body=html, content_type="text/html"))
        for around in (same_site, elsewhere):
            page.goto(around)
            frame = page.frame_locator("iframe")
            frame.locator('[data-slider="n"] [type="range"]').press("ArrowRight")
            page.wait_for_function("window.query?.includes('&n=55&')")  # as Community Cloud listens
            frame.get_by_role("button", name="Share").click()
            link = re.compile(f"^{server.url}/rectangles[?].*&n=55&")
            expect(frame.locator('[data-key="link"] code')).to_have_text(link)
