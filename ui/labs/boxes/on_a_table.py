"""A box lab's scene when its examples are the rows of a table."""

from collections.abc import Callable
from dataclasses import replace

from ui.charts.picture import Picture
from ui.data.controls import UPLOAD_CONTROL, YOUR_FILE, menu, rows_in_words
from ui.instrument.pins import Pins
from ui.instrument.study import Sweep
from ui.labs.boxes.box_lab import BoxLab
from ui.labs.boxes.scale import Scale
from ui.labs.boxes.table_controls import target_controls
from ui.labs.boxes.table_scene import NoSceneError, dataset_of, table_scene
from ui.labs.boxes.table_settings import UPLOAD
from ui.labs.lab import Views, lab
from ui.labs.one_run import learning_panel
from ui.scene.blocks import Block, Row, Text
from ui.scene.figures import Instrument
from ui.scene.page import Scene
from ui.settings.common import VIEW
from ui.settings.values import Values

REAL_DATA = "Real data: see Set-up"
_STORY = (
    "Each example is a random row of a table. A **target** {shape} labels it: ● inside, × outside. "
    "The learner's **hypothesis** is the smallest {shape} around the ● points. Its **true error** "
    "is the share of all the rows that it labels wrongly. One **run fails** if that is above ε."
)
_NOTE = """
The picture shows all the rows in grey. They are drawn **with replacement**, so the examples are
independent. The labels come from the target, which you can drag, and not from a column.

The exact curve needs a continuous distribution, so the chart shows a **ceiling** in its place: an
upper bound that holds for every distribution, and is much closer than the theorem's.
"""


def scene_on_a_table(
    values: Values,
    boxes: BoxLab,
    one_run: Callable[[Sweep, tuple[Scale, ...]], Picture],
    views: Views,
    pins: Pins,
) -> Scene:
    dist, axes, is_file = boxes.dist, boxes.columns, values[boxes.dist] == UPLOAD
    article, shape = (("an", "interval"), ("a", "rectangle"))[len(axes) - 1]
    question = f"How many rows of real data are needed to learn {article} {shape}?"
    story, menus = _STORY.format(shape=shape), list[Block]()
    upload = UPLOAD_CONTROL if is_file else None
    try:
        dataset = dataset_of(values, dist, len(axes))
        menus += [menu(values, own.name, dataset.numeric, dataset.label) for own in axes]
        table = table_scene(values, dist, axes)
    except NoSceneError as why:  # the menus stay, since other columns may do
        notice = Text(str(why), "info", in_question=True)
        blocks = [upload, Row(menus, key="table-columns"), notice]
        scene = Scene(question=question, story=story, blocks=blocks, setup=[dist])
    else:
        scales = table.columns.scales
        instrument = Instrument(
            boxes.study(values),
            learning_panel,
            (one_run, scales),
            gestures=boxes.canvas(values).target_gestures(values),
            pins=None if is_file else pins,
            shows_run=True,
        )
        rows = Text(rows_in_words(dataset, table.columns.left_out), "caption", in_question=True)
        scene = lab(
            values,
            instrument,
            views,
            question=question,
            story=story,
            note=_NOTE,
            setup=[dist, *target_controls(values, scales, table.side_settings)],
            hint="Other data: see Set-up",
        )
        columns = Row([*menus, rows], key="table-columns")
        if values[VIEW] == "break":  # its own controls take the room
            setup = [dist, *menus, rows, *scene.setup[1:]]
            scene = replace(scene, blocks=[upload, *scene.blocks], setup=setup)
        else:
            scene = replace(scene, blocks=[upload, columns, *scene.blocks])
    return replace(scene, not_in_link=YOUR_FILE if is_file else "")
