#pragma once

#include "formats/manifest.hpp"
#include "publish/puzzle_provider.hpp"

namespace gridpress {

/// Weeks and positions count from 0, and sheets from 1.
struct SheetPlace {
    int week = 0;
    int sheet = 0;
    std::size_t position = 0;
};

/// "sheet 7 puzzle 2", with "week 3" before it after the first week.
std::string sheet_slot(int week, int sheet, std::size_t position);
SheetPlace sheet_in(const std::string& slot);

/// Which sheet each pupil of a class has. A pupil is known by name; the list's own numbers tell
/// apart two with one name.
class SheetOwners {
public:
    /// `folder` holds the output folder's manifests.
    SheetOwners(const WorksheetSpec& worksheet, PuzzleProvider& provider,
                const std::vector<Manifest>& folder);

    /// By the pupil's place in the list.
    [[nodiscard]] std::optional<int> last_sheet_of(std::size_t pupil) const {
        return last_.at(pupil);
    }

    /// Gives each pupil a sheet number, and records it. `suits` says whether a sheet on record is
    /// still what a group is to have.
    std::vector<int> give_out(const std::function<bool(std::size_t group, int sheet)>& suits);

private:
    void match_namesakes(const std::vector<std::size_t>& pupils, std::vector<std::size_t> owners);
    std::vector<int> one_each();
    std::vector<int> one_a_group(const std::function<bool(std::size_t, int)>& suits);
    int unused_number(std::size_t pupil);

    const WorksheetSpec& worksheet_;
    Publication& record_;
    std::string seed_;
    /// Those of this seed's set.
    std::vector<SheetOwner> known_;
    std::set<std::size_t> matched_;
    std::vector<std::optional<int>> last_;
    int highest_ = 0;
};

}  // namespace gridpress
