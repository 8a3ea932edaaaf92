# Polish. The workbench's own words, with the keys of en.yaml. The translation is model-written.
all-work: Moje prace
own-language: Język pracowni
quit: Wyłącz pracownię
has-quit: Pracownia jest wyłączona. Możesz zamknąć tę kartę.
settings: Ustawienia
preview: Podgląd
close: Zamknij
done: Gotowe
cancel: Anuluj
change: Zmień
add: Dodaj
choose: Wybierz…
details: Szczegóły
undo: Cofnij
redo: Ponów
remove: Usuń „{name}”
move-up: Przenieś „{name}” wyżej
move-down: Przenieś „{name}” niżej
more: Więcej ustawień
automatic: Automatycznie
other: Inne…
your-own: Własne
own-colour: Własny kolor
second-ink: Czarny i drugi kolor
choose-file: Wybierz plik
drop-here: Upuść plik tutaj
edit-words: Edytuj ten tekst
edit-as-text: Zmień w widoku tekstu
text-view: Widok tekstu
text-help: To jest plik {name}. Zawiera wszystkie ustawienia, także te, które nie mają własnego pola.
line-of: Wiersz {n} w pliku {name}
saved: Zapisano
saving: Zapisywanie…
unsaved: Jeszcze nie zapisano
stopped: Pracownia nie działa. Uruchom ją ponownie i użyj strony, która się otworzy.
kept: Do tego czasu zmiany zostaną w tej przeglądarce.
changed-elsewhere: Praca została zmieniona gdzie indziej i widzisz tamtą wersję. „Cofnij” przywróci Twoją.
no-job: Nie można otworzyć „{name}”.
needs-attention: Do poprawy

conflict:
  heading: Są dwie wersje
  lead: Praca została w tym samym czasie zmieniona w innej karcie lub innym programie. Niczego nie nadpisano.
  gone: Plik przeniesiono lub usunięto. Twoja wersja nadal tu jest.
  theirs: Użyj tamtej wersji
  copy: Zachowaj moją jako kopię

start:
  heading: Co chcesz przygotować?
  lead: Od razu widzisz prawdziwe strony. Każde zadanie ma dowiedzione jedno rozwiązanie.
  recent: Wróć do pracy
  samples: Albo zacznij od gotowego przykładu
  folder: Praca zapisuje się na bieżąco w {folder}

starter:
  book:
    name: Książka
    about: Gotowa do drukarni, z okładką
    title: Moja książka z sudoku
  daily:
    name: Zadanie na co dzień
    about: Miesiąc zadań do gazety
    title: Sudoku dnia
  worksheet:
    name: Karty dla klasy
    about: Inna karta dla każdego ucznia i klucz dla Ciebie
    title: Piątkowe łamigłówki
  paperback:
    name: Wydanie kieszonkowe
    about: Trzy rodzaje, od łatwych po mistrzowskie
  large-print:
    name: Duży druk
    about: Jedno duże zadanie na stronie
  gift-book:
    name: Książka na prezent
    about: W kolorze, z własnymi stronami
  picture-book:
    name: Książka z obrazkami
    about: Pierwsze zadania, od 4 do 7 lat
  variety:
    name: Rozmaitości
    about: Wiele rodzajów w jednej książce
  samurai:
    name: Książka z samurajami
    about: Pięć zachodzących na siebie diagramów
  christmas:
    name: Książka świąteczna
    about: Obrazki w diagramach i ukryte słowa
  course:
    name: Kurs
    about: Lekcja, a po niej zadania do ćwiczeń
  magazine:
    name: Czasopismo
    about: 64 różne strony, z reklamami
  weekend-page:
    name: Strona weekendowa
    about: Sześć zadań, sponsor i nagroda
  class-set:
    name: Sumy dla klasy
    about: Trzydziestu uczniów, dwa poziomy
  picture-sheet:
    name: Wytnij i wklej
    about: Figury i kafelki do wycięcia

panel:
  contents: Zawartość
  words: Teksty
  look: Wygląd
  cover: Okładka
  printing: Druk
  week: Tydzień
  class: Klasa
  puzzles: Zadania

part:
  interior: Strony
  cover: Okładka
  sheets: Karty
  key: Klucz
  all: Wszystkie strony
  booklet: Broszura do złożenia
  proof: Wszystkie ramki do korekty
