#include "kinds/edge_rule.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "kinds/related_lines.hpp"

namespace gridpress {
namespace {

RuleTraits with_edge_traits(RuleTraits traits, const std::vector<EdgeSort>& sorts,
                            Technique missing) {
    for (const EdgeSort& sort : sorts) {
        traits.clues.push_back(
            {.name = sort.name, .shape = ClueShape::Pair, .may_be_complete = true});
    }
    traits.techniques = {sorts.front().wording.technique, missing};
    traits.needs_numbers = true;
    return traits;
}

bool is_true_of(const EdgeSort& sort, Digit one, Digit other) {
    return sort.holds(std::min(one, other), std::max(one, other));
}

}  // namespace

std::vector<CellPair> inner_edges(int size) {
    std::vector<CellPair> pairs;
    for (Cell cell = 0; cell < size * size; ++cell) {
        for (const auto& [down, right] : {std::pair{0, 1}, {1, 0}}) {
            if (const auto other = neighbour(cell, size, down, right)) {
                pairs.emplace_back(cell, *other);
            }
        }
    }
    return pairs;
}

CellPair edge_of(const Clue& clue) {
    return std::minmax(clue.cells[0], clue.cells[1]);
}

void point_out_pair(const Clue& clue, const Puzzle& puzzle, Figure& figure) {
    figure.tinted = clue.cells;
    figure.caption = {{"first", std::to_string(puzzle.solution[clue.cells[0]])},
                      {"second", std::to_string(puzzle.solution[clue.cells[1]])}};
}

EdgeRule::EdgeRule(RuleTraits traits, std::vector<EdgeSort> sorts, Technique missing)
    : Rule(with_edge_traits(std::move(traits), sorts, missing)),
      sorts_(std::move(sorts)),
      missing_(missing) {}

Clues EdgeRule::marks_of(const Puzzle& puzzle) const {
    Clues marks;
    for (const EdgeSort& sort : sorts_) {
        std::ranges::move(clues_named(puzzle.clues, sort.name), std::back_inserter(marks));
    }
    std::ranges::stable_sort(marks, {}, edge_of);
    return marks;
}

void EdgeRule::validate_recipe(const Recipe& recipe, std::optional<Range<int>> count) const {
    if (count && recipe.technique == missing_.name) {
        throw Error(fmt::format("{} needs every mark to be shown", missing_.name),
                    fmt::format("ask for `clues: {{{}: all}}`", traits().name));
    }
}

EdgeRule::EdgeRelations EdgeRule::relations_in(const Puzzle& puzzle) const {
    EdgeRelations relations;
    std::vector<EdgeSort> complete;
    for (const EdgeSort& sort : sorts_) {
        const auto holds = [&](Digit one, Digit other) { return is_true_of(sort, one, other); };
        const auto relation = std::make_shared<PairRelation>(puzzle.size, holds, sort.wording);
        for (const Clue& mark : clues_named(puzzle.clues, sort.name)) {
            relations.marked.emplace(edge_of(mark), relation);
        }
        if (std::ranges::count(puzzle.complete, sort.name) > 0) {
            complete.push_back(sort);
        }
    }
    const auto needs_no_mark = [&](Digit one, Digit other) {
        return std::ranges::none_of(
            complete, [&](const EdgeSort& sort) { return is_true_of(sort, one, other); });
    };
    if (!complete.empty()) {
        relations.unmarked = std::make_shared<PairRelation>(
            puzzle.size, needs_no_mark, PairWording{missing_, {"known", "few", "", ""}});
    }
    return relations;
}

void EdgeRule::constrain(const Puzzle& puzzle, SolverRules& rules) const {
    const EdgeRelations relations = relations_in(puzzle);
    if (relations.unmarked && rules.reads_clues_in_full) {
        const auto relation_at = [&](CellPair edge) {
            const auto mark = relations.marked.find(edge);
            return mark == relations.marked.end() ? relations.unmarked : mark->second;
        };
        return add_related_lines(relation_at, rules);
    }
    for (const auto& [edge, relation] : relations.marked) {
        rules.constraints.push_back(std::make_shared<RelatedPair>(edge, relation));
    }
    if (!relations.unmarked) {
        return;
    }
    for (const CellPair& edge : inner_edges(puzzle.size)) {
        if (!relations.marked.contains(edge)) {
            rules.constraints.push_back(std::make_shared<RelatedPair>(edge, relations.unmarked));
        }
    }
}

void EdgeRule::constrain_search(const Puzzle& puzzle, SolverRules& rules) const {
    SolverRules in_full{.topology = rules.topology, .reads_clues_in_full = true};
    constrain(puzzle, in_full);
    std::ranges::move(in_full.constraints, std::back_inserter(rules.constraints));
}

Clues EdgeRule::all_true_marks(const Puzzle& puzzle, Random& random) const {
    Clues marks;
    for (const auto& [one, other] : inner_edges(puzzle.size)) {
        std::vector<std::string_view> names;
        for (const EdgeSort& sort : sorts_) {
            if (is_true_of(sort, puzzle.solution[one], puzzle.solution[other])) {
                names.push_back(sort.name);
            }
        }
        if (!names.empty()) {
            marks.push_back({.name = std::string(random.pick(names)), .cells = {one, other}});
        }
    }
    return marks;
}

bool EdgeRule::propose_clues(Puzzle& puzzle, const ClueRequest& request, Random& random,
                             Budget& /*budget*/) const {
    Clues marks = all_true_marks(puzzle, random);
    if (request.count) {
        std::erase_if(
            marks, [&](const Clue& mark) { return request.taken_edges.contains(edge_of(mark)); });
        const int least = std::max(1, request.count->least);
        const int most = std::min(request.count->most, static_cast<int>(marks.size()));
        if (most < least) {
            return false;
        }
        random.shuffle(marks);
        marks.resize(random.between(least, most));
        std::ranges::sort(marks, {}, &Clue::cells);
    } else {
        for (const EdgeSort& sort : sorts_) {
            puzzle.complete.emplace_back(sort.name);
        }
        std::ranges::sort(puzzle.complete);
    }
    puzzle.clues.insert(puzzle.clues.end(), marks.begin(), marks.end());
    return !marks.empty();
}

void EdgeRule::adjust(Clue& clue, const Variation& /*variation*/) const {
    std::ranges::sort(clue.cells);
}

void EdgeRule::point_out(const Puzzle& puzzle, Figure& figure) const {
    point_out_pair(marks_of(puzzle).at(0), puzzle, figure);
}

}  // namespace gridpress
