// Accepts exactly the input that the statement describes, byte for byte.
#include <cstdio>
#include <cstdlib>

static void require(bool holds, const char* what) {
    if (!holds) {
        std::fprintf(stderr, "expected %s\n", what);
        std::exit(43);
    }
}

// Reads a number with no sign and no leading zero, and the character that must follow it.
static long long number(long long least, long long most, char after, const char* what) {
    long long value = 0;
    int digits = 0, symbol;
    while ((symbol = std::getchar()) >= '0' && symbol <= '9') {
        require(digits++ == 0 || value > 0, "no leading zero");
        value = value * 10 + (symbol - '0');
        require(value <= most, what);
    }
    require(digits > 0 && value >= least && symbol == after, what);
    return value;
}

int main() {
    const long long most_value = 2147483647;
    for (long long cases = number(1, 10, '\n', "1 to 10 cases"); cases > 0; cases--) {
        require(std::getchar() == '\n', "a blank line before the case");
        long long width = number(1, 50, ' ', "a width of 1 to 50");
        long long height = number(1, 50, ' ', "a height of 1 to 50");
        number(1, 1000000, ' ', "a limit of 1 to 1000000");
        long long jewels = number(1, 10, '\n', "1 to 10 jewels");
        long long sum = 0;
        for (int jewel = 1; jewel <= jewels; jewel++) {
            sum += number(0, most_value - sum, jewel < jewels ? ' ' : '\n', "values that fit 31 bits");
        }
        int seen[128] = {};
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                int cell = std::getchar();
                bool is_jewel = cell >= 'A' && cell < 'A' + jewels;
                require(is_jewel || cell == '*' || cell == '.' || cell == '@' || cell == '<', "a cell");
                seen[cell]++;
            }
            require(std::getchar() == '\n', "the end of a row");
        }
        require(seen['@'] == 1 && seen['<'] == 1, "one start and one exit");
        for (int jewel = 0; jewel < jewels; jewel++) require(seen['A' + jewel] == 1, "each jewel once");
    }
    require(std::getchar() == EOF, "the end of the input");
    return 42;
}
