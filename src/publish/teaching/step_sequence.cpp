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

/// Returns the diagram of each step, or none at all if one does not fit the page.
std::vector<SizedDiagram> diagrams_of(const std::vector<WorkedStep>& steps, const Symbols& symbols,
                                      Length widest, const DiagramSetter& setter) {
    const Length size = setter.type_size();
    // Pictures need more room than digits.
    const Length largest_cell = size * (symbols.drawn ? 6 : 3.4);
    // Three diagrams with their edge clues should share one page.
    const Length largest =
        steps.size() > 2 ? setter.body().height * 0.195 : size * (symbols.drawn ? 24 : 19);
    std::vector<SizedDiagram> diagrams;
    for (const WorkedStep& worked : steps) {
        const Length side = std::min({widest, largest, largest_cell * worked.grid.size});
        std::optional<SizedDiagram> diagram =
            setter.sized(worked, symbols, Detail::WithNotes, side);
        if (!diagram) {
            return {};
        }
        diagrams.push_back(std::move(*diagram));
    }
    return diagrams;
}

/// Sets diagrams one under another. The guide and the key stand beside them where there is room,
/// which lets two diagrams in large print share a page.
content::Blocks in_a_column(const std::vector<SizedDiagram>& diagrams, const content::Blocks& words,
                            const std::string& label, const DiagramSetter& setter,
                            const std::optional<content::Block>& guide) {
    const Length size = setter.type_size();
    const Length width = setter.body().width;
    content::Blocks blocks;
    for (std::size_t index = 0; index < diagrams.size(); ++index) {
        const SizedDiagram& diagram = diagrams[index];
        const bool has_room = setter.has_room_beside(diagram, width);
        const bool is_last = index + 1 == diagrams.size();
        content::Blocks text;
        if (index == 0 && guide) {
            (has_room ? text : blocks).push_back(*guide);
        }
        text.push_back(words[index]);
        if (is_last && has_room) {
            text.push_back(setter.key_beside(diagrams).above(size * 0.8));
        }
        blocks.push_back(
            setter.with_words(diagram, {.label = label}, std::move(text), width).below(size * 1.1));
        if (is_last && !has_room) {
            blocks.back().keeps_with_next = true;
            blocks.push_back(setter.key(diagrams, false));
        }
    }
    return blocks;
}

}  // namespace

content::Blocks step_sequence(const std::vector<WorkedStep>& steps, const Symbols& symbols,
                              const std::string& label, const DiagramSetter& setter,
                              const std::optional<content::Block>& guide) {
    const Length size = setter.type_size();
    const Length gap = size * 2;
    const Length half = (setter.body().width - gap) / 2;
    const std::vector<SizedDiagram> diagrams = diagrams_of(steps, symbols, half - size * 2, setter);
    content::Blocks words;
    words.reserve(steps.size());
    for (std::size_t index = 0; index < steps.size(); ++index) {
        words.push_back(words_of_step(steps, index, symbols, setter));
    }
    const auto is_narrow = [&](const SizedDiagram& diagram) { return diagram.size.width <= half; };
    const bool is_pair = diagrams.size() == 2 && std::ranges::all_of(diagrams, is_narrow);
    if (!diagrams.empty() && !is_pair) {
        return in_a_column(diagrams, words, label, setter, guide);
    }
    content::Blocks blocks;
    if (guide) {
        blocks.push_back(*guide);
    }
    if (diagrams.empty()) {
        for (content::Block& step : words) {
            blocks.push_back(std::move(step).below(size));
        }
        return blocks;
    }
    content::Row pair{.gap = gap};
    for (std::size_t index = 0; index < steps.size(); ++index) {
        const content::Column column{{setter.block(diagrams[index], {.label = label}),
                                      std::move(words[index]).above(size * 0.8)}};
        pair.children.push_back(content::Block(column).wide(half));
    }
    blocks.push_back(content::Block(std::move(pair)).below(size).kept_with_next());
    blocks.push_back(setter.key(diagrams, false));
    return blocks;
}

}  // namespace gridpress
