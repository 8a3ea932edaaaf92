#pragma once

#include <vector>

#include "scene/frame.hpp"

namespace gridpress {

/// Cairo writes only RGB. So for PDF and EPS it is given a numbered colour in place of each ink
/// that is not grey, and for PDF a tiny blank image in place of each picture. The exporter then
/// puts the real ones into the file that Cairo wrote.
class StandIns {
public:
    enum class For { Inks, InksAndPictures };

    explicit StandIns(For use) : use_(use) {}

    /// A grey stands for itself.
    Rgb colour_for(const Ink& ink);
    [[nodiscard]] Ink ink_of(Rgb colour) const;
    [[nodiscard]] const std::vector<Ink>& inks() const { return inks_; }

    [[nodiscard]] bool has_pictures() const { return use_ == For::InksAndPictures; }
    /// The width of a blank image, in pixels, says which picture it stands for.
    int width_for(const Image& image);
    [[nodiscard]] const Image& image_of(int width) const;

private:
    For use_;
    std::vector<Ink> inks_;
    std::vector<Image> images_;
};

}  // namespace gridpress
