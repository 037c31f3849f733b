/* What HDU's old Windows compilers give every program. It is put before a solution that needs it. */

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef __cplusplus
/* Included now, since it would undefine `gets` later. */
#include <cstdio>
#endif

#ifndef _WIN32
#define __int64 long long
#endif

static inline char *hdu_gets(char *line) {
    int length = 0, letter;
    while ((letter = getchar()) != EOF && letter != '\n') line[length++] = (char)letter;
    line[length] = 0;
    return letter == EOF && length == 0 ? NULL : line;
}
#undef gets
#define gets hdu_gets
