# Spanish. Model-written: have a native speaker read it before you print.
code_page: windows-1252
untitled: Sudoku
locale: es
kind:
  classic: Sudoku clásico
  sandwich: Sudoku sándwich
  battleship: Sudoku batalla naval
  battleship-linked: Sudoku batalla naval enlazada
  fleet: Batalla naval
  killer: Sudoku killer
  thermo: Sudoku termómetro
  arrow: Sudoku flechas
  skyscraper: Sudoku rascacielos
  diagonal: Sudoku diagonal
  samurai: Sudoku samurái
  twodoku: Twodoku
  butterfly: Sudoku mariposa
  gattai: Sudokus superpuestos
  jigsaw: Sudoku irregular
  diagonal+killer: Sudoku killer diagonal
  anti-knight: Sudoku anticaballo
  kropki: Sudoku kropki
  odd-even: Sudoku par-impar
  consecutive: Sudoku consecutivo
  non-consecutive: Sudoku no consecutivo
  xv: Sudoku XV
  greater-than: Sudoku mayor que
  windoku: Windoku
  anti-king: Sudoku antirrey
  renban: Sudoku renban
  whispers: Sudoku susurros
  little-killer: Sudoku pequeño killer
level: {starter: Inicial, gentle: Muy fácil, easy: Fácil, medium: Medio, hard: Difícil, expert: Experto, master: Maestro, beyond: Extremo}
set:
  digits: las cifras del 1 al {last}
  extended: las cifras del 1 al 9 y las letras de la A a la {last}
  symbols: "{list}"
  pictures: cada dibujo
  numbers: cada número
  numbers-or-symbols: cada número o símbolo
picture: {
  star: estrella, circle: círculo, triangle: triángulo, square: cuadrado, heart: corazón, cross: cruz, moon: luna, diamond: rombo, arrow: flecha,
  cat: gato, fish: pez, owl: búho, frog: rana, pig: cerdo, duck: pato, rabbit: conejo, ladybird: mariquita, elephant: elefante,
  apple: manzana, banana: plátano, grapes: uvas, watermelon: sandía, pineapple: piña, cherries: cerezas, pear: pera, strawberry: fresa, orange: naranja,
  car: coche, boat: barco, rocket: cohete, train: tren, balloon: globo, plane: avión, bicycle: bicicleta, tractor: tractor, bus: autobús}

rules:
  grid: Complete la cuadrícula de modo que cada fila, cada columna y cada bloque contenga {set} una sola vez.
  classic: ""
  samurai: "Un bloque común a varias cuadrículas debe valer para todas. Ninguna cuadrícula se resuelve sola: los bloques comunes llevan de una a otra."
  twodoku: "Un bloque común a varias cuadrículas debe valer para todas. Ninguna cuadrícula se resuelve sola: los bloques comunes llevan de una a otra."
  butterfly: "Un bloque común a varias cuadrículas debe valer para todas. Ninguna cuadrícula se resuelve sola: los bloques comunes llevan de una a otra."
  gattai: "Un bloque común a varias cuadrículas debe valer para todas. Ninguna cuadrícula se resuelve sola: los bloques comunes llevan de una a otra."
  sandwich: |-
    Un número junto a una fila o sobre una columna es la suma de las cifras situadas entre el 1 y el {last} de esa línea. El 1 y el {last} pueden ir en cualquier orden y no se cuentan.
    Una suma de 0 significa que son vecinos. En una línea sin número no se aplica esta regla.
  battleship: |-
    La cuadrícula esconde también la flota dibujada debajo. Los barcos son rectos, horizontales o verticales, y nunca se tocan, ni siquiera por una esquina. El número a la derecha de cada fila y bajo cada columna cuenta sus casillas de barco.
    Una casilla sombreada es parte de un barco; un barco también puede estar bajo una cifra impresa. El sudoku y la flota son dos juegos distintos. Resueltos ambos, copie las cifras de cada barco sobre sus signos de interrogación.
  battleship-linked: |-
    La cuadrícula esconde también la flota dibujada debajo. Cada barco está sobre las mismas cifras que muestra, leídas en cualquier sentido. Los barcos son rectos, no cubren cifras impresas y nunca se tocan, ni por una esquina.
    Un número a la derecha de una fila o bajo una columna cuenta sus casillas de barco. Ni el sudoku ni la flota pueden resolverse por separado.
  fleet: |-
    Encuentre la flota dibujada bajo la cuadrícula. Los barcos son rectos, horizontales o verticales, y nunca se tocan, ni por una esquina. El número a la derecha de cada fila y bajo cada columna cuenta sus casillas de barco.
    Un círculo es un barco de una casilla, una pieza redondeada es un extremo y un cuadrado es una parte central. Las olas indican agua.
  killer: Las cifras de una jaula de línea discontinua suman el número pequeño de su esquina. Ninguna cifra se repite en una jaula.
  thermo: En cada termómetro, las cifras crecen desde el bulbo hasta la punta. No tienen que ser consecutivas.
  arrow: Las cifras a lo largo de una flecha suman la cifra de su círculo. Pueden repetirse si las demás reglas lo permiten.
  skyscraper: "Cada cifra es un edificio de esa altura. Un número exterior cuenta los edificios que se ven desde allí: uno más alto tapa todos los más bajos que tiene detrás."
  diagonal: Cada una de las dos diagonales sombreadas también debe contener {set} una sola vez.
  jigsaw: ""
  anti-knight: Dos casillas separadas por un salto de caballo de ajedrez deben ser distintas. El caballo avanza dos casillas en línea recta y luego una hacia un lado.
  kropki: Un punto blanco une dos cifras que difieren en 1. Un punto negro une dos cifras de las que una es el doble de la otra. Entre un 1 y un 2 puede haber cualquiera de los dos.
  diagonal-lined: Cada una de las dos diagonales marcadas con una línea también debe contener {set} una sola vez.
  odd-even: Una casilla con un círculo gris lleva una cifra impar, y una con un cuadrado gris, una cifra par. Una casilla sin marca puede llevar cualquiera de las dos.
  consecutive: Una barra une dos cifras vecinas que difieren en 1. Aparecen todas las barras, así que dos vecinas sin barra nunca difieren en 1.
  non-consecutive: Dos casillas que comparten un lado nunca llevan cifras que difieran en 1. Así, un 4 no tiene ni un 3 ni un 5 al lado, encima o debajo.
  xv: Dos cifras con una X entre ellas suman 10. Dos cifras con una V entre ellas suman 5.
  greater-than: Un signo entre dos casillas se abre hacia la cifra mayor y apunta a la menor. Donde no hay signo, cualquiera de las dos puede ser la mayor.
  windoku: Cada una de las cuatro ventanas sombreadas también debe contener {set} una sola vez.
  anti-king: Dos casillas que se tocan, aunque sea por una esquina, deben ser distintas. Están a un movimiento del rey de ajedrez.
  renban: Las cifras de una cinta son todas distintas y forman una serie sin saltos, en cualquier orden, como 4, 2, 5, 3. Puede haber series sin cinta.
  whispers: En una línea ondulada, cada cifra difiere de la siguiente en {gap} o más. Las cifras pueden repetirse si las demás reglas lo permiten, y donde no hay línea vale cualquier diferencia.
  little-killer: Un número fuera de la cuadrícula es la suma de las cifras de la diagonal que señala su flecha. Pueden repetirse si las demás reglas lo permiten. Una diagonal sin número puede tener cualquier suma.
short:
  grid: Cada fila, columna y bloque debe contener {set} una sola vez.
  classic: ""
  samurai: ""
  twodoku: ""
  butterfly: ""
  gattai: ""
  sandwich: Cada número exterior es la suma de las cifras entre el 1 y el {last} de su línea.
  battleship: Encuentre también la flota. Los números exteriores cuentan casillas de barco, las sombreadas son barco, y los barcos nunca se tocan, ni por una esquina. Por último, copie las cifras de cada barco sobre sus interrogantes.
  battleship+sandwich: Cada suma es la de las cifras entre el 1 y el {last} de su línea. Encuentre también la flota. Cada recuento indica las casillas de barco de su línea, las sombreadas son barco, y los barcos nunca se tocan, ni por una esquina. Por último, copie las cifras de cada barco sobre sus interrogantes.
  battleship-linked: Los barcos están sobre las cifras que muestran, leídas en cualquier sentido, nunca sobre una cifra impresa. No se tocan, ni por una esquina. Los números exteriores cuentan casillas de barco.
  fleet: Los barcos escondidos son rectos y nunca se tocan, ni por una esquina. Los números exteriores cuentan casillas de barco, y las olas son agua.
  killer: Las cifras de una jaula son todas distintas y suman su número pequeño.
  thermo: En un termómetro, las cifras crecen del bulbo a la punta.
  arrow: Las cifras de una flecha suman la cifra de su círculo.
  skyscraper: Las cifras son alturas. Un número exterior cuenta las que se ven desde allí; las más altas tapan a las más bajas.
  diagonal: Lo mismo vale para cada diagonal sombreada.
  jigsaw: ""
  anti-knight: Las casillas a un salto de caballo deben ser distintas.
  kropki: Un punto blanco une cifras que difieren en 1; uno negro, una cifra y su doble.
  diagonal-lined: Lo mismo vale para cada diagonal marcada.
  odd-even: Los círculos grises son impares y los cuadrados grises, pares; las demás casillas son libres.
  consecutive: "Las vecinas con barra difieren en 1, y las demás nunca: aparecen todas las barras."
  non-consecutive: Las casillas que comparten un lado nunca difieren en 1.
  xv: Las cifras unidas por una X suman 10; por una V, 5.
  greater-than: Cada signo apunta a la cifra menor. No aparecen todos.
  windoku: Lo mismo vale para cada ventana sombreada.
  anti-king: Las casillas que se tocan, incluso por una esquina, deben ser distintas.
  renban: Cada cinta lleva una serie de cifras consecutivas, en cualquier orden.
  whispers: En una línea ondulada, las vecinas difieren en {gap} o más.
  little-killer: Un número exterior es la suma de la diagonal que señala su flecha; en ella las cifras pueden repetirse.
