# French. Model-written: have a native speaker read it before you print.
code_page: windows-1252
untitled: Sudoku
locale: fr
kind:
  classic: Sudoku classique
  sandwich: Sudoku sandwich
  battleship: Sudoku bataille navale
  battleship-linked: Sudoku bataille navale liée
  fleet: Bataille navale
  killer: Sudoku killer
  thermo: Sudoku thermomètre
  arrow: Sudoku flèches
  skyscraper: Sudoku gratte-ciel
  diagonal: Sudoku diagonal
  samurai: Sudoku samouraï
  twodoku: Twodoku
  butterfly: Sudoku papillon
  gattai: Sudokus imbriqués
  jigsaw: Sudoku irrégulier
  diagonal+killer: Sudoku killer diagonal
  anti-knight: Sudoku anti-cavalier
  kropki: Sudoku kropki
  odd-even: Sudoku pair-impair
  consecutive: Sudoku consécutif
  non-consecutive: Sudoku non consécutif
  xv: Sudoku XV
  greater-than: Sudoku à inégalités
  windoku: Windoku
  anti-king: Sudoku anti-roi
  renban: Sudoku renban
  whispers: Sudoku murmures
  little-killer: Sudoku petit killer
level: {starter: Découverte, gentle: Très facile, easy: Facile, medium: Moyen, hard: Difficile, expert: Expert, master: Maître, beyond: Extrême}
set:
  digits: les chiffres de 1 à {last}
  extended: les chiffres de 1 à 9 et les lettres de A à {last}
  symbols: "{list}"
  pictures: chaque dessin
  numbers: chaque chiffre
  numbers-or-symbols: chaque chiffre ou symbole
picture: {
  star: étoile, circle: rond, triangle: triangle, square: carré, heart: cœur, cross: croix, moon: lune, diamond: losange, arrow: flèche,
  cat: chat, fish: poisson, owl: hibou, frog: grenouille, pig: cochon, duck: canard, rabbit: lapin, ladybird: coccinelle, elephant: éléphant,
  apple: pomme, banana: banane, grapes: raisin, watermelon: pastèque, pineapple: ananas, cherries: cerises, pear: poire, strawberry: fraise, orange: orange,
  car: voiture, boat: bateau, rocket: fusée, train: train, balloon: montgolfière, plane: avion, bicycle: vélo, tractor: tracteur, bus: bus}

rules:
  grid: Remplissez la grille de sorte que chaque ligne, chaque colonne et chaque bloc contienne {set} une seule fois.
  classic: ""
  samurai: "Un bloc commun à plusieurs grilles doit convenir à toutes. Aucune grille ne se résout seule : passez de l’une à l’autre, en vous aidant des blocs communs."
  twodoku: "Un bloc commun à plusieurs grilles doit convenir à toutes. Aucune grille ne se résout seule : passez de l’une à l’autre, en vous aidant des blocs communs."
  butterfly: "Un bloc commun à plusieurs grilles doit convenir à toutes. Aucune grille ne se résout seule : passez de l’une à l’autre, en vous aidant des blocs communs."
  gattai: "Un bloc commun à plusieurs grilles doit convenir à toutes. Aucune grille ne se résout seule : passez de l’une à l’autre, en vous aidant des blocs communs."
  sandwich: |-
    Un nombre placé devant une ligne ou au-dessus d’une colonne est la somme des chiffres situés entre son 1 et son {last}. Le 1 et le {last} peuvent venir dans n’importe quel ordre et ne comptent pas.
    Une somme de 0 signifie qu’ils sont voisins. Sans nombre, cette règle ne s’applique pas.
  battleship: |-
    La grille cache aussi la flotte dessinée au-dessous. Les navires sont droits, horizontaux ou verticaux, et ne se touchent jamais, pas même par un coin. Le nombre à droite de chaque ligne et sous chaque colonne compte ses cases de navire.
    Une case grisée appartient à un navire ; un navire peut aussi passer sous un chiffre imprimé. Le sudoku et la flotte sont deux jeux distincts. Une fois les deux résolus, reportez les chiffres de chaque navire sur ses points d’interrogation.
  battleship-linked: |-
    La grille cache aussi la flotte dessinée au-dessous. Chaque navire repose sur les chiffres qu’il porte, lus dans un sens ou dans l’autre. Les navires sont droits, ne couvrent aucun chiffre imprimé et ne se touchent jamais, pas même par un coin.
    Un nombre à droite d’une ligne ou sous une colonne compte ses cases de navire. Ni le sudoku ni la flotte ne peuvent se résoudre seuls.
  fleet: |-
    Retrouvez la flotte dessinée sous la grille. Les navires sont droits, horizontaux ou verticaux, et ne se touchent jamais, pas même par un coin. Le nombre à droite de chaque ligne et sous chaque colonne compte ses cases de navire.
    Un rond est un navire d’une case, une pièce arrondie une extrémité, un carré une partie centrale. Les vagues indiquent de l’eau.
  killer: Les chiffres d’une cage en pointillé ont pour somme le petit nombre inscrit dans son coin. Aucun chiffre ne se répète dans une cage.
  thermo: Le long de chaque thermomètre, les chiffres croissent du réservoir rond jusqu’à la pointe, sans être forcément consécutifs.
  arrow: Les chiffres placés le long d’une flèche ont pour somme le chiffre de son cercle. Ils peuvent se répéter si les autres règles le permettent.
  skyscraper: "Chaque chiffre est un immeuble de cette hauteur. Un nombre extérieur compte les immeubles visibles de cet endroit : un immeuble cache tous ceux, plus bas, qui sont derrière lui."
  diagonal: Chacune des deux diagonales grisées doit aussi contenir {set} une seule fois.
  jigsaw: ""
  anti-knight: Deux cases séparées par un saut de cavalier aux échecs doivent être différentes. Le cavalier avance de deux cases en ligne droite, puis d’une sur le côté.
  kropki: Un point blanc relie deux chiffres qui diffèrent de 1. Un point noir relie deux chiffres dont l’un est le double de l’autre. Entre un 1 et un 2, les deux points sont possibles.
  diagonal-lined: Chacune des deux diagonales marquées d’un trait doit aussi contenir {set} une seule fois.
  odd-even: Une case marquée d’un rond gris contient un chiffre impair, une case marquée d’un carré gris un chiffre pair. Une case sans marque peut contenir l’un ou l’autre.
  consecutive: "Une barre relie deux chiffres voisins qui diffèrent de 1. Toutes ces barres sont indiquées : deux voisins sans barre ne diffèrent jamais de 1."
  non-consecutive: Deux cases qui se touchent par un côté ne contiennent jamais des chiffres qui diffèrent de 1. Un 4 n’a donc ni 3 ni 5 à côté, au-dessus ou au-dessous de lui.
  xv: Deux chiffres séparés par un X ont pour somme 10. Deux chiffres séparés par un V ont pour somme 5.
  greater-than: Un signe entre deux cases s’ouvre vers le plus grand chiffre et pointe vers le plus petit. Sans signe, l’un ou l’autre peut être le plus grand.
  windoku: Chacune des quatre fenêtres grisées doit aussi contenir {set} une seule fois.
  anti-king: Deux cases qui se touchent, même par un coin, doivent être différentes. Elles sont à un pas de roi aux échecs.
  renban: Les chiffres d’un ruban sont tous différents et forment une suite sans trou, dans n’importe quel ordre, comme 4, 2, 5, 3. Il peut y avoir des suites sans ruban.
  whispers: Le long d’une ligne ondulée, chaque chiffre diffère du suivant d’au moins {gap}. Un chiffre peut s’y répéter si les autres règles le permettent, et sans ligne, tout écart est possible.
  little-killer: Un nombre hors de la grille est la somme des chiffres de la diagonale que désigne sa flèche. Ils peuvent se répéter si les autres règles le permettent. Une diagonale sans nombre a une somme quelconque.
short:
  grid: Chaque ligne, colonne et bloc doit contenir {set} une seule fois.
  classic: ""
  samurai: ""
  twodoku: ""
  butterfly: ""
  gattai: ""
  sandwich: Chaque nombre extérieur est la somme des chiffres entre le 1 et le {last} de sa rangée.
  battleship: Trouvez aussi la flotte. Les nombres extérieurs comptent les cases de navire, les cases grisées en sont, et les navires ne se touchent jamais, même par un coin. Enfin, reportez les chiffres de chaque navire sur ses points d’interrogation.
  battleship+sandwich: Chaque somme additionne les chiffres entre le 1 et le {last} de sa rangée. Trouvez aussi la flotte. Les cases grisées sont des cases de navire, et les navires ne se touchent jamais, même par un coin. Enfin, reportez les chiffres de chaque navire sur ses points d’interrogation.
  battleship-linked: Les navires reposent sur les chiffres qu’ils portent, lus dans un sens ou dans l’autre, jamais sur un chiffre imprimé. Ils ne se touchent pas, même par un coin. Les nombres extérieurs comptent les cases de navire.
  fleet: Les navires cachés sont droits et ne se touchent jamais, même par un coin. Les nombres extérieurs comptent les cases de navire, et les vagues sont de l’eau.
  killer: Les chiffres d’une cage en pointillé sont tous différents et ont pour somme son petit nombre.
  thermo: Sur un thermomètre, les chiffres croissent du réservoir à la pointe.
  arrow: Les chiffres d’une flèche ont pour somme le chiffre de son cercle.
  skyscraper: Les chiffres sont des hauteurs. Un nombre extérieur compte ceux que l’on voit de là ; les plus hauts cachent les plus bas.
  diagonal: Chaque diagonale grisée aussi.
  jigsaw: ""
  anti-knight: Deux cases à un saut de cavalier doivent être différentes.
  kropki: Un point blanc relie des chiffres qui diffèrent de 1, un point noir un chiffre et son double.
  diagonal-lined: Chaque diagonale tracée aussi.
  odd-even: Les ronds gris sont impairs, les carrés gris pairs ; les autres cases sont libres.
  consecutive: "Deux voisins reliés par une barre diffèrent de 1, les autres jamais : toutes les barres sont indiquées."
  non-consecutive: Deux cases qui se touchent par un côté ne diffèrent jamais de 1.
  xv: Les chiffres reliés par un X font 10, par un V 5.
  greater-than: Chaque signe pointe vers le plus petit chiffre. Tous ne sont pas indiqués.
  windoku: Chaque fenêtre grisée aussi.
  anti-king: Deux cases qui se touchent, même par un coin, doivent être différentes.
  renban: Chaque ruban contient une suite de chiffres consécutifs, dans n’importe quel ordre.
  whispers: Sur une ligne ondulée, deux voisins diffèrent d’au moins {gap}.
  little-killer: Un nombre extérieur est la somme de la diagonale que désigne sa flèche ; un chiffre peut s’y répéter.
