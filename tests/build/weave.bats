#!/usr/bin/env bats
# shellcheck disable=SC2154 # edit sets $line
load common

# A command that fails in a pipe fails its test.
set -o pipefail

setup_file() { build_once chapter-1; }

@test "a chapter has its numbers and copyable code, and no solution" {
    pdftotext -layout build/chapter-1.pdf text
    grep -F 'j > 0 && term > 1e-30; j--' text
    grep -F '18.9%' text
    grep -F examples_needed text
    run -1 grep -F 'ceil(-log(delta)' text
}

@test "a number that no experiment prints stops the build at its line" {
    edit '{kl.tenfold}' '{kl.twentyfold}'
    stops "^pacbayes.nw:$line: .*kl.twentyfold" chapter-1
}

@test "an undefined reference stops the build at its line, and keeps the old PDF" {
    cp build/chapter-1.pdf old.pdf
    edit 'Figure~\ref{fig:kl} answers' 'Figure~\ref{fig:lk} answers'
    stops "^pacbayes.nw:$line: .*fig:lk" chapter-1
    cmp old.pdf build/chapter-1.pdf
}

@test "after an interrupted run of LaTeX the same bytes are made again" {
    mv build/chapter-1.pdf old.pdf
    printf '\\newlabel{half' > build/weave/chapter-1/chapter-1.aux
    touch build/weave/chapter-1/unfinished
    make chapter-1
    cmp old.pdf build/chapter-1.pdf
}

@test "certificates are rounded up in the text, and other numbers to nearest" {
    printf '#: x = 0.12341\n#: big = 1234567\n' > t.dat
    printf 'a:1\tprose\t\t%s\n' '\pct{t.x} \pctup{t.x} \decup[3]{t.x} \cnt{t.big}' |
        awk -f report/book/rows.awk -f report/book/text.awk -f report/book/numbers.awk t.dat - > said
    [ "$(cut -f 4 said)" = '12.3\% 12.4\% 0.124 1{,}234{,}567' ]
}

@test "the names that readers' files rely on are all still there" {
    while read -r name; do
        grep -qxF "$name" pacbayes.nw || { echo "gone: $name" && false; }
    done < tests/build/stable-names.txt
    LC_ALL=C awk -f report/book/read.awk pacbayes.nw | awk -f report/book/rows.awk -f tests/build/stable-names.awk > names
    run grep -vxFf tests/build/stable-names.txt names
    echo "add to stable-names.txt: $output"
    [ "$status" = 1 ]
}

# small_book: put a book of two short volumes in place of ours. It needs no experiment.
small_book() {
    cat > pacbayes.nw << 'END'
\documentclass[11pt,oneside]{book}
\usepackage{pacbayes}
\title{Small}\author{Us}
\newtheorem{fact}[theorem]{Fact}
\begin{document}
\volume{pacbayes}
\chapter{One}\label{ch:one}
\section{Sums}
A \term{sum} is worked out in Appendix~\ref{ch:code}.
\begin{lemma} Little. \end{lemma}
\begin{fact}\label{fact:rows}
\begin{align} a&=b\nonumber\\ c&=d\\
e&=\begin{cases}f\\g\end{cases}\label{eq:row} \end{align}
\end{fact}
<<the sum>>=
int sum(int a, int b) { return a + b; }
@
The last sentence.
\appendix
\chapter{Manual}
\backmatter
\subjectindex
\volume{pacbayes-program}
\mainmatter
\chapter{Code}\label{ch:code}
\section{Files}
See Fact~\ref{fact:rows} and its last row, which is~\eqref{eq:row}.
<<lib/sum.c>>=
#include <math.h>

<<the sum>>
@
\backmatter
\nowebchunks
\end{document}
END
}

@test "each volume names what is in the other" {
    small_book
    make -j2 book
    pdftotext build/pacbayes.pdf - | tr '\n' ' ' > course
    pdftotext -layout build/pacbayes-program.pdf program
    grep -E 'Appendix B \(program volume\).*\(§B\.1\).*Index +sum, 1' course
    grep -F 'Fact 1.2 (course) and its last row, which is (1.2, course).' program
    grep -E '#include <math.h> +⟨the sum §1.1 ?⟩' program
    grep -E '⟨the sum ?⟩ +§1.1, 1$' program
    run -1 grep -F 'a + b' program
}

@test "an edit to one volume's prose typesets that volume alone" {
    small_book
    make -j2 book
    edit 'The last sentence.' $'Two\nlines.'
    typeset=$(make book | grep ^typeset)
    [ "$typeset" = 'typeset   build/pacbayes.pdf' ]
}

@test "a label that is counted wrongly stops the build at its line" {
    small_book
    edit '\begin{fact}' '\stepcounter{theorem}\begin{fact}'
    stops "^pacbayes.nw:$line: .*miscounted fact:rows" book
}

@test "a reader's chunk may have any name and length, and moves no line of the book" {
    small_book
    printf '%s\n' '<<the sum>>=' '' '<<my_helper & 5% #1 $ ^ ~ \x {>>' '<<my_helper & 5% #1 $ ^ ~ \x {>>=' 'int x = 1 << 2;' > mine.nw
    make -j2 book WITH=mine.nw
    pdftotext build/with/mine/pacbayes.pdf - | grep -F 'my_helper & 5% #1 $ ^ ~ \x {'
    edit 'The last sentence.' '\nosuch'
    stops "^pacbayes.nw:$line: Undefined control" book WITH=mine.nw
}

@test "every awk tangles and weaves alike" {
    printf '%s\r\n' '<<edition>>=' 'title: é & [x]' 'chapters: 1-2 C' '<<note after ch:one>>=' '\emph{x} [[y]]' > mine.nw
    for awk in original-awk mawk gawk; do
        mkdir "$awk"
        ln -s "$(command -v "$awk")" "$awk/awk"
        PATH=$PWD/$awk:$PATH make BUILD="$awk/build" "$awk/build/tangled/stamp"
        diff -r build/tangled/lined "$awk/build/tangled/lined"
        PATH=$PWD/$awk:$PATH NUMBERS=$(echo figures/*.dat tests/bench/*.facts) sh report/book/weave.sh "$awk/1" chapter-1 instructor pacbayes.nw mine.nw
        cmp original-awk/1.tex "$awk/1.tex"
    done
}
