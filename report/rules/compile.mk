# From tangled C to the library, the experiments and build/pacbayes.

LAYERS := $(filter-out experiments harness tests figures recipes web,$(sort $(subst /,,$(dir $(filter %.c,$(ROOTS))))))
REPLACED_CHUNKS := $(if $(OVERLAY),$(shell LC_ALL=C awk -f $(FILTERS)/read.awk $(SOURCES) | \
    LC_ALL=C awk -v layers='$(LAYERS)' -f $(FILTERS)/rows.awk -f report/rules/replaced.awk))

WARNINGS := -Wall -Wextra -Wconversion
# In C an enumeration's constant is an int, which is why we name sizes so. From version 19
# clang objects to dividing a double by one, as C++ would.
CLANG_WARNINGS := $(WARNINGS) -Wno-enum-float-conversion
ifneq ($(findstring clang,$(shell $(CC) --version 2> /dev/null)),)
WARNINGS := $(CLANG_WARNINGS)
endif
O := $(B)/objects
COMPILER := $(call setting,compiler,printf %s $(call quote,$(CC) $(DIALECT) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS)))

# $(call objects,LAYERS[,DIR]) lists those layers' object files.
objects = $(patsubst %.c,$(or $2,$(O))/%.o,$(filter $(1:%=%/%.c),$(ROOTS)))
libs = $(foreach layer,$1,$(LIBS_$(layer))) $(ICONV) -lm
compile = $(CC) $(DIALECT) $(WARNINGS) -I$1 -I$1/lib $(CPPFLAGS) $(CFLAGS) $(CFLAGS_$(*D))

# Any message is produced again from the copy that knows the book's lines.
$(O)/%.o: $(PLAIN)/%.c $(COMPILER)
	@echo 'compile   $*.c'
	@$(prepare)
	@$(call compile,$(PLAIN)) -ffunction-sections -fdata-sections -MMD -MP -MT $@ -MF $@.deps \
	    -c $< -o $@.new 2> $@.log; status=$$?; \
	    test $$status = 0 -a ! -s $@.log || { $(call compile,$(LINED)) -c $(LINED)/$*.c -o /dev/null && \
	    test $$status != 0 && cat $@.log >&2 && echo '$@ could not be written. Is the disk full?' >&2; }; exit $$status
	@mv $@.deps $(@:.o=.d) && mv $@.new $@
-include $(wildcard $(O)/*/*.d)

$(O)/libpacbayes.a: $(call objects,lib)
	@rm -f $@.new && $(AR) rcs $@.new $^ && mv $@.new $@

##   program            build/pacbayes alone, without TeX or gnuplot
NEEDS_program = $(NEEDS_code) $(foreach layer,$(LAYERS),$(NEEDS_$(layer)))
.PHONY: program
program: $(B)/pacbayes
$(B)/pacbayes: $(call objects,$(filter-out lib,$(LAYERS))) $(O)/libpacbayes.a
	@echo 'link      $@'
	@$(prepare)
	@$(CC) $(CFLAGS) $(LDFLAGS) $^ $(call libs,$(LAYERS)) -o $(O)/pacbayes && mv $(O)/pacbayes $@

# The linker drops what an experiment does not call, so an edit to other code
# leaves its bytes, and its data, as they were.
EXPERIMENTS := $(patsubst experiments/%.c,%,$(filter experiments/%.c,$(ROOTS)))
uses = $(or $(USES_$1),harness lab) support lib
UNUSED := $(if $(MACOS),-dead_strip,--gc-sections -s)
$(O)/experiments/%.linked: $(O)/experiments/%.o $$(call objects,$$(call uses,$$*))
	@$(CC) $(CFLAGS) $(LDFLAGS) $(UNUSED:%=-Wl,%) $^ $(call libs,$(call uses,$*)) -o $@.new
	@$(call if-changed,$@.new,$(basename $@)) && touch $@
$(EXPERIMENTS:%=$(O)/experiments/%): %: %.linked ;
