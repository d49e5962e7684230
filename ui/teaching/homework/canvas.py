"""A quiz as a QTI 1.2 package for Canvas: a question group for each pool."""

import io
from decimal import ROUND_HALF_UP, Decimal
from xml.etree.ElementTree import Element
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from ui.course.practice.question import Calculation, MultipleChoice
from ui.teaching.homework.quiz import (
    Quiz,
    Variant,
    add,
    mistake_html,
    number,
    options,
    prompt_html,
    solution_html,
    xml,
)
from ui.teaching.homework.svg import svg_file

_RESPONSE = "response1"
_SOLUTION = "general_fb"  # Canvas knows a feedback's role by its name


def qti_zip(quiz: Quiz) -> bytes:
    pictures = {
        _picture_path(variant): svg_file(picture)
        for pool in quiz.pools
        for variant in pool.variants
        if (picture := variant.question.picture)
    }
    path = f"{quiz.name}/{quiz.name}.xml"
    files = {"imsmanifest.xml": _manifest(quiz, path, list(pictures)), path: _assessment(quiz)}
    packed = io.BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, text in (files | pictures).items():
            entry = ZipInfo(name)  # it has a fixed date, so a link always gives the same bytes
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, text, ZIP_DEFLATED)
    return packed.getvalue()


def _picture_path(variant: Variant) -> str:
    return f"images/{variant.name}.svg"


def _manifest(quiz: Quiz, path: str, pictures: list[str]) -> str:
    namespace = "http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1"
    root = Element("manifest", identifier=f"{quiz.name}_manifest", xmlns=namespace)
    about = add(root, "metadata")
    add(about, "schema", "IMS Content")
    add(about, "schemaversion", "1.1.3")
    add(root, "organizations")
    resources = add(root, "resources")
    add(add(resources, "resource", identifier=quiz.name, type="imsqti_xmlv1p2"), "file", href=path)
    for place, picture in enumerate(pictures):
        name = f"{quiz.name}_picture_{place}"
        resource = add(resources, "resource", identifier=name, type="webcontent", href=picture)
        add(resource, "file", href=picture)
    return xml(root)


def _assessment(quiz: Quiz) -> str:
    root = Element("questestinterop", xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2")
    assessment = add(root, "assessment", ident=quiz.name, title=quiz.title)
    groups = add(assessment, "section", ident="root_section")
    for pool in quiz.pools:
        group = add(groups, "section", ident=pool.name, title=pool.title)
        selection = add(group, "selection_ordering/selection")
        add(selection, "selection_number", "1")
        add(selection, "selection_extension/points_per_item", "1")
        for variant in pool.variants:
            _add_item(group, variant)
    return xml(root)


def _add_item(group: Element, variant: Variant) -> None:
    question = variant.question
    item = add(group, "item", ident=variant.name, title=variant.title)
    kind = "numerical" if isinstance(question, Calculation) else "multiple_choice"
    fields = add(item, "itemmetadata/qtimetadata")
    for label, entry in {"question_type": f"{kind}_question", "points_possible": "1"}.items():
        field = add(fields, "qtimetadatafield")
        add(field, "fieldlabel", label)
        add(field, "fieldentry", entry)
    shown, marking = add(item, "presentation"), add(item, "resprocessing")
    _add_html(shown, prompt_html(question, f"%24IMS-CC-FILEBASE%24/{_picture_path(variant)}"))
    limits = {"minvalue": "0", "maxvalue": "100"}
    add(marking, "outcomes/decvar", varname="SCORE", vartype="Decimal", **limits)
    add(_add_feedback(item, marking, _SOLUTION, solution_html(question)), "other")
    if isinstance(question, Calculation):
        _add_range(shown, marking, question)
    else:
        _add_options(item, shown, marking, question)


def _add_range(shown: Element, marking: Element, question: Calculation) -> None:
    """Canvas takes every listed number as correct, so no mistake can be listed."""
    blank = add(shown, "response_str", ident=_RESPONSE, rcardinality="Single")
    add(add(blank, "render_fib", fibtype="Decimal"), "response_label", ident="answer1")
    lowest, highest = map(_as_submitted, question.quantity.accepted(question.answer))
    condition = _add_full_marks(marking)
    add(condition, "vargte", lowest, respident=_RESPONSE)
    add(condition, "varlte", highest, respident=_RESPONSE)


def _as_submitted(value: float) -> str:
    """Canvas rounds a typed number to four decimals, which must not move it out of the range."""
    return number(float(Decimal(float(number(value))).quantize(Decimal("0.0001"), ROUND_HALF_UP)))


def _add_options(item: Element, shown: Element, marking: Element, question: MultipleChoice) -> None:
    menu = add(add(shown, "response_lid", ident=_RESPONSE, rcardinality="Single"), "render_choice")
    correct = ""
    for place, (html, mistake) in enumerate(options(question), start=1):
        name = str(place)
        _add_html(add(menu, "response_label", ident=name), html)
        if mistake:
            condition = _add_feedback(item, marking, f"{name}_fb", mistake_html(mistake))
            add(condition, "varequal", name, respident=_RESPONSE)
        else:
            correct = name
    add(_add_full_marks(marking), "varequal", correct, respident=_RESPONSE)


def _add_html(parent: Element, html: str) -> None:
    add(parent, "material/mattext", html, texttype="text/html")


def _add_feedback(item: Element, marking: Element, name: str, html: str) -> Element:
    """Returns the condition under which it is shown, to be filled."""
    _add_html(add(add(item, "itemfeedback", ident=name), "flow_mat"), html)
    rule = add(marking, "respcondition", **{"continue": "Yes"})
    condition = add(rule, "conditionvar")
    add(rule, "displayfeedback", feedbacktype="Response", linkrefid=name)
    return condition


def _add_full_marks(marking: Element) -> Element:
    """Returns the condition under which they are given, to be filled."""
    rule = add(marking, "respcondition", **{"continue": "No"})
    condition = add(rule, "conditionvar")
    add(rule, "setvar", "100", action="Set", varname="SCORE")
    return condition
