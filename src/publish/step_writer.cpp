#include "publish/step_writer.hpp"

#include <array>
#include <map>

#include <fmt/core.h>

#include "config/symbol_choice.hpp"

namespace gridpress {
namespace {

/// The key of the phrase that names a box by where it lies, or nothing if there are too many.
std::string box_position_key(int index, int size) {
    const std::optional<BoxShape> shape = box_shape(size);
    if (!shape || size / shape->rows > 3 || size / shape->columns > 3) {
        return {};
    }
    const int down = size / shape->rows;
    const int across = size / shape->columns;
    const auto position = [](int place, int count, const char* first, const char* last) {
        if (place == 0) {
            return first;
        }
        return place == count - 1 ? last : "middle";
    };
    return fmt::format("house.{}-{}", position(index / across, down, "top", "bottom"),
                       position(index % across, across, "left", "right"));
}

std::string bracketed_if_several(const Strings& items) {
    return items.size() == 1 ? items.front() : fmt::format("({})", joined(items, ", "));
}

}  // namespace

std::string StepWriter::phrase_key(const Step& step) const {
    std::string key = fmt::format("step.{}{}{}", step.technique.name,
                                  step.variant.empty() ? "" : "-", step.variant);
    if (step.technique.broader.empty() || wording_.is_overridden(key)) {
        return key;
    }
    std::string broader = fmt::format("step.{}", step.technique.broader);
    return !wording_.has(key) || wording_.is_overridden(broader) ? broader : key;
}

std::string StepWriter::reason(const Step& step) const {
    Strings links;
    links.reserve(step.chain.size());
    for (const Candidate link : step.chain) {
        links.push_back(fmt::format("{} ({})", cell(link.cell), symbol(link.digit)));
    }
    const Cells none{0};
    const Cells& ends = step.cells.empty() ? none : step.cells;
    Fillings fillings{
        {"house", houses(step.houses)},       {"cover", houses(step.covers)},
        {"cells", cells(step.cells)},         {"anycells", any_of(cell_names(step.cells))},
        {"first", cell(ends.front())},        {"last", cell(ends.back())},
        {"digits", digits(step.digits)},      {"anydigits", any_of(symbols_of(step.digits))},
        {"chain", joined(links, ", ")},       {"ship", series(step.ship, "–")},
        {"clue", std::to_string(step.clue)},  {"length", std::to_string(step.length)},
        {"count", std::to_string(step.cases)}};
    add_cases(step, fillings);
    add_named(step, fillings);
    const std::string key = phrase_key(step);
    const std::string text = wording_.say(key, fillings);
    // A house's name is in lower case, for use inside a sentence.
    return wording_.say(key).starts_with("{house}") ? wording_.capitalised(text) : text;
}

void StepWriter::add_cases(const Step& step, Fillings& fillings) const {
    Strings lists;
    Strings sums;
    Strings equations;
    Strings ships;
    for (const std::vector<Digit>& list : step.possibilities) {
        const std::string plain = series(list, ", ");
        lists.push_back(list.size() == 1 ? plain : fmt::format("({})", plain));
        sums.push_back(list.empty() ? std::string("0") : series(list, "+"));
        ships.push_back(series(list, "–"));
        if (!list.empty()) {
            equations.push_back(fmt::format("{}\u00A0=\u00A0{}",
                                            series({list.begin() + 1, list.end()}, "+"),
                                            symbol(list.front())));
        }
    }
    Strings places;
    Strings spans;
    Strings ways;
    Strings placings;
    for (std::size_t i = 0; i < step.places.size(); ++i) {
        places.push_back(bracketed_if_several(cell_names(step.places[i])));
        spans.push_back(span(step.places[i]));
        if (i < sums.size()) {
            ways.push_back(fmt::format("{} ({})", spans.back(), sums[i]));
            placings.push_back(fmt::format("{} ({})", spans.back(), ships[i]));
        }
    }
    fillings.insert({{"cases", any_of(lists)},
                     {"sums", any_of(sums)},
                     {"equations", any_of(equations)},
                     {"ships", wording_.list(ships)},
                     {"places", any_of(places)},
                     {"spans", any_of(spans)},
                     {"ways", any_of(ways)},
                     {"placings", any_of(placings)}});
}

void StepWriter::add_named(const Step& step, Fillings& fillings) const {
    const auto add_list = [&](std::string_view name, const Strings& items) {
        fillings[std::string(name)] = wording_.list(items);
        fillings[fmt::format("any{}", name)] = any_of(items);
    };
    for (const auto& [name, number] : step.facts) {
        fillings[std::string(name)] = std::to_string(number);
    }
    std::map<std::string_view, std::vector<DigitSet>> sets_by_name;
    for (const auto& [name, set] : step.named_digits) {
        sets_by_name[name].push_back(set);
        add_list(name, symbols_of(set));
    }
    for (const auto& [name, list] : step.named_cells) {
        Strings items = cell_names(list);
        const std::vector<DigitSet>& sets = sets_by_name[name];
        for (std::size_t i = 0; sets.size() == items.size() && i < items.size(); ++i) {
            items[i] = fmt::format("{} ({})", items[i], joined(symbols_of(sets[i]), ", "));
        }
        add_list(name, items);
    }
}

std::string StepWriter::conclusion(const Step& step) const {
    Strings parts;
    // Several digits share a sentence, unless the user's own words for a digit must be kept.
    const bool shares_sentence = step.placed.size() > 1 && wording_.has("then.all-placed") &&
                                 !wording_.is_overridden("then.placed");
    for (const Candidate placed : step.placed) {
        parts.push_back(
            wording_.say(shares_sentence ? "then.one-of-placed" : "then.placed",
                         {{"cell", cell(placed.cell)}, {"digit", symbol(placed.digit)}}));
    }
    if (shares_sentence) {
        parts = {wording_.say("then.all-placed", {{"list", wording_.list(parts)}})};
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

std::string StepWriter::cell(Cell cell) const {
    return letters_.name_of(cell, size_);
}

Strings StepWriter::cell_names(const Cells& list) const {
    Strings names;
    names.reserve(list.size());
    for (const Cell one : list) {
        names.push_back(cell(one));
    }
    return names;
}

std::string StepWriter::cells(const Cells& list) const {
    return wording_.list(cell_names(list));
}

std::string StepWriter::span(const Cells& place) const {
    return place.size() < 2 ? cells(place)
                            : fmt::format("{}–{}", cell(place.front()), cell(place.back()));
}

std::string StepWriter::symbol(Digit digit) const {
    return symbols_.drawn ? spoken_symbol(symbols_.text_of(digit), wording_)
                          : symbols_.text_of(digit);
}

Strings StepWriter::symbols_of(DigitSet set) const {
    Strings names;
    for (const Digit digit : set) {
        // A set may hold small counts too, and no symbol stands for 0.
        names.push_back(digit == 0 ? std::string("0") : symbol(digit));
    }
    return names;
}

std::string StepWriter::digits(DigitSet set) const {
    return wording_.list(symbols_of(set));
}

std::string StepWriter::series(const std::vector<Digit>& list, std::string_view between) const {
    Strings names;
    names.reserve(list.size());
    for (const Digit digit : list) {
        names.push_back(digit == 0 ? std::string("?") : symbol(digit));
    }
    return joined(names, between);
}

std::string StepWriter::any_of(Strings items) const {
    if (items.size() < 2 || !wording_.has("then.or")) {
        return joined(items, " / ");
    }
    const std::string last = items.back();
    items.pop_back();
    return wording_.say("then.or", {{"list", joined(items, ", ")}, {"last", last}});
}

std::string StepWriter::house(HouseName name) const {
    constexpr std::array kKeys{"house.row",    "house.column",   "house.box",
                               "house.region", "house.diagonal", "house.window"};
    if (name.type == HouseType::Box) {
        const std::string key = box_position_key(name.index, size_);
        // A job that has its own word for a box keeps it.
        if (wording_.is_overridden(key) ||
            (wording_.has(key) && !wording_.is_overridden("house.box"))) {
            return wording_.say(key);
        }
    }
    return wording_.say(kKeys.at(static_cast<std::size_t>(name.type)),
                        {{"n", std::to_string(name.index + 1)}, {"cell", cell(name.index)}});
}

std::string StepWriter::houses(const std::vector<HouseName>& list) const {
    Strings names;
    names.reserve(list.size());
    for (const HouseName name : list) {
        names.push_back(house(name));
    }
    return wording_.list(names);
}

/// Digits that go from the same cells are named together.
std::string StepWriter::struck(const std::vector<Candidate>& candidates) const {
    std::map<Digit, Cells> by_digit;
    for (const Candidate candidate : candidates) {
        by_digit[candidate.digit].push_back(candidate.cell);
    }
    std::map<Cells, DigitSet> by_cells;
    for (const auto& [digit, from] : by_digit) {
        by_cells[from].insert(digit);
    }
    Strings parts;
    parts.reserve(by_cells.size());
    for (const auto& [from, set] : by_cells) {
        parts.push_back(
            wording_.say("then.from", {{"digits", digits(set)}, {"cells", cells(from)}}));
    }
    return joined(parts, "; ");
}

}  // namespace gridpress
