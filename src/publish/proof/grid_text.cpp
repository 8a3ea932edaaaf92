#include "publish/proof/grid_text.hpp"

#include <algorithm>
#include <cmath>

namespace gridpress {
namespace {

/// In cells: how far outside the grid the number of a diagonal reaches.
constexpr double kReachOfNumbers = 0.8;

class GridTextReader {
public:
    GridTextReader(const PrintedPage& page, const ManifestGrid& grid, const GridPlace& place,
                   const Figure& figure)
        : page_(page),
          grid_(grid),
          place_(place),
          figure_(figure),
          size_(figure.extent().columns),
          rows_(figure.extent().rows),
          has_diagonal_labels_(!figure.marks<DiagonalLabel>().empty()) {}

    GridText read() {
        text_.cells.resize(figure_.extent().cell_count());
        text_.corners.resize(text_.cells.size());
        const Length least_digit = least_digit_size();
        for (const PrintedGlyph& glyph : page_.glyphs) {
            if (place_.panel.contains(glyph.centre) && !trimmed(glyph.text).empty()) {
                sort_glyph(glyph, least_digit);
            }
        }
        if (has_picture_symbols(grid_)) {
            text_.pictures = read_picture_symbols(page_, grid_, place_);
            for (std::size_t cell = 0; cell < text_.cells.size(); ++cell) {
                text_.cells[cell] += without_spaces(text_.pictures.cells[cell]);
            }
        }
        return std::move(text_);
    }

private:
    [[nodiscard]] bool has_labels(Side side) const {
        return std::ranges::count(figure_.label_sides, side) > 0;
    }

    void sort_glyph(const PrintedGlyph& glyph, Length least_digit) {
        const auto [x, y] = place_.in_cells(glyph.centre);
        const int column = static_cast<int>(std::floor(x));
        const int row = static_cast<int>(std::floor(y));
        const bool beside_column = column >= 0 && column < size_;
        const bool beside_row = row >= 0 && row < rows_;
        const std::string text = glyph.visible ? glyph.text : "";
        if (beside_column && beside_row) {
            // Pencil marks are small, or off the middle.
            const bool is_digit = std::abs(y - row - 0.5) < 0.12 && glyph.size > least_digit;
            if (is_digit) {
                text_.cells[row * size_ + column] += text;
            } else if (y - row < 0.3) {
                text_.corners[row * size_ + column] += text;
            }
        } else if (has_diagonal_labels_ && column >= -1 && column <= size_ &&
                   std::abs(y - size_ / 2.0) < size_ / 2.0 + kReachOfNumbers) {
            text_.round_grid[{row, column}] += text;
        } else if (beside_row && (column == -1 || column == size_)) {
            text_.edges[{column < 0 ? Side::Left : Side::Right, row}] += text;
        } else if (beside_column && row == -1 && has_labels(Side::Top)) {
            text_.edges[{Side::Top, column}] += text;
        } else if (beside_column && row == size_ && y < size_ + 0.7 && has_labels(Side::Bottom)) {
            text_.edges[{Side::Bottom, column}] += text;
        } else if (y < 0) {
            text_.above.push_back(&glyph);
        } else {
            text_.below += text;
            note_number_below(glyph);
        }
    }

    /// Type in a cell that is no larger than this is a pencil mark. Words are set small to fit
    /// their cells, so they are told from pencil marks by being the largest there.
    [[nodiscard]] Length least_digit_size() const {
        const bool has_words = std::ranges::any_of(
            grid_.symbols, [](const std::string& name) { return characters_of(name).size() > 1; });
        if (!has_words || grid_.drawn_symbols) {
            return place_.cell * 0.31;
        }
        Length largest;
        for (const PrintedGlyph& glyph : page_.glyphs) {
            if (place_.box.contains(glyph.centre)) {
                largest = std::max(largest, glyph.size);
            }
        }
        return largest * 0.8;
    }

    void note_number_below(const PrintedGlyph& glyph) {
        if (parse_whole(glyph.text)) {
            text_.numbers_below.insert(text_.numbers_below.size() - 1, glyph.text);
        } else if (!text_.numbers_below.ends_with("  ")) {
            text_.numbers_below += " ";
        }
    }

    const PrintedPage& page_;
    const ManifestGrid& grid_;
    const GridPlace& place_;
    const Figure& figure_;
    /// The number of columns.
    int size_;
    int rows_;
    bool has_diagonal_labels_;
    GridText text_;
};

}  // namespace

GridText read_grid_text(const PrintedPage& page, const ManifestGrid& grid, const GridPlace& place,
                        const Figure& figure) {
    return GridTextReader(page, grid, place, figure).read();
}

std::string without_spaces(std::string_view text) {
    return joined(words_of(replaced(text, "\u00A0", " ")), "");
}

}  // namespace gridpress
