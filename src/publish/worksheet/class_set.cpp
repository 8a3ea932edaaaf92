#include "publish/worksheet/class_set.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "kinds/dealing.hpp"
#include "kinds/registry.hpp"

namespace gridpress {
namespace {

double effort_in(const Puzzle& puzzle) {
    return puzzle.grade.value_or(Grade()).effort;
}

/// The first of up to `tries` puzzles whose effort is close to `target`, or else the closest.
Puzzle nearest_in_effort(double target, int tries, const std::function<Puzzle(int)>& make) {
    constexpr double kClose = 0.04;
    const auto distance = [&](const Puzzle& puzzle) {
        return std::abs(effort_in(puzzle) - target);
    };
    Puzzle best = make(0);
    for (int attempt = 1; attempt < tries && distance(best) > target * kClose; ++attempt) {
        Puzzle other = make(attempt);
        if (distance(other) < distance(best)) {
            best = std::move(other);
        }
    }
    return best;
}

/// A puzzle of middling effort for its level, so that others like it are easy to find.
Puzzle typical(const Recipe& recipe, const Levels& levels, Seed seed) {
    std::vector<Puzzle> some;
    for (std::uint64_t index = 0; index < 7; ++index) {
        some.push_back(deal(recipe, levels, seed, index));
    }
    std::stable_sort(some.begin(), some.end(), [](const Puzzle& one, const Puzzle& other) {
        return effort_in(one) < effort_in(other);
    });
    return some[some.size() / 2];
}

/// The order for a classmate of the pupil who has `starter`.
Order like(const Puzzle& starter, const Source& source, const Levels& levels) {
    Order order = source.order(0);
    order.recipe = "like " + puzzle_id(starter);
    const std::optional<Recipe>& recipe = source.recipe();
    // A kind that can only be turned and mirrored would leave too much to copy.
    if (recipe && kind_named(starter.kind).traits().freedom.lines != Freedom::Lines::Reorder) {
        order.make = [recipe = *recipe, &levels, target = effort_in(starter)](Seed seed) {
            return nearest_in_effort(
                target, 60, [&](int attempt) { return deal(recipe, levels, seed, attempt); });
        };
        return order;
    }
    order.origin = Order::Origin::Varied;
    order.make = [starter](Seed seed) {
        Random random(seed);
        return nearest_in_effort(effort_in(starter), 4,
                                 [&](int /*attempt*/) { return disguised(starter, random); });
    };
    return order;
}

/// Two letters for the set, so that last week's key is not taken for this week's, then the number.
std::string sheet_code(Seed seed, std::size_t pupil) {
    constexpr std::string_view kLetters = "BCDFGHJKLMNPRTVWXZ";
    Random random(derived(seed, "sheet code"));
    const char first = random.pick(kLetters);
    return fmt::format("{}{}{}", first, random.pick(kLetters), pupil + 1);
}

class ClassDealer {
public:
    ClassDealer(const WorksheetSpec& worksheet, Edition& edition, Supply& supply)
        : worksheet_(worksheet), edition_(edition), supply_(supply) {
        for (std::size_t i = 0; i < worksheet.pupils.size(); ++i) {
            sheets_.push_back({worksheet.pupils[i].name, sheet_code(supply.seed(), i), {}});
        }
    }

    std::vector<Sheet> deal_all() {
        for (std::size_t group = 0; group < worksheet_.groups.size(); ++group) {
            std::vector<std::size_t> members;
            for (std::size_t i = 0; i < sheets_.size(); ++i) {
                if (worksheet_.pupils[i].group == group) {
                    members.push_back(i);
                }
            }
            for (const Section& section : worksheet_.groups[group]) {
                const Source source(section, edition_.job(), supply_);
                for (int index = 0; index < section.count && !members.empty(); ++index) {
                    deal_one_each(section, source, index, members);
                }
            }
        }
        std::set<std::string> codes;
        for (const Sheet& sheet : sheets_) {
            const bool is_new = codes.insert(sheet.code).second;
            for (std::size_t i = 0; is_new && i < sheet.puzzles.size(); ++i) {
                edition_.add_puzzle(sheet.puzzles[i].puzzle);
                edition_.put_online(edition_.labelled(sheet.label_of(i), sheet.puzzles[i]));
            }
        }
        return sheets_;
    }

private:
    void deal_one_each(const Section& section, const Source& source, int index,
                       const std::vector<std::size_t>& members) {
        const Levels& levels = edition_.job().levels;
        const std::size_t number = sheets_[members.front()].puzzles.size() + 1;
        const auto addressed = [&](Order order, std::size_t pupil) {
            order.slot = fmt::format("sheet {} puzzle {}", pupil + 1, number);
            order.group = fmt::format("puzzle {} ", number);
            return order;
        };
        std::vector<Order> orders{addressed(source.order(index), members.front())};
        if (const auto& recipe = source.recipe()) {
            orders[0].make = [recipe = *recipe, &levels](Seed seed) {
                return typical(recipe, levels, seed);
            };
        }
        std::vector<Puzzle> puzzles = supply_.fill(orders);

        std::vector<Order> others;
        for (std::size_t i = 1; i < members.size() && !worksheet_.same_sheet; ++i) {
            others.push_back(addressed(like(puzzles[0], source, levels), members[i]));
        }
        for (Puzzle& puzzle : supply_.fill(others)) {
            puzzles.push_back(std::move(puzzle));
        }
        orders.insert(orders.end(), others.begin(), others.end());

        for (std::size_t i = 0; i < members.size(); ++i) {
            Sheet& sheet = sheets_[members[i]];
            if (i < orders.size()) {
                supply_.record(orders[i], puzzles[i], sheet.label_of(number - 1));
            }
            if (worksheet_.same_sheet) {
                sheet.code = sheets_[members.front()].code;
            }
            sheet.puzzles.push_back(shown_as(puzzles[std::min(i, puzzles.size() - 1)], section));
        }
    }

    const WorksheetSpec& worksheet_;
    Edition& edition_;
    Supply& supply_;
    std::vector<Sheet> sheets_;
};

}  // namespace

std::vector<Sheet> deal_sheets(const WorksheetSpec& worksheet, Edition& edition, Supply& supply) {
    return ClassDealer(worksheet, edition, supply).deal_all();
}

}  // namespace gridpress