page: Strona {n}
previous-page: Poprzednia strona
next-page: Następna strona
larger: Powiększ
smaller: Pokaż całą stronę
go-to: Przejdź do…
by-number:
  open: Przejdź do numeru
  page: Numer strony
  puzzle: Numer zadania
  go: Przejdź
  missing: Zadania {number} nie ma na żadnej stronie.
edition: Wydanie lub tydzień
week: Tydzień {n}
pages: {one: "{n} strona", few: "{n} strony", other: "{n} stron"}
puzzles: {one: "{n} zadanie", few: "{n} zadania", other: "{n} zadań"}
pupils: {one: "{n} uczeń", few: "{n} uczniów", other: "{n} uczniów"}
panels: {one: "{n} ramka", few: "{n} ramki", other: "{n} ramek"}
warnings: {one: "{n} ostrzeżenie", few: "{n} ostrzeżenia", other: "{n} ostrzeżeń"}
spine: Grzbiet {width} mm
suits: Gotowe do druku · {printer}
not-ready: Jeszcze nie można drukować
no-preview: Strony pojawią się tutaj po usunięciu poniższego problemu.
show-me: Pokaż gdzie
undo-change: Cofnij ostatnią zmianę
with-cover: Przygotuj okładkę
deal-again: Wymień wszystkie zadania na nowe
own-puzzles: Własne zadania
add-puzzle: Dodaj zadanie
join-rule: Dodaj kolejną zasadę
themed: Obrazki i ukryte słowa
practice: Techniki do ćwiczenia

plan:
  front: Na początku
  sections: Części
  back: Na końcu
  add-puzzles: Zadania
  add-text: Strona tekstu
  add-file: Z pliku
  new-text: Tu wpisz swój tekst.
  drop: Możesz też upuścić tu obraz, PDF lub plik z zadaniami.

editions:
  help: Każde wydanie ma te same zadania i numery oraz własne pliki.
  add: Kolejne wydanie
  add-tablet: Wydanie na tablet
  edition: Wydanie {n}
  papers: Obsługiwane gazety
  papers-help: Każda gazeta dostaje te same zadania i może mieć własny tytuł, język, szerokość i numery.
  add-paper: Kolejna gazeta
  paper: Gazeta {n}
  name: Nazwa
  name-help: To nazwa folderu. Nie jest drukowana.
  name-taken: Podaj nazwę, która nie jest jeszcze zajęta.
  same: Jak w ustawieniach głównych
turns:
  heading: Zadania na zmianę
  help: Zadania idą po kolei według każdej listy, a po jej końcu od początku.
  kind: Rodzaje na zmianę
  level: Poziomy na zmianę
  size: Rozmiary na zmianę
  pattern: Obrazki na zmianę
  choose: Zaznaczone obrazki występują na zmianę. Naciśnij obrazek, aby go dodać lub usunąć.
symbols:
  own: Użyj własnych obrazków
  more: Dodaj obrazki
  help: Dodaj po jednym obrazku na cyfrę, na przykład cztery dla 4×4. Wybierz różne kształty. Podpowiedzi używają nazw plików.
house:
  heading: Własny poziom
  name: Nazwa nowego poziomu
  name-help: Ta nazwa jest drukowana przy zadaniach, na przykład „Do kawy”.
  make: Utwórz
  help: Te ustawienia działają wszędzie, gdzie dla tego rodzaju i rozmiaru wybrano „{name}”.
changes:
  help: Wprowadź od wybranego dnia inny tydzień, tytuł lub sponsora. Wcześniejsze dni się nie zmienią.
  add: Dodaj zmianę
  from: Od {date}
  date: Pierwszy dzień zmiany
  date-taken: Tego dnia zaczyna się już inna zmiana.
  week: Inne zadania w tygodniu
  no-sponsor: Od tego dnia bez sponsora
  nothing: Na razie bez zmian
  same: Jak dotąd
groups:
  heading: Grupy z Twojej listy
  help: Wybierz poziom, aby nadać go całej grupie.
  column: Kolumna {n}
  mixed: Różne poziomy
