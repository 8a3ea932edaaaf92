#include "publish/daily/daily_panel.hpp"

#include <cmath>

#include <fmt/core.h>

#include "layout/engine.hpp"
#include "publish/daily/issues.hpp"
#include "publish/daily/panel_content.hpp"

namespace gridpress {
namespace {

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
    constexpr Length kNarrowest = mm(25);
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
        fmt::format("a panel {} wide is too narrow for these puzzles at the printer's least type",
                    length_text(daily.width)),
        fmt::format("make it at least {} wide", length_text(enough)), daily.size_place);
    throw PanelTooSmall(error, {enough, {}});
}

[[noreturn]] void refuse_height(const DailySpec& daily, Date date, Length least) {
    const Error error(fmt::format("the panel of {} does not fit a height of {}", date_text(date),
                                  length_text(daily.height.value())),
                      fmt::format("make it at least {:.0f} mm high, widen it with `layout: wide`, "
                                  "or leave `height` out",
                                  std::ceil(least.millimetres())),
                      daily.size_place);
    throw PanelTooSmall(error, {{}, least});
}

}  // namespace

std::string Paper::label_of(std::size_t index) const {
    return running_number(number, index, puzzles.size());
}

Frame draw_daily_panel(const DailySpec& daily, Edition& edition, const Paper& paper,
                       const Paper* solved) {
    Typesetter& type = edition.context().type();
    double scale = 1;
    const PanelBuilder build = [&](Length width) {
        return PanelContent(daily, edition, paper.date, width).panel(paper, solved, scale);
    };
    Box panel = at_stated_width(daily, build, type);
    if (!daily.height) {
        return panel.draw();
    }
    while (panel.size.height > *daily.height) {
        scale -= std::clamp((panel.size.height - *daily.height) / daily.width / 4, 0.004, 0.04);
        std::optional<Box> smaller = laid_out_if_it_fits(build, daily.width, type);
        if (!smaller) {
            refuse_height(daily, paper.date, panel.size.height);
        }
        panel = std::move(*smaller);
    }
    return lay_out(type, build(daily.width).value().high(*daily.height), daily.width).draw();
}

Frame draw_solutions_panel(const DailySpec& daily, Edition& edition, Date date,
                           const Paper& solved) {
    const PanelBuilder build = [&](Length width) {
        return PanelContent(daily, edition, date, width).solutions_alone(solved);
    };
    return at_stated_width(daily, build, edition.context().type()).draw();
}

}  // namespace gridpress
