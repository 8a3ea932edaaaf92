#include "publish/worksheet/class_set.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "kinds/dealing.hpp"
#include "kinds/registry.hpp"
#include "publish/edition.hpp"
#include "publish/section_source.hpp"
#include "publish/worksheet/sheet_owners.hpp"

namespace gridpress {
namespace {

/// A puzzle of middling effort for its level, so that others like it are easy to find.
Puzzle typical(const Recipe& recipe, const Levels& levels, Seed seed) {
    std::vector<Puzzle> some;
    for (std::uint64_t index = 0; index < 7; ++index) {
        some.push_back(deal(recipe, levels, seed, index));
    }
    std::ranges::stable_sort(some, {}, effort_in);
    return some[some.size() / 2];
}

/// Makes a request that of a classmate of the pupil who has `model`.
void make_like(PuzzleRequest& request, const Puzzle& model) {
    constexpr int kTriesByDealing = 60;
    constexpr int kTriesByVarying = 4;
    constexpr int kTriesOnAPattern = 6;
    // A picture cannot be reordered, and a word leaves no digit free to be renamed.
    if (request.stated && (!model.pattern.empty() || model.word)) {
        const int tries = model.pattern.empty() ? kTriesByDealing : kTriesOnAPattern;
        request.make = of_like_effort(request.make, effort_in(model), tries);
        return;
    }
    // A kind that can only be turned and mirrored would leave too much to copy.
    if (request.stated &&
        kind_named(model.kind).traits().symmetries.lines != SymmetryGroup::Lines::Reorder) {
        request.make = of_like_effort(request.make, effort_in(model), kTriesByDealing);
        return;
    }
    request.origin = PuzzleRequest::Origin::Varied;
    const auto vary = [model](Seed seed) {
        Random random(seed);
        return disguised(model, random);
    };
    request.make = of_like_effort(vary, effort_in(model), kTriesByVarying);
}

/// Two letters for each week's set, so that last week's key is not taken for this week's.
Strings set_letters(Seed seed, int weeks) {
    constexpr std::string_view kLetters = "BCDFGHJKLMNPRTVWXZ";
    Random random(derived(seed, "sheet code"));
    Strings sets;
    while (std::ssize(sets) < weeks) {
        const char first = random.pick(kLetters);
        const std::string letters{first, random.pick(kLetters)};
        if (std::ranges::count(sets, letters) == 0) {
            sets.push_back(letters);
        }
    }
    return sets;
}

/// Whether a key that is made from `now` fits a sheet that was printed from `old`.
bool is_answered_by(const Entry& old, const Entry& now) {
    // The first release recorded neither a request nor the symbols.
    return old.id == now.id &&
           (old.request.empty() || old.appearance.symbols == now.appearance.symbols);
}

class ClassDealer {
public:
    ClassDealer(PuzzleProvider& provider, const std::vector<Manifest>& folder)
        : worksheet_(std::get<WorksheetSpec>(provider.job().spec)),
          provider_(provider),
          entries_(provider.record().entries),
          weeks_(worksheet_.weeks.value_or(1)),
          letters_(set_letters(provider.seed(), weeks_)),
          owners_(worksheet_, provider, folder) {
        for (const std::vector<Section>& sections : worksheet_.groups) {
            std::vector<Source>& sources = sources_.emplace_back();
            for (Section section : sections) {
                section.count *= weeks_;
                sources.emplace_back(std::move(section), provider);
            }
        }
    }

    ClassSets run() {
        const std::vector<Entry> before = entries_;
        numbers_ = owners_.give_out([&](std::size_t group, int sheet) {
            PuzzleRequest request = sources_[group].front().request(0, provider_.seed());
            request.slot = sheet_slot(0, sheet, 0);
            provider_.find_entry(request);
            return request.entry && entries_[*request.entry].current;
        });
        for (int week = 0; week < weeks_; ++week) {
            std::vector<DealtSheet>& sheets = sets_.weeks.emplace_back();
            for (const int number : numbers_) {
                sheets.push_back({letters_[week] + std::to_string(number), {}});
            }
            for (std::size_t group = 0; group < sources_.size(); ++group) {
                deal_group(week, group);
            }
        }
        retire_unused();
        compare_with(before);
        return std::move(sets_);
    }

private:
    void deal_group(int week, std::size_t group) {
        // Pupils who share a sheet share its number.
        std::map<int, std::vector<std::size_t>> holders;
        for (std::size_t i = 0; i < numbers_.size(); ++i) {
            if (worksheet_.pupils[i].group == group) {
                holders[numbers_[i]].push_back(i);
            }
        }
        std::size_t position = 0;
        for (const Source& source : sources_[group]) {
            const int count = source.section().count / weeks_;
            for (int index = 0; index < count && !holders.empty(); ++index, ++position) {
                std::vector<PuzzleRequest> requests;
                for (const auto& holder : holders) {
                    PuzzleRequest& request = requests.emplace_back(
                        source.request(week * count + index, provider_.seed()));
                    request.slot = sheet_slot(week, holder.first, position);
                    request.group = fmt::format("week {} puzzle {} ", week, position);
                    provider_.find_entry(request);
                }
                const std::vector<Puzzle> puzzles = fill_alike(requests);
                std::size_t next = 0;
                for (const auto& holder : holders) {
                    hand_over(week, holder.second, requests[next],
                              styled_as(puzzles[next], source.section()));
                    ++next;
                }
            }
        }
    }

