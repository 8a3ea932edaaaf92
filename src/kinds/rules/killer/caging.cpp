#include "kinds/rules/killer/caging.hpp"

#include <algorithm>

#include "engine/digger.hpp"
#include "kinds/rules/killer/cage.hpp"

namespace gridpress {
namespace {

/// Draws one cage of each pair. Its partner is its image under the symmetry.
class CageDrawer {
public:
    CageDrawer(const Puzzle& puzzle, const CagePlan& plan, Random& random)
        : puzzle_(puzzle), size_(puzzle.size), plan_(plan), random_(random) {
        for (Cell cell = 0; cell < size_ * size_; ++cell) {
            free_.insert(cell);
        }
    }

    /// Keeps the puzzle's cages, but for those that meet `area` and their partners.
    void keep_outside(const CellSet& area) {
        const CellSet both = area | image_of(area);
        for (const Cage& cage : cages_of(puzzle_)) {
            const CellSet cells = CellSet::of(cage.cells);
            if (!cells.meets(both) && cells.within(free_)) {
                keep(cells);
            }
        }
    }

    /// Puts every free cell into a cage. Returns false if it cannot.
    bool complete() {
        while (!free_.empty()) {
            const Cell start = most_enclosed();
            const CellSet cage = grown_from(start);
            if (cage.size() > 1) {
                keep(cage);
            } else if (!join_a_neighbour(start)) {
                if (!may_stand_alone(start)) {
                    return false;
                }
                keep(cage);
            }
        }
        return true;
    }

    [[nodiscard]] std::vector<Cage> cages() const {
        std::vector<Cage> all;
        for (const CellSet& cells : drawn_) {
            all.push_back(cage_of(cells));
            if (const CellSet image = image_of(cells); image != cells) {
                all.push_back(cage_of(image));
            }
        }
        std::ranges::sort(all, {}, &Cage::cells);
        return all;
    }

private:
    [[nodiscard]] Cell image_of(Cell cell) const { return partner(cell, size_, plan_.symmetry); }

    [[nodiscard]] CellSet image_of(const CellSet& cells) const {
        CellSet image;
        for (const Cell cell : cells) {
            image.insert(image_of(cell));
        }
        return image;
    }

    [[nodiscard]] Cage cage_of(const CellSet& cells) const {
        Cage cage{.cells = cells.list()};
        for (const Cell cell : cells) {
            cage.sum += puzzle_.solution[cell];
        }
        return cage;
    }

    void keep(const CellSet& cage) {
        drawn_.push_back(cage);
        free_ -= cage | image_of(cage);
    }

    /// The cage with one more cell. If it then meets its partner, the two become one cage. The
    /// result is empty if it would be too large, or if it or its partner would repeat a digit.
    [[nodiscard]] CellSet enlarged(CellSet cage, Cell cell) const {
        cage.insert(cell);
        if (const CellSet image = image_of(cage); image.meets(cage)) {
            cage |= image;
        }
        DigitSet digits;
        DigitSet partner_digits;
        for (const Cell member : cage) {
            digits.insert(puzzle_.solution[member]);
            partner_digits.insert(puzzle_.solution[image_of(member)]);
        }
        const int count = cage.size();
        const bool is_sound =
            count <= plan_.longest && digits.size() == count && partner_digits.size() == count;
        return is_sound ? cage : CellSet();
    }

    /// The free cell with the fewest free neighbours, which is the likeliest to be stranded. A
    /// cell that is its own image has the fewest cages to choose from, so it goes first.
    Cell most_enclosed() {
        constexpr int kForEachNeighbour = 8;
        Cell best = 0;
        int least = 1000;
        for (const Cell cell : free_) {
            int score = random_.below(kForEachNeighbour) + (image_of(cell) == cell ? 0 : 100);
            for (const auto& [down, right] : {std::pair{-1, 0}, {0, -1}, {0, 1}, {1, 0}}) {
                const auto near = neighbour(cell, size_, down, right);
                score += near && free_.contains(*near) ? kForEachNeighbour : 0;
            }
            if (score < least) {
                least = score;
                best = cell;
            }
        }
        return best;
    }

    CellSet grown_from(Cell start) {
        const int wanted = random_.between(plan_.sizes.least, plan_.sizes.most);
        CellSet cage;
        for (Cells choices{start}; !choices.empty() && cage.size() < wanted;) {
            const Cell cell = random_.pick(choices);
            std::erase(choices, cell);
            const CellSet larger = enlarged(cage, cell);
            if (larger.empty()) {
                continue;
            }
            cage = larger;
            for (const Cell next : cells_beside(cell, size_)) {
                if (free_.contains(next) && !cage.contains(next)) {
                    choices.push_back(next);
                }
            }
        }
        return cage;
    }

    /// A cage on the diagonal takes one of the pairs of cells beside it, and there is one pair too
    /// few. So unless a cage can be a square of four, one cell of the diagonal is a cage by itself.
    [[nodiscard]] bool may_stand_alone(Cell cell) const {
        return plan_.symmetry == Symmetry::Diagonal && plan_.longest < 4 &&
               image_of(cell) == cell &&
               std::ranges::none_of(drawn_, [](const CellSet& cage) { return cage.size() == 1; });
    }

    bool join_a_neighbour(Cell stranded) {
        for (const Cell cell : {stranded, image_of(stranded)}) {
            const CellSet beside = CellSet::of(cells_beside(cell, size_));
            for (CellSet& host : drawn_) {
                const CellSet larger = host.meets(beside) ? enlarged(host, cell) : CellSet();
                if (!larger.empty()) {
                    host = larger;
                    free_ -= host | image_of(host);
                    return true;
                }
            }
        }
        return false;
    }

    const Puzzle& puzzle_;
    int size_;
    const CagePlan& plan_;
    Random& random_;
    CellSet free_;
    std::vector<CellSet> drawn_;
};

void replace_cages(Puzzle& puzzle, std::vector<Cage> cages) {
    std::erase_if(puzzle.clues, [](const Clue& clue) { return clue.name == kCageClue; });
    for (Cage& cage : cages) {
        puzzle.clues.push_back({std::string(kCageClue), std::move(cage.cells), cage.sum});
    }
}

}  // namespace

bool add_cages(Puzzle& puzzle, const CagePlan& plan, Random& random) {
    constexpr int kTries = 4;
    for (int tries = 0; tries < kTries; ++tries) {
        CageDrawer drawer(puzzle, plan, random);
        if (drawer.complete()) {
            replace_cages(puzzle, drawer.cages());
            return true;
        }
    }
    return false;
}

void redraw_cages(Puzzle& puzzle, Cell cell, const CagePlan& plan, Random& random) {
    constexpr int kTries = 6;
    const std::vector<Cage> before = cages_of(puzzle);
    CellSet area = CellSet::of(cells_beside(cell, puzzle.size));
    area.insert(cell);
    for (int tries = 0; tries < kTries; ++tries) {
        CageDrawer drawer(puzzle, plan, random);
        drawer.keep_outside(area);
        if (!drawer.complete()) {
            continue;
        }
        if (std::vector<Cage> cages = drawer.cages(); cages != before) {
            replace_cages(puzzle, std::move(cages));
            return;
        }
    }
}

}  // namespace gridpress
