#pragma once

#include <string>
#include <vector>

#include "scene/frame.hpp"

namespace gridpress {

/// One page as it is written to a file.
struct Page {
    /// The whole sheet, with any bleed and marks.
    Frame frame;
    /// What is left after cutting.
    Rect trim;
    /// As far as ink may run beyond the cut.
    Rect bleed;
    /// Empty for none.
    std::string bookmark;
    /// Links name pages by number, which imposition makes untrue.
    bool has_links = true;

    static Page plain(Frame frame) {
        const Rect whole{{}, {}, frame.size.width, frame.size.height};
        return {std::move(frame), whole, whole, {}};
    }
};

/// Eight bits of red, green and blue a pixel, row by row.
struct Picture {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> pixels;
};

/// A picture that lies under all else on the first page, cropped to fill its rectangle.
struct Backdrop {
    Picture picture;
    Rect rect;
};

struct Document {
    std::string title;
    std::string author;
    std::string language;
    std::vector<Page> pages;
    std::optional<Backdrop> backdrop;
};

}  // namespace gridpress
