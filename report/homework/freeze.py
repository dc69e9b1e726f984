"""Copy out of the book all that is needed to test some exercises.

    kit/              what students get too: scripts, the book's code, the visible tests
    hidden/ID.c       the hidden tests
    assignment.json   the points, and the tests' names
    solution.nw       an answer file that earns everything
"""

import json
import re
import shutil
from pathlib import Path

import book
from book import Chunk, Exercise
from errors import Refusal
from marker import FORMAT
from scripts import install

HERE = Path(__file__).resolve().parent
REPORT = HERE.parent
LAYERS = ("lib", "lab", "support", "harness")
FLAGS = ("-std=c11 -D_XOPEN_SOURCE=700 -ffp-contract=off -O2 -Wall -include stdio.h"
         " -g1 -fno-optimize-sibling-calls"  # so that a crash can name its line
         " -Werror=implicit-function-declaration -Werror=return-type\n")
SECONDS = "5"
PREFACE = """\
% {name}: write your answers here, and then run `make hand-in`.
% C goes in a chunk, between the line that names it and the line that holds only @.
% Keep the chunks' names. The rest is LaTeX. Lines like this one that came with the file
% are left out; your own comments are shown to the marker, in grey.
% In prose, write a name from the code as [[log_prior]].
\\name{{Your name}}
"""
PROGRAM = """\
int main(void)
{
    /* If you need a program, `make run-ID` runs this. */
}
"""
HOLE = '#include "answer.c"\n'


def write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")


def host(exercise: Exercise, chunks: dict[str, Chunk]) -> tuple[str, str]:
    """The name and text of the file that holds the replaced chunk, with a hole in its place."""
    replaced = exercise.about["replaces"]
    files = {name: book.expand(chunks, name, {replaced: HOLE}) for name in chunks
             if re.fullmatch(rf"({'|'.join(LAYERS)})/\S+\.c", name)}
    hosts = [name for name, text in files.items() if HOLE in text]
    if len(hosts) != 1:
        raise Refusal(f"{exercise.place}: exercise {exercise.id} replaces <<{replaced}>>, which "
                      "is not a chunk of one C file in lib/, lab/ or support/")
    return hosts[0], files[hosts[0]].replace("@<<", "<<")


def private(code: str) -> str:
    """Rename what hidden tests declare static: a student cannot know which names to avoid."""
    for name in re.findall(r"^static [^=(;{\[]*?(\w+) *[=(;\[]", code, re.M):
        code = re.sub(rf'("(?:\\.|[^"\\\n])*"|(?:\.|->|struct )\w+)|\b{name}\b',
                      lambda match: match[1] or f"hidden_{match[0]}", code)
    return code


def freeze_exercise(exercise: Exercise, tangled: Path, chunks: dict[str, Chunk], to: Path) -> None:
    about = {"seconds": SECONDS, **exercise.about}
    around, before = "typedef int no_chunk_is_replaced;\n", HOLE
    about.pop("plot", None)
    if "replaces" in about:
        about["host"], around = host(exercise, chunks)
        before = ""
    if figure := about.get("figure"):
        for name in f"experiments/{figure}.c", f"figures/{figure}.gp", "figures/style.gp":
            write(to / "kit/book" / name, (tangled / "plain" / name).read_text("utf-8"))
    folder = to / "kit/exercises" / exercise.id
    write(folder / "about", "".join(f"{key}: {value}\n" for key, value in about.items()))
    write(folder / "host.c", around)
    line = f'#line {3 + bool(before)} "kit/exercises/{exercise.id}/tests.c"\n'
    write(folder / "tests.c", '#include "tests/check.h"\n' + before + line + exercise.code("tests"))
    write(to / "hidden" / f"{exercise.id}.c",
          '#line 1 "hidden tests"\n' + private(exercise.code("hidden tests")))


def answers(name: str, exercises: list[Exercise], part: str) -> str:
    """An answer file that holds each exercise's starter, or its solution."""
    text = PREFACE.format(name=name)
    for exercise in exercises:
        text += f"\n\\answer{{{exercise.id}}}\n% {exercise.about['title']}\n"
        if exercise.checked:
            text += f"<<exercise {exercise.id}: answer>>=\n{exercise.parts[part]}@\n"
        elif exercise.has_code:
            text += f"<<exercise {exercise.id}: answer>>=\n{PROGRAM.replace('ID', exercise.id)}@\n"
        if exercise.by_hand:
            what = "explanation" if exercise.checked else "answer"
            text += f"% Write your {what} below this line.\n"
    return text


def freeze(name: str, exercises: list[Exercise], tangled: Path, to: Path) -> None:
    kit = to / "kit"
    shutil.copytree(HERE / "kit", kit)
    shutil.copy(REPORT / "rules/packages.sh", kit)
    install(kit, answers(name, exercises, "starter"))
    chunks = book.chunks(tangled / "plain.nw")
    for root in chunks:
        if re.fullmatch(rf"(({'|'.join(LAYERS)})/\S+|tests/check)\.[ch]", root):
            write(kit / "book" / root, (tangled / "plain" / root).read_text("utf-8"))
    checked = [exercise for exercise in exercises if exercise.checked]
    write(kit / "name", name + "\n")
    write(kit / "flags", FLAGS)
    write(kit / "assigned", "".join(exercise.id + "\n" for exercise in checked))
    write(kit / "titles.tex", "".join(
        f"\\assigned{{{e.id}}}{{{e.about['title']}}}{{{e.about['points']}}}\n" for e in exercises))
    for exercise in exercises:
        if exercise.has_code:
            freeze_exercise(exercise, tangled, chunks, to)
    write(to / "assignment.json", json.dumps({"format": FORMAT, "name": name, "exercises": [
        {"id": e.id, "title": e.about["title"], "points": int(e.about["points"]),
         "by_hand": e.by_hand, "visible": book.test_names(e.code("tests")) if e.checked else [],
         "hidden": book.test_names(e.code("hidden tests")) if e.checked else []}
        for e in exercises]}, indent=1) + "\n")
    write(to / "solution.nw", answers(name, exercises, "solution"))
