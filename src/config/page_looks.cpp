#include "config/page_looks.hpp"

#include <unicode/locid.h>

#include "config/own_pictures.hpp"

namespace gridpress {
namespace {

namespace fs = std::filesystem;

/// Debian, Fedora and Arch all keep libhyphen's dictionaries here.
constexpr const char* kHyphenationFolder = "/usr/share/hyphen";
/// Type that is paler than this is hard to read, and a paler ink makes tints that do not print.
constexpr double kPalestType = 0.52;
constexpr double kPalestTint = 0.12;
/// The borders and the corner ornaments that `art/border.hpp` draws.
const Strings kBorderNames{"line", "double", "dots", "stitches", "waves", "chequers"};
const Strings kCornerNames{"squares", "fans", "leaves", "stars"};

std::string language_tag_of(const Wording& wording) {
    const auto locale = wording.phrases().find("locale");
    return locale == wording.phrases().end() ? wording.language()
                                             : replaced(trimmed(locale->second), "_", "-");
}

fs::path packaged_patterns_for(const std::string& tag) {
    UErrorCode status = U_ZERO_ERROR;
    icu::Locale locale = icu::Locale::forLanguageTag(tag, status);
    locale.addLikelySubtags(status);
    return fs::path(kHyphenationFolder) /
           (std::string("hyph_") + locale.getLanguage() + "_" + locale.getCountry() + ".dic");
}

void read_typography(const Yaml& root, Job& job) {
    Typography& typography = job.theme.typography;
    typography.language = language_tag_of(job.wording);
    typography.justifies = root.flag_or("justify", false);
    const Yaml* value = root.find("hyphenate");
    const bool names_file = value != nullptr && lowered(value->text()).ends_with(".dic");
    const fs::path patterns =
        names_file ? value->path() : packaged_patterns_for(typography.language);
    const bool is_large_print = job.least_type >= kLeastLargePrint;
    if (!names_file && !root.flag_or("hyphenate", !is_large_print)) {
        return;
    }
    if (fs::is_regular_file(patterns)) {
        typography.hyphenation_patterns = patterns;
    } else if (value != nullptr) {
        value->fail("the hyphenation patterns " + patterns.string() + " are missing",
                    "install the language's `hyphen-` package, or name a .dic file of patterns");
    }
}

void hold_accents_to_inks(Job& job) {
    const auto printed = [&](const Ink& wanted, double palest) {
        const Ink ink = wanted == Ink::black() ? wanted : job.inks.accent(wanted);
        return ink.darkness() < palest ? Ink::black() : ink;
    };
    Accents& accents = job.theme.accents;
    accents = {printed(accents.headings, kPalestType), printed(accents.marks, kPalestTint),
               printed(accents.tints, kPalestTint)};
}

Decoration decoration_of(const Yaml& value, const Strings& names, Job& job) {
    if (names_picture(value.text())) {
        return {.picture = own_picture(value, job)};
    }
    Strings choices = names;
    choices.emplace_back("none");
    const std::string& name = choices.at(value.choice(choices));
    return {.name = name == "none" ? "" : name};
}

void read_decorations(const Yaml& root, Job& job) {
    for (const char* key : {"border", "corners"}) {
        if (const Yaml* value = root.find(key); value != nullptr && job.product == "daily") {
            value->fail("a daily's panel has no page to put a border round", "remove this key");
        }
    }
    if (const Yaml* border = root.find("border"); border != nullptr && border->is_map()) {
        border->allow({"repeat"});
        job.theme.border = {"repeat", own_picture(border->at("repeat"), job)};
    } else if (border != nullptr) {
        job.theme.border = decoration_of(*border, kBorderNames, job);
    }
    if (const Yaml* corners = root.find("corners")) {
        job.theme.corners = decoration_of(*corners, kCornerNames, job);
    }
}

}  // namespace

void read_page_looks(const Yaml& root, Job& job) {
    read_typography(root, job);
    hold_accents_to_inks(job);
    read_decorations(root, job);
}

}  // namespace gridpress
