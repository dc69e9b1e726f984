# Fill in what a lecture takes from the book, and print it as a whole document. This
# stands in for select.awk: the book's rows come first, and then those of $SHEET.
#
#   \statement{LABEL}   a theorem, lemma or corollary     \formula{LABEL}   an equation
#   \misreading{WORDS}  the misreading with these words   \reply{WORDS}     its answer
#   \chunk{NAME}        a chunk; \chunk[2-5] some lines   \fig{NAME}        a figure
#   \ref, \eqref        the book's number                 [[code]]          as in the book
#   \citet, \citep      a work in its bibliography
#
# The measured numbers are left for numbers.awk. A name that the book lacks is a fault.

index(place, ENVIRON["SHEET"] ":") == 1 {
    if (kind == "fault") fault(text)
    sheet[++sheet_lines] = text
    sheet_at[sheet_lines] = place
    if (text ~ /\\begin[{]thebibliography[}]|\\bibliographystyle/) own_references = 1
    if (text ~ /\\[Cc]ite[a-z]/) by_author = 1
    next
}

{ hold() }
chunk == "edition" || chunk ~ /^note after / { lecturers_row(); next }
kind == "code" || kind == "use" { code_row[chunk, ++code_lines[chunk]] = rows }
kind == "head" && chunk ~ /^figures\/.*[.]gp$/ && chunk != "figures/style.gp" { drawn[substr(chunk, 9, length(chunk) - 11)] }
kind != "prose" { next }
{ count(text) }
/\t\\title[{]/ && !title_row { title_row = rows }
/\\begin[{](theorem|lemma|corollary)[}].*\\label/ { statements[braced(text, "label")] = rows }
/\\begin[{]equation[}].*\\label/ { formulas[braced(text, "label")] = rows }
sub(/^\\begin[{]misreading[}][{]/, "", text) { sub(/[}][^}]*$/, "", text); misreadings[text] = rows }

function braced(line, macro) {
    line = substr(line, index(line, "\\" macro "{") + length(macro) + 2)
    return substr(line, 1, index(line, "}") - 1)
}

function is_known(what, name, names) {
    if (name in names) return 1
    fault("the book has no " what " \"" name "\"; the nearest is \"" nearest(name, names) "\"")
}

function chunk_name(name) { return "\\chunkname{" literally(name) "}" }

# Print a line, with the book's numbers for its references and its equation.
function say(line,    done, found, label) {
    while (match(line, /\\(eq)?ref[{][^}]*[}]|\\begin[{]equation[}]\\label[{][^}]*[}]|\[\[([^]]|\][^]])*\]\]+/)) {
        done = done substr(line, 1, RSTART - 1)
        label = found = substr(line, RSTART, RLENGTH); line = substr(line, RSTART + RLENGTH)
        sub(/.*[{]/, "", label); sub(/[}]/, "", label)
        if (found ~ /^..<<.*>>..$/) done = done chunk_name(substr(found, 5, length(found) - 8))
        else if (found ~ /^\[/) done = done "\\texttt{" typewriter(substr(found, 3, length(found) - 4)) "}"
        else if (!is_known("label", label, number)) continue
        else if (number[label] == "") fault("the label " label " has no number that a slide could quote")
        else if (found ~ /^.begin/) done = done "\\begin{equation}\\tag{" number[label] "}"
        else done = done (found ~ /^.eq/ ? "\\textup{(" number[label] ")}" : number[label])
    }
    print place, "prose", "", done line
    note_citations(done line)
}

# The slides and the notes each skip some text, but must agree on the works that are cited.
function note_citations(line,    keys) {
    line = uncommented(line)
    while (match(line, /\\(no)?[Cc]ite[a-z]*[*]?(\[[^]]*\])*[{][^}]*[}]/)) {
        keys = substr(line, RSTART, RLENGTH - 1)
        line = substr(line, RSTART + RLENGTH)
        sub(/.*[{]/, "", keys)
        cited[++citations] = keys
        cited_at[citations] = place
    }
}

function references(    i) {
    for (i = 1; i <= citations; i++) print cited_at[i], "prose", "", "\\nocite{" cited[i] "}"
    say("\\bibliographystyle{plainnat}\\citedworks")
}

# Say the book's rows from i up to, but without, the end of this environment.
function inside(i, name,    here) {
    here = place
    for (; i <= rows && !index(texts[i], "\\end{" name "}"); i++) { place = places[i]; say(texts[i]) }
    say(substr(texts[i], 1, index(texts[i], "\\end{" name "}") - 1) "%")
    place = here
}

