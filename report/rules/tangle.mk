# From pacbayes.nw to source files. A root chunk is named for its file.
#
# There are two copies. lined/ has #line directives, so that messages point into
# the book; but those move with every edit of the prose. plain/ has none, and
# its files change only when their code does. Results are built from plain/.

NEEDS_code = noweb:notangle gcc:$(firstword $(CC)) libc6-dev:stdio.h
NOWEB := $(shell sed -n 's/^LIB=//p' "$$(command -v notangle)" 2>/dev/null)
FILTERS := report/book
PLAIN := $(B)/tangled/plain
LINED := $(B)/tangled/lined

OVERLAYING := $(addprefix $(FILTERS)/,rows.awk nearest.awk overlay.awk)
# $(call overlay,MODE) prints the book with the WITH file laid over it.
overlay = LC_ALL=C awk -f $(FILTERS)/read.awk $(SOURCES) | LC_ALL=C awk -v mode=$1 $(OVERLAYING:%=-f %)
ROOTS := $(shell $(call overlay,roots))
BOOK := pacbayes.nw $(call setting,with,echo $(OVERLAY); cat -- /dev/null $(OVERLAY))

# $(call strictly,COMMAND,LOG) also fails if COMMAND merely complains.
strictly = { { $1; } 2> $2 && test ! -s $2 || { cat $2 >&2; false; }; }

$(B)/tangled/stamp: $(BOOK) $(FILTERS)/read.awk $(OVERLAYING)
	@echo 'tangle   ' $(SOURCES)
	@$(prepare) && rm -f $@ && mkdir -p $(foreach d,$(sort $(dir $(ROOTS))),$(PLAIN)/$d $(LINED)/$d)
	@for copy in plain lined; do \
	    $(call overlay,$$copy) > $(@D)/$$copy.nw && \
	    $(call strictly,$(NOWEB)/markup $(@D)/$$copy.nw | \
	        (cd $(@D)/$$copy && $(NOWEB)/mnt -all),$(@D)/log) || exit; done
	@echo > $@.new && mv $@.new $@

# mnt rewrites only the files that changed; one that was deleted is made again.
TANGLED := $(ROOTS:%=$(PLAIN)/%) $(ROOTS:%=$(LINED)/%)
$(TANGLED): $(B)/tangled/stamp ;
$(B)/tangled/stamp: $(if $(filter-out $(wildcard $(TANGLED)),$(TANGLED)),FORCE)
