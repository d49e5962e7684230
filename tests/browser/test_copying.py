"""Copy buttons work over plain HTTP, where a browser has no `navigator.clipboard`."""

import pytest
from playwright.sync_api import expect

_AS_OVER_HTTP = """
    window.readClipboard = navigator.clipboard.readText.bind(navigator.clipboard);
    delete Navigator.prototype.clipboard;
"""


@pytest.mark.parametrize(
    ("link", "panel", "words"),
    [("intervals?n=37", "Share", "n=37"), ("intervals?view=code", None, "def ")],
)
def test_a_copy_button_copies_its_text(visit, link, panel, words):
    tab = visit(link, permissions=["clipboard-read"])
    tab.page.add_init_script(_AS_OVER_HTTP)
    tab.go(tab.page.url)
    if panel:
        tab.button(panel).click()
    code = tab.page.get_by_role("code").filter(has_text=words).first
    code.hover()
    tab.button("Copy").click()
    expect(tab.button("Copied")).to_be_attached()
    assert tab.page.evaluate("readClipboard()").strip() == code.text_content().strip()
