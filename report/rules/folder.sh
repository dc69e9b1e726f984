#!/bin/sh
# folder.sh ACTION DIR [ARGUMENT...]: look after a build directory, which may hold a
# user's things too.
#
#   wait PID       until no make but process PID is at work in DIR
#   open           begin the record of what make writes in DIR, unless there is one
#   claim PATH...  put on record files that are about to be written, and make their
#                  folders; fails if one is there already, and is not make's
#   fill PATH NEW  move the files of the folder NEW into the folder PATH, in place of
#                  those that make put there before
#   clean          remove what is on record
#
# A line of the record is a file's path within DIR; or a work folder's, with a final slash.
set -u
unset CDPATH
action=$1 dir=$2 mark=.pacbayes-make
record=$mark/written
earlier=$(cd "$(dirname "$0")" && pwd)/earlier.sh
shift 2

fail() {
    echo "$1" >&2
    exit 1
}

# unwritable FOLDER: say why nothing can be written in it, or in the nearest one above it.
unwritable() {
    while [ ! -e "$1" ]; do set -- "$(dirname "$1")"; done
    [ -d "$1" ] || fail "$1 is no folder. Move it, or give BUILD= another"
    [ -w "$1" ] || fail "$1 is read-only to you. Give BUILD= a folder that you may write in"
    fail "$1 cannot be written in. Is the disk full?"
}

# A process's number and when it began, since numbers are used again.
ticket() {
    began=$(awk '$3 != "Z" { print $22 }' "/proc/$1/stat" || ps -o lstart= -p "$1") &&
        [ -n "$began" ] && echo "make-$1-$(echo "$began" | tr -cd 0-9)"
} 2> /dev/null

# Each make leaves its ticket and then looks for another's, so two never both go
# on. A ticket lapses when its make ends.
take_turn() {
    mine=$(ticket "$pid") || return 0
    told=
    while { mkdir -p $mark && touch "$mark/$mine"; } 2> /dev/null; do
        busy=
        for file in "$mark"/make-*; do
            other=${file#"$mark"/make-} && other=${other%-*}
            if [ "$file" != "$mark/$(ticket "$other")" ]; then rm -f "$file"
            elif [ "$other" != "$pid" ]; then busy=$other; fi
        done
        [ -n "$busy" ] || return 0
        rm -f "$mark/$mine"
        [ -n "$told" ] || echo "wait      for another make (process $busy) to finish in $dir" >&2
        told=1
        sleep 1
    done
}

# written DIR: print its record. Releases up to 1.1.0 kept none.
written() {
    if [ -f "$1/$record" ]; then cat "$1/$record"; else (cd "$1" && sh "$earlier"); fi
}

open() {
    [ ! -f "$dir/$record" ] || return 0
    { mkdir -p "$dir/$mark" && written "$dir" > "$dir/$record.new" && mv "$dir/$record.new" "$dir/$record"; } 2> /dev/null ||
        unwritable "$dir/$mark"
}

# claim NAME. Another job may claim the same work folder at the same time. Each
# writes the record before the folder, and so must look for the folder first.
claim() {
    case $1 in
    settings/* | tangled/* | objects/* | weave/* | checks/* | verify/* | practice/*) entry=${1%%/*}/ ;;
    *) entry=$1 ;;
    esac
    path=$dir/${entry%/} there=false
    if [ -e "$path" ] || [ -L "$path" ]; then there=true; fi
    if ! grep -qxF -e "$entry" "$dir/$record"; then
        ! $there || in_the_way "$path"
        { printf '%s\n' "$entry" >> "$dir/$record"; } 2> /dev/null || unwritable "$dir/$mark"
    fi
    if [ "$entry" = "${entry%/}" ] && [ -d "$path" ]; then in_the_way "$path"; fi
    path=$dir/$1
    [ -d "${path%/*}" ] || mkdir -p "${path%/*}" 2> /dev/null
    [ -w "${path%/*}" ] || unwritable "${path%/*}"
}
in_the_way() { fail "$1 is not make's own, and is in its way. Move it, or give BUILD= a new folder"; }

# remove DIR: remove the entries of its record that are read, and the folders that this empties.
remove() {
    while IFS= read -r entry; do
        case $entry in
        '') ;;
        */) rm -rf "${1:?}/${entry%/}" ;;
        *) [ -d "$1/$entry" ] || rm -f "$1/$entry" ;;
        esac || return
        while [ "${entry%/*}" != "$entry" ]; do
            entry=${entry%/*}
            rmdir "$1/$entry" 2> /dev/null || break
        done
    done
}

# fill NAME NEW. Nothing is removed until every new file is known to have its place.
fill() {
    files=$(cd "$2" && find . -type f | cut -c 3-) || return
    old=$(awk -v folder="$1/" 'index($0, folder) == 1' "$dir/$record")
    printf '%s\n' "$files" | while IFS= read -r file; do claim "$1/$file"; done || return
    printf '%s\n' "$old" | while IFS= read -r file; do
        [ ! -f "$dir/$file" ] || rm "$dir/$file" || exit
    done || return
    printf '%s\n' "$files" | while IFS= read -r file; do mv "$2/$file" "$dir/$1/$file" || exit; done
}

clean() (
    status=0
    for overlaid in "$1"/with/*/; do
        [ -d "$overlaid$mark" ] || [ -n "$(written "$overlaid" 2> /dev/null)" ] || continue
        clean "${overlaid%/}" || status=1
        rmdir "$overlaid" "$1/with" 2> /dev/null
    done
    entries=$(written "$1")
    printf '%s\n' "$entries" | remove "$1" || exit
    rm -rf "${1:?}/$mark"
    exit $status
)

# within PATH: set $name to its path within DIR. Make drops any ./ from a target's name.
within() {
    name=$1 prefix=$dir/
    while [ "${name#./}" != "$name" ]; do name=${name#./}; done
    while [ "${prefix#./}" != "$prefix" ]; do prefix=${prefix#./}; done
    name=${name#"$prefix"}
}

case $action in
wait) pid=$1 && { mkdir -p "$dir" && cd "$dir"; } 2> /dev/null && take_turn ;;
open) open ;;
claim) for target; do within "$target" && claim "$name"; done ;;
fill) within "$1" && fill "$name" "$2" ;;
clean) [ ! -d "$dir" ] || clean "$dir" ;;
esac
