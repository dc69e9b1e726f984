"""Read CSV as spreadsheets save it, and write it so that text stays text."""

import csv
import io
import re
import unicodedata
from pathlib import Path

from encoding import decode
from errors import Refusal

NUMBER = re.compile(r"[-+]?([0-9]+([.,][0-9]*)?|[.,][0-9]+)")


def letters(name: str) -> str:
    """What is left of a name without its case, accents and punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name))).casefold()


def number(cell: str) -> float:
    return float(cell.replace(",", "."))


def read(path: Path, titles: set[str], foreign: bool = False) -> tuple[str, list[list[str]]]:
    """The delimiter, and the rows, all of one length, from the first with one of the titles.

    If none has, and the titles may be foreign, the header is the first of the widest rows.
    """
    text = decode(path.read_bytes()).rstrip("\x1a").replace("\0", "")
    headers = []
    for delimiter in ",;\t|":
        try:
            rows = [[re.sub(r"^'(?=[-=+@])", "", cell.strip()) for cell in row] for row in
                    csv.reader(io.StringIO(text, newline=""), delimiter=delimiter,
                               skipinitialspace=True)]
        except csv.Error:
            continue
        rows = [row for row in rows if any(row)]
        for n, row in enumerate(rows[:20]):
            known = len(row) > 1 and bool(titles & {cell.lower() for cell in row})
            if known or (foreign and len(row) > 2):
                headers.append((known, 0 if known else sum(map(bool, row)), delimiter, rows[n:]))
    if not headers:
        raise Refusal(f"{path} is not a CSV file with a column of students")
    *_, delimiter, rows = max(headers, key=lambda header: header[:2])
    width = max(i + 1 for row in rows for i, cell in enumerate(row) if cell)
    return delimiter, [(row + [""] * width)[:width] for row in rows]


def save(path: Path, data: bytes) -> None:
    """Replace the file whole or not at all."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(path.name + ".new")
    try:
        draft.write_bytes(data)
        draft.replace(path)
    except OSError as error:
        raise Refusal(f"{path} could not be written: {error.strerror}") from None
    finally:
        draft.unlink(missing_ok=True)


def write(path: Path, rows: list[list[str]], delimiter: str = ",") -> None:
    def inert(cell: str) -> str:
        formula = re.match("[-=+@].", cell, re.S) and not NUMBER.fullmatch(cell.rstrip("% "))
        return "'" + cell if formula else cell

    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, lineterminator="\n").writerows(
        map(inert, row) for row in rows)
    save(path, text.getvalue().encode())
