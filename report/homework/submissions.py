"""Say whose each file of a download is, as Canvas, Moodle or a person named it."""

import re
import sys
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path, PurePath

from archive import Files, add, listing, printable, read_file
from errors import Refusal

# A Moodle team has a number too, which is no student's. Canvas may hide a name as anon_CODE.
MOODLE = re.compile(r"(?P<folder>(?P<name>.+?)(_(?P<id>\d+))?_assignsubmission_[a-z]+_?)"
                    r"(?P<file>.*)")
CANVAS = [re.compile(who + what) for who in (r"(?P<late>LATE_)?(?P<name>anon_(?P<id>[A-Za-z0-9]+))",
                                             r"(?P<name>.+?)_(?P<late>(?i:late)_)?(?P<id>\d+)")
          for what in (r"_\d+_(?P<file>.+)", r"_(?P<file>(text|link)\.html)")]
TEAM_DIGITS = 3


@dataclass
class Submission:
    name: str
    id: str = ""  # the service's number for the student or the team
    files: Files = field(default_factory=dict)  # under the student's own names for them
    late: str = ""
    upload: str = ""  # the service's name for one of them, or for their folder, with a last /
    moodle: bool = False


def service(name: str) -> re.Match[str] | None:
    return next(filter(None, (form.fullmatch(name) for form in (MOODLE, *CANVAS))), None)


def owner(path: PurePath) -> tuple[str, str, PurePath]:
    """The name and number of the student, and the student's own name for the file."""
    top, *rest = path.parts
    if match := service(top):
        return match["name"].strip(), match["id"] or "", PurePath(match["file"], *rest)
    if rest:
        return top, "", PurePath(*rest)
    return path.stem.removesuffix(".nw"), "", path


def authors(files: Files, assignment: str) -> set[tuple[str, str]]:
    """The owners of answer files, but for one that is named only for the assignment."""
    return {owner(path)[:2] for path in files if {".nw", ".zip"} & set(path.suffixes)
            and not {"kit", "build"} & set(path.parts)
            and not owner(path)[0].lower().startswith(assignment.lower())}


def unwrapped(files: Files, assignment: str) -> Files:
    """Without any folder that holds a service's download, or the whole class."""
    tops = dict.fromkeys(path.parts[0] for path in files)
    found: Files = {}
    for top in tops:
        own = {path: read for path, read in files.items() if path.parts[0] == top}
        if not service(top) and PurePath(top) not in own:
            inner = unwrapped({path.relative_to(top): own[path] for path in own}, assignment)
            inside = authors(inner, assignment)
            if (any(id for _, id in inside) or any(MOODLE.match(path.parts[0]) for path in inner)
                    or len(tops) == 1 and len(inside) > 1):
                own = inner
        for path in own:
            add(found, path, own[path])
    return found


def contents(source: Path) -> Files:
    if source.is_file() and source.suffix.lower() != ".zip":
        return {PurePath(printable(source.name)): partial(read_file, source.resolve())}
    return listing(source)


def nameless(source: Path, assignment: str) -> list[Submission]:
    """The source as one student's own files, if nothing in it says whose."""
    files = contents(source)
    ours = any(owner(path)[0].lower().startswith(assignment.lower()) for path in files)
    return [Submission("", files=files)] if ours and not authors(files, assignment) else []


def as_team(one: Submission, names: list[str]) -> Submission:
    """Canvas's team_2_4711_9001_a.nw is team_2's a.nw, or else team's 9001_a.nw.

    It is the team's if the first number is short, and all its files agree on the second.
    """
    form = rf"{re.escape(one.name)}_{one.id}_(\d+)_(\d+_.+|text\.html|link\.html)"
    matches = [match for name in names if (match := re.fullmatch(form, name))]
    numbers = {match[1] for match in matches}
    if len(one.id) > TEAM_DIGITS or len(matches) < len(names) or len(numbers) != 1:
        return one
    team = replace(one, name=f"{one.name}_{one.id}", id=numbers.pop(), files={})
    for path, read in one.files.items():
        add(team.files, PurePath(re.sub(r"^\d+_", "", str(path))), read)
    print(f"Read {names[0]} as from {team.name}, number {team.id}, and not from {one.name}, "
          f"number {one.id}. The gradebook, or 'enter for', settles whose it is.", file=sys.stderr)
    return team


def find(source: Path, assignment: str) -> list[Submission]:
    files = unwrapped(contents(source), assignment)
    if not files:
        raise Refusal(f"{source} holds no submissions")
    students: dict[tuple[str, str], Submission] = {}
    downloaded: dict[tuple[str, str], list[str]] = {}  # the names that each one's files came under
    for path, read in files.items():
        name, id, own = owner(path)
        downloaded.setdefault((name, id), []).append(path.parts[0])
        student = students.setdefault((name, id), Submission(name, id))
        add(student.files, own if own.name else path, read)
        if (match := service(path.parts[0])) and match.re is MOODLE:
            student.moodle = True
            student.upload = student.upload or match["folder"] + "/"
        elif match:
            if match["late"]:
                student.late = "late"
            if path.suffix.lower() in (".zip", ".nw", ".txt", ".c") and len(path.parts) == 1:
                student.upload = max(student.upload, path.name)
    for folder in source.iterdir() if source.is_dir() else []:
        if folder.is_dir() and not any(folder.iterdir()) and not folder.name.startswith("."):
            name, id, _ = owner(PurePath(printable(folder.name), "nothing"))
            students.setdefault((name, id), Submission(name, id))
    return [as_team(students[key], downloaded.get(key, [])) for key in sorted(students)]
