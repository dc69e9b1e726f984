"""convert.py STEM FOLDER: write a woven and typeset volume into FOLDER as web pages.

STEM.rows --woven, chunks, prose, pictures--> LaTeX that pandoc can read, with macros.tex
          --pandoc, elements, formulas, pandoc--> one long page --pages--> a page for each chapter

STEM/ is where LaTeX worked, and has the numbers that it gave everything.
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

import chunks
import elements
import formulas
import pages
import pandoc
import pictures
import prose
from woven import HERE, Fault, Woven


def convert(stem: Path, folder: Path, work: Path) -> None:
    pandoc.check_version()
    book = Woven(stem)
    chunks.set_aside(book, folder)
    prose.simplify(book)
    pictures.draw(book, folder)
    prose.number(book)
    prose.add_lists(book, work)
    (work / "macros.tex").write_text(prose.notation() + (HERE / "macros.tex").read_text("utf-8"),
                                     "utf-8")
    tree = pandoc.run(book, r"\input{macros}" + book.text, work, "--from=latex", "--to=json")
    tree = json.dumps(json.loads(tree, object_hook=lambda node: elements.change(book, node)))
    whole = pandoc.run(book, tree, work, "--from=json", "--to=html5", "--wrap=none",
                       pandoc.mathml_option())
    pages.write(chunks.link_uses(book, elements.finish(formulas.finish(whole))), folder)


if __name__ == "__main__":
    try:
        with tempfile.TemporaryDirectory() as scratch:
            convert(Path(sys.argv[1]), Path(sys.argv[2]), Path(scratch))
    except (Fault, OSError, subprocess.CalledProcessError) as fault:
        sys.exit(str(fault).strip())
