// The ends of a sandwich are its line's 1 and highest digit; the filling lies between them.
#include "kinds/rules/sandwich/sandwich_steps.hpp"

#include "engine/sum_arguments.hpp"

namespace gridpress {
namespace {

SmallSet positions_between(int one, int other) {
    return SmallSet::range(std::min(one, other) + 1, std::max(one, other) - 1);
}

/// What is known of a line.
struct SandwichLine {
    SmallSet open;
    /// The places of the 1, and of the highest digit.
    SmallSet lowest_at;
    SmallSet highest_at;
    /// The other digits that are not yet written.
    DigitSet missing;
    /// 0 for an open cell.
    std::array<Digit, kMaxSize> written{};

    [[nodiscard]] SmallSet ends() const { return lowest_at | highest_at; }
    [[nodiscard]] SmallSet places_of(Digit end) const { return end == 1 ? lowest_at : highest_at; }
    [[nodiscard]] SmallSet places_of_other(Digit end) const {
        return end == 1 ? highest_at : lowest_at;
    }
    /// The open cells of the filling, once just two cells are left for the ends.
    [[nodiscard]] SmallSet open_filling() const {
        return ends().size() == 2 ? positions_between(ends().first(), ends().last()) & open
                                  : SmallSet();
    }
    [[nodiscard]] int written_between(int one, int other) const {
        int total = 0;
        for (const int i : positions_between(one, other)) {
            total += written[i];
        }
        return total;
    }
    [[nodiscard]] std::vector<Digit> digits_between_ends(int one, int other) const {
        return {written.begin() + std::min(one, other) + 1, written.begin() + std::max(one, other)};
    }
};

class SandwichArgument : public Constraint {
public:
    SandwichArgument(const Technique& technique, HouseName line, int sum, int size)
        : Constraint(technique, line_cells(line, size)), line_(line), sum_(sum), size_(size) {}

    void narrow(const Board& board, std::span<DigitSet> kept) const override {
        keep_all(board, cells(), kept);
    }

protected:
    [[nodiscard]] int sum() const { return sum_; }
    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] DigitSet end_digits() const { return DigitSet::of(1) | DigitSet::of(size_); }
    [[nodiscard]] int position_of(Cell cell) const {
        return line_.type == HouseType::Row ? cell % size_ : cell / size_;
    }

    [[nodiscard]] SandwichLine read(const Board& board) const {
        SandwichLine line{.missing = DigitSet::range(2, size_ - 1)};
        for (int i = 0; i < size_; ++i) {
            const DigitSet digits = board.candidates(cells()[i]);
            line.lowest_at |= digits.contains(1) ? SmallSet::of(i) : SmallSet();
            line.highest_at |= digits.contains(size_) ? SmallSet::of(i) : SmallSet();
            if (board.open_cells().contains(cells()[i])) {
                line.open.insert(i);
            } else {
                line.written[i] = digits.first();
                line.missing -= digits;
            }
        }
        return line;
    }

    [[nodiscard]] int rest_of_filling(const SandwichLine& line) const {
        return sum_ - line.written_between(line.ends().first(), line.ends().last());
    }

    /// Gives a step what every sentence about a sum has.
    SandwichLine introduce(const Board& board, Step& step) const {
        const SandwichLine line = read(board);
        step.technique.broader = kSumPhrase;
        step.houses = {line_};
        step.clue = sum_;
        step.digits = end_digits();
        step.cells = cells_at(cells(), line.ends());
        return line;
    }

    /// Keeps only the strikes of the first end that is struck, and names it and the other end.
    Digit single_out_end(const SandwichLine& line, Step& step) const {
        const Digit end = step.struck.front().digit;
        std::erase_if(step.struck, [&](Candidate one) { return one.digit != end; });
        step.named_digits.emplace_back("end", DigitSet::of(end));
        step.named_digits.emplace_back("other", end_digits() - DigitSet::of(end));
        step.named_cells.emplace_back("partners", cells_at(cells(), line.places_of_other(end)));
        return end;
    }

private:
    HouseName line_;
    int sum_;
    int size_;
};

/// The one open cell of a filling holds what the others lack.
class SandwichLast : public SandwichArgument {
public:
    using SandwichArgument::SandwichArgument;

    [[nodiscard]] std::optional<Candidate> forced(const Board& board) const override {
        const SandwichLine line = read(board);
        const SmallSet open = line.open_filling();
        const int rest = open.single() ? rest_of_filling(line) : 0;
        if (digits_between(rest, rest).empty()) {
            return std::nullopt;
        }
        return Candidate{cells()[open.first()], rest};
    }

