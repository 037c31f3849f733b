/* What HDU's old Windows compilers give every program. It is put before a solution that needs it. */

#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef __cplusplus
/* These are included now, since later they would undo the names that are defined below. */
#include <cstdio>
#include <cstring>
#endif

#ifndef _WIN32
#include <strings.h>
#include <unistd.h>
#define __int64 long long
/* Windows has no functions of these names, so programs use them for their own variables. */
#define index hdu_index
#define rindex hdu_rindex
#define link hdu_link
#define pipe hdu_pipe
#endif

static inline char *hdu_gets(char *line) {
    int length = 0, letter;
    while ((letter = getchar()) != EOF && letter != '\n') line[length++] = (char)letter;
    line[length] = 0;
    return letter == EOF && length == 0 ? NULL : line;
}
#undef gets
#define gets hdu_gets
#define hdu_gets_s(line, ...) hdu_gets(line)
#define gets_s(...) hdu_gets_s(__VA_ARGS__, 0)

/* As scanf, except that a size follows the place of each string or character. */
static inline int hdu_scanf_s(const char *format, ...) {
    void *p[12] = {0};
    int count = 0;
    const char *at = format;
    va_list arguments;
    va_start(arguments, format);
    while ((at = strchr(at, '%')) != NULL && count < 12) {
        int is_stored = at[1] != '*' && at[1] != '%';
        at += 1 + strspn(at + 1, "*0123456789hljztLI");
        if (is_stored) p[count++] = va_arg(arguments, void *);
        if (is_stored && (*at == 's' || *at == 'c' || *at == '[')) (void)va_arg(arguments, unsigned);
        if (*at) at++;
    }
    va_end(arguments);
    return scanf(format, p[0], p[1], p[2], p[3], p[4], p[5], p[6], p[7], p[8], p[9], p[10], p[11]);
}
#define scanf_s hdu_scanf_s
#define printf_s printf
