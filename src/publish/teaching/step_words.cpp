#include "publish/teaching/step_words.hpp"

#include <fmt/core.h>

#include "publish/grid_names.hpp"
#include "publish/sentences.hpp"
#include "publish/teaching/step_diagram.hpp"

namespace gridpress {
namespace {

/// A job's own sentence for a technique goes before ours.
bool may_retell(const Step& step, const Wording& wording) {
    return can_teach_in(wording) &&
           !wording.is_overridden(fmt::format("step.{}", step.technique.name));
}

}  // namespace

bool has_simple_words(const Step& step, const Wording& wording) {
    return is_single(step) && may_retell(step, wording);
}

bool can_teach_in(const Wording& wording) {
    const bool is_reworded =
        wording.is_overridden("rules.grid") || wording.is_overridden("step.hidden-single");
    return wording.has("nudge.place") &&
           (!is_reworded || wording.is_overridden("teach.first-moves"));
}

std::string in_turn(Strings sentences) {
    std::erase(sentences, "");
    return joined(sentences, " ");
}

std::string StepWords::say(const std::string& key, const Fillings& fillings) const {
    const std::string simple = "simple." + key.substr(key.find('.') + 1);
    const std::string& chosen = reader_ == Reader::Child && wording_.has(simple) ? simple : key;
    const std::string text = wording_.say(chosen, fillings);
    return wording_.say(chosen).starts_with("{house}") ? wording_.capitalised(text) : text;
}

std::string StepWords::in_its_grid(const std::string& text) const {
    return step_.grid == 0 ? text
                           : in_turn({in_grid_named(worked_.whole, step_.grid, wording_), text});
}

std::string StepWords::name() const {
    const std::string key = fmt::format("lesson.{}.title", step_.technique.name);
    return wording_.has(key) && !is_single(step_) && reader_ == Reader::Adult ? wording_.say(key)
                                                                              : "";
}

/// A region or a diagonal goes by one of its cells, so a row stands in for it.
std::string StepWords::house_to_look_at() const {
    const int size = worked_.grid.size;
    const auto names_no_cell = [](HouseName name) {
        return name.type != HouseType::Region && name.type != HouseType::Diagonal;
    };
    if (!step_.houses.empty() && std::ranges::all_of(step_.houses, names_no_cell)) {
        return writer_.houses(step_.houses);
    }
    Cells cells = step_.cells;
    for (const auto* list : {&step_.placed, &step_.struck}) {
        for (const Candidate candidate : *list) {
            cells.push_back(candidate.cell);
        }
    }
    cells.insert(cells.end(), step_.ships.begin(), step_.ships.end());
    cells.insert(cells.end(), step_.water.begin(), step_.water.end());
    const Cell cell = cells.at(0);
    if (is_fleet_step(step_) || !worked_.grid.regions.empty() || !step_.houses.empty()) {
        return writer_.house({HouseType::Row, cell / size});
    }
    return writer_.house({HouseType::Box, box_regions(size)[cell] - 1});
}

std::string StepWords::where_to_look() const {
    const Fillings fillings{{"house", house_to_look_at()}, {"digit", writer_.digits(step_.digits)}};
    if (is_fleet_step(step_)) {
        const bool has_place = !step_.houses.empty() || !step_.cells.empty();
        return say(has_place ? "nudge.house" : "nudge.ships", fillings);
    }
    if (!is_standard(step_.technique)) {
        return say("nudge.clue", fillings);
    }
    if (is_single(step_) && step_.houses.empty()) {
        return say("nudge.cell", fillings);
    }
    if (is_single(step_) || step_.covers.size() == 1) {
        return say("nudge.place", fillings);
    }
    if (is_about_one_digit(step_)) {
        return say("nudge.digit", fillings);
    }
    return say(step_.houses.empty() ? "nudge.start" : "nudge.house", fillings);
}

std::string StepWords::nudge() const {
    return in_its_grid(where_to_look());
}

std::string StepWords::along_the_chain() const {
    const auto about = [&](const std::string& key, Candidate one, Candidate other) {
        return wording_.say(key, {{"cell", writer_.cell(one.cell)},
                                  {"digit", writer_.symbol(one.digit)},
                                  {"next", writer_.cell(other.cell)},
                                  {"other", writer_.symbol(other.digit)}});
    };
    const std::vector<Candidate>& chain = step_.chain;
    Strings sentences;
    for (std::size_t i = 0; i + 1 < chain.size(); i += 2) {
        const std::string key = fmt::format("teach.chain-{}{}", i == 0 ? "if" : "on",
                                            chain[i].cell == chain[i + 1].cell ? "-same" : "");
        sentences.push_back(about(key, chain[i], chain[i + 1]));
    }
    sentences.push_back(about("teach.chain-ends", chain.front(), chain.back()));
    return in_turn(sentences);
}

std::string StepWords::by_the_pivot() const {
    const Cell pivot = step_.cells.at(0);
    Fillings fillings{{"cell", writer_.cell(pivot)}, {"other", writer_.digits(step_.digits)}};
    Strings sentences;
    for (const Cell wing : {step_.cells.at(1), step_.cells.at(2)}) {
        fillings["digit"] = writer_.digits(worked_.candidates[wing] - step_.digits);
        fillings["next"] = writer_.cell(wing);
        sentences.push_back(wording_.say("teach.wing-if", fillings));
    }
    if (worked_.candidates[pivot].meets(step_.digits)) {
        sentences.push_back(wording_.say("teach.wing-itself", fillings));
    }
    sentences.push_back(wording_.say("teach.wing-ends", fillings));
    return in_turn(sentences);
}

std::string StepWords::explanation() const {
    const int size = worked_.grid.size;
    if (may_retell(step_, wording_) && is_standard(step_.technique) &&
        (is_wing(step_) || !step_.chain.empty())) {
        return in_its_grid(in_turn(
            {is_wing(step_) ? by_the_pivot() : along_the_chain(), writer_.conclusion(step_)}));
    }
    if (reader_ == Reader::Child && has_simple_words(step_, wording_)) {
        const auto [cell, digit] = step_.placed.front();
        return in_its_grid(say(step_.houses.empty() ? "simple.only-digit" : "simple.only-place",
                               {{"house", house_to_look_at()},
                                {"digit", writer_.symbol(digit)},
                                {"row", std::to_string(cell / size + 1)},
                                {"column", std::to_string(cell % size + 1)}}));
    }
    return sentence();
}

std::string StepWords::sentence() const {
    return in_its_grid(sentence_for(step_, worked_.grid.size, wording_, symbols_));
}

std::string StepWords::about_the_notes() const {
    return in_turn({is_about_one_digit(step_)
                        ? say("teach.one-digit", {{"digit", writer_.digits(step_.digits)}})
                        : "",
                    worked_.has_earlier_strikes ? say("teach.earlier", {}) : ""});
}

std::string StepWords::consequence() const {
    if (!worked_.opens || !can_teach_in(wording_)) {
        return {};
    }
    const Step& single = *worked_.opens;
    return say(single.houses.empty() ? "teach.opens-cell" : "teach.opens-place",
               {{"cell", writer_.cells(single.cells)},
                {"digit", writer_.digits(single.digits)},
                {"house", writer_.houses(single.houses)}});
}

}  // namespace gridpress
