#include "grade/selfplay/exhibit.h"

#include <stdlib.h>

#include "base/escape.h"
#include "base/memory.h"
#include "games/match.h"
#include "output/answers.h"

static struct move move_on(int cell)
{
    return (struct move){{cell / DRAWN_SIDE, cell % DRAWN_SIDE}};
}

static enum status status_after(struct script *script, int cell)
{
    script_append(script, move_on(cell));
    struct playthrough game = playthrough_of(script);
    enum status status = playthrough_status(&game);
    playthrough_free(&game);
    script->count--;
    return status;
}

/* If so, it may just not have drawn its last board. */
static bool could_end_next(struct script *script)
{
    for (int cell = 0; cell < DRAWN_CELLS; cell++)
        if (status_after(script, cell) != STATUS_OPEN)
            return true;
    return false;
}

/* The rule that a drawing breaks, or NULL. */
static const char *fault_in(const struct sheet *sheet, const struct style *style, int index,
                            enum status status)
{
    int cell = changed_cell(sheet, style, index);
    if (index == 0)
        return NULL;
    if (status != STATUS_OPEN)
        return REASON_GAME_OVER;
    if (mark_in(style, sheet->drawings[index - 1].cells[cell]))
        return REASON_OCCUPIED;
    char last_mark = sheet->drawings[index - 1].cells[changed_cell(sheet, style, index - 1)];
    return sheet->drawings[index].cells[cell] == last_mark ? "is by the player who has just moved"
                                                           : NULL;
}

static void follow(struct ruling *ruling, struct script *script, const struct sheet *sheet,
                   const struct style *style)
{
    enum status status = STATUS_OPEN;
    int index = 0;
    for (int cell; index < sheet->count && (cell = changed_cell(sheet, style, index)) >= 0;
         index++) {
        const char *fault = fault_in(sheet, style, index, status);
        if (fault) {
            ruling->verdict = VERDICT_WA;
            put_format(&ruling->reason, "in a game of its own, move %d (%d %d) %s", index + 1,
                       cell / DRAWN_SIDE, cell % DRAWN_SIDE, fault);
            return;
        }
        status = status_after(script, cell);
        script_append(script, move_on(cell));
    }
    if (status != STATUS_OPEN)
        return;
    bool is_unshown = index == 0 || index < sheet->count || could_end_next(script);
    ruling->verdict = is_unshown ? VERDICT_NG : VERDICT_WA;
    put_format(&ruling->reason,
               "in a game of its own, it stopped after move %d, with no result yet", index);
}

static void put_drawings(struct buffer *out, const struct sheet *sheet, size_t count)
{
    for (int row = 0; row < DRAWN_SIDE && sheet->count > 0; row++) {
        for (size_t i = 0; i < LESSER(count, (size_t)sheet->count); i++) {
            for (int col = 0; col < DRAWN_SIDE; col++) {
                char cell = sheet->drawings[i].cells[row * DRAWN_SIDE + col];
                put_char(out, (char)(cell == ' ' ? '.' : cell));
            }
            put_text(out, "  ");
        }
        out->length -= 2;
        put_char(out, '\n');
    }
}

/* The last move has all that is said before the next game. An empty object shows nothing. */
static void gather_words(struct exhibit *exhibit, struct sheet *sheet)
{
    struct buffer text = {0};
    size_t count = exhibit->game.count, start = 0;
    for (size_t i = 0; i < count; i++) {
        size_t last = i + (i + 1 == count);
        size_t end =
            last < (size_t)sheet->count ? sheet->drawings[last].prose_length : sheet->prose.length;
        put_format(&text, "%c{\"returned\":%s,\"printed\":", i > 0 ? ',' : '[',
                   i + 1 == count && exhibit->result ? exhibit->result : "{}");
        put_json_bytes(&text, buffer_text(&sheet->prose) + start, end - start);
        put_char(&text, '}');
        start = end;
    }
    put_char(&text, ']');
    json_parse(&exhibit->spoken, text.data, text.length);
    buffer_free(&text);
}

void exhibit_examine(struct exhibit *exhibit, const char *text, const struct style *style,
                     const struct game *game)
{
    struct sheet sheet = sheet_of(text, style);
    struct script script = {.setup.game = game};
    struct ruling on_boards = {0};
    follow(&on_boards, &script, &sheet, style);
    if (!exhibit->ruling.verdict)
        ruling_move(&exhibit->ruling, &on_boards);
    ruling_free(&on_boards);
    exhibit->game = playthrough_of(&script);
    exhibit->ruling.script = script;
    exhibit->ruling.is_own_game = true;
    put_drawings(&exhibit->ruling.found, &sheet, script.count + 1);
    if (script.count > 0)
        exhibit->first_mark = sheet.drawings->cells[changed_cell(&sheet, style, 0)];
    if (!exhibit->ruling.verdict)
        gather_words(exhibit, &sheet);
    buffer_free(&sheet.prose);
}

void exhibit_free(struct exhibit *exhibit)
{
    ruling_free(&exhibit->ruling);
    free(exhibit->result);
    playthrough_free(&exhibit->game);
    json_document_free(&exhibit->spoken);
}
