# The levels on offer: kind, then size, then level, easiest first. docs/levels.md explains the keys.
# "rung: 3" means that rungs 1 to 3 finish the puzzle and that it stalls without rung 3.
classic:
  9:
    starter: {blanks: 16-22, rung: 1, symmetry: half-turn}
    gentle: {blanks: 28-34, rung: 1, symmetry: half-turn}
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
# Every fleet step comes before rung 3 here, so hard and expert need theirs whatever the ships tell.
battleship-linked:
  9:
    easy: {givens: 24-30, clues: 10-14, reveals: 0, rung: 1, fleet: counts}
    medium: {givens: 16-23, clues: 6-10, reveals: 0, rung: 1-2, fleet: fleet}
    hard: {givens: 12-22, clues: 3-10, reveals: 0, rung: 3, fleet: any}
    expert: {givens: 10-22, clues: 2-10, reveals: 0, rung: 4-5, fleet: any}
  6:
    easy: {givens: 7-11, clues: 5-8, reveals: 0, rung: 1, fleet: counts}
    medium: {givens: 4-7, clues: 3-6, reveals: 0, rung: 1-2, fleet: fleet}
    hard: {givens: 2-7, clues: 1-6, reveals: 0, rung: 3, fleet: any}
fleet:
  10:
    easy: {reveals: 6-10, fleet: counts}
    medium: {reveals: 4-7, fleet: lines}
    hard: {reveals: 4-5, fleet: fleet}
    expert: {reveals: 0-3, fleet: fleet, technique: longest-ship}
  6:
    easy: {reveals: 2-4, fleet: counts}
    medium: {reveals: 1-3, fleet: lines}
    hard: {reveals: 0-2, fleet: fleet}
  7:
    easy: {reveals: 3-5, fleet: counts}
    medium: {reveals: 2-4, fleet: lines}
    hard: {reveals: 1-3, fleet: fleet}
  8:
    easy: {reveals: 4-7, fleet: counts}
    medium: {reveals: 3-5, fleet: lines}
    hard: {reveals: 3-4, fleet: fleet}
    expert: {reveals: 0-2, fleet: fleet, technique: longest-ship}
  9:
    easy: {reveals: 6-10, fleet: counts}
    medium: {reveals: 4-7, fleet: lines}
    hard: {reveals: 4-5, fleet: fleet}
    expert: {reveals: 0-3, fleet: fleet, technique: longest-ship}
  11:
    easy: {reveals: 8-13, fleet: counts}
    medium: {reveals: 6-10, fleet: lines}
    hard: {reveals: 5-7, fleet: fleet}
    expert: {reveals: 0-4, fleet: fleet, technique: longest-ship}
  12:
    easy: {reveals: 10-16, fleet: counts}
    medium: {reveals: 7-12, fleet: lines}
    hard: {reveals: 6-8, fleet: fleet}
    expert: {reveals: 0-5, fleet: fleet, technique: longest-ship}
killer:
  9:
    easy: {givens: 16-22, longest: 3, rung: 1, symmetry: half-turn}
    medium: {givens: 4-10, longest: 4, rung: 2, symmetry: half-turn}
    hard: {givens: 0, longest: 4, rung: 3}
    expert: {givens: 0, longest: 5, rung: 4-5}
  6:
    easy: {givens: 4-8, longest: 3, rung: 1, symmetry: half-turn}
    medium: {givens: 0, longest: 3, rung: 2}
    hard: {givens: 0, longest: 4, rung: 3}
thermo:
  9:
    easy: {givens: 24-28, clues: 5-7, longest: 6, rung: 1}
    medium: {givens: 16-21, clues: 6-7, longest: 6, rung: 2}
    hard: {givens: 12-18, clues: 6-7, longest: 6, rung: 3}
    expert: {givens: 10-17, clues: 6-7, longest: 6, rung: 4-5}
  6:
    easy: {givens: 8-10, clues: 3-4, longest: 4, rung: 1}
    medium: {givens: 3-7, clues: 3-4, longest: 4, rung: 2}
    hard: {givens: 2-6, clues: 3-4, longest: 4, rung: 3}
arrow:
  9:
    easy: {givens: 24-28, clues: 5-7, longest: 4, rung: 1}
    medium: {givens: 17-22, clues: 7-8, longest: 4, rung: 2}
    hard: {givens: 13-19, clues: 7-8, longest: 4, rung: 3}
    expert: {givens: 11-18, clues: 7-8, longest: 4, rung: 4-5}
  6:
    easy: {givens: 8-10, clues: 3-4, longest: 4, rung: 1}
    medium: {givens: 3-7, clues: 3-4, longest: 4, rung: 2}
    hard: {givens: 2-6, clues: 3-4, longest: 4, rung: 3}
