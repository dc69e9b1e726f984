# Each test works in its own copy of a tree that was built once.
bats_require_minimum_version 1.5.0

# build_once GOALS...
build_once() {
    mkdir "$BATS_FILE_TMPDIR/tree"
    (cd "$BATS_TEST_DIRNAME/../.." && cp -Rp Makefile README.md pacbayes.nw figures report tests "$BATS_FILE_TMPDIR/tree")
    make -C "$BATS_FILE_TMPDIR/tree" -j2 "$@"
}

setup() {
    cp -Rp "$BATS_FILE_TMPDIR/tree" "$BATS_TEST_TMPDIR/a space"
    cd "$BATS_TEST_TMPDIR/a space" || return
}

# edit OLD NEW: change the book's first OLD, and set $line to its line.
edit() {
    line=$(grep -nF -m1 -- "$1" pacbayes.nw | cut -d: -f1)
    OLD=$1 NEW=$2 awk -v at="${line:?}" 'NR == at { i = index($0, ENVIRON["OLD"])
        $0 = substr($0, 1, i - 1) ENVIRON["NEW"] substr($0, i + length(ENVIRON["OLD"])) } 1' pacbayes.nw > edited
    mv edited pacbayes.nw
}

# stops PATTERN GOALS...: make fails, and says PATTERN.
stops() {
    local pattern=$1 status=0 said
    shift
    said=$(make "$@" 2>&1) || status=$?
    echo "$said"
    [ "$status" = 2 ] && grep -qE -- "$pattern" <<< "$said"
}

# number FILE KEY
number() {
    sed -n "s/^#: $2 = //p" "$1"
}

# idle GOALS...: make finds nothing to do.
idle() {
    local said
    said=$(LC_ALL=C make "$@") && [ "$(grep -c 'Nothing to be done' <<< "$said")" = $# ]
}
