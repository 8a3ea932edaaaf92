# Spanish. The workbench's own words, with the keys of en.yaml. The translation is model-written.
all-work: Mis trabajos
own-language: Idioma del taller
quit: Cerrar el taller
has-quit: El taller se ha cerrado. Ya puede cerrar esta pestaña.
settings: Ajustes
preview: Vista previa
close: Cerrar
done: Hecho
cancel: Cancelar
change: Cambiar
add: Añadir
choose: Elegir…
details: Detalles
undo: Deshacer
redo: Rehacer
remove: Quitar «{name}»
move-up: Subir «{name}»
move-down: Bajar «{name}»
more: Más ajustes
automatic: Automático
other: Otro…
your-own: Personalizado
own-colour: Un color a su gusto
second-ink: Negro y una segunda tinta
choose-file: Elegir un archivo
drop-here: Suelte aquí un archivo
edit-words: Editar este texto
edit-as-text: Cambiar en la vista de texto
text-view: Vista de texto
text-help: Este es el archivo {name}. Contiene todos los ajustes, también los que no tienen campo.
line-of: Línea {n} de {name}
saved: Guardado
saving: Guardando…
unsaved: Aún sin guardar
stopped: El taller no está en marcha. Inícielo de nuevo y use la página que se abra.
kept: Hasta entonces, este navegador conserva sus cambios.
changed-elsewhere: Se ha modificado en otro sitio y ahora ve esa versión. «Deshacer» recupera la suya.
no-job: No se puede abrir «{name}».
needs-attention: Hay que corregirlo

conflict:
  heading: Hay dos versiones
  lead: Se modificó en otra pestaña u otro programa mientras usted lo cambiaba aquí. No se ha sobrescrito nada.
  gone: El archivo se ha movido o borrado. Su versión sigue aquí.
  theirs: Usar la otra versión
  copy: Guardar la mía como copia

start:
  heading: ¿Qué quiere crear?
  lead: Verá las páginas reales mientras elige. Cada sudoku tiene una sola solución, demostrada.
  recent: Continuar un trabajo
  samples: O partir de un ejemplo
  folder: Su trabajo se guarda sobre la marcha en {folder}

starter:
  book:
    name: Libro
    about: Listo para la imprenta, con su cubierta
    title: Mi libro de sudokus
  daily:
    name: Sudoku diario
    about: Un mes de sudokus para un periódico
    title: Sudoku del día
  worksheet:
    name: Fichas de clase
    about: Una ficha distinta por alumno, y las soluciones
    title: Los juegos del viernes
  paperback:
    name: Libro de bolsillo
    about: Tres tipos, de fácil a maestro
  large-print:
    name: Letra grande
    about: Un sudoku grande por página
  gift-book:
    name: Libro de regalo
    about: En color, con páginas propias
  picture-book:
    name: Libro con dibujos
    about: Primeros sudokus, de 4 a 7 años
  variety:
    name: Libro variado
    about: Muchos tipos en un solo libro
  samurai:
    name: Libro de samuráis
    about: Cinco cuadrículas que se solapan
  christmas:
    name: Libro de Navidad
    about: Dibujos en las cuadrículas y palabras ocultas
  course:
    name: Curso
    about: Una lección y sudokus para practicarla
  magazine:
    name: Revista
    about: 64 páginas variadas, con anuncios
  weekend-page:
    name: Página de fin de semana
    about: Seis sudokus, un patrocinador y un premio
  class-set:
    name: Sumas para una clase
    about: Treinta alumnos, dos niveles
  picture-sheet:
    name: Recortar y pegar
    about: Formas, con piezas para recortar

panel:
  contents: Contenido
  words: Textos
  look: Estilo
  cover: Cubierta
  printing: Impresión
  week: Semana
  class: Clase
  puzzles: Sudokus

