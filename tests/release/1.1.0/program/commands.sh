#!/bin/sh
# A user's script, with every command and flag that this release added. Prints a line of
# JSON for each call. $FASHION is the folder of Fashion-MNIST.
set -eu
images=../../1.0.0/program/images

# call TOLERANCE ARGUMENTS...
call() {
    tolerance=$1
    shift
    "$PACBAYES" "$@" --format json > result.json
    jq -cn --arg call "$*" --argjson tolerance "$tolerance" '{$call, $tolerance, result: input}' result.json
}
exact() { call 1e-9 "$@"; }
# Training depends on the machine, so only the keys and their types count.
trained() { call null "$@" --data $images; }

exact holdout --errors 31 --n 1000
exact holdout --errors 0 --n 50 --candidates 12 --delta 0.01 --declare-tuning None. --declare-sample 'Held out.'
exact holdout pandas.csv --by-class
exact holdout - --candidates 20 --classes text < pandas.csv
exact holdout r.csv --label truth --insist
exact holdout pandas.csv --vote
exact holdout pandas.csv --vote --weights vote.csv
exact holdout spellings.tsv --classes numbers
exact holdout losses.csv --losses
exact holdout mistakes.csv --losses
exact holdout excel.csv --losses --loss-range 0:40
exact certify excel.csv --losses --loss-range 0:40

exact bound --risk 0.1 --n 1000 --gaussian gaussian.csv --report
exact bound --risk 0.1 --n 1000 --gaussian savetxt.txt --union-nats 3
exact bound --risk 0.1 --n 2101 --gaussian network.csv
exact bound --risk 0.1 --kl 5 --n 1000 --method bernstein --variance 0.01
trained network --hidden 2 --epochs 2 --save saved.csv --overwrite

exact check two-classes.hex --data $images --delta 0.01 --declare-sample 'Drawn at random.'
exact check - --data $images --predictions predicted.csv --overwrite < ten-classes.bin
ln -s "$FASHION" fashion
exact check printed.hex --data fashion
exact holdout answers.csv
trained pack --task all --output packed.hex --overwrite
