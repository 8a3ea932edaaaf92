#include "publish/daily/daily_panel.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "layout/engine.hpp"
#include "publish/daily/fixed_panel.hpp"
#include "publish/daily/panel_content.hpp"
#include "publish/daily/puzzle_page.hpp"

namespace gridpress {
namespace {

constexpr Length kNarrowest = mm(25);

/// Builds a panel's content for a width, or returns nothing if the puzzles cannot be that narrow.
using PanelBuilder = std::function<std::optional<content::Block>(Length)>;

std::optional<Box> laid_out_if_it_fits(const PanelBuilder& build, Length width, Typesetter& type) {
    try {
        const std::optional<content::Block> panel = build(width);
        return panel ? std::optional(lay_out(type, *panel, width)) : std::nullopt;
    } catch (const Overflow&) {
        return std::nullopt;
    }
}

/// If the panel does not fit the job's width, it finds the least that would do, and says so.
Box at_stated_width(const DailySpec& daily, const PanelBuilder& build, Typesetter& type) {
    if (daily.width >= kNarrowest) {
        if (std::optional<Box> panel = laid_out_if_it_fits(build, daily.width, type)) {
            return std::move(*panel);
        }
    }
    Length enough = mm(std::ceil(std::max(daily.width, kNarrowest).millimetres()));
    while (!laid_out_if_it_fits(build, enough, type)) {
        enough += mm(1);
    }
    const Error error(
        fmt::format(
            "a panel {} wide is too narrow for these puzzles, even in the printer's smallest type",
            length_text(daily.width)),
        fmt::format("make it at least {} wide", length_text(enough)), daily.size_place);
    throw PanelTooSmall(error, {enough, {}});
}

/// Several puzzles in a large box make a page, unless the job asks for another layout.
bool is_page(const DailySpec& daily, const Paper& paper) {
    constexpr Length kNarrowestPage = mm(150);
    return daily.form == DailySpec::Form::Page ||
           (daily.form == DailySpec::Form::Unstated && paper.puzzles.size() > 1 &&
            daily.width >= kNarrowestPage);
}

std::optional<Box> at_height(Length height, const DailySpec& daily, Edition& edition,
                             const Paper& paper, const Solutions& solved) {
    const Size size{daily.width, height};
    std::optional<Box> box;
    if (is_page(daily, paper)) {
        box = page_filling(size, daily, edition, paper, solved);
    }
    if (!box && daily.form != DailySpec::Form::Page) {
        box = panel_filling(size, daily, edition, paper, solved);
    }
    return box;
}

/// Names a height that has been tried and works. `roomy` is the height that the panel would take.
[[noreturn]] void refuse_height(Length roomy, const DailySpec& daily, Edition& edition,
                                const Paper& paper, const Solutions& solved) {
    const auto fits = [&](double millimetres) {
        const auto filling = is_page(daily, paper) ? page_filling : panel_filling;
        return filling({daily.width, mm(millimetres)}, daily, edition, paper, solved).has_value();
    };
    double too_low = std::floor(daily.height.value().millimetres());
    double enough = std::ceil(std::max(roomy.millimetres(), too_low + 1));
    for (int tries = 0; tries < 4 && !fits(enough); ++tries) {
        enough *= 2;
    }
    while (enough - too_low > 1) {
        const double middle = std::floor((too_low + enough) / 2);
        (fits(middle) ? enough : too_low) = middle;
    }
    const bool is_page_form = daily.form == DailySpec::Form::Page;
    const Error error(
        fmt::format("the {} of {} does not fit a height of {}", is_page_form ? "page" : "panel",
                    date_text(paper.date), length_text(*daily.height)),
        fmt::format("make it at least {:.0f} mm high, or {}", enough,
                    is_page_form ? "give it fewer puzzles" : "leave `height` out"),
        daily.size_place);
    throw PanelTooSmall(error, {{}, mm(enough)});
}

Box laid_out(const DailySpec& daily, Edition& edition, const Paper& paper,
             const Solutions& solved) {
    if (daily.height && daily.width >= kNarrowest) {
        if (std::optional<Box> box = at_height(*daily.height, daily, edition, paper, solved)) {
            return std::move(*box);
        }
    }
    const PanelBuilder build = [&](Length width) {
        const PanelContent content(daily, edition, paper.date, width);
        return content.panel(paper, solved, content.usual_shape());
    };
    Box panel = at_stated_width(daily, build, edition.context().type());
    if (daily.height) {
        refuse_height(panel.size.height, daily, edition, paper, solved);
    }
    return panel;
}

}  // namespace

Frame draw_daily_panel(const DailySpec& daily, Edition& edition, const Paper& paper,
                       const Solutions& solved) {
    return laid_out(daily, edition, paper, solved).draw();
}

void check_daily_panel(const DailySpec& daily, Edition& edition, const Paper& paper,
                       const Solutions& solved) {
    laid_out(daily, edition, paper, solved);
}

Frame draw_solutions_panel(const DailySpec& daily, Edition& edition, Date date,
                           const Solutions& solved) {
    const PanelBuilder build = [&](Length width) {
        return PanelContent(daily, edition, date, width).solutions_alone(solved);
    };
    return at_stated_width(daily, build, edition.context().type()).draw();
}

}  // namespace gridpress
