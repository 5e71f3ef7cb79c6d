# `make` builds the judge with a C compiler alone. `make help` lists the other targets.

VERSION := $(shell sed -n 's/^.define GRIDJUDGE_VERSION "\(.*\)"/\1/p' src/base/version.h)
BUILD ?= build
PREFIX ?= /usr/local
CFLAGS ?= -O2 -g

WARNINGS := -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes -Wvla
OUR_FLAGS := -std=c11 -D_XOPEN_SOURCE=700 -D_FILE_OFFSET_BITS=64 -Isrc -I$(BUILD)/src $(WARNINGS)

SOURCES := $(sort $(shell find src -name '*.c'))
EMBEDDED := $(filter-out %/README.md,$(wildcard src/games/*/*.md src/grade/drivers/driver.*))
OBJECTS := $(SOURCES:%.c=$(BUILD)/%.o)
INCLUDES := $(EMBEDDED:%=$(BUILD)/%.inc)
BINARY := $(BUILD)/gridjudge

.DELETE_ON_ERROR:
.PHONY: all clean FORCE

all: $(BINARY) ## build build/gridjudge

$(BINARY): $(OBJECTS)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LDLIBS)

$(BUILD)/%.o: %.c $(BUILD)/flags | $(INCLUDES)
	@mkdir -p $(@D)
	$(CC) $(OUR_FLAGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<

$(INCLUDES): $(BUILD)/%.inc: % scripts/embed
	@mkdir -p $(@D)
	scripts/embed $< > $@

# Rewritten only when it would change, so that new flags rebuild and old ones do not.
$(BUILD)/flags: export FLAGS = $(CC) $(OUR_FLAGS) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS) $(LDLIBS)
$(BUILD)/flags: FORCE
	@mkdir -p $(@D)
	@printf '%s\n' "$$FLAGS" | cmp -s - $@ || printf '%s\n' "$$FLAGS" > $@

clean: ## remove all that was built
	rm -rf $(BUILD)

-include $(OBJECTS:.o=.d)
