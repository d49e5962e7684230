"""What the projector shows: the QR code, and how many hands to expect."""

from urllib.parse import urlsplit

from core.course.show_of_hands import Hands, hands_from_law, hands_from_tally, mean_hands_allowed
from ui.charts.hiding import if_bound, if_exact
from ui.frame.classroom.joining import phone_query, why_no_experiment
from ui.frame.visit import Visit
from ui.instrument.study import Study
from ui.scene.blocks import Blocks, Group, Listing, QrCode, Row, Text
from ui.scene.controls import Button, Control, Sliders
from ui.settings.common import ANSWERED, CLASS_SIZE, CLASS_VIEW, DELTA, EPS, N
from ui.settings.values import Values
from ui.text.formats import chance, counted, is_vacuous, setting_percent

_INSTRUCTION = "**Scan the code** to get your own run. **Raise your hand if it fails.**"
_QUESTION = "## How many hands will go up?\n\nDecide on your answer. Then press **Reveal**."
_ONLY_HERE = (
    "Phones cannot open this address, which works only on this computer. Open the app by its "
    "network address."
)


def is_projector(values: Values) -> bool:
    return CLASS_VIEW in values and values[CLASS_VIEW] == "projector"


def projector_screen(visit: Visit) -> Blocks:
    values, runs = visit.values, visit.scene.class_runs
    back = Button("Back to the scene", {CLASS_VIEW: "off"})
    if runs is None or visit.scene.not_in_link:
        return [why_no_experiment(visit.scene), Row([back])]
    study, query = runs.study, phone_query(values)
    if visit.place and not values[ANSWERED]:
        expected = _QUESTION
    else:
        expected = "\n\n".join(words(study, values[CLASS_SIZE]) for words in (_expected, _allowed))
    is_local = urlsplit(visit.address).hostname in ("localhost", "127.0.0.1", "::1")
    words = [
        Text(_INSTRUCTION + _limit_on_n(study, values[N])),
        Row([Control(CLASS_SIZE), back]),
        Text(expected),
        Listing(visit.url(query), "", key="link"),
        Text(_ONLY_HERE if is_local else "Nothing is collected: count the hands.", "caption"),
    ]
    code = QrCode(visit.short_url(query)) if visit.address else None  # the browser tells it soon
    return [Sliders([EPS, DELTA, N]), Group([code, Group(words, key="class-words")], key="class")]


def _limit_on_n(study: Study, asked: int) -> str:
    return f" This experiment stops at N = {study.n:,}." if asked > study.n else ""


def _expected(study: Study, students: int) -> str:
    if not study.has_exact_law:
        return _from_simulation(study, students, "No exact formula is known")
    law = study.law_now or 0.0
    probability = chance(min(law, 1.0), study.failure_is_possible(study.eps))
    words = _range(hands_from_law(students, min(law, 1.0)))
    return if_exact(
        f"{words} The exact probability that a run fails is {probability}.",
        _from_simulation(study, students, "The exact curve is hidden"),
    )


def _from_simulation(study: Study, students: int, why: str) -> str:
    tally = study.tally
    words = _range(hands_from_tally(students, tally), "estimated average")
    return (
        f"{words} {why}, so this comes from the simulation "
        f"({tally.failures:,} of {tally.runs:,} runs fail) and allows for its random variation."
    )


def _range(hands: Hands, average: str = "average") -> str:
    is_one_count = hands.low == hands.high
    count = counted(hands.low, "hand") if is_one_count else f"{hands.low:,} to {hands.high:,} hands"
    return (
        f"## Expect {count}\n\nThis is right for at least 95% of classes. "
        f"The {average} is **{_mean(hands.mean)}**."
    )


def _allowed(study: Study, students: int) -> str:
    bound, hidden = study.bound_now, "### What does the theorem allow?\n\nThe bound is hidden."
    most = f"an average of {_mean(mean_hands_allowed(students, bound))}"
    if study.broken:
        if study.claim:
            says = "every hand" if is_vacuous(bound) else most
            words = f"The claim that we test allows {says}, but it is not proved for these runs."
            heading = "The claim may be false"
        else:
            words = "One of its assumptions is broken here, so it sets no limit on the hands."
            heading = "The theorem does not apply"
        return if_bound(f"### {heading}\n\n{words}", hidden)
    at_delta = (
        f"From N = {study.theorem_n:,} on, it allows at most δ = {setting_percent(study.delta)} "
        f"of the class on average, which is {_mean(mean_hands_allowed(students, study.delta))}."
    )
    if is_vacuous(bound):
        words = f"every hand\n\nThe bound is vacuous at N = {study.n:,}."
    else:
        words = f"{most}\n\nThe bound is {chance(bound)}. One class can be above the average."
    return if_bound(f"### The theorem allows {words} {at_delta}", hidden)


def _mean(hands: float) -> str:
    """A small mean is not rounded to 0, which would say that no run can fail."""
    if hands < 0.05:
        return "less than 0.1 hands"
    return f"{hands:,.1f} hands"
