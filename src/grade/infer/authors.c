/* Sees whether a folder holds the solutions of several people, who must not share one verdict. */
#include "grade/infer/entry.h"

#include "base/text.h"
#include "games/registry.h"

enum { MOST_FILES = 60, MOST_FILES_TRIED = 8, MOST_NAMED = 3, SHORTEST_STEM = 4 };

struct source_file {
    const char *name, *text;
    const char *folder, *stem;
    bool is_claimed; /* it belongs with a file that has been looked at */
};

struct census {
    struct prober *prober;
    size_t count;
    struct source_file files[MOST_FILES + 1];
};

static bool is_in_a_name(char c)
{
    return is_letter(c) || is_digit(c) || c == '_';
}

/* As a whole name, and followed by one of `followers` unless that is NULL. */
static bool uses(const char *text, const char *name, const char *followers)
{
    for (const char *at = text; *name && (at = strstr(at, name)); at++) {
        char next = at[strlen(name)];
        if ((at == text || !is_in_a_name(at[-1])) &&
            (followers ? next && strchr(followers, next) : !is_in_a_name(next)))
            return true;
    }
    return false;
}

static bool defines(const struct facts *facts, const struct source_file *file, const char *name)
{
    ROUTINE_FOR_EACH (routine, facts)
        if (!strcmp(routine->file, file->name) && !strcmp(routine_name(routine), name))
            return true;
    return false;
}

/* Does `user` name the other file, or call something that only the other defines? */
static bool depends_on(const struct facts *facts, const struct source_file *user,
                       const struct source_file *other)
{
    if (!starts_with(user->folder, other->folder) &&
        !uses(user->text, path_base(other->folder), NULL))
        return false;
    const char *base = path_base(other->name);
    if (strcmp(user->stem, other->stem) != 0
            ? uses(user->text, other->stem, NULL) && !defines(facts, user, other->stem)
            : strcmp(path_base(user->name), base) != 0 && uses(user->text, base, NULL))
        return true;
    ROUTINE_FOR_EACH (routine, facts)
        if (routine->kind != ROUTINE_METHOD && !strcmp(routine->file, other->name) &&
            uses(user->text, routine->key, "({") && !defines(facts, user, routine->key))
            return true;
    return false;
}

static void claim(struct census *census, struct source_file *file)
{
    const struct facts *facts = census->prober->facts;
    file->is_claimed = true;
    FOR_EACH_OF (struct source_file, other, census->files, census->count)
        if (!other->is_claimed &&
            (depends_on(facts, file, other) || depends_on(facts, other, file)))
            claim(census, other);
}

/* The entry's file comes first. */
static void list_files(struct census *census, const char *entry_file)
{
    const struct files *files = census->prober->executor->build->files;
    struct arena *arena = &census->prober->arena;
    census->count = 1;
    FOR_EACH (const struct file, file, files) {
        const char *base = path_base(file->name);
        bool is_the_entry = strcmp(file->name, entry_file) == 0;
        if (is_the_entry || (file->is_source && census->count <= MOST_FILES))
            census->files[is_the_entry ? 0 : census->count++] = (struct source_file){
                file->name, arena_copy(arena, file->text.data, file->text.length),
                arena_copy(arena, file->name, (size_t)(base - file->name) - (base > file->name)),
                arena_copy(arena, base, strcspn(base, ".")), false};
    }
}

static bool is_called_solution(const struct finding *finding)
{
    return finding->routine && routine_is_called_solution(finding->routine);
}

/* Two files are one person's two parts if they differ in ability, or are named as a pair. */
static bool may_be_the_other_part(const struct prober *prober, const struct finding *entry,
                                  const char *file)
{
    int part;
    return registry_whole_of(prober->game, &part) &&
           (!entry->has_equal ||
            strncmp(path_base(entry->file), path_base(file), SHORTEST_STEM) == 0);
}

/* Below a file of the same name that does not load, the entry may be an old copy or a teacher's. */
static const char *find_unloaded_namesake(struct prober *prober, const char *entry_file)
{
    const struct json *raised;
    for (size_t i = 0; (raised = facts_passed_over(prober->facts, i)); i++) {
        const char *file = json_text(raised, "file");
        if (is_unloadable(raised) && !strchr(file, '/') &&
            ends_with(entry_file, FORMAT(prober, "/%s", file)))
            return FORMAT(
                prober,
                "%s does not load (%s), so %s may be a copy; to grade that, give its folder", file,
                json_text(raised, "text"), entry_file);
    }
    return NULL;
}

/* One person may hand in a file for each part of a question, or a `solution` and scratch work. */
const char *find_other_solutions(struct prober *prober, const struct finding *entry)
{
    struct census *census = arena_allocate(&prober->arena, 1, sizeof *census);
    census->prober = prober;
    if (entry->file && !prober->entry_name)
        list_files(census, entry->file);
    if (!census->files->name)
        return NULL;
    claim(census, census->files);
    const char *names = entry->file;
    int found = 0, equals = 0, tried = 0;
    for (struct source_file *file = census->files;
         file < census->files + census->count && found < MOST_NAMED; file++) {
        if (file->is_claimed || tried++ >= MOST_FILES_TRIED)
            continue;
        prober->only_file = file->name;
        struct finding other = find_entry(prober, true);
        if (other.obstacle || other.merit < ATTEMPT_FAILS)
            continue;
        claim(census, file);
        names = FORMAT(prober, "%s, %s", names, file->name);
        found++;
        equals += (!is_called_solution(entry) || is_called_solution(&other)) &&
                  (found > 1 || !may_be_the_other_part(prober, entry, file->name));
    }
    prober->only_file = NULL;
    if (found < MOST_NAMED && equals == 0)
        return find_unloaded_namesake(prober, entry->file);
    return FORMAT(prober,
                  "unrelated files each hold a whole solution (%s%s); to grade each, use --round, "
                  "and for one, its folder or --entry",
                  names, found == MOST_NAMED ? ", and perhaps more" : "");
}
