#include "publish/teaching/step_diagram.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "engine/techniques/techniques.hpp"
#include "kinds/judging.hpp"
#include "kinds/registry.hpp"

namespace gridpress {
namespace {

bool is_one_of_these(const Step& step, std::initializer_list<Technique> list) {
    return std::ranges::find(list, step.technique.name, &Technique::name) != list.end();
}

/// Returns the candidates of a step that alternates strong and weak links, or none.
std::vector<Candidate> chain_of(const Step& step) {
    using namespace techniques;
    std::vector<Candidate> chain = step.chain;
    if (is_one_of_these(step, {kSkyscraper, kKite, kTurbot})) {
        for (const Cell cell : step.cells) {
            chain.push_back({cell, step.digits.first()});
        }
    }
    return chain;
}

class DiagramBuilder {
public:
    DiagramBuilder(const WorkedStep& worked, bool has_notes)
        : worked_(worked),
          step_(worked.step),
          size_(worked.grid.size),
          has_notes_(has_notes),
          topology_(worked.grid.has_digits() ? kind_named(worked.grid.kind).topology(worked.grid)
                                             : nullptr) {}

    Diagram position() {
        diagram_.grid = step_.grid;
        if (is_fleet_step(step_)) {
            add_fleet();
        }
        if (diagram_.layers == Diagram::Layers::Ships) {
            return diagram_;
        }
        diagram_.digits = worked_.digits;
        if (has_notes_ && needs_notes(step_)) {
            add_notes();
        }
        return diagram_;
    }

    Diagram marked() {
        position();
        diagram_.placed = step_.placed;
        diagram_.new_ships = step_.ships;
        diagram_.new_water = step_.water;
        shaded_ = cells_in(step_.houses);
        if (is_fleet_step(step_)) {
            shaded_ |= named_cells();
            pattern_ = CellSet::of(step_.ships);
            if (diagram_.layers == Diagram::Layers::Ships) {
                pattern_ |= CellSet::of(step_.water);
            }
        } else if (step_.technique.name == techniques::kHiddenSingle.name) {
            add_hidden_single();
        } else if (is_single(step_)) {
            add_naked_single();
        } else if (is_standard(step_.technique)) {
            add_standard_pattern();
        } else {
            pattern_ = named_cells();
        }
        add_strikes();
        add_tints();
        return diagram_;
    }

private:
    [[nodiscard]] CellSet cells_in(const std::vector<HouseName>& names) const {
        CellSet cells;
        for (const HouseName name : names) {
            if (name.type <= HouseType::Column) {
                cells |= CellSet::of(line_cells(name, size_));
                continue;
            }
            for (int number = 0; number < topology_->house_count(); ++number) {
                const House& house = topology_->house(number);
                if (house.name.type == name.type && house.name.index == name.index) {
                    cells |= house.set;
                }
            }
        }
        return cells;
    }

    [[nodiscard]] CellSet named_cells() const {
        CellSet cells = CellSet::of(step_.cells);
        for (const Cells& place : step_.places) {
            cells |= CellSet::of(place);
        }
        return cells;
    }

    void add_fleet() {
        const Fleet& fleet = worked_.grid.fleet.value();
        // Ships that lie on listed digits cannot be found without those.
        diagram_.layers = fleet.digits.empty() ? Diagram::Layers::Ships : Diagram::Layers::Both;
        CellSet ships = worked_.ships;
        for (const Cell cell : fleet.revealed_cells()) {
            if (fleet.revealed[cell] == Reveal::Ship) {
                ships.insert(cell);
            }
        }
        diagram_.ships = ships.list();
        diagram_.water = worked_.water.list();
    }

    /// A step that reads a clue comes early, when full notes would bury it.
    [[nodiscard]] CellSet cells_with_notes() const {
        CellSet cells;
        if (is_standard(step_.technique)) {
            for (Cell cell = 0; cell < size_ * size_; ++cell) {
                cells.insert(cell);
            }
            return cells;
        }
        if (!is_fleet_step(step_)) {
            cells = named_cells() | cells_in(step_.houses);
            for (const auto& named : step_.named_cells) {
                cells |= CellSet::of(named.second);
            }
        }
        for (const Candidate struck : step_.struck) {
            cells.insert(struck.cell);
        }
        for (const Candidate placed : step_.placed) {
            cells.erase(placed.cell);
        }
        return cells;
    }

    void add_notes() {
        const DigitSet shown = is_about_one_digit(step_) ? step_.digits : topology_->all_digits();
        for (const Cell cell : cells_with_notes()) {
            if (const DigitSet digits = worked_.candidates[cell] & shown; !digits.empty()) {
                diagram_.notes.push_back({cell, digits});
            }
        }
    }

    /// Rings the fewest written digits that close the house's other cells, with a ray from each.
    void add_hidden_single() {
        const auto [target, digit] = step_.placed.front();
        CellSet unexplained;
        for (const Cell cell : shaded_) {
            if (cell != target && worked_.digits[cell] == 0) {
                unexplained.insert(cell);
                diagram_.crossed.push_back({cell, digit});
            }
        }
        while (true) {
            Cell best = 0;
            CellSet closed;
            for (Cell cell = 0; cell < size_ * size_; ++cell) {
                const CellSet seen = topology_->peers(cell) & unexplained;
                if (worked_.digits[cell] == digit && seen.size() > closed.size()) {
                    best = cell;
                    closed = seen;
                }
            }
            if (closed.empty()) {
                return;
            }
            diagram_.ringed_digits.push_back(best);
            add_rays(best, closed);
            unexplained -= closed;
        }
    }

