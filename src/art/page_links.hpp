#pragma once

#include <string>
#include <vector>

#include "art/draw_context.hpp"

namespace gridpress {

/// Words that a reader taps to reach another page.
struct PageLink {
    std::string text;
    int page = 0;
};

/// Draws links side by side, each underlined. The size does not depend on their pages.
Frame draw_page_links(DrawContext& context, const std::vector<PageLink>& links, Length type_size);

}  // namespace gridpress
