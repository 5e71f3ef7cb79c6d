#include "grade/infer/vocabulary.h"

#include <string.h>

#include "base/compiler.h"
#include "base/text.h"
#include "grade/verify/pieces.h"

/* A word that ends in '*' stands for all that begin so. */
static const char *const words[] = {
    [TOPIC_ROW] = "row* r i height",
    [TOPIC_COL] = "col cols column* c j width",
    [TOPIC_SQUARE] = "square pos position index idx cell spot location loc coord* place slot",
    [TOPIC_PLAYER] = "player user human p who turn side jugador joueur spieler",
    [TOPIC_PLAYERS] = "players users names marks symbols",
    [TOPIC_MARK] = ("mark marker symbol* simbol* símbolo sym piece token color colour letter sign "
                    "char character icon xo"),
    [TOPIC_NAME] = "name names nickname username pseudo* nombre nom nome имя 名字* 姓名*",
    [TOPIC_SIZE] = "size n dim* side length len order taille tama* größe",
    [TOPIC_GOAL] = "k win* connect goal streak target run",
    [TOPIC_MOVES] = "moves list actions values sequence",
    [TOPIC_STATE] = "board game state grid cells squares",

    [TOPIC_MOVE] = "move play drop make place mark put take turn submit",
    [TOPIC_START] = "start begin init* new create make reset restart setup fresh empty",
    [TOPIC_SET_UP] = "add set register join config* players size dim*",
    [TOPIC_TURN] = "turn switch* next change toggle swap* flip alternate",
    [TOPIC_CURRENT] = "current whose active",
    [TOPIC_TEST] = "test tests spec",
    [TOPIC_EMPTY] = ("empty none blank nobody null free no not neither without nadie ningun* sin "
                     "personne niemand kein* nessun* никто"),
    [TOPIC_COMPUTER] = "comput* bot ai ia cpu random auto* machine minimax ordinateur",
    [TOPIC_KEYBOARD] = "prompt* readline* inquirer enquirer getch readchar input keypress",
    [TOPIC_CHANCE] = "rand* srand drand lrand urandom shuffle* secrets crypto mt sample",
    [TOPIC_WHOLE_GAME] = "simul* play* run game auto* self start tic* ttt main",

    [TOPIC_FRONT_END] = ("browser window* tk* pygame turtle qt* q pyqt* wx* gtk* sdl* sfml gl* "
                         "raylib fx javafx android* "
                         "react* vue angular ebiten* fyne curses ncurses express flask django "
                         "fastapi gin gorilla spring* socket* http*"),

    [TOPIC_WIN] =
        ("win wins winner won winning victor* champion congrat* well bravo gana* ganó ganhou venc* "
         "gewinn* gewonnen sieg* gagn* vinc* vinto wint wygr* побед* выигр* 获胜* 赢* "
         "胜利* 勝* 승리*"),
    [TOPIC_WINNER] = "winner victor",
    [TOPIC_TITLE] = "player winner jugador jogador joueur spieler giocatore игрок",
    [TOPIC_LOSS] = "lose* lost loss beaten defeated pierde perd* verl* проигр* 输* 負*",
    [TOPIC_DRAW] =
        ("draw drawn tie tied stalemate nobody cat cats empat* unentschieden nul égalité "
         "pareggio remis gelijk* ничья 平局* 引き分け* 무승부*"),
    [TOPIC_AFTER_O] = "jogador jogo vencedor ganhador",
    [TOPIC_ALREADY] = "already over ended finished full",

    [TOPIC_ASKS_MOVE] =
        ("row col column square position move turn cell spot slot space field box "
         "place location coordinate* 9 8 emplacement case posi* ligne fila linha zeile"),
    [TOPIC_ASKS_SIZE] = "rows columns width height aligned consecutive",
    [TOPIC_ASKS_KEY] = "press continue key",
    [TOPIC_ASKS_YES] = "y yes ready",
    [TOPIC_TWO_PEOPLE] =
        "multi* two deux dos dois zwei pvp friend human* local versus vs start play new",
    [TOPIC_REFUSAL] = "invalid* inválid* incorrect* wrong error again ungültig*",
    [TOPIC_USAGE] = "usage use argument* arg args",
};

