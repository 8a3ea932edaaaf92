#include "verify/plain_digits.hpp"

#include <algorithm>
#include <bit>

#include "verify/clauses.hpp"

namespace gridpress::plain {
namespace {

constexpr std::int64_t kMostListingWork = 2'000'000'000;

unsigned every_digit(int size) {
    return (2U << size) - 2;
}

/// A digit that is in one cell of a group is in no other, and every digit is in some cell.
bool narrow_group(const std::vector<int>& group, Options& options) {
    unsigned settled = 0;
    unsigned somewhere = 0;
    unsigned in_several = 0;
    for (const int cell : group) {
        if ((options[cell] & (options[cell] - 1)) == 0) {
            if (options[cell] == 0 || (settled & options[cell]) != 0) {
                return false;
            }
            settled |= options[cell];
        }
        in_several |= somewhere & options[cell];
        somewhere |= options[cell];
    }
    for (const int cell : group) {
        if ((options[cell] & (options[cell] - 1)) == 0) {
            continue;
        }
        options[cell] &= ~settled;
        const unsigned only_here = options[cell] & ~in_several;
        if (only_here != 0) {
            options[cell] = only_here;
        }
    }
    return somewhere == every_digit(static_cast<int>(group.size()));
}

/// Strikes each digit that the other cells could not make up to the total, even at their least or
/// their most. False if that empties a cell.
bool narrow_total(const Total& sum, Options& options) {
    for (const int cell : sum.cells) {
        int least = 0;
        int most = 0;
        for (const int other : sum.cells) {
            least += other == cell ? 0 : std::countr_zero(options[other]);
            most += other == cell ? 0 : 31 - std::countl_zero(options[other]);
        }
        for (int digit = 1; digit <= kMaxSize; ++digit) {
            if (digit + least > sum.total || digit + most < sum.total) {
                options[cell] &= ~(1U << digit);
            }
        }
        if (options[cell] == 0) {
            return false;
        }
    }
    return true;
}

class DigitSolver {
public:
    DigitSolver(const DigitRules& rules, std::size_t cell_count)
        : rules_(rules), failures_(cell_count, 1) {}

    Verdict solve(const Grid& givens, std::int64_t search_work) {
        Options options = options_of(givens, rules_.size);
        if (!narrow_by_groups(rules_, options)) {
            return verdict_;
        }
        std::vector<Fillings> fillings(rules_.rules.size());
        for (std::size_t i = 0; i < fillings.size(); ++i) {
            std::vector<int> digits;
            list_fillings(rules_.rules[i], options, digits, 0, fillings[i]);
        }
        if (verdict_.cut_short) {
            return verdict_;
        }
        work_left_ = search_work;
        try_all(options, fillings);
        return verdict_.cut_short ? solve_by_clauses(rules_, options, fillings) : verdict_;
    }

private:
    bool out_of_work(std::size_t work) {
        work_left_ -= static_cast<std::int64_t>(work);
        verdict_.cut_short = work_left_ < 0;
        return verdict_.cut_short;
    }

    void list_fillings(const Rule& rule, const Options& options, std::vector<int>& digits,
                       unsigned used, Fillings& fillings) {
        if (out_of_work(20) || (rule.could_hold && !rule.could_hold(digits))) {
            return;
        }
        if (digits.size() == rule.cells.size()) {
            if (!rule.holds(digits)) {
                return;
            }
            for (const int digit : digits) {
                fillings.push_back(1U << digit);
            }
            return;
        }
        for (unsigned left = options[rule.cells[digits.size()]] & ~used; left != 0;
             left &= left - 1) {
            digits.push_back(std::countr_zero(left));
            list_fillings(rule, options, digits,
                          rule.digits_differ ? used | (1U << digits.back()) : 0, fillings);
            digits.pop_back();
        }
    }

