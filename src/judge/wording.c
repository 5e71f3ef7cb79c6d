#include "judge/wording.h"

#include <fnmatch.h>
#include <string.h>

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
