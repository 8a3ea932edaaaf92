#include "formats/reading.hpp"

#include <algorithm>

namespace gridpress {
namespace {

Puzzle givens_alone(const Puzzle& puzzle) {
    if (!puzzle.has_digits() || !puzzle.grids.empty() || !box_shape(puzzle.size)) {
        throw Error("this " + puzzle.kind + " puzzle has no grid that a classic sudoku could have",
                    "read it without --as-classic, or leave it out");
    }
    return {.kind = std::string(kClassic),
            .size = puzzle.size,
            .givens = puzzle.givens,
            .solution = puzzle.regions.empty() ? puzzle.solution : Grid()};
}

}  // namespace

Reading::Reading(TextFile& file, const PuzzleSink& sink, ReadOptions options)
    : file_(file), sink_(sink), options_(std::move(options)), place_{file.name()} {
    options_.format = plain_name(options_.format);
    options_.ignore_remarks = options_.ignore_remarks || options_.as_classic;
}

void Reading::note_format(std::string_view format) {
    Strings& formats = summary_.formats;
    if (std::find(formats.begin(), formats.end(), format) == formats.end()) {
        formats.emplace_back(format);
    }
}

void Reading::add(const Puzzle& puzzle, int line, std::string_view format) {
    note_format(format);
    place_.line = line;
    if (options_.as_classic) {
        return sink_(at_place(place_, [&] { return givens_alone(puzzle); }), place_);
    }
    sink_(puzzle, place_);
}

void refuse_rule(const std::string& what) {
    throw Error("this puzzle has " + what,
                "leave it out, or take its givens alone with --as-classic (in a job, "
                "`as_classic: yes`)");
}

void refuse_unknown_rule(const std::string& what) {
    refuse_rule(what + ", a rule that gridpress does not know");
}

void refuse_two_puzzles() {
    throw Error("this line holds two puzzles", "put each on a line of its own");
}

std::string kind_with(const Strings& rules) {
    return rules.empty() ? std::string(kClassic) : standard_kind_name(joined(rules, "+"));
}

}  // namespace gridpress
