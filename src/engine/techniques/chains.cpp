// A strong link joins two candidates of which one must be true; a weak link, two of which one must
// be false. A chain that alternates them, starting and ending strong, shows that one of its two
// ends is true, so whatever clashes with both ends is false.
#include <algorithm>
#include <utility>

#include "engine/techniques/techniques.hpp"

namespace gridpress::techniques {
namespace {

struct LinkSorts {
    bool strong_in_house = false;
    bool strong_in_cell = false;
    bool weak_in_cell = false;
};

class ChainFinder {
public:
    ChainFinder(const Board& board, LinkSorts sorts)
        : board_(board),
          topology_(board.topology()),
          node_at_(slot({topology_.cell_count(), 0}), kNone) {
        for (const Digit digit : topology_.all_digits()) {
            holders_[digit] = board.cells_with(digit);
        }
        nodes_.reserve(std::size_t{3} * board.open_cells().size());
        add_strong_links(sorts);
        weak_.reserve(8 * nodes_.size());
        add_weak_links(sorts);
        falsified_.reserve(nodes_.size());
        proved_.reserve(nodes_.size());
    }

    Found shortest(const Technique& technique) {
        for (int start = 0; start < static_cast<int>(nodes_.size()); ++start) {
            explore(start);
        }
        if (best_.empty()) {
            return std::nullopt;
        }
        Step step{.technique = technique,
                  .chain = best_,
                  .struck = clashing(best_.front(), best_.back())};
        for (const Candidate link : best_) {
            step.digits.insert(link.digit);
            if (step.cells.empty() || step.cells.back() != link.cell) {
                step.cells.push_back(link.cell);
            }
        }
        step.technique.rating += length_rating(static_cast<int>(best_.size()));
        return step;
    }

private:
    static constexpr int kNone = -1;

    /// A candidate that has a strong link; no other can be in a chain.
    struct Node {
        Candidate candidate;
        std::array<int, 6> strong{};
        int strong_count = 0;
        int weak_begin = 0;
        int weak_end = 0;
        /// The start from which it was last reached as false and as true, and through which node.
        int false_for = kNone;
        int true_for = kNone;
        int false_after = kNone;
        int true_after = kNone;
    };

    /// The Explainer adds a tenth each time that a chain passes 4, 6, 8, 12, 16, 24 ... candidates.
    static double length_rating(int length) {
        double added = 0;
        for (int bound = 4, turn = 0; length > bound; ++turn) {
            added += 0.1;
            bound = turn % 2 == 0 ? bound * 3 / 2 : bound * 4 / 3;
        }
        return added;
    }

    [[nodiscard]] int slot(Candidate candidate) const {
        return candidate.cell * (topology_.size() + 1) + candidate.digit;
    }

    int node_for(Candidate candidate) {
        int& number = node_at_[slot(candidate)];
        if (number == kNone) {
            number = static_cast<int>(nodes_.size());
            nodes_.push_back({.candidate = candidate});
        }
        return number;
    }

    void join(Candidate one, Candidate other) {
        const int first = node_for(one);
        const int second = node_for(other);
        nodes_[first].strong.at(nodes_[first].strong_count++) = second;
        nodes_[second].strong.at(nodes_[second].strong_count++) = first;
    }

    void add_strong_links(LinkSorts sorts) {
        for (int house = 0; sorts.strong_in_house && house < topology_.house_count(); ++house) {
            const Cells& cells = topology_.house(house).cells;
            for (const Digit digit : board_.missing(house)) {
                const SmallSet places = board_.places(house, digit);
                if (places.size() == 2) {
                    join({cells[places.first()], digit}, {cells[places.last()], digit});
                }
            }
        }
        for (const Cell cell : board_.open_cells()) {
            const DigitSet digits = board_.candidates(cell);
            if (sorts.strong_in_cell && digits.size() == 2) {
                join({cell, digits.first()}, {cell, digits.last()});
            }
        }
    }

    void add_weak_links(LinkSorts sorts) {
        const auto add = [&](Candidate other) {
            if (node_at_[slot(other)] != kNone) {
                weak_.push_back(node_at_[slot(other)]);
            }
        };
        for (Node& node : nodes_) {
            const auto [cell, digit] = node.candidate;
            node.weak_begin = static_cast<int>(weak_.size());
            for (const Cell peer : topology_.peers(cell) & holders_[digit]) {
                add({peer, digit});
            }
            if (sorts.weak_in_cell) {
                for (const Digit other : board_.candidates(cell) - DigitSet::of(digit)) {
                    add({cell, other});
                }
            }
            node.weak_end = static_cast<int>(weak_.size());
        }
    }

