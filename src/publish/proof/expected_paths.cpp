#include "publish/proof/expected_paths.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "art/clue_art.hpp"
#include "art/mark_shapes.hpp"
#include "art/shapes.hpp"
#include "engine/fleet/ship_board.hpp"
#include "kinds/overlap/overlap_kind.hpp"
#include "kinds/patterns.hpp"
#include "kinds/registry.hpp"

namespace gridpress {
namespace {

/// A line between boxes is at least this many times as heavy as one between cells.
constexpr double kHeavyRatio = 1.5;
/// In cells: how far inside its cells a dashed outline runs. Heavier lines push it further in.
constexpr double kOutlineInset = 0.125;
/// How far along a cell's side an outline is probed, so as to be clear of the number in its corner.
constexpr double kOutlineProbe = 0.78;

CellPoint midpoint(CellPoint one, CellPoint other) {
    return {(one.x + other.x) / 2, (one.y + other.y) / 2};
}

ExpectedPath path_through(const std::vector<CellPoint>& points, Inking inking, std::string fault) {
    ExpectedPath path{.inking = inking, .probes = points, .fault = std::move(fault)};
    for (std::size_t i = 1; i < points.size(); ++i) {
        path.segments.push_back({points[i - 1], points[i]});
    }
    return path;
}

/// Builds the list. Shapes are drawn at a cell of one point, so that their points are in cells.
class PathList {
public:
    explicit PathList(int size) : size_(size), unit_{.cell = pt(1), .cells_a_side = size} {}

    std::vector<ExpectedPath> take() { return std::move(paths_); }

    /// `regions` are those of one grid, which each of the puzzle's grids has.
    void add_grid_lines(const Puzzle& puzzle, const Grid& regions, double cell_line) {
        const double heavy_from = cell_line * kHeavyRatio;
        const std::string lost = "one of its grid lines is missing or pale";
        ExpectedPath light{.fault = lost, .weight = {0, heavy_from}};
        ExpectedPath border{.fault = lost};
        ExpectedPath heavy{.fault = "the heavy lines at {cell} are not the record's"};
        heavy.weight.least = border.weight.least = heavy_from;
        const int size = puzzle.size;
        const auto add_line = [&](GridCorner corner, int line, bool upright) {
            const bool is_edge = line == 0 || line == size;
            const int across = line + (upright ? corner.column : corner.row);
            const int start = upright ? corner.row : corner.column;
            add_grid_line(is_edge ? border : light, across, {start, start + size}, upright);
            for (int along = 0; along < size && !is_edge; ++along) {
                const Cell after = upright ? along * size + line : line * size + along;
                if (regions[after] != regions[after - (upright ? 1 : size)]) {
                    add_grid_line(heavy, across, {start + along, start + along + 1}, upright);
                }
            }
        };
        for (const GridCorner corner : puzzle.grids.empty() ? Arrangement{{}} : puzzle.grids) {
            for (int line = 0; line <= size; ++line) {
                add_line(corner, line, true);
                add_line(corner, line, false);
            }
        }
        paths_.insert(paths_.end(), {light, border, heavy});
    }

    void add_shading(Cell cell, const std::string& fault) {
        add_shape(ship_part(unit_.rect_of(cell), Reveal::Middle), Inking::GreyFill, fault, cell);
    }

    void add_reveal(Cell cell, Reveal reveal, bool has_digits) {
        if (reveal == Reveal::Ship) {
            return add_shading(cell, "{cell} is not shown as ship, unlike the record");
        }
        const Inking line = has_digits ? Inking::GreyLine : Inking::DarkLine;
        const Inking fill = has_digits ? Inking::GreyFill : Inking::DarkFill;
        for (const Shape& shape : reveal_shapes({cell, reveal}, unit_)) {
            add_shape(shape, shape.is_open ? line : fill,
                      std::string("{cell} does not reveal `") + static_cast<char>(reveal) +
                          "`, unlike the record",
                      cell);
        }
    }

    void add_ship(const ShipMark& ship, bool has_digits) {
        const Shape shape = ship_shape(ship, has_digits, unit_);
        const std::string fault = "{cell} is not shown as ship, unlike the record";
        add_shape(shape, has_digits ? Inking::GreyFill : Inking::DarkFill, fault, ship.first);
        if (has_digits) {
            add_shape(shape, Inking::DarkLine, fault, ship.first);
        }
    }

    void add_mark(const LineMark& line, const std::string& fault) {
        ExpectedPath& path =
            paths_.emplace_back(path_through(stroke_of(line), Inking::GreyLine, fault));
        // A printer's least line may thicken it, but nothing may thin it.
        path.weight.least = pen_weight_of(line) * 0.9;
        for (const CellSegment& segment : path.segments) {
            path.probes.push_back(midpoint(segment.from, segment.to));
        }
    }

