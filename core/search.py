"""Finding the least sample size at which something starts to hold."""

from collections.abc import Callable


def least_n(holds: Callable[[int], bool], start: int = 1) -> int:
    """The least n ≥ start for which `holds`, given that it then holds for every larger n."""
    too_few, enough = start - 1, start
    while not holds(enough):
        too_few, enough = enough, 2 * enough
    while enough - too_few > 1:
        middle = (too_few + enough) // 2
        too_few, enough = (too_few, middle) if holds(middle) else (middle, enough)
    return enough
