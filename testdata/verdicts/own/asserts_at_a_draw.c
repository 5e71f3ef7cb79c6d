#include <assert.h>
#include <stdio.h>

int main(void)
{
    const char *lines = "012345678036147258048246";
    char cells[] = ".........";
    for (int made = 0, square;;) {
        printf("Square: ");
        if (scanf("%d", &square) != 1 || square < 0 || square > 8 || cells[square] != '.')
            continue;
        char mark = cells[square] = "XO"[made++ % 2];
        printf("%.3s\n%.3s\n%.3s\n", cells, cells + 3, cells + 6);
        for (const char *l = lines; *l; l += 3)
            if (cells[l[0] - '0'] == mark && cells[l[1] - '0'] == mark && cells[l[2] - '0'] == mark)
                return !printf("%c wins\n", mark);
        assert(made < 9);
    }
}
