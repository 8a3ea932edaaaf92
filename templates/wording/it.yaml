# Italian. Model-written: have a native speaker read it before you print.
code_page: windows-1252
untitled: Sudoku
locale: it
kind:
  classic: Sudoku classico
  sandwich: Sudoku sandwich
  battleship: Sudoku battaglia navale
  battleship-linked: Sudoku battaglia navale collegata
  fleet: Battaglia navale
  killer: Sudoku killer
  thermo: Sudoku termometro
  arrow: Sudoku frecce
  skyscraper: Sudoku grattacieli
  diagonal: Sudoku diagonale
  samurai: Sudoku samurai
  twodoku: Twodoku
  butterfly: Sudoku farfalla
  gattai: Sudoku sovrapposti
  jigsaw: Sudoku irregolare
  diagonal+killer: Sudoku killer diagonale
  anti-knight: Sudoku anti-cavallo
  kropki: Sudoku kropki
  odd-even: Sudoku pari e dispari
  consecutive: Sudoku consecutivo
  non-consecutive: Sudoku non consecutivo
  xv: Sudoku XV
  greater-than: Sudoku maggiore-minore
  windoku: Windoku
  anti-king: Sudoku anti-re
  renban: Sudoku renban
  whispers: Sudoku sussurri
  little-killer: Sudoku piccolo killer
level: {starter: Primi passi, gentle: Facilissimo, easy: Facile, medium: Medio, hard: Difficile, expert: Esperto, master: Maestro, beyond: Estremo}
set:
  digits: le cifre da 1 a {last}
  extended: le cifre da 1 a 9 e le lettere da A a {last}
  symbols: "{list}"
  pictures: ogni disegno
  numbers: ogni numero
  numbers-or-symbols: ogni numero o simbolo
picture: {
  star: stella, circle: cerchio, triangle: triangolo, square: quadrato, heart: cuore, cross: croce, moon: luna, diamond: rombo, arrow: freccia,
  cat: gatto, fish: pesce, owl: gufo, frog: rana, pig: maiale, duck: anatra, rabbit: coniglio, ladybird: coccinella, elephant: elefante,
  apple: mela, banana: banana, grapes: uva, watermelon: anguria, pineapple: ananas, cherries: ciliegie, pear: pera, strawberry: fragola, orange: arancia,
  car: auto, boat: barca, rocket: razzo, train: treno, balloon: mongolfiera, plane: aereo, bicycle: bicicletta, tractor: trattore, bus: autobus}

rules:
  grid: Completate la griglia in modo che ogni riga, ogni colonna e ogni riquadro contenga {set} una sola volta.
  classic: ""
  samurai: "Un riquadro comune a più griglie deve andare bene per tutte. Nessuna griglia si risolve da sola: passa dall’una all’altra, sfruttando i riquadri comuni."
  twodoku: "Un riquadro comune a più griglie deve andare bene per tutte. Nessuna griglia si risolve da sola: passa dall’una all’altra, sfruttando i riquadri comuni."
  butterfly: "Un riquadro comune a più griglie deve andare bene per tutte. Nessuna griglia si risolve da sola: passa dall’una all’altra, sfruttando i riquadri comuni."
  gattai: "Un riquadro comune a più griglie deve andare bene per tutte. Nessuna griglia si risolve da sola: passa dall’una all’altra, sfruttando i riquadri comuni."
  sandwich: |-
    Un numero accanto a una riga o sopra una colonna è la somma delle cifre che vi si trovano tra 1 e {last}. Le cifre 1 e {last} possono comparire in qualsiasi ordine e non si contano.
    Una somma pari a 0 significa che sono vicine. Dove manca il numero, questa regola non vale.
  battleship: |-
    La griglia nasconde anche la flotta disegnata sotto. Le navi sono dritte, orizzontali o verticali, e non si toccano mai, nemmeno in diagonale. Il numero a destra di ogni riga e sotto ogni colonna conta le sue caselle occupate da navi.
    Una casella grigia fa parte di una nave; una nave può anche trovarsi sotto una cifra stampata. Il sudoku e la flotta sono due giochi distinti. Risolti entrambi, riportate le cifre di ogni nave sui suoi punti interrogativi.
  battleship-linked: |-
    La griglia nasconde anche la flotta disegnata sotto. Ogni nave poggia proprio sulle cifre che mostra, lette in un verso o nell’altro. Le navi sono dritte, non coprono cifre stampate e non si toccano mai, nemmeno in diagonale.
    Un numero a destra di una riga o sotto una colonna conta le sue caselle di nave. Né il sudoku né la flotta si risolvono da soli.
  fleet: |-
    Trovate la flotta disegnata sotto la griglia. Le navi sono dritte, orizzontali o verticali, e non si toccano mai, nemmeno in diagonale. Il numero a destra di ogni riga e sotto ogni colonna conta le sue caselle di nave.
    Un cerchio è una nave di una casella, un pezzo arrotondato è un’estremità, un quadrato è una parte centrale. Le onde indicano acqua.
  killer: Le cifre di una gabbia tratteggiata hanno per somma il piccolo numero nel suo angolo. Nessuna cifra si ripete in una gabbia.
  thermo: Lungo ogni termometro le cifre crescono dal bulbo alla punta. Non devono essere per forza consecutive.
  arrow: Le cifre lungo una freccia hanno per somma la cifra nel suo cerchio. Possono ripetersi, se le altre regole lo permettono.
  skyscraper: "Ogni cifra è un palazzo di quell’altezza. Un numero esterno conta i palazzi visibili da lì: uno più alto nasconde tutti quelli più bassi dietro di sé."
  diagonal: Anche ognuna delle due diagonali grigie deve contenere {set} una sola volta.
  jigsaw: ""
  anti-knight: Due caselle a una mossa di cavallo l’una dall’altra devono essere diverse. Il cavallo degli scacchi avanza di due caselle in linea retta e poi di una di lato.
  kropki: Un pallino bianco unisce due cifre che differiscono di 1. Un pallino nero unisce due cifre di cui una è il doppio dell’altra. Tra un 1 e un 2 può esserci l’uno o l’altro.
  diagonal-lined: Anche ognuna delle due diagonali segnate da una linea deve contenere {set} una sola volta.
  odd-even: Una casella con un cerchio grigio contiene una cifra dispari, una con un quadrato grigio una cifra pari. Una casella senza segno può contenere l’una o l’altra.
  consecutive: Una barretta unisce due cifre vicine che differiscono di 1. Tutte le barrette sono indicate, quindi due cifre vicine senza barretta non differiscono mai di 1.
  non-consecutive: Due caselle con un lato in comune non contengono mai cifre che differiscono di 1. Un 4 non ha quindi né un 3 né un 5 accanto, sopra o sotto.
  xv: Due cifre separate da una X hanno per somma 10. Due cifre separate da una V hanno per somma 5.
  greater-than: Un segno tra due caselle si apre verso la cifra maggiore e punta verso la minore. Dove non c’è segno, la maggiore può essere l’una o l’altra.
  windoku: Anche ognuna delle quattro finestre grigie deve contenere {set} una sola volta.
  anti-king: Due caselle che si toccano, anche solo in un angolo, devono essere diverse. Sono a una mossa del re degli scacchi.
  renban: Le cifre di un nastro sono tutte diverse e formano una sequenza senza salti, in qualsiasi ordine, come 4, 2, 5, 3. Possono esserci sequenze senza nastro.
  whispers: Lungo una linea ondulata ogni cifra differisce dalla successiva di almeno {gap}. Le cifre possono ripetersi, se le altre regole lo consentono, e dove non c’è una linea ogni differenza è possibile.
  little-killer: Un numero fuori dalla griglia è la somma delle cifre sulla diagonale indicata dalla sua freccia. Possono ripetersi, se le altre regole lo consentono. Una diagonale senza numero può avere qualsiasi somma.
short:
  grid: Ogni riga, colonna e riquadro deve contenere {set} una sola volta.
  classic: ""
  samurai: ""
  twodoku: ""
  butterfly: ""
  gattai: ""
  sandwich: Ogni numero esterno è la somma delle cifre tra 1 e {last} nella sua fila.
  battleship: Trovate anche la flotta. I numeri esterni contano le caselle di nave, quelle grigie sono nave, e le navi non si toccano mai, nemmeno in diagonale. Infine riportate le cifre di ogni nave sui suoi punti interrogativi.
  battleship+sandwich: Ogni somma è quella delle cifre tra 1 e {last} nella sua fila. Trovate anche la flotta. Ogni conteggio indica le caselle di nave della sua fila, quelle grigie sono nave, e le navi non si toccano mai, nemmeno in diagonale. Infine riportate le cifre di ogni nave sui suoi punti interrogativi.
  battleship-linked: Le navi poggiano sulle cifre che mostrano, lette in un verso o nell’altro, mai su una cifra stampata. Non si toccano, nemmeno in diagonale. I numeri esterni contano le caselle di nave.
  fleet: Le navi nascoste sono dritte e non si toccano mai, nemmeno in diagonale. I numeri esterni contano le caselle di nave, e le onde sono acqua.
  killer: Le cifre di una gabbia tratteggiata sono tutte diverse e hanno per somma il suo piccolo numero.
  thermo: Su un termometro le cifre crescono dal bulbo alla punta.
  arrow: Le cifre di una freccia hanno per somma la cifra nel suo cerchio.
  skyscraper: Le cifre sono altezze. Un numero esterno conta quelle visibili da lì; le più alte nascondono le più basse.
  diagonal: Lo stesso vale per ogni diagonale grigia.
  jigsaw: ""
  anti-knight: Le caselle a una mossa di cavallo devono essere diverse.
  kropki: Un pallino bianco unisce cifre che differiscono di 1, uno nero una cifra e il suo doppio.
  diagonal-lined: Lo stesso vale per ogni diagonale segnata.
  odd-even: I cerchi grigi sono dispari, i quadrati grigi pari; le altre caselle sono libere.
  consecutive: "Le cifre unite da una barretta differiscono di 1, le altre vicine mai: tutte le barrette sono indicate."
  non-consecutive: Le caselle con un lato in comune non differiscono mai di 1.
  xv: Le cifre unite da una X danno 10, da una V 5.
  greater-than: Ogni segno punta verso la cifra minore. Non tutti sono indicati.
  windoku: Lo stesso vale per ogni finestra grigia.
  anti-king: Le caselle che si toccano, anche in un angolo, devono essere diverse.
  renban: Ogni nastro contiene una sequenza di cifre consecutive, in qualsiasi ordine.
  whispers: Su una linea ondulata le cifre vicine differiscono di almeno {gap}.
  little-killer: Un numero esterno è la somma della diagonale indicata dalla sua freccia; lì le cifre possono ripetersi.
