# German. The workbench's own words, with the keys of en.yaml. The translation is model-written.
all-work: Alle Arbeiten
own-language: Sprache der Werkstatt
quit: Werkstatt beenden
has-quit: Die Werkstatt ist beendet. Sie können diesen Tab schließen.
settings: Einstellungen
preview: Vorschau
close: Schließen
done: Fertig
cancel: Abbrechen
change: Ändern
add: Hinzufügen
choose: Auswählen…
details: Einzelheiten
undo: Rückgängig
redo: Wiederherstellen
remove: „{name}“ entfernen
move-up: „{name}“ nach oben
move-down: „{name}“ nach unten
more: Weitere Einstellungen
automatic: Automatisch
other: Andere…
your-own: Eigene
own-colour: Eine eigene Farbe
second-ink: Schwarz und eine Zweitfarbe
choose-file: Datei wählen
drop-here: Datei hier ablegen
edit-words: Diesen Text bearbeiten
edit-as-text: In der Textansicht ändern
text-view: Textansicht
text-help: Dies ist die Datei {name}. Sie enthält alle Einstellungen, auch die ohne eigenes Feld.
line-of: Zeile {n} von {name}
saved: Gespeichert
saving: Wird gespeichert…
unsaved: Noch nicht gespeichert
stopped: Die Werkstatt läuft nicht. Starten Sie sie neu und nutzen Sie die Seite, die sich dann öffnet.
kept: Bis dahin bewahrt dieser Browser Ihre Änderungen auf.
changed-elsewhere: Dies wurde anderswo geändert, und Sie sehen nun diese Fassung. „Rückgängig“ holt Ihre zurück.
no-job: „{name}“ lässt sich nicht öffnen.
needs-attention: Zu korrigieren

conflict:
  heading: Es gibt zwei Fassungen
  lead: Dies wurde in einem anderen Tab oder Programm geändert, während Sie hier daran gearbeitet haben. Nichts wurde überschrieben.
  gone: Die Datei wurde verschoben oder gelöscht. Ihre Fassung ist noch hier.
  theirs: Die andere Fassung nehmen
  copy: Meine als Kopie behalten

start:
  heading: Was möchten Sie erstellen?
  lead: Sie sehen beim Auswählen die echten Seiten. Jedes Rätsel hat nachweislich genau eine Lösung.
  recent: Weiterarbeiten
  samples: Oder mit einem fertigen Beispiel beginnen
  folder: Ihre Arbeit wird laufend gespeichert, in {folder}

starter:
  book:
    name: Buch
    about: Fertig für die Druckerei, mit Umschlag
    title: Mein Rätselbuch
  daily:
    name: Tägliches Rätsel
    about: Ein Monat Rätsel für eine Zeitung
    title: Sudoku des Tages
  worksheet:
    name: Klassensatz
    about: Für jedes Kind ein anderes Blatt, für Sie die Lösungen
    title: Freitagsrätsel
  paperback:
    name: Taschenbuch
    about: Drei Arten, von leicht bis Meister
  large-print:
    name: Großdruck
    about: Ein großes Rätsel pro Seite
  gift-book:
    name: Geschenkbuch
    about: In Farbe, mit eigenen Seiten
  picture-book:
    name: Bilderbuch
    about: Erste Rätsel, von 4 bis 7 Jahren
  variety:
    name: Rätselmix
    about: Viele Rätselarten in einem Buch
  samurai:
    name: Samurai-Buch
    about: Fünf Gitter, die sich überlappen
  christmas:
    name: Weihnachtsbuch
    about: Bilder im Gitter und versteckte Wörter
  course:
    name: Lehrbuch
    about: Eine Lektion, dann Rätsel zum Üben
  magazine:
    name: Zeitschrift
    about: 64 gemischte Seiten, mit Anzeigen
  weekend-page:
    name: Wochenendseite
    about: Sechs Rätsel, ein Sponsor und ein Preis
  class-set:
    name: Rechnen für eine Klasse
    about: Dreißig Kinder, zwei Stufen
  picture-sheet:
    name: Schneiden und kleben
    about: Formen, mit Kärtchen zum Ausschneiden

panel:
  contents: Inhalt
  words: Texte
  look: Stil
  cover: Umschlag
  printing: Druck
  week: Woche
  class: Klasse
  puzzles: Rätsel

part:
  interior: Seiten
  cover: Umschlag
  sheets: Blätter
  key: Lösungen
  all: Alle Seiten
  booklet: Heft zum Falten
  proof: Korrekturabzug aller Kästen
