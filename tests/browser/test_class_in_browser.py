"""The class experiment, from the teacher's Share button to a student's reload."""

from playwright.sync_api import expect

CARD = '[data-key^="card-"]'


def test_the_code_fits_a_projector_and_each_phone_keeps_its_own_run(visit):
    teacher = visit("rectangles?present=1&n=30", size=(1280, 720))
    teacher.button("Share").click()
    teacher.button("Class experiment").click()
    code = teacher.block("class").locator(".pac-qr")
    expect(code).to_be_in_viewport(ratio=1)
    assert code.bounding_box()["width"] > 500
    teacher.slider("n").press("ArrowRight")
    link = teacher.block("class-words").locator("code")
    expect(link).to_contain_text("n=35")
    assert teacher.page.locator(".stMain").evaluate("(main) => main.scrollHeight") <= 720

    path = link.inner_text().split("/", 3)[3]
    first, second = (visit(path, size=(390, 844)) for _ in range(2))
    for phone in (first, second):
        phone.link_says("class_view", "phone")
    assert first.link["seed"] != second.link["seed"]
    assert not [url for url in first.requests if "plotly" in url.lower()]
    link, words = first.link, first.page.locator(CARD).inner_text()
    first.page.reload()
    assert first.drawn().page.locator(CARD).inner_text() == words
    assert first.link == link
    first.page.get_by_text("Show the picture of my run").click()
    expect(first.plot("own-run").locator("svg").first).to_be_visible()
