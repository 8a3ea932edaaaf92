#pragma once

#include "content/division.hpp"
#include "publish/book/matter.hpp"
#include "publish/reporter.hpp"

namespace gridpress {

/// Returns what the contents and the running head call a user's page. It may be empty.
std::string title_of(const OwnPage& page);

/// Returns one division for a user's text, or one for each picture. A page with no title has no
/// number at the front of a book, unless it asks for one.
std::vector<content::Division> own_divisions(const OwnPage& page, bool is_at_front,
                                             const Matter& matter, const Job& job);

/// Warns of each picture that loses more than a tenth of itself in filling its page.
void warn_of_cropping(const BookSpec& book, Reporter& reporter);

}  // namespace gridpress