page: Seite {n}
previous-page: Vorige Seite
next-page: Nächste Seite
larger: Vergrößern
smaller: Ganze Seite zeigen
go-to: Gehe zu…
by-number:
  open: Zu einer Nummer springen
  page: Seitenzahl
  puzzle: Nummer des Rätsels
  go: Los
  missing: Rätsel {number} steht auf keiner Seite.
edition: Ausgabe oder Woche
week: Woche {n}
pages: {one: "{n} Seite", other: "{n} Seiten"}
puzzles: {one: "{n} Rätsel", other: "{n} Rätsel"}
pupils: {one: "{n} Kind", other: "{n} Kinder"}
panels: {one: "{n} Kasten", other: "{n} Kästen"}
warnings: {one: "{n} Warnung", other: "{n} Warnungen"}
spine: Rücken {width} mm
suits: Druckfertig · {printer}
not-ready: Noch nicht druckfertig
no-preview: Die Seiten erscheinen hier, sobald das Problem unten behoben ist.
show-me: Stelle zeigen
undo-change: Letzte Änderung zurücknehmen
with-cover: Umschlag erstellen
deal-again: Alle Rätsel gegen neue tauschen
own-puzzles: Eigene Rätsel
add-puzzle: Rätsel hinzufügen
join-rule: Weitere Regel hinzufügen
themed: Muster und versteckte Wörter
practice: Techniken zum Üben

plan:
  front: Am Anfang
  sections: Abschnitte
  back: Am Ende
  add-puzzles: Rätsel
  add-text: Textseite
  add-file: Aus einer Datei
  new-text: Schreiben Sie hier Ihren Text.
  drop: Sie können hier auch ein Bild, ein PDF oder eine Rätseldatei ablegen.

editions:
  help: Jede Ausgabe hat dieselben Rätsel und Nummern und eigene Dateien.
  add: Weitere Ausgabe
  add-tablet: Tablet-Ausgabe
  edition: Ausgabe {n}
  papers: Zeitungen, die Sie beliefern
  papers-help: Jede Zeitung erhält dieselben Rätsel. Titel, Sprache, Breite und Nummern können abweichen.
  add-paper: Weitere Zeitung
  paper: Zeitung {n}
  name: Name
  name-help: Er benennt den Ordner und wird nicht gedruckt.
  name-taken: Wählen Sie einen Namen, der noch nicht vergeben ist.
  same: Wie in den Haupteinstellungen
turns:
  heading: Rätsel im Wechsel
  help: Die Rätsel folgen jeder Liste der Reihe nach. Am Ende beginnt sie von vorn.
  kind: Rätselarten im Wechsel
  level: Stufen im Wechsel
  size: Gitter im Wechsel
  pattern: Bilder im Wechsel
  choose: Die markierten Bilder wechseln sich ab. Ein Klick fügt eines hinzu oder entfernt es.
symbols:
  own: Eigene Bilder verwenden
  more: Bilder hinzufügen
  help: Geben Sie für jede Ziffer ein Bild an, etwa vier für 4×4. Wählen Sie Bilder mit verschiedenen Formen. Tipps nennen jedes beim Dateinamen.
house:
  heading: Eine eigene Stufe
  name: Name der neuen Stufe
  name-help: Dieser Name wird bei den Rätseln gedruckt, etwa „Kaffeepause“.
  make: Anlegen
  help: Diese Einstellungen gelten überall, wo „{name}“ für diese Rätselart und Größe gewählt ist.
changes:
  help: Führen Sie ab einem Tag eine andere Woche, einen Titel oder Sponsor ein. Frühere Kästen bleiben, wie sie sind.
  add: Änderung hinzufügen
  from: Ab {date}
  date: Erster Tag der Änderung
  date-taken: An diesem Tag beginnt schon eine Änderung.
  week: Andere Rätsel in jeder Woche
  no-sponsor: Ab diesem Tag kein Sponsor
  nothing: Noch keine Änderung
  same: Wie bisher
groups:
  heading: Gruppen in Ihrer Liste
  help: Wählen Sie eine Stufe für alle in einer Gruppe.
  column: Spalte {n}
  mixed: Mehrere Stufen
game:
  help: Um ein begonnenes Spiel zu prüfen, fügen Sie das Rätsel ein und darunter das Spiel. Aus dem Spielstand eines Programms wird nur das Rätsel gelesen.
  is-game: Es ist ein begonnenes Spiel
  is-puzzle: Es ist ein weiteres Rätsel
  found: "In Zeile {line} beginnt ein begonnenes Spiel. Eingetragene Ziffern: {written}."
  wrong: "Falsch und rot markiert: {wrong}."
  right: Keine ist falsch.
  show: Spiel zeigen
