# Lay a second file's rows over the book's, check the chunk names, and print, by -v mode:
#
#   roots  the names of the files        plain  the code
#   lined  the code, with #line          weave  the book's rows, replaced chunks in place
#   gives  which of "code", "edition" and "notes" the second file holds
#
# Under plain noweb a second file would append to a chunk; here it replaces it.

function is_file(name) { return name ~ /^[a-z]+\/[a-z0-9-]+\.[a-z0-9]+$/ }
function is_exercise(name) { return name ~ /^exercise [a-z0-9-]+: [a-z ]+$/ }
function is_lecturers(name) { return name == "edition" || name ~ /^note after ./ }
function hint(name, names) { return "; the nearest is <<" nearest(name, names) ">>" }

kind == "file" { path[++files] = text; next }
{ hold(); from[rows] = files }
kind == "head" { parts[files, chunk]++; heads[files]++; owner[chunk] = files; if (files == 1) book[chunk] = 1 }
kind == "use" { wanted[used()] = 1 }

function check(f,    twin) {
    if (kind == "fault") fault(text)
    if (kind == "use" && is_lecturers(chunk))
        fault("<<" chunk ">> can use no chunk; a new one begins with <<name>>=")
    else if (kind == "use" && !(used() in owner))
        fault("chunk <<" used() ">> is not defined" hint(used(), owner))
    if (kind != "head" || is_lecturers(chunk)) return
    twin = chunk; sub(/^figures/, "experiments", twin); sub(/gp$/, "c", twin)
    if (is_file(chunk) && parts[f, chunk] > 1)
        fault("the file <<" chunk ">> is defined more than once")
    else if (chunk ~ /^figures\// && chunk != "figures/style.gp" && !(twin in owner))
        fault("<<" chunk ">> has no <<" twin ">>" hint(chunk, book))
    else if (is_file(chunk) && !(chunk in book) && chunk !~ /^(figures|experiments|tests)\//)
        fault("<<" chunk ">> matches no file of the book" hint(chunk, book))
    else if (!is_file(chunk) && !is_exercise(chunk) && !(chunk in wanted))
        fault("chunk <<" chunk ">> matches nothing and is never used" hint(chunk, book))
    else if (f == 2 && parts[1, chunk] > 1)
        fault("<<" chunk ">> is spread over the book, so it cannot be replaced")
}

function tangle(f,    file) {
    if (chunk == "" || is_exercise(chunk) || is_lecturers(chunk) || owner[chunk] != f) return
    print noweb()
    if (mode != "lined" || kind == "code") return
    file = path[f]; gsub(/["\\]/, "\\\\&", file)
    print "#line " line_number() + 1 " \"" file "\""
}

# Print the second file's chunk of this name.
function theirs(name,    i, begun) {
    for (i = rows; from[i] == 2; i--) ;
    while (++i <= rows)
        if (chunks[i] == name) { recall(i); if (kind != "head" || !begun++) put(kind, text) }
}

function additions(    i, shown) {
    for (i = 1; i <= rows; i++)
        if (kinds[i] == "head" && !(chunks[i] in book) && !is_lecturers(chunks[i]) && !shown[chunks[i]]++) {
            if (!shown[""]++) print places[i], "prose", "", "\\chapter{Your own chunks}\\label{ch:yours}"
            theirs(chunks[i]); print place, "end", "", ""
        }
}

function weave(i) {
    if (text == "\\backmatter" && from[i] == 1 && !added++) { additions(); recall(i) }
    if (from[i] == 2 ? is_lecturers(chunk) : chunk == "" || owner[chunk] == 1) put(kind, text)
    else if (from[i] == 1 && kind == "head") theirs(chunk)
}

END {
    for (i = 1; i <= rows && (mode == "roots" || mode == "gives"); i++) {
        if (kinds[i] != "head") continue
        word = mode == "roots" ? (is_file(chunks[i]) ? chunks[i] : "") : from[i] == 1 ? "" : \
            chunks[i] == "edition" ? "edition" : is_lecturers(chunks[i]) ? "notes" : "code"
        if (word != "" && !listed[word]++) print word
    }
    if (mode == "roots" || mode == "gives") exit
    book["edition"] = book["note after LABEL"] = 1
    for (i = 1; i <= rows; i++) { recall(i); check(from[i]) }
    place = path[2]
    # private.awk may have left the weave no chunk of the second file.
    if (files > 1 && !heads[2] && !faults && mode != "weave")
        fault("no chunk found; a chunk begins with <<name>>=, in a UTF-8 text file")
    if (faults) exit 1
    for (i = 1; i <= rows; i++) { recall(i); if (mode == "weave") weave(i); else tangle(from[i]) }
}
