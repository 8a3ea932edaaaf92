#include "engine/paths.hpp"

#include <algorithm>
#include <cstdlib>

namespace gridpress {
namespace {

struct Move {
    int down = 0;
    int right = 0;
};

/// Clockwise, so that adding 1 to a direction turns it by 45 degrees. The odd ones slant.
constexpr std::array<Move, 8> kMoves{
    {{0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}}};

/// One of the eight ways to turn or mirror a square.
struct Image {
    bool transposes = false;
    bool flips_rows = false;
    bool flips_columns = false;

    [[nodiscard]] Cell of(Cell cell, int size) const {
        const int row = transposes ? cell % size : cell / size;
        const int column = transposes ? cell / size : cell % size;
        return (flips_rows ? size - 1 - row : row) * size +
               (flips_columns ? size - 1 - column : column);
    }
};

constexpr Image kHalfTurn{false, true, true};
constexpr Image kMirror{false, false, true};
constexpr Image kUpsideDown{false, true, false};
constexpr Image kTransposed{true, false, false};
constexpr Image kTurnedRight{true, false, true};
constexpr Image kTurnedLeft{true, true, false};

/// How close to another a path may lie.
enum class Spacing { Apart, Touching };

class PathLayer {
public:
    PathLayer(const PathRequest& request, Random& random, Budget& budget)
        : request_(request),
          size_(request.size),
          random_(random),
          budget_(budget),
          taken_(request.taken),
          slants_(request.suits || random.below(5) >= 2) {}

    std::vector<Cells> lay_all() {
        const int count = chosen_count();
        if (count % 2 == 1 && has_centre()) {
            lay_through_centre();
        }
        const std::vector<Image> fourfold = fourfold_images();
        for (int left = count - laid(); left > 0; left = count - laid()) {
            const bool has_four = left >= 4 && !fourfold.empty() && lay_with(fourfold);
            if (!has_four && !lay_with(left >= 2 ? twofold_images() : std::vector<Image>())) {
                return {};
            }
        }
        std::sort(paths_.begin(), paths_.end());
        return is_balanced() ? paths_ : std::vector<Cells>();
    }

private:
    [[nodiscard]] int laid() const { return static_cast<int>(paths_.size()); }

    /// Whether a path can be its own partner, by passing through the middle cell.
    [[nodiscard]] bool has_centre() const {
        return request_.symmetry == Symmetry::HalfTurn && size_ % 2 == 1 &&
               request_.lengths.most >= 3 &&
               !(taken_ | request_.blocked).contains(size_ * size_ / 2);
    }

    int chosen_count() {
        const auto [least, most] = request_.count;
        const int count = random_.between(least, most);
        if (count % 2 == 0 || request_.symmetry == Symmetry::None || has_centre() ||
            least == most) {
            return count;
        }
        return count < most ? count + 1 : count - 1;
    }

    [[nodiscard]] std::vector<Image> twofold_images() const {
        switch (request_.symmetry) {
            case Symmetry::HalfTurn:
                return {kHalfTurn};
            case Symmetry::Mirror:
                return {kMirror};
            case Symmetry::Diagonal:
                return {kTransposed};
            default:
                return {};
        }
    }

    /// A pinwheel, or a path mirrored both ways. Either has the half turn too.
    std::vector<Image> fourfold_images() {
        const int style = request_.symmetry == Symmetry::HalfTurn ? random_.below(4) : 0;
        if (style == 0) {
            return {};
        }
        if (style == 1) {
            return {kMirror, kUpsideDown, kHalfTurn};
        }
        return {kTurnedRight, kTurnedLeft, kHalfTurn};
    }

    /// A straight line, a corner, an arch or a U. It is empty if it would leave the grid.
    Cells random_shape(Cell start, int length) {
        const int steps = length - 1;
        int direction = slants_ ? random_.below(8) : 2 * random_.below(4);
        const int angle = slants_ && random_.below(3) > 0 ? 1 : 2;
        const int turn = random_.below(2) == 0 ? angle : 8 - angle;
        SmallSet bends;
        if (steps >= 2 && random_.below(4) > 0) {
            const int first = random_.between(1, steps - 1);
            bends.insert(first);
            // Legs of one length make a shape that is symmetric in itself.
            if (steps - 2 * first >= angle) {
                bends.insert(steps - first);
            }
        }
        Cells path;
        path.reserve(length);
        path.push_back(start);
        for (int step = 0; step < steps; ++step) {
            direction = bends.contains(step) ? (direction + turn) % 8 : direction;
            const Move move = kMoves[direction];
            const auto next = neighbour(path.back(), size_, move.down, move.right);
            if (!next) {
                return {};
            }
            path.push_back(*next);
        }
        return path;
    }

    [[nodiscard]] bool suits(const Cells& path) const {
        Cells start;
        start.reserve(path.size());
        return !request_.suits || std::ranges::all_of(path, [&](Cell cell) {
            start.push_back(cell);
            return request_.suits(start, static_cast<int>(path.size()));
        });
    }

    [[nodiscard]] bool has_room(const Cells& path, const CellSet& taken, Spacing spacing) const {
        for (std::size_t i = 0; i < path.size(); ++i) {
            const Cell cell = path[i];
            if (taken.contains(cell) || request_.blocked.contains(cell)) {
                return false;
            }
            // A slanting step passes between two cells, which may be a step of another path.
            const Cell before = path[i == 0 ? 0 : i - 1];
            if (taken.contains(cell - cell % size_ + before % size_) &&
                taken.contains(before - before % size_ + cell % size_)) {
                return false;
            }
        }
        const auto touches = [&](Cell cell) {
            const int column = cell % size_;
            return (column > 0 && taken.contains(cell - 1)) ||
                   (column + 1 < size_ && taken.contains(cell + 1)) ||
                   (cell >= size_ && taken.contains(cell - size_)) ||
                   (cell + size_ < size_ * size_ && taken.contains(cell + size_));
        };
        return spacing == Spacing::Touching || std::ranges::none_of(path, touches);
    }

