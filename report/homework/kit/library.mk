# Compile the book's code once for all answers: make -C KIT -f library.mk
COMPILE = $(CC) $(shell cat flags) -Ibook -Ibook/lib $(CPPFLAGS) -c $< -o $@
OBJECTS := $(patsubst book/%.c,objects/%.o,$(wildcard book/lib/*.c book/lab/*.c book/support/*.c book/harness/*.c))
.DELETE_ON_ERROR:
.SECONDARY:

all: objects/runner.o objects/check.o $(patsubst %,objects/%.a,$(notdir $(wildcard exercises/*)))
	@:
objects/%.o: book/%.c
	@mkdir -p $(@D) && $(COMPILE)
objects/support/record.o: book/support/record.c
	@mkdir -p $(@D) && $(COMPILE) -include record.h
objects/runner.o: runner.c
	@mkdir -p $(@D) && $(COMPILE)
# The runner takes the place of these three functions.
objects/check.o: book/tests/check.c
	@mkdir -p $(@D) && $(COMPILE) -Dmain=book_main -Denrol=book_enrol -Dprint_error=print_reason
# An exercise's library lacks the file in which its answer goes.
objects/%.a: $(OBJECTS)
	@rm -f $@ && $(AR) qcs $@ $(filter-out $(shell sed -n 's|^host: \(.*\)c$$|objects/\1o|p' exercises/$*/about),$^)
