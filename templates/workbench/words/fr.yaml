# French. The workbench's own words, with the keys of en.yaml. The translation is model-written.
all-work: Mes travaux
own-language: Langue de l’atelier
quit: Arrêter l’atelier
has-quit: L’atelier est arrêté. Vous pouvez fermer cet onglet.
settings: Réglages
preview: Aperçu
close: Fermer
done: Terminé
cancel: Annuler
change: Changer
add: Ajouter
choose: Choisir…
details: Détails
undo: Annuler la modification
redo: Rétablir
remove: Retirer « {name} »
move-up: Monter « {name} »
move-down: Descendre « {name} »
more: Autres réglages
automatic: Automatique
other: Autre…
your-own: Personnalisé
own-colour: Une couleur de votre choix
second-ink: Noir et une seconde encre
choose-file: Choisir un fichier
drop-here: Déposez un fichier ici
edit-words: Modifier ce texte
edit-as-text: Modifier en mode texte
text-view: Mode texte
text-help: Voici le fichier {name}. Il contient tous les réglages, même ceux qui n’ont pas de champ.
line-of: Ligne {n} de {name}
saved: Enregistré
saving: Enregistrement…
unsaved: Pas encore enregistré
stopped: L’atelier est arrêté. Relancez-le et utilisez la page qu’il ouvre.
kept: D’ici là, ce navigateur garde vos modifications.
changed-elsewhere: Ce travail a été modifié ailleurs, et vous voyez cette version. Annulez pour retrouver la vôtre.
no-job: Impossible d’ouvrir « {name} ».
needs-attention: À corriger

conflict:
  heading: Il y a deux versions
  lead: Ce travail a été modifié dans un autre onglet ou programme pendant que vous le modifiiez ici. Rien n’a été écrasé.
  gone: Le fichier a été déplacé ou supprimé. Votre version est toujours là.
  theirs: Prendre l’autre version
  copy: Garder la mienne en copie

start:
  heading: Que voulez-vous créer ?
  lead: Vous voyez les vraies pages au fil de vos choix. Chaque grille a une solution unique, preuve à l’appui.
  recent: Reprendre un travail
  samples: Ou partir d’un exemple
  folder: Votre travail est enregistré au fur et à mesure dans {folder}

starter:
  book:
    name: Livre
    about: Prêt pour l’imprimeur, avec sa couverture
    title: Mon livre de sudokus
  daily:
    name: Grille du jour
    about: Un mois de grilles pour un journal
    title: Sudoku du jour
  worksheet:
    name: Fiches de classe
    about: Une fiche différente par élève, et votre corrigé
    title: Les jeux du vendredi
  paperback:
    name: Livre de poche
    about: Trois jeux, de facile à maître
  large-print:
    name: Gros caractères
    about: Une grande grille par page
  gift-book:
    name: Livre cadeau
    about: En couleur, avec vos propres pages
  picture-book:
    name: Livre d’images
    about: Premières grilles, de 4 à 7 ans
  variety:
    name: Recueil varié
    about: De nombreux jeux en un livre
  samurai:
    name: Livre de samouraïs
    about: Cinq grilles qui se chevauchent
  christmas:
    name: Livre de Noël
    about: Des dessins dans les grilles, et des mots cachés
  course:
    name: Méthode
    about: Une leçon, puis des grilles pour s’exercer
  magazine:
    name: Magazine
    about: 64 pages variées, avec des publicités
  weekend-page:
    name: Page du week-end
    about: Six grilles, un parrain et un prix
  class-set:
    name: Calcul pour une classe
    about: Trente élèves, deux niveaux
  picture-sheet:
    name: Découper et coller
    about: Des formes, avec des étiquettes à découper

panel:
  contents: Contenu
  words: Textes
  look: Style
  cover: Couverture
  printing: Impression
  week: Semaine
  class: Classe
  puzzles: Grilles

part:
  interior: Pages
  cover: Couverture
  sheets: Fiches
  key: Corrigé
  all: Toutes les pages
  booklet: Livret à plier
  proof: Épreuve de tous les encadrés
