#pragma once

#include <array>
#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "core/strings.hpp"
#include "model/figure.hpp"
#include "model/publication.hpp"

namespace gridpress {

struct Diagram;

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
    /// An example that is drawn as an answer is, with no cell pointed out.
    bool is_plain_answer = false;
    /// The page of the same file on which the puzzle says that its answer is.
    int answer_page = 0;
    /// A daily's running number, without any letter, or that of the puzzle solved; 0 elsewhere.
    int number = 0;
    /// A daily's numbers start again here, so this one may be below the one before.
    bool restarts_numbers = false;
    /// For a prize puzzle and its answer: the first date on which the answer may be printed.
    std::string solution_due;
    Cells prize_cells;
    /// A strip under the grid shows each of the symbols.
    bool has_symbol_strip = false;
    /// What a grid with the role `Diagram` shows.
    std::shared_ptr<const Diagram> diagram;
};

struct ManifestFile {
    std::string name;
    /// What it is to the printer: interior, cover, panel, sheets or other.
    std::string part;
    /// Empty in a manifest of the first release.
    std::string sha256;
    /// The date of a daily's panel or web page, and whose it is.
    std::string date;
    std::string publication;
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

    /// The publication's key; empty in a manifest of the first release.
    std::string publication;
    /// For an edition or a week: where this folder lies in the output folder.
    std::string subfolder;
    /// Those of `files` that replace a panel which an earlier build wrote differently.
    Strings send_again;
    /// The same from earlier builds, for as long as their dates are not locked.
    Strings earlier_send_again;
    /// What earlier builds wrote here that still belongs, such as a daily's other dates.
    std::vector<ManifestFile> earlier_files;
    std::vector<ManifestGrid> earlier_grids;
    /// A copy of the catalogue's record, in case that is lost. An entry has no record of its own
    /// if puzzles.jsonl holds it.
    std::optional<Publication> history;
    /// The job's `colour`.
    std::string colour = "black";
    /// The book has a bleed that its printer leaves to choice.
    bool has_optional_bleed = false;
    bool is_hardcover = false;

    /// Whether this build or an earlier one asked for a file to be sent again.
    [[nodiscard]] bool is_to_send_again(const std::string& name) const;
};

std::string manifest_text(const Manifest& manifest);
Manifest parse_manifest(std::string_view text, const std::string& file_name);
Manifest read_manifest(const std::filesystem::path& path);

}  // namespace gridpress
