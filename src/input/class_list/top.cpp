#include "input/class_list/top.hpp"

#include "input/class_list/words.hpp"
#include "input/letters.hpp"

namespace gridpress {
namespace {

constexpr std::size_t kMostRowsAboveHeader = 20;
/// A row is compared with this many of those below it.
constexpr std::size_t kRowsCompared = 30;

int count_name_headings(const TableRow& row) {
    return static_cast<int>(std::ranges::count_if(
        row.cells, [](const std::string& cell) { return heading_in(cell).is_of_names(); }));
}

std::size_t count_known_headings(const TableRow& row) {
    return std::ranges::count_if(row.cells, [](const std::string& cell) {
        return heading_in(cell).of != ColumnHeading::Of::Unknown;
    });
}

std::string without_numbers(const std::string& text) {
    Strings words = words_of(text);
    std::erase_if(words, has_digit);
    return joined(words, " ");
}

class TopFinder {
public:
    TopFinder(Rows rows, const ClassListOptions& options, const std::string& file)
        : rows_(rows), options_(options), file_(file) {}

    [[nodiscard]] ListTop find() const {
        if (!options_.pupil_rows.empty()) {
            return above_the_given_rows();
        }
        for (std::size_t i = 0; i < std::min(rows_.size(), kMostRowsAboveHeader); ++i) {
            if (heads_names(i)) {
                while (i + 1 < rows_.size() && gives_way_to_next(i)) {
                    ++i;
                }
                return {i + 1, &rows_[i]};
            }
        }
        std::size_t titles = 0;
        while (titles + 1 < std::min(rows_.size(), kMostRowsAboveHeader) && is_title(titles)) {
            ++titles;
        }
        if (heads_other_columns(titles)) {
            return {titles + 1, &rows_[titles]};
        }
        return {titles};
    }

private:
    [[nodiscard]] Rows below(std::size_t i) const {
        return rows_.subspan(i + 1, std::min(rows_.size() - i - 1, kRowsCompared));
    }

    [[nodiscard]] bool has_gap_below(std::size_t i) const {
        return i + 1 < rows_.size() && rows_[i + 1].line > rows_[i].line + 1;
    }

    [[nodiscard]] ListTop above_the_given_rows() const {
        const int first = std::ranges::min(options_.pupil_rows, {}, &LineRange::first).first;
        ListTop top;
        for (; top.size < rows_.size() && rows_[top.size].line < first; ++top.size) {
            const TableRow& row = rows_[top.size];
            const bool is_fuller = top.header == nullptr || row.filled() >= top.header->filled();
            if (is_fuller && (has_asked_heading(row) || count_name_headings(row) > 0)) {
                top.header = &row;
            }
        }
        return top;
    }

    [[nodiscard]] bool has_asked_heading(const TableRow& row) const {
        Strings asked = options_.name_columns;
        asked.push_back(options_.group_column);
        return std::ranges::any_of(asked, [&](const std::string& name) {
            const Strings words = bare_words(name);
            const auto is_it = [&](const std::string& cell) { return bare_words(cell) == words; };
            return !words.empty() && !parse_whole(name) && std::ranges::any_of(row.cells, is_it);
        });
    }

    /// Whether the row has a word where the others have numbers, dates or addresses.
    [[nodiscard]] bool has_word_above_values(std::size_t i, Rows others) const {
        for (std::size_t column = 0; column < rows_[i].cells.size(); ++column) {
            const std::string& cell = rows_[i].cell(column);
            const auto is_value = [](const std::string& other) {
                return !is_wordy(other) && !has_several_words(other);
            };
            if (is_wordy(cell) && !is_group_word(cell) && most_cells(others, column, is_value)) {
                return true;
            }
        }
        return false;
    }

    /// This matches headings such as `Boys` and `Girls`, each above a column of pupils.
    [[nodiscard]] bool heads_groups(std::size_t i) const {
        const auto count_titles = [](const TableRow& row) {
            return static_cast<std::size_t>(std::ranges::count_if(
                row.cells,
                [](const std::string& cell) { return title_likeness(cell) == Likeness::Yes; }));
        };
        const std::size_t filled = rows_[i].filled();
        return filled > 1 && filled == usual_width(below(i)) && count_titles(rows_[i]) == filled &&
               count_titles(rows_[i + 1]) == 0;
    }

    [[nodiscard]] bool heads_other_columns(std::size_t i) const {
        const bool is_mostly_headings =
            rows_[i].filled() > 1 && count_known_headings(rows_[i]) == rows_[i].filled() &&
            !below(i).empty() && count_known_headings(rows_[i + 1]) == 0;
        return is_mostly_headings || heads_groups(i) ||
               (rows_[i].filled() > 1 && has_word_above_values(i, below(i)));
    }

