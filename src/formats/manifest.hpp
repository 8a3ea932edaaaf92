#pragma once

#include <array>
#include <filesystem>
#include <string>
#include <vector>

#include "core/strings.hpp"
#include "model/figure.hpp"

namespace gridpress {

/// One grid drawn in one file. Boxes are left, top, width and height in millimetres.
struct ManifestGrid {
    std::string puzzle;
    Role role = Role::Puzzle;
    std::string label;
    std::string file;
    int page = 1;
    std::array<double, 4> box_mm{};
    /// All that belongs to the grid: its label, edge clues and fleet list.
    std::array<double, 4> panel_mm{};
    std::string date;
    /// For a daily's answer: the date of the puzzle that it solves.
    std::string solves;
    std::string pupil;
    /// What stands in for each digit, if anything does.
    Strings symbols;
    /// The symbols are drawings, not text.
    bool drawn_symbols = false;
    bool upside_down = false;
    /// An example that shows its givens only.
    bool unsolved = false;
    /// The page of the same file on which the puzzle says that its answer is.
    int answer_page = 0;
};

struct ManifestFile {
    std::string name;
    /// What it is to the printer: interior, cover, panel, sheets or other.
    std::string part;
};

/// What a build wrote, and what preflight must hold it to.
struct Manifest {
    std::string product;
    /// A shipped profile's name, or the text of the user's own.
    std::string printer;
    std::string printer_profile;
    /// Above the printer's own, in large print.
    double least_type_pt = 0;
    std::vector<ManifestFile> files;
    std::vector<ManifestGrid> grids;
};

std::string manifest_text(const Manifest& manifest);
Manifest read_manifest(const std::filesystem::path& path);

}  // namespace gridpress
