"""Enter the totals in an exported gradebook, for import. Nothing is entered on a guess."""

import re
from pathlib import Path
from unicodedata import normalize

import table
from errors import Refusal
from grades import OUTDATED, Grades, Record, figure
from roster import Person, Roster


def moodle_folder(name: str, number: str) -> str:
    """Moodle reads only the number, which it looks for after the first underscore."""
    plain = re.sub(r"[_/\\]", " ", name)
    return f"{plain}_{number}_assignsubmission_file_/"


class Gradebook(Roster):
    def __init__(self, path: Path, assignment: str, title: str, maximum: str = "") -> None:
        super().__init__(path)
        wanted = re.escape(normalize("NFKC", title or assignment))
        form = (rf"(assignment: )?{wanted}( \((\d+|real)\))?" if self.english
                else rf"(.*: )?{wanted}( \(.*\))?")
        found = [n for n, cell in enumerate(self.header)
                 if re.fullmatch(form, normalize("NFKC", cell), re.I)]
        if not title and self.grade is not None:
            found = [self.grade]
        if self.worksheet and "scale" in self.titles:
            raise Refusal(f"{path} is marked on a scale of words, and the totals are points")
        if len(found) > 1 or (not found and (title or self.worksheet)):
            raise Refusal(f"{path}: give COLUMN= as one of: " + "; ".join(self.header))
        self.notes = [] if found else [
            f"The gradebook has no column for {assignment}, so one was added; "
            "COLUMN='title' fills another."]
        if found and not self.english:
            self.notes.append(f"Marks go under '{self.header[found[0]]}'; COLUMN= fills another.")
        self.column = found[0] if found else len(self.header)
        if not found:
            for row in self.header, *self.rows:
                row.append(assignment if row is self.header else "")
        self.most = maximum or (self.possible[self.column] if self.possible else "")
        if self.maximum is not None and self.rows:
            self.most = self.most or self.rows[0][self.maximum]
        if self.most and not (table.NUMBER.fullmatch(self.most) and table.number(self.most) >= 0):
            raise Refusal(f"{path}: the maximum, '{self.most}', is not a number of points; "
                          "MAXIMUM= gives one")

    def match(self, record: Record, typed: str) -> list[Person] | str:
        """Who gets the mark, or why nobody does."""
        people = []
        for name in filter(None, map(str.strip, typed.split(";"))):
            found = self.find(name, "") or [one for one in self.people if one.number == name]
            if len(found) != 1:
                return f"is for '{name}', which fits {len(found)} students"
            people += found
        if people:
            return list(dict.fromkeys(people))
        if record.moodle and (team := self.team(record.name)):
            return team
        found = self.find(record.name, record.id)
        if not found and record.id and (team_name := re.fullmatch(r"(.+)_(\d+)", record.name)):
            found = self.find(team_name[1], team_name[2])  # the other reading of Canvas's name
        if len(found) == 1:
            return found
        return ("shares a name with another student" if found else
                "is not in the gradebook") + "; say whose it is under 'enter for'"

    def scale(self, possible: int) -> float:
        if self.possible and not self.possible[self.column]:
            self.possible[self.column] = self.most = self.most or str(possible)
        most = table.number(self.most or "0")
        if not most:
            self.notes.append(f"The gradebook states no maximum, so marks are out of {possible}; "
                              "MAXIMUM= scales them.")
        elif most != possible:
            self.notes.append(f"Marks out of {possible} are scaled to the gradebook's {most:g}.")
        return (most or possible) / max(possible, 1)

    def addresses(self, record: Record, people: list[Person]) -> list[str]:
        """The names under which the service takes feedback: the one that it gave the download.

        Work that came some other way has a name only where no team could have its number.
        """
        if record.upload:
            return [record.upload]
        if record.moodle:  # from a release that did not keep the folder's name
            return [moodle_folder(record.name, record.id)]
        if self.worksheet and self.english and "group" not in self.titles:
            return [moodle_folder(person.name, person.number) for person in people]
        return []

    def fill(self, grades: Grades) -> dict[str, list[str]]:
        """Enter the totals. Returns whose were entered, and where the feedback of each goes."""
        grades.add_up()
        scale = self.scale(grades.possible)
        entered: dict[str, list[str]] = {}
        comma = any(re.fullmatch(r"\d+,\d+", cell) for row in self.rows
                    for cell in row[self.column:self.column + 2])
        records = {who: grades.records.get(who, Record(who, "")) for who in grades.order()}
        matches = {who: self.match(record, grades.rows[who].get("enter for", ""))
                   for who, record in records.items()}
        claimed = [one for people in matches.values() if isinstance(people, list) for one in people]
        for student, people in matches.items():
            row, record = grades.rows[student], records[student]
            if isinstance(people, str):
                self.notes.append(f"Not entered: {student} {people}.")
                continue
            if self.worksheet:
                record.late = self.lateness(people[0])
            if any(claimed.count(person) > 1 for person in people):
                self.notes.append(f"Not entered: {student} shares a student with another row.")
                continue
            if grades.outdated(record):
                self.notes.append(f"Not entered: {student} {OUTDATED}; "
                                  "mark again, with SUBMISSIONS=.")
                continue
            if row["unmarked"] != "0":
                self.notes.append(f"Not entered: {student} is not wholly marked yet.")
                continue
            for person in people:
                if (was := person.row[self.column]) not in ("", "-") and not (
                        table.NUMBER.fullmatch(was)):
                    self.notes.append(f"Left alone: {person.name} has '{was}' in the gradebook.")
                    continue
                if dict(zip(self.titles, person.row)).get("grade can be changed") == "No":
                    self.notes.append(f"Left alone: {person.name}'s grade is locked.")
                    continue
                mark = figure(float(row["total"]) * scale)
                if table.NUMBER.fullmatch(was) and table.number(was) != float(mark):
                    self.notes.append(f"Replaced: {person.name} had {was}, and now has {mark}.")
                person.row[self.column] = mark.replace(".", ",") if comma else mark
                entered[student] = self.addresses(record, people)
        if any(record.name == f"anon_{record.id}" for record in records.values()):
            self.notes.append("Canvas imports an anonymous assignment only once its grades are "
                              "posted. Post them, export again, and fill in 'enter for'.")
        self.notes += [f"No submission was matched to {person.name}." for person in self.people
                       if person not in claimed and person.row[self.column].upper() != "EX"]
        return entered

    def write(self, to: Path) -> None:
        """Who the students are, and this assignment; a worksheet holds nothing else."""
        rows = [self.header, *self.rows]
        if not self.worksheet:
            kept = sorted({*self.who, self.column})
            rows = [[row[n] for n in kept] for row in rows]
        table.write(to, [row for row in rows if any(row)], self.delimiter)
