#include "publish/web/web_page.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>
#include <kainjow/mustache.hpp>

#include "art/mark_shapes.hpp"
#include "config/resources.hpp"
#include "config/symbol_choice.hpp"
#include "engine/fleet/ship_board.hpp"
#include "formats/web_data.hpp"
#include "kinds/judging.hpp"
#include "output/checksum.hpp"
#include "output/data_address.hpp"
#include "publish/sentences.hpp"
#include "publish/web/spoken_clues.hpp"
#include "publish/web/web_steps.hpp"
#include "publish/web/web_words.hpp"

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

/// The artwork's measures in cells, and what else the style needs to know of the puzzle.
std::string measures_of(const Figure& figure, const GridMetrics& metrics, double symbol_width) {
    return fmt::format(
        "--rows:{};--columns:{};--art-width:{:.4f};--art-height:{:.4f};--left:{:.4f};--top:{:.4f};"
        "--notes:{:.0f};--keys:{};--widest:{:.2f}",
        figure.extent().rows, figure.extent().columns, metrics.size.width / metrics.cell,
        metrics.size.height / metrics.cell, metrics.cells.left / metrics.cell,
        metrics.cells.top / metrics.cell, std::ceil(std::sqrt(figure.size)),
        figure.size > 9 ? figure.size / 2 : figure.size, std::max(1.0, symbol_width * 0.75));
}

/// The classes by which digits and notes keep clear of the artwork's marks.
std::string shape_classes(const Figure& figure) {
    Strings classes{figure.has_digits ? "" : "bare",
                    figure.has_corner_numbers() ? "corner-numbers" : "",
                    has_rings(figure) || !figure.marks<BadgeMark>().empty() ? "rings" : "",
                    has_edge_marks(figure) ? "edge-marks" : ""};
    std::erase(classes, "");
    return joined(classes, " ");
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
                             WebOptions options)
    : context_(context),
      wording_(wording),
      title_(std::move(title)),
      options_(options),
      puzzle_template_(web_file("puzzle.html")),
      style_(web_file("player.css")),
      script_(web_file("player.bundle.js")),
      version_(sha256_of(style_ + script_).substr(0, 8)),
      words_(web_words(wording)) {}

std::string WebPageWriter::description(const Puzzle& puzzle) const {
    const std::string kind = kind_title(puzzle, wording_);
    return options_.shows_levels ? fmt::format("{} · {}", kind, wording_.level(puzzle.level))
                                 : kind;
}

std::string WebPageWriter::data(const WebPage& web_page, const Figure& figure) const {
    const Puzzle& puzzle = web_page.styled.puzzle;
    WebPuzzle web{.puzzle = &puzzle,
                  .page = web_page.page,
                  .level = options_.shows_levels ? puzzle.level : std::string(),
                  .symbols = symbols_of(web_page.styled, wording_),
                  .pencil_marks = web_page.styled.pencil_marks,
                  .shows_mistakes = options_.shows_mistakes,
                  .words = words_};
    add_houses_and_steps(web, wording_, web_page.styled.symbols);
    web.about = spoken_clues(figure, web.houses, wording_);
    if (puzzle.fleet) {
        web.ships = ships_as_listed(puzzle);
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

    TemplateData values = common_values(wording_, words_, title_, context_.theme());
    values.set("standalone", standalone);
    values.set("style", style_);
    values.set("script", script_);
    values.set("version", version_);
    values.set("measures",
               measures_of(figure, metrics, widest_symbol(context_, web_page.styled.symbols)));
    values.set("heading", standalone ? kind_title(puzzle, wording_) : web_page.heading);
    values.set("kind", standalone ? wording_.level(puzzle.level) : description(puzzle));
    values.set("shapes", shape_classes(figure));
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
    values.set("rules", rules_for(puzzle, "screen", wording_, web_page.styled.symbols));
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
    values.set("version", version_);
    values.set("is-index", is_index);
    values.set("links", links);
    return rendered(web_file("archive.html"), values);
}

}  // namespace gridpress
