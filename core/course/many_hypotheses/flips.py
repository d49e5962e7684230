"""Coin flips as random bits, 64 to a word. More coins leave the earlier ones as they were."""

from collections.abc import Iterator, Sequence
from itertools import count

import numpy as np
from numpy.typing import NDArray

from ...numerics.arrays import Ints

_WORD = 64
_JUMP = 0x9E3779B97F4A7C15F39CC0605CEDC835  # PCG's own, between streams that do not correlate
_PIECE = 2**15  # biased words that are made together, so that they stay in the processor's cache

Words = NDArray[np.uint64]


def flip(seed: list[int], shape: tuple[int, int], mu: float, ns: Sequence[int]) -> Iterator[Ints]:
    """Heads [coin, run] after each of these numbers of flips, which must not fall."""
    size = shape[0] * shape[1]
    stream = _fair_words(seed, size) if mu == 0.5 else _biased_words(seed, size, mu)
    heads, flipped, words = np.zeros(size, np.int16), 0, next(stream)
    for n in ns:
        while n - flipped > _WORD:
            heads += np.bitwise_count(words)
            flipped, words = flipped + _WORD, next(stream)
        yield (heads + np.bitwise_count(words & np.uint64(2 ** (n - flipped) - 1))).reshape(shape)


def _draw(bits: np.random.PCG64, size: int) -> Words:
    words = bits.random_raw(size)
    bits.advance(_JUMP - size)  # so that the next draw does not depend on this one's size
    return words


def _fair_words(seed: list[int], size: int) -> Iterator[Words]:
    bits = np.random.PCG64(seed)
    while True:
        yield _draw(bits, size)


def _biased_words(seed: list[int], size: int, mu: float) -> Iterator[Words]:
    for word in count():
        yield np.concatenate(
            [
                _below(mu, np.random.PCG64([*seed, word, start]), min(_PIECE, size - start))
                for start in range(0, size, _PIECE)
            ]
        )


def _below(mu: float, bits: np.random.PCG64, size: int) -> Words:
    """Each bit says whether a uniform number is below μ.

    That is decided at the first binary digit in which the two differ, so few digits are drawn.
    """
    heads, undecided = np.zeros(size, np.uint64), np.full(size, 2**_WORD - 1, np.uint64)
    places: slice | Ints = slice(None)
    for drawn in count(1):
        if mu == 0 or not len(undecided):
            break
        differ = _draw(bits, len(undecided)) & undecided
        undecided ^= differ
        if (mu := 2 * mu) >= 1:
            heads[places] |= differ
            mu -= 1
        if drawn % 8 == 0:  # by now most words are complete
            left = np.flatnonzero(undecided)
            places, undecided = left if isinstance(places, slice) else places[left], undecided[left]
    return heads
