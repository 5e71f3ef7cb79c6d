#include "judge/wording.h"

#include <fnmatch.h>
#include <string.h>

#include "base/compiler.h"
#include "base/text.h"
#include "output/answers.h"

unsigned conventions_of(const char *text, int winner)
{
    if (same_word(text, winner ? "true" : "false"))
        return CONVENTION_WORDS;
    if (!text[0] || text[1])
        return 0;
    return (text[0] == '0' + (winner != 0) ? CONVENTION_ONE_AND_ZERO : 0U) |
           (text[0] == '0' + winner ? CONVENTION_WINNER_AND_ZERO : 0U);
}

bool is_in_answer_form(const struct game *game, const char *text)
{
    if (game->answer_kind == ANSWER_TEXT)
        return fnmatch(game->answer_pattern, text, 0) == 0;
    for (enum status status = STATUS_OPEN; status <= STATUS_DRAW; status++) {
        unsigned conventions = conventions_of(text, status_winner(status));
        if (game->answer_kind == ANSWER_STATUS    ? same_word(text, status_text(status))
            : game->answer_kind == ANSWER_BOOLEAN ? conventions != 0
                                                  : (conventions & CONVENTION_WINNER_AND_ZERO) != 0)
            return true;
    }
    return false;
}

/* What the words of an answer add up to. */
struct gist {
    int word_count, filler_count;
    int player;   /* the first one named */
    bool article; /* "a" came, which names player 1 only when nobody else is named */
    bool follows_article;
    bool wins, loses; /* whichever came first, and so belongs to that player */
    bool draws, denies, affirms, is_pending;
};

static void weigh_word(struct gist *gist, const char *word)
{
    gist->word_count++;
    gist->filler_count += is_among(word, " player p ");
    if (gist->follows_article && is_among(word, " win winner victory "))
        gist->article = false;
    gist->follows_article = is_among(word, " a ");
    gist->article |= gist->follows_article;
    if (!gist->player)
        gist->player = is_among(word, " 1 x one ") ? 1 : is_among(word, " 2 o b two ") ? 2 : 0;
    gist->wins |= !gist->loses && is_among(word, " win wins won winner victory ");
    gist->loses |= !gist->wins && is_among(word, " lose loses lost loser ");
    gist->draws |= is_among(word, " draw drawn tie tied stalemate ");
    gist->denies |= is_among(word, " no not none nobody ");
    gist->is_pending |= is_among(word, " yet ");
    gist->affirms |= is_among(word, " true ");
}

/* Words are runs of letters, or signed runs of digits. A board after '|' is left out. */
static struct gist gist_of(const char *text)
{
    struct gist gist = {0};
    while (*text && *text != '|') {
        char word[16] = {0};
        size_t length = 0;
        bool is_number = is_digit(*text) || (*text == '-' && is_digit(text[1]));
        for (; is_number ? length == 0 || is_digit(*text) : is_letter(*text); text++)
            if (length < sizeof word - 1)
                word[length++] = to_lower(*text);
        if (length > 0)
            weigh_word(&gist, word);
        else
            text++;
    }
    return gist;
}

enum status announced_status(const char *text, int mover)
{
    struct gist gist = gist_of(text);
    if (gist.is_pending)
        return STATUS_OPEN;
    if (gist.draws)
        return STATUS_DRAW;
    bool is_bare = gist.word_count == gist.filler_count + 1;
    int player = gist.player ? gist.player : gist.article;
    if (gist.denies || !(gist.wins || gist.loses || is_bare))
        return STATUS_OPEN;
    if (player)
        return status_won_by(gist.loses ? opponent(player) : player);
    return mover && (gist.wins || gist.affirms) ? status_won_by(mover) : STATUS_OPEN;
}
