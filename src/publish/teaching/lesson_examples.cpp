#include "publish/teaching/lesson_examples.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/cancellation.hpp"
#include "formats/record.hpp"
#include "kinds/dealing.hpp"
#include "kinds/judging.hpp"
#include "kinds/registry.hpp"
#include "model/named_arrangements.hpp"
#include "publish/teaching/material.hpp"

namespace gridpress {
namespace {

constexpr const char* kExerciseEnding = " exercise";

Strings marks_of(const Puzzle& puzzle) {
    Strings marks{puzzle_id(puzzle)};
    // A long book of 4x4 grids has every family and every solution that there is.
    if (puzzle.size > 4) {
        marks.push_back(puzzle.family);
        marks.push_back(grid_text(puzzle.solution));
    }
    std::erase(marks, "");
    return marks;
}

/// Returns the recipes whose puzzles may show a topic, the easiest first.
std::vector<Recipe> recipes_for(const LessonTopic& topic) {
    static const Levels levels = default_levels();
    Puzzle model{.kind = topic.kind, .size = topic.size};
    if (const NamedArrangement* arrangement = arrangement_of(topic.kind)) {
        model.grids = arrangement->grids;
    }
    const Recipe easiest = example_recipe(model, levels);
    if (easiest.size != topic.size) {
        throw Error(fmt::format("there are no {0}x{0} {1} puzzles to take an example from",
                                topic.size, topic.kind),
                    "remove `size`, or see `gridpress list levels`");
    }
    std::vector<Recipe> recipes = levels.of(topic.kind, topic.size);
    recipes.erase(recipes.begin(), std::ranges::find(recipes, easiest.level, &Recipe::level));
    if (recipes.empty()) {
        return {easiest};
    }
    if (!topic.technique) {
        // The easiest puzzles of a rule with several techniques may need only one of them.
        const auto has_several = [](const Rule* rule) {
            return rule->traits().techniques.size() > 2;
        };
        if (recipes.size() > 1 &&
            std::ranges::any_of(kind_named(topic.kind).rules(), has_several)) {
            return {easiest, recipes[1]};
        }
        return {easiest};
    }
    const Technique& technique = *topic.technique;
    const auto reaches_it = [&](const Recipe& recipe) {
        return recipe.rungs.most >= technique.rung &&
               recipe.fleet_rungs.most >= technique.fleet_rung;
    };
    recipes.erase(recipes.begin(),
                  std::min(std::ranges::find_if(recipes, reaches_it), std::prev(recipes.end())));
    // Some techniques go by the absence of a clue, which says something only if all are shown.
    for (const Rule* rule : kind_named(topic.kind).rules()) {
        if (std::ranges::any_of(rule->traits().clues, &ClueSort::may_be_complete)) {
            Recipe complete = recipes.front();
            complete.clues.reset();
            recipes.insert(recipes.begin() + 1, complete);
            break;
        }
    }
    return recipes;
}

class ExampleSearch {
public:
    ExampleSearch(const LessonTopic& topic, const PrintedPuzzles& printed,
                  TeachingMaterial& material)
        : topic_(topic), printed_(printed), material_(material) {}

    Lesson run() {
        std::optional<Finding> example = recorded(topic_.key());
        std::optional<Finding> exercise = recorded(topic_.key() + kExerciseEnding);
        const bool had_exercise = find_record(topic_.key() + kExerciseEnding) != nullptr;
        if (!example || (had_exercise && !exercise)) {
            search();
            for (Finding& found : found_) {
                const auto is_used_by = [&](const std::optional<Finding>& other) {
                    return other && puzzle_id(other->steps.front().whole) ==
                                        puzzle_id(found.steps.front().whole);
                };
                if ((!example || !exercise) && !is_used_by(example) && !is_used_by(exercise)) {
                    (example ? exercise : example) = std::move(found);
                }
            }
        }
        if (!example) {
            throw Error(fmt::format("found no {0}x{0} {1} puzzle that shows `{2}`", topic_.size,
                                    topic_.kind, topic_.name),
                        "choose another `kind` or `size` for this lesson");
        }
        Lesson lesson{topic_, std::move(example->steps)};
        if (exercise && topic_.technique) {
            lesson.exercise = std::move(exercise->steps.front());
        }
        return lesson;
    }

private:
    [[nodiscard]] const LessonExample* find_record(const std::string& key) const {
        const auto found = std::ranges::find(material_.recorded, key, &LessonExample::lesson);
        return found == material_.recorded.end() ? nullptr : &*found;
    }

