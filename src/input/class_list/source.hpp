#pragma once

#include "input/class_list.hpp"
#include "input/table.hpp"

namespace gridpress {

/// The table that holds the pupils, and how it was got from the file.
struct ListSource {
    CellTable table;
    /// Empty if the file is Unicode.
    std::string encoding;
    /// The workbook's tabs that hold something and were not read.
    Strings other_tabs;
};

ListSource open_list(const std::string& file, const std::string& bytes,
                     const ClassListOptions& options);

}  // namespace gridpress
