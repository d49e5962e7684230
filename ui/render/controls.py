"""Controls as the browser's own inputs. ui/browser/frame/controls.js reports their edits."""

from collections.abc import Mapping
from html import escape
from urllib.parse import urlencode

from ui.charts.hiding import filtered
from ui.render.markup import element, from_label
from ui.scene.contents import path_to
from ui.scene.controls import Action, Button, Control, Form, Link, Range
from ui.settings.kinds import Choice, Flag
from ui.settings.values import Values


def action(values: Values, block: Action) -> str:
    label = from_label(filtered(block.label, values.hidden))
    look = "pac-button primary" if block.primary else "pac-button"
    if isinstance(block, Link):
        address = f"./{path_to(block.route)}?{urlencode(block.parameters)}".removesuffix("?")
        return element(
            "a",
            label,
            href=address,
            class_=look,
            data_key=block.key,
            data_route=block.route,
            data_resumes=block.resumes_slide,
        )
    button = block if isinstance(block, Button) else Button(block.label, {})
    return element(
        "button",
        label,
        type="button",
        class_=look,
        data_key=block.key,
        data_press="afresh" if button.starts_afresh else True,
        disabled=button.disabled,
        aria_pressed=None if button.pressed is None else str(button.pressed).lower(),
    )


def control(values: Values, block: Control, warnings: str) -> str:
    setting = block.setting if block.read else values.own(block.setting)
    name = from_label(block.label) if block.label else escape(setting.label)
    label = element("span", name, class_="unseen" if block.hide_label else None)
    options = block.options or (setting.options if isinstance(setting, Choice) else None)
    value = values[setting]
    if options:
        chosen = setting.write(value) if block.shown is None else block.shown
        inside = _options(block, label, options, chosen)
    elif isinstance(setting, Flag):
        switch = element("input", type="checkbox", role="switch", checked=bool(value))
        inside = element("label", switch, label, class_="switch")
    else:
        box = element(
            "input",
            type="text",
            value=setting.show(value) if block.shown is None else block.shown,
            placeholder=block.placeholder,
            title=setting.help,
            autocomplete="off",
            spellcheck="false",
        )
        inside = element("label", label, box)
    return element(
        "div",
        inside,
        warnings,
        class_="pac-control",
        data_key=block.key,
        data_setting=None if block.read or block.shows else setting.name,
    )


def _options(block: Control, label: str, options: Mapping[str, str], chosen: str) -> str:
    """Only a list reads Markdown, since the other labels may be names from a viewer's file."""
    if block.style == "menu":
        items = (
            element("option", escape(words), value=text, selected=text == chosen)
            for text, words in options.items()
        )
        return element("label", label, element("select", *items))
    written = from_label if block.style == "list" else escape
    buttons = (
        element(
            "label",
            element("input", type="radio", name=block.key, value=text, checked=text == chosen),
            element("span", written(words)),
        )
        for text, words in options.items()
    )
    legend = element("legend", label)
    return element("fieldset", legend, *buttons, role="radiogroup", class_=block.style)


def form(values: Values, block: Form, warnings: str) -> str:
    hint = block.hint and element("p", from_label(block.hint), class_="pac-text caption")
    buttons = (
        element(
            "button", escape(label), value=label, class_="pac-button" + " primary" * (not place)
        )
        for place, label in enumerate(block.buttons)
    )
    return element(
        "form",
        control(values, block.control, warnings),
        hint,
        element("div", *buttons, class_="pac-row"),
        class_="pac-group",
        data_key=block.key,
    )


def two_handles(block: Range) -> str:
    decimals, label = max(block.digits, 0), from_label(block.label)
    handles = (
        element(
            "input",
            type="range",
            min=block.low,
            max=block.high,
            step=f"{10.0**-block.digits:g}",
            value=end,
            aria_label=f"{block.label.replace('`', '')}: {name}",
        )
        for name, end in zip(("from", "to"), block.ends, strict=True)
    )
    ends = " to ".join(f"{end:.{decimals}f}" for end in block.ends)
    return element(
        "div",
        element("p", element("span", label), element("output", ends)),
        element("div", *handles),
        class_="pac-range",
        data_key=block.key,
        data_decimals=decimals,
    )
