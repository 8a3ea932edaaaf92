// One line a kind. Its folder defines `const Kind& NAME_kind()`.
GRIDPRESS_KIND(classic)
GRIDPRESS_KIND(sandwich)
GRIDPRESS_KIND(battleship)