page: Page {n}
previous-page: Page précédente
next-page: Page suivante
larger: Agrandir
smaller: Voir toute la page
go-to: Aller à…
by-number:
  open: Aller à un numéro
  page: Numéro de page
  puzzle: Numéro de grille
  go: Aller
  missing: La grille {number} n’est sur aucune page.
edition: Édition ou semaine
week: Semaine {n}
pages: {one: "{n} page", other: "{n} pages"}
puzzles: {one: "{n} grille", other: "{n} grilles"}
pupils: {one: "{n} élève", other: "{n} élèves"}
panels: {one: "{n} encadré", other: "{n} encadrés"}
warnings: {one: "{n} avertissement", other: "{n} avertissements"}
spine: Dos de {width} mm
suits: Prêt à imprimer · {printer}
not-ready: Pas encore imprimable
no-preview: Les pages apparaîtront ici une fois le problème ci-dessous corrigé.
show-me: Voir où
undo-change: Annuler la dernière modification
with-cover: Faire une couverture
deal-again: Renouveler toutes les grilles
own-puzzles: Vos propres grilles
add-puzzle: Ajouter une grille
join-rule: Ajouter une autre règle
themed: Dessins et mots cachés
practice: Techniques à travailler

plan:
  front: Au début
  sections: Sections
  back: À la fin
  add-puzzles: Grilles
  add-text: Page de texte
  add-file: Depuis un fichier
  new-text: Écrivez votre texte ici.
  drop: Vous pouvez aussi déposer ici une image, un PDF ou un fichier de grilles.

editions:
  help: Chaque édition a les mêmes grilles et numéros, et ses propres fichiers.
  add: Autre édition
  add-tablet: Édition pour tablette
  edition: Édition {n}
  papers: Journaux que vous fournissez
  papers-help: Chaque journal reçoit les mêmes grilles, et peut avoir son titre, sa langue, sa largeur et ses numéros.
  add-paper: Autre journal
  paper: Journal {n}
  name: Nom
  name-help: Il nomme le dossier et n’est pas imprimé.
  name-taken: Donnez un nom qui n’est pas déjà pris.
  same: Comme dans les réglages principaux
turns:
  heading: Grilles en alternance
  help: Les grilles suivent chaque liste dans l’ordre, et celle-ci recommence une fois finie.
  kind: Types en alternance
  level: Niveaux en alternance
  size: Tailles en alternance
  pattern: Dessins en alternance
  choose: Les dessins marqués alternent. Appuyez sur un dessin pour l’ajouter ou le retirer.
symbols:
  own: Utiliser vos images
  more: Ajouter des images
  help: Donnez une image par chiffre, par exemple quatre pour un 4×4. Choisissez des formes différentes. Les indices les appellent par le nom de leur fichier.
house:
  heading: Un niveau à vous
  name: Nom du nouveau niveau
  name-help: Ce nom est imprimé avec les grilles, par exemple « Pause café ».
  make: Créer
  help: Ces réglages valent partout où « {name} » est choisi pour ce type et cette taille.
changes:
  help: Changez de semaine, de titre ou de parrain à partir d’un jour donné. Les jours précédents restent tels quels.
  add: Ajouter un changement
  from: À partir du {date}
  date: Premier jour du changement
  date-taken: Un autre changement commence ce jour-là.
  week: D’autres grilles chaque semaine
  no-sponsor: Plus de parrain à partir de ce jour
  nothing: Rien ne change encore
  same: Comme avant
groups:
  heading: Groupes de votre liste
  help: Choisissez un niveau pour le donner à tout un groupe.
  column: Colonne {n}
  mixed: Plusieurs niveaux
game:
  help: Pour vérifier une partie en cours, collez la grille, puis la partie en dessous. D’une partie enregistrée par un logiciel, seule la grille est lue.
  is-game: C’est une partie en cours
  is-puzzle: C’est une autre grille
  found: "Une partie en cours commence à la ligne {line}. Chiffres écrits : {written}."
  wrong: "Faux et marqués en rouge : {wrong}."
  right: Aucun n’est faux.
  show: Montrer la partie
