#include "cli/command.hpp"

#include <limits>

#include <fmt/core.h>

#include "config/pattern_choice.hpp"
#include "core/parallel.hpp"
#include "kinds/registry.hpp"
#include "model/clue_counts_text.hpp"
#include "model/kind_name.hpp"
#include "model/named_arrangements.hpp"
#include "model/technique_names.hpp"

namespace gridpress {

std::string Arguments::text(const std::string& name, const std::string& otherwise) const {
    return has(name) ? values.at(name).back() : otherwise;
}

std::uint64_t Arguments::whole(const std::string& name, std::uint64_t least, std::uint64_t most,
                               std::uint64_t otherwise) const {
    if (!has(name)) {
        return otherwise;
    }
    const auto value = parse_whole(text(name));
    if (!value || *value < least || *value > most) {
        throw Error(fmt::format("{} cannot be `{}`", name, excerpt(text(name))),
                    fmt::format("give a whole number from {} to {}", least, most));
    }
    return *value;
}

int Arguments::jobs() const {
    return static_cast<int>(whole("--jobs", 1, 1024, default_jobs()));
}

Seed Arguments::seed(Console& console) const {
    if (has("--seed")) {
        return whole("--seed", 0, std::numeric_limits<Seed>::max(), 0);
    }
    const Seed drawn = fresh_seed();
    console.note(fmt::format("seed {} (chosen at random, as none was given)", drawn));
    return drawn;
}

RecipeRequest Arguments::request() const {
    RecipeRequest request{.kind = text("--kind"), .level = plain_name(text("--level"))};
    if (has("--size")) {
        request.size = static_cast<int>(whole("--size", 4, kMaxSize, 0));
    }
    if (text("--clues").find('=') != std::string::npos) {
        request.clues_by_rule = parse_clue_counts(text("--clues"));
    } else if (plain_name(text("--clues")) == "all") {
        request.clues_by_rule[standard_kind_name(has("--kind") ? request.kind : "classic")] =
            kEveryClue;
    } else if (has("--clues")) {
        request.clues = parse_range(text("--clues"));
    }
    if (has("--grids")) {
        request.grids = parse_arrangement(text("--grids"));
    }
    if (has("--givens")) {
        request.givens = parse_range(text("--givens"));
    }
    if (has("--sums")) {
        request.sums = static_cast<int>(whole("--sums", 0, 999, 0));
    }
    if (has("--reveals")) {
        request.reveals = parse_range(text("--reveals"));
    }
    if (has("--symmetry")) {
        request.symmetry = parse_symmetry(text("--symmetry"));
    }
    if (has("--techniques")) {
        request.techniques = parse_techniques(text("--techniques"));
    }
    if (has("--effort")) {
        request.effort = parse_effort(text("--effort"));
    }
    if (has("--pattern")) {
        request.pattern = pattern_named(text("--pattern"), request.size);
        request.shades_givens = has("--shade-givens");
    } else if (has("--shade-givens")) {
        throw Error("--shade-givens shades the givens of a pattern, and none is named",
                    "add --pattern");
    }
    if (has("--word")) {
        request.word = letters_of_word(text("--word"));
        request.word_line = parse_word_line(text("--word-in", "any"));
    } else if (has("--word-in")) {
        throw Error("--word-in says where a word is hidden, and none is given", "add --word");
    }
    return request;
}

Option jobs_option() {
    return {"-j,--jobs", "N",
            "How many processor cores to use; it does not change the result (default: all)"};
}

Option kind_option() {
    Strings names;
    for (const Kind* kind : all_kinds()) {
        names.emplace_back(kind->traits().name);
    }
    names.front() += " (the default)";
    return {"--kind", "K", joined(names, ", ") + "; or several joined by +"};
}

Option levels_option() {
    return {"--levels", "FILE",
            "A file of your own levels, which add to the default ones or replace them"};
}

Option seed_option() {
    return {"--seed", "S",
            "A number; the same one gives the same puzzles (default: chosen at random and shown)"};
}

}  // namespace gridpress
