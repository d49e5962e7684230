"""Other books' answers beside ours, for the planner and for Revision."""

from collections.abc import Iterable

from core import Bound
from core.course.planner.catalogue import Goal
from core.course.planner.other_books import BookForm, book_form
from core.course.planner.solving import Plan
from ui.course.planner.answers import by_bound, relation
from ui.course.planner.working import LETTERS
from ui.scene.blocks import Text


def other_books(plan: Plan, bounds: Iterable[tuple[Goal, Bound]]) -> Text | None:
    """None if no other book has another form of these bounds."""
    forms = [(goal, ours, book_form(goal, ours)) for goal, ours in bounds]
    items = [_item(plan, goal, ours, form) for goal, ours, form in forms if form]
    heading = "## Why does my book give another answer?"
    return Text("\n".join([heading, *items]), key="other-books") if items else None


def _item(plan: Plan, goal: Goal, ours: Bound, form: BookForm) -> str:
    theirs, letter = form.bound, LETTERS[plan.unknown]
    their_answer, our_answer = (
        f"{letter} {relation(by_bound(plan, goal, bound).words)}" for bound in (theirs, ours)
    )
    lines = (
        f"**{theirs.name}**, in {form.book}",
        rf"$N \ge {theirs.n_formula}$",
        f"This form: **{their_answer}**. Ours ({ours.name}): **{our_answer}**.",
        form.difference,
        f"*A run fails if {form.failure}. This form assumes that {'; '.join(theirs.assumptions)}.*",
    )
    return "- " + "  \n  ".join(lines)
