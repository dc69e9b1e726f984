"""Make an assignment: the students' kit, the solutions, and what the marker needs."""

import hashlib
import shutil
import tempfile
from pathlib import Path

import handout
from archive import pack
from book import Exercise
from errors import Refusal
from freeze import HERE, answers, freeze
from marker import REPLACED, fingerprint
from prove import prove

MARKER = "archive.py autograder.py confine.py encoding.py errors.py marker.py work.py".split()


def contents(folder: Path, prefix: str = "") -> dict[str, bytes]:
    return {prefix + path.relative_to(folder).as_posix(): path.read_bytes()
            for path in sorted(folder.rglob("*")) if path.is_file()}


def bundle(name: str, starter: str, draft: Path) -> None:
    frozen = draft / "frozen"
    shutil.copy(frozen / "solution.nw", draft / f"{name}-solution.nw")
    (draft / f"{name}.zip").write_bytes(pack({
        f"{name}/{name}.nw": starter.encode(),
        f"{name}/{name}-handout.pdf": (draft / f"{name}-handout.pdf").read_bytes(),
        f"{name}/Makefile": (HERE / "student.mk").read_bytes(),
        **contents(frozen / "kit", f"{name}/kit/")}))
    (draft / f"{name}-gradescope.zip").write_bytes(pack({
        "setup.sh": (HERE / "gradescope/setup.sh").read_bytes(),
        "run_autograder": (HERE / "gradescope/run_autograder.sh").read_bytes(),
        **{file: (HERE / file).read_bytes() for file in MARKER},
        **{file: data for file, data in contents(frozen).items() if file != "solution.nw"}}))


def assign(folder: Path, exercises: list[Exercise], build: Path, sources: list[Path],
           replace: bool, due: str) -> None:
    name = folder.name
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent, prefix=".draft-") as temporary:
        draft = Path(temporary).resolve()
        frozen = draft / "frozen"
        freeze(name, exercises, build / "tangled", frozen)
        version = hashlib.sha256(repr(contents(frozen / "kit")).encode()).hexdigest()
        (frozen / "kit/version").write_text(version + "\n")
        if folder.exists() and not replace:
            made = [path.name for path in folder.glob(f"{name}[.-]*") if path.suffix != ".csv"]
            if made and not (folder / "frozen").exists():
                raise Refusal(f"{folder} already holds {made[0]}; REPLACE=1 writes over it")
            if (folder / "frozen").exists() and contents(folder / "frozen") != contents(frozen):
                raise Refusal(f"{folder} is frozen with other exercises, code or tests. Choose "
                              "another NAME, or give REPLACE=1, which keeps the marks typed in")
        if faults := [report for holds, report in prove(frozen, exercises) if not holds]:
            raise Refusal("these exercises would not mark fairly:\n" + "".join(faults).rstrip())
        handout.typeset(name, exercises, frozen, build, sources, due, draft)
        shutil.rmtree(frozen / "kit/objects")
        bundle(name, answers(name, exercises, "starter"), draft)
        folder.mkdir(exist_ok=True)
        if (folder / "marking.json").exists() and (
                fingerprint(folder / "frozen") != fingerprint(frozen)):
            (folder / REPLACED).write_text("The tests were replaced after marking had begun.\n")
            print("The marks so far are the old tests'. Mark again, with SUBMISSIONS=.")
        new = list(draft.iterdir())
        for path in new:
            if (folder / path.name).is_dir():
                (folder / path.name).rename(draft / f"old-{path.name}")
            path.replace(folder / path.name)
    print(f"Wrote {folder}/. Hand out {name}.zip, and later {name}-answers.pdf; "
          "keep the rest from students.")
