/* Reading a key would wait on the judge's own console, so it reads standard input instead. */
#include_next <conio.h>
#include <stdio.h>

#define _getch() getchar()
#define getch() getchar()
#define _getche() getchar()
#define getche() getchar()
#define _kbhit() 1
#define kbhit() 1
