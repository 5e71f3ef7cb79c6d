/* Interface files: what parses, where a fault is, and what the lines make of a game. */
#include <stdlib.h>

#include "base/memory.h"
#include "grade/execute/console.h"
#include "support.h"

#define MOVE "move play(row, col)\n"
#define WIN "win reply is true\n"
#define TYPE "type square\nwin printed has 'w'\n"

static bool load(struct interface *interface, const char *header, const char *text,
                 struct fault *fault)
{
    *interface = (struct interface){.game = setup_of(header).game};
    return interface_parse(interface, text, strlen(text), fault) &&
           interface_check(interface, fault);
}

/* Expects it to print as `printed`, which is to print as itself. */
static void expect_printed(const char *header, const char *text, const char *printed)
{
    for (int pass = 0; pass < 2; pass++) {
        struct interface interface;
        struct fault fault;
        struct buffer out = {0};
        cr_expect(load(&interface, header, pass ? printed : text, &fault), "%s: %s", text,
                  fault.message);
        put_interface(&out, &interface);
        cr_expect_str_eq(buffer_text(&out), printed);
        buffer_free(&out);
        interface_free(&interface);
    }
}

Test(interface, every_kind_of_line_prints_as_it_was_written)
{
    static const char *const texts[][2] = {
        {"tictactoe", "new      Game(Board(3), {size: n, \"k\": k})\n"
                      "players  Player(\"Ann\", Symbol.CROSS), Player(\"Bob\", Symbol.NOUGHT)\n"
                      "first    add_player(p1)\n"
                      "valid    taken(square) is false\n"
                      "move     submit(Move(player, row, col))\n"
                      "then     next_turn()\n"
                      "win      status is Status.WON\n"
                      "also win has_won(player) is true or reply.lines[0] is not null\n"
                      "winner   winner.name is \"Ann\", \"Bob\"\n"
                      "draw     never\n"
                      "over     board.is_full() is True\n"
                      "board    board.cells\n"
                      "log      game.moves\n"
                      "skip     bad-attempts \"it trusts {its} caller\"\n"
                      "unread   loop \"why\"\n"
                      "note     \"# is no comment here\"\n"},
        {"tictactoe", "program  \"Main\"\n"
                      "answer   \"Ann\"\n"
                      "type     \"{row + 1}{col + 1}\"\n"
                      "pause    taken \"\"\n"
                      "retry    line\n"
                      "win      printed has \"wins\" or \"won\"\n"
                      "board    printed\n"},
        {"topple 3", "directions Way.U, Way.D, Way.L, Way.R\n"
                     "move     game = put(game, row, col)\n"
                     "topple   game = push(game, row, col, direction)\n"
                     "win      result is not None\n"},
        {"nxn 3", "move     run(n, moves)\nmoves    (row, col)\neach     reply\nwin      never\n"},
        {"nxn 3", "program\nanswers  printed\n"},
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        expect_printed(texts[i][0], texts[i][1], texts[i][1]);
}

Test(interface, layout_is_forgiven)
{
    expect_printed("tictactoe", "\uFEFF# mine\r\n\r\n  Move\tf(square) # why\r\nWIN\u00A0x is 1",
                   "move     f(square)\nwin      x is 1\n");
}

Test(interface, a_part_has_its_own_lines_and_the_common_ones)
{
    const char *text = "win x is 1\npart nxn-board\nmove a(square)\npart nxn-counters # two\n"
                       "move b(square)\npart nxn\nnew G(n)\n";
    expect_printed("nxn-board 3", text, "win      x is 1\nmove     a(square)\nnew      G(n)\n");
    expect_printed("nxn-counters 3", text, "win      x is 1\nmove     b(square)\nnew      G(n)\n");
}

static void expect_fault(const char *text, const char *place, const char *words)
{
    struct interface interface;
    struct fault fault;
    cr_expect_not(load(&interface, "tictactoe", text, &fault), "%s", text);
    char *found = text_format("%d:%d", (int)fault.place.line, (int)fault.place.column);
    cr_expect(fault.code == CODE_BAD_INPUT && !strcmp(found, place) && strstr(fault.message, words),
              "%.200s gave %s: %s", text, found, fault.message);
    free(found);
    interface_free(&interface);
}

Test(interface, a_fault_has_its_place)
{
    static const char *const faults[][3] = {
        {"", "1:1", "needs a `move`"},
        {MOVE, "1:1", "needs a `win`"},
        {"winer x is 1, 2", "1:1", "did you mean win"},
        {"move: f(square)", "1:1", "did you mean move"},
        {"topple f(square)", "1:1", "no line starts"},
        {MOVE MOVE, "2:1", "a second `move`"},
        {"also board x", "1:1", "`also` goes before"},
        {"move f(row, col", "1:16", "',' or ')'"},
        {"move f(row, col);", "1:17", "the end of the line"},
        {"move play", "1:6", "calls nothing"},
        {"first start", "1:7", "calls nothing"},
        {"move row = f(square)", "1:6", "a plain name of your own"},
        {"move f(reply)", "1:6", "places, not values"},
        {"move f(1.5)", "1:8", "must be whole"},
        {"move f(1234567890)", "1:8", "9 digits"},
        {"move f(x + 1)", "1:10", "only numbers"},
        {"move f(direction)", "1:8", "write game.direction"},
        {"move f(square[0])", "1:8", "has items"},
        {"new G(row)", "1:7", "no move yet"},
        {"players 'X'", "1:12", "a comma"},
        {"answer Ann", "1:8", "texts in quotes"},
        {"answer '\u00e9' \001", "1:12", "control character"},
        {"answer '\xff'", "1:9", "not text"},
        {"answer \"Ann", "1:8", "no closing quote"},
        {"type '{row'", "1:11", "expected }"},
        {"type '{x}'", "1:8", "the move's names"},
        {"type row + ','", "1:10", "to join texts"},
        {"pause ''", "1:7", "taken outside move"},
        {"part chess", "1:6", "name of a game"},
        {"part nxn board", "1:10", "the end of the line"},
        {"win status == 1", "1:12", "`is` or `has`"},
        {"win turn is 1", "1:5", "write game.turn"},
        {"win printed has wins", "1:17", "text in quotes"},
        {"win printed has ''", "1:17", "text in quotes"},
        {"win printed[0] is 'W'", "1:5", "no fields or items"},
        {"win reply.won() is true", "1:5", "move result ="},
        {"win reply is Won(row)", "1:14", "before any move"},
        {"winner x is 1", "1:14", "player 2"},
        {WIN "move play(row, row)", "2:1", "where the move is"},
        {"type 'row col'\nwin never", "1:1", "where the move is"},
        {MOVE WIN "answer 1", "3:1", "does not go with a call for each move"},
        {TYPE "draw full is true", "3:1", "only `printed`"},
        {MOVE "answers reply\n" WIN, "3:1", "does not go with `answers`"},
        {"move f(moves)\nmoves moves\n" WIN, "2:1", "spells one move"},
    };
    for (size_t i = 0; i < COUNT_OF(faults); i++)
        expect_fault(faults[i][0], faults[i][1], faults[i][2]);
}

static void expect_too_much(const char *start, const char *piece, int count, const char *place,
                            const char *words)
{
    struct buffer text = {0};
    put_text(&text, start);
    while (count-- > 0)
        put_text(&text, piece);
    expect_fault(buffer_text(&text), place, words);
    buffer_free(&text);
}

Test(interface, size_and_nesting_are_bounded)
{
    expect_too_much("", "#", LARGEST_INTERFACE + 1, "0:0", "at most 64 KiB");
    expect_too_much("", WIN, MOST_DIRECTIVES + 1, "101:1", "more than 100 lines");
    expect_too_much("new ", "[", 10000, "1:29", "nested");
    expect_too_much("new a", ".a", 10000, "1:5", "too much");
}

/* Player 1 takes row 0, column 2; 2 tries that cell, then row 1, column 3, and takes 1, 0. */
static struct playthrough short_game(void)
{
    static const struct move moves[] = {{{0, 2}}, {{0, 2}}, {{1, 3}}, {{1, 0}}};
    struct script script = {.setup = setup_of("tictactoe")};
    for (size_t i = 0; i < COUNT_OF(moves); i++)
        script_append(&script, moves[i]);
    struct playthrough game = playthrough_of(&script);
    script_free(&script);
    return game;
}

Test(interface, a_console_is_typed_what_the_lines_say)
{
    static const char *const typings[][2] = {
        {"type square + 1", "3\n3\n10\n4\n"},
        {"answer n * 2 - 1\nanswer ''\ntype square", "5\n\n2\n2\n9\n3\n"},
        {"type \u201c{'a' + col}{3 - row}\u2019\u201d", "c3\u2019\nc3\u2019\nd2\u2019\na2\u2019\n"},
        {"Players 'X', 'O'\ntype '\\{{player}}{'abc'[col]}{row}'", "{X}c0\n{O}c0\n{O}?1\n{O}a1\n"},
        {"type square\npause taken 't'\npause outside 'o'\npause move 'm'",
         "2\nm\n2\nt\n9\no\n3\nm\n"},
        {"type [[7, 8, 9], '456'][row][col]", "9\n9\n?\n4\n"},
        {"type col\ntype row\nretry start", "2\n0\n2\n0\n3\n0\n1\n"},
        {"type row\ntype col\nretry line", "0\n2\n0\n2\n1\n3\n0\n"},
    };
    struct playthrough game = short_game();
    for (size_t i = 0; i < COUNT_OF(typings); i++) {
        struct interface interface;
        struct fault fault;
        struct buffer typed = {0};
        char *text = text_format("%s\nwin never", typings[i][0]);
        cr_assert(load(&interface, "tictactoe", text, &fault), "%s: %s", text, fault.message);
        put_typed_game(&typed, &(struct plan){.interface = &interface}, &game);
        cr_expect_str_eq(buffer_text(&typed), typings[i][1], "%s gave %s", text, typed.data);
        buffer_free(&typed);
        interface_free(&interface);
        free(text);
    }
    playthrough_free(&game);
}

/* In the terms of languages/README.md. */
Test(interface, values_become_a_drivers_expressions)
{
    static const char *const values[][2] = {
        {"None", "null"},
        {"(-3)", "-3"},
        {"(3,)", "[\"tuple\",3]"},
        {"[true, 'a\"']", "[\"list\",true,\"a\\\"\"]"},
        {"{size: n}", "[\"map\",\"size\",[\"arg\",0]]"},
        {"Mark.X", "[\"get\",[\"name\",\"Mark\"],\"X\"]"},
        {"Board.of(3)", "[\"call\",[\"name\",\"Board\"],\"of\",3]"},
        {"[A, B][k - 3]", "[\"pick\",[\"arg\",0],[\"name\",\"A\"],[\"name\",\"B\"]]"},
        {"sizes[0]", "[\"item\",[\"name\",\"sizes\"],0]"},
    };
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        struct interface interface;
        struct fault fault;
        char *text = text_format("new G(%s)\n" MOVE WIN, values[i][0]);
        char *expected = text_format("[\"call\",null,\"G\",%s]", values[i][1]);
        cr_assert(load(&interface, "tictactoe", text, &fault), "%s: %s", text, fault.message);
        struct plan plan = plan_of(&interface, &(struct build_env){0});
        cr_expect(strstr(plan.request, expected), "%s gave %s", values[i][0], plan.request);
        plan_free(&plan);
        interface_free(&interface);
        free(text);
        free(expected);
    }
}

Test(interface, a_name_holds_only_what_a_line_can)
{
    cr_assert(is_name("gr\u00f6\u00dfe_2"));
    cr_assert_not(is_name("stat\331e"));
    cr_assert_not(is_name("a\302\205b"));
    cr_assert_not(is_name("a\u00a0b"));
}
