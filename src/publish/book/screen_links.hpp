#pragma once

#include "art/page_links.hpp"
#include "content/block.hpp"
#include "publish/edition.hpp"

/// In a book for a screen, a puzzle, its hint and its answer each link to the other two.
namespace gridpress {

/// A nudge is a hint that is followed, on a later page, by a stronger one.
enum class PuzzlePart { Puzzle, Nudge, Hint, Answer };

/// The name by which the page of a puzzle's hint is found.
std::string hint_anchor(int number);
/// The same for the stronger hint that follows a nudge.
std::string step_anchor(int number);

/// Returns the links from one part of a puzzle to its others, or none for a printed book. A link's
/// page is 0 until `pages` has it.
std::vector<PageLink> screen_links(PuzzlePart from, int number, const Job& job,
                                   const content::PageNumbers& pages);

/// Returns the links that follow a hint. The block refers to the context and the job.
content::Block hint_links(PuzzlePart from, int number, Length type_size, DrawContext& context,
                          const Job& job);

}  // namespace gridpress
