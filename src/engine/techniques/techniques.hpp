#pragma once

#include <functional>
#include <optional>

#include "engine/board.hpp"

/// The human techniques. Each finder returns one step that strikes or places something, or nothing.
namespace gridpress::techniques {

using Found = std::optional<Step>;
/// Lets a caller pass over steps that it has no use for.
using Accept = std::function<bool(const Step&)>;

constexpr Technique kHiddenSingle{"hidden-single", Rung::HiddenSingles, 1.0};
constexpr Technique kNakedSingle{"naked-single", Rung::NakedSingles, 2.3};
constexpr Technique kPointing{"pointing", Rung::Subsets, 2.6};
constexpr Technique kClaiming{"claiming", Rung::Subsets, 2.8};
constexpr Technique kNakedPair{"naked-pair", Rung::Subsets, 3.0};
constexpr Technique kHiddenPair{"hidden-pair", Rung::Subsets, 3.4};
constexpr Technique kNakedTriple{"naked-triple", Rung::Subsets, 3.6};
constexpr Technique kHiddenTriple{"hidden-triple", Rung::Subsets, 4.0};
constexpr Technique kXWing{"x-wing", Rung::Patterns, 3.2};
constexpr Technique kSwordfish{"swordfish", Rung::Patterns, 3.8};
constexpr Technique kSkyscraper{"skyscraper", Rung::Patterns, 4.0};
constexpr Technique kKite{"kite", Rung::Patterns, 4.1};
constexpr Technique kTurbot{"turbot", Rung::Patterns, 4.2};
constexpr Technique kXyWing{"xy-wing", Rung::Patterns, 4.2};
constexpr Technique kXyzWing{"xyz-wing", Rung::Patterns, 4.4};
constexpr Technique kNakedQuad{"naked-quad", Rung::Patterns, 5.0};
constexpr Technique kJellyfish{"jellyfish", Rung::Patterns, 5.2};
constexpr Technique kHiddenQuad{"hidden-quad", Rung::Patterns, 5.4};
constexpr Technique kXChain{"x-chain", Rung::Chains, 6.5};
constexpr Technique kXyChain{"xy-chain", Rung::Chains, 6.5};
constexpr Technique kAlternatingChain{"alternating-chain", Rung::Chains, 7.0};

/// The last cell of a house first, then in a box, then in a line; each is rated for itself.
Found hidden_single(const Board& board);
Found naked_single(const Board& board);
/// The cells that a hidden single would fill now.
CellSet hidden_single_cells(const Board& board);

/// A box's places for a digit all lie in one line.
Found pointing(const Board& board, const Accept& accept = {});
/// A line's places for a digit all lie in one box.
Found claiming(const Board& board, const Accept& accept = {});

/// `count` cells of a house share `count` candidates, from 2 to 4.
Found naked_subset(const Board& board, int count);
/// `count` digits of a house share `count` cells.
Found hidden_subset(const Board& board, int count, const Accept& accept = {});
/// A digit's places in `count` rows lie in `count` columns, or the other way round.
Found fish(const Board& board, int count);

/// Two houses with two places each for a digit, where one end of each sees the other:
/// parallel lines, a row and a column, or with a box.
Found skyscraper(const Board& board);
Found kite(const Board& board);
Found turbot(const Board& board);

Found xy_wing(const Board& board);
Found xyz_wing(const Board& board);

/// The shortest chain of one digit, of two-candidate cells, or of both sorts of link.
Found x_chain(const Board& board);
Found xy_chain(const Board& board);
Found alternating_chain(const Board& board);

/// Adds to a step the striking of `digit` from those of `cells` that are open and have it.
void strike_from(Step& step, const Board& board, const CellSet& cells, Digit digit);

}  // namespace gridpress::techniques
