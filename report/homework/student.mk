##   make check      run the visible tests on your answers
##   make debug-ID   run one exercise's under the sanitizers; GDB=1 under gdb instead
##   make run-ID     run a main that you wrote in that exercise's chunk, with ARGS='...'
##   make figures    draw the figures that respond to your answers, in build/;
##                   LAB='--n 1000' changes their settings
##   make            typeset your answers, with the figures and your own pictures
##   make hand-in    check and typeset, if the tools are here, and pack the one file to upload
##   make setup      install what these need, on Debian, Ubuntu or WSL;
##                   `make setup check` installs only what the tests need
##   make clean      remove what make wrote
NAME := $(shell cat kit/name)
ASSIGNED := $(shell cat kit/assigned)
CPPFLAGS += $(shell pkg-config --cflags cmocka 2> /dev/null)
LDFLAGS += $(shell pkg-config --libs-only-L cmocka 2> /dev/null)
OWN_CFLAGS = $(CFLAGS)
export CC CPPFLAGS LDFLAGS OWN_CFLAGS
unexport CDPATH
# Homebrew keeps noweb.sty off TeX's path.
ifeq ($(shell uname),Darwin)
export TEXINPUTS := $(TEXINPUTS):$(shell brew --prefix 2> /dev/null)/opt/noweb/tex/generic/noweb
endif
MAKEFLAGS += --no-print-directory

NEEDS_check = gcc:$(firstword $(CC)) libc6-dev:stdio.h libcmocka-dev:cmocka.h
NEEDS_figures = $(NEEDS_check) \
    $(if $(wildcard kit/book/figures),gnuplot-nox:gnuplot fonts-texgyre:)
NEEDS_all = $(NEEDS_figures) noweb:noweave texlive-latex-recommended:microtype.sty \
    texlive-fonts-recommended:pplr8t.tfm lmodern:lmodern.sty exiftran:
NEEDS_hand-in = $(if $(filter setup,$(MAKECMDGOALS)),$(NEEDS_all) zip:zip)
NEEDS = $(NEEDS_check) $(if $(filter 1,$(GDB)),gdb:gdb) \
    $(foreach goal,$(or $(filter-out setup clean,$(MAKECMDGOALS)),$(if $(filter setup,$(MAKECMDGOALS)),hand-in,all)),$(NEEDS_$(goal)))
packages = CC='$(CC) $(CPPFLAGS)' sh kit/packages.sh
# $(call have,NEEDS,ADVICE) fails, and says so, if one of them is missing.
have = { missing=$$($(packages) check $1); test -z "$$missing" || \
    { echo Missing $$missing 'Run `make setup $(MAKECMDGOALS)`.' $(if $2,'$2') >&2; false; }; }

.PHONY: all check figures hand-in setup clean help library
typeset = rm -rf build/weave && mkdir -p build/weave/files && \
    sh kit/hand-in.sh list | sed 's|^|./|' | tar cf - -T - | tar xf - -C build/weave/files && \
    { (cd build/weave && sh ../../kit/typeset/weave.sh ../../$(NAME).nw) || faults=1; } && \
    cp build/weave/script.pdf $(NAME).pdf && echo 'Wrote $(NAME).pdf.'
all: library
	@$(typeset) && test -z "$$faults"

# Unfinished work can still be handed in, and so can work that cannot be tested or typeset here.
hand-in: $(filter setup clean,$(MAKECMDGOALS))
	@$(call have,zip:zip,Or upload $(NAME).nw and your pictures as they are.)
	@rm -rf build/weave && mkdir -p build/weave
	@if $(call have,$(NEEDS_check),Your work is not tested here.); then \
	    { $(compile-library) && sh kit/check-all.sh; } || faults=1; \
	fi; \
	if $(call have,$(NEEDS_all),Your work is not typeset here; the marker will do that.); then \
	    { $(typeset); } || faults=1; \
	fi; \
	sh kit/hand-in.sh pack && \
	    { test -z "$$faults" || echo 'It has the faults named above. Mend them if you can, and run this again.'; }

# $(call in-own-folder,SCRIPT) runs a script of the kit on the exercise that the goal names.
in-own-folder = test -d 'kit/exercises/$*' || { echo 'There is no code in $*, only in:' $$(ls kit/exercises) >&2; exit 1; }; \
    mkdir -p build/own && (cd build/own && sh ../../kit/$1 ../../$(NAME).nw $*)
debug-%: library
	@$(call in-own-folder,debug.sh)
run-%: library
	@$(call in-own-folder,program.sh >&2) && build/own/program $(ARGS) 3>&1

check: library
	@sh kit/check-all.sh

figures: library
	@test -d kit/book/figures || echo 'No exercise of $(NAME) has a figure.'
	@mkdir -p build/draw && cd build/draw && for id in $(ASSIGNED); do \
	    rm -f ../$$id.pdf ../$$id.png; sh ../../kit/figure.sh ../../$(NAME).nw $$id || failed=1; \
	    test ! -f $$id.pdf || { mv $$id.pdf $$id.png ..; echo "Wrote build/$$id.pdf and .png."; }; \
	done; test -z "$$failed"

# Objects from an earlier issue of the kit may look newer than its sources.
compile-library = { cmp -s kit/version kit/objects/version || rm -rf kit/objects; } && \
    MAKEFLAGS= $(MAKE) -s -j4 -C kit -f library.mk && cp kit/version kit/objects
library: $(filter setup clean,$(MAKECMDGOALS))
	@$(call have,$(NEEDS))
	@$(compile-library)

setup:
	@$(packages) install $(NEEDS)
clean:
	rm -rf build/check build/draw build/own build/weave kit/objects
	rm -f $(NAME).pdf $(NAME)-hand-in.zip $(ASSIGNED:%=build/%.pdf) $(ASSIGNED:%=build/%.png)
	@rmdir build 2> /dev/null || :
help:
	@sed -n 's/^## //p' Makefile