    /// The candidates that can be true with neither end.
    [[nodiscard]] std::vector<Candidate> clashing(Candidate one, Candidate other) const {
        std::vector<Candidate> found;
        if (one.cell == other.cell) {
            const DigitSet ends = DigitSet::of(one.digit) | DigitSet::of(other.digit);
            for (const Digit digit : board_.candidates(one.cell) - ends) {
                found.push_back({one.cell, digit});
            }
        } else if (one.digit == other.digit) {
            const CellSet seen = topology_.peers(one.cell) & topology_.peers(other.cell);
            for (const Cell cell : seen& holders_[one.digit]) {
                found.push_back({cell, one.digit});
            }
        } else if (topology_.peers(one.cell).contains(other.cell)) {
            if (holders_[other.digit].contains(one.cell)) {
                found.push_back({one.cell, other.digit});
            }
            if (holders_[one.digit].contains(other.cell)) {
                found.push_back({other.cell, one.digit});
            }
        }
        return found;
    }

    /// Whether `clashing` has any, which most pairs of ends do not.
    [[nodiscard]] bool has_clash(Candidate one, Candidate other) const {
        if (one.cell != other.cell && one.digit == other.digit) {
            return (topology_.peers(one.cell) & holders_[one.digit])
                .meets(topology_.peers(other.cell));
        }
        return (one.cell == other.cell || topology_.peers(one.cell).contains(other.cell)) &&
               !clashing(one, other).empty();
    }

    /// Breadth first from "the start is false", for chains shorter than the best so far.
    void explore(int start) {
        falsified_.assign(1, start);
        nodes_[start].false_for = start;
        nodes_[start].false_after = kNone;
        for (std::size_t length = 2;
             !falsified_.empty() && (best_.empty() || length < best_.size()); length += 2) {
            follow_strong_links(start);
            for (const int end : proved_) {
                // A chain to an earlier start has already been tried from that end.
                if (end >= start && has_clash(nodes_[start].candidate, nodes_[end].candidate)) {
                    keep_chain_to(end);
                    return;
                }
            }
            if (!best_.empty() && length + 2 >= best_.size()) {
                return;
            }
            follow_weak_links(start);
        }
    }

    void follow_strong_links(int start) {
        proved_.clear();
        for (const int from : falsified_) {
            for (int i = 0; i < nodes_[from].strong_count; ++i) {
                const int next = nodes_[from].strong[i];
                if (std::exchange(nodes_[next].true_for, start) == start) {
                    continue;
                }
                nodes_[next].true_after = from;
                proved_.push_back(next);
            }
        }
    }

    void follow_weak_links(int start) {
        falsified_.clear();
        for (const int from : proved_) {
            for (int i = nodes_[from].weak_begin; i < nodes_[from].weak_end; ++i) {
                const int next = weak_[i];
                if (std::exchange(nodes_[next].false_for, start) == start) {
                    continue;
                }
                nodes_[next].false_after = from;
                falsified_.push_back(next);
            }
        }
    }

    void keep_chain_to(int end) {
        best_.clear();
        for (int node = end; node != kNone;) {
            const int before = nodes_[node].true_after;
            best_.push_back(nodes_[node].candidate);
            best_.push_back(nodes_[before].candidate);
            node = nodes_[before].false_after;
        }
        std::reverse(best_.begin(), best_.end());
    }

    const Board& board_;
    const Topology& topology_;
    std::array<CellSet, kMaxSize + 1> holders_;
    std::vector<int> node_at_;
    std::vector<Node> nodes_;
    std::vector<int> weak_;
    std::vector<int> falsified_;
    std::vector<int> proved_;
    std::vector<Candidate> best_;
};

}  // namespace

Found x_chain(const Board& board) {
    return ChainFinder(board, {.strong_in_house = true}).shortest(kXChain);
}

Found xy_chain(const Board& board) {
    return ChainFinder(board, {.strong_in_cell = true}).shortest(kXyChain);
}

Found alternating_chain(const Board& board) {
    const LinkSorts all{.strong_in_house = true, .strong_in_cell = true, .weak_in_cell = true};
    return ChainFinder(board, all).shortest(kAlternatingChain);
}

}  // namespace gridpress::techniques
