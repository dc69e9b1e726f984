# Print the book's chunks that a second file replaces and that the program is made of,
# with semicolons between them. -v layers names the program's folders.
kind == "file" { files++ }
files == 1 && kind == "head" && split(chunk, part, "/") == 2 && index(" " layers " ", " " part[1] " ") { root[chunk] }
files == 1 && kind == "use" { user[used(), ++users[used()]] = chunk }
files == 2 && kind == "head" && !seen[chunk]++ { given[++count] = chunk }

function in_program(name,    i) {
    if (name in root) return 1
    if (visited[name] == asked) return 0
    visited[name] = asked
    for (i = 1; i <= users[name]; i++)
        if (in_program(user[name, i])) return 1
    return 0
}

END {
    for (asked = 1; asked <= count; asked++)
        if (in_program(given[asked])) printf "%s%s", (named++ ? "; " : ""), given[asked]
}
