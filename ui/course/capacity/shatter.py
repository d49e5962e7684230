"""Shattering: place points, and see which of their labellings a class can realise."""

from core.course.capacity.growth import HypothesisClass
from core.course.capacity.shapes import Point
from core.course.capacity.shattering import Labels
from ui.charts.picture import Gestures
from ui.course.capacity import settings
from ui.course.capacity.board import Board, one_labelling
from ui.course.capacity.gallery import all_labellings, labelling_at
from ui.course.capacity.lists import with_semicolons
from ui.course.capacity.reasons import why_no_more
from ui.course.capacity.settings import ASKED, CLASS, LABELS, MOST_POINTS, POINTS, SIDE
from ui.scene.blocks import Row, Text
from ui.scene.controls import Button, Control
from ui.scene.figures import HEIGHT, Figure
from ui.settings.values import Changes, RefusedError, Values
from ui.text.formats import counted, quoted
from ui.text.numerals import UnreadableError

_TALL = 450  # for 16 rows of labellings


def with_points(points: tuple[Point, ...]) -> Changes:
    """The old labels belonged to the old points."""
    return {POINTS: points, LABELS: ()}


def shown_labelling(board: Board, asked: Labels) -> Labels:
    """Points without a digit are outside. The default is impossible, or else alternating."""
    count = len(board.points)
    if asked:
        return (*asked, *[False] * count)[:count]
    return board.impossible[-1] if board.impossible else tuple(i % 2 == 0 for i in range(count))


def next_labelling(board: Board, labels: Labels) -> Labels:
    every = list(board.witnesses)
    return every[(every.index(labels) + 1) % len(every)]


def figures(board: Board, labels: Labels) -> list[Figure]:
    place = Gestures(lambda click: with_points(_after_click(board, click)), draws=True)
    pick = Gestures(lambda click: {LABELS: labelling_at(board, *click)}, draws=True)
    height = _TALL if len(labels) > 7 else HEIGHT
    return [
        Figure("board", lambda: one_labelling(board, labels), gestures=place),
        Figure("gallery", lambda: all_labellings(board, labels), gestures=pick, height=height),
    ]


def _after_click(board: Board, click: list[float]) -> tuple[Point, ...]:
    """A click takes away the point on the nearest lattice point, or else puts one there."""
    x, y = (min(max(round(value), 0), SIDE) for value in click)
    spot: Point = (x, SIDE // 2 if board.is_a_line else y)
    others = tuple(p for p, place in zip(board.points, board.places, strict=True) if place != spot)
    if others != board.points:
        return others
    if len(others) < MOST_POINTS:
        return (*others, spot)
    raise RefusedError(
        f"The board has room for only {MOST_POINTS} points. Click a point to remove it."
    )


def presets(board: Board) -> Control:
    sets = settings.LINE_PRESETS if board.is_a_line else settings.PLANE_PRESETS
    return Control(
        POINTS,
        key="presets",
        label="Ready-made points",
        hide_label=True,
        options={name: name for name in sets},
        shown=next((name for name, points in sets.items() if points == board.points), ""),
        # A press may arrive after the class has changed.
        read=lambda name: with_points(sets[name]) if name in sets else {},
    )


def points_box(values: Values, board: Board) -> Control:
    def read(text: str) -> Changes:
        try:  # on a line the box holds x alone, so there a comma parts two points
            text = with_semicolons(text) if board.is_a_line else text
        except UnreadableError as why:
            advice = "Write whole numbers with semicolons between them, such as 3; 7."
            raise RefusedError(f"**Points**: {quoted(text)} {why}. {advice}") from None
        return with_points(values.typed(POINTS, text)[POINTS])

    return Control(settings.POINTS_ON_A_LINE if board.is_a_line else POINTS, read=read)


def conclusion(values: Values, board: Board) -> Row:
    """The VC dimension is the student's to find, so it is shown only for the class asked about."""
    if values[ASKED] == values[CLASS]:
        return Row([Text(f"{_verdict(board)} {_dimension(board.family)}")])
    question = Text(f"{_verdict(board)} How large a set can this class shatter?")
    return Row([question, Button("Show the VC dimension", {ASKED: values[CLASS]})])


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
