# `make` builds the judge with a C compiler alone. `make help` lists the other targets.

VERSION := $(shell sed -n 's/^.define GRIDJUDGE_VERSION "\(.*\)"/\1/p' src/base/version.h)
BUILD ?= build
PREFIX ?= /usr/local
CFLAGS ?= -O2 -g

WARNINGS := -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes -Wvla
OUR_FLAGS := -std=c11 -D_XOPEN_SOURCE=700 -D_FILE_OFFSET_BITS=64 -Isrc -I$(BUILD)/src $(WARNINGS)
SANITIZERS := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all

# A language's driver/ is compiled by the grader, for submissions.
SOURCES := $(sort $(shell find src -name '*.c' ! -path '*/driver/*'))
UNIT_SOURCES := $(wildcard tests/unit/*.c)
FUZZ_SOURCES := $(wildcard tests/fuzz/*.c)

# A game's texts are embedded one by one, and a language's files as one list.
TEXTS := $(filter-out %/README.md,$(wildcard src/games/*/*.md))
FOLDERS := $(shell find src/languages -mindepth 1 -type d ! -name __pycache__)
EMBEDDED := $(filter-out $(FOLDERS) %/__pycache__ $(SOURCES) $(wildcard src/languages/*/*.h), \
    $(wildcard $(FOLDERS:=/*)))
LANGUAGES := $(filter $(FOLDERS),$(wildcard src/languages/*))

# `grade` needs Linux. Elsewhere, or with GRADE=no, the rest is built without it.
GRADE ?= $(if $(filter Linux,$(shell uname -s)),yes,no)
ifeq ($(GRADE),yes)
SOURCES := $(filter-out src/cli/grade_absent.c,$(SOURCES))
OUR_FLAGS += -pthread
OUR_LIBS := -pthread
else
SOURCES := $(filter-out src/grade/% src/os/% src/cli/grade.c src/cli/exams.c,$(SOURCES))
UNIT_SOURCES := $(filter-out tests/unit/grade_%.c,$(UNIT_SOURCES))
FUZZ_SOURCES := $(filter-out tests/fuzz/grade_%.c,$(FUZZ_SOURCES))
endif

OBJECTS := $(SOURCES:%.c=$(BUILD)/%.o)
LIBRARY_OBJECTS := $(filter-out %/main.o,$(OBJECTS))
UNIT_OBJECTS := $(UNIT_SOURCES:%.c=$(BUILD)/%.o)
FUZZERS := $(patsubst tests/fuzz/%.c,$(BUILD)/%,$(FUZZ_SOURCES))
INCLUDES := $(patsubst %,$(BUILD)/%.inc,$(TEXTS) $(LANGUAGES))
BINARY := $(BUILD)/gridjudge
CRITERION := $(BUILD)/criterion-flags
LINK = $(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(OUR_LIBS) $(LDLIBS)

.DELETE_ON_ERROR:
.PHONY: all install uninstall dist clean help FORCE
.PHONY: test test-unit test-golden test-shell test-containment update-golden sanitize fuzz fuzzers coverage
.PHONY: mutants bench lint format

all: $(BINARY) ## build build/gridjudge

$(BINARY): $(OBJECTS)
	$(LINK)

$(BUILD)/%.o: %.c $(BUILD)/flags | $(INCLUDES)
	@mkdir -p $(@D)
	$(CC) $(OUR_FLAGS) $(TEST_FLAGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<

$(TEXTS:%=$(BUILD)/%.inc): $(BUILD)/%.inc: % scripts/embed
	@mkdir -p $(@D)
	scripts/embed $< > $@

$(LANGUAGES:%=$(BUILD)/%.inc): $(BUILD)/%.inc: $(FOLDERS) $(EMBEDDED) scripts/embed
	@mkdir -p $(@D)
	scripts/embed --list $* $(sort $(filter $*/%,$(EMBEDDED))) > $@

# Rewritten only when it would change, so that new flags rebuild and old ones do not.
$(BUILD)/flags: export FLAGS = $(CC) $(OUR_FLAGS) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS) $(LDLIBS)
$(BUILD)/flags: FORCE
	@mkdir -p $(@D)
	@printf '%s\n' "$$FLAGS" | cmp -s - $@ || printf '%s\n' "$$FLAGS" > $@

# Installing

BIN_DIR = $(DESTDIR)$(PREFIX)/bin
MAN_DIR = $(DESTDIR)$(PREFIX)/share/man/man1
COMPLETION_DIR = $(DESTDIR)$(PREFIX)/share/bash-completion/completions

$(BUILD)/gridjudge.1: src/gridjudge.1 src/base/version.h
	@mkdir -p $(@D)
	sed 's/^\.Os.*/.Os gridjudge $(VERSION)/' $< > $@

