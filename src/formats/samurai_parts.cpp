// A samurai that was saved as five 9x9 grids. Each corner grid repeats one box of the middle grid,
// which shows both that they belong together and where each of them lies.
#include "formats/samurai_parts.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <set>

#include <fmt/core.h>

#include "formats/overlapping_sequence.hpp"
#include "formats/text_lines.hpp"
#include "formats/variant_names.hpp"

namespace gridpress {
namespace {

constexpr std::string_view kSamurai = "samurai";
constexpr std::size_t kParts = 5;
/// Five grids take fewer lines than this, even with a rule under each row.
constexpr std::size_t kLinesOfParts = 200;

using Parts = std::vector<Puzzle>;

bool is_part(const Puzzle& puzzle) {
    return puzzle.is_classic() && puzzle.size == kOverlappingSize;
}

/// Lays the `digits` of part `order[i]` on the samurai's grid `i`. Gives nothing if two parts
/// differ in a cell that they share.
std::optional<Grid> laid_out(const Parts& parts, const std::array<std::size_t, kParts>& order,
                             Grid Puzzle::*digits) {
    const Arrangement& grids = arrangement_of(kSamurai)->grids;
    const Extent extent = extent_of(grids, kOverlappingSize);
    Grid whole(extent.cell_count());
    std::vector<bool> is_laid(whole.size());
    for (std::size_t i = 0; i < kParts; ++i) {
        const Grid& own = parts[order[i]].*digits;
        const auto [top, left] = grids[i];
        for (Cell cell = 0; cell < std::ssize(own); ++cell) {
            const Cell place =
                (top + cell / kOverlappingSize) * extent.columns + left + cell % kOverlappingSize;
            if (is_laid[place] && whole[place] != own[cell]) {
                return std::nullopt;
            }
            whole[place] = own[cell];
            is_laid[place] = true;
        }
    }
    return whole;
}

/// Each different samurai that the parts make, in whatever order they were saved.
std::vector<Puzzle> samurais_from(const Parts& parts) {
    const auto has_solution = [](const Puzzle& part) { return !part.solution.empty(); };
    const bool are_solved = std::ranges::all_of(parts, has_solution);
    std::vector<Puzzle> found;
    std::set<Grid> seen;
    std::array<std::size_t, kParts> order{};
    std::iota(order.begin(), order.end(), 0);
    do {
        const std::optional<Grid> givens = laid_out(parts, order, &Puzzle::givens);
        const std::optional<Grid> solution =
            givens && are_solved ? laid_out(parts, order, &Puzzle::solution) : Grid();
        if (givens && solution && seen.insert(*givens).second) {
            found.push_back({.kind = std::string(kSamurai),
                             .size = kOverlappingSize,
                             .grids = arrangement_of(kSamurai)->grids,
                             .givens = *givens,
                             .solution = *solution});
        }
    } while (std::ranges::next_permutation(order).found);
    return found;
}

/// Separate puzzles fit together by chance if the boxes are empty, or all have one pattern.
bool is_beyond_chance(const Parts& parts, const Puzzle& samurai) {
    const auto are_alike = [](Digit one, Digit other) { return (one == 0) == (other == 0); };
    int givens = 0;
    bool have_one_pattern = true;
    for (const Puzzle& part : parts) {
        givens += filled_count(part.givens);
        have_one_pattern &= std::ranges::equal(part.givens, parts.front().givens, are_alike);
    }
    return givens > filled_count(samurai.givens) && !have_one_pattern;
}

/// The first five puzzles of a text, or fewer if it has no more that can be read.
Parts first_puzzles(const Strings& lines, const std::string& name) {
    struct Enough {};
    Parts parts;
    const PuzzleSink keep = [&](const Puzzle& puzzle, const SourceLocation& /*place*/) {
        parts.push_back(puzzle);
        if (parts.size() == kParts) {
            throw Enough();
        }
    };
    try {
        TextFile start(name, joined(lines, "\n"), Legacy::Refuse);
        Reading reading(start, keep, {.ignore_remarks = true});
        read_text_puzzles(reading);
    } catch (const Enough&) {
        return parts;
    } catch (const Error&) {
        // The reader that is chosen reports the fault, if it is one in the whole file too.
        return parts;
    }
    return parts;
}

bool says_samurai(const std::string& text) {
    return lowered(text).find(kSamurai) != std::string::npos;
}

class PartsReader {
public:
    explicit PartsReader(Reading& reading)
        : reading_(reading), puzzles_(reading, "samurai in five grids") {}

