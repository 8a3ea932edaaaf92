#pragma once

#include "config/wording.hpp"

namespace gridpress {

/// The letters in the name of a cell, such as `r4c7` in English and `L4C7` in French.
struct CellLetters {
    explicit CellLetters(const Wording& wording);

    [[nodiscard]] std::string name_of(int cell, int size) const;

    std::string row = "r";
    std::string column = "c";
};

}  // namespace gridpress