    void add_rays(Cell from, const CellSet& closed) {
        // The farthest cell in each direction.
        std::map<std::pair<int, int>, Cell> ends;
        for (const Cell cell : closed) {
            const int down = cell / size_ - from / size_;
            const int right = cell % size_ - from % size_;
            if (down != 0 && right != 0) {
                continue;
            }
            const std::pair direction(std::clamp(down, -1, 1), std::clamp(right, -1, 1));
            Cell& end = ends.try_emplace(direction, cell).first->second;
            end = std::abs(cell - from) > std::abs(end - from) ? cell : end;
        }
        for (const auto& end : ends) {
            diagram_.rays.emplace_back(from, end.second);
        }
    }

    /// Rings one of each digit that the cell sees.
    void add_naked_single() {
        shaded_ = topology_->peers(step_.placed.front().cell);
        DigitSet seen;
        for (const Cell cell : shaded_) {
            if (const Digit digit = worked_.digits[cell]; digit != 0 && !seen.contains(digit)) {
                seen.insert(digit);
                diagram_.ringed_digits.push_back(cell);
            }
        }
    }

    void add_standard_pattern() {
        pattern_ = CellSet::of(step_.cells);
        // With more than one, shading those too would cover most of the grid.
        if (step_.covers.size() == 1) {
            shaded_ |= cells_in(step_.covers);
        }
        const std::vector<Candidate> chain = chain_of(step_);
        for (std::size_t i = 1; i < chain.size(); ++i) {
            add_link(chain[i - 1], chain[i], i % 2 == 1);
        }
        for (const Candidate node : chain) {
            add_ring(node);
        }
        if (is_wing(step_)) {
            add_wing_links();
        }
        for (const Cell cell : chain.empty() ? step_.cells : Cells()) {
            for (const Digit digit : worked_.candidates[cell] & step_.digits) {
                add_ring({cell, digit});
            }
        }
        // Rings and links show such a pattern well enough, and links are clearer on a light tint.
        if (has_notes_ && !diagram_.links.empty() && shaded_.empty()) {
            std::swap(shaded_, pattern_);
        }
    }

    void add_wing_links() {
        const Cell pivot = step_.cells.at(0);
        for (const Cell wing : {step_.cells.at(1), step_.cells.at(2)}) {
            const Digit shared = (worked_.candidates[wing] - step_.digits).first();
            add_link({pivot, shared}, {wing, shared}, false);
        }
    }

    void add_link(Candidate from, Candidate to, bool is_strong) {
        // Every cell of such a chain has two ringed candidates, and a link would only blot them.
        if (from.cell == to.cell && step_.technique.name == techniques::kXyChain.name) {
            return;
        }
        if (has_notes_) {
            diagram_.links.push_back({from, to, is_strong});
        } else if (from.cell != to.cell) {
            diagram_.links.push_back({{from.cell}, {to.cell}, is_strong});
        }
    }

    void add_ring(Candidate note) {
        if (has_notes_ && std::ranges::count(diagram_.ringed_notes, note) == 0) {
            diagram_.ringed_notes.push_back(note);
        }
    }

    void add_strikes() {
        for (const Candidate struck : step_.struck) {
            if (std::ranges::count(diagram_.notes, struck.cell, &PencilMarks::cell) > 0) {
                diagram_.struck.push_back(struck);
            } else if (!pattern_.contains(struck.cell) && !is_fleet_step(step_) &&
                       std::ranges::count(step_.placed, struck.cell, &Candidate::cell) == 0) {
                diagram_.crossed.push_back(struck);
            }
        }
    }

    /// A rule's own greys must stay apart from the diagram's.
    void add_tints() {
        for (const Candidate placed : step_.placed) {
            pattern_.insert(placed.cell);
        }
        const Figure figure = figure_of(backdrop_of(worked_.grid, diagram_), Role::Puzzle);
        const bool has_grey_clues = !figure.marks<LineMark>().empty() ||
                                    !figure.marks<BadgeMark>().empty() ||
                                    diagram_.layers == Diagram::Layers::Both;
        if (has_grey_clues && figure.tinted.empty()) {
            shaded_ |= std::exchange(pattern_, {});
        }
        diagram_.pattern = pattern_.list();
        if (figure.tinted.empty()) {
            diagram_.shaded = (shaded_ - pattern_).list();
        } else if (pattern_.empty()) {
            diagram_.pattern = shaded_.list();
        }
    }

    const WorkedStep& worked_;
    const Step& step_;
    int size_;
    bool has_notes_;
    /// It is null for ships alone.
    std::shared_ptr<const Topology> topology_;
    Diagram diagram_;
    CellSet shaded_;
    CellSet pattern_;
};

}  // namespace

Diagram position_diagram(const WorkedStep& worked, bool has_notes) {
    return DiagramBuilder(worked, has_notes).position();
}

Diagram step_diagram(const WorkedStep& worked, bool has_notes) {
    return DiagramBuilder(worked, has_notes).marked();
}

bool needs_notes(const Step& step) {
    if (is_standard(step.technique)) {
        return !is_single(step);
    }
    return !step.struck.empty() || (step.cases > 1 && !is_fleet_step(step));
}

bool is_wing(const Step& step) {
    return is_one_of_these(step, {techniques::kXyWing, techniques::kXyzWing});
}

bool is_about_one_digit(const Step& step) {
    return is_standard(step.technique) && !is_single(step) && !is_wing(step) &&
           step.digits.single() && std::ranges::all_of(step.struck, [&](Candidate struck) {
               return step.digits.contains(struck.digit);
           });
}

}  // namespace gridpress
