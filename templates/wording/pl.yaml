# Polish. Model-written: have a native speaker read it before you print.
code_page: windows-1250
untitled: Sudoku
locale: pl
kind:
  classic: Sudoku klasyczne
  sandwich: Sudoku kanapkowe
  battleship: Sudoku z okrętami
  battleship-linked: Sudoku z numerowanymi okrętami
  fleet: Okręty
  killer: Sudoku killer
  thermo: Sudoku z termometrami
  arrow: Sudoku ze strzałkami
  skyscraper: Sudoku z wieżowcami
  diagonal: Sudoku z przekątnymi
  samurai: Sudoku samuraj
  twodoku: Twodoku
  butterfly: Sudoku motyl
  gattai: Sudoku nakładane
  jigsaw: Sudoku nieregularne
  diagonal+killer: Sudoku killer z przekątnymi
  anti-knight: Sudoku antyskoczkowe
  kropki: Sudoku z kropkami
  odd-even: Sudoku parzyste-nieparzyste
  consecutive: Sudoku z kolejnymi cyframi
  non-consecutive: Sudoku bez kolejnych cyfr
  xv: Sudoku XV
  greater-than: Sudoku z nierównościami
  windoku: Windoku
  anti-king: Sudoku antykrólewskie
  renban: Sudoku renban
  whispers: Sudoku z szeptami
  little-killer: Sudoku mały killer
level: {starter: Na start, gentle: Bardzo łatwe, easy: Łatwe, medium: Średnie, hard: Trudne, expert: Eksperckie, master: Mistrzowskie, beyond: Ekstremalne}
set:
  digits: cyfry od 1 do {last}
  extended: cyfry od 1 do 9 i litery od A do {last}
  symbols: "{list}"
  pictures: każdy obrazek
  numbers: każdą liczbę
  numbers-or-symbols: każdą liczbę lub każdy symbol
picture: {
  star: gwiazda, circle: koło, triangle: trójkąt, square: kwadrat, heart: serce, cross: krzyżyk, moon: księżyc, diamond: romb, arrow: strzałka,
  cat: kot, fish: ryba, owl: sowa, frog: żaba, pig: świnka, duck: kaczka, rabbit: królik, ladybird: biedronka, elephant: słoń,
  apple: jabłko, banana: banan, grapes: winogrona, watermelon: arbuz, pineapple: ananas, cherries: wiśnie, pear: gruszka, strawberry: truskawka, orange: pomarańcza,
  car: samochód, boat: łódka, rocket: rakieta, train: pociąg, balloon: balon, plane: samolot, bicycle: rower, tractor: traktor, bus: autobus}

rules:
  grid: Wypełnij diagram tak, aby każdy wiersz, każda kolumna i każdy obramowany blok zawierały {set} dokładnie raz.
  classic: ""
  samurai: "Blok wspólny dla kilku diagramów musi pasować do każdego z nich. Żadnego diagramu nie da się rozwiązać osobno: wspólne bloki prowadzą od jednego do drugiego."
  twodoku: "Blok wspólny dla kilku diagramów musi pasować do każdego z nich. Żadnego diagramu nie da się rozwiązać osobno: wspólne bloki prowadzą od jednego do drugiego."
  butterfly: "Blok wspólny dla kilku diagramów musi pasować do każdego z nich. Żadnego diagramu nie da się rozwiązać osobno: wspólne bloki prowadzą od jednego do drugiego."
  gattai: "Blok wspólny dla kilku diagramów musi pasować do każdego z nich. Żadnego diagramu nie da się rozwiązać osobno: wspólne bloki prowadzą od jednego do drugiego."
  sandwich: |-
    Liczba obok wiersza lub nad kolumną to suma cyfr leżących tam między cyframi 1 i {last}. Cyfry 1 i {last} mogą wystąpić w dowolnej kolejności i nie wlicza się ich do sumy.
    Suma 0 oznacza, że ze sobą sąsiadują. Rzędu bez liczby ta zasada nie dotyczy.
  battleship: |-
    W diagramie ukryto także flotę narysowaną poniżej. Okręty leżą prosto, poziomo lub pionowo, i nigdy się nie stykają, nawet rogami. Liczba po prawej stronie wiersza i pod kolumną mówi, ile pól zajmują tam okręty.
    Szare pole jest częścią okrętu; okręt może też leżeć pod wydrukowaną cyfrą. Sudoku i flota to osobne łamigłówki. Po rozwiązaniu obu wpisz cyfry każdego okrętu w miejsce jego znaków zapytania.
  battleship-linked: |-
    Diagram kryje też flotę narysowaną pod nim. Każdy okręt leży dokładnie na tych cyfrach, które pokazuje, czytanych z dowolnego końca. Okręty są proste, nie leżą na wydrukowanych cyfrach i nie stykają się nawet rogami.
    Liczba na prawo od wiersza lub pod kolumną podaje, ile pól zajmują w nich okręty. Ani sudoku, ani floty nie da się rozwiązać osobno.
  fleet: |-
    Znajdź flotę narysowaną pod diagramem. Okręty leżą poziomo lub pionowo i nie stykają się nawet rogami. Liczba na prawo od wiersza i pod kolumną podaje, ile pól zajmują w nich okręty.
    Koło to okręt jednopolowy, część zaokrąglona to koniec okrętu, a kwadrat to jego środek. Fale oznaczają wodę.
  killer: Suma cyfr w klatce otoczonej przerywaną linią jest równa małej liczbie w jej rogu. Cyfry w klatce nie mogą się powtarzać.
  thermo: Na każdym termometrze cyfry rosną od okrągłego zbiorniczka do końca. Nie muszą być kolejne.
  arrow: Suma cyfr na strzałce jest równa cyfrze w jej kółku. Cyfry mogą się powtarzać, jeśli pozwalają na to inne zasady.
  skyscraper: "Każda cyfra to budynek o takiej wysokości. Liczba na brzegu mówi, ile budynków stamtąd widać: wyższy zasłania wszystkie niższe stojące za nim."
  diagonal: Obie szare przekątne także muszą zawierać {set} dokładnie raz.
  jigsaw: ""
  anti-knight: Dwa pola oddalone o ruch skoczka szachowego muszą się różnić. Skoczek przesuwa się o dwa pola prosto, a potem o jedno w bok.
  kropki: Biała kropka łączy dwie cyfry różniące się o 1. Czarna kropka łączy dwie cyfry, z których jedna jest dwa razy większa od drugiej. Między 1 i 2 może stać dowolna z nich.
  diagonal-lined: Obie przekątne zaznaczone linią także muszą zawierać {set} dokładnie raz.
  odd-even: Pole z szarym kółkiem zawiera cyfrę nieparzystą, a pole z szarym kwadratem parzystą. Pole bez znaku może zawierać dowolną.
  consecutive: Belka łączy dwie sąsiednie cyfry różniące się o 1. Zaznaczono wszystkie belki, więc sąsiednie cyfry bez belki nigdy nie różnią się o 1.
  non-consecutive: Dwa pola stykające się bokiem nigdy nie zawierają cyfr różniących się o 1. Obok 4, nad nią ani pod nią nie może więc stać 3 ani 5.
  xv: Dwie cyfry rozdzielone literą X dają w sumie 10. Dwie cyfry rozdzielone literą V dają w sumie 5.
  greater-than: Znak między dwoma polami otwiera się w stronę większej cyfry, a ostrzem wskazuje mniejszą. Gdzie nie ma znaku, większa może być każda z nich.
  windoku: Każde z czterech szarych okien także musi zawierać {set} dokładnie raz.
  anti-king: Dwa pola, które stykają się choćby rogiem, muszą się różnić. Dzieli je ruch króla szachowego.
  renban: Cyfry we wstędze są różne i tworzą ciąg kolejnych liczb w dowolnym porządku, na przykład 4, 2, 5, 3. Takie ciągi mogą się zdarzać także poza wstęgami.
  whispers: Na falistej linii każda cyfra różni się od następnej co najmniej o {gap}. Cyfry mogą się na niej powtarzać, jeśli pozwalają na to inne zasady, a poza liniami różnice są dowolne.
  little-killer: Liczba poza diagramem to suma cyfr na ukośnej linii, którą wskazuje jej strzałka. Cyfry mogą się powtarzać, jeśli pozwalają na to inne zasady. Linia bez liczby może mieć dowolną sumę.
short:
  grid: Każdy wiersz, kolumna i blok muszą zawierać {set} dokładnie raz.
  classic: ""
  samurai: ""
  twodoku: ""
  butterfly: ""
  gattai: ""
  sandwich: Liczba na brzegu to suma cyfr między 1 i {last} w jej rzędzie.
  battleship: Znajdź też flotę. Liczby na brzegu to liczby pól okrętów, szare pola to okręty, a okręty nie stykają się nawet rogami. Na koniec wpisz cyfry każdego okrętu w miejsce jego znaków zapytania.
  battleship+sandwich: Każda suma obejmuje cyfry między 1 i {last} w swoim rzędzie. Znajdź też flotę. Szare pola to okręty, a okręty nie stykają się nawet rogami. Na koniec wpisz cyfry każdego okrętu w miejsce jego znaków zapytania.
  battleship-linked: Okręty leżą na cyfrach, które pokazują, czytanych z dowolnego końca, nigdy na cyfrze wydrukowanej. Nie stykają się nawet rogami. Liczby na brzegu to liczby pól okrętów.
  fleet: Znajdź okręty. Są proste i nie stykają się nawet rogami. Liczby na brzegu to liczby pól okrętów, a fale to woda.
  killer: Cyfry w klatce są różne, a ich suma to mała liczba w jej rogu.
  thermo: Na termometrze cyfry rosną od zbiorniczka do końca.
  arrow: Suma cyfr na strzałce to cyfra w jej kółku.
  skyscraper: Cyfry to wysokości. Liczba na brzegu mówi, ile z nich stamtąd widać; wyższe zasłaniają niższe.
  diagonal: To samo dotyczy obu szarych przekątnych.
  jigsaw: ""
  anti-knight: Pola oddalone o ruch skoczka muszą się różnić.
  kropki: Biała kropka łączy cyfry różniące się o 1, a czarna cyfrę i jej dwukrotność.
  diagonal-lined: To samo dotyczy obu zaznaczonych przekątnych.
  odd-even: Szare kółka to cyfry nieparzyste, szare kwadraty parzyste; inne pola są dowolne.
  consecutive: "Cyfry połączone belką różnią się o 1, a inne sąsiednie nigdy: zaznaczono wszystkie belki."
  non-consecutive: Pola stykające się bokiem nigdy nie różnią się o 1.
  xv: Cyfry połączone literą X dają 10, a literą V 5.
  greater-than: Każdy znak wskazuje mniejszą cyfrę. Nie wszystkie są zaznaczone.
  windoku: To samo dotyczy każdego szarego okna.
  anti-king: Pola stykające się choćby rogiem muszą się różnić.
  renban: Każda wstęga zawiera kolejne cyfry w dowolnym porządku.
  whispers: Sąsiednie cyfry na falistej linii różnią się co najmniej o {gap}.
  little-killer: Liczba na brzegu to suma cyfr na skos w kierunku jej strzałki; cyfry mogą się tam powtarzać.