game:
  help: Aby sprawdzić rozpoczętą grę, wklej zadanie, a pod nim grę. Z gry zapisanej przez program odczytywane jest tylko zadanie.
  is-game: To rozpoczęta gra
  is-puzzle: To kolejne zadanie
  found: "W wierszu {line} zaczyna się rozpoczęta gra. Wpisane cyfry: {written}."
  wrong: "Błędne, zaznaczone na czerwono: {wrong}."
  right: Żadna nie jest błędna.
  show: Pokaż grę
areas:
  heading: Obok zadań
  help: Wypełniają w tej kolejności wolne miejsca na stronach tej części.
  add-picture: Dodaj reklamę lub obraz
  add-text: Dodaj tekst
lock:
  lock: Zablokuj zadania
  locked: Zablokowane
  unlock: Odblokuj zadania
  lock-help: Zablokuj je po korekcie lub rozdaniu kart. Teksty i wygląd nadal będzie można zmieniać, ale zadań i numerów już nie.
  unlock-help: Zadania i numery znów będą mogły się zmienić i przestać pasować do wydrukowanych egzemplarzy.
  build-first: Najpierw utwórz pliki, aby zablokować to, co poszło do druku.
  adding: Zadania są zablokowane. Dodane zostaną wydrukowane po ostatnim, aby żaden numer się nie zmienił.
  keep-files: Następne pliki zastąpią obecne. Pobierz je najpierw, jeśli chcesz je zachować.
no-record: Ta praca nie prowadzi rejestru zadań, więc nie można ich wymieniać ani blokować.
puzzle-named: Zadanie {name}
press-puzzle: Zobacz poziom i kroki
press-hint: Kliknij zadanie, aby zobaczyć kroki lub je wymienić.
rating: Ocena
steps: {one: "Rozwiązane w {n} kroku", few: "Rozwiązane w {n} krokach", other: "Rozwiązane w {n} krokach"}
show-answer: Pokaż rozwiązanie
replace: Wymień to zadanie
replace-help: Zastąpi je inne, równie trudne, a to już nie wróci.
is-own: To własne zadanie lub przedruk, więc nie można utworzyć innego w jego miejsce.
builds-first: Wymiana zadania lub oznaczenie daty jako wysłanej najpierw tworzy pliki.

verdict:
  unique: Dokładnie jedno rozwiązanie
  multiple: {one: "{n} rozwiązanie", few: "{n} rozwiązania", other: "{n} rozwiązań"}
  many: "Liczba rozwiązań: co najmniej {n}"
  none: Brak rozwiązania
  unproven: Nie udało się dowieść
  filled: Już wypełnione
  wrong-solution: Zapisane rozwiązanie jest błędne

advice:
  multiple: Zaznaczone pola można wypełnić na kilka sposobów. Wpisz cyfrę w jedno z nich i sprawdź ponownie.
  cells: Spójrz na zaznaczone pola. W jednym z nich jest zapewne pomyłka.
  none: Wskazówki są sprzeczne. Porównaj je z oryginałem.
  unproven: Szukanie trwało zbyt długo. Zadanie zapewne wymaga więcej wskazówek.
  unique: Porównaj rozwiązanie z oryginałem.

check:
  heading: Sprawdź własne zadania
  lead: Zobacz, czy każde ma jedno rozwiązanie, jak jest trudne i dlaczego.
  file: Z pliku
  grid: Wpisz diagram
  paste: Albo wklej zadania lub link
  clear: Wyczyść
  cell: Wiersz {row}, kolumna {column}
  type-help: Wpisuj cyfry. Spacja zostawia pole puste, a strzałki przesuwają kursor.
  empty: Upuść plik z zadaniami na tę stronę albo wpisz diagram. Wynik pojawi się tutaj.
  summary: "Poprawne: {sound} · Błędne: {unsound} · Powtórki: {repeats}"
  repeats: Powtarza zadanie {n}
each-week: Co tydzień
paper-on: "Gazeta wychodzi: {day}"
no-paper: Bez wydania
skipped: Pominięte
number: Nr {n}
next-range: Przejdź do kolejnego miesiąca
previous-month: Poprzedni miesiąc
next-month: Następny miesiąc
true-size: "Rzeczywisty rozmiar: {width} × {height} mm"
resend: "Te ramki zmieniły się od utworzenia plików. Utwórz pliki i wyślij je ponownie: {dates}"

