"""What a student's phone shows: one run of its own, and whether it failed."""

from dataclasses import replace

from ui.frame.classroom.joining import phone_query, why_no_experiment
from ui.frame.visit import Visit
from ui.instrument.study import Study
from ui.scene.blocks import Block, Fold, Group, Heading, Text, Warnings
from ui.scene.contents import TITLES
from ui.scene.controls import Link
from ui.scene.figures import Figure
from ui.settings.common import CLASS_VIEW, RUN, RUNS
from ui.settings.values import Values
from ui.text.formats import counted, percent_beside, setting_percent


def is_phone(values: Values) -> bool:
    return CLASS_VIEW in values and values[CLASS_VIEW] == "phone"


def phone_screen(visit: Visit) -> Block:
    scene = visit.page.scene(visit.values.but({RUNS: 1, RUN: 1}))
    blocks: list[Block] = [why_no_experiment(scene)]
    if (runs := scene.class_runs) and not scene.not_in_link:
        blocks = [_card(runs.study, TITLES[visit.route])]
        if picture := runs.picture:
            # Only on request, because a picture makes the phone download plotly.js.
            figure = Figure("own-run", lambda: replace(picture(), title="Your run"))
            blocks.append(Fold(lambda: [figure], title="Show the picture of my run"))
    whole = phone_query(visit.values) | {CLASS_VIEW.name: "off"}
    onward = Link("Open the whole lesson", visit.route, whole)
    return Group([*blocks, Warnings(), onward], key="phone")


def _card(study: Study, lesson: str) -> Block:
    outcome, sign, side, action = (
        ("failed", "✕", "is above", "Raise your hand.")
        if study.tally.failures
        else ("succeeded", "✓", "is at most", "Keep your hand down.")
    )
    error = percent_beside(float(study.errors[0]), study.eps)
    limit, size = setting_percent(study.eps), counted(study.n, study.example_name)
    lines = [
        Text(sign, key="sign"),
        Heading(f"Your run {outcome}", action),
        Text(f"The {study.error_name}, **{error}**, {side} **ε\xa0=\xa0{limit}**."),
        Text(f"{lesson}: your run drew its own random sample of N\xa0=\xa0{size}.", "caption"),
    ]
    return Group(lines, key=f"card-{outcome}")
