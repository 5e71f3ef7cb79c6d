/*
 * Topple's test cases. The only answer is a status, so each scene ends where one piece more or
 * less, or one square over, would change it: most come in pairs, one that just wins and one that
 * just does not.
 */
#include <assert.h>
#include <string.h>

#include "games/casebook.h"
#include "games/topple/table.h"

enum result { UNDECIDED, HERO_WINS, HERO_LOSES };

/*
 * `moves` holds the hero's in lower case and the rival's in upper case. Whenever the hero is to
 * place out of turn, the rival first places on `refuge`, so either player can be the hero.
 */
struct scene {
    int side;
    struct cell refuge;
    const char *moves;
    enum result result;
};

enum { RIGHTWARD, LEFTWARD, DOWNWARD, UPWARD }; /* where a symmetry sends a topple to the right */

static void play_scene(struct draft *draft, const struct scene *scene, int hero, int symmetry)
{
    const struct table *table = draft->match.state;
    for (const char *word = scene->moves; *word; word += strspn(word, " ")) {
        size_t length = strcspn(word, " ");
        struct move move;
        draft->spoilt |= draft->match.setup.game->parse_move(word, &move) != length;
        if (*word == 'p' && next_placer(table) != hero)
            draft_play(draft, topple_move_mirrored(topple_move(scene->refuge, PLACE), scene->side,
                                                   symmetry));
        draft_play(draft, topple_move_mirrored(move, scene->side, symmetry));
        word += length;
    }
}

static void keep_scene(struct casebook *book, const struct scene *scene, int hero, int symmetry)
{
    struct draft *draft = casebook_begin(book, (const int[MAX_PARAMS]){scene->side});
    play_scene(draft, scene, hero, symmetry);
    assert(status_winner(draft->match.status) ==
           ((const int[]){0, hero, opponent(hero)})[scene->result]);
    casebook_keep(book);
}

/* Each scene once for each player, and turned a different way each time. */
static void keep_scenes(struct casebook *book, const struct scene *scenes, size_t count)
{
    for (size_t i = 0; i < count; i++)
        for (int hero = 1; hero <= 2; hero++)
            keep_scene(book, &scenes[i], hero, (int)(3 * i + 5 * (size_t)(hero - 1)) % 8);
}

static void opening(struct casebook *book)
{
    static const struct scene scenes[] = {
        {3, {0, 0}, "", UNDECIDED},
        {3, {0, 0}, "p11", UNDECIDED},
        {3, {2, 2}, "p00 P22", UNDECIDED},
        {4, {3, 3}, "p00 P01 p10 P11 p00 P01", UNDECIDED},
    };
    for (size_t i = 0; i < COUNT_OF(scenes); i++)
        keep_scene(book, &scenes[i], 1, RIGHTWARD);
}

static void reach(struct casebook *book)
{
    static const struct scene scenes[] = {
        {3, {0, 1}, "p00 p00 t00r", HERO_WINS},
        {3, {1, 2}, "p10 p10 t10r", HERO_WINS},
        {4, {2, 3}, "p20 p20 t20r", UNDECIDED},
        {4, {1, 0}, "p11 p11 t11r", UNDECIDED},
    };
    for (size_t i = 0; i < COUNT_OF(scenes); i++)
        keep_scene(book, &scenes[i], 1 + (int)(i % 2), book->direction);
}

static void edges(struct casebook *book)
{
    static const struct scene scenes[] = {
        /* A lost piece does not wrap round, on its own row or the next. */
        {3, {1, 0}, "p11 p11 P20 p11 t11r", UNDECIDED},
        {3, {1, 0}, "p11 p11 p11 t11r", UNDECIDED},
        /* Nor does it pile up on the last square: a stack of 2 there reaches one square short. */
        {4, {3, 3}, "p02 p02 p02 t02r p03 t03d", UNDECIDED},
    };
    for (int symmetry = RIGHTWARD; symmetry <= UPWARD; symmetry++)
        for (size_t i = 0; i < COUNT_OF(scenes); i++)
            keep_scene(book, &scenes[i], 1 + (symmetry + (int)i) % 2, symmetry);
}

static void self_elimination(struct casebook *book)
{
    static const struct scene last_stack = {3, {0, 0}, "p12 p12 t12r", HERO_LOSES};
    for (int symmetry = RIGHTWARD; symmetry <= UPWARD; symmetry++)
        keep_scene(book, &last_stack, 1 + symmetry % 2, symmetry);
    static const struct scene scenes[] = {
        {3, {0, 0}, "p12 p22 p12 t12r", UNDECIDED},
        {3, {0, 0}, "p12 p22 p12 t12r p22 t22d", HERO_LOSES},
        {3, {0, 0}, "p11 p11 t11r p12 t12r", HERO_LOSES},
    };
    keep_scenes(book, scenes, COUNT_OF(scenes));
}

static void captures(struct casebook *book)
{
    static const struct scene scenes[] = {
        {4, {0, 1}, "p00 P02 p00 P03 p00 t00r", HERO_WINS},
        {4, {0, 1}, "p00 P02 p00 P13 p00 t00r", UNDECIDED},
        /* Two captured pieces and the one that lands on them reach three squares, not four. */
        {5, {3, 1}, "p00 P01 p00 P01 p00 P31 p00 t00r t01d", HERO_WINS},
        {5, {4, 1}, "p00 P01 p00 P01 p00 P41 p00 t00r t01d", UNDECIDED},
        /* The rival takes back what was taken, and all else that the hero has. */
        {3, {0, 2}, "p00 P01 p00 t00d P01 p10 t10u P02 p20 t20u P02 T02l", UNDECIDED},
        {4, {0, 3}, "p00 P01 p00 P03 p02 t00r P03 p01 P03 T03l", HERO_LOSES},
    };
    keep_scenes(book, scenes, COUNT_OF(scenes));
}

