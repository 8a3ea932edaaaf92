#include "formats/variant_names.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <span>

#include "formats/text_lines.hpp"

namespace gridpress {
namespace {

using Words = std::span<const std::string>;

/// Judging a word takes a look at its whole phrase, so only this many bytes are judged.
constexpr std::size_t kLongestRemark = 4000;

/// These words mean a variant wherever they stand.
constexpr std::string_view kSureNames =
    " windoku kropki renban antiknight antiking antispringer anticaballo anticavalier anticavallo "
    "antyskoczkowe nonconsecutive sudokux nonomino futoshiki kenken calcudoku "
    "antiroi antire antirrey antikonig antykrolewskie nonconsecutif nonconsecutivo noconsecutivo "
    "nichtkonsekutiv littlekiller oddeven twodoku gattai ";
/// These words have other senses, but mean a variant when they end a title.
constexpr std::string_view kLikelyNames =
    " killer jigsaw sandwich thermo thermos thermometer thermometers thermometre termometro "
    "termometrami whispers cages diagonals diagonalen diagonales diagonali przekatnymi consecutive "
    "samourai samuraj consecutifs samurai squiggly disjoint kanapkowe consecutif consecutivo "
    "nierownosciami ";
/// These words mean a variant when nothing but a number, a level or the like stands with them.
constexpr std::string_view kPossibleNames =
    " diagonal diagonale hyper irregular irregulier irregolare nieregularne chaos arrow arrows "
    "pfeil flechas fleches frecce strzałkami skyscraper skyscrapers hochhaus rascacielos "
    "gratteciel grattacieli wiezowcami battleship battleships flotten batallanaval bataillenavale "
    "battaglianavale schiffefinden okrety okretami kropkami argyle toroidal whisper "
    "murmures sussurri susurros szeptami fluster inequality inegalites vergleichs nachbar ";
/// These words mean a variant only beside "sudoku".
constexpr std::string_view kAdjectives =
    " x xv odd even miracle nrc asterisk touch numerowanymi "
    "pair impair pari dispari par impar gerade ungerade parzyste nieparzyste maggiore mayor "
    "kolejnymi butterfly schmetterlings farfalla mariposa motyl papillon "
    "overlapping uberlappendes imbriques superpuestos sovrapposti nakładane ";
/// Each of these names is also written as two words.
constexpr std::string_view kCompounds =
    " antiknight antiking antispringer anticaballo anticavalier anticavallo nonconsecutive "
    "antiroi antire antikonig nonconsecutif nonconsecutivo noconsecutivo littlekiller oddeven "
    "gratteciel batallanaval bataillenavale battaglianavale schiffefinden ";
constexpr std::string_view kLinkWords = " a z ze con de mit avec with ";

constexpr std::string_view kLevels =
    " starter beginner gentle easy simple medium moderate intermediate hard tough difficult expert "
    "master extreme evil fiendish diabolical leicht mittel schwer facile moyen difficile facil "
    "medio dificil łatwe srednie trudne ";
constexpr std::string_view kTechniques =
    " wing xwing swordfish jellyfish kite turbot naked hidden pointing ";
constexpr std::string_view kSymmetries =
    " rotational rotate90 rotate180 mirror horizontal vertical central asymmetric ";
constexpr std::string_view kInnocentLabels =
    " level difficulty rating grade stufe schwierigkeit niveau difficulte nivel dificultad livello "
    "difficolta poziom technique techniques strategy hardest symmetry symmetric symmetrical "
    "symmetrie symetrie simetria simmetria symetria source author setter publisher copyright "
    "quelle autor auteur autore fuente fonte ";
/// These words may stand round a kind's name in a title or a tag.
constexpr std::string_view kFillers =
    " sudoku sudokus puzzle puzzles grid grids variant kind type rule rules and no nr number yes "
    "true daily weekly weekend special today pack set collection very the this these is are all "
    "monday tuesday wednesday thursday friday saturday sunday ";

bool is_filler(const std::string& word) {
    return word.size() == 1 || word.find_first_of(kDecimalDigits) != std::string::npos ||
           is_among(kFillers, word) || is_among(kLevels, word);
}

bool is_name(const std::string& word) {
    return is_among(kSureNames, word) || is_among(kLikelyNames, word) ||
           is_among(kPossibleNames, word);
}

/// The parts of a text between its punctuation, without grids and addresses.
Strings phrases_of(std::string_view text) {
    std::string rest(text);
    for (const std::string_view token : tokens_of(text, " \t,;\"")) {
        if (is_whole_grid(token) || token.find("://") != std::string_view::npos ||
            token.starts_with("www.") || token.find('@') != std::string_view::npos) {
            rest = replaced(rest, token, ",");
        }
    }
    rest = replaced(rest, " - ", ",");
    const auto phrases = tokens_of(rest, ".!?,;|()[]\t\n\"");
    return {phrases.begin(), phrases.end()};
}

/// Joins "anti knight" into one word, and splits "Pfeilsudoku" into two.
Strings name_words(std::string_view phrase) {
    constexpr std::string_view kSudoku = "sudoku";
    Strings words;
    for (std::string& word : plain_words(phrase)) {
        if (!words.empty() && is_among(kCompounds, words.back() + word)) {
            words.back() += word;
        } else if (word.ends_with(kSudoku) && word != kSudoku) {
            words.push_back(word.substr(0, word.size() - kSudoku.size()));
            words.emplace_back(kSudoku);
        } else {
            words.push_back(word == "sudokus" ? std::string(kSudoku) : std::move(word));
        }
    }
    return words;
}

/// One word of a phrase, with those before and after it.
struct WordInPhrase {
    Words before;
    const std::string& word;
    Words after;

