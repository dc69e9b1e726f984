# What users of a release have on their disks must go on working. The files in each
# release's folder were written by that release, or run with it, and are never edited.
SUITES += release/program release/library release/names
SLOW += release/teaching
OF_PROGRAM += release/program
NEEDS_test += bats:bats jq:jq
$(T)/release/program.tap: $(B)/pacbayes FORCE
	@$(call suite,PACBAYES=$(call quote,$(abspath $<)) FASHION=$(call quote,$(FASHION)) bats --tap tests/release/program.bats)
$(T)/release/library.tap: $(O)/libpacbayes.a $(SHARED) FORCE
	@$(call suite,LIBRARY=$(call quote,$(abspath $<)) SHARED=$(call quote,$(abspath $(SHARED))) \
	    INCLUDE=$(call quote,$(abspath $(PLAIN)/lib)) bats --tap tests/release/library.bats)
$(T)/release/names.tap $(T)/release/teaching.tap: $(T)/release/%.tap: FORCE
	@$(call suite,$(AFRESH) SCRATCH=$(T)/release/build bats --tap tests/release/$*.bats)
