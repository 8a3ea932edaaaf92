#include "publish/record/reprint.hpp"

#include <fmt/core.h>

#include "kinds/registry.hpp"

namespace gridpress {
namespace {

bool ran_between(const Entry& entry, const Reprint& reprint) {
    if (entry.date.empty()) {
        return !reprint.from && !reprint.to;
    }
    return (!reprint.from || entry.date >= date_text(*reprint.from)) &&
           (!reprint.to || entry.date <= date_text(*reprint.to));
}

}  // namespace

Publication publication_named(Catalogue& catalogue, const std::string& name) {
    std::optional<Publication> publication = catalogue.load(name);
    if (publication && !publication->entries.empty()) {
        return std::move(*publication);
    }
    Strings names;
    for (const PublicationSummary& summary : catalogue.publications()) {
        if (summary.puzzles > 0) {
            names.push_back(summary.head.name);
        }
    }
    throw Error("the catalogue has no publication `" + excerpt(name) + "`",
                names.empty() ? "it is empty; jobs share one if they lie in one folder, or name it "
                                "under `catalogue`"
                              : suggestion(name, names));
}

std::vector<Imported> puzzles_to_reprint(const Section& section, PuzzleProvider& provider) {
    const Reprint& reprint = section.reprint.value();
    if (reprint.publication == provider.record().name) {
        throw Error("a publication cannot reprint itself", "give this job a `name` of its own");
    }
    const RecipeRequest& wanted = section.request;
    const std::string_view kind = wanted.kind.empty() ? "" : kind_named(wanted.kind).traits().name;
    const Publication source = publication_named(provider.catalogue(), reprint.publication);
    std::vector<Imported> puzzles;
    std::set<std::string> ids;
    std::set<std::string> on_offer;
    for (const std::size_t index : source.in_print_order()) {
        const Entry& entry = source.entries[index];
        const bool ran = entry.current && entry.has_panel && entry.standing == Standing::Accepted;
        if (!ran || !ran_between(entry, reprint)) {
            continue;
        }
        Puzzle puzzle = provider.puzzle_of(entry);
        on_offer.insert(fmt::format("{0} {1}x{1} {2}", puzzle.level, puzzle.size, puzzle.kind));
        const bool is_wanted = (kind.empty() || puzzle.kind == kind) &&
                               (wanted.level.empty() || puzzle.level == wanted.level) &&
                               puzzle.size == wanted.size.value_or(puzzle.size);
        if (is_wanted && ids.insert(entry.id).second) {
            puzzles.push_back({std::move(puzzle), section.place});
        }
    }
    if (puzzles.empty()) {
        throw Error("no such puzzle ran in `" + reprint.publication + "`",
                    on_offer.empty() ? "check `from` and `to`; only a daily has dates"
                                     : "it has: " + summary_of({on_offer.begin(), on_offer.end()}));
    }
    if (std::ssize(puzzles) < section.count) {
        throw Error(fmt::format("`{}` has only {} of the {} asked for", reprint.publication,
                                counted(std::ssize(puzzles), "such puzzle"), section.count),
                    "ask for fewer, or widen `from` and `to`");
    }
    if (section.count > 0) {
        puzzles.resize(section.count);
    }
    return puzzles;
}

}  // namespace gridpress
