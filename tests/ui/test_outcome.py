"""The verdict under Break it says what happens at the N that the bound asks for."""

import re

import pytest

from tests.viewer import Viewer


@pytest.mark.parametrize(
    ("link", "asked", "tested", "ending"),
    [
        ("rectangles?view=break", 176, 180, "on."),
        ("rectangles?view=break&experiment=learners", 176, 180, "do not contradict that."),
        ("rectangles?view=break&noise=0", 176, 180, "do not contradict that."),
        ("intervals?view=break", 30, 30, "So the claim is false."),
        ("intervals?view=break&experiment=shift&eps=0.001", 7378, 2000, "to test a smaller N."),
    ],
)
def test_the_share_is_the_one_that_the_slider_finds_there(link, asked, tested, ending):
    verdict = Viewer(link).instrument["verdict"].replace("**", "").strip()
    assert f"at most 5% from N = {asked:,} on" in verdict
    assert verdict.endswith(ending)
    share = re.match(rf"At N = {tested:,}, ([\d.]+)% of the runs fail", verdict)[1]
    there = " ".join(Viewer(f"{link}&n={tested}").instrument["readouts"]["simulated"])
    failed, runs = (
        int(n.replace(",", "")) for n in re.search(r"([\d,]+) of ([\d,]+)", there).groups()
    )
    assert float(share) == pytest.approx(100 * failed / runs, abs=0.051)


def test_a_hidden_bound_is_not_given_away():
    assert "176" not in Viewer("rectangles?view=break&show_bound=0").instrument["verdict"]
