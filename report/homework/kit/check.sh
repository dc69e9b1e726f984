#!/bin/sh
# check.sh FILE ID [HIDDEN.c]: test one exercise of an answer file. Prints "ok TEST" or
# "not ok TEST" for each test that could be run; then, indented, the end of what the
# answer printed, and any reasons. `make check` and the marker both run this.
kit=$(dirname "$0")
# shellcheck source=common.sh
. "$kit/common.sh"
id=$2
seconds=$(about "$id" seconds)
word=$(od -An -tx1 -N8 /dev/urandom | tr -d ' \n')

# What the test printed, without cmocka's own words; version 2 adds "is not true".
printed() {
    sed -e '/^\[  ERROR   \] --- /s/ is not true$//' \
        -e 's/^\[  ERROR   \] --- //' -e 's/\[   LINE   \] --- \(.*\): error: Failure!/(at \1)/' \
        -e 's/\[  FAILED  \].*//' -e '/^\[[ =A-Z]\{10\}\]/d' -e '/^\[verdict\]/d' -e '/^ *1 FAILED TEST/d' \
        -e '/\[0x[0-9a-f]*\]$/d' -e '/^$/d' output | tail -n 10
}

# The innermost line of the answer file, on the stack that the runner printed.
place() {
    sed -n -e 's/^\.\/tests(+\(0x[0-9a-f]*\)).*/\1/p' -e 's/^\.\/tests()*\[\(0x[0-9a-f]*\)\]/\1/p' output |
        addr2line -i -s -e tests 2> /dev/null | sed -n 's/^\([^ ]*\.nw:[1-9][0-9]*\).*/ at \1/p' | head -n 1
}

# Each test has a process to itself, so one that crashes spares the others.
run() {
    echo "$word" | alone "$seconds" ./tests "$1"
    status=$(cat status)
    if [ "$status" = 0 ] && tail -n 1 output | grep -aq "^\[verdict\] passed $word"; then
        echo "ok $1"
    else
        echo "not ok $1"
    fi
    signal=
    [ "$status" -le 128 ] || signal=$(kill -l "$status" 2> /dev/null)
    {
        printed
        case $signal in
        XCPU | KILL) echo "Stopped$(place) after $seconds s of computing. Is there an endless loop, or endless printing?" ;;
        ALRM) echo "Stopped$(place) after a minute of waiting." ;;
        '') tail -n 1 output | grep -aq '^\[verdict\]' || echo "The answer called exit($status) before the test ended." ;;
        *) echo "The answer crashed$(place) (SIG$signal). Look for a bad index, endless recursion, a huge array, or over $MEMORY MB of memory." ;;
        esac
    } | quote
}

tangle "$1" "$id" || exit 1
[ $# -lt 3 ] || cat "$3" >> tests.c
names=$(sed -n 's/^TEST(\([A-Za-z0-9_]*\)).*/\1/p' tests.c)
compile host.c tests.c "$kit/objects/runner.o" "$kit/objects/check.o" "$kit/objects/$id.a" \
    -lcmocka -o tests || exit 1
rm -f tests.c
for test in $names; do run "$test"; done | awk '{ print } /^not ok/ { failed = 1 } END { exit failed }'
