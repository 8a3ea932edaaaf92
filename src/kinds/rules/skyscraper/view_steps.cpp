#include "kinds/rules/skyscraper/view_steps.hpp"

#include "engine/sum_arguments.hpp"

namespace gridpress {
namespace {

class ViewArgument : public View {
public:
    using View::View;

protected:
    [[nodiscard]] int size() const { return static_cast<int>(cells().size()); }

    [[nodiscard]] int position_of(Cell cell) const {
        return static_cast<int>(std::ranges::find(cells(), cell) - cells().begin());
    }

    [[nodiscard]] SmallSet places_of_tallest(const Board& board) const {
        SmallSet places;
        for (int i = 0; i < size(); ++i) {
            if (board.candidates(cells()[i]).contains(size())) {
                places.insert(i);
            }
        }
        return places;
    }

    /// Gives a step what every sentence about a view has.
    void introduce(const Board& board, Step& step) const {
        View::describe(board, step);
        step.technique.broader = kViewPhrase;
        step.named_digits.emplace_back("tallest", DigitSet::of(size()));
    }
};

/// Only the tallest hides all the others.
class ViewOfOne : public ViewArgument {
public:
    ViewOfOne(HouseName line, const Cells& cells) : ViewArgument(line, cells, 1, kViewOfOne) {}

    void narrow(const Board& board, std::span<DigitSet> kept) const override {
        keep_all(board, cells(), kept);
    }

    [[nodiscard]] std::optional<Candidate> forced(const Board& board) const override {
        if (!board.open_cells().contains(cells()[0])) {
            return std::nullopt;
        }
        return Candidate{cells()[0], size()};
    }

    void describe(const Board& board, Step& step) const override { introduce(board, step); }
};

/// At most the cells before a digit, the digit itself and the higher digits can be seen.
class ViewRoom : public ViewArgument {
public:
    ViewRoom(HouseName line, const Cells& cells, int seen)
        : ViewArgument(line, cells, seen, kViewRoom) {}

    void narrow(const Board& /*board*/, std::span<DigitSet> kept) const override {
        for (int i = 0; i < size(); ++i) {
            kept[i] = digits_between(1, size() + 1 + i - seen());
        }
    }

    void describe(const Board& board, Step& step) const override {
        const Digit digit = step.struck.front().digit;
        std::erase_if(step.struck, [&](Candidate one) { return one.digit != digit; });
        introduce(board, step);
        step.digits = DigitSet::of(digit);
        step.named_cells.emplace_back("limit", Cells{cells().at(digit + seen() - size() - 1)});
    }
};

/// Once all but one of the count are seen, the next that is seen must be the tallest.
class ViewHidden : public ViewArgument {
public:
    ViewHidden(HouseName line, const Cells& cells, int seen)
        : ViewArgument(line, cells, seen, kViewHidden) {}

    void narrow(const Board& board, std::span<DigitSet> kept) const override {
        keep_all(board, cells(), kept);
        const SmallSet places = places_of_tallest(board) - SmallSet::of(0);
        const std::optional<Start> start = all_but_one_seen(board);
        if (!start || places.empty()) {
            return;
        }
        for (int i = start->length; i <= places.first(); ++i) {
            kept[i] -= digits_between(start->highest, size() - 1);
            if (seen() == 2 && i < places.first()) {
                kept[0] -= digits_between(1, board.candidates(cells()[i]).first());
            }
        }
    }

    void describe(const Board& board, Step& step) const override {
        const bool is_first = step.struck.front().cell == cells()[0];
        std::erase_if(step.struck,
                      [&](Candidate one) { return (one.cell == cells()[0]) != is_first; });
        introduce(board, step);
        const int nearest = (places_of_tallest(board) - SmallSet::of(0)).first();
        step.named_cells.emplace_back("limit", Cells{cells().at(nearest)});
        if (!is_first) {
            const Start start = all_but_one_seen(board).value_or(Start());
            step.variant = seen() == 2 ? "two" : "enough";
            step.digits = seen() == 2 ? DigitSet::of(start.highest) : start.seen;
            return;
        }
        const auto lowest = [&](Cell cell) { return board.candidates(cell).first(); };
        const Cell hidden =
            std::ranges::max(std::span(cells()).subspan(1, nearest - 1), {}, lowest);
        step.variant = "first";
        step.digits = DigitSet::of(lowest(hidden));
        step.named_cells.emplace_back("hidden", Cells{hidden});
    }

private:
    /// The first cells of the line.
    struct Start {
        int length = 0;
        Digit highest = 0;
        DigitSet seen;
    };

