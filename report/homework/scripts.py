"""The written half of the marking: find blank answers, and typeset the rest.

Tests are run by the frozen kit's own scripts, so that marks never drift. But
kit/typeset/ is always today's, so that an old assignment's scripts are read as well.
"""

import contextlib
import re
import shutil
from pathlib import Path, PurePath

from errors import Refusal
from marker import Marker, starter
from work import Work

HERE = Path(__file__).resolve().parent


def install(kit: Path, starter: str) -> None:
    shutil.rmtree(kit / "typeset", ignore_errors=True)
    shutil.copytree(HERE / "kit/typeset", kit / "typeset")
    for borrowed in "pacbayes.sty", "code.awk", "text.awk":
        shutil.copy(HERE.parent / "book" / borrowed, kit / "typeset")
    (kit / "typeset/starter.nw").write_text(starter, "utf-8")


def tex(text: str) -> str:
    return re.sub(r"[!-/:-@[-`{-~]", lambda match: f"\\symbol{{{ord(match[0])}}}", text)


def written(path: Path) -> bytes:
    return path.read_bytes() if path.is_file() and not path.is_symlink() else b""


class Typesetter:
    def __init__(self, judge: Marker) -> None:
        self.judge = judge
        # The solutions may stand in for a starter, so no code is taken from it.
        text = starter(judge.frozen)
        if not (judge.frozen / "kit/typeset").exists():
            text = "".join(re.findall(r"(?m)^[%\\].*\n", text))
        install(judge.kit, text)
        for path in judge.kit / "typeset", *(judge.kit / "typeset").iterdir():
            path.chmod(0o755)

    def run(self, work: Path, script: str, *arguments: str) -> str:
        command = ["sh", str(self.judge.kit / "typeset" / script), *arguments]
        return self.judge.confinement.run(command, self.judge.kit, work, 600)

    def warm_up(self) -> None:
        """Keep LaTeX's format for the whole class, and know that this machine can typeset."""
        with self.judge.workplace(b"Text.\n") as work:
            said = self.run(work, "weave.sh", "given")
            if not written(work / "script.pdf"):
                raise Refusal(f"nothing was marked, because this machine cannot typeset:\n{said}")
            shutil.copyfile(work / "answers.fmt", self.judge.kit / "typeset/answers.fmt")
            (self.judge.kit / "typeset/answers.fmt").chmod(0o755)

    def blank(self, work: Work) -> list[str]:
        """The exercises with no written answer, if no other file could be holding one."""
        placed = re.findall(rb"\\includegraphics[^{]*\{([^}]*)\}", work.answers)
        if any({name.encode(), str(PurePath(name).with_suffix("")).encode()}.isdisjoint(placed)
               for name in work.others):
            return []
        with self.judge.workplace(work.answers) as place:
            return re.findall(r"(?m)^blank (\S+)$", self.run(place, "split.sh", "given"))

    def weave(self, work: Work, student: str,
              unread: list[str]) -> tuple[dict[str, bytes], list[str]]:
        """The PDFs that weave.sh makes, by name, and its remarks. They list what was unread."""
        with self.judge.workplace(work.answers) as place:
            (place / "student.tex").write_text(f"\\def\\student{{{tex(student)}}}\n", "utf-8")
            lost = dict(work.others)
            for name, data in work.others.items():
                with contextlib.suppress(OSError):
                    (place / "files" / name).parent.mkdir(parents=True, exist_ok=True)
                    (place / "files" / name).write_bytes(data)
                    del lost[name]
            unwritten = [f"{name} could not be shown" for name in lost]
            (place / "unshown").write_text(
                "".join(f"{line}\n" for line in unread + unwritten), "utf-8")
            said = self.run(place, "weave.sh", "given").splitlines()
            pdfs = {path.name: written(path) for path in place.glob("*.pdf")
                    if re.fullmatch(r"(script|part-(_other|[a-z0-9-]+))\.pdf", path.name)}
        remarks = [line.rstrip(".") for line in said
                   if not re.match(r"\s|$|The answer file|.* has no written answer$", line)]
        return pdfs, remarks + unwritten

    def bind(self, pdfs: list[Path]) -> bytes:
        with self.judge.workplace(b"") as place:
            names = [shutil.copyfile(pdf, place / f"{n}.pdf").name for n, pdf in enumerate(pdfs)]
            self.run(place, "bind.sh", "all", *names)
            return written(place / "all.pdf")
