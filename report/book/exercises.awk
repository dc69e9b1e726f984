# Turn the chunks <<exercise ID: PART>> into the text of an exercise. A student is
# shown the statement and the hint, and the starter where the task is to find its
# fault. With -v reader=instructor, all is shown, and any model plot follows the notes.
# With -v reader=class, so is all but the tests and the wrong answers.

function is_prose() { return part ~ /^(statement|hint|notes|rubric)$/ }
function is_shown() {
    if (reader == "instructor") return part != "about"
    if (reader == "class" && part ~ /^(solution|notes|rubric)$/) return 1
    return part == "statement" || part == "hint" || (part == "starter" && about["kind"] == "fault")
}
function say(latex) { print place, "prose", "", latex }

function learn(line,    key) {
    key = setting_key(line)
    if (!(key in about)) about[key] = setting_value(line)
}
# An about with no title changes only some lines of the book's, which it has replaced in these rows.
function inherit(id,    line, inside) {
    while ((getline line < "pacbayes.nw") > 0)
        if (line ~ /^(<<.*>>=|@)/) inside = line == "<<exercise " id ": about>>="
        else if (inside) learn(line)
    close("pacbayes.nw")
}

function finish() {
    if (part != "" && is_shown() && is_prose()) print last, "prose", "", "\\end" part
    if (part == "notes" && is_shown() && about["plot"] != "")
        print last, "prose", "", "\\modelplot{figures/" about["plot"] ".pdf}"
    part = ""
}
kind == "head" || kind == "end" { finish() }
END { finish() }
{ last = place }

kind == "head" && chunk ~ /^exercise [^:]*: / {
    id = substr(chunk, 10, index(chunk, ":") - 10); part = substr(chunk, index(chunk, ":") + 2)
    if (part == "about") split("", about)
    if (part == "statement" && !("title" in about)) inherit(id)
    if (in_code && !(is_shown() && !is_prose())) { print place, "end", "", ""; in_code = 0 }
    if (part == "statement")
        say(sprintf("\\exercise{%s}{%s}{%s}{%s}{%s}%%", id, about["title"], about["minutes"],
            about["points"], about["kind"] ~ /^(change|write|fault)$/ ? ", checked" : ""))
    else if (is_shown() && is_prose()) say("\\" part)
}
part == "about" && kind == "code" { learn(text) }
part == "rubric" && match(text, /^[0-9.]+/) { text = "\\earns{" substr(text, 1, RLENGTH) "}" substr(text, RLENGTH + 1) }
part != "" && (!is_shown() || is_prose()) { if (is_shown() && kind == "code") say(text); next }

{ print; in_code = chunk != "" }
reader == "instructor" && kind == "prose" && text ~ /^\\begin[{]document[}]/ { say("\\forinstructors") }
