#!/usr/bin/env bats
# A student's kit writes whole pictures, and removes only what it wrote.
load common

setup_file() { build_once assignment NAME=hw EXERCISES=test-nats WITH=tests/homework/private.nw; }

unpack() { unzip -q course/hw/hw.zip && cp course/hw/hw-solution.nw hw/hw.nw && cd hw || return; }

@test "the kit's clean spares a student's files, and CDPATH leads it nowhere" {
    mkdir -p other/build/{draw,own,weave}
    unpack
    CDPATH=$PWD/../other make check figures hand-in
    [ -s hw.pdf ]
    [ -s build/test-nats.png ]
    touch build/notes.pdf
    make clean
    left=$(find build ../other hw.* -type f)
    [ "$left" = $'build/notes.pdf\nhw.nw' ]
}

@test "the kit does not pass off half a picture" {
    unpack
    mkdir bin
    printf '#!/bin/sh\ntrap "" XFSZ; ulimit -f 8; exec %s "$@" 2> /dev/null\n' "$(command -v gnuplot)" > bin/gnuplot
    chmod +x bin/gnuplot
    PATH=$PWD/bin:$PATH stops 'could not be written whole' figures
    [ ! -e build/test-nats.pdf ]
}
