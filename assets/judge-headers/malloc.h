/* Windows and Linux have this header, and macOS does not. */

#include <stdlib.h>
