"""Run pandoc, whichever version it is. As a script, only check that it is new enough."""

import re
import subprocess
import sys
from pathlib import Path

from woven import Fault, Woven

OLDEST = (2, 17)
# pandoc itself puts a group round each environment that it expands.
HARMLESS = r"Skipped '\\[be]group ?'|Loaded "


def says(option: str) -> str:
    return subprocess.run(["pandoc", option], stdout=subprocess.PIPE, encoding="utf-8",
                          check=True).stdout


def check_version() -> None:
    version = re.search(r"(\d+)\.(\d+)[.\d]*", says("--version"))
    if not version:
        raise Fault("pandoc --version names no version.")
    if (int(version[1]), int(version[2])) < OLDEST:
        raise Fault(f"pandoc {version[0]} is too old: the web pages need {OLDEST[0]}.{OLDEST[1]} "
                    "or later, which https://pandoc.org/installing.html has.")


def mathml_option() -> str:
    """A pandoc that has the newer spelling complains of the older."""
    return "--math-method=mathml" if "--math-method" in says("--help") else "--mathml"


def run(book: Woven, text: str, work: Path, *options: str) -> str:
    """pandoc leaves out what it does not know, and only remarks on it. So a remark is fatal."""
    done = subprocess.run(["pandoc", "--verbose", *options], input=text, cwd=work,
                          capture_output=True, encoding="utf-8")
    remarks = [remark for remark in re.split(r"(?m)^\[[A-Z]+\] ", done.stderr)
               if remark and not re.match(HARMLESS, remark)]
    if remarks or done.returncode:
        raise Fault("".join(dict.fromkeys(locate(book, remark) for remark in remarks))
                    or "pandoc failed")
    return done.stdout


def locate(book: Woven, remark: str) -> str:
    """Begin a remark with its place in the sources."""
    if line := re.search(r" at .*?line (\d+),? column \d+\)?", remark):
        place = book.places[min(int(line[1]), len(book.places)) - 1]
        return f"{place}: cannot be converted: {remark.replace(line[0], '')}"
    # A formula comes with its macros expanded, and no line. Look for its longest unchanged word.
    formula = remark.partition("TeX math")[2].partition(", rendering as")[0]
    words = sorted(formula.split(), key=len, reverse=True)
    places = (row.place for word in words for row in book.rows
              if row.kind == "prose" and word in row.text)
    return f"{next(places, 'pandoc')}: {remark}"


if __name__ == "__main__":
    try:
        check_version()
    except (Fault, OSError, subprocess.CalledProcessError) as fault:
        sys.exit(str(fault))