areas:
  heading: À côté des grilles
  help: Ces éléments remplissent, dans cet ordre, les espaces des pages de la section.
  add-picture: Ajouter une publicité ou une image
  add-text: Ajouter un texte
lock:
  lock: Verrouiller les grilles
  locked: Verrouillé
  unlock: Déverrouiller les grilles
  lock-help: Verrouillez-les après le bon à tirer ou la distribution des fiches. Les textes et le style pourront encore changer, mais aucune grille ni aucun numéro.
  unlock-help: Les grilles et les numéros pourront de nouveau changer, et ne plus correspondre aux exemplaires déjà imprimés.
  build-first: Créez d’abord les fichiers, pour verrouiller ce qui a été imprimé.
  adding: Les grilles sont verrouillées. Celles que vous ajoutez sont imprimées après la dernière, pour qu’aucun numéro ne change.
  keep-files: Les prochains fichiers remplaceront les fichiers actuels. Téléchargez-les d’abord si vous voulez les garder.
no-record: "Ce travail ne garde pas trace de ses grilles : on ne peut ni les remplacer ni les verrouiller."
puzzle-named: Grille {name}
press-puzzle: Voir son niveau et ses étapes
press-hint: Cliquez sur une grille pour voir ses étapes ou la remplacer.
rating: Cote
steps: {one: "Résolue en {n} étape", other: "Résolue en {n} étapes"}
show-answer: Voir la solution
replace: Remplacer cette grille
replace-help: Une autre, aussi difficile, prend sa place, et celle-ci ne reviendra jamais.
is-own: "Cette grille est la vôtre ou une réimpression : aucune autre ne peut être créée à sa place."
builds-first: Remplacer une grille ou marquer une date comme envoyée crée d’abord les fichiers.

verdict:
  unique: Une seule solution
  multiple: {one: "{n} solution", other: "{n} solutions"}
  many: "{n} solutions ou plus"
  none: Aucune solution
  unproven: Preuve impossible
  filled: Déjà remplie
  wrong-solution: La solution enregistrée est fausse

advice:
  multiple: Les cases marquées peuvent se remplir de plusieurs façons. Donnez un chiffre à l’une d’elles et vérifiez de nouveau.
  cells: Regardez les cases marquées. L’une d’elles contient sans doute une faute de frappe.
  none: Les indices se contredisent. Comparez-les à votre original.
  unproven: La recherche a été trop longue. Il manque sans doute des indices.
  unique: Comparez la solution à votre original.

check:
  heading: Vérifier vos propres grilles
  lead: Voyez si chacune a une seule solution, quel est son niveau, et pourquoi.
  file: Depuis un fichier
  grid: Saisir une grille
  paste: Ou collez des grilles ou un lien
  clear: Effacer
  cell: Ligne {row}, colonne {column}
  type-help: Tapez les chiffres. Une espace laisse la case vide, et les flèches déplacent le curseur.
  empty: Déposez un fichier de grilles sur cette page, ou saisissez une grille. Le résultat sera dessiné ici.
  summary: "Correctes : {sound} · Fautives : {unsound} · Doublons : {repeats}"
  repeats: Répète la grille {n}
each-week: Chaque semaine
paper-on: Le journal paraît le {day}
no-paper: Pas de parution
skipped: Sauté
number: Nº {n}
next-range: Passer au mois suivant
previous-month: Mois précédent
next-month: Mois suivant
true-size: "Taille réelle : {width} × {height} mm"
resend: "Ces encadrés ont changé depuis la création de leurs fichiers. Recréez les fichiers et renvoyez-les : {dates}"

