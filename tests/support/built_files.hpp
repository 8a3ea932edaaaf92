#pragma once

#include "formats/manifest.hpp"
#include "output/printed.hpp"
#include "support/support.hpp"

/// What the PDFs and the manifest of a build turn out to hold.
namespace gridpress::test {

inline std::vector<PrintedPage> pages_of(const std::string& pdf) {
    std::vector<PrintedPage> pages;
    read_printed(
        pdf, [&](const PrintedFile& /*file*/, const PrintedPage& page) { pages.push_back(page); });
    return pages;
}

/// Counts a PDF's pages with poppler, which shares no code with the program.
inline int page_count(const std::string& pdf) {
    const Run facts = shell("pdfinfo " + pdf);
    REQUIRE(facts.code == 0);
    const std::string_view heading = "\nPages:";
    return std::stoi(facts.out.substr(facts.out.find(heading) + heading.size()));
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

inline Manifest manifest_of(const Folder& folder, const std::string& name = "out") {
    return read_manifest(folder / (name + "/manifest.json"));
}

/// Returns the grids of one role, in the order of their pages.
inline std::vector<ManifestGrid> grids_as(const Folder& folder, Role role,
                                          const std::string& name = "out") {
    std::vector<ManifestGrid> grids = manifest_of(folder, name).grids;
    std::erase_if(grids, [&](const ManifestGrid& grid) { return grid.role != role; });
    return grids;
}

}  // namespace gridpress::test
