"""The meanings of the instrument's terms. Touch and the keyboard cannot reach their help tips."""

from ui.frame.visit import Visit
from ui.scene.blocks import Block, Details, Fold, Text
from ui.scene.figures import Instrument
from ui.text.glossary import GLOSSARY

_OF_READOUTS = ("run", "failure", "simulated", "exact", "ceiling", "bound", "vacuous")


def words_fold(visit: Visit) -> Block | None:
    """A lesson explains its own words, and so does the teacher of a slide."""
    if visit.route == "learn" or visit.place or not visit.scene.first(Instrument):
        return None
    tips = [visit.values.own(each).help for each in visit.scene.controlled]
    of_controls = [term for tip in tips for term in GLOSSARY if tip.startswith(GLOSSARY[term])]
    terms = dict.fromkeys([*of_controls, *_OF_READOUTS])
    meanings = "\n".join(f"- **{term}**: {GLOSSARY[term]}" for term in terms)
    return Details([Fold([Text(meanings, in_question=True)], title="What the words mean")])
