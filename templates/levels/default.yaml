# The levels on offer: kind, then size, then level, easiest first. docs/levels.md explains the keys.
# "rung: 3" means that rungs 1 to 3 finish the puzzle and that it stalls without rung 3.
# scripts/effort-bands measures and writes each `effort`.
classic:
  9:
    starter: {blanks: 16-22, rung: 1, symmetry: half-turn, effort: 0-1.4}
    gentle: {blanks: 28-34, rung: 1, symmetry: half-turn, effort: 0.85+}
    easy: {givens: 36-40, rung: 1, symmetry: half-turn, effort: 1.4+}
    medium: {givens: 29-33, rung: 2, symmetry: half-turn, effort: 2.8+}
    hard: {givens: 25-30, rung: 3, symmetry: half-turn, effort: 7.6+}
    expert: {givens: 22-28, rung: 4, symmetry: half-turn, effort: 10.4+}
    master: {givens: 22-28, rung: 5, symmetry: half-turn, effort: 13.1+}
  # Every 4x4 falls to singles, so its levels differ only in how much there is to fill.
  4:
    starter: {blanks: 4, rung: 1, symmetry: half-turn, effort: 0-0.37}
    gentle: {blanks: 6, rung: 1, symmetry: half-turn, effort: 0.27+}
    easy: {blanks: 8-10, rung: 1, symmetry: half-turn, effort: 0.37+}
  6:
    starter: {blanks: 4-8, rung: 1, symmetry: half-turn, effort: 0-0.61}
    gentle: {blanks: 10-14, rung: 1, symmetry: half-turn, effort: 0.35+}
    easy: {givens: 16-20, rung: 1, symmetry: half-turn, effort: 0.61+}
    medium: {givens: 10-14, rung: 2, symmetry: half-turn, effort: 1.1+}
    hard: {givens: 8-12, rung: 3, symmetry: half-turn, effort: 3.9+}
  8:
    easy: {givens: 28-32, rung: 1, symmetry: half-turn, effort: 0-6.1}
    medium: {givens: 22-26, rung: 2, symmetry: half-turn, effort: 2.1+}
    hard: {givens: 18-24, rung: 3, symmetry: half-turn, effort: 6.1+}
    expert: {givens: 18-24, rung: 4, symmetry: half-turn, effort: 7.9+}
    master: {givens: 18-24, rung: 5, symmetry: half-turn, effort: 9.6+}
  12:
    easy: {givens: 70-76, rung: 1, symmetry: half-turn, effort: 0-12.6}
    medium: {givens: 58-64, rung: 2, symmetry: half-turn, effort: 4.1+}
    hard: {givens: 52-58, rung: 3, symmetry: half-turn, effort: 12.6+}
    expert: {givens: 48-56, rung: 4, symmetry: half-turn, effort: 20+}
    master: {givens: 48-56, rung: 5, symmetry: half-turn, effort: 26.7+}
  16:
    easy: {givens: 132-142, rung: 1, symmetry: half-turn, effort: 0-22}
    medium: {givens: 114-124, rung: 2, symmetry: half-turn, effort: 6.4+}
    hard: {givens: 104-114, rung: 3, symmetry: half-turn, effort: 22+}
    expert: {givens: 100-112, rung: 4, symmetry: half-turn, effort: 42.4+}
    master: {givens: 100-112, rung: 5, symmetry: half-turn, effort: 53.2+}
sandwich:
  9:
    easy: {givens: 30-34, sums: 18, rung: 1-2, effort: 0-13.5}
    medium: {givens: 27, sums: 18, rung: 1-2, effort: 9.3+}
    hard: {givens: 21, sums: 12, rung: 3, effort: 13.5+}
    expert: {givens: 17, sums: 8, rung: 4-5, effort: 26.5+}
  6:
    gentle: {givens: 16-18, sums: 12, rung: 1, effort: 0-4.8}
    easy: {givens: 10-13, sums: 12, rung: 1, effort: 2.1+}
    medium: {givens: 4-6, sums: 12, rung: 1-2, effort: 4.8+}
    hard: {givens: 3-5, sums: 6, rung: 3, effort: 10.6+}
