#include "publish/web/web_page.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>
#include <kainjow/mustache.hpp>

#include "config/resources.hpp"
#include "config/symbol_choice.hpp"
#include "engine/fleet/ship_board.hpp"
#include "formats/web_data.hpp"
#include "kinds/judging.hpp"
#include "kinds/registry.hpp"
#include "output/data_address.hpp"
#include "publish/sentences.hpp"
#include "publish/web/spoken_clues.hpp"

namespace gridpress {
namespace {

using TemplateData = kainjow::mustache::data;

std::string web_file(const std::string& name) {
    return TextFile(resource_folder() / "templates/web" / name, Legacy::Refuse).rest(1U << 20U);
}

std::string rendered(const std::string& source, const TemplateData& values) {
    kainjow::mustache::mustache page(source);
    std::string html = page.render(values);
    if (!page.is_valid()) {
        throw std::logic_error("a template in templates/web is broken: " + page.error_message());
    }
    return html;
}

Strings symbols_of(const StyledPuzzle& styled, const Wording& wording) {
    // These characters match the printed shapes in order, and in being hollow or solid.
    const Strings shapes = characters_of("★○▲□♥✚☾◇↑");
    Strings symbols;
    for (Digit digit = 1; digit <= styled.puzzle.size; ++digit) {
        const std::string name = styled.symbols.text_of(digit);
        if (!styled.symbols.pictures.empty()) {
            symbols.push_back(spoken_symbol(name, wording));
        } else {
            symbols.push_back(styled.symbols.drawn ? shapes.at(digit - 1) : name);
        }
    }
    return symbols;
}

/// A screen has colour, whatever inks the job prints with.
std::string address_of(const std::shared_ptr<const Picture>& picture) {
    constexpr int kPixels = 192;
    const JobInks inks{.sort = JobInks::Sort::Full};
    Frame frame{.size = picture->size_within({inch(1), inch(1)})};
    frame.add(Image{picture, {{}, {}, frame.size.width, frame.size.height}});
    return picture->outlines ? data_address("image/svg+xml", encode_svg(frame, inks))
                             : data_address("image/png", encode_png(frame, kPixels, inks));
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

/// The values that every page's template uses.
TemplateData common_values(const Wording& wording, const Fillings& words, const std::string& title,
                           const Theme& theme) {
    TemplateData phrases;
    for (const auto& [key, phrase] : words) {
        phrases.set(key, phrase);
    }
    TemplateData values;
    values.set("words", phrases);
    values.set("language", wording.language());
    values.set("title", title);
    values.set("accent", accent_of(theme));
    return values;
}

}  // namespace

WebPageWriter::WebPageWriter(DrawContext& context, const Wording& wording, std::string title,
                             bool shows_mistakes)
    : context_(context),
      wording_(wording),
      title_(std::move(title)),
      shows_mistakes_(shows_mistakes),
      puzzle_template_(web_file("puzzle.html")),
      style_(web_file("player.css")),
      script_(web_file("player.bundle.js")) {
    for (const auto& [key, phrase] : wording.phrases()) {
        if (key.starts_with("web.")) {
            words_[key.substr(4)] = phrase;
        }
    }
}

std::string WebPageWriter::description(const Puzzle& puzzle) const {
    return kind_title(puzzle, wording_) + " · " + wording_.level(puzzle.level);
}

std::string WebPageWriter::data(const WebPage& web_page, const Figure& figure) const {
    const Puzzle& puzzle = web_page.styled.puzzle;
    WebPuzzle web{.puzzle = &puzzle,
                  .page = web_page.page,
                  .symbols = symbols_of(web_page.styled, wording_),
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
        web.sentences.push_back(sentence_for(step, puzzle, wording_, web_page.styled.symbols));
    }
    return web_puzzle_json(web);
}

std::string WebPageWriter::puzzle(const WebPage& web_page, bool standalone) {
    const Puzzle& puzzle = web_page.styled.puzzle;
    // The player draws the digits and the fleet list itself, as they change.
    Figure figure = figure_of(puzzle, Role::Puzzle);
    figure.digits.clear();
    figure.fleet_list.clear();
    const GridMetrics metrics =
        grid_metrics(context_, figure, std::max(mm(14), least_cell(context_, figure, {})));
    const std::string svg = encode_svg(draw_grid(context_, figure, {}, metrics));
    const auto share = [&](Length length) { return 100 * (length / metrics.size.width); };

    const std::string measures = fmt::format(
        "--size:{};--left:{:.3f};--top:{:.3f};--side:{:.3f};"
        "--notes:{:.0f};--keys:{};--widest:{:.2f}",
        puzzle.size, share(metrics.cells.left), share(metrics.cells.top),
        share(metrics.cells.width), std::ceil(std::sqrt(puzzle.size)),
        puzzle.size > 9 ? puzzle.size / 2 : puzzle.size,
        std::max(1.0, widest_symbol(context_, web_page.styled.symbols) * 0.75));
    TemplateData values = common_values(wording_, words_, title_, context_.theme());
    values.set("standalone", standalone);
    values.set("style", style_);
    values.set("script", script_);
    values.set("measures", measures);
    values.set("heading", standalone ? description(puzzle) : web_page.heading);
    values.set("kind", standalone ? "" : description(puzzle));
    values.set("shapes", !figure.has_digits            ? "bare"
                         : figure.has_corner_numbers() ? "corner-numbers"
                                                       : "");
    values.set("artwork", svg.substr(svg.find("<svg")));
    values.set("data", data(web_page, figure));
    TemplateData pictures(TemplateData::type::list);
    for (const std::shared_ptr<const Picture>& picture : web_page.styled.symbols.pictures) {
        std::string& address = picture_addresses_[picture];
        if (address.empty()) {
            address = address_of(picture);
        }
        pictures.push_back(TemplateData("address", address));
    }
    values.set("pictures", pictures);
    values.set("has-fleet", puzzle.fleet.has_value());
    values.set("help", wording_.say("book.how-to-play"));
    values.set("time", wording_.say("blank.time"));
    // The long rules tell a reader what to do with a pencil, so the short ones serve here.
    values.set("rules", rules_for(puzzle, "short", wording_, web_page.styled.symbols));
    return rendered(puzzle_template_, values);
}

std::string WebPageWriter::archive(const std::vector<WebPage>& all, bool is_index) const {
    TemplateData links(TemplateData::type::list);
    for (const WebPage& web_page : all) {
        TemplateData link;
        link.set("page", web_page.page);
        link.set("heading", web_page.heading);
        link.set("description", description(web_page.styled.puzzle));
        links.push_back(link);
    }
    TemplateData values = common_values(wording_, words_, title_, context_.theme());
    values.set("is-index", is_index);
    values.set("links", links);
    return rendered(web_file("archive.html"), values);
}

}  // namespace gridpress
