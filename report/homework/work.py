"""Open one student's files, and find the answer file among them."""

import base64
import html
import io
import re
from dataclasses import dataclass
from pathlib import PurePath

from archive import Files, add, printable, unzip
from encoding import decode

MOST_FILES, MOST_BYTES = 200, 50_000_000  # for each student, once unpacked
UNREAD = "could not read"
CHUNK = re.compile(r"^[ \t]*<<exercise ([a-z0-9-]+): answer>>=(.*?)(?=^@|\Z)", re.M | re.S)
FUNCTION = re.compile(r"^(?![ \t]*static\b)[ \t]*\w[\w \t*]*?\s[\s*]*(\w+)\s*\([^;{]*\)\s*\{", re.M)
BRACES = re.compile(r"""[{}]|//[^\n]*|/\*.*?\*/|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'""", re.S)


@dataclass
class Work:
    answers: bytes
    others: dict[str, bytes]  # the rest, named as the answer file would name them
    remarks: list[str]


def without_kit(files: Files, assignment: str) -> Files:
    """Without what the kit brought or built, if its whole folder was handed in."""
    for top in [path.parent.parent for path in files if path.match("kit/name")]:
        ours = rf"kit/.*|build/.*/.*|Makefile|{assignment}-(handout\.pdf|hand-in\.zip)"
        files = {path: read for path, read in files.items() if not (
            path.is_relative_to(top) and re.fullmatch(ours, path.relative_to(top).as_posix()))}
    return files


def gather(files: Files, assignment: str) -> tuple[dict[str, bytes], list[str]]:
    """The files, with those in zips, and a remark for each that could not be had."""
    remarks: list[str] = []
    opened: Files = {}
    found: dict[str, bytes] = {}

    def unreadable(path: PurePath, why: object) -> None:
        remarks.append(f"{UNREAD} {path}: {printable(str(why))}")

    def take(path: PurePath, listed: Files, room: int) -> bytes:
        if len(data := listed[path](room + 1)) > room:
            raise OSError(f"the limit is {MOST_BYTES // 10**6} MB in all")
        return data

    files, room = without_kit(files, assignment), MOST_BYTES
    # What `make hand-in` packed comes first, and so keeps its names.
    for path, read in sorted(files.items(), key=lambda item: "-hand-in" not in item[0].name):
        try:
            inside = {path: read}
            if path.suffix.lower() == ".zip":
                room -= len(data := take(path, files, room))
                inside = without_kit(unzip(io.BytesIO(data)), assignment)
            for name in inside:
                add(opened, name, inside[name])
        except Exception as error:  # a damaged zip can raise nearly anything
            unreadable(path, error)
    paths = sorted(opened, key=lambda path: (".nw" not in path.suffixes, path))
    room = MOST_BYTES
    for path in paths[:MOST_FILES]:
        try:
            found[path.as_posix()] = take(path, opened, room)
            room -= len(found[path.as_posix()])
        except Exception as error:
            unreadable(path, error)
    if paths[MOST_FILES:]:
        unreadable(paths[MOST_FILES], f"it and all after it are beyond {MOST_FILES} files")
    return found, remarks


def as_text(page: bytes) -> bytes:
    """What was typed into a service's text box."""
    text = re.sub(r"(?is)<head>.*?</head>|<h1>.*?</h1>", "", decode(page))
    text = re.sub(r"(?i)(<br[^<>]*>|</(p|div|li|pre)>)\r?\n?", "\n", text)
    text = re.sub(r'(?i)<(?:a|img)\s[^<>]*?(?:href|src)="([^"<>]*)"[^<>]*>', r"[\1] ", text)
    for tag, mark in ("<sup>", "^{"), ("<sub>", "_{"), ("</sup>", "}"), ("</sub>", "}"):
        text = text.replace(tag, mark)
    return html.unescape(re.sub(r"<[^<>]*>", "", text)).replace("\xa0", " ").encode()


