"""grades.csv, which the marker and a person both write in.

marking.json remembers what the marker wrote, so that whatever differs from it is
known to have been typed, and is kept.
"""

import contextlib
import json
import re
import unicodedata
from dataclasses import asdict, dataclass, field
from pathlib import Path

import table
from errors import Refusal
from marker import FORMAT, REPLACED, Task, fingerprint
from submissions import Submission

Row = dict[str, str]
OUTDATED = "was tested before the assignment was replaced"


@dataclass
class Record:
    name: str
    id: str
    remarks: str = ""
    reports: dict[str, str] = field(default_factory=dict)
    scores: dict[str, float] = field(default_factory=dict)
    overruled: list[str] = field(default_factory=list)
    blank: list[str] = field(default_factory=list)  # exercises with no written answer
    late: str = ""
    upload: str = ""  # this and the next are the submission's
    moodle: bool = False
    digest: str = ""  # names the files that were marked
    earlier: list[str] = field(default_factory=list)  # and those that they replaced
    corrected: bool = False  # whether STUDENT= brought them
    woven: str = ""  # the digest of what was typeset
    typesetting: list[str] = field(default_factory=list)  # remarks on that
    tests: str = ""  # the fingerprint of the assignment that gave the scores


def hand_column(task: Task) -> str:
    return f"{task.id} explanation" if task.automatic else task.id


def untested(record: Record) -> list[str]:
    """A remark for each answer that reached no test, unless one already speaks for them all."""
    stopped = {id: report for id, report in record.reports.items()
               if not re.search(r"(?m)^(not )?ok ", report)}
    broken = [id for id, report in stopped.items() if "does not compile" in report]
    if record.remarks and not broken and len(stopped) == len(record.reports):
        return []
    return [f"{id} does not compile" if id in broken else f"{id} could not be tested"
            for id in stopped]


def figure(points: float) -> str:
    return f"{round(points, 2) + 0:g}"


