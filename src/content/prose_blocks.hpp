#pragma once

#include <functional>
#include <span>

#include "content/block.hpp"
#include "input/prose.hpp"

namespace gridpress::content {

/// The distance from one line of prose to the next, as a multiple of a line's height.
constexpr double kProseLeading = 1.45;

struct ProseStyle {
    Length size;
    Ink ink;
    /// Large print has no italics.
    bool has_italics = true;
    /// The weight of a dividing line, and of the lines of a table.
    Length line_weight;
    Length most_picture_height;
    Ink heading_ink;
    /// The tag of the language whose quotation marks it takes.
    std::string language = "en";
    /// Makes a QR code, a puzzle or an answer, of which this layer knows nothing.
    std::function<Block(const ProseBlock&)> figure;
};

/// Turns a user's Markdown into blocks, each of which knows its line in the user's file.
Blocks blocks_of(std::span<const ProseBlock> prose, const ProseStyle& style);

}  // namespace gridpress::content
