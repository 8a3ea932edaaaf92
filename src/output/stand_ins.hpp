#pragma once

#include <vector>

#include "output/picture_use.hpp"

namespace gridpress {

/// Cairo writes only RGB. So for PDF and EPS it is given a numbered colour in place of each ink
/// that is not grey, and for PDF a tiny blank image in place of each picture. The exporter then
/// puts the real ones into the file that Cairo wrote.
class StandIns {
public:
    enum class For { Inks, InksAndPictures };
    struct ShownPicture {
        PictureUse use;
        /// The greatest width and the greatest height at which it is shown.
        Size largest;
    };

    explicit StandIns(For use) : use_(use) {}

    /// A grey stands for itself.
    Rgb colour_for(const Ink& ink);
    [[nodiscard]] Ink ink_of(Rgb colour) const;
    [[nodiscard]] const std::vector<Ink>& inks() const { return inks_; }

    [[nodiscard]] bool has_pictures() const { return use_ == For::InksAndPictures; }
    /// The width of a blank image, in pixels, says which picture it stands for.
    int width_for(PictureUse use, Size size);
    [[nodiscard]] const ShownPicture& picture_of(int width) const;
    /// Says whether the pictures that follow are on a cover.
    void start_page(bool is_cover) { is_on_cover_ = is_cover; }

private:
    For use_;
    std::vector<Ink> inks_;
    std::vector<ShownPicture> pictures_;
    bool is_on_cover_ = false;
};

}  // namespace gridpress
