#pragma once

namespace gridpress {

/// Whom the words of a hint or a lesson are for.
enum class Reader { Adult, Child };

}  // namespace gridpress
