# The program as its users call it, plain and under the sanitizers.
NEEDS_test += bats:bats jq:jq
CLI := $(basename $(notdir $(wildcard tests/cli/*.bats)))
SUITES += $(CLI:%=cli/%) $(CLI:%=cli-sanitized/%)
$(T)/cli/%.tap: $(B)/pacbayes FORCE
	@$(call suite,PACBAYES=$(call quote,$(abspath $<)) bats --tap tests/cli/$*.bats)
$(T)/cli-sanitized/%.tap: $(T)/sanitized/pacbayes FORCE
	@$(call suite,$(SANITIZER_STATUS) PACBAYES=$(call quote,$(abspath $<)) bats --tap tests/cli/$*.bats)