day:
  planned: Pas encore créé
  built: Créé
  sent: Envoyé
  resend: À renvoyer
  skip: Pas de parution ce jour
  unskip: Rétablir la parution
  special: Grille spéciale…
  usual: Revenir à la grille habituelle
  lock: Marquer comme envoyé jusqu’ici
  unlock: Marquer comme non envoyé à partir d’ici
  outside: Cette date est hors de la période que vous avez choisie.
  skip-several: Pas de parution plusieurs jours…
  skip-from: Pas de parution à partir du {date}
  skip-to: Dernier jour sans parution
  skip-panels: Sauter ces jours ({count})
  sent-help: Pour sauter ce jour ou changer sa grille, marquez-le d’abord comme non envoyé.
  unskip-all: Tout rétablir du {from} au {to}

class:
  who: Qui est dans la classe ?
  paste: Collez les noms ici, un par ligne, ou déposez votre liste de classe.
  paste-again: Collez ou déposez une autre liste pour remplacer celle-ci.
  use-names: Utiliser ces noms
  choose-list: Choisir une liste de classe
  left-out: "Ignoré, car ce ne sont pas des élèves : {rows}"
  missing: Ces élèves ne sont pas dans la nouvelle liste
  missing-help: Qui reste dans la classe ?
  keep-ticked: Garder les élèves cochés
  only-new: N’utiliser que la nouvelle liste
  name_column: Quelle colonne contient les noms ? Donnez son titre ou son numéro.
  pupil_rows: Quelles lignes contiennent des élèves ? Par exemple 2-31.
  tab: Quelle feuille contient la classe ?
  encoding: Quel est l’encodage du fichier ? Par exemple windows-1252.
  read-again: Relire la liste
  which-puzzle: Quel jeu ?
  no-names: Fiches sans nom
  names: Noms et niveaux
  names-help: Corrigez les noms au besoin. Un élève peut avoir un autre niveau, sans que sa fiche le dise.
  name: Nom de l’élève {n}
  group-of: Niveau de {name}
  as-class: Idem classe
  group: Groupe {n}
  add: Ajouter un élève
  alone: Fiches pour {name} seulement
  alone-help: Pour un élève qui arrive en cours d’année ou perd sa fiche, appuyez sur l’imprimante à côté de son nom. Les autres gardent leurs grilles.
files: Fichiers
open: Ouvrir
print: Imprimer
download: Télécharger

build:
  files: Créer les fichiers
  sheets: Créer les fiches
  building: Création des fichiers
  not-built: Aucun fichier n’a été créé
  unchanged: Les fichiers précédents sont restés tels quels.
  passed: Vérifié et conforme · {printer}
  proved: "Grilles prouvées : {puzzles}. Pages relues et comparées : {pages}."
  none: Il n’y a pas encore de fichiers.
  earlier: Voici les fichiers tels qu’ils ont été créés en dernier. Recréez-les pour inclure vos modifications.
  resend: Ils remplacent des encadrés qui ne sont plus exacts.
  others: {one: "{n} autre fichier", other: "{n} autres fichiers"}
  zip: Tout télécharger en zip
  folder: Ils se trouvent aussi dans {folder}
  set-aside: D’anciens fichiers qui peuvent encore servir ont été déplacés dans le dossier « set-aside ».
  take-down: "Retirez ces pages de votre site : {files}"
  own-zip: Télécharger en zip
  new-pupils: "Ces élèves ont une fiche pour la première fois : {names}"
  changed-sheets: "Réimprimez les fiches de ces élèves, car elles ont changé : {names}"
  renumbered: "Grilles dont le numéro a changé depuis les fichiers précédents : {count}"
  each-week: Chaque semaine à part
  whole-term: Toutes les semaines

stage:
  dealing: Création des grilles
  drawing: Dessin des pages
  writing: Écriture des fichiers
  verifying: Preuve des grilles
  proofreading: Relecture
  other: En cours

