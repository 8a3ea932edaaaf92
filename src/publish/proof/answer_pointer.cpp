#include "publish/proof/answer_pointer.hpp"

#include <algorithm>
#include <regex>

namespace gridpress {
namespace {

/// Returns the lowest line of a page, with a space wherever its glyphs stand apart.
std::string last_line(const PrintedPage& page) {
    const auto lowest = std::ranges::max_element(
        page.glyphs, {}, [](const PrintedGlyph& glyph) { return glyph.centre.y; });
    std::string line;
    Length end;
    for (const PrintedGlyph& glyph : page.glyphs) {
        if (glyph.visible && lowest->centre.y - glyph.centre.y < glyph.size) {
            const Length gap = glyph.bounds.left - end;
            line += (gap > glyph.size || gap < -glyph.size ? " " : "") + glyph.text;
            end = glyph.bounds.right();
        }
    }
    return line;
}

}  // namespace

bool foot_points_to(const PrintedPage& page, int wanted) {
    static const std::regex pages("([0-9]{1,6})(?:–([0-9]{1,6}))?");
    const std::string line = last_line(page);
    for (std::sregex_iterator match(line.begin(), line.end(), pages), end; match != end; ++match) {
        const int first = std::stoi(match->str(1));
        if (wanted >= first && wanted <= ((*match)[2].matched ? std::stoi(match->str(2)) : first)) {
            return true;
        }
    }
    return false;
}

}  // namespace gridpress
