"""The file in which a student hands in their progress, or takes it to another device."""

import json

from playwright.sync_api import expect

from ui.teaching.lessons.catalogue import lessons

LESSON = lessons()["rectangles"]
NUMBER, STEP = next((n, step) for n, step in enumerate(LESSON.steps, 1) if step.prediction)
OTHER = LESSON.steps[-1]
WRONG = [option.is_right for option in STEP.prediction.options].index(False)
STEP_KEY, KIND_KEY = f"pac-lab.lessons.v1.{LESSON.name}/", "pac-lab.practice.v1."
FOLD = "Hand in or move your progress"


def stored(tab):
    items = tab.page.evaluate("({ ...localStorage })")
    return {key: json.loads(text) for key, text in items.items() if key.startswith("pac-lab.")}


def device(visit, items):
    tab = visit("")
    texts = {key: json.dumps(value) for key, value in items.items()}
    tab.page.evaluate("(items) => Object.assign(localStorage, items) && null", texts)
    tab.button(FOLD).click()
    return tab


def download(tab):
    with tab.page.expect_download() as started:
        tab.button("Download my progress").click()
    return json.loads(started.value.path().read_text(encoding="utf-8"))


def open_file(tab, content, says):
    text = content if isinstance(content, str) else json.dumps(content)
    with tab.page.expect_file_chooser() as chooser:
        tab.button("Open a progress file").click()
    chooser.value.set_files({"name": "<b>.json", "mimeType": "text/plain", "buffer": text.encode()})
    expect(tab.block("progress_file").get_by_role("status")).to_contain_text(says)


def test_a_teacher_can_read_the_file_and_another_device_continues_from_it(visit, server):
    tab = visit("practice?chapter=marble_bin")
    tab.page.get_by_role("textbox", name="Your answer").fill("5")
    tab.button("Check").click()
    expect(tab.block("progress")).to_contain_text("✗ 1 missed")
    expect(tab.block("progress")).to_contain_text("download it on Start")
    tab.page.goto(f"{server.url}/learn?lesson={LESSON.name}&step={NUMBER}")
    tab.page.locator(".pac-prediction > button").nth(WRONG).click()
    tab.go(server.url).button(FOLD).click()

    file, seen = download(tab), f"1 of {len(LESSON.steps)} steps"
    assert "self-reported" in file["note"]
    assert f"{LESSON.title}: {seen} seen, 0 of 1 first predictions correct" in file["summary"]
    assert file["summary"][-1].startswith("Practice: 0 correct, 1 missed")
    (step,) = file["lessons"][0]["steps"]
    assert step["title"] == STEP.title
    assert step["first_prediction"]["answer"] == STEP.prediction.options[WRONG].label
    assert [(each["title"], each["result"]) for each in file["practice"]] == [
        ("Marbles needed", "wrong")
    ]

    other = device(visit, {})
    other.page.context.set_offline(True)
    open_file(other, file, "1 lesson step and 1 practice result")
    assert stored(other) == stored(tab)
    expect(other.block(f"lesson-{LESSON.name}")).to_have_attribute("data-progress", seen)
    expect(other.block("continue")).to_contain_text(f"step {NUMBER}")


def test_opening_a_file_loses_nothing_and_a_bad_file_changes_nothing(visit):
    right, wrong = {"result": "right", "seed": 2}, {"result": "wrong", "seed": 3}
    there = {STEP_KEY + STEP.name: {"seen": 9000, "choice": 0}}
    file = download(
        device(visit, there | {KIND_KEY + "markov": right, KIND_KEY + "promise": wrong})
    )
    file["practice"].append({"kind": "of_another_course", **right})
    here = {
        STEP_KEY + STEP.name: {"seen": 1000, "choice": 1},
        STEP_KEY + OTHER.name: {"seen": 2000},
        KIND_KEY + "markov": wrong,
        KIND_KEY + "promise": right,
    }
    tab = device(visit, here)
    for content, says in [
        (json.dumps(file)[:-20], "“<b>.json” is not a PAC Lab progress file"),
        (file | {"version": 2}, "newer version"),
        (file | {"practice": [*file["practice"], None]}, "is damaged"),
        (" " * 1_000_001, "too large"),
        (file | {"lessons": [{"name": "x", "steps": [{"name": "y", "seen": "?"}]}]}, "is damaged"),
        ({"format": "pac-lab.lecture", "version": 1}, "is not a PAC Lab progress file"),
    ]:
        open_file(tab, content, says)
        assert stored(tab) == here

    open_file(tab, file, "Left out: 1 item")
    gained = {STEP_KEY + STEP.name: {"seen": 9000, "choice": 1}, KIND_KEY + "markov": right}
    assert stored(tab) == here | gained


def test_a_browser_that_cannot_store_the_progress_says_so(visit):
    file = download(device(visit, {STEP_KEY + STEP.name: {"seen": 9000}}))
    tab = device(visit, {})
    tab.page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    open_file(tab, file, "could not save your progress")
    assert download(tab)["lessons"] == file["lessons"]
