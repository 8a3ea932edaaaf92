#include "output/picture_checks.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/core.h>

namespace gridpress {
namespace {

/// Programs round the size of a page to whole points or pixels.
constexpr Length kSizeRounding = pt(1.5);

/// Whether ink runs up to a cut edge at which the file has none to spare.
bool lacks_bleed(const PrintedPicture& picture, const Rect& trim, const Rect& bleed) {
    const auto overhangs = [&](const Rect& rect) {
        return std::array{trim.left - rect.left, trim.top - rect.top, rect.right() - trim.right(),
                          rect.bottom() - trim.bottom()};
    };
    const auto needed = overhangs(bleed);
    const auto supplied = overhangs(picture.bounds);
    for (std::size_t side = 0; picture.inked && side < needed.size(); ++side) {
        if (overhangs(*picture.inked)[side] > -kSizeRounding &&
            supplied[side] < needed[side] - kSizeRounding) {
            return true;
        }
    }
    return false;
}

void check_whole_page(const PrintedPicture& picture, const PrintedPage& page,
                      const Printer& printer, Strings& faults) {
    const Rect trim = *page.trim;
    if (std::string fault = page_size_fault(*picture.trim, picture.bounds.size(), trim.size());
        !fault.empty()) {
        faults.push_back(std::move(fault));
    } else if (lacks_bleed(picture, trim, page.bleed.value_or(trim))) {
        faults.push_back(fmt::format(
            "its ink runs to the edge, where {} needs a bleed of {}; a picture counts as ink even "
            "where it is white. Get the file with bleed, or write `fit: margins`",
            printer.name, length_text(trim.top - page.bleed->top)));
    }
}

/// A picture that was made at the page's size is enlarged to fill the bleed too, and so loses dpi.
std::string note_on_bleed(const PrintedPicture& picture, const PrintedPage& page, double dpi) {
    if (picture.supplied_page > 0 || !page.trim || !page.bleed ||
        nearly_equal(page.trim->size(), page.bleed->size()) ||
        !picture.bounds.grown(kSizeRounding).contains(*page.bleed)) {
        return {};
    }
    const auto pixels = [&](Length length) { return std::ceil(length.inches() * dpi - 0.01); };
    return fmt::format(
        ". It has to fill the bleed as well as the page, which makes {}; get it with at least "
        "{:.0f}x{:.0f} pixels, or write `fit: margins`",
        size_text(page.bleed->size()), pixels(page.bleed->width), pixels(page.bleed->height));
}

Strings faults_of(const PrintedPicture& picture, const PrintedPage& page, const JobInks& inks,
                  const Printer& printer) {
    Strings faults = ink_faults(picture.inks, inks, printer);
    faults.insert(faults.end(), picture.faults.begin(), picture.faults.end());
    const bool is_supplied = picture.supplied_page > 0;
    if (picture.has_transparency && !(is_supplied && printer.takes_transparency)) {
        faults.push_back("it has transparency, which " + printer.name + " does not take");
    }
    if (picture.needs_later_pdf && printer.pdf_x) {
        faults.emplace_back("it has a sort of picture or font that PDF/X-1a does not allow");
    }
    if (picture.least_dpi && *picture.least_dpi < printer.least.dpi - 0.5) {
        faults.push_back(fmt::format(
            "it {} {:.0f} dpi; {} needs {:g}, which takes {:.1f} times as many pixels across{}",
            is_supplied ? "has a picture of" : "would print at", *picture.least_dpi, printer.name,
            printer.least.dpi, std::ceil(printer.least.dpi / *picture.least_dpi * 10) / 10,
            note_on_bleed(picture, page, printer.least.dpi)));
    }
    if (picture.trim && page.trim) {
        check_whole_page(picture, page, printer, faults);
    }
    return faults;
}

std::string source_of(const PrintedPicture& picture) {
    if (picture.name.empty()) {
        return "a picture";
    }
    return picture.supplied_page > 0
               ? fmt::format("page {} of `{}`", picture.supplied_page, picture.name)
               : "`" + picture.name + "`";
}

}  // namespace

std::string page_size_fault(Size trim, Size artwork, Size page) {
    const Length across = trim.width - page.width;
    const Length down = trim.height - page.height;
    const Length misfit = pt(std::max(std::abs(across.points()), std::abs(down.points())));
    // A PDF that names no trim may still have been made with an even bleed all round.
    const bool is_page_with_bleed = nearly_equal(trim, artwork) && across > Length() &&
                                    across < mm(13) &&
                                    std::abs((across - down).points()) < kSizeRounding.points();
    if (misfit <= kSizeRounding || is_page_with_bleed) {
        return {};
    }
    return fmt::format(
        "it is {}, and the page that it fills is {}; `fit: margins` scales it to "
        "lie within the margins",
        size_text(trim), size_text(page));
}

Strings ink_faults(const PrintedInks& found, const JobInks& inks, const Printer& printer) {
    const bool has_two_inks = inks.sort == JobInks::Sort::BlackAndSpot;
    const bool is_process =
        inks.sort == JobInks::Sort::Full || (has_two_inks && !printer.takes_spot_inks);
    const std::string own_spot = has_two_inks ? Ink::spot(inks.spot).as<Ink::Spot>()->name() : "";
    const std::string own_inks = has_two_inks ? "black and `" + own_spot + "`" : "black";
    Strings faults;
    if (found.has_rgb && (printer.pdf_x || !is_process)) {
        faults.emplace_back("it has RGB colour, which would separate into four inks");
    } else if (found.has_process_colour && !is_process) {
        faults.push_back("it has ink other than " + own_inks);
    } else if (found.has_profile && printer.pdf_x) {
        faults.emplace_back(
            "it has colour with a profile of its own, which PDF/X-1a does not allow");
    }
    // Beside process colour, a spot ink is a plate more only for a press that would make one.
    const bool converts_spots = is_process && !printer.pdf_x;
    for (const std::string& spot : found.spots) {
        if (spot != own_spot && !converts_spots) {
            faults.push_back(fmt::format("it has ink other than {}: the spot ink `{}`",
                                         is_process ? "CMYK" : own_inks, spot));
        }
    }
    if (found.most > printer.cover.ink_limit + 0.002) {
        faults.push_back(fmt::format("its inks add up to {:.0f}%; {} allows {:.0f}%",
                                     found.most * 100, printer.name,
                                     printer.cover.ink_limit * 100));
    }
    return faults;
}

Strings picture_faults(const PrintedPage& page, const JobInks& inks, const Printer& printer) {
    Strings faults;
    for (const PrintedPicture& picture : page.pictures) {
        for (const std::string& cause : faults_of(picture, page, inks, printer)) {
            const std::string fault = source_of(picture) + ": " + cause;
            if (std::ranges::count(faults, fault) == 0) {
                faults.push_back(fault);
            }
        }
    }
    return faults;
}

}  // namespace gridpress