    /// A path and its images, or nothing if any of them does not fit.
    [[nodiscard]] std::vector<Cells> group_of(const Cells& path, const std::vector<Image>& images,
                                              Spacing spacing) const {
        if (path.empty() || !has_room(path, taken_, spacing) || !suits(path)) {
            return {};
        }
        std::vector<Cells> group{path};
        CellSet taken = taken_ | CellSet::of(path);
        for (const Image image : images) {
            Cells copy = path;
            for (Cell& cell : copy) {
                cell = image.of(cell, size_);
            }
            if (!has_room(copy, taken, spacing) || !suits(copy)) {
                return {};
            }
            taken |= CellSet::of(copy);
            group.push_back(std::move(copy));
        }
        return group;
    }

    /// Grows with the patches of the grid that no path would come near.
    [[nodiscard]] int bareness_with(const std::vector<Cells>& group) const {
        Cells covered = taken_.list();
        for (const Cells& path : group) {
            covered.insert(covered.end(), path.begin(), path.end());
        }
        std::array<int, kMaxCells> nearest{};
        nearest.fill(size_ * size_);
        for (const Cell cell : covered) {
            const int own_row = cell / size_;
            const int own_column = cell % size_;
            for (int row = 0; row < size_; ++row) {
                for (int column = 0; column < size_; ++column) {
                    const int distance = std::abs(row - own_row) + std::abs(column - own_column);
                    int& least = nearest[row * size_ + column];
                    least = std::min(least, distance);
                }
            }
        }
        int total = 0;
        for (Cell cell = 0; cell < size_ * size_; ++cell) {
            total += nearest[cell] * nearest[cell];
        }
        return total;
    }

    /// Of a few groups that fit, the one that fills the grid most evenly.
    std::vector<Cells> best_group(int length, const std::vector<Image>& images, Spacing spacing) {
        constexpr int kChoices = 3;
        const int most_tries = request_.suits ? 600 : 120;
        std::vector<Cells> best;
        int least_bareness = 0;
        int tries = 0;
        for (int found = 0; found < kChoices && tries < most_tries; ++tries) {
            const Cell start = random_.below(size_ * size_);
            std::vector<Cells> group = group_of(random_shape(start, length), images, spacing);
            if (group.empty()) {
                continue;
            }
            const int bareness = bareness_with(group);
            if (found++ == 0 || bareness < least_bareness) {
                least_bareness = bareness;
                best = std::move(group);
            }
        }
        budget_.spend(1 + tries / 10);
        return best;
    }

    void keep(std::vector<Cells> group) {
        for (Cells& path : group) {
            taken_ |= CellSet::of(path);
            paths_.push_back(std::move(path));
        }
    }

    /// A path is shortened before it is allowed to touch another. Four at once never touch.
    bool lay_with(const std::vector<Image>& images) {
        const auto [shortest, longest] = request_.lengths;
        for (int length = random_.between(shortest, longest); length >= shortest; --length) {
            if (std::vector<Cells> group = best_group(length, images, Spacing::Apart);
                !group.empty()) {
                keep(std::move(group));
                return true;
            }
        }
        const int before = laid();
        if (images.size() < 2) {
            keep(best_group(shortest, images, Spacing::Touching));
        }
        return laid() > before;
    }

    void lay_through_centre() {
        constexpr int kTries = 10;
        for (int tries = 0; tries < kTries && paths_.empty(); ++tries) {
            const int arm = random_.between(1, (request_.lengths.most - 1) / 2);
            const Cells half = random_shape(size_ * size_ / 2, arm + 1);
            Cells path(half.rbegin(), half.rend());
            for (std::size_t i = 1; i < half.size(); ++i) {
                path.push_back(kHalfTurn.of(half[i], size_));
            }
            keep(group_of(path, {}, Spacing::Apart));
        }
    }

    /// No quarter of the grid has less than half its share of the cells on paths.
    [[nodiscard]] bool is_balanced() const {
        constexpr int kFewestToBalance = 4;
        std::array<int, 4> in_quarter{};
        for (const Cell cell : taken_) {
            // A cell on a middle line counts for the quarters on both sides of it.
            const int row = 2 * (cell / size_) + 1;
            const int column = 2 * (cell % size_) + 1;
            for (const bool is_low : {row >= size_, row > size_}) {
                for (const bool is_right : {column >= size_, column > size_}) {
                    ++in_quarter[(is_low ? 2 : 0) + (is_right ? 1 : 0)];
                }
            }
        }
        return laid() < kFewestToBalance || !request_.blocked.empty() ||
               2 * std::ranges::min(in_quarter) >= taken_.size();
    }

    const PathRequest& request_;
    int size_;
    Random& random_;
    Budget& budget_;
    CellSet taken_;
    /// Some grids keep to straight steps, so that their paths look like one family.
    bool slants_;
    std::vector<Cells> paths_;
};

}  // namespace

std::vector<Cells> lay_paths(const PathRequest& request, Random& random, Budget& budget) {
    return PathLayer(request, random, budget).lay_all();
}

}  // namespace gridpress
