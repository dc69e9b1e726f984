# The shared library, install and uninstall, for the repository and the tarball alike.
PREFIX ?= /usr/local
prefix = $(PREFIX)
bindir = $(prefix)/bin
libdir = $(prefix)/lib
includedir = $(prefix)/include
mandir = $(prefix)/share/man
datadir = $(prefix)/share
staged = $(call quote,$(DESTDIR)$1)
PC_FILE = $(call staged,$(libdir)/pkgconfig/pacbayes.pc)

# $(call so,.N) names the shared library. It exports only the names that begin pb_.
so = $(if $(MACOS),libpacbayes$1.dylib,libpacbayes.so$1)
SONAME := $(call so,.$(firstword $(subst ., ,$(VERSION))))
SHARED := $(dir $(LIBRARY))$(call so,.$(VERSION))
ifeq ($(MACOS),)
SHARING = -shared -Wl,-soname,$(SONAME) -Wl,--version-script=$@.map
else
SHARING = -dynamiclib -install_name @rpath/$(SONAME) '-Wl,-exported_symbol,_pb_*'
endif
$(SHARED): $(LIBRARY)
	@echo '{ global: pb_*; local: *; };' > $@.map
	@$(CC) $(DIALECT) -I$(dir $(HEADER)).. -I$(dir $(HEADER)) $(CPPFLAGS) $(CFLAGS) $(CFLAGS_lib) -fPIC $(LDFLAGS) \
	    $(SHARING) $(LIBRARY_SOURCES) -lm -o $@.new && mv $@.new $@ && rm $@.map

# Outside the system's own folders, a program must remember where the library is.
RPATH = -Wl,-rpath,"$${libdir}"
LINKING = -L"$${libdir}" $(if $(filter /lib% /usr/lib%,$(firstword $(libdir))),,$(RPATH) )-lpacbayes -lm
# The loader finds /usr/local/lib only through its cache.
refresh = $(if $(DESTDIR)$(MACOS)$(filter-out /usr/local/lib,$(libdir)),:,ldconfig 2> /dev/null || :)

.PHONY: install uninstall
install: $(PROGRAM) $(LIBRARY) $(SHARED) $(HEADER) $(RECIPES)
	install -d $(call staged,$(bindir)) $(call staged,$(libdir)/pkgconfig) \
	    $(call staged,$(includedir)) $(call staged,$(mandir)/man1) $(call staged,$(datadir)/pacbayes)
	install -m 755 $(PROGRAM) $(call staged,$(bindir))
	install -m 644 $(LIBRARY) $(SHARED) $(call staged,$(libdir))
	ln -sf $(notdir $(SHARED)) $(call staged,$(libdir)/$(SONAME))
	ln -sf $(SONAME) $(call staged,$(libdir)/$(call so,))
	install -m 644 $(HEADER) $(call staged,$(includedir))
	install -m 644 $(MAN_PAGE) $(call staged,$(mandir)/man1)
	install -m 644 $(RECIPES) $(call staged,$(datadir)/pacbayes)
	@printf '%s\n' $(call quote,libdir=$(libdir)) $(call quote,includedir=$(includedir)) \
	    'Name: pacbayes' $(call quote,Description: PAC-Bayes bounds$(REPLACEMENTS)) 'Version: $(MARKED_VERSION)' \
	    'Cflags: -I"$${includedir}"' 'Libs: $(LINKING)' > $(PC_FILE)
	@chmod 644 $(PC_FILE)
	@$(refresh)

uninstall:
	rm -f $(call staged,$(bindir)/pacbayes) $(PC_FILE) \
	    $(foreach file,$(notdir $(LIBRARY) $(SHARED)) $(SONAME) $(call so,),$(call staged,$(libdir)/$(file))) \
	    $(call staged,$(includedir)/pacbayes.h) $(call staged,$(mandir)/man1/pacbayes.1) \
	    $(foreach file,$(notdir $(RECIPES)),$(call staged,$(datadir)/pacbayes/$(file)))
	@rmdir $(call staged,$(datadir)/pacbayes) 2> /dev/null || :
	@$(refresh)