part:
  interior: Páginas
  cover: Cubierta
  sheets: Fichas
  key: Soluciones
  all: Todas las páginas
  booklet: Cuadernillo para plegar
  proof: Prueba de todos los recuadros
page: Página {n}
previous-page: Página anterior
next-page: Página siguiente
larger: Ampliar
smaller: Ver toda la página
go-to: Ir a…
by-number:
  open: Ir a un número
  page: Número de página
  puzzle: Número del sudoku
  go: Ir
  missing: El sudoku {number} no está en ninguna página.
edition: Edición o semana
week: Semana {n}
pages: {one: "{n} página", other: "{n} páginas"}
puzzles: {one: "{n} sudoku", other: "{n} sudokus"}
pupils: {one: "{n} alumno", other: "{n} alumnos"}
panels: {one: "{n} recuadro", other: "{n} recuadros"}
warnings: {one: "{n} aviso", other: "{n} avisos"}
spine: Lomo de {width} mm
suits: Listo para imprimir · {printer}
not-ready: Aún no se puede imprimir
no-preview: Las páginas aparecerán aquí cuando se corrija el problema de abajo.
show-me: Ver dónde
undo-change: Deshacer el último cambio
with-cover: Crear una cubierta
deal-again: Cambiar todos los sudokus
own-puzzles: Sus propios sudokus
add-puzzle: Añadir un sudoku
join-rule: Añadir otra regla
themed: Dibujos y palabras ocultas
practice: Técnicas para practicar

plan:
  front: Al principio
  sections: Secciones
  back: Al final
  add-puzzles: Sudokus
  add-text: Página de texto
  add-file: De un archivo
  new-text: Escriba aquí su texto.
  drop: También puede soltar aquí una imagen, un PDF o un archivo de sudokus.

editions:
  help: Cada edición tiene los mismos sudokus y números, y sus propios archivos.
  add: Otra edición
  add-tablet: Edición para tableta
  edition: Edición {n}
  papers: Periódicos a los que suministra
  papers-help: Cada periódico recibe los mismos sudokus y puede tener su título, idioma, ancho y números.
  add-paper: Otro periódico
  paper: Periódico {n}
  name: Nombre
  name-help: Da nombre a la carpeta y no se imprime.
  name-taken: Elija un nombre que no esté en uso.
  same: Como en los ajustes principales
turns:
  heading: Sudokus que se alternan
  help: Los sudokus siguen cada lista en orden, y esta vuelve a empezar al acabarse.
  kind: Tipos que se alternan
  level: Niveles que se alternan
  size: Cuadrículas que se alternan
  pattern: Dibujos que se alternan
  choose: Los dibujos marcados se alternan. Pulse uno para añadirlo o quitarlo.
symbols:
  own: Usar sus propios dibujos
  more: Añadir dibujos
  help: Ponga un dibujo por cifra, por ejemplo cuatro para un 4×4. Elija formas distintas. Las pistas llaman a cada uno por el nombre de su archivo.
house:
  heading: Un nivel propio
  name: Nombre del nuevo nivel
  name-help: Este nombre se imprime con los sudokus, por ejemplo «Pausa del café».
  make: Crear
  help: Estos ajustes valen dondequiera que se elija «{name}» para este tipo y tamaño.
changes:
  help: Cambie la semana, el título o el patrocinador a partir de un día. Los días anteriores quedan igual.
  add: Añadir un cambio
  from: Desde el {date}
  date: Primer día del cambio
  date-taken: Ese día ya empieza otro cambio.
  week: Otros sudokus cada semana
  no-sponsor: Sin patrocinador desde este día
  nothing: Aún no cambia nada
  same: Como antes
groups:
  heading: Grupos de su lista
  help: Elija un nivel para dárselo a todo un grupo.
  column: Columna {n}
  mixed: Varios niveles
