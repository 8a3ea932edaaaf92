# German. Model-written: have a native speaker read it before you print.
code_page: windows-1252
untitled: Sudoku
locale: de
kind:
  classic: Klassisches Sudoku
  sandwich: Sandwich-Sudoku
  battleship: Flotten-Sudoku
  battleship-linked: Verknüpftes Flotten-Sudoku
  fleet: Schiffe finden
  killer: Killer-Sudoku
  thermo: Thermo-Sudoku
  arrow: Pfeil-Sudoku
  skyscraper: Hochhaus-Sudoku
  diagonal: Diagonal-Sudoku
  samurai: Samurai-Sudoku
  twodoku: Twodoku
  butterfly: Schmetterlings-Sudoku
  gattai: Überlappendes Sudoku
  jigsaw: Chaos-Sudoku
  diagonal+killer: Diagonal-Killer-Sudoku
  anti-knight: Anti-Springer-Sudoku
  kropki: Kropki-Sudoku
  odd-even: Gerade-Ungerade-Sudoku
  consecutive: Nachbar-Sudoku
  non-consecutive: Nichtkonsekutiv-Sudoku
  xv: XV-Sudoku
  greater-than: Vergleichs-Sudoku
  windoku: Windoku
  anti-king: Anti-König-Sudoku
  renban: Renban-Sudoku
  whispers: Flüster-Sudoku
  little-killer: Little-Killer-Sudoku
level: {starter: Einstieg, gentle: Sehr leicht, easy: Leicht, medium: Mittel, hard: Schwer, expert: Experte, master: Meister, beyond: Extrem}
set:
  digits: die Ziffern 1 bis {last}
  extended: die Ziffern 1 bis 9 und die Buchstaben A bis {last}
  symbols: "{list}"
  pictures: jedes Bild
  numbers: jede Zahl
  numbers-or-symbols: jede Zahl oder jedes Zeichen
picture: {
  star: Stern, circle: Kreis, triangle: Dreieck, square: Quadrat, heart: Herz, cross: Kreuz, moon: Mond, diamond: Raute, arrow: Pfeil,
  cat: Katze, fish: Fisch, owl: Eule, frog: Frosch, pig: Schwein, duck: Ente, rabbit: Hase, ladybird: Marienkäfer, elephant: Elefant,
  apple: Apfel, banana: Banane, grapes: Trauben, watermelon: Wassermelone, pineapple: Ananas, cherries: Kirschen, pear: Birne, strawberry: Erdbeere, orange: Orange,
  car: Auto, boat: Boot, rocket: Rakete, train: Zug, balloon: Ballon, plane: Flugzeug, bicycle: Fahrrad, tractor: Traktor, bus: Bus}

rules:
  grid: Füllen Sie das Gitter so aus, dass jede Zeile, jede Spalte und jeder umrandete Block {set} genau einmal enthält.
  classic: ""
  samurai: "Ein Block, der zu mehreren Gittern gehört, muss zu allen passen. Kein Gitter ist allein lösbar: Die gemeinsamen Blöcke führen von einem zum nächsten."
  twodoku: "Ein Block, der zu mehreren Gittern gehört, muss zu allen passen. Kein Gitter ist allein lösbar: Die gemeinsamen Blöcke führen von einem zum nächsten."
  butterfly: "Ein Block, der zu mehreren Gittern gehört, muss zu allen passen. Kein Gitter ist allein lösbar: Die gemeinsamen Blöcke führen von einem zum nächsten."
  gattai: "Ein Block, der zu mehreren Gittern gehört, muss zu allen passen. Kein Gitter ist allein lösbar: Die gemeinsamen Blöcke führen von einem zum nächsten."
  sandwich: |-
    Eine Zahl neben einer Zeile oder über einer Spalte ist die Summe der Ziffern, die dort zwischen der 1 und der {last} stehen. Die 1 und die {last} dürfen in beliebiger Reihenfolge stehen und zählen nicht mit.
    Die Summe 0 bedeutet, dass sie Nachbarn sind. Für eine Reihe ohne Zahl gilt diese Regel nicht.
  battleship: |-
    Im Gitter ist außerdem die darunter abgebildete Flotte versteckt. Schiffe liegen gerade, waagerecht oder senkrecht, und berühren einander nie, auch nicht über Eck. Die Zahl rechts neben jeder Zeile und unter jeder Spalte nennt deren Schiffsfelder.
    Ein graues Feld gehört zu einem Schiff; ein Schiff kann auch unter einer gedruckten Ziffer liegen. Sudoku und Flotte sind getrennte Rätsel. Sind beide gelöst, übertragen Sie die Ziffern jedes Schiffs auf seine Fragezeichen.
  battleship-linked: |-
    Im Gitter versteckt sich auch die darunter gezeichnete Flotte. Jedes Schiff liegt genau auf den Ziffern, die es zeigt, vorwärts oder rückwärts gelesen. Die Schiffe sind gerade, liegen nie auf einer gedruckten Ziffer und berühren sich nie, auch nicht über Eck.
    Eine Zahl rechts neben einer Zeile oder unter einer Spalte zählt deren Schiffsfelder. Weder das Sudoku noch die Flotte lässt sich allein lösen.
  fleet: |-
    Finden Sie die unter dem Gitter gezeichnete Flotte. Die Schiffe liegen waagerecht oder senkrecht und berühren sich nie, auch nicht über Eck. Die Zahl rechts neben jeder Zeile und unter jeder Spalte zählt deren Schiffsfelder.
    Ein Kreis ist ein Schiff aus einem Feld, ein gerundetes Stück ein Schiffsende und ein Quadrat ein Mittelstück. Wellen bedeuten Wasser.
  killer: Die Ziffern in einem gestrichelten Käfig ergeben zusammen die kleine Zahl in seiner Ecke. Keine Ziffer darf in einem Käfig doppelt vorkommen.
  thermo: Auf jedem Thermometer steigen die Ziffern von der Kugel bis zur Spitze an. Sie müssen nicht direkt aufeinanderfolgen.
  arrow: Die Ziffern auf einem Pfeil ergeben zusammen die Ziffer in seinem Kreis. Sie dürfen sich wiederholen, wo die anderen Regeln es erlauben.
  skyscraper: "Jede Ziffer ist ein Haus dieser Höhe. Eine Randzahl gibt an, wie viele Häuser von dort zu sehen sind: Ein höheres verdeckt alle niedrigeren dahinter."
  diagonal: Auch jede der beiden grauen Diagonalen enthält {set} genau einmal.
  jigsaw: ""
  anti-knight: Zwei Felder, die einen Springerzug auseinanderliegen, müssen sich unterscheiden. Ein Springer zieht zwei Felder geradeaus und dann eines zur Seite.
  kropki: Ein weißer Punkt verbindet zwei Ziffern, die sich um 1 unterscheiden. Ein schwarzer Punkt verbindet zwei Ziffern, von denen eine das Doppelte der anderen ist. Zwischen 1 und 2 sind beide Punkte möglich.
  diagonal-lined: Auch jede der beiden mit einer Linie markierten Diagonalen enthält {set} genau einmal.
  odd-even: Ein Feld mit grauem Kreis enthält eine ungerade Ziffer, eines mit grauem Quadrat eine gerade. In einem Feld ohne Zeichen ist beides möglich.
  consecutive: Ein Balken verbindet zwei benachbarte Ziffern, die sich um 1 unterscheiden. Alle Balken sind eingezeichnet; Nachbarn ohne Balken unterscheiden sich also nie um 1.
  non-consecutive: Zwei Felder mit gemeinsamer Kante enthalten nie Ziffern, die sich um 1 unterscheiden. Neben, über und unter einer 4 steht also weder eine 3 noch eine 5.
  xv: Zwei Ziffern mit einem X dazwischen ergeben zusammen 10. Zwei Ziffern mit einem V dazwischen ergeben zusammen 5.
  greater-than: Ein Zeichen zwischen zwei Feldern öffnet sich zur größeren Ziffer und zeigt auf die kleinere. Wo kein Zeichen steht, kann jede die größere sein.
  windoku: Auch jedes der vier grauen Fenster enthält {set} genau einmal.
  anti-king: Zwei Felder, die sich berühren, auch nur über Eck, müssen sich unterscheiden. Sie liegen einen Königszug auseinander.
  renban: Die Ziffern in einem umrandeten Band sind verschieden und bilden in beliebiger Reihenfolge eine lückenlose Folge, etwa 4, 2, 5, 3. Es kann auch Folgen ohne Band geben.
  whispers: Auf einer Wellenlinie unterscheidet sich jede Ziffer von der nächsten um mindestens {gap}. Ziffern dürfen sich wiederholen, soweit die übrigen Regeln es erlauben; ohne Linie ist jeder Abstand möglich.
  little-killer: Eine Zahl am Rand ist die Summe der Ziffern auf der Diagonale, in die ihr Pfeil zeigt. Sie dürfen sich wiederholen, soweit die übrigen Regeln es erlauben. Eine Diagonale ohne Zahl kann jede Summe haben.
short:
  grid: Jede Zeile, jede Spalte und jeder Block enthält {set} genau einmal.
  classic: ""
  samurai: ""
  twodoku: ""
  butterfly: ""
  gattai: ""
  sandwich: Jede Randzahl ist die Summe der Ziffern zwischen der 1 und der {last} ihrer Reihe.
  battleship: Finden Sie auch die Flotte. Randzahlen zählen Schiffsfelder, graue Felder sind Schiff, und Schiffe berühren sich nie, auch nicht über Eck. Zuletzt kommen die Ziffern jedes Schiffs auf seine Fragezeichen.
  battleship+sandwich: Jede Summe gilt für die Ziffern zwischen der 1 und der {last} ihrer Reihe. Finden Sie auch die Flotte. Graue Felder sind Schiff, und Schiffe berühren sich nie, auch nicht über Eck. Zuletzt kommen die Ziffern jedes Schiffs auf seine Fragezeichen.
  battleship-linked: Die Schiffe liegen auf den Ziffern, die sie zeigen, vorwärts oder rückwärts gelesen, nie auf einer gedruckten Ziffer. Sie berühren sich nie, auch nicht über Eck. Randzahlen zählen Schiffsfelder.
  fleet: Die versteckten Schiffe sind gerade und berühren sich nie, auch nicht über Eck. Randzahlen zählen Schiffsfelder, Wellen sind Wasser.
  killer: Die Ziffern in einem gestrichelten Käfig sind verschieden und ergeben seine kleine Zahl.
  thermo: Auf einem Thermometer steigen die Ziffern von der Kugel zur Spitze.
  arrow: Die Ziffern auf einem Pfeil ergeben die Ziffer in seinem Kreis.
  skyscraper: Ziffern sind Höhen. Eine Randzahl zählt die von dort sichtbaren; höhere verdecken niedrigere.
  diagonal: Das gilt auch für beide grauen Diagonalen.
  jigsaw: ""
  anti-knight: Felder im Abstand eines Springerzugs müssen sich unterscheiden.
  kropki: Ein weißer Punkt verbindet Ziffern mit Abstand 1, ein schwarzer eine Ziffer und ihr Doppeltes.
  diagonal-lined: Das gilt auch für beide markierten Diagonalen.
  odd-even: Graue Kreise sind ungerade, graue Quadrate gerade; sonst ist beides möglich.
  consecutive: "Nachbarn mit Balken unterscheiden sich um 1, andere nie: Alle Balken sind eingezeichnet."
  non-consecutive: Felder mit gemeinsamer Kante unterscheiden sich nie um 1.
  xv: Ziffern mit einem X dazwischen ergeben 10, mit einem V 5.
  greater-than: Jedes Zeichen zeigt auf die kleinere Ziffer. Nicht alle sind eingezeichnet.
  windoku: Das gilt auch für jedes graue Fenster.
  anti-king: Felder, die sich berühren, auch über Eck, müssen sich unterscheiden.
  renban: Jedes umrandete Band enthält aufeinanderfolgende Ziffern in beliebiger Reihenfolge.
  whispers: Nachbarn auf einer Wellenlinie unterscheiden sich um mindestens {gap}.
  little-killer: Eine Randzahl ist die Summe der Diagonale, in die ihr Pfeil zeigt; dort dürfen sich Ziffern wiederholen.
