# Tables and assertions for the tests of `pacbayes certify`.
load common

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    printf 'label,A,B,C\ncat,cat,,dog\ndog,,dog,dog\ndog,cat,cat,\ncat,,,\ncat,cat,dog,cat\n' > pets.csv
    # The three voters who outvote the truth; and three of unequal skill.
    awk 'BEGIN { print "label,a,b,c" > "three.csv"; print "label,a,b,c" > "uneven.csv"
        for (i = 0; i < 1000; i++) {
            y = int(i / 10) % 2; r = i % 10
            print y "," (y + (r < 3 && r != 0)) % 2 "," (y + (r < 3 && r != 1)) % 2 "," (y + (r < 3 && r != 2)) % 2 > "three.csv"
            print y "," (y + !(i % 17)) % 2 "," (y + !(i % 13)) % 2 "," (y + !(i % 5)) % 2 > "uneven.csv"
        } }'
}

certify() { pacbayes certify "$@"; }

# value FILTER ARGUMENT...: a jq filter of the result. solves(q; p; KL; n; delta)
# says that p spends exactly the budget of the PAC-Bayes-kl theorem.
value() {
    local result
    result=$(certify "${@:2}" --format json) || return
    jq -c 'def near(x; y): (x - y | fabs) < 1e-12;
        def solves(q; p; KL; n; delta): p > q and (n * (q * (q / p | log) + (1 - q) * ((1 - q) / (1 - p) | log))
            - KL - (2 * (n | sqrt) / delta | log) | fabs) < 1e-6;'"$1" <<< "$result"
}
holds() { [ "$(value "$@")" = true ]; }

# warns PATTERN ARGUMENT...
warns() { holds ".report.warnings | tostring | test(\"$1\")" "${@:2}"; }

# refused WORDS ARGUMENT...: status 2, no result, and a message with those words.
refused() {
    local code=0
    certify "${@:2}" > "$BATS_TEST_TMPDIR.out" 2> "$BATS_TEST_TMPDIR.err" || code=$?
    cat "$BATS_TEST_TMPDIR.err"
    [ $code = 2 ] && [ ! -s "$BATS_TEST_TMPDIR.out" ] && grep -qF -- "$1" "$BATS_TEST_TMPDIR.err"
}
