"""Practice progress, which the browser keeps."""

from playwright.sync_api import expect

from benchmarks.server import serve
from ui.course.practice.catalogue import KINDS
from ui.course.practice.question import draw

OTHERS = {"pac-lab.practice.v2.bin_size": "newer", "pac-lab.practice.v1.unknown": "{}"}
BLOCK = "() => { Storage.prototype.setItem = () => { throw new Error('blocked'); }; }"


def test_progress_survives_a_reload_until_it_is_cleared(visit):
    tab = visit("practice?chapter=marble_bin")
    page, progress = tab.page, tab.page.locator('[data-part="progress"]')

    def answer(text):
        tab.drawn().page.get_by_role("textbox", name="Your answer").fill(str(text))
        tab.button("Check").click()

    def shows(right, wrong):
        expect(progress).to_contain_text(f"✓ {right} correct · ✗ {wrong} missed")

    damaged = {"pac-lab.practice.v1.bin_chance": "{not json"}
    page.evaluate("(items) => Object.assign(localStorage, items) && null", OTHERS | damaged)
    answer(5)
    shows(0, 1)
    page.reload()
    tab.drawn()
    shows(0, 1)

    tab.button("Retry missed").click()
    expect(page.get_by_text("missed question 1 of 1")).to_be_visible()
    tab.link_says("seed", "2")
    answer(draw(KINDS["bin_size"], 2).answer)
    shows(1, 0)
    tab.button("See the summary").click()
    expect(progress).to_contain_text("✓ Marbles needed")

    tab.drawn().button("Clear progress").click()
    tab.button("Yes, clear them").click()
    shows(0, 0)
    page.reload()  # the answers that the tab still holds are not recorded again
    expect(tab.drawn().page.get_by_text("Select a question")).to_be_visible()
    shows(0, 0)
    tab.button("Exact probability of a gap").click()
    tab.link_says("kind", "bin_chance")
    shows(0, 0)
    stored = page.evaluate("({ ...localStorage })")
    assert {key: value for key, value in stored.items() if key.startswith("pac-lab")} == OTHERS

    page.evaluate(BLOCK)
    answer(0.999)
    shows(0, 1)
    expect(progress).to_contain_text("could not save")


def test_neither_a_restart_nor_a_reload_ends_a_retry_round(visit):
    stored = {
        f"pac-lab.practice.v1.{kind}": '{"result":"wrong","seed":1}'
        for kind in ("bin_size", "markov", "dkw_band")
    }
    with serve() as first:
        tab = visit("practice", at=first.url)
        tab.page.evaluate("(items) => Object.assign(localStorage, items) && null", stored)
        tab.page.reload()
        tab.drawn().button("Retry missed").click()
        expect(tab.page.get_by_text("missed question 1 of 3")).to_be_visible()
        tab.drawn().type("answer", "5")
        expect(tab.page.get_by_text("5 is not correct.")).to_be_visible()
    with serve(port=first.port):
        tab.button("Next question").click()
        expect(tab.page.get_by_text("missed question 2 of 3")).to_be_visible()
        tab.drawn().type("answer", "0.987")
        expect(tab.page.get_by_text("0.987 is not correct.")).to_be_visible()
        tab.drawn().page.reload()
        expect(tab.page.get_by_text("missed question 2 of 3")).to_be_visible()
        expect(tab.page.get_by_text("0.987 is not correct.")).to_be_visible()
        expect(tab.box("answer")).to_have_value("0.987")
        assert not {"answer", "retry", "handed_in"} & set(tab.link)
