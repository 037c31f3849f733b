/* The few parts of this header that solutions use. Most include it only for system("pause"). */

#pragma once

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef int BOOL;
typedef unsigned int UINT;
typedef unsigned int DWORD;
typedef long long LONGLONG;

#define TRUE 1
#define FALSE 0
#define ZeroMemory(place, size) memset(place, 0, size)

static inline void Sleep(DWORD milliseconds) { (void)milliseconds; }
static inline DWORD GetTickCount(void) { return (DWORD)(clock() / (CLOCKS_PER_SEC / 1000)); }

#ifndef __cplusplus
#define max(a, b) ((a) > (b) ? (a) : (b))
#define min(a, b) ((a) < (b) ? (a) : (b))
#endif