screen:
  battleship: Encuentre también la flota. Los números exteriores cuentan casillas de barco, las sombreadas son barco, y los barcos nunca se tocan, ni por una esquina.
  battleship+sandwich: Cada suma es la de las cifras entre el 1 y el {last} de su línea. Encuentre también la flota. Cada recuento indica las casillas de barco de su línea, las sombreadas son barco, y los barcos nunca se tocan, ni por una esquina.
child:
  grid: Rellena las casillas vacías. Cada fila, cada columna y cada bloque debe tener {set}, una sola vez.
  classic: ""
  sandwich: Busque el 1 y el {last} de una línea. Los números que hay entre ellos suman el número de fuera. Si es 0, el 1 y el {last} están juntos.
  battleship: Después busca los barcos. Son rectos y nunca se tocan, ni por una esquina. Un número de fuera te dice cuántas casillas de su línea son barco. Las casillas grises son barco. Al final, copia los números de cada barco sobre sus interrogantes.
grid:
  fleet: ""
  samurai: "Hay cinco cuadrículas de 9×9 superpuestas: una en cada esquina y otra en el centro. En cada cuadrícula, cada fila, columna y bloque debe contener una sola vez {set}."
  twodoku: "Hay dos cuadrículas de 9×9 superpuestas. En cada cuadrícula, cada fila, columna y bloque debe contener una sola vez {set}."
  butterfly: "Hay cuatro cuadrículas de 9×9 superpuestas, una en cada esquina del cuadrado. En cada cuadrícula, cada fila, columna y bloque debe contener una sola vez {set}."
  gattai: "Cada cuadrado de 9×9 con borde grueso es una cuadrícula propia. En cada cuadrícula, cada fila, columna y bloque debe contener una sola vez {set}."
  jigsaw: Cada fila, columna y región debe contener {set} una sola vez.
partial:
  kropki: No tienen por qué aparecer todos los puntos posibles.
  xv: No tienen por qué aparecer todas las X y V posibles.
complete:
  white: Dos vecinas sin punto nunca difieren en 1.
  black: De dos vecinas sin punto, ninguna es el doble de la otra.
  x: Dos vecinas sin X nunca suman 10.
  v: Dos vecinas sin V nunca suman 5.
all:
  white: todos los puntos blancos
  black: todos los puntos negros
  x: todas las X
  v: todas las V
together:
  battleship+sandwich: Las sumas están a la izquierda y arriba; los recuentos de barcos, a la derecha y abajo.
  odd-even+thermo: El bulbo de un termómetro no tiene borde, y puede ser par o impar.
  arrow+odd-even: El círculo de una flecha puede ser par o impar.
  greater-than+xv: Una V enmarcada es la letra; sin marco es un signo.
  battleship+odd-even: Una casilla sombreada por completo es barco, y puede ser par o impar.
  odd-even+windoku: Una casilla sombreada por completo está en una ventana, y puede ser par o impar.
  diagonal+odd-even: Una casilla sombreada por completo está en una diagonal, y puede ser par o impar.
word:
  title: Sudoku con palabra oculta
  joined: "{kind} con palabra oculta"
  set: cada una de las letras que hay bajo la cuadrícula
  rules: Al completar la cuadrícula, se lee una palabra en una fila o en la diagonal que parte de la esquina superior izquierda. En la solución aparece sombreada.
  short: En una fila, o en la diagonal que parte de arriba a la izquierda, se lee una palabra.
  child: Después, ¡busca la palabra oculta! Está en una fila o baja en diagonal desde la esquina de arriba a la izquierda.
  example: En el ejemplo, las letras sombreadas forman la palabra {word}.
  examples: LUNA, CAMINO, PELÍCANOS
in-grid:
  top-left: "En la cuadrícula superior izquierda:"
  top: "En la cuadrícula superior:"
  top-right: "En la cuadrícula superior derecha:"
  left: "En la cuadrícula izquierda:"
  middle: "En la cuadrícula central:"
  right: "En la cuadrícula derecha:"
  bottom-left: "En la cuadrícula inferior izquierda:"
  bottom: "En la cuadrícula inferior:"
  bottom-right: "En la cuadrícula inferior derecha:"
  at: "En la cuadrícula que empieza en la fila {row}, columna {column}:"
example:
  label: Ejemplo
  puzzle: Sudoku
  solved: Solución
  classic: En el ejemplo, nada se repite en la fila, la columna ni el bloque sombreados.
  unshaded: En el ejemplo, nada se repite en ninguna fila, columna o bloque.
  samurai: En el ejemplo, la cuadrícula sombreada es por sí sola un sudoku completo.
  twodoku: En el ejemplo, la cuadrícula sombreada es por sí sola un sudoku completo.
  butterfly: En el ejemplo, la cuadrícula sombreada es por sí sola un sudoku completo.
  gattai: En el ejemplo, la cuadrícula sombreada es por sí sola un sudoku completo.
  sandwich: En la fila {row} del ejemplo, las cifras entre el 1 y el {last} suman {sum}.
  battleship: En el ejemplo, se cumplen todos los totales y ningún barco toca a otro.
  battleship-linked: En el ejemplo, cada barco está sobre sus cifras y ninguno toca a otro.
  fleet: En el ejemplo, se cumplen todos los totales y ningún barco toca a otro.
  killer: En el ejemplo, la jaula sombreada da {sum}.
  thermo: "En el ejemplo, un termómetro empieza en la fila {row} y sube así: {digits}."
  arrow: En el ejemplo, una flecha empieza en la fila {row} y da {sum}.
  skyscraper: En el ejemplo, una pista {clue} solo ve las cifras sombreadas.
  diagonal: En el ejemplo, nada se repite en una diagonal sombreada.
  jigsaw: En el ejemplo, nada se repite en la región sombreada.
  anti-knight: En el ejemplo, las casillas sombreadas están a un salto de caballo de la casilla de la fila {n}, columna {n}, así que todas son distintas de ella.
  kropki: En el ejemplo, el punto entre las casillas sombreadas une {first} y {second}.
  odd-even: En el ejemplo, toda cifra en un círculo gris es impar, y toda cifra en un cuadrado gris es par.
  consecutive: En el ejemplo, la barra entre las casillas sombreadas une {first} y {second}.
  non-consecutive: En el ejemplo, las casillas sombreadas rodean un {digit}, así que ninguna lleva un {lower} ni un {higher}.
  xv: En el ejemplo, la letra entre las casillas sombreadas indica que {sum}.
  greater-than: En el ejemplo, el signo entre las casillas sombreadas indica que {first} es mayor que {second}.
  windoku: En el ejemplo, nada se repite en una ventana sombreada.
  anti-king: En el ejemplo, las casillas sombreadas tocan las esquinas de la casilla de la fila {n}, columna {n}, así que todas son distintas de ella.
  renban: En el ejemplo, una cinta que empieza en la fila {row} lleva {digits}.
  whispers: En el ejemplo, una línea ondulada empieza en la fila {row} y pasa por {digits}.
  little-killer: En el ejemplo, la diagonal sombreada da {sum}.
also:
  samurai: Cada una de las cuadrículas solapadas es un sudoku completo.
  twodoku: Cada una de las cuadrículas solapadas es un sudoku completo.
  butterfly: Cada una de las cuadrículas solapadas es un sudoku completo.
  gattai: Cada una de las cuadrículas solapadas es un sudoku completo.
  sandwich: En la fila {row}, las cifras entre el 1 y el {last} dan {sum}.
  battleship: Se cumplen todos los totales, y los barcos no se tocan.
  killer: Una jaula que empieza en la fila {row} da {sum}.
  thermo: Un termómetro empieza en la fila {row} y sube por {digits}.
  arrow: Una flecha empieza en la fila {row} y da {sum}.
  skyscraper: Un número exterior {clue} solo ve {digits}.
  diagonal: Nada se repite en las dos diagonales principales.
  jigsaw: Nada se repite en una región.
  anti-knight: Las casillas a un salto de caballo son siempre distintas.
  kropki: En la fila {row}, un punto une {first} y {second}.
  odd-even: Los círculos grises son impares, y los cuadrados grises, pares.
  consecutive: En la fila {row}, una barra une {first} y {second}.
  non-consecutive: Dos casillas que comparten un lado nunca difieren en 1.
  xv: En la fila {row}, una letra indica que {sum}.
  greater-than: En la fila {row}, un signo indica que {first} es mayor que {second}.
  windoku: Nada se repite en una ventana.
  anti-king: Las casillas que se tocan por una esquina son siempre distintas.
  renban: Una cinta que empieza en la fila {row} contiene {digits}.
  whispers: Una línea ondulada empieza en la fila {row} y pasa por {digits}.
  little-killer: Una diagonal señalada por una flecha da {sum}.
table: {between: Casillas en medio, sums: Sumas posibles}

link:
  puzzle: Sudoku
  hint: Pista
  step: Paso
  answer: Solución
