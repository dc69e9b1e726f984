# The published results, and their comparison with a fresh run.

ifneq ($(and $(filter publish,$(GOALS)),$(value WITH)$(filter-out 0,$(SLIDES))),)
$(error publish takes the book as it stands, without WITH= or SLIDES=)
endif

##   verify             recompute every figure's data and number; compare with figures/
NEEDS_verify = $(NEEDS_data)
.PHONY: verify publish
verify:
	@$(call claim,$(B)/verify/) && rm -rf $(B)/verify
	@$(MAKE) data BUILD=$(B)/verify > /dev/null
	@awk -v fresh=$(B)/verify$(B:$(BUILD)%=%)/figures -f report/rules/verify.awk \
	    $(sort $(EXPERIMENTS) $(basename $(notdir $(wildcard figures/*.dat))))

##   publish            refresh figures/ and the two volumes and the page in report/
PUBLISHED += $(B)/pacbayes.pdf $(B)/pacbayes-program.pdf
NEEDS_publish += $(NEEDS_all)
publish: $$(PUBLISHED) data figures
	mkdir -p figures
	@cp $(DATA) $(FIGURES:%=$(F)/%.png) figures
	cp $(PUBLISHED) report