areas:
  heading: Neben den Rätseln
  help: Sie füllen in dieser Reihenfolge die freien Flächen auf den Seiten des Abschnitts.
  add-picture: Anzeige oder Bild hinzufügen
  add-text: Text hinzufügen
lock:
  lock: Rätsel sperren
  locked: Gesperrt
  unlock: Rätsel entsperren
  lock-help: Sperren Sie sie nach der Druckfreigabe oder dem Austeilen der Blätter. Texte und Stil lassen sich noch ändern, aber kein Rätsel und keine Nummer.
  unlock-help: Rätsel und Nummern können sich dann wieder ändern und passen womöglich nicht mehr zu schon gedruckten Exemplaren.
  build-first: Erstellen Sie zuerst die Dateien, damit Sie das sperren, was gedruckt wurde.
  adding: Die Rätsel sind gesperrt. Neue werden nach dem letzten gedruckt, damit sich keine Nummer verschiebt.
  keep-files: Die nächsten Dateien ersetzen die jetzigen. Laden Sie diese zuerst herunter, wenn Sie sie behalten möchten.
no-record: Diese Arbeit führt kein Verzeichnis ihrer Rätsel, daher lassen sie sich weder ersetzen noch sperren.
puzzle-named: Rätsel {name}
press-puzzle: Stufe und Schritte ansehen
press-hint: Klicken Sie auf ein Rätsel, um seine Schritte zu sehen oder es zu ersetzen.
rating: Wertung
steps: {one: "In {n} Schritt gelöst", other: "In {n} Schritten gelöst"}
show-answer: Lösung zeigen
replace: Dieses Rätsel ersetzen
replace-help: Ein ebenso schweres tritt an seine Stelle, und dieses kommt nie wieder.
is-own: Dies ist ein eigenes Rätsel oder ein Nachdruck, daher kann kein anderes dafür erzeugt werden.
builds-first: Bevor ein Rätsel ersetzt oder ein Tag als gesendet markiert wird, werden die Dateien erstellt.

verdict:
  unique: Genau eine Lösung
  multiple: {one: "{n} Lösung", other: "{n} Lösungen"}
  many: "{n} Lösungen oder mehr"
  none: Keine Lösung
  unproven: Nicht nachweisbar
  filled: Schon ausgefüllt
  wrong-solution: Die gespeicherte Lösung ist falsch

advice:
  multiple: Die markierten Felder lassen sich auf mehrere Arten füllen. Geben Sie in einem eine Ziffer vor und prüfen Sie erneut.
  cells: Sehen Sie sich die markierten Felder an. Eines ist wohl vertippt.
  none: Die Vorgaben widersprechen sich. Vergleichen Sie sie mit Ihrem Original.
  unproven: Die Suche dauerte zu lange. Das Rätsel braucht wohl mehr Vorgaben.
  unique: Vergleichen Sie die Lösung mit Ihrem Original.

check:
  heading: Eigene Rätsel prüfen
  lead: Sehen Sie, ob jedes genau eine Lösung hat, wie schwer es ist und warum.
  file: Aus einer Datei
  grid: Gitter eintippen
  paste: Oder Rätsel oder einen Link einfügen
  clear: Leeren
  cell: Zeile {row}, Spalte {column}
  type-help: Tippen Sie die Ziffern. Die Leertaste lässt ein Feld frei, die Pfeiltasten wechseln das Feld.
  empty: Legen Sie eine Rätseldatei auf dieser Seite ab oder tippen Sie ein Gitter ein. Das Ergebnis erscheint hier.
  summary: "In Ordnung: {sound} · Fehlerhaft: {unsound} · Doppelt: {repeats}"
  repeats: Wiederholt Rätsel {n}
each-week: Jede Woche
paper-on: Die Zeitung erscheint am {day}
no-paper: Keine Ausgabe
skipped: Entfällt
number: Nr. {n}
next-range: Weiter zum nächsten Monat
previous-month: Voriger Monat
next-month: Nächster Monat
true-size: "Originalgröße: {width} × {height} mm"
resend: "Diese Kästen haben sich geändert, seit ihre Dateien erstellt wurden. Erstellen und senden Sie sie neu: {dates}"

