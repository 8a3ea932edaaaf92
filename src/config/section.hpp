#pragma once

#include "config/requests.hpp"
#include "scene/theme.hpp"

namespace gridpress {

/// What stands in for digits: `letters`, `shapes`, or the symbols themselves.
struct SymbolChoice {
    enum class Type { Digits, Letters, Shapes, Own };
    Type type = Type::Digits;
    Strings own;
    Place place;
};

/// Some puzzles that belong together: dealt, read from a file, or varied from starters.
struct Section {
    Place place;
    Request request;
    std::filesystem::path file;
    std::filesystem::path starters;
    /// How `file` or `starters` is read. An empty format is told by the file's content.
    std::string input_format;
    bool as_classic = false;
    bool ignore_remarks = false;
    /// For a file, 0 is all of it.
    int count = 0;
    bool keep_order = false;
    std::string title;
    std::optional<Layout> layout;
    SymbolChoice symbols;
    bool pencil_marks = false;
};

}  // namespace gridpress