screen:
  battleship: Znajdź też flotę. Liczby na brzegu to liczby pól okrętów, szare pola to okręty, a okręty nie stykają się nawet rogami.
  battleship+sandwich: Każda suma obejmuje cyfry między 1 i {last} w swoim rzędzie. Znajdź też flotę. Szare pola to okręty, a okręty nie stykają się nawet rogami.
child:
  grid: Uzupełnij puste pola. Każdy wiersz, każda kolumna i każdy blok muszą mieć {set}, tylko jeden raz.
  classic: ""
  sandwich: Znajdź w rzędzie 1 i {last}. Liczby między nimi dają razem liczbę na brzegu. Jeśli to 0, to 1 i {last} stoją obok siebie.
  battleship: Potem znajdź okręty. Są proste i nigdy się nie stykają, nawet rogami. Liczba na brzegu mówi, ile pól w jej rzędzie zajmują okręty. Szare pola to okręty. Na koniec przepisz cyfry każdego okrętu w miejsce jego znaków zapytania.
grid:
  fleet: ""
  samurai: "Pięć diagramów 9×9 nachodzi na siebie: po jednym w każdym rogu i jeden pośrodku. W każdym diagramie każdy wiersz, kolumna i blok musi zawierać {set} dokładnie raz."
  twodoku: "Dwa diagramy 9×9 nachodzą na siebie. W każdym diagramie każdy wiersz, kolumna i blok musi zawierać {set} dokładnie raz."
  butterfly: "Cztery diagramy 9×9 nachodzą na siebie, po jednym w każdym rogu kwadratu. W każdym diagramie każdy wiersz, kolumna i blok musi zawierać {set} dokładnie raz."
  gattai: "Każdy kwadrat 9×9 w grubej ramce jest osobnym diagramem. W każdym diagramie każdy wiersz, kolumna i blok musi zawierać {set} dokładnie raz."
  jigsaw: Każdy wiersz, kolumna i obramowany obszar muszą zawierać {set} dokładnie raz.
partial:
  kropki: Nie wszystkie możliwe kropki muszą być zaznaczone.
  xv: Nie wszystkie możliwe litery X i V muszą być zaznaczone.
complete:
  white: Sąsiednie cyfry bez kropki nigdy nie różnią się o 1.
  black: Z dwóch sąsiednich cyfr bez kropki żadna nie jest dwukrotnością drugiej.
  x: Sąsiednie cyfry bez litery X nigdy nie dają w sumie 10.
  v: Sąsiednie cyfry bez litery V nigdy nie dają w sumie 5.
all:
  white: wszystkie białe kropki
  black: wszystkie czarne kropki
  x: wszystkie X
  v: wszystkie V
together:
  battleship+sandwich: Sumy stoją po lewej i u góry, a liczby pól okrętów po prawej i u dołu.
  odd-even+thermo: Zbiorniczek termometru nie ma obwódki i może zawierać cyfrę parzystą lub nieparzystą.
  arrow+odd-even: Kółko strzałki może zawierać cyfrę parzystą lub nieparzystą.
  greater-than+xv: V w ramce to litera, a bez ramki to znak nierówności.
  battleship+odd-even: Pole w całości szare należy do okrętu i może zawierać cyfrę parzystą lub nieparzystą.
  odd-even+windoku: Pole w całości szare leży w oknie i może zawierać cyfrę parzystą lub nieparzystą.
  diagonal+odd-even: Pole w całości szare leży na przekątnej i może zawierać cyfrę parzystą lub nieparzystą.
word:
  title: Sudoku z hasłem
  joined: "{kind} z hasłem"
  set: każdą z liter podanych pod diagramem
  rules: Po wypełnieniu diagramu litery w jednym z wierszy lub na przekątnej biegnącej od lewego górnego rogu utworzą hasło. W rozwiązaniu jest ono zaznaczone na szaro.
  short: Litery w jednym wierszu lub na przekątnej od lewego górnego rogu tworzą hasło.
  child: Potem znajdź ukryte słowo! Jest w jednym z wierszy albo biegnie na ukos od lewego górnego rogu.
  example: W przykładzie litery na szarych polach tworzą słowo {word}.
  examples: KINO, OŁÓWEK, KOMPUTERY
in-grid:
  top-left: "W lewym górnym diagramie:"
  top: "W górnym diagramie:"
  top-right: "W prawym górnym diagramie:"
  left: "W lewym diagramie:"
  middle: "W środkowym diagramie:"
  right: "W prawym diagramie:"
  bottom-left: "W lewym dolnym diagramie:"
  bottom: "W dolnym diagramie:"
  bottom-right: "W prawym dolnym diagramie:"
  at: "W diagramie, który zaczyna się w wierszu {row}, kolumnie {column}:"
example:
  label: Przykład
  puzzle: Zadanie
  solved: Rozwiązanie
  classic: W przykładzie nic się nie powtarza w szarym wierszu, kolumnie ani bloku.
  unshaded: W przykładzie nic się nie powtarza w żadnym wierszu, kolumnie ani bloku.
  samurai: W przykładzie zacieniony diagram sam jest pełnym sudoku.
  twodoku: W przykładzie zacieniony diagram sam jest pełnym sudoku.
  butterfly: W przykładzie zacieniony diagram sam jest pełnym sudoku.
  gattai: W przykładzie zacieniony diagram sam jest pełnym sudoku.
  sandwich: W wierszu {row} przykładu cyfry między 1 i {last} dają {sum}.
  battleship: W przykładzie wszystkie liczby się zgadzają, a okręty się nie stykają.
  battleship-linked: W przykładzie każdy okręt leży na swoich cyfrach, a okręty się nie stykają.
  fleet: W przykładzie wszystkie liczby się zgadzają, a okręty się nie stykają.
  killer: W przykładzie szara klatka daje {sum}.
  thermo: "W przykładzie termometr zaczyna się w wierszu {row} i rośnie tak: {digits}."
  arrow: W przykładzie strzałka zaczyna się w wierszu {row} i daje {sum}.
  skyscraper: W przykładzie od liczby {clue} widać tylko cyfry na szarych polach.
  diagonal: W przykładzie nic się nie powtarza na szarej przekątnej.
  jigsaw: W przykładzie nic się nie powtarza w szarym obszarze.
  anti-knight: W przykładzie szare pola leżą o ruch skoczka od pola w wierszu {n} i kolumnie {n}, więc wszystkie się od niego różnią.
  kropki: W przykładzie kropka między szarymi polami łączy {first} i {second}.
  odd-even: W przykładzie każda cyfra w szarym kółku jest nieparzysta, a każda w szarym kwadracie parzysta.
  consecutive: W przykładzie belka między szarymi polami łączy {first} i {second}.
  non-consecutive: W przykładzie szare pola otaczają cyfrę {digit}, więc w żadnym nie ma {lower} ani {higher}.
  xv: W przykładzie litera między szarymi polami oznacza, że {sum}.
  greater-than: W przykładzie znak między szarymi polami oznacza, że {first} to więcej niż {second}.
  windoku: W przykładzie nic się nie powtarza w szarym oknie.
  anti-king: W przykładzie szare pola dotykają rogów pola w wierszu {n} i kolumnie {n}, więc wszystkie się od niego różnią.
  renban: W przykładzie wstęga zaczynająca się w wierszu {row} zawiera {digits}.
  whispers: W przykładzie falista linia zaczyna się w wierszu {row} i biegnie przez {digits}.
  little-killer: W przykładzie szare pola na skos dają {sum}.
also:
  samurai: Każdy z nakładających się diagramów jest osobnym, pełnym sudoku.
  twodoku: Każdy z nakładających się diagramów jest osobnym, pełnym sudoku.
  butterfly: Każdy z nakładających się diagramów jest osobnym, pełnym sudoku.
  gattai: Każdy z nakładających się diagramów jest osobnym, pełnym sudoku.
  sandwich: W wierszu {row} cyfry między 1 a {last} dają {sum}.
  battleship: Każda liczba pól okrętów się zgadza, a okręty się nie stykają.
  killer: Klatka zaczynająca się w wierszu {row} daje {sum}.
  thermo: "Termometr zaczyna się w wierszu {row} i rośnie: {digits}."
  arrow: Strzałka zaczyna się w wierszu {row} i daje {sum}.
  skyscraper: Od jednej z liczb {clue} na brzegu widać tylko {digits}.
  diagonal: Na obu głównych przekątnych nic się nie powtarza.
  jigsaw: W żadnym obszarze nic się nie powtarza.
  anti-knight: Pola oddalone o ruch skoczka zawsze się różnią.
  kropki: W wierszu {row} kropka łączy {first} i {second}.
  odd-even: W szarych kółkach są cyfry nieparzyste, a w szarych kwadratach parzyste.
  consecutive: W wierszu {row} belka łączy {first} i {second}.
  non-consecutive: Pola stykające się bokiem nigdy nie różnią się o 1.
  xv: W wierszu {row} litera oznacza, że {sum}.
  greater-than: W wierszu {row} znak pokazuje, że {first} jest większe od {second}.
  windoku: W żadnym oknie nic się nie powtarza.
  anti-king: Pola stykające się rogiem zawsze się różnią.
  renban: Wstęga zaczynająca się w wierszu {row} zawiera {digits}.
  whispers: Falista linia zaczyna się w wierszu {row} i biegnie przez {digits}.
  little-killer: Jedna z ukośnych linii wskazanych strzałką daje {sum}.
table: {between: Pola pomiędzy, sums: Możliwe sumy}

link:
  puzzle: Zadanie
  hint: Podpowiedź
  step: Krok
  answer: Rozwiązanie