day:
  planned: Jeszcze nie utworzono
  built: Utworzono
  sent: Wysłano
  resend: Wyślij ponownie
  skip: Bez wydania tego dnia
  unskip: Przywróć wydanie
  special: Zadanie specjalne…
  usual: Wróć do zwykłego zadania
  lock: Oznacz jako wysłane do tego dnia
  unlock: Oznacz jako niewysłane od tego dnia
  outside: Ta data leży poza wybranym okresem.
  skip-several: Kilka dni bez wydania…
  skip-from: "Początek przerwy: {date}"
  skip-to: Ostatni dzień bez wydania
  skip-panels: Pomiń te dni ({count})
  sent-help: Aby pominąć ten dzień lub zmienić zadanie, najpierw oznacz go jako niewysłany.
  unskip-all: Przywróć wszystko od {from} do {to}

class:
  who: Kto jest w klasie?
  paste: Wklej tu uczniów, po jednym w wierszu, albo upuść listę klasy.
  paste-again: Wklej lub upuść inną listę, aby zastąpić obecną.
  use-names: Użyj tej listy
  choose-list: Wybierz listę klasy
  left-out: "Pominięto, bo to nie uczniowie: {rows}"
  missing: Tych uczniów nie ma na nowej liście
  missing-help: Kto zostaje w klasie?
  keep-ticked: Zachowaj zaznaczonych
  only-new: Użyj tylko nowej listy
  name_column: W której kolumnie są uczniowie? Podaj jej nagłówek lub numer.
  pupil_rows: W których wierszach są uczniowie? Na przykład 2-31.
  tab: W którym arkuszu jest klasa?
  encoding: Jakie kodowanie ma plik? Na przykład windows-1250.
  read-again: Wczytaj listę ponownie
  which-puzzle: Jakie zadanie?
  no-names: Karty bez imion
  names: Uczniowie i poziomy
  names-help: W razie potrzeby popraw listę. Uczeń może dostać inny poziom, a karta tego nie zdradzi.
  name: Imię i nazwisko ucznia {n}
  group-of: "Poziom: {name}"
  as-class: Jak klasa
  group: Grupa {n}
  add: Dodaj ucznia
  alone: "Karty tylko dla: {name}"
  alone-help: Gdy uczeń dołączy później lub zgubi kartę, naciśnij drukarkę obok nazwiska. Pozostali zachowają swoje zadania.
files: Pliki
open: Otwórz
print: Drukuj
download: Pobierz

build:
  files: Utwórz pliki
  sheets: Utwórz karty
  building: Tworzenie plików
  not-built: Nie utworzono plików
  unchanged: Wcześniejsze pliki pozostały bez zmian.
  passed: Sprawdzone, bez uwag · {printer}
  proved: "Dowiedzione zadania: {puzzles}. Odczytane i porównane strony: {pages}."
  none: Nie ma jeszcze plików.
  earlier: To ostatnio utworzone pliki. Utwórz je ponownie, aby uwzględnić późniejsze zmiany.
  resend: Zastępują ramki, które są już nieaktualne.
  others: {one: "Jeszcze {n} plik", few: "Jeszcze {n} pliki", other: "Jeszcze {n} plików"}
  zip: Pobierz wszystko jako zip
  folder: Są też w {folder}
  set-aside: Wcześniejsze pliki, które mogą się przydać, przeniesiono do folderu „set-aside”.
  take-down: "Usuń te strony ze swojej witryny: {files}"
  own-zip: Pobierz jako zip
  new-pupils: "Ci uczniowie mają kartę po raz pierwszy: {names}"
  changed-sheets: "Wydrukuj ponownie karty tych uczniów, bo się zmieniły: {names}"
  renumbered: "Zadania o innym numerze niż we wcześniejszych plikach: {count}"
  each-week: Każdy tydzień osobno
  whole-term: Wszystkie tygodnie

stage:
  dealing: Tworzenie zadań
  drawing: Rysowanie stron
  writing: Zapisywanie plików
  verifying: Sprawdzanie zadań
  proofreading: Korekta
  other: Trwa praca

