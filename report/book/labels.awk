# Number the book as LaTeX would, so that a selection can refer to what LaTeX will
# not see. count(LINE) follows one line of prose, and keeps up to date:
#
#   volume, chapter, section   where we are
#   part                       the chapter; or, outside any, the volume or "closing"
#   number[LABEL]              empty if it is of a kind that we do not count
#   part_of[LABEL], place_of[LABEL], heading[LABEL] ("chapter" or "section", if it names one)
#   chapter_of[NUMBER]         for the printed number of a chapter or a section
#   last_section[CHAPTER]
#
# Whenever a label is typeset, LaTeX checks our number against its own.

BEGIN {
    split("equation multline align alignat flalign gather", displays, " ")
    for (i in displays) counter[displays[i]] = "equation"
    while ((getline line < style) > 0) learn(line)
}

# An exercise that private.awk kept out has no number, so a reference gives its id.
kind == "withheld" {
    number["ex:" text] = "\\texttt{" text "}"
    part_of["ex:" text] = "withheld"
    next
}

# Theorem-like environments are found in the file -v style, and in the book.
function learn(line,    word) {
    if (!match(line, /\\newtheorem[{][A-Za-z]+[}](\[[A-Za-z]+\])?/)) return
    line = substr(line, RSTART, RLENGTH); gsub(/[^A-Za-z]+/, " ", line)
    split(line, word, " "); counter[word[2]] = word[3] == "" ? word[2] : word[3]
}

function step(name) { return (chapter == "" ? "" : chapter ".") (++steps[volume, chapter, name]) }
function current(value, what) { latest[depth] = value; latest_heading[depth] = what }

function define(label, value, what) {
    if (label in number && volume != "handout") fault("the label " label " is already at " place_of[label])
    number[label] = in_note ? "" : value; heading[label] = in_note ? "" : what
    part_of[label] = part; place_of[label] = place; labels[++label_count] = label
}

# A reader's own chunks are Appendix Y, which moves no letter of the book's.
function begin_chapter(line,    k) {
    k = line ~ /ch:yours/ ? 25 : ++chapters_so_far
    part = chapter = lettered ? sprintf("%c", 64 + k) : k ""
    ordinal[chapter] = k; volume_of[chapter] = volume; section = ""
    chapter_of[chapter] = chapter
    current(chapter, "chapter")
}

function begin_section() {
    section = step("section")
    current(section, "section")
    if (chapter == "") return
    chapter_of[section] = chapter
    last_section[chapter] = section
}

function structure(name, argument, line) {
    if (name == "volume") { part = volume = volume_of[argument] = argument; chapter = section = "" }
    else if (name == "appendix") { lettered = 1; chapters_so_far = 0 }
    else if (name == "chapter") begin_chapter(line)
    else if (name == "section") begin_section()
    else if (name == "subsection") current(section "." (++steps[section]))
    else if (name ~ /^(unnumbered|chapter[*]|backmatter)$/) {
        part = lettered || chapter == "" ? volume : "closing"
        volume_of[part] = volume; section = ""; current("")
    } else if (name ~ /section[*]$/) current("")
}

function command(name, argument, line,    inside) {
    inside = environment[depth]
    if (inside == "verbatim" && !(name == "end" && argument == inside)) return
    if (name == "begin") {
        environment[++depth] = argument
        if (argument ~ /^(figure|table|longtable)$/) float = argument == "figure" ? argument : "table"
        if (argument in counter && !in_note) current(step(counter[argument]))
        else current(argument == "enumerate" ? "" : latest[depth - 1])
    } else if (name == "end") depth -= depth > 0
    else if (name == "label") define(argument, latest[depth], latest_heading[depth])
    else if (in_note) return
    else if (name == "fig") define("fig:" argument, step("figure"))
    else if (name == "exercise") { current(step("exercise")); define("ex:" argument, latest[depth]) }
    else if (name == "caption") current(step(float))
    else if (name == "\\" && inside ~ /^(align|alignat|flalign|gather)$/) current(step("equation"))
    else if (name ~ /^(nonumber|notag|tag[*]?)$/ && inside in counter) {
        steps[volume, chapter, "equation"]--; current("")
    } else structure(name, argument, line)
}

function uncommented(line) { return match(" " line, /[^\\](\\\\)*%/) ? substr(line, 1, RSTART + RLENGTH - 3) : line }

function count(line,    rest, name) {
    learn(rest = line = uncommented(line))
    while (match(rest, /\\(\\|[A-Za-z]+[*]?)/)) {
        name = substr(rest, RSTART + 1, RLENGTH - 1); rest = substr(rest, RSTART + RLENGTH)
        command(name, rest ~ /^[{]/ ? substr(rest, 2, index(rest, "}") - 2) : "", line)
    }
}
