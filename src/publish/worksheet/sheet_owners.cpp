#include "publish/worksheet/sheet_owners.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "input/letters.hpp"

namespace gridpress {
namespace {

/// A version 1 catalogue has no names, but the manifest beside the sheets has.
std::vector<SheetOwner> owners_in_manifest(const Manifest& manifest, const Publication& record,
                                           const std::string& seed) {
    std::map<std::string, int> sheets_by_first_puzzle;
    for (const Entry& entry : record.entries) {
        if (entry.current && entry.product() == "worksheet" && sheet_in(entry.slot).position == 0) {
            sheets_by_first_puzzle[entry.id] = sheet_in(entry.slot).sheet;
        }
    }
    std::vector<SheetOwner> owners;
    for (const ManifestGrid& grid : manifest.grids) {
        const auto sheet = sheets_by_first_puzzle.find(grid.puzzle);
        if (grid.role == Role::Puzzle && grid.file == "sheets.pdf" &&
            sheet != sheets_by_first_puzzle.end()) {
            owners.push_back({grid.pupil, "", sheet->second, seed});
        }
    }
    return owners;
}

}  // namespace

std::string sheet_slot(int week, int sheet, std::size_t position) {
    return fmt::format("{}sheet {} puzzle {}", week == 0 ? "" : fmt::format("week {} ", week + 1),
                       sheet, position + 1);
}

SheetPlace sheet_in(const std::string& slot) {
    const Strings words = words_of(slot.starts_with("week ") ? slot : "week 1 " + slot);
    const auto number = [&](std::size_t index) {
        return index < words.size() ? static_cast<int>(parse_whole(words[index]).value_or(1)) : 1;
    };
    return {number(1) - 1, number(3), static_cast<std::size_t>(number(5) - 1)};
}

SheetOwners::SheetOwners(const WorksheetSpec& worksheet, PuzzleProvider& provider,
                         const std::vector<Manifest>& folder)
    : worksheet_(worksheet),
      record_(provider.record()),
      seed_(std::to_string(provider.seed())),
      last_(worksheet.pupils.size()) {
    std::ranges::copy_if(record_.owners, std::back_inserter(known_),
                         [&](const SheetOwner& owner) { return owner.seed == seed_; });
    if (record_.owners.empty() && !folder.empty() && folder.front().publication.empty()) {
        known_ = owners_in_manifest(folder.front(), record_, seed_);
    }
    std::map<std::string, std::vector<std::size_t>> pupils;
    std::map<std::string, std::vector<std::size_t>> owners;
    for (std::size_t i = 0; i < worksheet.pupils.size(); ++i) {
        pupils[caseless(worksheet.pupils[i].name)].push_back(i);
    }
    for (std::size_t i = 0; i < known_.size(); ++i) {
        owners[caseless(known_[i].name)].push_back(i);
        highest_ = std::max(highest_, known_[i].sheet);
    }
    for (const auto& [name, namesakes] : pupils) {
        match_namesakes(namesakes, owners[name]);
    }
}

void SheetOwners::match_namesakes(const std::vector<std::size_t>& pupils,
                                  std::vector<std::size_t> owners) {
    const auto same_number = [&](std::size_t pupil) {
        const std::string& number = worksheet_.pupils[pupil].number;
        return std::ranges::find_if(owners, [&](std::size_t owner) {
            return !number.empty() && known_[owner].list_number == number;
        });
    };
    const auto pair_up = [&](std::size_t pupil, std::vector<std::size_t>::iterator owner) {
        if (owner != owners.end() && !last_[pupil]) {
            last_[pupil] = known_[*owner].sheet;
            matched_.insert(*owner);
            owners.erase(owner);
        }
    };
    // If only some of the same pupils' numbers are known, the list has been numbered afresh.
    const bool is_renumbered =
        pupils.size() == owners.size() && std::ranges::any_of(pupils, [&](std::size_t pupil) {
            return same_number(pupil) == owners.end();
        });
    for (std::size_t i = 0; i < pupils.size() && !is_renumbered; ++i) {
        pair_up(pupils[i], same_number(pupils[i]));
    }
    for (const std::size_t pupil : pupils) {
        pair_up(pupil, owners.begin());
    }
}

int SheetOwners::unused_number(std::size_t pupil) {
    return known_.empty() ? static_cast<int>(pupil) + 1 : ++highest_;
}

std::vector<int> SheetOwners::one_each() {
    std::vector<int> numbers;
    std::set<int> taken;
    for (std::size_t pupil = 0; pupil < last_.size(); ++pupil) {
        const std::optional<int> last = last_[pupil];
        numbers.push_back(last && taken.insert(*last).second ? *last : unused_number(pupil));
    }
    return numbers;
}

std::vector<int> SheetOwners::one_a_group(const std::function<bool(std::size_t, int)>& suits) {
    std::map<std::size_t, int> by_group;
    std::set<int> taken;
    for (const bool must_suit : {true, false}) {
        for (std::size_t pupil = 0; pupil < last_.size(); ++pupil) {
            const std::size_t group = worksheet_.pupils[pupil].group;
            const std::optional<int> last = last_[pupil];
            if (last && !by_group.contains(group) && (!must_suit || suits(group, *last)) &&
                taken.insert(*last).second) {
                by_group[group] = *last;
            }
        }
    }
    std::vector<int> numbers;
    for (std::size_t pupil = 0; pupil < last_.size(); ++pupil) {
        const std::size_t group = worksheet_.pupils[pupil].group;
        if (!by_group.contains(group)) {
            by_group[group] = unused_number(pupil);
        }
        numbers.push_back(by_group[group]);
    }
    return numbers;
}

std::vector<int> SheetOwners::give_out(const std::function<bool(std::size_t, int)>& suits) {
    std::vector<int> numbers = worksheet_.same_sheet ? one_a_group(suits) : one_each();
    std::erase_if(record_.owners, [&](const SheetOwner& owner) { return owner.seed == seed_; });
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        record_.owners.push_back(
            {worksheet_.pupils[i].name, worksheet_.pupils[i].number, numbers[i], seed_});
    }
    for (std::size_t i = 0; i < known_.size(); ++i) {
        if (!matched_.contains(i)) {
            record_.owners.push_back(known_[i]);
        }
    }
    return numbers;
}

}  // namespace gridpress