    /// The first column with a heading of names, unless the word fills the column, as `Student`
    /// does in a column of roles.
    [[nodiscard]] std::optional<std::size_t> name_heading_of(std::size_t i) const {
        for (std::size_t column = 0; column < rows_[i].cells.size(); ++column) {
            const std::string& cell = rows_[i].cell(column);
            const auto is_same = [&](const TableRow& row) { return row.cell(column) == cell; };
            const Rows start = rows_.first(std::min(rows_.size(), kRowsCompared));
            const std::ptrdiff_t repeats = std::ranges::count_if(start, is_same);
            if (heading_in(cell).is_of_names() &&
                (repeats == 1 || repeats * 2 <= std::ssize(start))) {
                return column;
            }
        }
        return std::nullopt;
    }

    /// Whether a row whose one heading could be a pupil's name is a header, if it is at the top.
    [[nodiscard]] Likeness likeness_by_one_word(std::size_t i, std::size_t column) const {
        const TableRow& row = rows_[i];
        const std::string& cell = row.cell(column);
        const bool differs_in_case =
            starts_in_lower_case(cell) && most_cells(below(i), column, is_like_a_name);
        if (row.filled() == 1 || differs_in_case || has_word_above_values(i, below(i))) {
            return Likeness::Yes;
        }
        const bool heads_whole_names = most_cells(below(i), column, has_several_words) &&
                                       std::ranges::none_of(row.cells, has_digit);
        const bool follows_a_word =
            std::any_of(row.cells.begin(), row.cells.begin() + column, is_wordy);
        if (!heading_in(cell).may_be_surname) {
            return follows_a_word && !heads_whole_names ? Likeness::Perhaps : Likeness::Yes;
        }
        if (follows_a_word) {
            return heads_whole_names ? Likeness::Perhaps : Likeness::No;
        }
        return heads_whole_names ? Likeness::Yes : Likeness::Perhaps;
    }

    /// Whether row `i` could be a pupil under the header in row `header`.
    [[nodiscard]] bool could_be_pupil(std::size_t i, std::size_t header, std::size_t column) const {
        const TableRow& row = rows_[i];
        const auto word = std::ranges::find_if(row.cells, is_wordy);
        const std::string& name =
            is_wordy(row.cell(column)) || word == row.cells.end() ? row.cell(column) : *word;
        const bool has_two_names = count_name_headings(rows_[header]) > 1 &&
                                   is_like_a_name(row.cell(column)) &&
                                   is_like_a_name(row.cell(column + 1));
        const bool is_narrow =
            row.filled() < rows_[header].filled() && row.filled() < usual_width(below(header));
        const Likeness least = row.filled() == 1 ? Likeness::Perhaps : Likeness::Yes;
        const auto is_title_text = [&](const std::string& cell) {
            return title_likeness(cell) >= least || starts_with_honorific(cell) ||
                   summary_in(cell) == Summary::Yes;
        };
        if ((is_narrow && !has_two_names) || !is_wordy(name) || is_title_text(name) ||
            is_title_text(row.first_filled())) {
            return false;
        }
        if (header == i + 1 && row.filled() > 1 && has_word_above_values(i, below(header))) {
            // This is the upper row of a header that takes two rows.
            return false;
        }
        const bool is_unlike_names =
            has_gap_below(i) ||
            is_like_a_name(name) != most_cells(below(header), column, is_like_a_name) ||
            has_several_words(name) != most_cells(below(header), column, has_several_words);
        return header > 1 || row.filled() > 1 || !is_unlike_names;
    }

    [[nodiscard]] bool heads_names(std::size_t i) const {
        const TableRow& row = rows_[i];
        if (has_asked_heading(row)) {
            return true;
        }
        const std::optional<std::size_t> column = name_heading_of(i);
        if (!column) {
            return false;
        }
        // A school and a class may have titles that look like names, but three such rows are
        // pupils.
        const auto is_named = [](const TableRow& other) {
            return std::ranges::any_of(other.cells,
                                       [](const std::string& cell) {
                                           return is_like_a_name(cell) && !has_title_word(cell) &&
                                                  summary_in(cell) == Summary::No &&
                                                  !cell.ends_with(':');
                                       }) &&
                   title_likeness(other.first_filled()) != Likeness::Yes &&
                   !starts_with_honorific(other.first_filled());
        };
        bool is_first_full_row = std::ranges::count_if(rows_.first(i), is_named) < 3;
        for (std::size_t above = 0; above < i; ++above) {
            is_first_full_row = is_first_full_row && !could_be_pupil(above, i, *column);
        }
        if (is_plainly_a_header(row)) {
            if (!is_first_full_row) {
                refuse_row("this looks like a header, but the rows above it look like pupils", row,
                           file_);
            }
            return true;
        }
        const Likeness likeness =
            is_first_full_row ? likeness_by_one_word(i, *column) : Likeness::No;
        if (likeness == Likeness::Perhaps) {
            refuse_row("this could be a header or a pupil", row, file_);
        }
        return likeness == Likeness::Yes;
    }