day:
  planned: Noch nicht erstellt
  built: Erstellt
  sent: Gesendet
  resend: Erneut senden
  skip: An diesem Tag keine Ausgabe
  unskip: Ausgabe wieder aufnehmen
  special: Sonderrätsel…
  usual: Zurück zum üblichen Rätsel
  lock: Bis hier als gesendet markieren
  unlock: Ab hier als nicht gesendet markieren
  outside: Dieses Datum liegt außerhalb des gewählten Zeitraums.
  skip-several: Mehrere Tage keine Ausgabe…
  skip-from: Keine Ausgabe ab {date}
  skip-to: Letzter Tag ohne Ausgabe
  skip-panels: Diese Tage auslassen ({count})
  sent-help: Um diesen Tag auszulassen oder sein Rätsel zu ändern, markieren Sie ihn zuerst als nicht gesendet.
  unskip-all: "{from} bis {to} ganz zurückholen"

class:
  who: Wer ist in der Klasse?
  paste: Fügen Sie hier die Namen ein, einen pro Zeile, oder legen Sie Ihre Klassenliste ab.
  paste-again: Eine andere Liste einfügen oder ablegen, um diese zu ersetzen.
  use-names: Diese Namen übernehmen
  choose-list: Klassenliste wählen
  left-out: "Ausgelassen, da keine Namen von Kindern: {rows}"
  missing: Diese Kinder fehlen in der neuen Liste
  missing-help: Wer bleibt in der Klasse?
  keep-ticked: Angehakte Kinder behalten
  only-new: Nur die neue Liste verwenden
  name_column: Welche Spalte enthält die Namen? Nennen Sie ihre Überschrift oder Nummer.
  pupil_rows: In welchen Zeilen stehen die Kinder? Zum Beispiel 2-31.
  tab: Welches Tabellenblatt enthält die Klasse?
  encoding: Welche Kodierung hat die Datei? Zum Beispiel windows-1252.
  read-again: Liste erneut lesen
  which-puzzle: Welches Rätsel?
  no-names: Blätter ohne Namen
  names: Namen und Stufen
  names-help: Korrigieren Sie Namen nach Bedarf. Kinder können eine andere Stufe bekommen, ohne dass ihr Blatt es verrät.
  name: Name von Kind {n}
  group-of: Stufe von {name}
  as-class: Wie die Klasse
  group: Gruppe {n}
  add: Kind hinzufügen
  alone: Blätter nur für {name}
  alone-help: Kommt ein Kind später dazu oder verliert ein Blatt, drücken Sie den Drucker neben dem Namen. Alle anderen behalten ihre Rätsel.
files: Dateien
open: Öffnen
print: Drucken
download: Herunterladen

build:
  files: Dateien erstellen
  sheets: Blätter erstellen
  building: Dateien werden erstellt
  not-built: Es wurden keine Dateien erstellt
  unchanged: Frühere Dateien sind unverändert.
  passed: Geprüft und bestanden · {printer}
  proved: "Bewiesene Rätsel: {puzzles}. Gegengelesene Seiten: {pages}."
  none: Es gibt noch keine Dateien.
  earlier: Dies sind die zuletzt erstellten Dateien. Erstellen Sie sie neu, um spätere Änderungen zu übernehmen.
  resend: Sie ersetzen Kästen, die nicht mehr stimmen.
  others: {one: "{n} weitere Datei", other: "{n} weitere Dateien"}
  zip: Alles als Zip herunterladen
  folder: Sie liegen auch in {folder}
  set-aside: Frühere Dateien, die Sie noch brauchen könnten, liegen jetzt im Ordner „set-aside“.
  take-down: "Nehmen Sie diese Seiten von Ihrer Website: {files}"
  own-zip: Als Zip herunterladen
  new-pupils: "Diese Kinder haben zum ersten Mal ein Blatt: {names}"
  changed-sheets: "Drucken Sie die Blätter dieser Kinder neu, denn sie haben sich geändert: {names}"
  renumbered: "Rätsel mit anderer Nummer als in den früheren Dateien: {count}"
  each-week: Jede Woche einzeln
  whole-term: Alle Wochen

stage:
  dealing: Rätsel werden erzeugt
  drawing: Seiten werden gezeichnet
  writing: Dateien werden geschrieben
  verifying: Rätsel werden geprüft
  proofreading: Korrekturlesen
  other: In Arbeit

