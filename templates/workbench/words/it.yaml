# Italian. The workbench's own words, with the keys of en.yaml. The translation is model-written.
all-work: I miei lavori
own-language: Lingua del laboratorio
quit: Chiudi il laboratorio
has-quit: Il laboratorio è chiuso. Puoi chiudere questa scheda.
settings: Impostazioni
preview: Anteprima
close: Chiudi
done: Fatto
cancel: Annulla
change: Cambia
add: Aggiungi
choose: Scegli…
details: Dettagli
undo: Annulla la modifica
redo: Ripristina
remove: Togli «{name}»
move-up: Sposta su «{name}»
move-down: Sposta giù «{name}»
more: Altre impostazioni
automatic: Automatico
other: Altro…
your-own: Personalizzato
own-colour: Un colore a scelta
second-ink: Nero e un secondo colore
choose-file: Scegli un file
drop-here: Trascina qui un file
edit-words: Modifica questo testo
edit-as-text: Modifica nella vista testo
text-view: Vista testo
text-help: Questo è il file {name}. Contiene tutte le impostazioni, anche quelle senza un campo.
line-of: Riga {n} di {name}
saved: Salvato
saving: Salvataggio…
unsaved: Non ancora salvato
stopped: Il laboratorio non è in funzione. Riavvialo e usa la pagina che si apre.
kept: Nel frattempo le modifiche restano in questo browser.
changed-elsewhere: Il lavoro è stato modificato altrove e ora vedi quella versione. Annulla per riavere la tua.
no-job: Impossibile aprire «{name}».
needs-attention: Da correggere

conflict:
  heading: Ci sono due versioni
  lead: Il lavoro è stato modificato in un’altra scheda o in un altro programma mentre lo modificavi qui. Nulla è stato sovrascritto.
  gone: Il file è stato spostato o eliminato. La tua versione è ancora qui.
  theirs: Usa l’altra versione
  copy: Tieni la mia come copia

start:
  heading: Che cosa vuoi creare?
  lead: Vedi le pagine vere mentre scegli. Per ogni schema è dimostrato che la soluzione è unica.
  recent: Riprendi un lavoro
  samples: Oppure parti da un esempio
  folder: Il lavoro viene salvato man mano in {folder}

starter:
  book:
    name: Libro
    about: Pronto per la tipografia, con la copertina
    title: Il mio libro di sudoku
  daily:
    name: Schema del giorno
    about: Un mese di schemi per un giornale
    title: Sudoku del giorno
  worksheet:
    name: Schede per la classe
    about: Una scheda diversa per ogni alunno, e le soluzioni
    title: I giochi del venerdì
  paperback:
    name: Tascabile
    about: Tre giochi, da facile a maestro
  large-print:
    name: Caratteri grandi
    about: Un grande schema per pagina
  gift-book:
    name: Libro regalo
    about: A colori, con pagine tue
  picture-book:
    name: Libro illustrato
    about: Primi schemi, dai 4 ai 7 anni
  variety:
    name: Raccolta mista
    about: Tanti giochi in un solo libro
  samurai:
    name: Libro di samurai
    about: Cinque griglie sovrapposte
  christmas:
    name: Libro di Natale
    about: Disegni negli schemi e parole nascoste
  course:
    name: Corso
    about: Una lezione, poi schemi per esercitarsi
  magazine:
    name: Rivista
    about: 64 pagine miste, con pubblicità
  weekend-page:
    name: Pagina del fine settimana
    about: Sei schemi, uno sponsor e un premio
  class-set:
    name: Somme per una classe
    about: Trenta alunni, due livelli
  picture-sheet:
    name: Ritaglia e incolla
    about: Forme, con tessere da ritagliare

panel:
  contents: Contenuto
  words: Testi
  look: Aspetto
  cover: Copertina
  printing: Stampa
  week: Settimana
  class: Classe
  puzzles: Schemi

