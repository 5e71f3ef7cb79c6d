/* Stands in for the header of Windows, as far as a console game's pauses and colours need it. */
#include <stdlib.h>

typedef void *HANDLE;

#define STD_OUTPUT_HANDLE 0
#define CP_UTF8 0
#define GetStdHandle(number) ((HANDLE)0)
#define SetConsoleTextAttribute(console, colour) ((void)(colour))
#define SetConsoleOutputCP(page) ((void)0)
#define Sleep(milliseconds) ((void)(milliseconds))
#define Beep(pitch, milliseconds) ((void)0)
