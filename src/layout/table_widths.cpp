#include "layout/table_widths.hpp"

#include <algorithm>
#include <numeric>

#include "layout/engine.hpp"

namespace gridpress {
namespace {

/// Returns the width of a cell's widest line when it is broken to `width` between words.
Length widest_line(Typesetter& type, const content::Block& cell, Length width, Length room) {
    const auto* text = std::get_if<content::Paragraph>(&cell.kind);
    if (text == nullptr) {
        return measure(type, cell, room).width;
    }
    Length widest = text->size;
    for (const Frame& line : type.lines(text->spans, text->size, text->ink, width, true)) {
        widest = std::max(widest, line.size.width);
    }
    // Ligatures can make a word a little wider than it is measured here.
    return widest + text->size * 0.1;
}

std::vector<Length> widths_when_broken_to(Typesetter& type, const content::Table& table,
                                          Length width, Length room) {
    std::vector<Length> widths(table.rows.front().size());
    for (const content::Blocks& row : table.rows) {
        for (std::size_t i = 0; i < row.size(); ++i) {
            widths.at(i) = std::max(
                widths.at(i), widest_line(type, row[i], width, room) + table.padding.width * 2);
        }
    }
    return widths;
}

Length sum_of(const std::vector<Length>& widths) {
    return std::accumulate(widths.begin(), widths.end(), Length());
}

}  // namespace

std::vector<Length> column_widths(Typesetter& type, const content::Table& table,
                                  const content::Block& block, Length room) {
    if (table.rows.empty()) {
        return {};
    }
    const bool are_stated = !table.widths.empty();
    std::vector<Length> widths =
        are_stated ? table.widths : widths_when_broken_to(type, table, pt(1), room);
    const Length least = sum_of(widths);
    if (least > room + kLayoutTolerance) {
        throw Overflow(block, least, room, "wide");
    }
    if (are_stated) {
        return widths;
    }
    // Each column grows from its longest word towards its longest line, by the same share.
    const std::vector<Length> wanted = widths_when_broken_to(type, table, room, room);
    const Length most = sum_of(wanted);
    const double share = most <= room || most <= least ? 1 : (room - least) / (most - least);
    for (std::size_t i = 0; i < widths.size(); ++i) {
        widths[i] += (wanted[i] - widths[i]) * share;
    }
    return widths;
}

}  // namespace gridpress
