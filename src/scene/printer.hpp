#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "scene/length.hpp"

namespace gridpress {

/// The finest marks that a press will hold.
struct Minimums {
    Length line;
    Length type;
    double tint = 0;
};

struct CoverRules {
    Length bleed;
    /// The spine's growth with each page, by paper. Empty where the user must supply the spine.
    std::map<std::string, Length> papers;
    Length spine_extra;
    int spine_text_from = 0;
    Length spine_clearance;
    Size barcode;
    /// The most that four inks may add up to; 4 is no limit.
    double ink_limit = 4;
};

/// A printer's profile (docs/printers.md).
struct Printer {
    struct PageLimit {
        std::optional<Size> page;
        std::string paper;
        int most = 0;
    };

    /// What a job calls it, and what messages call it.
    std::string key;
    std::string name;
    /// The file's text, when it is the user's own.
    std::string own_profile;

    bool pdf_x = false;
    /// The registered printing condition that a PDF/X file names.
    std::string output_condition;
    bool metadata = true;
    bool navigation = false;
    bool crop_marks = false;
    Length bleed;
    bool bleeds_inside = true;

    Size least_page;
    Size most_page;
    int least_pages = 1;
    std::vector<PageLimit> most_pages;
    int page_multiple = 1;
    bool last_page_blank = false;

    Length margin;
    /// By the page count from which each applies.
    std::map<int, Length> inside_margins;
    Minimums least;
    /// The darkest tint that may lie under type.
    double most_tint = 1;
    CoverRules cover;

    [[nodiscard]] Length inside_margin(int pages) const;
    [[nodiscard]] int page_limit(Size page, const std::string& paper) const;
};

}  // namespace gridpress