fault:
  other: So lässt sich das nicht verwenden.
  few-pages: Das Buch hat {pages} Seiten, diese Druckerei braucht mindestens {least}. Fügen Sie Rätsel oder Notizseiten hinzu.
  many-pages: Das Buch hat {pages} Seiten, diese Druckerei bindet höchstens {most}. Entfernen Sie Rätsel oder setzen Sie mehr auf eine Seite.
  exact-pages: Das Buch braucht {pages} Seiten, mehr als vorgegeben. Erlauben Sie mehr oder entfernen Sie Rätsel.
  range: Wählen Sie eine Zahl von {least} bis {most}.
  whole: Schreiben Sie eine ganze Zahl, etwa 12.
  length: Schreiben Sie ein Maß mit Einheit, etwa 85mm, 7cm oder 6x9in.
  paper-size: Diese Druckerei druckt dieses Format nicht auf diesem Papier. Wählen Sie ein anderes Papier oder ein kleineres Format.
  page-size: Diese Druckerei druckt dieses Format nicht. Wählen Sie ein anderes Format oder eine andere Druckerei.
  spine: Diese Druckerei berechnet den Rücken selbst. Erfragen Sie die Breite und tragen Sie sie unter Umschlag ein. Für ein geklammertes Heft gilt 0 mm.
  isbn: Hier ist eine gültige ISBN mit 13 Ziffern nötig.
  date: Wählen Sie ein Datum im Kalender.
  dates: Die Daten stehen in der falschen Reihenfolge.
  no-days: An keinem dieser Tage erscheint die Zeitung. Haken Sie einen Wochentag an oder verlängern Sie den Zeitraum.
  needed: Eine nötige Angabe fehlt. Bitte tragen Sie sie ein.
  outside: Diese Datei liegt außerhalb des Werkstatt-Ordners. Legen Sie sie hier ab, um eine Kopie zu verwenden.
  no-file: Diese Datei ist nicht mehr da. Wählen Sie sie erneut.
  file-sort: Diese Art Datei geht hier nicht. Bilder können PNG, JPEG, SVG oder PDF sein.
  large-file: Diese Datei ist größer als {most} MB.
  coarse: Dieses Bild würde mit {dpi} dpi unscharf gedruckt. Verwenden Sie ein größeres Original.
  glyph: Keine Schrift hat das Zeichen {character}. Lassen Sie es weg oder nehmen Sie ein anderes.
  layout: Die Gitter wären bei dieser Aufteilung zu klein. Setzen Sie weniger auf eine Seite oder wählen Sie ein größeres Format.
  room: Der Platz reicht nicht. Wählen Sie ein größeres Format oder weniger Inhalt.
  locked: Diese Rätsel sind gesperrt und können sich nicht ändern. Entsperren Sie sie zuerst.
  past: Dieser Tag ist vorbei, sein Rätsel wurde also wohl schon gedruckt.
  level: Diese Rätselart gibt es nicht in dieser Stufe und Größe. Wählen Sie eine andere.
  word-letters: „{word}“ hat mehr als ein {letter}. Wählen Sie ein Wort mit lauter verschiedenen Buchstaben.
  word-length: „{word}“ hat {has} Buchstaben, dieses Gitter braucht {needs}.
  pattern-size: Dieses Bild gibt es nicht in dieser Gittergröße. Wählen Sie ein anderes Bild oder Gitter.
  pattern-level: Kein Rätsel dieser Art und Stufe ergibt dieses Bild. Wählen Sie eine leichtere Stufe oder ein anderes Bild.
  technique: Diese Techniken passen nicht zu dieser Stufe. Wählen Sie eine andere Stufe oder andere Techniken.
  not-for-kind: Das passt nicht zu dieser Rätselart. Lassen Sie es weg oder wählen Sie eine andere Art.
  few-symbols: "Dieses Gitter braucht {needs} Bilder oder Buchstaben. Angegeben: {has}."
  not-found: Es ließen sich nicht genug solche Rätsel erzeugen. Wählen Sie weniger oder eine andere Stufe.
  no-puzzles: In dieser Datei wurde kein Rätsel gefunden.
  repeat: Eines Ihrer Rätsel kommt zweimal vor. „Eigene Rätsel prüfen“ zeigt, welches.
  unknown-value: „{value}“ steht nicht zur Wahl. Prüfen Sie die Schreibweise oder wählen Sie aus der Liste.
  unsound: Eines Ihrer Rätsel hat nicht genau eine Lösung. „Eigene Rätsel prüfen“ zeigt, warum.
  syntax: Der Text ist in der markierten Zeile nicht lesbar. Fehlt ein Doppelpunkt, eine Klammer oder ein Anführungszeichen?
  unknown-key: Es gibt keine Einstellung „{key}“. Prüfen Sie die Schreibweise in der Textansicht.
  changed: Seit der Vorschau hat sich etwas geändert. Sehen Sie die Seiten noch einmal an und versuchen Sie es erneut.
  game: Dieses Gitter ist das Rätsel darüber mit mehr gefüllten Feldern. Geben Sie an, was es ist.
  same-picture: Zwei dieser Bilder sind gleich oder heißen gleich. Entfernen Sie eines.
  turns: Der Abschnitt braucht mindestens {listed} Rätsel, damit alles in der Liste an die Reihe kommt.
  class-changed: Einige Rätsel haben sich geändert, daher würden die Lösungen der Klasse nicht mehr stimmen. Erstellen Sie zuerst die Blätter der ganzen Klasse.

