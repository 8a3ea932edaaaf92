#include "publish/teaching/hints.hpp"

#include "kinds/judging.hpp"
#include "publish/teaching/material.hpp"
#include "publish/teaching/turning_points.hpp"

namespace gridpress {
namespace {

/// Where a puzzle has digits too, a hint must say that it is about the ships.
std::string layer_of(const WorkedStep& hurdle, const Wording& wording) {
    return is_fleet_step(hurdle.step) && hurdle.grid.has_digits() ? wording.say("hint.fleet") : "";
}

std::string progress_before(const WorkedStep& hurdle, const Wording& wording) {
    return wording.say(hurdle.filled == 0 ? "hint.start" : "hint.after",
                       {{"n", std::to_string(hurdle.filled)}});
}

}  // namespace

const Hint& hint_for(const Puzzle& puzzle, Edition& edition) {
    std::map<std::string, Hint>& known = edition.teaching().hints;
    const std::string id = puzzle_id(puzzle);
    if (const auto found = known.find(id); found != known.end()) {
        return found->second;
    }
    const Path path = path_of(puzzle);
    Hint hint{.is_beyond = path.needs.beyond()};
    for (const std::size_t index : hurdles_of(path)) {
        hint.hurdles.push_back(worked_step(puzzle, path, index));
    }
    return known.emplace(id, std::move(hint)).first->second;
}

std::vector<Span> nudge_of(const Hint& hint, const Wording& wording, const Symbols& symbols,
                           Reader reader) {
    Strings sentences;
    for (const WorkedStep& hurdle : hint.hurdles) {
        const StepWords words(hurdle, wording, symbols, reader);
        const std::string name = is_fleet_step(hurdle.step) ? "" : words.name();
        sentences.push_back(
            in_turn({layer_of(hurdle, wording), name.empty() ? name : name + ".", words.nudge()}));
    }
    if (hint.hurdles.empty()) {
        sentences.push_back(wording.say("hint.beyond"));
    }
    return {{in_turn(sentences)}};
}

std::vector<Span> step_of(const Hint& hint, const WorkedStep& hurdle, const Wording& wording,
                          const Symbols& symbols, Reader reader, bool has_diagram) {
    const StepWords words(hurdle, wording, symbols, reader);
    std::string when = layer_of(hurdle, wording);
    // A job that has its own words for this keeps them, though a diagram shows the position.
    const bool is_worded =
        wording.is_overridden("hint.start") || wording.is_overridden("hint.after");
    if (!is_fleet_step(hurdle.step) && (!has_diagram || is_worded)) {
        when = progress_before(hurdle, wording);
    }
    const bool is_last = &hurdle == &hint.hurdles.back();
    return {{in_turn({when, words.explanation(), has_diagram ? words.consequence() : "",
                      is_last && hint.is_beyond ? wording.say("hint.beyond") : ""})}};
}

std::vector<Span> brief_steps_of(const Hint& hint, const Wording& wording, const Symbols& symbols) {
    Strings sentences;
    for (const WorkedStep& hurdle : hint.hurdles) {
        sentences.push_back(is_fleet_step(hurdle.step) ? layer_of(hurdle, wording)
                                                       : progress_before(hurdle, wording));
        sentences.push_back(StepWords(hurdle, wording, symbols).sentence());
    }
    sentences.push_back(hint.is_beyond ? wording.say("hint.beyond") : "");
    return {{in_turn(sentences)}};
}

}  // namespace gridpress
