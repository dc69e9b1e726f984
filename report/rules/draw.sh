#!/bin/sh
# draw.sh TANGLED DIR NAME SLIDES: write DIR/NAME.gp, a script that stands
# alone beside NAME.dat, and draw NAME.pdf and NAME.png with it.
set -eu
tangled=$1 dir=$2 name=$3 slides=$4
script() {
    echo "name = '$name'; slides = $slides"
    cat "$tangled/$1/figures/style.gp" "$tangled/$1/figures/$name.gp"
}
full() {
    echo "$dir/$name.$1 could not be written whole. Is the disk full?" >&2
    exit 1
}
trap 'rm -f "$dir/$name".*.new' EXIT
trap 'exit 1' HUP INT TERM
script plain > "$dir/$name.gp.new" || full gp
mv "$dir/$name.gp.new" "$dir/$name.gp"

# Only this locale is on every system, and gnuplot 6 crashes in one that is missing.
export LC_ALL=C
# In it gnuplot complains of its own degree sign, which is for geographic axes.
draw() {
    status=0
    words=$(cd "$dir" && gnuplot -e "format = '$1'; file = '$name.$1.new'" "$name.gp" 2>&1) || status=$?
    printf '%s\n' "$words" | sed '/iconv failed to convert degree sign/d'
    return $status
}

for format in png pdf; do
    # gnuplot only warns of a missing column or block, so any word is fatal.
    if ! said=$(draw $format) || [ -n "$said" ]; then
        line=$(printf '%s\n' "$said" | sed -n "s/^\"$name.gp\" line \([0-9]*\).*/\1/p" | head -n 1)
        script lined | awk -v wanted="${line:-2}" '
            $1 == "#line" { at = $2; file = $0; sub(/^[^"]*"/, "", file); sub(/"$/, "", file); next }
            ++seen == wanted { print file ":" at ": gnuplot failed:" }
            { at++ }' >&2
        printf '%s\n' "$said" >&2
        rm -f "$dir/$name.pdf" "$dir/$name.png"
        exit 1
    fi
    # gnuplot does not notice a failed write, so look for the format's last word.
    tail -c 8 "$dir/$name.$format.new" | grep -aqE 'IEND|%%EOF' || full $format
done
for format in png pdf; do mv "$dir/$name.$format.new" "$dir/$name.$format"; done
