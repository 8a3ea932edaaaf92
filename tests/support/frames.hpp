#pragma once

#include <vector>

#include "scene/frame.hpp"

namespace gridpress::test {

/// A frame that one black block fills.
inline Frame block_of(Length width, Length height) {
    return {.size = {width, height}, .items = {Block{{{}, {}, width, height}, Ink::black()}}};
}

/// Where a frame's blocks lie, in the order of painting.
inline std::vector<Rect> blocks_in(const Frame& frame) {
    std::vector<Rect> rects;
    each_item(frame, {}, [&](const Item& item, const Placement& placement) {
        if (const auto* block = std::get_if<Block>(&item)) {
            rects.push_back(placement.of(block->rect));
        }
    });
    return rects;
}

/// A frame's runs of text, in the order of painting, with their glyphs where they lie in it.
inline std::vector<GlyphRun> runs_in(const Frame& frame) {
    std::vector<GlyphRun> runs;
    each_item(frame, {}, [&](const Item& item, const Placement& placement) {
        if (const auto* run = std::get_if<GlyphRun>(&item)) {
            for (Glyph& glyph : runs.emplace_back(*run).glyphs) {
                glyph.origin = placement.of(glyph.origin);
            }
        }
    });
    return runs;
}

inline std::string text_in(const Frame& frame) {
    std::string text;
    for (const GlyphRun& run : runs_in(frame)) {
        text += run.text;
    }
    return text;
}

}  // namespace gridpress::test
