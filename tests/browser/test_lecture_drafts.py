"""A teacher's draft outlasts whatever happens to its tab, its address and the server."""

import json
import re
from dataclasses import asdict
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from benchmarks.server import serve
from tests.browser.tab import Tab
from ui.teaching.slides.lectures import LECTURES
from ui.teaching.slides.link import LECTURE
from ui.teaching.slides.slide import Lecture, Slide

EDITOR = "lectures?topic=own"
ABC = Lecture("Week 3", tuple(Slide("intervals?n=30", f"{letter}?") for letter in "ABC"))
ABC_LINK = f"{EDITOR}&lecture={LECTURE.write(ABC)}"
BLOCK_STORAGE = """for (const name of ["getItem", "setItem"])
    Storage.prototype[name] = new Proxy(Storage.prototype[name], {
        apply(method, storage, args) {
            if (args[0].startsWith("pac-lab")) throw new DOMException("", "SecurityError");
            return method.apply(storage, args);
        },
    })"""


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def open_form(tab):
    tab.button("Share").click()
    toggle = button(tab.page, "Add to a lecture")
    if toggle.get_attribute("aria-expanded") == "false":
        toggle.click()


def add(tab, question, number):
    tab.page.get_by_role("textbox", name="Question for the class").fill(question)
    button(tab.page, "Add this scene").dblclick()
    expect(tab.page.get_by_text(f"now slide {number} ")).to_be_visible()


def rows(tab):
    return tab.page.get_by_role("list", name="Slides").get_by_role("listitem")


def shows(tab, *questions):
    """Checks the list and the link, and returns the lecture in the link."""
    starts = [re.compile(re.escape(f"{n}. {q}")) for n, q in enumerate(questions, start=1)]
    expect(rows(tab).filter(has_not_text="is deleted")).to_have_text(starts)
    link = tab.page.get_by_role("group", name="The link to this lecture")
    expect(link).to_contain_text("lecture=")
    lecture = LECTURE.read(parse_qs(urlsplit(link.inner_text()).query)["lecture"][0])
    assert [slide.question for slide in lecture.slides] == list(questions)
    return lecture


def second_tab(tab, url):
    return Tab(tab.page.context.new_page()).go(url)


def choose_file(tab, file):
    with tab.page.expect_file_chooser() as chooser:
        button(tab.page, "Open a file").click()
    chooser.value.set_files(file)


def test_a_lecture_is_built_across_a_reload_a_second_tab_and_a_restart(visit):
    with serve() as first:
        tab = visit("intervals?n=30", at=first.url)
        open_form(tab)
        add(tab, "First?", 1)
        tab.page.reload()
        tab.drawn().type("n", "40")
        open_form(tab)
        add(tab, "After a reload?", 2)
        other = second_tab(tab, f"{first.url}/marble_bin?n=77")
        open_form(other)
        add(other, "In a second tab?", 3)
        other.page.get_by_role("link", name="Open your lecture").click()
        shows(other, "First?", "After a reload?", "In a second tab?")
    add(tab, "With no server?", 4)
    expect(rows(other)).to_have_count(4)
    expect(button(other.page, "Copy the link")).to_be_disabled()
    questions = ["First?", "After a reload?", "In a second tab?", "With no server?"]
    with serve(port=first.port):
        shows(other, *questions)
        tab.page.reload()
        open_form(tab.drawn())
        add(tab, "After a restart?", 5)
        lecture = shows(other, *questions, "After a restart?")
    scenes = [(slide.route, slide.parameters["n"]) for slide in lecture.slides]
    forty = ("intervals", "40")
    assert scenes == [("intervals", "30"), forty, ("marble_bin", "77"), forty, forty]
    assert not other.errors


def test_back_a_reload_and_a_closed_tab_keep_the_newest_draft(visit, server):
    tab = visit(ABC_LINK)
    assert shows(tab, "A?", "B?", "C?") == ABC
    tab.go(f"{server.url}/marble_bin")
    open_form(tab)
    add(tab, "D?", 4)
    tab.page.go_back()
    shows(tab, "A?", "B?", "C?", "D?")
    button(rows(tab).first, "Down").click()
    tab.page.reload()
    lecture = shows(tab, "B?", "A?", "C?", "D?")
    tab.link_says("lecture", LECTURE.write(lecture))
    rows(tab).last.get_by_role("link", name="Open").click()
    expect(tab.page.get_by_role("heading", name="D?")).to_be_visible()
    tab.page.go_back()
    shows(tab, "B?", "A?", "C?", "D?")
    tab.page.close()
    assert shows(second_tab(tab, f"{server.url}/{EDITOR}"), "B?", "A?", "C?", "D?") == lecture


