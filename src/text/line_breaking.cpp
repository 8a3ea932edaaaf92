#include "text/line_breaking.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace gridpress {
namespace {

/// How far, in ems, a justified space may narrow, and how far it may widen without looking loose.
constexpr double kSpaceShrink = 0.05;
constexpr double kSpaceStretch = 0.13;

// A ragged line costs the square of the ems by which it falls short. The other costs are on that
// scale, so a word is hyphenated only to fill a gap of about four ems.
constexpr double kRaggedHyphenCost = 16;
constexpr double kJustifiedHyphenCost = 3;
constexpr double kSecondHyphenCost = 40;
/// A last line shorter than this many ems looks like a stray word.
constexpr double kShortestLastLine = 3;
constexpr double kShortLastLineCost = 10;
constexpr double kLastResortCost = 1e9;

/// A place at which one line may end and the next start.
struct BreakPoint {
    /// The characters at which the line ends and the next one starts.
    std::size_t end = 0;
    std::size_t next = 0;
    Character::Break sort = Character::Break::Allowed;
    bool takes_hyphen = false;
    /// The least cost of the lines up to here, and where the last of those lines starts.
    double cost = std::numeric_limits<double>::infinity();
    std::size_t previous = 0;
};

class LineBreaker {
public:
    LineBreaker(const std::vector<Character>& characters, const LineShape& shape)
        : characters_(characters), shape_(shape), spaces_before_(characters.size() + 1) {
        for (std::size_t i = 0; i < characters.size(); ++i) {
            spaces_before_[i + 1] = spaces_before_[i] + (characters[i].is_space ? 1 : 0);
        }
    }

    std::vector<BrokenLine> lines(const std::set<std::size_t>& hyphen_points) {
        find_points(hyphen_points);
        for (std::size_t i = 1; i < points_.size(); ++i) {
            choose_line_ending_at(i);
        }
        std::vector<BrokenLine> chosen;
        for (std::size_t i = points_.size() - 1; i > 0; i = points_[i].previous) {
            const BreakPoint& point = points_[i];
            const std::size_t first = points_[point.previous].next;
            chosen.push_back({characters_[first].byte, characters_[std::max(first, point.end)].byte,
                              point.takes_hyphen, point.sort == Character::Break::Forced});
        }
        std::ranges::reverse(chosen);
        return chosen;
    }

private:
    void add_point(std::size_t next, Character::Break sort, bool takes_hyphen) {
        std::size_t end = next;
        while (end > 0 && characters_[end - 1].is_space) {
            --end;
        }
        // A word that is too long for any line may break after any of its letters.
        const std::size_t first = points_.back().next;
        if (end > first && width_of(first, end, takes_hyphen) > shape_.width) {
            for (std::size_t i = first + 1; i < end; ++i) {
                if (characters_[i].break_before == Character::Break::LastResort) {
                    points_.push_back({i, i, Character::Break::LastResort});
                }
            }
        }
        points_.push_back({end, next, sort, takes_hyphen});
    }

    void find_points(const std::set<std::size_t>& hyphen_points) {
        points_ = {{.cost = 0}};
        for (std::size_t i = characters_.size() > 1 ? 1 : 0; i < characters_.size(); ++i) {
            const Character& character = characters_[i];
            if (character.break_before >= Character::Break::Allowed) {
                add_point(i, character.break_before, false);
            } else if (hyphen_points.contains(character.byte) && !character.is_space) {
                add_point(i, Character::Break::Allowed, true);
            }
        }
    }

    [[nodiscard]] double width_of(std::size_t first, std::size_t end, bool takes_hyphen) const {
        return characters_[end].start - characters_[first].start +
               (takes_hyphen ? shape_.hyphen_width : 0);
    }

    [[nodiscard]] double cost_of_slack(double slack, int spaces) const {
        if (!shape_.is_justified) {
            return slack * slack;
        }
        const double give = slack < 0 ? kSpaceShrink : kSpaceStretch;
        return std::pow(std::abs(slack) / (give * std::max(spaces, 1)), 3);
    }

    [[nodiscard]] double cost_of_breaking(const BreakPoint& from, const BreakPoint& to) const {
        if (to.sort == Character::Break::LastResort) {
            return kLastResortCost;
        }
        const bool follows_hyphen =
            from.takes_hyphen && (to.takes_hyphen || to.sort == Character::Break::Forced);
        const double hyphen = shape_.is_justified ? kJustifiedHyphenCost : kRaggedHyphenCost;
        return (to.takes_hyphen ? hyphen : 0) + (follows_hyphen ? kSecondHyphenCost : 0);
    }

    void choose_line_ending_at(std::size_t index) {
        BreakPoint& to = points_[index];
        for (std::size_t start = index; start-- > 0;) {
            const BreakPoint& from = points_[start];
            const std::size_t end = std::max(from.next, to.end);
            const int spaces = spaces_before_[end] - spaces_before_[from.next];
            const double width = width_of(from.next, end, to.takes_hyphen);
            const double slack = shape_.width - width;
            const bool is_too_wide = slack + (shape_.is_justified ? kSpaceShrink * spaces : 0) < 0;
            // The shortest line that ends here is kept even if it is too wide, so there always is
            // one.
            if (is_too_wide && start + 1 < index) {
                break;
            }
            double cost =
                from.cost + cost_of_breaking(from, to) + (is_too_wide ? kLastResortCost : 0);
            if (to.sort != Character::Break::Forced || slack < 0) {
                cost += cost_of_slack(slack, spaces);
            } else if (width < kShortestLastLine && start > 0) {
                cost += kShortLastLineCost;
            }
            if (cost < to.cost) {
                to.cost = cost;
                to.previous = start;
            }
            if (from.sort == Character::Break::Forced) {
                break;
            }
        }
    }

    const std::vector<Character>& characters_;
    LineShape shape_;
    std::vector<int> spaces_before_;
    std::vector<BreakPoint> points_;
};

}  // namespace

std::vector<BrokenLine> break_lines(const std::vector<Character>& characters,
                                    const std::set<std::size_t>& hyphen_points,
                                    const LineShape& shape) {
    return LineBreaker(characters, shape).lines(hyphen_points);
}

}  // namespace gridpress
