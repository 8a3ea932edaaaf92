#pragma once

#include <string>
#include <string_view>

#include "formats/reader.hpp"

/// Words that come with a puzzle, and may state a rule that its clues do not show.
namespace gridpress {

/// For a field that is meant for rules. Throws unless each sentence is a courtesy, or says only
/// what the puzzle's kind already says.
void expect_known_rules(std::string_view rules, const Puzzle& puzzle, const ReadOptions& options);

/// For a title or a note beside a classic. Throws if it names a variant or reads as a rule.
void expect_no_rule(std::string_view remark, const ReadOptions& options);

/// For a field beside a classic in a list. Throws if it is a variant's name.
void expect_no_variant_name(std::string_view field, const ReadOptions& options);

/// Throws an Error with this cause, whose hint says how to read the puzzle regardless.
[[noreturn]] void refuse_remark(const std::string& cause);

}  // namespace gridpress
