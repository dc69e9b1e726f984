# Name the tests that passed, in results from a hollow program. With -v hollow=spoilt it
# is that of spoil.c, and a test that asked it for nothing but refusals may pass.
FNR == 1 { spoilt = 0 }
/^# a success was spoilt/ { spoilt = 1; spoilings++ }
/^not ok [0-9]/ { failed++; ran[FILENAME] }
/^ok / && !/# [Ss][Kk][Ii][Pp]/ {
    ran[FILENAME]
    if (hollow != "spoilt") { faults++; print FILENAME ": needs no program: " $0 }
    else if (spoilt) { faults++; print FILENAME ": ignores the exit status: " $0 }
}
/^(not )?ok / { spoilt = 0 }
END {
    for (i = 1; i < ARGC; i++)
        if (!(ARGV[i] in ran)) { faults++; print ARGV[i] ": no test ran" }
    if (hollow == "spoilt" && !spoilings) { faults++; print "no success was seen to be spoilt" }
    printf "%s: %d failed as they should, %d did not\n", hollow, failed, faults
    exit faults > 0
}
