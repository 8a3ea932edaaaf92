// Overlapping grids as plain text or as a spreadsheet: row by row, or a whole puzzle a line.
#include <algorithm>

#include <fmt/core.h>

#include "formats/overlapping_sequence.hpp"
#include "formats/reading.hpp"
#include "formats/remarks.hpp"
#include "formats/stray_lines.hpp"
#include "formats/text_lines.hpp"
#include "model/named_arrangements.hpp"

namespace gridpress {
namespace {

/// Each of these stands for an empty cell, or for a place where there is no cell.
constexpr std::string_view kEmptyMarks = "0.#-_*xX ";
constexpr std::size_t kLinesToLookAt = 200;

bool is_given(char symbol) {
    return symbol >= '1' && symbol <= '9';
}

/// One character a place, if the line holds nothing else. A spreadsheet's empty cell is a space.
std::optional<std::string> written_places(std::string_view raw) {
    std::string line = with_plain_frame(plain_line(std::string(raw)));
    std::string places;
    if (const auto at = line.find_first_of(",;\t"); at != std::string::npos) {
        for (const std::string& field : split(replaced(line, "\"", ""), line[at])) {
            const std::string_view text = trimmed(field).empty() ? " " : trimmed(field);
            places += text.size() == 1 ? text.front() : cell_in(text).value_or('?');
        }
    } else {
        std::ranges::replace(line, '|', ' ');
        for (const std::string& word : words_of(line)) {
            // Two characters are a number of a larger grid, such as 12.
            if (word.size() == 2) {
                return std::nullopt;
            }
            places += word;
        }
    }
    const auto is_place = [](char symbol) {
        return is_given(symbol) || kEmptyMarks.find(symbol) != std::string_view::npos;
    };
    if (places.empty() || !std::ranges::all_of(places, is_place)) {
        return std::nullopt;
    }
    return places;
}

bool is_ruled_line(std::string_view line) {
    const std::string plain = with_plain_frame(line);
    return plain.find_first_not_of(" -=+|*") == std::string::npos;
}

/// The cells of one arrangement, and how text is laid on them.
class GridShape {
public:
    explicit GridShape(const NamedArrangement& named)
        : named_(&named),
          extent_(extent_of(named.grids, kOverlappingSize)),
          grids_there_(grids_over_cells(named.grids, kOverlappingSize)) {}

    [[nodiscard]] std::string_view name() const { return named_->name; }
    [[nodiscard]] Extent extent() const { return extent_; }
    [[nodiscard]] int cell_count() const { return cells_in(named_->grids, kOverlappingSize); }
    /// With no gap, its rows or its line could be those of one larger grid.
    [[nodiscard]] bool has_gaps() const { return cell_count() < extent_.cell_count(); }

    [[nodiscard]] Puzzle empty_puzzle() const {
        return {.kind = std::string(named_->name),
                .size = kOverlappingSize,
                .grids = named_->grids,
                .givens = Grid(extent_.cell_count())};
    }

    /// A spreadsheet may end every row with a separator, which adds one empty field.
    [[nodiscard]] std::optional<std::string> places_in(std::string_view line) const {
        std::optional<std::string> places = written_places(line);
        if (places && std::ssize(*places) == extent_.columns + 1 && places->back() == ' ') {
            places->pop_back();
        }
        return places;
    }

