#!/usr/bin/env bats
# shellcheck disable=SC2154 # edit sets $line
load common

setup_file() { build_once figure-ledger figure-kl; }

flat_prior() {
    printf '%s\n' 'My prior.' '<<the prior>>=' \
        'double log_prior(const struct settings *s, double angle, double offset)' \
        '{' '    (void)s;' "    return ${1:-0 * angle * offset};" '}' '@'
}

@test "a second make does nothing" {
    idle figure-ledger figure-kl
}

@test "editing a sentence compiles, runs and draws nothing" {
    edit 'Nobody tests just one' $'Nobody\never tests just one'
    make figure-ledger figure-kl > log
    [ "$(grep -c '^tangle\|^compile\|^run\|^draw' log)" = 1 ]
}

@test "editing the lab redraws what uses it, and only that" {
    edit 'offset / 0.58' 'offset / 0.2'
    make figure-ledger figure-kl > log
    grep -q '^draw.*ledger' log
    run ! grep '^run *kl' log
    [ "$(number build/figures/ledger.dat kl)" != "$(number figures/ledger.dat kl)" ]
}

@test "WITH replaces a chunk, leaves the book's results alone, and reads a Windows file" {
    flat_prior > mine.nw
    { printf '\357\273\277' && flat_prior | sed '1d; s/>>=/>>=  /; s/$/\r/'; } > 'my (1).nw'
    make -j2 figure-ledger WITH=mine.nw
    make -j2 figure-ledger WITH='my (1).nw'
    cmp build/with/{mine,my__1_}/figures/ledger.dat
    [ "$(number build/with/mine/figures/ledger.dat kl)" != "$(number build/figures/ledger.dat kl)" ]
    idle figure-ledger
}

@test "errors in an overlay point at its lines" {
    flat_prior 'no_such_name' > mine.nw
    stops '^mine.nw:6:.*no_such_name' build/with/mine/objects/lab/lab.o WITH=mine.nw
    flat_prior | sed 's/the prior/the priro/' > mine.nw
    stops '^mine.nw:2:.*nearest is <<the prior>>' figure-ledger WITH=mine.nw
    flat_prior | sed 's/>>=/>>/' > mine.nw
    stops '^mine.nw:2: a chunk begins' figure-ledger WITH=mine.nw
    printf '<<tests of votes>>=\n' > mine.nw
    stops 'cannot be replaced' figure-ledger WITH=mine.nw
    : > mine.nw
    stops 'no chunk found' figure-ledger WITH=mine.nw
    stops 'absent.nw: no such file' figure-ledger WITH=absent.nw
}

@test "a misspelt chunk stops the build at its line" {
    edit '<<tests of priors>>=' '<<tests of prior>>='
    stops "^pacbayes.nw:$line:.*never used" figure-kl
}

@test "a compiler error points into the book, and the next make recovers" {
    edit 'double inside = q;' 'double inside = qq;'
    stops "^pacbayes.nw:$line:.*qq" figure-kl
    edit 'double inside = qq;' 'double inside = q;'
    make figure-kl
}

@test "a failed test points into the book" {
    edit '1 - 1.0 / 1000, 1e-12' '1, 1e-12'
    stops "pacbayes.nw:$line" -j2 test ONLY=normal/theory
}

@test "a column that gnuplot cannot find stops the build" {
    edit 'using 1:2 @TRUTH title "kl"' 'using 1:9 @TRUTH title "kl"'
    stops '^pacbayes.nw:[0-9]+: gnuplot failed' figure-kl
    [ ! -e build/figures/kl.pdf ]
}

@test "LAB draws elsewhere, and refuses what the figure sweeps" {
    make figure-ledger LAB='--n 250 --prior-angle -10'
    [ "$(number build/explore/ledger.dat n)" = 250 ]
    [ -s build/explore/ledger.png ]
    idle figure-ledger
    stops 'sweeps or ignores --beta' figure-ledger LAB='--beta 2'
    stops 'unexpected' figure-ledger LAB='--n 9 ; touch owned'
    stops 'one figure' all LAB='--n 250'
    stops 'The figures are:.* ledger' figure-legder
}

@test "LAB=--help prints the options, and draws nothing" {
    make figure-ledger LAB=--help > log
    grep -- --prior-angle log
    [ ! -e build/explore ]
}

@test "slides have a folder of their own, which make names" {
    cp build/figures/kl.png book.png
    make figure-kl SLIDES=1
    run -1 cmp book.png build/slides/kl.png
    cmp book.png build/figures/kl.png
    idle figure-kl
    make figure-kl SLIDES=1 > log
    grep build/slides/kl.pdf log
    run ! grep ^draw log
}

# A limit on the size of files, in kilobytes, stands for a full disk.
cramped() { bash -c 'trap "" XFSZ; ulimit -f "$0"; make "$@"' "$@"; }

@test "on a full disk a picture or its data stays as it was, and the next make recovers" {
    cp -R build/figures before
    for made in kl.pdf ledger.dat; do
        touch -t 200001010000 build/figures/$made
        run -2 cramped 8 build/figures/$made
        diff -r before build/figures
    done
    run -2 cramped 8 figure-kl
    [[ $output == *'kl.png could not be written'* ]]
    make figure-kl figure-ledger
    idle figure-kl figure-ledger
}

@test "verify names the line that differs" {
    check() { awk -v fresh=build/figures -f report/rules/verify.awk kl; }
    cp build/figures/kl.dat figures
    check
    sed 's/^#: chernoff = 0.1888/#: chernoff = 0.1889/' build/figures/kl.dat > figures/kl.dat
    run -1 check
    grep 'figures/kl.dat:[0-9]*: published: #: chernoff' <<< "$output"
    sed '$d' build/figures/kl.dat > figures/kl.dat
    run -1 check
}

@test "verify lends KL's tolerance to nothing else in a sentence" {
    data() { printf '#: tolerance = %s\n#: headline = "At 1 - %s, at most %s%%, for %s nats."\n' "$@"; }
    check() { data "$@" > figures/t.dat && awk -v fresh=. -f report/rules/verify.awk t; }
    data 0.6 0.035 12.37 12.06 > t.dat
    check 0.6 0.035 12.45 17.5
    run -1 check 0.6 0.035 19.50 12.06
    run -1 check 0.6 0.036 12.37 12.06
    run -1 check 0.9 0.035 12.37 12.06
}

@test "verify allows a sentence what another processor's matrix products do to it" {
    data() { printf '#: tolerance = 0.6\n#: item = "With variance %s, the test risk is %s%%."\n' "$@"; }
    check() { data "$@" > t.dat && awk -v fresh=. -f report/rules/verify.awk t; }
    data 1.304 8.69 > figures/t.dat
    check 1.191 8.43
    run -1 check 1.304 8.2
    run -1 check 2.2 8.69
}
