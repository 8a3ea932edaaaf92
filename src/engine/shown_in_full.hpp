#pragma once

namespace gridpress {

/// A constraint also derives from this if one look at its clue settles several candidates. A reader
/// is then told all of them at once, and is not sent back to the same clue for each. A grade still
/// counts only the strikes that lead to the next digit.
class ShownInFull {
public:
    virtual ~ShownInFull() = default;
};

}  // namespace gridpress