part:
  interior: Pagine
  cover: Copertina
  sheets: Schede
  key: Soluzioni
  all: Tutte le pagine
  booklet: Libretto da piegare
  proof: Bozza di tutti i riquadri
page: Pagina {n}
previous-page: Pagina precedente
next-page: Pagina successiva
larger: Ingrandisci
smaller: Mostra tutta la pagina
go-to: Vai a…
by-number:
  open: Vai a un numero
  page: Numero di pagina
  puzzle: Numero dello schema
  go: Vai
  missing: Lo schema {number} non è in nessuna pagina.
edition: Edizione o settimana
week: Settimana {n}
pages: {one: "{n} pagina", other: "{n} pagine"}
puzzles: {one: "{n} schema", other: "{n} schemi"}
pupils: {one: "{n} alunno", other: "{n} alunni"}
panels: {one: "{n} riquadro", other: "{n} riquadri"}
warnings: {one: "{n} avviso", other: "{n} avvisi"}
spine: Dorso {width} mm
suits: Pronto per la stampa · {printer}
not-ready: Non ancora stampabile
no-preview: Le pagine appariranno qui una volta risolto il problema qui sotto.
show-me: Mostra dove
undo-change: Annulla l’ultima modifica
with-cover: Crea una copertina
deal-again: Cambia tutti gli schemi
own-puzzles: I tuoi schemi
add-puzzle: Aggiungi uno schema
join-rule: Aggiungi un’altra regola
themed: Disegni e parole nascoste
practice: Tecniche da esercitare

plan:
  front: All’inizio
  sections: Sezioni
  back: Alla fine
  add-puzzles: Schemi
  add-text: Pagina di testo
  add-file: Da un file
  new-text: Scrivi qui il tuo testo.
  drop: Puoi anche trascinare qui un’immagine, un PDF o un file di schemi.

editions:
  help: Ogni edizione ha gli stessi schemi e numeri, e i propri file.
  add: Altra edizione
  add-tablet: Edizione per tablet
  edition: Edizione {n}
  papers: Giornali che rifornisci
  papers-help: Ogni giornale riceve gli stessi schemi e può avere titolo, lingua, larghezza e numeri propri.
  add-paper: Altro giornale
  paper: Giornale {n}
  name: Nome
  name-help: Dà il nome alla cartella e non viene stampato.
  name-taken: Scegli un nome non ancora usato.
  same: Come nelle impostazioni principali
turns:
  heading: Schemi che si alternano
  help: Gli schemi seguono ogni elenco in ordine, e alla fine l’elenco ricomincia.
  kind: Tipi a turno
  level: Livelli a turno
  size: Griglie a turno
  pattern: Disegni a turno
  choose: I disegni evidenziati si alternano. Premine uno per aggiungerlo o toglierlo.
symbols:
  own: Usa i tuoi disegni
  more: Aggiungi disegni
  help: Metti un disegno per cifra, per esempio quattro per un 4×4. Scegli forme diverse. I suggerimenti li chiamano con il nome del file.
house:
  heading: Un livello tuo
  name: Nome del nuovo livello
  name-help: Questo nome è stampato con gli schemi, per esempio «Pausa caffè».
  make: Crea
  help: Queste impostazioni valgono ovunque si scelga «{name}» per questo tipo e questa griglia.
changes:
  help: Cambia settimana, titolo o sponsor da un certo giorno. I giorni precedenti restano come sono.
  add: Aggiungi una modifica
  from: Dal {date}
  date: Primo giorno della modifica
  date-taken: Quel giorno inizia già un’altra modifica.
  week: Altri schemi ogni settimana
  no-sponsor: Nessuno sponsor da questo giorno
  nothing: Non cambia ancora nulla
  same: Come prima
groups:
  heading: Gruppi del tuo elenco
  help: Scegli un livello per darlo a tutto un gruppo.
  column: Colonna {n}
  mixed: Più livelli
