# Polish. Model-written: have a native speaker read it before you print.
untitled: Sudoku
and: i
kind: {classic: Sudoku klasyczne, sandwich: Sudoku kanapkowe, battleship: Sudoku z okrętami}
level: {starter: Na start, gentle: Bardzo łatwe, easy: Łatwe, medium: Średnie, hard: Trudne, expert: Eksperckie, master: Mistrzowskie, beyond: Ekstremalne}
set:
  digits: cyfry od 1 do {last}
  extended: cyfry od 1 do 9 i litery od A do {last}
  symbols: "{list}"
  pictures: każdy obrazek
picture: {star: gwiazda, circle: koło, triangle: trójkąt, square: kwadrat, heart: serce, cross: krzyżyk, moon: księżyc, diamond: romb, arrow: strzałka}

rules:
  grid: Wypełnij diagram tak, aby każdy wiersz, każda kolumna i każdy obramowany blok zawierały {set} dokładnie raz.
  classic: ""
  sandwich: |-
    Liczba obok wiersza lub nad kolumną to suma cyfr leżących tam między cyframi 1 i {last}. Cyfry 1 i {last} mogą wystąpić w dowolnej kolejności i nie wlicza się ich do sumy.
    Suma 0 oznacza, że ze sobą sąsiadują. Rzędu bez liczby ta zasada nie dotyczy.
  battleship: |-
    W diagramie ukryto także flotę narysowaną poniżej. Okręty leżą prosto, poziomo lub pionowo, i nigdy się nie stykają, nawet rogami. Liczba po prawej stronie wiersza i pod kolumną mówi, ile pól zajmują tam okręty.
    Szare pole jest częścią okrętu; okręt może też leżeć pod wydrukowaną cyfrą. Sudoku i flota to osobne łamigłówki. Po rozwiązaniu obu wpisz cyfry każdego okrętu w miejsce jego znaków zapytania.
short:
  grid: Każdy wiersz, kolumna i blok muszą zawierać {set} dokładnie raz.
  classic: ""
  sandwich: Liczba na brzegu to suma cyfr między 1 i {last} w jej rzędzie.
  battleship: Znajdź też flotę. Liczby na brzegu to liczby pól okrętów, szare pola to okręty, a okręty nie stykają się nawet rogami.
child:
  grid: Uzupełnij puste pola. Każdy wiersz, każda kolumna i każdy blok muszą mieć {set}, tylko jeden raz.
  classic: ""
  sandwich: Znajdź w rzędzie 1 i {last}. Liczby między nimi dają razem liczbę na brzegu. Jeśli to 0, to 1 i {last} stoją obok siebie.
  battleship: Potem znajdź okręty. Są proste i nigdy się nie stykają, nawet rogami. Liczba na brzegu mówi, ile pól w jej rzędzie zajmują okręty. Szare pola to okręty.
example:
  label: Przykład
  puzzle: Zadanie
  solved: Rozwiązanie
  classic: W przykładzie nic się nie powtarza w szarym wierszu, kolumnie ani bloku.
  sandwich: W wierszu {row} przykładu cyfry między 1 i {last} dają {sum}.
  battleship: W przykładzie wszystkie liczby się zgadzają, a okręty się nie stykają.
table: {between: Pola pomiędzy, sums: Możliwe sumy}

book:
  contents: Spis treści
  introduction: Wstęp
  how-to-play: Zasady gry
  promise: Każde zadanie w tej książce ma dokładnie jedno rozwiązanie. W każdym rozdziale najpierw są te najszybsze.
  mixed: Różne zadania
  puzzle: Zadanie {first}
  puzzles: Zadania {first}–{last}
  answer-on: Rozwiązanie na stronie {page}
  hints: Podpowiedzi
  answers: Rozwiązania
  notes: Notatki
  copyright: © {year} {holder}
  rights: Wszelkie prawa zastrzeżone. Powielanie bez zezwolenia jest zabronione.
  proved: Dwa niezależne programy dowiodły, że każde zadanie ma jedno rozwiązanie.
cover:
  count: "Liczba zadań: {n}"
  back: Każde zadanie w tej książce ma dokładnie jedno rozwiązanie, a jego poziom mówi, czego naprawdę wymaga.
  spine: down
blank: {name: Imię, class: Klasa, date: Data, time: Czas}
daily:
  number: Nr {n}
  solution: Rozwiązanie z {date}
sheet:
  code: Karta {code}
  key: "{title}: rozwiązania"
  tiles: Wytnij kafelki i ułóż je w pustych polach.
date:
  long: "{weekday}, {day} {month} {year}"
  short: "{day} {month}"
  first: "1"
  weekdays: Poniedziałek, Wtorek, Środa, Czwartek, Piątek, Sobota, Niedziela
  months: stycznia, lutego, marca, kwietnia, maja, czerwca, lipca, sierpnia, września, października, listopada, grudnia

