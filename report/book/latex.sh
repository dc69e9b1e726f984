#!/bin/sh
# latex.sh TEX FIGURES PDF: typeset TEX, as weave.sh wrote it. Messages point into
# the sources. An error or an undefined reference leaves PDF as it was; and so
# does an overfull box, if $STRICT is set.
set -eu
mkdir -p "$2"
tex=$1 figures=$(cd "$2" && pwd) pdf=$3
job=$(basename "$tex" .tex)
work=$(dirname "$tex")/$job

# A run that failed or was killed may have left half an .aux file.
[ ! -e "$work/unfinished" ] || rm -rf "$work"
mkdir -p "$work"
touch "$work/unfinished"
cp "$tex" report/book/*.sty report/book/*.bib "$work"
rm -f "$work/figures"
ln -s "$figures" "$work/figures"

locate() {
    # Beamer copies a fragile frame to a .vrb file, where our class keeps its lines' numbers.
    sed -e "s|^\./$job\.tex:|:|" -e "s|^\./${job}[.0-9]*\.vrb:|:|" \
        -e 's/^\(.*\) on input line \([0-9]*\)\.$/:\2: \1/' \
        -e 's/^\(Overfull ..box ([^)]*)\).* lines* \([0-9]*\).*/:\2: \1/' |
        LC_ALL=C awk -f report/book/places.awk "$work.map" - >&2
}
complain() {
    locate
    echo "LaTeX's whole log is $work/$job.log" >&2
    exit 1
}
# With these two settings the log has whole lines, and the PDF no date.
export max_print_line=1000 SOURCE_DATE_EPOCH=0
(cd "$work" && latexmk -norc -pdf -halt-on-error -file-line-error -interaction=batchmode \
    "$job.tex" > latexmk.out 2>&1) ||
    { grep -a -A2 -E '^(! |([^ ]*|/[^:]*):[0-9]+: )' "$work/$job.log" ||
        grep -a 'Warning.*undefined' "$work/$job.log" || tail "$work/latexmk.out"; } | complain
if faults=$(grep -aE "Warning.*(undefined|multiply defined|miscounted)${STRICT:+|^Overfull}" "$work/$job.log" ||
    grep -as -A1 '^!! ' "$work/$job.ilg"); then
    printf '%s\n' "$faults" | complain
fi
sed -n -e '/^Overfull .hbox .* lines* [0-9]/p' -e 's/^Class pacbayes-[a-z]* Warning: //p' "$work/$job.log" | locate
cp "$work/$job.pdf" "$work/finished.pdf"
mv "$work/finished.pdf" "$pdf"
rm "$work/unfinished"
