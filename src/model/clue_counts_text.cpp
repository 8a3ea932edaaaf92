#include "model/clue_counts_text.hpp"

#include <fmt/core.h>

namespace gridpress {

Range<int> parse_clue_count(std::string_view text) {
    return plain_name(text) == "all" ? kEveryClue : parse_range(text);
}

std::string clue_counts_text(const ClueCounts& counts) {
    Strings parts;
    parts.reserve(counts.size());
    for (const auto& [rule, count] : counts) {
        parts.push_back(
            fmt::format("{}={}", rule, count == kEveryClue ? "all" : range_text(count)));
    }
    return joined(parts, ",");
}

ClueCounts parse_clue_counts(std::string_view text) {
    ClueCounts counts;
    for (const std::string& part : split(text, ',')) {
        const Strings sides = split(part, '=');
        if (sides.size() != 2 ||
            !counts.emplace(plain_name(sides[0]), parse_clue_count(trimmed(sides[1]))).second) {
            throw Error(fmt::format("`{}` does not give each rule one count", excerpt(text)),
                        "write each as its name, `=` and a number or a range, with commas between");
        }
    }
    return counts;
}

}  // namespace gridpress