fault:
  other: Cela ne peut pas servir tel quel.
  few-pages: Le livre a {pages} pages, et cet imprimeur en exige au moins {least}. Ajoutez des grilles ou des pages de notes.
  many-pages: Le livre a {pages} pages, et cet imprimeur en relie au plus {most}. Retirez des grilles ou mettez-en plus par page.
  exact-pages: Le livre demande {pages} pages, plus que vous n’en avez fixé. Autorisez-en plus ou retirez des grilles.
  range: Choisissez un nombre de {least} à {most}.
  whole: Écrivez un nombre entier, comme 12.
  length: Écrivez une mesure avec son unité, comme 85mm, 7cm ou 6x9in.
  paper-size: Cet imprimeur ne propose pas ce format sur ce papier. Choisissez un autre papier ou un format plus petit.
  page-size: Cet imprimeur ne propose pas ce format. Choisissez un autre format ou un autre imprimeur.
  spine: Cet imprimeur calcule le dos lui-même. Demandez-lui sa largeur et saisissez-la sous Couverture. Pour un magazine agrafé, indiquez 0 mm.
  isbn: Il faut un ISBN correct de 13 chiffres.
  date: Choisissez une date dans le calendrier.
  dates: Les dates ne sont pas dans le bon ordre.
  no-days: Le journal ne paraît à aucune de ces dates. Cochez un jour ou allongez la période.
  needed: Un champ nécessaire est vide. Remplissez-le.
  outside: Ce fichier est hors du dossier de l’atelier. Déposez-le ici pour en utiliser une copie.
  no-file: Ce fichier n’est plus là. Choisissez-le de nouveau.
  file-sort: Ce type de fichier ne convient pas ici. Les images peuvent être en PNG, JPEG, SVG ou PDF.
  large-file: Ce fichier dépasse {most} Mo.
  coarse: Cette image serait floue à l’impression, à {dpi} ppp. Utilisez un original plus grand.
  glyph: Aucune police n’a le caractère {character}. Retirez-le ou utilisez-en un autre.
  layout: Les grilles seraient trop petites dans cette mise en page. Mettez-en moins par page ou choisissez un format plus grand.
  room: La place manque. Choisissez un format plus grand ou mettez-y moins de choses.
  locked: Ces grilles sont verrouillées et ne peuvent pas changer. Déverrouillez-les d’abord.
  past: "Cette date est passée : sa grille a sans doute été imprimée."
  level: Ce jeu n’existe pas à ce niveau dans cette taille. Choisissez-en un autre.
  word-letters: Le mot « {word} » a plus d’un {letter}. Choisissez un mot dont toutes les lettres diffèrent.
  word-length: Le mot « {word} » a {has} lettres, et cette grille en demande {needs}.
  pattern-size: Ce dessin n’existe pas dans cette taille de grille. Choisissez un autre dessin ou une autre taille.
  pattern-level: Aucune grille de ce jeu et de ce niveau ne forme ce dessin. Choisissez un niveau plus facile ou un autre dessin.
  technique: Ces techniques ne conviennent pas à ce niveau. Choisissez un autre niveau ou d’autres techniques.
  not-for-kind: Cela ne va pas avec ce jeu. Retirez-le ou choisissez un autre jeu.
  few-symbols: Cette grille demande {needs} images ou lettres. Vous en avez donné {has}.
  not-found: Impossible de créer assez de grilles de ce genre. Demandez-en moins ou changez de niveau.
  no-puzzles: Aucune grille n’a été trouvée dans ce fichier.
  repeat: Une de vos grilles figure deux fois. « Vérifier vos propres grilles » montre laquelle.
  unknown-value: « {value} » ne fait pas partie des choix. Vérifiez l’orthographe ou choisissez dans la liste.
  unsound: Une de vos grilles n’a pas exactement une solution. « Vérifier vos propres grilles » montre pourquoi.
  syntax: Le texte est illisible à la ligne marquée. Cherchez un deux-points, un crochet ou un guillemet manquant.
  unknown-key: Aucun réglage ne s’appelle « {key} ». Vérifiez l’orthographe en mode texte.
  changed: Quelque chose a changé depuis l’aperçu. Regardez de nouveau les pages, puis réessayez.
  game: Cette grille est la précédente avec plus de cases remplies. Dites ce qu’elle est.
  same-picture: Deux de ces images sont identiques ou portent le même nom. Retirez-en une.
  turns: La section doit avoir au moins {listed} grilles pour que toute la liste y passe.
  class-changed: Des grilles ont changé, si bien que le corrigé de la classe ne serait plus juste. Créez d’abord les fiches de toute la classe.

