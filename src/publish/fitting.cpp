#include "publish/fitting.hpp"

#include <fmt/core.h>

#include "config/looks.hpp"
#include "layout/slots.hpp"

namespace gridpress {
namespace {

/// The layouts with the most grids on a page come first.
std::vector<Layout> shipped_layouts(Purpose purpose) {
    const Strings solving{"six-up", "four-up", "two-up", "one-up"};
    const Strings checking{"key-twenty", "key-twelve", "key-nine", "key-six",
                           "key-four",   "key-two",    "one-up"};
    std::vector<Layout> layouts;
    for (const std::string& name : purpose == Purpose::Solving ? solving : checking) {
        layouts.push_back(load_layout(name));
    }
    return layouts;
}

Length comfortable_cell(DrawContext& context, const Panel& panel, Purpose purpose) {
    const Length least = least_cell_for(context, panel, purpose);
    if (purpose == Purpose::Checking) {
        return std::max(least * 1.1, mm(3.7));
    }
    // Readers expect smaller cells where grids overlap.
    if (!panel.figure.grids.empty()) {
        return std::max(least * 1.2, mm(6.5));
    }
    // Small grids are for children, who write large.
    return std::max(least * 1.2, panel.figure.size < 8 ? mm(11) : mm(7.6));
}

Fitted fitted_in(DrawContext& context, const std::vector<Panel>& samples, const Layout& layout,
                 Size body) {
    Fitted result{layout, {}};
    for (const Panel& panel : samples) {
        result.cells.push_back(std::min(
            layout.largest_cell, panel_cell_to_fit(context, panel, slot_size(layout, body))));
    }
    return result;
}

/// Returns the first sample whose cell is below what `least` asks, if any.
template <typename Least>
std::optional<std::size_t> too_small(const Fitted& fitted, const std::vector<Panel>& samples,
                                     Least least) {
    for (std::size_t i = 0; i < samples.size(); ++i) {
        if (fitted.cells[i] < least(samples[i])) {
            return i;
        }
    }
    return std::nullopt;
}

std::optional<std::size_t> unusable(DrawContext& context, const Fitted& fitted,
                                    const std::vector<Panel>& samples, Purpose purpose) {
    return too_small(fitted, samples,
                     [&](const Panel& panel) { return least_cell_for(context, panel, purpose); });
}

Layout fullest_comfortable(DrawContext& context, const std::vector<Panel>& samples, Size body,
                           Purpose purpose) {
    const std::vector<Layout> layouts = shipped_layouts(purpose);
    for (const Layout& layout : layouts) {
        // Three rows of puzzles look crowded unless their cells have a little room to spare.
        const double spare = purpose == Purpose::Solving && layout.rows > 2 ? 1.07 : 1;
        const auto comfortable = [&](const Panel& panel) {
            return comfortable_cell(context, panel, purpose) * spare;
        };
        if (!too_small(fitted_in(context, samples, layout, body), samples, comfortable)) {
            return layout;
        }
    }
    return layouts.back();
}

}  // namespace

Length least_cell_for(DrawContext& context, const Panel& panel, Purpose purpose) {
    return std::max(least_cell(context, panel.figure, panel.symbols),
                    purpose == Purpose::Solving ? mm(4) : mm(2));
}

Fitted fit_layout(DrawContext& context, const std::vector<Panel>& samples,
                  const std::optional<Layout>& wanted, Size body, Purpose purpose) {
    const Layout layout = wanted ? *wanted : fullest_comfortable(context, samples, body, purpose);
    Fitted result = fitted_in(context, samples, layout, body);
    if (const auto culprit = unusable(context, result, samples, purpose)) {
        throw too_big(context, samples[*culprit], result.cells[*culprit], purpose,
                      "this page in the layout `" + layout.name + "`",
                      layouts_that_fit(context, samples, body, purpose));
    }
    return result;
}

Layout suitable_layout(DrawContext& context, std::vector<Panel> samples, Size body) {
    // Each grid is allowed a line under it, so that adding one does not change the layout.
    for (Panel& panel : samples) {
        panel.captions.note = "8";
    }
    return fullest_comfortable(context, samples, body, Purpose::Solving);
}

bool fits_layout(DrawContext& context, const std::vector<Panel>& samples, const Layout& layout,
                 Size body, Purpose purpose) {
    return !unusable(context, fitted_in(context, samples, layout, body), samples, purpose);
}

Strings layouts_that_fit(DrawContext& context, const std::vector<Panel>& samples, Size body,
                         Purpose purpose) {
    Strings names;
    for (const Layout& layout : shipped_layouts(purpose)) {
        if (fits_layout(context, samples, layout, body, purpose)) {
            names.push_back(layout.name);
        }
    }
    return names;
}

Error too_big(DrawContext& context, const Panel& panel, Length cell, Purpose purpose,
              const std::string& where, const Strings& possible_layouts) {
    return Error(fmt::format("a {}x{} grid is too big for {}: its cells would be {}, and need {}",
                             panel.figure.extent().columns, panel.figure.extent().rows, where,
                             length_text(std::max(Length(), cell)),
                             length_text(least_cell_for(context, panel, purpose))),
                 possible_layouts.empty()
                     ? "choose a larger page"
                     : "these would fit: `" + joined(possible_layouts, "`, `") + "`");
}

}  // namespace gridpress
