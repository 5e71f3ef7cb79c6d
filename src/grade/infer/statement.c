#include "grade/infer/statement.h"

#include "base/text.h"
#include "grade/infer/drafts.h"
#include "grade/infer/vocabulary.h"

enum { MOST_CALLS = 40 };

struct listing {
    struct prober *prober;
    struct entries entries;
    enum standing standing; /* of those being listed */
    struct entry like;      /* the routine in hand, with any `new` line as its text */
    bool ignores_types;     /* a `solution` is called even if its annotations are wrong */
    bool has_numbers;       /* that line gives the header's numbers, or they are fixed */
};

static void add_call(struct listing *listing, enum shape shape, enum standing standing,
                     const char *arguments, const char *more)
{
    struct entry entry = listing->like;
    const struct routine *routine = entry.routine;
    bool is_static = routine->kind == ROUTINE_FUNCTION && *routine->owner;
    if (standing != listing->standing || listing->entries.count == MOST_CALLS)
        return;
    entry.shape = shape;
    entry.standing = standing;
    entry.text = FORMAT(listing->prober, "%smove %s%s%s(%s)\n%s", entry.text,
                        is_static ? routine->owner : "", is_static ? "." : "", routine->key,
                        arguments, more);
    listing->entries.items[listing->entries.count++] = entry;
}

static bool takes_numbers(const struct routine *routine, int first, int count)
{
    for (int i = first; i < first + count; i++)
        if (!is_among(routine_parameter(routine, i).type, " any int "))
            return false;
    return true;
}

/* One move's names, each between `opener` and `closer`. */
static const char *spell_fields(struct prober *prober, const char *opener, const char *closer,
                                const char *separator)
{
    const struct game *game = prober->game;
    const char *text = "";
    for (int i = 0; i < game->field_count; i++)
        text = FORMAT(prober, "%s%s%s%s%s", text, i > 0 ? separator : "", opener,
                      game->format_move ? "value" : game->fields[i].name, closer);
    return text;
}

/* The `moves` line for a list of this type: "" for none, and NULL if it cannot hold moves. */
static const char *moves_line(struct prober *prober, const char *type)
{
    const struct game *game = prober->game;
    if (is_among(type, " any [any] ") ||
        (game->format_move ? !strcmp(type, "[text]")
                           : game->field_count == 1 && !strcmp(type, "[int]")))
        return "";
    if (strcmp(type, "[text]") == 0)
        return FORMAT(prober, "moves \"%s\"\n", spell_fields(prober, "{", "}", " "));
    if (game->format_move || !(is_among(type, " [[int]] [[any]] ") || starts_with(type, "[class:")))
        return NULL;
    return game->field_count == 1 ? FORMAT(prober, "moves [%s]\n", game->fields[0].name) : "";
}

/* `moves_at` is the place of the list among `number_count` numbers. */
static void add_function(struct listing *listing, int number_count, int moves_at)
{
    struct prober *prober = listing->prober;
    const struct routine *routine = listing->like.routine;
    struct parameter list = routine_parameter(routine, moves_at);
    list.type = listing->ignores_types ? "any" : list.type;
    const char *line = moves_line(prober, list.type), *arguments = "";
    bool is_named = mentions(list.name, TOPIC_MOVES),
         is_reversed = number_count == 1 && moves_at == 0;
    if (!line || !routine_accepts(routine, number_count + 1) ||
        !(listing->ignores_types || takes_numbers(routine, moves_at == 0, number_count)) ||
        (number_count == 1 && !is_named &&
         mentions(routine_parameter(routine, !moves_at).name, TOPIC_MOVES)) ||
        (is_reversed && !is_named &&
         (mentions(list.name, TOPIC_SIZE) || mentions(list.name, TOPIC_ROW))))
        return;
    for (int i = 0; i <= number_count; i++)
        arguments = FORMAT(prober, "%s%s%s", arguments, i > 0 ? ", " : "",
                           i == moves_at ? "moves" : prober->game->params[i - (i > moves_at)].name);
    bool is_offered = routine_is_offered(routine) && !routine->returns_nothing;
    add_call(listing, SHAPE_FUNCTION,
             routine_is_called_solution(routine) ? IS_THE_SOLUTION
             : is_offered && is_named            ? TAKES_THE_MOVES
                                                 : MERELY_FITS,
             arguments, line);
}

