#include <algorithm>

#include <pugixml.hpp>

#include "core/strings.hpp"
#include "formats/foreign.hpp"

namespace gridpress {

void read_opensudoku(TextFile& file, const PuzzleSink& sink) {
    const std::string text = with_plain_spaces(file.rest(kMostDocumentBytes));
    std::ptrdiff_t counted_to = 0;
    int line = 1;
    const auto place_at = [&](std::ptrdiff_t offset) {
        offset = std::clamp(offset, counted_to, static_cast<std::ptrdiff_t>(text.size()));
        line +=
            static_cast<int>(std::count(text.begin() + counted_to, text.begin() + offset, '\n'));
        counted_to = offset;
        return Place{file.name(), line};
    };

    pugi::xml_document document;
    const auto result =
        document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
    if (!result) {
        throw Error("this is not valid XML: " + lowered(result.description()),
                    "export the file again", place_at(result.offset));
    }
    const pugi::xml_node root = document.child("opensudoku");
    if (root.empty()) {
        throw Error("this XML file is not an OpenSudoku collection",
                    "export the puzzles as text, one a line", place_at(0));
    }

    const auto read_game = [&](const pugi::xml_node& game) {
        const Place place = place_at(game.offset_debug());
        sink(at_place(place, [&] { return classic_from(trimmed(game.attribute("data").value())); }),
             place);
    };
    for (const pugi::xml_node& node : root.children()) {
        if (std::string_view(node.name()) == "game") {
            read_game(node);
        }
        for (const pugi::xml_node& game : node.children("game")) {
            read_game(game);
        }
    }
}

}  // namespace gridpress
