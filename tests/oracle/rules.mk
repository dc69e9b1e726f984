# Tests in C: the book's own (tests/NAME.c among its chunks) and those here,
# which check it against MPFR and on random inputs. Each runs twice, the second
# time under the address and undefined-behaviour sanitizers, as does the program.

NEEDS_test += libcmocka-dev:cmocka.h libmpfr-dev:mpfr.h
SANITIZE := -O1 -g -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
# A sanitizer's finding ends a program with a status that no test expects.
SANITIZER_STATUS := ASAN_OPTIONS=exitcode=99 LSAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99
BOOK_TESTS := $(filter-out check,$(patsubst tests/%.c,%,$(filter tests/%.c,$(ROOTS))))
C_TESTS := $(BOOK_TESTS:%=tests/%) $(basename $(wildcard tests/oracle/*.c))
TESTED := $(filter-out commands,$(LAYERS))
SUITES += $(C_TESTS:tests/%=normal/%) $(C_TESTS:tests/%=sanitized/%)

# $(call c-tests,KIND,FLAGS,DIR): tests built with FLAGS over the objects in DIR.
define c-tests
$(T)/$1/%.o: $(LINED)/%.c $(filter $(LINED)/%.h,$(TANGLED)) $(COMPILER)
	@$$(prepare)
	@$$(call compile,$(LINED)) $2 -c $$< -o $$@.new && mv $$@.new $$@
$(T)/$1/%.o: %.c $(filter $(LINED)/%.h,$(TANGLED)) $(COMPILER)
	@$$(prepare)
	@$$(call compile,$(LINED)) $2 -c $$< -o $$@.new && mv $$@.new $$@
$(T)/$1/%.tap: $(T)/$1/tests/%.o $(T)/$1/tests/check.o $(call objects,$(TESTED),$3) FORCE
	@$$(prepare)
	@$(CC) $(CFLAGS) $2 $(LDFLAGS) $$(filter %.o,$$^) $$(call libs,$(LAYERS)) -lcmocka -lmpfr -o $$(@:.tap=.run)
	@$$(call suite,$(SANITIZER_STATUS) CMOCKA_MESSAGE_OUTPUT=TAP $$(@:.tap=.run))
endef
$(eval $(call c-tests,normal,,$(O)))
$(eval $(call c-tests,sanitized,$(SANITIZE),$(T)/sanitized))

$(T)/sanitized/pacbayes: $(call objects,$(LAYERS),$(T)/sanitized)
	@$(CC) $(CFLAGS) $(SANITIZE) $(LDFLAGS) $^ $(call libs,$(LAYERS)) -o $@.new && mv $@.new $@
