#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "kinds/rule.hpp"
#include "kinds/rules/kropki/dot_pair.hpp"

namespace gridpress {
namespace {

constexpr std::string_view kWhite = "white";
constexpr std::string_view kBlack = "black";

/// The dots of a puzzle, each with its lower cell first, in the order of those cells.
Clues dots_of(const Puzzle& puzzle) {
    Clues dots;
    for (Clue clue : puzzle.clues) {
        if (clue.name == kWhite || clue.name == kBlack) {
            std::ranges::sort(clue.cells);
            dots.push_back(std::move(clue));
        }
    }
    std::ranges::stable_sort(dots, {}, &Clue::cells);
    return dots;
}

bool is_complete(const Puzzle& puzzle, std::string_view colour) {
    return std::ranges::count(puzzle.complete, colour) > 0;
}

/// Every two cells that share a side, with the lower first.
std::vector<Cells> neighbouring_pairs(int size) {
    std::vector<Cells> pairs;
    for (Cell cell = 0; cell < size * size; ++cell) {
        for (const Cell other : cells_beside(cell, size)) {
            if (other > cell) {
                pairs.push_back({cell, other});
            }
        }
    }
    return pairs;
}

/// Every dot that is true of a solution. A 1 beside a 2 may have either colour.
Clues all_true_dots(const Puzzle& puzzle, Random& random) {
    Clues dots;
    for (const Cells& pair : neighbouring_pairs(puzzle.size)) {
        const Digit one = puzzle.solution[pair[0]];
        const Digit other = puzzle.solution[pair[1]];
        const bool suits_white = partners_of(one, {.white = true}).contains(other);
        const bool suits_black = partners_of(one, {.black = true}).contains(other);
        if (suits_white || suits_black) {
            const bool is_black = suits_black && (!suits_white || random.below(2) == 0);
            dots.push_back({.name = std::string(is_black ? kBlack : kWhite), .cells = pair});
        }
    }
    return dots;
}

/// The rule as the book prints it, for the verifier.
bool suits_dot(std::string_view colour, const std::vector<int>& digits) {
    const auto [lower, higher] = std::minmax(digits[0], digits[1]);
    return colour == kWhite ? higher == lower + 1 : higher == 2 * lower;
}

/// A white dot joins digits that differ by 1, and a black dot a digit and its double. Where a
/// colour is `complete`, two neighbours with no dot of either colour lack that relation.
class Kropki : public Rule {
public:
    Kropki()
        : Rule({.name = "kropki",
                .clues = {{.name = kWhite, .shape = ClueShape::Pair, .may_be_complete = true},
                          {.name = kBlack, .shape = ClueShape::Pair, .may_be_complete = true}},
                .techniques = {kKropkiDot, kMissingDot},
                .recipe_keys = {RecipeKey::ClueCount},
                .needs_numbers = true}) {}

    void validate_puzzle(const Puzzle& puzzle) const override {
        const Clues dots = dots_of(puzzle);
        if (const auto twice = std::ranges::adjacent_find(dots, {}, &Clue::cells);
            twice != dots.end()) {
            throw Error(fmt::format("there are two dots between {} and {}",
                                    cell_name(twice->cells[0], puzzle.size),
                                    cell_name(twice->cells[1], puzzle.size)),
                        "keep one, as only one can be printed there");
        }
    }

    void validate_recipe(const Recipe& recipe, std::optional<Range<int>> count) const override {
        if (count && recipe.technique == kMissingDot.name) {
            throw Error("a missing dot says nothing unless every dot is shown",
                        "use a level that does not set `clues`");
        }
    }

    void constrain(const Puzzle& puzzle, SolverRules& rules) const override {
        const Clues dots = dots_of(puzzle);
        for (const Clue& dot : dots) {
            const DotColours colour{.white = dot.name == kWhite, .black = dot.name == kBlack};
            rules.constraints.push_back(
                std::make_shared<DotPair>(dot.cells, colour, DotPair::Dot::Shown));
        }
        const DotColours complete{is_complete(puzzle, kWhite), is_complete(puzzle, kBlack)};
        if (!complete.white && !complete.black) {
            return;
        }
        for (const Cells& pair : neighbouring_pairs(puzzle.size)) {
            if (!std::ranges::binary_search(dots, pair, {}, &Clue::cells)) {
                rules.constraints.push_back(
                    std::make_shared<DotPair>(pair, complete, DotPair::Dot::Missing));
            }
        }
    }

    void restate(const Puzzle& puzzle, plain::DigitRules& rules) const override {
        std::set<std::set<int>> dotted;
        for (const std::string_view colour : {kWhite, kBlack}) {
            for (const Clue& dot : clues_named(puzzle.clues, colour)) {
                dotted.insert({dot.cells[0], dot.cells[1]});
                rules.rules.push_back(
                    {dot.cells, [=](const auto& digits) { return suits_dot(colour, digits); }});
            }
        }
        for (const std::string_view colour : {kWhite, kBlack}) {
            if (std::ranges::find(puzzle.complete, colour) == puzzle.complete.end()) {
                continue;
            }
            // The first groups are the rows and the columns, each in order.
            for (const std::vector<int>& line :
                 std::span(rules.groups).first(std::size_t{2} * puzzle.size)) {
                for (std::size_t i = 1; i < line.size(); ++i) {
                    if (!dotted.contains({line[i - 1], line[i]})) {
                        rules.rules.push_back({{line[i - 1], line[i]}, [=](const auto& digits) {
                                                   return !suits_dot(colour, digits);
                                               }});
                    }
                }
            }
        }
    }

    /// A recipe that counts clues gets so many of the dots. Any other gets them all, and says so.
    bool propose_clues(Puzzle& puzzle, const ClueRequest& request, Random& random,
                       Budget& /*budget*/) const override {
        Clues dots = all_true_dots(puzzle, random);
        if (request.count) {
            const int most = std::min(request.count->most, static_cast<int>(dots.size()));
            if (most < std::max(1, request.count->least)) {
                return false;
            }
            random.shuffle(dots);
            dots.resize(random.between(std::max(1, request.count->least), most));
            std::ranges::sort(dots, {}, &Clue::cells);
        } else {
            puzzle.complete.insert(puzzle.complete.end(),
                                   {std::string(kBlack), std::string(kWhite)});
        }
        puzzle.clues.insert(puzzle.clues.end(), dots.begin(), dots.end());
        return true;
    }

    void adjust(Clue& clue, const Variation& /*variation*/) const override {
        std::ranges::sort(clue.cells);
    }

    [[nodiscard]] std::vector<Mark> marks(const Clue& clue, int /*size*/) const override {
        return {DotMark{{clue.cells[0], clue.cells[1]}, clue.name == kBlack}};
    }

    void point_out(const Puzzle& puzzle, Figure& figure) const override {
        figure.tinted = dots_of(puzzle).at(0).cells;
        figure.caption = {{"first", std::to_string(puzzle.solution[figure.tinted[0]])},
                          {"second", std::to_string(puzzle.solution[figure.tinted[1]])}};
    }
};

}  // namespace

const Rule& kropki_rule() {
    static const Kropki rule;
    return rule;
}

}  // namespace gridpress
