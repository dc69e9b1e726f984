# pacbayes: course notes that are also a program. `make help` lists the goals.
#
#                        +--> tests
# pacbayes.nw --tangle---+--> library --+--> build/pacbayes
#      |                 |              +--> experiments --> data and numbers
#      |                 +--> gnuplot scripts + data --> figures
#      +-------weave--------> LaTeX + figures + numbers --> build/pacbayes.pdf
#
# Each arrow has its own file of rules, included below.

## Variables:
##   BUILD=dir          put all output in dir
##   WITH=mine.nw       lay your chunks over the book's; results in build/with/mine/
##   LAB='--n 250'      draw a figure at your own settings, in build/explore/
##   SLIDES=1           draw figures for a projector, in build/slides/
##   IMAGES=dir         where the four files of Fashion-MNIST are
## Goals:
BUILD = build

MAKEFLAGS += --no-builtin-rules --no-print-directory
.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.SECONDARY:
.SECONDEXPANSION:
.PHONY: $(filter setup clean,$(MAKECMDGOALS)) all help FORCE

GOALS := $(or $(MAKECMDGOALS),all)
FIRST := $(filter setup clean,$(GOALS))
REST := $(filter-out setup clean,$(GOALS))

# The tests use every core, unless -j says otherwise. One on the command line overrides
# this one; one in the environment, as a calling make leaves it, must be looked for.
ifneq ($(filter test test-%,$(GOALS)),)
ifeq ($(filter -j% j% --jobs%,$(shell printf %s "$$MAKEFLAGS")),)
MAKEFLAGS += -j$(shell nproc 2> /dev/null || getconf _NPROCESSORS_ONLN || echo 1)
endif
endif

ifneq ($(and $(FIRST),$(REST)),)
# setup and clean change what make would find, so the other goals wait for
# them and start afresh.
.PHONY: $(REST) in-order
$(GOALS): in-order ; @:
in-order:
	@$(MAKE) $(FIRST) FOR='$(REST)'
	@$(MAKE) $(REST)
else

##   all                the program, every figure and both volumes (the default)
NEEDS_all = $(NEEDS_program) $(NEEDS_figures) $(NEEDS_book)
all: program figures book

include report/rules/flags.mk report/rules/paths.mk report/rules/tangle.mk
include report/rules/layers.mk report/rules/compile.mk report/rules/figures.mk
include report/rules/publish.mk $(wildcard report/*/rules.mk tests/*/rules.mk) tests/rules.mk
include report/rules/setup.mk

##   help               this list
help:
	@sed -n 's/^## //p' $(filter-out %.d,$(MAKEFILE_LIST))
endif
