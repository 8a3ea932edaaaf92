#include "input/class_list/columns.hpp"

#include <functional>
#include <set>

#include <fmt/core.h>

#include "input/class_list/words.hpp"
#include "input/letters.hpp"

namespace gridpress {
namespace {

using Columns = std::vector<std::size_t>;
using HeadingOf = ColumnHeading::Of;

/// A colour may be a surname, but these words after a name are no part of it.
bool is_plain_remark(const std::string& cell) {
    const std::string word = lowered(cell);
    return word == "absent" || word == "late" || word == "new" || word == "yes" || word == "no";
}

class ColumnFinder {
public:
    ColumnFinder(const TableRow* header, Rows body, const std::string& file)
        : header_(header),
          body_(body),
          top_(header != nullptr ? *header : body.front()),
          file_(file) {
        width_ = top_.cells.size();
        for (const TableRow& row : body_) {
            width_ = std::max(width_, row.cells.size());
        }
        for (std::size_t column = 0; column < width_; ++column) {
            headings_.push_back(header != nullptr ? heading_in(header->cell(column))
                                                  : ColumnHeading());
        }
    }

    ListColumns find(const ClassListOptions& options) {
        if (!options.group_column.empty()) {
            found_.group = asked_for(options.group_column, "group_column");
        }
        for (const std::string& name : options.name_columns) {
            found_.names.push_back(asked_for(name, "name_column"));
        }
        if (found_.names.empty()) {
            // One word above several columns, such as `Pupils`, does not say which holds what.
            const bool heads_all =
                header_ != nullptr && header_->filled() == 1 &&
                std::ranges::any_of(body_, [&](const TableRow& row) {
                    return row.cells.size() > header_->cells.size() && row.filled() > 1;
                });
            found_.names = header_ == nullptr || heads_all ? by_content() : by_headings();
        }
        find_number();
        return found_;
    }

private:
    [[nodiscard]] std::size_t asked_for(const std::string& name, const std::string& key) const {
        Columns matches;
        if (const auto number = parse_whole(name)) {
            matches.assign(*number >= 1 && *number <= width_ ? 1 : 0, *number - 1);
        } else if (header_ != nullptr) {
            const Strings words = bare_words(name);
            for (std::size_t column = 0; column < width_; ++column) {
                if (!words.empty() && bare_words(header_->cell(column)) == words) {
                    matches.push_back(column);
                }
            }
        }
        if (matches.size() != 1) {
            throw Error(fmt::format("there is {} column `{}` (this row reads: {})",
                                    matches.empty() ? "no" : "more than one", excerpt(name),
                                    top_.excerpt()),
                        fmt::format("set `{}` (--{}) to a header, or to a number from 1 to {}", key,
                                    plain_name(key), width_),
                        {file_, top_.line});
        }
        return matches.front();
    }

    template <typename Test>
    [[nodiscard]] std::size_t count_rows(Test test) const {
        return std::ranges::count_if(body_, test);
    }

    [[nodiscard]] std::size_t filled_in_column(std::size_t column) const {
        return count_rows([&](const TableRow& row) { return !row.cell(column).empty(); });
    }

    [[nodiscard]] std::optional<std::size_t> headed(HeadingOf of) const {
        Columns columns;
        for (std::size_t column = 0; column < width_; ++column) {
            if (headings_[column].of == of && column != found_.group &&
                filled_in_column(column) > 0) {
                columns.push_back(column);
            }
        }
        const auto prefer = [&](auto test) {
            if (std::ranges::any_of(columns, test)) {
                std::erase_if(columns, std::not_fn(test));
            }
        };
        prefer([&](std::size_t column) { return most_cells(body_, column, is_wordy); });
        prefer([&](std::size_t column) { return !headings_[column].is_qualified; });
        for (const std::size_t column : columns) {
            const auto differs = [&](const TableRow& row) {
                return row.cell(column) != row.cell(columns.front());
            };
            if (count_rows(differs) > 0) {
                refuse_columns(fmt::format("the names could be in column {} or in column {}",
                                           columns.front() + 1, column + 1),
                               top_, file_);
            }
        }
        return columns.empty() ? std::nullopt : std::optional(columns.front());
    }

    /// Whether one column holds whole names, of which the other holds a part.
    [[nodiscard]] bool includes(std::size_t whole, std::size_t part) const {
        const auto holds = [&](const TableRow& row) {
            return !row.cell(part).empty() && has_several_words(row.cell(whole)) &&
                   row.cell(whole).find(row.cell(part)) != std::string::npos;
        };
        return count_rows(holds) * 2 > filled_in_column(part);
    }