key:
  title: Titel
  subtitle: Untertitel
  author: Autor
  publisher: Verlag
  isbn: ISBN
  copyright: Urhebervermerk
  language: Gedruckte Sprache
  wording: Eigene Formulierungen
  seed: Zufallszahl
  logo: Logo
  introduction: Einleitung
  printer: Druckerei
  page: Seitenformat
  job/pages: Genaue Seitenzahl
  pages: Welche Seiten
  job/fill: Übrige Seiten füllen mit
  fill: Übrige Seiten mit diesem Abschnitt füllen
  booklet: Auch ein Heft zum Falten erstellen
  formats: Dateiformate
  dpi: Schärfe der Bilddateien
  colour: Druckfarben
  colour-profile: Farbprofil
  theme: Gestaltung
  layout: Seitenaufteilung
  answers/layout: Aufteilung der Lösungen
  border: Rahmen
  corners: Ecken
  fonts: Schriften
  hyphenate: Silbentrennung
  justify: Blocksatz
  levels: Eigene Stufen
  editions: Ausgaben
  changes: Änderungen ab einem Datum
  margins: Ränder
  top: Oben
  bottom: Unten
  inside: Innen
  outside: Außen
  bleed: Bis zum Papierrand drucken (Beschnitt)
  web: Web-Ausgabe
  url: Webadresse
  qr: QR-Codes drucken
  mistakes: Fehler anzeigen
  until: Veröffentlichen bis
  parts: Teile des Buches
  half-title: Schmutztitel
  parts/title: Titelseite
  parts/copyright: Impressum
  contents: Im Inhalt aufführen
  parts/contents: Inhaltsverzeichnis
  how-to-play: Spielregeln
  openers: Eine Titelseite für jeden Abschnitt
  running-heads: Kopfzeilen
  running-head: Kopfzeile
  page-numbers: Seitenzahlen
  page-number: Seitenzahl
  level-marks: Stufenzeichen
  answer-pages: Auf die Lösungsseite verweisen
  time-line: Eine Zeile für die Zeit
  date-line: Eine Zeile für das Datum
  blank-pages: Teile auf rechten Seiten beginnen
  banners: Abschnittsbalken
  rules: Regeln drucken
  parts/rules: Regeln unter jedem Gitter
  hints: Tipps
  first-moves: Die ersten Züge zeigen
  walkthroughs: Lösungswege
  for-children: Einfache Worte für Kinder
  answers: Lösungen
  notes: Notizseiten
  design: Design
  cover/colour: Farbe
  accent: Zweite Farbe
  cover/back: Text auf der Rückseite
  series: Reihe
  volume: Band
  art: Eigenes Umschlagbild
  words: Titel über dem Bild
  words-colour: Farbe dieser Titel
  highlight: Groß gesetzte Wörter
  line: Zeile unter dem Titel
  flash: Werbehinweis
  sample: Rätsel auf der Rückseite
  barcode: Strichcode
  template: Vorlage für die Grafik erstellen
  listing: Bild für den Shop erstellen
  paper: Papier
  binding: Bindung
  spine: Rückenbreite
  text: Text
  picture: Bild
  pdf: PDF
  lesson: Lektion
  fit: Größe auf der Seite
  side: Beginn
  align: Ausrichtung
  position: Position
  type-size: Schriftgröße
  kind: Rätselart
  level: Stufe
  size: Gitter
  count: Anzahl
  file: Rätseldatei
  starters: Rätsel zum Abwandeln
  reprint: Nachdruck aus
  input-format: Format der Datei
  as-classic: Nur die vorgegebenen Ziffern nehmen
  ignore-remarks: Anmerkungen in der Datei übergehen
  pattern: Bild aus den Ziffern
  shade-givens: Das Bild schattieren
  word: Verstecktes Wort
  word-in: Wo das Wort steckt
  symbols: Ziffern oder Bilder
  pencil-marks: Kandidaten drucken
  givens: Anzahl gedruckter Ziffern
  blanks: Leere Felder
  sums: Gezeigte Sandwich-Summen
  reveals: Gezeigte Schiffsfelder
  clues: Anzahl der Hinweise
  grids: Lage der Gitter
  longest: Längster Käfig oder längste Linie
  symmetry: Muster der gedruckten Ziffern
  rung: Schwerster nötiger Schritt
  fleet: Schwerster Schritt für die Schiffe
  technique: Jedes Rätsel verlangt
  techniques: Nur diese erlauben
  effort: Lösungszeit
  share-page: An den vorigen Abschnitt anschließen
  order: Reihenfolge
  from: Erster Tag
  to: Letzter Tag
  first: Datum der allerersten Ausgabe
  number: Nummer der allerersten Ausgabe
  width: Breite
  height: Höhe
  credit: Quellenzeile
  byline: Name des Autors
  sponsor: Text des Sponsors
  file-names: Dateinamen
  answers/day: Lösung in jedem Kasten
  upside-down: Auf dem Kopf drucken
  separate: In eine eigene Datei
  prize: Preis
  solution: Lösung folgt nach
  closes: Einsendeschluss nach
  cells: Schattierte Felder
  entry: So nimmt man teil
  class: Klasse
  date: Datum
  instructions: Ihre Anweisungen
  group-column: Spalte der Gruppen in der Liste
  pupils-per-page: Kinder pro Blatt Papier
  weeks: Anzahl der Wochen
  same-sheet: Allen dieselben Rätsel geben
  show-level: Stufe drucken
  tiles: Kärtchen zum Ausschneiden
  sums-table: Tabelle der Sandwich-Summen
  like: Ausgehen von der Stufe
  change/number: Nummern neu beginnen bei

