# Levels by clue count alone, as most generators set them. They promise one solution and nothing
# about difficulty. They are here to be audited beside ours (docs/levels.md), not to be printed.
sandwich:
  easy: {givens: 30-34, sums: 18, rung: any}
  medium: {givens: 27, sums: 18, rung: any}
  hard: {givens: 21, sums: 12, rung: any}
  expert: {givens: 17, sums: 8, rung: any}
battleship:
  easy: {givens: 38, rung: any, symmetry: none, fleet: any, reveals: 6-20}
  medium: {givens: 30, rung: any, symmetry: none, fleet: any, reveals: 3-20}
  hard: {givens: 27, rung: any, symmetry: none, fleet: any, reveals: 2-20}
  expert: {givens: 22-25, rung: any, symmetry: none, fleet: any, reveals: 0-20}
