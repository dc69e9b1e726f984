# From pacbayes.nw, the numbers and the figures to a PDF. Each PDF is a selection
# of the book, and waits only for the experiments that it quotes or draws.

W := $(B)/weave
TYPESETTING := $(wildcard $(addprefix report/book/*.,sty bib awk sh py))
NEEDS_tex = latexmk:latexmk texlive-latex-recommended:microtype.sty \
    texlive-fonts-recommended:pplr8t.tfm lmodern:lmodern.sty $(if $(OVERLAY),python3:python3)

# Facts that no experiment computes: the tools at hand, and recorded timings.
WOVEN_FACTS := $(W)/tools.facts $(wildcard tests/bench/*.facts)
$(W)/tools.facts: report/book/tools.sh $(COMPILER)
	@$(prepare)
	@sh $< $(call quote,$(CC)) > $@.new && mv $@.new $@

# $(call weave,STEM,NAME) weaves NAME.pdf; $(call quoted,NAME) lists its experiments, found once.
# WEAVING_NAME may hold settings for weave.sh.
weave = $(WEAVING_$2) sh report/book/weave.sh $1 $(call quote,$(2:%-solutions=%)) \
    $(if $(filter %-solutions,$2),instructor,student) $(SOURCES)
quoted = $(filter $(EXPERIMENTS),$(or $(QUOTED_$1),$(eval QUOTED_$1 := - $(shell $(call weave,quoted,$1))),$(QUOTED_$1)))
needs-of-pdf = $(call needs-of,$(call quoted,$1)) $(NEEDS_gnuplot) $(NEEDS_tex)

# A WITH file that holds no code changes no result, so it borrows the book's.
GIVEN := $(if $(OVERLAY),$(shell $(call overlay,gives)))
RESULTS = $(if $(filter code,$(or $(GIVEN),code)),$(F),$(F:$(B)/%=$(BUILD)/%))
numbers = $(patsubst %,$(RESULTS)/%.dat,$(call quoted,$1))
pictures = $(patsubst %,$(RESULTS)/%.pdf,$(filter $(FIGURES),$(call quoted,$1)))
ifneq ($(RESULTS),$(F))
PDFS = $(patsubst $(B)/%.pdf,%,$(filter chapter-% $(B)/%.pdf,$(GOALS))) $(if $(filter all,$(GOALS)),pacbayes-program) \
    $(if $(filter all book html,$(GOALS)),pacbayes) $(if $(filter solutions,$(GOALS)),pacbayes-solutions)
.PHONY: borrowed
$(RESULTS)/%: borrowed ;
borrowed:
	@$(MAKE) -s WITH= $(BUILD)/tangled/stamp $(BORROWED) $(foreach name,$(PDFS),$(call numbers,$(name)) $(call pictures,$(name)))
endif

# Whatever is made for students lacks the lecturer's own exercises, and make says so once.
PRIVATE := $(if $(OVERLAY),$(shell LC_ALL=C awk -f $(FILTERS)/read.awk $(SOURCES) | \
    LC_ALL=C awk -v mode=names $(addprefix -f $(FILTERS)/,rows.awk nearest.awk private.awk)))
TELL_PRIVATE := $(if $(PRIVATE),tell-private)
.PHONY: tell-private
tell-private:
	@echo 'private   your own exercises are kept from students: $(PRIVATE).' \
	    'To print any, list them in <<edition>>, as in "exercises: $(firstword $(PRIVATE))".'

$(W)/%.woven: $(B)/tangled/stamp $(WOVEN_FACTS) $(TYPESETTING) $$(call numbers,$$*) \
    | $$(if $$(findstring -solutions,$$*),,$(TELL_PRIVATE))
	@NUMBERS='$(filter %.dat %.facts,$^)' $(call weave,$(W)/$*,$*) && touch $@
$(W)/%.tex: $(W)/%.woven ;
$(W)/%.drawn: $$(call pictures,$$*)
	@$(prepare) && touch $@
typeset = echo 'typeset   $@' && $(prepare) && sh report/book/latex.sh $< $(RESULTS) $@

##   book               the course, build/pacbayes.pdf, and build/pacbayes-program.pdf;
##                      or the edition that a WITH= file describes
VOLUMES := $(B)/pacbayes.pdf $(B)/pacbayes-program.pdf
NEEDS_book = $(if $(filter edition notes,$(GIVEN)),$(call needs-of-pdf,pacbayes),$(NEEDS_figures) $(NEEDS_tex))
.PHONY: book
book: $(if $(filter edition notes,$(GIVEN)),$(B)/pacbayes.pdf,$(VOLUMES))
all: $(VOLUMES)
$(VOLUMES) $(B)/pacbayes-solutions.pdf: $(B)/%.pdf: $(W)/%.tex $(W)/%.drawn $(TYPESETTING)
	@$(typeset)

##   chapter-N          one chapter as build/chapter-N.pdf; appendices are A, B, ...
$(foreach goal,$(filter chapter-%,$(GOALS) $(FOR)),$(eval NEEDS_$(goal) = $$(call needs-of-pdf,$(goal))))
chapter-%: $(B)/chapter-%.pdf ;
$(B)/chapter-%.pdf: $(W)/chapter-%.tex $(W)/chapter-%.drawn $(TYPESETTING)
	@$(typeset)

# The filters are POSIX awk, and the tests hold three awks to one result.
NEEDS_test += original-awk:original-awk mawk:mawk gawk:gawk