screen:
  battleship: Finden Sie auch die Flotte. Randzahlen zählen Schiffsfelder, graue Felder sind Schiff, und Schiffe berühren sich nie, auch nicht über Eck.
  battleship+sandwich: Jede Summe gilt für die Ziffern zwischen der 1 und der {last} ihrer Reihe. Finden Sie auch die Flotte. Graue Felder sind Schiff, und Schiffe berühren sich nie, auch nicht über Eck.
child:
  grid: Fülle die leeren Felder aus. Jede Zeile, jede Spalte und jeder Block muss {set} genau einmal enthalten.
  classic: ""
  sandwich: Suche in einer Reihe die 1 und die {last}. Die Zahlen dazwischen ergeben zusammen die Zahl am Rand. Steht dort 0, liegen die 1 und die {last} nebeneinander.
  battleship: Finde dann die Schiffe. Sie sind gerade und berühren sich nie, auch nicht an einer Ecke. Eine Zahl am Rand sagt dir, wie viele Felder ihrer Reihe zu Schiffen gehören. Graue Felder sind Schiff. Schreibe zum Schluss die Zahlen jedes Schiffs auf seine Fragezeichen.
grid:
  fleet: ""
  samurai: "Fünf 9×9-Gitter überlappen sich: eines in jeder Ecke und eines in der Mitte. In jedem Gitter muss jede Zeile, jede Spalte und jeder Block {set} genau einmal enthalten."
  twodoku: "Zwei 9×9-Gitter überlappen sich. In jedem Gitter muss jede Zeile, jede Spalte und jeder Block {set} genau einmal enthalten."
  butterfly: "Vier 9×9-Gitter überlappen sich, eines in jeder Ecke des Quadrats. In jedem Gitter muss jede Zeile, jede Spalte und jeder Block {set} genau einmal enthalten."
  gattai: "Jedes dick umrandete 9×9-Quadrat ist ein eigenes Gitter. In jedem Gitter muss jede Zeile, jede Spalte und jeder Block {set} genau einmal enthalten."
  jigsaw: Jede Zeile, jede Spalte und jedes umrandete Gebiet enthält {set} genau einmal.
partial:
  kropki: Nicht jeder mögliche Punkt muss eingezeichnet sein.
  xv: Nicht jedes mögliche X oder V muss eingezeichnet sein.
complete:
  white: Nachbarn ohne Punkt unterscheiden sich nie um 1.
  black: Von zwei Nachbarn ohne Punkt ist keiner das Doppelte des anderen.
  x: Nachbarn ohne X ergeben nie 10.
  v: Nachbarn ohne V ergeben nie 5.
all:
  white: alle weißen Punkte
  black: alle schwarzen Punkte
  x: alle X
  v: alle V
together:
  battleship+sandwich: Die Summen stehen links und oben, die Zahlen der Schiffsfelder rechts und unten.
  odd-even+thermo: Die Kugel eines Thermometers hat keinen Rand und kann gerade oder ungerade sein.
  arrow+odd-even: Der Kreis eines Pfeils kann gerade oder ungerade sein.
  greater-than+xv: Ein V im Rahmen ist der Buchstabe; ohne Rahmen ist es ein Vergleichszeichen.
  battleship+odd-even: Ein ganz graues Feld gehört zu einem Schiff und kann gerade oder ungerade sein.
  odd-even+windoku: Ein ganz graues Feld liegt in einem Fenster und kann gerade oder ungerade sein.
  diagonal+odd-even: Ein ganz graues Feld liegt auf einer Diagonalen und kann gerade oder ungerade sein.
word:
  title: Wort-Sudoku
  joined: "{kind} mit Lösungswort"
  set: jeden der Buchstaben unter dem Gitter
  rules: Im ausgefüllten Gitter ergibt eine Zeile oder die Diagonale von links oben nach rechts unten ein Wort. In der Lösung ist es grau unterlegt.
  short: Eine Zeile oder die Diagonale von links oben ergibt ein Wort.
  child: Finde dann das versteckte Wort! Es steht in einer Zeile oder läuft schräg von links oben nach rechts unten.
  example: Im Beispiel ergeben die grau unterlegten Buchstaben das Wort {word}.
  examples: HAUS, GARTEN, SPIELRAUM
in-grid:
  top-left: "Im Gitter oben links:"
  top: "Im oberen Gitter:"
  top-right: "Im Gitter oben rechts:"
  left: "Im linken Gitter:"
  middle: "Im mittleren Gitter:"
  right: "Im rechten Gitter:"
  bottom-left: "Im Gitter unten links:"
  bottom: "Im unteren Gitter:"
  bottom-right: "Im Gitter unten rechts:"
  at: "Im Gitter, das in Zeile {row}, Spalte {column} beginnt:"
example:
  label: Beispiel
  puzzle: Rätsel
  solved: Lösung
  classic: Im Beispiel kommt in der grauen Zeile, der grauen Spalte und dem grauen Block nichts doppelt vor.
  unshaded: Im Beispiel kommt in keiner Zeile, keiner Spalte und keinem Block etwas doppelt vor.
  samurai: Im Beispiel ist das schattierte Gitter für sich ein vollständiges Sudoku.
  twodoku: Im Beispiel ist das schattierte Gitter für sich ein vollständiges Sudoku.
  butterfly: Im Beispiel ist das schattierte Gitter für sich ein vollständiges Sudoku.
  gattai: Im Beispiel ist das schattierte Gitter für sich ein vollständiges Sudoku.
  sandwich: In Zeile {row} des Beispiels ergeben die Ziffern zwischen der 1 und der {last} zusammen {sum}.
  battleship: Im Beispiel stimmt jede Randzahl, und keine zwei Schiffe berühren sich.
  battleship-linked: Im Beispiel liegt jedes Schiff auf seinen Ziffern, und keine zwei berühren sich.
  fleet: Im Beispiel stimmt jede Randzahl, und keine zwei Schiffe berühren sich.
  killer: Im Beispiel ergibt der graue Käfig {sum}.
  thermo: "Im Beispiel beginnt ein Thermometer in Zeile {row} und steigt so: {digits}."
  arrow: Im Beispiel beginnt ein Pfeil in Zeile {row} und ergibt {sum}.
  skyscraper: Im Beispiel sieht eine Randzahl {clue} nur die grau unterlegten Ziffern.
  diagonal: Im Beispiel kommt auf einer grauen Diagonale nichts doppelt vor.
  jigsaw: Im Beispiel kommt im grauen Gebiet nichts doppelt vor.
  anti-knight: Im Beispiel liegen die grauen Felder einen Springerzug vom Feld in Zeile {n}, Spalte {n} entfernt und unterscheiden sich daher alle von ihm.
  kropki: Im Beispiel verbindet der Punkt zwischen den grauen Feldern {first} und {second}.
  odd-even: Im Beispiel ist jede Ziffer in einem grauen Kreis ungerade und jede in einem grauen Quadrat gerade.
  consecutive: Im Beispiel verbindet der Balken zwischen den grauen Feldern {first} und {second}.
  non-consecutive: Im Beispiel umgeben die grauen Felder eine {digit}, also enthält keines eine {lower} oder eine {higher}.
  xv: Im Beispiel steht der Buchstabe zwischen den grauen Feldern für {sum}.
  greater-than: Im Beispiel sagt das Zeichen zwischen den grauen Feldern, dass {first} größer ist als {second}.
  windoku: Im Beispiel kommt in einem grauen Fenster nichts doppelt vor.
  anti-king: Im Beispiel berühren die grauen Felder die Ecken des Feldes in Zeile {n}, Spalte {n} und unterscheiden sich daher alle von ihm.
  renban: Im Beispiel enthält ein Band, das in Zeile {row} beginnt, {digits}.
  whispers: Im Beispiel beginnt eine Wellenlinie in Zeile {row} und läuft über {digits}.
  little-killer: Im Beispiel ergibt die graue Diagonale {sum}.
also:
  samurai: Jedes der überlappenden Gitter ist ein ganzes Sudoku für sich.
  twodoku: Jedes der überlappenden Gitter ist ein ganzes Sudoku für sich.
  butterfly: Jedes der überlappenden Gitter ist ein ganzes Sudoku für sich.
  gattai: Jedes der überlappenden Gitter ist ein ganzes Sudoku für sich.
  sandwich: In Zeile {row} ergeben die Ziffern zwischen der 1 und der {last} zusammen {sum}.
  battleship: Jede Randzahl der Flotte stimmt, und keine Schiffe berühren sich.
  killer: Ein Käfig, der in Zeile {row} beginnt, ergibt {sum}.
  thermo: Ein Thermometer beginnt in Zeile {row} und steigt über {digits}.
  arrow: Ein Pfeil beginnt in Zeile {row} und ergibt {sum}.
  skyscraper: Eine Randzahl {clue} sieht nur {digits}.
  diagonal: Auf keiner der beiden langen Diagonalen steht etwas doppelt.
  jigsaw: In keinem umrandeten Gebiet steht etwas doppelt.
  anti-knight: Felder im Abstand eines Springerzugs sind stets verschieden.
  kropki: In Zeile {row} verbindet ein Punkt {first} und {second}.
  odd-even: Graue Kreise sind ungerade, graue Quadrate gerade.
  consecutive: In Zeile {row} verbindet ein Balken {first} und {second}.
  non-consecutive: Felder mit gemeinsamer Kante unterscheiden sich nie um 1.
  xv: In Zeile {row} steht ein Buchstabe für {sum}.
  greater-than: In Zeile {row} sagt ein Zeichen, dass {first} größer ist als {second}.
  windoku: In keinem Fenster steht etwas doppelt.
  anti-king: Felder, die sich an einer Ecke berühren, sind stets verschieden.
  renban: Ein Band, das in Zeile {row} beginnt, enthält {digits}.
  whispers: Eine Wellenlinie beginnt in Zeile {row} und läuft über {digits}.
  little-killer: Eine Diagonale mit Randzahl ergibt {sum}.
table: {between: Felder dazwischen, sums: Mögliche Summen}

link:
  puzzle: Rätsel
  hint: Tipp
  step: Schritt
  answer: Lösung
book:
  contents: Inhalt
  introduction: Vorwort
  how-to-play: Spielregeln
  promise: Jedes Rätsel in diesem Buch hat genau eine Lösung. In jedem Kapitel kommen die schnellsten zuerst.
  promise-unsorted: Jedes Rätsel in diesem Buch hat genau eine Lösung.
  mixed: Gemischte Rätsel
  puzzle: Rätsel {first}
  puzzles: Rätsel {first}–{last}
  answer-on: Lösung auf Seite {page}
  answers-on: Lösungen auf Seite {page}
  answers-on-pages: Lösungen auf den Seiten {page}
  hints: Tipps
  answers: Lösungen
  notes: Notizen
  copyright: © {year} {holder}
  rights: Alle Rechte vorbehalten. Kein Teil dieses Buches darf ohne Genehmigung vervielfältigt werden.
  proved: Zwei unabhängige Programme haben bewiesen, dass jedes Rätsel genau eine Lösung hat.
