##   lint               the linters and type checkers, on the tangled code and the scripts
NEEDS_lint += $(NEEDS_program) libcmocka-dev:cmocka.h libmpfr-dev:mpfr.h clang-tidy:clang-tidy \
    clang-format:clang-format shellcheck:shellcheck chktex:chktex flake8:flake8 mypy:mypy
# mypy reads the types of a benchmark's arrays from numpy itself.
NEEDS_lint += python3-numpy:/usr/lib/python3/dist-packages/numpy

own = $(sort $(wildcard $(foreach dir,report report/* tests tests/* tests/*/*,$(1:%=$(dir)/*.%))))
C_FILES := $(filter $(PLAIN)/%.c,$(TANGLED)) $(call own,c)
PYTHON_FILES := $(call own,py)
LINTS += lint-format lint-shell lint-prose lint-python $(C_FILES:%=lint-c/%)
.PHONY: lint lint-format lint-shell lint-prose lint-python
lint: $$(LINTS)
	@echo 'lint: clean'

lint-c/%: $(B)/tangled/stamp FORCE
	@$(CC) $(DIALECT) $(WARNINGS) -Werror -I$(LINED) -I$(LINED)/lib $(CPPFLAGS) -O2 -S -o /dev/null \
	    $(patsubst $(PLAIN)/%,$(LINED)/%,$*)
	@said=$$(clang-tidy --quiet --config-file=.clang-tidy --header-filter='/tangled/' $* -- \
	    $(DIALECT) -I$(PLAIN) -I$(PLAIN)/lib $(CPPFLAGS) 2>&1) || { printf '%s\n' "$$said"; false; }
lint-format: $(B)/tangled/stamp
	@clang-format --style=file:.clang-format --dry-run --Werror $(C_FILES) $(filter $(PLAIN)/%.h,$(TANGLED)) $(call own,h)
lint-shell:
	@shellcheck -x -P SCRIPTDIR .ci/run $(call own,sh bash bats)
lint-python: $(B)/tangled/stamp
	@flake8 report tests $(PLAIN)
	@$(call claim,$(T)/)
	@$(if $(PYTHON_FILES),mypy --strict --ignore-missing-imports --scripts-are-modules --cache-dir=$(T)/mypy \
	    $(filter-out $(wildcard tests/*/test_*.py tests/*/*/test_*.py),$(PYTHON_FILES)))
# chktex reads the prose alone, with the book's line numbers.
lint-prose:
	@$(call claim,$(T)/)
	@LC_ALL=C awk -f $(FILTERS)/read.awk pacbayes.nw | awk -f $(FILTERS)/rows.awk -f $(FILTERS)/exercises.awk | \
	    awk -f $(FILTERS)/rows.awk -f tests/lint/prose.awk > $(T)/prose.tex
	@$(call strictly,chktex -q -I0 -l tests/lint/chktexrc -v0 $(T)/prose.tex | sed 's/^[^:]*/pacbayes.nw/' >&2,$(T)/prose.log)

##   format             lay out the book's C, and the tests', as the linter wants it
NEEDS_format = clang-format:clang-format python3:python3
.PHONY: format
format:
	python3 tests/lint/format.py pacbayes.nw
	clang-format -i $(call own,c h)