key:
  title: Titre
  subtitle: Sous-titre
  author: Auteur
  publisher: Éditeur
  isbn: ISBN
  copyright: Mention de copyright
  language: Langue imprimée
  wording: Vos propres formules
  seed: Numéro de tirage
  logo: Logo
  introduction: Introduction
  printer: Imprimeur
  page: Format de page
  job/pages: Nombre exact de pages
  pages: Quelles pages
  job/fill: Remplir les pages restantes avec
  fill: Remplir les pages restantes avec cette section
  booklet: Faire aussi un livret à plier
  formats: Formats de fichier
  dpi: Netteté des fichiers d’image
  colour: Encres
  colour-profile: Profil de couleur
  theme: Thème
  layout: Mise en page
  answers/layout: Mise en page des solutions
  border: Bordure
  corners: Coins
  fonts: Polices
  hyphenate: Couper les mots en fin de ligne
  justify: Justifier les paragraphes
  levels: Vos propres niveaux
  editions: Éditions
  changes: Changements à partir d’une date
  margins: Marges
  top: Haut
  bottom: Bas
  inside: Intérieur
  outside: Extérieur
  bleed: Imprimer jusqu’au bord (fond perdu)
  web: Édition web
  url: Adresse web
  qr: Imprimer des codes QR
  mistakes: Montrer les erreurs
  until: Publier jusqu’au
  parts: Parties du livre
  half-title: Faux-titre
  parts/title: Page de titre
  parts/copyright: Page de copyright
  contents: Citer dans le sommaire
  parts/contents: Sommaire
  how-to-play: Règles du jeu
  openers: Une page d’ouverture par section
  running-heads: Titres en haut des pages
  running-head: Titre en haut de page
  page-numbers: Numéros de page
  page-number: Numéro de page
  level-marks: Marques de niveau
  answer-pages: Indiquer où est chaque solution
  time-line: Une ligne pour le temps
  date-line: Une ligne pour la date
  blank-pages: Commencer les parties à droite
  banners: Bandeaux de section
  rules: Imprimer les règles
  parts/rules: Règles sous chaque grille
  hints: Indices
  first-moves: Dessiner les premiers coups
  walkthroughs: Solutions pas à pas
  for-children: Mots simples pour les enfants
  answers: Solutions
  notes: Pages de notes
  design: Modèle
  cover/colour: Couleur
  accent: Seconde couleur
  cover/back: Texte de quatrième
  series: Collection
  volume: Volume
  art: Votre propre illustration
  words: Titres sur l’illustration
  words-colour: Couleur de ces titres
  highlight: Mots à mettre en grand
  line: Ligne sous le titre
  flash: Accroche
  sample: Grille en quatrième
  barcode: Code-barres
  template: Faire un gabarit pour un graphiste
  listing: Faire une image pour la boutique
  paper: Papier
  binding: Reliure
  spine: Largeur du dos
  text: Texte
  picture: Image
  pdf: PDF
  lesson: Leçon
  fit: Taille sur la page
  side: Commencer sur
  align: Alignement
  position: Position
  type-size: Taille du texte
  kind: Type de jeu
  level: Niveau
  size: Taille
  count: Combien
  file: Fichier de grilles
  starters: Grilles à décliner
  reprint: Réimprimer depuis
  input-format: Format du fichier
  as-classic: Ne prendre que les chiffres donnés
  ignore-remarks: Ignorer les remarques du fichier
  pattern: Dessin formé par les chiffres
  shade-givens: Griser le dessin
  word: Mot caché
  word-in: Où se cache le mot
  symbols: Chiffres ou images
  pencil-marks: Imprimer les candidats
  givens: Nombre de chiffres imprimés
  blanks: Cases vides
  sums: Sommes sandwich données
  reveals: Cases de navire données
  clues: Nombre d’indices
  grids: Position des grilles
  longest: Cage ou ligne la plus longue
  symmetry: Disposition des chiffres imprimés
  rung: Étape la plus dure
  fleet: Étape la plus dure pour les navires
  technique: Chaque grille doit exiger
  techniques: N’autoriser que celles-ci
  effort: Temps de résolution
  share-page: Enchaîner sur la section précédente
  order: Ordre
  from: Première date
  to: Dernière date
  first: Date du tout premier numéro
  number: Numéro de la toute première parution
  width: Largeur
  height: Hauteur
  credit: Crédit
  byline: Nom de l’auteur
  sponsor: Texte du parrain
  file-names: Noms des fichiers
  answers/day: Solution dans chaque encadré
  upside-down: L’imprimer à l’envers
  separate: La mettre dans un fichier à part
  prize: Prix
  solution: La solution paraît après
  closes: Clôture des envois après
  cells: Cases grisées
  entry: Comment participer
  class: Classe
  date: Date
  instructions: Vos consignes
  group-column: Colonne des groupes dans la liste
  pupils-per-page: Élèves par feuille
  weeks: Nombre de semaines
  same-sheet: Donner les mêmes grilles à tous
  show-level: Imprimer le niveau
  tiles: Étiquettes à découper
  sums-table: Table des sommes sandwich
  like: Partir du niveau
  change/number: Reprendre la numérotation à