screen:
  battleship: Trovate anche la flotta. I numeri esterni contano le caselle di nave, quelle grigie sono nave, e le navi non si toccano mai, nemmeno in diagonale.
  battleship+sandwich: Ogni somma è quella delle cifre tra 1 e {last} nella sua fila. Trovate anche la flotta. Ogni conteggio indica le caselle di nave della sua fila, quelle grigie sono nave, e le navi non si toccano mai, nemmeno in diagonale.
child:
  grid: Riempi le caselle vuote. Ogni riga, ogni colonna e ogni riquadro deve avere {set}, una volta sola.
  classic: ""
  sandwich: Cerca 1 e {last} in una fila. I numeri che stanno in mezzo, sommati, danno il numero fuori dalla griglia. Se è 0, 1 e {last} sono uno accanto all’altro.
  battleship: Poi trova le navi. Sono dritte e non si toccano mai, nemmeno con un angolo. Un numero all’esterno dice quante caselle della sua fila sono nave. Le caselle grigie sono nave. Alla fine copia i numeri di ogni nave sui suoi punti interrogativi.
grid:
  fleet: ""
  samurai: "Ci sono cinque griglie 9×9 sovrapposte: una per angolo e una al centro. In ogni griglia, ogni riga, colonna e riquadro deve contenere una sola volta {set}."
  twodoku: "Ci sono due griglie 9×9 sovrapposte. In ogni griglia, ogni riga, colonna e riquadro deve contenere una sola volta {set}."
  butterfly: "Ci sono quattro griglie 9×9 sovrapposte, una per ogni angolo del quadrato. In ogni griglia, ogni riga, colonna e riquadro deve contenere una sola volta {set}."
  gattai: "Ogni quadrato 9×9 dal bordo spesso è una griglia a sé. In ogni griglia, ogni riga, colonna e riquadro deve contenere una sola volta {set}."
  jigsaw: Ogni riga, colonna e regione deve contenere {set} una sola volta.
partial:
  kropki: Non tutti i pallini possibili sono per forza indicati.
  xv: Non tutte le X e le V possibili sono per forza indicate.
complete:
  white: Due cifre vicine senza pallino non differiscono mai di 1.
  black: Di due cifre vicine senza pallino, nessuna è il doppio dell’altra.
  x: Due cifre vicine senza X non danno mai 10.
  v: Due cifre vicine senza V non danno mai 5.
all:
  white: tutti i pallini bianchi
  black: tutti i pallini neri
  x: tutte le X
  v: tutte le V
together:
  battleship+sandwich: Le somme sono a sinistra e in alto; i conteggi delle navi a destra e in basso.
  odd-even+thermo: Il bulbo di un termometro non ha contorno, e può essere pari o dispari.
  arrow+odd-even: Il cerchio di una freccia può essere pari o dispari.
  greater-than+xv: Una V in una cornice è la lettera; senza cornice è un segno.
  battleship+odd-even: Una casella tutta grigia è parte di una nave, e può essere pari o dispari.
  odd-even+windoku: Una casella tutta grigia sta in una finestra, e può essere pari o dispari.
  diagonal+odd-even: Una casella tutta grigia sta su una diagonale, e può essere pari o dispari.
word:
  title: Sudoku con parola nascosta
  joined: "{kind} con parola nascosta"
  set: ciascuna delle lettere sotto la griglia
  rules: A griglia completa, in una riga o nella diagonale che parte dall’angolo in alto a sinistra si legge una parola. Nella soluzione è evidenziata in grigio.
  short: In una riga, o nella diagonale che parte in alto a sinistra, si legge una parola.
  child: Poi trova la parola nascosta! È in una riga, oppure scende in diagonale dall’angolo in alto a sinistra.
  example: Nell’esempio, le lettere su fondo grigio formano la parola {word}.
  examples: MARE, QUADRO, DOCUMENTI
in-grid:
  top-left: "Nella griglia in alto a sinistra:"
  top: "Nella griglia in alto:"
  top-right: "Nella griglia in alto a destra:"
  left: "Nella griglia di sinistra:"
  middle: "Nella griglia centrale:"
  right: "Nella griglia di destra:"
  bottom-left: "Nella griglia in basso a sinistra:"
  bottom: "Nella griglia in basso:"
  bottom-right: "Nella griglia in basso a destra:"
  at: "Nella griglia che inizia alla riga {row}, colonna {column}:"
example:
  label: Esempio
  puzzle: Schema
  solved: Soluzione
  classic: Nell’esempio, nulla si ripete nella riga, nella colonna e nel riquadro in grigio.
  unshaded: Nell’esempio, nulla si ripete in una riga, in una colonna o in un riquadro.
  samurai: Nell’esempio, la griglia ombreggiata è da sola un sudoku completo.
  twodoku: Nell’esempio, la griglia ombreggiata è da sola un sudoku completo.
  butterfly: Nell’esempio, la griglia ombreggiata è da sola un sudoku completo.
  gattai: Nell’esempio, la griglia ombreggiata è da sola un sudoku completo.
  sandwich: Nella riga {row} dell’esempio, le cifre tra 1 e {last} danno {sum}.
  battleship: Nell’esempio, ogni conteggio è rispettato e le navi non si toccano.
  battleship-linked: Nell’esempio, ogni nave poggia sulle sue cifre e le navi non si toccano.
  fleet: Nell’esempio, ogni conteggio è rispettato e le navi non si toccano.
  killer: Nell’esempio, la gabbia grigia dà {sum}.
  thermo: "Nell’esempio, un termometro parte dalla riga {row} e sale così: {digits}."
  arrow: Nell’esempio, una freccia parte dalla riga {row} e dà {sum}.
  skyscraper: Nell’esempio, un indizio {clue} vede solo le cifre in grigio.
  diagonal: Nell’esempio, nulla si ripete su una diagonale grigia.
  jigsaw: Nell’esempio, nulla si ripete nella regione grigia.
  anti-knight: Nell’esempio, le caselle grigie sono a una mossa di cavallo dalla casella in riga {n}, colonna {n}, quindi sono tutte diverse da quella.
  kropki: Nell’esempio, il pallino tra le caselle grigie unisce {first} e {second}.
  odd-even: Nell’esempio, ogni cifra in un cerchio grigio è dispari e ogni cifra in un quadrato grigio è pari.
  consecutive: Nell’esempio, la barretta tra le caselle grigie unisce {first} e {second}.
  non-consecutive: Nell’esempio, le caselle grigie circondano un {digit}, quindi nessuna contiene {lower} o {higher}.
  xv: Nell’esempio, la lettera tra le caselle grigie indica che {sum}.
  greater-than: Nell’esempio, il segno tra le caselle grigie indica che {first} è maggiore di {second}.
  windoku: Nell’esempio, nulla si ripete in una finestra grigia.
  anti-king: Nell’esempio, le caselle grigie toccano gli angoli della casella in riga {n}, colonna {n}, quindi sono tutte diverse da quella.
  renban: Nell’esempio, un nastro che parte dalla riga {row} contiene {digits}.
  whispers: Nell’esempio, una linea ondulata parte dalla riga {row} e passa per {digits}.
  little-killer: Nell’esempio, la diagonale grigia dà {sum}.
also:
  samurai: Ognuna delle griglie sovrapposte è un sudoku completo.
  twodoku: Ognuna delle griglie sovrapposte è un sudoku completo.
  butterfly: Ognuna delle griglie sovrapposte è un sudoku completo.
  gattai: Ognuna delle griglie sovrapposte è un sudoku completo.
  sandwich: Nella riga {row}, le cifre tra l’1 e il {last} danno {sum}.
  battleship: Ogni conteggio è rispettato, e le navi non si toccano.
  killer: Una gabbia che inizia nella riga {row} dà {sum}.
  thermo: Un termometro parte dalla riga {row} e sale per {digits}.
  arrow: Una freccia parte dalla riga {row} e dà {sum}.
  skyscraper: Un numero esterno {clue} vede solo {digits}.
  diagonal: Niente si ripete sulle due diagonali principali.
  jigsaw: Niente si ripete in una regione.
  anti-knight: Le caselle a un salto di cavallo sono sempre diverse.
  kropki: Nella riga {row}, un pallino unisce {first} e {second}.
  odd-even: I cerchi grigi sono dispari, e i quadrati grigi pari.
  consecutive: Nella riga {row}, una barretta unisce {first} e {second}.
  non-consecutive: Due caselle con un lato in comune non differiscono mai di 1.
  xv: Nella riga {row}, una lettera indica che {sum}.
  greater-than: Nella riga {row}, un segno indica che {first} è maggiore di {second}.
  windoku: Niente si ripete in una finestra.
  anti-king: Le caselle che si toccano in un angolo sono sempre diverse.
  renban: Un nastro che parte dalla riga {row} contiene {digits}.
  whispers: Una linea ondulata parte dalla riga {row} e passa per {digits}.
  little-killer: Una diagonale indicata da una freccia dà {sum}.