    void add_mark(const DiscMark& disc, const std::string& fault) {
        add_shape(circle(unit_.rect_of(disc.cell).centre(), pt(disc.radius)),
                  disc.ring_weight > 0 ? Inking::GreyLine : Inking::GreyFill, fault, disc.cell);
    }

    void add_mark(const DotMark& dot, const std::string& fault) {
        const CellPoint centre = dot.centre(size_);
        const Shape shape = circle(unit_.at(centre.x, centre.y), pt(DotMark::kRadius));
        add_shape(shape, Inking::DarkLine, fault, dot.cells.first);
        if (dot.is_black) {
            add_shape(shape, Inking::DarkFill, fault, dot.cells.first);
        }
    }

    void add_mark(const OutlineMark& outline, const std::string& fault) {
        ExpectedPath& path = paths_.emplace_back(ExpectedPath{.fault = fault});
        const CellSet cells = CellSet::of(outline.cells);
        for (const Cell cell : cells) {
            const CellPoint centre = centre_of(cell, size_);
            for (const auto& [down, right] : {std::pair{-1, 0}, {0, -1}, {0, 1}, {1, 0}}) {
                if (const auto near = neighbour(cell, size_, down, right);
                    near && cells.contains(*near)) {
                    continue;
                }
                const auto point = [&, y = down, x = right](double along) {
                    const double out = 0.5 - kOutlineInset;
                    return CellPoint{centre.x + (x == 0 ? along - 0.5 : x * out),
                                     centre.y + (y == 0 ? along - 0.5 : y * out)};
                };
                // At an inner corner the outline runs on past its cell, to meet the next side.
                path.segments.push_back({point(-kOutlineInset), point(1 + kOutlineInset)});
                path.probes.push_back(point(kOutlineProbe));
            }
        }
    }

    /// A label is text, which the proofreader reads with the digits.
    void add_mark(const EdgeLabel& /*label*/, const std::string& /*fault*/) {}

    void add_mark(const BadgeMark& badge, const std::string& fault) {
        for (const Inking inking : {Inking::GreyFill, Inking::GreyLine}) {
            add_shape(badge_shape(badge, unit_), inking, fault, badge.cell);
        }
    }

    void add_mark(const SignMark& sign, const std::string& fault) {
        if (const SignPatch patch = patch_of(sign, frames_letters_, unit_); patch.is_outlined) {
            add_shape(patch.shape, Inking::DarkLine, fault, sign.cells.first);
        }
        add_strokes(strokes_of(sign, frames_letters_, size_), fault, sign.cells.first);
    }

    void add_mark(const DiagonalLabel& label, const std::string& fault) {
        add_strokes(arrow_of(label, size_), fault, label.first);
    }

    void frame_letters(bool framed) { frames_letters_ = framed; }

private:
    /// Adds a stretch of one line of the grid, with a probe at the middle of each cell's side.
    static void add_grid_line(ExpectedPath& path, double line, Range<int> span, bool upright) {
        const auto point = [&](double along) {
            return upright ? CellPoint{line, along} : CellPoint{along, line};
        };
        path.segments.push_back({point(span.least), point(span.most)});
        for (int along = span.least; along < span.most; ++along) {
            path.probes.push_back(point(along + 0.5));
        }
    }

    void add_strokes(const std::vector<Stroke>& strokes, const std::string& fault, Cell cell) {
        for (const Stroke& stroke : strokes) {
            paths_.push_back(path_through(stroke, Inking::DarkLine,
                                          replaced(fault, "{cell}", cell_name(cell, size_))));
        }
    }

    void add_shape(const Shape& shape, Inking inking, const std::string& fault, Cell cell) {
        std::vector<CellPoint> points = corners_in_cells(shape);
        if (!shape.is_open) {
            points.push_back(points.front());
        }
        paths_.push_back(
            path_through(points, inking, replaced(fault, "{cell}", cell_name(cell, size_))));
    }

    int size_;
    GridMetrics unit_;
    bool frames_letters_ = false;
    std::vector<ExpectedPath> paths_;
};

/// The cells that some marks lie on or beside, and the number that they show.
struct MarkedCells {
    int size = 0;
    CellSet cells;
    std::optional<int> number;