asks:
  rung-1: Suchen Sie den einzigen Platz, an den eine Ziffer passt.
  rung-2: Manchmal müssen Sie die einzige Ziffer finden, die für ein Feld bleibt.
  rung-3: Notieren Sie die Kandidaten und suchen Sie Ziffern, die an wenige Felder gebunden sind.
  rung-4: "Führen Sie vollständige Notizen: Oft hilft ein Muster über mehrere Zeilen und Spalten weiter."
  rung-5: Machen Sie sich darauf gefasst, einer Kette von Schlüssen quer durch das Gitter zu folgen.
  counts: Halten Sie sich an die Zahlen am Rand und an die vorgegebenen Teile.
  lines: Wägen Sie ab, wie sich eine Zeile oder Spalte füllen lässt.
  fleet: Fragen Sie sich, wo die fehlenden Schiffe noch liegen können.
  letter-1: Suchen Sie den einzigen Platz, an den ein Buchstabe passt.
  letter-2: Manchmal müssen Sie den einzigen Buchstaben finden, der für ein Feld bleibt.
  letter-3: Notieren Sie die Kandidaten und suchen Sie Buchstaben, die an wenige Felder gebunden sind.
  symbol-1: Suchen Sie den einzigen Platz, an den ein Symbol passt.
  symbol-2: Manchmal müssen Sie das einzige Symbol finden, das für ein Feld bleibt.
  symbol-3: Notieren Sie die Kandidaten und suchen Sie Symbole, die an wenige Felder gebunden sind.
cover:
  count: "{n} Rätsel"
  back: Jedes Rätsel in diesem Buch hat genau eine Lösung, und seine Stufe sagt, was man dafür wirklich braucht.
  kinds: "{n} Arten"
  volume: Band {n}
  large-print: Großdruck
  hints: Ein Tipp zu jedem Rätsel
  answers: Mit allen Lösungen
  spine: up
blank: {name: Name, class: Klasse, date: Datum, time: Zeit}
daily:
  number: Nr. {n}
  solution: Lösung vom {date}
prize:
  title: Preisrätsel
  send-cells: Senden Sie uns, was in die unterlegten Felder gehört, von oben nach unten.
  send-grid: Senden Sie uns Ihr ausgefülltes Gitter.
  closes: "Einsendeschluss ist der {date}."
  solution: "Die Lösung erscheint frühestens am {date}."
sheet:
  code: Blatt {code}
  key: "{title}: Lösungen"
  tiles: Schneide die Kärtchen aus und lege sie in die leeren Felder.
date:
  long: "{weekday}, {day}. {month} {year}"
  short: "{day}. {month}"
  first: "1"

hint:
  guide: Jeder Tipp zeigt die erste echte Hürde eines Rätsels. Der Name Z4S7 steht für Zeile 4, Spalte 7.
  boxes: Die Blöcke sind von links nach rechts nummeriert, oben beginnend.
  two-strengths: "Zur ersten echten Hürde jedes Rätsels gibt es zwei Tipps. Der Fingerzeig unten sagt nur, wo Sie suchen sollten. Reicht das nicht, blättern Sie weiter zu den Schritten: Sie verraten, was dort zu finden ist. Füllen Sie zuerst die leichteren Felder aus."
  one-strength: Jeder Tipp sagt, wo Sie an der ersten echten Hürde eines Rätsels suchen sollten. Füllen Sie zuerst die leichteren Felder aus.
  steps: "Tipps: die Schritte"
  start: "Zu Beginn:"
  after: "Füllen Sie zuerst die leichteren Felder aus (insgesamt {n})."
  fleet: "Zur Flotte:"
  beyond: Ab hier braucht dieses Rätsel mehr als die Techniken, die wir kennen.
nudge:
  place: "{house}: Wohin passt {digit}?"
  cell: "{house}: In ein Feld passt nur noch eine Ziffer."
  house: Sehen Sie sich {house} genau an.
  digit: Notieren Sie alle Plätze, an die {digit} noch passt.
  start: Achten Sie auf Felder mit wenigen Kandidaten, zuerst in {house}.
  clue: Prüfen Sie die Hinweise, die {house} betreffen.
  ships: Fragen Sie, wo die fehlenden Schiffe noch liegen können.
simple:
  two-strengths: Kommst du nicht weiter? Fülle zuerst die leichten Felder aus. Suche die Nummer deines Rätsels und lies den kleinen Tipp. Brauchst du mehr Hilfe, blättere weiter zu den Schritten.
  one-strength: Kommst du nicht weiter? Fülle zuerst die leichten Felder aus. Suche die Nummer deines Rätsels und lies den kleinen Tipp.
  guide: Die Zeilen zählst du von oben, die Spalten von links. Also ist Z2S3 das Feld in Zeile 2 und Spalte 3.
  counting: Die Zeilen zählst du von oben, die Spalten von links.
  walkthrough-guide: Diese Bilder zeigen einige der Schritte. Die anderen schaffst du selbst!
  place: Schau dir {house} an. Wohin passt „{digit}“?
  cell: Schau dir {house} an. In ein Feld passt nur noch eins.
  only-place: "Schau dir {house} an. „{digit}“ passt nur in ein Feld: Zeile {row}, Spalte {column}."
  only-digit: Schau dir das Feld in Zeile {row}, Spalte {column} an. Dort passt nur „{digit}“.
key:
  shading: hier suchen
  pattern: die entscheidenden Felder
  ring: wichtige Ziffer
  frame: wichtiges Bild
  stroke: gestrichen
  cross: passt hier nicht
  strong: mindestens ein Ende ist wahr
  weak: höchstens ein Ende ist wahr
  ship: neues Schiffsfeld
  water: neues Wasser
  found: schon gefunden
teach:
  first-moves: Die ersten Züge
  at-work: Die Regeln in der Praxis
  start: So fangen Sie an
  why: Warum das stimmt
  look: So finden Sie es
  your-turn: Jetzt sind Sie dran
  exercise: Finden Sie den Schritt und drehen Sie dann das Buch um, um ihn zu prüfen.
  one-digit: Nur die Plätze für {digit} sind notiert.
  earlier: Frühere Schritte haben schon einige Kandidaten gestrichen.
  later: Etwas später.
  names: Der Name Z2S3 steht für Zeile 2, Spalte 3.
  walkthroughs: Lösungswege
  walkthrough-guide: Ein Lösungsweg zeigt der Reihe nach die Wendepunkte eines Rätsels und überlässt Ihnen die leichteren Schritte dazwischen. Geht es nur um eine Ziffer, ist nur diese notiert. Der Name Z4S7 steht für Zeile 4, Spalte 7.
  filled: {one: "Zuerst klären andere Schritte {n} Feld.", other: "Zuerst klären andere Schritte {n} Felder."}
  rest: Der Rest verlangt nichts Schwereres.
  opens-cell: Damit bleibt für {cell} nur {digit}.
  opens-place: "Nun hat {house} nur noch einen Platz für {digit}: {cell}."
  chain-if: Ist {cell} nicht {digit}, so ist {next} {other}.
  chain-on: Dann ist {cell} nicht {digit}, also ist {next} {other}.
  chain-if-same: Ist {cell} nicht {digit}, so ist es {other}.
  chain-on-same: Dann ist {cell} nicht {digit}, sondern {other}.
  chain-ends: Also steht {digit} in {cell} oder {other} in {next}.
  wing-if: Steht {digit} in {cell}, so steht {other} in {next}.
  wing-itself: Sonst steht {other} in {cell} selbst.
  wing-ends: In jedem Fall kann ein Feld, das all diese Plätze sieht, nicht {other} sein.