    /// Lays text on `length` places from `first`. The text may mark the gaps or leave them out.
    /// Returns false if it does not fit.
    bool lay(std::string_view places, Cell first, int length, Grid& givens) const {
        Cells cells;
        for (Cell cell = first; cell < first + length; ++cell) {
            if (grids_there_[cell] > 0) {
                cells.push_back(cell);
            }
        }
        const bool omits_gaps = places.size() == cells.size();
        if (!omits_gaps &&
            (std::ssize(places) > length || first + std::ssize(places) <= cells.back())) {
            return false;
        }
        for (int i = 0; i < std::ssize(places); ++i) {
            const Cell cell = omits_gaps ? cells[i] : first + i;
            if (is_given(places[i]) && grids_there_[cell] == 0) {
                return false;
            }
            givens[cell] = is_given(places[i]) ? places[i] - '0' : 0;
        }
        return true;
    }

private:
    const NamedArrangement* named_;
    Extent extent_;
    std::vector<int> grids_there_;
};

/// The shape whose whole puzzle is on a line, or whose widest rows come three in a row.
std::optional<GridShape> shape_in(TextFile& file, bool is_stated) {
    std::vector<std::string_view> lines;
    for (const Line& line : file.peek(kLinesToLookAt)) {
        if (!is_ruled_line(line.text)) {
            lines.push_back(line.text);
        }
    }
    for (const NamedArrangement& named : named_arrangements()) {
        const GridShape shape(named);
        if (named.is_free || (!is_stated && !shape.has_gaps())) {
            continue;
        }
        std::vector<int> widths;
        for (const std::string_view line : lines) {
            if (const auto places = shape.places_in(line)) {
                widths.push_back(static_cast<int>(places->size()));
            }
        }
        const bool has_rows = !std::ranges::search_n(widths, 3, shape.extent().columns).empty();
        const bool has_line = std::ranges::count(widths, shape.cell_count()) > 0 ||
                              std::ranges::count(widths, shape.extent().cell_count()) > 0;
        if (has_rows || has_line) {
            return shape;
        }
    }
    return std::nullopt;
}

class OverlappingReader {
public:
    OverlappingReader(Reading& reading, const GridShape& shape)
        : reading_(reading),
          shape_(shape),
          strays_(reading),
          puzzles_(reading, "overlapping grids") {}

    void read() {
        while (const auto line = reading_.file().next()) {
            at_place(reading_.place(line->number), [&] { read_line(*line); });
        }
        at_place(reading_.place(first_line_), [&] { expect_between_puzzles(); });
        puzzles_.flush();
    }

private:
    void read_line(const Line& line) {
        if (is_ruled_line(line.text) && line.text.find_first_of("=+") != std::string::npos) {
            return;
        }
        const std::optional<std::string> places = shape_.places_in(line.text);
        const bool is_blank = places && trimmed(*places).empty();
        // A row of dashes is empty cells only where it fits as the next row.
        if (places && (!is_blank || rows_ > 0) && read_places(*places, line.number)) {
            return;
        }
        if (is_blank || is_ruled_line(line.text)) {
            return;
        }
        if (places && (rows_ > 0 || !is_number_or_date(line.text))) {
            refuse_row(*places);
        }
        const std::string text = plain_line(line.text);
        if (is_comment(trimmed(text))) {
            return expect_no_rule_in_comment(text, reading_.options(), {});
        }
        expect_between_puzzles();
        strays_.expect_harmless({text, line.number});
    }

    bool read_places(std::string_view places, int line) {
        const Extent extent = shape_.extent();
        if (rows_ == 0) {
            puzzle_ = shape_.empty_puzzle();
            first_line_ = line;
        }
        const bool is_whole = rows_ == 0 && std::ssize(places) > extent.columns;
        const int length = is_whole ? extent.cell_count() : extent.columns;
        if (!shape_.lay(places, rows_ * extent.columns, length, puzzle_.givens)) {
            return false;
        }
        if (is_whole || ++rows_ == extent.rows) {
            rows_ = 0;
            strays_.note_puzzle_line();
            puzzles_.add(puzzle_, first_line_);
        }
        return true;
    }

    [[noreturn]] void refuse_row(const std::string& places) const {
        throw Error(fmt::format("this line has {}, which do not fit row {} of a {}",
                                counted(std::ssize(places), "cell"), rows_ + 1, shape_.name()),
                    "write `.` or `0` for each empty cell, put no digit between the grids, and "
                    "keep other kinds in a file of their own");
    }

    void expect_between_puzzles() const {
        if (rows_ > 0) {
            throw Error(fmt::format("this {} stops after {} of its {} rows", shape_.name(), rows_,
                                    shape_.extent().rows),
                        "add the rows that are missing, or correct the next one");
        }
    }

    Reading& reading_;
    GridShape shape_;
    StrayLines strays_;
    OverlappingSequence puzzles_;
    Puzzle puzzle_;
    int rows_ = 0;
    int first_line_ = 0;
};

}  // namespace

bool has_overlapping_grids(TextFile& file) {
    return shape_in(file, false).has_value();
}

void read_overlapping_text(Reading& reading) {
    const std::optional<GridShape> shape = shape_in(reading.file(), true);
    if (!shape && has_samurai_in_parts(reading)) {
        return read_samurai_in_parts(reading);
    }
    if (!shape) {
        throw Error("no puzzle of overlapping grids was found in this file",
                    "write it row by row, with `.` or `0` for each empty cell", reading.place(1));
    }
    reading.set_own_kind(shape->name());
    OverlappingReader(reading, *shape).read();
}

}  // namespace gridpress