book:
  contents: Spis treści
  introduction: Wstęp
  how-to-play: Zasady gry
  promise: Każde zadanie w tej książce ma dokładnie jedno rozwiązanie. W każdym rozdziale najpierw są te najszybsze.
  promise-unsorted: Każde zadanie w tej książce ma dokładnie jedno rozwiązanie.
  mixed: Różne zadania
  puzzle: Zadanie {first}
  puzzles: Zadania {first}–{last}
  answer-on: Rozwiązanie na stronie {page}
  answers-on: Rozwiązania na stronie {page}
  answers-on-pages: Rozwiązania na stronach {page}
  hints: Podpowiedzi
  answers: Rozwiązania
  notes: Notatki
  copyright: © {year} {holder}
  rights: Wszelkie prawa zastrzeżone. Powielanie bez zezwolenia jest zabronione.
  proved: Dwa niezależne programy dowiodły, że każde zadanie ma jedno rozwiązanie.
asks:
  rung-1: Szukaj jedynego miejsca, w które pasuje cyfra.
  rung-2: Czasem trzeba znaleźć jedyną cyfrę, jaka została dla pola.
  rung-3: Notuj kandydatów i szukaj cyfr ograniczonych do kilku pól.
  rung-4: "Prowadź pełne notatki: kluczem bywa układ obejmujący kilka wierszy i kolumn."
  rung-5: Przygotuj się na łańcuch wniosków biegnący przez cały diagram.
  counts: Kieruj się liczbami i pokazanymi fragmentami.
  lines: Rozważ, na ile sposobów można wypełnić wiersz lub kolumnę.
  fleet: Zastanów się, gdzie mogą jeszcze leżeć brakujące statki.
  letter-1: Szukaj jedynego miejsca, w które pasuje litera.
  letter-2: Czasem trzeba znaleźć jedyną literę, jaka została dla pola.
  letter-3: Notuj kandydatów i szukaj liter ograniczonych do kilku pól.
  symbol-1: Szukaj jedynego miejsca, w które pasuje symbol.
  symbol-2: Czasem trzeba znaleźć jedyny symbol, jaki został dla pola.
  symbol-3: Notuj kandydatów i szukaj symboli ograniczonych do kilku pól.
cover:
  count: {one: "{n} zadanie", few: "{n} zadania", many: "{n} zadań", other: "{n} zadań"}
  back: Każde zadanie w tej książce ma dokładnie jedno rozwiązanie, a jego poziom mówi, czego naprawdę wymaga.
  kinds: {few: "{n} rodzaje", many: "{n} rodzajów", other: "{n} rodzajów"}
  volume: Tom {n}
  large-print: Duży druk
  hints: Podpowiedź do każdego zadania
  answers: Wszystkie rozwiązania na końcu
  spine: down
blank: {name: Imię, class: Klasa, date: Data, time: Czas}
daily:
  number: Nr {n}
  solution: Rozwiązanie z {date}
prize:
  title: Konkurs
  send-cells: Prześlij nam zawartość zacieniowanych pól, od góry do dołu.
  send-grid: Prześlij nam wypełniony diagram.
  closes: "Na zgłoszenia czekamy do {date}."
  solution: "Rozwiązanie ukaże się najwcześniej {date}."
sheet:
  code: Karta {code}
  key: "{title}: rozwiązania"
  tiles: Wytnij kafelki i ułóż je w pustych polach.
date:
  long: "{weekday}, {day} {month} {year}"
  short: "{day} {month}"
  first: "1"

hint:
  guide: Każda podpowiedź pokazuje pierwszą prawdziwą przeszkodę w zadaniu. Nazwa w4k7 oznacza wiersz 4, kolumnę 7.
  boxes: Bloki numerujemy od lewej do prawej, zaczynając od góry.
  two-strengths: Do pierwszej prawdziwej przeszkody w każdym zadaniu są dwie podpowiedzi. Wskazówka poniżej mówi tylko, gdzie szukać. Jeśli to nie wystarczy, przejdź do kroków, które mówią, co tam znajdziesz. Najpierw wypełnij łatwiejsze pola.
  one-strength: Każda podpowiedź mówi, gdzie szukać przy pierwszej prawdziwej przeszkodzie. Najpierw wypełnij łatwiejsze pola.
  steps: "Podpowiedzi: kroki"
  start: "Na początek:"
  after: "Najpierw wypełnij łatwiejsze pola (łącznie: {n})."
  fleet: "Flota:"
  beyond: Od tego miejsca zadanie wymaga więcej niż technik, które znamy.
nudge:
  place: "{house}: gdzie pasuje {digit}?"
  cell: "{house}: do jednego pola pasuje już tylko jedna cyfra."
  house: "{house}: przyjrzyj się uważnie."
  digit: Zaznacz wszystkie miejsca, gdzie pasuje jeszcze {digit}.
  start: "{house}: zacznij tutaj, od pól z niewieloma kandydatami."
  clue: "{house}: sprawdź oznaczenia, które tu sięgają."
  ships: Sprawdź, gdzie mogą jeszcze leżeć brakujące okręty.
simple:
  two-strengths: Nie wiesz, co dalej? Najpierw wypełnij łatwe pola. Znajdź numer swojego zadania i przeczytaj małą podpowiedź. Jeśli to za mało, przejdź do kroków.
  one-strength: Nie wiesz, co dalej? Najpierw wypełnij łatwe pola. Znajdź numer swojego zadania i przeczytaj małą podpowiedź.
  guide: Wiersze liczymy od góry, a kolumny od lewej. Zatem w2k3 to pole w wierszu 2 i kolumnie 3.
  counting: Wiersze liczymy od góry, a kolumny od lewej.
  walkthrough-guide: Te obrazki pokazują niektóre kroki. Z resztą na pewno sobie poradzisz!
  place: "{house}: gdzie pasuje „{digit}”?"
  cell: "{house}: do jednego pola pasuje tylko jedna rzecz."
  only-place: "{house}: „{digit}” pasuje tylko do jednego pola. To wiersz {row}, kolumna {column}."
  only-digit: Spójrz na pole w wierszu {row} i kolumnie {column}. Pasuje tam tylko „{digit}”.
key:
  shading: gdzie szukać
  pattern: najważniejsze pola
  ring: ważna cyfra
  frame: ważny obrazek
  stroke: wykreślone
  cross: tu nie pasuje
  strong: co najmniej jeden koniec jest prawdziwy
  weak: najwyżej jeden koniec jest prawdziwy
  ship: nowe pole okrętu
  water: nowe pole wody
  found: znalezione wcześniej
teach:
  first-moves: Pierwsze ruchy
  at-work: Zasady w praktyce
  start: Od czego zacząć
  why: Dlaczego to działa
  look: Jak szukać
  your-turn: Twoja kolej
  exercise: Znajdź ten krok, a potem odwróć książkę i go sprawdź.
  one-digit: Zanotowano tylko miejsca na {digit}.
  earlier: Wcześniejsze kroki wykreśliły już część kandydatów.
  later: Nieco później.
  names: Nazwa w2k3 oznacza wiersz 2, kolumnę 3.
  walkthroughs: Rozwiązania krok po kroku
  walkthrough-guide: Pokazujemy po kolei przełomowe chwile zadania, a łatwiejsze kroki między nimi zostawiamy tobie. Gdy krok dotyczy jednej cyfry, zanotowano tylko ją. Nazwa w4k7 oznacza wiersz 4, kolumnę 7.
  filled: {one: "Najpierw inne kroki rozstrzygają {n} pole.", few: "Najpierw inne kroki rozstrzygają {n} pola.", other: "Najpierw inne kroki rozstrzygają {n} pól."}
  rest: Reszta nie wymaga niczego trudniejszego.
  opens-cell: Dla {cell} zostaje więc tylko {digit}.
  opens-place: "Teraz {house} ma tylko jedno miejsce na {digit}: {cell}."
  chain-if: Jeśli {cell} to nie {digit}, w {next} stoi {other}.
  chain-on: Wtedy {cell} to nie {digit}, więc {next} to {other}.
  chain-if-same: Jeśli {cell} to nie {digit}, stoi tam {other}.
  chain-on-same: Wtedy {cell} to nie {digit}, lecz {other}.
  chain-ends: Zatem {cell} to {digit} lub {next} to {other}.
  wing-if: Jeśli {cell} to {digit}, w {next} stoi {other}.
  wing-itself: W przeciwnym razie samo {cell} to {other}.
  wing-ends: Tak czy inaczej, w polu, które widzi wszystkie te miejsca, nie może stać {other}.
