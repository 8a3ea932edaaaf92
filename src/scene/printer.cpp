#include "scene/printer.hpp"

#include <algorithm>
#include <limits>

namespace gridpress {

Length Printer::inside_margin(int pages) const {
    Length width = margin;
    for (const auto& [from, needed] : inside_margins) {
        if (pages >= from) {
            width = needed;
        }
    }
    return width;
}

int Printer::page_limit(Size page, const std::string& paper) const {
    int most = std::numeric_limits<int>::max();
    for (const PageLimit& limit : most_pages) {
        const bool applies = nearly_equal(limit.page.value_or(page), page) &&
                             (limit.paper.empty() || limit.paper == paper);
        if (applies) {
            most = std::min(most, limit.most);
        }
    }
    return most;
}

}  // namespace gridpress