game:
  help: Para comprobar una partida empezada, pegue el sudoku y debajo la partida. De una partida guardada por un programa solo se lee el sudoku.
  is-game: Es una partida empezada
  is-puzzle: Es otro sudoku
  found: "En la línea {line} hay una partida empezada. Cifras escritas: {written}."
  wrong: "Erróneas y marcadas en rojo: {wrong}."
  right: Ninguna es errónea.
  show: Mostrar la partida
areas:
  heading: Junto a los sudokus
  help: Llenan, en este orden, los espacios de las páginas de la sección.
  add-picture: Añadir un anuncio o una imagen
  add-text: Añadir un texto
lock:
  lock: Bloquear los sudokus
  locked: Bloqueado
  unlock: Desbloquear los sudokus
  lock-help: Bloquéelos tras aprobar las pruebas o repartir las fichas. Los textos y el estilo aún podrán cambiar, pero ningún sudoku ni número.
  unlock-help: Los sudokus y los números podrán volver a cambiar y dejar de coincidir con los ejemplares ya impresos.
  build-first: Cree primero los archivos, para bloquear lo que se ha impreso.
  adding: Los sudokus están bloqueados. Los que añada se imprimen tras el último, para que no cambie ningún número.
  keep-files: Los próximos archivos sustituirán a los actuales. Descárguelos antes si quiere conservarlos.
no-record: Este trabajo no lleva registro de sus sudokus, así que no se pueden sustituir ni bloquear.
puzzle-named: Sudoku {name}
press-puzzle: Ver su nivel y sus pasos
press-hint: Pulse un sudoku para ver sus pasos o sustituirlo.
rating: Puntuación
steps: {one: "Resuelto en {n} paso", other: "Resuelto en {n} pasos"}
show-answer: Ver la solución
replace: Sustituir este sudoku
replace-help: Otro igual de difícil ocupa su lugar, y este no vuelve a salir.
is-own: Este sudoku es suyo o una reimpresión, así que no se puede crear otro en su lugar.
builds-first: Al sustituir un sudoku o marcar una fecha como enviada, antes se crean los archivos.

verdict:
  unique: Una sola solución
  multiple: {one: "{n} solución", other: "{n} soluciones"}
  many: "{n} soluciones o más"
  none: Sin solución
  unproven: No se pudo demostrar
  filled: Ya está completo
  wrong-solution: La solución guardada es errónea

advice:
  multiple: Las casillas marcadas se pueden rellenar de varias formas. Ponga una cifra en una de ellas y vuelva a comprobar.
  cells: Mire las casillas marcadas. Seguramente hay una errata en una de ellas.
  none: Las pistas se contradicen. Compárelas con su original.
  unproven: La búsqueda fue demasiado larga. Seguramente faltan pistas.
  unique: Compare la solución con su original.

check:
  heading: Comprobar sus propios sudokus
  lead: Vea si cada uno tiene una sola solución, qué dificultad tiene y por qué.
  file: De un archivo
  grid: Escribir un sudoku
  paste: O pegue sudokus o un enlace
  clear: Borrar
  cell: Fila {row}, columna {column}
  type-help: Escriba las cifras. El espacio deja la casilla vacía y las flechas mueven el cursor.
  empty: Suelte un archivo de sudokus en esta página o escriba uno. El resultado se dibujará aquí.
  summary: "Correctos: {sound} · Con errores: {unsound} · Repetidos: {repeats}"
  repeats: Repite el sudoku {n}
each-week: Cada semana
paper-on: Hay periódico el {day}
no-paper: Sin periódico
skipped: Omitido
number: N.º {n}
next-range: Pasar al mes siguiente
previous-month: Mes anterior
next-month: Mes siguiente
true-size: "Tamaño real: {width} × {height} mm"
resend: "Estos recuadros han cambiado desde que se crearon sus archivos. Créelos y envíelos de nuevo: {dates}"