book:
  contents: Índice
  introduction: Introducción
  how-to-play: Cómo se juega
  promise: Cada sudoku de este libro tiene una única solución. En cada sección, los más rápidos van primero.
  promise-unsorted: Cada sudoku de este libro tiene una única solución.
  mixed: Sudokus variados
  puzzle: Sudoku {first}
  puzzles: Sudokus {first}–{last}
  answer-on: Solución en la página {page}
  answers-on: Soluciones en la página {page}
  answers-on-pages: Soluciones en las páginas {page}
  hints: Pistas
  answers: Soluciones
  notes: Notas
  copyright: © {year} {holder}
  rights: Todos los derechos reservados. Prohibida la reproducción sin autorización.
  proved: Dos programas independientes han demostrado que cada sudoku tiene una única solución.
asks:
  rung-1: Busque el único lugar donde puede ir una cifra.
  rung-2: A veces hay que encontrar la única cifra que le queda a una casilla.
  rung-3: Anote los candidatos y busque cifras confinadas a unas pocas casillas.
  rung-4: "Tome notas completas: la clave puede ser un patrón que abarca varias filas y columnas."
  rung-5: Prepárese para seguir una cadena de deducciones por toda la cuadrícula.
  counts: Guíese por los números y por las piezas que se muestran.
  lines: Compare las maneras de rellenar una fila o una columna.
  fleet: Pregúntese dónde pueden estar aún los barcos que faltan.
  letter-1: Busque el único lugar donde puede ir una letra.
  letter-2: A veces hay que encontrar la única letra que le queda a una casilla.
  letter-3: Anote los candidatos y busque letras confinadas a unas pocas casillas.
  symbol-1: Busque el único lugar donde puede ir un símbolo.
  symbol-2: A veces hay que encontrar el único símbolo que le queda a una casilla.
  symbol-3: Anote los candidatos y busque símbolos confinados a unas pocas casillas.
cover:
  count: {one: "{n} sudoku", other: "{n} sudokus"}
  back: Cada sudoku de este libro tiene una única solución, y su nivel dice lo que de verdad hace falta para resolverlo.
  kinds: "{n} variantes"
  volume: Vol. {n}
  large-print: Letra grande
  hints: Una pista para cada sudoku
  answers: Con todas las soluciones
  spine: up
blank: {name: Nombre, class: Clase, date: Fecha, time: Tiempo}
daily:
  number: N.º {n}
  solution: Solución del {date}
prize:
  title: Concurso
  send-cells: Envíenos lo que va en las casillas sombreadas, de arriba abajo.
  send-grid: Envíenos su cuadrícula completa.
  closes: "El plazo termina el {date}."
  solution: "La solución se publicará a partir del {date}."
sheet:
  code: Ficha {code}
  key: "{title}: soluciones"
  tiles: Recorta las piezas y colócalas en las casillas vacías.
date:
  long: "{weekday}, {day} de {month} de {year}"
  short: "{day} de {month}"
  first: "1"

hint:
  guide: Cada pista muestra el primer obstáculo real de un sudoku. El nombre f4c7 indica fila 4, columna 7.
  boxes: Los bloques se numeran de izquierda a derecha, empezando por arriba.
  two-strengths: Cada sudoku tiene dos pistas para su primer obstáculo real. El empujón, aquí abajo, solo dice dónde mirar. Si no basta, siga hasta los pasos, que dicen qué encontrará allí. Rellene antes las casillas más fáciles.
  one-strength: Cada pista dice dónde mirar en el primer obstáculo real de un sudoku. Rellene antes las casillas más fáciles.
  steps: "Pistas: los pasos"
  start: "Para empezar:"
  after: "Rellene antes las casillas más fáciles ({n} en total)."
  fleet: "Para la flota:"
  beyond: A partir de aquí, este sudoku exige más que las técnicas que conocemos.
nudge:
  place: ¿Dónde cabe {digit} en {house}?
  cell: En {house}, a una casilla solo le queda una cifra.
  house: Mire bien {house}.
  digit: Anote todos los lugares donde aún cabe {digit}.
  start: Mire las casillas con pocos candidatos, empezando por {house}.
  clue: Pruebe las indicaciones que tocan {house}.
  ships: Busque dónde caben aún los barcos que faltan.
simple:
  two-strengths: ¿No sabes seguir? Rellena antes las casillas fáciles. Busca el número de tu sudoku y lee su pequeña pista. Si necesitas más ayuda, sigue hasta los pasos.
  one-strength: ¿No sabes seguir? Rellena antes las casillas fáciles. Busca el número de tu sudoku y lee su pequeña pista.
  guide: Las filas se cuentan desde arriba, y las columnas desde la izquierda. Así, f2c3 es la casilla de la fila 2 y la columna 3.
  counting: Las filas se cuentan desde arriba, y las columnas desde la izquierda.
  walkthrough-guide: Estos dibujos muestran algunos pasos. ¡Los demás puedes hacerlos tú!
  place: Mira {house}. ¿Dónde puedes poner «{digit}»?
  cell: Mira {house}. En una casilla solo cabe una cosa.
  only-place: "Mira {house}. Solo hay una casilla para «{digit}»: fila {row}, columna {column}."
  only-digit: Mira la casilla de la fila {row}, columna {column}. Ahí solo cabe «{digit}».
key:
  shading: dónde mirar
  pattern: las casillas que importan
  ring: cifra importante
  frame: dibujo importante
  stroke: descartado
  cross: no cabe aquí
  strong: al menos un extremo es verdadero
  weak: como mucho un extremo es verdadero
  ship: nueva casilla de barco
  water: nueva casilla de agua
  found: ya encontrado
teach:
  first-moves: Las primeras jugadas
  at-work: Las reglas en acción
  start: Por dónde empezar
  why: Por qué funciona
  look: Cómo buscar
  your-turn: Su turno
  exercise: Encuentre el paso y luego gire el libro para comprobarlo.
  one-digit: Solo están anotados los lugares para {digit}.
  earlier: Los pasos anteriores ya han descartado algunos candidatos.
  later: Un poco después.
  names: El nombre f2c3 indica fila 2, columna 3.
  walkthroughs: Soluciones comentadas
  walkthrough-guide: Una solución comentada dibuja por orden los momentos clave de un sudoku, y le deja los pasos más fáciles. Si un paso trata de una sola cifra, solo se anota esa. El nombre f4c7 indica fila 4, columna 7.
  filled: {one: "Antes, otros pasos resuelven {n} casilla.", other: "Antes, otros pasos resuelven {n} casillas."}
  rest: El resto no exige nada más difícil.
  opens-cell: Así, en {cell} solo queda {digit}.
  opens-place: "Ahora {house} solo tiene un lugar para {digit}: {cell}."
  chain-if: Si {cell} no es {digit}, {next} es {other}.
  chain-on: Entonces {cell} no es {digit}, así que {next} es {other}.
  chain-if-same: Si {cell} no es {digit}, es {other}.
  chain-on-same: Entonces {cell} no es {digit}, sino {other}.
  chain-ends: Por tanto, {cell} es {digit} o {next} es {other}.
  wing-if: Si {cell} es {digit}, {next} es {other}.
  wing-itself: Si no, la propia {cell} es {other}.
  wing-ends: En todo caso, una casilla que vea todos esos lugares no puede ser {other}.