lesson:
  hidden-single:
    title: Versteckter Einer
    idea: Jede Zeile, jede Spalte und jeder Block braucht jede Ziffer einmal. Wählen Sie also eine Ziffer und einen Block und fragen Sie, wohin sie passt. Bleibt nur ein Feld, tragen Sie sie ein. Das geht auch in einer Zeile oder Spalte.
    why: Eine eingetragene Ziffer sperrt ihre Zeile, ihre Spalte und ihren Block für ihresgleichen. Der Block braucht die Ziffer trotzdem, also ist der letzte freie Platz der richtige.
    look: Beginnen Sie mit einer Ziffer, die oft vorgegeben ist. Folgen Sie jeweils ihrer Zeile und Spalte und achten Sie auf Blöcke mit nur noch einem Platz. Nehmen Sie dann die nächste Ziffer. Notizen brauchen Sie nicht.
    simple: Wähle einen Block und etwas, das ihm noch fehlt. Schau dir seine leeren Felder an. Steht es schon in der Zeile oder Spalte eines Felds? Dann passt es dort nicht. Bleibt nur ein Feld übrig, trage es ein! Das geht auch mit einer Zeile oder Spalte.
  naked-single:
    title: Nackter Einer
    idea: Drehen Sie die Frage um. Wählen Sie ein leeres Feld und fragen Sie, welche Ziffern hineinpassen. Enthalten seine Zeile, seine Spalte und sein Block zusammen alle Ziffern bis auf eine, ist diese die Lösung.
    why: Ein Feld sieht alle anderen in seiner Zeile, seiner Spalte und seinem Block und darf keines wiederholen. Also enthält es die Ziffer, die übrig bleibt.
    look: "Prüfen Sie Felder, in denen sich gut gefüllte Zeilen und Spalten kreuzen. Zählen Sie ab 1 und überspringen Sie jede Ziffer, die das Feld sieht. Bleiben zwei oder drei, notieren Sie sie klein: Das sind seine Kandidaten."
    simple: Wähle ein leeres Feld. Schau in seine Zeile, seine Spalte und seinen Block. Nichts, was du dort siehst, passt in dein Feld. Bleibt nur eins übrig, trage es ein!
  pointing:
    title: Zeigende Kandidaten
    idea: Manchmal liegen alle Plätze einer Ziffer in einem Block auf derselben Zeile oder Spalte. Sie zeigen diese Linie entlang, und in deren Rest können Sie die Ziffer streichen.
    why: Der Block braucht die Ziffer, und wo sie auch steht, die Linie bekommt sie mit. Zweimal darf sie dort nicht stehen, also verlieren die Felder außerhalb des Blocks diesen Kandidaten.
    look: Gehen Sie die Blöcke Ziffer für Ziffer durch. Bleiben zwei oder drei Plätze auf einer Linie, folgen Sie ihr in die anderen Blöcke.
  claiming:
    title: Beanspruchte Kandidaten
    idea: Das ist die Umkehrung der zeigenden Kandidaten. Liegen alle Plätze einer Ziffer in einer Zeile oder Spalte im selben Block, kann der Rest des Blocks sie nicht enthalten.
    why: Die Linie braucht die Ziffer und bekommt sie nur in diesem Block. Dort darf sie nur einmal stehen, also verlieren seine übrigen Felder diesen Kandidaten.
    look: Suchen Sie in fast vollen Zeilen und Spalten die Plätze jeder fehlenden Ziffer. Achten Sie auf Plätze, die sich in einem Block drängen.
  naked-pair:
    title: Nacktes Paar
    idea: Zwei Felder einer Zeile, einer Spalte oder eines Blocks haben dieselben zwei Kandidaten und keine anderen. Zusammen verbrauchen sie beide Ziffern. Streichen Sie diese in den übrigen Feldern dieser Zeile, Spalte oder dieses Blocks.
    why: Nimmt ein Feld die erste Ziffer, muss das andere die zweite nehmen. Nähme ein drittes Feld eine davon, bliebe für die beiden nur eine übrig.
    look: Notieren Sie alle Felder mit genau zwei Kandidaten und suchen Sie Zwillinge, die sich sehen. Teilen sie Linie und Block, räumen Sie in beiden auf.
  hidden-pair:
    title: Verstecktes Paar
    idea: In einer Zeile, einer Spalte oder einem Block passen zwei Ziffern nur in dieselben zwei Felder. Andere Kandidaten können das Paar dort verdecken, doch keiner von ihnen stimmt. Streichen Sie sie.
    why: Zwei Ziffern brauchen zwei Felder, und es gibt nur diese beiden. Nähme eines etwas anderes, fände eine der Ziffern keinen Platz.
    look: Merken Sie sich jede Ziffer, die in einer Zeile, einer Spalte oder einem Block nur zwei Plätze hat. Hat eine zweite Ziffer dieselben Plätze, ist das Paar gefunden.
  naked-triple:
    title: Nackter Dreier
    idea: Drei Felder einer Zeile, einer Spalte oder eines Blocks haben zusammen nur drei Kandidaten. Keines muss alle drei haben. Streichen Sie diese Ziffern in den übrigen Feldern dieser Zeile, Spalte oder dieses Blocks.
    why: Die Felder müssen alle verschieden sein, und es gibt genauso viele Ziffern wie Felder. Also verbrauchen sie jede davon.
    look: Beginnen Sie bei einem Feld mit wenigen Kandidaten und suchen Sie Nachbarn, die kaum neue Ziffern hinzufügen. Hören Sie auf, wenn Sie so viele Felder wie Ziffern haben.
  hidden-triple:
    title: Versteckter Dreier
    idea: In einer Zeile, einer Spalte oder einem Block passen drei Ziffern nur in dieselben drei Felder. Streichen Sie dort alle anderen Kandidaten.
    why: Es gibt genauso viele Felder wie Ziffern, die sie brauchen. Nähme eines etwas anderes, fände eine Ziffer keinen Platz.
    look: Sammeln Sie dort, wo viele Felder leer sind, die Ziffern mit wenigen Plätzen. Suchen Sie eine Gruppe, deren Plätze immer in dieselben Felder fallen.
  naked-quad:
    title: Nackter Vierer
    idea: Vier Felder einer Zeile, einer Spalte oder eines Blocks haben zusammen nur vier Kandidaten. Streichen Sie diese Ziffern in den übrigen Feldern dieser Zeile, Spalte oder dieses Blocks.
  hidden-quad:
    title: Versteckter Vierer
    idea: In einer Zeile, einer Spalte oder einem Block passen vier Ziffern nur in dieselben vier Felder. Streichen Sie dort alle anderen Kandidaten.
  x-wing:
    title: X-Wing
    idea: In zwei Zeilen hat eine Ziffer je nur zwei Plätze, und zwar in denselben zwei Spalten. Die vier Felder sind die Ecken eines Rechtecks. Streichen Sie die Ziffer im Rest beider Spalten. Zeilen und Spalten können die Rollen tauschen.
    why: Jede Zeile braucht die Ziffer, und beide können sie nicht in derselben Spalte haben. Sie steht also in zwei gegenüberliegenden Ecken, auf einem der Striche eines X. So oder so bekommen sie beide Spalten.
    look: Nehmen Sie eine Ziffer und markieren Sie die Zeilen, in denen sie genau zwei Plätze hat. Prüfen Sie, ob zwei davon übereinstimmen. Tun Sie dann dasselbe mit den Spalten.
  swordfish:
    title: Swordfish
    idea: Ein Swordfish ist ein X-Wing mit drei Linien. In drei Zeilen liegen alle Plätze einer Ziffer in denselben drei Spalten. Streichen Sie die Ziffer im Rest dieser Spalten. Zeilen und Spalten können die Rollen tauschen.
    why: Jede Zeile braucht die Ziffer, und jede nimmt sie in einer anderen Spalte. Es sind genauso viele Spalten wie Zeilen, also bekommt jede Spalte sie aus diesen Zeilen.
    look: Nehmen Sie eine Ziffer und notieren Sie ihre Spalten in jeder Zeile, in der sie wenige Plätze hat. Suchen Sie Zeilen, die zusammen nicht mehr Spalten haben, als es Zeilen sind.
  jellyfish:
    title: Jellyfish
    idea: In vier Zeilen liegen alle Plätze einer Ziffer in denselben vier Spalten. Streichen Sie die Ziffer im Rest dieser Spalten. Zeilen und Spalten können die Rollen tauschen.
  skyscraper:
    title: Skyscraper
    idea: In zwei Zeilen oder zwei Spalten hat eine Ziffer je nur zwei Plätze. Zwei davon liegen auf einer Linie, wie der Boden unter zwei Türmen. Die anderen beiden sind die Dächer. Streichen Sie die Ziffer in jedem Feld, das beide Dächer sieht.
    why: Die zwei Plätze, die sich sehen, können nicht beide die Ziffer enthalten. Mindestens einem fehlt sie, und dann hat sie sein Partner. Mindestens eines der äußeren Enden ist also wahr.
    look: Nehmen Sie eine Ziffer und ziehen Sie einen Strich, wo sie in einer Zeile, einer Spalte oder einem Block genau zwei Plätze hat. Suchen Sie zwei Striche, von denen sich zwei Enden sehen, und dann die Felder, die beide anderen Enden sehen.
  kite:
    title: Kite
    idea: "Eine Ziffer hat nur zwei Plätze in einer Zeile und nur zwei in einer Spalte. Je einer liegt im selben Block: Das ist der Drachen, die Linien sind seine Schnüre. Streichen Sie die Ziffer in dem Feld, das beide äußeren Enden sieht."
  turbot:
    title: Turbot
    idea: Eine Ziffer hat nur zwei Plätze in einem Block und nur zwei in einer Linie oder einem anderen Block. Ein Platz des einen Paars sieht einen des anderen. Streichen Sie die Ziffer in jedem Feld, das beide äußeren Enden sieht.
  xy-wing:
    title: XY-Wing
    idea: Ein Feld mit zwei Kandidaten, der Angelpunkt, sieht zwei weitere solche Felder, die Flügel. Jeder Flügel teilt eine andere Ziffer mit ihm, und beide haben dieselbe dritte Ziffer. Streichen Sie diese in jedem Feld, das beide Flügel sieht.
    why: Welche Ziffer der Angelpunkt auch nimmt, ein Flügel verliert sie und behält die dritte. Sie wissen nicht, welcher, aber ein Feld, das beide sieht, hat in jedem Fall das Nachsehen.
    look: Kreisen Sie die Felder mit genau zwei Kandidaten ein. Probieren Sie jedes als Angelpunkt und suchen Sie zwei Felder, die einen Ring aus drei Ziffern schließen, etwa 1 und 2, 1 und 3, 2 und 3.
  xyz-wing:
    title: XYZ-Wing
    idea: Hier hat der Angelpunkt drei Kandidaten. Er sieht zwei Flügel mit je zwei davon, und eine Ziffer ist allen drei Feldern gemeinsam. Streichen Sie diese in jedem Feld, das alle drei sieht.
    why: Nimmt der Angelpunkt eine seiner anderen Ziffern, bleibt einem Flügel nur die gemeinsame. Sonst enthält er sie selbst. Eines der drei Felder hat sie also immer.
    look: Suchen Sie ein Feld mit drei Kandidaten, das einen Flügel im eigenen Block hat und den anderen in seiner Zeile oder Spalte. Gestrichen wird dort, wo sich Block und Linie kreuzen.
  x-chain:
    title: X-Kette
    idea: Eine Kette folgt einer Ziffer durch das Gitter. Ein voller Strich verbindet ihre einzigen zwei Plätze in einer Zeile, einer Spalte oder einem Block. Ein gepunkteter verbindet zwei Plätze, die sich sehen. Wechseln Sie ab, mit einem vollen Strich an jedem Ende, und streichen Sie die Ziffer in jedem Feld, das beide Enden sieht.
    why: Angenommen, der erste Platz enthält die Ziffer nicht. Dann enthält sie der zweite, der dritte nicht, der vierte wieder, und so fort bis zum letzten. Mindestens ein Ende enthält sie also.
    look: Zeichnen Sie alle vollen Striche für eine Ziffer. Springen Sie vom Ende des einen zum Anfang eines anderen, den es sieht. Fragen Sie nach jedem vollen Strich, welche Felder dieses Ende und den Ausgangspunkt sehen.
  xy-chain:
    title: XY-Kette
    idea: Diese Kette läuft durch Felder mit je zwei Kandidaten. Jedes sieht das nächste und teilt eine Ziffer mit ihm. Bleibt an beiden Enden dieselbe Ziffer übrig, streichen Sie sie in jedem Feld, das beide sieht.
    why: Angenommen, das erste Feld ist nicht diese Ziffer. Dann ist es die andere, was das nächste Feld festlegt, wie bei Dominosteinen, bis das letzte diese Ziffer ist. Mindestens ein Ende enthält sie also.
    look: Wählen Sie ein Feld mit zwei Kandidaten, merken Sie sich eine Ziffer und nehmen Sie die andere an. Verfolgen Sie die Folgen in den Feldern mit zwei Kandidaten, bis die gemerkte Ziffer auftaucht.
  alternating-chain:
    title: Alternierende Kette
    idea: "Ein voller Strich verbindet zwei Kandidaten, von denen mindestens einer wahr ist: die einzigen zwei Ziffern eines Felds oder die einzigen zwei Plätze einer Ziffer. Ein gepunkteter verbindet zwei, die sich ausschließen. Wechseln Sie ab, mit einem vollen Strich an jedem Ende, und streichen Sie jeden Kandidaten, der beiden Enden widerspricht."
    why: Ist der erste Kandidat falsch, ist der zweite wahr, der dritte falsch, und so fort, bis der letzte wahr ist. Mindestens ein Ende ist also wahr, und was beiden widerspricht, ist falsch.
    look: Markieren Sie Felder mit zwei Kandidaten und Ziffern mit zwei Plätzen. Beginnen Sie dort und wechseln Sie in einem Feld die Ziffer, wenn das weiterführt. Prüfen Sie die Enden nach jedem vollen Strich.
  sandwich:
    start: Suchen Sie zuerst die 1 und die höchste Ziffer, denn sie sind das Brot jedes Sandwichs. Eine große Summe drängt sie an die Ränder, eine kleine hält sie beisammen. Stehen beide, fragen Sie, welche Ziffern die Summe dazwischen ergeben.
  battleship:
    start: Behandeln Sie Sudoku und Flotte als zwei Rätsel. Markieren Sie Wasser in jeder Linie, deren Randzahl erreicht ist, und an den Ecken jedes Schiffsfelds. Suchen Sie dann eine Linie, die alle freien Felder braucht, und danach die Plätze des längsten Schiffs.
  fleet:
    start: Markieren Sie Wasser in jeder Linie, deren Randzahl erreicht ist, und an den Ecken jedes Schiffsfelds. Suchen Sie dann eine Linie, die alle freien Felder braucht, und danach die Plätze des längsten Schiffs.
  killer:
    start: Am leichtesten ist ein Käfig mit nur einem freien Feld. Ziehen Sie seine anderen Ziffern von der Summe ab. Weiter geht es mit kleinen Käfigen, deren Summe sehr niedrig oder sehr hoch ist, denn dafür passen nur wenige Ziffern. Zudem haben alle Zeilen, Spalten und Blöcke dieselbe Summe, sodass die Käfige darin ein Feld zum Ausrechnen übrig lassen können.
  samurai:
    start: Arbeiten Sie in einem Gitter, bis es stockt, und achten Sie besonders auf die gemeinsamen Blöcke. Jede Ziffer dort hilft dem anderen Gitter. Jede Abbildung zeigt ein Gitter für sich, mit eigenen Zeilen und Spalten.
  sandwich-gap.title: Die Breite des Sandwichs
  sandwich-gap.why: Wenige Felder ergeben keine große Summe, viele Felder keine kleine. Die Summe bestimmt also den Abstand der beiden Enden, und ein Ende kann nicht dort stehen, wo für das andere kein Platz bliebe.
  sandwich-ends.title: Die Enden des Sandwichs
  sandwich-ends.why: Die Linie braucht ihre 1 und ihre höchste Ziffer. Bleiben dafür nur zwei Felder, nähme jede andere Ziffer dort einem Ende den Platz.
  sandwich-last.title: Das letzte Feld im Sandwich
  sandwich-last.why: Die Ziffern zwischen den Enden müssen genau die Summe ergeben. Fehlt nur noch eine, ist sie die Summe abzüglich der anderen.
  sandwich-filling.title: Die Füllung
  sandwich-filling.why: Stehen beide Enden, ergeben nur wenige Gruppen verschiedener Ziffern die Summe. Eine Ziffer, die in keiner vorkommt, liegt außerhalb des Sandwichs, und eine, die in allen vorkommt, darin.
  sandwich-sum.title: Eine unmögliche Summe
  sandwich-sum.why: Das richtige Sandwich hat zwei Enden und dazwischen Ziffern, die die Summe ergeben. Probieren Sie die übrigen Plätze für die Enden. Was zu keinem möglichen Sandwich gehört, kann nicht stimmen.
  sandwich-ways.title: Wenige mögliche Sandwiches
  sandwich-all-ways.title: Alle möglichen Sandwiches
  revealed-shape.title: Die Form eines Schiffs
  revealed-shape.why: Schiffe sind gerade, und die Form eines Teils zeigt, wo sein Schiff weitergeht. Ein Ende setzt sich an der flachen Seite fort, ein Mittelteil an zwei gegenüberliegenden. Hinter einer runden Seite liegt nur Wasser.
  count-reached.title: Eine erreichte Randzahl
  count-reached.why: Eine Randzahl gilt genau. Hat eine Linie so viele Schiffsfelder, wäre jedes weitere zu viel. Alle anderen Felder sind also Wasser.
  ship-corners.title: Wasser an den Ecken
  ship-corners.why: Ein Feld an der Ecke eines Schiffsfelds gehört nicht zum selben Schiff, denn Schiffe sind gerade. Zu einem anderen gehört es auch nicht, denn Schiffe berühren sich nie.
  count-needs-all.title: Eine Randzahl, die alles braucht
  count-needs-all.why: Der Linie fehlen genau so viele Schiffsfelder, wie sie freie Felder hat. Wäre auch nur eines Wasser, bliebe sie unter ihrer Randzahl.
  ship-too-long.title: Ein zu langes Schiff
  ship-too-long.why: Benachbarte Schiffsfelder gehören zu einem Schiff. Entstünde durch ein Feld ein Schiff, das länger ist als jedes noch mögliche, ist dieses Feld Wasser.
  one-spare.title: Ein Feld übrig
  one-spare.why: Kann nur ein freies Feld einer Linie Wasser sein, ist von je zweien mindestens eines Schiff. Ein Feld, das zwei davon an der Ecke berührt, ist also in jedem Fall Wasser.
  line-fillings.title: Wenige Belegungen einer Linie
  line-fillings.why: Notieren Sie alle Belegungen, mit denen die Linie ihre Randzahl erreicht. Eine davon stimmt. Was in allen Schiff ist, ist also Schiff, und was in allen Wasser ist, Wasser.
  line-all-ways.title: Alle Belegungen einer Linie
  ship-extent.title: Wie weit ein Schiff reicht
  ship-extent.why: Ein unfertiges Schiff muss eines der noch fehlenden werden. Probieren Sie dort jedes aus. Was alle bedecken, ist Schiff, und was alle berühren, ist Wasser.
  longest-ship.title: Das längste Schiff
  longest-ship.why: Das längste fehlende Schiff muss irgendwo liegen, und es hat die wenigsten Plätze. Ein Feld, das es immer bedeckt, ist Schiff, und eines, das es immer berührt, ist Wasser.
  out-of-reach.title: Außer Reichweite
  out-of-reach.why: Jedes noch gesuchte Schiffsfeld gehört zu einem fehlenden Schiff. Passt keines davon über ein Feld, bleibt nichts, was es füllen könnte.
  ship-place.title: Der einzige Platz eines Schiffs
  ship-place.why: Jedes Schiff der Liste muss irgendwo liegen, auf Feldern, in die seine Ziffern passen. Bleibt nur ein solcher Platz, ist er der richtige.
  ship-places.title: Die Plätze eines Schiffs
  ship-places.why: "Das Schiff liegt auf einem der wenigen Plätze, die zu seinen Ziffern passen. Auf welchem, müssen Sie nicht wissen: Was für alle gilt, stimmt."
  ship-cover.title: Welches Schiff ist es?
  ship-cover.why: Ein Schiffsfeld gehört zu einem Schiff der Liste, und nur wenige passen mit ihren Ziffern dorthin. Worin diese übereinstimmen, das stimmt.
  fleet-complete.title: Die ganze Flotte
  fleet-complete.why: Im Gitter liegen die Schiffe der Liste und keine anderen. Sind alle gefunden, ist jedes übrige Feld Wasser.
  cage-last.title: Das letzte Feld im Käfig
  cage-last.why: Ein Käfig muss genau seine Summe ergeben. Fehlt nur noch eine Ziffer, ist sie die Summe abzüglich der anderen.
  cage-repeat.title: Nichts doppelt im Käfig
  cage-repeat.why: Keine Ziffer steht zweimal in einem Käfig. Eine eingetragene Ziffer sperrt also alle anderen Felder ihres Käfigs, auch außerhalb ihrer Zeile, ihrer Spalte und ihres Blocks.
  cage-least-most.title: Minimum und Maximum im Käfig
  cage-least-most.why: Die Felder eines Käfigs teilen sich eine Summe. Sind die anderen so niedrig wie möglich, bekommt ein Feld sein Maximum. Sind sie so hoch wie möglich, bekommt es sein Minimum.
  cage-combinations.title: Die Kombinationen eines Käfigs
  cage-combinations.why: Notieren Sie alle Möglichkeiten, die Summe des Käfigs noch aus verschiedenen Ziffern zu bilden. Eine davon stimmt. Ein Kandidat, den keine verwendet, ist also falsch.
  cage-more-combinations.title: Mehr Kombinationen
  cage-needs.title: Eine Ziffer, die der Käfig braucht
  cage-needs.why: Enthält jede Kombination für die Summe eine bestimmte Ziffer, muss der Käfig sie haben. Passt sie nur in eines seiner Felder, gehört sie dorthin.
  cage-fillings.title: Die Reihenfolge im Käfig
  cage-more-fillings.title: Mehr Reihenfolgen im Käfig
  cage-all-ways.title: Alle Belegungen eines Käfigs
  cage-locked.title: Eine Ziffer, im Käfig gefangen
  cage-locked.why: Ein Käfig teilt seine Ziffern mit den Linien und Blöcken, die er kreuzt. Findet eine davon eine Ziffer nur im Käfig, muss er sie verwenden. Und eine Ziffer, die er braucht, entfällt in jedem Feld, das alle ihre Plätze dort sieht.
  lone-innie.title: Das übrige Feld
  lone-innie.why: Alle Zeilen, Spalten und Blöcke enthalten dieselben Ziffern und haben dieselbe Summe, im 9×9-Gitter 45. Decken sich Käfige bis auf ein Feld mit diesem Bereich, ist der Unterschied der Summen die Ziffer dieses Felds.
  innies.title: Die übrigen Felder
  innies.why: Die Summe einiger Zeilen, Spalten oder Blöcke ist bekannt, ebenso die der Käfige, die sie fast decken. Der Unterschied ist die Summe der übrigen oder der überstehenden Felder. In dieser neuen Summe dürfen sich Ziffern wiederholen, sofern sie sich nicht sehen.
  thermo-room.title: Platz auf dem Thermometer
  thermo-room.why: Jedes Feld eines Thermometers ist um mindestens 1 höher als das vorige. Eine Ziffer braucht also für jedes Feld davor eine niedrigere und für jedes danach eine höhere.
  thermo-order.title: Steigende Ziffern
  thermo-order.why: Die Ziffern steigen bei jedem Schritt. Das Minimum eines Felds hebt also alle folgenden Felder an, und sein Maximum drückt alle vorigen hinunter.
  thermo-squeeze.title: Zwischen zwei Ziffern
  thermo-squeeze.why: Die freien Felder müssen zwischen den Ziffern zu beiden Seiten ansteigen. Liegen dazwischen nur so viele Ziffern wie Felder, hat jedes Feld nur eine Wahl.
  arrow-last.title: Das letzte Feld eines Pfeils
  arrow-last.why: Der Kreis ist die Summe seines Pfeils. Ist nur noch eines dieser Felder frei, ergibt sich seine Ziffer durch Addieren oder Abziehen.
  arrow-least-most.title: Minimum und Maximum am Pfeil
  arrow-least-most.why: Der Kreis liegt zwischen dem Minimum und dem Maximum seines Pfeils. Umgekehrt bleibt einem Feld des Pfeils nur, was der Kreis nach dem Anteil der anderen übrig lässt.
  arrow-sum.title: Die Summen eines Pfeils
  arrow-sum.why: Notieren Sie alle Summen, mit denen die Kandidaten des Pfeils einen Kandidaten des Kreises ergeben. Eine davon stimmt. Ein Kandidat, den keine verwendet, ist also falsch.
  arrow-more-sums.title: Mehr Summen eines Pfeils
  arrow-all-ways.title: Alle Summen eines Pfeils
  view-of-one.title: Sichtzahl eins
  view-of-one.why: Das erste Haus ist immer zu sehen, das höchste ebenfalls. Sieht man nur eines, sind beide dasselbe.
  view-room.title: Platz für die Sicht
  view-room.why: Hinter einem hohen Haus sind nur die wenigen höheren zu sehen. Steht es zu nah am Rand, reichen diese und die Häuser davor nicht für die Randzahl.
  view-hidden.title: Verdeckte Häuser
  view-hidden.why: Das höchste Haus ist immer zu sehen. Macht es die Randzahl voll, darf davor kein weiteres auftauchen. Diese Häuser sind also niedriger als eines, das man schon sieht.
  edge-view.title: Wenige mögliche Ansichten
  edge-view.why: Hinter dem höchsten Haus ist nichts zu sehen, also zählt nur der Anfang der Linie. Notieren Sie alle Anfänge mit der richtigen Sicht. Einer stimmt, und ein Kandidat, den keiner verwendet, ist falsch.
  view-more-ways.title: Mehr mögliche Ansichten
  view-all-ways.title: Alle möglichen Ansichten
  kropki-dot.title: Einen Punkt lesen
  kropki-dot.why: "Eine Ziffer an einem Punkt braucht gegenüber einen Partner: bei Weiß um 1 höher oder niedriger, bei Schwarz das Doppelte oder die Hälfte. Ein Kandidat ohne Partner kann nicht stimmen."
  missing-dot.title: Ein fehlender Punkt
  missing-dot.why: Sind alle möglichen Punkte eingezeichnet, ist auch eine leere Kante ein Hinweis. Ein Kandidat, der dort bei jedem Nachbarn einen Punkt verlangte, kann nicht stimmen.
  parity.title: Gerade oder ungerade
  parity.why: Das Zeichen sagt, ob seine Ziffer gerade oder ungerade ist. Damit entfällt etwa die Hälfte der Kandidaten, bevor Sie ein anderes Feld ansehen.
  consecutive-bar.title: Einen Balken lesen
  consecutive-bar.why: Eine Ziffer an einem Balken braucht gegenüber die nächsthöhere oder die nächstniedrigere. Passt dort keine von beiden, kann der Kandidat nicht stimmen.
  missing-bar.title: Ein fehlender Balken
  missing-bar.why: Alle Balken sind eingezeichnet, also unterscheiden sich Nachbarn ohne Balken nie um 1. Ein Kandidat braucht nebenan eine Ziffer, die mindestens 2 entfernt ist.
  neighbour-gap.title: Nachbarn auf Abstand
  neighbour-gap.why: Nachbarn dürfen weder gleich sein noch sich um 1 unterscheiden. Ein Kandidat braucht also nebenan eine Ziffer, die mindestens 2 entfernt ist, sonst ist er falsch.
  xv-sum.title: Ein X oder V lesen
  xv-sum.why: "Eine Ziffer an einem Buchstaben hat nur einen Partner: den Rest bis 10 bei einem X, bis 5 bei einem V. Passt er nicht in das andere Feld, ist der Kandidat falsch."
  missing-letter.title: Ein fehlender Buchstabe
  missing-letter.why: Sind alle möglichen Buchstaben eingezeichnet, ist auch eine leere Kante ein Hinweis. Ein Kandidat, der dort bei jedem Nachbarn einen Buchstaben verlangte, kann nicht stimmen.
  greater-sign.title: Ein Zeichen lesen
  greater-sign.why: Das größere Feld muss über dem Minimum des kleineren liegen. Und das kleinere muss unter dem Maximum des größeren bleiben.
  renban-repeat.title: Nichts doppelt im Band
  renban-repeat.why: Eine Folge enthält jede ihrer Ziffern einmal. Eine eingetragene Ziffer sperrt also alle anderen Felder ihres Bands, auch außerhalb ihrer Zeile, ihrer Spalte und ihres Blocks.
  renban-runs.title: Die Folgen eines Bands
  renban-runs.why: Ein Band enthält eine lückenlose Folge, so lang wie es selbst. Nur wenige Folgen passen zu seinen Ziffern und Kandidaten, und eine Ziffer, die in keiner vorkommt, ist falsch.
  renban-needs.title: Eine Ziffer, die das Band braucht
  renban-needs.why: Die möglichen Folgen eines Bands überlappen sich. Eine Ziffer, die in allen vorkommt, muss im Band stehen, gleich welche Folge stimmt.
  renban-fillings.title: Die Reihenfolge im Band
  renban-fillings.why: Jede Ziffer der Folge braucht ein eigenes Feld, in das sie passt. Probieren Sie jede Reihenfolge. Eine stimmt, und ein Kandidat, den keine verwendet, ist falsch.
  whisper-gap.title: Der Abstand auf der Wellenlinie
  whisper-gap.why: Eine Ziffer auf einer Wellenlinie braucht einen weit entfernten Nachbarn, also wechseln niedrige und hohe Ziffern ab. Ein Kandidat, für den nebenan nichts weit genug entfernt ist, kann nicht stimmen.
  whisper-sides.title: Beide Seiten eines Felds
  whisper-sides.why: Eine Ziffer nahe der Mitte hat sehr wenige Partner, die weit genug entfernt sind. Bleibt nur einer, bräuchten ihn beide Nachbarn auf der Linie. Das geht nicht, wenn sie sich sehen.
  diagonal-limit.title: Minimum und Maximum der Diagonale
  diagonal-limit.why: Die Felder einer Diagonale teilen sich eine Summe. Sind die anderen so niedrig wie möglich, bekommt ein Feld sein Maximum. Sind sie so hoch wie möglich, bekommt es sein Minimum.
  diagonal-pair.title: Die letzten zwei Felder der Diagonale
  diagonal-pair.why: Die letzten zwei Felder müssen ergeben, was der Summe noch fehlt. Jeder Kandidat im einen hat also nur einen Partner im anderen und ist ohne ihn falsch.
  diagonal-fillings.title: Alle Belegungen einer Diagonale
  diagonal-fillings.why: Auf einer Diagonale dürfen sich Ziffern wiederholen, aber nicht im selben Block. Probieren Sie jede Art, die Summe zu bilden. Eine stimmt, und ein Kandidat, den keine verwendet, ist falsch.
