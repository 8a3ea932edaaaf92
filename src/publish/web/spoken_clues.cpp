#include "publish/web/spoken_clues.hpp"

#include <algorithm>

namespace gridpress {

Strings spoken_clues(const Figure& figure, const Wording& wording) {
    const int size = figure.size;
    std::vector<Strings> parts(static_cast<std::size_t>(size) * size);
    const auto add = [&](const Cells& cells, const std::string& key, int number = 0) {
        Strings names;
        for (const Cell cell : cells) {
            names.push_back(cell_name(cell, size));
        }
        const std::string text = wording.say(
            "spoken." + key, {{"n", std::to_string(number)}, {"cells", joined(names, " ")}});
        for (const Cell cell : cells) {
            parts[cell].push_back(text);
        }
    };
    for (const EdgeLabel& label : figure.labels) {
        constexpr std::array kSides{"left", "top", "right", "bottom"};
        const bool of_row = label.side == Side::Left || label.side == Side::Right;
        add(line_cells({of_row ? HouseType::Row : HouseType::Column, label.index}, size),
            kSides.at(static_cast<std::size_t>(label.side)), label.number);
    }
    for (const Cage& cage : figure.cages) {
        add(cage.cells, "cage", cage.sum);
    }
    for (const Cells& thermo : figure.thermos) {
        add(thermo, "thermo");
    }
    for (const Cells& arrow : figure.arrows) {
        add(arrow, "arrow");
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
    Strings texts(parts.size());
    std::transform(parts.begin(), parts.end(), texts.begin(),
                   [](const Strings& list) { return joined(list, ", "); });
    return texts;
}

}  // namespace gridpress