help:
  text: Beginnen Sie eine Überschrift mit „# “ und setzen Sie Kursives in *Sternchen*. Eine Zeile wie ![](garland.svg) druckt das Bild aus dieser Datei.
  job/pages: Leer lassen für so viele wie nötig.
  art: Eine fertige Vorderseite oder ein ganzer Umschlag, statt des Designs.
  spine: Nur wenn die Druckerei die Breite nennt, etwa 6mm. Für ein geklammertes Heft gilt 0 mm.
  job/height: Leer lassen zum Anpassen.
  word: Ein Wort mit so vielen verschiedenen Buchstaben, wie das Gitter Ziffern hat.
  seed: Dieselbe Zahl ergibt dieselben Rätsel.
  techniques: Techniken einer leichteren Stufe können trotzdem nötig sein. Ohne Haken entscheidet die Stufe.
  effort: Ungefähr in Minuten, etwa 5-8.
  givens: Eine Zahl oder ein Bereich wie 30-34.
  blanks: Eine Zahl oder ein Bereich wie 30-34.
  clues: Eine Zahl oder ein Bereich wie 8-12.
  dpi: Für PNG und TIFF, in Punkten pro Zoll. Ihre Druckerei nennt vielleicht eine Zahl, etwa 600.
  colour-profile: Nur wenn die Druckerei Ihnen eine .icc-Datei gibt.
  cover/words: Wenn Ihr Bild keinen Titel trägt, wählen Sie, wo er stehen soll.
  justify: Macht die Zeilen eines Absatzes gleich lang.
  margins: Der freie Rand um jede Seite, etwa 15mm.
  pencil-marks: Zeigt in jedem leeren Feld klein die Ziffern, die dort möglich sind.
  share-page: Ein Abschnitt beginnt auf der Seite, auf der der vorige endet, wenn Platz ist.
  url: Wo die Rätsel online stehen werden, etwa https://example.org/sudoku/
  until: Spätere Tage kommen nicht auf die Website.
  file-names: Etwa sudoku-{date}. Möglich sind {date}, {number}, {kind} und {level}.
  entry: Schreiben Sie {number} für die Nummer des Rätsels.
  reveals: Eine Zahl oder ein Bereich wie 2-4.
  pages: Etwa 1, 3-4. Leer lassen für alle.
  type-size: Mit Einheit, etwa 12pt.
  width: Mit Einheit, etwa 85mm.
  line: Anstelle der Zahl der Rätsel und ihrer Stufen.
  flash: Wenige Worte auf einem Etikett, etwa „Großdruck“.
  ignore-remarks: Wählen Sie Ja, wenn Titel und Notizen keine Regel hinzufügen.

