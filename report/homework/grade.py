"""The steps of `make grade`: choose, mark, enter, and report."""

import fcntl
import os
from dataclasses import replace
from pathlib import Path

import archive
import feedback
import submissions
import table
from batch import Marking
from confine import Unconfined, bubblewrap
from errors import Refusal
from gradebook import Gradebook
from grades import Grades, Record
from marker import load, marker
from submissions import Submission


def select(grades: Grades, source: Path, name: str, only: str) -> dict[str, Submission]:
    """Everybody's submission; or one student's, which may be all that the source holds."""
    found = submissions.find(source, name)
    if not only:
        return {grades.enrol(submission): submission for submission in found}
    only = archive.printable(only)
    known = [only] if only in grades.records else [
        student for student, record in grades.records.items()
        if only == record.id or table.letters(only) == table.letters(record.name)]
    if len(known) > 1:
        raise Refusal(f"STUDENT={only} could be any of: " + "; ".join(known))
    record = grades.records[known[0]] if known else Record(only, only)
    names = {table.letters(other.name) for other in grades.records.values()}
    lone = known and len(found) == 1 and not (found[0].id or table.letters(found[0].name) in names)
    theirs = ([one for one in found if one.id and one.id == record.id]
              or [one for one in found if not (known and one.id and record.id)
                  and table.letters(one.name) in map(table.letters, (record.name, only))]
              or [replace(one, name=only) for one in submissions.nameless(source, name)]
              or (found if lone else []))
    if not (theirs or known) and grades.records:
        raise Refusal(f"STUDENT={only} is in neither {source} nor {grades.path}; "
                      "give a whole name or a number. The class is: " + "; ".join(grades.order()))
    if len(theirs) != 1:
        raise Refusal(f"{source} has {'more than one submission' if theirs else 'nothing'} from "
                      f"'{only}'; it has: " + "; ".join(f"{s.name} {s.id}".strip() for s in found))
    return {known[0] if known else grades.enrol(theirs[0]): theirs[0]}


def summarise(grades: Grades) -> None:
    rows = [grades.rows[student] for student in grades.order()]
    for row in rows:
        if row["remarks"]:
            print(f"{row['student']}: {row['remarks']}")
    print(*(f"Changed: {change}\n" for change in grades.changes), sep="", end="")
    mean = sum(float(row["total"]) for row in rows) / len(rows)
    print(f"Wrote {grades.path} and feedback/ beside it: "
          f"{len(rows)} marked, mean {mean:.1f} of {grades.possible}.")
    if blank := sum(int(row["unmarked"]) for row in rows):
        print(f"Empty cells that wait for a person, and count as 0 until then: {blank}.")


def grade(folder: Path, source: Path | None, only: str, gradebook: Gradebook | None,
          weave: bool, unconfined: bool) -> None:
    name, tasks = load(folder / "frozen")
    try:
        fcntl.flock(os.open(folder, os.O_RDONLY), fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        raise Refusal(f"{folder} is being marked by another make") from None
    grades = Grades(folder, tasks)
    if source:
        chosen = select(grades, source, name, only)
        confinement = Unconfined() if unconfined else bubblewrap([Path(), folder.parent, source])
        with marker(folder / "frozen", confinement) as judge:
            marking = Marking(judge, grades, name, weave, bool(only))
            records = marking.mark_all(chosen)
            grades = Grades(folder, tasks)  # someone may have typed in it meanwhile
            for student, record in records.items():
                grades.enter(student, record)
            if weave:
                marking.publish(grades)
    elif only or weave or not grades.rows:
        raise Refusal("give SUBMISSIONS=, the folder or zip of the answer files")
    entered = gradebook.fill(grades) if gradebook else None
    grades.save()
    summarise(grades)
    if weave:
        print(f"The scripts are in {folder}/woven/, and each question's answers in questions/.")
    if gradebook and entered is not None:
        gradebook.write(to := folder / f"{name}-import.csv")
        print(*gradebook.notes, f"Wrote {to}. Totals entered: {len(entered)}.", sep="\n")
    feedback.write(name, grades, entered)
