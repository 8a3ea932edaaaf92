#pragma once

#include "config/wording.hpp"

/// What is printed for a kind that joins several rules, beyond each rule's own phrases.
namespace gridpress {

/// "Killer + Thermo Sudoku" for "Killer Sudoku" and "Thermo Sudoku": a word that all the names end
/// in, or start with, is said once.
std::string joined_title(Strings names);

/// The sentences under `together` that tell a reader which marks belong to which of two rules.
Strings notes_on_pairs(const std::string& kind, const Wording& wording);

}  // namespace gridpress
