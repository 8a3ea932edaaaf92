#include "support/desk.hpp"

#include <fmt/format.h>

#include "output/checksum.hpp"

namespace gridpress::test {
namespace {

PanelFacts facts_of(const std::vector<ManifestGrid>& grids) {
    PanelFacts panel;
    for (const ManifestGrid& grid : grids) {
        if (grid.role == Role::Puzzle) {
            panel.number = std::stoi(grid.label.substr(grid.label.find_first_of("0123456789")));
            panel.puzzles.push_back(grid.puzzle);
        } else {
            panel.solves = grid.solves;
            panel.answers.push_back(grid.puzzle);
        }
    }
    return panel;
}

}  // namespace

std::ostream& operator<<(std::ostream& stream, const PanelFacts& panel) {
    return stream << "No. " << panel.number << " " << joined(panel.puzzles, "+") << " solving "
                  << panel.solves;
}

Panels Desk::panels() {
    if (!std::filesystem::exists(folder_ + "/manifest.json")) {
        return {};
    }
    const Manifest manifest = read_manifest(folder_ + "/manifest.json");
    for (const ManifestFile& file : manifest.files) {
        std::vector<ManifestGrid> grids = manifest.grids;
        std::erase_if(grids, [&](const ManifestGrid& grid) { return grid.file != file.name; });
        grids_by_hash_[file.sha256] = grids;
    }
    Panels panels;
    for (const auto& [name, hash] : contents_of(folder_)) {
        if (!name.starts_with("20")) {
            continue;
        }
        INFO(name);
        REQUIRE(grids_by_hash_.contains(hash));
        const PanelFacts panel = facts_of(grids_by_hash_.at(hash));
        REQUIRE(panels.emplace(name.substr(0, name.find('.')), panel).first->second == panel);
    }
    return panels;
}

Panels Desk::chain() {
    Panels all = panels();
    Panels::value_type const* before = nullptr;
    for (const auto& item : all) {
        INFO(item.first);
        if (before != nullptr) {
            REQUIRE(item.second.solves == before->first);
            REQUIRE(item.second.answers == before->second.puzzles);
            REQUIRE(item.second.number > before->second.number);
        }
        before = &item;
    }
    return all;
}

std::map<std::string, Strings> grids_in(const std::string& folder, const std::string& file,
                                        Role role) {
    std::map<std::string, Strings> ids;
    for (const ManifestGrid& grid : read_manifest(folder + "/manifest.json").grids) {
        if (grid.file == file && grid.role == role) {
            ids[grid.pupil.empty() ? grid.label : grid.pupil].push_back(grid.puzzle);
        }
    }
    return ids;
}

Strings placings(const std::string& manifest,
                 const std::function<std::string(const ManifestGrid&)>& label_of) {
    Strings lines;
    for (const ManifestGrid& grid : read_manifest(manifest).grids) {
        if (grid.role == Role::Puzzle || grid.role == Role::Answer) {
            lines.push_back(joined({grid.file, grid.date, grid.pupil, label_of(grid), grid.puzzle,
                                    joined(grid.symbols, "")},
                                   " "));
        }
    }
    return lines;
}

std::map<std::string, std::string> contents_of(const std::string& folder) {
    std::map<std::string, std::string> hashes;
    std::error_code missing;
    for (const auto& file : std::filesystem::recursive_directory_iterator(folder, missing)) {
        if (!file.is_directory() || std::filesystem::is_empty(file)) {
            hashes[file.path().lexically_relative(folder).string()] = sha256_of_file(file);
        }
    }
    return hashes;
}

Run run_until(const Strings& words, int call, int signal) {
    // A test that is itself run in the background has Ctrl+C ignored, and would hand that down.
    return shell(fmt::format(
        "env --default-signal SIGNAL_AT={} SIGNAL_NUMBER={} LD_PRELOAD={} $GRIDPRESS '{}'", call,
        signal, GRIDPRESS_SIGNAL_AT, joined(words, "' '")));
}

}  // namespace gridpress::test
