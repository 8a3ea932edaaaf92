#include "publish/teaching/lesson_findings.hpp"

#include <algorithm>

#include "engine/constraint.hpp"
#include "engine/ladder.hpp"
#include "engine/sum_arguments.hpp"
#include "kinds/registry.hpp"
#include "publish/teaching/step_diagram.hpp"
#include "publish/teaching/turning_points.hpp"

namespace gridpress {
namespace {

constexpr std::size_t kMostStepsOfARule = 3;

/// A single teaches best where a few digits, and not one or a dozen, close a few cells.
double clarity_of_single(const WorkedStep& worked) {
    const Diagram diagram = step_diagram(worked, false);
    const auto rings = static_cast<double>(diagram.ringed_digits.size());
    if (worked.step.houses.empty()) {
        return rings * 4 - worked.filled * 0.3;
    }
    const auto crosses = static_cast<double>(diagram.crossed.size());
    return (worked.step.houses.front().is_box() ? 10 : 0) - std::abs(rings - 3) * 5 +
           std::min(crosses, 5.0) * 3 - worked.filled * 0.5;
}

double clarity_of(const WorkedStep& worked) {
    const Step& step = worked.step;
    const double plainness = worked.has_earlier_strikes ? 0 : 20;
    if (is_single(step)) {
        return plainness + clarity_of_single(worked);
    }
    const auto results = static_cast<double>(step.placed.size() * 3 + step.struck.size() +
                                             step.ships.size() * 2 + step.water.size());
    double clarity = plainness + std::min(results, 3.0) * 4 - std::max(0.0, results - 7) * 2 +
                     (worked.opens ? 14 : 0) - std::max(0, step.cases - 2) * 2.0 -
                     static_cast<double>(step.chain.size()) * 5;
    if (!is_standard(step.technique)) {
        return clarity - worked.filled * 0.2;
    }
    // The lessons on the X-wing and its larger relatives speak of rows.
    if (step.covers.size() > 1 && !step.houses.empty() &&
        step.houses.front().type == HouseType::Column) {
        clarity -= 10;
    }
    // A grid that is nearly full does not look like the place where a reader gets stuck.
    int open_cells = 0;
    for (const DigitSet candidates : worked.candidates) {
        open_cells += candidates.empty() ? 0 : 1;
        clarity -= is_about_one_digit(step) ? 0 : candidates.size() * 0.15;
    }
    return clarity - std::max(0, static_cast<int>(worked.digits.size()) / 3 - open_cells);
}

/// Looks for a standard technique wherever the singles run out, even if the path takes another.
/// The rarest are hardly ever the easiest way on.
template <typename Offer>
void offer_unused_patterns(const SolvedExample& example, const Technique& technique, Offer offer) {
    const auto entry = std::ranges::find_if(
        ladder(), [&](const LadderEntry& known) { return known.technique.name == technique.name; });
    // The shortest chain on such a board would be one of the easier patterns.
    if (entry == ladder().end() || technique.rung < Rung::Subsets ||
        technique.rung == Rung::Chains || !example.puzzle.grids.empty()) {
        return;
    }
    const auto topology = kind_named(example.puzzle.kind).topology(example.puzzle);
    Grid digits = example.puzzle.givens;
    bool is_new = true;
    for (const Step& step : example.path.steps) {
        if (is_new && step.technique.rung >= Rung::Subsets) {
            const Board board(*topology, digits);
            if (std::optional<Step> found = entry->find(board)) {
                offer(worked_step(example.puzzle, board, std::move(*found)), 0);
            }
            is_new = false;
        }
        for (const auto [cell, digit] : step.placed) {
            digits[cell] = static_cast<std::uint8_t>(digit);
            is_new = true;
        }
    }
}

/// Looks for a clue that a rule's own technique can read, at a point where the path reads it in
/// another way or not at all. A simpler technique may always come first.
template <typename Offer>
void offer_unused_readings(const SolvedExample& example, const Technique& technique, Offer offer) {
    const Kind& kind = kind_named(example.puzzle.kind);
    if (!kind.has_one_grid_of_digits()) {
        return;
    }
    const SolverRules rules = kind.solver_rules(example.puzzle);
    Board board(*rules.topology, example.puzzle.givens);
    for (const Step& step : example.path.steps) {
        for (const auto& clue : rules.constraints) {
            std::optional<Step> reading =
                clue->technique().name == technique.name ? read_clue(board, *clue) : std::nullopt;
            // With few cases, the step would be an example of the easier technique.
            if (reading && reading->technique.name == technique.name &&
                reading->cases > most_cases_on(Rung::HiddenSingles)) {
                return offer(worked_step(example.puzzle, board, std::move(*reading)), 0);
            }
        }
        board.apply(step);
    }
}

}  // namespace

bool Finding::repeats_itself() const {
    return steps.size() > 1 && std::ranges::all_of(steps, [&](const WorkedStep& worked) {
               return worked.step.technique.name == steps.front().step.technique.name;
           });
}

std::optional<Finding> finding_in(const SolvedExample& example, const LessonTopic& topic) {
    constexpr int kMostUsesWeighed = 6;
    constexpr double kNeededBonus = 26;
    constexpr double kStepBonus = 100;
    const std::vector<Step>& steps = example.path.steps;
    Finding best;
    if (!topic.technique) {
        for (const std::size_t index :
             steps_by_the_rules(example.puzzle, example.path, kMostStepsOfARule)) {
            best.steps.push_back(worked_step(example.puzzle, example.path, index));
            best.clarity += kStepBonus + clarity_of(best.steps.back());
        }
        best.clarity -= best.repeats_itself() ? kStepBonus : 0;
        return best.steps.empty() ? std::optional<Finding>() : std::optional(best);
    }
    const auto offer = [&](WorkedStep worked, double bonus) {
        const double clarity = clarity_of(worked) + bonus;
        if (best.steps.empty() || clarity > best.clarity) {
            best = {{std::move(worked)}, clarity};
        }
    };
    int uses = 0;
    for (std::size_t index = 0; index < steps.size() && uses < kMostUsesWeighed; ++index) {
        if (steps[index].technique.name == topic.name) {
            offer(worked_step(example.puzzle, example.path, index), kNeededBonus);
            ++uses;
        }
    }
    offer_unused_patterns(example, *topic.technique, offer);
    if (best.steps.empty() && !is_standard(*topic.technique)) {
        offer_unused_readings(example, *topic.technique, offer);
    }
    return best.steps.empty() ? std::optional<Finding>() : std::optional(best);
}

}  // namespace gridpress
