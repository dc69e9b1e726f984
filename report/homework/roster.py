"""Read a gradebook exported from Canvas or Moodle, and find students in it."""

import re
from dataclasses import dataclass
from pathlib import Path

import table
from errors import Refusal
from table import letters

NAMES = ("student", "full name", "first name", "firstname", "last name", "lastname", "surname")
LOGINS = ("sis user id", "sis login id", "id number", "username", "email address")
WHO = (*NAMES, *LOGINS, "id", "student id", "email", "integration id", "root account", "section")
PARTICIPANT = re.compile(r"[^\d@]+(\d+)")  # Moodle's "Participant 12", in any language


@dataclass(eq=False)
class Person:
    row: list[str]
    name: str
    number: str  # as in the names of downloaded files, if the gradebook has it
    aliases: set[str]
    teams: set[str]


class Roster:
    """Moodle translates its titles, so its two kinds of file are also known by their shape."""

    def __init__(self, path: Path) -> None:
        self.delimiter, (self.header, *self.rows) = table.read(path, {*NAMES, "identifier"}, True)
        self.titles = [" ".join(cell.lower().split()) for cell in self.header]
        if self.titles[:3] == ["student", "total", "possible"]:
            raise Refusal(f"{path} is the marker's own table, not an exported gradebook")
        self.english = bool({*NAMES, "identifier"} & set(self.titles))
        self.worksheet = "identifier" in self.titles if self.english else all(
            PARTICIPANT.fullmatch(row[0]) for row in self.rows)
        self.grade = self.maximum = None  # the worksheet's columns
        if "grade" in self.titles and self.worksheet:
            self.grade = self.titles.index("grade")
            self.maximum = next((n for n, title in enumerate(self.titles)
                                 if title == "maximum grade"), None)
        elif self.worksheet:
            for n, cells in enumerate(zip(*self.rows)):
                if n > 1 and len(set(cells)) == 1 and table.NUMBER.fullmatch(cells[0]):
                    self.grade, self.maximum = n - 1, n
        self.who = [n for n, title in enumerate(self.titles) if title in WHO]
        if not self.english:
            mail = [n for n, cells in enumerate(zip(*self.rows))
                    if all(re.fullmatch(r"\S+@\S+", cell) for cell in cells)]
            if not (self.rows and (mail or self.worksheet)):
                raise Refusal(f"{path} has no column of students' names or addresses")
            if not self.worksheet:
                self.titles[:2] = ["first name", "last name"]
            elif self.grade == 2:  # anonymous, with only the status before the grade
                self.titles[:2] = ["identifier", ""]
            else:
                self.titles[:2] = ["identifier", "full name"]
            for n in mail[:1]:
                self.titles[n] = "email address"
                self.who = list(range(n + 1))  # Moodle puts the grades after the address
        self.possible: list[str] = next(  # Canvas's row of maxima
            (row for row in self.rows if "pointspossible" in map(letters, row)), [])
        self.people = [person for row in self.rows if row is not self.possible
                       and (person := self.person(row)).name]

    def person(self, row: list[str]) -> Person:
        cells = dict(zip(self.titles, row))
        names = [cells[title] for title in NAMES if cells.get(title)]
        parts = [part for name in names for part in name.split(",", 1)]
        identifier = cells.get("identifier", "")
        aliases = ["".join(parts), "".join(reversed(parts)), identifier,
                   cells.get("email address", "").partition("@")[0],
                   *(cells.get(title, "") for title in LOGINS)]
        match = PARTICIPANT.fullmatch(identifier)
        number = match[1] if match else re.sub(r"[.,]0+$", "", cells.get("id", ""))
        teams = ([] if not self.worksheet else [cells.get("group", "")] if self.english
                 else row[2:self.grade])
        return Person(row, " ".join(names) or identifier, number,
                      set(map(letters, aliases)) - {""}, set(map(letters, teams)) - {""})

    def find(self, name: str, number: str) -> list[Person]:
        """Whom this could be: the name must agree, and the number if both sides have one."""
        return [person for person in self.people
                if {letters(name), letters(name + number)} & person.aliases
                and (number == person.number or not number or not person.number)]

    def team(self, name: str) -> list[Person]:
        return [person for person in self.people if letters(name) in person.teams]

    def lateness(self, person: Person) -> str:
        """The clause of a worksheet's status that holds a length of time, and so no year."""
        cells = ([person.row[self.titles.index("status")]] if "status" in self.titles
                 else person.row[1:self.grade])
        return next((clause for cell in cells for clause in re.split(" [-–](?: |$)", cell)[1:]
                     if re.search(r"\d ?[^\W\d]", clause) and not re.search(r"\d{4}", clause)), "")