const char *const usual_names[][2] = {{"x", "o"}, {"1", "2"}, {"0", "1"},  {"1", "-1"},
                                      {"a", "b"}, {"x", "0"}, {NULL, NULL}};

const char *const given_names[2] = {"Ann", "Bob"};

const char *const direction_names[][4] = {{"u", "d", "l", "r"},
                                          {"up", "down", "left", "right"},
                                          {"U", "D", "L", "R"},
                                          {"UP", "DOWN", "LEFT", "RIGHT"},
                                          {"north", "south", "west", "east"},
                                          {"N", "S", "W", "E"},
                                          {NULL}};

const char *word_as_name(const struct word *word)
{
    static const char *const synonyms[][2] = {{" one first ", "1"},
                                              {" two second ", "2"},
                                              {" cross crosses ", "x"},
                                              {" nought noughts naught circle ", "o"}};
    for (size_t i = 0; i < COUNT_OF(synonyms); i++)
        if (is_among(word->text, synonyms[i][0]))
            return synonyms[i][1];
    return word->text;
}

static bool is_upper(char c)
{
    return c >= 'A' && c <= 'Z';
}

/* Does a word begin at `at`, after a letter? Chinese has no spaces round a Latin name. */
static bool starts_word(const char *at, size_t last_length)
{
    return (letter_length(at) > 2) != (last_length > 2) ||
           (is_upper(*at) && is_letter(at[-1]) &&
            (!is_upper(at[-1]) || (is_letter(at[1]) && !is_upper(at[1]))));
}

/* Latin and Cyrillic letters keep their length in lower case. */
static void put_lower_case(char *out, const char *word, size_t length)
{
    for (size_t i = 0, size; i < length && i + UTF8_LONGEST < LONGEST_WORD; i += size) {
        uint32_t c = 0;
        size = utf8_decode(word + i, length - i, &c);
        bool is_capital =
            (c >= 'A' && c <= 'Z') || (c >= 0xC0 && c <= 0xDE) || (c >= 0x410 && c <= 0x42F);
        out = utf8_encode(out, is_capital ? c + 0x20 : c);
    }
}

bool word_next(struct word *word, const char *text)
{
    const char *start = word->start ? word->start + word->length : text;
    while (*start && !letter_length(start) && !is_digit(*start) &&
           !(*start == '-' && is_digit(start[1]) && (start == text || start[-1] == ' ')))
        start++;
    size_t length = letter_length(start);
    for (size_t last = length, size;
         last && (size = letter_length(start + length)) && !starts_word(start + length, last);
         last = size)
        length += size;
    if (length == 0 && *start)
        length = 1 + strspn(start + 1, "0123456789");
    *word = (struct word){start, length, ""};
    put_lower_case(word->text, start, length);
    return length > 0;
}

static bool is_listed(const char *word, const char *list)
{
    for (const char *entry = list; (entry = strchr(entry, *word)); entry++) {
        size_t length = entry == list || entry[-1] == ' ' ? strcspn(entry, "* ") : 0;
        if (length > 0 && !strncmp(word, entry, length) && (entry[length] == '*' || !word[length]))
            return true;
    }
    return false;
}

bool has_word(const char *text, const char *wanted)
{
    for (struct word word = {0}; word_next(&word, text);)
        if (strcmp(word.text, wanted) == 0)
            return true;
    return false;
}

/* Chinese has no spaces, so there a stem may stand anywhere in a run of letters. */
bool mentions(const char *text, enum topic topic)
{
    for (struct word word = {0}; word_next(&word, text);)
        for (const char *at = word.text; *at; at += letter_length(at)) {
            if (is_listed(at, words[topic]))
                return true;
            if (letter_length(at) <= 2)
                break;
        }
    return false;
}