lesson:
  hidden-single:
    title: Ukryty singiel
    idea: Każdy wiersz, kolumna i blok potrzebują każdej cyfry raz. Wybierz więc cyfrę i blok i sprawdź, gdzie ona pasuje. Jeśli zostaje tylko jedno pole, wpisz ją. Tak samo jest w wierszu i w kolumnie.
    why: Wpisana cyfra zamyka swój wiersz, kolumnę i blok przed takimi samymi. Blok i tak musi ją mieć, więc ostatnie wolne miejsce jest właściwe.
    look: Zacznij od cyfry, która występuje często. Przebiegnij wzrokiem wiersz i kolumnę każdej z nich i zobacz, w których blokach zostaje jedno miejsce. Potem weź następną cyfrę. Notatki nie są potrzebne.
    simple: Wybierz blok i coś, czego mu brakuje. Spójrz na jego puste pola. Czy ta rzecz jest już w wierszu lub kolumnie jakiegoś pola? Wtedy tam nie pasuje. Gdy zostanie tylko jedno pole, wstaw ją! Tak samo możesz zrobić z wierszem lub kolumną.
  naked-single:
    title: Jawny singiel
    idea: Odwróć pytanie. Wybierz puste pole i sprawdź, które cyfry do niego pasują. Jeśli jego wiersz, kolumna i blok mają razem wszystkie cyfry oprócz jednej, to ona jest odpowiedzią.
    why: Pole widzi wszystkie inne w swoim wierszu, kolumnie i bloku i nie może żadnego powtórzyć. Zawiera więc cyfrę, która została.
    look: "Próbuj tam, gdzie krzyżują się dobrze wypełnione wiersze i kolumny. Licz od 1 i pomijaj cyfry, które pole widzi. Jeśli zostaną dwie lub trzy, zanotuj je drobno: to jego kandydaci."
    simple: Wybierz puste pole. Spójrz na jego wiersz, kolumnę i blok. Nic, co tam widzisz, nie pasuje do twojego pola. Gdy zostanie tylko jedna rzecz, wstaw ją!
  pointing:
    title: Kandydaci wskazujący
    idea: Czasem wszystkie miejsca na cyfrę w bloku leżą w jednym wierszu lub kolumnie. Wskazują wzdłuż tej linii, a z jej reszty można tę cyfrę wykreślić.
    why: Blok musi mieć tę cyfrę, a gdziekolwiek ona stanie, dostanie ją też linia. Nie może jej mieć dwa razy, więc jej pola poza blokiem tracą tego kandydata.
    look: Przeglądaj bloki cyfra po cyfrze. Gdy zostają dwa lub trzy miejsca w jednej linii, idź nią do pozostałych bloków.
  claiming:
    title: Redukcja linia–blok
    idea: To odwrotność kandydatów wskazujących. Jeśli wszystkie miejsca na cyfrę w wierszu lub kolumnie leżą w jednym bloku, reszta bloku nie może jej mieć.
    why: Linia musi mieć tę cyfrę, a dostanie ją tylko w tym bloku. Blok mieści ją tylko raz, więc jego pozostałe pola tracą tego kandydata.
    look: W prawie pełnych wierszach i kolumnach znajdź miejsca na każdą brakującą cyfrę. Szukaj takich, które skupiają się w jednym bloku.
  naked-pair:
    title: Jawna para
    idea: Dwa pola jednego wiersza, kolumny lub bloku mają tych samych dwóch kandydatów i żadnych innych. Razem zużywają obie cyfry. Wykreśl je z pozostałych pól tego wiersza, kolumny lub bloku.
    why: Jeśli jedno pole weźmie pierwszą cyfrę, drugie musi wziąć drugą. Gdyby którąś wzięło trzecie pole, dla tych dwóch zostałaby tylko jedna.
    look: Zanotuj wszystkie pola z dwoma kandydatami i szukaj bliźniaków, które się widzą. Jeśli dzielą linię i blok, oczyść jedno i drugie.
  hidden-pair:
    title: Ukryta para
    idea: W wierszu, kolumnie lub bloku dwie cyfry pasują tylko do tych samych dwóch pól. Inni kandydaci mogą tam zasłaniać parę, ale żaden nie jest dobry. Wykreśl ich.
    why: Dwie cyfry potrzebują dwóch pól, a są tylko te. Gdyby jedno wzięło coś innego, dla którejś cyfry zabrakłoby miejsca.
    look: Notuj każdą cyfrę, która ma tylko dwa miejsca w wierszu, kolumnie lub bloku. Gdy druga cyfra ma te same dwa miejsca, masz parę.
  naked-triple:
    title: Jawna trójka
    idea: Trzy pola jednego wiersza, kolumny lub bloku mają razem tylko trzech kandydatów. Żadne nie musi mieć wszystkich. Wykreśl te cyfry z pozostałych pól tego wiersza, kolumny lub bloku.
    why: Pola muszą się różnić, a cyfr jest tyle, ile pól. Zużyją więc wszystkie, w jakiejś kolejności.
    look: Zacznij od pola z niewieloma kandydatami i szukaj sąsiadów, którzy dodają mało nowych cyfr. Skończ, gdy masz tyle pól, ile cyfr.
  hidden-triple:
    title: Ukryta trójka
    idea: W wierszu, kolumnie lub bloku trzy cyfry pasują tylko do tych samych trzech pól. Wykreśl z nich wszystkich innych kandydatów.
    why: Pól jest tyle, ile cyfr, które ich potrzebują. Gdyby jedno wzięło coś innego, dla którejś cyfry zabrakłoby miejsca.
    look: Tam, gdzie jest wiele pustych pól, wypisz cyfry, które mają mało miejsc. Szukaj grupy, której miejsca wypadają wciąż w tych samych polach.
  naked-quad:
    title: Jawna czwórka
    idea: Cztery pola jednego wiersza, kolumny lub bloku mają razem tylko czterech kandydatów. Wykreśl te cyfry z pozostałych pól tego wiersza, kolumny lub bloku.
  hidden-quad:
    title: Ukryta czwórka
    idea: W wierszu, kolumnie lub bloku cztery cyfry pasują tylko do tych samych czterech pól. Wykreśl z nich wszystkich innych kandydatów.
  x-wing:
    title: X-wing
    idea: W dwóch wierszach cyfra ma tylko po dwa miejsca, w tych samych dwóch kolumnach. Te cztery pola to rogi prostokąta. Wykreśl cyfrę z reszty obu kolumn. Wiersze i kolumny mogą zamienić się rolami.
    why: Każdy wiersz potrzebuje tej cyfry, a oba nie mogą jej mieć w tej samej kolumnie. Stoi więc w dwóch przeciwległych rogach, na jednej z kresek litery X. Tak czy inaczej dostają ją obie kolumny.
    look: Weź jedną cyfrę i zaznacz wiersze, w których ma dokładnie dwa miejsca. Sprawdź, czy dwa z nich się pokrywają. Potem zrób to samo z kolumnami.
  swordfish:
    title: Miecznik
    idea: Miecznik to X-wing z trzema liniami. W trzech wierszach wszystkie miejsca na cyfrę leżą w tych samych trzech kolumnach. Wykreśl cyfrę z reszty tych kolumn. Wiersze i kolumny mogą zamienić się rolami.
    why: Każdy wiersz potrzebuje tej cyfry i bierze ją w innej kolumnie. Kolumn jest tyle, ile wierszy, więc każda dostaje ją z tych wierszy.
    look: Weź jedną cyfrę i wypisz jej kolumny w każdym wierszu, w którym ma mało miejsc. Szukaj kilku wierszy, które mają razem nie więcej kolumn, niż jest tych wierszy.
  jellyfish:
    title: Meduza
    idea: W czterech wierszach wszystkie miejsca na cyfrę leżą w tych samych czterech kolumnach. Wykreśl cyfrę z reszty tych kolumn. Wiersze i kolumny mogą zamienić się rolami.
  skyscraper:
    title: Wieżowiec
    idea: W dwóch wierszach lub dwóch kolumnach cyfra ma tylko po dwa miejsca. Dwa z nich leżą w jednej linii, jak ziemia pod dwiema wieżami. Pozostałe dwa to dachy. Wykreśl cyfrę z każdego pola, które widzi oba dachy.
    why: Dwa miejsca, które się widzą, nie mogą oba mieć tej cyfry. Co najmniej jedno jej nie ma, a wtedy ma ją jego partner. Co najmniej jeden z dalszych końców jest więc prawdziwy.
    look: Weź jedną cyfrę i narysuj kreskę wszędzie, gdzie ma dokładnie dwa miejsca w wierszu, kolumnie lub bloku. Szukaj dwóch kresek, których końce się widzą, a potem pól widzących oba pozostałe końce.
  kite:
    title: Latawiec
    idea: "Cyfra ma tylko dwa miejsca w wierszu i dwa w kolumnie. Po jednym z nich leży w tym samym bloku: to latawiec, a linie to jego sznurki. Wykreśl cyfrę z pola, które widzi oba dalsze końce."
  turbot:
    title: Turbot
    idea: Cyfra ma tylko dwa miejsca w bloku i dwa w linii lub w innym bloku. Jedno miejsce z pierwszej pary widzi jedno z drugiej. Wykreśl cyfrę z każdego pola, które widzi oba dalsze końce.
  xy-wing:
    title: XY-wing
    idea: Pole z dwoma kandydatami, czyli oś, widzi dwa inne takie pola, czyli skrzydła. Każde skrzydło dzieli z osią inną cyfrę, a oba mają tę samą trzecią. Wykreśl ją z każdego pola, które widzi oba skrzydła.
    why: Którąkolwiek cyfrę weźmie oś, jedno skrzydło ją traci i zostaje z trzecią. Nie wiadomo które, ale pole widzące oba przegrywa w każdym przypadku.
    look: Zakreśl pola z dokładnie dwoma kandydatami. Wypróbuj każde jako oś i szukaj dwóch pól, które zamykają krąg trzech cyfr, na przykład 1 i 2, 1 i 3, 2 i 3.
  xyz-wing:
    title: XYZ-wing
    idea: Tutaj oś ma trzech kandydatów. Widzi dwa skrzydła, z których każde ma dwóch z nich, a jedna cyfra jest wspólna dla trzech pól. Wykreśl ją z każdego pola, które widzi wszystkie trzy.
    why: Jeśli oś weźmie inną cyfrę, skrzydłu zostaje wspólna. W przeciwnym razie ma ją sama oś. Zawsze jest więc w jednym z trzech pól.
    look: Szukaj pola z trzema kandydatami, które ma jedno skrzydło w swoim bloku, a drugie w swoim wierszu lub kolumnie. Wykreślasz tam, gdzie ten blok i ta linia się krzyżują.
  x-chain:
    title: Łańcuch X
    idea: Łańcuch prowadzi jedną cyfrę przez diagram. Ciągła kreska łączy jej jedyne dwa miejsca w wierszu, kolumnie lub bloku. Kropkowana łączy dwa miejsca, które się widzą. Bierz je na przemian, z ciągłą na każdym końcu, i wykreśl cyfrę z każdego pola, które widzi oba końce.
    why: Załóż, że w pierwszym miejscu nie ma tej cyfry. Wtedy jest w drugim, w trzecim nie, w czwartym tak, i tak aż do ostatniego. Ma ją więc co najmniej jeden koniec.
    look: Narysuj wszystkie ciągłe kreski jednej cyfry. Przeskakuj z końca jednej na widoczny z niego początek innej. Po każdej ciągłej kresce sprawdź, które pola widzą ten koniec i punkt wyjścia.
  xy-chain:
    title: Łańcuch XY
    idea: Ten łańcuch biegnie przez pola z dwoma kandydatami. Każde widzi następne i dzieli z nim cyfrę. Jeśli na obu końcach zostaje ta sama cyfra, wykreśl ją z każdego pola, które widzi oba.
    why: Załóż, że pierwsze pole to nie ta cyfra. Wtedy ma drugą, co wymusza następne pole, jak w dominie, aż w ostatnim stanie ta cyfra. Ma ją więc co najmniej jeden koniec.
    look: Wybierz pole z dwoma kandydatami, zapamiętaj jedną cyfrę i załóż drugą. Śledź skutki w polach z dwoma kandydatami, aż pojawi się zapamiętana cyfra.
  alternating-chain:
    title: Łańcuch naprzemienny
    idea: "Ciągła kreska łączy dwóch kandydatów, z których co najmniej jeden jest prawdziwy: jedyne dwie cyfry pola lub jedyne dwa miejsca cyfry. Kropkowana łączy dwóch, którzy się wykluczają. Bierz je na przemian, z ciągłą na każdym końcu, i wykreśl każdego kandydata sprzecznego z oboma końcami."
    why: Jeśli pierwszy kandydat jest fałszywy, drugi jest prawdziwy, trzeci fałszywy, i tak aż do ostatniego, który jest prawdziwy. Co najmniej jeden koniec jest więc prawdziwy, a to, co przeczy obu, jest fałszywe.
    look: Zaznacz pola z dwoma kandydatami i cyfry z dwoma miejscami. Zacznij od nich i zmieniaj cyfrę w polu, gdy to prowadzi dalej. Sprawdzaj końce po każdej ciągłej kresce.
  sandwich:
    start: Najpierw szukaj jedynki i najwyższej cyfry, bo to chleb każdej kanapki. Duża suma rozsuwa je ku brzegom, a mała trzyma blisko siebie. Gdy obie już stoją, sprawdź, które cyfry dają sumę między nimi.
  battleship:
    start: Traktuj sudoku i flotę jak dwa zadania. Zaznacz wodę w każdej linii, która ma już wszystkie pola okrętów, i na rogach każdego pola okrętu. Potem szukaj linii, która potrzebuje wszystkich wolnych pól, a wreszcie miejsc na najdłuższy okręt.
  fleet:
    start: Zaznacz wodę w każdej linii, która ma już wszystkie pola okrętów, i na rogach każdego pola okrętu. Potem szukaj linii, która potrzebuje wszystkich wolnych pól, a wreszcie miejsc na najdłuższy okręt.
  killer:
    start: Najłatwiejsza jest klatka z jednym wolnym polem. Odejmij pozostałe cyfry od jej sumy. Potem przejdź do małych klatek o bardzo niskiej lub bardzo wysokiej sumie, bo pasuje do nich niewiele cyfr. Każdy wiersz, kolumna i blok mają też tę samą sumę, więc klatki w środku mogą zostawić pole do wyliczenia.
  samurai:
    start: Rozwiązuj jeden diagram, aż utkniesz, i dbaj zwłaszcza o wspólne bloki. Każda wpisana tam cyfra pomaga w drugim diagramie. Każdy rysunek pokazuje jeden diagram, z jego własnymi wierszami i kolumnami.
  sandwich-gap.title: Szerokość kanapki
  sandwich-gap.why: Kilka pól nie da dużej sumy, a wiele pól nie da małej. Suma wyznacza więc odstęp między końcami, a koniec nie może stać tam, gdzie dla drugiego zabrakłoby miejsca.
  sandwich-ends.title: Końce kanapki
  sandwich-ends.why: Linia potrzebuje jedynki i najwyższej cyfry. Jeśli zostały dla nich tylko dwa pola, każda inna cyfra w jednym z nich zabrałaby miejsce końcowi kanapki.
  sandwich-last.title: Ostatnie pole kanapki
  sandwich-last.why: Cyfry między końcami muszą dać dokładnie tę sumę. Gdy brakuje tylko jednej, jest ona równa sumie pomniejszonej o pozostałe.
  sandwich-filling.title: Nadzienie
  sandwich-filling.why: Gdy oba końce już stoją, sumę daje tylko kilka zestawów różnych cyfr. Cyfra, której nie ma w żadnym, leży poza kanapką, a cyfra obecna we wszystkich leży w środku.
  sandwich-sum.title: Niemożliwa suma
  sandwich-sum.why: Prawdziwa kanapka ma dwa końce, a między nimi cyfry dające sumę. Wypróbuj miejsca, które zostały dla końców. To, co nie pasuje do żadnej możliwej kanapki, nie może być prawdą.
  sandwich-ways.title: Kilka możliwych kanapek
  sandwich-all-ways.title: Wszystkie możliwe kanapki
  revealed-shape.title: Kształt okrętu
  revealed-shape.why: Okręty są proste, a kształt części pokazuje, dokąd okręt biegnie. Koniec ma dalszy ciąg od płaskiej strony, a środek z dwóch przeciwnych stron. Za zaokrągloną stroną jest tylko woda.
  count-reached.title: Osiągnięta liczba
  count-reached.why: Liczba na brzegu jest dokładna. Gdy linia ma już tyle pól okrętów, każde następne byłoby nadmiarem, więc reszta to woda.
  ship-corners.title: Woda na rogach
  ship-corners.why: Pole na rogu pola okrętu nie należy do tego samego okrętu, bo okręty są proste. Nie należy też do innego, bo okręty nigdy się nie stykają.
  count-needs-all.title: Linia bez zapasu
  count-needs-all.why: Linii brakuje dokładnie tylu pól okrętów, ile ma wolnych pól. Gdyby choć jedno było wodą, nie osiągnęłaby swojej liczby.
  ship-too-long.title: Za długi okręt
  ship-too-long.why: Sąsiednie pola okrętów tworzą jeden okręt. Jeśli wypełnienie pola dałoby okręt dłuższy od każdego możliwego, to pole jest wodą.
  one-spare.title: Jedno pole zapasu
  one-spare.why: Jeśli tylko jedno wolne pole linii może być wodą, to z każdych dwóch co najmniej jedno jest okrętem. Pole stykające się rogami z dwoma z nich jest więc na pewno wodą.
  line-fillings.title: Kilka układów linii
  line-fillings.why: Wypisz wszystkie układy, w których linia osiąga swoją liczbę. Jeden z nich jest prawdziwy, więc pole będące okrętem we wszystkich jest okrętem, a będące wodą we wszystkich jest wodą.
  line-all-ways.title: Wszystkie układy linii
  ship-extent.title: Zasięg okrętu
  ship-extent.why: Niedokończony okręt musi być jednym z brakujących. Przymierz tam każdy z nich. To, co wszystkie pokrywają, jest okrętem, a to, czego wszystkie dotykają, wodą.
  longest-ship.title: Najdłuższy okręt
  longest-ship.why: Najdłuższy brakujący okręt musi gdzieś leżeć, a miejsc ma najmniej. Pole, które zawsze pokrywa, jest okrętem, a pole, którego zawsze dotyka, wodą.
  out-of-reach.title: Poza zasięgiem
  out-of-reach.why: Każde nieodkryte pole okrętu należy do brakującego okrętu. Jeśli żadnego z nich nie da się położyć na danym polu, nic go już nie wypełni.
  ship-place.title: Jedyne miejsce okrętu
  ship-place.why: Każdy okręt z listy musi gdzieś leżeć, na polach, do których pasują jego cyfry. Gdy zostaje tylko jedno takie miejsce, jest ono właściwe.
  ship-places.title: Kilka miejsc okrętu
  ship-places.why: "Okręt leży w jednym z kilku miejsc pasujących do jego cyfr. Nie trzeba wiedzieć, w którym: to, co zachodzi we wszystkich, jest prawdą."
  ship-cover.title: Który to okręt?
  ship-cover.why: Pole okrętu należy do jednego z okrętów z listy, a niewiele z nich pasuje tam ze swoimi cyframi. To, w czym są zgodne, jest prawdą.
  fleet-complete.title: Cała flota
  fleet-complete.why: Diagram kryje okręty z listy i żadnych innych. Gdy wszystkie są znalezione, każde inne pole jest wodą.
  cage-last.title: Ostatnie pole klatki
  cage-last.why: Klatka musi dać dokładnie swoją sumę. Gdy brakuje tylko jednej cyfry, jest ona równa sumie pomniejszonej o pozostałe.
  cage-repeat.title: Bez powtórzeń w klatce
  cage-repeat.why: Żadna cyfra nie powtarza się w klatce. Wpisana cyfra zamyka więc wszystkie inne pola swojej klatki, nawet poza swoim wierszem, kolumną i blokiem.
  cage-least-most.title: Minimum i maksimum klatki
  cage-least-most.why: Pola klatki dzielą między siebie jedną sumę. Gdy pozostałe są możliwie najniższe, pole dostaje swoje maksimum. Gdy są możliwie najwyższe, dostaje minimum.
  cage-combinations.title: Kombinacje klatki
  cage-combinations.why: Wypisz wszystkie sposoby, w jakie różne cyfry mogą jeszcze dać sumę klatki. Jeden z nich jest prawdziwy, więc kandydat, którego żaden nie używa, jest błędny.
  cage-more-combinations.title: Więcej kombinacji
  cage-needs.title: Cyfra potrzebna klatce
  cage-needs.why: Jeśli każda kombinacja dająca sumę zawiera pewną cyfrę, klatka musi ją mieć. Gdy pasuje ona tylko do jednego jej pola, trafia właśnie tam.
  cage-fillings.title: Kolejność w klatce
  cage-more-fillings.title: Więcej układów klatki
  cage-all-ways.title: Wszystkie układy klatki
  cage-locked.title: Cyfra zamknięta w klatce
  cage-locked.why: Klatka dzieli cyfry z liniami i blokami, przez które przechodzi. Jeśli któryś z nich znajdzie cyfrę tylko w klatce, klatka musi jej użyć. A cyfra potrzebna klatce odpada z każdego pola, które widzi wszystkie jej miejsca.
  lone-innie.title: Pole, które zostaje
  lone-innie.why: "Każdy wiersz, kolumna i blok mają te same cyfry, więc i tę samą sumę: 45 w diagramie 9×9. Jeśli klatki pokrywają się z tym obszarem z wyjątkiem jednego pola, różnica obu sum jest cyfrą tego pola."
  innies.title: Pola, które zostają
  innies.why: Znana jest suma kilku wierszy, kolumn lub bloków oraz suma klatek, które niemal je pokrywają. Różnica to suma pól, które zostają lub wystają. Potraktuj je jak nową sumę, w której cyfry mogą się powtarzać, o ile się nie widzą.
  thermo-room.title: Miejsce na termometrze
  thermo-room.why: Każde pole termometru jest co najmniej o 1 wyższe od poprzedniego. Cyfra potrzebuje więc niższej dla każdego pola przed sobą i wyższej dla każdego pola za sobą.
  thermo-order.title: Rosnące cyfry
  thermo-order.why: Cyfry rosną z każdym krokiem. Minimum jednego pola podnosi więc wszystkie następne, a jego maksimum obniża wszystkie poprzednie.
  thermo-squeeze.title: Między dwiema cyframi
  thermo-squeeze.why: Wolne pola muszą rosnąć między cyframi po obu stronach. Jeśli w tej luce jest tylko tyle cyfr, ile pól, każde pole ma jeden wybór.
  arrow-last.title: Ostatnie pole strzałki
  arrow-last.why: Kółko jest równe sumie swojej strzałki. Gdy wolne jest tylko jedno z tych pól, jego cyfrę daje dodawanie lub odejmowanie.
  arrow-least-most.title: Minimum i maksimum strzałki
  arrow-least-most.why: Kółko mieści się między minimum a maksimum swojej strzałki. Z kolei pole strzałki może zawierać tylko to, co zostaje z kółka po odjęciu pozostałych pól.
  arrow-sum.title: Sumy strzałki
  arrow-sum.why: Wypisz wszystkie sposoby, w jakie kandydaci strzałki dają kandydata kółka. Jeden z nich jest prawdziwy, więc kandydat, którego żaden nie używa, jest błędny.
  arrow-more-sums.title: Więcej sum strzałki
  arrow-all-ways.title: Wszystkie sumy strzałki
  view-of-one.title: Widok na jeden
  view-of-one.why: Pierwszy budynek widać zawsze, najwyższy także. Jeśli widać tylko jeden, to ten sam budynek.
  view-room.title: Miejsce na widok
  view-room.why: Za wysokim budynkiem widać tylko nieliczne wyższe. Jeśli stoi zbyt blisko brzegu, one i budynki przed nim nie wystarczą do podanej liczby.
  view-hidden.title: Zasłonięte budynki
  view-hidden.why: Najwyższy budynek widać zawsze. Jeśli dopełnia on liczbę, żaden inny nie może się przed nim wyłonić, więc muszą być niższe od już widocznego.
  edge-view.title: Kilka możliwych widoków
  edge-view.why: Za najwyższym budynkiem nic nie widać, więc liczy się tylko początek linii. Wypisz wszystkie początki dające właściwy widok. Jeden jest prawdziwy, a kandydat, którego żaden nie używa, jest błędny.
  view-more-ways.title: Więcej możliwych widoków
  view-all-ways.title: Wszystkie możliwe widoki
  kropki-dot.title: Odczytanie kropki
  kropki-dot.why: "Cyfra przy kropce potrzebuje pary po drugiej stronie: o 1 większej lub mniejszej przy białej, dwa razy większej lub mniejszej przy czarnej. Kandydat bez pary jest błędny."
  missing-dot.title: Brak kropki
  missing-dot.why: Gdy zaznaczono wszystkie możliwe kropki, pusta krawędź też jest wskazówką. Kandydat, który wymagałby tam kropki przy każdej cyfrze sąsiada, jest błędny.
  parity.title: Parzyste czy nieparzyste
  parity.why: Znak mówi, czy cyfra jest parzysta, czy nieparzysta. To wyklucza około połowy kandydatów, zanim spojrzysz na inne pole.
  consecutive-bar.title: Odczytanie belki
  consecutive-bar.why: Cyfra przy belce potrzebuje po drugiej stronie cyfry o 1 większej lub mniejszej. Jeśli żadna z nich tam nie pasuje, kandydat jest błędny.
  missing-bar.title: Brak belki
  missing-bar.why: Zaznaczono wszystkie belki, więc sąsiedzi bez belki nigdy nie różnią się o 1. Kandydat potrzebuje obok cyfry odległej co najmniej o 2.
  neighbour-gap.title: Sąsiedzi na dystans
  neighbour-gap.why: Sąsiednie cyfry nie mogą być równe ani różnić się o 1. Kandydat potrzebuje więc obok cyfry odległej co najmniej o 2, inaczej jest błędny.
  xv-sum.title: Odczytanie X lub V
  xv-sum.why: "Cyfra przy literze ma tylko jedną parę: dopełnienie do 10 przy X lub do 5 przy V. Jeśli ta para nie pasuje do drugiego pola, kandydat jest błędny."
  missing-letter.title: Brak litery
  missing-letter.why: Gdy zaznaczono wszystkie możliwe litery, pusta krawędź też jest wskazówką. Kandydat, który wymagałby tam litery przy każdej cyfrze sąsiada, jest błędny.
  greater-sign.title: Odczytanie znaku
  greater-sign.why: Większe pole musi przekraczać minimum mniejszego. A mniejsze musi pozostać poniżej maksimum większego.
  renban-repeat.title: Bez powtórzeń we wstędze
  renban-repeat.why: W ciągu każda cyfra występuje raz. Wpisana cyfra zamyka więc wszystkie inne pola swojej wstęgi, nawet poza swoim wierszem, kolumną i blokiem.
  renban-runs.title: Ciągi wstęgi
  renban-runs.why: Wstęga zawiera jeden ciąg bez luk, tak długi jak ona sama. Do jej cyfr i kandydatów pasuje niewiele ciągów, a cyfra, której nie ma w żadnym, jest błędna.
  renban-needs.title: Cyfra potrzebna wstędze
  renban-needs.why: Możliwe ciągi wstęgi zachodzą na siebie. Cyfra obecna we wszystkich musi być we wstędze, niezależnie od tego, który jest prawdziwy.
  renban-fillings.title: Kolejność we wstędze
  renban-fillings.why: Każda cyfra ciągu potrzebuje własnego pola, do którego pasuje. Wypróbuj każdą kolejność. Jedna jest prawdziwa, a kandydat, którego żadna nie używa, jest błędny.
  whisper-gap.title: Odstęp na falistej linii
  whisper-gap.why: Cyfra na falistej linii potrzebuje odległego sąsiada, więc niskie i wysokie cyfry się przeplatają. Kandydat, dla którego obok nie ma dość odległej cyfry, jest błędny.
  whisper-sides.title: Obie strony pola
  whisper-sides.why: Cyfra bliska środka ma bardzo mało dość odległych par. Jeśli zostaje jedna, potrzebowaliby jej obaj sąsiedzi na linii, a to niemożliwe, gdy się widzą.
  diagonal-limit.title: Minimum i maksimum ukośnej linii
  diagonal-limit.why: Pola ukośnej linii dzielą między siebie jedną sumę. Gdy pozostałe są możliwie najniższe, pole dostaje swoje maksimum. Gdy są możliwie najwyższe, dostaje minimum.
  diagonal-pair.title: Dwa ostatnie pola ukośnej linii
  diagonal-pair.why: Dwa ostatnie pola muszą dać to, czego brakuje do sumy. Każdy kandydat w jednym ma więc tylko jedną parę w drugim, a bez niej jest błędny.
  diagonal-fillings.title: Wszystkie układy ukośnej linii
  diagonal-fillings.why: Cyfry mogą się powtarzać na ukośnej linii, ale nie w jednym bloku. Wypróbuj każdy sposób uzyskania sumy. Jeden jest prawdziwy, a kandydat, którego żaden nie używa, jest błędny.
