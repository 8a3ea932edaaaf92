#include "config/pattern_choice.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/core.h>

#include "config/job_parts.hpp"
#include "config/pattern_file.hpp"
#include "core/alphabet.hpp"
#include "input/letters.hpp"

namespace gridpress {
namespace {

namespace fs = std::filesystem;

constexpr int kUsualPatternSize = 9;
constexpr std::size_t kMostTurns = 2000;

/// A drawing that stands in a YAML file has that value's place, not a line of its own.
Pattern drawn_pattern(const std::string& name, const std::string& rows, int size) {
    TextFile text("", rows, Legacy::Refuse);
    Pattern pattern = read_pattern_text(text, size);
    pattern.name = name;
    return pattern;
}

Pattern shipped_pattern(const std::string& name, int size) {
    const Yaml drawings = Yaml::load(kPatterns.file(name));
    if (const Yaml* rows = drawings.find(std::to_string(size))) {
        return drawn_pattern(name, rows->text(), size);
    }
    throw Error(fmt::format("the pattern `{0}` is not drawn for {1}x{1} grids", name, size),
                "`gridpress list patterns` gives the sizes of each; or draw your own in a file");
}

/// One digit fills the grid. Two stand side by side, with an empty column between them.
Pattern number_pattern(const std::string& digits, int size) {
    if (digits.size() > 2 || size != kUsualPatternSize) {
        throw Error(
            fmt::format("there is no {0}x{0} pattern for the number {1}", size, excerpt(digits)),
            "the numbers 0 to 100 fit a 9x9 grid; spread a year over two puzzles, as in `pattern: "
            "[20, 27]`");
    }
    const Yaml faces = Yaml::load(resource_folder() / kPatterns.folder / "digits/faces.yaml");
    if (digits.size() == 1) {
        return drawn_pattern(digits, faces.at("wide").at(digits).text(), size);
    }
    Strings rows = words_of(faces.at("narrow").at(digits.substr(0, 1)).text());
    const Strings right = words_of(faces.at("narrow").at(digits.substr(1)).text());
    for (std::size_t row = 0; row < rows.size(); ++row) {
        rows[row] = fmt::format("{}.{}", rows[row], right.at(row));
    }
    return drawn_pattern(digits, joined(rows, "\n"), size);
}

std::vector<Pattern> patterns_in(const Yaml& value, std::optional<int> size, Job& job) {
    Strings texts;
    for (const Yaml* item : value.items()) {
        texts.push_back(item->text());
    }
    // A list may be the rows of one drawing.
    const auto is_row = [](const std::string& text) {
        return is_pattern_drawing(text) && words_of(text).size() <= kMaxSize &&
               joined(words_of(text), "").size() <= kMaxSize;
    };
    if (texts.size() > 1 && std::ranges::all_of(texts, is_row)) {
        return {at_place(value.place(), [&] { return pattern_named(joined(texts, "\n"), size); })};
    }
    std::vector<Pattern> patterns;
    for (const Yaml* item : value.items()) {
        patterns.push_back(item->as(
            [&](const std::string& typed) { return pattern_named(typed, size, folder_of(job)); }));
        // A file with no extension is not otherwise known to be one.
        if (std::error_code ignored; fs::is_regular_file(item->path(), ignored)) {
            job.inputs.push_back(item->path());
        }
    }
    return patterns;
}

/// The job notes its own words, so that a letter which no font has is reported at its line.
Strings word_at(const std::string& typed, const SourceLocation& place, Job& job) {
    Strings letters = at_place(place, [&] { return letters_of_word(typed); });
    job.own_words.emplace_back(place, joined(letters, ""));
    return letters;
}

std::vector<Strings> words_in(const Yaml& value, Job& job) {
    std::vector<Strings> words;
    for (const Yaml* item : value.items()) {
        if (!lowered(trimmed(item->text())).ends_with(".txt")) {
            words.push_back(word_at(item->text(), item->place(), job));
            continue;
        }
        TextFile file =
            at_place(item->place(), [&] { return TextFile(item->path(), Legacy::Refuse); });
        for (auto line = file.next(); line && words.size() <= kMostTurns; line = file.next()) {
            const std::string text = tidied(line->text);
            if (!text.empty() && !text.starts_with('#')) {
                words.push_back(word_at(text, {file.name(), line->number}, job));
            }
        }
    }
    return words;
}

void expect_some(const Yaml* value, std::size_t count) {
    if (value != nullptr && (count == 0 || count > kMostTurns)) {
        value->fail(fmt::format("`{}` must have from 1 to {} entries", value->key(), kMostTurns),
                    "list those that take turns, or remove the key");
    }
}

void expect_keys_to_agree(const Yaml& map) {
    const bool has_pattern = map.find("pattern") != nullptr;
    const bool has_word = map.find("word") != nullptr;
    if (const Yaml* value = map.find("shade-givens"); value != nullptr && !has_pattern) {
        value->fail("`shade_givens` shades the givens of a pattern, and this section has none",
                    "add `pattern`, or remove this key");
    }
    if (const Yaml* value = map.find("word-in"); value != nullptr && !has_word) {
        value->fail("`word_in` says where a word is hidden, and this section has none",
                    "add `word`, or remove this key");
    }
    if (const Yaml* value = map.find("symbols"); value != nullptr && has_word) {
        value->fail(
            "the letters of `word` already replace the digits, so `symbols` cannot be set too",
            "remove `symbols`");
    }
}

}  // namespace

Pattern pattern_named(const std::string& typed, std::optional<int> size, const fs::path& base) {
    const int side = size.value_or(kUsualPatternSize);
    const std::string name(trimmed(typed));
    if (name.empty()) {
        throw Error("the pattern has no name",
                    "name one from `gridpress list patterns`, or a file; rows in a job go under "
                    "`pattern: |`, as YAML takes a bare `#` for a comment");
    }
    if (name.find('\n') != std::string::npos || (is_pattern_drawing(name) && name.size() > 4)) {
        return drawn_pattern("own", typed, side);
    }
    if (std::ranges::count(kPatterns.names(), plain_name(name)) > 0) {
        return shipped_pattern(plain_name(name), side);
    }
    if (name.find_first_not_of("0123456789") == std::string::npos) {
        return number_pattern(name, side);
    }
    return read_pattern_file(kPatterns.file(name, base), side);
}

std::vector<std::pair<std::string, std::string>> pattern_descriptions() {
    std::vector<std::pair<std::string, std::string>> descriptions{
        {"0 to 99", fmt::format("{:<6}A number, for a birthday or an anniversary", 9)}};
    for (const std::string& name : kPatterns.names()) {
        const Yaml drawings = Yaml::load(kPatterns.file(name));
        Strings sizes;
        for (const Yaml& entry : drawings.entries()) {
            if (parse_whole(entry.key())) {
                sizes.push_back(entry.key());
            }
        }
        descriptions.emplace_back(
            name, fmt::format("{:<6}{}", joined(sizes, ", "), drawings.text_or("shows")));
    }
    return descriptions;
}

Strings letters_of_word(std::string_view typed) {
    Strings letters = characters_of(in_capitals(tidied(typed)));
    std::erase_if(letters, [](const std::string& character) {
        return character == " " || character == "-" || character == "'" || character == "’";
    });
    const std::string word = excerpt(tidied(typed));
    if (letters.empty()) {
        throw Error("the word has no letters", "write one such as SNOWFLAKE");
    }
    for (const std::string& letter : letters) {
        if (!has_letter(letter)) {
            throw Error(fmt::format("`{}` in the word `{}` is not a letter", letter, word),
                        "use letters only; several words go in a list, as in [PLANET, ROCKET]");
        }
        if (std::ranges::count(letters, letter) > 1) {
            throw Error(fmt::format("the word `{}` has more than one {}, and a row holds each "
                                    "letter once",
                                    word, letter),
                        "choose a word whose letters all differ, such as SNOWFLAKE or WINTER");
        }
    }
    return letters;
}

WordLine parse_word_line(std::string_view name) {
    const Strings names{"any", "row", "diagonal"};
    const auto found = std::ranges::find(names, plain_name(name));
    if (found == names.end()) {
        throw Error(fmt::format("a word cannot be hidden in `{}`", excerpt(name)),
                    suggestion(name, names));
    }
    return static_cast<WordLine>(found - names.begin());
}

void read_patterns_and_words(const Yaml& map, Section& section, Job& job) {
    expect_keys_to_agree(map);
    RecipeRequest& request = section.request;
    request.shades_givens = map.flag_or("shade-givens", false);
    if (const Yaml* value = map.find("word-in")) {
        request.word_line = value->as(parse_word_line);
    }
    const Yaml* pattern = map.find("pattern");
    const Yaml* word = map.find("word");
    const std::vector<Pattern> patterns =
        pattern == nullptr ? std::vector<Pattern>() : patterns_in(*pattern, request.size, job);
    const std::vector<Strings> words =
        word == nullptr ? std::vector<Strings>() : words_in(*word, job);
    expect_some(pattern, patterns.size());
    expect_some(word, words.size());

    // Each list goes round at its own length, so lists of one length stay in step.
    const std::size_t round =
        std::lcm(std::max<std::size_t>(1, patterns.size()), std::max<std::size_t>(1, words.size()));
    if (round > kMostTurns) {
        map.fail("these patterns and words would pair up in too many ways",
                 "make the two lists the same length");
    }
    std::vector<RecipeRequest> turns(round, request);
    for (std::size_t turn = 0; turn < round; ++turn) {
        if (!patterns.empty()) {
            turns[turn].pattern = patterns[turn % patterns.size()];
        }
        if (!words.empty()) {
            turns[turn].word = words[turn % words.size()];
        }
    }
    request = turns.front();
    if (round > 1) {
        section.turns = std::move(turns);
    }
}

}  // namespace gridpress
