"""What pandoc cannot do for the prose: above all, give it the numbers that the PDF has."""

import re
import subprocess
from pathlib import Path

from woven import ARGUMENT, HERE, Fault, Match, Woven

STYLE = (HERE.parent / "book/pacbayes.sty").read_text("utf-8")
OPTION = r"(?:\[((?:[^][{}]|\{[^{}]*\})*)\])?"
# Rules and widths in a table, and the layout of paper.
LAYOUT = (r"\\cmidrule(\(\w+\))?\{.*?\}|\\setlength\\\w+\{.*?\}|\\renewcommand\\arraystretch\{.*?\}"
          r"|\\(documentclass|usepackage)(\[.*?\])?\{.*?\}|\\(raggedright|arraybackslash)\b"
          r"|\\(scriptsize|footnotesize|small|normalsize|large|sffamily|centering)\b")


def notation() -> str:
    return STYLE[STYLE.index("% Notation."):]


def simplify(book: Woven) -> None:
    """Settle the conditions and the title, and drop what only paper needs."""
    book.rewrite(r"\\unlessknown" + ARGUMENT * 3, lambda m: "")
    book.rewrite(r"\\spelt" + ARGUMENT * 2, lambda m: m[2])
    edition = dict(re.findall(r"\\edition\{(\w+)\}" + ARGUMENT, book.text))
    own = dict(re.findall(r"\\(title|author)" + ARGUMENT, book.text))

    def title(match: Match) -> str:
        credit = own["author"]
        if edition.keys() - {"course"}:
            credit = (rf"From \emph{{{own['title']}}} ({credit})"
                      + ", here called the full book" * ("chapters" in edition) + ".")
        lines = [edition.get("course", match[1]), edition.get("lecturer", ""), credit]
        return rf"\chapter*{{{edition.get('title', own['title'])}}}" + r"\par{}".join(lines + [""])

    book.rewrite(r"\\ifdefined\\edition([a-z]+)(.*?)\\fi\b", lambda m: m[2] * (m[1] in edition))
    book.rewrite(r"\\ifweb\b(.*?)(\\else\b.*?)?\\fi\b", lambda m: "{}" + m[1] + "{}")
    book.rewrite(r"\\titleblock" + ARGUMENT, title)
    book.rewrite(LAYOUT, lambda m: "%" if m.string[m.end()] == "\n" else "")
    book.rewrite(r"\\multicolumn\{?(\d)\}?(?:([lcr])|\{(?:@\{\})?([lcr])(?:@\{\})?\})",
                 lambda m: rf"\multicolumn{{{m[1]}}}{{{m[2] or m[3]}}}")


def number(book: Woven) -> None:
    """Write in the numbers of headings, statements, captions and references."""
    def labelled(match: Match, body: str) -> str:
        label = re.search(r"\\label\{(.*?)\}", body)
        if not label:
            raise Fault(f"{book.place(match)}: this {match[1]} needs a \\label, by which the "
                        "pages find the number that it has in the PDF")
        return label[1]

    def heading(match: Match) -> str:
        given = contents[match[1]].pop(0)
        return rf"\{match[1]}{{" + rf"\marked{{number}}{{{given}}} " * bool(given)

    def statement(match: Match) -> str:
        label = labelled(match, match[3].split(r"\begin")[0])
        return (rf"\begin{{boxed}}{{statement}}\anchor{{{label}}}\textbf{{{names[match[1]]} "
                rf"{book.numbers[label]}}}" + f" ({match[2]})" * bool(match[2]) + ". "
                + match[3].replace(rf"\label{{{label}}}", "{}") + r"\end{boxed}")

    def display(match: Match) -> str:
        labelled(match, match[2])
        return rf"\[{match[2]}\]" if match[1] == "equation" else match[0]

    def table(match: Match) -> str:
        if r"\caption" not in match[2]:
            return match[0]
        given = book.numbers[labelled(match, match[2])]
        return re.sub(r"\\caption(\[.*?\])?\{", rf"\\caption{{\\textbf{{Table {given}.}} ",
                      match[0])

    def reference(match: Match) -> str:
        given = book.numbers[match[2]]
        return rf"\href{{\#{match[2]}}}{{{f'({given})' if match[1] else given}}}"

    contents = {level: re.findall(rf"\\contentsline \{{{level}\}}\{{(?:\\numberline \{{(.*?)\}})"
                                  + "?" * (level != "chapter"), book.aux)
                for level in ("chapter", "section", "subsection")}
    names = dict(re.findall(r"\\newtheorem\{(\w+)\}(?:\[\w+\])?\{(.*?)\}", STYLE + book.text))
    book.rewrite(r"\\newtheorem\{\w+\}(\[\w+\])?\{.*?\}(\[\w+\])?", lambda m: "")
    book.rewrite(r"\\(chapter|section|subsection)" + OPTION + r"\{", heading)
    book.rewrite(rf"\\begin\{{({'|'.join(names)})\}}{OPTION}(.*?)\\end\{{\1\}}", statement)
    book.rewrite(r"\\begin\{(equation|align|gather|multline)\}(.*?)\\end\{\1\}", display)
    book.rewrite(r"\\begin\{(table|longtable)\}(.*?)\\end\{\1\}", table)
    book.rewrite(r"\\exercise\{(.*?)\}", lambda m: f"{m[0]}{{{book.numbers['ex:' + m[1]]}}}")
    book.rewrite(r"\\(eq)?ref\{(.*?)\}", reference)


def add_lists(book: Woven, work: Path) -> None:
    """Cite as natbib did, from BibTeX's list; and have makeindex sort the index again."""
    def cite(match: Match) -> str:
        form, before, after, keys = match.groups()
        if after is None:
            before, after = "", before
        links = []
        for key in re.split(r"\s*,\s*", keys):
            year, authors = cited[key]
            year += f", {after}" if after and keys.endswith(key) else ""
            words = f"{authors}, {year}" if form in ("p", "alp") else f"{authors} ({year})"
            links.append(rf"\href{{\#cite:{key}}}{{{words}}}")
        text = f"{before} " * bool(before) + "; ".join(links)
        return f"({text})" if form == "p" else text

    def enter(match: Match) -> str:
        """An entry's "page" is its serial number; pages.py turns that into a section."""
        entry = " ".join((match[2] or match[3]).split())
        entries.append(rf"\indexentry{{{entry}{'|at' * ('|' not in entry)}}}{{{len(entries) + 1}}}")
        return rf"\anchor{{entry-{len(entries)}}}" + rf"\emph{{{match[3]}}}" * (match[1] == "term")

    cited: dict[str, tuple[str, str]] = {
        key: (year, authors) for key, year, authors in
        re.findall(r"\\bibcite\{(.*?)\}\{\{\d+\}" + ARGUMENT * 2, book.aux)}
    book.rewrite(r"\\cite(t|p|alp|)" + OPTION * 2 + ARGUMENT, cite)
    if r"\bibliography{" in book.text:
        items = re.sub(r"\\penalty0\s*|\\end\{thebibliography\}", "", book.left_by_latex("bbl"))
        (work / "references.tex").write_text(items[items.index(r"\bibitem"):], "utf-8")

    entries: list[str] = []
    book.rewrite(r"\\(term|index)" + OPTION + ARGUMENT, enter)
    (work / "entries.idx").write_text("\n".join(entries + [""]), "utf-8")
    subprocess.run(["makeindex", "-q", "-r", "-s", HERE / "index.ist", "-o", "entries.tex",
                    "entries.idx"], cwd=work, check=True)
