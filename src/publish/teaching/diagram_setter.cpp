#include "publish/teaching/diagram_setter.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "kinds/judging.hpp"
#include "layout/engine.hpp"
#include "publish/cell_letters.hpp"
#include "publish/teaching/step_diagram.hpp"

namespace gridpress {
namespace {

/// In type sizes: the gap between a diagram and its words, and the narrowest column of words.
constexpr double kGapBesideDiagram = 1.3;
constexpr double kNarrowestWords = 10.5;

class DiagramArt : public content::GridArt {
public:
    DiagramArt(Edition& edition, SizedDiagram diagram, ManifestGrid entry)
        : edition_(edition), diagram_(std::move(diagram)), entry_(std::move(entry)) {}

    [[nodiscard]] Size size() const override { return diagram_.size; }

    [[nodiscard]] Frame draw(const content::PageNumbers& /*pages*/) const override {
        const Panel panel{.symbols = diagram_.picture.symbols, .captions = {.label = entry_.label}};
        return draw_diagram(edition_.context(), diagram_.picture, diagram_.cell,
                            edition_.listed(panel, diagram_.puzzle, entry_).tag);
    }

private:
    Edition& edition_;
    SizedDiagram diagram_;
    ManifestGrid entry_;
};

Diagram labelled_in(const Wording& wording, Diagram diagram) {
    const CellLetters letters(wording);
    diagram.row_letter = letters.row;
    diagram.column_letter = letters.column;
    return diagram;
}

DiagramPicture picture_of(Diagram diagram, const WorkedStep& worked, const Symbols& symbols,
                          Reader reader) {
    Figure figure = figure_of(backdrop_of(worked.grid, diagram), Role::Puzzle);
    for (DigitMark& mark : figure.digits) {
        mark.given = worked.grid.givens[mark.cell] != 0 || worked.digits[mark.cell] == 0;
    }
    // Plain numbers beside a grid could be taken for its edge clues.
    diagram.has_plain_labels =
        reader == Reader::Child && is_single(worked.step) && figure.label_sides.empty();
    const bool has_digits = figure.has_digits;
    return {std::move(diagram), std::move(figure), has_digits ? symbols : Symbols()};
}

struct KeyEntry {
    DiagramShape::Sort sort;
    const char* phrase;
    bool is_used = false;
    /// The sample of the mark is drawn with this picture's symbols.
    const DiagramPicture* first_use = nullptr;
};

std::vector<KeyEntry> key_entries(const DiagramPicture& picture, bool with_shading,
                                  const Wording& wording) {
    using enum DiagramShape::Sort;
    const Diagram& diagram = picture.diagram;
    const DiagramShape::Sort closed = mark_of_closed_cell(picture.figure);
    const auto has_link = [&](bool is_strong) {
        return std::ranges::count(diagram.links, is_strong, &DiagramLink::is_strong) > 0;
    };
    const bool has_rings =
        !diagram.ringed_notes.empty() || !diagram.ringed_digits.empty() || !diagram.placed.empty();
    // A user's wording may have words only for a ring.
    const bool has_frames =
        picture.symbols.drawn && wording.has("key.frame") &&
        (wording.is_overridden("key.frame") || !wording.is_overridden("key.ring"));
    const bool is_alone = diagram.layers == Diagram::Layers::Ships;
    return {{Shading, "key.shading", with_shading && !diagram.shaded.empty()},
            {Pattern, "key.pattern", with_shading && !diagram.pattern.empty()},
            {NoteRing, "key.ring", has_rings && !has_frames},
            {NoteRing, "key.frame", has_rings && has_frames},
            {Stroke, "key.stroke", !diagram.struck.empty()},
            {Cross, "key.cross", closed == Cross && !diagram.crossed.empty()},
            {NoEntry, "key.cross", closed == NoEntry && !diagram.crossed.empty()},
            {StrongLink, "key.strong", has_link(true)},
            {WeakLink, "key.weak", has_link(false)},
            {NewShip, "key.ship", is_alone && !diagram.new_ships.empty()},
            {ShipUnderDigit, "key.ship", !is_alone && !diagram.new_ships.empty()},
            {NewWater, "key.water", !diagram.new_water.empty()},
            {FoundShip, "key.found", is_alone && !diagram.ships.empty()}};
}

}  // namespace

std::vector<Span> with_lead(const std::string& name, const std::string& text) {
    if (name.empty()) {
        return {{text}};
    }
    return {{name + ". ", Face::Bold}, {text}};
}

std::optional<SizedDiagram> DiagramSetter::sized(const WorkedStep& worked, const Symbols& symbols,
                                                 Detail detail, Length side) const {
    // Drawings and words are too fine to be pencil marks with rings and strokes.
    const bool may_have_notes = !symbols.drawn && widest_symbol(context_, symbols) <= 1.05;
    const bool has_notes =
        may_have_notes && (detail == Detail::WithNotes || detail == Detail::Exercise);
    Diagram diagram =
        labelled_in(wording(), detail >= Detail::Exercise ? position_diagram(worked, has_notes)
                                                          : step_diagram(worked, has_notes));
    DiagramPicture picture = picture_of(diagram, worked, symbols, reader_);
    const Length wanted = side / worked.grid.size;
    Length least = least_diagram_cell(context_, picture);
    if (detail == Detail::Smallest && picture.figure.has_corner_numbers() && least > wanted * 1.3) {
        diagram.has_clues = false;
        picture = picture_of(diagram, worked, symbols, reader_);
        least = least_diagram_cell(context_, picture);
    }
    Length cell = std::max(least, wanted);
    const Size room{body_.width, body_.height * 0.8};
    Size size = diagram_size(context_, picture, cell);
    if (size.width > room.width || size.height > room.height) {
        cell = diagram_cell_to_fit(context_, picture, room);
        size = diagram_size(context_, picture, cell);
    }
    if (cell >= least) {
        return SizedDiagram{std::move(picture), worked.whole, cell, size};
    }
    if (detail == Detail::Smallest || detail == Detail::ExerciseWithoutNotes ||
        (detail == Detail::Exercise && worked.has_earlier_strikes)) {
        return std::nullopt;
    }
    return sized(worked, symbols, static_cast<Detail>(static_cast<int>(detail) + 1), side);
}

content::Block DiagramSetter::block(const SizedDiagram& diagram, ManifestGrid entry) const {
    entry.role = Role::Diagram;
    entry.diagram = std::make_shared<const Diagram>(diagram.picture.diagram);
    std::string name = fmt::format("the diagram `{}`", entry.label);
    const content::Grid grid{std::make_shared<DiagramArt>(edition_, diagram, std::move(entry))};
    return content::Block(grid).called(std::move(name));
}

content::Block DiagramSetter::words(std::vector<Span> spans) const {
    return content::Paragraph{std::move(spans), type_size_, Ink::black(), 1.38};
}

bool DiagramSetter::has_room_beside(const SizedDiagram& diagram, Length width) const {
    return width - diagram.size.width >= type_size_ * (kGapBesideDiagram + kNarrowestWords);
}

content::Block DiagramSetter::with_words(const SizedDiagram& diagram, ManifestGrid entry,
                                         content::Blocks words, Length width) const {
    content::Block grid = block(diagram, std::move(entry));
    const Length gap = type_size_ * kGapBesideDiagram;
    // The words start level with the grid, under the labels of its columns.
    words.insert(words.begin(), content::Space{type_size_});
    content::Block text = content::Column{std::move(words)};
    if (has_room_beside(diagram, width) &&
        measure(context_.type(), text, width - diagram.size.width - gap).height <=
            std::min(body_.height * 0.8, diagram.size.height * 1.6)) {
        return content::Row{{std::move(grid), std::move(text)}, gap};
    }
    return content::Block(
               content::Column{{std::move(grid).aligned(Align::Centre), std::move(text)}})
        .kept_together();
}

content::Block DiagramSetter::key(std::span<const SizedDiagram> diagrams, bool is_list) const {
    std::vector<KeyEntry> entries = key_entries({}, is_list, wording());
    for (const SizedDiagram& diagram : diagrams) {
        const std::vector<KeyEntry> own = key_entries(diagram.picture, is_list, wording());
        for (std::size_t i = 0; i < own.size(); ++i) {
            if (own[i].is_used && entries[i].first_use == nullptr) {
                entries[i].first_use = &diagram.picture;
            }
        }
    }
    const Length size = is_list ? type_size_ : context_.size(type_size_ * 0.88);
    content::Blocks items;
    for (const KeyEntry& entry : entries) {
        if (entry.first_use == nullptr) {
            continue;
        }
        const DiagramPicture& first = *entry.first_use;
        const Diagram& shown = first.diagram;
        const std::vector<Candidate>& marked = shown.struck.empty() ? shown.placed : shown.struck;
        const Digit digit = marked.empty() || is_list ? 1 : marked.front().digit;
        content::Block sample =
            content::drawing(draw_mark_sample(context_, entry.sort, first.symbols, digit, size));
        const std::string text = edition_.wording().say(entry.phrase);
        content::Block label = content::paragraph(text, context_.style(Face::Text, size));
        if (is_list) {
            sample.width = size * 2.2;
        } else {
            const Length natural = context_.line(text, Face::Text, size).size.width + pt(0.5);
            label.width = std::min(natural, body_.width - size * 2.6);
        }
        const content::Row row{{std::move(sample), std::move(label)},
                               size * (is_list ? 0.6 : 0.35),
                               content::Row::Level::Baselines};
        items.push_back(content::Block(row).above(size * 0.6));
    }
    if (is_list || items.empty()) {
        return content::Column{std::move(items)};
    }
    return content::Wrap{std::move(items), body_.width, {size * 1.3, size * 0.2}};
}

content::Block DiagramSetter::key_beside(std::span<const SizedDiagram> diagrams) const {
    DiagramSetter narrow = *this;
    narrow.body_.width -= diagrams.back().size.width + type_size_ * kGapBesideDiagram;
    return narrow.key(diagrams, false);
}

std::optional<content::Block> DiagramSetter::coordinates_key() const {
    // The guide to the hints takes r4c7 as its example, or r2c3 for children.
    const int size = reader_ == Reader::Child ? 4 : 9;
    const Cell named_cell = reader_ == Reader::Child ? size + 2 : 3 * size + 6;
    const DiagramPicture picture{labelled_in(wording(), {.pattern = {named_cell}}),
                                 {.size = size, .regions = box_regions(size)}};
    const Length cell = std::max(least_diagram_cell(context_, picture), mm(3.4));
    Frame frame = draw_diagram(context_, picture, cell, std::nullopt);
    if (frame.size.width > body_.width * 0.5 || frame.size.height > body_.height * 0.4) {
        return std::nullopt;
    }
    return content::drawing(std::move(frame));
}

}  // namespace gridpress