install: $(BINARY) $(BUILD)/gridjudge.1 ## install under PREFIX (/usr/local), within DESTDIR
	install -d "$(BIN_DIR)" "$(MAN_DIR)" "$(COMPLETION_DIR)"
	install -m 755 $(BINARY) "$(BIN_DIR)/gridjudge"
	install -m 644 $(BUILD)/gridjudge.1 "$(MAN_DIR)/gridjudge.1"
	install -m 644 src/cli/completion.bash "$(COMPLETION_DIR)/gridjudge"

uninstall: ## remove what install put there
	rm -f "$(BIN_DIR)/gridjudge" "$(MAN_DIR)/gridjudge.1" "$(COMPLETION_DIR)/gridjudge"

dist: ## write build/gridjudge-VERSION.tar.gz
	scripts/dist $(BUILD)/gridjudge-$(VERSION).tar.gz

# Testing

test: test-unit test-golden test-shell ## run all the tests

$(CRITERION): scripts/criterion
	@mkdir -p $(@D)
	CC="$(CC)" scripts/criterion build/criterion > $@

$(UNIT_OBJECTS): $(CRITERION)
$(UNIT_OBJECTS): TEST_FLAGS = $(shell sed -n 1p $(CRITERION))

$(BUILD)/unit-tests: $(UNIT_OBJECTS) $(LIBRARY_OBJECTS)
	$(LINK) $(shell sed -n 2p $(CRITERION))

# The judge again, with allocations that fail on request, and an older kernel.
$(BUILD)/gridjudge-starved: $(OBJECTS) $(BUILD)/tests/shell/starve.o
	$(LINK) -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=file_read,--wrap=landlock_abi

test-unit: $(BUILD)/unit-tests ## the Criterion tests
	$< --timeout 120

test-golden: $(BINARY) ## the golden files
	scripts/golden $<

test-shell: $(BINARY) $(if $(OUR_LIBS),$(BUILD)/gridjudge-starved) ## the binary from outside; ONLY=PATTERN picks tests
	scripts/shell-tests $< '$(value ONLY)'

test-containment: $(BINARY) $(BUILD)/gridjudge-starved ## the sandbox's tests under each sandbox, as root and not
	scripts/containment $(BUILD)

update-golden: $(BINARY) ## rewrite the golden files; read the diff before committing
	scripts/golden --update $<

# Criterion passes a test that leaks unless the leak aborts it.
sanitize: export ASAN_OPTIONS = abort_on_error=1
sanitize: export UBSAN_OPTIONS = abort_on_error=1:print_stacktrace=1
sanitize: export SANITIZED = yes
sanitize: ## all the tests under ASan and UBSan
	$(MAKE) BUILD=$(BUILD)/sanitize CFLAGS='$(SANITIZERS)' test

$(FUZZERS): $(BUILD)/%: $(BUILD)/tests/fuzz/%.o $(LIBRARY_OBJECTS)
	$(LINK) -fsanitize=fuzzer

fuzzers: $(FUZZERS)

FUZZ_FLAGS ?= -max_total_time=600
fuzz: ## fuzz the parsers and engines for ten minutes, or as FUZZ_FLAGS says (clang)
	$(MAKE) BUILD=$(BUILD)/fuzz CC=clang CFLAGS='$(SANITIZERS) -fsanitize=fuzzer-no-link' fuzzers
	scripts/fuzz $(BUILD)/fuzz $(FUZZ_FLAGS)

coverage: ## the lines and branches that the tests miss (gcovr)
	rm -rf $(BUILD)/coverage
	$(MAKE) BUILD=$(BUILD)/coverage CC=gcc CFLAGS='-O0 -g --coverage -fprofile-update=atomic' test
	scripts/coverage $(BUILD)/coverage

mutants: $(BINARY) ## do the suites catch every mutant of the right Python solutions?
	scripts/mutate.py $< testdata/submissions/*/right/solution.py

bench: $(BINARY) ## time the judge against the usual solutions, and the binary RIVAL if given
	CC="$(CC)" scripts/bench/run.py $< $(BUILD)/bench $(if $(RIVAL),--rival '$(RIVAL)')

# clang-tidy is slow on embedded bytes, so it is given empty texts and lists.
EMPTY_INCLUDES := $(INCLUDES:$(BUILD)/%=$(BUILD)/empty/%)
$(EMPTY_INCLUDES): scripts/embed
	@mkdir -p $(@D)
	scripts/embed $(if $(filter %.md.inc,$@),/dev/null,--list .) > $@

lint: $(EMPTY_INCLUDES) $(CRITERION) ## formatters, linters, type checkers and the layer check
	scripts/lint -I$(BUILD)/empty/src $(OUR_FLAGS) $(shell sed -n 1p $(CRITERION))

format: ## reformat the C, C++, Go and Python files
	clang-format -i $$(find src tests scripts -name '*.[ch]' -o -name '*.[ch]pp')
	gofmt -w src/languages/go
	black --quiet --line-length 100 src scripts

clean: ## remove all that was built
	rm -rf $(BUILD)

help: ## this list
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "%-15s %s\n", $$1, $$2 }' Makefile

-include $(wildcard $(OBJECTS:.o=.d) $(BUILD)/tests/*/*.d)