fault:
  other: W tej postaci nie da się tego użyć.
  few-pages: Liczba stron to {pages}, a ta drukarnia wymaga co najmniej {least}. Dodaj zadania lub strony na notatki.
  many-pages: Liczba stron to {pages}, a ta drukarnia oprawia najwyżej {most}. Usuń zadania lub umieść ich więcej na stronie.
  exact-pages: Potrzebna liczba stron to {pages}, czyli więcej, niż ustawiono. Zwiększ ją lub usuń zadania.
  range: Wybierz liczbę od {least} do {most}.
  whole: Wpisz liczbę całkowitą, na przykład 12.
  length: Wpisz wymiar z jednostką, na przykład 85mm, 7cm lub 6x9in.
  paper-size: Ta drukarnia nie drukuje tego formatu na tym papierze. Wybierz inny papier lub mniejszy format.
  page-size: Ta drukarnia nie drukuje w tym formacie. Wybierz inny format lub inną drukarnię.
  spine: Ta drukarnia sama oblicza grzbiet. Zapytaj o jego szerokość i wpisz ją w karcie Okładka. Dla czasopisma zszywanego wpisz 0 mm.
  isbn: Potrzebny jest poprawny 13-cyfrowy ISBN.
  date: Wybierz datę z kalendarza.
  dates: Daty są w złej kolejności.
  no-days: W żadnym z tych dni gazeta nie wychodzi. Zaznacz dzień tygodnia lub wydłuż okres.
  needed: Wymagane pole jest puste. Wypełnij je.
  outside: Ten plik leży poza folderem pracowni. Upuść go tutaj, aby użyć kopii.
  no-file: Tego pliku już nie ma. Wybierz go ponownie.
  file-sort: Nie można tu użyć takiego pliku. Obrazy mogą być w formacie PNG, JPEG, SVG lub PDF.
  large-file: Ten plik ma ponad {most} MB.
  coarse: Ten obraz byłby w druku nieostry ({dpi} dpi). Użyj większego oryginału.
  glyph: Żaden krój nie ma znaku {character}. Pomiń go lub użyj innego.
  layout: W tym układzie diagramy byłyby za małe. Umieść ich mniej na stronie lub wybierz większy format.
  room: Brakuje miejsca. Wybierz większy format lub umieść w nim mniej.
  locked: Te zadania są zablokowane i nie mogą się zmienić. Najpierw je odblokuj.
  past: Ta data już minęła, więc zadanie zapewne wydrukowano.
  level: Ten rodzaj zadania nie występuje w takim poziomie i rozmiarze. Wybierz inny.
  word-letters: W słowie „{word}” powtarza się litera {letter}. Wybierz słowo bez powtórzeń.
  word-length: Liczba liter w słowie „{word}” to {has}, a ten diagram wymaga {needs}.
  pattern-size: Ten obrazek nie występuje w tym rozmiarze. Wybierz inny obrazek lub diagram.
  pattern-level: Żadne zadanie tego rodzaju i poziomu nie tworzy tego obrazka. Wybierz łatwiejszy poziom lub inny obrazek.
  technique: Te techniki nie pasują do tego poziomu. Wybierz inny poziom lub inne techniki.
  not-for-kind: To nie pasuje do tego rodzaju zadania. Usuń to lub wybierz inny rodzaj.
  few-symbols: "Ta plansza wymaga obrazków lub liter w liczbie {needs}. Podano: {has}."
  not-found: Nie udało się utworzyć dość takich zadań. Zmniejsz ich liczbę lub zmień poziom.
  no-puzzles: W tym pliku nie znaleziono zadań.
  repeat: Jedno z Twoich zadań występuje dwa razy. „Sprawdź własne zadania” pokaże które.
  unknown-value: „{value}” nie ma wśród możliwości. Sprawdź pisownię lub wybierz z listy.
  unsound: Jedno z Twoich zadań nie ma dokładnie jednego rozwiązania. „Sprawdź własne zadania” pokaże dlaczego.
  syntax: Nie można odczytać zaznaczonego wiersza. Poszukaj brakującego dwukropka, nawiasu lub cudzysłowu.
  unknown-key: Nie ma ustawienia „{key}”. Sprawdź pisownię w widoku tekstu.
  changed: Coś zmieniło się po narysowaniu podglądu. Obejrzyj strony jeszcze raz i spróbuj ponownie.
  game: Ta plansza to zadanie powyżej z większą liczbą wypełnionych pól. Wskaż, czym jest.
  same-picture: Dwa z tych obrazków są takie same lub mają tę samą nazwę. Usuń jeden.
  turns: "Część musi mieć co najmniej tyle zadań, ile pozycji ma lista: {listed}."
  class-changed: Niektóre zadania się zmieniły, więc rozwiązania dla klasy byłyby nieaktualne. Najpierw utwórz karty dla całej klasy.