letter: {row: Z, column: S}
house:
  row: Zeile {n}
  column: Spalte {n}
  box: Block {n}
  region: Gebiet {cell}
  diagonal: Diagonale ab {cell}
  window: Fenster {n}
  top-left: Block oben links
  top-middle: Block oben Mitte
  top-right: Block oben rechts
  middle-left: Block Mitte links
  middle-middle: Block Mitte
  middle-right: Block Mitte rechts
  bottom-left: Block unten links
  bottom-middle: Block unten Mitte
  bottom-right: Block unten rechts
then:
  or: "{list} oder {last}"
  placed: Also steht {digit} in {cell}.
  one-of-placed: "{digit} in {cell}"
  all-placed: Also steht {list}.
  struck: Streichen Sie {list}.
  from: "{digits} in {cells}"
  ships: "Schiff: {cells}."
  water: "Wasser: {cells}."
step:
  hidden-single: "{house} hat nur noch einen Platz für {digits}: {cells}."
  naked-single: In {cells} passt nur noch {digits}.
  pointing: In {house} liegen alle Plätze für {digits} in {cover}.
  claiming: In {house} liegen alle Plätze für {digits} in {cover}.
  naked-pair: In {house} können {cells} nur {digits} enthalten (nacktes Paar).
  naked-triple: In {house} können {cells} nur {digits} enthalten (nackter Dreier).
  naked-quad: In {house} können {cells} nur {digits} enthalten (nackter Vierer).
  hidden-pair: In {house} passen {digits} nur in {cells} (verstecktes Paar).
  hidden-triple: In {house} passen {digits} nur in {cells} (versteckter Dreier).
  hidden-quad: In {house} passen {digits} nur in {cells} (versteckter Vierer).
  x-wing: In {house} passt {digits} nur in {cover} (X-Wing).
  swordfish: In {house} passt {digits} nur in {cover} (Swordfish).
  jellyfish: In {house} passt {digits} nur in {cover} (Jellyfish).
  skyscraper: "{house} haben je zwei Plätze für {digits}, von denen sich zwei sehen; also steht {digits} in {first} oder {last} (Skyscraper)."
  kite: "{house} haben je zwei Plätze für {digits}, von denen sich zwei sehen; also steht {digits} in {first} oder {last} (Kite)."
  turbot: "{house} haben je zwei Plätze für {digits}, von denen sich zwei sehen; also steht {digits} in {first} oder {last} (Turbot)."
  xy-wing: Was auch in {first} steht, eines der Felder {cells} enthält {digits} (XY-Wing).
  xyz-wing: Was auch in {first} steht, eines der Felder {cells} enthält {digits} (XYZ-Wing).
  x-chain: "Ist der erste dieser Kandidaten falsch, sind die folgenden abwechselnd wahr und falsch; der erste oder der letzte ist also wahr: {chain} (X-Kette)."
  xy-chain: "Ist der erste dieser Kandidaten falsch, sind die folgenden abwechselnd wahr und falsch; der erste oder der letzte ist also wahr: {chain} (XY-Kette)."
  alternating-chain: "Ist der erste dieser Kandidaten falsch, sind die folgenden abwechselnd wahr und falsch; der erste oder der letzte ist also wahr: {chain} (alternierende Kette)."
  sandwich-sum: In {house} geht die Summe {clue} nur auf wenige Arten; für {digits} bleiben {cells}.
  sandwich-sum-gap: In {house} braucht die Summe {clue} eine Lücke von {length}; für {digits} bleiben {cells}.
  sandwich-sum-neighbours: In {house} macht die Summe {clue} {digits} zu Nachbarn; für sie bleiben {cells}.
  sandwich-sum-filling: In {house} stehen {digits} in {cells}, und die Ziffern dazwischen müssen {clue} ergeben.
  revealed-shape: Die Form in {cells} zeigt, in welche Richtung das Schiff liegt.
  count-reached: "{house} hat die Randzahl {clue} erreicht."
  ship-corners: Kein Schiff darf {cells} über Eck berühren.
  count-needs-all: "{house} braucht alle offenen Felder, um {clue} zu erreichen."
  line-fillings: Alle Möglichkeiten, in {house} auf {clue} zu kommen, stimmen teilweise überein.
  ship-extent: Alle fehlenden Schiffe, die {cells} bedecken könnten, stimmen teilweise überein.
  longest-ship: Alle verbliebenen Plätze für die längsten fehlenden Schiffe, der Länge {length}, stimmen teilweise überein.
  out-of-reach: Manche Felder kann kein fehlendes Schiff erreichen.
  ship-place: Das Schiff {ship} hat keinen anderen Platz als {cells}.
  fleet-complete: Alle Schiffe sind gefunden.
  ship-places: Das Schiff {ship} hat nur noch wenige Plätze, innerhalb von {cells}, und sie stimmen teilweise überein.
  ship-cover: Nur wenige Schiffe der Liste könnten auf {cells} liegen, und sie stimmen teilweise überein.
  cage-combinations: Der Käfig {cells} kann {clue} nur auf wenige Arten ergeben.
  cage-combinations-one: Der Käfig {cells} kann {clue} nur mit {digits} ergeben.
  cage-locked: Vergleichen Sie die Arten, wie der Käfig {cells} die Summe {clue} ergibt, mit den Ziffern, die seinen Zeilen, Spalten und Blöcken fehlen.
  lone-innie: "Ziehen Sie die ganzen Käfige von der Summe von {house} ab: Der Rest, {cells}, ist {clue}."
  lone-innie-outside: "Die Käfige über {house} übersteigen die Summe um das herausragende Feld: {cells} ist {clue}."
  innies: "Ziehen Sie die ganzen Käfige von der Summe von {house} ab: Die übrigen Felder, {cells}, ergeben {clue}."
  innies-outside: "Die Käfige über {house} übersteigen die Summe um die herausragenden Felder: {cells} ergeben {clue}."
  thermo-order: Auf dem Thermometer von {first} bis {last} müssen die Ziffern steigen.
  arrow-sum: Der Pfeil, der in {last} endet, muss seinen Kreis in {first} ergeben.
  edge-view: In {house} muss die Zahl der von {first} aus sichtbaren Ziffern {clue} sein.
  cage-last: Der Käfig mit der Summe {clue} enthält schon {sums}, und sein einziges freies Feld ist {open}.
  cage-last-alone: Der Käfig mit der Summe {clue} hat nur ein Feld, {open}.
  cage-repeat: Der Käfig mit der Summe {clue} bei {open} enthält schon {digits}, und in einem Käfig kommt keine Ziffer doppelt vor.
  cage-least-most-high: Um ihren Käfig mit der Summe {clue} zu füllen, müssen {open} zusammen {rest} ergeben. Das Minimum für {others} ist {sums}, also ist {cell} höchstens {bound}.
  cage-least-most-low: Um ihren Käfig mit der Summe {clue} zu füllen, müssen {open} zusammen {rest} ergeben. Das Maximum für {others} ist {sums}, also ist {cell} mindestens {bound}.
  cage-combinations-all: Um ihren Käfig mit der Summe {clue} zu füllen, müssen {open} zusammen {rest} ergeben. Das geht nur mit {sums}.
  cage-combinations-left: Um ihren Käfig mit der Summe {clue} zu füllen, müssen {open} zusammen {rest} ergeben. Mit den Ziffern, die dort passen ({fitting}), geht das nur als {sums}.
  cage-more-combinations-all: Um ihren Käfig mit der Summe {clue} zu füllen, müssen {open} zusammen {rest} ergeben. Das geht nur mit {sums}.
  cage-more-combinations-left: Um ihren Käfig mit der Summe {clue} zu füllen, müssen {open} zusammen {rest} ergeben. Mit den Ziffern, die dort passen ({fitting}), geht das nur als {sums}.
  cage-needs-all: Um ihren Käfig mit der Summe {clue} zu füllen, müssen {open} zusammen {rest} ergeben. Das geht nur mit {sums}. Der Käfig braucht also die {needed}, und sie passt nur in eines dieser Felder.
  cage-needs-left: Um ihren Käfig mit der Summe {clue} zu füllen, müssen {open} zusammen {rest} ergeben. Mit den Ziffern, die dort passen ({fitting}), geht das nur als {sums}. Der Käfig braucht also die {needed}, und sie passt nur in eines dieser Felder.
  cage-fillings: Um ihren Käfig mit der Summe {clue} zu füllen, müssen {options} zusammen {rest} ergeben. In dieser Reihenfolge geht nur {sums}.
  cage-more-fillings: Um ihren Käfig mit der Summe {clue} zu füllen, müssen {options} zusammen {rest} ergeben. In dieser Reihenfolge geht nur {sums}.
  cage-all-ways: "Der Käfig mit der Summe {clue} in {cells} geht nur als {sums}. Probieren Sie jede Art in seinen freien Feldern aus: {options}."
  cage-locked-inside: In {house} liegen die einzigen Plätze für {needed} im Käfig mit der Summe {clue} in {cells}. Für den Käfig bleibt nur {sums}.
  cage-locked-outside: Der Käfig mit der Summe {clue} in {cells} geht nur als {sums}, also steht {digits} in {anyholders}.
  cage-locked-both: In {house} liegen die einzigen Plätze für {needed} im Käfig mit der Summe {clue} in {cells}. Für den Käfig bleibt nur {sums}, also steht {digits} in {anyholders}.
  lone-innie-within: Die Summe von {house} ist {total}, und die Käfige, die ganz darin liegen, ergeben {cages}. Es bleibt {clue} für {cells}.
  lone-innie-beyond: Die Summe von {house} ist {total}, aber die Käfige, die diesen Bereich bedecken, ergeben {cages}. Der Überschuss von {clue} liegt außerhalb, in {cells}.
  innies-within: Die Summe von {house} ist {total}, und die Käfige, die ganz darin liegen, ergeben {cages}. Es bleibt {clue} für {options}.
  innies-within-listed: Die Summe von {house} ist {total}, und die Käfige, die ganz darin liegen, ergeben {cages}. Es bleibt {clue} für {options}. In dieser Reihenfolge geht nur {sums}.
  innies-beyond: Die Summe von {house} ist {total}, aber die Käfige, die diesen Bereich bedecken, ergeben {cages}. Der Überschuss von {clue} liegt außerhalb, in {options}.
  innies-beyond-listed: Die Summe von {house} ist {total}, aber die Käfige, die diesen Bereich bedecken, ergeben {cages}. Der Überschuss von {clue} liegt außerhalb, in {options}. In dieser Reihenfolge geht nur {sums}.
  thermo-room-low: Auf dem Thermometer von {first} bis {last} steigen die Ziffern, also kann {digits} nicht weiter hinten stehen als in {limit}.
  thermo-room-high: Auf dem Thermometer von {first} bis {last} steigen die Ziffern, also kann {digits} nicht näher an der Kugel stehen als in {limit}.
  thermo-order-above: Auf seinem Thermometer ist {from} mindestens {digits}, und jedes Feld danach ist höher als das vorige.
  thermo-order-below: Auf seinem Thermometer ist {from} höchstens {digits}, und jedes Feld zur Kugel hin ist wieder niedriger.
  thermo-squeeze: Das Thermometer ab {first} lautet {cases}, also ist in {open} nur Platz für {digits}.
  arrow-last-circle: Der Pfeil, der vom Kreis in {first} ausgeht, enthält {sums}.
  arrow-last-shaft: Der Pfeil, der vom Kreis in {first} ausgeht, lautet {sums} und muss {digits} ergeben.
  arrow-least-most-circle-low: Das Minimum für den Pfeil in {shaft} ist {sums}, also ist sein Kreis mindestens {bound}.
  arrow-least-most-circle-high: Das Maximum für den Pfeil in {shaft} ist {sums}, also ist sein Kreis höchstens {bound}.
  arrow-least-most-high: Der Kreis in {first} ist höchstens {digits}. Das Minimum für {others} ist {sums}, also ist {cell} höchstens {bound}.
  arrow-least-most-low: Der Kreis in {first} ist mindestens {digits}. Das Maximum für {others} ist {sums}, also ist {cell} mindestens {bound}.
  arrow-least-most-written-high: Im Kreis in {first} steht {digits}. Das Minimum für {others} ist {sums}, also ist {cell} höchstens {bound}.
  arrow-least-most-written-low: Im Kreis in {first} steht {digits}. Das Maximum für {others} ist {sums}, also ist {cell} mindestens {bound}.
  arrow-sum-listed: Der Pfeil in {options} muss seinen Kreis ergeben, {circle}. Das geht nur mit {equations}.
  arrow-more-sums-listed: Der Pfeil in {options} muss seinen Kreis ergeben, {circle}. Das geht nur mit {equations}.
  arrow-all-ways: Der Pfeil in {options} muss seinen Kreis ergeben, {circle}. Probieren Sie alle Möglichkeiten aus.
  view-of-one: In {house} ist die Sichtzahl von {first} aus {clue}, und nur die {tallest} verdeckt alle anderen.
  view-room: In {house} ist die Sichtzahl von {first} aus {clue}. Stünde {digits} näher als in {limit}, wären zu wenige zu sehen.
  view-hidden-two: In {house} ist die Sichtzahl von {first} aus {clue}, also verdeckt {first} alle Felder vor der {tallest}. Die {tallest} steht nicht näher als in {limit}. Und {first} ist höchstens {digits}.
  view-hidden-first: In {house} ist die Sichtzahl von {first} aus {clue}, also verdeckt {first} alle Felder vor der {tallest}. Eines davon ist {hidden}, und das ist mindestens {digits}.
  view-hidden-enough: In {house} ist die Sichtzahl von {first} aus {clue}. {digits} sind schon zu sehen, also darf vor der {tallest} nichts mehr sichtbar sein. Die {tallest} steht nicht näher als in {limit}.
  edge-view-listed: "In {house} ist die Sichtzahl von {first} aus {clue}. Probieren Sie bis zur {tallest} {options} aus: Die Reihe kann nur mit {cases} beginnen."
  view-more-ways-listed: "In {house} ist die Sichtzahl von {first} aus {clue}. Probieren Sie bis zur {tallest} {options} aus: Die Reihe kann nur mit {cases} beginnen."
  view-all-ways-listed: "In {house} ist die Sichtzahl von {first} aus {clue}. Probieren Sie bis zur {tallest} {options} aus: Die Reihe kann nur mit {cases} beginnen."
  view-all-ways: In {house} ist die Sichtzahl von {first} aus {clue}. Probieren Sie bis zur {tallest} {options} aus, in jeder Reihenfolge.
  sandwich-last: In {house} stehen {digits} in {cells}. Dazwischen muss {sums} die Summe {clue} ergeben.
  sandwich-last-alone: In {house} stehen {digits} in {cells}, und das eine Feld dazwischen muss {clue} ergeben.
  sandwich-gap: Für die Summe {clue} in {house} muss die Zahl der Felder, die zwischen {digits} liegen, {anygaps} sein. Die {other} steht in {anypartners}.
  sandwich-gap-room: Für die Summe {clue} in {house} muss die Zahl der Felder, die zwischen {digits} liegen, {anygaps} sein. Von der Mitte der Reihe aus fehlt dafür der Platz.
  sandwich-gap-neighbours: Wegen der Summe {clue} in {house} stehen {digits} nebeneinander. Die {other} steht in {anypartners}.
  sandwich-ends: In {house} bleiben für {digits} nur {cells}, also steht dort nichts anderes.
  sandwich-filling-inside: In {house} stehen {digits} in {cells}. Für die Summe {clue} müssen {open} zusammen {rest} ergeben. Mit den Ziffern, die dort passen ({fitting}), geht das nur als {sums}.
  sandwich-filling-outside: In {house} stehen {digits} in {cells}. Für die Summe {clue} müssen {open} zusammen {rest} ergeben. Mit den Ziffern, die dort passen ({fitting}), geht das nur als {sums}. Das legt {needed} ins Innere des Sandwichs.
  sandwich-sum-open: In {house} steht die {other} in {anypartners}. Mit der {end} in {anytried} läge dazwischen {sums}, was mit den fehlenden Ziffern ({missing}) nicht {clue} ergeben kann.
  sandwich-sum-written: In {house} steht die {other} in {anypartners}. Mit der {end} in {anytried} läge dazwischen {sums}, was nicht {clue} ergibt.
  sandwich-ways-listed: In {house} geht das Sandwich mit der Summe {clue} nur als {ways}, mit {digits} an den Enden.
  sandwich-all-ways-listed: In {house} geht das Sandwich mit der Summe {clue} nur als {ways}, mit {digits} an den Enden.
  sandwich-all-ways: Probieren Sie in {house} jeden Platz für {digits} unter {cells} mit jeder Ziffernmenge, die {clue} ergibt.
  ship-too-long: In {house} ergäbe ein Schiffsfeld in {cells} ein Schiff, das länger ist als {length}.
  one-spare: "{house} braucht für {clue} alle offenen Felder bis auf eines, also ist {anycells} Schiff. Kein Schiff darf es über Eck berühren."
  line-fillings-listed: "{house} braucht noch {wanted}, um {clue} zu erreichen. Ohne ein Schiff, das länger ist als {length}, geht nur {places}. Markieren Sie, was in jedem Fall gilt."
  line-all-ways: Probieren Sie alle {count} Möglichkeiten, in {house} auf {clue} zu kommen. Markieren Sie, was in jedem Fall gilt.
  ship-extent-listed: Von den fehlenden Schiffen kann das auf {cells} nur {spans} sein. Markieren Sie, was in jedem Fall gilt.
  longest-ship-listed: "Fehlende Schiffe der Länge {length}: {missing}. Ein solches Schiff passt nur in {spans}. Markieren Sie, was in jedem Fall gilt."
  out-of-reach-lengths: Das kürzeste fehlende Schiff hat die Länge {shortest}, und auf manche Felder passt kein fehlendes Schiff.
  out-of-reach-listed: "Es fehlen noch: {ships}. Auf manche Felder passt keines davon."
  ship-place-one-way: "Das Schiff {ship} passt nur an eine Stelle: {spans}."
  ship-place-both-ways: "Das Schiff {ship} passt nur an eine Stelle, in beiden Richtungen: {spans}. Markieren Sie, was in beiden Fällen gilt."
  ship-place-repeated-one-way: Das Schiff {ship} fehlt noch {missing}-mal und passt nur an ebenso viele Stellen. Eine davon ist {spans}.
  ship-place-repeated-both-ways: "Das Schiff {ship} fehlt noch {missing}-mal und passt nur an ebenso viele Stellen. An eine davon passt es in beiden Richtungen: {spans}. Markieren Sie, was in beiden Fällen gilt."
  ship-places-listed: Das Schiff {ship} kann nur entlang {spans} liegen. Markieren Sie, was in jedem Fall gilt.
  ship-cover-listed: Das Schiff auf {cells} kann nur {placings} sein. Markieren Sie, was in jedem Fall gilt.
  revealed-shape-whole: Der Kreis in {cells} ist ein ganzes Schiff, also schließt nichts daran an.
  revealed-shape-middle: Das Mittelstück in {cells} setzt sich nach zwei gegenüberliegenden Seiten fort, und seine Nachbarn lassen dafür nur eine Richtung.
  kropki-dot-white: Wegen des weißen Punkts unterscheiden sich {first} und {last} um 1.
  kropki-dot-black: Wegen des schwarzen Punkts ist eines der Felder {first} und {last} das Doppelte des anderen.
  missing-dot: Zwischen {first} und {last} steht kein Punkt, also enthalten sie keine Ziffern, die einen bräuchten.
  kropki-dot-white-known: Wegen des weißen Punkts unterscheiden sich {first} und {last} um 1, und {first} ist {cases}.
  kropki-dot-white-few: Wegen des weißen Punkts unterscheiden sich {first} und {last} um 1, und {first} kann nur {cases} sein.
  kropki-dot-white-lacks: Wegen des weißen Punkts unterscheiden sich {first} und {last} um 1, und {first} kann nicht {cases} sein.
  kropki-dot-black-known: Wegen des schwarzen Punkts ist eines der Felder {first} und {last} das Doppelte des anderen, und {first} ist {cases}.
  kropki-dot-black-few: Wegen des schwarzen Punkts ist eines der Felder {first} und {last} das Doppelte des anderen, und {first} kann nur {cases} sein.
  kropki-dot-black-lacks: Wegen des schwarzen Punkts ist eines der Felder {first} und {last} das Doppelte des anderen, und {first} kann nicht {cases} sein.
  kropki-dot-black-alone: Wegen des schwarzen Punkts ist eines der Felder {first} und {last} das Doppelte des anderen, und zu {anydigits} passt keine andere Ziffer.
  missing-dot-known: Zwischen {first} und {last} steht kein Punkt, also dürfen ihre Ziffern keinen verlangen, und {first} ist {cases}.
  missing-dot-few: Zwischen {first} und {last} steht kein Punkt, also dürfen ihre Ziffern keinen verlangen, und {first} kann nur {cases} sein.
  consecutive-bar-known: Wegen des Balkens unterscheiden sich {first} und {last} um 1, und {first} ist {cases}.
  consecutive-bar: Wegen des Balkens unterscheiden sich {first} und {last} um 1, und {first} kann nur {cases} sein.
  consecutive-bar-lacks: Wegen des Balkens unterscheiden sich {first} und {last} um 1, und {first} kann nicht {cases} sein.
  missing-bar-known: Ohne Balken unterscheiden sich {first} und {last} nicht um 1, und {first} ist {cases}.
  missing-bar-few: Ohne Balken unterscheiden sich {first} und {last} nicht um 1, und {first} kann nur {cases} sein.
  neighbour-gap-known: Die Nachbarn {first} und {last} dürfen sich nicht um 1 unterscheiden, und {first} ist {cases}.
  neighbour-gap: Die Nachbarn {first} und {last} dürfen sich nicht um 1 unterscheiden, und {first} kann nur {cases} sein.
  xv-sum-known: Wegen des Buchstabens ergeben {first} und {last} zusammen {clue}, und {first} ist {cases}.
  xv-sum: Wegen des Buchstabens ergeben {first} und {last} zusammen {clue}, und {first} kann nur {cases} sein.
  xv-sum-lacks: Wegen des Buchstabens ergeben {first} und {last} zusammen {clue}, und {first} kann nicht {cases} sein.
  xv-sum-alone: Wegen des Buchstabens ergeben {first} und {last} zusammen {clue}, und zu {anydigits} passt keine andere Ziffer.
  missing-letter-known: Zwischen {first} und {last} steht kein Buchstabe, also darf ihre Summe keinen verlangen, und {first} ist {cases}.
  missing-letter-few: Zwischen {first} und {last} steht kein Buchstabe, also darf ihre Summe keinen verlangen, und {first} kann nur {cases} sein.
  whisper-gap-known: Auf der Wellenlinie unterscheiden sich {first} und {last} um mindestens {clue}, und {first} ist {cases}.
  whisper-gap: Auf der Wellenlinie unterscheiden sich {first} und {last} um mindestens {clue}, und {first} kann nur {cases} sein.
  whisper-gap-lacks: Auf der Wellenlinie unterscheiden sich {first} und {last} um mindestens {clue}, und {first} kann nicht {cases} sein.
  whisper-gap-alone: Auf der Wellenlinie unterscheiden sich {first} und {last} um mindestens {clue}, und zu {anydigits} passt keine andere Ziffer.
  whisper-sides: Auf der Wellenlinie ließe {anydigits} zwischen {first} und {last} beiden nur dieselbe Ziffer, doch sie müssen sich unterscheiden.
  parity-odd: Wegen des Kreises ist {cells} ungerade.
  parity-even: Wegen des Quadrats ist {cells} gerade.
  greater-sign-above: Wegen des Zeichens ist {first} größer als die {clue} in {last}.
  greater-sign-below: Wegen des Zeichens ist {last} kleiner als die {clue} in {first}.
  greater-sign-least: Wegen des Zeichens ist {first} größer als {last}, und dort steht mindestens {clue}.
  greater-sign-most: Wegen des Zeichens ist {last} kleiner als {first}, und dort steht höchstens {clue}.
  renban-repeat: Das Band von {first} bis {last} enthält schon die {digits}.
  renban-runs-reach: Das Band von {first} bis {last} hat {length} Felder und enthält die {digits}, also passen nur Ziffern von {least} bis {most}.
  renban-runs: Das Band in {options} kann nur die Folge {cases} enthalten.
  renban-needs: Das Band in {options} kann nur die Folge {cases} enthalten, enthält also sicher {digits}.
  renban-fillings: Prüfen Sie jede Reihenfolge, in der eine Folge das Band von {first} bis {last} noch füllen kann.
  diagonal-limit-last: Die Diagonale ab {first} lautet {sums} und muss {clue} ergeben.
  diagonal-limit-least: Die Diagonale ab {first} muss {clue} ergeben. Das Minimum für {others} ist {sums}, also ist {cell} höchstens {bound}.
  diagonal-limit-most: Die Diagonale ab {first} muss {clue} ergeben. Das Maximum für {others} ist {sums}, also ist {cell} mindestens {bound}.
  diagonal-pair: "Die Diagonale ab {first} muss {clue} ergeben, also ergeben {options} zusammen {rest}: {sums}."
  diagonal-fillings: Die Diagonale ab {first} muss {clue} ergeben. Prüfen Sie jede Möglichkeit, bei der sich keine Ziffer in einem Block wiederholt.

