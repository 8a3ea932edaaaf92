#include <algorithm>

#include <fmt/core.h>

#include "config/looks.hpp"
#include "config/resources.hpp"
#include "model/recipe.hpp"

namespace gridpress {
namespace {

using Holds = LayoutArea::Holds;

/// Reads a column or a row, or a range of them. Without the key, the area takes them all.
Range<int> span_in(const Yaml& area, const char* key, int count) {
    const Yaml* value = area.find(key);
    if (value == nullptr) {
        return {1, count};
    }
    const Range<int> span = value->as(parse_range);
    if (span.least < 1 || span.most > count) {
        value->fail(fmt::format("this area is not within the layout's {}, which run from 1 to {}",
                                key, count),
                    fmt::format("correct it, or give the layout more `{}`", key));
    }
    return span;
}

LayoutArea read_area(const Yaml& map, const Layout& layout) {
    map.allow({"holds", "columns", "rows", "across", "down", "tint"});
    const Range<int> columns = span_in(map, "columns", layout.columns);
    const Range<int> rows = span_in(map, "rows", layout.rows);
    LayoutArea area{.holds = static_cast<Holds>(
                        map.at("holds").choice({"puzzle", "text", "picture", "answers"})),
                    .first_column = columns.least - 1,
                    .first_row = rows.least - 1,
                    .columns = columns.most - columns.least + 1,
                    .rows = rows.most - rows.least + 1,
                    .is_tinted = map.flag_or("tint", false)};
    for (const auto& [key, count] : {std::pair("across", &area.across), {"down", &area.down}}) {
        const Yaml* value = map.find(key);
        if (value != nullptr && area.holds != Holds::Answers) {
            value->fail(fmt::format("only an area of answers has `{}`", key), "remove it");
        }
        *count = value == nullptr ? 1 : value->whole(1, 10);
    }
    if (area.is_tinted && area.holds != Holds::Text) {
        map.at("tint").fail("only an area of text has `tint`", "remove it");
    }
    return area;
}

bool overlap(const LayoutArea& one, const LayoutArea& other) {
    return one.first_column < other.first_column + other.columns &&
           other.first_column < one.first_column + one.columns &&
           one.first_row < other.first_row + other.rows &&
           other.first_row < one.first_row + one.rows;
}

void read_areas(const Yaml& list, Layout& layout) {
    for (const Yaml* item : list.items()) {
        const LayoutArea area = read_area(*item, layout);
        for (std::size_t i = 0; i < layout.areas.size(); ++i) {
            if (overlap(area, layout.areas[i])) {
                item->fail(fmt::format("this area overlaps area {}", i + 1),
                           "change the `columns` or `rows` of one of them");
            }
        }
        layout.areas.push_back(area);
    }
    if (std::ranges::count(layout.areas, Holds::Puzzle, &LayoutArea::holds) == 0) {
        list.fail("none of these areas holds a puzzle", "add one with `holds: puzzle`");
    }
}

}  // namespace

Layout load_layout(const std::string& name, const std::filesystem::path& base) {
    const std::filesystem::path file = kLayouts.file(name, base);
    const Yaml map = Yaml::load(file);
    map.allow({"columns", "rows", "gap", "largest-cell", "least-type", "areas"});
    const auto length = [&](const char* key, Length otherwise) {
        const Yaml* value = map.find(key);
        return value == nullptr ? otherwise : value->as(parse_length);
    };
    Layout layout{.name = file.stem().string(),
                  .columns = map.at("columns").whole(1, 12),
                  .rows = map.at("rows").whole(1, 12),
                  .gap = length("gap", mm(7)),
                  .largest_cell = length("largest-cell", mm(24)),
                  .least_type = length("least-type", {})};
    if (const Yaml* areas = map.find("areas")) {
        read_areas(*areas, layout);
    }
    return layout;
}

}  // namespace gridpress