help:
  text: Commencez une ligne par « # » et une espace pour un titre, et entourez l’italique d’*étoiles*. Une ligne comme ![](garland.svg) imprime l’image de ce fichier.
  job/pages: Laissez vide pour en avoir autant qu’il faut.
  art: Une première ou une couverture entière, à la place du modèle.
  spine: Seulement si l’imprimeur vous donne la largeur, par exemple 6mm. Pour un magazine agrafé, indiquez 0 mm.
  job/height: Laissez vide pour l’ajuster.
  word: Un mot qui a autant de lettres différentes que la grille a de chiffres.
  seed: Le même numéro donne les mêmes grilles.
  techniques: Les techniques d’un niveau plus facile peuvent rester nécessaires. Sans coche, le niveau décide.
  effort: À peu près en minutes, par exemple 5-8.
  givens: Un nombre, ou une plage comme 30-34.
  blanks: Un nombre, ou une plage comme 30-34.
  clues: Un nombre, ou une plage comme 8-12.
  dpi: Pour PNG et TIFF, en points par pouce. Votre imprimeur peut demander un nombre, comme 600.
  colour-profile: Seulement si l’imprimeur vous fournit un fichier .icc.
  cover/words: Si votre illustration ne porte pas de titre, choisissez où l’imprimer.
  justify: Donne la même longueur aux lignes d’un paragraphe.
  margins: Le blanc autour de chaque page, par exemple 15mm.
  pencil-marks: Montre en petit, dans chaque case vide, les chiffres possibles.
  share-page: Une section commence sur la page où finit la précédente, s’il y a de la place.
  url: L’adresse des grilles en ligne, comme https://example.org/sudoku/
  until: Les dates suivantes restent hors du site.
  file-names: Par exemple sudoku-{date}. Vous pouvez utiliser {date}, {number}, {kind} et {level}.
  entry: Écrivez {number} pour le numéro de la grille.
  reveals: Un nombre, ou une plage comme 2-4.
  pages: Par exemple 1, 3-4. Laissez vide pour toutes.
  type-size: Avec son unité, comme 12pt.
  width: Avec son unité, comme 85mm.
  line: À la place du nombre de grilles et de leurs niveaux.
  flash: Quelques mots sur une pastille, comme « Gros caractères ».
  ignore-remarks: Choisissez Oui si ses titres et ses notes n’ajoutent aucune règle.