    /// A title may be the one word `Pupils`, and a header may take two rows.
    [[nodiscard]] bool gives_way_to_next(std::size_t i) const {
        const TableRow& next = rows_[i + 1];
        if (has_asked_heading(rows_[i]) || !name_heading_of(i + 1)) {
            return false;
        }
        const bool is_fuller = next.filled() > 1 && rows_[i].filled() == 1;
        return is_plainly_a_header(next) || has_asked_heading(next) ||
               (is_fuller && has_word_above_values(i + 1, below(i + 1)));
    }

    /// Whether the row is like the pupils below it in all but a word such as `Klasse`.
    [[nodiscard]] bool has_title_for_surname(std::size_t i) const {
        const TableRow& row = rows_[i];
        return may_be_surname_in_title(row.first_filled()) && !has_gap_below(i) &&
               row.filled() == usual_width(below(i)) &&
               std::ranges::all_of(row.cells, is_like_a_name) &&
               std::ranges::none_of(row.cells, starts_with_honorific) && !heads_other_columns(i);
    }

    /// Judges a row at the top of a list that has no header of names.
    [[nodiscard]] bool is_title(std::size_t i) const {
        const TableRow& row = rows_[i];
        const std::string& text = row.first_filled();
        const auto most_below = [&](auto test) {
            const auto passes = [&](const TableRow& other) { return test(other.first_filled()); };
            return std::ranges::count_if(below(i), passes) * 2 > std::ssize(below(i));
        };
        const bool digits_are_usual = most_below(has_digit);
        const Likeness likeness = title_likeness(digits_are_usual ? without_numbers(text) : text);
        if (has_title_for_surname(i)) {
            if (row.filled() > 1 && likeness == Likeness::Yes) {
                refuse_row("this could be a title or a pupil", row, file_);
            }
            // A class is often called "Maple Class", but no list is headed "Maple Teacher".
            if (text.ends_with(" Teacher")) {
                return false;
            }
        }
        if (row.filled() > 1) {
            const auto is_alike = [](const std::string& other) {
                return title_likeness(other) == Likeness::Yes;
            };
            return likeness == Likeness::Yes && !most_below(is_alike) && !heads_groups(i);
        }
        const auto has_honorific = [](const TableRow& other) {
            return starts_with_honorific(other.first_filled());
        };
        if (likeness == Likeness::Yes || summary_in(text) == Summary::Yes ||
            (has_digit(text) && !digits_are_usual) ||
            (has_honorific(row) && std::ranges::none_of(below(i), has_honorific))) {
            return true;
        }
        const bool is_narrow = below(i).size() > 1 && usual_width(below(i)) > 1;
        const bool is_phrase = !is_like_a_name(text) && most_below(is_like_a_name);
        if (likeness == Likeness::No && !is_narrow) {
            const bool stands_apart = (has_gap_below(i) && !has_gap_below(i + 1)) ||
                                      (has_several_words(text) && !most_below(has_several_words));
            if (!is_phrase && has_title_word(text) && stands_apart) {
                refuse_row("this could be a title or a pupil", row, file_);
            }
            return is_phrase && has_gap_below(i);
        }
        const bool is_unlike_names = is_narrow
                                         ? !most_below(is_wordy)
                                         : has_several_words(text) != most_below(has_several_words);
        if (is_phrase || is_unlike_names || has_gap_below(i) ||
            (is_narrow && likeness != Likeness::No)) {
            return true;
        }
        refuse_row("this could be a title or a pupil", row, file_);
    }

    Rows rows_;
    const ClassListOptions& options_;
    const std::string& file_;
};

}  // namespace

ListTop find_top(Rows rows, const ClassListOptions& options, const std::string& file) {
    return TopFinder(rows, options, file).find();
}

bool is_plainly_a_header(const TableRow& row) {
    const auto is_no_name = [&](const std::string& cell) {
        const ColumnHeading heading = heading_in(cell);
        return heading.is_of_names() && !heading.may_be_surname &&
               (row.filled() == 1 || has_several_words(cell));
    };
    if (count_name_headings(row) == 0) {
        return false;
    }
    // A pupil's row may hold `Child` and `Group 2`, but a header is mostly words that we know.
    const auto is_heading = [](const std::string& cell) {
        return !has_digit(cell) && heading_in(cell).of != ColumnHeading::Of::Unknown;
    };
    const std::size_t headings = std::ranges::count_if(row.cells, is_heading);
    return std::ranges::any_of(row.cells, is_no_name) || count_name_headings(row) > 1 ||
           (headings > 1 && headings * 3 > row.filled() * 2);
}

}  // namespace gridpress