letter: {row: w, column: k}
house:
  row: wiersz {n}
  column: kolumna {n}
  box: blok {n}
  region: obszar z polem {cell}
  diagonal: przekątna od {cell}
  window: okno {n}
  top-left: lewy górny blok
  top-middle: środkowy górny blok
  top-right: prawy górny blok
  middle-left: lewy środkowy blok
  middle-middle: centralny blok
  middle-right: prawy środkowy blok
  bottom-left: lewy dolny blok
  bottom-middle: środkowy dolny blok
  bottom-right: prawy dolny blok
then:
  or: "{list} lub {last}"
  placed: Zatem {cell} to {digit}.
  one-of-placed: "{cell} to {digit}"
  all-placed: Zatem {list}.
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
  ship-place: Okręt {ship} nie ma innego miejsca niż {cells}.
  fleet-complete: Wszystkie okręty zostały znalezione.
  ship-places: Okręt {ship} ma już tylko kilka miejsc, wśród pól {cells}, i są one częściowo zgodne.
  ship-cover: Tylko kilka okrętów z listy mogłoby zająć {cells}, i są one częściowo zgodne.
  cage-combinations: Klatka {cells} może dać {clue} tylko na kilka sposobów.
  cage-combinations-one: Klatka {cells} może dać {clue} tylko z cyframi {digits}.
  cage-locked: Porównaj sposoby, na jakie klatka {cells} daje {clue}, z cyframi, których brak w jej wierszach, kolumnach i blokach.
  lone-innie: "{house}: po odjęciu całych klatek od sumy zostaje {cells}, czyli {clue}."
  lone-innie-outside: "{house}: klatki przekraczają sumę o wystające pole, więc {cells} to {clue}."
  innies: "{house}: po odjęciu całych klatek od sumy zostają {cells}, które dają {clue}."
  innies-outside: "{house}: klatki przekraczają sumę o wystające pola, więc {cells} dają {clue}."
  thermo-order: Cyfry muszą rosnąć na termometrze od {first} do {last}.
  arrow-sum: Strzałka kończąca się w {last} musi dać w sumie swoje kółko w {first}.
  edge-view: "{house}: od strony {first} liczba widocznych cyfr musi wynosić {clue}."
  cage-last: Klatka o sumie {clue} ma już {sums}, a jej jedyne wolne pole to {open}.
  cage-last-alone: Klatka o sumie {clue} ma tylko jedno pole, {open}.
  cage-repeat: Klatka o sumie {clue} przy {open} ma już {digits}, a cyfry w klatce się nie powtarzają.
  cage-least-most-high: Aby dopełnić klatkę o sumie {clue}, {open} muszą dać {rest}. Minimum dla {others} to {sums}, więc {cell} to najwyżej {bound}.
  cage-least-most-low: Aby dopełnić klatkę o sumie {clue}, {open} muszą dać {rest}. Maksimum dla {others} to {sums}, więc {cell} to co najmniej {bound}.
  cage-combinations-all: Aby dopełnić klatkę o sumie {clue}, {open} muszą dać {rest}. Może to być tylko {sums}.
  cage-combinations-left: Aby dopełnić klatkę o sumie {clue}, {open} muszą dać {rest}. Z cyfr, które tam pasują ({fitting}), może to być tylko {sums}.
  cage-more-combinations-all: Aby dopełnić klatkę o sumie {clue}, {open} muszą dać {rest}. Może to być tylko {sums}.
  cage-more-combinations-left: Aby dopełnić klatkę o sumie {clue}, {open} muszą dać {rest}. Z cyfr, które tam pasują ({fitting}), może to być tylko {sums}.
  cage-needs-all: Aby dopełnić klatkę o sumie {clue}, {open} muszą dać {rest}. Może to być tylko {sums}. Klatka potrzebuje więc cyfry {needed}, a ta pasuje tylko do jednego z tych pól.
  cage-needs-left: Aby dopełnić klatkę o sumie {clue}, {open} muszą dać {rest}. Z cyfr, które tam pasują ({fitting}), może to być tylko {sums}. Klatka potrzebuje więc cyfry {needed}, a ta pasuje tylko do jednego z tych pól.
  cage-fillings: Aby dopełnić klatkę o sumie {clue}, {options} muszą dać {rest}. W tej kolejności może to być tylko {sums}.
  cage-more-fillings: Aby dopełnić klatkę o sumie {clue}, {options} muszą dać {rest}. W tej kolejności może to być tylko {sums}.
  cage-all-ways: "W klatce o sumie {clue} w {cells} możliwe jest tylko {sums}. Wypróbuj każdy sposób w jej wolnych polach: {options}."
  cage-locked-inside: "{house}: jedyne miejsca na {needed} leżą w klatce o sumie {clue} w {cells}. Dla klatki zostaje tylko {sums}."
  cage-locked-outside: W klatce o sumie {clue} w {cells} możliwe jest tylko {sums}, więc {digits} jest w {anyholders}.
  cage-locked-both: "{house}: jedyne miejsca na {needed} leżą w klatce o sumie {clue} w {cells}. Dla klatki zostaje tylko {sums}, więc {digits} jest w {anyholders}."
  lone-innie-within: "{house}: suma wynosi {total}, a klatki leżące w całości wewnątrz dają {cages}. Zostaje {clue} dla {cells}."
  lone-innie-beyond: "{house}: suma wynosi {total}, ale klatki pokrywające ten obszar dają {cages}. Nadwyżka {clue} leży na zewnątrz, w {cells}."
  innies-within: "{house}: suma wynosi {total}, a klatki leżące w całości wewnątrz dają {cages}. Zostaje {clue} dla {options}."
  innies-within-listed: "{house}: suma wynosi {total}, a klatki leżące w całości wewnątrz dają {cages}. Zostaje {clue} dla {options}. W tej kolejności może to być tylko {sums}."
  innies-beyond: "{house}: suma wynosi {total}, ale klatki pokrywające ten obszar dają {cages}. Nadwyżka {clue} leży na zewnątrz, w {options}."
  innies-beyond-listed: "{house}: suma wynosi {total}, ale klatki pokrywające ten obszar dają {cages}. Nadwyżka {clue} leży na zewnątrz, w {options}. W tej kolejności może to być tylko {sums}."
  thermo-room-low: Cyfry rosną na termometrze od {first} do {last}, więc {digits} nie może stać dalej niż w {limit}.
  thermo-room-high: Cyfry rosną na termometrze od {first} do {last}, więc {digits} nie może stać bliżej zbiorniczka niż w {limit}.
  thermo-order-above: Na termometrze {from} to co najmniej {digits}, a każde następne pole jest większe od poprzedniego.
  thermo-order-below: Na termometrze {from} to najwyżej {digits}, a każde pole w stronę zbiorniczka jest jeszcze mniejsze.
  thermo-squeeze: Termometr od {first} to {cases}, więc w {open} jest miejsce tylko na {digits}.
  arrow-last-circle: Strzałka wychodząca z kółka w {first} zawiera {sums}.
  arrow-last-shaft: Strzałka wychodząca z kółka w {first} to {sums}, a musi dać {digits}.
  arrow-least-most-circle-low: Minimum dla strzałki w {shaft} to {sums}, więc jej kółko to co najmniej {bound}.
  arrow-least-most-circle-high: Maksimum dla strzałki w {shaft} to {sums}, więc jej kółko to najwyżej {bound}.
  arrow-least-most-high: Kółko w {first} to najwyżej {digits}. Minimum dla {others} to {sums}, więc {cell} to najwyżej {bound}.
  arrow-least-most-low: Kółko w {first} to co najmniej {digits}. Maksimum dla {others} to {sums}, więc {cell} to co najmniej {bound}.
  arrow-least-most-written-high: W kółku w {first} stoi {digits}. Minimum dla {others} to {sums}, więc {cell} to najwyżej {bound}.
  arrow-least-most-written-low: W kółku w {first} stoi {digits}. Maksimum dla {others} to {sums}, więc {cell} to co najmniej {bound}.
  arrow-sum-listed: Strzałka w {options} musi dać swoje kółko, {circle}. Może to być tylko {equations}.
  arrow-more-sums-listed: Strzałka w {options} musi dać swoje kółko, {circle}. Może to być tylko {equations}.
  arrow-all-ways: Strzałka w {options} musi dać swoje kółko, {circle}. Wypróbuj wszystkie sposoby.
  view-of-one: "{house}: widok od strony {first} wynosi {clue}, a tylko {tallest} zasłania wszystkie pozostałe."
  view-room: "{house}: widok od strony {first} wynosi {clue}. Gdyby cyfra {digits} stała bliżej niż w {limit}, byłoby widać za mało."
  view-hidden-two: "{house}: widok od strony {first} wynosi {clue}, więc {first} zasłania wszystkie pola przed cyfrą {tallest}. Cyfra {tallest} nie stoi bliżej niż w {limit}. A {first} to najwyżej {digits}."
  view-hidden-first: "{house}: widok od strony {first} wynosi {clue}, więc {first} zasłania wszystkie pola przed cyfrą {tallest}. Jednym z nich jest {hidden}, czyli co najmniej {digits}."
  view-hidden-enough: "{house}: widok od strony {first} wynosi {clue}. Widać już {digits}, więc przed cyfrą {tallest} nie może być widać nic więcej. Cyfra {tallest} nie stoi bliżej niż w {limit}."
  edge-view-listed: "{house}: widok od strony {first} wynosi {clue}. Aż do cyfry {tallest} wypróbuj {options}: linia może się zaczynać tylko od {cases}."
  view-more-ways-listed: "{house}: widok od strony {first} wynosi {clue}. Aż do cyfry {tallest} wypróbuj {options}: linia może się zaczynać tylko od {cases}."
  view-all-ways-listed: "{house}: widok od strony {first} wynosi {clue}. Aż do cyfry {tallest} wypróbuj {options}: linia może się zaczynać tylko od {cases}."
  view-all-ways: "{house}: widok od strony {first} wynosi {clue}. Aż do cyfry {tallest} wypróbuj {options} w każdej kolejności."
  sandwich-last: "{house}: {digits} są w {cells}. Między nimi {sums} musi dać {clue}."
  sandwich-last-alone: "{house}: {digits} są w {cells}, a jedyne pole między nimi musi dać {clue}."
  sandwich-gap: "{house}: przy sumie {clue} liczba pól między {digits} musi wynosić {anygaps}. Cyfra {other} jest w {anypartners}."
  sandwich-gap-room: "{house}: przy sumie {clue} liczba pól między {digits} musi wynosić {anygaps}. Od środka linii brakuje na to miejsca."
  sandwich-gap-neighbours: "{house}: suma {clue} oznacza, że {digits} stoją obok siebie. Cyfra {other} jest w {anypartners}."
  sandwich-ends: "{house}: na {digits} zostały tylko {cells}, więc nie ma w nich nic innego."
  sandwich-filling-inside: "{house}: {digits} są w {cells}. Aby dopełnić sumę {clue}, {open} muszą dać {rest}. Z cyfr, które tam pasują ({fitting}), może to być tylko {sums}."
  sandwich-filling-outside: "{house}: {digits} są w {cells}. Aby dopełnić sumę {clue}, {open} muszą dać {rest}. Z cyfr, które tam pasują ({fitting}), może to być tylko {sums}. To umieszcza {needed} wewnątrz kanapki."
  sandwich-sum-open: "{house}: cyfra {other} jest w {anypartners}. Gdyby cyfra {end} była w {anytried}, między nimi byłoby {sums}, co z brakującymi cyframi ({missing}) nie da {clue}."
  sandwich-sum-written: "{house}: cyfra {other} jest w {anypartners}. Gdyby cyfra {end} była w {anytried}, między nimi byłoby {sums}, co nie daje {clue}."
  sandwich-ways-listed: "{house}: kanapka o sumie {clue} to tylko {ways}, z cyframi {digits} na końcach."
  sandwich-all-ways-listed: "{house}: kanapka o sumie {clue} to tylko {ways}, z cyframi {digits} na końcach."
  sandwich-all-ways: "{house}: wypróbuj każde miejsce na {digits}, wśród pól {cells}, z każdym zestawem cyfr dającym {clue}."
  ship-too-long: "{house}: pole okrętu w {cells} dałoby okręt dłuższy niż {length}."
  one-spare: "{house} potrzebuje wszystkich wolnych pól oprócz jednego, aby osiągnąć {clue}, więc {anycells} to okręt. Żaden okręt nie może go dotykać rogiem."
  line-fillings-listed: "{house}: do {clue} brakuje jeszcze {wanted}. Bez okrętu dłuższego niż {length} może to być tylko {places}. Zaznacz to, co zachodzi w każdym przypadku."
  line-all-ways: "{house}: wypróbuj wszystkie sposoby ({count}) osiągnięcia {clue}. Zaznacz to, co zachodzi w każdym przypadku."
  ship-extent-listed: Spośród brakujących okrętów ten na {cells} może zajmować tylko {spans}. Zaznacz to, co zachodzi w każdym przypadku.
  longest-ship-listed: "Brakujące okręty o długości {length}: {missing}. Taki okręt mieści się tylko w {spans}. Zaznacz to, co zachodzi w każdym przypadku."
  out-of-reach-lengths: Najkrótszy brakujący okręt ma długość {shortest}, a na niektórych polach nie mieści się żaden z brakujących.
  out-of-reach-listed: "Wciąż brakuje: {ships}. Na niektórych polach żaden z nich się nie mieści."
  ship-place-one-way: "Okręt {ship} mieści się tylko w jednym miejscu: {spans}."
  ship-place-both-ways: "Okręt {ship} mieści się tylko w jednym miejscu, w dowolnym kierunku: {spans}. Zaznacz to, co zachodzi w obu przypadkach."
  ship-place-repeated-one-way: Okrętu {ship} brakuje jeszcze {missing} razy i tyle samo jest dla niego miejsc. Jedno z nich to {spans}.
  ship-place-repeated-both-ways: "Okrętu {ship} brakuje jeszcze {missing} razy i tyle samo jest dla niego miejsc. W jednym z nich pasuje w obu kierunkach: {spans}. Zaznacz to, co zachodzi w obu przypadkach."
  ship-places-listed: Okręt {ship} może leżeć tylko wzdłuż {spans}. Zaznacz to, co zachodzi w każdym przypadku.
  ship-cover-listed: Okręt na {cells} to może być tylko {placings}. Zaznacz to, co zachodzi w każdym przypadku.
  revealed-shape-whole: Kółko w {cells} to cały okręt, więc nic się z nim nie łączy.
  revealed-shape-middle: Środkowa część w {cells} ma okręt z dwóch przeciwnych stron, a sąsiednie pola zostawiają tylko jeden kierunek.
  kropki-dot-white: Biała kropka oznacza, że {first} i {last} różnią się o 1.
  kropki-dot-black: Czarna kropka oznacza, że jedno z pól {first} i {last} jest dwukrotnością drugiego.
  missing-dot: Między {first} i {last} nie ma kropki, więc nie mogą tam stać cyfry, które by jej wymagały.
  kropki-dot-white-known: Biała kropka oznacza, że {first} i {last} różnią się o 1, a w {first} stoi {cases}.
  kropki-dot-white-few: Biała kropka oznacza, że {first} i {last} różnią się o 1, a w {first} może stać tylko {cases}.
  kropki-dot-white-lacks: Biała kropka oznacza, że {first} i {last} różnią się o 1, a w {first} nie może stać {cases}.
  kropki-dot-black-known: Czarna kropka oznacza, że jedno z pól {first} i {last} jest dwukrotnością drugiego, a w {first} stoi {cases}.
  kropki-dot-black-few: Czarna kropka oznacza, że jedno z pól {first} i {last} jest dwukrotnością drugiego, a w {first} może stać tylko {cases}.
  kropki-dot-black-lacks: Czarna kropka oznacza, że jedno z pól {first} i {last} jest dwukrotnością drugiego, a w {first} nie może stać {cases}.
  kropki-dot-black-alone: Czarna kropka oznacza, że jedno z pól {first} i {last} jest dwukrotnością drugiego, a do {anydigits} nie pasuje żadna inna cyfra.
  missing-dot-known: Między {first} i {last} nie ma kropki, więc ich cyfry nie mogą jej wymagać, a w {first} stoi {cases}.
  missing-dot-few: Między {first} i {last} nie ma kropki, więc ich cyfry nie mogą jej wymagać, a w {first} może stać tylko {cases}.
  consecutive-bar-known: Belka oznacza, że {first} i {last} różnią się o 1, a w {first} stoi {cases}.
  consecutive-bar: Belka oznacza, że {first} i {last} różnią się o 1, a w {first} może stać tylko {cases}.
  consecutive-bar-lacks: Belka oznacza, że {first} i {last} różnią się o 1, a w {first} nie może stać {cases}.
  missing-bar-known: Bez belki pola {first} i {last} nie różnią się o 1, a w {first} stoi {cases}.
  missing-bar-few: Bez belki pola {first} i {last} nie różnią się o 1, a w {first} może stać tylko {cases}.
  neighbour-gap-known: Sąsiednie pola {first} i {last} nie mogą różnić się o 1, a w {first} stoi {cases}.
  neighbour-gap: Sąsiednie pola {first} i {last} nie mogą różnić się o 1, a w {first} może stać tylko {cases}.
  xv-sum-known: Litera oznacza, że {first} i {last} dają w sumie {clue}, a w {first} stoi {cases}.
  xv-sum: Litera oznacza, że {first} i {last} dają w sumie {clue}, a w {first} może stać tylko {cases}.
  xv-sum-lacks: Litera oznacza, że {first} i {last} dają w sumie {clue}, a w {first} nie może stać {cases}.
  xv-sum-alone: Litera oznacza, że {first} i {last} dają w sumie {clue}, a do {anydigits} nie pasuje żadna inna cyfra.
  missing-letter-known: Między {first} i {last} nie ma litery, więc ich suma nie może jej wymagać, a w {first} stoi {cases}.
  missing-letter-few: Między {first} i {last} nie ma litery, więc ich suma nie może jej wymagać, a w {first} może stać tylko {cases}.
  whisper-gap-known: Na falistej linii {first} i {last} różnią się co najmniej o {clue}, a w {first} stoi {cases}.
  whisper-gap: Na falistej linii {first} i {last} różnią się co najmniej o {clue}, a w {first} może stać tylko {cases}.
  whisper-gap-lacks: Na falistej linii {first} i {last} różnią się co najmniej o {clue}, a w {first} nie może stać {cases}.
  whisper-gap-alone: Na falistej linii {first} i {last} różnią się co najmniej o {clue}, a do {anydigits} nie pasuje żadna inna cyfra.
  whisper-sides: Na falistej linii cyfra {anydigits} między {first} i {last} wymusiłaby w obu tę samą cyfrę, a muszą się różnić.
  parity-odd: Kółko oznacza, że w {cells} stoi cyfra nieparzysta.
  parity-even: Kwadrat oznacza, że w {cells} stoi cyfra parzysta.
  greater-sign-above: Znak oznacza, że w {first} stoi więcej niż w {last}, gdzie jest {clue}.
  greater-sign-below: Znak oznacza, że w {last} stoi mniej niż w {first}, gdzie jest {clue}.
  greater-sign-least: Znak oznacza, że w {first} stoi więcej niż w {last}, gdzie jest co najmniej {clue}.
  greater-sign-most: Znak oznacza, że w {last} stoi mniej niż w {first}, gdzie jest najwyżej {clue}.
  renban-repeat: We wstędze od {first} do {last} jest już cyfra {digits}.
  renban-runs-reach: Wstęga od {first} do {last} ma długość {length} i zawiera cyfrę {digits}, więc mieści tylko cyfry od {least} do {most}.
  renban-runs: Wstęga w {options} może zawierać tylko ciąg {cases}.
  renban-needs: Wstęga w {options} może zawierać tylko ciąg {cases}, więc na pewno zawiera {digits}.
  renban-fillings: Sprawdź każdy porządek, w jakim kolejne cyfry mogą jeszcze wypełnić wstęgę od {first} do {last}.
  diagonal-limit-last: Ukośna linia od {first} to {sums}, a musi dać {clue}.
  diagonal-limit-least: Ukośna linia od {first} musi dać {clue}. Minimum dla {others} to {sums}, więc {cell} to najwyżej {bound}.
  diagonal-limit-most: Ukośna linia od {first} musi dać {clue}. Maksimum dla {others} to {sums}, więc {cell} to co najmniej {bound}.
  diagonal-pair: "Ukośna linia od {first} musi dać {clue}, więc {options} dają {rest}: {sums}."
  diagonal-fillings: Ukośna linia od {first} musi dać {clue}. Sprawdź każdy sposób, w którym cyfra nie powtarza się w bloku.