class Grades:
    def __init__(self, folder: Path, tasks: list[Task]) -> None:
        self.path, self.memory, self.tasks = folder / "grades.csv", folder / "marking.json", tasks
        self.tests = fingerprint(folder / "frozen")
        self.possible = sum(task.points for task in tasks)
        self.most: dict[str, int] = {}
        self.columns = ["student", "total", "possible"]
        for task in tasks:
            marks = {task.id: task.automatic}
            if task.by_hand:
                marks[hand_column(task)] = task.by_hand
            self.most.update(marks)
            self.columns += [*marks, f"{task.id} comment"]
        self.columns += ["late", "adjustment", "comment", "enter for", "unmarked", "remarks"]
        self.changes: list[str] = []
        self.records: dict[str, Record] = {}
        self.rows: dict[str, Row] = {}
        if self.memory.exists():
            self.recall()
        if self.path.exists():
            self.read()
            # A row that was deleted stays so until its submission is marked again.
            self.records = {who: self.records[who] for who in self.rows if who in self.records}
        for student, record in self.records.items():
            row = self.rows.setdefault(student, {})
            if row.get("late") == record.late:
                del row["late"]
            record.overruled = [id for id, score in record.scores.items() if row.get(id) and (
                id in record.overruled or self.points(student, id) != score)]

    def recall(self) -> None:
        try:
            students = json.loads(self.memory.read_text("utf-8"))["students"]
            self.records = {student: Record(**record) for student, record in students.items()}
        except (ValueError, LookupError, TypeError):
            raise Refusal(f"{self.memory} is damaged. Delete it and mark again: you lose only "
                          "marks that were typed over the tests' own") from None

    def outdated(self, record: Record) -> bool:
        """Whether other tests gave these scores. Earlier releases kept no fingerprint."""
        if not record.scores:
            return False
        if record.tests:
            return record.tests != self.tests
        return self.path.with_name(REPLACED).exists()

    def read(self) -> None:
        _, (header, *rows) = table.read(self.path, {"student"})
        ours = {table.letters(column): column for column in self.columns}
        header = [title if title in self.columns else ours.get(table.letters(title), title)
                  for title in header]
        if len(set(header)) < len(header) or "" in header:
            raise Refusal(f"{self.path}: every column needs a title of its own; "
                          "a comment that holds a comma needs double quotes around it")
        self.columns += [title for title in header if title not in self.columns]
        for cells in rows:
            row = dict(zip(header, cells))
            student = self.recognise(row["student"])
            if not student or student in self.rows:
                raise Refusal(f"{self.path}: " + (f"{student} has two rows" if student
                                                  else "a row has no student"))
            self.rows[student] = row
            self.total(student)

    def recognise(self, student: str) -> str:
        """Undo what a spreadsheet does to a name: misread accents, and dropped zeros."""
        spellings = [student, unicodedata.normalize("NFC", student)]
        with contextlib.suppress(UnicodeError):
            spellings.append(student.encode("cp1252").decode())
        spellings += [known for known in self.records if known.lstrip("0") == student]
        return next((known for known in spellings if known in self.records), student)

    def points(self, student: str, column: str) -> float:
        cell = self.rows[student].get(column) or "0"
        if column == "adjustment":
            cell = cell.removesuffix("%").rstrip()
        if not table.NUMBER.fullmatch(cell):
            raise Refusal(f"{self.path}: {student}, {column}: '{cell}' is not a number")
        points = table.number(cell)
        if student in self.records and self.records[student].scores.get(column) == points:
            return points  # the tests gave it, though the exercise may be worth less by now
        if column in self.most and not 0 <= points <= self.most[column]:
            raise Refusal(f"{self.path}: {student}, {column}: {cell} is not from 0 to "
                          f"{self.most[column]}; a bonus or penalty goes under adjustment")
        return points

    def total(self, student: str) -> float:
        """An adjustment is in points, or a percentage of those earned. No total is negative."""
        earned = sum(self.points(student, column) for column in self.most)
        unit = earned / 100 if self.rows[student].get("adjustment", "").endswith("%") else 1
        return max(0, earned + unit * self.points(student, "adjustment"))

    def order(self) -> list[str]:
        return sorted(self.rows, key=str.casefold)

    def enrol(self, submission: Submission) -> str:
        """The student's name in the table: with a number only if a namesake came first."""
        for student, record in self.records.items():
            if record.id == submission.id and (record.id or record.name == submission.name):
                return student
            if record.id and submission.id and submission.name == f"{record.name}_{record.id}":
                return student  # the other reading of Canvas's name for a team
        student = submission.name or "unnamed"
        while student in self.records:
            student += f" ({submission.id or 'no id'})"
        self.records[student] = Record(submission.name, submission.id)
        self.rows.setdefault(student, {})
        return student

    def enter(self, student: str, record: Record) -> None:
        """Take a new marking, keep what was typed, and list what it changes."""
        old, row = self.records.get(student, Record("", "")), self.rows.setdefault(student, {})
        unread = [re.search(r"^    (The answer file [^;.]*|.*: no answer found)", report, re.M)
                  for report in record.reports.values()]
        if unread and unread[0] and all(unread) and not record.remarks.startswith("no "):
            record.remarks = "; ".join(filter(None, [record.remarks, unread[0][1]]))
        record.scores = {task.id: task.score(record.reports[task.id])
                         for task in self.tasks if task.automatic}
        record.overruled = old.overruled
        self.records[student] = record
        for id, score in record.scores.items():
            if old.scores.get(id, score) != score and id not in record.overruled:
                self.changes.append(f"{student}, {id}: {figure(old.scores[id])} to {figure(score)}")
        for task in self.tasks:
            column = hand_column(task)
            if not (task.by_hand and row.get(column)):
                continue
            if task.id in old.blank and task.id not in record.blank and row[column] == "0":
                row[column] = ""
                self.changes.append(f"{student}, {column}: no longer blank, so it wants a mark")
            elif old.digest not in ("", record.digest) and task.id not in record.blank:
                self.changes.append(f"{student}, {column}: {row[column]} stands for a new file")

    def add_up(self) -> None:
        for student, row in self.rows.items():
            record = self.records.get(student, Record(student, "", "no submission was marked"))
            row.update({id: figure(score) for id, score in record.scores.items()
                        if id not in record.overruled})
            blank = [hand_column(task) for task in self.tasks if task.id in record.blank]
            row.update({column: "0" for column in blank if not row.get(column)})
            remarks = [record.remarks, *untested(record), *record.typesetting] + [
                f"{column} is blank" for column in blank] + [
                f"{id} was typed over the tests' {figure(score)}"
                for id, score in record.scores.items() if id in record.overruled]
            if self.outdated(record):
                remarks.append(OUTDATED)
            row.update(student=student, total=figure(self.total(student)),
                       possible=str(self.possible), late=row.get("late") or record.late,
                       unmarked=str(sum(not row.get(column) for column in self.most)),
                       remarks="; ".join(filter(None, remarks)))

    def save(self) -> None:
        self.add_up()
        students = {student: asdict(record) for student, record in self.records.items()}
        if self.path.exists():
            table.save(self.path.with_suffix(".csv.bak"), self.path.read_bytes())
        table.write(self.path, [self.columns] + [
            [self.rows[student].get(column, "") for column in self.columns]
            for student in self.order()])
        table.save(self.memory,
                   json.dumps({"format": FORMAT, "students": students}, indent=1).encode())
