#include "publish/sentences.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "kinds/overlap/one_grid.hpp"
#include "kinds/registry.hpp"
#include "publish/edition.hpp"
#include "publish/grid_names.hpp"
#include "publish/joined_wording.hpp"
#include "publish/step_writer.hpp"
#include "publish/teaching/worked_step.hpp"

namespace gridpress {
namespace {

Fillings rule_fillings(const Puzzle& puzzle, const Wording& wording, const Symbols& symbols) {
    const std::string last(1, digit_symbol(puzzle.size));
    std::string set =
        wording.say(puzzle.size > 9 ? "set.extended" : "set.digits", {{"last", last}});
    // Without the letters of one word, the rules serve for all puzzles that hide one.
    if (puzzle.word && symbols.names.empty()) {
        set = wording.say("word.set");
    }
    if (!symbols.names.empty()) {
        const std::string all =
            StepWriter(puzzle.size, wording, symbols).digits(DigitSet::range(1, puzzle.size));
        set = symbols.drawn ? wording.say("set.pictures")
                            : wording.say("set.symbols", {{"list", all}});
    }
    return {{"set", set}, {"last", last}};
}

/// A rule whose clues cannot be counted always shows them all, and its own sentences say so.
bool may_leave_clues_out(const Rule& rule) {
    return rule.traits().takes(RecipeKey::ClueCount);
}

/// Says of a rule whose clues may be complete whether they are, as a solver must know.
std::string completeness_of(const Rule& rule, const Puzzle& puzzle, const Wording& wording) {
    if (!may_leave_clues_out(rule)) {
        return {};
    }
    Strings sentences;
    bool may_be_complete = false;
    for (const ClueSort& sort : rule.traits().clues) {
        may_be_complete = may_be_complete || sort.may_be_complete;
        if (std::ranges::count(puzzle.complete, sort.name) > 0) {
            sentences.push_back(wording.say("complete." + std::string(sort.name)));
        }
    }
    if (may_be_complete && sentences.empty()) {
        return wording.say("partial." + std::string(rule.traits().name));
    }
    return joined(sentences, " ");
}

/// The short rules serve for a child and for a screen too, where there are no others. On a screen a
/// job's own short rules come before ours.
std::string key_of_rule(const std::string& rule, const std::string& voice, const Wording& wording) {
    const std::string own = fmt::format("{}.{}", voice, rule);
    const std::string brief = "short." + rule;
    const bool gives_way =
        voice == "screen" && wording.is_overridden(brief) && !wording.is_overridden(own);
    return wording.has(own) && !gives_way ? own : brief;
}

/// The key of a phrase that states all the rules of a joined kind, whose own short sentences would
/// contradict each other. It is empty if there is none, or if the job has reworded those sentences.
std::string key_of_joined_rules(const std::string& kind, const std::string& voice,
                                const Wording& wording) {
    const Strings rules = rule_names(kind);
    const std::string key = key_of_rule(kind, voice, wording);
    if (voice == "rules" || rules.size() < 2 || !wording.has(key)) {
        return {};
    }
    const bool is_reworded = std::ranges::any_of(rules, [&](const std::string& rule) {
        return wording.is_overridden(key_of_rule(rule, voice, wording));
    });
    return is_reworded && !wording.is_overridden(key) ? std::string() : key;
}

/// Joined rules that have no name of their own go by the names of all.
std::string kind_name_in(const Wording& wording, const std::string& kind) {
    if (wording.has("kind." + kind)) {
        return wording.say("kind." + kind);
    }
    Strings names;
    for (const std::string& rule : rule_names(kind)) {
        names.push_back(wording.say("kind." + rule));
    }
    return joined_title(std::move(names));
}

/// Says what a joined rule does in an example whose shading belongs to another rule. It is empty if
/// the example has no clue that suits the phrase.
std::string further_example(const Rule& rule, const Puzzle& puzzle, const std::string& key,
                            const Wording& wording, const Symbols& symbols) {
    Figure figure = kind_named(puzzle.kind).figure(puzzle, Role::Puzzle);
    figure.tinted.clear();
    rule.point_out(puzzle, figure);
    Fillings fillings = rule_fillings(puzzle, wording, symbols);
    fillings.merge(figure.caption);
    fillings.merge(rule.facts(puzzle.size));
    if (!figure.tinted.empty()) {
        DigitSet digits;
        for (const Cell cell : figure.tinted) {
            digits.insert(puzzle.solution[cell]);
        }
        const int row = std::ranges::min(figure.tinted) / puzzle.extent().columns;
        fillings.emplace("row", std::to_string(row + 1));
        fillings.emplace("digits", StepWriter(puzzle.size, wording, symbols).digits(digits));
    }
    const std::string text = wording.say(key, fillings);
    return placeholders_in(text).empty() ? text : "";
}

}  // namespace

std::string sentence_for(const Step& step, int size, const Wording& wording,
                         const Symbols& symbols) {
    const StepWriter writer(size, wording, symbols);
    const std::string reason = writer.reason(step);
    // A single's reason already says where its digit goes.
    return is_single(step) ? reason : reason + " " + writer.conclusion(step);
}

std::string sentence_for(const Step& step, const Puzzle& puzzle, const Wording& wording,
                         const Symbols& symbols) {
    if (step.grid == 0) {
        return sentence_for(step, puzzle.size, wording, symbols);
    }
    return in_grid_named(puzzle, step.grid, wording) + " " +
           sentence_for(in_own_grid(step, puzzle), puzzle.size, wording, symbols);
}

std::string rules_for(const Puzzle& puzzle, const std::string& voice, const Wording& wording,
                      const Symbols& symbols) {
    Fillings fillings = rule_fillings(puzzle, wording, symbols);
    const std::string usual_voice = voice == "screen" ? "short" : voice;
    Strings parts{wording.say(usual_voice + ".grid", fillings)};
    if (const std::string key = key_of_joined_rules(puzzle.kind, voice, wording); !key.empty()) {
        std::ranges::move(notes_on_pairs(puzzle.kind, wording), std::back_inserter(parts));
        parts.push_back(wording.say(key, fillings));
        return joined(parts, " ");
    }
    const Kind& kind = kind_named(puzzle.kind);
    for (const Rule* rule : kind.rules()) {
        const std::string name =
            fmt::format("{}{}", rule->traits().name, kind.draws_lines_for(*rule) ? "-lined" : "");
        fillings.merge(rule->facts(puzzle.size));
        // A rule with no boxes has its own sentence about the grid.
        if (wording.has("grid." + name)) {
            parts.front() = wording.say("grid." + name, fillings);
        }
        parts.push_back(wording.say(key_of_rule(name, voice, wording), fillings));
        parts.push_back(completeness_of(*rule, puzzle, wording));
    }
    std::ranges::move(notes_on_pairs(puzzle.kind, wording), std::back_inserter(parts));
    if (puzzle.word) {
        parts.push_back(wording.say("word." + usual_voice));
    }
    std::erase(parts, "");
    return joined(parts, voice == "rules" ? "\n" : " ");
}

std::string example_caption(const Puzzle& puzzle, const Wording& wording, const Symbols& symbols) {
    if (puzzle.word) {
        return wording.say("word.example", {{"word", puzzle.word->text}});
    }
    const Kind& kind = kind_named(puzzle.kind);
    Fillings fillings = rule_fillings(puzzle, wording, symbols);
    fillings.merge(kind.figure(puzzle, Role::Example).caption);
    fillings.merge(kind.example_rule().facts(puzzle.size));
    const std::string key = fmt::format("example.{}", kind.example_rule().traits().name);
    Strings sentences{wording.say(key, fillings)};
    for (const Rule* rule : kind.rules()) {
        const std::string further = fmt::format("also.{}", rule->traits().name);
        // A job that has reworded the caption may be in another language.
        if (rule != &kind.example_rule() && wording.has(further) &&
            (!wording.is_overridden(key) || wording.is_overridden(further))) {
            sentences.push_back(further_example(*rule, puzzle, further, wording, symbols));
        }
    }
    std::erase(sentences, "");
    return joined(sentences, " ");
}

Symbols symbols_in_rules(const Puzzle& puzzle, const Symbols& symbols) {
    return puzzle.word ? Symbols() : symbols;
}

std::string kind_title(const Puzzle& puzzle, const Wording& wording) {
    std::string title = kind_name_in(wording, puzzle.kind);
    if (puzzle.word) {
        title = puzzle.is_classic() ? wording.say("word.title")
                                    : wording.say("word.joined", {{"kind", title}});
    }
    if (puzzle.size != 9) {
        title += fmt::format(" {0}×{0}", puzzle.size);
    }
    // Complete clues make for other rules, so a reader must be able to tell such puzzles apart.
    Strings complete;
    for (const std::string& clue : puzzle.complete) {
        if (may_leave_clues_out(*kind_named(puzzle.kind).rule_of(clue))) {
            complete.push_back(wording.say("all." + clue));
        }
    }
    return complete.empty() ? title : fmt::format("{} ({})", title, joined(complete, ", "));
}

std::vector<const StyledPuzzle*> first_of_each_sort(const std::vector<const StyledPuzzle*>& puzzles,
                                                    const Wording& wording) {
    std::set<std::string> seen;
    std::vector<const StyledPuzzle*> firsts;
    for (const StyledPuzzle* styled : puzzles) {
        const Symbols symbols = symbols_in_rules(styled->puzzle, styled->symbols);
        if (seen.insert(kind_title(styled->puzzle, wording) + joined(symbols.names, " ")).second) {
            firsts.push_back(styled);
        }
    }
    return firsts;
}

}  // namespace gridpress