hint:
  guide: Każda podpowiedź pokazuje pierwszą prawdziwą przeszkodę w zadaniu. Nazwa r4c7 oznacza wiersz 4, kolumnę 7. Bloki numerujemy od lewej do prawej, zaczynając od góry.
  start: "Na początek:"
  after: "Pola do wypełnienia wcześniej: {n}."
  fleet: "Flota:"
  beyond: Od tego miejsca zadanie wymaga więcej niż technik, które znamy.
house:
  row: wiersz {n}
  column: kolumna {n}
  box: blok {n}
  diagonal: przekątna {n}
then:
  placed: Zatem {cell} to {digit}.
  struck: Wykreśl {list}.
  from: "{digits} z {cells}"
  ships: "Okręt: {cells}."
  water: "Woda: {cells}."
step:
  hidden-single: "{house} ma już tylko jedno miejsce na {digits}: {cells}."
  naked-single: Do {cells} pasuje już tylko {digits}.
  pointing: "{house}: wszystkie miejsca na {digits} obejmuje {cover}."
  claiming: "{house}: wszystkie miejsca na {digits} obejmuje {cover}."
  naked-pair: "{house}: {cells} mogą zawierać tylko {digits} (jawna para)."
  naked-triple: "{house}: {cells} mogą zawierać tylko {digits} (jawna trójka)."
  naked-quad: "{house}: {cells} mogą zawierać tylko {digits} (jawna czwórka)."
  hidden-pair: "{house}: {digits} pasują tylko do {cells} (ukryta para)."
  hidden-triple: "{house}: {digits} pasują tylko do {cells} (ukryta trójka)."
  hidden-quad: "{house}: {digits} pasują tylko do {cells} (ukryta czwórka)."
  x-wing: "{house}: wszystkie miejsca na {digits} obejmują {cover} (X-wing)."
  swordfish: "{house}: wszystkie miejsca na {digits} obejmują {cover} (miecznik)."
  jellyfish: "{house}: wszystkie miejsca na {digits} obejmują {cover} (meduza)."
  skyscraper: "{house} mają po dwa miejsca na {digits}, a dwa z nich się widzą, więc {first} lub {last} to {digits} (wieżowiec)."
  kite: "{house} mają po dwa miejsca na {digits}, a dwa z nich się widzą, więc {first} lub {last} to {digits} (latawiec)."
  turbot: "{house} mają po dwa miejsca na {digits}, a dwa z nich się widzą, więc {first} lub {last} to {digits} (turbot)."
  xy-wing: Cokolwiek jest w {first}, jedno z pól {cells} to {digits} (XY-wing).
  xyz-wing: Cokolwiek jest w {first}, jedno z pól {cells} to {digits} (XYZ-wing).
  x-chain: "Jeśli pierwszy z tych kandydatów jest fałszywy, kolejne są na przemian prawdziwe i fałszywe, więc pierwszy lub ostatni jest prawdziwy: {chain} (łańcuch X)."
  xy-chain: "Jeśli pierwszy z tych kandydatów jest fałszywy, kolejne są na przemian prawdziwe i fałszywe, więc pierwszy lub ostatni jest prawdziwy: {chain} (łańcuch XY)."
  alternating-chain: "Jeśli pierwszy z tych kandydatów jest fałszywy, kolejne są na przemian prawdziwe i fałszywe, więc pierwszy lub ostatni jest prawdziwy: {chain} (łańcuch naprzemienny)."
  sandwich-sum: "{house}: sumę {clue} da się uzyskać tylko na kilka sposobów, a {digits} są wśród pól {cells}."
  sandwich-sum-gap: "{house}: suma {clue} wymaga odstępu {length}, więc {digits} są wśród pól {cells}."
  sandwich-sum-neighbours: "{house}: suma {clue} oznacza, że {digits} sąsiadują, wśród pól {cells}."
  sandwich-sum-filling: "{house}: {digits} są w {cells}, a cyfry między nimi muszą dać {clue}."
  revealed-shape: Kształt w {cells} pokazuje, w którą stronę biegnie okręt.
  count-reached: "{house} ma już wszystkie pola okrętów ({clue})."
  ship-corners: Żaden okręt nie może dotykać rogiem {cells}.
  count-needs-all: "{house} potrzebuje wszystkich wolnych pól, aby osiągnąć {clue}."
  line-fillings: "{house}: wszystkie sposoby osiągnięcia {clue} są częściowo zgodne."
  ship-extent: Wszystkie brakujące okręty, które mogłyby zająć {cells}, są częściowo zgodne.
  longest-ship: Wszystkie miejsca pozostałe dla najdłuższych brakujących okrętów, o długości {length}, są częściowo zgodne.
  out-of-reach: Do niektórych pól nie sięgnie żaden brakujący okręt.