table: {between: Caselle in mezzo, sums: Somme possibili}

link:
  puzzle: Schema
  hint: Suggerimento
  step: Passaggio
  answer: Soluzione
book:
  contents: Indice
  introduction: Introduzione
  how-to-play: Come si gioca
  promise: Ogni schema di questo libro ha una sola soluzione. In ogni sezione, i più rapidi vengono per primi.
  promise-unsorted: Ogni schema di questo libro ha una sola soluzione.
  mixed: Schemi misti
  puzzle: Schema {first}
  puzzles: Schemi {first}–{last}
  answer-on: Soluzione a pagina {page}
  answers-on: Soluzioni a pagina {page}
  answers-on-pages: Soluzioni alle pagine {page}
  hints: Suggerimenti
  answers: Soluzioni
  notes: Appunti
  copyright: © {year} {holder}
  rights: Tutti i diritti riservati. È vietata la riproduzione senza autorizzazione.
  proved: Due risolutori indipendenti hanno dimostrato che ogni schema ha una sola soluzione.
asks:
  rung-1: Cercate l’unico posto in cui una cifra può stare.
  rung-2: A volte bisogna trovare l’unica cifra rimasta per una casella.
  rung-3: Annotate i candidati e cercate le cifre confinate in poche caselle.
  rung-4: "Prendete appunti completi: la chiave può essere una figura su più righe e colonne."
  rung-5: Preparatevi a seguire una catena di deduzioni attraverso la griglia.
  counts: Affidatevi ai numeri e ai pezzi già mostrati.
  lines: Confrontate i modi in cui si può riempire una riga o una colonna.
  fleet: Chiedetevi dove possono ancora trovarsi le navi mancanti.
  letter-1: Cercate l’unico posto in cui una lettera può stare.
  letter-2: A volte bisogna trovare l’unica lettera rimasta per una casella.
  letter-3: Annotate i candidati e cercate le lettere confinate in poche caselle.
  symbol-1: Cercate l’unico posto in cui un simbolo può stare.
  symbol-2: A volte bisogna trovare l’unico simbolo rimasto per una casella.
  symbol-3: Annotate i candidati e cercate i simboli confinati in poche caselle.
cover:
  count: {one: "{n} schema", other: "{n} schemi"}
  back: Ogni schema di questo libro ha una sola soluzione, e il suo livello dice che cosa serve davvero per risolverlo.
  kinds: "{n} varianti"
  volume: Vol. {n}
  large-print: Caratteri grandi
  hints: Un suggerimento per ogni schema
  answers: Con tutte le soluzioni
  spine: up
blank: {name: Nome, class: Classe, date: Data, time: Tempo}
daily:
  number: N. {n}
  solution: "Soluzione: {date}"
prize:
  title: Gioco a premi
  send-cells: Inviateci il contenuto delle caselle ombreggiate, dall’alto in basso.
  send-grid: Inviateci la griglia completata.
  closes: "Ultimo giorno per partecipare: {date}."
  solution: "La soluzione non uscirà prima del giorno {date}."
sheet:
  code: Scheda {code}
  key: "{title}: soluzioni"
  tiles: Ritaglia le tessere e mettile nelle caselle vuote.
date:
  long: "{weekday} {day} {month} {year}"
  short: "{day} {month}"
  first: 1º

hint:
  guide: Ogni suggerimento mostra il primo vero ostacolo di uno schema. Il nome r4c7 indica riga 4, colonna 7.
  boxes: I riquadri sono numerati da sinistra a destra, partendo dall’alto.
  two-strengths: Ogni schema ha due suggerimenti per il suo primo vero ostacolo. Lo spunto, qui sotto, dice solo dove guardare. Se non basta, andate avanti ai passaggi, che dicono che cosa vi troverete. Riempite prima le caselle più facili.
  one-strength: Ogni suggerimento dice dove guardare al primo vero ostacolo di uno schema. Riempite prima le caselle più facili.
  steps: "Suggerimenti: i passaggi"
  start: "Per cominciare:"
  after: "Riempite prima le caselle più facili ({n} in tutto)."
  fleet: "Per la flotta:"
  beyond: Da qui in poi, questo schema richiede più delle tecniche che conosciamo.
nudge:
  place: "{house}: dove può andare {digit}?"
  cell: "{house}: a una casella resta una sola cifra."
  house: "{house}: guardate bene qui."
  digit: Annotate tutti i posti in cui può ancora andare {digit}.
  start: "{house}: partite da qui, dalle caselle con pochi candidati."
  clue: "{house}: provate gli indizi che passano di qui."
  ships: Cercate dove possono ancora stare le navi mancanti.
simple:
  two-strengths: Non sai come continuare? Riempi prima le caselle facili. Cerca il numero del tuo schema e leggi il piccolo aiuto. Se non basta, vai avanti ai passaggi.
  one-strength: Non sai come continuare? Riempi prima le caselle facili. Cerca il numero del tuo schema e leggi il piccolo aiuto.
  guide: Le righe si contano dall’alto, e le colonne da sinistra. Quindi r2c3 è la casella della riga 2 e della colonna 3.
  counting: Le righe si contano dall’alto, e le colonne da sinistra.
  walkthrough-guide: Questi disegni mostrano alcuni passaggi. Gli altri puoi farli tu!
  place: "{house}: dove puoi mettere «{digit}»?"
  cell: "{house}: in una casella ci sta una cosa sola."
  only-place: "{house}: c’è una sola casella per «{digit}». È nella riga {row}, colonna {column}."
  only-digit: Guarda la casella nella riga {row}, colonna {column}. Lì puoi mettere solo «{digit}».
key:
  shading: dove guardare
  pattern: le caselle che contano
  ring: cifra da notare
  frame: figura da notare
  stroke: escluso
  cross: non può stare qui
  strong: almeno un capo è vero
  weak: al massimo un capo è vero
  ship: nuova casella di nave
  water: nuova casella d’acqua
  found: già trovato
teach:
  first-moves: Le prime mosse
  at-work: Le regole all’opera
  start: Da dove cominciare
  why: Perché funziona
  look: Come cercare
  your-turn: Tocca a voi
  exercise: Trovate il passaggio, poi capovolgete il libro per controllarlo.
  one-digit: Sono annotati solo i posti per {digit}.
  earlier: I passaggi precedenti hanno già escluso alcuni candidati.
  later: Poco dopo.
  names: Il nome r2c3 indica riga 2, colonna 3.
  walkthroughs: Soluzioni commentate
  walkthrough-guide: Una soluzione commentata disegna in ordine le svolte di uno schema, e lascia a voi i passaggi più facili. Se un passaggio riguarda una sola cifra, è annotata solo quella. Il nome r4c7 indica riga 4, colonna 7.
  filled: {one: "Prima, altri passaggi risolvono {n} casella.", other: "Prima, altri passaggi risolvono {n} caselle."}
  rest: Il resto non richiede nulla di più difficile.
  opens-cell: Così in {cell} resta solo {digit}.
  opens-place: "{house}: ora per {digit} resta un solo posto, {cell}."
  chain-if: Se {cell} non è {digit}, {next} è {other}.
  chain-on: Allora {cell} non è {digit}, quindi {next} è {other}.
  chain-if-same: Se {cell} non è {digit}, è {other}.
  chain-on-same: Allora {cell} non è {digit}, ma {other}.
  chain-ends: Dunque {cell} è {digit}, oppure {next} è {other}.
  wing-if: Se {cell} è {digit}, {next} è {other}.
  wing-itself: Altrimenti proprio {cell} è {other}.
  wing-ends: In ogni caso, una casella che vede tutti questi posti non può essere {other}.