day:
  planned: Aún sin crear
  built: Creado
  sent: Enviado
  resend: Reenviar
  skip: Este día no hay periódico
  unskip: Restablecer el periódico
  special: Sudoku especial…
  usual: Volver al sudoku habitual
  lock: Marcar como enviado hasta aquí
  unlock: Marcar como no enviado desde aquí
  outside: Esta fecha queda fuera del periodo que ha elegido.
  skip-several: Varios días sin periódico…
  skip-from: Sin periódico desde el {date}
  skip-to: Último día sin periódico
  skip-panels: Omitir estos días ({count})
  sent-help: Para omitir este día o cambiar su sudoku, márquelo antes como no enviado.
  unskip-all: Recuperar todo del {from} al {to}

class:
  who: ¿Quién está en la clase?
  paste: Pegue aquí los nombres, uno por línea, o suelte la lista de clase.
  paste-again: Pegue o suelte otra lista para sustituir esta.
  use-names: Usar estos nombres
  choose-list: Elegir una lista de clase
  left-out: "Se omite, porque no son alumnos: {rows}"
  missing: Estos alumnos no están en la lista nueva
  missing-help: ¿Quién sigue en la clase?
  keep-ticked: Conservar a los marcados
  only-new: Usar solo la lista nueva
  name_column: ¿Qué columna tiene los nombres? Indique su título o su número.
  pupil_rows: ¿Qué líneas tienen alumnos? Por ejemplo, 2-31.
  tab: ¿Qué hoja tiene la clase?
  encoding: ¿Qué codificación tiene el archivo? Por ejemplo, windows-1252.
  read-again: Volver a leer la lista
  which-puzzle: ¿Qué sudoku?
  no-names: Fichas sin nombre
  names: Nombres y niveles
  names-help: Corrija los nombres si hace falta. Un alumno puede tener otro nivel, y su ficha no lo dirá.
  name: Nombre del alumno {n}
  group-of: Nivel de {name}
  as-class: Como la clase
  group: Grupo {n}
  add: Añadir un alumno
  alone: Fichas solo para {name}
  alone-help: Si alguien llega tarde o pierde su ficha, pulse la impresora junto a su nombre. Los demás conservan sus sudokus.
files: Archivos
open: Abrir
print: Imprimir
download: Descargar

build:
  files: Crear los archivos
  sheets: Crear las fichas
  building: Creando los archivos
  not-built: No se ha creado ningún archivo
  unchanged: Los archivos anteriores siguen como estaban.
  passed: Comprobado y conforme · {printer}
  proved: "Sudokus demostrados: {puzzles}. Páginas releídas y cotejadas: {pages}."
  none: Aún no hay archivos.
  earlier: Estos son los últimos archivos creados. Créelos de nuevo para incluir los cambios posteriores.
  resend: Sustituyen a recuadros que ya no son válidos.
  others: {one: "{n} archivo más", other: "{n} archivos más"}
  zip: Descargar todo en un zip
  folder: También están en {folder}
  set-aside: Los archivos anteriores que aún podría necesitar están en la carpeta «set-aside».
  take-down: "Retire estas páginas de su sitio: {files}"
  own-zip: Descargar en un zip
  new-pupils: "Estos alumnos tienen ficha por primera vez: {names}"
  changed-sheets: "Vuelva a imprimir las fichas de estos alumnos, porque han cambiado: {names}"
  renumbered: "Sudokus con otro número que en los archivos anteriores: {count}"
  each-week: Cada semana por separado
  whole-term: Todas las semanas

stage:
  dealing: Creando sudokus
  drawing: Dibujando páginas
  writing: Escribiendo archivos
  verifying: Verificando sudokus
  proofreading: Revisando
  other: Trabajando