web:
  archive: Alle Rätsel
  notes: Notizen
  ship: Schiff
  water: Wasser
  erase: Löschen
  undo: Zurück
  hint: Tipp
  apply: Anwenden
  solve: Lösen
  new: Neues Spiel
  yes: Ja
  no: Nein
  mistakes: "Fehler: {n}"
  ask-solve: Die ganze Lösung zeigen? Das beendet das Spiel.
  ask-restart: Es ist kein anderes Rätsel übrig. Dieses neu beginnen?
  won: Gut gemacht! Das Rätsel ist gelöst.
  finished: Fertig.
  solved: Das ist die Lösung.
  all-played: Sie haben alle Rätsel dieser Stufe beendet.
  wrong-entry: Dieser Eintrag ist falsch.
  no-hint: Es gibt keinen weiteren Tipp.
  restart: Neu beginnen
  print: Drucken
  zoom: Zoom
  close: Schließen
  map: Übersicht des Rätsels
  grid: Gitter {n}
  part: Teil {n}
  ask-again: Alle Einträge löschen und neu beginnen?
  ask-print: Das Rätsel leer oder mit Ihren Einträgen drucken?
  print-blank: Leer
  print-entries: Mit meinen Einträgen
  last-of-level: Dies ist das einzige Rätsel dieser Stufe, das Sie noch nicht beendet haben.
  full-but-wrong: Das Gitter ist voll, enthält aber einen Fehler. Ein Tipp zeigt Ihnen, wo.
  fleet-wrong: Die Flotte stimmt noch nicht. Ein Tipp zeigt Ihnen, wo.
  fleet-left: Alle Ziffern stimmen. Finden Sie nun den Rest der Flotte.
  full-lines: "Die markierten Felder sind Wasser: Ihre Zeile oder Spalte hat schon alle Schiffsfelder."
  corners: "Die markierten Felder sind Wasser: Nichts darf ein Schiff über Eck berühren."
  no-step: Hier bleibt kein Schritt, den wir in Worte fassen können.
  ruled-out: ausgeschlossen
  not-yet: Dieses Rätsel ist noch nicht erschienen. Bitte kommen Sie an seinem Tag wieder.
  begun: Begonnen
  done: Gelöst
  given-up: Aufgegeben
  keys: "Tasten: Pfeile bewegen, Ziffern schreiben, N für Notizen, H für einen Tipp, die Rücktaste löscht, Strg+Z nimmt zurück."
  fleet-keys: S markiert ein Schiff, W oder M Wasser.
  fleet: Flotte
  cell: Zeile {row}, Spalte {column}
  empty: leer
  given: vorgegeben
  wrong: falsch
  left: "{digit}: noch {n}"
  ship-of: Schiff der Länge {n}
  found: gefunden
spoken:
  left: "links: {n}"
  top: "oben: {n}"
  right: "rechts: {n}"
  bottom: "unten: {n}"
  cage: "Käfig mit Summe {n}: {cells}"
  thermo: "Thermometer, ab der Kugel: {cells}"
  arrow: "Pfeil, ab dem Kreis: {cells}"
  shaded: grau
  region: Gebiet {n}
  submarine: ganzes Schiff
  left-end: linkes Ende
  right-end: rechtes Ende
  top-end: oberes Ende
  bottom-end: unteres Ende
  middle: Mittelstück
  white: "weißer Punkt: {cells}"
  black: "schwarzer Punkt: {cells}"
  odd: ungerade
  even: gerade
  bar: "Balken: {cells}"
  x: "X: {cells}"
  v: "V: {cells}"
  greater: "Zeichen, größere zuerst: {cells}"
  renban: "Band: {cells}"
  whisper: "Wellenlinie: {cells}"
  little-killer: "Diagonale mit Summe {n}: {cells}"
