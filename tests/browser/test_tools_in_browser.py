"""Revision on paper, a warning in an open panel, and a practice question's address."""

import subprocess

from playwright.sync_api import expect


def test_revision_prints_whole_on_at_most_two_pages(visit, tmp_path):
    tab = visit("revision", color_scheme="dark")
    tab.page.pdf(path=(file := tmp_path / "revision.pdf"), format="A4", print_background=True)
    text = subprocess.check_output(["pdftotext", "-layout", file, "-"], text=True)
    pages = text.split("\f")[:-1]
    assert len(pages) <= 2
    assert all(words in pages[0] for words in ("A run fails if", "1,199", "36,826"))
    assert "ε-representative sample" in pages[-1]
    assert "your own numbers" not in text
    assert "Glossary" not in text


def test_a_warning_stands_in_the_open_panel_and_names_the_label(visit):
    tab = visit("intervals")
    tab.button("Set-up").click()
    box = tab.page.get_by_role("textbox", name="Type Target's cold end")
    box.fill("70")
    box.press("Enter")
    warning = tab.block("Set-up").get_by_role("alert")
    expect(warning).to_contain_text("Target's cold end, °C (70) cannot be above Target's hot end")
    expect(warning).to_be_in_viewport()
    expect(tab.page.get_by_role("alert")).to_have_count(1)


def test_a_checked_answer_stays_out_of_the_address_and_returns_with_back(visit):
    tab = visit("practice?kind=bin_size")
    tab.button("Same question, new numbers").click()
    tab.link_says("seed", "2")
    tab.drawn().page.get_by_role("textbox", name="Your answer").fill("5")
    tab.button("Check").click()
    expect(tab.page.get_by_text("5 is not correct.")).to_be_visible()
    assert not tab.drawn().link.get("answer")
    tab.page.get_by_role("link", name="See the bound reach").click()
    expect(tab.box("n")).to_be_visible()
    tab.drawn().page.go_back()
    expect(tab.page.get_by_text("5 is not correct.")).to_be_visible()


def test_text_that_was_not_handed_in_stays_behind_with_its_question(visit):
    tab = visit("practice?kind=bin_size")
    tab.button("Check").click()
    expect(warning := tab.page.get_by_text("Give an answer first.")).to_be_visible()
    tab.box("answer").fill("5")
    expect(warning).to_be_hidden()
    tab.button("Same question, new numbers").click()
    tab.link_says("seed", "2")
    expect(tab.drawn().box("answer")).to_have_value("")