web:
  archive: Wszystkie zadania
  notes: Notatki
  ship: Okręt
  water: Woda
  erase: Wymaż
  undo: Cofnij
  hint: Podpowiedź
  apply: Zastosuj
  solve: Rozwiąż
  new: Nowa gra
  yes: Tak
  no: Nie
  mistakes: "Błędy: {n}"
  ask-solve: Pokazać całe rozwiązanie? To zakończy grę.
  ask-restart: Nie ma już innych zadań. Zacząć to od nowa?
  won: Brawo! Zadanie rozwiązane.
  finished: Koniec.
  solved: Oto rozwiązanie.
  all-played: Wszystkie zadania na tym poziomie są już ukończone.
  wrong-entry: Ten wpis jest błędny.
  no-hint: Nie ma więcej podpowiedzi.
  restart: Od nowa
  print: Drukuj
  zoom: Lupa
  close: Zamknij
  map: Mapa zadania
  grid: Diagram {n}
  part: Część {n}
  ask-again: Usunąć wszystkie wpisy i zacząć od nowa?
  ask-print: Wydrukować zadanie puste czy z wpisami?
  print-blank: Puste
  print-entries: Z moimi wpisami
  last-of-level: To jedyne nieukończone zadanie na tym poziomie.
  full-but-wrong: Diagram jest pełny, ale zawiera błąd. Podpowiedź pokaże, gdzie.
  fleet-wrong: Flota nie jest jeszcze poprawna. Podpowiedź pokaże, gdzie jest błąd.
  fleet-left: Wszystkie cyfry są poprawne. Teraz trzeba znaleźć resztę floty.
  full-lines: "Podświetlone pola to woda: ich wiersz lub kolumna ma już wszystkie pola okrętów."
  corners: "Podświetlone pola to woda: nic nie może stykać się z okrętem rogiem."
  no-step: Nie ma tu już kroku, który umielibyśmy opisać.
  ruled-out: wykluczone
  not-yet: To zadanie jeszcze się nie ukazało. Zapraszamy w dniu jego publikacji.
  begun: Rozpoczęte
  done: Rozwiązane
  given-up: Porzucone
  keys: "Klawisze: strzałki przesuwają, cyfry wpisują, N to notatki, H to podpowiedź, Backspace wymazuje, a Ctrl+Z cofa."
  fleet-keys: S zaznacza okręt, W lub M wodę.
  fleet: Flota
  cell: Wiersz {row}, kolumna {column}
  empty: puste
  given: dana
  wrong: błąd
  left: "{digit}: jeszcze {n}"
  ship-of: Okręt o długości {n}
  found: znaleziony
spoken:
  left: "z lewej: {n}"
  top: "u góry: {n}"
  right: "z prawej: {n}"
  bottom: "u dołu: {n}"
  cage: "klatka o sumie {n}: {cells}"
  thermo: "termometr, od zbiorniczka: {cells}"
  arrow: "strzałka, od kółka: {cells}"
  shaded: szare
  region: obszar {n}
  submarine: cały okręt
  left-end: lewy koniec
  right-end: prawy koniec
  top-end: górny koniec
  bottom-end: dolny koniec
  middle: środek
  white: "biała kropka: {cells}"
  black: "czarna kropka: {cells}"
  odd: nieparzysta
  even: parzysta
  bar: "belka: {cells}"
  x: "X: {cells}"
  v: "V: {cells}"
  greater: "znak, najpierw większa: {cells}"
  renban: "wstęga: {cells}"
  whisper: "falista linia: {cells}"
  little-killer: "ukośna linia o sumie {n}: {cells}"
