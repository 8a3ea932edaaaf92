#pragma once

#include <array>
#include <filesystem>
#include <vector>

#include "scene/frame.hpp"

namespace gridpress {

/// The jobs that a typeface can have.
enum class Face { Given, Solved, EdgeClue, Heading, Label, Text, Bold, Italic, BoldItalic };
constexpr std::size_t kFaceCount = 9;

/// The faces for one script, which are opened only when a text needs them.
struct ScriptFonts {
    /// Its code in ISO 15924, such as `Arab`.
    std::string script;
    FontFile regular;
    FontFile bold;
};

struct FontSet {
    std::array<FontFile, kFaceCount> faces;
    /// Tried in order for a character that a face lacks.
    std::vector<FontFile> fallbacks;
    /// For a character that the fallbacks lack too.
    std::vector<ScriptFonts> scripts;
};

enum class Align { Left, Centre, Right };

/// The look of a page (docs/layouts.md). Line weights and digit sizes are shares of a cell.
struct Theme {
    enum class Marks { Dots, Diamonds, Bars };
    enum class Numbers { Plain, Badge };
    enum class Cover { Framed, Tiles, Paper };

    FontSet fonts;
    double cell_line = 0;
    double box_line = 0;
    double border_line = 0;
    double digit_size = 0;
    double clue_size = 0;
    /// Shares of black.
    double reveal_tint = 0;
    double ship_tint = 0;
    Align headings = Align::Centre;
    Marks marks = Marks::Dots;
    Numbers numbers = Numbers::Plain;
    bool head_rule = false;
    Cover cover = Cover::Framed;
    Ink cover_colour;
    Ink cover_accent;
};

/// How puzzles share a page.
struct Layout {
    std::string name;
    int columns = 1;
    int rows = 1;
    Length gap;
    /// Cells are never drawn larger than this.
    Length largest_cell;
    /// Applies to the whole publication.
    Length least_type;

    [[nodiscard]] int slots() const { return columns * rows; }
};

}  // namespace gridpress
