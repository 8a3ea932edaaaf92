#include "formats/fpuzzles_marks.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "formats/reading.hpp"
#include "formats/variant_names.hpp"

namespace gridpress {
namespace {

std::string typed_value(const Json& entry) {
    const Json* value = json_find(entry, "value");
    return value == nullptr ? "" : lowered(trimmed(json_plain_text(*value)));
}

class MarkReader {
public:
    MarkReader(const Json& document, Puzzle& puzzle)
        : document_(document), puzzle_(puzzle), size_(puzzle.size) {}

    Strings read() {
        for (const auto& [key, rule] :
             {std::pair{"antiknight", "anti-knight"}, {"antiking", "anti-king"}}) {
            if (fpuzzles_is_on(document_, key)) {
                rules_.insert(rule);
            }
        }
        read_parity();
        read_dots();
        read_letters();
        read_signs();
        read_lines();
        read_diagonal_sums();
        read_windows();
        std::ranges::sort(puzzle_.complete);
        return {rules_.begin(), rules_.end()};
    }

private:
    [[nodiscard]] Json entries(const char* key) const { return fpuzzles_list(document_, key); }

    [[nodiscard]] Cells cells_of(const Json& entry) const {
        return fpuzzles_cells(json_field(entry, "cells"), size_);
    }

    /// Whether the document says that every mark under this key is shown.
    [[nodiscard]] bool is_negative(const std::string& key) const {
        bool found = false;
        for (const Json& entry : entries("negative")) {
            const std::string name = json_string(entry, "negative");
            if (name != "ratio" && name != "xv") {
                refuse_unknown_rule("a negative `" + excerpt(name) + "`");
            }
            found = found || name == key;
        }
        return found;
    }

    void add(const char* rule, std::string clue, Cells cells, std::optional<int> value = {}) {
        rules_.insert(rule);
        puzzle_.clues.push_back({std::move(clue), std::move(cells), value});
    }

    [[nodiscard]] Cells pair_of(const Json& entry, const char* key) const {
        Cells cells = cells_of(entry);
        expect_shape(cells, ClueShape::Pair, size_, key);
        std::ranges::sort(cells);
        return cells;
    }

    void read_parity() {
        for (const char* key : {"even", "odd"}) {
            for (const Json& entry : entries(key)) {
                add("odd-even", key,
                    fpuzzles_cells(Json::array({json_field(entry, "cell")}), size_));
            }
        }
    }

    /// Beside dots, `nonconsecutive` says only that every white dot is shown.
    void read_dots() {
        const bool all_white = fpuzzles_is_on(document_, "nonconsecutive");
        const bool all_black = is_negative("ratio");
        const bool has_black = all_black || !entries("ratio").empty();
        if (all_white && !has_black && entries("difference").empty()) {
            rules_.insert("non-consecutive");
            return;
        }
        const char* rule = all_white && !has_black ? "consecutive" : "kropki";
        for (const auto& [key, clue, usual, is_complete] :
             {std::tuple{"ratio", "black", "2", all_black},
              std::tuple{"difference", "white", "1", all_white}}) {
            for (const Json& dot : entries(key)) {
                if (const std::string value = typed_value(dot); !value.empty() && value != usual) {
                    refuse_unknown_rule(fmt::format("a `{}` of {}", key, excerpt(value)));
                }
                add(rule, clue, pair_of(dot, key));
            }
            if (is_complete) {
                rules_.insert(rule);
                puzzle_.complete.emplace_back(clue);
            }
        }
    }

    void read_letters() {
        for (const Json& letter : entries("xv")) {
            const std::string value = typed_value(letter);
            if (value != "x" && value != "v") {
                refuse_unknown_rule("an `xv` that is neither X nor V");
            }
            add("xv", value, pair_of(letter, "xv"));
        }
        if (is_negative("xv")) {
            rules_.insert("xv");
            puzzle_.complete.insert(puzzle_.complete.end(), {"v", "x"});
        }
    }

    void read_signs() {
        for (const Json& text : entries("text")) {
            if (!is_drawn_sign(text)) {
                continue;
            }
            Cells cells = pair_of(text, "text");
            const std::string sign = typed_value(text);
            if ((sign == "<" || sign == ">") != (cells[1] == cells[0] + 1) ||
                fpuzzles_is_on(text, "angle")) {
                refuse_unknown_rule(
                    "a sign that is turned, or that points along the line between its cells");
            }
            if (sign != ">" && sign != "∨") {
                std::ranges::reverse(cells);
            }
            add("greater-than", "greater", cells);
        }
    }