    [[nodiscard]] std::optional<Finding> recorded(const std::string& key) const {
        const LessonExample* kept = find_record(key);
        if (kept == nullptr) {
            return std::nullopt;
        }
        const Puzzle puzzle = parse_record(kept->record, {});
        confirm(puzzle);
        if (printed_.are_given_away_by(puzzle)) {
            return std::nullopt;
        }
        return finding_in({puzzle, path_of(puzzle)}, topic_);
    }

    /// Returns null if no such puzzle can be dealt.
    const SolvedExample* dealt(const Recipe& recipe, int number) {
        static const Levels levels = default_levels();
        const std::pair key(recipe.key(), number);
        if (const auto known = material_.dealt.find(key); known != material_.dealt.end()) {
            return &known->second;
        }
        throw_if_cancelled();
        SolvedExample example;
        try {
            example.puzzle = deal(recipe, levels, derived(0, "lesson"), number);
        } catch (const Error&) {
            return nullptr;
        }
        example.path = path_of(example.puzzle);
        return &material_.dealt.emplace(key, std::move(example)).first->second;
    }

    void search_among(Recipe recipe, int least, int most) {
        // How long a puzzle takes is of no account here, and a band would slow the dealing.
        recipe.effort = {};
        for (int number = 0; number < most && (number < least || found_.size() < 2); ++number) {
            const SolvedExample* example = dealt(recipe, number);
            if (example == nullptr) {
                return;
            }
            if (printed_.are_given_away_by(example->puzzle)) {
                continue;
            }
            if (std::optional<Finding> finding = finding_in(*example, topic_)) {
                found_.push_back(std::move(*finding));
            }
        }
    }

    void search() {
        // These are so quick to deal that it pays to choose among many.
        const bool is_quick = Puzzle{.kind = topic_.kind}.is_classic() && topic_.size <= 9;
        const std::vector<Recipe> recipes = recipes_for(topic_);
        for (const Recipe& recipe : recipes) {
            if (std::ranges::all_of(found_, &Finding::repeats_itself)) {
                search_among(recipe, is_quick ? 40 : 4, is_quick ? 400 : 16);
            }
        }
        for (Recipe recipe : recipes) {
            if (found_.empty() && topic_.technique) {
                recipe.technique = topic_.name;
                search_among(recipe, 1, 1);
            }
        }
        std::ranges::stable_sort(found_, std::greater(), &Finding::clarity);
    }

    const LessonTopic& topic_;
    const PrintedPuzzles& printed_;
    TeachingMaterial& material_;
    std::vector<Finding> found_;
};

}  // namespace

void PrintedPuzzles::add(const Puzzle& puzzle) {
    const Strings marks = marks_of(puzzle);
    marks_.insert(marks.begin(), marks.end());
}

bool PrintedPuzzles::are_given_away_by(const Puzzle& example) const {
    return std::ranges::any_of(marks_of(example),
                               [&](const std::string& mark) { return marks_.contains(mark); });
}

std::vector<LessonExample> Lesson::records() const {
    std::vector<LessonExample> kept{{topic.key(), record_text(examples.front().whole)}};
    if (exercise) {
        kept.push_back({topic.key() + kExerciseEnding, record_text(exercise->whole)});
    }
    return kept;
}

const Lesson& lesson_on(const LessonTopic& topic, const PrintedPuzzles& printed,
                        TeachingMaterial& material) {
    const auto known = material.lessons.find(topic.key());
    if (known != material.lessons.end()) {
        const Lesson& lesson = known->second;
        if (!printed.are_given_away_by(lesson.examples.front().whole) &&
            !(lesson.exercise && printed.are_given_away_by(lesson.exercise->whole))) {
            return lesson;
        }
    }
    Lesson lesson = ExampleSearch(topic, printed, material).run();
    return material.lessons.insert_or_assign(topic.key(), std::move(lesson)).first->second;
}

}  // namespace gridpress