function statement(label,    line, name) {
    name = braced(line = texts[statements[label]], "begin")
    sub(/.*\\begin[{][a-z]+[}]/, "", line); sub(/\\label[{][^}]*[}]/, "", line)
    say("\\begin{quoted}{" toupper(substr(name, 1, 1)) substr(name, 2) " " number[label] "}" line "%")
    inside(statements[label] + 1, name); say("\\end{quoted}")
}

function listing(name, range,    end, k, large) {
    if (split(range, end, "-") != 2) { end[1] = 1; end[2] = code_lines[name] }
    if (range !~ /^([1-9][0-9]*-[0-9]+)?$/ || end[1] + 0 > end[2] + 0 || end[2] + 0 > code_lines[name])
        return fault("<<" name ">> has the lines 1-" code_lines[name] ", not " range)
    # A slide holds 80 columns at 9.7 points, and 66 at 12.
    large = end[2] - end[1] < 9
    for (k = end[1] + 0; k <= end[2] + 0; k++) if (length(texts[code_row[name, k]]) > 66) large = 0
    say("\\begin{listing}{" (large ? 12 : "9.7") "}{" chunk_name(name) "}")
    if (end[1] > 1) say("\\codeline{\\dots}")
    for (k = end[1] + 0; k <= end[2] + 0; k++) {
        text = texts[code_row[name, k]]; gsub(/@<</, "<<", text)
        if (kinds[code_row[name, k]] == "code") say("\\codeline{" typewriter(text) "}")
        else say("\\codeline{" typewriter(substr(text, 1, length(text) - length(used()))) chunk_name(used()) "}")
    }
    if (end[2] < code_lines[name]) say("\\codeline{\\dots}")
    say("\\end{listing}")
}

# A misreading has no label, so it is known by any words that only it has.
function misreading(words,    claim, found, matches) {
    for (claim in misreadings) if (index(claim, words)) { found = claim; matches++ }
    if (matches > 1) fault(matches " misreadings have the words \"" words "\"")
    else if (!matches) is_known("misreading", words, misreadings)
    return found
}

function take(line,    done, macro, option, name) {
    if (line !~ /\[\[/ && uncommented(line) != line) line = uncommented(line) "%"
    while (match(line, /\\(statement|formula|misreading|reply|chunk|fig)(\[[^]]*\])?[{][^}]*[}]/)) {
        done = done substr(line, 1, RSTART - 1)
        macro = name = substr(line, RSTART + 1, RLENGTH - 2); line = substr(line, RSTART + RLENGTH)
        sub(/[{].*/, "", macro); name = substr(name, length(macro) + 2)
        option = macro; sub(/\[.*/, "", macro); option = substr(option, length(macro) + 1)
        if (macro == "misreading") { done = done misreading(name); continue }
        if (macro == "fig") { if (is_known("figure", name, drawn)) done = done "\\projected" option "{figures/" name ".pdf}"; continue }
        say(done "%"); done = "\\relax"
        if (macro == "statement" && is_known("statement", name, statements)) statement(name)
        if (macro == "formula" && is_known("equation", name, formulas)) { inside(formulas[name], "equation"); say("\\end{equation}") }
        if (macro == "reply" && (name = misreading(name)) != "") inside(misreadings[name] + 1, "misreading")
        if (macro == "chunk" && is_known("chunk", name, code_lines)) listing(name, substr(option, 2, length(option) - 2))
        if (line ~ /^[A-Za-z]/) done = done " "
    }
    say(done line)
}

# The book's style is for a book, so only its colours and notation are copied.
function preamble(    line, notation, key, i) {
    say("\\documentclass{pacbayes-slides}")
    if (by_author || !own_references) say("\\authorsandyears")
    close(style)
    while ((getline line < style) > 0)
        if ((notation += line ~ /^% Notation/) || line ~ /^\\(definecolor|DeclareUnicodeCharacter)/) say(line)
    say("\\newcommand\\booktitle{" braced(texts[title_row], "title") "}\\begin{document}")
    split("course lecturer", key, " ")
    for (i = 1; i <= 2; i++)
        if (key[i] in given) print given_at[key[i]], "prose", "", "\\edition{" key[i] "}{" literally(given[key[i]]) "}"
}

END {
    if (!title_row) exit 1 # an earlier filter has said why
    if (!sheet_lines) {
        place = ENVIRON["SHEET"]
        fault("the file is empty")
        exit 1
    }
    place = sheet_at[1]
    preamble()
    for (n = 1; n <= sheet_lines; n++) {
        place = sheet_at[n]
        take(sheet[n])
    }
    if (citations && !own_references) references()
    say("\\end{document}")
    print place, "end", "", "" # noweb's own markup goes here, where LaTeX will not read it
}
