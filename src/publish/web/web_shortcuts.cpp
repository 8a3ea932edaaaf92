#include "publish/web/web_shortcuts.hpp"

#include <algorithm>
#include <map>

namespace gridpress {
namespace {

/// Each costs about 200 bytes of a page.
constexpr std::size_t kMostShortcuts = 500;
/// A longer clue has too many pairs of cells to store a reading for each.
constexpr std::size_t kLongestClueReadInPairs = 4;

Cells without(Cells cells, const Cells& unwanted) {
    std::erase_if(cells, [&](Cell cell) { return std::ranges::count(unwanted, cell) > 0; });
    return cells;
}

class ShortcutFinder {
public:
    ShortcutFinder(const Puzzle& puzzle, const SolverRules& rules, const StepWriter& writer)
        : puzzle_(puzzle), writer_(writer), start_(*rules.topology, puzzle.givens) {
        clues_ = cheapest_first(rules);
        std::erase_if(clues_, [](const Constraint* clue) {
            return clue->technique().rung > Rung::NakedSingles;
        });
    }

    /// The most useful come first, since there may not be room for all.
    std::vector<WebStep> run() {
        for (const auto add : {&ShortcutFinder::add_last_cells, &ShortcutFinder::add_untouched,
                               &ShortcutFinder::add_last_pairs}) {
            for (const Constraint* clue : clues_) {
                if (shortcuts_.size() < kMostShortcuts) {
                    (this->*add)(*clue, (clue->set() & start_.open_cells()).list());
                }
            }
        }
        return std::move(shortcuts_);
    }

private:
    [[nodiscard]] Board board_with(const Cells& filled) const {
        Board board = start_;
        for (const Cell cell : filled) {
            board.place(cell, puzzle_.solution[cell]);
        }
        return board;
    }

    void add_last_cells(const Constraint& clue, const Cells& open) {
        for (const Cell last : open) {
            const Candidate digit{last, puzzle_.solution[last]};
            Cells filled = without(open, {last});
            if (clue.forced(board_with(filled)) != digit) {
                add_strikes(clue, open, {last});
                continue;
            }
            // A sandwich, for one, needs only some of its line.
            for (const Cell spare : open) {
                Cells fewer = without(filled, {spare});
                if (clue.forced(board_with(fewer)) == digit) {
                    filled = std::move(fewer);
                }
            }
            const Board board = board_with(filled);
            ruled_out_[{filled, {last}}] = wrong_candidates(board, last);
            if (board.candidates(last).size() > 1) {
                add(with_reason(board, clue, {.placed = {digit}}), filled, {last});
            }
        }
    }

    void add_untouched(const Constraint& clue, const Cells& open) { add_strikes(clue, open, open); }

    void add_last_pairs(const Constraint& clue, const Cells& open) {
        for (std::size_t i = 0; open.size() <= kLongestClueReadInPairs && i < open.size(); ++i) {
            for (std::size_t j = 0; j < i; ++j) {
                add_strikes(clue, open, {open[j], open[i]});
            }
        }
    }

    [[nodiscard]] std::vector<Candidate> wrong_candidates(const Board& board, Cell cell) const {
        std::vector<Candidate> wrong;
        for (const Digit digit : board.candidates(cell) - DigitSet::of(puzzle_.solution[cell])) {
            wrong.push_back({cell, digit});
        }
        return wrong;
    }

    /// Reads the clue with all its open cells filled but those in `empty`.
    void add_strikes(const Constraint& clue, const Cells& open, const Cells& empty) {
        const Cells filled = without(open, empty);
        const Board board = board_with(filled);
        std::vector<Candidate>& known = ruled_out_[{filled, empty}];
        const auto is_known = [&](Candidate one) { return std::ranges::count(known, one) > 0; };
        std::vector<Candidate> left = ruled_out_by(board, clue);
        // A step has one reason, so one reading of a clue may take several.
        for (std::erase_if(left, is_known); !left.empty(); std::erase_if(left, is_known)) {
            Step step = with_reason(board, clue, {.struck = left});
            if (step.struck.empty()) {
                step.struck = left;
            }
            known.insert(known.end(), step.struck.begin(), step.struck.end());
            add(step, filled, empty);
        }
    }

    void add(const Step& step, const Cells& filled, const Cells& empty) {
        shortcuts_.push_back(
            {.step = step, .reason = writer_.reason(step), .filled = filled, .empty = empty});
    }

    const Puzzle& puzzle_;
    const StepWriter& writer_;
    Board start_;
    std::vector<const Constraint*> clues_;
    /// By the filled and the empty cells, what a cheaper reading of the same clue has given.
    std::map<std::pair<Cells, Cells>, std::vector<Candidate>> ruled_out_;
    std::vector<WebStep> shortcuts_;
};

}  // namespace

std::vector<WebStep> shortcuts_of(const Puzzle& puzzle, const SolverRules& rules,
                                  const StepWriter& writer) {
    return ShortcutFinder(puzzle, rules, writer).run();
}

}  // namespace gridpress
