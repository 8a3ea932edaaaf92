// The steps that a reader is shown: true, small, with no leap and with nothing to spare.
#include <algorithm>

#include "config/wording.hpp"
#include "formats/record.hpp"
#include "kinds/judging.hpp"
#include "kinds/position.hpp"
#include "publish/sentences.hpp"
#include "support/step_reader.hpp"
#include "support/support.hpp"

namespace gridpress::test {
namespace {

constexpr int kPuzzlesOfEachLevel = 3;

const std::vector<Puzzle>& samples() {
    static const std::vector<Puzzle> puzzles = [] {
        std::vector<Puzzle> all;
        for (const char* kind :
             {"classic", "sandwich", "killer", "thermo", "arrow", "skyscraper", "jigsaw",
              "diagonal", "fleet", "battleship", "battleship-linked"}) {
            for (const int size : {6, kind_named(kind).traits().usual_size}) {
                for (const Recipe& level : shipped_levels().of(kind, size)) {
                    for (int index = 0; index < kPuzzlesOfEachLevel; ++index) {
                        all.push_back(dealt(kind, level.level, size, index));
                    }
                }
            }
        }
        return all;
    }();
    return puzzles;
}

/// Those whose digits owe nothing to ships, so that a `StepReader` can follow their digits.
std::vector<Puzzle> digit_samples() {
    std::vector<Puzzle> puzzles = samples();
    std::erase_if(puzzles, [](const Puzzle& puzzle) {
        return !puzzle.has_digits() || (puzzle.fleet && !puzzle.fleet->digits.empty());
    });
    return puzzles;
}

std::vector<Step> digit_steps(Path path) {
    std::erase_if(path.steps,
                  [](const Step& step) { return step.technique.fleet_rung != FleetRung::None; });
    return std::move(path.steps);
}

std::string named(const Puzzle& puzzle, const Step& step) {
    static const Wording english("en");
    return puzzle.level + " " + puzzle.kind + ": " + sentence_for(step, puzzle, english);
}

bool is_true(const Step& step, const Puzzle& puzzle) {
    const auto is_solution = [&](Candidate one) { return puzzle.solution[one.cell] == one.digit; };
    const CellSet ships = puzzle.fleet ? puzzle.fleet->solution.value() : CellSet();
    return std::ranges::all_of(step.placed, is_solution) &&
           std::ranges::none_of(step.struck, is_solution) &&
           CellSet::of(step.ships).within(ships) && !CellSet::of(step.water).meets(ships);
}

/// The sentence of the first step that is untrue, or that the reader cannot follow, if any is.
std::string first_leap(const Puzzle& puzzle, const Grid& position, const std::vector<Step>& steps) {
    StepReader reader(puzzle, position);
    const auto is_noted = [&](Candidate one) {
        return reader.board().open_cells().contains(one.cell) &&
               reader.board().candidates(one.cell).contains(one.digit);
    };
    for (const Step& step : steps) {
        if (!is_true(step, puzzle) || !reader.can_follow(step) ||
            !std::ranges::all_of(step.struck, is_noted) ||
            !std::ranges::all_of(step.placed, is_noted) ||
            std::ranges::any_of(step.relies_on, is_noted)) {
            return named(puzzle, step);
        }
        reader.take(step);
    }
    return reader.board().solved() ? "" : "the steps stop short";
}

/// Whether the steps after the first can be followed as far as a digit, without the first.
bool is_spare(StepReader reader, std::span<const Step> steps) {
    for (const Step& step : steps.subspan(1)) {
        if (!reader.can_follow(step)) {
            return false;
        }
        if (!step.placed.empty()) {
            break;
        }
        reader.take(step);
    }
    return true;
}

/// The givens and `count` further digits of the solution, in cells that are drawn at random.
Grid random_position(const Puzzle& puzzle, int count, Random& random) {
    Cells open;
    for (Cell cell = 0; cell < std::ssize(puzzle.givens); ++cell) {
        if (puzzle.givens[cell] == 0) {
            open.push_back(cell);
        }
    }
    random.shuffle(open);
    Grid position = puzzle.givens;
    for (const Cell cell : std::span(open).first(count)) {
        position[cell] = puzzle.solution[cell];
    }
    return position;
}

int empty_cells(const Puzzle& puzzle) {
    return puzzle.size * puzzle.size - filled_count(puzzle.givens);
}

}  // namespace

TEST_CASE("no step strikes a true digit, or marks a cell wrongly") {
    for (const Puzzle& puzzle : samples()) {
        const Path path = path_of(puzzle);
        CHECK_FALSE(path.needs.beyond());
        for (const Step& step : path.steps) {
            INFO(named(puzzle, step));
            REQUIRE(is_true(step, puzzle));
        }
    }
}

TEST_CASE("each step follows from the steps shown before it") {
    for (const Puzzle& puzzle : digit_samples()) {
        CHECK_THAT(first_leap(puzzle, puzzle.givens, digit_steps(path_of(puzzle))),
                   Catch::Matchers::Equals(""));
    }
}

TEST_CASE("a path shows only the strikes that lead to its next digit") {
    int striking = 0;
    Strings spare;
    for (const Puzzle& puzzle : digit_samples()) {
        const std::vector<Step> steps = digit_steps(path_of(puzzle));
        StepReader reader(puzzle, puzzle.givens);
        for (std::size_t i = 0; i < steps.size(); ++i) {
            INFO(named(puzzle, steps[i]));
            CHECK(steps[i].placed.size() == (steps[i].struck.empty() ? 1U : 0U));
            if (steps[i].placed.empty()) {
                ++striking;
                if (is_spare(reader, std::span(steps).subspan(i))) {
                    spare.push_back(named(puzzle, steps[i]));
                }
            }
            reader.take(steps[i]);
        }
    }
    // Each step's premises are chosen on their own, so now and then those of one step would also
    // have served another.
    INFO(joined(spare, "\n"));
    CHECK(100 * std::ssize(spare) < striking);
}

TEST_CASE("a digit is found on the lowest rung that gives one") {
    for (const Puzzle& puzzle : digit_samples()) {
        StepReader reader(puzzle, puzzle.givens);
        StepReader at_last_digit = reader;
        for (const Step& step : digit_steps(path_of(puzzle))) {
            INFO(named(puzzle, step));
            if (techniques::hidden_single(at_last_digit.board())) {
                CHECK(step.technique.name == "hidden-single");
            } else if (const int rung = static_cast<int>(step.technique.rung); rung > 2) {
                CHECK_FALSE(at_last_digit.finds_digit_with(static_cast<Rung>(rung - 1)));
            }
            reader.take(step);
            if (!step.placed.empty()) {
                at_last_digit = reader;
            }
        }
    }
}

TEST_CASE("an easy step weighs at most 4 cases and a medium one 8, and its sentence lists them") {
    int with_several = 0;
    for (const Puzzle& puzzle : samples()) {
        if (puzzle.level != "easy" && puzzle.level != "medium") {
            continue;
        }
        for (const Step& step : path_of(puzzle).steps) {
            const std::string sentence = named(puzzle, step);
            INFO(sentence);
            CHECK(step.cases <= (puzzle.level == "easy" ? 4 : 8));
            if (step.cases > 1) {
                ++with_several;
                // A list of n items has n - 2 commas, and one word between the last two.
                const bool lists_ships = step.technique.name == "out-of-reach";
                CHECK_HAS(sentence, lists_ships ? " and " : " or ");
                CHECK(std::ranges::count(sentence, ',') >= step.cases - 2);
            }
        }
    }
    CHECK(with_several > 50);
}

TEST_CASE("every step has a whole sentence in each language, and in an older wording file") {
    const Wording wording(GENERATE(as<std::string>(), "en", "de", "es", "fr", "it", "pl",
                                   source_path("tests/fixtures/wording-0.1/pl.yaml")));
    for (std::size_t i = 0; i < samples().size(); i += kPuzzlesOfEachLevel) {
        std::string text;
        for (const Step& step : path_of(samples()[i]).steps) {
            text += sentence_for(step, samples()[i], wording) + "\n";
        }
        INFO(text);
        CHECK(text.find_first_of("{}") == std::string::npos);
        CHECK(text.find("  ") == std::string::npos);
        CHECK(text.find(" .") == std::string::npos);
    }
}

TEST_CASE("a ship that is listed twice is never said to have one place") {
    int repeated = 0;
    for (const Puzzle& puzzle : samples()) {
        for (const Step& step : puzzle.fleet ? path_of(puzzle).steps : std::vector<Step>()) {
            if (step.technique.name == "ship-place" && step.variant.starts_with("repeated")) {
                ++repeated;
                CHECK_HAS(named(puzzle, step), "fits in just that many places");
                CHECK(std::ranges::count(puzzle.fleet->digits, step.ship) > 1);
            }
        }
    }
    CHECK(repeated > 0);
}

TEST_CASE("steps from a reader's position hold, in whatever order it was filled") {
    Random random(1);
    for (const Puzzle& puzzle : digit_samples()) {
        for (int tries = 0; tries < 3; ++tries) {
            const Grid position =
                random_position(puzzle, random.below(empty_cells(puzzle)), random);
            INFO(grid_text(position));
            CHECK_THAT(first_leap(puzzle, position, digit_steps(path_from(puzzle, position))),
                       Catch::Matchers::Equals(""));
        }
    }
}

TEST_CASE("from a reader's position an open single comes first, and no filled cell is changed") {
    Random random(2);
    for (const Puzzle& puzzle : samples()) {
        for (int tries = 0; tries < 6 && puzzle.has_digits(); ++tries) {
            const Grid position =
                random_position(puzzle, random.below(empty_cells(puzzle)), random);
            const Path path = path_from(puzzle, position);
            INFO(grid_text(position) << " " << named(puzzle, path.steps.at(0)));
            CHECK_FALSE(path.needs.beyond());
            const StepReader reader(puzzle, position);
            if (techniques::hidden_single(reader.board()) ||
                techniques::naked_single(reader.board())) {
                CHECK(path.steps.front().placed.size() == 1);
            }
            const auto is_filled = [&](Candidate one) { return position[one.cell] != 0; };
            CHECK(std::ranges::all_of(path.steps, [&](const Step& step) {
                return is_true(step, puzzle) && std::ranges::none_of(step.placed, is_filled) &&
                       std::ranges::none_of(step.struck, is_filled);
            }));
        }
    }
}

TEST_CASE("explain --from helps with the position, or says what is wrong with it") {
    Folder folder;
    const std::string file = folder.put("in", "1...3..221.3...1");
    const auto from = [&](const std::string& grid) {
        return run({"explain", file, "--from", grid});
    };
    CHECK_HAS(from("1234 3412 2143 43.1").out, "1. Row 4 has only one place left for 2: r4c3.\n\n");
    CHECK_HAS(from("1234341221434321").err, "every cell is filled in");

    const Run wrong = from("13..3.4221.3...1");
    CHECK(wrong.code == 1);
    CHECK(wrong.out.empty());
    CHECK_HAS(wrong.err, "the position has 2 wrong digits: 3 in r1c2, 4 in r2c3");
    CHECK_HAS(from("....3..221.3...1").err, "gives 1 in r1c1, but the position leaves it empty");
    CHECK_HAS(from("2...3..221.3...1").err, "gives 1 in r1c1, but the position has 2");
    CHECK(from("1...3").code == 2);
    CHECK(from("1..x3..221.3...1").code == 2);

    const std::string fleet = folder.put("fleet.jsonl", record_text(dealt("fleet", "easy", 6)));
    CHECK_HAS(run({"explain", fleet, "--from", "."}).err, "no digits for --from to give");
}

}  // namespace gridpress::test
