#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <set>

#include "core/strings.hpp"
#include "output/printed_paint.hpp"
#include "output/printed_picture.hpp"

/// A finished PDF as it is read back: nothing here comes from the frames that made it.
namespace gridpress {

/// As darkness: ink under the first leaves the paper white, and ink over the second is no tint.
constexpr double kFaintestInk = 0.03;
constexpr double kDarkInk = 0.5;

struct PrintedGlyph {
    std::string text;
    /// Half its advance along, and half a digit's height up.
    Point centre;
    Length size;
    Rect bounds;
    bool visible = true;
};

/// One connected piece of a filled or stroked path.
struct PrintedMark {
    Rect bounds;
    /// How dark its filling is, if it has one.
    std::optional<double> fill;
    /// Zero if it is not stroked.
    Length weight;
    double stroke_darkness = 0;
    /// Where the ends of its pieces are among the page's `points`.
    std::size_t first_point = 0;
    std::size_t point_count = 0;
};

struct PrintedLink {
    Rect bounds;
    /// The page of the same file that it leads to, or 0.
    int page = 0;
    std::string address;
};

/// Places are measured from the top left of the sheet.
struct PrintedPage {
    int number = 0;
    Size size;
    std::optional<Rect> trim;
    std::optional<Rect> bleed;
    /// In the order that they are painted.
    std::vector<PrintedGlyph> glyphs;
    std::vector<PrintedMark> marks;
    std::vector<Point> points;
    /// All that puts ink on the page, in the order of painting.
    std::vector<PrintedPaint> paints;
    std::vector<PrintedClip> clips;
    std::optional<Length> thinnest_line;
    /// The lightest grey that is not bare paper.
    std::optional<double> lightest_tint;
    /// Those of its pictures are not among them.
    PrintedInks inks;
    std::vector<PrintedPicture> pictures;
    bool has_annotations = false;
    std::vector<PrintedLink> links;
    /// What no printer of ours accepts: transparency, a font that is not embedded, and the like.
    std::set<std::string> faults;
};

struct PrintedFile {
    std::string version;
    int page_count = 0;
    bool has_metadata = false;
    bool has_bookmarks = false;
    /// What it lacks of PDF/X-1a:2001's identification.
    Strings pdf_x_faults;
    /// What is wrong with the file's structure.
    Strings damage;
};

/// Hands over the pages one at a time, so that a long book takes little memory.
PrintedFile read_printed_bytes(
    std::string_view bytes,
    const std::function<void(const PrintedFile&, const PrintedPage&)>& visit);
PrintedFile read_printed(const std::filesystem::path& path,
                         const std::function<void(const PrintedFile&, const PrintedPage&)>& visit);

}  // namespace gridpress
