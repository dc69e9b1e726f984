#!/bin/sh
# weave.sh FILE: typeset an answer file, and whatever is in files/, as script.pdf.
# Each answer is set alone, as part-ID.pdf, and shown as it was typed if LaTeX finds
# fault with it. All that belongs to no answer is also in part-_other.pdf.
# Whatever cannot be shown is named on a page of its own, after any lines of the file unshown.
# Prints a line for each thing that a marker should know, and fails if one is a fault.
# shellcheck disable=SC3045
here=$(cd "$(dirname "$0")" && pwd)
kit=$here/..
name=$(cat "$kit/name")
export LC_ALL=C openin_any=p openout_any=p max_print_line=1000 MKTEXPK=0 MKTEXTFM=0 MKTEXMF=0
unset LAB
faults=0
fault() { printf '%s\n' "$1" && faults=1; }

bounded() (
    { ulimit -c 0; ulimit -t 20; ulimit -f 400000; ulimit -v 1048576; } 2> /dev/null
    "$@" 2> bounded.log
)
latex() { bounded pdflatex -no-shell-escape -interaction=batchmode -file-line-error "$@" > /dev/null < /dev/null; }
leave_out() { printf '%s\n' "$1" | tee -a unshown; }
signature() { od -An -tx1 -N4 < "$1" | tr -d ' \n'; }
raw() { awk -f "$here/text.awk" -f "$here/raw.awk"; }

# piece NAME: set definitions.tex, title.tex and body.tex as NAME.pdf.
piece() {
    rm -f "$1.pdf"
    printf '\n\\par\\typeout{The piece is whole.}\n' >> body.tex
    latex -fmt=answers -halt-on-error -recorder -jobname="$1" '\piece' &&
        grep -aq '^The piece is whole' "$1.log" && [ -s "$1.pdf" ]
}

# set_part PART: or print why not.
set_part() {
    cp "$1.def" definitions.tex
    if ! bounded noweave -n -filter 'awk -f text.awk -f code.awk' < "$1.nw" > body.tex || [ -s bounded.log ]; then
        echo "noweb could not read it; is a [[ left open?"
    elif ! piece "$1" || { grep -q '\\label' body.tex && ! piece "$1"; }; then
        {
            sed -n "s|^\./body\.tex:|$name.nw:|p; s/^\.[^ ]*:[0-9]*: //p; s/^! *//p" "$1.log"
            echo "LaTeX stopped before its end"
        } | head -n 1 | cut -c 1-200 | sed 's/\.$//'
    elif grep -aqE '^Overfull .[hv]box \((8[5-9]|9[0-9]|[0-9]{3,})\.' "$1.log"; then
        echo "a line, a formula or a picture runs off the page"
    fi
}

answer() {
    part=part-$1
    touch "$part.nw" "$part.txt" "$part.def"
    printf '\\heading{%s}\n' "$1" > title.tex
    why=$(set_part "$part")
    if [ -z "$why" ]; then
        sed -n 's|^INPUT \(\./\)*files//*||p' "$part.fls" >> used
        return
    fi
    : > definitions.tex
    rm -f "$part.aux"
    { printf 'Shown as typed (%s).\n\n' "$why" && cat "$part.txt"; } | raw > body.tex
    faults=1
    if piece "$part"; then
        printf '%s\n' "$1 is shown as typed ($why)"
    else
        rm -f "$part.pdf"
        leave_out "$1 could not be shown: read the file"
    fi
}

# upright FILE: turn a photograph as its Exif data ask, since pdfTeX ignores them.
upright() {
    case $(signature "files/$1") in
    ffd8*) ;;
    *) return ;;
    esac
    head -c 65536 "files/$1" | grep -aq Exif || return
    if ! command -v exiftran > /dev/null; then
        printf '%s may be sideways, for want of the program exiftran\n' "$1"
    elif bounded exiftran -a -o turned.jpg "files/$1" > /dev/null && [ -s turned.jpg ]; then
        mv -f turned.jpg "files/$1"
    else
        printf '%s may be sideways\n' "$1"
    fi
}