    void describe(const Board& board, Step& step) const override {
        const SandwichLine line = introduce(board, step);
        step.technique.broader = "sandwich-sum-filling";
        step.possibilities = {line.digits_between_ends(line.ends().first(), line.ends().last())};
        step.variant = step.possibilities.front().size() == 1 ? "alone" : "";
    }
};

/// A sum takes a certain number of cells, so each end lies at such a distance from the other.
class SandwichGap : public SandwichArgument {
public:
    SandwichGap(HouseName line, int sum, int size)
        : SandwichArgument(kSandwichGap, line, sum, size) {
        for (int length = 0; length <= size - 2; ++length) {
            if (!sandwich_fillings(size, sum, length).empty()) {
                lengths_.insert(length);
            }
        }
    }

    void narrow(const Board& board, std::span<DigitSet> kept) const override {
        keep_all(board, cells(), kept);
        const SandwichLine line = read(board);
        for (const Digit end : end_digits()) {
            for (const int i : line.places_of(end) - across_gap(line.places_of_other(end))) {
                kept[i].erase(end);
            }
        }
    }

    void describe(const Board& board, Step& step) const override {
        const SandwichLine line = introduce(board, step);
        step.cases = lengths_.size();
        step.named_digits.emplace_back("gaps", lengths_);
        if (lengths_.single()) {
            step.length = lengths_.first();
            step.technique.broader = sum() == 0 ? "sandwich-sum-neighbours" : "sandwich-sum-gap";
        }
        const SmallSet roomy = across_gap(SmallSet::range(0, size() - 1));
        const auto has_room = [&](Candidate one) { return roomy.contains(position_of(one.cell)); };
        if (!std::ranges::all_of(step.struck, has_room)) {
            std::erase_if(step.struck, has_room);
            step.variant = "room";
            return;
        }
        single_out_end(line, step);
        step.variant = sum() == 0 ? "neighbours" : "";
    }

private:
    /// The positions that lie a possible gap away from one of these.
    [[nodiscard]] SmallSet across_gap(SmallSet positions) const {
        std::uint32_t reached = 0;
        for (const int length : lengths_) {
            reached |= (positions.bits() << (length + 1)) | (positions.bits() >> (length + 1));
        }
        return SmallSet::from_bits(reached);
    }

    SmallSet lengths_;
};

/// Two cells that are all that is left for the ends hold nothing else.
class SandwichEnds : public SandwichArgument {
public:
    using SandwichArgument::SandwichArgument;

    void narrow(const Board& board, std::span<DigitSet> kept) const override {
        keep_all(board, cells(), kept);
        const SmallSet ends = read(board).ends();
        for (const int i : ends.size() == 2 ? ends : SmallSet()) {
            kept[i] &= end_digits();
        }
    }

    void describe(const Board& board, Step& step) const override { introduce(board, step); }
};

/// Between known ends, the few sets of digits that complete the sum say what lies inside and what
/// cannot lie outside.
class SandwichFilling : public SandwichArgument {
public:
    using SandwichArgument::SandwichArgument;

    void narrow(const Board& board, std::span<DigitSet> kept) const override {
        keep_all(board, cells(), kept);
        const SandwichLine line = read(board);
        const SmallSet inside = line.open_filling();
        if (inside.empty()) {
            return;
        }
        const DigitSet fitting = fitting_digits(board, inside);
        DigitSet ever;
        DigitSet always = fitting;
        int count = 0;
        for (const DigitSet way : sandwich_fillings(size(), rest_of_filling(line), inside.size())) {
            if (way.within(fitting)) {
                ever |= way;
                always &= way;
                ++count;
            }
        }
        for (const int i : count <= kCasesOnRungOne ? line.open : SmallSet()) {
            kept[i] = inside.contains(i) ? kept[i] & ever : kept[i] - always;
        }
    }

    void describe(const Board& board, Step& step) const override {
        const SandwichLine line = introduce(board, step);
        const SmallSet inside = line.open_filling();
        const auto is_inside = [&](Candidate one) {
            return inside.contains(position_of(one.cell));
        };
        const bool strikes_inside = is_inside(step.struck.front());
        std::erase_if(step.struck, [&](Candidate one) { return is_inside(one) != strikes_inside; });
        const DigitSet fitting = fitting_digits(board, inside);
        for (const DigitSet way : sandwich_fillings(size(), rest_of_filling(line), inside.size())) {
            if (way.within(fitting)) {
                step.possibilities.push_back(digit_list(way));
            }
        }
        DigitSet needed;
        for (const Candidate struck : step.struck) {
            needed.insert(struck.digit);
        }
        step.technique.broader = "sandwich-sum-filling";
        step.variant = strikes_inside ? "inside" : "outside";
        step.facts.emplace_back("rest", rest_of_filling(line));
        step.named_cells.emplace_back("open", cells_at(cells(), inside));
        step.named_digits = {{"fitting", fitting}, {"needed", needed}};
    }

private:
    [[nodiscard]] DigitSet fitting_digits(const Board& board, SmallSet positions) const {
        DigitSet digits;
        for (const int i : positions) {
            digits |= board.candidates(cells()[i]);
        }
        return digits;
    }
};

/// An end cannot stand where, for each of the other end's few places, the written digits between
/// them and the missing ones cannot make the sum.
class SandwichMiss : public SandwichArgument {
public:
    using SandwichArgument::SandwichArgument;