lesson:
  hidden-single:
    title: Singolo nascosto
    idea: Ogni riga, colonna e riquadro vuole ogni cifra una volta. Scegliete dunque una cifra e un riquadro, e cercate dove può andare. Se le resta una sola casella, scrivetela. Vale anche per una riga o una colonna.
    why: Una cifra già scritta chiude la sua riga, la sua colonna e il suo riquadro alle sue uguali. Il riquadro deve comunque averla, quindi l’ultimo posto libero è quello giusto.
    look: Cominciate da una cifra che compare spesso. Seguite con lo sguardo la riga e la colonna di ognuna, e vedete in quali riquadri resta un solo posto. Passate poi alla cifra seguente. Non servono annotazioni.
    simple: Scegli un riquadro e una cosa che gli manca. Guarda le sue caselle vuote. Quella cosa è già nella riga o nella colonna di una casella? Allora lì non può andare. Quando resta una sola casella, mettila! Puoi fare lo stesso con una riga o una colonna.
  naked-single:
    title: Singolo nudo
    idea: Rovesciate la domanda. Scegliete una casella vuota e cercate quali cifre possono andarci. Se la sua riga, la sua colonna e il suo riquadro le contengono tutte tranne una, quella è la risposta.
    why: Una casella vede tutte le altre della sua riga, della sua colonna e del suo riquadro, e non può ripeterne nessuna. Contiene quindi la cifra che resta.
    look: "Provate dove una riga ben riempita incrocia una colonna ben riempita. Contate da 1 e saltate le cifre che la casella vede. Se ne restano due o tre, annotatele in piccolo: sono i suoi candidati."
    simple: Scegli una casella vuota. Guarda la sua riga, la sua colonna e il suo riquadro. Niente di ciò che vedi può andare nella tua casella. Quando resta una cosa sola, mettila!
  pointing:
    title: Candidati che puntano
    idea: A volte tutti i posti di una cifra in un riquadro stanno su una stessa riga o colonna. Puntano lungo quella linea, e la cifra si può escludere dal resto di essa.
    why: Il riquadro deve avere la cifra e, ovunque vada, la riceve anche la linea. Questa non può averla due volte, quindi le sue caselle fuori dal riquadro perdono quel candidato.
    look: Esaminate i riquadri una cifra alla volta. Quando restano due o tre posti allineati, seguite quella linea negli altri riquadri.
  claiming:
    title: Riduzione linea-riquadro
    idea: È l’inverso dei candidati che puntano. Se tutti i posti di una cifra in una riga o colonna stanno in uno stesso riquadro, il resto del riquadro non può averla.
    why: La linea deve avere la cifra, e può riceverla solo in quel riquadro. Il riquadro la ammette una volta sola, quindi le sue altre caselle perdono quel candidato.
    look: Prendete le righe e le colonne quasi piene e cercate i posti di ogni cifra mancante. Notate quelli che si stringono in un solo riquadro.
  naked-pair:
    title: Coppia nuda
    idea: Due caselle di una riga, colonna o riquadro hanno gli stessi due candidati e nessun altro. Insieme usano entrambe le cifre. Escludetele dalle altre caselle di quella riga, colonna o riquadro.
    why: Se una prende la prima cifra, l’altra prende la seconda. Se una terza casella ne prendesse una, ne resterebbe una sola per due.
    look: Annotate tutte le caselle con due soli candidati e cercate gemelle che si vedono. Se hanno in comune linea e riquadro, ripulite entrambi.
  hidden-pair:
    title: Coppia nascosta
    idea: In una riga, colonna o riquadro, due cifre possono stare solo nelle stesse due caselle. Altri candidati possono nascondere la coppia, ma nessuno di essi è giusto. Escludeteli.
    why: Due cifre vogliono due caselle, e ci sono solo quelle. Se una prendesse altro, una delle cifre resterebbe senza posto.
    look: Annotate ogni cifra che ha due soli posti in una riga, colonna o riquadro. Quando una seconda cifra ha gli stessi due posti, avete una coppia.
  naked-triple:
    title: Terna nuda
    idea: Tre caselle di una riga, colonna o riquadro hanno in tutto solo tre candidati. Nessuna deve averli tutti e tre. Escludete quelle cifre dalle altre caselle di quella riga, colonna o riquadro.
    why: Le caselle devono essere tutte diverse, e le cifre sono tante quante le caselle. Quindi le usano tutte, in qualche ordine.
    look: Partite da una casella con pochi candidati e cercate vicine che aggiungano poche cifre nuove. Fermatevi quando avete tante caselle quante cifre.
  hidden-triple:
    title: Terna nascosta
    idea: In una riga, colonna o riquadro, tre cifre possono stare solo nelle stesse tre caselle. Escludete da queste tutti gli altri candidati.
    why: Le caselle sono tante quante le cifre che ne hanno bisogno. Se una prendesse altro, una cifra resterebbe senza posto.
    look: Dove molte caselle sono vuote, elencate le cifre con pochi posti. Cercate un gruppo i cui posti cadono sempre nelle stesse caselle.
  naked-quad:
    title: Quaterna nuda
    idea: Quattro caselle di una riga, colonna o riquadro hanno in tutto solo quattro candidati. Escludete quelle cifre dalle altre caselle di quella riga, colonna o riquadro.
  hidden-quad:
    title: Quaterna nascosta
    idea: In una riga, colonna o riquadro, quattro cifre possono stare solo nelle stesse quattro caselle. Escludete da queste tutti gli altri candidati.
  x-wing:
    title: X-wing
    idea: In due righe una cifra ha due soli posti, nelle stesse due colonne. Le quattro caselle sono gli angoli di un rettangolo. Escludete la cifra dal resto delle due colonne. Righe e colonne possono scambiarsi i ruoli.
    why: Ogni riga vuole la cifra, e le due non possono prenderla nella stessa colonna. Sta quindi in due angoli opposti, su uno dei tratti di una X. In ogni caso la ricevono entrambe le colonne.
    look: Prendete una cifra e segnate le righe in cui ha esattamente due posti. Vedete se due di esse coincidono. Fate poi lo stesso con le colonne.
  swordfish:
    title: Swordfish
    idea: Lo swordfish è un X-wing a tre linee. In tre righe, tutti i posti di una cifra stanno nelle stesse tre colonne. Escludete la cifra dal resto di quelle colonne. Righe e colonne possono scambiarsi i ruoli.
    why: Ogni riga vuole la cifra, e la prende in una colonna diversa. Le colonne sono tante quante le righe, quindi ognuna la riceve da quelle righe.
    look: Prendete una cifra ed elencate le sue colonne in ogni riga in cui ha pochi posti. Cercate alcune righe che in tutto non abbiano più colonne di quante sono loro.
  jellyfish:
    title: Jellyfish
    idea: In quattro righe, tutti i posti di una cifra stanno nelle stesse quattro colonne. Escludete la cifra dal resto di quelle colonne. Righe e colonne possono scambiarsi i ruoli.
  skyscraper:
    title: Grattacielo
    idea: In due righe, o due colonne, una cifra ha due soli posti. Due di questi sono allineati, come il suolo sotto due torri. Gli altri due sono i tetti. Escludete la cifra da ogni casella che vede entrambi i tetti.
    why: I due posti che si vedono non possono avere entrambi la cifra. Almeno uno ne è privo, e allora ce l’ha il suo compagno. Almeno una delle due estremità è dunque vera.
    look: Prendete una cifra e tracciate un tratto dove ha esattamente due posti in una riga, colonna o riquadro. Cercate due tratti con capi che si vedono, poi le caselle che vedono gli altri due capi.
  kite:
    title: Aquilone
    idea: "Una cifra ha due soli posti in una riga, e due in una colonna. Uno per parte sta nello stesso riquadro: è l’aquilone, con i suoi due fili. Escludete la cifra dalla casella che vede entrambe le estremità."
  turbot:
    title: Turbot
    idea: Una cifra ha due soli posti in un riquadro, e due in una linea o in un altro riquadro. Un posto di ogni coppia ne vede uno dell’altra. Escludete la cifra da ogni casella che vede entrambe le estremità.
  xy-wing:
    title: XY-wing
    idea: Una casella con due candidati, il perno, ne vede altre due simili, le ali. Ogni ala ha in comune con il perno una cifra diversa, ed entrambe hanno la stessa terza cifra. Escludetela da ogni casella che vede le due ali.
    why: Qualunque cifra prenda il perno, un’ala la perde e resta con la terza. Non sapete quale, ma una casella che le vede entrambe perde in ogni caso.
    look: Cerchiate le caselle con esattamente due candidati. Provate ognuna come perno e cercatene due che chiudano un anello di tre cifre, come 1 e 2, 1 e 3, 2 e 3.
  xyz-wing:
    title: XYZ-wing
    idea: Qui il perno ha tre candidati. Vede due ali che ne hanno due ciascuna, e una cifra è comune alle tre caselle. Escludetela da ogni casella che le vede tutte e tre.
    why: Se il perno prende una delle altre cifre, a un’ala resta quella comune. Altrimenti ce l’ha il perno stesso. È dunque sempre in una delle tre caselle.
    look: Cercate una casella con tre candidati che abbia un’ala nel suo riquadro e l’altra nella sua riga o colonna. Le caselle da ripulire stanno dove riquadro e linea si incrociano.
  x-chain:
    title: Catena X
    idea: Una catena segue una cifra attraverso lo schema. Un tratto pieno unisce i suoi due soli posti in una riga, colonna o riquadro. Uno a puntini unisce due posti che si vedono. Alternateli, con un tratto pieno a ogni capo, ed escludete la cifra da ogni casella che vede entrambi i capi.
    why: Supponete che il primo posto non abbia la cifra. Allora ce l’ha il secondo, il terzo no, il quarto sì, e così fino all’ultimo. Almeno uno dei due capi la contiene.
    look: Tracciate tutti i tratti pieni di una cifra. Saltate dalla fine di uno all’inizio di un altro che essa vede. Dopo ogni tratto pieno, cercate le caselle che vedono quel capo e il punto di partenza.
  xy-chain:
    title: Catena XY
    idea: Questa catena passa per caselle con due candidati. Ognuna vede la seguente e ha con essa una cifra in comune. Se ai due capi avanza la stessa cifra, escludetela da ogni casella che li vede entrambi.
    why: Supponete che la prima casella non sia quella cifra. Allora è l’altra, il che forza la seguente, come nel domino, finché l’ultima è quella cifra. Almeno uno dei due capi la contiene.
    look: Scegliete una casella con due candidati, tenete a mente una cifra e supponete l’altra. Seguite ciò che ne deriva nelle caselle con due candidati, finché ricompare la cifra tenuta a mente.
  alternating-chain:
    title: Catena alternata
    idea: "Un tratto pieno unisce due candidati di cui almeno uno è vero: le due sole cifre di una casella, o i due soli posti di una cifra. Uno a puntini ne unisce due che si escludono. Alternateli, con un tratto pieno a ogni capo, ed escludete ogni candidato in contrasto con entrambi i capi."
    why: Se il primo candidato è falso, il secondo è vero, il terzo falso, e così fino all’ultimo, che è vero. Almeno un capo è dunque vero, e ciò che contrasta con entrambi è falso.
    look: Segnate le caselle con due candidati e le cifre con due posti. Partite da lì e cambiate cifra dentro una casella quando ciò porta avanti. Controllate i capi dopo ogni tratto pieno.
  sandwich:
    start: Cercate prima l’1 e la cifra più alta, che sono il pane di ogni sandwich. Una somma grande li spinge verso i bordi, una piccola li tiene vicini. Quando ci sono entrambi, cercate quali cifre danno la somma tra loro.
  battleship:
    start: Trattate il sudoku e la flotta come due giochi. Segnate acqua in ogni linea che ha raggiunto il conteggio, e agli angoli di ogni casella di nave. Cercate poi una linea che vuole tutte le sue caselle libere, e infine i posti della nave più lunga.
  fleet:
    start: Segnate acqua in ogni linea che ha raggiunto il conteggio, e agli angoli di ogni casella di nave. Cercate poi una linea che vuole tutte le sue caselle libere, e infine i posti della nave più lunga.
  killer:
    start: La gabbia più facile ha una sola casella libera. Sottraete le altre cifre dalla sua somma. Passate poi alle gabbie piccole con somma molto bassa o molto alta, che ammettono poche cifre. Inoltre ogni riga, colonna e riquadro ha lo stesso totale, quindi le gabbie al suo interno possono lasciare una casella da calcolare.
  samurai:
    start: Procedete in una griglia finché si blocca, curando soprattutto i riquadri comuni. Ogni cifra scritta lì aiuta l’altra griglia. Ogni diagramma mostra una sola griglia, con le sue righe e le sue colonne.
  sandwich-gap.title: La larghezza del sandwich
  sandwich-gap.why: Poche caselle non possono dare una somma grande, né molte una piccola. La somma fissa quindi la distanza tra i due capi, e un capo non può stare dove l’altro non avrebbe posto.
  sandwich-ends.title: I capi del sandwich
  sandwich-ends.why: La linea ha bisogno del suo 1 e della sua cifra più alta. Se per loro restano solo due caselle, ogni altra cifra in una di esse lascerebbe un capo senza posto.
  sandwich-last.title: L’ultima casella del sandwich
  sandwich-last.why: Le cifre tra i due capi devono dare esattamente la somma. Quando ne manca una sola, è la somma meno le altre.
  sandwich-filling.title: Il ripieno
  sandwich-filling.why: Sistemati i due capi, pochi gruppi di cifre diverse danno la somma. Una cifra che non è in nessun gruppo sta fuori dal sandwich, e una che è in tutti sta dentro.
  sandwich-sum.title: Una somma impossibile
  sandwich-sum.why: Il vero sandwich ha due capi e, in mezzo, cifre che danno la somma. Provate i posti rimasti per i capi. Ciò che non rientra in nessun sandwich possibile non può essere giusto.
  sandwich-ways.title: Pochi sandwich possibili
  sandwich-all-ways.title: Tutti i sandwich possibili
  revealed-shape.title: La forma di una nave
  revealed-shape.why: Le navi sono dritte, e la forma di un pezzo mostra dove la sua continua. Un’estremità prosegue dal lato piatto, una parte centrale da due lati opposti. Oltre un lato arrotondato c’è solo acqua.
  count-reached.title: Un conteggio raggiunto
  count-reached.why: "Un conteggio è esatto. Quando una linea ha già tante caselle di nave, una in più sarebbe di troppo: tutte le altre sono acqua."
  ship-corners.title: Acqua agli angoli
  ship-corners.why: Una casella all’angolo di una casella di nave non è della stessa nave, perché le navi sono dritte. Non è nemmeno di un’altra, perché non si toccano mai.
  count-needs-all.title: Un conteggio che vuole tutto
  count-needs-all.why: Alla linea mancano tante caselle di nave quante sono le sue caselle libere. Se anche una sola fosse acqua, non raggiungerebbe il conteggio.
  ship-too-long.title: Una nave troppo lunga
  ship-too-long.why: Caselle di nave affiancate formano una sola nave. Se riempiendo una casella nascesse una nave più lunga di tutte quelle possibili, quella casella è acqua.
  one-spare.title: Una casella di troppo
  one-spare.why: Se una sola casella libera di una linea può essere acqua, su due almeno una è nave. Una casella che ne tocca due in un angolo è quindi acqua in ogni caso.
  line-fillings.title: Pochi modi di riempire una linea
  line-fillings.why: "Elencate tutti i modi in cui la linea può raggiungere il conteggio. Uno è quello vero: ciò che è nave in tutti è nave, e ciò che è acqua in tutti è acqua."
  line-all-ways.title: Tutti i modi di riempire una linea
  ship-extent.title: Fin dove arriva una nave
  ship-extent.why: Una nave incompleta deve diventare una di quelle che mancano. Provatele tutte in quel punto. Ciò che tutte coprono è nave, e ciò che tutte toccano è acqua.
  longest-ship.title: La nave più lunga
  longest-ship.why: La più lunga delle navi mancanti deve stare da qualche parte, ed è quella con meno posti. Una casella che copre sempre è nave, e una che tocca sempre è acqua.
  out-of-reach.title: Fuori portata
  out-of-reach.why: Ogni casella di nave ancora da trovare appartiene a una nave mancante. Se nessuna di queste può coprire una casella, non resta nulla che la riempia.
  ship-place.title: L’unico posto di una nave
  ship-place.why: Ogni nave dell’elenco deve stare da qualche parte, su caselle che accettano le sue cifre. Se resta un solo posto così, è quello giusto.
  ship-places.title: I posti di una nave
  ship-places.why: "La nave sta in uno dei pochi posti adatti alle sue cifre. Non serve sapere quale: ciò che vale in tutti è vero."
  ship-cover.title: Quale nave è?
  ship-cover.why: Una casella di nave appartiene a una nave dell’elenco, e poche ci stanno con le loro cifre. Ciò su cui tutte concordano è vero.
  fleet-complete.title: La flotta al completo
  fleet-complete.why: La griglia nasconde le navi dell’elenco e nessun’altra. Trovate tutte, ogni altra casella è acqua.
  cage-last.title: L’ultima casella di una gabbia
  cage-last.why: Una gabbia deve dare esattamente la sua somma. Quando le manca una sola cifra, è la somma meno le altre.
  cage-repeat.title: Niente doppioni in una gabbia
  cage-repeat.why: Nessuna cifra si ripete in una gabbia. Una cifra scritta chiude quindi tutte le altre caselle della sua gabbia, anche fuori dalla sua riga, dalla sua colonna e dal suo riquadro.
  cage-least-most.title: Minimo e massimo di una gabbia
  cage-least-most.why: Le caselle di una gabbia si dividono una somma. Se le altre sono più basse possibile, una casella riceve il suo massimo. Se sono più alte possibile, riceve il suo minimo.
  cage-combinations.title: Le combinazioni di una gabbia
  cage-combinations.why: "Elencate tutti i modi in cui cifre diverse possono ancora dare la somma della gabbia. Uno è quello vero: un candidato che nessuno usa non può essere giusto."
  cage-more-combinations.title: Più combinazioni
  cage-needs.title: La cifra che serve a una gabbia
  cage-needs.why: Se ogni combinazione che dà la somma contiene una certa cifra, la gabbia deve averla. Quando entra in una sola delle sue caselle, va lì.
  cage-fillings.title: L’ordine in una gabbia
  cage-more-fillings.title: Più ordini in una gabbia
  cage-all-ways.title: Tutti i modi di riempire una gabbia
  cage-locked.title: Una cifra chiusa in una gabbia
  cage-locked.why: Una gabbia condivide le cifre con le linee e i riquadri che attraversa. Se uno di questi trova una cifra solo nella gabbia, questa deve usarla. E una cifra che serve alla gabbia è esclusa da ogni casella che vede tutti i suoi posti.
  lone-innie.title: La casella che avanza
  lone-innie.why: "Ogni riga, colonna e riquadro ha le stesse cifre, quindi lo stesso totale: 45 in una griglia 9×9. Se alcune gabbie coincidono con quella zona tranne una casella, la differenza tra i due totali è la sua cifra."
  innies.title: Le caselle che avanzano
  innies.why: Si conosce il totale di alcune righe, colonne o riquadri, e quello delle gabbie che quasi li coprono. La differenza è la somma delle caselle che avanzano o sporgono. Trattatele come una nuova somma, le cui cifre possono ripetersi se non si vedono.
  thermo-room.title: Spazio su un termometro
  thermo-room.why: Ogni casella di un termometro supera la precedente almeno di 1. A una cifra ne serve quindi una più bassa per ogni casella prima, e una più alta per ogni casella dopo.
  thermo-order.title: Cifre crescenti
  thermo-order.why: Le cifre salgono a ogni passo. Il minimo di una casella spinge in su tutte le successive, e il suo massimo spinge in giù tutte le precedenti.
  thermo-squeeze.title: Tra due cifre
  thermo-squeeze.why: Le caselle libere devono salire tra le cifre che le racchiudono. Se in quell’intervallo ci sono solo tante cifre quante caselle, ognuna ha una sola scelta.
  arrow-last.title: L’ultima casella di una freccia
  arrow-last.why: Il cerchio è uguale alla somma della sua freccia. Quando resta libera una sola delle loro caselle, un’addizione o una sottrazione ne dà la cifra.
  arrow-least-most.title: Minimo e massimo di una freccia
  arrow-least-most.why: Il cerchio sta tra il minimo e il massimo della sua freccia. A sua volta, una casella della freccia può contenere solo ciò che il cerchio lascia dopo la parte delle altre.
  arrow-sum.title: Le somme di una freccia
  arrow-sum.why: "Elencate tutti i modi in cui i candidati della freccia danno un candidato del cerchio. Uno è quello vero: un candidato che nessuno usa non può essere giusto."
  arrow-more-sums.title: Più somme di una freccia
  arrow-all-ways.title: Tutte le somme di una freccia
  view-of-one.title: Una vista di uno
  view-of-one.why: Il primo palazzo si vede sempre, e il più alto anche. Se se ne vede uno solo, sono lo stesso.
  view-room.title: Spazio per la vista
  view-room.why: Dietro un palazzo alto si vedono solo i pochi più alti. Se sta troppo vicino al bordo, quelli e i palazzi davanti non bastano a fare il conto.
  view-hidden.title: Palazzi nascosti
  view-hidden.why: "Il palazzo più alto si vede sempre. Se completa il conto, nessun altro può spuntare prima: devono quindi essere più bassi di uno già visibile."
  edge-view.title: Poche viste possibili
  edge-view.why: Dietro il palazzo più alto non si vede nulla, quindi conta solo l’inizio della linea. Elencate tutti gli inizi che danno la vista giusta. Uno è quello vero, e un candidato che nessuno usa è falso.
  view-more-ways.title: Più viste possibili
  view-all-ways.title: Tutte le viste possibili
  kropki-dot.title: Leggere un pallino
  kropki-dot.why: "Una cifra accanto a un pallino vuole una compagna dall’altra parte: a distanza 1 se è bianco, il doppio o la metà se è nero. Un candidato senza compagna non può essere giusto."
  missing-dot.title: Un pallino assente
  missing-dot.why: Quando sono indicati tutti i pallini possibili, anche un bordo vuoto è un indizio. Un candidato che lì richiederebbe un pallino, qualunque sia la vicina, non può essere giusto.
  parity.title: Pari o dispari
  parity.why: Il segno dice se la sua cifra è pari o dispari. Questo esclude circa metà dei candidati prima ancora di guardare un’altra casella.
  consecutive-bar.title: Leggere una barretta
  consecutive-bar.why: Una cifra accanto a una barretta vuole dall’altra parte la cifra precedente o la successiva. Se quella casella non accetta nessuna delle due, il candidato è falso.
  missing-bar.title: Una barretta assente
  missing-bar.why: Tutte le barrette sono indicate, quindi due vicine senza barretta non differiscono mai di 1. Un candidato vuole accanto una cifra distante almeno 2.
  neighbour-gap.title: Vicini a distanza
  neighbour-gap.why: Due vicine non possono essere uguali né differire di 1. Un candidato vuole quindi accanto una cifra distante almeno 2, altrimenti è falso.
  xv-sum.title: Leggere una X o una V
  xv-sum.why: "Una cifra accanto a una lettera ha una sola compagna: ciò che le manca per fare 10 con una X, o 5 con una V. Se l’altra casella non la accetta, il candidato è falso."
  missing-letter.title: Una lettera assente
  missing-letter.why: Quando sono indicate tutte le lettere possibili, anche un bordo vuoto è un indizio. Un candidato che lì richiederebbe una lettera, qualunque sia la vicina, non può essere giusto.
  greater-sign.title: Leggere un segno
  greater-sign.why: La casella maggiore deve superare il minimo della minore. E la minore deve restare sotto il massimo della maggiore.
  renban-repeat.title: Niente doppioni in un nastro
  renban-repeat.why: Una serie ha ogni cifra una sola volta. Una cifra scritta chiude quindi tutte le altre caselle del suo nastro, anche fuori dalla sua riga, dalla sua colonna e dal suo riquadro.
  renban-runs.title: Le serie di un nastro
  renban-runs.why: Un nastro contiene una serie senza salti, lunga quanto lui. Poche serie si accordano con le sue cifre e i suoi candidati, e una cifra che non è in nessuna è falsa.
  renban-needs.title: La cifra che serve a un nastro
  renban-needs.why: Le serie possibili di un nastro si sovrappongono. Una cifra che è in tutte deve stare nel nastro, qualunque sia quella vera.
  renban-fillings.title: L’ordine in un nastro
  renban-fillings.why: Ogni cifra della serie vuole una casella sua che la accetti. Provate tutti gli ordini. Uno è quello vero, e un candidato che nessuno usa è falso.
  whisper-gap.title: Il salto su una linea ondulata
  whisper-gap.why: Una cifra su una linea ondulata vuole una vicina lontana, così basse e alte si alternano. Un candidato senza nulla di abbastanza lontano nella casella accanto è falso.
  whisper-sides.title: I due lati di una casella
  whisper-sides.why: Una cifra vicina al centro ha pochissime compagne abbastanza lontane. Se ne resta una sola, servirebbe a entrambe le vicine sulla linea, cosa impossibile se si vedono.
  diagonal-limit.title: Minimo e massimo di una diagonale
  diagonal-limit.why: Le caselle di una diagonale si dividono una somma. Se le altre sono più basse possibile, una casella riceve il suo massimo. Se sono più alte possibile, riceve il suo minimo.
  diagonal-pair.title: Le ultime due caselle di una diagonale
  diagonal-pair.why: Le ultime due caselle devono dare ciò che manca alla somma. Ogni candidato dell’una ha quindi un solo compagno nell’altra, e senza di esso è falso.
  diagonal-fillings.title: Tutti i modi di riempire una diagonale
  diagonal-fillings.why: Le cifre possono ripetersi su una diagonale, ma non nello stesso riquadro. Provate tutti i modi di ottenere la somma. Uno è quello vero, e un candidato che nessuno usa è falso.
