#pragma once

#include "art/grid_art.hpp"

namespace gridpress {

/// The words round a grid. Any may be empty.
struct Captions {
    /// The number or name that ties a puzzle to its answer. It is drawn first, for the proofreader.
    std::string label;
    /// A label of words is never put in a badge, and may take two lines.
    bool label_is_number = true;
    std::string level;
    int marks = 0;
    /// Each gets a line to write on.
    Strings blanks;
    std::string note;
    /// Printed as a QR code.
    std::string url;
    /// The page that the note, or else the label, links to.
    int link_page = 0;
    /// The name of the puzzle's kind, which follows its number.
    std::string title;
    /// How to solve it, in small type under the grid.
    std::string rules;
    /// How many level marks there are in all, of which `marks` are filled in.
    int most_marks = 5;
};

/// A grid with its captions.
struct Panel {
    Figure figure;
    Symbols symbols;
    Captions captions;
    /// The type size of the label.
    Length type_size;
    /// For the manifest.
    std::size_t tag = 0;
    /// A strip under the grid shows which symbols to use.
    bool has_symbol_strip = false;
    Emphasis emphasis = Emphasis::Givens;
};

/// The largest cell with which the panel stays within `room`.
Length panel_cell_to_fit(DrawContext& context, const Panel& panel, Size room);
Size panel_size(DrawContext& context, const Panel& panel, Length cell);
Frame draw_panel(DrawContext& context, const Panel& panel, Length cell);

/// `count` of `most` marks filled in, `height` high.
Frame draw_level_marks(const DrawContext& context, int count, int most, Length height);
/// A word, then a line to write on, to the end of `width`.
Frame draw_blank(DrawContext& context, const std::string& word, Length type_size, Length width);

}  // namespace gridpress
