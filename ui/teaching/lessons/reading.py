"""Where three textbooks cover each page."""

BOOKS = (
    "Mohri, Rostamizadeh and Talwalkar, *Foundations of Machine Learning*, 2nd edition (2018)",
    "Abu-Mostafa, Magdon-Ismail and Lin, *Learning From Data* (2012)",
    "Shalev-Shwartz and Ben-David, *Understanding Machine Learning* (2014)",
)

# By route, in the order of BOOKS. A book that has no matching section has an empty entry.
SECTIONS = {
    "start": ("§2.1", "§1.3.1", "§3.1 and §5.1"),
    "marble_bin": ("§2.3 and appendix D.1", "§1.3.2", "§4.2 and appendix B.4"),
    "inequalities": ("appendices C.4, C.5 and D.1", "§1.3.2", "appendices B.1, B.2 and B.4"),
    "many_hypotheses": ("§2.3", "§1.3.2 and §2.2.3", "§4.2 and §11.2"),
    "intervals": ("§2.1 (the same proof, for rectangles)", "", "§3.1, §6.1 and §6.3.2"),
    "rectangles": ("§2.1", "", "§2.4 (exercise 3) and §8.2.2"),
    "conjunctions": ("§2.2", "", "§8.2.3"),
    "half_planes": ("§5.2 and §8.3.1", "§1.1.2 and §3.1", "§9.1 and §15.1"),
    "finite_classes": ("§2.2", "§1.3 (a bound for any training error)", "§2.3.1 and §8.2"),
    "agnostic": ("§2.3, §2.4, §4.1 and §4.2", "§1.4, §2.2.2 and §2.3", "§3.2, §4.2 and §5.2"),
    "uniform_convergence": ("§3.1 and §3.2", "§2.1", "§4.1, §6.5.2 and §28.3"),
    "capacity": ("§3.1 to §3.4", "§2.1 and §2.2.1", "chapter 6 and §26.1"),
    "planner": ("§2.2, §2.3 and §4.4", "§2.2.1 and §2.2.3", "§6.4 and §11.2"),
}


def reading_list(route: str) -> str:
    """In Markdown. It is empty for a page that no book covers."""
    if route not in SECTIONS:
        return ""
    places = zip(BOOKS, SECTIONS[route], strict=True)
    return "## In the textbooks" + "".join(
        f"\n- {book}: {sections or 'no matching section'}" for book, sections in places
    )