    void read() {
        const PuzzleSink gather = [&](const Puzzle& part, const SourceLocation& place) {
            add(part, place);
        };
        Reading text(reading_.file(), gather,
                     {.ignore_remarks = reading_.options().ignore_remarks,
                      .own_kind = std::string(kSamurai)});
        read_text_puzzles(text);
        if (!parts_.empty()) {
            refuse(fmt::format("the samurai that starts here has only {} of its five grids",
                               parts_.size()));
        }
        puzzles_.flush();
        for (const LeftOutGrid& grid : text.summary().left_out) {
            reading_.leave_out(grid.place.line, grid.reason);
        }
    }

private:
    void add(const Puzzle& part, const SourceLocation& place) {
        if (!is_part(part)) {
            throw Error("this file holds samurai in five grids each, but this is no plain 9x9 grid",
                        "keep other kinds in a file of their own", place);
        }
        if (parts_.empty()) {
            first_line_ = place.line;
        }
        parts_.push_back(part);
        if (parts_.size() < kParts) {
            return;
        }
        const std::vector<Puzzle> samurais = samurais_from(parts_);
        if (samurais.empty()) {
            refuse(
                "the five grids that start here seem to be a samurai, but they differ in the "
                "corner boxes that they would share");
        }
        if (samurais.size() > 1) {
            refuse(
                "the five grids that start here seem to be a samurai, but the boxes that they "
                "share do not show where each grid lies");
        }
        puzzles_.add(samurais.front(), first_line_);
        parts_.clear();
    }

    [[noreturn]] void refuse(const std::string& cause) const {
        throw Error(cause,
                    "correct the grids, or write the samurai as 21 rows; if they are separate "
                    "puzzles, say --as-classic (in a job, `as_classic: yes`)",
                    reading_.place(first_line_));
    }

    Reading& reading_;
    OverlappingSequence puzzles_;
    Parts parts_;
    int first_line_ = 0;
};

}  // namespace

void SamuraiSuspicion::add(const Puzzle& puzzle) {
    if (first_.size() < kParts) {
        first_.push_back(puzzle);
    }
}

std::string SamuraiSuspicion::advice() const {
    if (first_.size() < kParts || !std::ranges::all_of(first_, is_part) ||
        samurais_from(first_).empty()) {
        return {};
    }
    return "the first five grids may be those of one samurai, as their corner boxes agree; if so, "
           "say --input-format overlapping (in a job, `input_format: overlapping`)";
}

bool has_samurai_in_parts(const Reading& reading) {
    const Strings lines = next_lines(reading.file(), kLinesOfParts);
    const Parts parts = first_puzzles(lines, reading.file().name());
    if (parts.size() < kParts || !std::ranges::all_of(parts, is_part)) {
        return false;
    }
    const auto is_title = [](const std::string& line) {
        return says_samurai(line) && names_variant(line, Placing::Comment);
    };
    if (reading.options().format == "overlapping" ||
        (!reading.options().ignore_remarks && std::ranges::any_of(lines, is_title))) {
        return true;
    }
    // A list of classics may be named after its source, so the file's name is only a hint.
    const bool is_named = says_samurai(std::filesystem::path(reading.file().name()).filename());
    return std::ranges::any_of(samurais_from(parts), [&](const Puzzle& samurai) {
        return is_named || is_beyond_chance(parts, samurai);
    });
}

void read_samurai_in_parts(Reading& reading) {
    PartsReader(reading).read();
}

}  // namespace gridpress