def unpaste(name: str, page: bytes) -> dict[str, bytes]:
    """A text box as text, and each picture that was pasted into it as a file."""
    files: dict[str, bytes] = {}

    def picture(match: re.Match[bytes]) -> bytes:
        files[file := f"{name}-{len(files) + 1}.{match[1].decode()}"] = base64.b64decode(
            match[2][:len(match[2]) - (len(match[2]) % 4 == 1)] + b"==")
        return PurePath(file).name.encode()

    page = re.sub(rb"data:image/(\w+);base64,([A-Za-z0-9+/]+)=*", picture, page, count=MOST_FILES)
    return {name: as_text(page) if len(page) < 200_000 else page, **files}


def preference(name: str, assignment: str) -> tuple[object, ...]:
    """The greatest is marked: a .nw, of the very name or a browser's copy of it, the last."""
    path, wanted = PurePath(name.lower()), re.escape(assignment.lower())
    right = re.fullmatch(rf"{wanted}(?:-(\d{{1,2}})| ?\((\d+)\))?\.nw(\.txt)?", path.name)
    return (".nw" in path.suffixes, bool(right), path.name.startswith(assignment.lower()),
            -len(path.parts), int(right[1] or right[2] or 0) if right else 0, -len(name), name)


def without(code: str, functions: set[str]) -> str:
    """The C without the definitions of these functions."""
    for start in reversed(list(FUNCTION.finditer(code))):
        depth = 0
        for token in BRACES.finditer(code, start.end() - 1) if start[1] in functions else ():
            if not (depth := depth + (token[0] == "{") - (token[0] == "}")):
                code = code[:start.start()] + code[token.end():]
                break
    return code


def from_c(files: dict[str, bytes], starter: str) -> tuple[bytes, list[str]]:
    """An answer file made of the C files that define what was asked for, and their names."""
    asked = {id: set(FUNCTION.findall(code)) - {"main"} for id, code in CHUNK.findall(starter)}
    sources = {name: decode(data).replace("\xa0", " ") for name, data in files.items()
               if name.endswith(".c") and len(data) < 100_000}
    answers, used = "", set()
    for id, functions in asked.items():
        names = [name for name in sources if functions & set(FUNCTION.findall(sources[name]))]
        if names:
            used.add(name := min(names, key=len))
            code = without(sources[name], {"main"}.union(*asked.values()) - functions)
            answers += f"<<exercise {id}: answer>>=\n{code}\n@\n"
    return answers.encode(), sorted(used)


def is_script(data: bytes) -> bool:
    """Whether this is the kit's own typesetting, with nothing written on it since."""
    return all(data.count(word) == 1
               for word in (b"/Creator (pacbayes script)", b"/Producer (pdfTeX", b"%%EOF"))


def is_answer_file(name: str, data: bytes) -> bool:
    if ".nw" in PurePath(name.lower()).suffixes:
        return True
    return bool(re.search(r"(?m)^[^\S\n]*(<<exercise\s|\\answer\{)", decode(data[:100_000])))


def substance(text: str) -> str:
    """What is left of an answer file without its spacing and its author's name."""
    return re.sub(r"\\name\{[^{}]*\}|\s", "", text)


def choose(files: dict[str, bytes], assignment: str, starter: str) -> Work:
    """A file that is empty, or still the starter, is marked only if there is nothing else."""
    for name in [name for name in files if name.endswith(".html")]:
        files = files | unpaste(name, files[name])
    rivals = [name for name, data in files.items() if is_answer_file(name, data)]
    untouched = [name for name in rivals
                 if substance(decode(files[name])) in ("", substance(starter))]
    worked = [name for name in rivals if name not in untouched]
    rest = {name: data for name, data in files.items() if name not in untouched}
    if not worked:
        answers, used = from_c(files, starter)
        if used or not rivals:
            lack = f"no work in {', '.join(rivals)}" if rivals else f"no {assignment}.nw"
            return Work(answers, rest, [lack + "".join(f"; marked {name}" for name in used)])
    best = max(worked or rivals, key=lambda name: preference(name, assignment))
    answers = files[best]
    top = best.removesuffix(PurePath(best).name)
    others = {}
    for name, data in rest.items():
        if name in rivals and data == answers and not data.startswith(b"%PDF"):
            continue
        if worked and name != best and is_script(data):
            continue
        short = name.removeprefix(top)
        others[name if short in files else short] = data
    unused = ", ".join(name for name in rivals if name != best)
    return Work(answers, others, [f"marked {best}, not {unused}"] if unused else [])
