#include "scene/printer.hpp"

#include <algorithm>
#include <limits>

#include <fmt/core.h>

#include "core/error.hpp"
#include "core/strings.hpp"

namespace gridpress {
namespace {

bool fits_within(Size small, Size large) {
    return small.width <= large.width + pt(1) && small.height <= large.height + pt(1);
}

/// Printers give their sizes in inches.
std::string trade_size_text(Size size) {
    return fmt::format("{:.4g}x{:.4g}in", size.width.inches(), size.height.inches());
}

}  // namespace

Length Printer::inside_margin(int pages) const {
    Length width = margin;
    for (const auto& [from, needed] : inside_margins) {
        if (pages >= from) {
            width = needed;
        }
    }
    return width;
}

int Printer::page_limit(Size page, const std::string& paper) const {
    int most = std::numeric_limits<int>::max();
    for (const PageLimit& limit : most_pages) {
        const bool applies = nearly_equal(limit.page.value_or(page), page) &&
                             (limit.paper.empty() || limit.paper == paper);
        if (applies) {
            most = std::min(most, limit.most);
        }
    }
    return most;
}

void Printer::check_page_size(Size page, const std::string& paper) const {
    const auto is_same = [&](Size size) {
        return fits_within(size, page) && fits_within(page, size);
    };
    const bool is_in_range = fits_within(least_page, page) && fits_within(page, most_page);
    if (!is_in_range && std::ranges::none_of(listed_pages, is_same)) {
        Strings choices;
        if (most_page != Size()) {
            choices.push_back(size_text(least_page) + " to " + size_text(most_page));
        }
        for (const Size size : listed_pages) {
            choices.push_back(trade_size_text(size));
        }
        throw Error(fmt::format("{} does not print pages of {}", name, size_text(page)),
                    "choose from " + joined(choices, ", "));
    }
    for (const PageLimit& limit : most_pages) {
        if (limit.largest && limit.paper == paper && !fits_within(page, *limit.largest)) {
            throw Error(
                fmt::format("{} does not print pages of {} on {} paper", name, size_text(page),
                            paper),
                "choose another paper, or a page of up to " + trade_size_text(*limit.largest));
        }
    }
}

Printer Printer::for_hardcover() const {
    if (!hardcover) {
        throw Error("gridpress has no figures for a hardcover from " + name,
                    "use `printer: kdp`, or add `hardcover` to a copy of the printer's file");
    }
    Printer binder = *this;
    binder.name += " hardcover";
    binder.is_for_hardcover = true;
    binder.cover = hardcover->cover;
    binder.least_page = binder.most_page = {};
    binder.listed_pages = hardcover->pages;
    binder.least_pages = hardcover->least_pages;
    binder.most_pages = {{.most = hardcover->most_pages}};
    return binder;
}

Printer Printer::with_bleed() const {
    Printer bleeding = *this;
    bleeding.bleed = std::max(bleed, optional_bleed);
    bleeding.margin = std::max(margin, margin_with_bleed);
    return bleeding;
}

}  // namespace gridpress