game:
  help: Per controllare una partita in corso, incolla lo schema e sotto la partita. Da una partita salvata da un programma si legge solo lo schema.
  is-game: È una partita in corso
  is-puzzle: È un altro schema
  found: "Alla riga {line} inizia una partita in corso. Cifre scritte: {written}."
  wrong: "Sbagliate e segnate in rosso: {wrong}."
  right: Nessuna è sbagliata.
  show: Mostra la partita
areas:
  heading: Accanto agli schemi
  help: Riempiono, in quest’ordine, gli spazi nelle pagine della sezione.
  add-picture: Aggiungi pubblicità o immagine
  add-text: Aggiungi un testo
lock:
  lock: Blocca gli schemi
  locked: Bloccato
  unlock: Sblocca gli schemi
  lock-help: Bloccali dopo aver approvato le bozze o distribuito le schede. Testi e aspetto potranno ancora cambiare, ma nessuno schema o numero.
  unlock-help: Schemi e numeri potranno di nuovo cambiare e non corrispondere più alle copie già stampate.
  build-first: Crea prima i file, così blocchi ciò che è stato stampato.
  adding: Gli schemi sono bloccati. Quelli che aggiungi vengono stampati dopo l’ultimo, così nessun numero cambia.
  keep-files: I prossimi file sostituiranno quelli attuali. Scaricali prima, se vuoi conservarli.
no-record: Questo lavoro non registra i suoi schemi, quindi non si possono sostituire né bloccare.
puzzle-named: Schema {name}
press-puzzle: Vedi livello e passaggi
press-hint: Premi uno schema per vederne i passaggi o sostituirlo.
rating: Punteggio
steps: {one: "Risolto in {n} passaggio", other: "Risolto in {n} passaggi"}
show-answer: Mostra la soluzione
replace: Sostituisci questo schema
replace-help: Al suo posto ne arriva un altro di pari difficoltà, e questo non tornerà più.
is-own: Questo schema è tuo o è una ristampa, quindi non se ne può creare un altro al suo posto.
builds-first: Sostituire uno schema o segnare una data come inviata crea prima i file.

verdict:
  unique: Una sola soluzione
  multiple: {one: "{n} soluzione", other: "{n} soluzioni"}
  many: "{n} soluzioni o più"
  none: Nessuna soluzione
  unproven: Impossibile dimostrarlo
  filled: Già compilato
  wrong-solution: La soluzione salvata è sbagliata

advice:
  multiple: Le caselle segnate si possono riempire in più modi. Metti una cifra in una di esse e ricontrolla.
  cells: Guarda le caselle segnate. Una contiene probabilmente un refuso.
  none: Gli indizi si contraddicono. Confrontali con l’originale.
  unproven: La ricerca è durata troppo. Probabilmente servono più indizi.
  unique: Confronta la soluzione con l’originale.

check:
  heading: Controlla i tuoi schemi
  lead: Scopri se ognuno ha una sola soluzione, quanto è difficile e perché.
  file: Da un file
  grid: Scrivi uno schema
  paste: Oppure incolla schemi o un link
  clear: Svuota
  cell: Riga {row}, colonna {column}
  type-help: Scrivi le cifre. Lo spazio lascia vuota la casella, le frecce spostano il cursore.
  empty: Trascina un file di schemi su questa pagina, oppure scrivine uno. Il risultato sarà disegnato qui.
  summary: "Corretti: {sound} · Errati: {unsound} · Doppioni: {repeats}"
  repeats: Ripete lo schema {n}
each-week: Ogni settimana
paper-on: Il giornale esce di {day}
no-paper: Non esce
skipped: Saltato
number: N. {n}
next-range: Passa al mese successivo
previous-month: Mese precedente
next-month: Mese successivo
true-size: "Grandezza reale: {width} × {height} mm"
resend: "Questi riquadri sono cambiati dopo la creazione dei file. Ricrea i file e inviali di nuovo: {dates}"

