# The levels on offer: kind, then size, then level, easiest first. docs/levels.md explains the keys.
# "rung: 3" means that rungs 1 to 3 finish the puzzle and that it stalls without rung 3.
classic:
  9:
    easy: {givens: 36-40, rung: 1, symmetry: half-turn}
    medium: {givens: 29-33, rung: 2, symmetry: half-turn}
    hard: {givens: 25-30, rung: 3, symmetry: half-turn}
    expert: {givens: 22-28, rung: 4, symmetry: half-turn}
    master: {givens: 22-28, rung: 5, symmetry: half-turn}
  # Every 4x4 falls to singles, so its levels differ only in how much there is to fill.
  4:
    starter: {blanks: 4, rung: 1, symmetry: half-turn}
    gentle: {blanks: 6, rung: 1, symmetry: half-turn}
    easy: {blanks: 8-10, rung: 1, symmetry: half-turn}
  6:
    starter: {blanks: 4-8, rung: 1, symmetry: half-turn}
    gentle: {blanks: 10-14, rung: 1, symmetry: half-turn}
    easy: {givens: 16-20, rung: 1, symmetry: half-turn}
    medium: {givens: 10-14, rung: 2, symmetry: half-turn}
    hard: {givens: 8-12, rung: 3, symmetry: half-turn}
  8:
    easy: {givens: 28-32, rung: 1, symmetry: half-turn}
    medium: {givens: 22-26, rung: 2, symmetry: half-turn}
    hard: {givens: 18-24, rung: 3, symmetry: half-turn}
    expert: {givens: 18-24, rung: 4, symmetry: half-turn}
    master: {givens: 18-24, rung: 5, symmetry: half-turn}
  12:
    easy: {givens: 70-76, rung: 1, symmetry: half-turn}
    medium: {givens: 58-64, rung: 2, symmetry: half-turn}
    hard: {givens: 52-58, rung: 3, symmetry: half-turn}
    expert: {givens: 48-56, rung: 4, symmetry: half-turn}
    master: {givens: 48-56, rung: 5, symmetry: half-turn}
  16:
    easy: {givens: 132-142, rung: 1, symmetry: half-turn}
    medium: {givens: 114-124, rung: 2, symmetry: half-turn}
    hard: {givens: 104-114, rung: 3, symmetry: half-turn}
    expert: {givens: 100-112, rung: 4, symmetry: half-turn}
    master: {givens: 100-112, rung: 5, symmetry: half-turn}
sandwich:
  9:
    easy: {givens: 30-34, sums: 18, rung: 1-2}
    medium: {givens: 27, sums: 18, rung: 1-2}
    hard: {givens: 21, sums: 12, rung: 3}
    expert: {givens: 17, sums: 8, rung: 4-5}
  6:
    gentle: {givens: 16-18, sums: 12, rung: 1}
    easy: {givens: 10-13, sums: 12, rung: 1}
    medium: {givens: 4-6, sums: 12, rung: 1-2}
    hard: {givens: 3-5, sums: 6, rung: 3}
battleship:
  9:
    easy: {givens: 38, rung: 1, symmetry: half-turn, fleet: counts, reveals: 7-12}
    medium: {givens: 30, rung: 2, symmetry: half-turn, fleet: lines, reveals: 5-9}
    hard: {givens: 27, rung: 3, symmetry: half-turn, fleet: fleet, reveals: 5-7}
    # So few givens are rare in a symmetric grid that must also leave its reveals empty.
    expert: {givens: 22-25, rung: 4, fleet: fleet, reveals: 1-4}