key:
  title: Tytuł
  subtitle: Podtytuł
  author: Autor
  publisher: Wydawca
  isbn: ISBN
  copyright: Nota o prawach autorskich
  language: Język w druku
  wording: Własne sformułowania
  seed: Numer losowania
  logo: Logo
  introduction: Wstęp
  printer: Drukarnia
  page: Format strony
  job/pages: Dokładna liczba stron
  pages: Które strony
  job/fill: Na wolnych stronach
  fill: Wypełnij wolne strony tą częścią
  booklet: Utwórz też broszurę do złożenia
  formats: Formaty plików
  dpi: Ostrość plików graficznych
  colour: Kolory druku
  colour-profile: Profil kolorów
  theme: Motyw
  layout: Układ
  answers/layout: Układ rozwiązań
  border: Obramowanie
  corners: Narożniki
  fonts: Kroje pisma
  hyphenate: Dziel wyrazy
  justify: Justuj akapity
  levels: Własne poziomy
  editions: Wydania
  changes: Zmiany od daty
  margins: Marginesy
  top: Góra
  bottom: Dół
  inside: Wewnątrz
  outside: Na zewnątrz
  bleed: Drukuj do krawędzi papieru (spad)
  web: Wydanie internetowe
  url: Adres strony
  qr: Drukuj kody QR
  mistakes: Pokazuj błędy
  until: Publikuj do dnia
  parts: Elementy książki
  half-title: Strona przedtytułowa
  parts/title: Strona tytułowa
  parts/copyright: Strona redakcyjna
  contents: Umieść w spisie treści
  parts/contents: Spis treści
  how-to-play: Zasady gry
  openers: Strona otwierająca każdą część
  running-heads: Nagłówki u góry stron
  running-head: Nagłówek u góry
  page-numbers: Numery stron
  page-number: Numer strony
  level-marks: Znaczniki poziomu
  answer-pages: Podaj, gdzie jest rozwiązanie
  time-line: Miejsce na czas
  date-line: Miejsce na datę
  blank-pages: Zaczynaj części na prawej stronie
  banners: Paski z nazwą części
  rules: Drukuj zasady
  parts/rules: Zasady pod każdym diagramem
  hints: Podpowiedzi
  first-moves: Narysuj pierwsze ruchy
  walkthroughs: Rozwiązania krok po kroku
  for-children: Prosty język dla dzieci
  answers: Rozwiązania
  notes: Strony na notatki
  design: Projekt
  cover/colour: Kolor
  accent: Drugi kolor
  cover/back: Tekst z tyłu okładki
  series: Seria
  volume: Tom
  art: Własna grafika okładki
  words: Tytuły na grafice
  words-colour: Kolor tych tytułów
  highlight: Słowa dużym pismem
  line: Wiersz pod tytułem
  flash: Hasło reklamowe
  sample: Zadanie z tyłu okładki
  barcode: Kod kreskowy
  template: Utwórz szablon dla grafika
  listing: Utwórz obraz do sklepu
  paper: Papier
  binding: Oprawa
  spine: Szerokość grzbietu
  text: Tekst
  picture: Obraz
  pdf: PDF
  lesson: Lekcja
  fit: Rozmiar na stronie
  side: Początek
  align: Wyrównanie
  position: Położenie
  type-size: Wielkość pisma
  kind: Rodzaj zadania
  level: Poziom
  size: Diagram
  count: Ile
  file: Plik z zadaniami
  starters: Zadania do przekształcenia
  reprint: Przedruk z
  input-format: Format pliku
  as-classic: Weź tylko podane cyfry
  ignore-remarks: Pomiń uwagi w pliku
  pattern: Obrazek z cyfr
  shade-givens: Zacieniuj obrazek
  word: Ukryte słowo
  word-in: Gdzie ukryć słowo
  symbols: Cyfry lub obrazki
  pencil-marks: Drukuj kandydatów
  givens: Liczba podanych cyfr
  blanks: Puste pola
  sums: Podane sumy kanapkowe
  reveals: Podane pola statków
  clues: Liczba wskazówek
  grids: Położenie diagramów
  longest: Najdłuższa klatka lub linia
  symmetry: Układ podanych cyfr
  rung: Najtrudniejszy potrzebny krok
  fleet: Najtrudniejszy krok dla statków
  technique: Każde zadanie ma wymagać
  techniques: Dopuść tylko te
  effort: Czas rozwiązywania
  share-page: Kontynuuj po poprzedniej części
  order: Kolejność
  from: Pierwsza data
  to: Ostatnia data
  first: Data pierwszego wydania
  number: Numer pierwszego wydania
  width: Szerokość
  height: Wysokość
  credit: Podpis
  byline: Autor zadania
  sponsor: Tekst sponsora
  file-names: Nazwy plików
  answers/day: Rozwiązanie w każdej ramce
  upside-down: Drukuj do góry nogami
  separate: Zapisz w osobnym pliku
  prize: Nagroda
  solution: Rozwiązanie ukaże się po
  closes: Koniec zgłoszeń po
  cells: Zacieniowane pola
  entry: Jak wziąć udział
  class: Klasa
  date: Data
  instructions: Własne polecenie
  group-column: Kolumna grup na liście
  pupils-per-page: Uczniów na kartce
  weeks: Liczba tygodni
  same-sheet: Daj wszystkim te same zadania
  show-level: Drukuj poziom
  tiles: Kafelki do wycięcia
  sums-table: Tabela sum kanapkowych
  like: Zacznij od poziomu
  change/number: Numeruj od nowa od

