# The build itself and the README, tried on scratch copies of the sources.
BUILD_TESTS := $(basename $(notdir $(wildcard tests/build/*.bats)))
SLOW += $(BUILD_TESTS:%=build/%)
NEEDS_test += poppler-utils:pdftotext
$(T)/build/%.tap: FORCE
	@$(call suite,$(AFRESH) bats --tap tests/build/$*.bats)