    /// "Nom" beside "Prénom" is the last name; "Nombre" beside "Apellidos" is the first.
    [[nodiscard]] Columns by_headings() const {
        auto first = headed(HeadingOf::FirstName);
        auto last = headed(HeadingOf::LastName);
        auto second_last = headed(HeadingOf::SecondLastName);
        auto any = first && last ? std::nullopt : headed(HeadingOf::Name);
        if (any && (first || last) && !most_cells(body_, *any, is_wordy)) {
            any.reset();
        }
        const bool is_nickname =
            any && first && headings_[*first].is_qualified && !headings_[*any].is_qualified;
        if (any && first && (is_nickname || includes(*any, *first))) {
            first.reset();
        }
        if (any && last && includes(*any, *last)) {
            last.reset();
            second_last.reset();
        }
        Columns columns;
        for (const auto& column : {first, any, last, second_last}) {
            if (column) {
                columns.push_back(*column);
            }
        }
        if (columns.empty()) {
            refuse_columns("no header here stands above a column of names", top_, file_);
        }
        refuse_other_names(columns);
        refuse_split_names(std::ranges::max(columns));
        if (columns.size() == 1) {
            refuse_unknown_half(columns.front());
        }
        return columns;
    }

    /// Whether a heading has a remark that may say whose name it is, as `First name (mother)` has.
    [[nodiscard]] bool may_be_anothers(std::size_t column) const {
        const std::string& cell = header_->cell(column);
        const std::size_t start = std::min(cell.find('(', 1), cell.find("（"));
        return start != std::string::npos &&
               !heading_in(joined(bare_words(cell.substr(start)), " ") + " name").is_of_names();
    }

    /// A list may name a parent beside each pupil, and the parent must not get the sheet.
    void refuse_other_names(const Columns& chosen) const {
        const std::size_t first = chosen.front();
        const bool is_doubtful =
            std::ranges::any_of(chosen, [&](std::size_t one) { return may_be_anothers(one); });
        for (std::size_t column = 0; column < width_; ++column) {
            if (column == first || column == found_.group || may_be_anothers(column) ||
                !most_cells(body_, column, is_wordy)) {
                continue;
            }
            const auto is_same_person = [&](const TableRow& row) {
                return caseless(row.cell(column)).find(caseless(row.cell(first))) !=
                       std::string::npos;
            };
            const HeadingOf of = headings_[column].of;
            const bool has_whole_names = most_cells(body_, column, has_several_words);
            const bool is_chosen = std::ranges::count(chosen, column) > 0;
            const bool is_rival =
                is_doubtful ? of == HeadingOf::Name || (of == HeadingOf::Unknown && has_whole_names)
                            : of == HeadingOf::Name && has_whole_names && !is_chosen &&
                                  chosen.size() > 1 && !headings_[column].is_qualified;
            if (is_rival && count_rows(is_same_person) * 2 <= filled_in_column(column)) {
                refuse_columns(
                    fmt::format("the names could be in column {} or in column {}",
                                std::min(first, column) + 1, std::max(first, column) + 1),
                    top_, file_);
            }
        }
    }

    /// The other half of each name may stand under a heading that we do not know, or under none.
    void refuse_unknown_half(std::size_t chosen) const {
        const bool is_half = headings_[chosen].of != HeadingOf::Name;
        if (!is_half && most_cells(body_, chosen, has_several_words)) {
            return;
        }
        for (std::size_t column = 0; column < width_; ++column) {
            const bool is_near = is_half || column + 1 == chosen || column == chosen + 1;
            if (is_near && headings_[column].of == HeadingOf::Unknown && column != found_.group &&
                filled_in_column(column) * 2 > body_.size() && may_hold_names(column)) {
                refuse_columns(
                    fmt::format("column {} could hold the rest of the names in column {}",
                                column + 1, chosen + 1),
                    top_, file_);
            }
        }
    }

    /// Few pupils of a class share a surname, but many share a group.
    [[nodiscard]] bool may_hold_names(std::size_t column) const {
        std::set<std::string> values;
        for (const TableRow& row : body_) {
            values.insert(row.cell(column));
        }
        values.erase("");
        const auto could_be_name = [](const std::string& cell) {
            return is_wordy(cell) && !is_group_word(cell) && !is_like_a_sentence(cell);
        };
        return values.size() * 2 > filled_in_column(column) &&
               most_cells(body_, column, could_be_name);
    }

    /// A name such as `Elm, Ada` without quotes gives its row more cells than the header has.
    void refuse_split_names(std::size_t column) const {
        for (const TableRow& row : body_) {
            const bool overflows = !row.cell(header_->cells.size()).empty();
            const std::string& next = row.cell(column + 1);
            if (overflows && is_like_a_name(next) && !is_plain_remark(next)) {
                refuse_columns("this row has more cells than the header, so a name may be split",
                               row, file_);
            }
        }
    }

    /// Whether a column looks like pupils' groups and not like a part of their names.
    [[nodiscard]] bool looks_like_groups(std::size_t column, std::size_t beside) const {
        std::set<std::string> values;
        std::set<std::pair<std::string, std::string>> pairs;
        for (const TableRow& row : body_) {
            if (!row.cell(column).empty()) {
                values.insert(row.cell(column));
                pairs.emplace(row.cell(column), row.cell(beside));
            }
        }
        const auto is_plural = [](const std::string& text) { return text.ends_with('s'); };
        const bool are_plurals = values.size() > 1 && std::ranges::all_of(values, is_plural);
        const bool repeats = values.size() < pairs.size();
        const bool is_beside_whole_names = most_cells(body_, beside, has_several_words);
        return most_cells(body_, column, is_group_word) || values.size() * 2 <= pairs.size() ||
               (!most_cells(body_, column, is_like_a_name) &&
                most_cells(body_, beside, is_like_a_name)) ||
               (is_beside_whole_names &&
                (repeats || are_plurals || most_cells(body_, column, has_several_words)));
    }

