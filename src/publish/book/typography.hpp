#pragma once

#include "art/studio.hpp"
#include "input/prose.hpp"
#include "layout/flow.hpp"

namespace gridpress {

/// A book's type sizes, which grow gently with its page.
struct TypeScale {
    TypeScale(const Studio& studio, Size page);

    Length text;
    Length small;
    Length subheading;
    Length heading;
    Length display;
};

/// The theme's divider: three diamonds, a bar or a thin line.
Frame draw_ornament(const Studio& studio, Length type_size, Ink ink = Ink::black());

/// Starts a chapter: its heading, sunk from the top of the page, and the divider.
void add_chapter_heading(Studio& studio, Flow& flow, const std::string& title,
                         const TypeScale& scale);
/// `keep` is the height of what must follow on the same page.
void add_subheading(Studio& studio, Flow& flow, const std::string& title, const TypeScale& scale,
                    Length keep);
void add_prose(Studio& studio, Flow& flow, const std::vector<ProseBlock>& blocks, Length size,
               Ink ink = Ink::black());
/// Plain text, with a paragraph for each of its lines.
std::vector<ProseBlock> as_paragraphs(const std::string& text);

}  // namespace gridpress
