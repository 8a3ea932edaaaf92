#include "output/printer_checks.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "output/picture_checks.hpp"

namespace gridpress {
namespace {

/// Numbers in a PDF are rounded.
constexpr Length kRounding = pt(0.01);

void check_ink(const PrintedPage& page, const Printer& printer, const JobInks& inks, Part part,
               Strings& faults) {
    for (const Strings& found :
         {ink_faults(page.inks, inks, printer), picture_faults(page, inks, printer)}) {
        faults.insert(faults.end(), found.begin(), found.end());
    }
    if (part != Part::Cover && page.lightest_tint.value_or(1) < printer.least.tint - 0.002) {
        faults.push_back(fmt::format("it has a tint of {:.0f}%; {} needs {:.0f}%",
                                     page.lightest_tint.value_or(1) * 100, printer.name,
                                     printer.least.tint * 100));
    }
}

void check_fineness(const PrintedPage& page, const Printer& printer, Strings& faults) {
    if (page.thinnest_line && *page.thinnest_line < printer.least.line - kRounding) {
        faults.push_back(fmt::format("it has a line of {:.2f} pt; {} needs {:g} pt",
                                     page.thinnest_line->points(), printer.name,
                                     printer.least.line.points()));
    }
    for (const PrintedGlyph& glyph : page.glyphs) {
        if (glyph.size >= printer.least.type - kRounding) {
            continue;
        }
        faults.push_back(fmt::format("it has type of {:.1f} pt; the least allowed is {:g} pt",
                                     glyph.size.points(), printer.least.type.points()));
        return;
    }
}

Rect safe_area(const PrintedFile& file, const PrintedPage& page, const Rect& trim,
               const Printer& printer, Part part) {
    if (part == Part::Panel) {
        return trim.grown(pt(0.75));
    }
    Rect safe = trim.grown(-printer.margin);
    if (part == Part::Interior) {
        const Length extra = printer.inside_margin(file.page_count) - printer.margin;
        safe.width -= extra;
        if (page.number % 2 == 1) {
            safe.left += extra;
        }
    }
    return safe.grown(kRounding);
}

/// A filled shape may cross the margin if it runs right out to the edge of the bleed.
bool bleeds_off(const PrintedMark& mark, const PrintedPage& page, const Rect& trim) {
    const Rect bleed = page.bleed.value_or(trim);
    return mark.fill && bleed.top < trim.top && !bleed.grown(-kRounding).contains(mark.bounds);
}

void check_margins(const PrintedFile& file, const PrintedPage& page, const Rect& trim,
                   const Printer& printer, Part part, Strings& faults) {
    const Rect safe = safe_area(file, page, trim, printer, part);
    for (const PrintedGlyph& glyph : page.glyphs) {
        if (safe.contains(glyph.bounds) || trimmed(glyph.text).empty()) {
            continue;
        }
        faults.push_back(fmt::format(
            "the text `{}` at {} from the left and {} from the top is outside the safe area",
            glyph.text, length_text(glyph.centre.x), length_text(glyph.centre.y)));
        return;
    }
    for (const PrintedMark& mark : page.marks) {
        const bool is_crop_mark =
            printer.crop_marks && !page.bleed.value_or(trim).contains(mark.bounds.centre());
        if (part == Part::Cover || is_crop_mark || bleeds_off(mark, page, trim) ||
            safe.contains(mark.bounds)) {
            continue;
        }
        faults.push_back(fmt::format(
            "a line or shape at {} from the left and {} from the top is outside the safe area",
            length_text(mark.bounds.left), length_text(mark.bounds.top)));
        return;
    }
}

void check_sheet(const PrintedFile& file, const PrintedPage& page, const Rect& trim,
                 const Printer& printer, Part part, Strings& faults) {
    const Length wanted = part == Part::Cover ? printer.cover.bleed : printer.bleed;
    const Length bleed = trim.top - page.bleed.value_or(trim).top;
    if ((part == Part::Cover || part == Part::Interior) &&
        std::abs((bleed - wanted).points()) > kRounding.points()) {
        faults.push_back(fmt::format("its bleed is {}; {} needs {}", length_text(bleed),
                                     printer.name, length_text(wanted)));
    }
    if (part != Part::Interior || page.number != file.page_count) {
        return;
    }
    if (printer.last_page_blank && !page.paints.empty()) {
        faults.push_back(printer.name + " needs the last page blank");
    }
    if (const int most = printer.page_limit(trim.size(), ""); file.page_count > most) {
        faults.push_back(fmt::format("{} binds at most {} pages of this size", printer.name, most));
    }
}

}  // namespace

Strings file_faults(const PrintedFile& file, const Printer& printer, Part part) {
    if (!file.damage.empty()) {
        return {"the file is damaged: " + file.damage.front()};
    }
    Strings faults;
    if (printer.pdf_x && !file.pdf_x_faults.empty()) {
        faults.push_back("as PDF/X-1a it needs " + joined(file.pdf_x_faults, ", "));
    }
    if (file.has_metadata && !printer.metadata && !printer.pdf_x) {
        faults.push_back("it has metadata, which " + printer.name + " does not allow");
    }
    if (file.has_bookmarks && !printer.navigation) {
        faults.push_back("it has bookmarks, which " + printer.name + " does not allow");
    }
    if (part == Part::Cover && file.page_count != 1) {
        faults.emplace_back("a cover must be one page");
    }
    if (part == Part::Interior && file.page_count < printer.least_pages) {
        faults.push_back(fmt::format("{}; {} needs {}", counted(file.page_count, "page"),
                                     printer.name, printer.least_pages));
    }
    if (part == Part::Interior && file.page_count % printer.page_multiple != 0) {
        faults.push_back(fmt::format("{}; {} needs a multiple of {}",
                                     counted(file.page_count, "page"), printer.name,
                                     printer.page_multiple));
    }
    return faults;
}

Strings page_faults(const PrintedFile& file, const PrintedPage& page, const Printer& printer,
                    const JobInks& inks, Part part) {
    Strings faults(page.faults.begin(), page.faults.end());
    if (printer.is_screen && part == Part::Interior && page.paints.empty()) {
        faults.emplace_back("it is blank");
    }
    if (page.has_annotations && !printer.navigation) {
        faults.push_back("it has annotations, which " + printer.name + " does not allow");
    }
    const auto leads_nowhere = [](const PrintedLink& link) {
        return link.page == 0 && link.address.empty();
    };
    if (std::ranges::any_of(page.links, leads_nowhere)) {
        faults.emplace_back("it has a link that leads nowhere");
    }
    check_ink(page, printer, part == Part::Cover ? inks.for_cover() : inks, part, faults);
    check_fineness(page, printer, faults);
    if (!page.trim) {
        faults.emplace_back("it has no TrimBox");
        return faults;
    }
    check_sheet(file, page, *page.trim, printer, part, faults);
    check_margins(file, page, *page.trim, printer, part, faults);
    return faults;
}

}  // namespace gridpress
