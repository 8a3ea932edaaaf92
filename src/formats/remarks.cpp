// We cannot understand a sentence, but we can tell whether it has a word that the known rules have
// no use for. Each list here is words between spaces.
#include "formats/remarks.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "formats/mark_sentences.hpp"
#include "formats/text_lines.hpp"

namespace gridpress {
namespace {

constexpr std::string_view kClassicWords =
    " a all also an and any appear appears applies apply are as be block blocks board bold box "
    "boxes by can cell cells classic col cols column columns complete contain contains digit "
    "digits do does e each empty enter every exactly fill filled following from given grid has "
    "have here hold holds i in indicated inclusive insert into is it its just marked must normal "
    "number numbers occur occurs of on once one only or ordinary outlined per place puzzle put "
    "region regions regular row rows rule rules s should shown so square squares standard such "
    "sudoku that the their them there these they this those through to traditional use using "
    "usual value values which with within write "
    // These are for "the usual rules apply" in our other languages.
    "die es gelten normale normalen regeln sudokuregeln ublichen les regles du classique "
    "classiques normales habituelles appliquent se aplican las reglas del si applicano le regole "
    "normali classiche obowiazuja standardowe klasyczne zasady ";
constexpr std::string_view kNegations = " no not cannot never without t ";
constexpr std::string_view kRepeatWords =
    " repeat repeats repeated repeating repetition twice same duplicate duplicates more than ";
constexpr std::string_view kCourtesies =
    " enjoy fun luck thanks thank happy hope dedicated feedback welcome copyright ";

/// A rule is made of such words, and a title seldom has two of them.
constexpr std::string_view kRuleTerms =
    " digit digits cell cells squares must cannot contain contains hold holds repeat once dot dots "
    "even extra regions rule rules ";
/// So are these, which a note on how the file is written has no use for.
constexpr std::string_view kVariantTerms =
    " shaded grey gray coloured colored sum sums adjacent neighbouring neighboring neighbours "
    "neighbors touch touching odd differ increase apart circle circles stripe stripes diagonal "
    "diagonals arrow arrows cage cages outside consecutive thermometer thermometers ";
constexpr std::string_view kNotationWords =
    " empty blank blanks unknown zero zeros given givens clues line lines file format puzzles "
    "solution solutions ";
constexpr std::string_view kDemands =
    " must cannot may contain contains hold holds differ increase repeat once ";

struct KindWords {
    std::string_view kind;
    std::string_view words;
    /// Digits may repeat within one of its clues.
    bool allows_repeats = false;
};

constexpr std::array<KindWords, 7> kKindWords{{
    {"diagonal",
     " diagonal diagonals main long two both along x blue shaded grey gray line lines corner "
     "major "},
    {"jigsaw", " jigsaw irregular irregularly shaped shape shapes area areas thick thickly "},
    {"killer",
     " killer cage cages printed written displayed dashed dotted sum sums add adds up total totals "
     "small little clue clues "
     "top left upper corner equal equals show shows give gives indicate indicates inside if "
     "differ different distinct unique "},
    {"thermo",
     " thermo thermos ascend ascending order move moving thermometer thermometers along increase "
     "increases increasing rise rises "
     "strictly bulb bulbs round tip tips end ends start starting at towards away grey gray line "
     "lines "},
    {"arrow",
     " arrow arrows along path shaft adjoining represent represents sum sums add adds up total "
     "circle circles circled attached connected "
     "corresponding equal equals line lines if allowed allow other where otherwise ",
     true},
    {"sandwich",
     " sandwich sandwiched strictly exclusive excluding 0 means adjacent sandwiches clue clues "
     "outside sum sums total between lie lying located "
     "placed give gives show shows indicate indicates corresponding respective line beside above "
     "equal equals "},
    {"skyscraper",
     " skyscraper skyscrapers building buildings tower towers height heights represent represents "
     "clue clues outside edge count counts how many seen see visible direction side looking give "
     "gives show shows indicate indicates taller higher larger shorter lower smaller ones hide "
     "hides obscure obscures behind line corresponding "},
}};

/// "1", "9", "9x9" and "3x3" for a 9x9.
std::string numbers_for(int size) {
    const BoxShape box = box_shape(size).value_or(BoxShape{size, size});
    return fmt::format(" 1 {0} {0}x{0} {1}x{2} {2}x{1} {3} ", size, box.rows, box.columns,
                       size == 9 ? "nine" : "1");
}

bool restates_rules(const Strings& sentence, std::string_view kind, const std::string& numbers) {
    std::string text = " " + joined(sentence, " ") + " ";
    // These asides deny a rule that the kind does not have anyway.
    for (const char* aside : {" not necessarily consecutively ", " not necessarily consecutive ",
                              " not including ", " themselves "}) {
        text = replaced(text, aside, " ");
    }
    // These make a new rule out of everyday words.
    for (const char* phrase :
         {" same place ", " same cell ", " same square ", " by 1 ", " by one ", " by exactly "}) {
        if (text.find(phrase) != std::string::npos) {
            return false;
        }
    }
    const Strings words = words_of(text);
    std::string known = std::string(kClassicWords) + numbers;
    bool allows_repeats = false;
    for (const KindWords& entry : kKindWords) {
        if (has_rule(kind, entry.kind)) {
            known += entry.words;
            // Among joined rules, a sentence that allows a repeat might speak of any of them.
            allows_repeats = entry.allows_repeats && rule_names(kind).size() == 1;
        }
    }
    // A repeat is all that a known rule negates, and a sentence must have it the right way round.
    const bool negates = has_any(words, kNegations);
    if (has_any(words, kRepeatWords)) {
        const bool may_repeat = allows_repeats && !has_any(words, " row rows column columns ");
        if (negates == may_repeat) {
            return false;
        }
        known.append(kRepeatWords).append(kNegations).append(" may don doesn allowed ");
    }
    return std::all_of(words.begin(), words.end(),
                       [&](const std::string& word) { return is_among(known, word); });
}

int count_among(const Strings& words, std::string_view list) {
    return static_cast<int>(std::ranges::count_if(
        words, [&](const std::string& word) { return is_among(list, word); }));
}

int rule_term_count(const Strings& words) {
    return count_among(words, kRuleTerms) + count_among(words, kVariantTerms);
}

/// A comment may speak of cells and digits in passing, so it must also say what they have to be.
bool makes_demand(const Strings& words) {
    const std::string text = " " + joined(words, " ") + " ";
    const auto holds = [&](const char* phrase) { return text.find(phrase) != std::string::npos; };
    return has_any(words, kDemands) || words.back() == "touch" ||
           std::ranges::any_of(std::array{"s are odd ", "s are even ", " sum to "}, holds);
}

bool reads_as_rule(const Strings& words, Placing placing) {
    const bool is_labelled = words.size() > 2 && is_among(" rule rules ", words.front());
    if (rule_term_count(words) < 2) {
        return is_labelled && placing == Placing::Title;
    }
    const bool is_about_notation = has_any(words, kNotationWords) && !has_any(words, kVariantTerms);
    const bool is_about_symmetry = has_any(words, " symmetry symmetric symmetrical ");
    return is_labelled || (!is_about_notation && !is_about_symmetry &&
                           (placing == Placing::Title || makes_demand(words)));
}

std::string quoted_sentence(std::string_view sentence) {
    constexpr std::size_t kLongest = 160;
    sentence = trimmed(sentence);
    return "\"" + (sentence.size() > kLongest ? excerpt(sentence) : std::string(sentence)) + "\"";
}

}  // namespace

void refuse_remark(const std::string& cause) {
    throw Error(cause,
                "leave the puzzle out; or, if this adds no rule, say --ignore-remarks (in a job, "
                "`ignore_remarks: yes`)");
}

void expect_known_rules(std::string_view rules, const Puzzle& puzzle, const ReadOptions& options) {
    if (options.ignore_remarks) {
        return;
    }
    const std::string numbers = numbers_for(puzzle.size);
    for (const std::string_view sentence : tokens_of(rules, ".!?;\n")) {
        const Strings words = plain_words(sentence);
        const bool is_courtesy = has_any(words, kCourtesies) && rule_term_count(words) == 0 &&
                                 !names_variant(sentence, Placing::Title);
        if (!is_courtesy && !restates_rules(words, puzzle.kind, numbers) &&
            !restates_mark_rule(words, puzzle, std::string(kClassicWords) + numbers)) {
            refuse_remark(
                fmt::format("this puzzle has a rule in words that the rules of {} sudoku do not "
                            "account for: {}",
                            puzzle.kind, quoted_sentence(sentence)));
        }
    }
}

void expect_no_rule(std::string_view remark, const ReadOptions& options, Placing placing,
                    const Strings& innocent_names) {
    if (options.ignore_remarks || remark.empty()) {
        return;
    }
    const std::string cause = "these words tell of a rule that a classic sudoku does not have: ";
    if (names_variant(remark, placing, innocent_names, options.own_kind)) {
        refuse_remark(cause + quoted_sentence(remark));
    }
    static const std::string numbers =
        numbers_for(4) + numbers_for(6) + numbers_for(9) + numbers_for(16);
    for (const std::string_view sentence : tokens_of(remark, ".!?\n")) {
        const Strings words = plain_words(sentence);
        if (reads_as_rule(words, placing) && !restates_rules(words, kClassic, numbers)) {
            refuse_remark(cause + quoted_sentence(sentence));
        }
    }
}

void expect_no_rule_in_comment(std::string_view comment, const ReadOptions& options,
                               const Strings& innocent_names) {
    // SadMan's files give the author, the level and the source under these letters.
    const bool is_credit =
        comment.starts_with("#A ") || comment.starts_with("#L ") || comment.starts_with("#S ");
    // A puzzle that was commented out takes its own tags with it.
    if (!is_credit && std::ranges::none_of(tokens_of(comment, " \t,;:#/"), is_whole_grid)) {
        expect_no_rule(comment, options, Placing::Comment, innocent_names);
    }
}

}  // namespace gridpress
