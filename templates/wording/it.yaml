# Italian. Model-written: have a native speaker read it before you print.
untitled: Sudoku
and: e
kind: {classic: Sudoku classico, sandwich: Sudoku sandwich, battleship: Sudoku battaglia navale}
level: {starter: Primi passi, gentle: Facilissimo, easy: Facile, medium: Medio, hard: Difficile, expert: Esperto, master: Maestro, beyond: Estremo}
set:
  digits: le cifre da 1 a {last}
  extended: le cifre da 1 a 9 e le lettere da A a {last}
  symbols: "{list}"
  pictures: ogni disegno
picture: {star: stella, circle: cerchio, triangle: triangolo, square: quadrato, heart: cuore, cross: croce, moon: luna, diamond: rombo, arrow: freccia}

rules:
  grid: Completate la griglia in modo che ogni riga, ogni colonna e ogni riquadro contenga {set} una sola volta.
  classic: ""
  sandwich: |-
    Un numero accanto a una riga o sopra una colonna è la somma delle cifre che vi si trovano tra 1 e {last}. Le cifre 1 e {last} possono comparire in qualsiasi ordine e non si contano.
    Una somma pari a 0 significa che sono vicine. Dove manca il numero, questa regola non vale.
  battleship: |-
    La griglia nasconde anche la flotta disegnata sotto. Le navi sono dritte, orizzontali o verticali, e non si toccano mai, nemmeno in diagonale. Il numero a destra di ogni riga e sotto ogni colonna conta le sue caselle occupate da navi.
    Una casella grigia fa parte di una nave; una nave può anche trovarsi sotto una cifra stampata. Il sudoku e la flotta sono due giochi distinti. Risolti entrambi, riportate le cifre di ogni nave sui suoi punti interrogativi.
short:
  grid: Ogni riga, colonna e riquadro deve contenere {set} una sola volta.
  classic: ""
  sandwich: Ogni numero esterno è la somma delle cifre tra 1 e {last} nella sua fila.
  battleship: Trovate anche la flotta. I numeri esterni contano le caselle di nave, quelle grigie sono nave, e le navi non si toccano mai, nemmeno in diagonale.
child:
  grid: Riempi le caselle vuote. Ogni riga, ogni colonna e ogni riquadro deve avere {set}, una volta sola.
  classic: ""
  sandwich: Cerca 1 e {last} in una fila. I numeri che stanno in mezzo, sommati, danno il numero fuori dalla griglia. Se è 0, 1 e {last} sono uno accanto all’altro.
  battleship: Poi trova le navi. Sono dritte e non si toccano mai, nemmeno con un angolo. Un numero all’esterno dice quante caselle della sua fila sono nave. Le caselle grigie sono nave.
example:
  label: Esempio
  puzzle: Schema
  solved: Soluzione
  classic: Nell’esempio, nulla si ripete nella riga, nella colonna e nel riquadro in grigio.
  sandwich: Nella riga {row} dell’esempio, le cifre tra 1 e {last} danno {sum}.
  battleship: Nell’esempio, ogni conteggio è rispettato e le navi non si toccano.
table: {between: Caselle in mezzo, sums: Somme possibili}

book:
  contents: Indice
  introduction: Introduzione
  how-to-play: Come si gioca
  promise: Ogni schema di questo libro ha una sola soluzione. In ogni sezione, i più rapidi vengono per primi.
  mixed: Schemi misti
  puzzle: Schema {first}
  puzzles: Schemi {first}–{last}
  answer-on: Soluzione a pagina {page}
  hints: Suggerimenti
  answers: Soluzioni
  notes: Appunti
  copyright: © {year} {holder}
  rights: Tutti i diritti riservati. È vietata la riproduzione senza autorizzazione.
  proved: Due risolutori indipendenti hanno dimostrato che ogni schema ha una sola soluzione.
cover:
  count: "{n} schemi"
  back: Ogni schema di questo libro ha una sola soluzione, e il suo livello dice che cosa serve davvero per risolverlo.
  spine: up
blank: {name: Nome, class: Classe, date: Data, time: Tempo}
daily:
  number: N. {n}
  solution: "Soluzione: {date}"
sheet:
  code: Scheda {code}
  key: "{title}: soluzioni"
  tiles: Ritaglia le tessere e mettile nelle caselle vuote.
