#include "verify/clauses.hpp"

#include <bit>
#include <map>
#include <set>
#include <span>

#include <cadical.hpp>

namespace gridpress::plain {
namespace {

constexpr int kMostConflicts = 1'000'000;
constexpr int kSatisfiable = 10;
constexpr int kUnsatisfiable = 20;

using Clause = std::vector<int>;

std::set<unsigned> digit_sets(const Fillings& fillings, std::size_t length) {
    std::set<unsigned> sets;
    for (std::size_t start = 0; start < fillings.size(); start += length) {
        unsigned digits = 0;
        for (std::size_t i = 0; i < length; ++i) {
            digits |= fillings[start + i];
        }
        sets.insert(digits);
    }
    return sets;
}

class Formula {
public:
    Formula(const DigitRules& rules, const Options& options)
        : size_(rules.size), cells_(static_cast<int>(options.size())), variables_(cells_ * size_) {
        solver_.set("quiet", 1);
        for (int cell = 0; cell < cells_; ++cell) {
            Clause digits;
            for (int digit = 1; digit <= size_; ++digit) {
                digits.push_back(holds(cell, digit));
                if ((options[cell] & (1U << digit)) == 0) {
                    add({-holds(cell, digit)});
                }
            }
            exactly_one(digits);
        }
        for (const std::vector<int>& group : rules.groups) {
            for (int digit = 1; digit <= size_; ++digit) {
                Clause places;
                for (const int cell : group) {
                    places.push_back(holds(cell, digit));
                }
                exactly_one(places);
            }
        }
    }

    void add_rule(const Rule& rule, const Fillings& fillings) {
        states_.assign(rule.cells.size() + 1, {});
        add({state(rule.cells, fillings, 0)});
        if (rule.digits_differ) {
            add_digit_sets(rule.cells, fillings);
        }
    }

    /// It works back from the last cell, with a state for each amount that is still to be made.
    void add_total(const Total& sum) {
        std::map<int, int> later{{0, ++variables_}};
        for (auto cell = sum.cells.rbegin(); cell != sum.cells.rend(); ++cell) {
            std::map<int, Moves> moves_by_amount;
            for (const auto& [amount, next] : later) {
                for (int digit = 1; digit <= size_; ++digit) {
                    moves_by_amount[amount + digit][digit] = next;
                }
            }
            later.clear();
            for (const auto& [amount, moves] : moves_by_amount) {
                later[amount] = ++variables_;
                add_moves(variables_, *cell, moves);
            }
        }
        add(later.contains(sum.total) ? Clause{later[sum.total]} : Clause());
    }

    Verdict solve() {
        Verdict verdict;
        while (verdict.count < 2) {
            solver_.limit("conflicts", kMostConflicts);
            const int result = solver_.solve();
            if (result != kSatisfiable) {
                verdict.cut_short = result != kUnsatisfiable;
                break;
            }
            Grid digits(cells_);
            Clause some_cell_differs;
            for (int cell = 0; cell < cells_; ++cell) {
                for (int digit = 1; digit <= size_; ++digit) {
                    if (solver_.val(holds(cell, digit)) > 0) {
                        digits[cell] = digit;
                        some_cell_differs.push_back(-holds(cell, digit));
                    }
                }
            }
            verdict.add({digits, {}});
            add(some_cell_differs);
        }
        return verdict;
    }

private:
    /// The state that follows each digit that the next cell may hold.
    using Moves = std::map<int, int>;

    [[nodiscard]] int holds(int cell, int digit) const { return cell * size_ + digit; }

    void add(const Clause& clause) {
        for (const int literal : clause) {
            solver_.add(literal);
        }
        solver_.add(0);
    }

    void exactly_one(const Clause& literals) {
        add(literals);
        at_most_one(literals);
    }

    void at_most_one(const Clause& literals) {
        for (std::size_t one = 0; one < literals.size(); ++one) {
            for (std::size_t other = 0; other < one; ++other) {
                add({-literals[one], -literals[other]});
            }
        }
    }

    /// A variable that, when true, makes the cells from `next` on end as one of `fillings` does.
    /// Those all agree before `next`. Beginnings that allow the same endings share a variable.
    int state(const std::vector<int>& cells, std::span<const unsigned> fillings, std::size_t next) {
        Moves moves;
        while (next < cells.size() && !fillings.empty()) {
            std::size_t alike = 0;
            while (alike < fillings.size() && fillings[alike + next] == fillings[next]) {
                alike += cells.size();
            }
            moves[std::countr_zero(fillings[next])] = state(cells, fillings.first(alike), next + 1);
            fillings = fillings.subspan(alike);
        }
        const auto [known, is_new] = states_[next].try_emplace(moves, variables_ + 1);
        if (is_new) {
            ++variables_;
        }
        if (is_new && next < cells.size()) {
            add_moves(known->second, cells[next], moves);
        }
        return known->second;
    }

    /// Says again which digits the cells may hold between them, whatever their order. It adds
    /// nothing to the rule, but lets one conflict rule out many fillings.
    void add_digit_sets(const std::vector<int>& cells, const Fillings& fillings) {
        const int before_uses = variables_;
        const auto uses = [&](int digit) { return before_uses + digit; };
        variables_ += size_;
        for (int digit = 1; digit <= size_; ++digit) {
            Clause places;
            for (const int cell : cells) {
                places.push_back(holds(cell, digit));
                add({-holds(cell, digit), uses(digit)});
            }
            at_most_one(places);
            places.push_back(-uses(digit));
            add(places);
        }
        Clause some_set;
        for (const unsigned digits : digit_sets(fillings, cells.size())) {
            const int chosen = ++variables_;
            some_set.push_back(chosen);
            for (int digit = 1; digit <= size_; ++digit) {
                add({-chosen, (digits & (1U << digit)) != 0 ? uses(digit) : -uses(digit)});
            }
        }
        add(some_set);
    }

    void add_moves(int from, int cell, const Moves& moves) {
        Clause some_digit{-from};
        Clause some_state{-from};
        for (const auto& [digit, to] : moves) {
            some_digit.push_back(holds(cell, digit));
            some_state.push_back(to);
            add({-from, -holds(cell, digit), to});
        }
        add(some_digit);
        add(some_state);
    }

    int size_;
    int cells_;
    int variables_;
    CaDiCaL::Solver solver_;
    /// Those of the rule being added, by the number of cells behind them.
    std::vector<std::map<Moves, int>> states_;
};

}  // namespace

Verdict solve_by_clauses(const DigitRules& rules, const Options& options,
                         const std::vector<Fillings>& fillings) {
    Formula formula(rules, options);
    for (std::size_t i = 0; i < fillings.size(); ++i) {
        formula.add_rule(rules.rules[i], fillings[i]);
    }
    for (const Total& sum : rules.totals) {
        formula.add_total(sum);
    }
    return formula.solve();
}

}  // namespace gridpress::plain