screen:
  battleship: Trouvez aussi la flotte. Les nombres extérieurs comptent les cases de navire, les cases grisées en sont, et les navires ne se touchent jamais, même par un coin.
  battleship+sandwich: Chaque somme additionne les chiffres entre le 1 et le {last} de sa rangée. Trouvez aussi la flotte. Les cases grisées sont des cases de navire, et les navires ne se touchent jamais, même par un coin.
child:
  grid: Remplis les cases vides. Chaque ligne, chaque colonne et chaque bloc doit contenir {set}, une seule fois.
  classic: ""
  sandwich: Cherche le 1 et le {last} d’une rangée. Les nombres placés entre eux ont pour somme le nombre écrit hors de la grille. Si c’est 0, le 1 et le {last} sont côte à côte.
  battleship: Trouve ensuite les bateaux. Ils sont droits et ne se touchent jamais, même par un coin. Un nombre à l’extérieur dit combien de cases de sa rangée sont des bateaux. Les cases grises en sont. À la fin, recopie les chiffres de chaque bateau sur ses points d’interrogation.
grid:
  fleet: ""
  samurai: "Cinq grilles de 9×9 se chevauchent : une à chaque coin et une au centre. Dans chaque grille, chaque ligne, colonne et bloc doit contenir une seule fois {set}."
  twodoku: "Deux grilles de 9×9 se chevauchent. Dans chaque grille, chaque ligne, colonne et bloc doit contenir une seule fois {set}."
  butterfly: "Quatre grilles de 9×9 se chevauchent, une à chaque coin du carré. Dans chaque grille, chaque ligne, colonne et bloc doit contenir une seule fois {set}."
  gattai: "Chaque carré de 9×9 bordé d’un trait épais est une grille à part entière. Dans chaque grille, chaque ligne, colonne et bloc doit contenir une seule fois {set}."
  jigsaw: Chaque ligne, colonne et région doit contenir {set} une seule fois.
partial:
  kropki: Tous les points possibles ne sont pas forcément indiqués.
  xv: Tous les X et V possibles ne sont pas forcément indiqués.
complete:
  white: Deux voisins sans point ne diffèrent jamais de 1.
  black: De deux voisins sans point, aucun n’est le double de l’autre.
  x: Deux voisins sans X ne font jamais 10.
  v: Deux voisins sans V ne font jamais 5.
all:
  white: tous les points blancs
  black: tous les points noirs
  x: tous les X
  v: tous les V
together:
  battleship+sandwich: Les sommes sont à gauche et en haut, les nombres de cases de navire à droite et en bas.
  odd-even+thermo: Le réservoir d’un thermomètre n’a pas de contour, et peut être pair ou impair.
  arrow+odd-even: Le cercle d’une flèche peut être pair ou impair.
  greater-than+xv: Un V encadré est la lettre, un V sans cadre est un signe.
  battleship+odd-even: Une case entièrement grisée fait partie d’un navire, et peut être paire ou impaire.
  odd-even+windoku: Une case entièrement grisée est dans une fenêtre, et peut être paire ou impaire.
  diagonal+odd-even: Une case entièrement grisée est sur une diagonale, et peut être paire ou impaire.
word:
  title: Sudoku à mot caché
  joined: "{kind} à mot caché"
  set: chacune des lettres placées sous la grille
  rules: Une fois la grille remplie, un mot se lit sur une ligne ou sur la diagonale qui part du coin supérieur gauche. Il est grisé dans la solution.
  short: Un mot se lit sur une ligne ou sur la diagonale qui part d’en haut à gauche.
  child: Ensuite, trouve le mot caché. Il est sur une ligne, ou il descend en diagonale depuis le coin en haut à gauche.
  example: Dans l’exemple, les lettres grisées forment le mot {word}.
  examples: JEUX, CRAYON, ÉDUCATION
in-grid:
  top-left: "Dans la grille en haut à gauche :"
  top: "Dans la grille du haut :"
  top-right: "Dans la grille en haut à droite :"
  left: "Dans la grille de gauche :"
  middle: "Dans la grille du centre :"
  right: "Dans la grille de droite :"
  bottom-left: "Dans la grille en bas à gauche :"
  bottom: "Dans la grille du bas :"
  bottom-right: "Dans la grille en bas à droite :"
  at: "Dans la grille qui commence ligne {row}, colonne {column} :"
example:
  label: Exemple
  puzzle: Grille
  solved: Solution
  classic: Dans l’exemple, rien ne se répète dans la ligne, la colonne et le bloc grisés.
  unshaded: Dans l’exemple, rien ne se répète dans une ligne, une colonne ou un bloc.
  samurai: Dans l’exemple, la grille grisée est à elle seule un sudoku complet.
  twodoku: Dans l’exemple, la grille grisée est à elle seule un sudoku complet.
  butterfly: Dans l’exemple, la grille grisée est à elle seule un sudoku complet.
  gattai: Dans l’exemple, la grille grisée est à elle seule un sudoku complet.
  sandwich: À la ligne {row} de l’exemple, les chiffres entre le 1 et le {last} font {sum}.
  battleship: Dans l’exemple, chaque total est atteint et aucun navire n’en touche un autre.
  battleship-linked: Dans l’exemple, chaque navire repose sur ses chiffres et aucun n’en touche un autre.
  fleet: Dans l’exemple, chaque total est atteint et aucun navire n’en touche un autre.
  killer: Dans l’exemple, la cage grisée fait {sum}.
  thermo: "Dans l’exemple, un thermomètre part de la ligne {row} et monte ainsi : {digits}."
  arrow: Dans l’exemple, une flèche part de la ligne {row} et fait {sum}.
  skyscraper: Dans l’exemple, un indice {clue} ne voit que les chiffres grisés.
  diagonal: Dans l’exemple, rien ne se répète sur une diagonale grisée.
  jigsaw: Dans l’exemple, rien ne se répète dans la région grisée.
  anti-knight: Dans l’exemple, les cases grisées sont à un saut de cavalier de la case de la ligne {n}, colonne {n}, et en diffèrent donc toutes.
  kropki: Dans l’exemple, le point entre les cases grisées relie {first} et {second}.
  odd-even: Dans l’exemple, chaque chiffre dans un rond gris est impair, et chaque chiffre dans un carré gris est pair.
  consecutive: Dans l’exemple, la barre entre les cases grisées relie {first} et {second}.
  non-consecutive: "Dans l’exemple, les cases grisées entourent un {digit} : aucune ne contient donc {lower} ni {higher}."
  xv: Dans l’exemple, la lettre entre les cases grisées indique que {sum}.
  greater-than: Dans l’exemple, le signe entre les cases grisées indique que {first} est plus grand que {second}.
  windoku: Dans l’exemple, rien ne se répète dans une fenêtre grisée.
  anti-king: Dans l’exemple, les cases grisées touchent les coins de la case de la ligne {n}, colonne {n}, et en diffèrent donc toutes.
  renban: Dans l’exemple, un ruban qui part de la ligne {row} contient {digits}.
  whispers: Dans l’exemple, une ligne ondulée part de la ligne {row} et passe par {digits}.
  little-killer: Dans l’exemple, la diagonale grisée fait {sum}.
also:
  samurai: Chacune des grilles qui se chevauchent est un sudoku à part entière.
  twodoku: Chacune des grilles qui se chevauchent est un sudoku à part entière.
  butterfly: Chacune des grilles qui se chevauchent est un sudoku à part entière.
  gattai: Chacune des grilles qui se chevauchent est un sudoku à part entière.
  sandwich: À la ligne {row}, les chiffres entre le 1 et le {last} font {sum}.
  battleship: Chaque total est atteint, et les navires ne se touchent pas.
  killer: Une cage qui commence à la ligne {row} fait {sum}.
  thermo: Un thermomètre part de la ligne {row} et monte par {digits}.
  arrow: Une flèche part de la ligne {row} et fait {sum}.
  skyscraper: Un nombre extérieur {clue} ne voit que {digits}.
  diagonal: Rien ne se répète sur les deux grandes diagonales.
  jigsaw: Rien ne se répète dans une région.
  anti-knight: Les cases séparées par un saut de cavalier diffèrent toutes.
  kropki: À la ligne {row}, un point relie {first} et {second}.
  odd-even: Les ronds gris sont impairs, et les carrés gris pairs.
  consecutive: À la ligne {row}, une barre relie {first} et {second}.
  non-consecutive: Deux cases voisines par un côté ne diffèrent jamais de 1.
  xv: À la ligne {row}, une lettre indique que {sum}.
  greater-than: À la ligne {row}, un signe indique que {first} est plus grand que {second}.
  windoku: Rien ne se répète dans une fenêtre.
  anti-king: Les cases qui se touchent par un coin diffèrent toutes.
  renban: Un ruban qui part de la ligne {row} contient {digits}.
  whispers: Une ligne ondulée part de la ligne {row} et passe par {digits}.
  little-killer: Une diagonale désignée par une flèche fait {sum}.
table: {between: Cases entre, sums: Sommes possibles}

link:
  puzzle: Grille
  hint: Indice
  step: Étape
  answer: Solution
book:
  contents: Sommaire
  introduction: Introduction
  how-to-play: Règles du jeu
  promise: Chaque grille de ce livre a une seule solution. Dans chaque partie, les plus rapides viennent en premier.
  promise-unsorted: Chaque grille de ce livre a une seule solution.
  mixed: Grilles variées
  puzzle: Grille {first}
  puzzles: Grilles {first} à {last}
  answer-on: Solution page {page}
  answers-on: Solutions page {page}
  answers-on-pages: Solutions pages {page}
  hints: Indices
  answers: Solutions
  notes: Notes
  copyright: © {year} {holder}
  rights: Tous droits réservés. Toute reproduction sans autorisation est interdite.
  proved: Deux solveurs indépendants ont prouvé que chaque grille a une seule solution.
