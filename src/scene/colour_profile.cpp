#include "scene/colour_profile.hpp"

#include <lcms2.h>

#include "core/error.hpp"
#include "core/owned.hpp"

namespace gridpress {
namespace {

using Profile = Owned<void, cmsCloseProfile>;

Profile opened_profile(std::string_view bytes) {
    return Profile(bytes.empty() ? cmsCreate_sRGBProfile()
                                 : cmsOpenProfileFromMem(bytes.data(), bytes.size()));
}

std::optional<ColourModel> model_of(const Profile& profile) {
    if (!profile) {
        return std::nullopt;
    }
    switch (cmsGetColorSpace(profile.get())) {
        case cmsSigGrayData:
            return ColourModel::Grey;
        case cmsSigRgbData:
            return ColourModel::Rgb;
        case cmsSigCmykData:
            return ColourModel::Cmyk;
        default:
            return std::nullopt;
    }
}

cmsUInt32Number format_of(ColourModel model) {
    if (model == ColourModel::Grey) {
        return TYPE_GRAY_8;
    }
    return model == ColourModel::Rgb ? TYPE_RGB_8 : TYPE_CMYK_8;
}

}  // namespace

std::optional<ColourModel> model_of_profile(std::string_view profile) {
    return profile.empty() ? std::nullopt : model_of(opened_profile(profile));
}

ColourTransform::ColourTransform(std::string_view from, std::string_view to) {
    const Profile source = opened_profile(from);
    const Profile target = opened_profile(to);
    const std::optional<ColourModel> model_in = model_of(source);
    const std::optional<ColourModel> model_out = model_of(target);
    // With this intent white stays bare paper, and black becomes the darkest that the press gives.
    Owned<void, cmsDeleteTransform> transform(
        model_in && model_out
            ? cmsCreateTransform(source.get(), format_of(*model_in), target.get(),
                                 format_of(*model_out), INTENT_RELATIVE_COLORIMETRIC,
                                 cmsFLAGS_BLACKPOINTCOMPENSATION)
            : nullptr);
    if (!transform) {
        throw Error("its colour profile is damaged", "save it again from the program that made it");
    }
    transform_ = std::move(transform);
    channels_in_ = channels_of(*model_in);
    channels_out_ = channels_of(*model_out);
}

std::vector<std::uint8_t> ColourTransform::of(const std::vector<std::uint8_t>& samples) const {
    const std::size_t count = samples.size() / channels_in_;
    std::vector<std::uint8_t> converted(count * channels_out_);
    cmsDoTransform(transform_.get(), samples.data(), converted.data(), count);
    return converted;
}

}  // namespace gridpress
