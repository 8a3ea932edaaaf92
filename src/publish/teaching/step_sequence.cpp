#include "publish/teaching/step_sequence.hpp"

#include <algorithm>

namespace gridpress {
namespace {

/// Says how far the puzzle has come before the first step that is shown.
std::string progress_before(const WorkedStep& worked, const Wording& wording) {
    const int settled =
        is_fleet_step(worked.step) ? (worked.ships | worked.water).size() : worked.filled;
    return settled == 0 ? "" : wording.say("teach.filled", {{"n", std::to_string(settled)}});
}

/// Steps that are not next to each other need a word on what was done between them.
content::Block words_of_step(const std::vector<WorkedStep>& steps, std::size_t index,
                             const Symbols& symbols, const DiagramSetter& setter) {
    const WorkedStep& worked = steps[index];
    std::string when;
    if (index == 0) {
        when = progress_before(worked, setter.wording());
    } else if (worked.index != steps[index - 1].index + 1) {
        when = setter.wording().say("teach.later");
    }
    const StepWords words = setter.words_for(worked, symbols);
    const std::string text = in_turn({when, words.explanation(), words.consequence()});
    return setter.words(with_lead(std::to_string(index + 1), text));
}

}  // namespace

content::Blocks step_sequence(const std::vector<WorkedStep>& steps, const Symbols& symbols,
                              const std::string& label, const DiagramSetter& setter) {
    const Length size = setter.type_size();
    const Length width = setter.body().width;
    const Length gap = size * 2;
    const Length half = (width - gap) / 2;
    // Three diagrams with their edge clues should share one page.
    const Length largest = steps.size() > 2 ? setter.body().height * 0.195 : size * 19;
    std::vector<SizedDiagram> diagrams;
    for (const WorkedStep& worked : steps) {
        const Length side = std::min({half - size * 2, largest, size * 3.4 * worked.grid.size});
        if (auto diagram = setter.sized(worked, symbols, Detail::WithNotes, side)) {
            diagrams.push_back(std::move(*diagram));
        }
    }
    const auto is_narrow = [&](const SizedDiagram& diagram) { return diagram.size.width <= half; };
    const bool is_pair =
        steps.size() == 2 && diagrams.size() == 2 && std::ranges::all_of(diagrams, is_narrow);
    content::Blocks blocks;
    content::Row pair{.gap = gap};
    for (std::size_t index = 0; index < steps.size(); ++index) {
        content::Block words = words_of_step(steps, index, symbols, setter);
        if (diagrams.size() < steps.size()) {
            blocks.push_back(std::move(words).below(size));
        } else if (is_pair) {
            const content::Column column{{setter.block(diagrams[index], {.label = label}),
                                          std::move(words).above(size * 0.8)}};
            pair.children.push_back(content::Block(column).wide(half));
        } else {
            blocks.push_back(
                setter.with_words(diagrams[index], {.label = label}, {std::move(words)}, width)
                    .below(size * 1.1));
        }
    }
    if (is_pair) {
        blocks.push_back(content::Block(std::move(pair)).below(size));
    }
    if (diagrams.size() == steps.size()) {
        blocks.back().keeps_with_next = true;
        blocks.push_back(setter.key(diagrams, false));
    }
    return blocks;
}

}  // namespace gridpress