value:
  "true": Oui
  "false": Non
  none: Aucun
  any: Peu importe
  kdp: Amazon KDP
  ingram: IngramSpark
  lulu: Lulu
  offset: Presse offset
  newsprint: Rotative de presse
  office: Imprimante de bureau
  tablet: Tablette
  letter: Lettre US
  pdf: PDF
  png: PNG
  svg: SVG
  eps: EPS
  tif: TIFF
  html: Pages web
  black: Noir seul
  full: Quadrichromie
  white: Blanc
  cream: Crème
  paperback: Broché
  hardcover: Relié
  notes: Pages de notes
  puzzles: Plus de grilles
  blank: Pages blanches
  one-up: Une par page
  two-up: Deux par page
  four-up: Quatre par page
  six-up: Six par page
  large-print: Gros caractères
  feature: Grille vedette
  half-advert: Avec une demi-page de publicité
  answer-strip: Avec un bandeau de solutions
  key-two: Deux par page
  key-four: Quatre par page
  key-six: Six par page
  key-nine: Neuf par page
  key-twelve: Douze par page
  key-twenty: Vingt par page
  tall: En hauteur
  wide: En largeur
  layout=page: Une page entière
  fit=page: Toute la page
  margins: Dans les marges
  previous: Celle du numéro précédent
  same: La sienne
  bestseller: Best-seller
  classic: Classique
  gift: Cadeau
  ink-saver: Économe en encre
  literary: Littéraire
  modern: Moderne
  playful: Ludique
  children: Enfants
  framed: Encadré
  magazine: Magazine
  paper: Papier ordinaire
  tiles: Carreaux
  spring: Printemps
  summer: Été
  autumn: Automne
  winter: Hiver
  digits: Chiffres
  letters: Lettres
  shapes: Formes
  animals: Animaux
  fruit: Fruits
  vehicles: Véhicules
  side=left: Une page de gauche
  side=right: Une page de droite
  left: À gauche
  right: À droite
  centre: Centré
  top: En haut
  middle: Au milieu
  bottom: En bas
  line: Filet
  double: Double filet
  dots: Points
  stitches: Surpiqûre
  waves: Vagues
  chequers: Damier
  squares: Carrés
  fans: Éventails
  leaves: Feuilles
  stars: Étoiles
  light: Fine
  sans: Sans empattements
  serif: À empattements
  half-turn: Identique à l’envers
  mirror: Miroir
  diagonal: Diagonale
  row: Ligne
  effort: De la plus facile à la plus dure
  order=file: Comme elles viennent
  heart: Cœur
  tree: Sapin
  star: Étoile
  egg: Œuf
  anchor: Ancre
  angel: Ange
  apple: Pomme
  bauble: Boule de Noël
  bell: Cloche
  boat: Bateau
  butterfly: Papillon
  cake: Gâteau
  cat: Chat
  cross: Croix
  crown: Couronne
  cup: Tasse
  diamond: Losange
  fish: Poisson
  ghost: Fantôme
  pattern=gift: Cadeau
  house: Maison
  moon: Lune
  mushroom: Champignon
  pumpkin: Citrouille
  rabbit: Lapin
  ring: Bague
  rocket: Fusée
  smile: Sourire
  snowflake: Flocon
  snowman: Bonhomme de neige
  spider: Araignée
  stocking: Chaussette de Noël
  sun: Soleil
  trophy: Coupe
  tulip: Tulipe
  whiteboard: Tableau interactif
  counts: Compter les cases de navire
  lines: Caser les navires dans une ligne
  fleet: Placer les navires manquants
  hints=diagrams: Textes et schémas
  hints=words: Textes seuls
  hints=nudges: Un simple coup de pouce
  hints=steps: L’étape seule
  walkthroughs=first: La première de chaque section
  walkthroughs=all: Toutes les grilles
  rung=1: Un chiffre à une seule place
  rung=2: Une case à un seul chiffre
  rung=3: Paires et triplets
  rung=4: X-wings et motifs voisins
  rung=5: Longues chaînes de déductions
