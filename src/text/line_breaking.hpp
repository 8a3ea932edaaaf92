#pragma once

#include <cstddef>
#include <set>
#include <vector>

/// Chooses the breaks of a whole paragraph together, so that one good line does not spoil the next.
/// Widths are in ems.
namespace gridpress {

struct Character {
    enum class Break { Never, LastResort, Allowed, Forced };

    /// Where it starts in the paragraph's text.
    std::size_t byte = 0;
    /// The width of all that comes before it.
    double start = 0;
    bool is_space = false;
    Break break_before = Break::Never;
};

struct LineShape {
    double width = 0;
    double hyphen_width = 0;
    bool is_justified = false;
};

struct BrokenLine {
    /// Bytes of the paragraph's text. The spaces at the end of a line are left out.
    std::size_t start = 0;
    std::size_t end = 0;
    bool takes_hyphen = false;
    /// It ends the paragraph, or the writer broke it, so it is never stretched.
    bool is_last = false;
};

/// The last of `characters` marks the end of the text. `hyphen_points` are the bytes before which a
/// word may be broken with a hyphen.
std::vector<BrokenLine> break_lines(const std::vector<Character>& characters,
                                    const std::set<std::size_t>& hyphen_points,
                                    const LineShape& shape);

}  // namespace gridpress