help:
  text: Zacznij wiersz od „# ”, aby uzyskać nagłówek, a kursywę ujmij w *gwiazdki*. Wiersz taki jak ![](garland.svg) drukuje obraz z tego pliku.
  job/pages: Zostaw puste, aby było ich tyle, ile trzeba.
  art: Gotowy przód lub cała okładka zamiast projektu.
  spine: Tylko gdy drukarnia podaje szerokość, na przykład 6mm. Dla czasopisma zszywanego wpisz 0 mm.
  job/height: Zostaw puste, aby dopasować.
  word: Słowo z tyloma różnymi literami, ile cyfr ma diagram.
  seed: Ten sam numer daje te same zadania.
  techniques: Techniki z łatwiejszego poziomu nadal mogą być potrzebne. Bez zaznaczenia decyduje poziom.
  effort: Mniej więcej w minutach, na przykład 5-8.
  givens: Liczba lub zakres, na przykład 30-34.
  blanks: Liczba lub zakres, na przykład 30-34.
  clues: Liczba lub zakres, na przykład 8-12.
  dpi: Dla PNG i TIFF, w punktach na cal. Drukarnia może podać liczbę, na przykład 600.
  colour-profile: Tylko gdy drukarnia dostarcza plik .icc.
  cover/words: Jeśli na grafice nie ma tytułu, wybierz, gdzie go wydrukować.
  justify: Wyrównuje długość wierszy w akapicie.
  margins: Pusty brzeg wokół strony, na przykład 15mm.
  pencil-marks: Pokazuje w każdym pustym polu małe cyfry, które mogą tam stać.
  share-page: Część zaczyna się na stronie, na której skończyła się poprzednia, jeśli jest miejsce.
  url: Adres zadań w sieci, na przykład https://example.org/sudoku/
  until: Późniejsze daty nie trafią na stronę.
  file-names: Na przykład sudoku-{date}. Możesz użyć {date}, {number}, {kind} i {level}.
  entry: Wpisz {number} w miejscu numeru zadania.
  reveals: Liczba lub zakres, na przykład 2-4.
  pages: Na przykład 1, 3-4. Puste pole oznacza wszystkie.
  type-size: Z jednostką, na przykład 12pt.
  width: Z jednostką, na przykład 85mm.
  line: Zamiast liczby zadań i ich poziomów.
  flash: Kilka słów na plakietce, na przykład „Duży druk”.
  ignore-remarks: Wybierz Tak, jeśli tytuły i uwagi nie dodają żadnej zasady.