asks:
  rung-1: Cherchez la seule place où un chiffre peut aller.
  rung-2: Il faut parfois trouver le seul chiffre qui reste pour une case.
  rung-3: Notez les candidats, et cherchez les chiffres confinés à quelques cases.
  rung-4: Prenez des notes complètes, car la suite peut venir d’un motif sur plusieurs lignes et colonnes.
  rung-5: Préparez-vous à suivre une chaîne de déductions à travers la grille.
  counts: Fiez-vous aux nombres et aux éléments déjà placés.
  lines: Comparez les façons de remplir une ligne ou une colonne.
  fleet: Demandez-vous où les navires manquants peuvent encore se trouver.
  letter-1: Cherchez la seule place où une lettre peut aller.
  letter-2: Il faut parfois trouver la seule lettre qui reste pour une case.
  letter-3: Notez les candidats, et cherchez les lettres confinées à quelques cases.
  symbol-1: Cherchez la seule place où un symbole peut aller.
  symbol-2: Il faut parfois trouver le seul symbole qui reste pour une case.
  symbol-3: Notez les candidats, et cherchez les symboles confinés à quelques cases.
cover:
  count: {one: "{n} grille", other: "{n} grilles"}
  back: Chaque grille de ce livre a une seule solution, et son niveau dit ce qu’il faut vraiment pour la résoudre.
  kinds: "{n} variantes"
  volume: Tome {n}
  large-print: Gros caractères
  hints: Un indice pour chaque grille
  answers: Avec toutes les solutions
  spine: up
blank: {name: Nom, class: Classe, date: Date, time: Temps}
daily:
  number: Nº {n}
  solution: Solution du {date}
prize:
  title: Jeu-concours
  send-cells: Envoyez-nous le contenu des cases grisées, de haut en bas.
  send-grid: Envoyez-nous votre grille complétée.
  closes: "Participation jusqu’au {date}."
  solution: "La solution paraîtra à partir du {date}."
sheet:
  code: Fiche {code}
  key: "{title} : corrigé"
  tiles: Découpe les étiquettes et pose-les dans les cases vides.
date:
  long: "{weekday} {day} {month} {year}"
  short: "{day} {month}"
  first: 1er

hint:
  guide: Chaque indice montre le premier vrai obstacle d’une grille. Le nom L4C7 désigne la ligne 4, colonne 7.
  boxes: Les blocs sont numérotés de gauche à droite, en partant du haut.
  two-strengths: Chaque grille a deux indices pour son premier vrai obstacle. Le coup de pouce, ci-dessous, dit seulement où regarder. S’il ne suffit pas, passez aux étapes, qui disent ce que vous y trouverez. Remplissez d’abord les cases plus faciles.
  one-strength: Chaque indice dit où regarder au premier vrai obstacle d’une grille. Remplissez d’abord les cases plus faciles.
  steps: "Indices : les étapes"
  start: "Pour commencer :"
  after: "Remplissez d’abord les cases plus faciles ({n} en tout)."
  fleet: "Pour la flotte :"
  beyond: À partir d’ici, cette grille demande plus que les techniques que nous connaissons.
nudge:
  place: Où peut aller {digit} dans {house} ?
  cell: Dans {house}, une case n’a plus qu’un chiffre possible.
  house: Regardez bien {house}.
  digit: Notez toutes les places où {digit} peut encore aller.
  start: Regardez les cases qui ont peu de candidats, en commençant dans {house}.
  clue: Essayez les indications qui touchent {house}.
  ships: Cherchez où les navires manquants peuvent encore tenir.
simple:
  two-strengths: Tu n’avances plus ? Remplis d’abord les cases faciles. Cherche le numéro de ta grille et lis son petit indice. S’il te faut plus d’aide, passe aux étapes.
  one-strength: Tu n’avances plus ? Remplis d’abord les cases faciles. Cherche le numéro de ta grille et lis son petit indice.
  guide: Les lignes se comptent à partir du haut, et les colonnes à partir de la gauche. Donc L2C3 est la case de la ligne 2 et de la colonne 3.
  counting: Les lignes se comptent à partir du haut, et les colonnes à partir de la gauche.
  walkthrough-guide: Ces dessins montrent quelques étapes. À toi de trouver les autres.
  place: Regarde {house}. Où peux-tu mettre « {digit} » ?
  cell: Regarde {house}. Dans une case, une seule chose peut aller.
  only-place: "Regarde {house}. Il n’y a qu’une case pour « {digit} » : ligne {row}, colonne {column}."
  only-digit: Regarde la case de la ligne {row}, colonne {column}. Tu ne peux y mettre que « {digit} ».
key:
  shading: où regarder
  pattern: les cases qui comptent
  ring: chiffre à remarquer
  frame: image à remarquer
  stroke: éliminé
  cross: ne peut pas aller ici
  strong: au moins un bout est vrai
  weak: au plus un bout est vrai
  ship: nouvelle case de navire
  water: nouvelle case d’eau
  found: déjà trouvé
teach:
  first-moves: Les premiers coups
  at-work: Les règles à l’œuvre
  start: Par où commencer
  why: Pourquoi cela marche
  look: Comment chercher
  your-turn: À vous
  exercise: Trouvez l’étape, puis retournez le livre pour la vérifier.
  one-digit: Seules les places de {digit} sont notées.
  earlier: Des étapes précédentes ont déjà éliminé certains candidats.
  later: Un peu plus tard.
  names: Le nom L2C3 désigne la ligne 2, colonne 3.
  walkthroughs: Solutions commentées
  walkthrough-guide: Une solution commentée dessine dans l’ordre les tournants d’une grille, et vous laisse les étapes plus faciles. Quand une étape ne porte que sur un chiffre, lui seul est noté. Le nom L4C7 désigne la ligne 4, colonne 7.
  filled: {one: "D’autres étapes règlent d’abord {n} case.", other: "D’autres étapes règlent d’abord {n} cases."}
  rest: La suite ne demande rien de plus difficile.
  opens-cell: Il ne reste alors que {digit} pour {cell}.
  opens-place: "Dès lors, {house} n’a plus qu’une place pour {digit} : {cell}."
  chain-if: Si {cell} ne vaut pas {digit}, {next} vaut {other}.
  chain-on: Alors {cell} ne vaut pas {digit}, donc {next} vaut {other}.
  chain-if-same: Si {cell} ne vaut pas {digit}, elle vaut {other}.
  chain-on-same: Alors {cell} ne vaut pas {digit}, mais {other}.
  chain-ends: Ainsi {cell} vaut {digit}, ou {next} vaut {other}.
  wing-if: Si {cell} vaut {digit}, {next} vaut {other}.
  wing-itself: Sinon, c’est {cell} qui vaut {other}.
  wing-ends: Dans tous les cas, une case qui voit toutes ces places ne peut pas valoir {other}.
