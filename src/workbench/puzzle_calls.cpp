#include <algorithm>

#include "core/cancellation.hpp"
#include "core/parallel.hpp"
#include "engine/ladder.hpp"
#include "formats/record.hpp"
#include "input/class_list.hpp"
#include "kinds/judging.hpp"
#include "kinds/registry.hpp"
#include "model/named_arrangements.hpp"
#include "output/data_address.hpp"
#include "publish/sentences.hpp"
#include "publish/sources.hpp"
#include "workbench/calls.hpp"
#include "workbench/images.hpp"

namespace gridpress::workbench {
namespace {

const Levels& levels_on_offer() {
    static const Levels levels = default_levels();
    return levels;
}

bool is_accepted(const std::function<void()>& attempt) {
    try {
        attempt();
        return true;
    } catch (const Error&) {
        return false;
    }
}

/// The levels that a job could ask of a kind, found by asking as a job would.
Strings levels_of(const std::string& kind, int size) {
    Strings names;
    for (const Recipe& recipe : levels_on_offer().all()) {
        if (std::ranges::count(names, recipe.level) == 0) {
            names.push_back(recipe.level);
        }
    }
    std::erase_if(names, [&](const std::string& level) {
        return !is_accepted(
            [&] { resolve({.kind = kind, .level = level, .size = size}, levels_on_offer()); });
    });
    return names;
}

/// The standard techniques from the easiest, and then those that the kind's rules add.
Json techniques_json(const Kind& kind) {
    Json list = Json::array();
    for (const LadderEntry& entry : ladder()) {
        if (kind.traits().has_digits) {
            list.push_back({{"name", entry.technique.name}, {"isStandard", true}});
        }
    }
    for (const Rule* rule : kind.rules()) {
        for (const Technique& technique : rule->traits().techniques) {
            list.push_back({{"name", technique.name}, {"isStandard", false}});
        }
    }
    return list;
}

/// The keys of a section that mean nothing for a kind, so that its form can leave them out.
Strings unused_keys(const Kind& kind) {
    const auto takes = [&](RecipeKey key) {
        return std::ranges::any_of(kind.rules(),
                                   [&](const Rule* rule) { return rule->traits().takes(key); });
    };
    const KindTraits& traits = kind.traits();
    const bool overlaps = arrangement_of(traits.name) != nullptr;
    const bool is_plain_grid = kind.has_one_grid_of_digits() && !overlaps;
    const std::initializer_list<std::pair<const char*, bool>> uses{
        {"sums", takes(RecipeKey::Sums)},
        {"reveals fleet", takes(RecipeKey::Reveals)},
        {"clues", takes(RecipeKey::ClueCount)},
        {"longest", takes(RecipeKey::Longest)},
        {"grids", overlaps},
        {"givens blanks symmetry pencil_marks", traits.has_digits},
        {"symbols", traits.has_digits && !traits.needs_numbers},
        {"pattern shade_givens", is_plain_grid},
        {"word word_in", is_plain_grid && !traits.needs_numbers}};
    Strings unused;
    for (const auto& [keys, is_used] : uses) {
        if (!is_used) {
            std::ranges::copy(words_of(keys), std::back_inserter(unused));
        }
    }
    return unused;
}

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

}  // namespace

Json list_kinds(State& /*state*/, const Call& call) {
    const Wording wording(call.text("language"));
    Json kinds = Json::array();
    for (const Kind* kind : all_kinds()) {
        const std::string name(kind->traits().name);
        const Puzzle usual{.kind = name, .size = 9};
        kinds.push_back({{"name", name},
                         {"title", kind_title(usual, wording)},
                         {"rules", rules_for(usual, "short", wording, {})}});
    }
    return kinds;
}

Json describe_kind(State& /*state*/, const Call& call) {
    const Kind& kind = kind_named(call.text("name"));
    const KindTraits& traits = kind.traits();
    const std::string name(traits.name);
    Json sizes = Json::object();
    for (int size = 1; size <= kMaxSize; ++size) {
        if (const Strings levels = levels_of(name, size); !levels.empty()) {
            sizes[std::to_string(size)] = levels;
        }
    }
    Strings partners;
    for (const Kind* other : all_kinds()) {
        const std::string rule(other->traits().name);
        const auto join = [&] { resolve({.kind = joined({name, rule}, "+")}, levels_on_offer()); };
        if (name != kClassic && rule != kClassic && !has_rule(name, rule) && is_accepted(join)) {
            partners.push_back(rule);
        }
    }
    return {{"usualSize", traits.usual_size},
            {"levels", sizes},
            {"partners", partners},
            {"techniques", techniques_json(kind)},
            {"unusedKeys", unused_keys(kind)}};
}

Json check_puzzles(State& state, const Call& call) {
    constexpr std::size_t kMostChecked = 2000;
    const std::shared_ptr<Task> task = state.tasks.start(call.text("task"));
    const CancellationScope cancellation(task->stop_token());
    TextFile file(call.text("name"), std::string(call.body), Legacy::Windows1252);
    std::vector<Imported> puzzles;
    const auto keep = [&](const Puzzle& puzzle, const SourceLocation& place) {
        if (puzzles.size() == kMostChecked) {
            throw Error("more than the workbench's limit of 2000 puzzles at once",
                        "split the file, or use `gridpress check`", place);
        }
        puzzles.push_back({puzzle, place});
    };
    read_puzzles(
        file, keep,
        {.as_classic = call.flag("asClassic"), .ignore_remarks = call.flag("ignoreRemarks")});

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

Json read_class(State& /*state*/, const Call& call) {
    constexpr std::size_t kMostListBytes = 16U << 20U;
    if (call.body.size() > kMostListBytes) {
        throw Error("the file is larger than the limit of 16 MB for a class list",
                    "check that it is the right file");
    }
    ClassListOptions options{.tab = call.text("tab"),
                             .encoding = call.text("encoding"),
                             .code_page = Wording(call.text("language")).say("code-page")};
    for (const std::string& column : split(call.text("name_column"), ',')) {
        if (!trimmed(column).empty()) {
            options.name_columns.emplace_back(trimmed(column));
        }
    }
    for (const std::string& rows : split(call.text("pupil_rows"), ',')) {
        if (!trimmed(rows).empty()) {
            options.pupil_rows.push_back(parse_line_range(trimmed(rows)));
        }
    }
    const ClassList list = parse_class_list(call.text("name"), std::string(call.body), options);
    Json answer{{"names", Json::array()}, {"leftOut", Json::array()}};
    for (const ListedPupil& pupil : list.pupils) {
        answer["names"].push_back(pupil.name);
    }
    for (const LeftOutRow& row : list.left_out) {
        answer["leftOut"].push_back(row.text);
    }
    return answer;
}

}  // namespace gridpress::workbench
