#include "grade/java.h"
#include "support.h"

Test(java, names_are_found_past_comments_and_literals)
{
    static const char *const rows[][3] = {
        {"public class A { public static void main(String[] a) {} }", "A", "A"},
        {"package x.y; class A {} public final class B { void main() {} }", "B", "x.y.B"},
        {"class A { static class B { void main() {} } }", "", "A$B"},
        {"class A { public enum E {} void main() {} }", "", "A"},
        {"// public class X\n/* class Y { void main */ class A { void main() {} }", "", "A"},
        {"class A { char c = '{'; String s = \"\\\" void main {\"; } class B { void main() }", "",
         "B"},
        {"class A { String s = \"\"\"\n\" { void main\"\"\"; } class B_$1 { void main() }", "",
         "B_$1"},
        {"public class A { /* void main", "A", ""},
        {"class A { \"void main\\", "", ""},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        char *stem = NULL, *main = NULL;
        cr_expect_eq(java_find_names(rows[i][0], &stem, &main), *rows[i][2] != '\0');
        cr_expect_str_eq(stem ? stem : "", rows[i][1], "%s", rows[i][0]);
        cr_expect_str_eq(main ? main : "", rows[i][2], "%s", rows[i][0]);
        free(stem);
        free(main);
    }
}
