#include "output/stand_ins.hpp"

#include <algorithm>
#include <cmath>

#include "core/error.hpp"

namespace gridpress {
namespace {

/// An ink's number is written as its share of blue, in steps that Cairo prints exactly.
constexpr double kMostInks = 10'000;
/// Cairo may take an image of one pixel for a plain colour.
constexpr int kNarrowestStandIn = 2;

}  // namespace

Rgb StandIns::colour_for(const Ink& ink) {
    if (ink.is_grey()) {
        return ink.on_screen();
    }
    const auto number = std::ranges::find(inks_, ink) - inks_.begin();
    if (number == std::ssize(inks_)) {
        inks_.push_back(ink);
    }
    if (static_cast<double>(number) >= kMostInks) {
        throw Error("the file is past the limit of 10,000 colours", "use fewer colours");
    }
    return {1, 0, static_cast<double>(number) / kMostInks};
}

Ink StandIns::ink_of(Rgb colour) const {
    return colour.red == colour.green ? Ink::rgb(colour)
                                      : inks_.at(std::lround(colour.blue * kMostInks));
}

int StandIns::width_for(PictureUse use, Size size) {
    use.is_on_cover = is_on_cover_;
    const auto number = std::ranges::find(pictures_, use, &ShownPicture::use) - pictures_.begin();
    if (number == std::ssize(pictures_)) {
        pictures_.push_back({std::move(use)});
    }
    Size& largest = pictures_[number].largest;
    largest = {std::max(largest.width, size.width), std::max(largest.height, size.height)};
    return static_cast<int>(number) + kNarrowestStandIn;
}

const StandIns::ShownPicture& StandIns::picture_of(int width) const {
    return pictures_.at(width - kNarrowestStandIn);
}

}  // namespace gridpress