# placeholder NAME: set the list of what is not shown as NAME.pdf.
placeholder() {
    : > definitions.tex
    printf '%s\n' '\section*{Not shown here}' 'Look for these in the files that were handed in.\par\medskip' > title.tex
    iconv -c -f UTF-8 -t UTF-8 < unshown | tr -d '\001-\010\013-\037\177' | raw > body.tex
    piece "$1"
}

# attach FILE NAME: set a picture, a PDF or a short text as NAME.pdf.
attach() {
    case $(signature "files/$1"):$1 in
    25504446:*) kind=pdf ;;
    89504e47:*) kind=png ;;
    ffd8*) kind=jpg ;;
    *.[chR] | *.gp | *.py | *.sh | *.txt | *.tex | *.md | *.html | *.nw) kind=text ;;
    *) return 1 ;;
    esac
    : > definitions.tex
    printf '%s\n\n' "$1" | raw > title.tex
    if [ $kind = text ]; then
        [ "$(wc -c < "files/$1")" -le 30000 ] && sh "$kit/text.sh" "files/$1" > attached.txt 2> /dev/null || return
        tr -d '\001-\010\013-\037\177' < attached.txt | raw > body.tex
    else
        cp "files/$1" attached.$kind
        printf '\\attachment{attached.%s}\n' $kind > body.tex
    fi
    piece "$2" || return
    if [ $kind = pdf ] && grep -aqE '/Subtype */(Ink|FreeText|Stamp)' attached.pdf; then
        leave_out "the ink on $1 could not be shown"
    fi
}

mkdir -p draw files
cp "$here/text.awk" "$here/code.awk" .
: > used
export TEXFORMATS="$here:.:"
if [ ! -f "$here/answers.fmt" ]; then
    cp "$here/answers.tex" "$here/pacbayes.sty" "$kit/titles.tex" .
    latex -ini '&pdflatex' answers.tex || { echo "LaTeX cannot start: $(grep -a -m1 '^!' answers.log)"; exit 1; }
fi
sh "$here/split.sh" "$1" 2>&1 | sed 's/^blank \(.*\)/\1 has no written answer/'
if [ -s "$1" ]; then sh "$kit/text.sh" "$1" 2>> unshown > /dev/null; fi
(cd files && find . -type f) | cut -c 3- | sort > handed
while IFS= read -r file; do upright "$file"; done < handed
cp text.nw draw/given
while read -r id; do
    (cd draw && FORMATS=pdf sh "$kit/figure.sh" given "$id") || faults=1
done < "$kit/assigned"

answers='' others='' count=0
while read -r id; do
    answer "$id"
    [ -f "part-$id.pdf" ] || continue
    if [ "$id" = _front ]; then others=part-$id.pdf; else answers="$answers part-$id.pdf"; fi
done < parts
awk 'FILENAME == "used" { used[$0] = 1; next } !($0 in used)' used handed > unused
while IFS= read -r file; do
    count=$((count + 1))
    if attach "$file" "part-_$count"; then
        others="$others part-_$count.pdf"
        printf '%s is shown at the end\n' "$file"
    else
        leave_out "$file could not be shown"
    fi
done < unused
if [ -s unshown ]; then
    if placeholder part-_0; then
        others="part-_0.pdf $others"
    else
        fault "the list of what is not shown could not be set"
    fi
fi
glyphs=$(cat part-*.log | sed -n 's/^No glyph for //p' | sort -u | head -n 20 | tr -d '\n')
[ -z "$glyphs" ] || echo "shown by code number, for want of a font: $glyphs"

# shellcheck disable=SC2086 # lists of names without spaces
{
    [ -z "$others" ] || bounded sh "$here/bind.sh" part-_other $others
    bounded sh "$here/bind.sh" script $answers $others || fault "the pages could not be joined"
}
exit $faults