battleship:
  9:
    easy: {givens: 38, rung: 1, symmetry: half-turn, fleet: counts, reveals: 7-12, effort: 0-12.5}
    medium: {givens: 30, rung: 2, symmetry: half-turn, fleet: lines, reveals: 5-9, effort: 6.5+}
    hard: {givens: 27, rung: 3, symmetry: half-turn, fleet: fleet, reveals: 5-7, effort: 12.5+}
    # So few givens are rare in a symmetric grid that must also leave its reveals empty.
    expert: {givens: 22-25, rung: 4, fleet: fleet, reveals: 1-4, effort: 15.5+}
# Every fleet step comes before rung 3 here, so hard and expert need theirs whatever the ships tell.
battleship-linked:
  9:
    easy: {givens: 24-30, clues: 10-14, reveals: 0, rung: 1, fleet: counts, effort: 0-19.8}
    medium: {givens: 16-23, clues: 6-10, reveals: 0, rung: 1-2, fleet: fleet, effort: 12.4+}
    hard: {givens: 12-22, clues: 3-10, reveals: 0, rung: 3, fleet: any, effort: 19.8+}
    expert: {givens: 10-22, clues: 2-10, reveals: 0, rung: 4-5, fleet: any, effort: 24.9+}
  6:
    easy: {givens: 7-11, clues: 5-8, reveals: 0, rung: 1, fleet: counts, effort: 0-10.3}
    medium: {givens: 4-7, clues: 3-6, reveals: 0, rung: 1-2, fleet: fleet, effort: 6.1+}
    hard: {givens: 2-7, clues: 1-6, reveals: 0, rung: 3, fleet: any, effort: 10.3+}
fleet:
  10:
    easy: {reveals: 6-10, fleet: counts, effort: 0-8.7}
    medium: {reveals: 4-7, fleet: lines, effort: 6.3+}
    hard: {reveals: 4-5, fleet: fleet, effort: 8.7+}
    expert: {reveals: 0-3, fleet: fleet, technique: longest-ship, effort: 10.3+}
  6:
    easy: {reveals: 2-4, fleet: counts, effort: 0-5.1}
    medium: {reveals: 1-3, fleet: lines, effort: 2.8+}
    hard: {reveals: 0-2, fleet: fleet, effort: 5.1+}
  7:
    easy: {reveals: 3-5, fleet: counts, effort: 0-5.7}
    medium: {reveals: 2-4, fleet: lines, effort: 3.8+}
    hard: {reveals: 1-3, fleet: fleet, effort: 5.7+}
  8:
    easy: {reveals: 4-7, fleet: counts, effort: 0-7.4}
    medium: {reveals: 3-5, fleet: lines, effort: 4.8+}
    hard: {reveals: 3-4, fleet: fleet, effort: 7.4+}
    expert: {reveals: 0-2, fleet: fleet, technique: longest-ship, effort: 9+}
  9:
    easy: {reveals: 6-10, fleet: counts, effort: 0-8.7}
    medium: {reveals: 4-7, fleet: lines, effort: 5.6+}
    hard: {reveals: 4-5, fleet: fleet, effort: 8.7+}
    expert: {reveals: 0-3, fleet: fleet, technique: longest-ship, effort: 10.1+}
  11:
    easy: {reveals: 8-13, fleet: counts, effort: 0-10.3}
    medium: {reveals: 6-10, fleet: lines, effort: 7+}
    hard: {reveals: 5-7, fleet: fleet, effort: 10.3+}
    expert: {reveals: 0-4, fleet: fleet, technique: longest-ship, effort: 12+}
  12:
    easy: {reveals: 10-16, fleet: counts, effort: 0-12.5}
    medium: {reveals: 7-12, fleet: lines, effort: 8.2+}
    hard: {reveals: 6-8, fleet: fleet, effort: 12.5+}
    expert: {reveals: 0-5, fleet: fleet, technique: longest-ship, effort: 15.1+}
