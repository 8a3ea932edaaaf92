#pragma once

#include <string>
#include <vector>

#include "text/typesetter.hpp"

namespace gridpress {

/// Turns the straight quotes and apostrophes of a paragraph into those that a language prints.
/// Code, the marks for feet and inches, and marks that are already curly stay as they are.
void curl_quotes(std::vector<Span>& spans, const std::string& language);

}  // namespace gridpress
