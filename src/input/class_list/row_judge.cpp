#include "input/class_list/row_judge.hpp"

#include "input/class_list/top.hpp"
#include "input/class_list/words.hpp"
#include "input/letters.hpp"

namespace gridpress {
namespace {

constexpr std::string_view kSummaryReason = "it holds totals, dates or points";
constexpr std::string_view kTitleReason = "it is a title or a remark";

bool is_address(const std::string& cell) {
    return cell.find('@') != std::string::npos;
}

bool has_figure(const TableRow& row) {
    return std::ranges::any_of(row.cells, [](const std::string& cell) {
        return parse_decimal(replaced(cell, "%", "")).has_value();
    });
}

/// This matches a name with a number, such as "Ada 2", which tells two pupils of one name apart.
bool is_name_and_tag(const std::string& text) {
    const Strings words = words_of(text);
    const auto is_tag = [](const std::string& word) {
        return !has_digit(word) || word.size() <= 4;
    };
    return is_wordy(words.front()) && std::ranges::count_if(words, has_digit) == 1 &&
           std::ranges::all_of(words, is_tag) && parse_whole(words.back()).value_or(0) < 100;
}

}  // namespace

std::string_view plain_reason_to_leave_out(const TableRow& row, const TableRow* header) {
    const std::string text = joined(row.cells, "");
    if (text.find_first_not_of("-=_*:+ ") == std::string::npos || text.starts_with("```")) {
        return "it is only a dividing line";
    }
    if (header != nullptr && caseless(text) == caseless(joined(header->cells, ""))) {
        return "it repeats the header";
    }
    // The word "Average" beside a name is that pupil's ability group, and does not mark a row of
    // totals.
    const auto label = std::ranges::find_if(row.cells, has_letter);
    if (label != row.cells.end() && summary_in(*label) == Summary::Yes &&
        std::none_of(label + 1, row.cells.end(), is_like_a_name)) {
        return kSummaryReason;
    }
    return {};
}

RowJudge::RowJudge(Rows body, const ListColumns& columns, const Strings& titles, std::string file)
    : body_(body),
      columns_(columns),
      titles_(titles),
      file_(std::move(file)),
      usual_width_(usual_width(body)) {
    std::vector<TableRow> names;
    first_named_ = body.size();
    for (std::size_t i = 0; i < body.size(); ++i) {
        const std::string name = name_in(body[i]);
        if (summary_in(name) != Summary::No) {
            continue;
        }
        names.push_back({{name}});
        if (is_wordy(name)) {
            first_named_ = std::min(first_named_, i);
            last_named_ = i;
        }
    }
    have_letters_ = most_cells(names, 0, has_letter);
    have_digits_ = most_cells(names, 0, has_digit);
    have_capitals_ = !most_cells(names, 0, lower_case_words);
    have_several_words_ = most_cells(names, 0, has_several_words);

    const auto width_of = [](const TableRow& row) { return row.cells.size(); };
    const std::size_t width = width_of(*std::ranges::max_element(body, {}, width_of));
    for (std::size_t column = 0; column < width; ++column) {
        if (column == columns.number || most_cells(body, column, is_address)) {
            identities_.push_back(column);
        }
    }
}

std::string RowJudge::name_in(const TableRow& row) const {
    Strings parts;
    for (const std::size_t column : columns_.names) {
        parts.push_back(row.cell(column));
    }
    std::erase(parts, "");
    return joined(parts, " ");
}

bool RowJudge::has_short_name(const TableRow& row) const {
    if (columns_.names.size() == 1) {
        return have_several_words_ && !has_several_words(name_in(row));
    }
    const auto is_filled = [&](std::size_t column) { return !row.cell(column).empty(); };
    return std::ranges::count_if(columns_.names, is_filled) == 1;
}

bool RowJudge::lacks_identity(const TableRow& row) const {
    const auto is_empty = [&](std::size_t column) { return row.cell(column).empty(); };
    return !identities_.empty() && std::ranges::all_of(identities_, is_empty);
}

std::string_view RowJudge::judge_nameless(std::size_t index) const {
    const TableRow& row = body_[index];
    const std::string& first = row.first_filled();
    if (summary_in(first) != Summary::No) {
        return kSummaryReason;
    }
    if (title_likeness(first) == Likeness::Yes && row.filled() < usual_width_) {
        return kTitleReason;
    }
    const bool is_among_pupils = index > first_named_ && index < last_named_;
    const bool has_identity = !identities_.empty() && !lacks_identity(row);
    const bool is_only_numbered = row.filled() == 1 && !is_address(first) && has_identity;
    // A name may have been typed in the next column, and that pupil must not be silently left out.
    const bool holds_name = index > first_named_ && std::ranges::any_of(row.cells, is_like_a_name);
    if (!is_only_numbered && (is_among_pupils || has_identity || holds_name)) {
        refuse_row("this row has no name", row, file_);
    }
    return "it has no name";
}

std::string_view RowJudge::judge_summary(std::size_t index) const {
    const TableRow& row = body_[index];
    const std::string name = name_in(row);
    const auto is_filled = [&](std::size_t column) { return !row.cell(column).empty(); };
    const std::size_t parts = std::ranges::count_if(columns_.names, is_filled);
    const Summary summary = summary_in(name);
    if (summary == Summary::Yes) {
        return kSummaryReason;
    }
    const bool has_identity = !identities_.empty() && !lacks_identity(row);
    if (summary == Summary::No || row.filled() == 1 || has_identity ||
        (parts > 1 && !has_digit(name))) {
        return {};
    }
    if (summary == Summary::Label) {
        return kSummaryReason;
    }
    // "Max" is taken as a pupil's name, unless its row looks like a row of totals.
    const auto is_summary = [&](std::size_t other) {
        return other < body_.size() && summary_in(name_in(body_[other])) != Summary::No;
    };
    const bool is_outside = index < first_named_ || index > last_named_;
    if (!is_outside || !has_figure(row)) {
        return {};
    }
    const bool has_neighbour = is_summary(index + 1) || (index > 0 && is_summary(index - 1));
    if (has_short_name(row) && (has_neighbour || lacks_identity(row))) {
        return kSummaryReason;
    }
    if (has_short_name(row) || has_neighbour || has_digit(name) || !is_given_name(name)) {
        refuse_row("this could be a pupil or a row of totals", row, file_);
    }
    return {};
}

/// `Ada Klasse` is a pupil, unless it is placed as a subheading is: after a gap, or in a list that
/// starts with a title like it.
bool RowJudge::has_title_for_surname(std::size_t index, const std::string& text) const {
    const TableRow& row = body_[index];
    const auto follows_gap = [&](std::size_t other) {
        return other > 0 && other < body_.size() && body_[other].line > body_[other - 1].line + 1;
    };
    const bool is_apart = follows_gap(index) && !follows_gap(index - 1) && !follows_gap(index + 1);
    return may_be_surname_in_title(text) && !is_apart && row.filled() >= usual_width_ &&
           has_several_words(name_in(row)) == have_several_words_ &&
           std::ranges::none_of(row.cells, starts_with_honorific) &&
           std::ranges::none_of(titles_, may_be_surname_in_title);
}

/// Judges a row whose one filled cell is in a column of names.
std::string_view RowJudge::judge_lone_text(std::size_t index) const {
    const TableRow& row = body_[index];
    const std::string& text = row.first_filled();
    if (has_title_for_surname(index, text)) {
        return {};
    }
    const bool digits_are_odd = has_digit(text) && !have_digits_;
    const Likeness likeness = has_digit(text) && have_digits_ ? Likeness::No : title_likeness(text);
    if (likeness == Likeness::Yes) {
        return kTitleReason;
    }
    const bool is_sentence = have_capitals_ && is_like_a_sentence(text);
    const bool is_first_name =
        !row.cell(columns_.names.front()).empty() && !has_several_words(text);
    const bool is_half_a_name =
        columns_.names.size() > 1 && usual_width_ > columns_.names.size() && !is_first_name;
    if (is_sentence || is_half_a_name || (digits_are_odd && !is_name_and_tag(text)) ||
        (likeness == Likeness::Perhaps && has_several_words(text))) {
        refuse_row("this could be a pupil or a remark", row, file_);
    }
    return {};
}

std::string_view RowJudge::reason_to_leave_out(std::size_t index) const {
    const TableRow& row = body_[index];
    const std::string name = name_in(row);
    if (name.empty() || (have_letters_ && !has_letter(name) && has_digit(name))) {
        return judge_nameless(index);
    }
    const auto is_heading = [&](std::size_t column) {
        return heading_in(row.cell(column)).is_of_names();
    };
    if (std::ranges::any_of(columns_.names, is_heading) && is_plainly_a_header(row)) {
        refuse_row("this looks like a header, but it stands among the pupils", row, file_);
    }
    if ((name == "Student, Test" || name == "Test Student") && row.filled() > 2) {
        return "it is the gradebook's test student";
    }
    if (const std::string_view reason = judge_summary(index); !reason.empty()) {
        return reason;
    }
    if (std::ranges::find_first_of(row.broken, columns_.names) != row.broken.end()) {
        refuse_row(
            "this name's cell has several lines, so it could hold several pupils or a remark", row,
            file_);
    }
    if (row.filled() == 1) {
        return judge_lone_text(index);
    }
    if (row.first_filled().ends_with(':') || row.first_filled().starts_with("# ")) {
        return kTitleReason;
    }
    const bool is_phrase =
        have_capitals_ && !starts_in_lower_case(name) && lower_case_words(name) > 0;
    const std::string& start = row.cell(columns_.names.front());
    const bool is_labelled = title_likeness(start) == Likeness::Yes && !have_digits_ &&
                             have_capitals_ && !has_title_for_surname(index, start);
    const bool is_at_an_end = index <= first_named_ || index >= last_named_;
    const bool is_odd = is_labelled || (is_phrase && (identities_.empty() || lacks_identity(row)) &&
                                        has_figure(row));
    if ((has_short_name(row) && lacks_identity(row)) || (is_odd && is_at_an_end)) {
        refuse_row("this could be a pupil or a row of notes", row, file_);
    }
    return {};
}

}  // namespace gridpress