day:
  planned: Non ancora creato
  built: Creato
  sent: Inviato
  resend: Da reinviare
  skip: Quel giorno non esce
  unskip: Ripristina l’uscita
  special: Schema speciale…
  usual: Torna allo schema abituale
  lock: Segna come inviato fino a qui
  unlock: Segna come non inviato da qui
  outside: Questa data è fuori dal periodo che hai scelto.
  skip-several: Non esce per più giorni…
  skip-from: Non esce da {date}
  skip-to: Ultimo giorno senza uscita
  skip-panels: Salta questi giorni ({count})
  sent-help: Per saltare questo giorno o cambiarne lo schema, segnalo prima come non inviato.
  unskip-all: Ripristina tutto dal {from} al {to}

class:
  who: Chi c’è in classe?
  paste: Incolla qui i nomi, uno per riga, o trascina l’elenco della classe.
  paste-again: Incolla o trascina un altro elenco per sostituire questo.
  use-names: Usa questi nomi
  choose-list: Scegli un elenco
  left-out: "Esclusi perché non sono alunni: {rows}"
  missing: Questi alunni non sono nel nuovo elenco
  missing-help: Chi resta nella classe?
  keep-ticked: Tieni gli alunni spuntati
  only-new: Usa solo il nuovo elenco
  name_column: Quale colonna contiene i nomi? Indica il titolo o il numero.
  pupil_rows: Quali righe contengono alunni? Per esempio 2-31.
  tab: Quale foglio contiene la classe?
  encoding: Qual è la codifica del file? Per esempio windows-1252.
  read-again: Rileggi l’elenco
  which-puzzle: Quale gioco?
  no-names: Schede senza nome
  names: Nomi e livelli
  names-help: Correggi i nomi se serve. Un alunno può avere un altro livello, e la scheda non lo dirà.
  name: Nome dell’alunno {n}
  group-of: Livello di {name}
  as-class: Come la classe
  group: Gruppo {n}
  add: Aggiungi un alunno
  alone: Schede solo per {name}
  alone-help: Per chi arriva più tardi o perde una scheda, premi la stampante accanto al nome. Gli altri tengono i loro schemi.
files: File
open: Apri
print: Stampa
download: Scarica

build:
  files: Crea i file
  sheets: Crea le schede
  building: Creazione dei file
  not-built: Nessun file è stato creato
  unchanged: I file precedenti sono rimasti com’erano.
  passed: Controllato e approvato · {printer}
  proved: "Schemi dimostrati: {puzzles}. Pagine rilette e confrontate: {pages}."
  none: Non ci sono ancora file.
  earlier: Questi sono gli ultimi file creati. Ricreali per includere le modifiche successive.
  resend: Sostituiscono riquadri che non sono più validi.
  others: {one: "{n} altro file", other: "Altri {n} file"}
  zip: Scarica tutto in uno zip
  folder: Si trovano anche in {folder}
  set-aside: I file precedenti che potrebbero ancora servire sono nella cartella «set-aside».
  take-down: "Togli queste pagine dal tuo sito: {files}"
  own-zip: Scarica in uno zip
  new-pupils: "Questi alunni hanno una scheda per la prima volta: {names}"
  changed-sheets: "Ristampa le schede di questi alunni, perché sono cambiate: {names}"
  renumbered: "Schemi con un numero diverso rispetto ai file precedenti: {count}"
  each-week: Ogni settimana a parte
  whole-term: Tutte le settimane

stage:
  dealing: Creazione degli schemi
  drawing: Disegno delle pagine
  writing: Scrittura dei file
  verifying: Verifica degli schemi
  proofreading: Rilettura
  other: In corso

