#include "publish/daily/page_plan.hpp"

#include <algorithm>
#include <cmath>

namespace gridpress {
namespace {

constexpr int kMostColumns = 5;
constexpr int kMostLeadRows = 3;
/// A solution is only glanced at, so more width than this is wasted on it.
constexpr Length kWidestSolution = mm(44);
constexpr Length kComfortableCell = mm(6.8);
constexpr Length kRoomiestCell = mm(18);
/// Bare paper beside a grid breaks the line of its column, so it counts for more.
constexpr double kSideWeight = 3;
/// In type sizes: the narrowest column of words, and the distance from one line to the next.
constexpr double kNarrowestWords = 12;
constexpr double kLinePitch = 1.25;

double area_of(Length width, Length height) {
    return width.points() * height.points();
}

/// Equal columns, of which the lead takes some for some rows. Each other puzzle takes one.
struct Columns {
    int count = 1;
    int lead_columns = 1;
    int lead_rows = 1;
};

/// A place among the columns and rows.
struct Span {
    int column = 0;
    int row = 0;
    int columns = 1;
    int rows = 1;
};

struct FittedTile {
    PuzzleTile tile;
    Length grid_width;
    double waste = 0;
};

class Planner {
public:
    explicit Planner(const PageMeasures& measures) : page_(measures) {}

    std::vector<PagePlan> run() {
        const Size body = page_.body;
        const Rect whole{{}, {}, body.width, body.height};
        add_plans(whole, std::nullopt);
        for (Length depth = mm(20); page_.solution_count > 0; depth += mm(1.5)) {
            const Length rest_width = body.width - depth - page_.gutter;
            const Length rest_height = body.height - depth - page_.gutter;
            if (depth > rest_width && depth > rest_height) {
                break;
            }
            if (depth <= rest_width) {
                add_plans({{}, {}, rest_width, body.height},
                          Rect{body.width - depth, {}, depth, body.height});
            }
            if (depth <= rest_height) {
                add_plans({{}, {}, body.width, rest_height},
                          Rect{{}, body.height - depth, body.width, depth});
            }
        }
        return std::move(plans_);
    }

private:
    [[nodiscard]] Length words_height(const TileMeasures& puzzle, Length width) const {
        if (puzzle.words == Length()) {
            return {};
        }
        const double lines = std::ceil(puzzle.words * 1.04 / (width - page_.text * 2));
        return puzzle.words_padding + page_.text * kLinePitch * lines;
    }

    [[nodiscard]] std::optional<FittedTile> fit(const TileMeasures& puzzle, const Rect& box) const {
        std::optional<FittedTile> best;
        const Length under = words_height(puzzle, box.width);
        const Length width = std::min(box.width, puzzle.width_at(box.height - under));
        if (width >= puzzle.least_width) {
            const Length spare = box.height - under - puzzle.height_at(width);
            best = {
                {box, std::nullopt},
                width,
                area_of(box.width - width, box.height) * kSideWeight + area_of(box.width, spare)};
        }
        const Length grid = std::min(puzzle.width_at(box.height),
                                     box.width - page_.gutter - page_.text * kNarrowestWords);
        const Length beside = box.width - page_.gutter - grid;
        if (grid < puzzle.least_width ||
            words_height(puzzle, beside) > box.height - puzzle.captions) {
            return best;
        }
        const double waste = area_of(beside, box.height - words_height(puzzle, beside)) +
                             area_of(grid, box.height - puzzle.height_at(grid)) * kSideWeight;
        return best && best->waste <= waste ? best : FittedTile{{box, grid}, grid, waste};
    }

    /// Puts as many abreast as makes them largest.
    [[nodiscard]] std::optional<SolutionsTile> fit_solutions(const Rect& box) const {
        std::optional<SolutionsTile> best;
        for (int across = 1; across <= page_.solution_count; ++across) {
            const int rows = (page_.solution_count + across - 1) / across;
            const Length gap = page_.text;
            const Length height = (box.height - page_.solutions_heading + gap) / rows - gap;
            const Length width = std::min({(box.width + gap) / across - gap,
                                           page_.solution.width_at(height), kWidestSolution});
            if (width >= page_.solution.least_width && (!best || width >= best->width_of_each)) {
                best = {box, across, width};
            }
        }
        return best;
    }

    [[nodiscard]] double waste_in(const SolutionsTile& tile) const {
        const Length width = tile.width_of_each;
        const Length height = page_.solution.height_at(width);
        return area_of(tile.box.width, tile.box.height - page_.solutions_heading) -
               area_of(width + page_.text, height + page_.text) * page_.solution_count * 0.9;
    }

