# NEEDS_goal lists what a goal needs, as PACKAGE:WITNESS. The witness is a
# command, a C header, a TeX file, a path or the word IMAGES, and shows the package
# to be there. This file comes last, when every need is known.

needs = $(sort $(foreach goal,$1,$(NEEDS_$(goal))))
packages = CC=$(call quote,$(CC) $(CPPFLAGS) $(CFLAGS)) IMAGES=$(call quote,$(FASHION)) sh report/rules/packages.sh

##   setup              install the packages that the other goals on the line need
setup:
	@$(packages) install $(call needs,$(or $(FOR),all))

MISSING := $(if $(call needs,$(GOALS)),$(shell $(packages) check $(call needs,$(GOALS))))
ifneq ($(MISSING),)
$(error Missing $(MISSING)$(if $(findstring package ,$(MISSING)), Run `make setup $(GOALS)`))
endif

CLOSED := $(if $(filter-out clean,$(WORKING)),$(shell $(call folder,open,$(B)) 2>&1))
ifneq ($(CLOSED),)
$(error $(CLOSED))
endif