letter: {row: r, column: c}
house:
  row: riga {n}
  column: colonna {n}
  box: riquadro {n}
  region: regione di {cell}
  diagonal: diagonale da {cell}
  window: finestra {n}
  top-left: riquadro in alto a sinistra
  top-middle: riquadro in alto al centro
  top-right: riquadro in alto a destra
  middle-left: riquadro al centro a sinistra
  middle-middle: riquadro centrale
  middle-right: riquadro al centro a destra
  bottom-left: riquadro in basso a sinistra
  bottom-middle: riquadro in basso al centro
  bottom-right: riquadro in basso a destra
then:
  or: "{list} o {last}"
  placed: Quindi {cell} è {digit}.
  one-of-placed: "{cell} è {digit}"
  all-placed: Quindi {list}.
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
  ship-place: La nave {ship} non ha altro posto che {cells}.
  fleet-complete: Tutte le navi sono state trovate.
  ship-places: Alla nave {ship} restano pochi posti, tra {cells}, che coincidono in parte.
  ship-cover: Solo poche navi dell’elenco potrebbero coprire {cells}, e coincidono in parte.
  cage-combinations: La gabbia {cells} può dare {clue} solo in pochi modi.
  cage-combinations-one: La gabbia {cells} può dare {clue} solo con {digits}.
  cage-locked: Confrontate i modi in cui la gabbia {cells} può dare {clue} con le cifre che mancano alle sue righe, colonne e riquadri.
  lone-innie: "{house}: tolte dal totale le gabbie intere, ciò che resta, {cells}, vale {clue}."
  lone-innie-outside: "{house}: le gabbie superano il totale della casella che sporge, quindi {cells} vale {clue}."
  innies: "{house}: tolte dal totale le gabbie intere, le caselle rimaste, {cells}, danno {clue}."
  innies-outside: "{house}: le gabbie superano il totale delle caselle che sporgono, quindi {cells} danno {clue}."
  thermo-order: Le cifre devono crescere sul termometro da {first} a {last}.
  arrow-sum: La freccia che finisce in {last} deve avere per somma il suo cerchio in {first}.
  edge-view: "{house}: guardando da {first}, il numero di cifre visibili deve essere {clue}."
  cage-last: La gabbia da {clue} contiene già {sums}, e la sua unica casella libera è {open}.
  cage-last-alone: La gabbia da {clue} ha una sola casella, {open}.
  cage-repeat: La gabbia da {clue} in {open} contiene già {digits}, e in una gabbia nessuna cifra si ripete.
  cage-least-most-high: Per completare la loro gabbia da {clue}, {open} devono dare {rest}. Il minimo per {others} è {sums}, quindi {cell} vale al massimo {bound}.
  cage-least-most-low: Per completare la loro gabbia da {clue}, {open} devono dare {rest}. Il massimo per {others} è {sums}, quindi {cell} vale almeno {bound}.
  cage-combinations-all: Per completare la loro gabbia da {clue}, {open} devono dare {rest}. È possibile solo {sums}.
  cage-combinations-left: Per completare la loro gabbia da {clue}, {open} devono dare {rest}. Con le cifre che vi possono stare ({fitting}) è possibile solo {sums}.
  cage-more-combinations-all: Per completare la loro gabbia da {clue}, {open} devono dare {rest}. È possibile solo {sums}.
  cage-more-combinations-left: Per completare la loro gabbia da {clue}, {open} devono dare {rest}. Con le cifre che vi possono stare ({fitting}) è possibile solo {sums}.
  cage-needs-all: Per completare la loro gabbia da {clue}, {open} devono dare {rest}. È possibile solo {sums}. Alla gabbia serve quindi {needed}, che può stare in una sola di quelle caselle.
  cage-needs-left: Per completare la loro gabbia da {clue}, {open} devono dare {rest}. Con le cifre che vi possono stare ({fitting}) è possibile solo {sums}. Alla gabbia serve quindi {needed}, che può stare in una sola di quelle caselle.
  cage-fillings: Per completare la loro gabbia da {clue}, {options} devono dare {rest}. In quest’ordine, possono essere solo {sums}.
  cage-more-fillings: Per completare la loro gabbia da {clue}, {options} devono dare {rest}. In quest’ordine, possono essere solo {sums}.
  cage-all-ways: La gabbia da {clue} in {cells} può essere solo {sums}. Provate ogni modo nelle sue caselle libere, {options}.
  cage-locked-inside: "{house}: i soli posti per {needed} sono nella gabbia da {clue} in {cells}. Per la gabbia resta solo {sums}."
  cage-locked-outside: La gabbia da {clue} in {cells} può essere solo {sums}, quindi {digits} è in {anyholders}.
  cage-locked-both: "{house}: i soli posti per {needed} sono nella gabbia da {clue} in {cells}. Per la gabbia resta solo {sums}, quindi {digits} è in {anyholders}."
  lone-innie-within: "{house}: il totale è {total}, e le gabbie interamente all’interno danno {cages}. Resta {clue} per {cells}."
  lone-innie-beyond: "{house}: il totale è {total}, ma le gabbie che coprono quest’area danno {cages}. L’eccedenza di {clue} è all’esterno, in {cells}."
  innies-within: "{house}: il totale è {total}, e le gabbie interamente all’interno danno {cages}. Resta {clue} per {options}."
  innies-within-listed: "{house}: il totale è {total}, e le gabbie interamente all’interno danno {cages}. Resta {clue} per {options}. In quest’ordine, possono essere solo {sums}."
  innies-beyond: "{house}: il totale è {total}, ma le gabbie che coprono quest’area danno {cages}. L’eccedenza di {clue} è all’esterno, in {options}."
  innies-beyond-listed: "{house}: il totale è {total}, ma le gabbie che coprono quest’area danno {cages}. L’eccedenza di {clue} è all’esterno, in {options}. In quest’ordine, possono essere solo {sums}."
  thermo-room-low: Le cifre crescono sul termometro da {first} a {last}, quindi {digits} non può stare oltre {limit}.
  thermo-room-high: Le cifre crescono sul termometro da {first} a {last}, quindi {digits} non può stare più vicino al bulbo di {limit}.
  thermo-order-above: Sul suo termometro, {from} vale almeno {digits}, e ogni casella successiva è più alta della precedente.
  thermo-order-below: Sul suo termometro, {from} vale al massimo {digits}, e ogni casella verso il bulbo è ancora più bassa.
  thermo-squeeze: Il termometro che parte da {first} è {cases}, quindi in {open} c’è posto solo per {digits}.
  arrow-last-circle: La freccia che parte dal cerchio in {first} contiene {sums}.
  arrow-last-shaft: La freccia che parte dal cerchio in {first} è {sums}, e deve dare {digits}.
  arrow-least-most-circle-low: Il minimo per la freccia in {shaft} è {sums}, quindi il suo cerchio vale almeno {bound}.
  arrow-least-most-circle-high: Il massimo per la freccia in {shaft} è {sums}, quindi il suo cerchio vale al massimo {bound}.
  arrow-least-most-high: Il cerchio in {first} vale al massimo {digits}. Il minimo per {others} è {sums}, quindi {cell} vale al massimo {bound}.
  arrow-least-most-low: Il cerchio in {first} vale almeno {digits}. Il massimo per {others} è {sums}, quindi {cell} vale almeno {bound}.
  arrow-least-most-written-high: Il cerchio in {first} contiene {digits}. Il minimo per {others} è {sums}, quindi {cell} vale al massimo {bound}.
  arrow-least-most-written-low: Il cerchio in {first} contiene {digits}. Il massimo per {others} è {sums}, quindi {cell} vale almeno {bound}.
  arrow-sum-listed: La freccia in {options} deve dare il suo cerchio, {circle}. È possibile solo {equations}.
  arrow-more-sums-listed: La freccia in {options} deve dare il suo cerchio, {circle}. È possibile solo {equations}.
  arrow-all-ways: La freccia in {options} deve dare il suo cerchio, {circle}. Provate tutti i modi.
  view-of-one: "{house}: la vista da {first} è {clue}, e solo il {tallest} nasconde tutti gli altri."
  view-room: "{house}: la vista da {first} è {clue}. Con {digits} più vicino di {limit}, se ne vedrebbero troppo pochi."
  view-hidden-two: "{house}: la vista da {first} è {clue}, quindi {first} nasconde tutte le caselle prima del {tallest}. Il {tallest} non è più vicino di {limit}. E {first} vale al massimo {digits}."
  view-hidden-first: "{house}: la vista da {first} è {clue}, quindi {first} nasconde tutte le caselle prima del {tallest}. Una di queste è {hidden}, che vale almeno {digits}."
  view-hidden-enough: "{house}: la vista da {first} è {clue}. Si vedono già {digits}, quindi prima del {tallest} non deve vedersi altro. Il {tallest} non è più vicino di {limit}."
  edge-view-listed: "{house}: la vista da {first} è {clue}. Fino al {tallest}, provate {options}: la fila può iniziare solo con {cases}."
  view-more-ways-listed: "{house}: la vista da {first} è {clue}. Fino al {tallest}, provate {options}: la fila può iniziare solo con {cases}."
  view-all-ways-listed: "{house}: la vista da {first} è {clue}. Fino al {tallest}, provate {options}: la fila può iniziare solo con {cases}."
  view-all-ways: "{house}: la vista da {first} è {clue}. Fino al {tallest}, provate {options} in ogni ordine."
  sandwich-last: "{house}: {digits} sono in {cells}. In mezzo, {sums} deve dare {clue}."
  sandwich-last-alone: "{house}: {digits} sono in {cells}, e l’unica casella tra loro deve dare {clue}."
  sandwich-gap: "{house}: per la somma {clue}, il numero di caselle tra {digits} deve essere {anygaps}. La cifra {other} è in {anypartners}."
  sandwich-gap-room: "{house}: per la somma {clue}, il numero di caselle tra {digits} deve essere {anygaps}. Dal centro non c’è abbastanza spazio."
  sandwich-gap-neighbours: "{house}: la somma {clue} mette {digits} fianco a fianco. La cifra {other} è in {anypartners}."
  sandwich-ends: "{house}: per {digits} restano solo {cells}, che quindi non contengono altro."
  sandwich-filling-inside: "{house}: {digits} sono in {cells}. Per completare la somma {clue}, {open} devono dare {rest}. Con le cifre che vi possono stare ({fitting}) è possibile solo {sums}."
  sandwich-filling-outside: "{house}: {digits} sono in {cells}. Per completare la somma {clue}, {open} devono dare {rest}. Con le cifre che vi possono stare ({fitting}) è possibile solo {sums}. Questo mette {needed} dentro il sandwich."
  sandwich-sum-open: "{house}: la cifra {other} è in {anypartners}. Con {end} in {anytried}, in mezzo ci sarebbe {sums}, che non può dare {clue} con le cifre mancanti ({missing})."
  sandwich-sum-written: "{house}: la cifra {other} è in {anypartners}. Con {end} in {anytried}, in mezzo ci sarebbe {sums}, che non dà {clue}."
  sandwich-ways-listed: "{house}: il sandwich da {clue} può essere solo {ways}, con {digits} agli estremi."
  sandwich-all-ways-listed: "{house}: il sandwich da {clue} può essere solo {ways}, con {digits} agli estremi."
  sandwich-all-ways: "{house}: provate ogni posto per {digits}, tra {cells}, con ogni gruppo di cifre che dà {clue}."
  ship-too-long: "{house}: una casella di nave in {cells} formerebbe una nave più lunga di {length}."
  one-spare: "{house}: per arrivare a {clue} servono tutte le caselle libere tranne una, quindi {anycells} è nave. Nessuna nave può toccarla in diagonale."
  line-fillings-listed: "{house}: per arrivare a {clue} ne servono ancora {wanted}. Senza navi più lunghe di {length}, è possibile solo {places}. Segnate ciò che vale in ogni caso."
  line-all-ways: "{house}: provate tutti i {count} modi di arrivare a {clue}. Segnate ciò che vale in ogni caso."
  ship-extent-listed: Tra le navi mancanti, quella su {cells} può essere solo {spans}. Segnate ciò che vale in ogni caso.
  longest-ship-listed: "Navi di lunghezza {length} ancora mancanti: {missing}. Una nave così sta solo in {spans}. Segnate ciò che vale in ogni caso."
  out-of-reach-lengths: La nave mancante più corta ha lunghezza {shortest}, e su alcune caselle non sta nessuna nave mancante.
  out-of-reach-listed: "Mancano ancora: {ships}. Su alcune caselle non ne sta nessuna."
  ship-place-one-way: "La nave {ship} può stare in un solo posto: {spans}."
  ship-place-both-ways: "La nave {ship} può stare in un solo posto, in un verso o nell’altro: {spans}. Segnate ciò che vale in entrambi i casi."
  ship-place-repeated-one-way: La nave {ship} manca ancora {missing} volte, e può stare solo in altrettanti posti. Uno di questi è {spans}.
  ship-place-repeated-both-ways: "La nave {ship} manca ancora {missing} volte, e può stare solo in altrettanti posti. Uno di questi si legge in entrambi i versi: {spans}. Segnate ciò che vale in entrambi i casi."
  ship-places-listed: La nave {ship} può stare solo lungo {spans}. Segnate ciò che vale in ogni caso.
  ship-cover-listed: La nave su {cells} può essere solo {placings}. Segnate ciò che vale in ogni caso.
  revealed-shape-whole: Il cerchio in {cells} è una nave intera, quindi nulla vi si unisce.
  revealed-shape-middle: La parte centrale in {cells} prosegue su due lati opposti, e le caselle vicine lasciano una sola direzione.
  kropki-dot-white: Per il pallino bianco, {first} e {last} differiscono di 1.
  kropki-dot-black: Per il pallino nero, una tra {first} e {last} è il doppio dell’altra.
  missing-dot: Tra {first} e {last} non c’è un pallino, quindi non possono contenere cifre che lo richiederebbero.
  kropki-dot-white-known: Per il pallino bianco, {first} e {last} differiscono di 1, e {first} è {cases}.
  kropki-dot-white-few: Per il pallino bianco, {first} e {last} differiscono di 1, e {first} può essere solo {cases}.
  kropki-dot-white-lacks: Per il pallino bianco, {first} e {last} differiscono di 1, e {first} non può essere {cases}.
  kropki-dot-black-known: Per il pallino nero, una tra {first} e {last} è il doppio dell’altra, e {first} è {cases}.
  kropki-dot-black-few: Per il pallino nero, una tra {first} e {last} è il doppio dell’altra, e {first} può essere solo {cases}.
  kropki-dot-black-lacks: Per il pallino nero, una tra {first} e {last} è il doppio dell’altra, e {first} non può essere {cases}.
  kropki-dot-black-alone: Per il pallino nero, una tra {first} e {last} è il doppio dell’altra, e nessun’altra cifra va bene con {anydigits}.
  missing-dot-known: Tra {first} e {last} non c’è un pallino, quindi le loro cifre non devono richiederlo, e {first} è {cases}.
  missing-dot-few: Tra {first} e {last} non c’è un pallino, quindi le loro cifre non devono richiederlo, e {first} può essere solo {cases}.
  consecutive-bar-known: Per la barretta, {first} e {last} differiscono di 1, e {first} è {cases}.
  consecutive-bar: Per la barretta, {first} e {last} differiscono di 1, e {first} può essere solo {cases}.
  consecutive-bar-lacks: Per la barretta, {first} e {last} differiscono di 1, e {first} non può essere {cases}.
  missing-bar-known: Senza barretta, {first} e {last} non differiscono di 1, e {first} è {cases}.
  missing-bar-few: Senza barretta, {first} e {last} non differiscono di 1, e {first} può essere solo {cases}.
  neighbour-gap-known: Le vicine {first} e {last} non devono differire di 1, e {first} è {cases}.
  neighbour-gap: Le vicine {first} e {last} non devono differire di 1, e {first} può essere solo {cases}.
  xv-sum-known: Per la lettera, {first} e {last} danno {clue}, e {first} è {cases}.
  xv-sum: Per la lettera, {first} e {last} danno {clue}, e {first} può essere solo {cases}.
  xv-sum-lacks: Per la lettera, {first} e {last} danno {clue}, e {first} non può essere {cases}.
  xv-sum-alone: Per la lettera, {first} e {last} danno {clue}, e nessun’altra cifra va bene con {anydigits}.
  missing-letter-known: Tra {first} e {last} non c’è una lettera, quindi la loro somma non deve richiederla, e {first} è {cases}.
  missing-letter-few: Tra {first} e {last} non c’è una lettera, quindi la loro somma non deve richiederla, e {first} può essere solo {cases}.
  whisper-gap-known: Sulla linea ondulata, {first} e {last} differiscono di almeno {clue}, e {first} è {cases}.
  whisper-gap: Sulla linea ondulata, {first} e {last} differiscono di almeno {clue}, e {first} può essere solo {cases}.
  whisper-gap-lacks: Sulla linea ondulata, {first} e {last} differiscono di almeno {clue}, e {first} non può essere {cases}.
  whisper-gap-alone: Sulla linea ondulata, {first} e {last} differiscono di almeno {clue}, e nessun’altra cifra va bene con {anydigits}.
  whisper-sides: Sulla linea ondulata, {anydigits} tra {first} e {last} lascerebbe a entrambe la stessa cifra, ma devono essere diverse.
  parity-odd: Per il cerchio, {cells} è dispari.
  parity-even: Per il quadrato, {cells} è pari.
  greater-sign-above: Per il segno, {first} è maggiore di {last}, che vale {clue}.
  greater-sign-below: Per il segno, {last} è minore di {first}, che vale {clue}.
  greater-sign-least: Per il segno, {first} è maggiore di {last}, che vale almeno {clue}.
  greater-sign-most: Per il segno, {last} è minore di {first}, che vale al massimo {clue}.
  renban-repeat: Il nastro da {first} a {last} contiene già la cifra {digits}.
  renban-runs-reach: Il nastro da {first} a {last} ha {length} caselle e contiene la cifra {digits}, quindi ammette solo le cifre da {least} a {most}.
  renban-runs: Il nastro in {options} può contenere solo la sequenza {cases}.
  renban-needs: Il nastro in {options} può contenere solo la sequenza {cases}, quindi contiene per forza {digits}.
  renban-fillings: Provate ogni ordine in cui una sequenza può ancora riempire il nastro da {first} a {last}.
  diagonal-limit-last: La diagonale da {first} è {sums}, e deve dare {clue}.
  diagonal-limit-least: La diagonale da {first} deve dare {clue}. Il minimo per {others} è {sums}, quindi {cell} vale al massimo {bound}.
  diagonal-limit-most: La diagonale da {first} deve dare {clue}. Il massimo per {others} è {sums}, quindi {cell} vale almeno {bound}.
  diagonal-pair: "La diagonale da {first} deve dare {clue}, quindi {options} danno {rest}: {sums}."
  diagonal-fillings: La diagonale da {first} deve dare {clue}. Provate ogni modo di riuscirci senza ripetere una cifra in un riquadro.