fault:
  other: Así no se puede usar.
  few-pages: El libro tiene {pages} páginas y esta imprenta pide al menos {least}. Añada sudokus o páginas de notas.
  many-pages: El libro tiene {pages} páginas y esta imprenta encuaderna como máximo {most}. Quite sudokus o ponga más por página.
  exact-pages: El libro necesita {pages} páginas, más de las que ha pedido. Permita más o quite sudokus.
  range: Elija un número de {least} a {most}.
  whole: Escriba un número entero, como 12.
  length: Escriba una medida con su unidad, como 85mm, 7cm o 6x9in.
  paper-size: Esta imprenta no imprime ese formato en este papel. Elija otro papel o un formato menor.
  page-size: Esta imprenta no imprime ese formato. Elija otro formato u otra imprenta.
  spine: Esta imprenta calcula el lomo. Pregunte su anchura y escríbala en Cubierta. Una revista grapada lleva 0 mm.
  isbn: Hace falta un ISBN correcto de 13 cifras.
  date: Elija una fecha del calendario.
  dates: Las fechas están en orden inverso.
  no-days: No hay periódico en ninguna de estas fechas. Marque un día o amplíe el periodo.
  needed: Un campo necesario está vacío. Rellénelo.
  outside: Este archivo está fuera de la carpeta del taller. Suéltelo aquí para usar una copia.
  no-file: Este archivo ya no está. Vuelva a elegirlo.
  file-sort: Este tipo de archivo no sirve aquí. Las imágenes pueden ser PNG, JPEG, SVG o PDF.
  large-file: Este archivo supera los {most} MB.
  coarse: Esta imagen saldría borrosa, a {dpi} ppp. Use un original más grande.
  glyph: Ninguna fuente tiene el carácter {character}. Quítelo o use otro.
  layout: Las cuadrículas quedarían demasiado pequeñas con esta maquetación. Ponga menos por página o elija una página mayor.
  room: No hay sitio suficiente. Elija un formato mayor o ponga menos cosas.
  locked: Estos sudokus están bloqueados y no pueden cambiar. Desbloquéelos primero.
  past: Esta fecha ya pasó, así que su sudoku seguramente ya se imprimió.
  level: Este tipo de sudoku no existe con ese nivel y tamaño. Elija otro.
  word-letters: La palabra «{word}» tiene más de una {letter}. Elija una con todas las letras distintas.
  word-length: La palabra «{word}» tiene {has} letras y esta cuadrícula necesita {needs}.
  pattern-size: Este dibujo no existe para esta cuadrícula. Elija otro dibujo u otra cuadrícula.
  pattern-level: Ningún sudoku de este tipo y nivel forma este dibujo. Elija un nivel más fácil u otro dibujo.
  technique: Estas técnicas no corresponden a este nivel. Elija otro nivel u otras técnicas.
  not-for-kind: Esto no va con este tipo de sudoku. Quítelo o elija otro tipo.
  few-symbols: Esta cuadrícula necesita {needs} dibujos o letras. Ha puesto {has}.
  not-found: No se han podido crear suficientes sudokus así. Pida menos u otro nivel.
  no-puzzles: No se ha encontrado ningún sudoku en este archivo.
  repeat: Uno de sus sudokus aparece dos veces. «Comprobar sus propios sudokus» muestra cuál.
  unknown-value: «{value}» no está entre las opciones. Revise cómo está escrito o elija de la lista.
  unsound: Uno de sus sudokus no tiene exactamente una solución. «Comprobar sus propios sudokus» muestra por qué.
  syntax: El texto no se puede leer en la línea marcada. Mire si faltan dos puntos, un corchete o unas comillas.
  unknown-key: No existe el ajuste «{key}». Revise cómo está escrito en la vista de texto.
  changed: Algo ha cambiado después de la vista previa. Mire de nuevo las páginas y vuelva a intentarlo.
  game: Esta cuadrícula es el sudoku anterior con más casillas rellenas. Indique qué es.
  same-picture: Dos de estos dibujos son iguales o se llaman igual. Quite uno.
  turns: La sección necesita al menos {listed} sudokus para que salga todo lo de la lista.
  class-changed: Han cambiado algunos sudokus, así que las soluciones de la clase ya no servirían. Cree antes las fichas de toda la clase.

