export const SMALL_BOOK = `# Keep this comment.
product: book
title: Tides   # and this one
seed: 1
wording: {kind.classic: Small Sudoku}
sections: [{level: easy, size: 6, count: 2}]
`;

export const SIX_BY_SIX = "1..456\n456.23\n2.1564\n564.31\n3126.5\n.45312\n";
/** Its first two empty cells are filled in, and the second of those is wrong. */
export const SIX_BY_SIX_GAME = SIX_BY_SIX.replace("1..", "124");
