#!/bin/sh
# text.sh FILE: print an answer file as UTF-8 with plain line ends and spaces,
# however an editor saved it; or say on standard error why it is no answer file.
set -eu
export LC_ALL=C
refuse() {
    echo "The answer file $1." >&2
    exit 1
}
[ -f "$1" ] || refuse "is missing"
[ -s "$1" ] || refuse "is empty"
[ "$(wc -c < "$1")" -le 1000000 ] || large=yes
instead="hand in the .nw file that you edited, as plain text"

case $(od -An -tx1 -N4 < "$1" | tr -d ' \n') in
25504446) refuse "is a PDF; $instead" ;;
504b0304 | d0cf11e0 | 7b5c7274) refuse "is an archive or a word processor's document; $instead" ;;
fffe* | feff*) encoding=UTF-16 ;;
*) encoding=UTF-8 ;;
esac
[ -z "${large-}" ] || refuse "is larger than a megabyte"
if [ $encoding = UTF-8 ] && ! iconv -f UTF-8 -t UTF-16 < "$1" > /dev/null 2>&1; then
    encoding=CP1252
fi
iconv -c -f $encoding -t UTF-8 < "$1" 2> /dev/null | tr -d '\000\032' | awk '
    # Spaces that look plain: U+00A0, U+2000 to U+200A, U+202F, U+205F and U+3000.
    { gsub(/\302\240|\342\200[\200-\212\257]|\342\201\237|\343\200\200/, " ") }
    # Marks that cannot be seen: U+00AD, U+200B, U+200E, U+200F, U+2060 and U+FEFF.
    { gsub(/\302\255|\342\200[\213\216\217]|\342\201\240|\357\273\277/, "") }
    { sub(/\r+$/, ""); gsub(/\r/, "\n"); print }'
