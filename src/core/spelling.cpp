#include "core/spelling.hpp"

#include <algorithm>
#include <numeric>

namespace gridpress {
namespace {

std::size_t edit_distance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t changed = diagonal + (letter == to[i - 1] ? 0 : 1);
            diagonal = row[i];
            row[i] = std::min({changed, row[i] + 1, row[i - 1] + 1});
        }
    }
    return row.back();
}

}  // namespace

std::optional<std::string> closest_choice(std::string_view typed, const Strings& choices) {
    const std::string name = plain_name(excerpt(typed));
    std::size_t nearest = std::max<std::size_t>(2, name.size() / 3) + 1;
    std::optional<std::string> best;
    for (const std::string& choice : choices) {
        const std::size_t distance = edit_distance(name, choice);
        if (distance < nearest && distance < choice.size()) {
            nearest = distance;
            best = choice;
        }
    }
    return best;
}

}  // namespace gridpress
