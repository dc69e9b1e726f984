##   install, uninstall the program, man page, libraries and recipes, under DESTDIR and PREFIX
##   dist               a tarball in build/ that builds without noweb or TeX
NEEDS_install = $(NEEDS_program)
NEEDS_dist = $(NEEDS_code)

PROGRAM := $(B)/pacbayes
LIBRARY := $(O)/libpacbayes.a
HEADER := $(PLAIN)/lib/pacbayes.h
MAN_PAGE := report/install/pacbayes.1
LIBRARY_SOURCES := $(filter $(PLAIN)/lib/%.c,$(TANGLED))
RECIPES := $(filter $(PLAIN)/recipes/%,$(TANGLED))
include report/install/install.mk

# The tarball's Makefile learns the layers from here, so a new one needs no edit.
DIST := pacbayes-$(MARKED_VERSION)
SHIPPED := $(filter $(LAYERS:%=%/%) recipes/%,$(ROOTS))
.PHONY: dist
dist: $(B)/$(DIST).tar.gz
$(B)/$(DIST).tar.gz: $(B)/tangled/stamp $(wildcard report/install/* report/*/*.mk)
	@echo 'pack      $@'
	@$(call claim,$@ $(O)/) && rm -rf $(O)/dist && mkdir -p $(O)/dist/$(DIST)
	@(cd $(PLAIN) && tar cf - $(SHIPPED)) | tar xf - -C $(O)/dist/$(DIST)
	@cp $(MAN_PAGE) report/install/install.mk report/rules/flags.mk $(O)/dist/$(DIST)
	@sed 's/@PACKAGES@/$(sort $(foreach need,$(foreach layer,$(LAYERS),$(NEEDS_$(layer))),$(firstword $(subst :, ,$(need)))))/' \
	    report/install/README.in > $(O)/dist/$(DIST)/README
	@$(if $(REPLACED_CHUNKS),printf '%s\n' $(call quote,$(REPLACED_CHUNKS)) > $(O)/dist/$(DIST)/REPLACED)
	@printf '%s\n' 'LAYERS = $(LAYERS)' 'RECIPES = $(filter recipes/%,$(ROOTS))' \
	    'LIBS = $(filter-out $(ICONV),$(call libs,$(LAYERS)))' \
	    $(foreach layer,$(LAYERS),$(if $(CFLAGS_$(layer)),$(call quote,CFLAGS_$(layer) = $(CFLAGS_$(layer))))) | \
	    cat - report/install/dist.mk > $(O)/dist/$(DIST)/Makefile
	@tar czf $(O)/dist/new -C $(O)/dist $(DIST) && mv $(O)/dist/new $@
