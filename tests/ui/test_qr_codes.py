"""A QR code holds a short link, which opens the same scene as the full one."""

import random
from urllib.parse import parse_qs, urlencode

import pytest

from tests.viewer import Viewer
from ui.frame.visit import settings_of
from ui.scene.blocks import QrCode
from ui.scene.contents import TITLES
from ui.settings.kinds import Choice, Flag, Number
from ui.settings.links import short_query


def link_in_code(viewer):
    (code,) = viewer.blocks(QrCode)
    return code.link.removeprefix("http://127.0.0.1/")


def any_value(setting, rng):
    if isinstance(setting, Choice):
        return rng.choice(list(setting.options))
    if isinstance(setting, Number) and setting.default is not None:
        return rng.choice(setting.stops_in_range)
    return not setting.default if isinstance(setting, Flag) else setting.default


@pytest.mark.parametrize("route", TITLES)
def test_a_short_link_is_read_as_the_full_link_is(route):
    table, rng = settings_of(route, {}), random.Random(1)

    def read(query):
        return table.read(parse_qs(urlencode(query), keep_blank_values=True))

    assert short_query(table, table.defaults) == {}
    for _ in range(100):
        changed = [each for each in table if not each.private and rng.random() < 0.3]
        values = table.defaults | {each.name: any_value(each, rng) for each in changed}
        table.mend(values, table.defaults)
        assert read(short_query(table, values)) == read(table.write(values))


@pytest.mark.slow
@pytest.mark.parametrize("route", TITLES)
def test_every_pages_code_opens_its_scene(route):
    changes = {"eps": "0.2", "seed": "7", "runs": "100"}
    query = {name: text for name, text in changes.items() if name in settings_of(route).by_name}
    teacher = Viewer(f"{route}?{urlencode(query)}")
    link, words = teacher.link, teacher.words
    path, _, short = link_in_code(teacher.open_panel("Share")).partition("?")
    student = Viewer(f"{path or 'start'}?{short}")
    assert (student.link, student.words, student.warnings) == (link, words, [])
    assert len(short) < 40


def test_the_code_is_short_and_the_text_has_every_setting():
    viewer = Viewer("rectangles?n=120&dist=skewed").open_panel("Share")
    assert link_in_code(viewer) == "rectangles?n=120&dist=skewed"
    assert viewer.listings[0].endswith(f"?{urlencode(viewer.link)}")


def test_the_class_experiments_code_has_only_what_changes_a_run():
    viewer = Viewer("rectangles?n=30&seed=7&scale=log&present=1&class_view=projector")
    assert link_in_code(viewer) == "rectangles?n=30&class_view=join"
