#include <algorithm>

#include "formats/fpuzzles_marks.hpp"

namespace gridpress {
namespace {

/// What the `ruleset` says of each rule. `{gap}` stands for the least difference on a line.
constexpr std::array<std::pair<std::string_view, std::string_view>, 12> kMarkSentences{{
    {"odd-even", " A grey circle holds an odd digit, and a grey square holds an even digit."},
    {"consecutive", " Digits separated by a white dot are consecutive."},
    {"non-consecutive", " Orthogonally adjacent cells may not contain consecutive digits."},
    {"kropki",
     " Digits separated by a white dot are consecutive. Of the digits separated by a black dot, "
     "one is double the other."},
    {"xv", " Digits separated by an X sum to 10. Digits separated by a V sum to 5."},
    {"greater-than", " Each inequality sign points at the smaller digit."},
    {"windoku", " Digits may not repeat in each of the four shaded windows."},
    {"anti-knight", " Cells a knight's move apart may not contain the same digit."},
    {"anti-king", " Cells a king's move apart may not contain the same digit."},
    {"renban", " Each purple line holds a set of consecutive digits, in any order."},
    {"whispers", " Adjacent digits on a green line differ by at least {gap}."},
    {"little-killer",
     " A number outside the grid is the sum of the digits along the diagonal that its arrow points "
     "at. Digits may repeat along such a diagonal."},
}};

bool lists_complete(const Puzzle& puzzle, std::string_view clue) {
    return std::ranges::count(puzzle.complete, clue) > 0;
}

std::string sentences_for_marks(const Puzzle& puzzle) {
    std::string text;
    for (const auto& [rule, sentence] : kMarkSentences) {
        if (has_rule(puzzle.kind, rule)) {
            text += replaced(sentence, "{gap}", std::to_string((puzzle.size + 1) / 2));
        }
    }
    for (const auto& [clue, marks] :
         {std::pair{"white", "white dots"}, {"black", "black dots"}, {"x", "Xs"}, {"v", "Vs"}}) {
        if (lists_complete(puzzle, clue)) {
            text.append(" All possible ").append(marks).append(" are given.");
        } else if (puzzle.has_clue(clue)) {
            text.append(" Not all possible ").append(marks).append(" are given.");
        }
    }
    return text;
}

Json sign_json(const Clue& sign, int size) {
    const bool is_across = std::abs(sign.cells[0] - sign.cells[1]) == 1;
    const char* greater_first = is_across ? ">" : "∨";
    const char* greater_last = is_across ? "<" : "∧";
    return {{"cells", fpuzzles_names(sign.cells, size)},
            {"value", sign.cells[0] < sign.cells[1] ? greater_first : greater_last},
            {"fontC", "#000000"},
            {"size", 0.4}};
}

Json diagonal_sum_json(const Clue& sum, int size) {
    const Cell first = sum.cells.front();
    const bool is_corner = sum.cells.size() == 1;
    const bool goes_down = is_corner ? first % size == 0 : sum.cells[1] > first;
    const bool goes_right = is_corner ? first >= size : sum.cells[1] % size > first % size;
    const Spot spot{first / size + (goes_down ? 0 : 2), first % size + (goes_right ? 0 : 2)};
    return {{"cell", spot.name()},
            {"cells", fpuzzles_names(sum.cells, size)},
            {"direction", std::string{goes_down ? 'D' : 'U', goes_right ? 'R' : 'L'}},
            {"value", std::to_string(sum.value.value_or(0))}};
}

/// The key belongs to an add-on, so f-puzzles itself and SudokuPad show only the drawn line.
void write_line(const Clue& line, int size, Json& document) {
    const bool is_run = line.name == "renban";
    const Json lines = Json::array({fpuzzles_names(line.cells, size)});
    document[is_run ? "renban" : "whispers"].push_back({{"lines", lines}});
    document["line"].push_back({{"lines", lines},
                                {"outlineC", is_run ? "#F067F0" : "#67F067"},
                                {"width", is_run ? 0.4 : 0.25},
                                {"isNewConstraint", true}});
}

void write_mark(const Clue& clue, int size, Json& document) {
    const Json cells = fpuzzles_names(clue.cells, size);
    if (clue.name == "odd" || clue.name == "even") {
        document[clue.name].push_back({{"cell", cells[0]}});
    } else if (clue.name == "white" || clue.name == "black") {
        document[clue.name == "white" ? "difference" : "ratio"].push_back({{"cells", cells}});
    } else if (clue.name == "x" || clue.name == "v") {
        document["xv"].push_back({{"cells", cells}, {"value", clue.name == "x" ? "X" : "V"}});
    } else if (clue.name == "greater") {
        document["text"].push_back(sign_json(clue, size));
    } else if (clue.name == "renban" || clue.name == "whisper") {
        write_line(clue, size, document);
    } else if (clue.name == "little-killer") {
        document["littlekillersum"].push_back(diagonal_sum_json(clue, size));
    }
}

/// What a document holds for a rule that has no clues.
struct RuleSetting {
    std::string_view rule;
    const char* key;
    Json value;
};

std::vector<RuleSetting> settings_of_rules() {
    Json windows = Json::array();
    for (const Cells& window : fpuzzles_windows()) {
        windows.push_back({{"cells", fpuzzles_names(window, 9)}});
    }
    return {{"anti-knight", "antiknight", true},
            {"anti-king", "antiking", true},
            {"non-consecutive", "nonconsecutive", true},
            {"windoku", "extraregion", windows}};
}

}  // namespace

int fpuzzles_mark_rules(const Puzzle& puzzle) {
    // One switch says that both letters are complete.
    if (lists_complete(puzzle, "x") != lists_complete(puzzle, "v")) {
        return 0;
    }
    return static_cast<int>(std::ranges::count_if(
        kMarkSentences, [&](const auto& entry) { return has_rule(puzzle.kind, entry.first); }));
}

void write_fpuzzles_marks(const Puzzle& puzzle, Json& document) {
    document["ruleset"] = document["ruleset"].get<std::string>() + sentences_for_marks(puzzle);
    for (const auto& [rule, key, value] : settings_of_rules()) {
        if (has_rule(puzzle.kind, rule)) {
            document[key] = value;
        }
    }
    if (lists_complete(puzzle, "white")) {
        document["nonconsecutive"] = true;
    }
    for (const auto& [clue, key] : {std::pair{"black", "ratio"}, {"x", "xv"}}) {
        if (lists_complete(puzzle, clue)) {
            document["negative"].push_back(key);
        }
    }
    for (const Clue& clue : puzzle.clues) {
        write_mark(clue, puzzle.size, document);
    }
}

}  // namespace gridpress
