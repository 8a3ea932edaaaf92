#pragma once

#include "art/draw_context.hpp"
#include "content/prose_blocks.hpp"

namespace gridpress {

/// A book's type sizes, which grow gently with its page.
struct TypeScale {
    TypeScale(const DrawContext& context, Size page);

    Length text;
    Length small;
    Length subheading;
    Length heading;
    Length display;
};

/// Returns the theme's divider: a diamond between lines, a bar or a thin line.
content::Block ornament(const DrawContext& context, Length type_size,
                        std::optional<Ink> own_ink = {});

/// Returns the start of a chapter: its heading, set down from the top of the page, and the divider.
/// Unless `align` is given, they stand where the theme has its headings.
content::Block chapter_heading(const DrawContext& context, const std::string& title,
                               const TypeScale& scale, Size body, std::optional<Align> align = {});
/// `keep` is the height of what must follow on the same page.
content::Block subheading(const DrawContext& context, const std::string& title,
                          const TypeScale& scale, Length keep);

/// Returns the style of black prose with grey pictures, for pages whose text area is `body`.
content::ProseStyle prose_style(const DrawContext& context, Length size, Size body);

}  // namespace gridpress