web:
  archive: Tutti gli schemi
  notes: Note
  ship: Nave
  water: Acqua
  erase: Cancella
  undo: Annulla
  hint: Aiuto
  apply: Applica
  solve: Risolvi
  new: Nuova partita
  yes: Sì
  no: No
  mistakes: "Errori: {n}"
  ask-solve: Mostrare tutta la soluzione? La partita finirà.
  ask-restart: Non restano altri schemi. Ricominciare questo?
  won: Complimenti! Lo schema è risolto.
  finished: Finito.
  solved: Ecco la soluzione.
  all-played: Avete finito tutti gli schemi di quel livello.
  wrong-entry: Questa casella è sbagliata.
  no-hint: Non ci sono altri aiuti.
  restart: Ricomincia
  print: Stampa
  zoom: Zoom
  close: Chiudi
  map: Mappa dello schema
  grid: Griglia {n}
  part: Parte {n}
  ask-again: Cancellare tutto ciò che avete scritto e ricominciare?
  ask-print: Stampare lo schema vuoto o con le vostre risposte?
  print-blank: Vuoto
  print-entries: Con le mie risposte
  last-of-level: Questo è l’unico schema di quel livello che non avete finito.
  full-but-wrong: Lo schema è pieno, ma contiene un errore. Un aiuto vi mostrerà dove.
  fleet-wrong: La flotta non è ancora giusta. Un aiuto vi mostrerà dove.
  fleet-left: Le cifre sono tutte giuste. Ora trovate il resto della flotta.
  full-lines: "Le caselle evidenziate sono acqua: la loro riga o colonna ha già tutte le sue caselle di nave."
  corners: "Le caselle evidenziate sono acqua: nulla può toccare una nave in diagonale."
  no-step: Qui non resta alcun passaggio che sappiamo spiegare.
  ruled-out: esclusi
  not-yet: Questo schema non è ancora uscito. Tornate nel giorno della sua uscita.
  begun: Iniziato
  done: Risolto
  given-up: Abbandonato
  keys: "Tasti: le frecce spostano, le cifre scrivono, N per le note, H per un aiuto, Backspace cancella e Ctrl+Z annulla."
  fleet-keys: S segna una nave, W o M l’acqua.
  fleet: Flotta
  cell: Riga {row}, colonna {column}
  empty: vuota
  given: data
  wrong: sbagliata
  left: "{digit}: ancora {n}"
  ship-of: Nave da {n}
  found: trovata
spoken:
  left: "a sinistra: {n}"
  top: "sopra: {n}"
  right: "a destra: {n}"
  bottom: "sotto: {n}"
  cage: "gabbia da {n}: {cells}"
  thermo: "termometro, dal bulbo: {cells}"
  arrow: "freccia, dal cerchio: {cells}"
  shaded: grigia
  region: regione {n}
  submarine: nave intera
  left-end: estremità sinistra
  right-end: estremità destra
  top-end: estremità superiore
  bottom-end: estremità inferiore
  middle: parte centrale
  white: "pallino bianco: {cells}"
  black: "pallino nero: {cells}"
  odd: dispari
  even: pari
  bar: "barretta: {cells}"
  x: "X: {cells}"
  v: "V: {cells}"
  greater: "segno, prima la maggiore: {cells}"
  renban: "nastro: {cells}"
  whisper: "linea ondulata: {cells}"
  little-killer: "diagonale da {n}: {cells}"
