#include "engine/search.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

#include "engine/nine/nine_search.hpp"
#include "engine/nine/sum_search.hpp"

namespace gridpress {
namespace {

/// Candidates of which exactly one is true.
struct Choice {
    std::array<Candidate, kMaxSize> options;
    int count = 0;
};

class Search {
public:
    Search(const SolverRules& rules, int cap, Budget& budget)
        : rules_(rules), topology_(*rules.topology), cap_(cap), budget_(budget) {
        conflicts_.fill(1);
        // Until conflicts say otherwise, the cells of the smallest clues are the ones to guess.
        for (const auto& constraint : rules.constraints) {
            for (const Cell cell : constraint->cells()) {
                conflicts_[cell] += 1000.0 / static_cast<double>(constraint->cells().size());
            }
        }
    }

    /// Breaks ties between cells at random, and tries their digits in a random order, so that no
    /// part of the grid and no digit is favoured.
    void guess_at_random(Random& random) {
        constexpr int kShades = 1 << 20;
        random_ = &random;
        for (Cell cell = 0; cell < topology_.cell_count(); ++cell) {
            conflicts_[cell] *= 1 + 0.1 * random.below(kShades) / kShades;
        }
    }

    /// Tries the digits of a grid first.
    void guess_like(const Grid& likely) { likely_ = &likely; }

    Verdict run(Board board) {
        descend(board);
        return verdict_;
    }

private:
    [[nodiscard]] bool done() const { return verdict_.count >= cap_ || verdict_.cut_short; }

    void descend(Board& board) {
        if (!budget_.spend(1 + topology_.cell_count() / 32)) {
            verdict_.cut_short = true;
            return;
        }
        if (board.broken() || !propagate(board)) {
            return;
        }
        if (board.solved()) {
            verdict_.add({board.grid(), {}});
            return;
        }
        Choice choice = choose(board);
        std::span options(choice.options.data(), choice.count);
        if (random_ != nullptr) {
            random_->shuffle(options);
        } else if (likely_ != nullptr) {
            std::ranges::partition(
                options, [&](Candidate option) { return (*likely_)[option.cell] == option.digit; });
        }
        for (int i = 0; i < choice.count && !done(); ++i) {
            Board guess = board;
            guess.place(choice.options[i].cell, choice.options[i].digit);
            descend(guess);
            if (guess.broken()) {
                note_failed_guess(choice.options[i].cell);
            }
        }
    }

    /// Old conflicts fade, so that the choice follows the part of the tree that it is in.
    void note_failed_guess(Cell cell) {
        conflicts_[cell] += 1;
        if (++failed_guesses_ % 1000 == 0) {
            for (double& weight : conflicts_) {
                weight = 1 + (weight - 1) * 0.9;
            }
        }
    }

    bool propagate(Board& board) {
        CellSet unread;
        while (!board.broken()) {
            if (board.fill_naked_singles() || board.fill_hidden_singles()) {
                continue;
            }
            unread = board.take_changes();
            if (unread.empty()) {
                return true;
            }
            read_clues(board, unread);
            // On small grids of digits alone, guessing is cheaper than looking for these.
            if (topology_.size() > 9 || !rules_.constraints.empty()) {
                strike_locked(board);
            }
        }
        return false;
    }

    void read_clues(Board& board, const CellSet& unread) {
        for (const auto& constraint : rules_.constraints) {
            if (!constraint->set().meets(unread)) {
                continue;
            }
            budget_.spend(1);
            enforce(board, *constraint);
            if (board.broken()) {
                for (const Cell cell : constraint->cells()) {
                    conflicts_[cell] += 0.2;
                }
                return;
            }
        }
    }

    void strike_locked(Board& board) {
        budget_.spend(topology_.cell_count() / 32);
        for (const Crossing& crossing : topology_.crossings()) {
            for (const Digit digit : board.locked_digits(crossing)) {
                for (const int position : board.places(crossing.other, digit) - crossing.in_other) {
                    board.strike(topology_.house(crossing.other).cells[position], digit);
                }
            }
        }
    }

    /// The fewest options, favouring cells where guesses have failed before.
    [[nodiscard]] Choice choose(const Board& board) const {
        Choice choice;
        double best = std::numeric_limits<double>::max();
        for (const Cell cell : board.open_cells()) {
            const double score = board.candidates(cell).size() / conflicts_[cell];
            if (score >= best) {
                continue;
            }
            best = score;
            choice.count = 0;
            for (const Digit digit : board.candidates(cell)) {
                choice.options[choice.count++] = {cell, digit};
            }
        }
        if (random_ != nullptr || (choice.count == 2 && rules_.urgency[topology_.size()] == 0)) {
            return choice;
        }
        for (int house = 0; house < topology_.house_count(); ++house) {
            const Cells& cells = topology_.house(house).cells;
            for (const Digit digit : board.missing(house)) {
                const SmallSet places = board.places(house, digit);
                double weight = 0;
                for (const int position : places) {
                    weight += conflicts_[cells[position]];
                }
                const double favour = 1 + rules_.urgency[digit];
                const double score = places.size() * places.size() / (weight * favour);
                if (score >= best) {
                    continue;
                }
                best = score;
                choice.count = 0;
                for (const int position : places) {
                    choice.options[choice.count++] = {cells[position], digit};
                }
            }
        }
        return choice;
    }

    const SolverRules& rules_;
    const Topology& topology_;
    int cap_;
    Budget& budget_;
    Random* random_ = nullptr;
    const Grid* likely_ = nullptr;
    std::array<double, kMaxCells> conflicts_{};
    std::int64_t failed_guesses_ = 0;
    Verdict verdict_;
};

}  // namespace

Verdict search(const SolverRules& rules, const Board& start, int cap, Budget& budget) {
    return Search(rules, cap, budget).run(start);
}

Verdict search_near(const SolverRules& rules, const Board& start, const Grid& likely,
                    Budget& budget) {
    Search near_search(rules, 1, budget);
    near_search.guess_like(likely);
    return near_search.run(start);
}

Verdict search(const SolverRules& rules, const Grid& givens, int cap, Budget& budget) {
    if (rules.is_plain_nine()) {
        return nine::search(givens, cap, budget);
    }
    if (std::optional<Verdict> verdict = nine::search_with_sums(rules, givens, cap, budget)) {
        return std::move(*verdict);
    }
    return search(rules, Board(*rules.topology, givens), cap, budget);
}

std::optional<Grid> random_completion(const SolverRules& rules, const Board& start, Random& random,
                                      Budget& budget) {
    // A search that has gone astray is sooner started afresh than finished.
    const std::int64_t cells = rules.topology->cell_count();
    const std::int64_t most_work =
        std::max<std::int64_t>(600, cells * cells / 10) +
        std::min<std::int64_t>(2400, 100 * std::ssize(rules.constraints));
    Budget allowance(most_work);
    Search random_search(rules, 1, allowance);
    random_search.guess_at_random(random);
    Verdict verdict = random_search.run(start);
    budget.spend(most_work + 10 - allowance.left());
    if (verdict.count == 0) {
        return std::nullopt;
    }
    return std::move(verdict.solutions.front().digits);
}

}  // namespace gridpress