skyscraper:
  9:
    easy: {givens: 24-28, clues: 28-36, rung: 1}
    medium: {givens: 17-22, clues: 22-28, rung: 2}
    hard: {givens: 14-20, clues: 18-24, rung: 3}
    expert: {givens: 13-19, clues: 16-22, rung: 4-5}
  6:
    easy: {givens: 7-10, clues: 16-24, rung: 1}
    medium: {givens: 2-6, clues: 10-16, rung: 2}
    hard: {givens: 1-5, clues: 8-14, rung: 3}
diagonal:
  9:
    easy: {givens: 28-32, rung: 1, symmetry: half-turn}
    medium: {givens: 23-27, rung: 2, symmetry: half-turn}
    hard: {givens: 20-25, rung: 3, symmetry: half-turn}
    expert: {givens: 18-24, rung: 4-5, symmetry: half-turn}
  6:
    easy: {givens: 10-14, rung: 1, symmetry: half-turn}
    medium: {givens: 6-10, rung: 2}
    hard: {givens: 5-9, rung: 3}
jigsaw:
  9:
    easy: {givens: 32-36, rung: 1, symmetry: half-turn}
    medium: {givens: 26-30, rung: 2, symmetry: half-turn}
    hard: {givens: 21-26, rung: 3, symmetry: half-turn}
    expert: {givens: 18-24, rung: 4-5, symmetry: half-turn}
  6:
    easy: {givens: 12-16, rung: 1, symmetry: half-turn}
    medium: {givens: 8-12, rung: 2, symmetry: half-turn}
    hard: {givens: 6-10, rung: 3, symmetry: half-turn}
diagonal+killer:
  9:
    easy: {givens: 12-18, longest: 3, rung: 1, symmetry: half-turn}
    medium: {givens: 2-8, longest: 4, rung: 2, symmetry: half-turn}
    hard: {givens: 0, longest: 4, rung: 3}
    expert: {givens: 0, longest: 5, rung: 4-5}
anti-knight:
  9:
    easy: {givens: 24-28, rung: 1, symmetry: half-turn}
    medium: {givens: 18-23, rung: 2, symmetry: half-turn}
    hard: {givens: 15-21, rung: 3, symmetry: half-turn}
    expert: {givens: 13-20, rung: 4-5, symmetry: half-turn}
  6:
    easy: {givens: 8-10, rung: 1}
# `clues` counts the dots shown. A level without it shows every dot, and the printed rules say so.
kropki:
  9:
    easy: {givens: 22-26, clues: 26-32, rung: 1}
    medium: {givens: 14-19, clues: 24-30, rung: 2}
    hard: {givens: 10-16, clues: 24-30, rung: 3}
    expert: {givens: 8-15, clues: 24-30, rung: 4-5}
  6:
    easy: {givens: 7-10, clues: 10-14, rung: 1}
    medium: {givens: 3-6, clues: 10-14, rung: 2}
    hard: {givens: 2-5, clues: 9-13, rung: 3}
# Where grids overlap, `givens` counts those of the whole puzzle.
samurai:
  9:
    easy: {givens: 156-168, rung: 1, symmetry: half-turn}
    medium: {givens: 128-140, rung: 2, symmetry: half-turn}
    hard: {givens: 112-130, rung: 3, symmetry: half-turn}
    expert: {givens: 104-124, rung: 4, symmetry: half-turn}
    master: {givens: 100-122, rung: 5, symmetry: half-turn}
twodoku:
  9:
    easy: {givens: 64-72, rung: 1, symmetry: half-turn}
    medium: {givens: 52-60, rung: 2, symmetry: half-turn}
    hard: {givens: 46-56, rung: 3, symmetry: half-turn}
    expert: {givens: 44-54, rung: 4, symmetry: half-turn}
    master: {givens: 44-54, rung: 5, symmetry: half-turn}
butterfly:
  9:
    easy: {givens: 52-60, rung: 1, symmetry: half-turn}
    medium: {givens: 40-46, rung: 2, symmetry: half-turn}
    hard: {givens: 34-42, rung: 3, symmetry: half-turn}
    expert: {givens: 32-40, rung: 4, symmetry: half-turn}
    master: {givens: 32-40, rung: 5, symmetry: half-turn}
# These are for the usual four grids. With `grids`, the givens are scaled to suit.
gattai:
  9:
    easy: {givens: 118-130, rung: 1, symmetry: half-turn}
    medium: {givens: 94-108, rung: 2, symmetry: half-turn}
    hard: {givens: 82-100, rung: 3, symmetry: half-turn}
    expert: {givens: 76-96, rung: 4, symmetry: half-turn}
    master: {givens: 76-96, rung: 5, symmetry: half-turn}
odd-even:
  9:
    easy: {givens: 24-28, clues: 24-30, rung: 1, symmetry: half-turn}
    medium: {givens: 18-23, clues: 24-30, rung: 2, symmetry: half-turn}
    hard: {givens: 16-22, clues: 24-30, rung: 3, symmetry: half-turn}
    expert: {givens: 14-21, clues: 24-30, rung: 4-5, symmetry: half-turn}
  6:
    easy: {givens: 10-12, clues: 10-14, rung: 1, symmetry: half-turn}
    medium: {givens: 6-9, clues: 10-14, rung: 2}
    hard: {givens: 5-8, clues: 8-12, rung: 3}
