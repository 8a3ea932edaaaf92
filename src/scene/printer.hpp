#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "scene/length.hpp"
#include "scene/picture.hpp"

namespace gridpress {

/// A job whose least type is at least this size is set as large print.
constexpr Length kLeastLargePrint = pt(14);

/// The finest marks that a press will hold.
struct Minimums {
    Length line;
    Length type;
    double tint = 0;
    /// The least resolution of a bitmap.
    double dpi = kPrintDpi;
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
    /// How far the barcode's space is from the spine or its hinge, and from the foot.
    Size barcode_margin{inch(0.25), inch(0.25)};
    /// Otherwise the barcode must be in the file.
    bool adds_barcode = false;
    /// Words keep this far from the edges, if that is more than the margin of a page.
    Length margin;
    /// Only a hardcover has these: how much larger its boards are than its pages, and the groove on
    /// each side of its spine.
    Size overhang;
    Length hinge;
};

/// What a printer asks of a hardcover in place of a paperback's rules.
struct HardcoverRules {
    CoverRules cover;
    std::vector<Size> pages;
    int least_pages = 1;
    int most_pages = 1;
};

/// A printer's profile (docs/printers.md).
struct Printer {
    struct PageLimit {
        std::optional<Size> page;
        std::string paper;
        int most = 0;
        /// No page that is larger than this is printed on the paper.
        std::optional<Size> largest;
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
    /// The bleed and the margin of a book that bleeds, where other books have no bleed.
    Length optional_bleed;
    Length margin_with_bleed;
    /// The book is read on a screen, so it is one file with no blank pages.
    bool is_screen = false;

    /// Otherwise a second ink is printed as process colour.
    bool takes_spot_inks = true;
    /// Whether a supplied PDF may have transparency. Our own pages never have any.
    bool takes_transparency = false;
    /// The names of CMYK profiles that suit it, the best first.
    std::vector<std::string> colour_profiles;

    /// It prints any page between these two sizes, and those that are listed.
    Size least_page;
    Size most_page;
    std::vector<Size> listed_pages;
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
    std::optional<HardcoverRules> hardcover;
    /// The rules above have been changed to those for a hardcover.
    bool is_for_hardcover = false;

    [[nodiscard]] Length inside_margin(int pages) const;
    [[nodiscard]] int page_limit(Size page, const std::string& paper) const;
    /// Throws an Error unless it prints pages of this size on this paper, which may be unstated.
    void check_page_size(Size page, const std::string& paper) const;
    /// Returns its rules for a book with ink that runs off the page.
    [[nodiscard]] Printer with_bleed() const;
    /// Returns its rules for a hardcover. Throws an Error if it has none.
    [[nodiscard]] Printer for_hardcover() const;
};

}  // namespace gridpress
