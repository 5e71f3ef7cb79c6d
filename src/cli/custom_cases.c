#include "cli/custom_cases.h"

#include <dirent.h>
#include <stdlib.h>

#include "base/text.h"
#include "cli/diagnose.h"
#include "judge/load.h"

/* A question in two parts takes the cases of either. */
static bool is_being_graded(const struct selection *selection, const struct setup *setup)
{
    int part;
    return selection_covers(selection, setup) ||
           registry_whole_of(setup->game, &part) == selection->name;
}

static bool load_game(struct replay *replay, const char *file, const struct selection *selection,
                      struct script_list *cases)
{
    const struct header *header = replay_header(replay);
    if (!is_being_graded(selection, &header->setup))
        return fault_set(replay_fault(replay), CODE_BAD_INPUT, (struct place){header->line, 1},
                         "this is not a game of %s, which is being graded", selection->name->name);
    struct script script;
    struct fault unfair = {0}, note;
    bool loaded = load_script(replay, &script, &unfair);
    if (loaded)
        script_list_add(cases, &script);
    if (loaded && unfair.code) { /* the user chose the case, so it is kept */
        fault_set(&note, CODE_OK, unfair.place, "note: a right solution may fail this case: %s",
                  unfair.message);
        report_fault(file, &note);
    }
    script_free(&script);
    return loaded;
}

static enum exit_code load_file(struct replay *replay, const char *path,
                                const struct selection *selection, struct script_list *cases)
{
    struct stream file;
    enum read_result result = READ_FAULT;
    if (stream_open(&file, path, NULL, replay_fault(replay))) {
        replay_open(replay, &file);
        while ((result = replay_next_game(replay)) == READ_OK &&
               load_game(replay, file.name, selection, cases))
            report_notes(file.name, replay->reader.notes);
    }
    stream_close(&file);
    if (result == READ_END)
        return CODE_OK;
    return worse_code(report_fault(file.name, replay_fault(replay)), CODE_BAD_INPUT);
}

static int is_case(const struct dirent *entry)
{
    return ends_with(entry->d_name, ".in");
}

enum exit_code load_custom_cases(const char *path, const struct selection *selection,
                                 struct input_options options, struct script_list *cases)
{
    options.preset = options.preset ? options.preset : selection;
    struct replay *replay = replay_create((struct replay_options){.input = options});
    struct dirent **entries = NULL;
    int count = scandir(path, &entries, is_case, alphasort);
    enum exit_code code = count < 0 ? load_file(replay, path, selection, cases) : CODE_OK;
    if (count == 0)
        code = report_fault(path, &(struct fault){CODE_BAD_INPUT, {0, 0}, "holds no .in file"});
    for (int i = 0; i < count; i++) {
        char *file = text_format("%s/%s", path, entries[i]->d_name);
        if (code == CODE_OK)
            code = load_file(replay, file, selection, cases);
        free(file);
        free(entries[i]);
    }
    free(entries);
    replay_destroy(replay);
    return code;
}
