"""Shattering: place points, and see which of their labellings a class can realise."""

from functools import partial

import streamlit as st

from core.course.capacity.growth import HypothesisClass
from core.course.capacity.shapes import Point
from core.course.capacity.shattering import Labels
from ui.charts.chart import chart
from ui.charts.picture import Gestures
from ui.course.capacity import settings
from ui.course.capacity.board import Board, one_labelling
from ui.course.capacity.gallery import all_labellings, labelling_at
from ui.course.capacity.lists import with_semicolons
from ui.course.capacity.reasons import why_no_more
from ui.course.capacity.settings import CLASS, LABELS, MOST_POINTS, POINTS, SIDE, UNIONS, K
from ui.frame.controls import bind, choice, typed
from ui.frame.page import side_by_side
from ui.instrument.sliders import sliders
from ui.scene.figures import HEIGHT
from ui.settings.values import Values
from ui.text.formats import counted, quoted
from ui.text.numerals import UnreadableError

_TALL = 450  # for 16 rows of labellings


def shatter(values: Values) -> None:
    board = _board(values)
    labels = _labelling(board, values[LABELS])
    with st.container(horizontal=True, gap="small"):
        choice(values, CLASS, hide_label=True)
        _presets(values, board)
        if values[CLASS] == UNIONS:
            with st.container(width=340):
                sliders(values, K, key="unions")
    with side_by_side("shatter"):
        place, pick = (Gestures(partial(act, values), draws=True) for act in (_place, _pick))
        chart(values, "board", one_labelling(board, labels), gestures=place, unused=["seed"])
        gallery, height = all_labellings(board, labels), _TALL if len(labels) > 7 else HEIGHT
        chart(values, "gallery", gallery, height=height, gestures=pick, unused=["seed"])
    with st.container(key="readouts", horizontal=True):
        _conclusion(values, board)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        _points_box(values, board)
        typed(values, LABELS)
        every = list(board.witnesses)
        following = every[(every.index(labels) + 1) % len(every)]
        st.button("Next labelling", on_click=values.setter({LABELS: following}))
        st.button("Clear the board", on_click=values.setter({POINTS: (), LABELS: ()}))


def _board(values: Values) -> Board:
    return Board(settings.chosen_class(values), values[POINTS])


def _labelling(board: Board, asked: Labels) -> Labels:
    """Points without a digit are outside. The default is impossible, or else alternating."""
    count = len(board.points)
    if asked:
        return (*asked, *[False] * count)[:count]
    return board.impossible[-1] if board.impossible else tuple(i % 2 == 0 for i in range(count))


def _presets(values: Values, board: Board) -> None:
    kind = "line" if board.is_a_line else "plane"
    presets = settings.LINE_PRESETS if board.is_a_line else settings.PLANE_PRESETS
    shown = next((name for name, points in presets.items() if points == board.points), None)

    def edit(name: str | None) -> Edit:
        return Edit({POINTS.name: presets[name], LABELS.name: ()} if name else {})

    st.pills(
        "Ready-made points",
        list(presets),
        default=shown,
        label_visibility="collapsed",
        wrap=True,
        **bind(values, f"presets-{kind}", shown, edit),
    )


def _points_box(values: Values, board: Board) -> None:
    def edit(text: str) -> Edit:
        try:  # on a line the box holds x alone, so there a comma parts two points
            read = values.read(POINTS, with_semicolons(text) if board.is_a_line else text)
        except UnreadableError as why:
            advice = "Write whole numbers with semicolons between them, such as 3; 7."
            return Edit(warning=f"**Points**: {quoted(text)} {why}. {advice}", box=POINTS.name)
        # The old labels belonged to the old points.
        return Edit(read.values | {LABELS.name: ()}) if read.values else read

    typed(values, settings.POINTS_ON_A_LINE if board.is_a_line else POINTS, edit)


def _place(values: Values, click: list[float]) -> None:
    """A click takes away the point on the nearest lattice point, or else puts one there."""
    board = _board(values)
    x, y = (min(max(round(value), 0), SIDE) for value in click)
    spot: Point = (x, SIDE // 2 if board.is_a_line else y)
    others = tuple(p for p, place in zip(board.points, board.places, strict=True) if place != spot)
    if others != board.points:
        values.update({POINTS: others, LABELS: ()})
    elif len(others) < MOST_POINTS:
        values.update({POINTS: (*others, spot), LABELS: ()})
    else:
        full = f"The board has room for only {MOST_POINTS} points. Click a point to remove it."
        values.report(Edit(warning=full))


def _pick(values: Values, click: list[float]) -> None:
    values.update({LABELS: labelling_at(_board(values), *click)})


def _conclusion(values: Values, board: Board) -> None:
    """The VC dimension is the student's to find, so it is shown only for a class asked about."""
    key = f"dimension-asked-{values[CLASS]}"
    with st.container(key="conclusion", horizontal=True, vertical_alignment="center"):
        if values.memory.get(key) == values.visit:
            st.markdown(f"{_verdict(board)} {_dimension(board.family)}", width="stretch")
            return
        st.markdown(f"{_verdict(board)} How large a set can this class shatter?", width="stretch")
        ask = values.after_moves(lambda: values.memory.update({key: values.visit}))
        st.button("Show the VC dimension", on_click=ask)


def _verdict(board: Board) -> str:
    n, name = len(board.points), board.family.name.capitalize()
    if n == 0:
        return "Click on the board, type some points, or choose a ready-made set above."
    these = "this point" if n == 1 else f"these {n} points"
    if board.realised == 2**n:
        return f"{name} **shatter** {these}, because every labelling is possible."
    return (
        f"{name} **do not shatter** {these}, because at least one labelling is impossible. This is "
        f"one example, and not a proof that every set of {n} points fails."
    )


def _dimension(family: HypothesisClass) -> str:
    if (d := family.dimension) is None:
        why = "it shatters any number of points on a circle"
    else:
        why = f"*some* set of {counted(d, 'point')} is shattered, but no set of {d + 1} points is"
    proof = f"\n\n**Proof for any {d + 1} points.** {why_no_more(family)}" if d else ""
    return f"The VC dimension of this class is **{d or 'infinite'}**: {why}.{proof}"
