# A lecturer's own exercises are private, unless <<edition>> lists them in its line
# "exercises: ID ID". So is a lecturer's own part of one of the book's, whose readers
# then see the book's. This reads the rows of read.awk, and prints, by -v mode:
#
#   public  the rows, without the private exercises; a row of the kind "withheld"
#           gives the id of each that the book lacks
#   all     the rows, with the private exercises last, where they move no number
#   names   the ids of the private exercises in which a student would see a difference
#
# It needs nearest.awk.

function exercise_id() {
    if (chunk !~ /^exercise [a-z0-9-]+: [a-z ]+$/) return ""
    return substr(chunk, 10, index(chunk, ":") - 10)
}

function list(ids,    id, count, i) {
    gsub(/,/, " ", ids)
    count = split(ids, id, " ")
    for (i = 1; i <= count; i++) {
        listed[id[i]] = 1
        asked[++asks] = id[i]
        asked_at[asks] = place
    }
}

kind == "file" { files++ }
{ hold() }
files == 1 { book_rows = rows }
kind == "head" && exercise_id() != "" {
    known[exercise_id()] = 1
    if (files == 1) in_book[exercise_id()] = 1
}
chunk == "edition" && setting_key(text) == "exercises" { list(setting_value(text)) }

function check(    i) {
    for (i = 1; i <= asks; i++) {
        place = asked_at[i]
        if (!(asked[i] in known))
            fault("there is no exercise " asked[i] "; the nearest is " nearest(asked[i], known))
    }
}

# Is row i, which must be the row at hand, private?
function is_private(i) {
    return i > book_rows && exercise_id() != "" && !(exercise_id() in listed)
}

function print_names(    i, named) {
    for (i = 1; i <= rows; i++) {
        recall(i)
        if (!is_private(i) || chunk !~ /: (about|statement|hint|starter)$/) continue
        if (!(exercise_id() in named)) print exercise_id()
        named[exercise_id()] = 1
    }
}

function print_rows(first, last, private,    i) {
    for (i = first; i <= last; i++) {
        recall(i)
        if (is_private(i) == private) put(kind, text)
    }
}

function print_withheld(    id) {
    for (id in known)
        if (!(id in in_book) && !(id in listed)) print place, "withheld", "", id
}

END {
    if (mode == "names") {
        print_names()
        exit
    }
    check()
    if (faults) exit 1
    print_rows(1, book_rows, 0)
    if (mode == "public") print_withheld()
    print_rows(book_rows + 1, rows, 0)
    if (mode == "all") print_rows(book_rows + 1, rows, 1)
}
