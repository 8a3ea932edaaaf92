#pragma once

#include "art/panel.hpp"

/// Finding the layout and the cell size that suit some panels and a page.
namespace gridpress {

enum class Purpose { Solving, Checking };

struct Fitted {
    Layout layout;
    /// The cell size of each sample, in order.
    std::vector<Length> cells;
};

/// Returns the smallest cell that the printer allows and, for solving, that a pencil needs.
Length least_cell_for(DrawContext& context, const Panel& panel, Purpose purpose);

/// Fits the samples in `wanted`, or without one in the fullest shipped layout that is comfortable.
/// If the cells come out too small, it throws an Error that names the layouts that would fit.
Fitted fit_layout(DrawContext& context, const std::vector<Panel>& samples,
                  const std::optional<Layout>& wanted, Size body, Purpose purpose);

}  // namespace gridpress