static void add_calls(struct listing *listing)
{
    const struct game *game = listing->prober->game;
    const struct routine *routine = listing->like.routine;
    size_t count = listing->entries.count;
    add_function(listing, game->param_count, game->param_count);
    if (game->param_count == 1)
        add_function(listing, 1, 0);
    if (game->param_count > 0 && listing->has_numbers)
        add_function(listing, 0, 0);
    listing->ignores_types =
        listing->standing == IS_THE_SOLUTION && listing->entries.count == count;
    if (listing->ignores_types)
        add_function(listing, game->param_count, game->param_count);
    listing->ignores_types = false;
    /* The names that the statements and the manual give a class's method. */
    bool is_named =
        is_among(routine->key, " move play drop make_move makemove drop_piece droppiece ");
    if (listing->like.maker && listing->has_numbers && game->answer_kind != ANSWER_STATUS &&
        !game->finish && routine_accepts(routine, game->field_count) &&
        takes_numbers(routine, 0, game->field_count))
        add_call(listing, SHAPE_CLASS, is_named ? IS_A_NAMED_CLASS : MERELY_FITS,
                 spell_fields(listing->prober, "", "", ", "), "");
}

static void add_routine(struct listing *listing, const struct routine *routine)
{
    struct prober *prober = listing->prober;
    bool is_fixed = selection_is_fixed(&prober->exam->selection);
    listing->like = (struct entry){.text = "", .routine = routine, .file = routine->file};
    listing->has_numbers = is_fixed;
    if (routine->kind == ROUTINE_FUNCTION)
        add_calls(listing);
    for (size_t i = 0; routine->kind == ROUTINE_METHOD && i < prober->facts->routine_count; i++) {
        const struct routine *maker = &prober->facts->routines[i];
        unsigned numbers;
        if (maker->kind != ROUTINE_CONSTRUCTOR || strcmp(maker->owner, routine->owner) != 0 ||
            !(listing->like.text = draft_new_line(prober, maker, &numbers)))
            continue;
        listing->like.maker = maker;
        listing->has_numbers = is_fixed || numbers + 1 == 1U << prober->game->param_count;
        add_calls(listing);
    }
}

/* A program is named for its file, or for its class, which names the file. */
static const char *file_of(const struct files *files, const char *program)
{
    const char *dot = program ? strrchr(program, '.') : NULL, *class = dot ? dot + 1 : program;
    for (const struct file *file = files->items; program && file < files->items + files->count;
         file++) {
        const char *base = path_base(file->name);
        if (!strcmp(file->name, program) ||
            (file->is_source && starts_with(base, class) && base[strlen(class)] == '.'))
            return file->name;
    }
    return NULL;
}

/* With a driver, --entry may name a routine, so a program must have that very name. */
static void add_programs(struct listing *listing, bool are_named_for_games)
{
    struct prober *prober = listing->prober;
    const struct build *build = prober->executor->build;
    for (size_t i = 0; i < build->bench.env.program_count; i++) {
        const char *name = build->bench.env.programs[i].name;
        const char *file = file_of(build->files, name);
        if (are_named_for_games != (name && mentions(name, TOPIC_WHOLE_GAME)))
            continue;
        if (prober->only_file && !(file && !strcmp(file, prober->only_file)))
            continue;
        if (prober->entry_name && build_has_driver(build) &&
            !(name && !strcmp(name, prober->entry_name)))
            continue;
        name =
            name && build->bench.env.program_count > 1 ? quoted(prober, name, strlen(name)) : NULL;
        listing->entries.items[listing->entries.count++] = (struct entry){
            SHAPE_PROGRAM, FORMAT(prober, "program %s\n", name ? name : ""), .file = file};
    }
}

struct entries list_entries(struct prober *prober)
{
    const struct build *build = prober->executor->build;
    const struct facts *facts = prober->facts;
    struct listing listing = {prober, .standing = MERELY_FITS};
    listing.entries.items = arena_allocate(
        &prober->arena, MOST_CALLS + build->bench.env.program_count, sizeof(struct entry));
    for (int standing = IS_THE_SOLUTION; standing >= MERELY_FITS && !build->settings->as_program;
         standing--) {
        listing.standing = (enum standing)standing;
        for (size_t i = facts->routine_count; i-- > 0 && listing.entries.count < MOST_CALLS;)
            if (!facts->routines[i].is_test && !facts->routines[i].is_getter &&
                routine_is_wanted(prober, &facts->routines[i]))
                add_routine(&listing, &facts->routines[i]);
    }
    add_programs(&listing, true);
    add_programs(&listing, false);
    return listing.entries;
}

const char *entry_text(struct prober *prober, const struct entry *entry)
{
    return FORMAT(prober, "%sanswers %s\n", entry->text, entry->routine ? "reply" : "printed");
}