static void stacks(struct casebook *book)
{
    static const struct scene scenes[] = {
        /* A piece that lands on one's own adds to it. */
        {4, {2, 1}, "p01 p00 p00 t00r t01d", HERO_WINS},
        {4, {3, 1}, "p01 p00 p00 t00r t01d", UNDECIDED},
        /* A toppled square starts again from nothing, and anyone may use it. */
        {4, {3, 0}, "p00 p00 t00r p00 p00 t00d", UNDECIDED},
        {4, {2, 0}, "p00 p00 t00r p00 p00 t00d", HERO_WINS},
        {4, {3, 3}, "p00 p00 t00r P00 p01 P00 T00r", HERO_LOSES},
    };
    keep_scenes(book, scenes, COUNT_OF(scenes));
}

static void turns(struct casebook *book)
{
    static const struct scene scenes[] = {
        {3, {2, 2}, "p00 p00 t00r p02 t02d", HERO_WINS},
        {3, {0, 2}, "p00 P20 p00 p22 p22 t00r t22l", HERO_WINS},
        {4, {3, 3}, "p00 p01 p02 p03 p03 p00 t00r t01r t02r t03d", HERO_WINS},
        {4, {3, 1}, "p00 p00 t00r P31 p11 P31 p21 P31 T31u", UNDECIDED},
    };
    keep_scenes(book, scenes, COUNT_OF(scenes));
}

/* A stack of `height` in one corner falls towards the rival's, in the next. */
static void keep_corner_stack(struct casebook *book, int side, int height, int hero, int symmetry)
{
    struct draft *draft = casebook_begin(book, (const int[MAX_PARAMS]){side});
    struct scene scene = {.side = side, .refuge = {side - 1, side - 1}};
    char word[MAX_MOVE_WORD];
    scene.moves = word;
    for (int i = 0; i <= height; i++) {
        struct move move =
            topple_move((struct cell){side - 1, 0}, i < height ? PLACE : TOPPLE_RIGHT);
        book->setup.game->format_move(&move, word);
        play_scene(draft, &scene, hero, symmetry);
    }
    casebook_keep(book);
}

static void board_sizes(struct casebook *book)
{
    for (int side = SMALLEST_SIDE + 1; side <= LARGEST_SIDE; side++)
        keep_corner_stack(book, side, side - 1, 1 + side % 2, side % 8);
    keep_corner_stack(book, LARGEST_SIDE, LARGEST_SIDE - 2, 1, UPWARD);
}

static void tall_stacks(struct casebook *book)
{
    /* A piece lands on a stack of seven, which then reaches right across the board. */
    static const struct scene scenes[] = {
        {9, {8, 1}, "p01 p01 p01 p01 p01 p01 p01 p00 p00 t00r t01d", HERO_WINS},
        {9,
         {8, 1},
         "p00 P01 p00 P01 p00 P01 p00 P01 p00 P01 p00 P01 p00 P01 p00 P81 p00 t00r t01d",
         HERO_WINS},
    };
    keep_scenes(book, scenes, COUNT_OF(scenes));
    /* Heights at which a narrow counter wraps round to nothing. */
    static const int heights[] = {4, 10, 128, 256};
    for (size_t i = 0; i < COUNT_OF(heights); i++)
        keep_corner_stack(book, 4, heights[i], 1 + (int)(i % 2), (int)i);
}

/* The most moves come on small boards, so that counting the pieces after each is quick enough. */
static void large(struct casebook *book)
{
    keep_corner_stack(book, 3, FAIR_MOVES / 2, 1, DOWNWARD);
    keep_corner_stack(book, 4, 1 << 15, 2, LEFTWARD);
    do
        draft_play_randomly(casebook_begin(book, (const int[MAX_PARAMS]){LARGEST_SIDE}), 20000,
                            PLAY_UNIFORM);
    while (!draft_is_open(&book->draft));
    casebook_keep(book);
}

const struct group topple_groups[] = {
    {"opening", "no moves, one move, and placing alone", .build = opening},
    {"topple-up", "how far a stack reaches upwards", reach, UPWARD},
    {"topple-down", "how far a stack reaches downwards", reach, DOWNWARD},
    {"topple-left", "how far a stack reaches to the left", reach, LEFTWARD},
    {"topple-right", "how far a stack reaches to the right", reach, RIGHTWARD},
    {"edges", "pieces lost over each edge", .build = edges},
    {"self-elimination", "toppling one's own last pieces off the board", .build = self_elimination},
    {"captures", "captured stacks, toppled on and taken back", .build = captures},
    {"stacks", "landing on one's own pieces, and reusing an emptied square", .build = stacks},
    {"turns", "several topples in a turn, and whose turn follows", .build = turns},
    {"board-sizes", "every n, from corner to corner", .build = board_sizes},
    {"tall-stacks", "stacks as tall as the board is wide, and taller", .build = tall_stacks},
    {"large", "up to 100,000 moves", .build = large},
    {0},
};
