#pragma once

#include <string>
#include <vector>

#include "scene/frame.hpp"

namespace gridpress {

enum class PageSide { Either, Left, Right };

/// One page as it is written to a file.
struct Page {
    /// The whole sheet, with any bleed and marks.
    Frame frame;
    /// What is left after cutting.
    Rect trim;
    /// As far as ink may run beyond the cut.
    Rect bleed;
    /// A page without a bookmark has an empty one.
    std::string bookmark;
    /// Links name pages by number, which imposition makes untrue.
    bool has_links = true;
    /// A cover is in full colour, and is not counted among the pages that links name.
    bool is_cover = false;

    static Page plain(Frame frame) {
        const Rect whole{{}, {}, frame.size.width, frame.size.height};
        return {std::move(frame), whole, whole, {}};
    }
};

struct Document {
    std::string title;
    std::string author;
    std::string language;
    std::vector<Page> pages;
    JobInks inks;

    [[nodiscard]] JobInks inks_of(const Page& page) const {
        return page.is_cover ? inks.for_cover() : inks;
    }
};

}  // namespace gridpress
