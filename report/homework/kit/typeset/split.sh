#!/bin/sh
# split.sh FILE: cut an answer file into parts, in this directory, as split.awk says.
here=$(dirname "$0")
kit=$here/..
export LC_ALL=C
sh "$kit/text.sh" "$1" > text.nw
status=$?
tr -d '\001-\010\013-\037\177' < text.nw |
    awk -v checked="$(tr '\n' ' ' < "$kit/assigned")" -f "$here/text.awk" -f "$here/split.awk" "$here/starter.nw" - > blank
# A file that could not be read is not known to be blank.
if [ $status = 0 ] || [ ! -s "$1" ]; then cat blank; fi
