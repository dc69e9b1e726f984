"""Typeset an assignment's sheets with the book's own filters: the handout, the answers
to release, and the instructor's solutions, which also show the tests."""

import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from book import Exercise
from errors import Refusal
from freeze import HERE, REPORT
from scripts import tex

OPENING = r"""\volume{handout}
\hypersetup{pdftitle={NAME},pdfauthor={}}\onechapter{0}\pagestyle{plain}\graphicspath{{figures/}}
\renewcommand\theexercise{\arabic{exercise}}\renewcommand\theequation{\alph{equation}}
{\parindent0pt\color{quiet}\courseline}\smallskip
\noindent{\huge\color{ink}TITLE\par}\medskip
\noindent DUE POINTS points. Numbered results are those of \emph{PAC-Bayes, Proved and Run}.\par
"""
INSTRUCTIONS = r"""\medskip{\small\noindent Write your answers, in \LaTeX{} and C,
in \texttt{NAME.nw}. In its folder:\par\smallskip
\noindent\begin{tabular}{@{}>{\ttfamily}lp{.73\linewidth}@{}}
make setup & installs the tools, on Debian, Ubuntu or WSL.\\
make check & runs the visible tests. It shows the last lines that you print with \texttt{printf},
  and the line of any crash. \texttt{CFLAGS=} adds compiler flags.\\
make debug-ID & runs one exercise's tests under the sanitizers, with all that they print;
  or, with \texttt{GDB=1}, under gdb. Each ID is beside its title.\\
make run-ID & runs a \texttt{main} that you write in that exercise's chunk; the tests ignore it.
  To keep its output, add \texttt{> data.txt}.\\
make figures & draws any figures from your code, in \texttt{build}.
  \texttt{LAB=\textquotesingle-{}-n 1000\textquotesingle} changes their settings.\\
make hand-in & checks your work, typesets it as the marker will see it, and packs
  \texttt{NAME-hand-in.zip}, the one file to upload. It packs even without \TeX.
\end{tabular}\par\smallskip
\noindent Keep plots and scans (PDF, PNG or JPEG; not HEIC) beside \texttt{NAME.nw}. To put one
in an answer, write \verb|\includegraphics{plot.png}|; the rest are added at the end.
A \emph{checked} exercise earns the points of its tests only once the visible ones pass, and
then in proportion to the tests passed, hidden ones included. A person reads the rest.
The visible tests are in \texttt{kit/exercises}. The book's code, which you may call, is in
\texttt{kit/book}; the program \texttt{pacbayes} comes with the book itself.\par}\bigskip
"""


def quoted(exercises: list[Exercise]) -> tuple[set[str], set[str]]:
    """The experiments whose numbers these exercises quote, and the figures that they show."""
    text = "".join(part for exercise in exercises for part in exercise.parts.values())
    return (set(re.findall(r"\\(?:pct|dec|cnt|sci|str)(?:up)?(?:\[\d\])?\{([a-z0-9-]+)\.", text)),
            set(re.findall(r"\\fig\{([a-z0-9-]+)\}", text))
            | {exercise.about["plot"] for exercise in exercises if "plot" in exercise.about})


def source(name: str, title: str, due: str, exercises: list[Exercise], drawn: set[str]) -> str:
    words = {"NAME": name.replace("_", r"\_"), "DUE": f"Due {tex(due.rstrip('.'))}." if due else "",
             "POINTS": str(sum(int(exercise.about["points"]) for exercise in exercises))}
    if title == "handout":
        words["TITLE"] = words["NAME"]
        opening = OPENING + INSTRUCTIONS
    else:
        words["TITLE"] = f"{words['NAME']}: {title}"
        opening = OPENING
    text = re.sub("|".join(words), lambda word: words[word[0]], opening)
    for exercise in exercises:
        if title == "answers" and exercise is not exercises[0]:
            text += "\\clearpage\n"
        for part in dict.fromkeys(["about", "statement", *exercise.parts]):
            text += f"<<exercise {exercise.id}: {part}>>=\n{exercise.parts[part]}"
        text += "@\n"
        if exercise.checked and exercise.by_hand and (
                title == "handout" or "rubric" not in exercise.parts):
            text += (r"\par{\small\noindent\textit{Points.} "
                     f"{exercise.by_hand} of the {exercise.about['points']} "
                     "are for your explanation.\\par}\n")
        if exercise.id in drawn and title != "handout":
            text += f"\\modelplot{{{exercise.id}-drawn}}\n"
    return text


def draw(frozen: Path, exercises: list[Exercise], to: Path) -> set[str]:
    """Draw the figures that the solutions give."""
    drawn = {e.id for e in exercises if e.checked and "figure" in e.about}
    for id in drawn:
        with tempfile.TemporaryDirectory() as work:
            if subprocess.run(["sh", frozen / "kit/figure.sh", frozen / "solution.nw", id],
                              cwd=work).returncode:
                raise Refusal(f"exercise {id}: its solution does not draw its figure")
            shutil.copy(Path(work, f"{id}.pdf"), to / f"{id}-drawn.pdf")
    return drawn


def cut_schemes(exercises: list[Exercise], answers: Path, aux: Path) -> None:
    """Keep each exercise's pages of the answers apart, to head the class's answers to it."""
    pages = dict(re.findall(r"newlabel\{ex:(.*?)\}\{\{.*?\}\{(\d+)\}", aux.read_text("utf-8")))
    starts = [int(pages[exercise.id]) for exercise in exercises]
    (schemes := answers.parent / "schemes").mkdir()
    for exercise, first, after in zip(exercises, starts, starts[1:] + [9999]):
        with tempfile.TemporaryDirectory() as work:
            shutil.copy(answers, Path(work, "answers.pdf"))
            subprocess.run(["sh", HERE / "kit/typeset/bind.sh", "cut", "answers.pdf"], cwd=work,
                           env={**os.environ, "FROM": str(first), "TO": str(after - 1)})
            shutil.copy(Path(work, "cut.pdf"), schemes / f"{exercise.id}.pdf")


def typeset(name: str, exercises: list[Exercise], frozen: Path, build: Path,
            sources: list[Path], due: str, to: Path) -> None:
    work = build / "weave" / "assignments" / name
    shutil.rmtree(work, ignore_errors=True)
    (work / "figures").mkdir(parents=True)
    numbers, figures = quoted(exercises)
    for figure in figures:
        shutil.copy(build / "figures" / f"{figure}.pdf", work / "figures")
    data = [path for stem in numbers for path in (
        build / "figures" / f"{stem}.dat", Path("tests/bench", f"{stem}.facts")) if path.exists()]
    drawn = draw(frozen, exercises, work / "figures")
    for title, reader in ("handout", "student"), ("answers", "class"), ("solutions", "instructor"):
        sheet = work / f"{title}.nw"
        sheet.write_text(source(name, title, due, exercises, drawn), "utf-8")
        given = {**os.environ, "SHEET": str(sheet), "NUMBERS": " ".join(map(str, data))}
        if (subprocess.run(["sh", REPORT / "book/weave.sh", work / title, "handout", reader,
                            *sources], env=given).returncode
                or subprocess.run(["sh", REPORT / "book/latex.sh", work / f"{title}.tex",
                                   work / "figures", to / f"{name}-{title}.pdf"]).returncode):
            raise Refusal(f"the {title} could not be typeset from {sheet}")
    cut_schemes(exercises, to / f"{name}-answers.pdf", work / "answers/answers.aux")
