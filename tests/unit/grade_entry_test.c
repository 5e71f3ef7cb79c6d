/* Which routine is the entry. A routine's key says how it behaves. */
#include "base/text.h"
#include "grade_puppet.h"
#include "support.h"

#define PARAM(name) "{'name':'" name "','type':'any'}"
#define ROUTINE(kind, key, name, owner, params) \
    "{'kind':'" kind "','key':'" key "','name':'" name "','owner':'" owner "','params':[" params \
    "]}\n"
#define FUNCTION(key, name, last) ROUTINE("function", key, name, "", PARAM("n") "," PARAM(last))
#define CLASS(key, owner, method) \
    ROUTINE("constructor", "new", owner, owner, PARAM("n")) \
    ROUTINE("method", key, method, owner, PARAM("row") "," PARAM("col") "," PARAM("player"))

enum { LARGEST_SIDE = 512, DIAGONALS = 2 * LARGEST_SIDE };

struct counts {
    int side, held[2][DIAGONALS + 2];
};

static const char *answer(struct counts *counts, const char *key, const struct json *const *move)
{
    int row = argument_number(move[0]), col = argument_number(move[1]), side = counts->side;
    int *held = counts->held[argument_number(move[2]) == 2];
    if (row < 0 || col < 0 || row >= side || col >= side)
        return "false";
    bool wins = ++held[row] == side;
    wins |= ++held[LARGEST_SIDE + col] == side;
    wins |= row == col && ++held[DIAGONALS] == side;
    if (strcmp(key, "wrong") != 0 && row + col == side - 1)
        wins |= ++held[DIAGONALS + 1] == side;
    return wins || strcmp(key, "accepts") == 0 ? "true" : "false";
}

static void answer_all(struct counts *counts, const struct errand *errand, struct buffer *out)
{
    put_char(out, '[');
    JSON_FOR_EACH (move, errand->arguments[1])
        if (move->count == 3 && strcmp(errand->key, "stub") != 0)
            put_format(
                out, "%s%s", out->length > 1 ? "," : "",
                answer(counts, errand->key, (const struct json *[]){move + 1, move + 2, move + 3}));
    put_char(out, ']');
}

static void react(void *self, const struct errand *errand, struct reaction *reaction)
{
    struct counts *counts = self;
    bool is_method = strcmp(errand->kind, "method") == 0;
    if (errand->count > 0 && !is_method)
        *counts =
            (struct counts){.side = LESSER(argument_number(errand->arguments[0]), LARGEST_SIDE)};
    if (strcmp(errand->key, "raises") == 0)
        reaction->raised = "runtime";
    else if (is_method)
        put_text(&reaction->value, answer(counts, errand->key, errand->arguments));
    else if (is_among(errand->key, " right wrong stub "))
        answer_all(counts, errand, &reaction->value);
}

static const struct {
    const char *why, *facts, *entry_name;
    enum verdict verdict;
    const char *entry, *said; /* in a note, or the detail */
} choices[] = {
    {"a solution that fits is the entry",
     FUNCTION("wrong", "solution", "moves") FUNCTION("right", "brute_force", "moves"), NULL,
     VERDICT_WA, "solution", "brute_force"},
    {"--entry overrules it",
     FUNCTION("wrong", "solution", "moves") FUNCTION("right", "brute_force", "moves"),
     "brute_force", VERDICT_AC, "brute_force", NULL},
    {"a solution that raises is the entry too",
     FUNCTION("raises", "solution", "moves") CLASS("right", "Game", "move"), NULL, VERDICT_RE,
     "solution", "Game"},
    {"the starter's stub gives way",
     FUNCTION("stub", "solution", "moves") CLASS("right", "Game", "move"), NULL, VERDICT_AC, "Game",
     NULL},
    {"so does a solution that returns nothing",
     FUNCTION("silent", "solution", "moves") CLASS("wrong", "Game", "move"), NULL, VERDICT_WA,
     "Game", NULL},
    {"a lone stub is wrong", FUNCTION("stub", "solution", "moves"), NULL, VERDICT_WA, "solution",
     NULL},
    {"any name will do", FUNCTION("wrong", "judge", "b") FUNCTION("raises", "helper", "b"), NULL,
     VERDICT_WA, "judge", NULL},
    {"and for a method", CLASS("right", "Grid", "put"), NULL, VERDICT_AC, "Grid", NULL},
    {"a helper and a demo are not entries", FUNCTION("raises", "helper", "b"), NULL, VERDICT_NG,
     NULL, "helper(n, b)"},
    {"nor is one that takes a single move", FUNCTION("raises", "apply", "move"), NULL, VERDICT_NG,
     NULL, "apply(n, move)"},
    {"each misfit is explained", ROUTINE("function", "right", "show", "", PARAM("board")), NULL,
     VERDICT_NG, NULL, "show(board): takes 1 parameter"},
    {"True for every move is not the statement's form", CLASS("accepts", "Game", "move"), NULL,
     VERDICT_NG, "Game", NULL},
};

Test(entry, is_chosen_as_the_manual_says)
{
    struct exam exam;
    struct counts counts;
    exam_open(&exam, "nxn-board");
    for (size_t i = 0; i < COUNT_OF(choices); i++) {
        const char *why = choices[i].why, *said = choices[i].said;
        struct grade *grade =
            grade_puppet(&(struct puppet){choices[i].facts, react, &counts}, &exam,
                         (struct settings){.entry_name = choices[i].entry_name});
        cr_expect_eq(grade->verdict, choices[i].verdict, "%s: %s %s", why,
                     verdict_name(grade->verdict), buffer_text(&grade->reason));
        cr_expect_str_eq(grade->entry ? grade->entry : "", choices[i].entry ? choices[i].entry : "",
                         "%s", why);
        cr_expect(!said || has_note(grade, said) || strstr(buffer_text(&grade->detail), said), "%s",
                  why);
        grade_destroy(grade);
    }
    suite_free(&exam.suite);
}
