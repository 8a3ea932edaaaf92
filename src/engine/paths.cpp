#include "engine/paths.hpp"

#include <algorithm>

namespace gridpress {
namespace {

struct Move {
    int down = 0;
    int right = 0;
};

constexpr std::array<Move, 8> kMoves{
    {{0, 1}, {1, 0}, {0, -1}, {-1, 0}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};

class PathLayer {
public:
    PathLayer(int size, const CellSet& taken, const PathTest& suits, Random& random)
        : size_(size), suits_(suits), random_(random), taken_(taken) {}

    /// Empty if no path of that length starts there.
    Cells lay(Cell start, int length) {
        Cells path{start};
        if (taken_.contains(start) || kept_clear_.contains(start) || !suits_(path, length) ||
            !extend(path, length, {}) || is_crowded(path)) {
            return {};
        }
        taken_ |= CellSet::of(path);
        for (std::size_t i = 1; i < path.size(); ++i) {
            const auto [one, other] = flanks(path[i - 1], path[i]);
            if (one != path[i] && one != path[i - 1]) {
                kept_clear_.insert(taken_.contains(one) || kept_clear_.contains(other) ? other
                                                                                       : one);
            }
        }
        return path;
    }

private:
    /// The two cells that a slanting step passes between; for a straight step, its own ends.
    [[nodiscard]] std::pair<Cell, Cell> flanks(Cell from, Cell to) const {
        return {from - from % size_ + to % size_, to - to % size_ + from % size_};
    }

    /// A path may pass another at one cell, but not at its start, which is drawn large.
    [[nodiscard]] bool is_crowded(const Cells& path) const {
        const auto touches = [&](Cell cell) {
            return CellSet::of(cells_beside(cell, size_)).meets(taken_);
        };
        return touches(path.front()) || std::count_if(path.begin(), path.end(), touches) > 1;
    }

    [[nodiscard]] bool has_room(const Cells& path, Cell next) const {
        const auto [one, other] = flanks(path.back(), next);
        const Cells beside = cells_beside(next, size_);
        return !taken_.contains(next) && !kept_clear_.contains(next) &&
               !(taken_.contains(one) && taken_.contains(other)) &&
               std::find_first_of(path.begin(), path.end() - 1, beside.begin(), beside.end()) ==
                   path.end() - 1 &&
               std::find(path.begin(), path.end(), next) == path.end();
    }

    bool extend(Cells& path, int length, Move last) {
        if (std::ssize(path) == length) {
            return true;
        }
        std::array<Move, 8> moves = kMoves;
        random_.shuffle(moves);
        // Going straight on comes first, as calm lines are the easiest to follow.
        const auto turn = [&](Move move) {
            return move.down * last.down + move.right * last.right;
        };
        std::stable_partition(moves.begin(), moves.end(), [&](Move move) {
            return move.down == last.down && move.right == last.right;
        });
        for (const Move move : moves) {
            const auto next = neighbour(path.back(), size_, move.down, move.right);
            if (!next || turn(move) < 0 || !has_room(path, *next)) {
                continue;
            }
            path.push_back(*next);
            if (suits_(path, length) && extend(path, length, move)) {
                return true;
            }
            path.pop_back();
        }
        return false;
    }

    int size_;
    const PathTest& suits_;
    Random& random_;
    CellSet taken_;
    CellSet kept_clear_;
};

}  // namespace

std::vector<Cells> lay_paths(int size, int count, Range<int> lengths, const CellSet& taken,
                             const PathTest& suits, Random& random, Budget& budget) {
    constexpr int kMostTries = 600;
    PathLayer layer(size, taken, suits, random);
    std::vector<Cells> paths;
    // A length is kept for some tries, or the short ones, which fit more easily, would crowd it
    // out.
    int length = lengths.most;
    for (int tries = 1; std::ssize(paths) < count; ++tries) {
        if (tries == kMostTries || !budget.spend(1)) {
            return {};
        }
        Cells path = layer.lay(random.below(size * size), length);
        if (!path.empty() || tries % 25 == 0) {
            length = random.between(lengths.least, lengths.most);
        }
        if (!path.empty()) {
            paths.push_back(std::move(path));
        }
    }
    std::sort(paths.begin(), paths.end());
    return paths;
}

}  // namespace gridpress
