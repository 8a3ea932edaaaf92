#pragma once

#include "config/job.hpp"

/// Whose solution a date's panel carries in each edition, in the form of `Entry::answers`.
namespace gridpress {

std::string answers_text(const Job& job, Date date);
/// Whether the panel solves the paper before in any edition.
bool solves_previous(const Job& job, Date date);

/// These two look only at the editions that both texts have.
bool answers_differ(const std::string& one, const std::string& other);
/// Whether a panel left its solution to the next, which does not carry it.
bool leaves_unsolved(const std::string& panel, const std::string& next);

}  // namespace gridpress