lesson:
  hidden-single:
    title: Singleton caché
    idea: Chaque ligne, colonne et bloc a besoin de chaque chiffre une fois. Choisissez donc un chiffre et un bloc, et cherchez où ce chiffre peut aller. S’il ne lui reste qu’une case, écrivez-le. Cela vaut aussi pour une ligne ou une colonne.
    why: "Un chiffre déjà écrit ferme toute sa ligne, sa colonne et son bloc à ses semblables. Le bloc doit pourtant contenir ce chiffre : la dernière place libre est donc la bonne."
    look: Commencez par un chiffre souvent imprimé. Suivez des yeux la ligne et la colonne de chacun, et voyez quels blocs n’ont plus qu’une place. Passez ensuite au chiffre suivant. Aucune note n’est nécessaire.
    simple: Choisis un bloc, et une chose qui lui manque. Regarde ses cases vides. Cette chose est-elle déjà dans la ligne ou la colonne d’une case ? Alors elle ne peut pas y aller. Quand il ne reste qu’une case, mets-la ! Tu peux faire pareil avec une ligne ou une colonne.
  naked-single:
    title: Singleton nu
    idea: Retournez la question. Choisissez une case vide, et cherchez quels chiffres peuvent y aller. Si sa ligne, sa colonne et son bloc contiennent ensemble tous les chiffres sauf un, c’est celui-là.
    why: Une case voit toutes les autres de sa ligne, de sa colonne et de son bloc, et ne peut en répéter aucune. Elle contient donc le chiffre qui reste.
    look: "Essayez les cases où une ligne bien remplie croise une colonne bien remplie. Comptez à partir de 1 en sautant les chiffres que la case voit. S’il en reste deux ou trois, notez-les en petit : ce sont ses candidats."
    simple: Choisis une case vide. Regarde sa ligne, sa colonne et son bloc. Rien de ce que tu y vois ne peut aller dans ta case. Quand il ne reste qu’une chose, mets-la !
  pointing:
    title: Candidats pointants
    idea: Parfois, toutes les places d’un chiffre dans un bloc sont sur une même ligne ou colonne. Elles pointent dans cette direction, et le chiffre s’élimine du reste de la ligne ou de la colonne.
    why: "Le bloc doit contenir le chiffre, et quelle que soit sa place, la ligne le reçoit aussi. Elle ne peut pas l’avoir deux fois : ses cases hors du bloc perdent ce candidat."
    look: Parcourez les blocs chiffre par chiffre. Dès qu’il reste deux ou trois places alignées, suivez leur direction dans les autres blocs.
  claiming:
    title: Réduction ligne-bloc
    idea: C’est l’inverse des candidats pointants. Si toutes les places d’un chiffre dans une ligne ou une colonne sont dans un même bloc, le reste du bloc ne peut pas le contenir.
    why: "La ligne doit contenir le chiffre, et ne peut le recevoir que dans ce bloc. Le bloc ne l’admet qu’une fois : ses autres cases perdent ce candidat."
    look: Prenez les lignes et les colonnes presque pleines, et cherchez les places de chaque chiffre manquant. Repérez celles qui se serrent dans un seul bloc.
  naked-pair:
    title: Paire nue
    idea: Deux cases d’une même ligne, colonne ou bloc ont les deux mêmes candidats, et aucun autre. À elles deux, elles prennent ces deux chiffres. Éliminez-les des autres cases de la ligne, de la colonne ou du bloc.
    why: Si l’une prend le premier chiffre, l’autre prend le second. Si une troisième case en prenait un, il n’en resterait qu’un pour deux cases.
    look: Notez toutes les cases qui n’ont que deux candidats, et cherchez des jumelles qui se voient. Si elles partagent une ligne et un bloc, nettoyez les deux.
  hidden-pair:
    title: Paire cachée
    idea: Dans une ligne, une colonne ou un bloc, deux chiffres ne vont que dans les deux mêmes cases. D’autres candidats peuvent y cacher la paire, mais aucun n’est le bon. Éliminez-les.
    why: Deux chiffres ont besoin de deux cases, et il n’y a que celles-là. Si l’une prenait autre chose, un des chiffres n’aurait plus de place.
    look: Notez chaque chiffre qui n’a que deux places dans une ligne, une colonne ou un bloc. Quand un second chiffre a les deux mêmes places, vous tenez une paire.
  naked-triple:
    title: Triplet nu
    idea: Trois cases d’une même ligne, colonne ou bloc n’ont en tout que trois candidats. Aucune n’a besoin d’avoir les trois. Éliminez ces chiffres des autres cases de la ligne, de la colonne ou du bloc.
    why: Ces cases doivent toutes différer, et il y a autant de chiffres que de cases. Elles les prennent donc tous, dans un ordre ou un autre.
    look: Partez d’une case qui a peu de candidats, et cherchez parmi ses voisines celles qui ajoutent peu de chiffres. Arrêtez-vous quand vous avez autant de cases que de chiffres.
  hidden-triple:
    title: Triplet caché
    idea: Dans une ligne, une colonne ou un bloc, trois chiffres ne vont que dans les trois mêmes cases. Éliminez tous les autres candidats de ces cases.
    why: Il y a autant de cases que de chiffres qui en ont besoin. Si l’une prenait autre chose, un chiffre n’aurait plus de place.
    look: Là où beaucoup de cases sont vides, relevez les chiffres qui ont peu de places. Cherchez un groupe dont les places retombent toujours dans les mêmes cases.
  naked-quad:
    title: Quadruplet nu
    idea: Quatre cases d’une même ligne, colonne ou bloc n’ont en tout que quatre candidats. Éliminez ces chiffres des autres cases de la ligne, de la colonne ou du bloc.
  hidden-quad:
    title: Quadruplet caché
    idea: Dans une ligne, une colonne ou un bloc, quatre chiffres ne vont que dans les quatre mêmes cases. Éliminez tous les autres candidats de ces cases.
  x-wing:
    title: X-wing
    idea: Dans deux lignes, un chiffre n’a que deux places, situées dans les deux mêmes colonnes. Ces quatre cases sont les coins d’un rectangle. Éliminez le chiffre du reste des deux colonnes. Lignes et colonnes peuvent échanger leurs rôles.
    why: Chaque ligne a besoin du chiffre, et elles ne peuvent pas le prendre dans la même colonne. Il occupe donc deux coins opposés, sur l’un des traits d’un X. Dans les deux cas, les deux colonnes le reçoivent.
    look: Prenez un chiffre, et repérez les lignes où il a exactement deux places. Voyez si deux d’entre elles se correspondent. Faites ensuite de même avec les colonnes.
  swordfish:
    title: Espadon
    idea: L’espadon est un X-wing à trois lignes. Dans trois lignes, toutes les places d’un chiffre tiennent dans les trois mêmes colonnes. Éliminez le chiffre du reste de ces colonnes. Lignes et colonnes peuvent échanger leurs rôles.
    why: "Chaque ligne a besoin du chiffre, et le prend dans une colonne différente. Il y a autant de colonnes que de lignes : chacune le reçoit donc de ces lignes."
    look: Prenez un chiffre, et relevez ses colonnes dans chaque ligne où il a peu de places. Cherchez des lignes qui n’ont en tout pas plus de colonnes qu’elles ne sont de lignes.
  jellyfish:
    title: Méduse
    idea: Dans quatre lignes, toutes les places d’un chiffre tiennent dans les quatre mêmes colonnes. Éliminez le chiffre du reste de ces colonnes. Lignes et colonnes peuvent échanger leurs rôles.
  skyscraper:
    title: Gratte-ciel
    idea: Dans deux lignes, ou deux colonnes, un chiffre n’a que deux places. Deux de ces places sont alignées, comme le sol sous deux tours. Les deux autres sont les toits. Éliminez le chiffre de toute case qui voit les deux toits.
    why: Les deux places qui se voient ne peuvent pas contenir toutes deux le chiffre. L’une au moins en est privée, et sa partenaire le contient alors. Au moins une des deux extrémités est donc vraie.
    look: Prenez un chiffre, et tracez un trait partout où il a exactement deux places dans une ligne, une colonne ou un bloc. Cherchez deux traits dont des bouts se voient, puis les cases que voient les deux autres bouts.
  kite:
    title: Cerf-volant
    idea: "Un chiffre n’a que deux places dans une ligne, et deux dans une colonne. Une place de chacune est dans un même bloc : c’est le cerf-volant, avec ses deux ficelles. Éliminez le chiffre de la case qui voit les deux extrémités."
  turbot:
    title: Turbot
    idea: Un chiffre n’a que deux places dans un bloc, et deux dans une ligne, une colonne ou un autre bloc. Une place de chaque paire en voit une de l’autre. Éliminez le chiffre de toute case qui voit les deux extrémités.
  xy-wing:
    title: XY-wing
    idea: Une case à deux candidats, le pivot, voit deux autres cases à deux candidats, les ailes. Chaque aile partage un chiffre différent avec le pivot, et toutes deux ont le même troisième chiffre. Éliminez-le de toute case qui voit les deux ailes.
    why: Quel que soit le chiffre que prend le pivot, une aile le perd et garde le troisième. Vous ne savez pas laquelle, mais une case qui voit les deux est battue dans tous les cas.
    look: Entourez les cases qui ont exactement deux candidats. Essayez chacune comme pivot, et cherchez deux cases qui ferment un cercle de trois chiffres, comme 1 et 2, 1 et 3, 2 et 3.
  xyz-wing:
    title: XYZ-wing
    idea: Ici, le pivot a trois candidats. Il voit deux ailes qui en ont chacune deux, et un chiffre est commun aux trois cases. Éliminez-le de toute case qui voit les trois.
    why: Si le pivot prend un de ses autres chiffres, une aile garde le chiffre commun. Sinon, le pivot le contient lui-même. Une des trois cases l’a donc toujours.
    look: Cherchez une case à trois candidats qui a une aile dans son bloc, et l’autre dans sa ligne ou sa colonne. Les cases à nettoyer sont à leur croisement.
  x-chain:
    title: Chaîne X
    idea: Une chaîne suit un chiffre à travers la grille. Un trait plein relie ses deux seules places dans une ligne, une colonne ou un bloc. Un pointillé relie deux places qui se voient. Alternez-les, avec un trait plein à chaque bout, et éliminez le chiffre de toute case qui voit les deux bouts.
    why: Supposez que la première place ne contient pas le chiffre. Alors la deuxième le contient, la troisième non, la quatrième oui, et ainsi jusqu’à la dernière. Au moins un des deux bouts le contient donc.
    look: Tracez tous les traits pleins d’un chiffre. Sautez du bout de l’un au début d’un autre qu’il voit. Après chaque trait plein, cherchez les cases qui voient ce bout et votre point de départ.
  xy-chain:
    title: Chaîne XY
    idea: Cette chaîne passe par des cases à deux candidats. Chacune voit la suivante et partage un chiffre avec elle. Si le même chiffre reste libre aux deux bouts, éliminez-le de toute case qui les voit tous deux.
    why: Supposez que la première case ne vaut pas ce chiffre. Elle vaut alors l’autre, ce qui force la suivante, comme des dominos, jusqu’à ce que la dernière vaille ce chiffre. Au moins un des bouts le contient donc.
    look: Choisissez une case à deux candidats, gardez un chiffre en tête et supposez l’autre. Suivez ce que cela force dans les cases à deux candidats, jusqu’à retrouver le chiffre gardé.
  alternating-chain:
    title: Chaîne alternée
    idea: "Un trait plein relie deux candidats dont au moins un est vrai : les deux seuls chiffres d’une case, ou les deux seules places d’un chiffre. Un pointillé en relie deux qui s’excluent. Alternez-les, avec un trait plein à chaque bout, et éliminez tout candidat qui contredit les deux bouts."
    why: Si le premier candidat est faux, le deuxième est vrai, le troisième faux, et ainsi jusqu’au dernier, qui est vrai. Au moins un bout est donc vrai, et ce qui contredit les deux est faux.
    look: Repérez les cases à deux candidats et les chiffres à deux places. Partez de l’un d’eux, et changez de chiffre dans une case chaque fois que cela mène plus loin. Vérifiez les bouts après chaque trait plein.
  sandwich:
    start: "Cherchez d’abord le 1 et le plus grand chiffre : ils sont le pain de chaque sandwich. Une grande somme les écarte vers les bords, une petite les rapproche. Une fois les deux placés, cherchez quels chiffres font la somme entre eux."
  battleship:
    start: Traitez le sudoku et la flotte comme deux jeux. Pour la flotte, marquez de l’eau dans chaque ligne dont le total est atteint, et aux coins de chaque case de navire. Cherchez ensuite une ligne qui a besoin de toutes ses cases libres, puis les places du plus long navire.
  fleet:
    start: Marquez de l’eau dans chaque ligne dont le total est atteint, et aux coins de chaque case de navire. Cherchez ensuite une ligne qui a besoin de toutes ses cases libres, puis les places du plus long navire.
  killer:
    start: "Le plus facile est une cage à une seule case libre. Retranchez ses autres chiffres de sa somme. Passez ensuite aux petites cages dont la somme est très basse ou très haute, car peu de chiffres la donnent. Chaque ligne, colonne et bloc a aussi le même total : les cages qui s’y trouvent peuvent laisser une case à calculer."
  samurai:
    start: Avancez dans une grille jusqu’à ce qu’elle résiste, en soignant ses blocs partagés. Chaque chiffre écrit là aide l’autre grille. Chaque schéma montre une seule grille, avec ses propres lignes et colonnes.
  sandwich-gap.title: La largeur du sandwich
  sandwich-gap.why: Peu de cases ne peuvent pas faire une grande somme, ni beaucoup de cases une petite. La somme fixe donc l’écart entre les deux bouts, et un bout ne peut pas être là où l’autre n’aurait pas de place.
  sandwich-ends.title: Les bouts du sandwich
  sandwich-ends.why: La ligne a besoin de son 1 et de son plus grand chiffre. S’il ne leur reste que deux cases, tout autre chiffre dans l’une d’elles priverait un bout de sa place.
  sandwich-last.title: La dernière case du sandwich
  sandwich-last.why: Les chiffres entre les deux bouts doivent faire exactement la somme. Quand il n’en manque qu’un, il vaut la somme moins les autres.
  sandwich-filling.title: La garniture
  sandwich-filling.why: Une fois les deux bouts placés, peu de groupes de chiffres différents font la somme. Un chiffre absent de tous ces groupes est hors du sandwich, et un chiffre présent dans tous est dedans.
  sandwich-sum.title: Une somme impossible
  sandwich-sum.why: Le vrai sandwich a deux bouts, et entre eux des chiffres qui font la somme. Essayez les places qui restent pour les bouts. Ce qui n’entre dans aucun sandwich possible est forcément faux.
  sandwich-ways.title: Quelques sandwichs possibles
  sandwich-all-ways.title: Tous les sandwichs possibles
  revealed-shape.title: La forme d’un navire
  revealed-shape.why: Les navires sont droits, et la forme d’un morceau montre où le sien continue. Un bout se prolonge par son côté plat, et un milieu par deux côtés opposés. Au-delà d’un côté arrondi, il n’y a que de l’eau.
  count-reached.title: Un total atteint
  count-reached.why: "Un total est exact. Dès qu’une ligne a autant de cases de navire, une de plus serait de trop : toutes les autres sont de l’eau."
  ship-corners.title: De l’eau aux coins
  ship-corners.why: Une case au coin d’une case de navire n’appartient pas au même navire, car les navires sont droits. Elle n’appartient pas non plus à un autre, car ils ne se touchent jamais.
  count-needs-all.title: Un total qui prend toutes les cases
  count-needs-all.why: Il manque à la ligne autant de cases de navire qu’elle a de cases libres. Si une seule était de l’eau, elle n’atteindrait pas son total.
  ship-too-long.title: Un navire trop long
  ship-too-long.why: Des cases de navire côte à côte forment un seul navire. Si remplir une case donnait un navire plus long que tous ceux qui sont possibles, cette case est de l’eau.
  one-spare.title: Une case de trop
  one-spare.why: Si une seule case libre d’une ligne peut être de l’eau, sur deux cases au moins une est un navire. Une case qui en touche deux par un coin est donc de l’eau dans tous les cas.
  line-fillings.title: Peu de façons de remplir une ligne
  line-fillings.why: "Dressez la liste des façons d’atteindre le total de la ligne. L’une d’elles est la bonne : une case qui est un navire dans toutes en est un, et de même pour l’eau."
  line-all-ways.title: Toutes les façons de remplir une ligne
  ship-extent.title: L’étendue d’un navire
  ship-extent.why: Un navire inachevé doit devenir l’un de ceux qui manquent. Essayez-les tous à cet endroit. Ce qu’ils couvrent tous est un navire, et ce qu’ils touchent tous est de l’eau.
  longest-ship.title: Le plus long navire
  longest-ship.why: Le plus long navire manquant est forcément quelque part, et c’est lui qui a le moins de places. Une case qu’il couvre toujours est un navire, et une case qu’il touche toujours est de l’eau.
  out-of-reach.title: Hors de portée
  out-of-reach.why: Toute case de navire encore à trouver appartient à un navire manquant. Si aucun d’eux ne peut couvrir une case, rien ne peut plus la remplir.
  ship-place.title: La seule place d’un navire
  ship-place.why: Chaque navire de la liste est forcément quelque part, sur des cases qui acceptent ses chiffres. S’il ne reste qu’une telle place, c’est la bonne.
  ship-places.title: Les places d’un navire
  ship-places.why: "Le navire occupe l’une des rares places qui conviennent à ses chiffres. Inutile de savoir laquelle : ce qui est vrai pour toutes est vrai."
  ship-cover.title: Quel est ce navire ?
  ship-cover.why: Une case de navire appartient à l’un des navires de la liste, et peu d’entre eux y tiennent avec leurs chiffres. Ce qu’ils ont tous en commun est vrai.
  fleet-complete.title: La flotte au complet
  fleet-complete.why: La grille cache les navires de la liste, et aucun autre. Quand ils sont tous trouvés, toutes les autres cases sont de l’eau.
  cage-last.title: La dernière case d’une cage
  cage-last.why: Une cage doit faire exactement sa somme. Quand il ne lui manque qu’un chiffre, il vaut la somme moins les autres.
  cage-repeat.title: Pas de doublon dans une cage
  cage-repeat.why: Aucun chiffre ne se répète dans une cage. Un chiffre écrit ferme donc toutes les autres cases de sa cage, même hors de sa ligne, de sa colonne et de son bloc.
  cage-least-most.title: Minimum et maximum d’une cage
  cage-least-most.why: Les cases d’une cage se partagent une somme. Si les autres sont au plus bas, une case reçoit son maximum. Si elles sont au plus haut, elle reçoit son minimum.
  cage-combinations.title: Les combinaisons d’une cage
  cage-combinations.why: "Dressez la liste des façons de faire encore la somme de la cage avec des chiffres différents. L’une d’elles est la bonne : un candidat qu’aucune n’utilise est forcément faux."
  cage-more-combinations.title: Davantage de combinaisons
  cage-needs.title: Le chiffre nécessaire à une cage
  cage-needs.why: Si tous les groupes de chiffres qui font la somme contiennent un même chiffre, la cage doit l’avoir. Quand une seule de ses cases l’accepte, il va là.
  cage-fillings.title: L’ordre dans une cage
  cage-more-fillings.title: Davantage d’ordres dans une cage
  cage-all-ways.title: Toutes les façons de remplir une cage
  cage-locked.title: Un chiffre enfermé dans une cage
  cage-locked.why: Une cage partage ses chiffres avec les lignes et les blocs qu’elle traverse. Si l’un d’eux ne trouve un chiffre que dans la cage, elle doit l’utiliser. Et un chiffre nécessaire à la cage est exclu de toute case qui voit toutes ses places.
  lone-innie.title: La case qui reste
  lone-innie.why: "Chaque ligne, colonne et bloc a les mêmes chiffres, donc le même total : 45 dans une grille 9×9. Si des cages couvrent cette zone à une case près, la différence des deux totaux est le chiffre de cette case."
  innies.title: Les cases qui restent
  innies.why: On connaît le total de quelques lignes, colonnes ou blocs, et celui des cages qui les couvrent presque. La différence est la somme des cases qui restent ou qui dépassent. Traitez-les comme une nouvelle somme, dont les chiffres peuvent se répéter s’ils ne se voient pas.
  thermo-room.title: La place sur un thermomètre
  thermo-room.why: Chaque case d’un thermomètre dépasse la précédente d’au moins 1. Il faut donc à un chiffre un plus petit pour chaque case avant lui, et un plus grand pour chaque case après lui.
  thermo-order.title: Des chiffres croissants
  thermo-order.why: Les chiffres montent à chaque pas. Le minimum d’une case relève donc toutes les cases suivantes, et son maximum abaisse toutes les précédentes.
  thermo-squeeze.title: Entre deux chiffres
  thermo-squeeze.why: Les cases libres doivent monter entre les chiffres qui les encadrent. S’il n’y a dans cet intervalle qu’autant de chiffres que de cases, chaque case n’a qu’un choix.
  arrow-last.title: La dernière case d’une flèche
  arrow-last.why: Le cercle est égal à la somme de sa flèche. Quand une seule de leurs cases est libre, une addition ou une soustraction donne son chiffre.
  arrow-least-most.title: Minimum et maximum d’une flèche
  arrow-least-most.why: Le cercle se situe entre le minimum et le maximum de sa flèche. À son tour, une case de la flèche ne peut contenir que ce que le cercle laisse après la part des autres.
  arrow-sum.title: Les sommes d’une flèche
  arrow-sum.why: "Dressez la liste des façons dont les candidats de la flèche donnent un candidat du cercle. L’une d’elles est la bonne : un candidat qu’aucune n’utilise est forcément faux."
  arrow-more-sums.title: Davantage de sommes d’une flèche
  arrow-all-ways.title: Toutes les sommes d’une flèche
  view-of-one.title: Une vue de un
  view-of-one.why: Le premier immeuble est toujours visible, et le plus haut aussi. Si l’on n’en voit qu’un, c’est le même.
  view-room.title: De la place pour la vue
  view-room.why: Derrière un haut immeuble, on ne voit que les rares qui le dépassent. S’il est trop près du bord, ceux-là et ceux de devant ne suffisent pas à faire le compte.
  view-hidden.title: Les immeubles cachés
  view-hidden.why: "Le plus haut immeuble est toujours visible. S’il complète le compte, aucun autre ne doit apparaître avant lui : ils sont donc plus bas qu’un immeuble déjà visible."
  edge-view.title: Quelques vues possibles
  edge-view.why: "Rien n’est visible derrière le plus haut immeuble : seul compte le début de la ligne. Dressez la liste des débuts qui donnent la bonne vue. L’un d’eux est le bon, et un candidat qu’aucun n’utilise est faux."
  view-more-ways.title: Davantage de vues possibles
  view-all-ways.title: Toutes les vues possibles
  kropki-dot.title: Lire un point
  kropki-dot.why: "Un chiffre près d’un point a besoin d’un partenaire de l’autre côté : à 1 d’écart pour un point blanc, son double ou sa moitié pour un noir. Un candidat sans partenaire est forcément faux."
  missing-dot.title: Un point absent
  missing-dot.why: Quand tous les points possibles sont indiqués, un bord nu est aussi un indice. Un candidat qui y exigerait un point, quel que soit le voisin, est forcément faux.
  parity.title: Pair ou impair
  parity.why: La marque dit si son chiffre est pair ou impair. Cela élimine environ la moitié des candidats avant même de regarder une autre case.
  consecutive-bar.title: Lire une barre
  consecutive-bar.why: Un chiffre près d’une barre a besoin, de l’autre côté, du chiffre qui le précède ou le suit. Si cette case n’accepte aucun des deux, le candidat est faux.
  missing-bar.title: Une barre absente
  missing-bar.why: "Toutes les barres sont indiquées : deux voisins sans barre ne diffèrent jamais de 1. Un candidat a besoin, à côté, d’un chiffre distant d’au moins 2."
  neighbour-gap.title: Des voisins écartés
  neighbour-gap.why: Deux voisins ne peuvent être ni égaux ni distants de 1. Un candidat a donc besoin, à côté, d’un chiffre distant d’au moins 2, sans quoi il est faux.
  xv-sum.title: Lire un X ou un V
  xv-sum.why: "Un chiffre près d’une lettre n’a qu’un partenaire : son complément à 10 pour un X, à 5 pour un V. Si l’autre case ne peut pas le recevoir, le candidat est faux."
  missing-letter.title: Une lettre absente
  missing-letter.why: Quand toutes les lettres possibles sont indiquées, un bord nu est aussi un indice. Un candidat qui y exigerait une lettre, quel que soit le voisin, est forcément faux.
  greater-sign.title: Lire un signe
  greater-sign.why: La plus grande case doit dépasser le minimum de la plus petite. Et la plus petite doit rester sous le maximum de la plus grande.
  renban-repeat.title: Pas de doublon dans un ruban
  renban-repeat.why: Une suite contient chacun de ses chiffres une seule fois. Un chiffre écrit ferme donc toutes les autres cases de son ruban, même hors de sa ligne, de sa colonne et de son bloc.
  renban-runs.title: Les suites d’un ruban
  renban-runs.why: Un ruban contient une suite sans trou, aussi longue que lui. Peu de suites s’accordent avec ses chiffres et ses candidats, et un chiffre absent de toutes est forcément faux.
  renban-needs.title: Le chiffre nécessaire à un ruban
  renban-needs.why: Les suites possibles d’un ruban se chevauchent. Un chiffre présent dans toutes est forcément dans le ruban, quelle que soit la bonne.
  renban-fillings.title: L’ordre dans un ruban
  renban-fillings.why: "Chaque chiffre de la suite a besoin d’une case à lui qui l’accepte. Essayez tous les ordres. L’un d’eux est le bon : un candidat qu’aucun n’utilise est forcément faux."
  whisper-gap.title: L’écart sur une ligne ondulée
  whisper-gap.why: "Un chiffre d’une ligne ondulée a besoin d’un voisin éloigné : petits et grands chiffres alternent. Un candidat sans chiffre assez éloigné dans la case voisine est forcément faux."
  whisper-sides.title: Les deux côtés d’une case
  whisper-sides.why: Un chiffre proche du milieu a très peu de partenaires assez éloignés. S’il n’en reste qu’un, ses deux voisins sur la ligne devraient le prendre, ce qui est impossible s’ils se voient.
  diagonal-limit.title: Minimum et maximum d’une diagonale
  diagonal-limit.why: Les cases d’une diagonale se partagent une somme. Si les autres sont au plus bas, une case reçoit son maximum. Si elles sont au plus haut, elle reçoit son minimum.
  diagonal-pair.title: Les deux dernières cases d’une diagonale
  diagonal-pair.why: Les deux dernières cases doivent faire ce qui manque à la somme. Chaque candidat de l’une n’a donc qu’un partenaire dans l’autre, sans lequel il est faux.
  diagonal-fillings.title: Toutes les façons de remplir une diagonale
  diagonal-fillings.why: "Un chiffre peut se répéter sur une diagonale, mais pas dans un même bloc. Essayez toutes les façons de faire la somme. L’une est la bonne : un candidat qu’aucune n’utilise est faux."
