#pragma once

#include "model/diagram.hpp"
#include "publish/teaching/worked_step.hpp"

namespace gridpress {

/// The position alone, as an exercise shows it.
Diagram position_diagram(const WorkedStep& worked, bool has_notes);
/// The position with the step's reason and its conclusion marked. Without notes, a cell that loses
/// a candidate has a cross.
Diagram step_diagram(const WorkedStep& worked, bool has_notes);

/// Whether a step is about one digit only, so that its diagram pencils in no other.
bool is_about_one_digit(const Step& step);
/// Whether a reader needs pencil marks to follow a step.
bool needs_notes(const Step& step);
bool is_wing(const Step& step);

}  // namespace gridpress
