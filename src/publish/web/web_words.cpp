#include "publish/web/web_words.hpp"

#include <algorithm>
#include <array>

#include "config/resources.hpp"
#include "publish/cell_letters.hpp"

namespace gridpress {
namespace {

constexpr std::string_view kWebPrefix = "web.";
constexpr std::array kHintPhrases{
    "step.hidden-single", "step.naked-single",  "step.naked-pair",      "step.naked-triple",
    "step.hidden-pair",   "step.hidden-triple", "step.count-needs-all", "then.placed",
    "then.struck",        "then.from",          "then.ships",           "then.water"};

void add_missing_words(Fillings& words, const Wording& wording) {
    for (const auto& [key, phrase] : wording.phrases()) {
        if (key.starts_with(kWebPrefix)) {
            words.emplace(key.substr(kWebPrefix.size()), phrase);
        } else if (std::ranges::count(kHintPhrases, key) > 0) {
            words.emplace(key, phrase);
        }
    }
}

/// The shipped language that a wording is in, or else English.
std::string nearest_shipped_language(const Wording& wording) {
    const std::string tag = wording.has("locale") ? wording.say("locale") : wording.language();
    const std::string language = lowered(tag.substr(0, tag.find_first_of("-_")));
    return std::ranges::count(kLanguages.names(), language) > 0 ? language : "en";
}

}  // namespace

Fillings web_words(const Wording& wording) {
    const CellLetters letters(wording);
    Fillings words{{"cell.name", letters.row + "{row}" + letters.column + "{column}"},
                   {"list.two", wording.list({"{a}", "{b}"})},
                   {"list.three", wording.list({"{a}", "{b}", "{c}"})}};
    add_missing_words(words, wording);
    // A user's own wording file may be older than a button, which must still have a name.
    add_missing_words(words, Wording(nearest_shipped_language(wording)));
    return words;
}

}  // namespace gridpress
