#pragma once

#include "input/class_list/columns.hpp"

namespace gridpress {

/// Returns why a row is not a pupil, if that is clear before the columns are known, and otherwise
/// an empty text.
std::string_view plain_reason_to_leave_out(const TableRow& row, const TableRow* header);

/// Tells the pupils below a header from a gradebook's totals, subheadings and footers.
class RowJudge {
public:
    /// `titles` are those that stand above the list.
    RowJudge(Rows body, const ListColumns& columns, const Strings& titles, std::string file);

    [[nodiscard]] std::string name_in(const TableRow& row) const;
    /// Returns why the row is left out, or an empty text for a pupil. Throws an Error if that is
    /// unclear.
    [[nodiscard]] std::string_view reason_to_leave_out(std::size_t index) const;

private:
    [[nodiscard]] std::string_view judge_nameless(std::size_t index) const;
    [[nodiscard]] std::string_view judge_summary(std::size_t index) const;
    [[nodiscard]] std::string_view judge_lone_text(std::size_t index) const;
    [[nodiscard]] bool has_title_for_surname(std::size_t index, const std::string& text) const;
    [[nodiscard]] bool has_short_name(const TableRow& row) const;
    [[nodiscard]] bool lacks_identity(const TableRow& row) const;

    Rows body_;
    const ListColumns& columns_;
    const Strings& titles_;
    std::string file_;
    /// The columns of numbers and addresses that tell one pupil from another.
    std::vector<std::size_t> identities_;
    /// The first and the last row that have a name.
    std::size_t first_named_ = 0;
    std::size_t last_named_ = 0;
    std::size_t usual_width_ = 0;
    // These flags say what most of the names in the list are like.
    bool have_letters_ = false;
    bool have_digits_ = false;
    bool have_capitals_ = false;
    bool have_several_words_ = false;
};

}  // namespace gridpress
