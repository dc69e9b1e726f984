"""Test and typeset a class's submissions, side by side.

    marked/DIGEST/       each submission that was marked, and its typeset parts
    woven/, questions/   those parts, by student and by exercise
"""

import hashlib
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import archive
import feedback
import table
import work
from errors import Refusal
from grades import Grades, Record
from marker import CORES, Marker, Task, starter
from scripts import Typesetter
from submissions import Submission


def check_marker(judge: Marker, tasks: list[Task]) -> None:
    """A fault of this machine must not pass for a fault of every student."""
    for task in tasks:
        report = judge.test((judge.frozen / "solution.nw").read_bytes(), task)
        if task.score(report) != task.automatic:
            raise Refusal(f"nothing was marked, because the solution to {task.id} "
                          f"fails on this machine:\n{report}")


class Marking:
    def __init__(self, judge: Marker, grades: Grades, name: str, weave: bool, alone: bool) -> None:
        self.judge, self.grades, self.name = judge, grades, name
        self.weave, self.alone = weave, alone
        self.folder = grades.path.parent
        self.typesetter = Typesetter(judge)
        self.tested = [task for task in grades.tasks if task.automatic]
        check_marker(judge, self.tested)
        if weave:
            self.typesetter.warm_up()

    def woven(self, student: str) -> Path:
        return self.folder / "woven" / f"{feedback.file_name(student, list(self.grades.rows))}.pdf"

    def receive(self, student: str, given: Submission,
                record: Record) -> tuple[dict[str, bytes], list[str]]:
        """The files to mark, and remarks. A correction stands until STUDENT= replaces it."""
        files, remarks = work.gather(given.files, self.name)
        digest = hashlib.sha256(student.encode() + (packed := archive.pack(files))).hexdigest()[:16]
        if given.id or not self.alone:
            record.upload, record.moodle = given.upload, given.moodle
            if not given.moodle:  # whose lateness is in its worksheet
                record.late = given.late
        if record.digest not in ("", digest):
            if not self.alone and (record.corrected or digest in record.earlier):
                kept = archive.listing(self.folder / "marked" / record.digest / "files.zip")
                return work.gather(kept, self.name)[0], [
                    "marked the correction, not the download; STUDENT= marks that instead"]
            record.earlier = [*record.earlier, record.digest]
        if record.digest != digest:
            record.corrected = self.alone and digest not in record.earlier
        record.digest = digest
        table.save(self.folder / "marked" / digest / "files.zip", packed)
        return files, remarks

    def typeset(self, student: str, given: work.Work, record: Record, unread: list[str]) -> None:
        """Only what is new, since a marker may have written on the old."""
        parts = self.folder / "marked" / record.digest
        if not (record.woven == record.digest and self.woven(student).exists() and all(
                (parts / f"part-{task.id}.pdf").exists() for task in self.grades.tasks)):
            pdfs, record.typesetting = self.typesetter.weave(given, student, unread)
            record.woven = record.digest
            for name, pdf in pdfs.items():
                table.save(parts / name, pdf)

    def mark(self, student: str, submission: Submission) -> Record:
        record = replace(self.grades.records[student])
        files, remarks = self.receive(student, submission, record)
        given = work.choose(files, self.name, starter(self.judge.frozen))
        record.reports = {task.id: self.judge.test(given.answers, task) for task in self.tested}
        record.tests = self.grades.tests
        record.remarks = "; ".join(remarks + given.remarks)
        # An answer may be in whatever was remarked on, or in a chunk that does not compile.
        blank = [] if record.remarks and files or remarks else self.typesetter.blank(given)
        record.blank = [id for id in blank if "not compile" not in record.reports.get(id, "")]
        if self.weave:
            unread = [remark for remark in remarks if remark.startswith(work.UNREAD)]
            self.typeset(student, given, record, unread)
        elif record.woven != record.digest:
            record.typesetting = [f"also handed in {name}" for name in given.others]
            if record.woven:
                record.typesetting.append(feedback.STALE)
        return record

    def mark_all(self, chosen: dict[str, Submission]) -> dict[str, Record]:
        records: dict[str, Record] = {}
        pool = ThreadPoolExecutor(CORES)
        try:
            for student, record in zip(chosen, pool.map(self.mark, chosen, chosen.values())):
                records[student] = record
                print(f"marked    {len(records)}/{len(chosen)}  {student}", file=sys.stderr)
        finally:
            pool.shutdown(cancel_futures=True)
        return records

    def publish(self, grades: Grades) -> None:
        """Move new scripts to woven/, and bind the class's answers to each written question."""
        marked = {student: self.folder / "marked" / grades.records[student].digest
                  for student in grades.order() if student in grades.records}
        new = {who: parts / "script.pdf" for who, parts in marked.items()
               if (parts / "script.pdf").exists()}
        for task in grades.tasks:
            to = self.folder / "questions" / f"{task.id}.pdf"
            if task.by_hand and (new or not to.exists()):
                pdfs = [self.folder / "schemes" / to.name] + [
                    parts / f"part-{id}.pdf" for parts in marked.values()
                    for id in (task.id, "_other")]
                if pdf := self.typesetter.bind([path for path in pdfs if path.exists()]):
                    table.save(to, pdf)
                else:
                    to.unlink(missing_ok=True)
                    print(f"{to} could not be bound; read the answers in woven/.")
        for student, script in new.items():
            self.woven(student).parent.mkdir(exist_ok=True)
            script.replace(self.woven(student))
