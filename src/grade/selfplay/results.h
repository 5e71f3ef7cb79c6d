/* Whether games that played themselves announced their true results. */
#ifndef GRADE_SELFPLAY_RESULTS_H
#define GRADE_SELFPLAY_RESULTS_H

#include "grade/selfplay/exhibit.h"

enum results { RESULTS_UNREAD, RESULTS_LACK_DRAWS, RESULTS_LACK_NAMES, RESULTS_READ };

/* Learns a reading from the games that have no verdict yet, and holds them to it. */
enum results judge_results(struct exhibit *exhibits, size_t count, const struct style *style);

#endif
