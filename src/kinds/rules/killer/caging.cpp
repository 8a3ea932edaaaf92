#include "kinds/rules/killer/caging.hpp"

#include <algorithm>

#include "kinds/rules/killer/cage.hpp"

namespace gridpress {
namespace {

bool can_join(const Cage& cage, Cell cell, const Grid& solution) {
    return std::none_of(cage.cells.begin(), cage.cells.end(),
                        [&](Cell other) { return solution[other] == solution[cell]; });
}

bool holds_any(const Cage& cage, const Cells& cells) {
    return std::find_first_of(cage.cells.begin(), cage.cells.end(), cells.begin(), cells.end()) !=
           cage.cells.end();
}

void join(Cage& cage, Cell cell, const Grid& solution) {
    cage.cells.insert(std::lower_bound(cage.cells.begin(), cage.cells.end(), cell), cell);
    cage.sum += solution[cell];
}

/// The free cell with the fewest free neighbours, which is the likeliest to be stranded.
Cell most_enclosed(const CellSet& free, int size, Random& random) {
    Cell best = 0;
    int least = 1000;
    for (const Cell cell : free) {
        int score = random.below(8);
        for (const auto& [down, right] : {std::pair{-1, 0}, {0, -1}, {0, 1}, {1, 0}}) {
            const auto near = neighbour(cell, size, down, right);
            score += near && free.contains(*near) ? 8 : 0;
        }
        if (score < least) {
            least = score;
            best = cell;
        }
    }
    return best;
}

Cage grown_from(Cell start, int length, CellSet& free, const Puzzle& puzzle, Random& random) {
    Cage cage;
    for (Cells choices{start}; !choices.empty() && std::ssize(cage.cells) < length;) {
        const Cell cell = random.pick(choices);
        join(cage, cell, puzzle.solution);
        free.erase(cell);
        const Cells beside = cells_beside(cell, puzzle.size);
        choices.insert(choices.end(), beside.begin(), beside.end());
        std::erase_if(choices, [&](Cell next) {
            return !free.contains(next) || !can_join(cage, next, puzzle.solution);
        });
    }
    return cage;
}

/// Puts every cell that has no cage into one. Returns false, with the cages spoilt, if it cannot.
bool complete_cages(std::vector<Cage>& cages, const Puzzle& puzzle, Range<int> sizes, int longest,
                    Random& random) {
    CellSet free;
    for (Cell cell = 0; cell < puzzle.size * puzzle.size; ++cell) {
        free.insert(cell);
    }
    for (const Cage& cage : cages) {
        free -= CellSet::of(cage.cells);
    }
    while (!free.empty()) {
        const Cell start = most_enclosed(free, puzzle.size, random);
        Cage cage =
            grown_from(start, random.between(sizes.least, sizes.most), free, puzzle, random);
        if (cage.cells.size() > 1) {
            cages.push_back(std::move(cage));
            continue;
        }
        const Cells beside = cells_beside(start, puzzle.size);
        const auto host = std::find_if(cages.begin(), cages.end(), [&](const Cage& other) {
            return std::ssize(other.cells) < longest && holds_any(other, beside) &&
                   can_join(other, start, puzzle.solution);
        });
        if (host == cages.end()) {
            return false;
        }
        join(*host, start, puzzle.solution);
    }
    std::sort(cages.begin(), cages.end(),
              [](const Cage& one, const Cage& other) { return one.cells < other.cells; });
    return true;
}

void replace_cages(Puzzle& puzzle, std::vector<Cage> cages) {
    std::erase_if(puzzle.clues, [](const Clue& clue) { return clue.name == kCageClue; });
    for (Cage& cage : cages) {
        puzzle.clues.push_back({std::string(kCageClue), std::move(cage.cells), cage.sum});
    }
}

}  // namespace

bool add_cages(Puzzle& puzzle, Range<int> sizes, int longest, Random& random) {
    std::vector<Cage> cages;
    if (!complete_cages(cages, puzzle, sizes, longest, random)) {
        return false;
    }
    replace_cages(puzzle, std::move(cages));
    return true;
}

void redraw_cages(Puzzle& puzzle, Cell cell, Range<int> sizes, int longest, Random& random) {
    constexpr int kTries = 4;
    const std::vector<Cage> before = cages_of(puzzle);
    Cells area = cells_beside(cell, puzzle.size);
    area.push_back(cell);
    for (int tries = 0; tries < kTries; ++tries) {
        std::vector<Cage> cages = before;
        std::erase_if(cages, [&](const Cage& cage) { return holds_any(cage, area); });
        if (complete_cages(cages, puzzle, sizes, longest, random) && cages != before) {
            replace_cages(puzzle, std::move(cages));
            return;
        }
    }
}

}  // namespace gridpress