lesson:
  hidden-single:
    title: Único oculto
    idea: Cada fila, columna y bloque necesita cada cifra una vez. Elija una cifra y un bloque, y busque dónde cabe. Si solo le queda una casilla, escríbala. También sirve con una fila o una columna.
    why: Una cifra ya escrita cierra su fila, su columna y su bloque a sus iguales. El bloque necesita esa cifra de todos modos, así que el último lugar libre es el correcto.
    look: Empiece por una cifra que aparezca muchas veces. Recorra con la vista la fila y la columna de cada una, y vea qué bloques se quedan con un solo lugar. Pase luego a la siguiente cifra. No hacen falta notas.
    simple: Elige un bloque y algo que le falte. Mira sus casillas vacías. ¿Está ya en la fila o la columna de una casilla? Entonces no puede ir ahí. Cuando solo quede una casilla, ¡ponlo! Puedes hacer lo mismo con una fila o una columna.
  naked-single:
    title: Único desnudo
    idea: Dé la vuelta a la pregunta. Elija una casilla vacía y busque qué cifras caben en ella. Si entre su fila, su columna y su bloque están todas menos una, esa es la respuesta.
    why: Una casilla ve todas las demás de su fila, su columna y su bloque, y no puede repetir ninguna. Por eso contiene la cifra que queda.
    look: "Pruebe donde se crucen una fila y una columna bastante llenas. Cuente desde el 1 y salte las cifras que ve la casilla. Si quedan dos o tres, anótelas en pequeño: son sus candidatos."
    simple: Elige una casilla vacía. Mira su fila, su columna y su bloque. Nada de lo que ves ahí puede ir en tu casilla. Cuando solo quede una cosa, ¡ponla!
  pointing:
    title: Candidatos que apuntan
    idea: A veces todos los lugares de una cifra en un bloque están en una misma fila o columna. Apuntan a lo largo de esa línea, y la cifra se descarta en el resto de ella.
    why: El bloque necesita la cifra y, vaya donde vaya, la línea la recibe también. No puede tenerla dos veces, así que sus casillas de fuera del bloque pierden ese candidato.
    look: Recorra los bloques cifra por cifra. Cuando queden dos o tres lugares alineados, siga esa línea por los otros bloques.
  claiming:
    title: Reducción línea-bloque
    idea: Es el caso inverso de los candidatos que apuntan. Si todos los lugares de una cifra en una fila o columna están en un mismo bloque, el resto del bloque no puede tenerla.
    why: La línea necesita la cifra y solo puede recibirla en ese bloque. El bloque la admite una sola vez, así que sus otras casillas pierden ese candidato.
    look: Tome las filas y columnas casi llenas y busque los lugares de cada cifra que falta. Fíjese en los que se juntan en un solo bloque.
  naked-pair:
    title: Pareja desnuda
    idea: Dos casillas de una fila, columna o bloque tienen los mismos dos candidatos y ninguno más. Entre las dos gastan ambas cifras. Descártelas en las demás casillas de esa fila, columna o bloque.
    why: Si una toma la primera cifra, la otra toma la segunda. Si una tercera casilla tomara alguna, quedaría una sola para las dos.
    look: Anote todas las casillas con solo dos candidatos y busque gemelas que se vean. Si comparten línea y bloque, limpie ambos.
  hidden-pair:
    title: Pareja oculta
    idea: En una fila, columna o bloque, dos cifras solo caben en las mismas dos casillas. Otros candidatos pueden ocultar allí la pareja, pero ninguno es correcto. Descártelos.
    why: Dos cifras necesitan dos casillas, y solo hay esas. Si una tomara otra cosa, una de las cifras se quedaría sin sitio.
    look: Anote cada cifra que solo tenga dos lugares en una fila, columna o bloque. Cuando otra cifra tenga los mismos dos, ya tiene una pareja.
  naked-triple:
    title: Trío desnudo
    idea: Tres casillas de una fila, columna o bloque tienen entre todas solo tres candidatos. Ninguna necesita tener los tres. Descarte esas cifras en las demás casillas de esa fila, columna o bloque.
    why: Las casillas deben ser distintas, y hay tantas cifras como casillas. Así que las gastan todas, en algún orden.
    look: Parta de una casilla con pocos candidatos y busque vecinas que añadan pocas cifras nuevas. Pare cuando tenga tantas casillas como cifras.
  hidden-triple:
    title: Trío oculto
    idea: En una fila, columna o bloque, tres cifras solo caben en las mismas tres casillas. Descarte en ellas todos los demás candidatos.
    why: Hay tantas casillas como cifras que las necesitan. Si una tomara otra cosa, una cifra se quedaría sin sitio.
    look: Donde haya muchas casillas vacías, apunte las cifras con pocos lugares. Busque un grupo cuyos lugares caigan siempre en las mismas casillas.
  naked-quad:
    title: Cuarteto desnudo
    idea: Cuatro casillas de una fila, columna o bloque tienen entre todas solo cuatro candidatos. Descarte esas cifras en las demás casillas de esa fila, columna o bloque.
  hidden-quad:
    title: Cuarteto oculto
    idea: En una fila, columna o bloque, cuatro cifras solo caben en las mismas cuatro casillas. Descarte en ellas todos los demás candidatos.
  x-wing:
    title: X-wing
    idea: En dos filas, una cifra solo tiene dos lugares, y están en las mismas dos columnas. Las cuatro casillas son las esquinas de un rectángulo. Descarte la cifra en el resto de ambas columnas. Filas y columnas pueden cambiar sus papeles.
    why: Cada fila necesita la cifra, y no pueden tomarla en la misma columna. Ocupa, pues, dos esquinas opuestas, sobre uno de los trazos de una X. En ambos casos la reciben las dos columnas.
    look: Tome una cifra y marque las filas donde tiene justo dos lugares. Vea si dos de ellas coinciden. Haga luego lo mismo con las columnas.
  swordfish:
    title: Pez espada
    idea: El pez espada es un X-wing de tres líneas. En tres filas, todos los lugares de una cifra están en las mismas tres columnas. Descarte la cifra en el resto de esas columnas. Filas y columnas pueden cambiar sus papeles.
    why: Cada fila necesita la cifra y la toma en una columna distinta. Hay tantas columnas como filas, así que todas la reciben de esas filas.
    look: Tome una cifra y apunte sus columnas en cada fila donde tenga pocos lugares. Busque unas filas que entre todas no tengan más columnas que filas son.
  jellyfish:
    title: Medusa
    idea: En cuatro filas, todos los lugares de una cifra están en las mismas cuatro columnas. Descarte la cifra en el resto de esas columnas. Filas y columnas pueden cambiar sus papeles.
  skyscraper:
    title: Rascacielos
    idea: En dos filas, o dos columnas, una cifra solo tiene dos lugares. Dos de ellos están alineados, como el suelo bajo dos torres. Los otros dos son los tejados. Descarte la cifra en toda casilla que vea ambos tejados.
    why: Los dos lugares que se ven no pueden tener ambos la cifra. Al menos a uno le falta, y entonces la tiene su compañero. Así que al menos uno de los dos extremos es verdadero.
    look: Tome una cifra y trace una raya donde tenga justo dos lugares en una fila, columna o bloque. Busque dos rayas con puntas que se vean, y luego las casillas que ven las otras dos puntas.
  kite:
    title: Cometa
    idea: "Una cifra solo tiene dos lugares en una fila, y dos en una columna. Uno de cada está en un mismo bloque: esa es la cometa, con sus dos cuerdas. Descarte la cifra en la casilla que ve ambos extremos."
  turbot:
    title: Rodaballo
    idea: Una cifra solo tiene dos lugares en un bloque, y dos en una línea o en otro bloque. Un lugar de cada pareja ve a uno de la otra. Descarte la cifra en toda casilla que vea ambos extremos.
  xy-wing:
    title: XY-wing
    idea: Una casilla con dos candidatos, el pivote, ve otras dos así, las alas. Cada ala comparte una cifra distinta con el pivote, y ambas tienen la misma tercera cifra. Descártela en toda casilla que vea las dos alas.
    why: Tome la cifra que tome el pivote, un ala la pierde y se queda con la tercera. No se sabe cuál, pero una casilla que vea ambas pierde en todo caso.
    look: Rodee las casillas con justo dos candidatos. Pruebe cada una como pivote y busque otras dos que cierren un círculo de tres cifras, como 1 y 2, 1 y 3, 2 y 3.
  xyz-wing:
    title: XYZ-wing
    idea: Aquí el pivote tiene tres candidatos. Ve dos alas con dos de ellos cada una, y una cifra es común a las tres casillas. Descártela en toda casilla que vea las tres.
    why: Si el pivote toma otra de sus cifras, a un ala le queda la común. Si no, la tiene el propio pivote. Así que siempre está en una de las tres casillas.
    look: Busque una casilla con tres candidatos que tenga un ala en su bloque y otra en su fila o columna. Las casillas que limpiar están donde se cruzan ese bloque y esa línea.
  x-chain:
    title: Cadena X
    idea: Una cadena sigue una cifra por la cuadrícula. Una raya continua une sus dos únicos lugares en una fila, columna o bloque. Una de puntos une dos lugares que se ven. Altérnelas, con una continua en cada extremo, y descarte la cifra en toda casilla que vea ambos extremos.
    why: Suponga que el primer lugar no tiene la cifra. Entonces la tiene el segundo, el tercero no, el cuarto sí, y así hasta el último. Al menos un extremo la tiene.
    look: Trace todas las rayas continuas de una cifra. Salte del final de una al principio de otra que vea. Tras cada raya continua, busque casillas que vean ese extremo y el punto de partida.
  xy-chain:
    title: Cadena XY
    idea: Esta cadena pasa por casillas con dos candidatos. Cada una ve la siguiente y comparte con ella una cifra. Si en ambos extremos sobra la misma cifra, descártela en toda casilla que vea los dos.
    why: Suponga que la primera casilla no es esa cifra. Entonces es la otra, lo que fuerza la siguiente, como fichas de dominó, hasta que la última es esa cifra. Al menos un extremo la tiene.
    look: Elija una casilla con dos candidatos, recuerde una cifra y suponga la otra. Siga lo que eso fuerza en las casillas con dos candidatos, hasta que aparezca la cifra recordada.
  alternating-chain:
    title: Cadena alterna
    idea: "Una raya continua une dos candidatos de los que al menos uno es verdadero: las dos únicas cifras de una casilla, o los dos únicos lugares de una cifra. Una de puntos une dos que se excluyen. Altérnelas, con una continua en cada extremo, y descarte todo candidato que choque con ambos extremos."
    why: Si el primer candidato es falso, el segundo es verdadero, el tercero falso, y así hasta el último, que es verdadero. Al menos un extremo es verdadero, y lo que choca con ambos es falso.
    look: Marque las casillas con dos candidatos y las cifras con dos lugares. Parta de ahí y cambie de cifra dentro de una casilla cuando eso permita seguir. Compruebe los extremos tras cada raya continua.
  sandwich:
    start: Busque primero el 1 y la cifra más alta, que son el pan de cada sándwich. Una suma grande los aleja hacia los bordes, y una pequeña los acerca. Colocados los dos, busque qué cifras dan la suma entre ellos.
  battleship:
    start: Trate el sudoku y la flota como dos juegos. Marque agua en cada línea que ya tenga su total, y en las esquinas de cada casilla de barco. Busque luego una línea que necesite todas sus casillas libres, y después dónde cabe el barco más largo.
  fleet:
    start: Marque agua en cada línea que ya tenga su total, y en las esquinas de cada casilla de barco. Busque luego una línea que necesite todas sus casillas libres, y después dónde cabe el barco más largo.
  killer:
    start: Lo más fácil es una jaula con una sola casilla libre. Reste sus otras cifras de la suma. Siga con las jaulas pequeñas de suma muy baja o muy alta, que admiten pocas cifras. Además, cada fila, columna y bloque suma lo mismo, así que las jaulas de dentro pueden dejar una casilla que se calcula.
  samurai:
    start: Avance en una cuadrícula hasta que se atasque, cuidando sobre todo sus bloques compartidos. Cada cifra que escriba allí ayuda a la otra. Cada diagrama muestra una sola cuadrícula, con sus propias filas y columnas.
  sandwich-gap.title: El ancho del sándwich
  sandwich-gap.why: Pocas casillas no pueden dar una suma grande, ni muchas una pequeña. La suma fija así la distancia entre los dos extremos, y un extremo no puede estar donde el otro no tendría sitio.
  sandwich-ends.title: Los extremos del sándwich
  sandwich-ends.why: La línea necesita su 1 y su cifra más alta. Si solo les quedan dos casillas, cualquier otra cifra en una de ellas dejaría sin sitio a un extremo.
  sandwich-last.title: La última casilla del sándwich
  sandwich-last.why: Las cifras entre los extremos deben dar la suma exacta. Cuando solo falta una, es la suma menos las demás.
  sandwich-filling.title: El relleno
  sandwich-filling.why: Colocados los dos extremos, pocos grupos de cifras distintas dan la suma. Una cifra que no está en ninguno queda fuera del sándwich, y una que está en todos, dentro.
  sandwich-sum.title: Una suma imposible
  sandwich-sum.why: El sándwich verdadero tiene dos extremos y, entre ellos, cifras que dan la suma. Pruebe los lugares que quedan para los extremos. Lo que no entra en ningún sándwich posible no puede ser cierto.
  sandwich-ways.title: Pocos sándwiches posibles
  sandwich-all-ways.title: Todos los sándwiches posibles
  revealed-shape.title: La forma de un barco
  revealed-shape.why: Los barcos son rectos, y la forma de un trozo indica por dónde sigue el suyo. Un extremo sigue por su lado plano, y una parte central por dos lados opuestos. Tras un lado redondeado solo hay agua.
  count-reached.title: Un total alcanzado
  count-reached.why: Un total es exacto. Cuando una línea tiene ya esas casillas de barco, una más sobraría, así que todas las demás son agua.
  ship-corners.title: Agua en las esquinas
  ship-corners.why: Una casilla en la esquina de una de barco no es del mismo barco, porque los barcos son rectos. Tampoco es de otro, porque nunca se tocan.
  count-needs-all.title: Un total que lo necesita todo
  count-needs-all.why: A la línea le faltan tantas casillas de barco como casillas libres tiene. Si una sola fuera agua, no llegaría a su total.
  ship-too-long.title: Un barco demasiado largo
  ship-too-long.why: Las casillas de barco contiguas forman un solo barco. Si al llenar una casilla saliera un barco más largo que todos los posibles, esa casilla es agua.
  one-spare.title: Una casilla de sobra
  one-spare.why: Si solo una casilla libre de una línea puede ser agua, de cada dos al menos una es barco. Una casilla que toca dos de ellas por la esquina es agua en cualquier caso.
  line-fillings.title: Pocas formas de llenar una línea
  line-fillings.why: Anote todas las formas en que la línea puede alcanzar su total. Una es la verdadera, así que lo que es barco en todas es barco, y lo que es agua en todas es agua.
  line-all-ways.title: Todas las formas de llenar una línea
  ship-extent.title: Hasta dónde llega un barco
  ship-extent.why: Un barco sin terminar ha de ser uno de los que faltan. Pruebe allí cada uno. Lo que todos cubren es barco, y lo que todos tocan es agua.
  longest-ship.title: El barco más largo
  longest-ship.why: El barco más largo de los que faltan ha de estar en algún sitio, y es el que menos lugares tiene. Una casilla que siempre cubre es barco, y una que siempre toca es agua.
  out-of-reach.title: Fuera de alcance
  out-of-reach.why: Toda casilla de barco por encontrar pertenece a un barco que falta. Si ninguno de ellos puede cubrir una casilla, no queda nada que la llene.
  ship-place.title: El único lugar de un barco
  ship-place.why: Cada barco de la lista ha de estar en algún sitio, sobre casillas que admitan sus cifras. Si solo queda un lugar así, es el correcto.
  ship-places.title: Los lugares de un barco
  ship-places.why: "El barco está en uno de los pocos lugares que admiten sus cifras. No hace falta saber en cuál: lo que se cumple en todos es cierto."
  ship-cover.title: ¿Qué barco es?
  ship-cover.why: Una casilla de barco pertenece a un barco de la lista, y pocos caben allí con sus cifras. Aquello en lo que todos coinciden es cierto.
  fleet-complete.title: La flota completa
  fleet-complete.why: La cuadrícula esconde los barcos de la lista y ninguno más. Encontrados todos, las demás casillas son agua.
  cage-last.title: La última casilla de una jaula
  cage-last.why: Una jaula debe dar su suma exacta. Cuando solo le falta una cifra, es la suma menos las demás.
  cage-repeat.title: Sin repetir en una jaula
  cage-repeat.why: Ninguna cifra se repite en una jaula. Una cifra escrita cierra así las demás casillas de su jaula, incluso fuera de su fila, su columna y su bloque.
  cage-least-most.title: Mínimo y máximo de una jaula
  cage-least-most.why: Las casillas de una jaula se reparten una suma. Si las demás son lo más bajas posible, una casilla recibe su máximo. Si son lo más altas posible, recibe su mínimo.
  cage-combinations.title: Las combinaciones de una jaula
  cage-combinations.why: Anote todas las formas de lograr aún la suma de la jaula con cifras distintas. Una es la verdadera, así que un candidato que ninguna usa no puede ser cierto.
  cage-more-combinations.title: Más combinaciones
  cage-needs.title: La cifra que necesita una jaula
  cage-needs.why: Si todas las combinaciones que dan la suma contienen cierta cifra, la jaula ha de tenerla. Cuando solo cabe en una de sus casillas, va allí.
  cage-fillings.title: El orden en una jaula
  cage-more-fillings.title: Más órdenes en una jaula
  cage-all-ways.title: Todas las formas de llenar una jaula
  cage-locked.title: Una cifra encerrada en una jaula
  cage-locked.why: Una jaula comparte sus cifras con las líneas y los bloques que cruza. Si uno de ellos solo encuentra una cifra dentro de la jaula, esta debe usarla. Y una cifra que la jaula necesita se descarta en toda casilla que vea todos sus lugares.
  lone-innie.title: La casilla que sobra
  lone-innie.why: "Cada fila, columna y bloque tiene las mismas cifras y, por tanto, el mismo total: 45 en una cuadrícula de 9×9. Si unas jaulas coinciden con esa zona salvo en una casilla, la diferencia entre ambos totales es su cifra."
  innies.title: Las casillas que sobran
  innies.why: Se conoce el total de unas filas, columnas o bloques, y el de las jaulas que casi los cubren. La diferencia es la suma de las casillas que sobran o sobresalen. Trátelas como una nueva suma, cuyas cifras pueden repetirse si no se ven.
  thermo-room.title: Sitio en un termómetro
  thermo-room.why: Cada casilla de un termómetro supera a la anterior al menos en 1. Una cifra necesita, pues, una menor por cada casilla anterior y una mayor por cada casilla posterior.
  thermo-order.title: Cifras crecientes
  thermo-order.why: Las cifras suben a cada paso. El mínimo de una casilla empuja hacia arriba todas las siguientes, y su máximo empuja hacia abajo todas las anteriores.
  thermo-squeeze.title: Entre dos cifras
  thermo-squeeze.why: Las casillas libres deben subir entre las cifras que las rodean. Si en ese hueco solo hay tantas cifras como casillas, cada una tiene una sola opción.
  arrow-last.title: La última casilla de una flecha
  arrow-last.why: El círculo es igual a la suma de su flecha. Cuando solo queda libre una de sus casillas, una suma o una resta da su cifra.
  arrow-least-most.title: Mínimo y máximo de una flecha
  arrow-least-most.why: El círculo está entre el mínimo y el máximo de su flecha. A su vez, una casilla de la flecha solo puede llevar lo que deja el círculo tras la parte de las demás.
  arrow-sum.title: Las sumas de una flecha
  arrow-sum.why: Anote todas las formas en que los candidatos de la flecha suman uno del círculo. Una es la verdadera, así que un candidato que ninguna usa no puede ser cierto.
  arrow-more-sums.title: Más sumas de una flecha
  arrow-all-ways.title: Todas las sumas de una flecha
  view-of-one.title: Una vista de uno
  view-of-one.why: El primer edificio siempre se ve, y el más alto también. Si solo se ve uno, son el mismo.
  view-room.title: Sitio para la vista
  view-room.why: Tras un edificio alto solo se ven los pocos que lo superan. Si está demasiado cerca del borde, esos y los de delante no bastan para la cuenta.
  view-hidden.title: Edificios ocultos
  view-hidden.why: El edificio más alto siempre se ve. Si completa la cuenta, ningún otro puede asomar antes, así que han de ser más bajos que uno que ya se ve.
  edge-view.title: Pocas vistas posibles
  edge-view.why: Tras el edificio más alto no se ve nada, así que solo importa el principio de la línea. Anote todos los principios que dan la vista correcta. Uno es el verdadero, y un candidato que ninguno usa es falso.
  view-more-ways.title: Más vistas posibles
  view-all-ways.title: Todas las vistas posibles
  kropki-dot.title: Leer un punto
  kropki-dot.why: "Una cifra junto a un punto necesita pareja al otro lado: a distancia 1 si es blanco, su doble o su mitad si es negro. Un candidato sin pareja no puede ser cierto."
  missing-dot.title: Un punto ausente
  missing-dot.why: Cuando aparecen todos los puntos posibles, un borde vacío también es una pista. Un candidato que exigiría allí un punto, sea cual sea la vecina, no puede ser cierto.
  parity.title: Par o impar
  parity.why: La marca dice si su cifra es par o impar. Eso descarta cerca de la mitad de los candidatos antes de mirar otra casilla.
  consecutive-bar.title: Leer una barra
  consecutive-bar.why: Una cifra junto a una barra necesita al otro lado la cifra anterior o la siguiente. Si esa casilla no admite ninguna, el candidato es falso.
  missing-bar.title: Una barra ausente
  missing-bar.why: Aparecen todas las barras, así que dos vecinas sin barra nunca difieren en 1. Un candidato necesita al lado una cifra que diste al menos 2.
  neighbour-gap.title: Vecinos separados
  neighbour-gap.why: Dos vecinas no pueden ser iguales ni diferir en 1. Un candidato necesita, pues, al lado una cifra que diste al menos 2; sin ella es falso.
  xv-sum.title: Leer una X o una V
  xv-sum.why: "Una cifra junto a una letra tiene una sola pareja: lo que le falta para 10 con una X, o para 5 con una V. Si la otra casilla no la admite, el candidato es falso."
  missing-letter.title: Una letra ausente
  missing-letter.why: Cuando aparecen todas las letras posibles, un borde vacío también es una pista. Un candidato que exigiría allí una letra, sea cual sea la vecina, no puede ser cierto.
  greater-sign.title: Leer un signo
  greater-sign.why: La casilla mayor debe superar el mínimo de la menor. Y la menor debe quedar por debajo del máximo de la mayor.
  renban-repeat.title: Sin repetir en una cinta
  renban-repeat.why: Una serie tiene cada cifra una sola vez. Una cifra escrita cierra así las demás casillas de su cinta, incluso fuera de su fila, su columna y su bloque.
  renban-runs.title: Las series de una cinta
  renban-runs.why: Una cinta contiene una serie sin saltos, tan larga como ella. Pocas series encajan con sus cifras y candidatos, y una cifra que no está en ninguna es falsa.
  renban-needs.title: La cifra que necesita una cinta
  renban-needs.why: Las series posibles de una cinta se solapan. Una cifra que está en todas ha de estar en la cinta, sea cual sea la verdadera.
  renban-fillings.title: El orden en una cinta
  renban-fillings.why: Cada cifra de la serie necesita una casilla propia que la admita. Pruebe todos los órdenes. Uno es el verdadero, y un candidato que ninguno usa es falso.
  whisper-gap.title: El salto en una línea ondulada
  whisper-gap.why: Una cifra de una línea ondulada necesita una vecina lejana, así que las bajas y las altas se alternan. Un candidato sin nada bastante lejano en la casilla contigua es falso.
  whisper-sides.title: Los dos lados de una casilla
  whisper-sides.why: Una cifra cercana al centro tiene muy pocas parejas bastante lejanas. Si solo queda una, sus dos vecinas en la línea la necesitarían, lo que es imposible si se ven.
  diagonal-limit.title: Mínimo y máximo de una diagonal
  diagonal-limit.why: Las casillas de una diagonal se reparten una suma. Si las demás son lo más bajas posible, una casilla recibe su máximo. Si son lo más altas posible, recibe su mínimo.
  diagonal-pair.title: Las dos últimas casillas de una diagonal
  diagonal-pair.why: Las dos últimas casillas deben dar lo que le falta a la suma. Cada candidato de una tiene, pues, una sola pareja en la otra, y sin ella es falso.
  diagonal-fillings.title: Todas las formas de llenar una diagonal
  diagonal-fillings.why: Las cifras pueden repetirse en una diagonal, pero no en un mismo bloque. Pruebe todas las formas de lograr la suma. Una es la verdadera, y un candidato que ninguna usa es falso.
