"""The meanings of a page's terms. Touch and the keyboard cannot reach their help tips."""

from ui.frame.visit import Visit
from ui.scene.blocks import Block, Details, Fold, Text
from ui.scene.figures import Instrument
from ui.settings.common import RUNS, SEED, SHOW_BOUND
from ui.text.glossary import GLOSSARY

_OF_READOUTS = ("δ", "run", "failure", "simulated", "exact", "ceiling", "bound", "vacuous")


def words_fold(visit: Visit) -> Block | None:
    """A lesson explains its own words, as does a slide's teacher. Revision has the glossary."""
    values, scene = visit.values, visit.scene
    if visit.route in ("learn", "revision") or visit.place:
        return None
    in_set_up = [RUNS, SEED] if RUNS in values and scene.tools is None else []
    tips = [values.own(each).help for each in (*scene.controlled, *in_set_up) if each in values]
    terms = [term for tip in tips for term in GLOSSARY if tip.startswith(GLOSSARY[term])]
    if scene.first(Instrument):
        terms += _OF_READOUTS
    elif terms and SHOW_BOUND in values and values[SHOW_BOUND]:
        terms.append("vacuous")
    meanings = "\n".join(f"- **{term}**: {GLOSSARY[term]}" for term in dict.fromkeys(terms))
    fold = Fold([Text(meanings, in_question=True)], title="What the words mean")
    return Details([fold]) if terms else None
