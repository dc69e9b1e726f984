# What the black-box tests share. $PACBAYES is the program.
bats_require_minimum_version 1.5.0
set -o pipefail

# The program, watched. A command substitution can hide its exit status, so any
# but success and refusal is written down, and fails the test when it ends.
pacbayes() {
    local status=0
    "$PACBAYES" "$@" || status=$?
    if [[ $status != [02] ]]; then
        echo "status $status: pacbayes $*" >> "$BATS_TEST_TMPDIR.statuses"
    fi
    return $status
}

teardown() {
    if [ -e "$BATS_TEST_TMPDIR.statuses" ]; then
        cat "$BATS_TEST_TMPDIR.statuses"
        return 1
    fi
}

# is FILTER [FILE...]: there is some JSON, and it makes FILTER true. Plain jq -e
# would be content with no input at all.
is() { jq -en "def near(y; most): (. - y | fabs) <= most; input | $1" "${@:2}"; }

# json FILTER ARGUMENTS...: the program's JSON makes FILTER true.
json() {
    local result
    result=$(pacbayes "${@:2}" --format json) || return
    echo "$result" >&2
    is "$1" <<< "$result"
}

# refused PATTERN ARGUMENTS...: status 2, no result, and one line that matches.
refused() {
    local pattern=$1 status=0 said
    shift
    said=$(pacbayes "$@" 2>&1 > "$BATS_TEST_TMPDIR/out") || status=$?
    echo "$* => $status: $said"
    [[ $status == 2 && ! -s $BATS_TEST_TMPDIR/out && $said != *$'\n'* && $said =~ $pattern ]]
}
