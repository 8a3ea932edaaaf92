#include "publish/teaching/hint_entries.hpp"

#include <utility>

#include <fmt/core.h>

namespace gridpress {

HintEntries::HintEntries(Edition& edition, Size body, Length type_size, Reader reader)
    : edition_(edition),
      setter_(edition, body, type_size, reader),
      reader_(reader),
      width_(body.width),
      gap_(setter_.type_size() * 2) {}

void HintEntries::add(const StyledPuzzle& styled, const ManifestGrid& entry,
                      content::Blocks after) {
    const Hint& hint = hint_for(styled.puzzle, edition_);
    const Wording& wording = edition_.wording();
    const Length size = setter_.type_size();
    const Length half = (width_ - gap_) / 2;
    const TextStyle heading = edition_.context().style(Face::Heading, size * 1.3);
    content::Blocks before{content::paragraph(entry.label, heading).below(size * 0.5)};
    if (hint.hurdles.empty()) {
        before.push_back(setter_.words({{wording.say("hint.beyond")}}));
        content::append(before, std::exchange(after, {}));
        entries_.push_back({content::Block(content::Column{before}).kept_together()});
    }
    for (const WorkedStep& hurdle : hint.hurdles) {
        // Pictures and the few cells of a child's grid need more room than digits.
        const Length side = size * (styled.symbols.drawn || hurdle.grid.size < 8 ? 11 : 12.6);
        // A step that reads a clue, such as a cage, cannot be followed in a diagram without it.
        const Detail detail =
            is_standard(hurdle.step.technique) ? Detail::Smallest : Detail::WithoutNotes;
        const std::optional<SizedDiagram> diagram =
            setter_.sized(hurdle, styled.symbols, detail, side);
        content::Blocks words = before;
        words.push_back(setter_.words(
            step_of(hint, hurdle, wording, styled.symbols, reader_, diagram.has_value())));
        if (&hurdle == &hint.hurdles.back()) {
            content::append(words, after);
        }
        if (!diagram) {
            entries_.push_back({content::Block(content::Column{words}).kept_together()});
            continue;
        }
        bool is_half = setter_.has_room_beside(*diagram, half);
        content::Block block = setter_.with_words(*diagram, entry, words, is_half ? half : width_);
        if (is_half && !std::holds_alternative<content::Row>(block.kind)) {
            is_half = false;
            block = setter_.with_words(*diagram, entry, words, width_);
        }
        entries_.push_back({std::move(block), is_half});
        if (sampled_.insert(fmt::format("{} {}", hurdle.grid.kind, hurdle.step.technique.name))
                .second) {
            samples_.push_back(*diagram);
        }
    }
}

content::Blocks HintEntries::take_rows() {
    const Length half = (width_ - gap_) / 2;
    const Length space = setter_.type_size() * 0.8;
    const content::Rule line{edition_.context().weight(pt(0.3)), Ink::tint(0.45)};
    std::vector<Entry> entries = std::exchange(entries_, {});
    content::Blocks rows;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        content::Block block = std::move(entries[i].block);
        if (entries[i].is_half_width) {
            content::Row pair{{std::move(block).wide(half)}, gap_};
            if (i + 1 < entries.size() && entries[i + 1].is_half_width) {
                pair.children.push_back(std::move(entries[++i].block).wide(half));
            }
            block = content::Block(std::move(pair));
        }
        rows.push_back(content::Block(line).above(space).kept_with_next());
        rows.push_back(std::move(block).above(space * 0.7));
    }
    return rows;
}

}  // namespace gridpress
