#include "layout/booklet.hpp"

namespace gridpress {

std::vector<Page> imposed(const std::vector<Frame>& pages) {
    const std::size_t total = (pages.size() + 3) / 4 * 4;
    std::vector<Page> sides;
    for (std::size_t side = 0; side < total / 2; ++side) {
        const Size leaf = pages.front().size;
        Frame sheet{.size = {leaf.width * 2, leaf.height}};
        for (const std::size_t index : {side, total - 1 - side}) {
            // Pages 1, 3, 5 and so on lie on the right.
            if (index < pages.size()) {
                sheet.place(pages[index], {index % 2 == 0 ? leaf.width : Length(), {}});
            }
        }
        sides.push_back(Page::plain(std::move(sheet)));
        sides.back().has_links = false;
    }
    return sides;
}

}  // namespace gridpress