    /// One puzzle, on record or dealt now, is the model for all that are missing.
    std::vector<Puzzle> fill_alike(std::vector<PuzzleRequest>& requests) {
        auto model = std::ranges::find_if(
            requests, [&](const PuzzleRequest& request) { return provider_.keeps(request); });
        model = model == requests.end() ? requests.begin() : model;
        if (provider_.keeps(*model)) {
            // It may be a variation of a file's puzzle, which must not be read afresh.
            model->origin = PuzzleRequest::Origin::Varied;
        } else if (model->stated && !model->entry) {
            model->make = [stated = model->stated, &levels = provider_.job().levels](Seed seed) {
                return typical(stated->recipe, levels, seed);
            };
        } else if (model->entry && !model->stated) {
            make_like(*model, provider_.puzzle_of(entries_[*model->entry]));
        }
        const Puzzle model_puzzle = provider_.fill({*model}).front();
        std::vector<PuzzleRequest> others;
        for (auto request = requests.begin(); request != requests.end(); ++request) {
            if (request == model) {
                continue;
            }
            // A rejected puzzle is not replaced by itself in disguise, where that can be helped.
            if (provider_.keeps(*request) || !request->entry || !request->stated) {
                make_like(*request, model_puzzle);
            }
            others.push_back(*request);
        }
        std::vector<Puzzle> puzzles = provider_.fill(others);
        puzzles.insert(puzzles.begin() + (model - requests.begin()), model_puzzle);
        return puzzles;
    }

    void hand_over(int week, const std::vector<std::size_t>& pupils, const PuzzleRequest& request,
                   const StyledPuzzle& styled) {
        const std::size_t index = provider_.enter(request, styled.puzzle);
        entries_[index].appearance = styled.appearance();
        for (const std::size_t pupil : pupils) {
            sets_.weeks[week][pupil].puzzles.push_back(styled.puzzle);
            handed_[{week, pupil}].push_back(index);
        }
        const DealtSheet& sheet = sets_.weeks[week][pupils.front()];
        entries_[index].label = fmt::format("{}-{}", sheet.code, sheet.puzzles.size());
        entries_[index].pupil = worksheet_.same_sheet ? "" : worksheet_.pupils[pupils.front()].name;
        in_use_.insert(index);
    }

    /// The locked sheet of a pupil who has left was handed out all the same.
    void retire_unused() {
        for (std::size_t i = 0; i < entries_.size(); ++i) {
            Entry& entry = entries_[i];
            if (entry.product() == "worksheet" && !in_use_.contains(i)) {
                entry.current = entry.current && entry.locked &&
                                std::ranges::count(numbers_, sheet_in(entry.slot).sheet) == 0;
            }
        }
    }

    void compare_with(const std::vector<Entry>& before) {
        // Each sheet's entries, by sheet, week and position.
        std::map<int, std::map<int, std::map<std::size_t, const Entry*>>> held;
        std::set<std::pair<int, int>> locked;
        for (const Entry& entry : before) {
            if (entry.current && entry.product() == "worksheet") {
                const SheetPlace place = sheet_in(entry.slot);
                held[place.sheet][place.week][place.position] = &entry;
                if (entry.locked) {
                    locked.emplace(place.sheet, place.week);
                }
            }
        }
        for (std::size_t pupil = 0; pupil < numbers_.size(); ++pupil) {
            const int old_number = owners_.last_sheet_of(pupil).value_or(numbers_[pupil]);
            if (!held.contains(old_number)) {
                if (!held.empty()) {
                    sets_.joined.insert(pupil);
                }
                continue;
            }
            for (const auto& [week, printed] : held.at(old_number)) {
                const bool is_same =
                    week < weeks_ && old_number == numbers_[pupil] &&
                    std::ranges::equal(printed, handed_[{week, pupil}],
                                       [&](const auto& old, std::size_t now) {
                                           return is_answered_by(*old.second, entries_[now]);
                                       });
                if (!is_same && locked.contains({old_number, week})) {
                    refuse_change(pupil);
                }
                if (!is_same && week < weeks_) {
                    sets_.changed.insert(pupil);
                }
            }
        }
    }

    [[noreturn]] void refuse_change(std::size_t pupil) const {
        const std::string& name = worksheet_.pupils[pupil].name;
        throw Error(
            fmt::format("these sheets are locked, and this build would change that of {}",
                        name.empty() ? fmt::format("pupil {}", pupil + 1) : name),
            "put the job's sections, symbols, groups and seed back as they were, or run `gridpress "
            "unlock` first; pupils and weeks may be added",
            worksheet_.groups.front().front().place);
    }

    const WorksheetSpec& worksheet_;
    PuzzleProvider& provider_;
    std::vector<Entry>& entries_;
    int weeks_;
    Strings letters_;
    SheetOwners owners_;
    /// By group, then by section.
    std::vector<std::vector<Source>> sources_;
    /// Each pupil's sheet number.
    std::vector<int> numbers_;
    std::set<std::size_t> in_use_;
    /// The entries on each sheet, by week and pupil.
    std::map<std::pair<int, std::size_t>, std::vector<std::size_t>> handed_;
    ClassSets sets_;
};

}  // namespace

ClassSets deal_class(PuzzleProvider& provider, const std::vector<Manifest>& folder) {
    return ClassDealer(provider, folder).run();
}

}  // namespace gridpress
