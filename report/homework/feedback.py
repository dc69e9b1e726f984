"""What each student is told, and the zip in which a service takes it back."""

import re
import textwrap
import zlib

import archive
import table
from grades import Grades, figure, hand_column

STALE = "woven/ shows an earlier file"  # a remark for the marker alone


def file_name(student: str, everyone: list[str]) -> str:
    """The name itself, unless some file system would refuse or confuse it."""
    name = re.sub(r'^[-.]|[<>:"/\\|?*\x00-\x1f]', "_", student)[:50]
    if name != student or sum(other.casefold() == name.casefold() for other in everyone) > 1:
        name += f"-{zlib.crc32(student.encode()):08x}"
    return name


def letter(assignment: str, grades: Grades, student: str) -> str:
    row, record = grades.rows[student], grades.records.get(student)
    row = row | {"remarks": re.sub(f"; {STALE}|{STALE}(; )?", "", row.get("remarks", ""))}
    text = f"{assignment}, {student}: {row['total']} of {row['possible']}\n"
    text += "".join(f"{title.capitalize()}: {row[title]}\n"
                    for title in ("comment", "adjustment", "remarks") if row.get(title))
    for task in grades.tasks:
        text += f"\n{task.title} ({task.id})\n"
        if task.automatic:
            text += f"  Tests: {figure(grades.points(student, task.id))} of {task.automatic}\n"
            text += textwrap.indent(record.reports.get(task.id, "") if record else "", "  ")
        if task.by_hand:
            mark = row.get(hand_column(task))
            text += f"  Written answer: {mark or 'not yet marked, out'} of {task.by_hand}\n"
        if comment := row.get(f"{task.id} comment"):
            text += f"  Comment: {comment}\n"
    return text


def packed(address: str, files: dict[str, bytes]) -> dict[str, bytes]:
    """The files, the letter first, in the form that this name promises: folder, zip or text."""
    if address.endswith("/"):
        return {address + name: data for name, data in files.items()}
    if address.lower().endswith(".zip"):
        return {address: archive.pack(files)}
    return {address: next(iter(files.values()))}


def write(assignment: str, grades: Grades, entered: dict[str, list[str]] | None) -> None:
    """Write the letters. If marks were entered, pack theirs under the names given for each."""
    folder = grades.path.parent
    returned: dict[str, bytes] = {}
    for student in grades.order():
        name = file_name(student, list(grades.rows))
        text = letter(assignment, grades, student).encode()
        table.save(folder / "feedback" / f"{name}.txt", text)
        if entered is None or student not in entered:
            continue
        files = {f"{assignment}-feedback.txt": text}
        script = folder / "woven" / f"{name}.pdf"
        record = grades.records.get(student)
        if record and script.exists() and STALE not in record.typesetting:
            files[f"{assignment}-script.pdf"] = script.read_bytes()
        for address in entered[student]:
            returned.update(packed(address, files))
        if not entered[student]:
            print(f"Not in the zip, so send feedback/'s letter: {student}")
    to = folder / f"{assignment}-feedback.zip"
    if returned:
        table.save(to, archive.pack(returned))
        print(f"Wrote {to}, for the service to return.")
    elif entered is not None:
        to.unlink(missing_ok=True)  # it would not go with the new import file
