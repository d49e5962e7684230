"""Writes the site into a folder. Only a file that an export wrote is ever replaced or removed."""

import hashlib
import json
from collections.abc import Mapping
from pathlib import Path

MARKER = ".pac-lab-export.json"  # the fingerprints of the files that were written, by path


class FolderError(Exception):
    """The message says what to do."""


def written_before(folder: Path) -> dict[str, list[str]]:
    """Raises `FolderError` unless the folder is new, empty, or made by an export."""
    if not folder.exists() or (folder.is_dir() and not any(folder.iterdir())):
        return {}
    try:
        listed = json.loads((folder / MARKER).read_bytes())
        return {name: [*fingerprints] for name, fingerprints in listed.items()}
    except (FileNotFoundError, NotADirectoryError, ValueError, AttributeError, TypeError):
        why = f"{folder} exists, and pac-lab export did not make it. Name a new or empty folder."
        raise FolderError(why) from None


def write_site(folder: Path, files: Mapping[str, bytes]) -> None:
    before = written_before(folder)
    now = {name: [_fingerprint(data)] for name, data in sorted(files.items())}
    known = {name: before.get(name, []) + now.get(name, []) for name in before | now}
    ours = {name for name in known if _is_ours(folder, name, known[name])}
    if taken := [name for name in now if name not in ours]:
        raise FolderError(
            f"{folder / taken[0]} is your own file, or you have changed it, and the export would "
            "replace it. Move it away, or name a new folder. Nothing was written."
        )
    folder.mkdir(parents=True, exist_ok=True)
    _mark(folder, known)  # so that an export that is interrupted can be run again
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    for name in ours - now.keys():
        (folder / name).unlink(missing_ok=True)
    _mark(folder, now)


def _is_ours(folder: Path, name: str, fingerprints: list[str]) -> bool:
    path = folder / name
    if path.is_symlink() or not path.resolve().is_relative_to(folder.resolve()):
        return False
    return not path.exists() or (path.is_file() and _fingerprint(path.read_bytes()) in fingerprints)


def _fingerprint(data: bytes) -> str:
    return hashlib.sha256(data.replace(b"\r\n", b"\n")).hexdigest()  # Git may change line endings


def _mark(folder: Path, fingerprints: Mapping[str, list[str]]) -> None:
    (folder / MARKER).write_text(json.dumps(fingerprints, indent=1), encoding="utf-8")