date:
  long: "{weekday} {day} {month} {year}"
  short: "{day} {month}"
  first: 1º
  weekdays: Lunedì, Martedì, Mercoledì, Giovedì, Venerdì, Sabato, Domenica
  months: gennaio, febbraio, marzo, aprile, maggio, giugno, luglio, agosto, settembre, ottobre, novembre, dicembre

hint:
  guide: Ogni suggerimento mostra il primo vero ostacolo di uno schema. Il nome r4c7 indica riga 4, colonna 7. I riquadri sono numerati da sinistra a destra, partendo dall’alto.
  start: "Per cominciare:"
  after: "Caselle da riempire prima: {n}."
  fleet: "Per la flotta:"
  beyond: Da qui in poi, questo schema richiede più delle tecniche che conosciamo.
house:
  row: riga {n}
  column: colonna {n}
  box: riquadro {n}
  diagonal: diagonale {n}
then:
  placed: Quindi {cell} è {digit}.
  struck: Escludete {list}.
  from: "{digits} da {cells}"
  ships: "Nave: {cells}."
  water: "Acqua: {cells}."
step:
  hidden-single: "{house}: per {digits} resta un solo posto, {cells}."
  naked-single: In {cells} può andare solo {digits}.
  pointing: "{house}: tutti i posti per {digits} sono in {cover}."
  claiming: "{house}: tutti i posti per {digits} sono in {cover}."
  naked-pair: "{house}: {cells} possono contenere solo {digits} (coppia nuda)."
  naked-triple: "{house}: {cells} possono contenere solo {digits} (terna nuda)."
  naked-quad: "{house}: {cells} possono contenere solo {digits} (quaterna nuda)."
  hidden-pair: "{house}: {digits} possono stare solo in {cells} (coppia nascosta)."
  hidden-triple: "{house}: {digits} possono stare solo in {cells} (terna nascosta)."
  hidden-quad: "{house}: {digits} possono stare solo in {cells} (quaterna nascosta)."
  x-wing: "{house}: {digits} può stare solo in {cover} (X-wing)."
  swordfish: "{house}: {digits} può stare solo in {cover} (swordfish)."
  jellyfish: "{house}: {digits} può stare solo in {cover} (jellyfish)."
  skyscraper: "{house} hanno due soli posti per {digits}, e due di questi si vedono: quindi {first} o {last} è {digits} (grattacielo)."
  kite: "{house} hanno due soli posti per {digits}, e due di questi si vedono: quindi {first} o {last} è {digits} (aquilone)."
  turbot: "{house} hanno due soli posti per {digits}, e due di questi si vedono: quindi {first} o {last} è {digits} (turbot)."
  xy-wing: Qualunque cosa contenga {first}, una tra {cells} è {digits} (XY-wing).
  xyz-wing: Qualunque cosa contenga {first}, una tra {cells} è {digits} (XYZ-wing).
  x-chain: "Se il primo di questi candidati è falso, i seguenti sono veri e falsi a turno; quindi il primo o l’ultimo è vero: {chain} (catena X)."
  xy-chain: "Se il primo di questi candidati è falso, i seguenti sono veri e falsi a turno; quindi il primo o l’ultimo è vero: {chain} (catena XY)."
  alternating-chain: "Se il primo di questi candidati è falso, i seguenti sono veri e falsi a turno; quindi il primo o l’ultimo è vero: {chain} (catena alternata)."
  sandwich-sum: "{house}: la somma {clue} si ottiene solo in pochi modi, con {digits} tra {cells}."
  sandwich-sum-gap: "{house}: la somma {clue} richiede un intervallo di {length}, quindi {digits} sono tra {cells}."
  sandwich-sum-neighbours: "{house}: la somma {clue} rende vicini {digits}, tra {cells}."
  sandwich-sum-filling: "{house}: {digits} sono in {cells}, e le cifre in mezzo devono dare {clue}."
  revealed-shape: La forma in {cells} mostra la direzione della sua nave.
  count-reached: "{house}: il conteggio {clue} è raggiunto."
  ship-corners: Nessuna nave può toccare {cells} in diagonale.
  count-needs-all: "{house}: servono tutte le caselle libere per arrivare a {clue}."
  line-fillings: "{house}: tutti i modi di arrivare a {clue} coincidono in parte."
  ship-extent: Tutte le navi mancanti che potrebbero coprire {cells} coincidono in parte.
  longest-ship: Tutti i posti rimasti per le navi mancanti più lunghe, di lunghezza {length}, coincidono in parte.
  out-of-reach: Alcune caselle sono fuori dalla portata di ogni nave mancante.
