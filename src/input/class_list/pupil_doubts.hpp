#pragma once

#include "input/class_list/row_judge.hpp"

namespace gridpress {

/// Looks again at each row whose words pass for a pupil's name. It goes by the shape of the list,
/// so it also finds headers and totals in languages whose words we do not know.
class PupilDoubts {
public:
    /// `header` may be null.
    PupilDoubts(Rows body, const TableRow* header, const ListColumns& columns,
                const RowJudge& judge, std::string file);

    /// Throws an Error if the row could be something other than one pupil.
    void expect_one_pupil(std::size_t index) const;

private:
    [[nodiscard]] bool lacks_number(std::size_t index) const;
    [[nodiscard]] bool sums_up_rows_above(std::size_t index) const;
    [[nodiscard]] bool stands_out(std::size_t index) const;
    [[nodiscard]] bool is_in_known_language(std::size_t index) const;

    Rows body_;
    const TableRow* header_;
    const ListColumns& columns_;
    std::string file_;
    Strings names_;
    bool commas_are_usual_ = false;
    bool have_several_words_ = false;
    bool are_numbered_ = false;
};

}  // namespace gridpress
