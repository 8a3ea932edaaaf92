#pragma once

#include <algorithm>
#include <array>
#include <string_view>

/// Five sorts of clue had a record field of their own before all clues shared the field `clues`.
/// Stored records and ids depend on those fields, so this list never changes or grows.
namespace gridpress::clue_fields {

struct Field {
    /// The key in a record.
    std::string_view key;
    /// The name of each of its clues.
    std::string_view clue;
};

constexpr Field kSums{"sums", "sum"};
constexpr Field kViews{"views", "view"};
constexpr Field kCages{"cages", "cage"};
constexpr Field kThermos{"thermos", "thermo"};
constexpr Field kArrows{"arrows", "arrow"};

inline constexpr std::array kAll{kSums, kViews, kCages, kThermos, kArrows};
constexpr std::string_view kSharedKey = "clues";

/// The key of the record field that holds the clues of this name.
constexpr std::string_view key_for(std::string_view clue) {
    const auto* field = std::ranges::find(kAll, clue, &Field::clue);
    return field == kAll.end() ? kSharedKey : field->key;
}

}  // namespace gridpress::clue_fields
