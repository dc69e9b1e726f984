# The suite NAME is a rule for $(T)/NAME.tap, which records its results in the Test Anything
# Protocol. It is listed in SUITES if it is quick, in SLOW if it is not, and in OUTSIDE if it
# needs a browser or another large program.

##   test               the quick tests, ending on "N passed, M failed"; ONLY='suite ...'
##                      picks, among the slow and outside ones too
.PHONY: test
# $(call picked,USUAL,OTHERS) is the usual suites, or those of both lists that ONLY names.
# The name of a folder of suites, such as cli, picks them all.
picked = $(if $(ONLY),$(foreach name,$(ONLY),$(or $(filter $(name) $(name)/%,$1 $2),$(name))),$1)
results = $(patsubst %,$(T)/%.tap,$(call picked,$1,$2))
# NEEDS_suite-NAME is for an outside suite that `make test` can be asked for.
NEEDS_test += $(NEEDS_all) $(foreach suite,$(ONLY),$(NEEDS_suite-$(suite)))
test: $$(call results,$$(SUITES),$$(SLOW) $$(OUTSIDE))
	@awk -f tests/tally.awk $^

##   test-slow          the tests that train networks, typeset, mark a class or rebuild the project
NEEDS_test-slow += $(NEEDS_test)
.PHONY: test-slow
test-slow: $$(call results,$$(SLOW))
	@awk -f tests/tally.awk $^

##   test-outside       the checks against large outside programs, such as browsers
NEEDS_test-outside += $(NEEDS_program) bats:bats jq:jq
.PHONY: test-outside
test-outside: $$(call results,$$(OUTSIDE))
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
hollow: $$(call results,$$(OF_PROGRAM))
	@awk -v hollow=$(notdir $(B)) -f tests/hollow.awk $^

# A suite that calls make must not inherit this make's variables.
AFRESH := env -u MAKEFLAGS -u MAKELEVEL -u BUILD -u SLIDES -u ONLY

# What the text claims of each experiment. Those on Fashion-MNIST take most of the time.
ON_IMAGES := $(foreach name,$(EXPERIMENTS),$(if $(filter fashion,$(USES_$(name))),$(F)/$(name).dat))
SUITES += claims/lab
SLOW += claims/images
$(T)/claims/lab.tap: $(filter-out $(ON_IMAGES),$(DATA))
$(T)/claims/images.tap: $(ON_IMAGES)
$(T)/claims/lab.tap $(T)/claims/images.tap: FORCE
	@$(call suite,awk -f tests/claims.awk $(filter %.dat,$^) $(SOURCES))
