# A lecturer's edition: the chunks <<edition>> and <<note after PLACE>>, where PLACE
# is a number or a label. Their rows follow the book's, so labels.awk knows it all.
# lecturers_row() takes each, and leaves:
#
#   given[KEY], given_at[KEY]   the lines of <<edition>>
#   chosen[CHAPTER]             the chapters that it asks for
#   note_from[K], note_to[K]    the rows of each of the notes
#   note_follows[K]             the number of its chapter or section

function is_chapter(name) {
    if (name in ordinal) return 1
    fault("there is no chapter " name "; chapters are listed as in 1-5 7 A")
}

function choose(list,    word, words, i, end, name) {
    gsub(/,/, " ", list); gsub(/ *(-+|\342\200\223) */, "-", list)
    words = split(toupper(list), word, " ")
    for (i = 1; i <= words; i++) {
        if (split(word[i], end, "-") == 1) end[2] = end[1]
        if (word[i] !~ /^([0-9]+(-[0-9]+)?|[A-Z](-[A-Z])?)$/)
            fault(word[i] " is neither a chapter nor a range; chapters are listed as in 1-5 7 A")
        else if (!is_chapter(end[1]) || !is_chapter(end[2])) continue
        else if (ordinal[end[1]] > ordinal[end[2]]) fault("the range " word[i] " runs backwards")
        else for (name in ordinal)
            if ((name ~ /[0-9]/) == (word[i] ~ /[0-9]/) && ordinal[end[1]] <= ordinal[name] &&
                ordinal[name] <= ordinal[end[2]]) chosen[name] = 1
    }
}

# The line "exercises:" is for private.awk.
function setting(    key, value) {
    key = setting_key(text)
    value = setting_value(text)
    if (text !~ /:/) fault("each line of <<edition>> is KEY: VALUE; a line that holds only @ ends it")
    else if (key !~ /^(title|course|lecturer|chapters|exercises)$/)
        fault("an edition has no line " key ":, only title, course, lecturer, chapters and exercises")
    else if (key in given) fault(key " is already given at " given_at[key])
    else if (value != "") {
        given[key] = value
        given_at[key] = place
        if (key == "chapters") choose(value)
    }
}

# These two return the number of a chapter or a section, or else nothing.
function by_number(printed,    name) {
    if (printed in chapter_of) return printed
    name = printed
    sub(/[.].*/, "", name)
    if (!(name in ordinal)) fault("there is no chapter " name)
    else if (!(name in last_section)) fault("chapter " name " has no numbered section")
    else fault("there is no section " printed "; the last of chapter " name " is " last_section[name])
    return ""
}

function by_label(label,    name, headings) {
    for (name in heading) if (heading[name] != "") headings[name] = 1
    if (label in headings) return number[label]
    fault("no chapter or section has the label " label "; the nearest is " nearest(label, headings) \
        ", and a number such as 3.4 will do")
    return ""
}

function begin_note(after,    follows) {
    if (after ~ /^([0-9]+|[A-Za-z])([.][0-9.]*)?$/) follows = by_number(toupper(after))
    else follows = by_label(after)
    note_follows[++notes] = follows
    note_from[notes] = note_to[notes] = rows
    if (follows != "") part = chapter_of[follows]
}

# LaTeX would report an open brace or verbatim far away, or at no line at all.
function balance(line,    i, c) {
    line = uncommented(line); gsub(/\\./, "", line); gsub(/\[\[([^]]|\][^]])*\]\]+/, "", line)
    for (i = 1; i <= length(line); i++)
        if ((c = substr(line, i, 1)) == "{") opened_at[++braces] = place
        else if (c == "}" && braces) braces--
        else if (c == "}") fault("this } closes nothing")
}
function end_note(    here) {
    here = place
    if (braces) { place = opened_at[1]; fault("a { on this line is never closed") }
    else if (notes && depth) { place = begun_at; fault("\\begin{" environment[1] "} is never ended") }
    braces = depth = 0; place = here
}

function lecturers_row() {
    if (kind == "head" && notes) end_note()
    if (chunk == "edition") { if (text ~ /[^ \t]/) setting() }
    else if (kind == "head") begin_note(substr(chunk, 11 + match(substr(chunk, 12), /[^ ]/)))
    else {
        if (!depth) begun_at = place
        note_to[notes] = rows; in_note = 1; count(text); in_note = 0
        if (environment[depth] != "verbatim") balance(text)
    }
}