    /// The first cell is always seen, so a view of 2 needs nothing written.
    [[nodiscard]] std::optional<Start> all_but_one_seen(const Board& board) const {
        if (seen() == 2) {
            const DigitSet first = board.candidates(cells()[0]) - DigitSet::of(size());
            return Start{.length = 1, .highest = first.empty() ? size() : first.last()};
        }
        Start start;
        while (start.length < size() && !board.open_cells().contains(cells()[start.length])) {
            start.highest =
                std::max(start.highest, board.candidates(cells()[start.length]).first());
            start.seen.insert(start.highest);
            ++start.length;
        }
        if (start.seen.size() != seen() - 1) {
            return std::nullopt;
        }
        return start;
    }
};

/// The ways in which the line can run as far as its tallest digit, behind which nothing is seen.
class ViewWays : public ViewArgument {
public:
    using ViewArgument::ViewArgument;

    void narrow(const Board& board, std::span<DigitSet> kept) const override {
        // Nobody tries the orders of more cells than this by hand.
        constexpr int kMostOpenCells = 4;
        if (technique().rung >= Rung::Subsets) {
            return View::narrow(board, kept);
        }
        const SmallSet places = places_of_tallest(board);
        const int open =
            (open_positions(board, cells()) & SmallSet::range(0, places.last())).size();
        if (open == 0 || open > kMostOpenCells) {
            return keep_all(board, cells(), kept);
        }
        View::narrow(board, kept);
        bool strikes = false;
        for (int i = 0; i < size(); ++i) {
            strikes = strikes || !board.candidates(cells()[i]).within(kept[i]);
        }
        const int most = most_cases_on(technique().rung);
        if (strikes && std::ssize(ways(board, most)) > most) {
            keep_all(board, cells(), kept);
        }
    }

    void describe(const Board& board, Step& step) const override {
        introduce(board, step);
        std::vector<std::vector<Digit>> all = ways(board, kMostCasesCounted - 1);
        step.cases = static_cast<int>(all.size());
        if (step.cases <= kCasesOnRungTwo) {
            step.variant = "listed";
            step.possibilities = std::move(all);
        }
        const SmallSet reach = SmallSet::range(0, places_of_tallest(board).last());
        name_options(board, cells_at(cells(), reach & open_positions(board, cells())), step);
    }

private:
    /// It stops once it has found more than `most`.
    [[nodiscard]] std::vector<std::vector<Digit>> ways(const Board& board, int most) const {
        const int furthest = places_of_tallest(board).last();
        std::vector<std::vector<Digit>> found;
        std::vector<Digit> chosen;
        const auto extend = [&](const auto& self, DigitSet used, Digit highest, int count) -> void {
            const int next = static_cast<int>(chosen.size());
            if (highest == size()) {
                if (count == seen()) {
                    found.push_back(chosen);
                }
                return;
            }
            if (count >= seen() ||
                count + std::min(size() - highest, furthest + 1 - next) < seen()) {
                return;
            }
            for (const Digit digit : board.candidates(cells()[next]) - used) {
                if (std::ssize(found) <= most) {
                    chosen.push_back(digit);
                    self(self, used | DigitSet::of(digit), std::max(highest, digit),
                         digit > highest ? count + 1 : count);
                    chosen.pop_back();
                }
            }
        };
        extend(extend, {}, 0, 0);
        return found;
    }
};

}  // namespace

void add_view_steps(HouseName line, const Cells& cells, int seen, SolverRules& rules) {
    auto& all = rules.constraints;
    if (seen == 1) {
        all.push_back(std::make_shared<ViewOfOne>(line, cells));
    } else {
        all.push_back(std::make_shared<ViewRoom>(line, cells, seen));
        all.push_back(std::make_shared<ViewHidden>(line, cells, seen));
        all.push_back(std::make_shared<ViewWays>(line, cells, seen, kSkyscraperView));
        all.push_back(std::make_shared<ViewWays>(line, cells, seen, kViewMoreWays));
    }
    all.push_back(std::make_shared<ViewWays>(line, cells, seen, kViewAllWays));
}

}  // namespace gridpress
