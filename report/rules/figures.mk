# From experiments to data, and from data to pictures.

FIGURES := $(filter-out style,$(patsubst figures/%.gp,%,$(filter figures/%.gp,$(ROOTS))))
F := $(B)/figures
DATA := $(EXPERIMENTS:%=$(F)/%.dat)
FORMATS := dat gp pdf png
PROJECTED := $(if $(filter-out 0,$(SLIDES)),1,0)

$(F)/%.dat: $(O)/experiments/%
	@echo 'run       $*'
	@$(call output,$<)
	@sed -n 's/^#? not ok - /$*: the text claims, but these data deny: /p' $@ >&2

# $(call draw,1) sizes the type for a projector, and $(call draw,0) for the page.
draw = echo 'draw      $(@D)/$*.pdf' && $(call claim,$(foreach format,gp pdf png,$(@D)/$*.$(format) $(@D)/$*.$(format).new)) && \
    sh report/rules/draw.sh $(B)/tangled $(@D) $* $1
SCRIPTS := $(PLAIN)/figures/style.gp report/rules/draw.sh
# draw.sh leaves no file half written, so make need not delete any when it fails.
.PRECIOUS: $(foreach place,figures slides explore,$(addprefix $(B)/$(place)/%.,gp pdf png))
$(F)/%.pdf $(F)/%.png $(F)/%.gp: $(F)/%.dat $(PLAIN)/figures/%.gp $(SCRIPTS)
	@$(call draw,0)

# Slides, and the reader's own settings, never touch the book's figures.
$(B)/slides/%.dat: $(F)/%.dat
	@$(call output,cat $<)
$(B)/slides/%.pdf $(B)/slides/%.png $(B)/slides/%.gp: $(B)/slides/%.dat $(PLAIN)/figures/%.gp $(SCRIPTS)
	@$(call draw,1)

$(B)/explore/%.dat: $(O)/experiments/% FORCE
	@set -f; words=$(call quote,$(value LAB)); $(call output,$< $$words)
$(B)/explore/%.pdf $(B)/explore/%.png $(B)/explore/%.gp: $(B)/explore/%.dat $(PLAIN)/figures/%.gp $(SCRIPTS) FORCE
	@$(call draw,$(PROJECTED))

ifneq ($(and $(value LAB),$(filter-out figure-% setup clean help,$(GOALS))),)
$(error LAB= goes with one figure, as in: make figure-ledger LAB='--n 250')
endif

##   figures            every figure, in build/figures/, without TeX
##   figure-NAME        one figure: its data, script, PDF and PNG
needs-of = $(NEEDS_code) $(foreach name,$1,$(foreach layer,$(USES_$(name)),$(NEEDS_$(layer))))
NEEDS_gnuplot = gnuplot-nox:gnuplot fonts-texgyre:
NEEDS_data = $(call needs-of,$(EXPERIMENTS))
NEEDS_figures = $(NEEDS_data) $(NEEDS_gnuplot)
$(foreach name,$(FIGURES),$(eval NEEDS_figure-$(name) = $$(call needs-of,$(name)) $(NEEDS_gnuplot)))
.PHONY: data figures $(FIGURES:%=figure-%)
data: $(DATA)
figures: $(FIGURES:%=figure-%)
# An experiment, like any GNU program, takes a long option's first letters for the whole.
ifneq ($(filter -h --h --he --hel --help,$(value LAB)),)
$(FIGURES:%=figure-%): figure-%: $(O)/experiments/%
	@$< --help
else ifeq ($(value LAB)$(PROJECTED),1)
$(FIGURES:%=figure-%): figure-%: $(addprefix $(B)/slides/%.,$(FORMATS))
	@echo 'slide     $(B)/slides/$*.pdf and .png'
else
$(FIGURES:%=figure-%): figure-%: $(addprefix $(if $(value LAB),$(B)/explore,$(F))/%.,$(FORMATS))
endif
figure-%:
	@echo 'There is no figure "$*". The figures are: $(FIGURES)' >&2; false
