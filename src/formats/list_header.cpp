#include "formats/list_header.hpp"

#include <algorithm>

#include "formats/csv_puzzles.hpp"
#include "formats/remarks.hpp"
#include "input/csv.hpp"
#include "input/letters.hpp"

namespace gridpress {
namespace {

constexpr std::string_view kKindHeadings =
    " kind variant variants variation type rule rules constraint constraints variante typ art "
    "regeln regles tipo reglas regole rodzaj wariant zasady ";
constexpr std::string_view kDenials =
    " no n false f 0 none null nan na off nein falsch non faux falso nie fałsz ";

Strings fields_of(std::string_view line) {
    // The lists in a line such as `[1, 0, 3],diagonal` are not divided into fields.
    const std::string text = with_lists_compacted(line);
    return leaves_quote_open(text) ? Strings{text} : csv_fields(text, csv_separator(text));
}

/// An empty field denies too, and so do `-`, `[]` and `0.0`.
bool is_denial(const std::string& field) {
    const auto denies = [](const std::string& word) { return is_among(kDenials, word); };
    const Strings words = plain_words(replaced(lowered(field), "n/a", ""));
    return words.empty() ? is_ascii(field) && field != "+" && field != "*"
                         : std::ranges::all_of(words, denies);
}

/// The letters up to G may be digits, and no name of a variant is made of those alone.
bool may_have_words(std::string_view line) {
    return std::ranges::any_of(line, [](unsigned char letter) { return letter > 'G'; });
}

}  // namespace

bool heads_list(std::string_view line, TextFile& file) {
    constexpr std::size_t kLongestHeading = 40;
    const auto is_heading = [](std::string_view field) {
        return field.size() <= kLongestHeading && has_letter(field) && !resembles_grid(field);
    };
    const auto headings = tokens_of(line, ",;\t\"");
    if (headings.size() < 2 || !std::ranges::all_of(headings, is_heading)) {
        return false;
    }
    for (const std::string& next : next_lines(file, 5)) {
        if (!tokens_of(next, " ,;\t").empty() && !is_comment(next)) {
            const Strings fields = fields_of(next);
            const auto is_long = [](const std::string& field) { return field.size() >= kMaxSize; };
            return leaves_quote_open(next) ||
                   (fields.size() >= headings.size() && std::ranges::any_of(fields, is_long));
        }
    }
    return false;
}

ListHeader::ListHeader(std::string_view line) {
    const Strings techniques = names_in_another_sense({replaced(lowered(line), "skyscraper", "")});
    for (const std::string& heading : fields_of(line)) {
        Strings words = bare_words(heading);
        std::erase_if(words, [](const std::string& word) {
            return is_among(" is has use uses with puzzle sudoku ", word);
        });
        Holds holds = Holds::Anything;
        if (has_innocent_label(heading) ||
            (words == Strings{"skyscraper"} && std::ranges::count(techniques, words[0]) > 0)) {
            holds = Holds::NoRule;
        } else if (words.size() == 1 && has_any(words, kKindHeadings)) {
            holds = Holds::Kind;
        } else if (words.size() <= 3 && names_variant(joined(words, " "), Placing::Comment)) {
            holds = Holds::Rule;
        }
        columns_.push_back({heading, holds});
    }
}

std::string ListHeader::without_rule_headings() const {
    Strings headings;
    for (const Column& column : columns_) {
        if (column.holds == Holds::Anything || column.holds == Holds::Kind) {
            headings.push_back(column.heading);
        }
    }
    return joined(headings, ",");
}

void ListHeader::expect_classic(std::string_view line, const ReadOptions& options,
                                const Strings& innocent_names) const {
    const auto is_of_rule = [](const Column& column) { return column.holds == Holds::Rule; };
    if (options.ignore_remarks ||
        (!may_have_words(line) && std::ranges::none_of(columns_, is_of_rule))) {
        return;
    }
    const Strings fields = fields_of(line);
    for (std::size_t i = 0; i < fields.size(); ++i) {
        const Holds holds = i < columns_.size() ? columns_[i].holds : Holds::Anything;
        const std::string& field = fields[i];
        if (holds == Holds::Rule && !is_denial(field)) {
            refuse_remark("the column `" + excerpt(columns_[i].heading) +
                          "` gives this puzzle a rule that a classic sudoku does not have");
        }
        if (holds == Holds::Kind) {
            expect_no_rule(field + " sudoku", options);
        } else if (holds == Holds::Anything && may_have_words(field)) {
            expect_no_rule(field, options, Placing::Field, innocent_names);
        }
    }
}

}  // namespace gridpress
