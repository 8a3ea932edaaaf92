#pragma once

#include <fmt/core.h>

#include "formats/manifest.hpp"
#include "output/printed.hpp"
#include "support/support.hpp"

/// Small books, and what their pages turn out to hold.
namespace gridpress::test {

/// Turns off the parts that a test has no use for. `more` holds other keys of `parts`.
inline std::string bare_book(const std::string& more = "") {
    return fmt::format(
        "product: book\ntitle: Tides\nseed: 1\nparts: {{half_title: no, title: no, copyright: no, "
        "contents: no, how_to_play: no, openers: no, {}}}\n",
        more);
}

inline std::vector<PrintedPage> interior_of(const Folder& folder, const std::string& name = "out") {
    std::vector<PrintedPage> pages;
    read_printed(
        folder / (name + "/interior.pdf"),
        [&](const PrintedFile& /*file*/, const PrintedPage& page) { pages.push_back(page); });
    return pages;
}

/// Returns the grids of one role, in the order of their pages.
inline std::vector<ManifestGrid> grids_as(const Folder& folder, Role role) {
    std::vector<ManifestGrid> grids = read_manifest(folder / "out/manifest.json").grids;
    std::erase_if(grids, [&](const ManifestGrid& grid) { return grid.role != role; });
    return grids;
}

inline std::vector<int> pages_with(const Folder& folder, Role role) {
    std::vector<int> pages;
    for (const ManifestGrid& grid : grids_as(folder, role)) {
        pages.push_back(grid.page);
    }
    return pages;
}

inline std::vector<Rect> pictures_on(const PrintedPage& page) {
    std::vector<Rect> found;
    for (const PrintedPaint& paint : page.paints) {
        if (paint.sort == PrintedPaint::Sort::Picture) {
            found.push_back(paint.bounds);
        }
    }
    return found;
}

/// Writes a grey drawing of some millimetres.
inline void put_drawing(Folder& folder, const std::string& name, int width, int height) {
    folder.put(name, fmt::format("<svg xmlns='http://www.w3.org/2000/svg' width='{0}mm' "
                                 "height='{1}mm' viewBox='0 0 {0} {1}'><rect width='{0}' "
                                 "height='{1}' fill='#888'/></svg>",
                                 width, height));
}

}  // namespace gridpress::test