value:
  "true": Ja
  "false": Nein
  none: Keine
  any: Beliebig
  kdp: Amazon KDP
  ingram: IngramSpark
  lulu: Lulu
  offset: Offsetdruck
  newsprint: Zeitungsdruck
  office: Bürodrucker
  tablet: Tablet
  letter: US Letter
  pdf: PDF
  png: PNG
  svg: SVG
  eps: EPS
  tif: TIFF
  html: Webseiten
  black: Nur Schwarz
  full: Vierfarbig
  white: Weiß
  cream: Creme
  paperback: Taschenbuch
  hardcover: Fester Einband
  notes: Notizseiten
  puzzles: Mehr Rätsel
  blank: Leere Seiten
  one-up: Eines pro Seite
  two-up: Zwei pro Seite
  four-up: Vier pro Seite
  six-up: Sechs pro Seite
  large-print: Großdruck
  feature: Aufmacher
  half-advert: Mit halbseitiger Anzeige
  answer-strip: Mit Lösungsstreifen
  key-two: Zwei pro Seite
  key-four: Vier pro Seite
  key-six: Sechs pro Seite
  key-nine: Neun pro Seite
  key-twelve: Zwölf pro Seite
  key-twenty: Zwanzig pro Seite
  tall: Hoch
  wide: Breit
  layout=page: Eine ganze Seite
  fit=page: Die ganze Seite
  margins: Innerhalb der Ränder
  previous: Die der vorigen Ausgabe
  same: Die eigene
  bestseller: Bestseller
  classic: Klassisch
  gift: Geschenk
  ink-saver: Tintensparend
  literary: Literarisch
  modern: Modern
  playful: Verspielt
  children: Kinder
  framed: Gerahmt
  magazine: Zeitschrift
  paper: Schlichtes Papier
  tiles: Kacheln
  spring: Frühling
  summer: Sommer
  autumn: Herbst
  winter: Winter
  digits: Ziffern
  letters: Buchstaben
  shapes: Formen
  animals: Tiere
  fruit: Obst
  vehicles: Fahrzeuge
  side=left: Auf einer linken Seite
  side=right: Auf einer rechten Seite
  left: Links
  right: Rechts
  centre: Zentriert
  top: Oben
  middle: Mitte
  bottom: Unten
  line: Linie
  double: Doppellinie
  dots: Punkte
  stitches: Naht
  waves: Wellen
  chequers: Karos
  squares: Quadrate
  fans: Fächer
  leaves: Blätter
  stars: Sterne
  light: Fein
  sans: Serifenlos
  serif: Mit Serifen
  half-turn: Auf dem Kopf gleich
  mirror: Gespiegelt
  diagonal: Diagonale
  row: Zeile
  effort: Vom leichtesten zum schwersten
  order=file: Wie sie kommen
  heart: Herz
  tree: Baum
  star: Stern
  egg: Ei
  anchor: Anker
  angel: Engel
  apple: Apfel
  bauble: Christbaumkugel
  bell: Glocke
  boat: Boot
  butterfly: Schmetterling
  cake: Torte
  cat: Katze
  cross: Kreuz
  crown: Krone
  cup: Tasse
  diamond: Raute
  fish: Fisch
  ghost: Gespenst
  pattern=gift: Geschenk
  house: Haus
  moon: Mond
  mushroom: Pilz
  pumpkin: Kürbis
  rabbit: Hase
  ring: Ring
  rocket: Rakete
  smile: Lächeln
  snowflake: Schneeflocke
  snowman: Schneemann
  spider: Spinne
  stocking: Nikolausstrumpf
  sun: Sonne
  trophy: Pokal
  tulip: Tulpe
  whiteboard: Whiteboard
  counts: Schiffsfelder zählen
  lines: Schiffe in eine Reihe einpassen
  fleet: Fehlende Schiffe unterbringen
  hints=diagrams: Text und Diagramme
  hints=words: Nur Text
  hints=nudges: Nur ein Anstoß
  hints=steps: Nur der Schritt
  walkthroughs=first: Das erste jedes Abschnitts
  walkthroughs=all: Jedes Rätsel
  rung=1: Eine Ziffer mit nur einem Platz
  rung=2: Ein Feld mit nur einer Ziffer
  rung=3: Paare und Drillinge
  rung=4: X-Wings und ähnliche Muster
  rung=5: Lange Schlussketten
