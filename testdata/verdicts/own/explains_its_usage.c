#include <stdio.h>
#include <string.h>

int main(int count, char **words)
{
    int held[2] = {0}, square, lines[] = {7, 56, 448, 73, 146, 292, 273, 84};
    if (count != 2 || strcmp(words[1], "duel") != 0)
        return printf("Usage: %s [help|duel]\n", words[0]), 2;
    for (int turn = 0; turn < 9 && printf("Square: ") && scanf("%d", &square) == 1;) {
        if (square < 0 || square > 8 || (held[0] | held[1]) >> square & 1)
            continue;
        printf("Taken: %d\n", held[turn % 2] |= 1 << square);
        for (int i = 0; i < 8; i++)
            if ((held[turn % 2] & lines[i]) == lines[i])
                return printf("Player %d wins\n", 1 + turn % 2), 0;
        turn++;
    }
    puts("Drawn");
}
