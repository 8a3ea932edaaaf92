#include "publish/section_source.hpp"

#include <fmt/core.h>

#include "kinds/dealing.hpp"
#include "publish/deal_memo.hpp"
#include "publish/record/reprint.hpp"

namespace gridpress {
namespace {

StatedRecipe stated_recipe(const RecipeRequest& request, const Job& job) {
    StatedRecipe stated{resolve(request, job.levels), terms_of(request)};
    // With no level of its own, a request still starts from the default one.
    const Recipe level = job.levels.find(stated.recipe.kind, stated.recipe.size, request.level);
    if (const auto house = job.house_terms.find(level_key(level)); house != job.house_terms.end()) {
        stated.terms.insert(house->second.begin(), house->second.end());
    }
    return stated;
}

std::string request_text(const StatedRecipe& stated) {
    std::string text = level_key(stated.recipe);
    for (const auto& [key, value] : stated.terms) {
        text += fmt::format(" {} {}", key, value);
    }
    return text;
}

std::vector<Imported> own_puzzles(const Section& section, PuzzleProvider& provider) {
    const std::filesystem::path& file = section.file.empty() ? section.starters : section.file;
    if (!std::filesystem::exists(file)) {
        throw Error("the file `" + file.string() + "` is not there",
                    "paths start from the job file's folder");
    }
    return import_puzzles(file, section.file.empty() ? 0 : section.count, provider.job().levels,
                          provider.options().jobs, provider.reporter(),
                          {section.input_format, section.as_classic, section.ignore_remarks});
}

}  // namespace

Source::Source(Section section, PuzzleProvider& provider)
    : section_(std::move(section)),
      levels_(provider.job().levels),
      memo_(provider.options().memo),
      count_(section_.count) {
    std::vector<Imported> puzzles;
    if (section_.reprint) {
        puzzles = at_place(section_.place, [&] { return puzzles_to_reprint(section_, provider); });
    } else if (!section_.file.empty() || !section_.starters.empty()) {
        puzzles = at_place(section_.place, [&] { return own_puzzles(section_, provider); });
    } else if (section_.turns.empty()) {
        add_turn(section_.request, provider.job());
    }
    for (const RecipeRequest& request : section_.turns) {
        add_turn(request, provider.job());
    }
    if (section_.reprint || !section_.file.empty()) {
        count_ = static_cast<int>(puzzles.size());
    }
    if (count_ > kMostPuzzles && !section_.takes_next_unused) {
        throw Error(fmt::format("more than the limit of {} puzzles a job", kMostPuzzles),
                    "add a `count`", section_.place);
    }
    puzzles_ = std::make_shared<const std::vector<Imported>>(std::move(puzzles));
}

void Source::add_turn(const RecipeRequest& request, const Job& job) {
    const auto stated = std::make_shared<const StatedRecipe>(stated_recipe(request, job));
    const std::string text = request_text(*stated);
    const auto group = std::ranges::find(turns_, text, &Turn::request) - turns_.begin();
    turns_.push_back({stated, text, static_cast<int>(group)});
}

int Source::group_of(int index) const {
    return turns_.empty() ? 0 : turns_[index % turns_.size()].group;
}

std::string Source::name() const {
    return section_.reprint ? "the reprint of `" + section_.reprint->publication + "`"
                            : section_.file.filename().string();
}

PuzzleRequest Source::request(int index, Seed seed) const {
    if (!turns_.empty()) {
        const Turn& turn = turns_[group_of(index)];
        const auto make = [stated = turn.stated, text = turn.request, &levels = levels_,
                           memo = memo_](Seed own) {
            const auto afresh = [&] { return deal(stated->recipe, levels, own, 0); };
            return memo == nullptr ? afresh() : memo->find_or_deal(text, own, afresh);
        };
        return {.key = fmt::format("{} seed {}", turn.request, seed),
                .stated = turn.stated,
                .seed = seed,
                .make = make,
                .name = turn.stated->recipe.description(),
                .place = section_.place};
    }
    const std::size_t which = index % puzzles_->size();
    const auto& [puzzle, place] = (*puzzles_)[which];
    if (section_.starters.empty()) {
        const auto make = [all = puzzles_, which](Seed /*seed*/) { return (*all)[which].puzzle; };
        return {.origin =
                    section_.reprint ? PuzzleRequest::Origin::Reprint : PuzzleRequest::Origin::File,
                .key = "file " + puzzle_id(puzzle),
                .seed = seed,
                .make = make,
                .name = name(),
                .place = place};
    }
    const auto make = [all = puzzles_, which](Seed own) {
        Random random(own);
        return disguised((*all)[which].puzzle, random);
    };
    return {.origin = PuzzleRequest::Origin::Starter,
            .key = fmt::format("starter {} seed {}", puzzle_id(puzzle), seed),
            .seed = seed,
            .make = make,
            .name = "variations of " + section_.starters.filename().string(),
            .place = place};
}

Puzzle Source::sample(int index) const {
    if (turns_.empty()) {
        return (*puzzles_)[index % puzzles_->size()].puzzle;
    }
    const Turn& turn = turns_[group_of(index)];
    if (!turn.sample) {
        turn.sample = at_place(section_.place, [&] { return request(index, 0).make(0); });
    }
    return *turn.sample;
}

}  // namespace gridpress