letter: {row: L, column: C}
house:
  row: la ligne {n}
  column: la colonne {n}
  box: le bloc {n}
  region: la région de {cell}
  diagonal: la diagonale partant de {cell}
  window: la fenêtre {n}
  top-left: le bloc en haut à gauche
  top-middle: le bloc en haut au milieu
  top-right: le bloc en haut à droite
  middle-left: le bloc du milieu à gauche
  middle-middle: le bloc central
  middle-right: le bloc du milieu à droite
  bottom-left: le bloc en bas à gauche
  bottom-middle: le bloc en bas au milieu
  bottom-right: le bloc en bas à droite
then:
  or: "{list} ou {last}"
  placed: Donc {cell} vaut {digit}.
  one-of-placed: "{cell} vaut {digit}"
  all-placed: Donc {list}.
  struck: Éliminez {list}.
  from: "{digits} en {cells}"
  ships: "Navire : {cells}."
  water: "Eau : {cells}."
step:
  hidden-single: "{house} n’a plus qu’une place pour {digits} : {cells}."
  naked-single: Seul {digits} peut encore aller en {cells}.
  pointing: Dans {house}, toutes les places de {digits} sont dans {cover}.
  claiming: Dans {house}, toutes les places de {digits} sont dans {cover}.
  naked-pair: Dans {house}, {cells} ne peuvent contenir que {digits} (paire nue).
  naked-triple: Dans {house}, {cells} ne peuvent contenir que {digits} (triplet nu).
  naked-quad: Dans {house}, {cells} ne peuvent contenir que {digits} (quadruplet nu).
  hidden-pair: Dans {house}, {digits} ne vont qu’en {cells} (paire cachée).
  hidden-triple: Dans {house}, {digits} ne vont qu’en {cells} (triplet caché).
  hidden-quad: Dans {house}, {digits} ne vont qu’en {cells} (quadruplet caché).
  x-wing: Dans {house}, {digits} ne va que dans {cover} (X-wing).
  swordfish: Dans {house}, {digits} ne va que dans {cover} (espadon).
  jellyfish: Dans {house}, {digits} ne va que dans {cover} (méduse).
  skyscraper: "{house} n’ont que deux places pour {digits}, et deux de ces places se voient : {first} ou {last} vaut donc {digits} (gratte-ciel)."
  kite: "{house} n’ont que deux places pour {digits}, et deux de ces places se voient : {first} ou {last} vaut donc {digits} (cerf-volant)."
  turbot: "{house} n’ont que deux places pour {digits}, et deux de ces places se voient : {first} ou {last} vaut donc {digits} (turbot)."
  xy-wing: Quoi que contienne {first}, l’une des cases {cells} vaut {digits} (XY-wing).
  xyz-wing: Quoi que contienne {first}, l’une des cases {cells} vaut {digits} (XYZ-wing).
  x-chain: "Si le premier de ces candidats est faux, les suivants sont vrais et faux tour à tour ; le premier ou le dernier est donc vrai : {chain} (chaîne X)."
  xy-chain: "Si le premier de ces candidats est faux, les suivants sont vrais et faux tour à tour ; le premier ou le dernier est donc vrai : {chain} (chaîne XY)."
  alternating-chain: "Si le premier de ces candidats est faux, les suivants sont vrais et faux tour à tour ; le premier ou le dernier est donc vrai : {chain} (chaîne alternée)."
  sandwich-sum: Dans {house}, la somme {clue} ne s’obtient que de quelques façons, avec {digits} parmi {cells}.
  sandwich-sum-gap: Dans {house}, la somme {clue} demande un écart de {length} ; {digits} sont donc parmi {cells}.
  sandwich-sum-neighbours: Dans {house}, la somme {clue} rend {digits} voisins, parmi {cells}.
  sandwich-sum-filling: Dans {house}, {digits} sont en {cells}, et les chiffres entre eux doivent faire {clue}.
  revealed-shape: La forme en {cells} montre le sens de son navire.
  count-reached: "{house} a atteint son total de {clue}."
  ship-corners: Aucun navire ne peut toucher {cells} par un coin.
  count-needs-all: "{house} a besoin de toutes ses cases libres pour atteindre {clue}."
  line-fillings: Toutes les façons d’atteindre {clue} dans {house} s’accordent en partie.
  ship-extent: Tous les navires manquants qui pourraient couvrir {cells} s’accordent en partie.
  longest-ship: Toutes les places restantes pour les plus longs navires manquants, de longueur {length}, s’accordent en partie.
  out-of-reach: Certaines cases sont hors de portée de tous les navires manquants.
  ship-place: Le navire {ship} n’a plus d’autre place que {cells}.
  fleet-complete: Tous les navires sont trouvés.
  ship-places: Le navire {ship} n’a plus que quelques places, parmi {cells}, et elles s’accordent en partie.
  ship-cover: Seuls quelques navires de la liste pourraient couvrir {cells}, et ils s’accordent en partie.
  cage-combinations: La cage {cells} ne peut faire {clue} que de quelques façons.
  cage-combinations-one: La cage {cells} ne peut faire {clue} qu’avec {digits}.
  cage-locked: Comparez les façons dont la cage {cells} peut faire {clue} avec les chiffres qui manquent à ses lignes, colonnes et blocs.
  lone-innie: "Dans {house}, ôtez du total les cages entières : ce qui reste, {cells}, vaut {clue}."
  lone-innie-outside: "Les cages qui couvrent {house} dépassent ce total de la case qui déborde : {cells} vaut {clue}."
  innies: "Dans {house}, ôtez du total les cages entières : les cases restantes, {cells}, font {clue}."
  innies-outside: "Les cages qui couvrent {house} dépassent ce total des cases qui débordent : {cells} font {clue}."
  thermo-order: Les chiffres doivent croître sur le thermomètre de {first} à {last}.
  arrow-sum: La flèche qui finit en {last} doit avoir pour somme son cercle en {first}.
  edge-view: En regardant {house} depuis {first}, le nombre de chiffres visibles doit être {clue}.
  cage-last: La cage de {clue} contient déjà {sums}, et sa seule case libre est {open}.
  cage-last-alone: La cage de {clue} n’a qu’une case, {open}.
  cage-repeat: La cage de {clue} en {open} contient déjà {digits}, et aucun chiffre ne se répète dans une cage.
  cage-least-most-high: Pour compléter leur cage de {clue}, {open} doivent faire {rest}. Le minimum pour {others} est {sums}, donc {cell} vaut au plus {bound}.
  cage-least-most-low: Pour compléter leur cage de {clue}, {open} doivent faire {rest}. Le maximum pour {others} est {sums}, donc {cell} vaut au moins {bound}.
  cage-combinations-all: Pour compléter leur cage de {clue}, {open} doivent faire {rest}. Ce ne peut être que {sums}.
  cage-combinations-left: Pour compléter leur cage de {clue}, {open} doivent faire {rest}. Avec les chiffres qui y sont possibles ({fitting}), ce ne peut être que {sums}.
  cage-more-combinations-all: Pour compléter leur cage de {clue}, {open} doivent faire {rest}. Ce ne peut être que {sums}.
  cage-more-combinations-left: Pour compléter leur cage de {clue}, {open} doivent faire {rest}. Avec les chiffres qui y sont possibles ({fitting}), ce ne peut être que {sums}.
  cage-needs-all: Pour compléter leur cage de {clue}, {open} doivent faire {rest}. Ce ne peut être que {sums}. Il faut donc {needed} dans la cage, et une seule de ces cases l’accepte.
  cage-needs-left: Pour compléter leur cage de {clue}, {open} doivent faire {rest}. Avec les chiffres qui y sont possibles ({fitting}), ce ne peut être que {sums}. Il faut donc {needed} dans la cage, et une seule de ces cases l’accepte.
  cage-fillings: Pour compléter leur cage de {clue}, {options} doivent faire {rest}. Dans cet ordre, ce ne peut être que {sums}.
  cage-more-fillings: Pour compléter leur cage de {clue}, {options} doivent faire {rest}. Dans cet ordre, ce ne peut être que {sums}.
  cage-all-ways: La cage de {clue} en {cells} ne peut être que {sums}. Essayez chaque façon dans ses cases libres, {options}.
  cage-locked-inside: Dans {house}, les seules places de {needed} sont dans la cage de {clue} en {cells}. Il ne reste que {sums} pour la cage.
  cage-locked-outside: La cage de {clue} en {cells} ne peut être que {sums}, donc {digits} est en {anyholders}.
  cage-locked-both: Dans {house}, les seules places de {needed} sont dans la cage de {clue} en {cells}. Il ne reste que {sums} pour la cage, donc {digits} est en {anyholders}.
  lone-innie-within: Dans {house}, le total est {total}, et les cages entièrement à l’intérieur font {cages}. Il reste {clue} pour {cells}.
  lone-innie-beyond: Dans {house}, le total est {total}, mais les cages qui couvrent cette zone font {cages}. L’excédent de {clue} est à l’extérieur, en {cells}.
  innies-within: Dans {house}, le total est {total}, et les cages entièrement à l’intérieur font {cages}. Il reste {clue} pour {options}.
  innies-within-listed: Dans {house}, le total est {total}, et les cages entièrement à l’intérieur font {cages}. Il reste {clue} pour {options}. Dans cet ordre, ce ne peut être que {sums}.
  innies-beyond: Dans {house}, le total est {total}, mais les cages qui couvrent cette zone font {cages}. L’excédent de {clue} est à l’extérieur, en {options}.
  innies-beyond-listed: Dans {house}, le total est {total}, mais les cages qui couvrent cette zone font {cages}. L’excédent de {clue} est à l’extérieur, en {options}. Dans cet ordre, ce ne peut être que {sums}.
  thermo-room-low: Les chiffres croissent sur le thermomètre de {first} à {last}, donc {digits} ne peut pas aller plus loin que {limit}.
  thermo-room-high: Les chiffres croissent sur le thermomètre de {first} à {last}, donc {digits} ne peut pas être plus près du réservoir que {limit}.
  thermo-order-above: Sur son thermomètre, {from} vaut au moins {digits}, et chaque case suivante dépasse la précédente.
  thermo-order-below: Sur son thermomètre, {from} vaut au plus {digits}, et chaque case vers le réservoir est plus petite encore.
  thermo-squeeze: Le thermomètre qui part de {first} se lit {cases}, ce qui ne laisse de place en {open} que pour {digits}.
  arrow-last-circle: La flèche qui part du cercle en {first} contient {sums}.
  arrow-last-shaft: La flèche qui part du cercle en {first} se lit {sums}, et doit faire {digits}.
  arrow-least-most-circle-low: Le minimum pour la flèche en {shaft} est {sums}, donc son cercle vaut au moins {bound}.
  arrow-least-most-circle-high: Le maximum pour la flèche en {shaft} est {sums}, donc son cercle vaut au plus {bound}.
  arrow-least-most-high: Le cercle en {first} vaut au plus {digits}. Le minimum pour {others} est {sums}, donc {cell} vaut au plus {bound}.
  arrow-least-most-low: Le cercle en {first} vaut au moins {digits}. Le maximum pour {others} est {sums}, donc {cell} vaut au moins {bound}.
  arrow-least-most-written-high: Le cercle en {first} contient {digits}. Le minimum pour {others} est {sums}, donc {cell} vaut au plus {bound}.
  arrow-least-most-written-low: Le cercle en {first} contient {digits}. Le maximum pour {others} est {sums}, donc {cell} vaut au moins {bound}.
  arrow-sum-listed: La flèche en {options} doit faire son cercle, {circle}. Ce ne peut être que {equations}.
  arrow-more-sums-listed: La flèche en {options} doit faire son cercle, {circle}. Ce ne peut être que {equations}.
  arrow-all-ways: La flèche en {options} doit faire son cercle, {circle}. Essayez toutes les façons.
  view-of-one: Dans {house}, la vue depuis {first} est de {clue}, et seul le {tallest} cache tous les autres.
  view-room: Dans {house}, la vue depuis {first} est de {clue}. Avec {digits} plus près que {limit}, on en verrait trop peu.
  view-hidden-two: Dans {house}, la vue depuis {first} est de {clue}, donc {first} cache toutes les cases avant le {tallest}. Le {tallest} n’est pas plus près que {limit}. Et {first} vaut au plus {digits}.
  view-hidden-first: Dans {house}, la vue depuis {first} est de {clue}, donc {first} cache toutes les cases avant le {tallest}. L’une d’elles est {hidden}, qui vaut au moins {digits}.
  view-hidden-enough: Dans {house}, la vue depuis {first} est de {clue}. On voit déjà {digits}, donc rien d’autre ne doit paraître avant le {tallest}. Le {tallest} n’est pas plus près que {limit}.
  edge-view-listed: "Dans {house}, la vue depuis {first} est de {clue}. Jusqu’au {tallest}, essayez {options} : la suite ne peut commencer que par {cases}."
  view-more-ways-listed: "Dans {house}, la vue depuis {first} est de {clue}. Jusqu’au {tallest}, essayez {options} : la suite ne peut commencer que par {cases}."
  view-all-ways-listed: "Dans {house}, la vue depuis {first} est de {clue}. Jusqu’au {tallest}, essayez {options} : la suite ne peut commencer que par {cases}."
  view-all-ways: Dans {house}, la vue depuis {first} est de {clue}. Jusqu’au {tallest}, essayez {options} dans tous les ordres.
  sandwich-last: Dans {house}, {digits} sont en {cells}. Entre eux, {sums} doit faire {clue}.
  sandwich-last-alone: Dans {house}, {digits} sont en {cells}, et la seule case entre eux doit faire {clue}.
  sandwich-gap: Pour une somme de {clue} dans {house}, le nombre de cases entre {digits} doit être {anygaps}. Le {other} est en {anypartners}.
  sandwich-gap-room: Pour une somme de {clue} dans {house}, le nombre de cases entre {digits} doit être {anygaps}. Depuis le milieu, la place manque pour cela.
  sandwich-gap-neighbours: Dans {house}, la somme {clue} met {digits} côte à côte. Le {other} est en {anypartners}.
  sandwich-ends: Dans {house}, il ne reste que {cells} pour {digits} ; ces cases ne contiennent donc rien d’autre.
  sandwich-filling-inside: Dans {house}, {digits} sont en {cells}. Pour compléter la somme {clue}, {open} doivent faire {rest}. Avec les chiffres qui y sont possibles ({fitting}), ce ne peut être que {sums}.
  sandwich-filling-outside: Dans {house}, {digits} sont en {cells}. Pour compléter la somme {clue}, {open} doivent faire {rest}. Avec les chiffres qui y sont possibles ({fitting}), ce ne peut être que {sums}. Cela place {needed} dans le sandwich.
  sandwich-sum-open: Dans {house}, le {other} est en {anypartners}. Avec le {end} en {anytried}, il y aurait entre eux {sums}, ce qui ne peut faire {clue} avec les chiffres manquants ({missing}).
  sandwich-sum-written: Dans {house}, le {other} est en {anypartners}. Avec le {end} en {anytried}, il y aurait entre eux {sums}, ce qui ne fait pas {clue}.
  sandwich-ways-listed: Dans {house}, le sandwich de {clue} ne peut être que {ways}, avec {digits} aux deux bouts.
  sandwich-all-ways-listed: Dans {house}, le sandwich de {clue} ne peut être que {ways}, avec {digits} aux deux bouts.
  sandwich-all-ways: Dans {house}, essayez chaque place de {digits}, parmi {cells}, avec chaque groupe de chiffres qui fait {clue}.
  ship-too-long: Dans {house}, une case de navire en {cells} formerait un navire plus long que {length}.
  one-spare: "{house} a besoin de toutes ses cases libres sauf une pour atteindre {clue}, donc {anycells} est un navire. Aucun navire ne peut le toucher par un coin."
  line-fillings-listed: Dans {house}, il en manque {wanted} pour atteindre {clue}. Sans navire plus long que {length}, ce ne peut être que {places}. Marquez ce qui vaut dans tous les cas.
  line-all-ways: Essayez les {count} façons d’atteindre {clue} dans {house}. Marquez ce qui vaut dans tous les cas.
  ship-extent-listed: Parmi les navires manquants, celui de {cells} ne peut être que {spans}. Marquez ce qui vaut dans tous les cas.
  longest-ship-listed: Il manque encore à la flotte {missing} de longueur {length}, et un tel navire ne tient qu’en {spans}. Marquez ce qui vaut dans tous les cas.
  out-of-reach-lengths: Le plus court navire manquant est de longueur {shortest}, et aucun navire manquant ne tient sur certaines cases.
  out-of-reach-listed: "Il manque encore : {ships}. Sur certaines cases, aucun ne tient."
  ship-place-one-way: "Le navire {ship} ne tient qu’à un seul endroit : {spans}."
  ship-place-both-ways: "Le navire {ship} ne tient qu’à un seul endroit, dans un sens ou dans l’autre : {spans}. Marquez ce qui vaut dans les deux cas."
  ship-place-repeated-one-way: Le navire {ship} manque encore {missing} fois, et ne tient qu’à autant d’endroits. L’un d’eux est {spans}.
  ship-place-repeated-both-ways: "Le navire {ship} manque encore {missing} fois, et ne tient qu’à autant d’endroits. L’un d’eux se lit dans les deux sens : {spans}. Marquez ce qui vaut dans les deux cas."
  ship-places-listed: Le navire {ship} ne peut s’étendre que sur {spans}. Marquez ce qui vaut dans tous les cas.
  ship-cover-listed: Le navire de {cells} ne peut être que {placings}. Marquez ce qui vaut dans tous les cas.
  revealed-shape-whole: Le cercle en {cells} est un navire entier, donc rien ne le prolonge.
  revealed-shape-middle: La partie centrale en {cells} se prolonge de deux côtés opposés, et ses voisines ne laissent qu’un sens possible.
  kropki-dot-white: À cause du point blanc, {first} et {last} diffèrent de 1.
  kropki-dot-black: À cause du point noir, l’une des cases {first} et {last} vaut le double de l’autre.
  missing-dot: Il n’y a pas de point entre {first} et {last}, donc pas de chiffres qui en exigeraient un.
  kropki-dot-white-known: À cause du point blanc, {first} et {last} diffèrent de 1, et {first} vaut {cases}.
  kropki-dot-white-few: À cause du point blanc, {first} et {last} diffèrent de 1, et {first} ne peut valoir que {cases}.
  kropki-dot-white-lacks: À cause du point blanc, {first} et {last} diffèrent de 1, et {first} ne peut pas valoir {cases}.
  kropki-dot-black-known: À cause du point noir, l’une des cases {first} et {last} vaut le double de l’autre, et {first} vaut {cases}.
  kropki-dot-black-few: À cause du point noir, l’une des cases {first} et {last} vaut le double de l’autre, et {first} ne peut valoir que {cases}.
  kropki-dot-black-lacks: À cause du point noir, l’une des cases {first} et {last} vaut le double de l’autre, et {first} ne peut pas valoir {cases}.
  kropki-dot-black-alone: À cause du point noir, l’une des cases {first} et {last} vaut le double de l’autre, et aucun autre chiffre ne va avec {anydigits}.
  missing-dot-known: Il n’y a pas de point entre {first} et {last}, donc leurs chiffres ne doivent pas en exiger, et {first} vaut {cases}.
  missing-dot-few: Il n’y a pas de point entre {first} et {last}, donc leurs chiffres ne doivent pas en exiger, et {first} ne peut valoir que {cases}.
  consecutive-bar-known: À cause de la barre, {first} et {last} diffèrent de 1, et {first} vaut {cases}.
  consecutive-bar: À cause de la barre, {first} et {last} diffèrent de 1, et {first} ne peut valoir que {cases}.
  consecutive-bar-lacks: À cause de la barre, {first} et {last} diffèrent de 1, et {first} ne peut pas valoir {cases}.
  missing-bar-known: Sans barre entre elles, {first} et {last} ne diffèrent pas de 1, et {first} vaut {cases}.
  missing-bar-few: Sans barre entre elles, {first} et {last} ne diffèrent pas de 1, et {first} ne peut valoir que {cases}.
  neighbour-gap-known: Les voisines {first} et {last} ne doivent pas différer de 1, et {first} vaut {cases}.
  neighbour-gap: Les voisines {first} et {last} ne doivent pas différer de 1, et {first} ne peut valoir que {cases}.
  xv-sum-known: À cause de la lettre, {first} et {last} font {clue}, et {first} vaut {cases}.
  xv-sum: À cause de la lettre, {first} et {last} font {clue}, et {first} ne peut valoir que {cases}.
  xv-sum-lacks: À cause de la lettre, {first} et {last} font {clue}, et {first} ne peut pas valoir {cases}.
  xv-sum-alone: À cause de la lettre, {first} et {last} font {clue}, et aucun autre chiffre ne va avec {anydigits}.
  missing-letter-known: Il n’y a pas de lettre entre {first} et {last}, donc leur somme ne doit pas en exiger, et {first} vaut {cases}.
  missing-letter-few: Il n’y a pas de lettre entre {first} et {last}, donc leur somme ne doit pas en exiger, et {first} ne peut valoir que {cases}.
  whisper-gap-known: Sur la ligne ondulée, {first} et {last} diffèrent d’au moins {clue}, et {first} vaut {cases}.
  whisper-gap: Sur la ligne ondulée, {first} et {last} diffèrent d’au moins {clue}, et {first} ne peut valoir que {cases}.
  whisper-gap-lacks: Sur la ligne ondulée, {first} et {last} diffèrent d’au moins {clue}, et {first} ne peut pas valoir {cases}.
  whisper-gap-alone: Sur la ligne ondulée, {first} et {last} diffèrent d’au moins {clue}, et aucun autre chiffre ne va avec {anydigits}.
  whisper-sides: Sur la ligne ondulée, {anydigits} entre {first} et {last} leur imposerait le même chiffre, or elles doivent différer.
  parity-odd: À cause du rond, {cells} contient un chiffre impair.
  parity-even: À cause du carré, {cells} contient un chiffre pair.
  greater-sign-above: Le signe rend {first} supérieure au {clue} de {last}.
  greater-sign-below: Le signe rend {last} inférieure au {clue} de {first}.
  greater-sign-least: Le signe rend {first} supérieure à {last}, qui vaut au moins {clue}.
  greater-sign-most: Le signe rend {last} inférieure à {first}, qui vaut au plus {clue}.
  renban-repeat: Le ruban de {first} à {last} a déjà son {digits}.
  renban-runs-reach: Le ruban de {first} à {last} a {length} cases et contient un {digits}, donc il n’admet que les chiffres de {least} à {most}.
  renban-runs: Le ruban en {options} ne peut contenir que la suite {cases}.
  renban-needs: Le ruban en {options} ne peut contenir que la suite {cases}, donc il contient forcément {digits}.
  renban-fillings: Essayez chaque ordre dans lequel une suite peut encore remplir le ruban de {first} à {last}.
  diagonal-limit-last: La diagonale partant de {first} se lit {sums}, et doit faire {clue}.
  diagonal-limit-least: La diagonale partant de {first} doit faire {clue}. Le minimum pour {others} est {sums}, donc {cell} vaut au plus {bound}.
  diagonal-limit-most: La diagonale partant de {first} doit faire {clue}. Le maximum pour {others} est {sums}, donc {cell} vaut au moins {bound}.
  diagonal-pair: "La diagonale partant de {first} doit faire {clue}, donc {options} font {rest} : {sums}."
  diagonal-fillings: La diagonale partant de {first} doit faire {clue}. Essayez chaque façon d’y parvenir sans répéter de chiffre dans un bloc.

