#pragma once

#include <fmt/core.h>

#include "support/built_files.hpp"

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
    return pages_of(folder / (name + "/interior.pdf"));
}

inline std::vector<int> pages_with(const Folder& folder, Role role) {
    std::vector<int> pages;
    for (const ManifestGrid& grid : grids_as(folder, role)) {
        pages.push_back(grid.page);
    }
    return pages;
}

inline bool starts_with_all(const Strings& ids, const Strings& start) {
    return ids.size() >= start.size() && std::equal(start.begin(), start.end(), ids.begin());
}

/// Writes a grey drawing of some millimetres.
inline void put_drawing(Folder& folder, const std::string& name, int width, int height) {
    folder.put(name, fmt::format("<svg xmlns='http://www.w3.org/2000/svg' width='{0}mm' "
                                 "height='{1}mm' viewBox='0 0 {0} {1}'><rect width='{0}' "
                                 "height='{1}' fill='#888'/></svg>",
                                 width, height));
}

}  // namespace gridpress::test