    /// Drops the fillings that no longer fit, and the options that none of the rest uses.
    static void keep_possible(const Rule& rule, Fillings& fillings, Options& options) {
        const std::size_t length = rule.cells.size();
        std::array<unsigned, kMaxSize> used{};
        std::size_t kept = 0;
        for (std::size_t start = 0; start < fillings.size(); start += length) {
            std::size_t fitting = 0;
            while (fitting < length &&
                   (options[rule.cells[fitting]] & fillings[start + fitting]) != 0) {
                ++fitting;
            }
            for (std::size_t i = 0; fitting == length && i < length; ++i) {
                used[i] |= fillings[kept++] = fillings[start + i];
            }
        }
        fillings.resize(kept);
        for (std::size_t i = 0; i < length; ++i) {
            options[rule.cells[i]] = used[i];
        }
    }

    /// The open cell with the fewest options, favouring those where rules have failed before.
    [[nodiscard]] int tightest_cell(const Options& options) const {
        int tightest = 0;
        double least = 99;
        for (int cell = 0; cell < std::ssize(options); ++cell) {
            const double freedom = std::popcount(options[cell]) / failures_[cell];
            if (!std::has_single_bit(options[cell]) && freedom < least) {
                least = freedom;
                tightest = cell;
            }
        }
        return tightest;
    }

    void try_all(Options options, std::vector<Fillings> fillings) {
        for (Options before; before != options;) {
            if (out_of_work(options.size() * 15) || !narrow_by_groups(rules_, options)) {
                return;
            }
            before = options;
            for (const Total& sum : rules_.totals) {
                if (out_of_work(sum.cells.size() * 40) || !narrow_total(sum, options)) {
                    return;
                }
            }
            for (std::size_t i = 0; i < fillings.size(); ++i) {
                if (out_of_work(fillings[i].size() / 2)) {
                    return;
                }
                keep_possible(rules_.rules[i], fillings[i], options);
                if (fillings[i].empty()) {
                    for (const int cell : rules_.rules[i].cells) {
                        ++failures_[cell];
                    }
                    return;
                }
            }
        }
        const auto cell = options.begin() + tightest_cell(options);
        if (std::has_single_bit(*cell)) {
            Grid digits;
            for (const unsigned bits : options) {
                digits.push_back(std::countr_zero(bits));
            }
            verdict_.add({digits, {}});
            return;
        }
        for (unsigned left = *cell; left != 0 && verdict_.count < 2 && !verdict_.cut_short;
             left &= left - 1) {
            *cell = 1U << std::countr_zero(left);
            try_all(options, fillings);
        }
    }

    const DigitRules& rules_;
    std::vector<double> failures_;
    std::int64_t work_left_ = kMostListingWork;
    Verdict verdict_;
};

}  // namespace

DigitRules sudoku_rules(int size, const Grid& regions) {
    int box_height = 1;
    for (int height = 2; height * height <= size; ++height) {
        if (size % height == 0) {
            box_height = height;
        }
    }
    const int box_width = size / box_height;
    DigitRules rules{
        size, std::vector<std::vector<int>>(static_cast<std::size_t>(size) * 3), {}, {}};
    for (int cell = 0; cell < size * size; ++cell) {
        const int row = cell / size;
        const int column = cell % size;
        rules.groups[row].push_back(cell);
        rules.groups[size + column].push_back(cell);
        const int box = row / box_height * (size / box_width) + column / box_width;
        rules.groups[2 * size + (regions.empty() ? box : regions[cell] - 1)].push_back(cell);
    }
    return rules;
}

Options options_of(const Grid& givens, int size) {
    Options options;
    for (const int given : givens) {
        options.push_back(given == 0 ? every_digit(size) : 1U << given);
    }
    return options;
}

bool narrow_by_groups(const DigitRules& rules, Options& options) {
    for (Options before; before != options;) {
        before = options;
        for (const auto& group : rules.groups) {
            if (!narrow_group(group, options)) {
                return false;
            }
        }
    }
    return true;
}

Verdict solve_digits(const DigitRules& rules, const Grid& givens, std::int64_t search_work) {
    return DigitSolver(rules, givens.size()).solve(givens, search_work);
}

}  // namespace gridpress::plain
