#include "publish/web/spoken_clues.hpp"

#include <algorithm>

#include "publish/cell_letters.hpp"

namespace gridpress {

Strings spoken_clues(const Figure& figure, const std::vector<WebHouse>& houses,
                     const Wording& wording) {
    const int size = figure.size;
    const CellLetters letters(wording);
    std::vector<Strings> parts(figure.extent().cell_count());
    const auto add = [&](const Cells& cells, const std::string& key, int number = 0) {
        Strings names;
        for (const Cell cell : cells) {
            names.push_back(letters.name_of(cell, size));
        }
        const std::string text = wording.say(
            "spoken." + key, {{"n", std::to_string(number)}, {"cells", joined(names, " ")}});
        for (const Cell cell : cells) {
            parts[cell].push_back(text);
        }
    };
    for (const DrawnClue& drawn : figure.clues) {
        // A number beside a line is known by its side, and any other clue by its name.
        constexpr std::array kSides{"left", "top", "right", "bottom"};
        const auto* label = std::get_if<EdgeLabel>(&drawn.marks.at(0));
        add(drawn.clue.cells,
            label != nullptr ? kSides.at(static_cast<std::size_t>(label->side)) : drawn.clue.name,
            drawn.clue.value.value_or(0));
    }
    add(figure.tinted, "shaded");
    for (const auto& [cell, shape] : figure.reveals) {
        constexpr std::array kShapes{"submarine", "left-end",   "right-end",
                                     "top-end",   "bottom-end", "middle"};
        if (const std::size_t index = std::string_view("o<>^v+").find(static_cast<char>(shape));
            index < kShapes.size()) {
            add({cell}, kShapes[index]);
        }
    }

    for (Cell cell = 0; figure.has_irregular_regions && cell < size * size; ++cell) {
        add({cell}, "region", figure.regions[cell]);
    }
    for (const WebHouse& house : houses) {
        if (house.id.type == HouseType::Diagonal || house.id.type == HouseType::Window) {
            for (const Cell cell : house.cells) {
                parts[cell].push_back(house.name);
            }
        }
    }
    Strings texts(parts.size());
    std::transform(parts.begin(), parts.end(), texts.begin(),
                   [](const Strings& list) { return joined(list, ", "); });
    return texts;
}

}  // namespace gridpress