    /// The place of each puzzle, and then that of any columns left over in the last row.
    [[nodiscard]] std::vector<Span> spans_in(const Columns& columns) const {
        std::vector<Span> spans{{0, 0, columns.lead_columns, columns.lead_rows}};
        int place = 0;
        const auto is_leads = [&] {
            return place / columns.count < columns.lead_rows &&
                   place % columns.count < columns.lead_columns;
        };
        for (std::size_t i = 1; i <= page_.puzzles.size(); ++i, ++place) {
            while (is_leads()) {
                ++place;
            }
            spans.push_back({place % columns.count, place / columns.count});
        }
        Span& rest = spans.back();
        rest.columns = rest.column == 0 ? 0 : columns.count - rest.column;
        rest.rows = std::max(1, columns.lead_rows - rest.row);
        const bool is_ragged = rest.rows > 1 && rest.column != columns.lead_columns;
        return is_ragged ? std::vector<Span>() : spans;
    }

    /// Each row is as high as its puzzles want, and all share what is over or lacking.
    [[nodiscard]] std::vector<Length> row_heights(const std::vector<Span>& spans, Length column,
                                                  Length height) const {
        const Span& last = spans[page_.puzzles.size() - 1];
        const int count = std::max(spans.front().rows, last.row + 1);
        std::vector<Length> rows(count, column);
        for (std::size_t i = 1; i < page_.puzzles.size(); ++i) {
            const TileMeasures& puzzle = page_.puzzles[i];
            Length& row = rows[spans[i].row];
            row = std::max(row, puzzle.height_at(column) + words_height(puzzle, column));
        }
        Length spare = height - page_.gutter * (count - 1);
        for (const Length row : rows) {
            spare -= row;
        }
        // A lead that has its rows to itself can use any height.
        const bool is_alone = page_.puzzles.size() == 1 || spans[1].row > 0;
        const int sharers = is_alone ? spans.front().rows : count;
        for (int row = 0; row < sharers; ++row) {
            rows[row] += spare / sharers;
        }
        return rows;
    }

    [[nodiscard]] std::vector<Rect> boxes_in(const Rect& area, const Columns& columns,
                                             const std::vector<Span>& spans) const {
        const Length pitch = (area.width + page_.gutter) / columns.count;
        std::vector<Length> tops{Length()};
        for (const Length row : row_heights(spans, pitch - page_.gutter, area.height)) {
            tops.push_back(tops.back() + row + page_.gutter);
        }
        std::vector<Rect> boxes;
        for (const Span& span : spans) {
            if (span.columns > 0) {
                boxes.push_back({pitch * span.column, tops[span.row],
                                 pitch * span.columns - page_.gutter,
                                 tops[span.row + span.rows] - tops[span.row] - page_.gutter});
            }
        }
        return boxes;
    }

    void add_plans(const Rect& area, const std::optional<Rect>& solutions_box) {
        PagePlan plan;
        if (solutions_box) {
            plan.solutions = fit_solutions(*solutions_box);
            if (!plan.solutions) {
                return;
            }
        }
        for (int count = 1; count <= kMostColumns; ++count) {
            for (int lead = 1; lead <= count; ++lead) {
                for (int rows = 1; rows <= (lead == count ? 1 : kMostLeadRows); ++rows) {
                    const Columns columns{count, lead, rows};
                    const std::vector<Span> spans = spans_in(columns);
                    if (!spans.empty()) {
                        add_plan(plan, boxes_in(area, columns, spans));
                    }
                }
            }
        }
    }

    /// `boxes` has one for each puzzle, and may have one more.
    void add_plan(PagePlan plan, const std::vector<Rect>& boxes) {
        const bool has_rest = boxes.size() > page_.puzzles.size();
        if (page_.solution_count > 0 && !plan.solutions) {
            plan.solutions = has_rest ? fit_solutions(boxes.back()) : std::nullopt;
            if (!plan.solutions) {
                return;
            }
        } else if (has_rest) {
            plan.spare = boxes.back();
        }
        double waste = plan.solutions ? waste_in(*plan.solutions) : 0;
        waste += plan.spare ? area_of(plan.spare->width, plan.spare->height) * 1.5 : 0;
        Length lead;
        Length largest_other;
        for (std::size_t i = 0; i < page_.puzzles.size(); ++i) {
            const std::optional<FittedTile> fitted = fit(page_.puzzles[i], boxes[i]);
            if (!fitted) {
                return;
            }
            plan.puzzles.push_back(fitted->tile);
            waste += fitted->waste;
            Length& widest = i == 0 ? lead : largest_other;
            widest = std::max(widest, fitted->grid_width);
            const Length cell = fitted->grid_width * page_.puzzles[i].cell_share;
            plan.cost += std::max(0.0, 1 - cell / kComfortableCell) * 0.3;
            plan.cost += std::max(0.0, cell / kRoomiestCell - 1) * 0.2;
        }
        plan.cost += waste / area_of(page_.body.width, page_.body.height);
        // The lead should be half as large again as any other.
        if (page_.puzzles.size() > 2) {
            plan.cost += std::max(0.0, 1.5 - lead / largest_other) * 0.5;
        }
        plans_.push_back(std::move(plan));
    }

    const PageMeasures& page_;
    std::vector<PagePlan> plans_;
};

}  // namespace

std::vector<PagePlan> page_plans(const PageMeasures& measures) {
    return Planner(measures).run();
}

}  // namespace gridpress
