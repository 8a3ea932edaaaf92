#pragma once

#include "art/panel.hpp"

/// Finding the layout and the cell size that suit some panels and a page.
namespace gridpress {

enum class Purpose { Solving, Checking };

struct Fitted {
    Layout layout;
    /// One for each sample.
    std::vector<Length> cells;
};

/// The smallest cell that will do: the printer's limit and, for solving, room for a pencil.
Length least_cell_for(Studio& studio, const Panel& panel, Purpose purpose);

/// Fits the samples in `wanted`, or without one in the fullest shipped layout that is comfortable.
/// Throws, naming the layouts that would fit, if the cells come out too small.
Fitted fit_layout(Studio& studio, const std::vector<Panel>& samples,
                  const std::optional<Layout>& wanted, Size body, Purpose purpose);

}  // namespace gridpress