key:
  title: Título
  subtitle: Subtítulo
  author: Autor
  publisher: Editorial
  isbn: ISBN
  copyright: Aviso de derechos
  language: Idioma impreso
  wording: Sus propias frases
  seed: Número de sorteo
  logo: Logotipo
  introduction: Introducción
  printer: Imprenta
  page: Formato de página
  job/pages: Número exacto de páginas
  pages: Qué páginas
  job/fill: Llenar las páginas sobrantes con
  fill: Llenar las páginas sobrantes con esta sección
  booklet: Crear también un cuadernillo para plegar
  formats: Formatos de archivo
  dpi: Nitidez de los archivos de imagen
  colour: Tintas
  colour-profile: Perfil de color
  theme: Tema
  layout: Maquetación
  answers/layout: Maquetación de las soluciones
  border: Orla
  corners: Esquinas
  fonts: Fuentes
  hyphenate: Partir palabras a final de línea
  justify: Justificar los párrafos
  levels: Sus propios niveles
  editions: Ediciones
  changes: Cambios desde una fecha
  margins: Márgenes
  top: Superior
  bottom: Inferior
  inside: Interior
  outside: Exterior
  bleed: Imprimir hasta el borde (sangrado)
  web: Edición web
  url: Dirección web
  qr: Imprimir códigos QR
  mistakes: Mostrar los errores
  until: Publicar hasta
  parts: Partes del libro
  half-title: Portadilla
  parts/title: Portada
  parts/copyright: Página de créditos
  contents: Incluir en el índice
  parts/contents: Índice
  how-to-play: Cómo se juega
  openers: Una página de apertura por sección
  running-heads: Encabezados de página
  running-head: Encabezado
  page-numbers: Números de página
  page-number: Número de página
  level-marks: Marcas de nivel
  answer-pages: Indicar dónde está cada solución
  time-line: Una línea para el tiempo
  date-line: Una línea para la fecha
  blank-pages: Empezar las partes en página derecha
  banners: Franjas de sección
  rules: Imprimir las reglas
  parts/rules: Reglas bajo cada cuadrícula
  hints: Pistas
  first-moves: Dibujar los primeros pasos
  walkthroughs: Soluciones paso a paso
  for-children: Palabras sencillas para niños
  answers: Soluciones
  notes: Páginas de notas
  design: Diseño
  cover/colour: Color
  accent: Segundo color
  cover/back: Texto de contracubierta
  series: Colección
  volume: Volumen
  art: Su propia ilustración
  words: Títulos sobre la ilustración
  words-colour: Color de esos títulos
  highlight: Palabras en grande
  line: Línea bajo el título
  flash: Reclamo
  sample: Sudoku en la contracubierta
  barcode: Código de barras
  template: Crear una plantilla para un diseñador
  listing: Crear una imagen para la tienda
  paper: Papel
  binding: Encuadernación
  spine: Anchura del lomo
  text: Texto
  picture: Imagen
  pdf: PDF
  lesson: Lección
  fit: Tamaño en la página
  side: Empezar en
  align: Alineación
  position: Posición
  type-size: Tamaño de letra
  kind: Tipo de sudoku
  level: Nivel
  size: Tamaño
  count: Cuántos
  file: Archivo de sudokus
  starters: Sudokus para variar
  reprint: Reimprimir de
  input-format: Formato del archivo
  as-classic: Tomar solo las cifras dadas
  ignore-remarks: Ignorar las notas del archivo
  pattern: Dibujo que forman las cifras
  shade-givens: Sombrear el dibujo
  word: Palabra oculta
  word-in: Dónde se oculta la palabra
  symbols: Cifras o dibujos
  pencil-marks: Imprimir los candidatos
  givens: Número de cifras impresas
  blanks: Casillas vacías
  sums: Sumas de sándwich mostradas
  reveals: Casillas de barco mostradas
  clues: Número de pistas
  grids: Posición de las cuadrículas
  longest: Jaula o línea más larga
  symmetry: Disposición de las cifras impresas
  rung: Paso más difícil necesario
  fleet: Paso más difícil para los barcos
  technique: Cada sudoku debe exigir
  techniques: Permitir solo estas
  effort: Tiempo de resolución
  share-page: Seguir tras la sección anterior
  order: Orden
  from: Primera fecha
  to: Última fecha
  first: Fecha del primer número
  number: Número de la primera entrega
  width: Anchura
  height: Altura
  credit: Créditos
  byline: Nombre del autor
  sponsor: Texto del patrocinador
  file-names: Nombres de archivo
  answers/day: Solución en cada recuadro
  upside-down: Imprimirla al revés
  separate: Ponerla en un archivo aparte
  prize: Premio
  solution: La solución sale tras
  closes: El plazo acaba tras
  cells: Casillas sombreadas
  entry: Cómo participar
  class: Clase
  date: Fecha
  instructions: Sus instrucciones
  group-column: Columna de grupos en la lista
  pupils-per-page: Alumnos por hoja
  weeks: Número de semanas
  same-sheet: Dar a todos los mismos sudokus
  show-level: Imprimir el nivel
  tiles: Piezas para recortar
  sums-table: Tabla de sumas de sándwich
  like: Partir del nivel
  change/number: Reiniciar la numeración en

