// A breadth-first search from each marker, and then the shortest walk through each set of jewels.
#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
#include <vector>

const int FAR = 100000000;

std::vector<int> distances(const std::string& cells, int width, int from) {
    std::vector<int> steps(cells.size(), FAR);
    std::queue<int> open;
    steps[from] = 0;
    for (open.push(from); !open.empty(); open.pop()) {
        int cell = open.front();
        for (int next : {cell - 1, cell + 1, cell - width, cell + width}) {
            if (cells[next] != '*' && steps[next] == FAR) {
                steps[next] = steps[cell] + 1;
                open.push(next);
            }
        }
    }
    return steps;
}

// Returns -1 if the exit cannot be reached in time.
long long solve_case() {
    int width, height, limit, jewels;
    std::cin >> width >> height >> limit >> jewels;
    std::vector<long long> values(jewels);
    for (auto& value : values) std::cin >> value;
    // Walled all round, so that no step needs checking against the edges.
    std::string cells(width + 2, '*'), row;
    for (int y = 0; y < height && std::cin >> row; y++) cells += '*' + row + '*';
    cells += std::string(width + 2, '*');

    std::string stops = std::string("ABCDEFGHIJ", jewels) + "@<";
    std::vector<std::vector<int>> legs;
    for (char from : stops) {
        std::vector<int> steps = distances(cells, width + 2, cells.find(from));
        legs.emplace_back();
        for (char to : stops) legs.back().push_back(steps[cells.find(to)]);
    }

    // soonest[held][stop]: the fewest steps to collect `held` and then stand on `stop`.
    std::vector<std::vector<int>> soonest(1 << jewels, std::vector<int>(jewels + 2, FAR));
    soonest[0] = legs[jewels];
    long long best = -1;
    for (int held = 0; held < 1 << jewels; held++) {
        long long score = 0;
        for (int last = 0; last < jewels; last++) {
            if (!(held >> last & 1)) continue;
            score += values[last];
            int arrival = soonest[held ^ 1 << last][last];
            for (int stop = 0; stop < jewels + 2; stop++) {
                soonest[held][stop] = std::min(soonest[held][stop], arrival + legs[last][stop]);
            }
        }
        if (soonest[held][jewels + 1] <= limit) best = std::max(best, score);
    }
    return best;
}

int main() {
    int cases;
    std::cin >> cases;
    for (int number = 1; number <= cases; number++) {
        long long best = solve_case();
        std::cout << (number > 1 ? "\n" : "") << "Case " << number << ":\n";
        if (best < 0) std::cout << "Impossible\n";
        else std::cout << "The best score is " << best << ".\n";
    }
}