    [[nodiscard]] std::string previous(std::size_t distance = 1) const {
        return distance <= before.size() ? before[before.size() - distance] : "";
    }
    [[nodiscard]] std::string next() const { return after.empty() ? "" : after.front(); }
};

/// Such as "not a killer" or "diagonal: no".
bool is_denied(const WordInPhrase& at) {
    return is_among(" no not without ", at.previous()) || at.previous(2) == "not" ||
           (at.after.size() == 1 && is_among(" no false none off ", at.next()));
}

bool is_beside_sudoku(const WordInPhrase& at) {
    // "Sudoku X-Wing" and "sudoku with diagonal symmetry" are about classics.
    if (at.next() == "wing" || is_among(kInnocentLabels, at.next())) {
        return at.next() == "level" && at.after.size() > 1 && at.previous() == "sudoku";
    }
    const bool is_strange = at.word == "odd" && at.previous() == "an" && at.next() == "sudoku";
    return at.previous() == "sudoku" || (at.next() == "sudoku" && !is_strange) ||
           (at.previous(2) == "sudoku" && is_among(kLinkWords, at.previous()));
}

bool starts_rule_of_two_words(const WordInPhrase& at) {
    return (at.word == "anti" && at.next() == "queen") ||
           (is_among(" knight knights king kings s ", at.word) && at.next() == "move") ||
           (is_among(" centre center ", at.word) && at.next() == "dot") ||
           (at.word == "bez" && at.next() == "kolejnych") ||
           (at.word == "greater" && at.next() == "than" &&
            (at.after.size() == 1 || at.after[1] == "sudoku"));
}

/// Judges a word that has other senses by the rest of its phrase.
bool stands_as_name(const WordInPhrase& at, std::string_view phrase, Placing placing) {
    const auto is_label = [](const std::string& word) {
        return is_among(kInnocentLabels, word) || is_among(" by from of ", word);
    };
    // Solvers name the technique that a puzzle needs in a comment.
    const bool is_technique = placing == Placing::Comment && at.word == "skyscraper";
    if (is_technique || std::ranges::any_of(at.before, is_label)) {
        return false;
    }
    // A credit or a level may follow, as in "Killer by Ada" and "Killer level 3".
    const auto end = std::ranges::find_if(at.after, [&](const std::string& word) {
        return is_among(" by from ", word) || (word == "level" && &word != &at.after.back());
    });
    const bool ends_phrase = std::all_of(at.after.begin(), end, is_filler);
    if (ends_phrase && (std::ranges::all_of(at.before, is_filler) ||
                        (placing == Placing::Title && is_among(kLikelyNames, at.word)))) {
        return true;
    }
    // Among a few other fields, a word in lower case is a tag and no part of a proper name.
    const auto others = std::ranges::count_if(at.before, std::not_fn(is_filler)) +
                        std::ranges::count_if(at.after, std::not_fn(is_filler));
    return placing == Placing::Field && others <= 2 && at.previous(2) != "a" &&
           phrase.find(at.word) != std::string_view::npos &&
           std::ranges::none_of(at.after, is_label);
}

}  // namespace

Strings names_in_another_sense(const Strings& lines) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 3> kSenses{
        {{" killer ", kLevels}, {" skyscraper ", kTechniques}, {" diagonal ", kSymmetries}}};
    Strings names;
    for (const auto& [name, fellows] : kSenses) {
        bool has_fellow = false;
        bool is_kind = false;
        for (const std::string& line : lines) {
            const Strings words = plain_words(line);
            // "Killer, easy" is a kind and its level, and "classic" is one kind among others.
            is_kind = is_kind || has_any(words, " classic ") ||
                      (has_any(words, name) && has_any(words, fellows));
            has_fellow = has_fellow || (has_any(words, fellows) && !has_any(words, " puzzles "));
        }
        if (has_fellow && !is_kind) {
            names.emplace_back(trimmed(name));
        }
    }
    return names;
}

bool names_variant(std::string_view text, Placing placing, const Strings& innocent_names,
                   std::string_view own_kind) {
    for (const std::string& phrase : phrases_of(text.substr(0, kLongestRemark))) {
        Strings words = name_words(phrase);
        std::ranges::replace(words, own_kind, "sudoku");
        for (std::size_t i = 0; i < words.size(); ++i) {
            const WordInPhrase at{Words(words).first(i), words[i], Words(words).subspan(i + 1)};
            if (at.word.front() <= '9' && at.word.front() >= '0') {
                continue;
            }
            const bool is_known = is_name(at.word);
            const bool is_variant =
                is_among(kSureNames, at.word) || starts_rule_of_two_words(at) ||
                ((is_known || is_among(kAdjectives, at.word)) && is_beside_sudoku(at)) ||
                (is_known && std::ranges::count(innocent_names, at.word) == 0 &&
                 stands_as_name(at, phrase, placing));
            if (is_variant && !is_denied(at)) {
                return true;
            }
        }
    }
    return false;
}

bool has_innocent_label(std::string_view text) {
    return has_any(plain_words(text), kInnocentLabels);
}

bool has_level_word(const Strings& words) {
    return has_any(words, kLevels);
}

}  // namespace gridpress