killer:
  9:
    easy: {givens: 16-22, longest: 3, rung: 1, symmetry: half-turn, effort: 0-25.2}
    medium: {givens: 4-10, longest: 4, rung: 2, symmetry: half-turn, effort: 11.2+}
    hard: {givens: 0, longest: 4, rung: 3, effort: 25.2+}
    expert: {givens: 0, longest: 5, rung: 4-5, effort: 49.2+}
  6:
    easy: {givens: 4-8, longest: 3, rung: 1, symmetry: half-turn, effort: 0-8.5}
    medium: {givens: 0, longest: 3, rung: 2, effort: 4.8+}
    hard: {givens: 0, longest: 4, rung: 3, effort: 8.5+}
thermo:
  9:
    easy: {givens: 24-28, clues: 5-7, longest: 6, rung: 1, effort: 0-27.7}
    medium: {givens: 16-21, clues: 6-7, longest: 6, rung: 2, effort: 14.5+}
    hard: {givens: 12-18, clues: 6-7, longest: 6, rung: 3, effort: 27.7+}
    expert: {givens: 10-17, clues: 6-7, longest: 6, rung: 4-5, effort: 36.2+}
  6:
    easy: {givens: 8-10, clues: 3-4, longest: 4, rung: 1, effort: 0-11.6}
    medium: {givens: 3-7, clues: 3-4, longest: 4, rung: 2, effort: 7+}
    hard: {givens: 2-6, clues: 3-4, longest: 4, rung: 3, effort: 11.6+}
arrow:
  9:
    easy: {givens: 24-28, clues: 5-7, longest: 4, rung: 1, effort: 0-26.4}
    medium: {givens: 17-22, clues: 7-8, longest: 4, rung: 2, effort: 16.1+}
    hard: {givens: 13-19, clues: 7-8, longest: 4, rung: 3, effort: 26.4+}
    expert: {givens: 11-18, clues: 7-8, longest: 4, rung: 4-5, effort: 33.7+}
  6:
    easy: {givens: 8-10, clues: 3-4, longest: 4, rung: 1, effort: 0-11.2}
    medium: {givens: 3-7, clues: 3-4, longest: 4, rung: 2, effort: 6.9+}
    hard: {givens: 2-6, clues: 3-4, longest: 4, rung: 3, effort: 11.2+}
skyscraper:
  9:
    easy: {givens: 24-28, clues: 28-36, rung: 1, effort: 0-24.9}
    medium: {givens: 17-22, clues: 22-28, rung: 2, effort: 15.9+}
    hard: {givens: 14-20, clues: 18-24, rung: 3, effort: 24.9+}
    expert: {givens: 13-19, clues: 16-22, rung: 4-5, effort: 32.4+}
  6:
    easy: {givens: 7-10, clues: 16-24, rung: 1, effort: 0-11.9}
    medium: {givens: 2-6, clues: 10-16, rung: 2, effort: 7.1+}
    hard: {givens: 1-5, clues: 8-14, rung: 3, effort: 11.9+}
diagonal:
  9:
    easy: {givens: 28-32, rung: 1, symmetry: half-turn, effort: 0-9.5}
    medium: {givens: 23-27, rung: 2, symmetry: half-turn, effort: 4.3+}
    hard: {givens: 20-25, rung: 3, symmetry: half-turn, effort: 9.5+}
    expert: {givens: 18-24, rung: 4-5, symmetry: half-turn, effort: 12.8+}
  6:
    easy: {givens: 10-14, rung: 1, symmetry: half-turn, effort: 0-4.7}
    medium: {givens: 6-10, rung: 2, effort: 1.7+}
    hard: {givens: 5-9, rung: 3, effort: 4.7+}