fault:
  other: Così non si può usare.
  few-pages: Il libro ha {pages} pagine e questa tipografia ne richiede almeno {least}. Aggiungi schemi o pagine per appunti.
  many-pages: Il libro ha {pages} pagine e questa tipografia ne rilega al massimo {most}. Togli schemi o mettine di più per pagina.
  exact-pages: Il libro richiede {pages} pagine, più di quante ne hai chieste. Aumentale o togli schemi.
  range: Scegli un numero da {least} a {most}.
  whole: Scrivi un numero intero, come 12.
  length: Scrivi una misura con l’unità, come 85mm, 7cm o 6x9in.
  paper-size: Questa tipografia non stampa questo formato su questa carta. Scegli un’altra carta o un formato più piccolo.
  page-size: Questa tipografia non stampa questo formato. Scegli un altro formato o un’altra tipografia.
  spine: Questa tipografia calcola il dorso da sé. Chiedine la larghezza e inseriscila in Copertina. Per una rivista spillata indica 0 mm.
  isbn: Serve un ISBN corretto di 13 cifre.
  date: Scegli una data dal calendario.
  dates: Le date sono nell’ordine sbagliato.
  no-days: Il giornale non esce in nessuna di queste date. Spunta un giorno o allunga il periodo.
  needed: Un campo necessario è vuoto. Compilalo.
  outside: Questo file è fuori dalla cartella del laboratorio. Trascinalo qui per usarne una copia.
  no-file: Questo file non c’è più. Sceglilo di nuovo.
  file-sort: Questo tipo di file non va bene qui. Le immagini possono essere PNG, JPEG, SVG o PDF.
  large-file: Questo file supera i {most} MB.
  coarse: Questa immagine verrebbe sfocata, a {dpi} dpi. Usa un originale più grande.
  glyph: Nessun font ha il carattere {character}. Toglilo o usane un altro.
  layout: Gli schemi sarebbero troppo piccoli con questa impaginazione. Mettine meno per pagina o scegli una pagina più grande.
  room: Non c’è abbastanza spazio. Scegli un formato più grande o mettici meno cose.
  locked: Questi schemi sono bloccati e non possono cambiare. Prima sbloccali.
  past: Questa data è passata, quindi lo schema è probabilmente già stampato.
  level: Questo gioco non esiste con questo livello e questa dimensione. Scegline un altro.
  word-letters: La parola «{word}» ha più di una {letter}. Scegline una con lettere tutte diverse.
  word-length: La parola «{word}» ha {has} lettere, ma per questa griglia ne servono {needs}.
  pattern-size: Questo disegno non esiste per questa griglia. Scegli un altro disegno o un’altra griglia.
  pattern-level: Nessuno schema di questo tipo e livello forma questo disegno. Scegli un livello più facile o un altro disegno.
  technique: Queste tecniche non sono adatte a questo livello. Scegli un altro livello o altre tecniche.
  not-for-kind: Questo non va con questo gioco. Toglilo o scegli un altro gioco.
  few-symbols: "Questa griglia richiede {needs} disegni o lettere. Finora: {has}."
  not-found: Non è stato possibile creare abbastanza schemi così. Chiedine meno o cambia livello.
  no-puzzles: In questo file non è stato trovato nessuno schema.
  repeat: Uno dei tuoi schemi compare due volte. «Controlla i tuoi schemi» mostra quale.
  unknown-value: «{value}» non è tra le scelte. Controlla come è scritto o scegli dall’elenco.
  unsound: Uno dei tuoi schemi non ha esattamente una soluzione. «Controlla i tuoi schemi» mostra perché.
  syntax: Il testo non si legge alla riga segnata. Cerca due punti, parentesi o virgolette mancanti.
  unknown-key: Non esiste un’impostazione «{key}». Controlla come è scritta nella vista testo.
  changed: Qualcosa è cambiato dopo l’anteprima. Riguarda le pagine e riprova.
  game: Questa griglia è lo schema precedente con più caselle piene. Indica che cos’è.
  same-picture: Due di questi disegni sono uguali o hanno lo stesso nome. Togline uno.
  turns: La sezione richiede almeno {listed} schemi perché tutto l’elenco abbia il suo turno.
  class-changed: Alcuni schemi sono cambiati, quindi le soluzioni della classe non sarebbero più giuste. Crea prima le schede di tutta la classe.

