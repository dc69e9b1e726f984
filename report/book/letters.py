"""Let pdfLaTeX set the letters and signs in a lecturer's text. A filter of read.awk's rows.

An accent that was typed after its letter is joined to it. Then the preamble is told how to
set each character that LaTeX does not know, or to stop at it: see pacbayes-letters.sty.
"""

import re
import sys
import unicodedata

from signs import ACCENTS, SIGNS

# What Python reads in place of a byte that is not UTF-8.
UNDECODED = "[\udc80-\udcff]"
COMBINED = r"\w[\u0300-\u036f]+"
ABOVE = 230  # Unicode's class of the accents that stand over a letter


def accented(letter: str) -> str | None:
    """LaTeX for a Latin letter with accents, if we can draw them all."""
    base, *marks = list(unicodedata.normalize("NFD", letter))
    if not (base.isascii() and base.isalpha() and marks and set(marks) <= ACCENTS.keys()):
        return None
    above = [mark for mark in marks if unicodedata.combining(mark) == ABOVE]
    others = [mark for mark in marks if mark not in above]
    latex = f"\\{base}" if above and base in "ij" else base
    for mark in above + others:
        accent = ACCENTS[mark]
        if accent == "\\horn":
            accent += f"{{{base}}}"
        latex = f"{accent}{{{latex}}}"
    units = letter.encode("utf-16-be").hex().upper()
    return f"\\composed{{{units}}}{{{base}}}{{{latex}}}"


def drawn(character: str) -> str:
    category = unicodedata.category(character)
    if character in SIGNS:
        return f"\\ensuremath{{{SIGNS[character]}}}"
    if category == "Zs":
        return "\\space"
    if category == "Cf":
        return ""
    name = unicodedata.name(character, "no name").lower()
    return accented(character) or f"\\lacking{{U+{ord(character):04X}, {name}}}"


def spelt(match: re.Match[str]) -> str:
    """A letter with its accents, for which Unicode has no single character."""
    latex = accented(match[0])
    return f"\\spelt{{{latex}}}{{{match[0]}}}" if latex else match[0]


def joined(place: str, text: str) -> str:
    text = unicodedata.normalize("NFC", text)
    if not text.startswith("\\edition{"):
        return text
    if re.search(UNDECODED, text):
        sys.exit(f"{place}: this line is not UTF-8; save the file again, in that encoding")
    return re.sub(COMBINED, spelt, text)


def declarations(texts: list[str]) -> list[str]:
    characters = {character for text in texts for character in text
                  if not character.isascii() and not re.match(UNDECODED, character)}
    if not characters:
        return []
    return ["\\usepackage{pacbayes-letters}"] + [
        f"\\unlessknown{{{ord(character):04X}}}{{{character}}}{{{drawn(character)}}}%"
        for character in sorted(characters)]


def main() -> None:
    lines = sys.stdin.buffer.read().decode("utf-8", "surrogateescape").split("\n")[:-1]
    rows = [line.split("\t", 3) for line in lines]
    for row in rows:
        place, kind, _, text = row
        if kind in ("prose", "code"):
            row[3] = joined(place, text)

    preamble = declarations([chunk + text for _, _, chunk, text in rows])
    output = []
    for place, kind, chunk, text in rows:
        if kind == "prose" and "\\begin{document}" in text:
            output += [f"{place}\tprose\t\t{line}\n" for line in preamble]
            preamble = []
        output.append(f"{place}\t{kind}\t{chunk}\t{text}\n")
    sys.stdout.buffer.write("".join(output).encode("utf-8", "surrogateescape"))


if __name__ == "__main__":
    main()
