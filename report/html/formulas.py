"""Formulas: the TeX that goes to pandoc, and the MathML that comes back."""

import re

from woven import Match, Node, Woven, node

# A formula in a sentence cannot be broken. With more symbols than this it may have to scroll.
SHORT = 18

# What pandoc cannot read in a formula, and what to write for it.
RESPELT = {
    r"\\href\{span:quad\}\{\}": r"\\quad ",
    r"\\href\{.*?\}\{(.*?)\}|\\no(?:number|tag)": r"\1",
    r"(\\[Bb]igg?)[lr]\b": r"\1",
    r"\{,\}": r"\\text{,}",
    r"(\\text\{[^{}]*)(\\text[a-z]+\{[^{}]*\})": r"\1}\2\\text{",
}
NAME_AND_SIGN = r'<mi(?: mathvariant="normal")?>(\w+)</mi><mo>(?:&#8289;|\u2061)</mo>'
APPLIED = f"<mrow>{NAME_AND_SIGN}</mrow>|{NAME_AND_SIGN}"


def prepare(book: Woven, style: Node, tex: str) -> Node:
    """One number stands beside its formula; those of several rows stand in the rows."""
    labels = re.findall(r"\\label\{(.*?)\}", tex)
    rows = len(labels) > 1
    tex = re.sub(r"\\label\{(.*?)\}",
                 lambda m: rf"\qquad\text{{({book.numbers[m[1]]})}}" * rows, tex)
    for old, new in RESPELT.items():
        tex = re.sub(old, new, tex)
    math = node("Math", style, tex)
    if style["t"] == "InlineMath":
        return math
    tags = [node("Span", [label, ["tag"], []],
                 [] if rows else [{"t": "Str", "c": f"({book.numbers[label]})"}])
            for label in labels]
    return node("Span", ["", ["display"], []], [math, *tags])


def finish(html: str) -> str:
    def mend(match: Match) -> str:
        # pandoc lets every bracket grow; TeX only those that are asked to, and a binomial's.
        math, stop = match.groups()
        if not re.search(r"\\left|\\begin\{(?!align)", math):
            math = re.sub(r'(<mo [^>]*>\(</mo><mfrac linethickness="0">.*?</mfrac><mo [^>]*>)|'
                          r'<mo stretchy="true"( form="\w+")>',
                          lambda m: m[1] or f'<mo stretchy="false"{m[2]}>', math)
        # It gives \big a size with no unit, and then forbids the bracket to grow to it.
        math = re.sub(r'minsize="([\d.]+)" maxsize="\1" stretchy="\w+"',
                      r'minsize="\1em" maxsize="\1em" stretchy="true"', math)
        # pandoc 3 writes ln or kl as a name and an invisible sign, which a browser does not space.
        math = re.sub(APPLIED, lambda m: f"<mo>{m[1] or m[2]}</mo>", math)
        # A browser would space ln or kl as widely as an equals sign, and slant Greek capitals.
        math = re.sub(r"<mo>(\w+</mo>)(?=((?:<mrow>)?<mo )?)", lambda m:
                      f'<mo lspace="0.1em" rspace="{0 if m[2] else 0.15}em">{m[1]}', math)
        math = re.sub("<mi>(?=[Γ-Ω]<)", '<mi mathvariant="normal">', math)
        symbols = re.sub(r"<annotation.*</annotation>|<.*?>", "", math, flags=re.S)
        if 'display="block"' in math or len(symbols) > SHORT:
            return f'<span class=scroll tabindex="0">{math}{stop}</span>'
        return f"<span class=unbroken>{math}{stop}</span>" if stop else math

    return re.sub(r"(<math.*?</math>)([.,;:?)]*)", mend, html, flags=re.S)