key:
  title: Titolo
  subtitle: Sottotitolo
  author: Autore
  publisher: Editore
  isbn: ISBN
  copyright: Nota di copyright
  language: Lingua di stampa
  wording: Le tue frasi
  seed: Numero di estrazione
  logo: Logo
  introduction: Introduzione
  printer: Tipografia
  page: Formato della pagina
  job/pages: Numero esatto di pagine
  pages: Quali pagine
  job/fill: Riempi le pagine avanzate con
  fill: Riempi le pagine avanzate con questa sezione
  booklet: Crea anche un libretto da piegare
  formats: Formati dei file
  dpi: Nitidezza dei file di immagine
  colour: Inchiostri
  colour-profile: Profilo colore
  theme: Tema
  layout: Impaginazione
  answers/layout: Impaginazione delle soluzioni
  border: Cornice
  corners: Angoli
  fonts: Caratteri
  hyphenate: Sillaba a fine riga
  justify: Giustifica i paragrafi
  levels: I tuoi livelli
  editions: Edizioni
  changes: Modifiche da una data
  margins: Margini
  top: Alto
  bottom: Basso
  inside: Interno
  outside: Esterno
  bleed: Stampa fino al bordo (abbondanza)
  web: Edizione web
  url: Indirizzo web
  qr: Stampa codici QR
  mistakes: Mostra gli errori
  until: Pubblica fino al
  parts: Parti del libro
  half-title: Occhietto
  parts/title: Frontespizio
  parts/copyright: Pagina del copyright
  contents: Elenca nell’indice
  parts/contents: Indice
  how-to-play: Come si gioca
  openers: Una pagina di apertura per sezione
  running-heads: Titoli in cima alle pagine
  running-head: Titolo in cima alla pagina
  page-numbers: Numeri di pagina
  page-number: Numero di pagina
  level-marks: Indicatori di livello
  answer-pages: Indica dov’è ogni soluzione
  time-line: Una riga per il tempo
  date-line: Una riga per la data
  blank-pages: Inizia le parti a destra
  banners: Fasce di sezione
  rules: Stampa le regole
  parts/rules: Regole sotto ogni schema
  hints: Suggerimenti
  first-moves: Disegna le prime mosse
  walkthroughs: Soluzioni passo passo
  for-children: Parole semplici per bambini
  answers: Soluzioni
  notes: Pagine per appunti
  design: Modello
  cover/colour: Colore
  accent: Secondo colore
  cover/back: Testo sul retro
  series: Collana
  volume: Volume
  art: La tua illustrazione
  words: Titoli sull’illustrazione
  words-colour: Colore di questi titoli
  highlight: Parole in grande
  line: Riga sotto il titolo
  flash: Strillo
  sample: Schema sul retro
  barcode: Codice a barre
  template: Crea un modello per un grafico
  listing: Crea un’immagine per il negozio
  paper: Carta
  binding: Rilegatura
  spine: Larghezza del dorso
  text: Testo
  picture: Immagine
  pdf: PDF
  lesson: Lezione
  fit: Dimensione sulla pagina
  side: Inizia su
  align: Allineamento
  position: Posizione
  type-size: Corpo del testo
  kind: Tipo di gioco
  level: Livello
  size: Griglia
  count: Quanti
  file: File di schemi
  starters: Schemi da variare
  reprint: Ristampa da
  input-format: Formato del file
  as-classic: Prendi solo le cifre date
  ignore-remarks: Ignora le note nel file
  pattern: Disegno formato dalle cifre
  shade-givens: Ombreggia il disegno
  word: Parola nascosta
  word-in: Dove si nasconde la parola
  symbols: Cifre o disegni
  pencil-marks: Stampa i candidati
  givens: Numero di cifre stampate
  blanks: Caselle vuote
  sums: Somme sandwich mostrate
  reveals: Caselle di nave mostrate
  clues: Numero di indizi
  grids: Posizione delle griglie
  longest: Gabbia o linea più lunga
  symmetry: Disposizione delle cifre stampate
  rung: Passaggio più difficile
  fleet: Passaggio più difficile per le navi
  technique: Ogni schema deve richiedere
  techniques: Consenti solo queste
  effort: Tempo di risoluzione
  share-page: Prosegui dalla sezione precedente
  order: Ordine
  from: Prima data
  to: Ultima data
  first: Data del primissimo numero
  number: Numero della primissima uscita
  width: Larghezza
  height: Altezza
  credit: Crediti
  byline: Nome dell’autore
  sponsor: Testo dello sponsor
  file-names: Nomi dei file
  answers/day: Soluzione in ogni riquadro
  upside-down: Stampala capovolta
  separate: Mettila in un file a parte
  prize: Premio
  solution: La soluzione esce dopo
  closes: Gli invii chiudono dopo
  cells: Caselle ombreggiate
  entry: Come partecipare
  class: Classe
  date: Data
  instructions: Le tue istruzioni
  group-column: Colonna dei gruppi nell’elenco
  pupils-per-page: Alunni per foglio
  weeks: Numero di settimane
  same-sheet: Dai a tutti gli stessi schemi
  show-level: Stampa il livello
  tiles: Tessere da ritagliare
  sums-table: Tabella delle somme sandwich
  like: Parti dal livello
  change/number: Riparti dal numero