jigsaw:
  9:
    easy: {givens: 32-36, rung: 1, symmetry: half-turn, effort: 0-8.7}
    medium: {givens: 26-30, rung: 2, symmetry: half-turn, effort: 3.4+}
    hard: {givens: 21-26, rung: 3, symmetry: half-turn, effort: 8.7+}
    expert: {givens: 18-24, rung: 4-5, symmetry: half-turn, effort: 13.3+}
  6:
    easy: {givens: 12-16, rung: 1, symmetry: half-turn, effort: 0-4.5}
    medium: {givens: 8-12, rung: 2, symmetry: half-turn, effort: 1.6+}
    hard: {givens: 6-10, rung: 3, symmetry: half-turn, effort: 4.5+}
diagonal+killer:
  9:
    easy: {givens: 12-18, longest: 3, rung: 1, symmetry: half-turn, effort: 0-25.3}
    medium: {givens: 2-8, longest: 4, rung: 2, symmetry: half-turn, effort: 12.1+}
    hard: {givens: 0, longest: 4, rung: 3, effort: 25.3+}
    expert: {givens: 0, longest: 5, rung: 4-5, effort: 47.8+}
anti-knight:
  9:
    easy: {givens: 24-28, rung: 1, symmetry: half-turn, effort: 0-10.3}
    medium: {givens: 18-23, rung: 2, symmetry: half-turn, effort: 4.9+}
    hard: {givens: 15-21, rung: 3, symmetry: half-turn, effort: 10.3+}
    expert: {givens: 13-20, rung: 4-5, symmetry: half-turn, effort: 13.8+}
  6:
    easy: {givens: 8-10, rung: 1, effort: 0-3}
# `clues` counts the dots shown. A level without it shows every dot, and the printed rules say so.
kropki:
  9:
    easy: {givens: 22-26, clues: 26-32, rung: 1, effort: 0-29}
    medium: {givens: 14-19, clues: 24-30, rung: 2, effort: 16.4+}
    hard: {givens: 10-16, clues: 24-30, rung: 3, effort: 29+}
    expert: {givens: 8-15, clues: 24-30, rung: 4-5, effort: 38.7+}
  6:
    easy: {givens: 7-10, clues: 10-14, rung: 1, effort: 0-12.6}
    medium: {givens: 3-6, clues: 10-14, rung: 2, effort: 6.9+}
    hard: {givens: 2-5, clues: 9-13, rung: 3, effort: 12.6+}
# Where grids overlap, `givens` counts those of the whole puzzle.
samurai:
  9:
    easy: {givens: 156-168, rung: 1, symmetry: half-turn, effort: 0-33.8}
    medium: {givens: 128-140, rung: 2, symmetry: half-turn, effort: 15.5+}
    hard: {givens: 112-130, rung: 3, symmetry: half-turn, effort: 33.8+}
    expert: {givens: 104-124, rung: 4, symmetry: half-turn, effort: 51+}
    master: {givens: 100-122, rung: 5, symmetry: half-turn, effort: 69+}
twodoku:
  9:
    easy: {givens: 64-72, rung: 1, symmetry: half-turn, effort: 0-16.3}
    medium: {givens: 52-60, rung: 2, symmetry: half-turn, effort: 6.1+}
    hard: {givens: 46-56, rung: 3, symmetry: half-turn, effort: 16.3+}
    expert: {givens: 44-54, rung: 4, symmetry: half-turn, effort: 22.5+}
    master: {givens: 44-54, rung: 5, symmetry: half-turn, effort: 27.8+}
