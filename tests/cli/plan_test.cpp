// What `build --plan` reports.
#include <cmath>

#include "support/built_files.hpp"
#include "support/picture_files.hpp"

namespace gridpress::test {

TEST_CASE("a plan says what the build then makes, and writes nothing") {
    Folder folder;
    const std::string job =
        "product: book\nseed: 1\nprinter: kdp\ncover: yes\nparts: {hints: yes}\nsections: [{count: "
        "40, layout: one-up}]\n";
    const std::string plan = folder.build(job, "out", {"--plan"}).out;
    CHECK_FALSE(folder.has("out"));
    CHECK_FALSE(folder.has("catalogue.db"));
    const Run built = folder.build(job);
    const int pages = page_count(folder / "out/interior.pdf");
    CHECK_HAS(plan, "interior: " + std::to_string(pages) + " pages of 152.4 mm by 228.6 mm");
    CHECK_HAS(plan, "(0." + std::to_string(std::lround(pages * 2.252)) + " in)");
    CHECK_HAS(built.err, " on " + std::to_string(pages) + " pages ");
    CHECK_HAS(plan, "40 x 9x9 classic puzzle, 12");
    const std::string catalogue = folder.read("catalogue.db");
    folder.build(job + "name: other", "out", {"--plan"});
    CHECK(folder.read("catalogue.db") == catalogue);
}

TEST_CASE("a plan warns of an advert of the wrong size") {
    Folder folder;
    const std::string job =
        "product: book\nseed: 1\nsections: [{size: 4, level: easy, count: 1}, {pdf: advert.pdf}]\n";
    folder.put("advert.pdf", pdf_of("/MediaBox [0 0 432 648]", "99 99 50 50 re f"));
    CHECK(folder.build(job, "out", {"--plan"}).err.find("advert.pdf") == std::string::npos);
    folder.put("advert.pdf", pdf_of("/MediaBox [0 0 595 842]", "99 99 50 50 re f"));
    const std::string fault = "page 1 of `advert.pdf`: it is ";
    CHECK_HAS(folder.build(job, "out", {"--plan"}).err, "warning: " + fault);
    CHECK_HAS(folder.try_build(job).err, fault);
}

TEST_CASE("a plan measures the cells of overlapping grids across all of them") {
    Folder folder;
    const std::string job =
        "product: daily\nseed: 1\nfirst: 2031-01-06\nfrom: 2031-01-06\nto: 2031-01-06\n"
        "width: 15cm\nweek:\n  mon: {kind: twodoku, level: easy}\n";
    // A twodoku is 15 cells wide, and its border takes a little of the width.
    CHECK_HAS(folder.build(job, "out", {"--plan"}).out, "cells of 9.9 mm");
}

}  // namespace gridpress::test
