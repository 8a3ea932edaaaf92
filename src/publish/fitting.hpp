#pragma once

#include "art/panel.hpp"
#include "core/error.hpp"

/// Finding the layout and the cell size that suit some panels and a page.
namespace gridpress {

enum class Purpose { Solving, Checking };

inline Purpose purpose_of(Role role) {
    return role == Role::Puzzle ? Purpose::Solving : Purpose::Checking;
}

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

/// Returns the fullest shipped layout in which puzzles are comfortable, or else the emptiest.
Layout suitable_layout(DrawContext& context, std::vector<Panel> samples, Size body);
/// Whether the samples are large enough in a layout.
bool fits_layout(DrawContext& context, const std::vector<Panel>& samples, const Layout& layout,
                 Size body, Purpose purpose = Purpose::Solving);
/// Returns the names of the shipped layouts in which the samples are large enough.
Strings layouts_that_fit(DrawContext& context, const std::vector<Panel>& samples, Size body,
                         Purpose purpose);

/// Returns the error for a panel whose cells would be only `cell` in the place `where`.
Error too_big(DrawContext& context, const Panel& panel, Length cell, Purpose purpose,
              const std::string& where, const Strings& possible_layouts);

}  // namespace gridpress
