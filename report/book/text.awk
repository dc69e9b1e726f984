# literally(TEXT): LaTeX that prints TEXT as it is, and in which noweb sees no markup.
function literally(text,    i, c, latex, names) {
    split("backslash asciitilde asciicircum less greater asciigrave quotedbl", names, " ")
    for (i = 1; i <= length(text); i++) {
        c = substr(text, i, 1)
        if (index("\\~^<>`\"", c)) c = "\\text" names[index("\\~^<>`\"", c)] "{}"
        else if (index("{}$&#_%", c)) c = c == "{" ? "\\textbraceleft{}" : c == "}" ? "\\textbraceright{}" : "\\" c
        else if (index("[]@", c) || (index("-,'", c) && c == substr(text, i + 1, 1))) c = "{" c "}{}"
        latex = latex c
    }
    return latex
}

# typewriter(CODE): the same, with every space kept and every quote straight.
function typewriter(code) {
    code = literally(code)
    gsub(/ /, "\\ ", code)
    gsub(/'/, "\\textquotesingle{}", code)
    return code
}
