#include <algorithm>
#include <cstring>

#include <fmt/core.h>
#include <pugixml.hpp>

#include "formats/reading.hpp"
#include "formats/remarks.hpp"
#include "formats/stray_lines.hpp"
#include "formats/text_lines.hpp"

namespace gridpress {
namespace {

/// A saved game is "version: N", then each cell as its value, its notes and whether the player may
/// edit it, with `|` after each. A given is a cell that may not be edited.
Puzzle saved_game_from(std::string_view data) {
    constexpr std::size_t kCells = 81;
    constexpr std::size_t kHeaderFields = 2;
    const auto fields = tokens_of(data, ":| \t\r\n");
    const std::size_t count = fields.size() - std::min(fields.size(), kHeaderFields);
    const std::size_t per_cell = count / kCells;
    if (count % kCells != 0 || per_cell < 3 || per_cell > 4) {
        throw Error(fmt::format("this saved game has {} fields, which do not make 81 cells", count),
                    "export the file again");
    }
    std::string givens;
    for (std::size_t start = kHeaderFields; start < fields.size(); start += per_cell) {
        const std::string_view value = fields[start];
        const std::string_view editable = fields[start + per_cell - 1];
        if (value.size() != 1 || (editable != "0" && editable != "1")) {
            throw Error(
                "this saved game is damaged at " + cell_name(static_cast<Cell>(givens.size()), 9),
                "export the file again");
        }
        givens += editable == "0" ? value[0] : '0';
    }
    return classic_from(givens);
}

Puzzle game_from(const pugi::xml_node& game) {
    const std::string_view data = trimmed(game.attribute("data").value());
    if (data.empty()) {
        throw Error("this game has no `data`", "export the file again");
    }
    return data.starts_with("version:") ? saved_game_from(data) : classic_from(data);
}

bool holds_grid(const pugi::xml_node& node) {
    const auto words = tokens_of(node.value(), kFieldSeparators);
    return !node.attribute("data").empty() ||
           std::any_of(words.begin(), words.end(), resembles_grid);
}

/// Text that stands among the games, and not in an element such as <name>.
bool is_loose_text(const pugi::xml_node& node) {
    const std::string_view parent = node.parent().name();
    return node.type() == pugi::node_pcdata &&
           (parent.empty() || parent == "opensudoku" || parent == "folder");
}

/// The words that a node gives as the name or the description of some puzzles.
std::string_view remark_in(const pugi::xml_node& node) {
    const std::string_view name = node.name();
    if (name == "name" || name == "description" || name == "comment") {
        return node.text().get();
    }
    return node.attribute("name").value();
}

/// The node after this one in the file's order.
pugi::xml_node node_after(pugi::xml_node node) {
    if (!node.first_child().empty()) {
        return node.first_child();
    }
    while (!node.empty() && node.next_sibling().empty()) {
        node = node.parent();
    }
    return node.next_sibling();
}

}  // namespace

void read_opensudoku(Reading& reading) {
    TextFile& file = reading.file();
    const std::string text = with_plain_spaces(file.rest(kMostDocumentBytes));
    std::ptrdiff_t counted_to = 0;
    int line = 1;
    const auto place_at = [&](std::ptrdiff_t offset) {
        offset = std::clamp(offset, counted_to, static_cast<std::ptrdiff_t>(text.size()));
        line +=
            static_cast<int>(std::count(text.begin() + counted_to, text.begin() + offset, '\n'));
        counted_to = offset;
        return SourceLocation{file.name(), line};
    };

    pugi::xml_document document;
    // As a fragment, text outside the root element is kept, and so can be looked at.
    const auto result = document.load_buffer(
        text.data(), text.size(), pugi::parse_default | pugi::parse_fragment, pugi::encoding_utf8);
    if (!result) {
        throw Error("this is not valid XML: " + lowered(result.description()),
                    "export the file again", place_at(result.offset));
    }
    const pugi::xml_node root = document.child("opensudoku");
    if (root.empty()) {
        throw Error("this XML file is not an OpenSudoku collection",
                    "export the puzzles as text, one a line", place_at(0));
    }

    StrayLines strays(reading);
    for (pugi::xml_node node = document.first_child(); !node.empty(); node = node_after(node)) {
        const auto margin = static_cast<std::ptrdiff_t>(std::strspn(node.value(), " \t\n"));
        const SourceLocation place = place_at(node.offset_debug() + margin);
        if (std::string_view(node.name()) == "game") {
            reading.add(at_place(place, [&] { return game_from(node); }), place.line, "OpenSudoku");
        } else if (is_loose_text(node)) {
            int number = place.line;
            for (const std::string& loose : split(trimmed(node.value()), '\n')) {
                strays.expect_harmless({loose, number++});
            }
        } else if (holds_grid(node)) {
            throw Error("this looks like a puzzle, but is not in a <game>",
                        "write it as <game data=\"...\"/>", place);
        } else if (!reading.options().as_classic) {
            at_place(place, [&] { expect_no_rule(remark_in(node), reading.options()); });
        }
    }
}

}  // namespace gridpress
