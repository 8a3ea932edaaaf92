#include "publish/sentences.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "config/symbol_choice.hpp"
#include "kinds/registry.hpp"

namespace gridpress {
namespace {

class ClueDescriber {
public:
    ClueDescriber(int size, const Wording& wording, const Symbols& symbols)
        : size_(size), wording_(wording), symbols_(symbols) {}

    [[nodiscard]] std::string reason(const Step& step) const {
        std::string key = "step." + std::string(step.technique.name);
        if (!step.variant.empty()) {
            key += "-" + std::string(step.variant);
        }
        Strings links;
        for (const Candidate link : step.chain) {
            links.push_back(cell_name(link.cell, size_) + " (" + symbol(link.digit) + ")");
        }
        const Cells none{0};
        const Cells& ends = step.cells.empty() ? none : step.cells;
        std::string text = wording_.say(key, {{"house", houses(step.houses)},
                                              {"cover", houses(step.covers)},
                                              {"cells", cells(step.cells)},
                                              {"first", cell_name(ends.front(), size_)},
                                              {"last", cell_name(ends.back(), size_)},
                                              {"digits", digits(step.digits)},
                                              {"chain", joined(links, ", ")},
                                              {"ship", ship(step.ship)},
                                              {"clue", std::to_string(step.clue)},
                                              {"length", std::to_string(step.length)}});
        // A house's name is in lower case, for use inside a sentence.
        return wording_.say(key).starts_with("{house}") ? wording_.capitalised(text) : text;
    }

    [[nodiscard]] std::string conclusion(const Step& step) const {
        Strings parts;
        for (const Candidate placed : step.placed) {
            parts.push_back(wording_.say("then.placed", {{"cell", cell_name(placed.cell, size_)},
                                                         {"digit", symbol(placed.digit)}}));
        }
        if (!step.struck.empty()) {
            parts.push_back(wording_.say("then.struck", {{"list", struck(step.struck)}}));
        }
        if (!step.ships.empty()) {
            parts.push_back(wording_.say("then.ships", {{"cells", cells(step.ships)}}));
        }
        if (!step.water.empty()) {
            parts.push_back(wording_.say("then.water", {{"cells", cells(step.water)}}));
        }
        return joined(parts, " ");
    }

    [[nodiscard]] std::string digits(DigitSet set) const {
        Strings names;
        for (const Digit digit : set) {
            names.push_back(symbol(digit));
        }
        return wording_.list(names);
    }

private:
    [[nodiscard]] std::string symbol(Digit digit) const {
        return symbols_.drawn ? spoken_symbol(symbols_.text_of(digit), wording_)
                              : symbols_.text_of(digit);
    }

    [[nodiscard]] std::string ship(const std::vector<Digit>& list) const {
        Strings names;
        for (const Digit digit : list) {
            names.push_back(symbol(digit));
        }
        return joined(names, "–");
    }

    [[nodiscard]] std::string cells(const Cells& list) const {
        Strings names;
        for (const Cell cell : list) {
            names.push_back(cell_name(cell, size_));
        }
        return wording_.list(names);
    }

    [[nodiscard]] std::string houses(const std::vector<HouseName>& list) const {
        constexpr std::array kKeys{"house.row", "house.column", "house.box", "house.region",
                                   "house.diagonal"};
        Strings names;
        for (const HouseName house : list) {
            names.push_back(wording_.say(
                kKeys.at(static_cast<std::size_t>(house.type)),
                {{"n", std::to_string(house.index + 1)}, {"cell", cell_name(house.index, size_)}}));
        }
        return wording_.list(names);
    }

    /// Digits that go from the same cells are named together.
    [[nodiscard]] std::string struck(const std::vector<Candidate>& candidates) const {
        std::map<Digit, Cells> by_digit;
        for (const Candidate candidate : candidates) {
            by_digit[candidate.digit].push_back(candidate.cell);
        }
        std::map<Cells, DigitSet> by_cells;
        for (const auto& [digit, from] : by_digit) {
            by_cells[from].insert(digit);
        }
        Strings parts;
        for (const auto& [from, set] : by_cells) {
            parts.push_back(
                wording_.say("then.from", {{"digits", digits(set)}, {"cells", cells(from)}}));
        }
        return joined(parts, "; ");
    }