web:
  archive: Toutes les grilles
  notes: Notes
  ship: Navire
  water: Eau
  erase: Effacer
  undo: Annuler
  hint: Indice
  apply: Appliquer
  solve: Solution
  new: Nouvelle partie
  yes: Oui
  no: Non
  mistakes: "Erreurs : {n}"
  ask-solve: Afficher toute la solution ? La partie sera terminée.
  ask-restart: Il ne reste pas d’autre grille. Recommencer celle-ci ?
  won: Bravo ! La grille est résolue.
  finished: Terminé.
  solved: Voici la solution.
  all-played: Vous avez terminé toutes les grilles de ce niveau.
  wrong-entry: Cette case est fausse.
  no-hint: Il n’y a plus d’indice.
  restart: Recommencer
  print: Imprimer
  zoom: Zoom
  close: Fermer
  map: Plan du jeu
  grid: Grille {n}
  part: Partie {n}
  ask-again: Effacer tout ce que vous avez saisi et recommencer ?
  ask-print: Imprimer la grille vierge ou avec vos réponses ?
  print-blank: Vierge
  print-entries: Avec mes réponses
  last-of-level: C’est la seule grille de ce niveau que vous n’avez pas terminée.
  full-but-wrong: La grille est pleine, mais elle contient une erreur. Un indice vous montrera où.
  fleet-wrong: La flotte n’est pas encore juste. Un indice vous montrera où.
  fleet-left: Tous les chiffres sont justes. Trouvez maintenant le reste de la flotte.
  full-lines: "Les cases surlignées sont de l’eau : leur ligne ou leur colonne a déjà toutes ses cases de navire."
  corners: "Les cases surlignées sont de l’eau : rien ne peut toucher un navire par un coin."
  no-step: Il ne reste ici aucune étape que nous sachions expliquer.
  ruled-out: exclus
  not-yet: Cette grille n’est pas encore parue. Revenez le jour de sa parution.
  begun: Commencée
  done: Résolue
  given-up: Abandonnée
  keys: "Clavier : les flèches déplacent, les chiffres écrivent, N pour les notes, H pour un indice, Retour arrière efface et Ctrl+Z annule."
  fleet-keys: S marque un navire, W ou M de l’eau.
  fleet: Flotte
  cell: Ligne {row}, colonne {column}
  empty: vide
  given: donné
  wrong: faux
  left: "{digit} : encore {n}"
  ship-of: Navire de {n}
  found: trouvé
spoken:
  left: "à gauche : {n}"
  top: "en haut : {n}"
  right: "à droite : {n}"
  bottom: "en bas : {n}"
  cage: "cage de {n} : {cells}"
  thermo: "thermomètre, depuis le réservoir : {cells}"
  arrow: "flèche, depuis le cercle : {cells}"
  shaded: grisée
  region: région {n}
  submarine: navire entier
  left-end: extrémité gauche
  right-end: extrémité droite
  top-end: extrémité haute
  bottom-end: extrémité basse
  middle: partie centrale
  white: "point blanc : {cells}"
  black: "point noir : {cells}"
  odd: impair
  even: pair
  bar: "barre : {cells}"
  x: "X : {cells}"
  v: "V : {cells}"
  greater: "signe, du plus grand au plus petit : {cells}"
  renban: "ruban : {cells}"
  whisper: "ligne ondulée : {cells}"
  little-killer: "diagonale de {n} : {cells}"
