// HoDoKu's library lines: `:technique:candidates:grid:deleted:eliminations:placements:extra`.
#include "formats/reading.hpp"
#include "formats/text_lines.hpp"

namespace gridpress {

std::optional<Puzzle> parse_hodoku_line(std::string_view line) {
    const bool is_library_line =
        line.starts_with(':') && line.size() > 81 && parse_whole(line.substr(1, 4));
    if (!is_library_line && line.find('+') == std::string_view::npos) {
        return std::nullopt;
    }
    std::optional<Puzzle> puzzle;
    for (const std::string_view field : tokens_of(without_comment(line), kFieldSeparators)) {
        if (!resembles_grid(replaced(field, "+", "")) ||
            (!is_library_line && field.find('+') == std::string_view::npos)) {
            continue;
        }
        if (puzzle) {
            refuse_two_puzzles();
        }
        // A digit after + was placed by the solver, and is no given.
        std::string givens;
        for (std::size_t i = 0; i < field.size(); ++i) {
            const bool is_placed = field[i] == '+' && i + 1 < field.size() && field[i + 1] > '0' &&
                                   field[i + 1] <= '9';
            givens += is_placed ? '.' : field[i];
            i += is_placed ? 1 : 0;
        }
        puzzle = classic_from(givens, Zero::Blank);
    }
    return puzzle;
}

}  // namespace gridpress