help:
  text: Empiece una línea con «# » para un título y ponga la cursiva entre *asteriscos*. Una línea como ![](garland.svg) imprime la imagen de ese archivo.
  job/pages: Déjelo vacío para usar las que hagan falta.
  art: Un frente o una cubierta entera, en lugar del diseño.
  spine: Solo si la imprenta le indica la anchura, por ejemplo 6mm. Una revista grapada lleva 0 mm.
  job/height: Déjelo vacío para ajustarla.
  word: Una palabra con tantas letras distintas como cifras tiene la cuadrícula.
  seed: El mismo número da los mismos sudokus.
  techniques: Pueden seguir haciendo falta técnicas de un nivel más fácil. Sin marcas, decide el nivel.
  effort: Aproximadamente en minutos, por ejemplo 5-8.
  givens: Un número, o un intervalo como 30-34.
  blanks: Un número, o un intervalo como 30-34.
  clues: Un número, o un intervalo como 8-12.
  dpi: Para PNG y TIFF, en puntos por pulgada. Su imprenta puede pedir una cifra, como 600.
  colour-profile: Solo si la imprenta le da un archivo .icc.
  cover/words: Si su ilustración no lleva título, elija dónde imprimirlo.
  justify: Iguala el largo de las líneas de un párrafo.
  margins: El papel en blanco alrededor de cada página, como 15mm.
  pencil-marks: Muestra en pequeño, en cada casilla vacía, las cifras posibles.
  share-page: Una sección empieza en la página donde acabó la anterior, si hay sitio.
  url: Dónde estarán los sudokus en línea, como https://example.org/sudoku/
  until: Las fechas posteriores no salen en el sitio.
  file-names: Por ejemplo, sudoku-{date}. Puede usar {date}, {number}, {kind} y {level}.
  entry: Escriba {number} para el número del sudoku.
  reveals: Un número, o un intervalo como 2-4.
  pages: Por ejemplo, 1, 3-4. Déjelo vacío para todas.
  type-size: Con su unidad, como 12pt.
  width: Con su unidad, como 85mm.
  line: En lugar del número de sudokus y sus niveles.
  flash: Unas palabras en una etiqueta, como «Letra grande».
  ignore-remarks: Elija Sí si sus títulos y notas no añaden ninguna regla.

