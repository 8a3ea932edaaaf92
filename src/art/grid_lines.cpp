#include "art/grid_lines.hpp"

#include <algorithm>

namespace gridpress {
namespace {

/// One side of one cell. An upright one lies on the line left of column `line`, in row `along`.
struct CellEdge {
    bool upright = false;
    int line = 0;
    int along = 0;
};

class GridLines {
public:
    GridLines(const Figure& figure, const GridMetrics& metrics)
        : figure_(figure),
          metrics_(metrics),
          extent_(figure.extent()),
          grids_(figure.grids.empty() ? Arrangement{{}} : figure.grids) {}

    /// Each unbroken run of the edges that pass a test is one segment.
    template <typename Test>
    [[nodiscard]] Lines where(Test test, Length weight) const {
        Lines lines{.weight = weight};
        for (int line = 0; line <= std::max(extent_.rows, extent_.columns); ++line) {
            add_runs(lines, {true, line, 0}, test);
            add_runs(lines, {false, line, 0}, test);
        }
        return lines;
    }

    [[nodiscard]] bool is_inner(CellEdge edge) const {
        return in_some_grid(edge, [&](int line) { return line > 0 && line < figure_.size; });
    }
    [[nodiscard]] bool is_border(CellEdge edge) const {
        return in_some_grid(edge, [&](int line) { return line == 0 || line == figure_.size; });
    }
    [[nodiscard]] bool parts_regions(CellEdge edge) const {
        const int width = extent_.columns;
        const Cell after =
            edge.upright ? edge.along * width + edge.line : edge.line * width + edge.along;
        const Cell before = after - (edge.upright ? 1 : width);
        return is_inner(edge) && figure_.regions[after] != figure_.regions[before];
    }

private:
    /// Whether the edge runs beside the cells of a grid, on one of its lines that passes a test.
    template <typename Test>
    [[nodiscard]] bool in_some_grid(CellEdge edge, Test test) const {
        return std::ranges::any_of(grids_, [&](GridCorner corner) {
            const int along = edge.along - (edge.upright ? corner.row : corner.column);
            const int line = edge.line - (edge.upright ? corner.column : corner.row);
            return along >= 0 && along < figure_.size && test(line);
        });
    }

    template <typename Test>
    void add_runs(Lines& lines, CellEdge edge, Test test) const {
        const int length = edge.upright ? extent_.rows : extent_.columns;
        const auto point = [&](int along) {
            return edge.upright ? metrics_.at(edge.line, along) : metrics_.at(along, edge.line);
        };
        for (; edge.along < length; ++edge.along) {
            const int start = edge.along;
            while (test(edge)) {
                ++edge.along;
            }
            if (edge.along > start) {
                lines.segments.push_back({point(start), point(edge.along)});
            }
        }
    }

    const Figure& figure_;
    const GridMetrics& metrics_;
    Extent extent_;
    Arrangement grids_;
};

}  // namespace

void draw_grid_lines(Frame& frame, const Figure& figure, const GridMetrics& metrics) {
    const GridLines lines(figure, metrics);
    frame.add(lines.where([&](CellEdge edge) { return lines.is_inner(edge); }, metrics.cell_line));
    frame.add(
        lines.where([&](CellEdge edge) { return lines.parts_regions(edge); }, metrics.box_line));
    frame.add(
        lines.where([&](CellEdge edge) { return lines.is_border(edge); }, metrics.border_line));
}

}  // namespace gridpress