butterfly:
  9:
    easy: {givens: 52-60, rung: 1, symmetry: half-turn, effort: 0-24.5}
    medium: {givens: 40-46, rung: 2, symmetry: half-turn, effort: 6.7+}
    hard: {givens: 34-42, rung: 3, symmetry: half-turn, effort: 24.5+}
    expert: {givens: 32-40, rung: 4, symmetry: half-turn, effort: 35.3+}
    master: {givens: 32-40, rung: 5, symmetry: half-turn, effort: 44.5+}
# These are for the usual four grids. With `grids`, the givens are scaled to suit.
gattai:
  9:
    easy: {givens: 118-130, rung: 1, symmetry: half-turn, effort: 0-30.9}
    medium: {givens: 94-108, rung: 2, symmetry: half-turn, effort: 11.9+}
    hard: {givens: 82-100, rung: 3, symmetry: half-turn, effort: 30.9+}
    expert: {givens: 76-96, rung: 4, symmetry: half-turn, effort: 45.3+}
    master: {givens: 76-96, rung: 5, symmetry: half-turn, effort: 57.3+}
odd-even:
  9:
    easy: {givens: 24-28, clues: 24-30, rung: 1, symmetry: half-turn, effort: 0-24.3}
    medium: {givens: 18-23, clues: 24-30, rung: 2, symmetry: half-turn, effort: 15.7+}
    hard: {givens: 16-22, clues: 24-30, rung: 3, symmetry: half-turn, effort: 24.3+}
    expert: {givens: 14-21, clues: 24-30, rung: 4-5, symmetry: half-turn, effort: 28.7+}
  6:
    easy: {givens: 10-12, clues: 10-14, rung: 1, symmetry: half-turn, effort: 0-9.5}
    medium: {givens: 6-9, clues: 10-14, rung: 2, effort: 4.5+}
    hard: {givens: 5-8, clues: 8-12, rung: 3, effort: 9.5+}
consecutive:
  9:
    easy: {givens: 20-24, rung: 1, symmetry: half-turn, effort: 0-43.4}
    medium: {givens: 6-14, rung: 2, effort: 22.2+}
    hard: {givens: 2-8, rung: 3, effort: 43.4+}
    expert: {givens: 1-6, rung: 4-5, effort: 55.6+}
  6:
    easy: {givens: 4-6, rung: 1, effort: 0-17.3}
    medium: {givens: 1-3, rung: 2, effort: 12.2+}
non-consecutive:
  9:
    easy: {givens: 24-28, rung: 1, symmetry: half-turn, effort: 0-35}
    medium: {givens: 13-19, rung: 2, symmetry: half-turn, effort: 17.7+}
    hard: {givens: 10-16, rung: 3, symmetry: half-turn, effort: 35+}
    expert: {givens: 8-15, rung: 4-5, symmetry: half-turn, effort: 42.2+}
xv:
  9:
    easy: {givens: 22-26, clues: 18-24, rung: 1, symmetry: half-turn, effort: 0-21.4}
    medium: {givens: 14-20, clues: 18-24, rung: 2, symmetry: half-turn, effort: 10.7+}
    hard: {givens: 12-18, clues: 18-24, rung: 3, effort: 21.4+}
    expert: {givens: 10-17, clues: 18-24, rung: 4-5, effort: 27+}
  6:
    easy: {givens: 7-10, clues: 7-11, rung: 1, effort: 0-9.9}
    medium: {givens: 3-7, clues: 7-11, rung: 2, effort: 5+}
    hard: {givens: 2-6, clues: 6-10, rung: 3, effort: 9.9+}
# 108 signs, or 42 on 6x6, are one on every line inside a box, as is the custom.
greater-than:
  9:
    easy: {givens: 22-26, clues: 108, rung: 1, symmetry: half-turn, effort: 0-42.3}
    medium: {givens: 10-16, clues: 108, rung: 2, symmetry: half-turn, effort: 21.6+}
    hard: {givens: 4-10, clues: 108, rung: 3, effort: 42.3+}
    expert: {givens: 0-6, clues: 108, rung: 4-5, effort: 58.7+}
  6:
    easy: {givens: 6-10, clues: 42, rung: 1, symmetry: half-turn, effort: 0-15.9}
    medium: {givens: 2-5, clues: 28-34, rung: 2, effort: 8.7+}
    hard: {givens: 2-5, clues: 20-28, rung: 3, effort: 15.9+}
