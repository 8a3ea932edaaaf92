#pragma once

#include <string>
#include <vector>

#include "text/typesetter.hpp"

namespace gridpress {

/// Turns the straight quotes and apostrophes of a paragraph into those that a language prints.
/// Code, the marks for feet and inches, and marks that are already curly stay as they are.
void curl_quotes(std::vector<Span>& spans, const std::string& language);

/// Returns a title with its apostrophes curled, as in "Gran’s" and "Solvers’". Quotation marks and
/// the mark for feet stay as they were typed.
std::string with_curly_apostrophes(const std::string& title);

}  // namespace gridpress
