#include <cmath>
#include <cstdlib>

#include <cairo-ps.h>
#include <cairo-svg.h>
#include <fmt/chrono.h>
#include <fmt/format.h>

#include "core/error.hpp"
#include "core/strings.hpp"
#include "output/encode.hpp"
#include "output/painter.hpp"

namespace gridpress {
namespace {

/// Puts `text` in place of what lies between each `start` and the next `end`.
void rewrite(std::string& file, std::string_view start, char end, const std::string& text) {
    for (auto at = file.find(start); at != std::string::npos; at = file.find(start, at)) {
        at += start.size();
        file.replace(at, file.find(end, at) - at, text);
    }
}

/// Cairo names a picture by a count that it keeps for the whole process.
void renumber_pictures(std::string& svg) {
    const std::string start = "<image id=\"";
    int count = 0;
    for (auto at = svg.find(start); at != std::string::npos; at = svg.find(start, at)) {
        at += start.size();
        const std::size_t length = svg.find('"', at) - at;
        const std::string name = fmt::format("picture{}", ++count);
        const std::string reference = fmt::format("\"#{}\"", svg.substr(at, length));
        svg.replace(at, length, name);
        svg = replaced(svg, reference, fmt::format("\"#{}\"", name));
    }
}

std::string postscript_for(const Ink& wanted, InkConverter& converter) {
    const Ink ink = converter.printed(wanted);
    if (const auto* plates = ink.as<Ink::Cmyk>()) {
        return fmt::format("{:g} setcmykcolor", fmt::join(*plates, " "));
    }
    if (const auto* spot = ink.as<Ink::Spot>()) {
        const auto solid = converter.plates_of_solid(*spot);
        return fmt::format(
            "[/Separation ({}) /DeviceCMYK {{dup {:g} mul exch dup {:g} mul exch dup {:g} mul exch "
            "{:g} mul}}] setcolorspace {:g} setcolor",
            spot->name(), solid[0], solid[1], solid[2], solid[3], spot->tint);
    }
    const Rgb colour = ink.on_screen();
    return fmt::format("{:g} {:g} {:g} setrgbcolor", colour.red, colour.green, colour.blue);
}

}  // namespace

Moment build_moment() {
    const char* epoch = std::getenv("SOURCE_DATE_EPOCH");
    if (epoch == nullptr || *epoch == '\0') {
        return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
    }
    constexpr std::uint64_t kYear9999 = 253'370'764'800;
    const auto seconds = parse_whole(epoch);
    if (!seconds || *seconds > kYear9999) {
        throw Error("SOURCE_DATE_EPOCH is not a number of seconds since 1970",
                    "correct it, or unset it");
    }
    return Moment(std::chrono::seconds(*seconds));
}

std::string encode_svg(const Frame& frame, const JobInks& inks) {
    std::string file;
    const Surface surface(cairo_svg_surface_create_for_stream(
        append_to_string, &file, frame.size.width.points(), frame.size.height.points()));
    cairo_svg_surface_set_document_unit(surface.get(), CAIRO_SVG_UNIT_PT);
    paint(frame, surface.get(), Medium::Vector, 1, InkConverter(inks));
    finish(surface.get());
    // Cairo numbers its surfaces as it makes them, which would differ from run to run.
    rewrite(file, "<g id=\"surface", '"', "");
    renumber_pictures(file);
    return file;
}

std::string encode_eps(const Frame& frame, Moment moment, const JobInks& inks,
                       const Printer& printer) {
    // Cairo's page is a whole number of points, so the frame is set on its bottom edge.
    const double width = frame.size.width.points();
    const double height = frame.size.height.points();
    const double whole_width = std::ceil(width - 1e-6);
    const double whole_height = std::ceil(height - 1e-6);
    Frame page;
    page.place(frame, {{}, pt(whole_height - height)});

    std::string file;
    const Surface surface(
        cairo_ps_surface_create_for_stream(append_to_string, &file, whole_width, whole_height));
    cairo_ps_surface_set_eps(surface.get(), 1);
    cairo_ps_surface_restrict_to_level(surface.get(), CAIRO_PS_LEVEL_2);
    StandIns stand_ins(StandIns::For::Inks);
    InkConverter converter(inks, printer);
    paint(page, surface.get(), Medium::Vector, 1, converter, &stand_ins);
    finish(surface.get());
    for (const Ink& ink : stand_ins.inks()) {
        const Rgb code = stand_ins.colour_for(ink);
        file = replaced(file, fmt::format("\n{:g} {:g} {:g} rg\n", code.red, code.green, code.blue),
                        "\n" + postscript_for(ink, converter) + "\n");
    }

    const std::string box = fmt::format("0 0 {:.0f} {:.0f}", whole_width, whole_height);
    rewrite(
        file, "\n%%CreationDate: ", '\n',
        fmt::format("{:%Y-%m-%d %H:%M:%S} UTC", fmt::gmtime(moment.time_since_epoch().count())));
    rewrite(file, "\n%%PageBoundingBox: ", '\n', box);
    rewrite(file, "\n%%BoundingBox: ", '\n',
            fmt::format("{}\n%%HiResBoundingBox: 0 0 {:.3f} {:.3f}", box, width, height));
    return file;
}

}  // namespace gridpress