    void operator()(const LineMark& line) {
        for (const CellPoint point : line.points) {
            cells.insert(cell_at(point, size));
        }
    }
    void operator()(const DiscMark& disc) { cells.insert(disc.cell); }
    void operator()(const DotMark& dot) {
        cells |= CellSet::of({dot.cells.first, dot.cells.second});
    }
    void operator()(const OutlineMark& outline) {
        cells |= CellSet::of(outline.cells);
        number = outline.number;
    }
    void operator()(const EdgeLabel& label) {
        cells |= CellSet::of(line_cells(label.line(), size));
        number = label.number;
    }
    void operator()(const BadgeMark& badge) { cells.insert(badge.cell); }
    void operator()(const SignMark& sign) {
        cells |= CellSet::of({sign.cells.first, sign.cells.second});
    }
    void operator()(const DiagonalLabel& label) {
        for (std::optional cell = label.first; cell;
             cell = neighbour(*cell, size, label.down, label.right)) {
            cells.insert(*cell);
        }
        number = label.number;
    }
};

bool is_marked(const Clue& clue, const Figure& figure) {
    const auto drawn = std::ranges::find(figure.clues, clue, &DrawnClue::clue);
    if (drawn == figure.clues.end()) {
        return false;
    }
    MarkedCells marked{.size = figure.size};
    for (const Mark& mark : drawn->marks) {
        std::visit(marked, mark);
    }
    return marked.cells == CellSet::of(clue.cells) && marked.number == clue.value;
}

}  // namespace

std::vector<ExpectedPath> expected_paths(const Puzzle& puzzle, Role role, const Figure& figure,
                                         double cell_line, const Cells& prize_cells) {
    const int size = puzzle.size;
    PathList list(puzzle.extent().columns);
    Grid regions(static_cast<std::size_t>(size) * size);
    std::set<Cell> shaded(prize_cells.begin(), prize_cells.end());
    if (role == Role::Example) {
        shaded.insert(figure.tinted.begin(), figure.tinted.end());
    }
    if (puzzle.has_digits()) {
        const auto topology = kind_named(puzzle.kind).topology(puzzle);
        for (Cell cell = 0; cell < size * size; ++cell) {
            regions[cell] = topology->box_of(cell);
        }
        for (const House& house : topology->extra_houses()) {
            // A house that a line runs through is not shaded as well.
            if (house.name.type == HouseType::Diagonal && !figure.house_lines.empty()) {
                continue;
            }
            const Cells cells = in_every_grid(house.set, puzzle);
            shaded.insert(cells.begin(), cells.end());
        }
    }
    if (puzzle.shades_givens && role == Role::Puzzle) {
        const Cells givens = pattern_of_givens(puzzle).cells.list();
        shaded.insert(givens.begin(), givens.end());
    }
    if (puzzle.word && role == Role::Answer) {
        shaded = {puzzle.word->cells.begin(), puzzle.word->cells.end()};
        shaded.insert(prize_cells.begin(), prize_cells.end());
    }
    list.add_grid_lines(puzzle, regions, cell_line);
    for (const Cell cell : shaded) {
        list.add_shading(cell, "{cell} is not shaded");
    }
    for (const LineMark& line : figure.house_lines) {
        list.add_mark(line, "the line through {cell} is missing");
    }
    list.frame_letters(frames_letters(figure));
    for (const DrawnClue& drawn : figure.clues) {
        const std::string fault =
            "the `" + drawn.clue.name + "` clue at {cell} is not the record's";
        for (const Mark& mark : drawn.marks) {
            std::visit([&](const auto& typed) { list.add_mark(typed, fault); }, mark);
        }
    }
    if (puzzle.fleet && role == Role::Puzzle) {
        for (const Cell cell : puzzle.fleet->revealed_cells()) {
            list.add_reveal(cell, puzzle.fleet->revealed[cell], puzzle.has_digits());
        }
    } else if (puzzle.fleet) {
        for (const ShipMark& ship : ships_in(puzzle.fleet->solution.value_or(CellSet()), size)) {
            list.add_ship(ship, puzzle.has_digits());
        }
    }
    return list.take();
}

Clues unmarked_clues(const Puzzle& puzzle, const Figure& figure) {
    Clues clues = puzzle.fleet ? count_clues(*puzzle.fleet) : Clues();
    clues.insert(clues.end(), puzzle.clues.begin(), puzzle.clues.end());
    const Kind& kind = kind_named(puzzle.kind);
    std::erase_if(clues, [&](const Clue& clue) {
        const Rule* rule = kind.rule_of(clue.name);
        const bool stands_at_edge = rule == nullptr || rule->traits().has_shape(ClueShape::Line);
        return (stands_at_edge && !clue.value) || is_marked(clue, figure);
    });
    return clues;
}

}  // namespace gridpress