windoku:
  9:
    easy: {givens: 26-30, rung: 1, symmetry: half-turn, effort: 0-10}
    medium: {givens: 20-24, rung: 2, symmetry: half-turn, effort: 4.6+}
    hard: {givens: 17-22, rung: 3, symmetry: half-turn, effort: 10+}
    expert: {givens: 15-21, rung: 4-5, symmetry: half-turn, effort: 14.3+}
anti-king:
  9:
    easy: {givens: 28-32, rung: 1, symmetry: half-turn, effort: 0-9.7}
    medium: {givens: 22-27, rung: 2, symmetry: half-turn, effort: 4.6+}
    hard: {givens: 19-25, rung: 3, symmetry: half-turn, effort: 9.7+}
    expert: {givens: 18-24, rung: 4-5, symmetry: half-turn, effort: 12.1+}
  6:
    easy: {givens: 10-14, rung: 1, symmetry: half-turn, effort: 0-4.6}
    medium: {givens: 6-10, rung: 2, effort: 1.7+}
    hard: {givens: 5-9, rung: 3, effort: 4.6+}
renban:
  9:
    easy: {givens: 24-28, clues: 6-8, longest: 4, rung: 1, effort: 0-27.2}
    medium: {givens: 17-22, clues: 6-8, longest: 5, rung: 2, effort: 16.3+}
    hard: {givens: 13-20, clues: 6-8, longest: 5, rung: 3, effort: 27.2+}
    expert: {givens: 12-19, clues: 6-8, longest: 5, rung: 4-5, effort: 34.6+}
  6:
    easy: {givens: 8-11, clues: 3-4, longest: 4, rung: 1, effort: 0-9.9}
    medium: {givens: 4-8, clues: 3-4, longest: 4, rung: 2, effort: 6.3+}
    hard: {givens: 3-7, clues: 3-4, longest: 4, rung: 3, effort: 9.9+}
whispers:
  9:
    easy: {givens: 24-28, clues: 5-7, longest: 6, rung: 1, effort: 0-30.5}
    medium: {givens: 16-21, clues: 6-7, longest: 6, rung: 2, effort: 16.3+}
    hard: {givens: 13-19, clues: 6-7, longest: 6, rung: 3, effort: 30.5+}
    expert: {givens: 11-18, clues: 6-7, longest: 6, rung: 4-5, effort: 37.8+}
  6:
    easy: {givens: 8-11, clues: 3-4, longest: 4, rung: 1, effort: 0-11.4}
    medium: {givens: 4-8, clues: 3-4, longest: 4, rung: 2, effort: 6.2+}
    hard: {givens: 3-7, clues: 3-4, longest: 4, rung: 3, effort: 11.4+}
little-killer:
  9:
    easy: {givens: 24-28, clues: 12-16, longest: 5, rung: 1, symmetry: half-turn, effort: 0-22.7}
    medium: {givens: 18-23, clues: 14-18, longest: 6, rung: 2, symmetry: half-turn, effort: 11.1+}
    hard: {givens: 13-19, clues: 14-18, longest: 6, rung: 3, symmetry: half-turn, effort: 22.7+}
    expert: {givens: 11-18, clues: 14-18, longest: 6, rung: 4-5, effort: 30.2+}
  6:
    easy: {givens: 7-10, clues: 8-10, longest: 4, rung: 1, symmetry: half-turn, effort: 0-10.8}
    medium: {givens: 3-7, clues: 8-10, longest: 4, rung: 2, effort: 5.1+}
    hard: {givens: 1-5, clues: 8-10, longest: 5, rung: 3, effort: 10.8+}