    void narrow(const Board& board, std::span<DigitSet> kept) const override {
        keep_all(board, cells(), kept);
        const SandwichLine line = read(board);
        for (const Digit end : end_digits()) {
            const SmallSet partners = line.places_of_other(end);
            if (partners.size() > kCasesOnRungOne) {
                continue;
            }
            for (const int i : line.places_of(end) & line.open) {
                if (!can_make_sum(line, i, partners - SmallSet::of(i))) {
                    kept[i].erase(end);
                }
            }
        }
    }

    void describe(const Board& board, Step& step) const override {
        const SandwichLine line = introduce(board, step);
        const SmallSet partners = line.places_of_other(single_out_end(line, step));
        Cells tried;
        bool has_open_cell = false;
        for (const Candidate struck : step.struck) {
            const int i = position_of(struck.cell);
            const SmallSet others = partners - SmallSet::of(i);
            if (std::ssize(step.places) + others.size() > kCasesOnRungOne) {
                break;
            }
            tried.push_back(struck.cell);
            for (const int other : others) {
                step.places.push_back(cells_at(cells(), SmallSet::of(i) | SmallSet::of(other)));
                step.possibilities.push_back(line.digits_between_ends(i, other));
                has_open_cell = has_open_cell || positions_between(i, other).meets(line.open);
            }
        }
        step.struck.resize(tried.size());
        step.variant = has_open_cell && !line.missing.empty() ? "open" : "written";
        step.named_cells.emplace_back("tried", std::move(tried));
        step.named_digits.emplace_back("missing", line.missing);
    }

private:
    [[nodiscard]] bool can_make_sum(const SandwichLine& line, int from, SmallSet partners) const {
        for (const int to : partners) {
            const int open = (positions_between(from, to) & line.open).size();
            for (const DigitSet way :
                 sandwich_fillings(size(), sum() - line.written_between(from, to), open)) {
                if (way.within(line.missing)) {
                    return true;
                }
            }
        }
        return false;
    }
};

/// Every place of the ends with every filling. Rung 2 uses it only where few are left.
class SandwichWays : public SandwichArgument {
public:
    SandwichWays(const Technique& technique, HouseName line, int sum, int size)
        : SandwichArgument(technique, line, sum, size), whole_(line, sum, size) {}

    void narrow(const Board& board, std::span<DigitSet> kept) const override {
        whole_.narrow(board, kept);
        bool strikes = false;
        for (int i = 0; i < size(); ++i) {
            strikes = strikes || !board.candidates(cells()[i]).within(kept[i]);
        }
        if (strikes && technique().rung < Rung::Subsets &&
            std::ssize(whole_.arrangements(board)) > kCasesOnRungTwo) {
            keep_all(board, cells(), kept);
        }
    }

    void describe(const Board& board, Step& step) const override {
        constexpr int kMostListed = 12;
        introduce(board, step);
        const std::vector<SandwichSum::Way> ways = whole_.arrangements(board);
        step.cases = std::min(static_cast<int>(ways.size()), kMostCasesCounted);
        if (step.cases > kMostListed) {
            return;
        }
        step.variant = "listed";
        for (const SandwichSum::Way& way : ways) {
            step.places.push_back(cells_at(cells(), way.ends));
            step.possibilities.push_back(digit_list(way.filling));
        }
    }

private:
    SandwichSum whole_;
};

}  // namespace

void add_sandwich_steps(HouseName line, int sum, SolverRules& rules) {
    const int size = rules.topology->size();
    auto& all = rules.constraints;
    all.push_back(std::make_shared<SandwichLast>(kSandwichLast, line, sum, size));
    all.push_back(std::make_shared<SandwichGap>(line, sum, size));
    all.push_back(std::make_shared<SandwichEnds>(kSandwichEnds, line, sum, size));
    all.push_back(std::make_shared<SandwichFilling>(kSandwichFilling, line, sum, size));
    all.push_back(std::make_shared<SandwichMiss>(kSandwichSum, line, sum, size));
    all.push_back(std::make_shared<SandwichWays>(kSandwichWays, line, sum, size));
    all.push_back(std::make_shared<SandwichWays>(kSandwichAllWays, line, sum, size));
}

}  // namespace gridpress