value:
  "true": Sí
  "false": "No"
  none: Ninguno
  any: Cualquiera
  kdp: Amazon KDP
  ingram: IngramSpark
  lulu: Lulu
  offset: Imprenta offset
  newsprint: Rotativa
  office: Impresora de oficina
  tablet: Tableta
  letter: Carta
  pdf: PDF
  png: PNG
  svg: SVG
  eps: EPS
  tif: TIFF
  html: Páginas web
  black: Solo negro
  full: A todo color
  white: Blanco
  cream: Crema
  paperback: Tapa blanda
  hardcover: Tapa dura
  notes: Páginas de notas
  puzzles: Más sudokus
  blank: Páginas en blanco
  one-up: Uno por página
  two-up: Dos por página
  four-up: Cuatro por página
  six-up: Seis por página
  large-print: Letra grande
  feature: Destacado
  half-advert: Con anuncio de media página
  answer-strip: Con una tira de soluciones
  key-two: Dos por página
  key-four: Cuatro por página
  key-six: Seis por página
  key-nine: Nueve por página
  key-twelve: Doce por página
  key-twenty: Veinte por página
  tall: Vertical
  wide: Apaisado
  layout=page: Una página entera
  fit=page: Toda la página
  margins: Dentro de los márgenes
  previous: La del número anterior
  same: La suya
  bestseller: Superventas
  classic: Clásico
  gift: Regalo
  ink-saver: Ahorro de tinta
  literary: Literario
  modern: Moderno
  playful: Divertido
  children: Infantil
  framed: Enmarcado
  magazine: Revista
  paper: Papel sencillo
  tiles: Mosaico
  spring: Primavera
  summer: Verano
  autumn: Otoño
  winter: Invierno
  digits: Cifras
  letters: Letras
  shapes: Formas
  animals: Animales
  fruit: Frutas
  vehicles: Vehículos
  side=left: Una página izquierda
  side=right: Una página derecha
  left: Izquierda
  right: Derecha
  centre: Centro
  top: Arriba
  middle: En medio
  bottom: Abajo
  line: Línea
  double: Línea doble
  dots: Puntos
  stitches: Pespunte
  waves: Ondas
  chequers: Damero
  squares: Cuadrados
  fans: Abanicos
  leaves: Hojas
  stars: Estrellas
  light: Fina
  sans: Sin remates
  serif: Con remates
  half-turn: Igual al darle la vuelta
  mirror: Espejo
  diagonal: Diagonal
  row: Fila
  effort: Del más fácil al más difícil
  order=file: Según vienen
  heart: Corazón
  tree: Árbol
  star: Estrella
  egg: Huevo
  anchor: Ancla
  angel: Ángel
  apple: Manzana
  bauble: Bola de Navidad
  bell: Campana
  boat: Barco
  butterfly: Mariposa
  cake: Tarta
  cat: Gato
  cross: Cruz
  crown: Corona
  cup: Taza
  diamond: Rombo
  fish: Pez
  ghost: Fantasma
  pattern=gift: Regalo
  house: Casa
  moon: Luna
  mushroom: Seta
  pumpkin: Calabaza
  rabbit: Conejo
  ring: Anillo
  rocket: Cohete
  smile: Sonrisa
  snowflake: Copo de nieve
  snowman: Muñeco de nieve
  spider: Araña
  stocking: Calcetín
  sun: Sol
  trophy: Trofeo
  tulip: Tulipán
  whiteboard: Pizarra digital
  counts: Contar casillas de barco
  lines: Encajar barcos en una línea
  fleet: Colocar los barcos que faltan
  hints=diagrams: Textos y diagramas
  hints=words: Solo textos
  hints=nudges: Solo un empujón
  hints=steps: Solo el paso
  walkthroughs=first: El primero de cada sección
  walkthroughs=all: Todos los sudokus
  rung=1: Una cifra con un solo sitio
  rung=2: Una casilla con una sola cifra
  rung=3: Parejas y tríos
  rung=4: X-wings y figuras parecidas
  rung=5: Cadenas largas de razonamiento
