# What a reader copies from the PDF, tried as a reader would.
NEEDS_test += poppler-utils:pdftotext
SLOW += printed
$(T)/printed.tap: $(B)/pacbayes $(B)/pacbayes.pdf FORCE
	@$(call suite,PACBAYES=$(call quote,$(abspath $<)) BOOK=$(call quote,$(abspath $(word 2,$^))) FASHION=$(call quote,$(FASHION)) \
	    RECIPES=$(call quote,$(abspath $(PLAIN)/recipes)) bats --tap tests/printed/printed.bats)