    [[nodiscard]] std::vector<Cells> lines_of(const Json& entry) const {
        std::vector<Cells> lines;
        for (const Json& line : json_list(json_field(entry, "lines"), "lines")) {
            lines.push_back(fpuzzles_cells(line, size_));
        }
        return lines;
    }

    /// The add-on that has these lines also saves each as a drawn `line`, for players without it.
    void read_lines() {
        std::set<Cells> known;
        for (const Json& entry : entries("renban")) {
            for (Cells line : lines_of(entry)) {
                known.insert(line);
                // A loop ends on its first cell again.
                if (line.size() > 2 && line.front() == line.back()) {
                    line.pop_back();
                }
                add("renban", "renban", line);
            }
        }
        for (const Json& entry : entries("whispers")) {
            const std::string gap = typed_value(entry);
            if (!gap.empty() && gap != std::to_string((size_ + 1) / 2)) {
                refuse_unknown_rule("`whispers` with a difference of " + excerpt(gap));
            }
            for (const Cells& line : lines_of(entry)) {
                known.insert(line);
                add("whispers", "whisper", line);
            }
        }
        for (const Json& entry : entries("line")) {
            for (const Cells& line : lines_of(entry)) {
                if (!known.contains(line) && !known.contains(Cells(line.rbegin(), line.rend()))) {
                    refuse_unknown_rule("`line`");
                }
            }
        }
    }

    void read_diagonal_sums() {
        for (const Json& entry : entries("littlekillersum")) {
            const LineNumber sum = fpuzzles_number(entry);
            if (sum.value_or(0) == 0) {
                refuse_unknown_rule("a `littlekillersum` with no sum");
            }
            const std::string direction = json_string(json_field(entry, "direction"), "direction");
            const Spot spot = fpuzzles_spot(json_field(entry, "cell"), size_);
            const int down = direction.starts_with('D') ? 1 : -1;
            const int right = direction.ends_with('R') ? 1 : -1;
            Cells cells;
            for (int row = spot.row - 1 + down, column = spot.column - 1 + right;
                 std::min(row, column) >= 0 && std::max(row, column) < size_;
                 row += down, column += right) {
                cells.push_back(row * size_ + column);
            }
            if (cells.empty() || !is_among(" UL UR DL DR ", direction)) {
                throw Error("the arrow at `" + spot.name() + "` does not point into the grid",
                            "export the puzzle again");
            }
            add("little-killer", "little-killer", cells, sum);
        }
    }

    void read_windows() {
        std::vector<Cells> regions;
        for (const Json& entry : entries("extraregion")) {
            std::ranges::sort(regions.emplace_back(cells_of(entry)));
        }
        if (regions.empty()) {
            return;
        }
        std::ranges::sort(regions);
        if (size_ != 9 || regions != fpuzzles_windows()) {
            refuse_unknown_rule("an `extraregion` other than the four windows");
        }
        rules_.insert("windoku");
    }

    const Json& document_;
    Puzzle& puzzle_;
    int size_;
    std::set<std::string> rules_;
};

}  // namespace

bool is_fpuzzles_mark_key(std::string_view key) {
    return is_among(
        " antiknight antiking nonconsecutive negative odd even difference ratio xv renban whispers "
        "line littlekillersum extraregion ",
        std::string(key));
}

bool is_drawn_sign(const Json& text) {
    const Json* cells = json_find(text, "cells");
    return cells != nullptr && cells->is_array() && cells->size() == 2 &&
           is_among(" < > ^ ∧ ∨ ", typed_value(text));
}

Strings read_fpuzzles_marks(const Json& document, Puzzle& puzzle) {
    return MarkReader(document, puzzle).read();
}

std::vector<Cells> fpuzzles_windows() {
    std::vector<Cells> windows;
    for (const Cell corner : {10, 14, 46, 50}) {
        Cells& window = windows.emplace_back(9);
        for (int place = 0; place < 9; ++place) {
            window[place] = corner + place / 3 * 9 + place % 3;
        }
    }
    return windows;
}

}  // namespace gridpress
