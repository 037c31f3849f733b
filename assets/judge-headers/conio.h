/* Programs call these to keep their window open. On a judge, nobody presses a key. */

#pragma once

static inline int getch(void) { return 0; }
#define _getch getch
#define getche getch
#define _getche getch
