"""The verdict under Break it says what happens from the N that the bound asks for."""

import pytest

from tests.viewer import Viewer, shown


@pytest.mark.parametrize(
    ("link", "asked", "ending"),
    [
        ("rectangles?view=break&n=175", 176, "Press that number to test it."),
        ("rectangles?view=break&n=176", 176, "clearly more runs fail."),
        ("marble_bin?view=break&n=185", 185, "clearly more runs fail."),
        ("rectangles?view=break&experiment=learners&n=176", 176, "do not contradict that."),
        ("rectangles?view=break&noise=0&n=176", 176, "do not contradict that."),
        ("intervals?view=break&n=30", 30, "so the claim is false."),
        ("intervals?view=break&experiment=shift&eps=0.001", 7378, "to test a smaller N."),
    ],
)
def test_the_verdict_judges_the_runs_on_screen(link, asked, ending):
    viewer = Viewer(link)
    verdict = viewer.instrument["verdict"]
    assert f"at most 5% of the runs to fail from N = {asked:,} on" in verdict.replace("**", "")
    assert verdict.replace("**", "").strip().endswith(ending)
    assert shown(viewer.whole_tables(), viewer.link)["verdict"] == verdict


def test_a_hidden_bound_is_not_given_away():
    assert "176" not in Viewer("rectangles?view=break&show_bound=0").instrument["verdict"]
