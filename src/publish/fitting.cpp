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

}  // namespace

Length least_cell_for(DrawContext& context, const Panel& panel, Purpose purpose) {
    return std::max(least_cell(context, panel.figure, panel.symbols),
                    purpose == Purpose::Solving ? mm(4) : mm(2));
}

Fitted fit_layout(DrawContext& context, const std::vector<Panel>& samples,
                  const std::optional<Layout>& wanted, Size body, Purpose purpose) {
    const auto least = [&](const Panel& panel) { return least_cell_for(context, panel, purpose); };
    const auto comfortable = [&](const Panel& panel) {
        return comfortable_cell(context, panel, purpose);
    };
    Fitted result;
    if (wanted) {
        result = fitted_in(context, samples, *wanted, body);
    }
    if (wanted && !too_small(result, samples, least)) {
        return result;
    }

    Strings possible;
    for (const Layout& layout : shipped_layouts(purpose)) {
        Fitted other = fitted_in(context, samples, layout, body);
        if (!too_small(other, samples, least)) {
            possible.push_back("`" + layout.name + "`");
        }
        if (wanted) {
            continue;
        }
        result = std::move(other);
        if (!too_small(result, samples, comfortable)) {
            return result;
        }
    }
    const auto culprit = too_small(result, samples, least);
    if (!culprit) {
        return result;
    }
    const Panel& panel = samples[*culprit];
    throw Error(
        fmt::format("a {0}x{0} grid is too big for this page in the layout `{1}`: its cells would "
                    "be {2}, and need {3}",
                    panel.figure.size, result.layout.name,
                    length_text(std::max(Length(), result.cells[*culprit])),
                    length_text(least(panel))),
        possible.empty() ? "choose a larger page" : "these would fit: " + joined(possible, ", "));
}

}  // namespace gridpress