    /// Chooses the columns that hold words, and not numbers, dates, addresses or one value for all.
    [[nodiscard]] Columns by_content() const {
        Columns filled;
        Columns wordy;
        for (std::size_t column = 0; column < width_; ++column) {
            if (column == found_.group || filled_in_column(column) == 0) {
                continue;
            }
            filled.push_back(column);
            const auto is_word = [&](const TableRow& row) { return is_wordy(row.cell(column)); };
            const auto is_as_first = [&](const TableRow& row) {
                return row.cell(column) == body_.front().cell(column);
            };
            const bool is_constant = body_.size() > 2 && count_rows(is_as_first) == body_.size();
            if (count_rows(is_word) * 2 > body_.size() && !is_constant) {
                wordy.push_back(column);
            }
        }
        if (filled.size() == 1) {
            const auto has_letters = [&](const TableRow& row) {
                return has_letter(row.cell(filled[0]));
            };
            if (has_letters(body_.front()) && count_rows(has_letters) == 1 && body_.size() > 1) {
                refuse_columns(
                    "this heading is above a column of numbers, and no column holds names",
                    body_.front(), file_);
            }
            return filled;
        }
        if (wordy.size() == 1) {
            refuse_stray_surnames(wordy.front());
        } else if (wordy.size() != 2 || wordy[1] != wordy[0] + 1) {
            refuse_columns("it is unclear which column holds the names", body_.front(), file_);
        } else if (looks_like_groups(wordy[0], wordy[1]) || looks_like_groups(wordy[1], wordy[0])) {
            refuse_columns(fmt::format("columns {} and {} could be a first and a last name, or a "
                                       "name and something else, such as a group",
                                       wordy[0] + 1, wordy[1] + 1),
                           body_.front(), file_);
        } else {
            refuse_stray_surnames(wordy.back());
        }
        return wordy;
    }

    /// A few rows such as `Oak, Ben` among whole names must not lose their second half.
    void refuse_stray_surnames(std::size_t column) const {
        if (filled_in_column(column + 1) * 2 > body_.size()) {
            return;
        }
        for (const TableRow& row : body_) {
            if (is_like_a_name(row.cell(column + 1)) && !is_plain_remark(row.cell(column + 1))) {
                refuse_columns("the cell after this name could be a part of it", row, file_);
            }
        }
    }

    [[nodiscard]] bool counts_upwards(std::size_t column) const {
        std::optional<std::uint64_t> before;
        for (const TableRow& row : body_) {
            // A header or a total may have a word in the place of a number.
            if (row.cell(column).empty() || is_wordy(row.cell(column))) {
                continue;
            }
            const auto number = parse_whole(plain_number(row.cell(column)));
            if (!number || number <= before) {
                return false;
            }
            before = number;
        }
        const auto is_numbered = [&](const TableRow& row) { return has_digit(row.cell(column)); };
        return count_rows(is_numbered) * 2 > body_.size();
    }

    void find_number() {
        for (const HeadingOf of : {HeadingOf::Number, HeadingOf::Unknown, HeadingOf::Id}) {
            for (std::size_t column = 0; column < width_; ++column) {
                const bool is_free =
                    column != found_.group && std::ranges::count(found_.names, column) == 0;
                if (headings_[column].of != of || !is_free || filled_in_column(column) == 0) {
                    continue;
                }
                const bool is_unheaded = of == HeadingOf::Unknown;
                if (!is_unheaded ||
                    (column < std::ranges::min(found_.names) && counts_upwards(column))) {
                    const auto is_long = [](const std::string& text) {
                        return parse_whole(plain_number(text)).value_or(kMostPupils) >= kMostPupils;
                    };
                    found_.number = column;
                    found_.number_is_id = of == HeadingOf::Id || most_cells(body_, column, is_long);
                    return;
                }
            }
        }
    }

    const TableRow* header_;
    Rows body_;
    const TableRow& top_;
    const std::string& file_;
    std::size_t width_ = 0;
    std::vector<ColumnHeading> headings_;
    ListColumns found_;
};

}  // namespace

ListColumns find_columns(const TableRow* header, Rows body, const ClassListOptions& options,
                         const std::string& file) {
    return ColumnFinder(header, body, file).find(options);
}

std::string plain_number(const std::string& written) {
    const std::string text = with_ascii_digits(written);
    const std::size_t end = std::min(text.find_first_of(".)"), text.size());
    const auto number = parse_whole(text.substr(0, end));
    const bool is_whole = number && text.find_first_not_of(".)0", end) == std::string::npos;
    return is_whole ? std::to_string(*number) : written;
}

}  // namespace gridpress