value:
  "true": Tak
  "false": Nie
  none: Brak
  any: Dowolnie
  kdp: Amazon KDP
  ingram: IngramSpark
  lulu: Lulu
  offset: Druk offsetowy
  newsprint: Druk gazetowy
  office: Drukarka biurowa
  tablet: Tablet
  letter: US Letter
  pdf: PDF
  png: PNG
  svg: SVG
  eps: EPS
  tif: TIFF
  html: Strony internetowe
  black: Tylko czarny
  full: Pełny kolor
  white: Biały
  cream: Kremowy
  paperback: Miękka
  hardcover: Twarda
  notes: Strony na notatki
  puzzles: Więcej zadań
  blank: Puste strony
  one-up: Jedno na stronie
  two-up: Dwa na stronie
  four-up: Cztery na stronie
  six-up: Sześć na stronie
  large-print: Duży druk
  feature: Zadanie główne
  half-advert: Z reklamą na pół strony
  answer-strip: Z paskiem rozwiązań
  key-two: Dwa na stronie
  key-four: Cztery na stronie
  key-six: Sześć na stronie
  key-nine: Dziewięć na stronie
  key-twelve: Dwanaście na stronie
  key-twenty: Dwadzieścia na stronie
  tall: Pionowy
  wide: Poziomy
  layout=page: Cała strona
  fit=page: Cała strona
  margins: W marginesach
  previous: Z poprzedniego wydania
  same: Własne
  bestseller: Bestseller
  classic: Klasyczny
  gift: Prezentowy
  ink-saver: Oszczędny
  literary: Literacki
  modern: Nowoczesny
  playful: Zabawny
  children: Dla dzieci
  framed: W ramce
  magazine: Czasopismo
  paper: Zwykły papier
  tiles: Kafelki
  spring: Wiosna
  summer: Lato
  autumn: Jesień
  winter: Zima
  digits: Cyfry
  letters: Litery
  shapes: Figury
  animals: Zwierzęta
  fruit: Owoce
  vehicles: Pojazdy
  side=left: Na lewej stronie
  side=right: Na prawej stronie
  left: Do lewej
  right: Do prawej
  centre: Do środka
  top: U góry
  middle: Pośrodku
  bottom: U dołu
  line: Linia
  double: Podwójna linia
  dots: Kropki
  stitches: Ścieg
  waves: Fale
  chequers: Szachownica
  squares: Kwadraty
  fans: Wachlarze
  leaves: Liście
  stars: Gwiazdki
  light: Cienkie
  sans: Bezszeryfowe
  serif: Szeryfowe
  half-turn: Tak samo do góry nogami
  mirror: Lustrzana
  diagonal: Przekątna
  row: Wiersz
  effort: Od najłatwiejszego
  order=file: Bez sortowania
  heart: Serce
  tree: Choinka
  star: Gwiazda
  egg: Jajko
  anchor: Kotwica
  angel: Anioł
  apple: Jabłko
  bauble: Bombka
  bell: Dzwonek
  boat: Łódka
  butterfly: Motyl
  cake: Tort
  cat: Kot
  cross: Krzyż
  crown: Korona
  cup: Filiżanka
  diamond: Romb
  fish: Ryba
  ghost: Duch
  pattern=gift: Prezent
  house: Dom
  moon: Księżyc
  mushroom: Grzyb
  pumpkin: Dynia
  rabbit: Królik
  ring: Pierścionek
  rocket: Rakieta
  smile: Uśmiech
  snowflake: Śnieżynka
  snowman: Bałwan
  spider: Pająk
  stocking: Skarpeta
  sun: Słońce
  trophy: Puchar
  tulip: Tulipan
  whiteboard: Tablica interaktywna
  counts: Liczenie pól okrętów
  lines: Dopasowanie okrętów do linii
  fleet: Ustawianie brakujących okrętów
  hints=diagrams: Opisy i rysunki
  hints=words: Tylko opisy
  hints=nudges: Tylko naprowadzenie
  hints=steps: Tylko krok
  walkthroughs=first: Pierwsze z każdej części
  walkthroughs=all: Wszystkie zadania
  rung=1: Cyfra z jednym miejscem
  rung=2: Pole z jedną cyfrą
  rung=3: Pary i trójki
  rung=4: X-wing i podobne układy
  rung=5: Długie łańcuchy wniosków
