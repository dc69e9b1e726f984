# `make test` runs every suite in SUITES. The suite NAME is a rule for
# $(T)/NAME.tap, which records its results in the Test Anything Protocol.

##   test               every test, ending on "N passed, M failed"; ONLY='suite ...' picks
NEEDS_test += $(NEEDS_all)
.PHONY: test
# The name of a folder of suites, such as cli, picks them all.
picked = $(foreach name,$(or $(ONLY),$1),$(or $(filter $(name) $(name)/%,$1),$(name)))
test: $$(patsubst %,$(T)/%.tap,$$(call picked,$$(SUITES)))
	@awk -f tests/tally.awk $^

##   test-outside       the checks against large outside programs, such as scikit-learn
NEEDS_test-outside += $(NEEDS_program) bats:bats jq:jq
.PHONY: test-outside
test-outside: $$(patsubst %,$(T)/%.tap,$$(call picked,$$(OUTSIDE)))
	@awk -f tests/tally.awk $^

##   test-hollow        check that no test of the program passes when it does nothing, or
##                      ends a success with the wrong status
# OF_PROGRAM lists the suites in which every test calls build/pacbayes. They are run WITH
# three hollow mains: two print nothing and return 1 or 0, and spoil.c describes the third.
OF_PROGRAM += $(filter cli/%,$(SUITES))
NEEDS_test-hollow += $(NEEDS_test-outside) $(NEEDS_installed)
HOLLOWS := exit-1 exit-0 spoilt
.PHONY: test-hollow hollow
test-hollow: $(HOLLOWS:%=$(T)/hollow/%.nw)
	@for file in $^; do \
	    $(MAKE) hollow BUILD=$(T)/hollow WITH=$$file CFLAGS=-O0 || failed=1; \
	done; test -z "$$failed"
$(T)/hollow/exit-%.nw: tests/rules.mk
	@$(call output,printf '<<commands/main.c>>=\nint main(void) { return %s; }\n' $*)
$(T)/hollow/spoilt.nw: tests/spoil.c $(PLAIN)/commands/main.c
	@$(call output,echo '<<commands/main.c>>=' && cat $^)
hollow: $$(patsubst %,$(T)/%.tap,$$(call picked,$$(OF_PROGRAM)))
	@awk -v hollow=$(notdir $(B)) -f tests/hollow.awk $^

# A suite that calls make must not inherit this make's variables.
AFRESH := env -u MAKEFLAGS -u MAKELEVEL -u BUILD -u SLIDES -u ONLY

# What the text claims of each experiment.
SUITES += claims
$(T)/claims.tap: $(DATA) FORCE
	@$(call suite,awk -f tests/claims.awk $(DATA) $(SOURCES))