help:
  text: Inizia una riga con «# » per un titolo e metti il corsivo tra *asterischi*. Una riga come ![](garland.svg) stampa l’immagine di quel file.
  job/pages: Lascia vuoto per averne quante ne servono.
  art: Un fronte o una copertina intera, al posto del modello.
  spine: Solo se la tipografia ti indica la larghezza, per esempio 6mm. Per una rivista spillata indica 0 mm.
  job/height: Lascia vuoto per adattarla.
  word: Una parola con tante lettere diverse quante sono le cifre della griglia.
  seed: Lo stesso numero dà gli stessi schemi.
  techniques: Possono servire anche tecniche di un livello più facile. Senza spunte, decide il livello.
  effort: All’incirca in minuti, per esempio 5-8.
  givens: Un numero, o un intervallo come 30-34.
  blanks: Un numero, o un intervallo come 30-34.
  clues: Un numero, o un intervallo come 8-12.
  dpi: Per PNG e TIFF, in punti per pollice. La tipografia può chiedere un numero, come 600.
  colour-profile: Solo se la tipografia ti dà un file .icc.
  cover/words: Se l’illustrazione non ha un titolo, scegli dove stamparlo.
  justify: Rende uguali le righe di un paragrafo.
  margins: Il bianco attorno a ogni pagina, per esempio 15mm.
  pencil-marks: Mostra in piccolo, in ogni casella vuota, le cifre possibili.
  share-page: Una sezione inizia sulla pagina dove finisce la precedente, se c’è posto.
  url: Dove saranno online gli schemi, come https://example.org/sudoku/
  until: Le date successive restano fuori dal sito.
  file-names: Per esempio sudoku-{date}. Puoi usare {date}, {number}, {kind} e {level}.
  entry: Scrivi {number} per il numero dello schema.
  reveals: Un numero, o un intervallo come 2-4.
  pages: Per esempio 1, 3-4. Lascia vuoto per tutte.
  type-size: Con l’unità, come 12pt.
  width: Con l’unità, come 85mm.
  line: Al posto del numero di schemi e dei livelli.
  flash: Poche parole su un bollino, come «Caratteri grandi».
  ignore-remarks: Scegli Sì se titoli e note non aggiungono regole.

