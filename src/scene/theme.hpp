#pragma once

#include <array>
#include <filesystem>
#include <vector>

#include "scene/frame.hpp"

namespace gridpress {

/// The jobs that a typeface can have.
enum class Face { Given, Solved, EdgeClue, Heading, Label, Text, Bold, Code, Italic, BoldItalic };
constexpr std::size_t kFaceCount = 10;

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

/// How a job's text is shaped, and how its prose is broken into lines.
struct Typography {
    /// A language tag, such as `fr`.
    std::string language = "en";
    /// A dictionary of libhyphen's. If it is empty, words break only at soft hyphens.
    std::filesystem::path hyphenation_patterns;
    bool justifies = false;
};

/// The inks of the things that may have colour. Digits and grid lines are always black.
struct Accents {
    Ink headings;
    Ink marks;
    /// Shading is a tint of this ink.
    Ink tints;
};

/// A page's border or its corner ornament: the name of one of ours, or the user's picture.
struct Decoration {
    std::string name;
    std::shared_ptr<const Picture> picture;

    [[nodiscard]] bool is_set() const { return !name.empty() || picture != nullptr; }
};

enum class Align { Left, Centre, Right };

/// The look of a page (docs/layouts.md). Line weights and digit sizes are shares of a cell.
struct Theme {
    enum class Marks { Dots, Diamonds, Bars };
    enum class Numbers { Plain, Badge };

    FontSet fonts;
    Typography typography;
    /// A theme file gives these in full colour. Reading a job holds them to the job's inks.
    Accents accents;
    Decoration border;
    Decoration corners;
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
    /// The file of a cover design.
    std::filesystem::path cover;
    Ink cover_colour;
    Ink cover_accent;

    /// Returns the same look with black headings and marks, and grey shading.
    [[nodiscard]] Theme in_black() const {
        Theme black = *this;
        black.accents = {};
        return black;
    }
};

/// A rectangle of a layout's columns and rows, which count from 0.
struct LayoutArea {
    enum class Holds { Puzzle, Text, Picture, Answers };

    Holds holds = Holds::Puzzle;
    int first_column = 0;
    int first_row = 0;
    int columns = 1;
    int rows = 1;
    /// How many answers it holds across and down.
    int across = 1;
    int down = 1;
    /// Whether a text stands on a tinted panel.
    bool is_tinted = false;

    bool operator==(const LayoutArea&) const = default;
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
    /// If there are none, every column of every row holds a puzzle.
    std::vector<LayoutArea> areas;
    /// Whether the outer columns stand at the margins, where the grids are wide enough for that.
    bool is_flush = false;

    [[nodiscard]] int slots() const { return columns * rows; }
    bool operator==(const Layout&) const = default;
};

}  // namespace gridpress