letter: {row: f, column: c}
house:
  row: la fila {n}
  column: la columna {n}
  box: el bloque {n}
  region: la región de {cell}
  diagonal: la diagonal desde {cell}
  window: la ventana {n}
  top-left: el bloque superior izquierdo
  top-middle: el bloque superior central
  top-right: el bloque superior derecho
  middle-left: el bloque central izquierdo
  middle-middle: el bloque central
  middle-right: el bloque central derecho
  bottom-left: el bloque inferior izquierdo
  bottom-middle: el bloque inferior central
  bottom-right: el bloque inferior derecho
then:
  or: "{list} o {last}"
  placed: Por tanto, {cell} es {digit}.
  one-of-placed: "{cell} es {digit}"
  all-placed: Por tanto, {list}.
  struck: Descarte {list}.
  from: "{digits} en {cells}"
  ships: "Barco: {cells}."
  water: "Agua: {cells}."
step:
  hidden-single: "{house} solo tiene un lugar para {digits}: {cells}."
  naked-single: En {cells} ya solo cabe {digits}.
  pointing: En {house}, todos los lugares para {digits} están en {cover}.
  claiming: En {house}, todos los lugares para {digits} están en {cover}.
  naked-pair: En {house}, {cells} solo pueden contener {digits} (pareja desnuda).
  naked-triple: En {house}, {cells} solo pueden contener {digits} (trío desnudo).
  naked-quad: En {house}, {cells} solo pueden contener {digits} (cuarteto desnudo).
  hidden-pair: En {house}, {digits} solo caben en {cells} (pareja oculta).
  hidden-triple: En {house}, {digits} solo caben en {cells} (trío oculto).
  hidden-quad: En {house}, {digits} solo caben en {cells} (cuarteto oculto).
  x-wing: En {house}, {digits} solo cabe en {cover} (X-wing).
  swordfish: En {house}, {digits} solo cabe en {cover} (pez espada).
  jellyfish: En {house}, {digits} solo cabe en {cover} (medusa).
  skyscraper: "{house} solo tienen dos lugares para {digits}, y dos de ellos se ven: así que {first} o {last} es {digits} (rascacielos)."
  kite: "{house} solo tienen dos lugares para {digits}, y dos de ellos se ven: así que {first} o {last} es {digits} (cometa)."
  turbot: "{house} solo tienen dos lugares para {digits}, y dos de ellos se ven: así que {first} o {last} es {digits} (rodaballo)."
  xy-wing: Contenga lo que contenga {first}, una de las casillas {cells} es {digits} (XY-wing).
  xyz-wing: Contenga lo que contenga {first}, una de las casillas {cells} es {digits} (XYZ-wing).
  x-chain: "Si el primero de estos candidatos es falso, los siguientes son verdaderos y falsos por turnos; así que el primero o el último es verdadero: {chain} (cadena X)."
  xy-chain: "Si el primero de estos candidatos es falso, los siguientes son verdaderos y falsos por turnos; así que el primero o el último es verdadero: {chain} (cadena XY)."
  alternating-chain: "Si el primero de estos candidatos es falso, los siguientes son verdaderos y falsos por turnos; así que el primero o el último es verdadero: {chain} (cadena alterna)."
  sandwich-sum: En {house}, la suma {clue} solo se logra de unas pocas formas, con {digits} entre {cells}.
  sandwich-sum-gap: En {house}, la suma {clue} exige un hueco de {length}, así que {digits} están entre {cells}.
  sandwich-sum-neighbours: En {house}, la suma {clue} hace vecinos a {digits}, entre {cells}.
  sandwich-sum-filling: En {house}, {digits} están en {cells}, y las cifras de en medio deben sumar {clue}.
  revealed-shape: La forma de {cells} muestra la dirección de su barco.
  count-reached: "{house} ya tiene su total de {clue}."
  ship-corners: Ningún barco puede tocar {cells} por una esquina.
  count-needs-all: "{house} necesita todas sus casillas libres para llegar a {clue}."
  line-fillings: Todas las formas de llegar a {clue} en {house} coinciden en parte.
  ship-extent: Todos los barcos que faltan y podrían cubrir {cells} coinciden en parte.
  longest-ship: Todos los lugares que quedan para los barcos más largos que faltan, de longitud {length}, coinciden en parte.
  out-of-reach: Algunas casillas quedan fuera del alcance de todos los barcos que faltan.
  ship-place: El barco {ship} no tiene otro lugar que {cells}.
  fleet-complete: Ya se han encontrado todos los barcos.
  ship-places: Al barco {ship} le quedan pocos lugares, entre {cells}, y coinciden en parte.
  ship-cover: Solo unos pocos barcos de la lista podrían cubrir {cells}, y coinciden en parte.
  cage-combinations: La jaula {cells} solo puede sumar {clue} de unas pocas formas.
  cage-combinations-one: La jaula {cells} solo puede sumar {clue} con {digits}.
  cage-locked: Compare las formas en que la jaula {cells} puede sumar {clue} con las cifras que faltan en sus filas, columnas y bloques.
  lone-innie: "En {house}, reste del total las jaulas enteras: lo que queda, {cells}, es {clue}."
  lone-innie-outside: "Las jaulas que cubren {house} superan ese total en la casilla que sobresale: {cells} es {clue}."
  innies: "En {house}, reste del total las jaulas enteras: las casillas que quedan, {cells}, suman {clue}."
  innies-outside: "Las jaulas que cubren {house} superan ese total en las casillas que sobresalen: {cells} suman {clue}."
  thermo-order: Las cifras deben crecer en el termómetro de {first} a {last}.
  arrow-sum: La flecha que acaba en {last} debe sumar su círculo en {first}.
  edge-view: Al mirar {house} desde {first}, el número de cifras visibles debe ser {clue}.
  cage-last: La jaula de {clue} ya contiene {sums}, y su única casilla libre es {open}.
  cage-last-alone: La jaula de {clue} tiene una sola casilla, {open}.
  cage-repeat: La jaula de {clue} en {open} ya contiene {digits}, y en una jaula no se repite ninguna cifra.
  cage-least-most-high: Para completar su jaula de {clue}, {open} deben sumar {rest}. El mínimo para {others} es {sums}, así que {cell} es como mucho {bound}.
  cage-least-most-low: Para completar su jaula de {clue}, {open} deben sumar {rest}. El máximo para {others} es {sums}, así que {cell} es al menos {bound}.
  cage-combinations-all: Para completar su jaula de {clue}, {open} deben sumar {rest}. Solo puede ser {sums}.
  cage-combinations-left: Para completar su jaula de {clue}, {open} deben sumar {rest}. Con las cifras que caben ahí ({fitting}), solo puede ser {sums}.
  cage-more-combinations-all: Para completar su jaula de {clue}, {open} deben sumar {rest}. Solo puede ser {sums}.
  cage-more-combinations-left: Para completar su jaula de {clue}, {open} deben sumar {rest}. Con las cifras que caben ahí ({fitting}), solo puede ser {sums}.
  cage-needs-all: Para completar su jaula de {clue}, {open} deben sumar {rest}. Solo puede ser {sums}. Así que la jaula necesita el {needed}, que solo cabe en una de esas casillas.
  cage-needs-left: Para completar su jaula de {clue}, {open} deben sumar {rest}. Con las cifras que caben ahí ({fitting}), solo puede ser {sums}. Así que la jaula necesita el {needed}, que solo cabe en una de esas casillas.
  cage-fillings: Para completar su jaula de {clue}, {options} deben sumar {rest}. En ese orden, solo pueden ser {sums}.
  cage-more-fillings: Para completar su jaula de {clue}, {options} deben sumar {rest}. En ese orden, solo pueden ser {sums}.
  cage-all-ways: La jaula de {clue} en {cells} solo puede ser {sums}. Pruebe cada forma en sus casillas libres, {options}.
  cage-locked-inside: En {house}, los únicos lugares para {needed} están en la jaula de {clue} en {cells}. Para la jaula solo queda {sums}.
  cage-locked-outside: La jaula de {clue} en {cells} solo puede ser {sums}, así que {digits} está en {anyholders}.
  cage-locked-both: En {house}, los únicos lugares para {needed} están en la jaula de {clue} en {cells}. Para la jaula solo queda {sums}, así que {digits} está en {anyholders}.
  lone-innie-within: En {house}, el total es {total}, y las jaulas que quedan enteras dentro suman {cages}. Queda {clue} para {cells}.
  lone-innie-beyond: En {house}, el total es {total}, pero las jaulas que cubren esa zona suman {cages}. El exceso de {clue} queda fuera, en {cells}.
  innies-within: En {house}, el total es {total}, y las jaulas que quedan enteras dentro suman {cages}. Queda {clue} para {options}.
  innies-within-listed: En {house}, el total es {total}, y las jaulas que quedan enteras dentro suman {cages}. Queda {clue} para {options}. En ese orden, solo pueden ser {sums}.
  innies-beyond: En {house}, el total es {total}, pero las jaulas que cubren esa zona suman {cages}. El exceso de {clue} queda fuera, en {options}.
  innies-beyond-listed: En {house}, el total es {total}, pero las jaulas que cubren esa zona suman {cages}. El exceso de {clue} queda fuera, en {options}. En ese orden, solo pueden ser {sums}.
  thermo-room-low: Las cifras crecen en el termómetro de {first} a {last}, así que {digits} no puede estar más allá de {limit}.
  thermo-room-high: Las cifras crecen en el termómetro de {first} a {last}, así que {digits} no puede estar más cerca del bulbo que {limit}.
  thermo-order-above: En su termómetro, {from} es al menos {digits}, y cada casilla siguiente es mayor que la anterior.
  thermo-order-below: En su termómetro, {from} es como mucho {digits}, y cada casilla hacia el bulbo es aún menor.
  thermo-squeeze: El termómetro que sale de {first} es {cases}, así que en {open} solo hay sitio para {digits}.
  arrow-last-circle: La flecha que sale del círculo en {first} contiene {sums}.
  arrow-last-shaft: La flecha que sale del círculo en {first} es {sums}, y debe sumar {digits}.
  arrow-least-most-circle-low: El mínimo para la flecha en {shaft} es {sums}, así que su círculo es al menos {bound}.
  arrow-least-most-circle-high: El máximo para la flecha en {shaft} es {sums}, así que su círculo es como mucho {bound}.
  arrow-least-most-high: El círculo en {first} es como mucho {digits}. El mínimo para {others} es {sums}, así que {cell} es como mucho {bound}.
  arrow-least-most-low: El círculo en {first} es al menos {digits}. El máximo para {others} es {sums}, así que {cell} es al menos {bound}.
  arrow-least-most-written-high: El círculo en {first} contiene {digits}. El mínimo para {others} es {sums}, así que {cell} es como mucho {bound}.
  arrow-least-most-written-low: El círculo en {first} contiene {digits}. El máximo para {others} es {sums}, así que {cell} es al menos {bound}.
  arrow-sum-listed: La flecha en {options} debe sumar su círculo, {circle}. Solo puede ser {equations}.
  arrow-more-sums-listed: La flecha en {options} debe sumar su círculo, {circle}. Solo puede ser {equations}.
  arrow-all-ways: La flecha en {options} debe sumar su círculo, {circle}. Pruebe todas las formas.
  view-of-one: En {house}, la vista desde {first} es {clue}, y solo el {tallest} oculta a todos los demás.
  view-room: En {house}, la vista desde {first} es {clue}. Con {digits} más cerca que {limit}, se verían demasiado pocos.
  view-hidden-two: En {house}, la vista desde {first} es {clue}, así que {first} oculta todas las casillas anteriores al {tallest}. El {tallest} no está más cerca que {limit}. Y {first} es como mucho {digits}.
  view-hidden-first: En {house}, la vista desde {first} es {clue}, así que {first} oculta todas las casillas anteriores al {tallest}. Una de ellas es {hidden}, que es al menos {digits}.
  view-hidden-enough: En {house}, la vista desde {first} es {clue}. Ya se ven {digits}, así que antes del {tallest} no puede verse nada más. El {tallest} no está más cerca que {limit}.
  edge-view-listed: "En {house}, la vista desde {first} es {clue}. Hasta el {tallest}, pruebe {options}: la línea solo puede empezar por {cases}."
  view-more-ways-listed: "En {house}, la vista desde {first} es {clue}. Hasta el {tallest}, pruebe {options}: la línea solo puede empezar por {cases}."
  view-all-ways-listed: "En {house}, la vista desde {first} es {clue}. Hasta el {tallest}, pruebe {options}: la línea solo puede empezar por {cases}."
  view-all-ways: En {house}, la vista desde {first} es {clue}. Hasta el {tallest}, pruebe {options} en todos los órdenes.
  sandwich-last: En {house}, {digits} están en {cells}. Entre ellos, {sums} debe sumar {clue}.
  sandwich-last-alone: En {house}, {digits} están en {cells}, y la única casilla entre ellos debe sumar {clue}.
  sandwich-gap: Para una suma de {clue} en {house}, el número de casillas entre {digits} debe ser {anygaps}. El {other} está en {anypartners}.
  sandwich-gap-room: Para una suma de {clue} en {house}, el número de casillas entre {digits} debe ser {anygaps}. Desde el centro no hay sitio para ello.
  sandwich-gap-neighbours: En {house}, la suma {clue} pone juntos a {digits}. El {other} está en {anypartners}.
  sandwich-ends: En {house}, para {digits} solo quedan {cells}, así que no contienen nada más.
  sandwich-filling-inside: En {house}, {digits} están en {cells}. Para completar la suma {clue}, {open} deben sumar {rest}. Con las cifras que caben ahí ({fitting}), solo puede ser {sums}.
  sandwich-filling-outside: En {house}, {digits} están en {cells}. Para completar la suma {clue}, {open} deben sumar {rest}. Con las cifras que caben ahí ({fitting}), solo puede ser {sums}. Eso deja {needed} dentro del sándwich.
  sandwich-sum-open: En {house}, el {other} está en {anypartners}. Con el {end} en {anytried}, entre ellos habría {sums}, que no puede sumar {clue} con las cifras que faltan ({missing}).
  sandwich-sum-written: En {house}, el {other} está en {anypartners}. Con el {end} en {anytried}, entre ellos habría {sums}, que no suma {clue}.
  sandwich-ways-listed: En {house}, el sándwich de {clue} solo puede ser {ways}, con {digits} en los extremos.
  sandwich-all-ways-listed: En {house}, el sándwich de {clue} solo puede ser {ways}, con {digits} en los extremos.
  sandwich-all-ways: En {house}, pruebe cada lugar para {digits}, entre {cells}, con cada grupo de cifras que sume {clue}.
  ship-too-long: En {house}, una casilla de barco en {cells} formaría un barco de más de {length}.
  one-spare: "{house} necesita todas sus casillas libres menos una para llegar a {clue}, así que {anycells} es barco. Ningún barco puede tocarlo por una esquina."
  line-fillings-listed: "{house} necesita {wanted} más para llegar a {clue}. Sin barcos de más de {length}, solo puede ser {places}. Marque lo que se cumple en todos los casos."
  line-all-ways: Pruebe las {count} formas de llegar a {clue} en {house}. Marque lo que se cumple en todos los casos.
  ship-extent-listed: De los barcos que faltan, el de {cells} solo puede ser {spans}. Marque lo que se cumple en todos los casos.
  longest-ship-listed: "Barcos de longitud {length} que faltan: {missing}. Un barco así solo cabe en {spans}. Marque lo que se cumple en todos los casos."
  out-of-reach-lengths: El barco más corto que falta tiene longitud {shortest}, y en algunas casillas no cabe ninguno de los que faltan.
  out-of-reach-listed: "Aún faltan: {ships}. En algunas casillas no cabe ninguno."
  ship-place-one-way: "El barco {ship} solo cabe en un lugar: {spans}."
  ship-place-both-ways: "El barco {ship} solo cabe en un lugar, en cualquiera de los dos sentidos: {spans}. Marque lo que se cumple en ambos casos."
  ship-place-repeated-one-way: El barco {ship} aún falta {missing} veces, y solo cabe en otros tantos lugares. Uno de ellos es {spans}.
  ship-place-repeated-both-ways: "El barco {ship} aún falta {missing} veces, y solo cabe en otros tantos lugares. En uno de ellos cabe en los dos sentidos: {spans}. Marque lo que se cumple en ambos casos."
  ship-places-listed: El barco {ship} solo puede estar a lo largo de {spans}. Marque lo que se cumple en todos los casos.
  ship-cover-listed: El barco de {cells} solo puede ser {placings}. Marque lo que se cumple en todos los casos.
  revealed-shape-whole: El círculo en {cells} es un barco entero, así que nada se le une.
  revealed-shape-middle: La parte central en {cells} continúa por dos lados opuestos, y sus vecinas solo dejan una dirección.
  kropki-dot-white: Por el punto blanco, {first} y {last} difieren en 1.
  kropki-dot-black: Por el punto negro, una de {first} y {last} es el doble de la otra.
  missing-dot: No hay punto entre {first} y {last}, así que no pueden llevar cifras que lo necesiten.
  kropki-dot-white-known: Por el punto blanco, {first} y {last} difieren en 1, y {first} es {cases}.
  kropki-dot-white-few: Por el punto blanco, {first} y {last} difieren en 1, y {first} solo puede ser {cases}.
  kropki-dot-white-lacks: Por el punto blanco, {first} y {last} difieren en 1, y {first} no puede ser {cases}.
  kropki-dot-black-known: Por el punto negro, una de {first} y {last} es el doble de la otra, y {first} es {cases}.
  kropki-dot-black-few: Por el punto negro, una de {first} y {last} es el doble de la otra, y {first} solo puede ser {cases}.
  kropki-dot-black-lacks: Por el punto negro, una de {first} y {last} es el doble de la otra, y {first} no puede ser {cases}.
  kropki-dot-black-alone: Por el punto negro, una de {first} y {last} es el doble de la otra, y ninguna otra cifra encaja con {anydigits}.
  missing-dot-known: No hay punto entre {first} y {last}, así que sus cifras no deben pedirlo, y {first} es {cases}.
  missing-dot-few: No hay punto entre {first} y {last}, así que sus cifras no deben pedirlo, y {first} solo puede ser {cases}.
  consecutive-bar-known: Por la barra, {first} y {last} difieren en 1, y {first} es {cases}.
  consecutive-bar: Por la barra, {first} y {last} difieren en 1, y {first} solo puede ser {cases}.
  consecutive-bar-lacks: Por la barra, {first} y {last} difieren en 1, y {first} no puede ser {cases}.
  missing-bar-known: Sin barra entre ellas, {first} y {last} no difieren en 1, y {first} es {cases}.
  missing-bar-few: Sin barra entre ellas, {first} y {last} no difieren en 1, y {first} solo puede ser {cases}.
  neighbour-gap-known: Las vecinas {first} y {last} no deben diferir en 1, y {first} es {cases}.
  neighbour-gap: Las vecinas {first} y {last} no deben diferir en 1, y {first} solo puede ser {cases}.
  xv-sum-known: Por la letra, {first} y {last} suman {clue}, y {first} es {cases}.
  xv-sum: Por la letra, {first} y {last} suman {clue}, y {first} solo puede ser {cases}.
  xv-sum-lacks: Por la letra, {first} y {last} suman {clue}, y {first} no puede ser {cases}.
  xv-sum-alone: Por la letra, {first} y {last} suman {clue}, y ninguna otra cifra encaja con {anydigits}.
  missing-letter-known: No hay letra entre {first} y {last}, así que su suma no debe pedirla, y {first} es {cases}.
  missing-letter-few: No hay letra entre {first} y {last}, así que su suma no debe pedirla, y {first} solo puede ser {cases}.
  whisper-gap-known: En la línea ondulada, {first} y {last} difieren en {clue} o más, y {first} es {cases}.
  whisper-gap: En la línea ondulada, {first} y {last} difieren en {clue} o más, y {first} solo puede ser {cases}.
  whisper-gap-lacks: En la línea ondulada, {first} y {last} difieren en {clue} o más, y {first} no puede ser {cases}.
  whisper-gap-alone: En la línea ondulada, {first} y {last} difieren en {clue} o más, y ninguna otra cifra encaja con {anydigits}.
  whisper-sides: En la línea ondulada, {anydigits} entre {first} y {last} les dejaría a ambas la misma cifra, pero deben ser distintas.
  parity-odd: Por el círculo, {cells} es impar.
  parity-even: Por el cuadrado, {cells} es par.
  greater-sign-above: Por el signo, {first} es mayor que el {clue} de {last}.
  greater-sign-below: Por el signo, {last} es menor que el {clue} de {first}.
  greater-sign-least: Por el signo, {first} es mayor que {last}, que vale al menos {clue}.
  greater-sign-most: Por el signo, {last} es menor que {first}, que vale como mucho {clue}.
  renban-repeat: La cinta de {first} a {last} ya tiene su {digits}.
  renban-runs-reach: La cinta de {first} a {last} tiene {length} casillas y lleva un {digits}, así que solo admite cifras del {least} al {most}.
  renban-runs: La cinta en {options} solo puede llevar la serie {cases}.
  renban-needs: La cinta en {options} solo puede llevar la serie {cases}, así que lleva por fuerza {digits}.
  renban-fillings: Pruebe cada orden en que una serie aún puede llenar la cinta de {first} a {last}.
  diagonal-limit-last: La diagonal desde {first} es {sums}, y debe sumar {clue}.
  diagonal-limit-least: La diagonal desde {first} debe sumar {clue}. El mínimo para {others} es {sums}, así que {cell} es como mucho {bound}.
  diagonal-limit-most: La diagonal desde {first} debe sumar {clue}. El máximo para {others} es {sums}, así que {cell} es al menos {bound}.
  diagonal-pair: "La diagonal desde {first} debe sumar {clue}, así que {options} suman {rest}: {sums}."
  diagonal-fillings: La diagonal desde {first} debe sumar {clue}. Pruebe cada forma de lograrlo sin repetir una cifra en un bloque.