    int size_;
    const Wording& wording_;
    const Symbols& symbols_;
};

/// Within a rung, a step that finds a ship is more of a hurdle than one that only finds water.
std::pair<FleetRung, bool> fleet_rank(const Step& step) {
    return {step.technique.fleet_rung,
            step.technique.fleet_rung > FleetRung::Counts || !step.ships.empty()};
}

Fillings rule_fillings(const Puzzle& puzzle, const Wording& wording, const Symbols& symbols) {
    const std::string last(1, digit_symbol(puzzle.size));
    std::string set =
        wording.say(puzzle.size > 9 ? "set.extended" : "set.digits", {{"last", last}});
    if (!symbols.names.empty()) {
        const std::string all =
            ClueDescriber(puzzle.size, wording, symbols).digits(DigitSet::range(1, puzzle.size));
        set = symbols.drawn ? wording.say("set.pictures")
                            : wording.say("set.symbols", {{"list", all}});
    }
    return {{"set", set}, {"last", last}};
}

/// Says of a rule whose clues may be complete whether they are, as a solver must know.
std::string completeness_of(const Rule& rule, const Puzzle& puzzle, const Wording& wording) {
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

/// Joined rules that have no name of their own go by the names of all.
std::string kind_name_in(const Wording& wording, const std::string& kind) {
    if (wording.phrases().contains("kind." + kind)) {
        return wording.say("kind." + kind);
    }
    Strings names;
    for (const std::string& rule : rule_names(kind)) {
        names.push_back(wording.say("kind." + rule));
    }
    return joined(names, " + ");
}

}  // namespace

std::string sentence_for(const Step& step, int size, const Wording& wording,
                         const Symbols& symbols) {
    const ClueDescriber speaker(size, wording, symbols);
    const std::string reason = speaker.reason(step);
    // A single's reason already says where its digit goes.
    return !step.placed.empty() && step.technique.rung != Rung::None
               ? reason
               : reason + " " + speaker.conclusion(step);
}

std::string hint_for(const Path& path, int size, const Wording& wording, const Symbols& symbols) {
    const Step* digits = nullptr;
    const Step* ships = nullptr;
    int filled = 0;
    int filled_before = 0;
    // The last few cells are never a hurdle, however few moves they leave.
    const auto placing = std::count_if(path.steps.begin(), path.steps.end(),
                                       [](const Step& step) { return !step.placed.empty(); });
    for (const Step& step : path.steps) {
        const Technique& technique = step.technique;
        if (technique.fleet_rung != FleetRung::None) {
            if (ships == nullptr || fleet_rank(step) > fleet_rank(*ships)) {
                ships = &step;
            }
            continue;
        }
        const bool narrower = digits != nullptr && digits->technique.rung == Rung::HiddenSingles &&
                              filled < placing / 2 && step.open_moves < digits->open_moves;
        if (digits == nullptr || technique.rung > digits->technique.rung || narrower) {
            digits = &step;
            filled_before = filled;
        }
        filled += static_cast<int>(step.placed.size());
    }
    Strings parts;
    if (digits != nullptr) {
        parts.push_back(wording.say(filled_before == 0 ? "hint.start" : "hint.after",
                                    {{"n", std::to_string(filled_before)}}));
        parts.push_back(digits->struck.size() > 6
                            ? ClueDescriber(size, wording, symbols).reason(*digits)
                            : sentence_for(*digits, size, wording, symbols));
    }
    if (ships != nullptr) {
        parts.push_back(wording.say("hint.fleet") + " " +
                        sentence_for(*ships, size, wording, symbols));
    }
    if (path.needs.beyond()) {
        parts.push_back(wording.say("hint.beyond"));
    }
    return joined(parts, " ");
}

std::string rules_for(const Puzzle& puzzle, const std::string& voice, const Wording& wording,
                      const Symbols& symbols) {
    const Fillings fillings = rule_fillings(puzzle, wording, symbols);
    const auto first_of = [&](const std::string& key, const std::string& otherwise) {
        return wording.say(wording.phrases().contains(key) ? key : otherwise, fillings);
    };
    Strings parts{wording.say(voice + ".grid", fillings)};
    for (const Rule* rule : kind_named(puzzle.kind).rules()) {
        const std::string name(rule->traits().name);
        // A rule with no boxes has its own sentence about the grid.
        if (wording.phrases().contains("grid." + name)) {
            parts.front() = wording.say("grid." + name, fillings);
        }
        // The short rules suit a child too, where there are no simpler ones.
        parts.push_back(first_of(fmt::format("{}.{}", voice, name), "short." + name));
        parts.push_back(completeness_of(*rule, puzzle, wording));
    }
    std::erase(parts, "");
    return joined(parts, voice == "rules" ? "\n" : " ");
}

std::string example_caption(const Puzzle& puzzle, const Wording& wording, const Symbols& symbols) {
    const Kind& kind = kind_named(puzzle.kind);
    Fillings fillings = rule_fillings(puzzle, wording, symbols);
    fillings.merge(kind.figure(puzzle, Role::Example).caption);
    return wording.say("example." + std::string(kind.rules().front()->traits().name), fillings);
}

std::string kind_title(const Puzzle& puzzle, const Wording& wording) {
    std::string title = kind_name_in(wording, puzzle.kind);
    if (puzzle.size != 9) {
        title += fmt::format(" {0}×{0}", puzzle.size);
    }
    // Complete clues make for other rules, so a reader must be able to tell such puzzles apart.
    Strings complete;
    for (const std::string& clue : puzzle.complete) {
        complete.push_back(wording.say("all." + clue));
    }
    return complete.empty() ? title : fmt::format("{} ({})", title, joined(complete, ", "));
}

}  // namespace gridpress
