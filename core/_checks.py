"""Argument checks whose errors name the argument and its range."""

import math

import numpy as np
from numpy.typing import ArrayLike

from .arrays import Floats


def within(name: str, value: ArrayLike, low: float, high: float = math.inf) -> Floats:
    values = np.asarray(value, dtype=float)
    if not ((low <= values) & (values <= high)).all():
        raise ValueError(f"{name} must be {_span(low, high)}, not {value!s}")
    return values


def whole(name: str, value: ArrayLike, low: float, high: float = math.inf) -> Floats:
    values = within(name, value, low, high)
    if not (np.isfinite(values) & (values == np.floor(values))).all():
        raise ValueError(f"{name} must be a whole number, {_span(low, high)}, not {value!s}")
    return values


def integer(name: str, value: int, low: float, high: float = math.inf) -> int:
    """One whole number as a plain int: 1e6 cannot index, and a NumPy integer can overflow."""
    whole(name, value, low, high)
    return int(value)


def positive(name: str, value: ArrayLike, below: float = math.inf) -> Floats:
    values = np.asarray(value, dtype=float)
    if not ((values > 0) & (values < below)).all():
        limit = f" and below {below:g}" if below < math.inf else " and finite"
        raise ValueError(f"{name} must be above 0{limit}, not {value!s}")
    return values


def _span(low: float, high: float) -> str:
    return f"from {low:,.10g} to {high:,.10g}" if high < math.inf else f"at least {low:,.10g}"
