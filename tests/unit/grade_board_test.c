/* A shown board is held to the moves that were played, and to no other attempt. */
#include "grade/verify/board.h"
#include "support.h"

static bool shows(const char *text, const struct playthrough *game, size_t moves)
{
    struct board_map map = {{3, 3}, CUT_CHARACTERS, .marks = {{.symbol = "x"}, {.symbol = "o"}}};
    for (int cell = 0; cell < 9; cell++)
        map.cells[cell] = (struct piece){{(char)(1 + cell / 3), (char)(1 + cell % 3)}, "."};
    struct json value = {JSON_STRING, .span = 1, .text = text};
    return board_shows(&map, (struct frame){{.value = &value}, game, 0}, moves);
}

Test(board, bad_attempts_change_no_cell)
{
    struct move moves[] = {{{1, 1}}, {{1, 1}}, {{-1, 0}}, {{0, 3}}, {{0, 2}}};
    struct playthrough game =
        playthrough_of(&(struct script){setup_of("tictactoe"), moves, .count = COUNT_OF(moves)});
    cr_assert(shows("...\n...\n...", &game, 0));
    cr_assert(shows("...\n.X.\n...", &game, 4));
    cr_assert(shows("..O\n.X.\n...", &game, 5));
    cr_assert_not(shows("...\n.O.\n...", &game, 4));
    cr_assert_not(shows("...\n.X.\n...", &game, 5));
    playthrough_free(&game);
}
