#include "publish/daily/prizes.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "input/csv.hpp"
#include "kinds/judging.hpp"

namespace gridpress {
namespace {

/// The empty cells with no grey mark on them. Those that a solver fills last come first, so that
/// nobody can enter without doing most of the puzzle.
Cells cells_worth_asking(const Puzzle& puzzle, const Figure& figure) {
    CellSet taken;
    for (const DrawnClue& drawn : figure.clues) {
        const bool is_grey = std::ranges::any_of(drawn.marks, [](const Mark& mark) {
            return std::holds_alternative<LineMark>(mark) || std::holds_alternative<DiscMark>(mark);
        });
        if (is_grey) {
            taken |= CellSet::of(drawn.clue.cells);
        }
    }
    Cells solved;
    for (const Step& step : path_of(puzzle).steps) {
        for (const Candidate placed : step.placed) {
            solved.push_back(placed.cell);
        }
    }
    // The path of a setter's very hard puzzle may stop short.
    for (Cell cell = 0; cell < std::ssize(puzzle.givens); ++cell) {
        if (puzzle.givens[cell] != puzzle.solution[cell] && std::ranges::count(solved, cell) == 0) {
            solved.push_back(cell);
        }
    }
    if (!taken.empty()) {
        std::erase_if(solved, [&](Cell cell) { return taken.contains(cell); });
    }
    std::ranges::reverse(solved);
    return solved;
}

/// No two share a row, so that "from top to bottom" can be read in only one way.
Cells shaded_cells(const Puzzle& puzzle, const PrizeSpec& prize) {
    const Figure figure = figure_of(puzzle, Role::Puzzle);
    if (puzzle.fleet || !figure.tinted.empty()) {
        throw Error(fmt::format("shaded cells already have a meaning in a {} puzzle", puzzle.kind),
                    "write `cells: 0` and ask for the whole grid, or choose another kind",
                    prize.place);
    }
    const int size = puzzle.extent().columns;
    const Cells wanted = cells_worth_asking(puzzle, figure);
    Cells chosen;
    for (const bool keeps_apart : {true, false}) {
        for (const Cell cell : wanted) {
            const auto is_near = [&](Cell other) {
                const bool is_in_line =
                    other % size == cell % size || figure.regions[other] == figure.regions[cell];
                return other / size == cell / size || (keeps_apart && is_in_line);
            };
            if (std::ssize(chosen) < prize.shaded_cells && std::ranges::none_of(chosen, is_near)) {
                chosen.push_back(cell);
            }
        }
    }
    if (std::ssize(chosen) < prize.shaded_cells) {
        throw Error(fmt::format("a prize has at most one shaded cell in a row, and this puzzle has "
                                "room for only {}",
                                chosen.size()),
                    "ask for fewer `cells`", prize.place);
    }
    std::ranges::sort(chosen);
    return chosen;
}

}  // namespace

StyledPuzzle styled_for_daily(const Puzzle& puzzle, const Section& section, const Cells& recorded) {
    StyledPuzzle styled = styled_as(puzzle, section);
    styled.title = section.title;
    if (!section.prize) {
        return styled;
    }
    const PrizeSpec& prize = *section.prize;
    styled.prize = {.solution_days = prize.solution_days,
                    .closing_days = prize.closing_days,
                    .entry = prize.entry};
    if (prize.shaded_cells > 0) {
        const bool suits = std::ssize(recorded) == prize.shaded_cells;
        styled.prize.cells = suits ? recorded : shaded_cells(puzzle, prize);
    }
    return styled;
}

Date solution_due(Date date, int solution_days) {
    return date + std::chrono::days(solution_days);
}

std::vector<IssuePuzzle> prizes_solved_on(Date date, const Issues& issues,
                                          const std::vector<Entry>& entries,
                                          std::optional<Date> first) {
    const Issue* before = issue_before(issues, date, first);
    if (before == nullptr) {
        return {};
    }
    Date earliest = before->date - std::chrono::days(kMostPrizeDays);
    if (first && date >= *first) {
        earliest = std::max(earliest, *first);
    }
    std::vector<IssuePuzzle> found;
    const auto end = issues.lower_bound(date);
    for (auto item = issues.lower_bound(earliest); item != end; ++item) {
        const Issue& issue = item->second;
        for (std::size_t i = 0; i < issue.entries.size(); ++i) {
            const Prize& prize = entries[issue.entries[i]].appearance.prize;
            const Date due = solution_due(issue.date, prize.solution_days);
            if (prize.is_offered() && due > before->date && due <= date) {
                found.push_back({&issue, i});
            }
        }
    }
    return found;
}

bool offers_prizes(const DailySpec& daily) {
    const auto has_prize = [](const std::vector<Section>& sections) {
        return std::ranges::any_of(sections,
                                   [](const Section& one) { return one.prize.has_value(); });
    };
    return std::ranges::any_of(daily.week, has_prize) ||
           std::ranges::any_of(daily.specials,
                               [&](const auto& special) { return has_prize(special.second); }) ||
           std::ranges::any_of(daily.changes, offers_prizes);
}

std::string prize_text(const StyledPuzzle& styled, Date date, const std::string& label,
                       const Wording& wording) {
    const Prize& prize = styled.prize;
    const auto dated = [&](const char* key, int days) {
        return wording.say(key,
                           {{"date", wording.date("date.short", date + std::chrono::days(days))}});
    };
    Strings sentences{filled_in(trimmed(prize.entry), {{"number", label}})};
    if (prize.entry.empty()) {
        sentences = {wording.say(prize.cells.empty() ? "prize.send-grid" : "prize.send-cells")};
    }
    if (prize.closing_days > 0) {
        sentences.push_back(dated("prize.closes", prize.closing_days));
    }
    sentences.push_back(dated("prize.solution", prize.solution_days));
    return joined(sentences, " ");
}

std::string winning_entries_head() {
    return "date,number,cells,winning_entry,solution_due\n";
}

std::string winning_entry_row(const Puzzle& puzzle, const Appearance& appearance, Date date,
                              const std::string& label) {
    Strings cells;
    Strings digits;
    for (const Cell cell : appearance.prize.cells) {
        cells.push_back(cell_name(cell, puzzle.extent().columns));
        digits.push_back(Symbols{appearance.symbols}.text_of(puzzle.solution[cell]));
    }
    return csv_line({date_text(date), label, joined(cells, " "), joined(digits, " "),
                     date_text(solution_due(date, appearance.prize.solution_days))}) +
           "\n";
}

}  // namespace gridpress