web:
  archive: Todos los juegos
  notes: Notas
  ship: Barco
  water: Agua
  erase: Borrar
  undo: Deshacer
  hint: Pista
  apply: Aplicar
  solve: Resolver
  new: Nueva partida
  yes: Sí
  no: No
  mistakes: "Errores: {n}"
  ask-solve: ¿Mostrar toda la solución? La partida terminará.
  ask-restart: No queda ningún otro juego. ¿Empezar este de nuevo?
  won: ¡Enhorabuena! Está resuelto.
  finished: Terminado.
  solved: Esta es la solución.
  all-played: Ha terminado todos los juegos de ese nivel.
  wrong-entry: Esta casilla está mal.
  no-hint: No hay más pistas.
  restart: Reiniciar
  print: Imprimir
  zoom: Zoom
  close: Cerrar
  map: Mapa del juego
  grid: Cuadrícula {n}
  part: Parte {n}
  ask-again: ¿Borrar todo lo escrito y empezar de nuevo?
  ask-print: ¿Imprimir el juego en blanco o con sus respuestas?
  print-blank: En blanco
  print-entries: Con mis respuestas
  last-of-level: Este es el único juego de ese nivel que no ha terminado.
  full-but-wrong: La cuadrícula está llena, pero contiene un error. Una pista le mostrará dónde.
  fleet-wrong: La flota aún no está bien. Una pista le mostrará dónde.
  fleet-left: Todas las cifras están bien. Ahora busque el resto de la flota.
  full-lines: "Las casillas resaltadas son agua: su fila o su columna ya tiene todas sus casillas de barco."
  corners: "Las casillas resaltadas son agua: nada puede tocar un barco por una esquina."
  no-step: Aquí no queda ningún paso que sepamos explicar.
  ruled-out: descartados
  not-yet: Este juego aún no se ha publicado. Vuelva el día de su publicación.
  begun: Empezado
  done: Resuelto
  given-up: Abandonado
  keys: "Teclas: las flechas mueven, las cifras escriben, N para notas, H para una pista, Retroceso borra y Ctrl+Z deshace."
  fleet-keys: S marca un barco, W o M agua.
  fleet: Flota
  cell: Fila {row}, columna {column}
  empty: vacía
  given: dada
  wrong: incorrecta
  left: "{digit}: {n} por colocar"
  ship-of: Barco de {n}
  found: encontrado
spoken:
  left: "izquierda: {n}"
  top: "arriba: {n}"
  right: "derecha: {n}"
  bottom: "abajo: {n}"
  cage: "jaula de {n}: {cells}"
  thermo: "termómetro, desde el bulbo: {cells}"
  arrow: "flecha, desde el círculo: {cells}"
  shaded: sombreada
  region: región {n}
  submarine: barco entero
  left-end: extremo izquierdo
  right-end: extremo derecho
  top-end: extremo superior
  bottom-end: extremo inferior
  middle: parte central
  white: "punto blanco: {cells}"
  black: "punto negro: {cells}"
  odd: impar
  even: par
  bar: "barra: {cells}"
  x: "X: {cells}"
  v: "V: {cells}"
  greater: "signo, primero la mayor: {cells}"
  renban: "cinta: {cells}"
  whisper: "línea ondulada: {cells}"
  little-killer: "diagonal de {n}: {cells}"
