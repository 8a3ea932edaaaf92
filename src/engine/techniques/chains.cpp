// A strong link joins two candidates of which one must be true; a weak link, two of which one must
// be false. A chain that alternates them, starting and ending strong, shows that one of its two
// ends is true, so whatever clashes with both ends is false.
#include <algorithm>
#include <cassert>
#include <limits>
#include <utility>

#include "engine/nine/strikable_digits.hpp"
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
    /// Strong links in houses are sought for `digits` only.
    ChainFinder(const Board& board, LinkSorts sorts, DigitSet digits)
        : board_(board),
          topology_(board.topology()),
          node_at_(slot({topology_.cell_count(), 0}), kNone) {
        for (const Digit digit : digits) {
            holders_[digit] = board.cells_with(digit);
        }
        nodes_.reserve(std::size_t{3} * board.open_cells().size());
        add_strong_links(sorts, digits);
        add_weak_links(sorts);
    }

    Found shortest(const Technique& technique) {
        const std::optional<int> start = start_of_shortest();
        if (!start) {
            return std::nullopt;
        }
        explore(*start);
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

    /// One bit for each of a batch of nodes that chains start from.
    using Starts = std::uint64_t;
    static constexpr int kBatch = 64;

    struct Link {
        int from;
        int to;
    };

    /// A candidate that has a strong link; no other can be in a chain.
    struct Node {
        Candidate candidate;
        std::array<int, 6> strong{};
        int strong_count = 0;
        int weak_begin = 0;
        int weak_end = 0;
        /// Whether it has been reached as false and as true, and through which node.
        bool is_false = false;
        bool is_true = false;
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
        strong_.push_back({first, second});
    }

    void add_strong_links(LinkSorts sorts, DigitSet sought) {
        strong_.reserve(nodes_.capacity());
        for (int house = 0; sorts.strong_in_house && house < topology_.house_count(); ++house) {
            const Cells& cells = topology_.house(house).cells;
            for (const Digit digit : board_.missing(house) & sought) {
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
        weak_.reserve(8 * nodes_.size());
        clashes_.reserve(10 * nodes_.size());
        for (int from = 0; from < static_cast<int>(nodes_.size()); ++from) {
            const auto add = [&](Candidate other, bool may_go_on) {
                clashes_.push_back({from, slot(other)});
                if (may_go_on && node_at_[slot(other)] != kNone) {
                    weak_.push_back({from, node_at_[slot(other)]});
                }
            };
            const auto [cell, digit] = nodes_[from].candidate;
            nodes_[from].weak_begin = static_cast<int>(weak_.size());
            for (const Cell peer : topology_.peers(cell) & holders_[digit]) {
                add({peer, digit}, true);
            }
            for (const Digit other : board_.candidates(cell) - DigitSet::of(digit)) {
                add({cell, other}, sorts.weak_in_cell);
            }
            nodes_[from].weak_end = static_cast<int>(weak_.size());
        }
    }

    /// For each node, the starts of the batch from `first` that clash with a candidate that it
    /// clashes with too. A chain between the two would strike that candidate.
    [[nodiscard]] std::vector<Starts> useful_starts(int first) const {
        std::vector<Starts> clashing_with(node_at_.size());
        for (const auto [node, candidate] : clashes_) {
            clashing_with[candidate] |= bit_of(node, first);
        }
        std::vector<Starts> useful(nodes_.size());
        for (const auto [node, candidate] : clashes_) {
            useful[node] |= clashing_with[candidate];
        }
        // A chain back to its own start strikes only the other digits of that cell.
        for (int node = 0; node < static_cast<int>(nodes_.size()); ++node) {
            if (!board_.candidates(nodes_[node].candidate.cell).several()) {
                useful[node] &= ~bit_of(node, first);
            }
        }
        return useful;
    }

    static Starts bit_of(int node, int first) {
        const auto place = static_cast<unsigned>(node - first);
        return static_cast<Starts>(place < kBatch) << (place % kBatch);
    }

    /// The first node that a shortest chain starts from. The chains of a whole batch of starts grow
    /// together, each in its own bit.
    [[nodiscard]] std::optional<int> start_of_shortest() const {
        const int count = static_cast<int>(nodes_.size());
        std::optional<int> start;
        int shortest = std::numeric_limits<int>::max();
        for (int first = 0; first < count; first += kBatch) {
            const std::vector<Starts> useful = useful_starts(first);
            std::vector<Starts> is_false(count);
            std::vector<Starts> is_true(count);
            for (int node = 0; node < count; ++node) {
                is_false[node] = bit_of(node, first);
            }
            for (int length = 2; length < shortest; length += 2) {
                Starts grown = 0;
                Starts closed = 0;
                for (const auto [one, other] : strong_) {
                    grown |= (is_false[one] & ~is_true[other]) | (is_false[other] & ~is_true[one]);
                    closed |= (is_false[one] & useful[other]) | (is_false[other] & useful[one]);
                    is_true[other] |= is_false[one];
                    is_true[one] |= is_false[other];
                }
                if (closed != 0) {
                    start = first + std::countr_zero(closed);
                    shortest = length;
                }
                if (closed != 0 || grown == 0) {
                    break;
                }
                for (const auto [from, to] : weak_) {
                    is_false[to] |= is_true[from];
                }
            }
        }
        return start;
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

    /// Goes breadth first from "the start is false" to the first end that strikes something.
    void explore(int start) {
        falsified_.reserve(nodes_.size());
        proved_.reserve(nodes_.size());
        falsified_.push_back(start);
        nodes_[start].is_false = true;
        while (true) {
            // The start was chosen for having a chain.
            assert(!falsified_.empty());
            follow_strong_links();
            for (const int end : proved_) {
                if (!clashing(nodes_[start].candidate, nodes_[end].candidate).empty()) {
                    keep_chain_to(end);
                    return;
                }
            }
            follow_weak_links();
        }
    }

    void follow_strong_links() {
        proved_.clear();
        for (const int from : falsified_) {
            for (int i = 0; i < nodes_[from].strong_count; ++i) {
                const int next = nodes_[from].strong[i];
                if (!std::exchange(nodes_[next].is_true, true)) {
                    nodes_[next].true_after = from;
                    proved_.push_back(next);
                }
            }
        }
    }

    void follow_weak_links() {
        falsified_.clear();
        for (const int from : proved_) {
            for (int i = nodes_[from].weak_begin; i < nodes_[from].weak_end; ++i) {
                const int next = weak_[i].to;
                if (!std::exchange(nodes_[next].is_false, true)) {
                    nodes_[next].false_after = from;
                    falsified_.push_back(next);
                }
            }
        }
    }

    void keep_chain_to(int end) {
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
    /// Each strong link once, and each weak link both ways round.
    std::vector<Link> strong_;
    std::vector<Link> weak_;
    /// From each node to the slot of every candidate that cannot be true with it.
    std::vector<Link> clashes_;
    std::vector<int> falsified_;
    std::vector<int> proved_;
    std::vector<Candidate> best_;
};

}  // namespace

Found x_chain(const Board& board) {
    const DigitSet digits = nine::strikable_digits(board);
    if (digits.empty()) {
        return std::nullopt;
    }
    return ChainFinder(board, {.strong_in_house = true}, digits).shortest(kXChain);
}

Found xy_chain(const Board& board) {
    return ChainFinder(board, {.strong_in_cell = true}, board.topology().all_digits())
        .shortest(kXyChain);
}

Found alternating_chain(const Board& board) {
    const LinkSorts all{.strong_in_house = true, .strong_in_cell = true, .weak_in_cell = true};
    return ChainFinder(board, all, board.topology().all_digits()).shortest(kAlternatingChain);
}

}  // namespace gridpress::techniques