def test_an_older_link_opens_whole_and_the_newer_draft_is_kept(visit, server):
    tab = visit(ABC_LINK)
    button(rows(tab).first, "Edit").click()
    tab.page.get_by_role("textbox", name="Question for the class").fill("<b>Newer</b>?")
    button(tab.page, "Save").click()
    tab.link_says("lecture", LECTURE.write(shows(tab, "<b>Newer</b>?", "B?", "C?")))
    tab.go(f"{server.url}/{ABC_LINK}")
    assert shows(tab, "A?", "B?", "C?") == ABC
    button(tab.page, "Return to your draft").click()
    tab.link_says("lecture", LECTURE.write(shows(tab, "<b>Newer</b>?", "B?", "C?")))
    tab.go(f"{server.url}/{ABC_LINK}")
    button(tab.page, "Edit this lecture").click()
    button(rows(tab).last, "Up").click()
    shows(tab, "A?", "C?", "B?")
    button(tab.page, "Delete this lecture").dblclick()
    button(tab.page, "Undo").click()
    button(tab.page, "Continue this lecture").click()
    shows(tab, "<b>Newer</b>?", "B?", "C?")


def test_a_double_click_deletes_one_slide_and_undo_keeps_another_tabs_work(visit, server):
    tab = visit(ABC_LINK)
    button(rows(tab).first, "Delete").dblclick()
    shows(tab, "B?", "C?")
    other = second_tab(tab, f"{server.url}/{EDITOR}")
    button(rows(other).last, "Up").click()
    shows(tab, "C?", "B?")
    tab.page.reload()
    button(tab.page, "Undo").click()
    shows(tab, "A?", "C?", "B?")
    shows(other, "A?", "C?", "B?")


def test_a_saved_file_opens_in_another_browser_and_a_bad_file_changes_nothing(visit, tmp_path):
    tab = visit(EDITOR)
    button(tab.page, "Start from our lecture 2").click()
    with tab.page.expect_download() as download:
        button(tab.page, "Save to a file").click()
    download.value.save_as(file := tmp_path / download.value.suggested_filename)
    saved = json.loads(file.read_text())
    whole = json.loads(json.dumps(asdict(LECTURES[1])))
    assert saved == {"format": "pac-lab.lecture", "version": 1, **whole}

    tab = visit(EDITOR)
    choose_file(tab, file)
    questions = [slide.question for slide in LECTURES[1].slides]
    assert shows(tab, *questions) == LECTURES[1]
    for text, why in [
        (file.read_text()[:200], "cut off"),
        (json.dumps(saved | {"version": 2}), "another version"),
        (json.dumps(saved | {"slides": [None]}), "is damaged"),
    ]:
        file.write_text(text)
        choose_file(tab, file)
        expect(tab.page.get_by_role("alert").filter(has_text=why)).to_be_visible()
        assert shows(tab, *questions) == LECTURES[1]
    file.write_text(json.dumps(saved | {"slides": [asdict(Slide("nowhere", "?"))]}))
    choose_file(tab, file)
    expect(tab.page.get_by_role("alert")).to_contain_text("not a page of this app")
    expect(tab.page.get_by_role("link", name="Start the lecture")).to_have_count(0)


def test_blocked_storage_is_reported_first_and_the_lecture_can_still_be_saved(visit, server):
    tab = visit(EDITOR)
    warning = tab.page.get_by_role("alert").filter(has_text="cannot store your lecture")
    expect(button(tab.page, "Open a file")).to_be_visible()
    expect(warning).to_have_count(0)
    tab.page.add_init_script(BLOCK_STORAGE)
    tab.page.reload()
    expect(warning).to_be_visible()
    open_form(tab.go(f"{server.url}/intervals"))
    expect(warning).to_be_visible()
    add(tab, "Kept?", 1)
    tab.page.get_by_role("link", name="Open your lecture").click()
    tab.link_says("lecture", LECTURE.write(shows(tab, "Kept?")))
    tab.page.reload()  # the address is now the only copy
    shows(tab, "Kept?")
    with tab.page.expect_download() as download:
        button(tab.page, "Save to a file").click()
    assert json.loads(download.value.path().read_text())["slides"][0]["question"] == "Kept?"


def test_version_1_of_the_storage_opens_and_other_entries_are_left_alone(visit):
    stored = {"title": "Old", "opened": 1, "slides": [asdict(ABC.slides[0]) | {"id": "s"}]}
    others = {"pac-lab.lecture.v1.bad": "{", "pac-lab.lecture.v2.new": "[]"}
    tab = visit(EDITOR)
    entries = others | {"pac-lab.lecture.v1.old": json.dumps(stored)}
    tab.page.evaluate("(entries) => { Object.assign(localStorage, entries) }", entries)
    tab.page.reload()
    assert shows(tab, "A?") == Lecture("Old", ABC.slides[:1])
    button(tab.page, "Start empty").click()
    expect(tab.page.get_by_role("list", name="Your other lectures")).to_contain_text("“Old”")
    assert entries.items() <= tab.page.evaluate("({ ...localStorage })").items()
