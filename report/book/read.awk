# The one reader of chunk syntax. It prints a row for each line of its files:
#
#   FILE:LINE <tab> KIND <tab> CHUNK <tab> TEXT
#
#   file   a file begins        head   <<CHUNK>>=      use    TEXT is an indent and a name
#   prose  outside any chunk    code   inside CHUNK    end    the @ after a chunk
#   fault  TEXT says what is wrong with the line
#
# Unlike noweb's markup it needs no noweb, takes files as Windows saves them, and
# knows a use only where it stands alone on its line. Run it with LC_ALL=C.
# With -v latex=1 it looks for no chunks, and every line is prose.

function row(kind, text) { print file ":" n "\t" kind "\t" chunk "\t" text }

function name(text) {
    sub(/^[ \t]*<<[ \t]*/, "", text); sub(/[ \t]*>>=?[ \t]*$/, "", text); gsub(/\t/, " ", text)
    return text
}

function classify(text) {
    if (text ~ /^<<.+>>=[ \t]*$/) { chunk = name(text); row("head", "") }
    else if (text ~ /^@([ \t]|$)/) {
        chunk = ""; text = substr(text, 3)
        row("end", text ~ /^%def / ? text : "")
        if (text !~ /^(%def |[ \t]*$)/) row("prose", text)
    } else if (text ~ /^[ \t]*<<.*>> *=/ || (chunk == "" && text ~ /^[ \t]*<</))
        row("fault", "a chunk begins with <<name>>= alone on its line, at the margin")
    else if (chunk !~ /^exercise .*: / && text ~ /^[ \t]*<<.+>>[ \t]*$/)
        row("use", substr(text, 1, index(text, "<") - 1) name(text))
    else row(chunk == "" ? "prose" : "code", text)
}

BEGIN {
    for (f = 1; f < ARGC; f++) {
        file = ARGV[f]; gsub(/[\t\n]/, " ", file)
        n = 0; chunk = ""; row("file", file)
        while ((status = (getline line < ARGV[f])) > 0) {
            sub(/\r$/, "", line)
            if (!n++) sub(/^\357\273\277/, "", line)
            if (latex) row("prose", line)
            else classify(line)
        }
        if (status < 0) row("fault", "the file cannot be read")
        close(ARGV[f])
    }
}
