"""List the files of a folder or a zip, to be read later and within limits; and write a zip."""

import contextlib
import io
import os
import re
import unicodedata
import zipfile
from collections.abc import Callable
from functools import partial
from pathlib import Path, PurePath

from encoding import decode
from errors import Refusal

Files = dict[PurePath, Callable[[int], bytes]]  # each reads at most so many bytes


def printable(name: str) -> str:
    text = unicodedata.normalize("NFC", decode(os.fsencode(name)))
    return re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", text).strip()


def read_file(path: Path, most: int) -> bytes:
    if path.is_symlink():
        raise OSError("it is a link")  # which could point at a solution
    with path.open("rb") as file:
        return file.read(most)


def read_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo, most: int) -> bytes:
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise OSError("it is compressed in an unusual way")  # whose reader heeds no limit
    with archive.open(member) as file:
        return file.read(most)


def tidy(files: dict[str, Callable[[int], bytes]]) -> Files:
    """Without hidden files, and with names that can lead nowhere but down."""
    found: Files = {}
    for name, read in files.items():
        parts = [part for part in map(printable, re.split(r"[/\\]", name)) if part.strip(".")]
        if parts and not any(part.startswith((".", "__MACOSX")) for part in parts):
            add(found, PurePath(*parts), read)
    return found


def add(files: Files, path: PurePath, read: Callable[[int], bytes]) -> None:
    while path in files:
        path = path.with_name("another " + path.name)
    files[path] = read


def unzip(source: Path | io.BytesIO) -> Files:
    archive, files = zipfile.ZipFile(source), {}
    for member in archive.infolist():
        name = member.filename
        if not member.flag_bits & 0x800:  # many programs write UTF-8 and do not say so
            with contextlib.suppress(UnicodeError):
                name = name.encode("cp437").decode()
        if not name.endswith(("/", "\\")):
            files[name] = partial(read_member, archive, member)
    return tidy({**files})


def listing(source: Path) -> Files:
    if source.is_dir():
        return tidy({str(path.relative_to(source)): partial(read_file, path)
                     for path in sorted(source.rglob("*")) if path.is_file()})
    try:
        return unzip(source)
    except zipfile.BadZipFile:
        raise Refusal(f"{source} is not a folder or a whole zip of submissions") from None


def pack(files: dict[str, bytes]) -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in files.items():
            entry = zipfile.ZipInfo(name, (2000, 1, 1, 0, 0, 0))
            entry.external_attr = (0o100755 if content.startswith(b"#!") else 0o100644) << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return data.getvalue()
