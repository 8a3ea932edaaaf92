#include "core/grid.hpp"

#include <algorithm>

#include "core/error.hpp"

namespace gridpress {

std::optional<BoxShape> box_shape(int size) {
    switch (size) {
        case 4:
            return BoxShape{2, 2};
        case 6:
            return BoxShape{2, 3};
        case 8:
            return BoxShape{2, 4};
        case 9:
            return BoxShape{3, 3};
        case 12:
            return BoxShape{3, 4};
        case 16:
            return BoxShape{4, 4};
        default:
            return std::nullopt;
    }
}

BoxShape required_box_shape(int size) {
    const auto box = box_shape(size);
    if (!box) {
        throw Error("there is no sudoku of size " + std::to_string(size),
                    "choose from: 4, 6, 8, 9, 12, 16");
    }
    return *box;
}

Grid box_regions(int size) {
    const BoxShape box = required_box_shape(size);
    Grid regions;
    for (int row = 0; row < size; ++row) {
        for (int column = 0; column < size; ++column) {
            regions.push_back(row / box.rows * box.rows + column / box.columns + 1);
        }
    }
    return regions;
}

std::string grid_text(const Grid& grid) {
    std::string text(grid.size(), '.');
    std::transform(grid.begin(), grid.end(), text.begin(), digit_symbol);
    return text;
}

int filled_count(const Grid& grid) {
    return static_cast<int>(grid.size() - std::count(grid.begin(), grid.end(), 0));
}

std::string cell_name(Cell cell, int size) {
    return "r" + std::to_string(cell / size + 1) + "c" + std::to_string(cell % size + 1);
}

}  // namespace gridpress
