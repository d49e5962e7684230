"""Learning the temperatures at which a phone works."""

from ui.lab import lab
from ui.labs.intervals.picture import one_run
from ui.labs.intervals.settings import DIST, HIGH, LOW, ORDERS, experiment_of
from ui.labs.one_run import judged, light_target_note, replay_of
from ui.page import close_page, open_page
from ui.settings import LAB, N
from ui.study import Study

THEOREM = """
A phone works between two unknown temperatures: that interval is the target. Each example is a
random temperature, and whether the phone worked. The learner returns the **tightest interval**
around the successes. Its **true error** is the chance that a new temperature lands in the shaded
gaps, and a run **fails** if that is above ε.

Mark a strip of mass ε/2 inside each end of the target. If both strips catch an example, the gaps
weigh at most ε. So a failure needs one of two strips to stay empty. Change the distribution in
Set-up: the strips change width but not mass, and the curves stay where they are.
"""

question = "At which temperatures does a phone work?"
scene = open_page(
    "intervals", question, (*LAB, N.but(default=25)), setup=(DIST, LOW, HIGH), orders=ORDERS
)
experiment = experiment_of(scene)
study = Study(scene, experiment)

lab(
    study,
    judged(study, one_run(replay_of(study), study.n)),
    theorem_words=THEOREM,
    note=light_target_note(study, experiment),
)
close_page(scene)
