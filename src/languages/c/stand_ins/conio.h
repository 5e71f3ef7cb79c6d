/* Stands in for the header of DOS and Windows, as far as a console game needs it. */
#ifdef __cplusplus
extern "C" {
#endif

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): its own names */
int getch(void) __asm__("gj_read_key");
int _getch(void) __asm__("gj_read_key");
int getche(void) __asm__("gj_read_key");
int _getche(void) __asm__("gj_read_key");
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

void clrscr(void);

#ifdef __cplusplus
}
#endif
