#pragma once

#include <optional>
#include <vector>

#include "scene/length.hpp"

/// Divides a newspaper's puzzle page into columns and rows. It works from rough measures, so that
/// thousands of divisions can be compared; whoever fills the best ones finds out if they fit.
namespace gridpress {

/// The measures of a grid with its captions and the words that go with it.
struct TileMeasures {
    Length least_width;
    /// The cells are this share of the grid's width.
    double cell_share = 0;
    /// A grid is `aspect` times as high as it is wide, plus its captions and its name.
    double aspect = 1;
    Length captions;
    /// The length of its words on one line, and the height that they take besides their lines.
    Length words;
    Length words_padding;

    [[nodiscard]] Length height_at(Length width) const { return captions + width * aspect; }
    [[nodiscard]] Length width_at(Length height) const { return (height - captions) / aspect; }
};

struct PageMeasures {
    /// The page without its masthead and its foot.
    Size body;
    Length text;
    /// The space between two tiles, with a rule down its middle.
    Length gutter;
    /// The first is the lead.
    std::vector<TileMeasures> puzzles;
    int solution_count = 0;
    /// Those of the solution that needs the most room.
    TileMeasures solution;
    Length solutions_heading;
};

struct PuzzleTile {
    Rect box;
    /// If the words stand beside the grid and not under it: the width of the grid.
    std::optional<Length> grid_beside_words;
};

struct SolutionsTile {
    Rect box;
    int across = 1;
    Length width_of_each;
};

struct PagePlan {
    std::vector<PuzzleTile> puzzles;
    std::optional<SolutionsTile> solutions;
    /// A place that nothing else takes.
    std::optional<Rect> spare;
    /// Lower is better. It is mostly the share of the page that would be left bare.
    double cost = 0;
};

/// All the divisions that seem to fit, in no order.
std::vector<PagePlan> page_plans(const PageMeasures& measures);

}  // namespace gridpress
