#include "publish/cell_letters.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

namespace gridpress {
namespace {

/// Whether a job's own guide tells the reader that cells are named as in English.
bool has_english_guide(const Wording& wording) {
    constexpr std::array kGuides{"hint.guide", "simple.guide", "teach.names",
                                 "teach.walkthrough-guide"};
    return std::ranges::any_of(kGuides, [&](const char* key) {
        const std::string guide = wording.is_overridden(key) ? wording.say(key) : "";
        return guide.find("r4c7") != std::string::npos || guide.find("r2c3") != std::string::npos;
    });
}

}  // namespace

CellLetters::CellLetters(const Wording& wording) {
    if (wording.has("letter.row") && wording.has("letter.column") && !has_english_guide(wording)) {
        row = wording.say("letter.row");
        column = wording.say("letter.column");
    }
}

std::string CellLetters::name_of(int cell, int size) const {
    return fmt::format("{}{}{}{}", row, cell / size + 1, column, cell % size + 1);
}

}  // namespace gridpress
