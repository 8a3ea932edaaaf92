// The calls that check the user's puzzles, and explain one.
#include <algorithm>

#include "core/cancellation.hpp"
#include "core/parallel.hpp"
#include "formats/record.hpp"
#include "kinds/judging.hpp"
#include "output/data_address.hpp"
#include "publish/sentences.hpp"
#include "publish/sources.hpp"
#include "workbench/calls.hpp"
#include "workbench/checked_puzzles.hpp"
#include "workbench/images.hpp"

namespace gridpress::workbench {
namespace {

Json grid_json(const Puzzle& puzzle, Role role) {
    const GridImage image = grid_image(puzzle, role);
    return {{"image", data_address("image/png", image.png)},
            {"box", box_json(image.cells, image.size)}};
}

Json verdict_json(const Judgement& result, const Wording& wording) {
    const Puzzle& puzzle = result.puzzle;
    return {{"title", kind_title(puzzle, wording)},
            {"status", status_name(result.verdict.status())},
            {"solutions", result.verdict.count},
            {"hasMore", result.verdict.count >= kSolutionCap || result.verdict.cut_short},
            {"fault", result.fault},
            {"isFilledIn", is_filled_in(puzzle)},
            {"level", puzzle.level},
            {"rating", puzzle.grade.value_or(Grade()).rating}};
}

/// The cells in which two solutions differ, each with its two digits if it has any.
Json differences_json(const Judgement& result) {
    Json cells = Json::array();
    if (result.verdict.solutions.size() < 2) {
        return cells;
    }
    const Solution& one = result.verdict.solutions[0];
    const Solution& other = result.verdict.solutions[1];
    for (Cell cell = 0; cell < result.puzzle.extent().cell_count(); ++cell) {
        if (!one.digits.empty() && one.digits[cell] != other.digits[cell]) {
            cells.push_back({{"cell", cell}, {"digits", {one.digits[cell], other.digits[cell]}}});
        } else if (result.puzzle.fleet && one.ships.contains(cell) != other.ships.contains(cell)) {
            cells.push_back({{"cell", cell}, {"digits", Json::array()}});
        }
    }
    return cells;
}

/// What a player has written. Only a puzzle with one solution can show a digit to be wrong.
Json game_json(const Imported& game, const Judgement& result) {
    const std::vector<Solution>& solutions = result.verdict.solutions;
    Json entries = Json::array();
    for (std::size_t cell = 0; cell < game.puzzle.givens.size(); ++cell) {
        if (const Digit digit = game.puzzle.givens[cell]; digit != result.puzzle.givens[cell]) {
            const bool is_wrong = solutions.size() == 1 && solutions[0].digits[cell] != digit;
            entries.push_back({{"cell", cell}, {"digit", digit}, {"isWrong", is_wrong}});
        }
    }
    return {{"line", game.place.line}, {"entries", entries}};
}

}  // namespace

Json check_puzzles(State& state, const Call& call) {
    const std::shared_ptr<Task> task = state.tasks.start(call.text("task"));
    const CancellationScope cancellation(task->stop_token());
    const std::vector<CheckedPuzzle> puzzles = puzzles_to_check(call);
    std::vector<Judgement> results(puzzles.size());
    std::atomic<std::size_t> done = 0;
    in_parallel(puzzles.size(), state.jobs, [&](std::size_t i) {
        results[i] = at_place(puzzles[i].place, [&] {
            return judge(puzzles[i].puzzle, levels_on_offer(), Grading::Full);
        });
        task->progress("verifying", ++done, puzzles.size());
    });
    const Wording wording(call.text("language"));
    std::map<std::string, std::size_t> first_of_family;
    Json list = Json::array();
    for (std::size_t i = 0; i < results.size(); ++i) {
        const Puzzle& puzzle = results[i].puzzle;
        const auto [first, is_new] =
            first_of_family.emplace(puzzle.family.empty() ? clue_text(puzzle) : puzzle.family, i);
        list.push_back(verdict_json(results[i], wording));
        list.back()["line"] = puzzles[i].place.line;
        list.back()["repeats"] = is_new ? 0 : first->second + 1;
        list.back()["record"] = record_text(puzzles[i].puzzle);
        if (const std::optional<Imported>& game = puzzles[i].game) {
            list.back()["game"] = game_json(*game, results[i]);
        }
    }
    return list;
}

Json explain_puzzle(State& /*state*/, const Call& call) {
    const Wording wording(call.text("language"));
    const Judgement result = judge(parse_record(call.body, {}), levels_on_offer(), Grading::Full);
    const Puzzle& puzzle = result.puzzle;
    Json answer = verdict_json(result, wording);
    answer["rows"] = puzzle.extent().rows;
    answer["columns"] = puzzle.extent().columns;
    answer["grid"] = grid_json(puzzle, Role::Puzzle);
    answer["differences"] = differences_json(result);
    answer["steps"] = Json::array();
    if (result.fault.empty()) {
        const Path path = path_of(puzzle);
        Strings sentences;
        sentences.reserve(path.steps.size());
        for (const Step& step : path.steps) {
            sentences.push_back(sentence_for(step, puzzle, wording));
        }
        answer["answer"] = grid_json(puzzle, Role::Answer);
        answer["steps"] = Json::parse(explanation_text(puzzle, path, sentences)).at("steps");
    }
    return answer;
}

}  // namespace gridpress::workbench
