#pragma once

#include <optional>

#include "scene/length.hpp"

namespace gridpress {

/// The bare paper round a book's pages. Running heads and page numbers stand within the margins,
/// not in them. A margin that is not stated is made to suit the page.
struct Margins {
    std::optional<Length> top;
    std::optional<Length> bottom;
    std::optional<Length> inside;
    std::optional<Length> outside;
};

}  // namespace gridpress
