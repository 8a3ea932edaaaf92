#include "model/recipe.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/strings.hpp"
#include "model/clue_counts_text.hpp"
#include "model/clue_fields.hpp"
#include "model/named_arrangements.hpp"

namespace gridpress {

Symmetry parse_symmetry(std::string_view name) {
    const Strings names{"none", "half-turn", "mirror", "diagonal"};
    const auto found = std::find(names.begin(), names.end(), plain_name(name));
    if (found == names.end()) {
        throw Error(fmt::format("unknown symmetry `{}`", excerpt(name)), suggestion(name, names));
    }
    return static_cast<Symmetry>(found - names.begin());
}

Range<int> parse_range(std::string_view text) {
    constexpr std::uint64_t kLargest = 100'000;
    const Strings ends = split(replaced(text, "–", "-"), '-');
    const auto least = parse_whole(ends.front());
    const auto most = parse_whole(ends.back());
    if (ends.size() > 2 || !least || !most || *least > *most || *most > kLargest) {
        throw Error(fmt::format("`{}` is not a count or a range", excerpt(text)),
                    "write a number such as 27, or two with the smaller first: 22-25");
    }
    return {static_cast<int>(*least), static_cast<int>(*most)};
}

std::string range_text(Range<int> range) {
    if (range.least == range.most) {
        return std::to_string(range.least);
    }
    return fmt::format("{}-{}", range.least, range.most);
}

EffortBand parse_effort(std::string_view text) {
    const std::string typed = replaced(trimmed(text), "–", "-");
    if (lowered(typed) == "any") {
        return {};
    }
    const bool is_open = typed.ends_with('+');
    const Strings ends = split(is_open ? typed.substr(0, typed.size() - 1) : typed, '-');
    if (ends.size() == (is_open ? 1U : 2U)) {
        const auto least = parse_decimal(trimmed(ends.front()));
        const auto most = parse_decimal(trimmed(ends.back()));
        if (least && most && (is_open || *least < *most)) {
            return is_open ? EffortBand{*least} : EffortBand{*least, most};
        }
    }
    throw Error(fmt::format("`{}` is not a range of effort", excerpt(text)),
                "write two numbers with the smaller first, as in 4.5-7; or 4.5+; or `any`");
}

std::string effort_text(const EffortBand& band) {
    if (band.most) {
        return fmt::format("{}-{}", band.least, *band.most);
    }
    return band.least > 0 ? fmt::format("{}+", band.least) : std::string("any");
}

std::string Pattern::text() const {
    std::string marks(static_cast<std::size_t>(size) * size, '.');
    for (const Cell cell : cells) {
        marks[cell] = '#';
    }
    return marks;
}

bool Recipe::met_by(const Puzzle& puzzle) const {
    if (!puzzle.grade || !givens.contains(filled_count(puzzle.givens))) {
        return false;
    }
    const Grade& grade = *puzzle.grade;
    if (puzzle.has_digits() && !rungs.contains(grade.needs.digits)) {
        return false;
    }
    if (clues && !clues->contains(puzzle.clue_count())) {
        return false;
    }
    if (!technique.empty() && !grade.steps.contains(technique)) {
        return false;
    }
    const auto is_used = [&](const std::string& name) { return grade.steps.contains(name); };
    if (!techniques.empty() &&
        (puzzle.techniques != techniques || std::ranges::none_of(techniques, is_used))) {
        return false;
    }
    if (!effort.contains(grade.effort)) {
        return false;
    }
    if (sums && puzzle.values_shown(clue_fields::kSums.clue) != *sums) {
        return false;
    }
    if (!puzzle.fleet) {
        return true;
    }
    return fleet_rungs.contains(grade.needs.fleet) &&
           (!reveals || reveals->contains(puzzle.fleet->reveal_count()));
}

std::string Recipe::key() const {
    std::string text = fmt::format("{} {} {} givens {} symmetry {} rungs {}-{}", kind, size, level,
                                   range_text(givens), static_cast<int>(symmetry),
                                   static_cast<int>(rungs.least), static_cast<int>(rungs.most));
    if (!technique.empty()) {
        text += " with " + technique;
    }
    if (sums) {
        text += fmt::format(" sums {}", *sums);
    }
    if (reveals) {
        text += fmt::format(" reveals {} fleet {}-{}", range_text(*reveals),
                            fleet_rung_name(fleet_rungs.least), fleet_rung_name(fleet_rungs.most));
    }
    if (clues) {
        text += " clues " + range_text(*clues);
    }
    if (!clues_by_rule.empty()) {
        text += " counts " + clue_counts_text(clues_by_rule);
    }
    for (const auto& [rule, cells] : longest_by_rule) {
        text += fmt::format(" longest {}={}", rule, cells);
    }
    if (longest) {
        text += fmt::format(" longest {}", *longest);
    }
    if (!techniques.empty()) {
        text += " only " + joined(techniques, ",");
    }
    // A shipped band may be measured again, and must not part a publication from its puzzles.
    if (!effort.is_shipped && effort != EffortBand()) {
        text += " effort " + effort_text(effort);
    }
    if (pattern) {
        text += " pattern " + pattern->text();
    }
    if (!word.empty()) {
        text += fmt::format(" word {} in {}", joined(word, ""), static_cast<int>(word_line));
    }
    if (!grids.empty()) {
        text += " grids " + arrangement_text(grids);
    }
    return text;
}

std::string Recipe::description() const {
    if (!grids.empty()) {
        return level.empty() ? kind : level + " " + kind;
    }
    return fmt::format("{}{}x{} {}", level.empty() ? "" : level + " ", size, size, kind);
}

}  // namespace gridpress
