"""The exported site's links and notes, and the care that `pac-lab export` takes of a folder."""

import re
import sys

import pytest

from launcher.export import main
from ui.render.site.addresses import Addresses
from ui.render.site.folder import MARKER, FolderError, write_site
from ui.render.site.pages import scene_files
from ui.teaching.lessons.catalogue import FOLDER_VARIABLE

APP = "https://pac.example.edu/course"
LESSON = """# Mine
## First
See [the planner](planner?eps=0.2), [the next step](/learn?lesson=mine&step=2), [slides](a.pdf).
figure: rectangles?n=50
show: run, n, new sample
practice: rectangles

## Second
The end.
"""


@pytest.fixture
def own(tmp_path, monkeypatch):
    folder = tmp_path / "lessons"
    folder.mkdir()
    (folder / "01-mine.md").write_text(LESSON)
    monkeypatch.setenv(FOLDER_VARIABLE, str(folder))
    monkeypatch.setattr(sys, "path", [*sys.path])
    return folder


def first_step(app=""):
    return scene_files({"learn?lesson=mine&step=1": "a"}, Addresses(app))["a"].decode()


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != MARKER)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_with_no_app_a_link_leads_to_a_file_or_is_left_out(own):
    page = first_step()
    assert 'See the planner, <a href="learn-mine-2.html">the next step</a>' in page
    assert '<a href="a.pdf">' in page
    assert "Practice questions" not in page
    assert "does not offer “New sample”." in page
    assert "data-press" not in page
    assert "live app" not in page


def test_with_an_app_the_other_links_lead_there(own):
    links = set(re.findall(r'<a href="([^"]*)"', first_step(APP)))
    in_app = ("planner?eps=0.2", "practice?chapter=rectangles", "learn?lesson=mine&amp;step=1")
    assert {"index.html", "learn-mine-2.html", *(f"{APP}/{each}" for each in in_app)} <= links


def test_a_mistake_stops_the_export_with_its_file_and_line(own, tmp_path, capsys):
    (own / "01-mine.md").write_text(LESSON.replace("new sample", "banana"))
    assert main([str(tmp_path / "out"), "--lessons", str(own)]) == 1
    assert re.search(r"01-mine\.md.?, line 5", capsys.readouterr().err)
    assert not (tmp_path / "out").exists()


def test_a_folder_with_no_lessons_stops_the_export(own, tmp_path, capsys):
    assert main([str(tmp_path / "out"), "--lessons", str(tmp_path / "absent")]) == 1
    assert "not a folder with lessons" in capsys.readouterr().err


@pytest.mark.parametrize("address", ["pac.example.edu", "https://pac.example.edu/?n=5"])
def test_the_app_must_be_a_plain_address(address, tmp_path, capsys):
    with pytest.raises(SystemExit):
        main([str(tmp_path), "--app", address])
    assert "https://pac.example.edu" in capsys.readouterr().err


@pytest.mark.parametrize("name", ["", "01-mine.md"])
def test_what_the_export_did_not_make_is_refused(own, name, capsys):
    assert main([str(own / name)]) == 1
    assert "did not make it" in capsys.readouterr().err
    assert [*contents(own)] == ["01-mine.md"]


def test_a_second_export_replaces_only_its_own_files(tmp_path):
    write_site(tmp_path, {"index.html": b"old", "assets/gone.js": b"old", "edited.html": b"old"})
    for name in ("CNAME", "edited.html"):
        (tmp_path / name).write_bytes(b"mine")
    write_site(tmp_path, {"index.html": b"new"})
    assert contents(tmp_path) == {"index.html": b"new", "CNAME": b"mine", "edited.html": b"mine"}


@pytest.mark.parametrize("name", ["index.html", "added.html"])
def test_a_teachers_file_in_the_way_stops_the_export_before_it_writes(tmp_path, name):
    write_site(tmp_path, {"a.html": b"old", "index.html": b"old"})
    (tmp_path / name).write_bytes(b"mine")
    before = contents(tmp_path)
    with pytest.raises(FolderError, match=name):
        write_site(tmp_path, dict.fromkeys(("a.html", "index.html", "added.html"), b"new"))
    assert contents(tmp_path) == before
