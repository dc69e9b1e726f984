# Where the output goes, and how it is removed.

unexport WITH LAB CDPATH

ifneq ($(words $(BUILD)),1)
$(error BUILD must name one directory, with no space in its name)
endif
SPECIAL := * ? [ ; & | < > ( ) $$ ` ' " \ : % \#
ifneq ($(strip $(filter -%,$(BUILD)) $(foreach sign,$(SPECIAL),$(findstring $(sign),$(BUILD)))),)
$(error BUILD=$(BUILD) has a character that means something else to make or the shell)
endif
ifneq ($(wildcard $(BUILD)/Makefile $(BUILD)/rules.mk $(BUILD)/book/pacbayes.sty),)
$(error BUILD=$(BUILD) holds sources; name a directory of its own)
endif

B := $(BUILD)
ifneq ($(value WITH),)
OVERLAY := $(call quote,$(value WITH))
ifeq ($(shell test -f $(OVERLAY) && test -r $(OVERLAY) && echo found),)
$(error WITH=$(value WITH): no such file)
endif
B := $(BUILD)/with/$(shell basename -- $(OVERLAY) .nw | tr -d '\n' | LC_ALL=C tr -c 'A-Za-z0-9_.-' _)
endif
SOURCES := pacbayes.nw $(OVERLAY)

# One make at a time works in a directory, together with the makes that it calls.
# A dry run, and some goals, write nothing there.
folder = sh report/rules/folder.sh $1 $2
LETTERS := $(filter-out --%,$(firstword $(MAKEFLAGS)))
WORKING := $(if $(findstring n,$(LETTERS))$(findstring q,$(LETTERS)),,$(filter-out \
    help setup uninstall exercises grade format $(if $(wildcard $(BUILD)),,clean),$(GOALS)))
ifneq ($(if $(findstring <$(abspath $(BUILD))>,$(PACBAYES_HELD)),,$(WORKING)),)
$(shell $(call folder,wait,$(BUILD)) $$PPID)
export PACBAYES_HELD := $(PACBAYES_HELD)<$(abspath $(BUILD))>
endif

# Make compares the dates of files, not the values of variables. So a setting
# becomes a file named for its checksum: $(call setting,NAME,COMMAND) is newer
# than everything built while COMMAND printed something else.
setting = $(call if-absent,$(B)/settings/$1/$(firstword $(shell { $2; } | cksum)))
if-absent = $1 $(if $(wildcard $1),,FORCE)
$(B)/settings/%:
	@$(prepare) && rm -f $(@D)/* && touch $@

# $(call if-changed,NEW,OLD) keeps the date of OLD unless NEW differs from it.
if-changed = { cmp -s $1 $2 && rm $1 || mv $1 $2; }

##   clean              remove what make wrote, and nothing else
clean:
	@$(call folder,clean,$(B))

# Before it writes in $(B), a recipe calls $(call claim,PATHS), or $(prepare) for its target.
# That makes the folder, stops at a user's file, and tells clean what to remove.
claim = $(call folder,claim,$(B)) $1
prepare = $(call claim,$@)

# $(call output,COMMAND) makes $@ what COMMAND prints, whole or not at all. The shell
# does the writing, because it notices a full disk; the dot guards final newlines.
output = $(call claim,$@ $@.new) && \
    { all=$$($1 && echo .) && printf %s "$${all%.}" > $@.new && mv $@.new $@ || { rm -f $@.new; false; }; }

# $(call suite,COMMAND) is the recipe of a test suite. Failures are counted at
# the end, so one suite never stops another.
T := $(B)/checks
suite = $(prepare) || exit; echo 'test      $(@:$(T)/%.tap=%)'; \
    { $1; } > $@ 2>&1 < /dev/null || grep -q '^not ok' $@ || echo "not ok - stopped early" >> $@
