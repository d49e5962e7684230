"""The browser's own lookup.js, run in Node, for the tests that have no browser."""

import subprocess
from functools import cache
from pathlib import Path

import orjson


@cache
def _node():
    """It ends when this process closes its input."""
    script = Path(__file__).with_suffix(".js")
    return subprocess.Popen(["node", script], stdin=subprocess.PIPE, stdout=subprocess.PIPE)


def _ask(**question):
    node = _node()
    node.stdin.write(orjson.dumps(question, option=orjson.OPT_SERIALIZE_NUMPY) + b"\n")
    node.stdin.flush()
    if not (answer := node.stdout.readline()):
        _node.cache_clear()
        raise RuntimeError("lookup.js failed; its error is in the captured output")
    return orjson.loads(answer)


def look_up(data, at):
    """Plain data for one position: `at` gives each variable the index of its stop."""
    return _ask(data=data, at=at)


def look_up_picture(picture, at):
    return _ask(data=picture, at=at, isPicture=True)
