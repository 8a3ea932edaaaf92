#include "input/class_list/pupil_doubts.hpp"

#include <cmath>
#include <numeric>

#include "input/class_list/typed_names.hpp"
#include "input/class_list/words.hpp"
#include "input/letters.hpp"

namespace gridpress {
namespace {

std::optional<double> figure_in(const std::string& cell) {
    return parse_decimal(trimmed(replaced(with_ascii_digits(cell), "%", "")));
}

enum class Match { None, Possible, Likely };

/// Compares a figure with those above it. A pupil's mark may equal a whole mean, or a short sum,
/// by chance.
Match match_of(double figure, const std::vector<double>& above, std::size_t rows) {
    if (above.empty()) {
        return rows > 1 && figure == static_cast<double>(rows) ? Match::Likely : Match::None;
    }
    const double sum = std::accumulate(above.begin(), above.end(), 0.0);
    const auto [least, most] = std::ranges::minmax(above);
    const auto is_whole = [](double value) { return value == std::floor(value); };
    if (least == most && above.size() < 3) {
        return Match::None;
    }
    if (above.size() > 1 && std::abs(figure - sum) < 0.01 && figure > most) {
        return above.size() > 2 && least > 0 ? Match::Likely : Match::Possible;
    }
    // The mean may have been rounded to one decimal.
    const double error = std::abs(figure - sum / static_cast<double>(above.size()));
    if (least == most || error > 0.051) {
        return Match::None;
    }
    return !is_whole(figure) && std::ranges::all_of(above, is_whole) ? Match::Likely
                                                                     : Match::Possible;
}

}  // namespace

PupilDoubts::PupilDoubts(Rows body, const TableRow* header, const ListColumns& columns,
                         const RowJudge& judge, std::string file)
    : body_(body), header_(header), columns_(columns), file_(std::move(file)) {
    for (const TableRow& row : body) {
        names_.push_back(judge.name_in(row));
    }
    const auto most_names = [&](auto test) {
        return std::ranges::count_if(names_, test) * 2 > std::ssize(names_);
    };
    commas_are_usual_ =
        most_names([](const std::string& name) { return name.find(',') != std::string::npos; });
    have_several_words_ = most_names(has_several_words);
    const auto has_number = [&](const TableRow& row) {
        return has_digit(row.cell(*columns.number));
    };
    are_numbered_ =
        columns.number && std::ranges::count_if(body, has_number) * 2 > std::ssize(body);
}

void PupilDoubts::expect_one_pupil(std::size_t index) const {
    const TableRow& row = body_[index];
    if (may_be_several_names(names_[index], commas_are_usual_) ||
        std::ranges::find_first_of(row.gapped, columns_.names) != row.gapped.end()) {
        refuse_row("this could be several pupils, who each need a line", row, file_);
    }
    if (sums_up_rows_above(index)) {
        refuse_row("this could be a pupil or a row of totals", row, file_);
    }
    if (lacks_number(index)) {
        refuse_row(
            "this row has no number, as the pupils have, so it could be a heading or a total", row,
            file_);
    }
    if (stands_out(index)) {
        refuse_row(
            index == 0 ? "this could be a heading or a pupil" : "this could be a pupil or a remark",
            row, file_);
    }
}

/// Under a header that we understand, we would probably have known a word for a total too.
bool PupilDoubts::is_in_known_language(std::size_t index) const {
    return header_ != nullptr && heading_in(header_->cell(columns_.names.front())).is_of_names() &&
           !has_caseless_letter(names_[index]);
}

bool PupilDoubts::lacks_number(std::size_t index) const {
    if (!are_numbered_ || has_digit(body_[index].cell(*columns_.number))) {
        return false;
    }
    // A pupil who joined late may have no number yet.
    return !is_in_known_language(index) || !is_like_a_name(names_[index]);
}

bool PupilDoubts::sums_up_rows_above(std::size_t index) const {
    constexpr std::size_t kMostRowsOfTotals = 4;
    const TableRow& row = body_[index];
    const std::string& name = names_[index];
    if (index + kMostRowsOfTotals < body_.size() ||
        (are_numbered_ && has_digit(row.cell(*columns_.number)))) {
        return false;
    }
    const bool is_last = index + 1 == body_.size();
    const Strings words = words_of(name);
    const auto is_namesake = [&](const std::string& other) { return other.starts_with(words[0]); };
    if (is_last && index > 1 && words.size() > 1 &&
        figure_in(words.back()) == static_cast<double>(index) &&
        std::ranges::count_if(names_, is_namesake) == 1) {
        return true;
    }
    const bool is_odd_name = has_caseless_letter(name) || !is_like_a_name(name) ||
                             (have_several_words_ && words.size() == 1);
    bool has_match = false;
    bool is_likely = false;
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
        const auto figure = figure_in(row.cell(column));
        if (!figure || column == columns_.number || column == columns_.group) {
            continue;
        }
        std::vector<double> above;
        for (const TableRow& other : body_.first(index)) {
            if (const auto value = figure_in(other.cell(column))) {
                above.push_back(*value);
            }
        }
        const Match match = match_of(*figure, above, is_last ? index : 0);
        has_match = has_match || match != Match::None;
        is_likely = is_likely || match == Match::Likely;
    }
    return (is_likely && (is_last || is_odd_name)) || (has_match && is_odd_name && is_last);
}

/// In a script with no capitals, only its length or a gap sets a title apart from the names.
bool PupilDoubts::stands_out(std::size_t index) const {
    const bool is_first = index == 0 && header_ == nullptr;
    const std::string& name = names_[index];
    if (is_first && std::ranges::any_of(body_[0].cells, has_word_for_name)) {
        return true;
    }
    if ((!is_first && index + 1 < body_.size()) || body_.size() < 3 || !has_caseless_letter(name) ||
        are_numbered_) {
        return false;
    }
    std::size_t longest_other = 0;
    for (std::size_t other = 0; other < names_.size(); ++other) {
        longest_other =
            std::max(longest_other, other == index ? 0 : character_count(names_[other]));
    }
    const auto has_gap_below = [&](std::size_t row) {
        return body_[row + 1].line > body_[row].line + 1;
    };
    const bool is_apart = is_first ? has_gap_below(0) && !has_gap_below(1)
                                   : has_gap_below(index - 1) && !has_gap_below(index - 2);
    return is_apart || character_count(name) >= 2 * longest_other;
}

}  // namespace gridpress
