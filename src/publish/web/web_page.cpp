#include "publish/web/web_page.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "config/resources.hpp"
#include "engine/fleet/ship_board.hpp"
#include "formats/web_data.hpp"
#include "kinds/judging.hpp"
#include "kinds/registry.hpp"
#include "publish/sentences.hpp"
#include "publish/web/spoken_clues.hpp"

namespace gridpress {
namespace {

std::string web_file(const std::string& name) {
    return TextFile(resource_folder() / "templates/web" / name, Legacy::Refuse).rest(1U << 20U);
}

/// A page opened from a file may not load modules, so they become one plain script, each after
/// those that it imports and without its comments.
void append_module(const std::string& name, std::set<std::string>& done, std::string& script) {
    if (!done.insert(name).second) {
        return;
    }
    std::string body;
    for (const std::string& line : split(web_file(name), '\n')) {
        const std::string_view code = trimmed(line);
        const bool is_comment = code.starts_with("* ") || code == "*" || code == "*/" ||
                                code == "/**" || code.starts_with("//") ||
                                (code.starts_with("/**") && code.ends_with("*/"));
        if (code.starts_with("import ")) {
            append_module(split(code, '"').at(1).substr(2), done, script);
        } else if (!code.empty() && !is_comment) {
            body.append(code.starts_with("export ") ? code.substr(7) : code).append("\n");
        }
    }
    script += body;
}

Strings symbols_of(const Shown& shown) {
    // In the order of the drawings, hollow and solid as they are.
    const Strings pictures = characters_of("★○▲□♥✚☾◇↑");
    Strings symbols;
    for (Digit digit = 1; digit <= shown.puzzle.size; ++digit) {
        symbols.push_back(shown.symbols.drawn ? pictures.at(digit - 1)
                                              : shown.symbols.text_of(digit));
    }
    return symbols;
}

std::vector<Cells> ships_as_listed(const Puzzle& puzzle) {
    std::vector<Cells> ships;
    for (const ShipMark& ship : ships_in(puzzle.fleet->solution.value(), puzzle.size)) {
        ships.push_back(cells_of(ship, puzzle.size));
    }
    auto next = ships.begin();
    for (const std::vector<Digit>& digits : puzzle.fleet->digits) {
        const auto shows = [&](const Cells& cells) {
            return std::equal(
                cells.begin(), cells.end(), digits.begin(), digits.end(),
                [&](Cell cell, Digit digit) { return puzzle.solution[cell] == digit; });
        };
        std::iter_swap(next, std::find_if(next, ships.end(), [&](const Cells& cells) {
                           return shows(cells) || shows({cells.rbegin(), cells.rend()});
                       }));
        if (!shows(*next)) {
            std::reverse(next->begin(), next->end());
        }
        ++next;
    }
    return ships;
}

/// The theme's colour, darkened until white type on it is easy to read.
std::string accent_of(const Theme& theme) {
    Ink ink = theme.cover_colour;
    while (ink.darkness() < 0.68) {
        ink = ink.towards(Ink::black(), 0.1);
    }
    const Rgb look = ink.on_screen();
    return fmt::format("--accent:rgb({:.0f},{:.0f},{:.0f})", look.red * 255, look.green * 255,
                       look.blue * 255);
}

}  // namespace

WebPages::WebPages(Studio& studio, const Wording& wording, std::string title, bool shows_mistakes)
    : studio_(studio),
      wording_(wording),
      title_(std::move(title)),
      shows_mistakes_(shows_mistakes),
      form_(web_file("puzzle.html")),
      style_(web_file("player.css")),
      script_("(() => {\n\"use strict\";\n") {
    std::set<std::string> done;
    append_module("main.js", done, script_);
    script_ += "})();\n";
    for (const auto& [key, phrase] : wording.phrases()) {
        if (key.starts_with("web.")) {
            words_[key.substr(4)] = phrase;
        }
    }
}

Fillings WebPages::common(bool alone) const {
    Fillings fillings{{"language", wording_.language()},
                      {"title", title_},
                      {"help", wording_.say("book.how-to-play")},
                      {"time", wording_.say("blank.time")},
                      {"look", accent_of(studio_.theme())}};
    fillings.insert(words_.begin(), words_.end());
    for (auto& filling : fillings) {
        filling.second = markup_escaped(filling.second);
    }
    fillings["style"] =
        alone ? "<style>\n" + style_ + "</style>" : R"(<link rel="stylesheet" href="player.css">)";
    fillings["scripts"] =
        alone ? "<script>\n" + script_ + "</script>"
              : R"(<script src="edition.js"></script><script src="player.js"></script>)";
    fillings["archive"] =
        alone ? "" : "<a href=\"archive.html\">" + fillings.at("archive") + "</a>";
    return fillings;
}

std::string WebPages::description(const Puzzle& puzzle) const {
    return markup_escaped(kind_title(puzzle, wording_) + " · " + wording_.level(puzzle.level));
}

std::string WebPages::data(const Online& online, const Figure& figure) const {
    const Puzzle& puzzle = online.shown.puzzle;
    WebPuzzle web{.puzzle = &puzzle,
                  .page = online.page,
                  .symbols = symbols_of(online.shown),
                  .about = spoken_clues(figure, wording_),
                  .path = path_of(puzzle),
                  .shows_mistakes = shows_mistakes_,
                  .words = words_};
    if (puzzle.has_digits()) {
        const auto topology = kind_named(puzzle.kind).topology(puzzle);
        for (int house = 0; house < topology->house_count(); ++house) {
            web.houses.push_back(topology->house(house).cells);
        }
        for (Cell cell = 0; topology->has_extra_peers() && cell < topology->cell_count(); ++cell) {
            web.extra_peers.push_back(topology->extra_peers(cell));
        }
    } else {
        for (const HouseName line : all_lines(puzzle.size)) {
            web.houses.push_back(line_cells(line, puzzle.size));
        }
    }
    if (puzzle.fleet) {
        web.ships = ships_as_listed(puzzle);
    }
    for (const Step& step : web.path.steps) {
        web.sentences.push_back(sentence_for(step, puzzle.size, wording_, online.shown.symbols));
    }
    return web_puzzle_json(web);
}

std::string WebPages::puzzle(const Online& online, bool alone) {
    const Puzzle& puzzle = online.shown.puzzle;
    // The player draws the digits and the fleet list itself, as they change.
    Figure figure = figure_of(puzzle, Role::Puzzle);
    figure.digits.clear();
    figure.fleet_list.clear();
    const GridMetrics metrics =
        grid_metrics(studio_, figure, std::max(mm(14), least_cell(studio_, figure, {})));
    const std::string svg = encode_svg(draw_grid(studio_, figure, {}, metrics));
    const auto share = [&](Length length) { return 100 * (length / metrics.size.width); };

    Fillings fillings = common(alone);
    fillings["look"] += fmt::format(
        ";--size:{};--left:{:.3f};--top:{:.3f};--side:{:.3f};--notes:{:.0f};--keys:{};--widest:{:."
        "2f}",
        puzzle.size, share(metrics.cells.left), share(metrics.cells.top),
        share(metrics.cells.width), std::ceil(std::sqrt(puzzle.size)),
        puzzle.size > 9 ? puzzle.size / 2 : puzzle.size,
        std::max(1.0, widest_symbol(studio_, online.shown.symbols) * 0.75));
    fillings["heading"] = alone ? description(puzzle) : markup_escaped(online.heading);
    fillings["kind"] = alone ? "" : description(puzzle);
    fillings["shapes"] = !figure.has_digits            ? "bare"
                         : figure.has_corner_numbers() ? "corner-numbers"
                                                       : "";
    fillings["artwork"] = svg.substr(svg.find("<svg"));
    fillings["data"] = data(online, figure);
    fillings["keys"] += puzzle.fleet ? " " + markup_escaped(words_.at("fleet-keys")) : "";
    // The long rules tell a reader what to do with a pencil, so the short ones serve here.
    fillings["rules"] = markup_escaped(rules_for(puzzle, "short", wording_, online.shown.symbols));
    return filled_in(form_, fillings);
}

std::string WebPages::archive(const std::vector<Online>& all, bool index) const {
    Fillings fillings = common(false);
    fillings["heading"] = markup_escaped(words_.at("archive"));
    fillings["role"] = index ? "index" : "";
    std::string& links = fillings["links"];
    for (const Online& online : all) {
        links += fmt::format("<li><a href=\"{}\">{}<small>{}</small></a></li>\n", online.page,
                             markup_escaped(online.heading), description(online.shown.puzzle));
    }
    return filled_in(web_file("archive.html"), fillings);
}

}  // namespace gridpress
