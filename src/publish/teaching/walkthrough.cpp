#include "publish/teaching/walkthrough.hpp"

#include <algorithm>

#include "publish/sentences.hpp"
#include "publish/teaching/step_diagram.hpp"
#include "publish/teaching/turning_points.hpp"

namespace gridpress {
namespace {

/// Says what is done between the last diagram and that of the step `next`. A fleet that is a puzzle
/// of its own is drawn apart from the digits, so each counts only its own cells.
std::string summary_of_steps(std::span<const Step> steps, const Step& next, const Puzzle& puzzle,
                             const Wording& wording) {
    const bool is_linked = puzzle.fleet && !puzzle.fleet->digits.empty();
    std::size_t filled = 0;
    for (const Step& step : steps) {
        if (is_linked || is_fleet_step(step) == is_fleet_step(next)) {
            filled += step.placed.size() + step.ships.size() + step.water.size();
        }
    }
    return filled == 0 ? "" : wording.say("teach.filled", {{"n", std::to_string(filled)}});
}

content::Blocks list_of_steps(const StyledPuzzle& styled, const Path& path, Range<std::size_t> span,
                              const DiagramSetter& setter) {
    const Length size = setter.type_size();
    content::Blocks items;
    items.reserve(span.most - span.least);
    for (std::size_t index = span.least; index < span.most; ++index) {
        const std::string sentence =
            sentence_for(path.steps[index], styled.puzzle, setter.wording(), styled.symbols);
        const content::Label number{std::to_string(index + 1), {Face::Bold, size}};
        items.push_back(
            content::Block(content::ListItem{number, size * 2.6, {setter.words({{sentence}})}})
                .above(size * 0.45));
    }
    return items;
}

}  // namespace

content::Blocks walkthrough_of(const StyledPuzzle& styled, const Grid& position, const Path& path,
                               const std::string& label, OtherSteps others,
                               const DiagramSetter& setter) {
    const Wording& wording = setter.wording();
    const Length size = setter.type_size();
    const bool lists_all = others == OtherSteps::Listed;
    content::Blocks blocks;
    std::vector<SizedDiagram> diagrams;
    std::size_t done = 0;
    // The key stands just above the first diagram, which may follow a long list of steps.
    std::size_t key_position = 0;
    for (const std::size_t index : turning_points_of(path, lists_all ? 12 : 6)) {
        const WorkedStep worked = worked_step(styled.puzzle, position, path, index);
        const StepWords words = setter.words_for(worked, styled.symbols);
        content::Blocks text;
        std::string lead = words.name();
        if (lists_all) {
            content::append(blocks, list_of_steps(styled, path, {done, index}, setter));
            lead = in_turn({std::to_string(index + 1) + (lead.empty() ? "" : "."), lead});
        } else if (const std::string summary =
                       summary_of_steps({path.steps.data() + done, index - done}, worked.step,
                                        styled.puzzle, wording);
                   !summary.empty()) {
            text.push_back(setter.remark(summary).below(size * 0.8));
        }
        done = index + 1;
        text.push_back(setter.words(
            with_lead(lead, in_turn({words.explanation(), lists_all ? "" : words.consequence()}))));
        const Length side =
            size * std::min(needs_notes(worked.step) ? 23.0 : 17.0, worked.grid.size * 3.4);
        const auto diagram = setter.sized(worked, styled.symbols, Detail::WithNotes, side);
        if (diagram) {
            key_position = diagrams.empty() ? blocks.size() : key_position;
            diagrams.push_back(*diagram);
        }
        content::Block entry = diagram ? setter.with_words(*diagram, {.label = label},
                                                           std::move(text), setter.body().width)
                                       : content::Block(content::Column{std::move(text)});
        blocks.push_back(std::move(entry).above(size * 1.2).below(size * 1.2));
    }
    if (lists_all) {
        content::append(blocks, list_of_steps(styled, path, {done, path.steps.size()}, setter));
    }
    if (path.needs.beyond() || (!lists_all && done < path.steps.size())) {
        if (!blocks.empty()) {
            blocks.back().keeps_with_next = true;
        }
        const std::string ending = wording.say(path.needs.beyond() ? "hint.beyond" : "teach.rest");
        blocks.push_back(setter.remark(ending).above(size * 0.6));
    }
    content::Block key = setter.key(diagrams, false).kept_with_next();
    blocks.insert(blocks.begin() + static_cast<std::ptrdiff_t>(key_position),
                  key_position == 0 ? std::move(key) : std::move(key).above(size * 1.2));
    return blocks;
}

}  // namespace gridpress