value:
  "true": Sì
  "false": "No"
  none: Nessuno
  any: Qualsiasi
  kdp: Amazon KDP
  ingram: IngramSpark
  lulu: Lulu
  offset: Stampa offset
  newsprint: Rotativa
  office: Stampante da ufficio
  tablet: Tablet
  letter: Letter USA
  pdf: PDF
  png: PNG
  svg: SVG
  eps: EPS
  tif: TIFF
  html: Pagine web
  black: Solo nero
  full: A colori
  white: Bianca
  cream: Avorio
  paperback: Brossura
  hardcover: Cartonato
  notes: Pagine per appunti
  puzzles: Altri schemi
  blank: Pagine bianche
  one-up: Uno per pagina
  two-up: Due per pagina
  four-up: Quattro per pagina
  six-up: Sei per pagina
  large-print: Caratteri grandi
  feature: In evidenza
  half-advert: Con mezza pagina di pubblicità
  answer-strip: Con una striscia di soluzioni
  key-two: Due per pagina
  key-four: Quattro per pagina
  key-six: Sei per pagina
  key-nine: Nove per pagina
  key-twelve: Dodici per pagina
  key-twenty: Venti per pagina
  tall: Verticale
  wide: Orizzontale
  layout=page: Una pagina intera
  fit=page: Tutta la pagina
  margins: Entro i margini
  previous: Quella del numero precedente
  same: La sua
  bestseller: Bestseller
  classic: Classico
  gift: Regalo
  ink-saver: Risparmio d’inchiostro
  literary: Letterario
  modern: Moderno
  playful: Giocoso
  children: Bambini
  framed: Incorniciato
  magazine: Rivista
  paper: Carta semplice
  tiles: Tessere
  spring: Primavera
  summer: Estate
  autumn: Autunno
  winter: Inverno
  digits: Cifre
  letters: Lettere
  shapes: Forme
  animals: Animali
  fruit: Frutta
  vehicles: Veicoli
  side=left: Una pagina sinistra
  side=right: Una pagina destra
  left: A sinistra
  right: A destra
  centre: Al centro
  top: In alto
  middle: A metà
  bottom: In basso
  line: Linea
  double: Linea doppia
  dots: Punti
  stitches: Cuciture
  waves: Onde
  chequers: Scacchi
  squares: Quadrati
  fans: Ventagli
  leaves: Foglie
  stars: Stelle
  light: Sottile
  sans: Senza grazie
  serif: Con grazie
  half-turn: Uguale se capovolto
  mirror: A specchio
  diagonal: Diagonale
  row: Riga
  effort: Dal più facile al più difficile
  order=file: Come vengono
  heart: Cuore
  tree: Albero
  star: Stella
  egg: Uovo
  anchor: Ancora
  angel: Angelo
  apple: Mela
  bauble: Pallina di Natale
  bell: Campana
  boat: Barca
  butterfly: Farfalla
  cake: Torta
  cat: Gatto
  cross: Croce
  crown: Corona
  cup: Tazza
  diamond: Rombo
  fish: Pesce
  ghost: Fantasma
  pattern=gift: Regalo
  house: Casa
  moon: Luna
  mushroom: Fungo
  pumpkin: Zucca
  rabbit: Coniglio
  ring: Anello
  rocket: Razzo
  smile: Sorriso
  snowflake: Fiocco di neve
  snowman: Pupazzo di neve
  spider: Ragno
  stocking: Calza
  sun: Sole
  trophy: Coppa
  tulip: Tulipano
  whiteboard: Lavagna interattiva
  counts: Contare le caselle di nave
  lines: Sistemare le navi in una linea
  fleet: Collocare le navi mancanti
  hints=diagrams: Testi e diagrammi
  hints=words: Solo testi
  hints=nudges: Solo uno spunto
  hints=steps: Solo il passaggio
  walkthroughs=first: Il primo di ogni sezione
  walkthroughs=all: Tutti gli schemi
  rung=1: Una cifra con un solo posto
  rung=2: Una casella con una sola cifra
  rung=3: Coppie e terne
  rung=4: X-wing e schemi simili
  rung=5: Lunghe catene di ragionamento