consecutive:
  9:
    easy: {givens: 20-24, rung: 1, symmetry: half-turn}
    medium: {givens: 6-14, rung: 2}
    hard: {givens: 2-8, rung: 3}
    expert: {givens: 1-6, rung: 4-5}
  6:
    easy: {givens: 4-6, rung: 1}
    medium: {givens: 1-3, rung: 2}
non-consecutive:
  9:
    easy: {givens: 24-28, rung: 1, symmetry: half-turn}
    medium: {givens: 13-19, rung: 2, symmetry: half-turn}
    hard: {givens: 10-16, rung: 3, symmetry: half-turn}
    expert: {givens: 8-15, rung: 4-5, symmetry: half-turn}
xv:
  9:
    easy: {givens: 22-26, clues: 18-24, rung: 1, symmetry: half-turn}
    medium: {givens: 14-20, clues: 18-24, rung: 2, symmetry: half-turn}
    hard: {givens: 12-18, clues: 18-24, rung: 3}
    expert: {givens: 10-17, clues: 18-24, rung: 4-5}
  6:
    easy: {givens: 7-10, clues: 7-11, rung: 1}
    medium: {givens: 3-7, clues: 7-11, rung: 2}
    hard: {givens: 2-6, clues: 6-10, rung: 3}
# 108 signs, or 42 on 6x6, are one on every line inside a box, as is the custom.
greater-than:
  9:
    easy: {givens: 22-26, clues: 108, rung: 1, symmetry: half-turn}
    medium: {givens: 10-16, clues: 108, rung: 2, symmetry: half-turn}
    hard: {givens: 4-10, clues: 108, rung: 3}
    expert: {givens: 0-6, clues: 108, rung: 4-5}
  6:
    easy: {givens: 6-10, clues: 42, rung: 1, symmetry: half-turn}
    medium: {givens: 2-5, clues: 28-34, rung: 2}
    hard: {givens: 2-5, clues: 20-28, rung: 3}
windoku:
  9:
    easy: {givens: 26-30, rung: 1, symmetry: half-turn}
    medium: {givens: 20-24, rung: 2, symmetry: half-turn}
    hard: {givens: 17-22, rung: 3, symmetry: half-turn}
    expert: {givens: 15-21, rung: 4-5, symmetry: half-turn}
anti-king:
  9:
    easy: {givens: 28-32, rung: 1, symmetry: half-turn}
    medium: {givens: 22-27, rung: 2, symmetry: half-turn}
    hard: {givens: 19-25, rung: 3, symmetry: half-turn}
    expert: {givens: 18-24, rung: 4-5, symmetry: half-turn}
  6:
    easy: {givens: 10-14, rung: 1, symmetry: half-turn}
    medium: {givens: 6-10, rung: 2}
    hard: {givens: 5-9, rung: 3}
renban:
  9:
    easy: {givens: 24-28, clues: 6-8, longest: 4, rung: 1}
    medium: {givens: 17-22, clues: 6-8, longest: 5, rung: 2}
    hard: {givens: 13-20, clues: 6-8, longest: 5, rung: 3}
    expert: {givens: 12-19, clues: 6-8, longest: 5, rung: 4-5}
  6:
    easy: {givens: 8-11, clues: 3-4, longest: 4, rung: 1}
    medium: {givens: 4-8, clues: 3-4, longest: 4, rung: 2}
    hard: {givens: 3-7, clues: 3-4, longest: 4, rung: 3}
whispers:
  9:
    easy: {givens: 24-28, clues: 5-7, longest: 6, rung: 1}
    medium: {givens: 16-21, clues: 6-7, longest: 6, rung: 2}
    hard: {givens: 13-19, clues: 6-7, longest: 6, rung: 3}
    expert: {givens: 11-18, clues: 6-7, longest: 6, rung: 4-5}
  6:
    easy: {givens: 8-11, clues: 3-4, longest: 4, rung: 1}
    medium: {givens: 4-8, clues: 3-4, longest: 4, rung: 2}
    hard: {givens: 3-7, clues: 3-4, longest: 4, rung: 3}
little-killer:
  9:
    easy: {givens: 24-28, clues: 12-16, longest: 5, rung: 1, symmetry: half-turn}
    medium: {givens: 18-23, clues: 14-18, longest: 6, rung: 2, symmetry: half-turn}
    hard: {givens: 13-19, clues: 14-18, longest: 6, rung: 3, symmetry: half-turn}
    expert: {givens: 11-18, clues: 14-18, longest: 6, rung: 4-5}
  6:
    easy: {givens: 7-10, clues: 8-10, longest: 4, rung: 1, symmetry: half-turn}
    medium: {givens: 3-7, clues: 8-10, longest: 4, rung: 2}
    hard: {givens: 1-5, clues: 8-10, longest: 5, rung: 3}
