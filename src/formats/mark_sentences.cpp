// These rules are much alike in their words, and a small change makes another rule. So a sentence
// may use a rule's words only if it also names that rule's mark. Each list is words between spaces.
#include "formats/mark_sentences.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "formats/variant_names.hpp"

namespace gridpress {
namespace {

constexpr std::string_view kDenials = " no not cannot never t ";
constexpr std::string_view kJoiningWords =
    " separated joined connected between two adjacent neighbouring neighboring neighbours "
    "neighbors orthogonally pair pairs while indicate indicates mean means ";

/// Whether a sentence about a rule has a denial in it.
enum class Denial { Never, Always, Either };

struct MarkWords {
    /// The rules that it belongs to.
    std::string_view rules;
    /// A sentence must have one of these to be about it.
    std::string_view keys;
    std::string_view words;
    Denial denial = Denial::Never;
};

constexpr std::array<MarkWords, 14> kMarkWords{{
    {" odd-even ", " odd ", " grey gray shaded circle circles circled "},
    {" odd-even ", " even ", " grey gray shaded "},
    {" kropki consecutive ", " white bar bars ",
     " kropki dot dots circle circles consecutive differ difference "},
    {" kropki ", " black ", " kropki dot dots circle circles ratio 2 double twice half other "},
    {" xv ", " x xs ", " xv sum sums add adds up total 10 ten "},
    {" xv ", " v vs ", " xv sum sums add adds up total 5 five "},
    {" non-consecutive ", " consecutive nonconsecutive ", " may share sharing edge side ",
     Denial::Always},
    {" greater-than ", " inequality sign signs ", " point points at smaller lower towards "},
    {" windoku ", " window windows windoku ", " four 4 shaded grey gray extra may repeat ",
     Denial::Either},
    {" anti-knight ", " knight knights ", " anti chess move apart away may same identical repeat ",
     Denial::Always},
    {" anti-king ", " king kings ", " anti chess move apart away may same identical repeat ",
     Denial::Always},
    {" renban ", " renban purple pink ",
     " line lines along set form forms run sequence consecutive non repeating order necessarily ",
     Denial::Never},
    {" whispers ", " whisper whispers green ",
     " german line lines along differ difference at least or more minimum "},
    {" little-killer ", " diagonal diagonals ",
     " little killer clue clues outside sum sums total along arrow arrows point points pointed at "
     "give gives show shows may repeat if allowed other "},
}};

/// The sorts of clue that a sentence speaks of, among those that may be complete.
Strings marks_named(const Strings& sentence, const Puzzle& puzzle) {
    Strings clues;
    for (const auto& [clue, keys] : {std::pair{"white", " white bar bars "},
                                     {"black", " black "},
                                     {"x", " x xs xv "},
                                     {"v", " v vs xv "}}) {
        if (has_any(sentence, keys)) {
            clues.emplace_back(clue);
        }
    }
    if (clues.empty() && has_any(sentence, " dot dots ")) {
        const bool knows_black = has_any(rule_names(puzzle.kind), " kropki ");
        clues = knows_black ? Strings{"white", "black"} : Strings{"white"};
    }
    return clues;
}

bool has_only(const Strings& sentence, const std::string& known) {
    return std::ranges::all_of(sentence,
                               [&](const std::string& word) { return is_among(known, word); });
}

/// Such as "all dots are given" or "not every X is shown".
bool is_right_about_completeness(const Strings& sentence, const Strings& clues,
                                 const Puzzle& puzzle, const std::string& everyday) {
    const bool says_complete = !has_any(sentence, kDenials);
    const auto agrees = [&](const std::string& clue) {
        return (std::ranges::count(puzzle.complete, clue) > 0) == says_complete;
    };
    return std::ranges::all_of(clues, agrees) &&
           has_only(sentence, everyday +
                                  " not possible necessarily need white black bar bars dot dots "
                                  "kropki x xs v vs xv or ");
}

}  // namespace

bool restates_mark_rule(const Strings& sentence, const Puzzle& puzzle,
                        const std::string& everyday) {
    if (const Strings clues = marks_named(sentence, puzzle);
        !clues.empty() && has_any(sentence, " all every ") &&
        has_any(sentence, " given shown marked ")) {
        return is_right_about_completeness(sentence, clues, puzzle, everyday);
    }
    if (sentence == Strings{"there", "is", "no", "negative", "constraint"} ||
        sentence == Strings{"no", "negative", "constraint"}) {
        return puzzle.complete.empty();
    }
    const bool denies = has_any(sentence, kDenials);
    std::string known = everyday;
    bool names_rule = false;
    for (const MarkWords& entry : kMarkWords) {
        if (!has_any(rule_names(puzzle.kind), entry.rules) || !has_any(sentence, entry.keys) ||
            entry.denial == (denies ? Denial::Never : Denial::Always)) {
            continue;
        }
        names_rule = true;
        known.append(entry.keys).append(entry.words).append(kJoiningWords).append(kDenials);
    }
    if (has_any(sentence, " least more minimum ")) {
        known += fmt::format(" {} ", (puzzle.size + 1) / 2);
    }
    return names_rule && has_only(sentence, known);
}

}  // namespace gridpress
