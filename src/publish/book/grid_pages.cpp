#include "publish/book/grid_pages.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

#include "layout/slots.hpp"
#include "publish/fitting.hpp"

namespace gridpress {
namespace {

/// `places` says which slot each grid takes.
GridPage page_of(std::span<const BookGrid> grids, const std::vector<int>& places,
                 const GridStyle& style, Layout layout, Size body, GridSetter& setter) {
    const Size slot = slot_size(layout, body);
    const auto slots = std::make_shared<content::Blocks>();
    for (std::size_t i = 0; i < grids.size(); ++i) {
        slots->resize(places[i], content::Space());
        const Length largest =
            std::min(layout.largest_cell, setter.cell_to_fit(grids[i], style, slot));
        slots->push_back(setter.block(grids[i], style,
                                      setter.cell_beside(grids, grids[i], style, largest, slot)));
    }
    layout.is_flush = true;
    return {content::Slots{layout, slots}, {grids.begin(), grids.end()}, layout.slots()};
}

/// A user's mixed file may be in a layout that has no room for names and rules.
bool may_go_unnamed(std::span<const BookGrid> grids) {
    return std::ranges::all_of(grids, [](const BookGrid& grid) {
        return grid.chapter->section->turns.empty() && !grid.chapter->section->shares_page;
    });
}

/// Returns the answers of each chapter.
std::vector<std::span<const BookGrid>> by_chapter(std::span<const BookGrid> grids) {
    std::vector<std::span<const BookGrid>> chapters;
    for (auto first = grids.begin(); first != grids.end();) {
        const auto end = std::find_if(first, grids.end(), [&](const BookGrid& grid) {
            return grid.chapter != first->chapter;
        });
        chapters.emplace_back(first, end);
        first = end;
    }
    return chapters;
}

Layout answer_layout(std::span<const BookGrid> grids, const std::optional<Layout>& wanted,
                     Size body, GridSetter& setter) {
    const std::vector<Panel> samples = setter.samples(grids, setter.answer_style());
    const Layout layout =
        fit_layout(setter.context(), samples, wanted, body, Purpose::Checking).layout;
    // Overlapping grids have gaps of their own, so two of them need a wider one between them.
    Layout spaced = layout;
    spaced.gap = std::max(layout.gap, mm(14));
    const auto overlaps = [](const Panel& panel) { return !panel.figure.grids.empty(); };
    const bool needs_room = !wanted && std::ranges::any_of(samples, overlaps);
    return needs_room && fits_layout(setter.context(), samples, spaced, body, Purpose::Checking)
               ? spaced
               : layout;
}

/// Divides the answers into runs of whole chapters, each of which has one layout, so that they take
/// the fewest pages.
std::vector<std::span<const BookGrid>> runs_of_answers(std::span<const BookGrid> grids, Size body,
                                                       GridSetter& setter) {
    const std::vector<std::span<const BookGrid>> chapters = by_chapter(grids);
    std::vector<int> slots;
    // For each number of chapters, these are their fewest pages and where their last run starts.
    std::vector<std::int64_t> fewest{0};
    std::vector<std::size_t> starts{0};
    for (const std::span<const BookGrid> chapter : chapters) {
        slots.push_back(answer_layout(chapter, std::nullopt, body, setter).slots());
        fewest.push_back(std::numeric_limits<int>::max());
        starts.push_back(0);
        int on_a_page = slots.back();
        std::int64_t count = 0;
        for (std::size_t first = slots.size(); first-- > 0;) {
            on_a_page = std::min(on_a_page, slots[first]);
            count += std::ssize(chapters[first]);
            const std::int64_t pages = fewest[first] + (count + on_a_page - 1) / on_a_page;
            if (pages <= fewest.back()) {
                fewest.back() = pages;
                starts.back() = first;
            }
        }
    }
    std::vector<std::span<const BookGrid>> runs;
    for (std::size_t end = chapters.size(); end > 0; end = starts[end]) {
        runs.emplace_back(chapters[starts[end]].begin(), chapters[end - 1].end());
    }
    std::ranges::reverse(runs);
    return runs;
}

void add_answer_pages(std::span<const BookGrid> grids, const Layout& layout, Size body,
                      GridSetter& setter, std::vector<GridPage>& pages) {
    const GridStyle style = setter.answer_style();
    const auto width_of = [&](const BookGrid& grid) {
        const Length cell = setter.cell_to_fit(grid, style, slot_size(layout, body));
        return std::min(layout.largest_cell, cell) * grid.styled->puzzle.extent().columns;
    };
    const auto starts_row = [&](const BookGrid& before, const BookGrid& grid) {
        if (grid.chapter == before.chapter || is_mixture({&before, 1}) || is_mixture({&grid, 1})) {
            return false;
        }
        const auto [narrow, wide] = std::minmax({width_of(before), width_of(grid)});
        return narrow < wide * kNearlyAlike;
    };
    while (!grids.empty()) {
        std::vector<int> places{0};
        for (std::size_t i = 1; i < grids.size(); ++i) {
            const int step = starts_row(grids[i - 1], grids[i])
                                 ? layout.columns - places.back() % layout.columns
                                 : 1;
            if (places.back() + step >= layout.slots()) {
                break;
            }
            places.push_back(places.back() + step);
        }
        pages.push_back(page_of(grids.first(places.size()), places, style, layout, body, setter));
        grids = grids.subspan(places.size());
    }
}

}  // namespace

std::vector<GridPage> puzzle_pages(std::span<const BookGrid> grids,
                                   const std::optional<Layout>& layout, Size body,
                                   GridSetter& setter) {
    DrawContext& context = setter.context();
    const auto samples_for = [&](Size room, bool is_named) {
        GridStyle style = setter.puzzle_style(grids, room);
        style.naming = is_named ? style.naming : GridStyle::Naming::None;
        return setter.samples(grids, style);
    };
    const Layout chosen =
        layout ? *layout : suitable_layout(context, samples_for(body, true), body);
    const Size slot = slot_size(chosen, body);
    const bool is_named =
        !may_go_unnamed(grids) || fits_layout(context, samples_for(slot, true), chosen, body);
    fit_layout(context, samples_for(slot, is_named), chosen, body, Purpose::Solving);

    std::vector<int> places(chosen.slots());
    std::iota(places.begin(), places.end(), 0);
    std::vector<GridPage> pages;
    for (std::size_t first = 0; first < grids.size(); first += places.size()) {
        const auto own = grids.subspan(first, std::min(places.size(), grids.size() - first));
        GridStyle style = setter.puzzle_style(own, slot);
        style.naming = is_named ? style.naming : GridStyle::Naming::None;
        pages.push_back(page_of(own, places, style, chosen, body, setter));
    }
    return pages;
}

std::vector<GridPage> answer_pages(std::span<const BookGrid> grids,
                                   const std::optional<Layout>& layout, Size body,
                                   GridSetter& setter) {
    std::vector<GridPage> pages;
    for (const auto run : layout ? std::vector{grids} : runs_of_answers(grids, body, setter)) {
        add_answer_pages(run, answer_layout(run, layout, body, setter), body, setter, pages);
    }
    return pages;
}

}  // namespace gridpress
