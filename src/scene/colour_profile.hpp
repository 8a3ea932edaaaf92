#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "scene/picture.hpp"

namespace gridpress {

/// Returns the model that an ICC profile describes, if it can be read and is grey, RGB or CMYK.
std::optional<ColourModel> model_of_profile(std::string_view profile);

/// Converts samples from one ICC profile to another. An empty profile stands for sRGB.
class ColourTransform {
public:
    /// Throws an Error if either profile is damaged.
    ColourTransform(std::string_view from, std::string_view to);

    [[nodiscard]] std::vector<std::uint8_t> of(const std::vector<std::uint8_t>& samples) const;

private:
    std::shared_ptr<void> transform_;
    std::size_t channels_in_ = 0;
    std::size_t channels_out_ = 0;
};

}  // namespace gridpress
