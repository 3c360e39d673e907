### Spanish, model-translated from en.ftl. docs/languages.md has the glossary.

language-name = Español
language-direction = ltr
language-game = kalah

## Pages, buttons and settings

name = Mancala
no-page = Esta dirección no lleva a ninguna página de Mancala.
pages = Páginas
learn = Guía
menu = Menú
rules = Reglas
tips = Consejos
messages = Mensajes
board = Tablero
result = Resultado
optional = Opcional
back = Atrás
next = Siguiente
cancel = Cancelar
close = Cerrar
dismiss = Descartar
reset = Reiniciar
try-again = Reintentar
undo = Deshacer
hint = Pista
set-up = Nueva partida
play-again = Jugar otra vez
play-a-game = Jugar una partida
solve-a-puzzle = Resolver un problema
review = Revisar
review-the-game = Revisar la partida
skip-to-the-end = Saltar al final
skip-the-relay = Adelantar
lesson-offer = ¿Primera vez? Aprende a jugar.
oware-lesson-offer = ¿No conoces el Oware? Aprende a jugar.
game-offer = ¿Buscas el Oware? Juégalo aquí.
hide-offer = Ocultar el aviso de la lección
daily-puzzle = Problema de hoy
looking = Buscando la mejor jugada…
turn-board = Girar
moves = Jugadas
first-move = Primera jugada
previous-move = Jugada anterior
next-move = Jugada siguiente
last-move = Última jugada
flip = Invertir el tablero
chunk-loading = Cargando…
chunk-failed = Esta parte de Mancala no se cargó. Revisa tu conexión. Tus partidas están a salvo.
chunk-friends-failed = Tus partidas con amigos no se cargaron.
chunk-result-failed = El resultado no se cargó.
engine-loading = Descargando el motor…
engine-silent = El motor tarda en responder…
engine-failed = El motor no se pudo cargar o se detuvo.
engine-resting = La búsqueda está en pausa.
play-on-classic = Seguir contra Clásico
stop = Parar
go-on = Seguir
settings = Ajustes
speed = Velocidad de siembra
theme = Tema
sound = Sonido
preview = Vista previa de la jugada
pit-numbers = Numerar los hoyos
hide-counts = Yo cuento las semillas
hide-counts-note = Oculta la cantidad junto a cada hoyo.
warnings = Avisarme de capturas
warnings-note = En el nivel Fácil siempre está activado. En otras partidas cuenta como pista.
shortcuts = Atajos de teclado
list-keys = Ver los atajos
keys-title = Teclas
tab-title = { $title } · { name }
speed-slow = Lenta
speed-normal = Normal
speed-fast = Rápida
speed-instant = Máxima
theme-system = Sistema
theme-light = Claro
theme-dark = Oscuro
key-digits = 1 a 6
key-play = Jugar ese hoyo
key-go = Ir a un hoyo y jugarlo
key-read = Leer el tablero en voz alta
key-new = Preparar el tablero para una nueva partida
key-step = Recorrer una repetición o un análisis
key-ends = Ir al principio o al final
key-flip = Invertir su tablero
key-list = Mostrar esta lista
play-page = Jugar
play-page-about = Juega Mancala (Kalah) u Oware (awalé) contra la computadora, en siete niveles, o con un amigo. Sin cuentas ni rastreo.
live-page = Partida en vivo
live-page-about = Una partida de Mancala con un amigo, en vivo.
link-page = Partida por enlace
link-page-about = Una partida de Mancala que se juega con un enlace que va y viene.
rules-page = Cómo se juega
rules-page-about = Las reglas del Mancala (Kalah), cada una con un tablero para probarla.
tips-page = Consejos para ganar
tips-page-about = Las ideas para ganar en el Mancala (Kalah) y una guía de aperturas, con tableros que las demuestran.
lesson-page = Primera lección
lesson-page-about = Aprende Mancala en dos minutos: la siembra, el turno extra, la captura y el final.
oware-rules-page = Cómo se juega el Oware (awalé)
oware-rules-page-about = Las reglas del Oware (awalé, abapa), cada una con un tablero para probarla.
oware-tips-page = Consejos para ganar en el Oware (awalé)
oware-tips-page-about = Las seis ideas para ganar en el Oware (awalé), con tableros que las demuestran.
oware-lesson-page = Primera lección de Oware
oware-lesson-page-about = Aprende Oware (awalé) en dos minutos: la siembra, las capturas, las series, cómo alimentar al rival y el final.
history-page = Historial
history-page-about = Tus partidas de Mancala terminadas, con tu progreso, repeticiones y copias de seguridad.
replay-page = Repetición
replay-page-about = Una partida de Mancala, jugada a jugada.
review-page = Revisión
review-page-about = Una partida de Mancala, con el porqué de cada error.
analysis-page = Análisis
analysis-page-about = Resuelve cualquier posición de Mancala (Kalah), también en avalancha: el mejor turno, paso a paso.
puzzles-page = Problemas
puzzles-page-about = Problemas de Mancala (Kalah) con una sola solución demostrada, y uno nuevo cada día.
practice-page = Práctica
practice-page-about = Tus propios errores, para intentarlo otra vez.
solver-page = Resolver un tablero
solver-page-about = ¿No sabes qué jugar en tu partida de Mancala por chat? Copia el tablero, de captura o de avalancha, y descubre el mejor turno.
language = Idioma
language-note = Las traducciones las hizo un modelo de IA y pueden tener errores. Para corregir alguno, envía el texto correcto a quien publica este sitio.
language-failed = Tu idioma no se cargó. Revisa tu conexión y elígelo otra vez en el menú.
start-loading = Preparando el tablero…
start-no-wasm = Mancala necesita WebAssembly, y este navegador no lo tiene o lo tiene desactivado.
start-no-script = Mancala necesita JavaScript y WebAssembly. Actívalos para este sitio.
start-old-browser = Mancala necesita un navegador más nuevo: el WebAssembly de este es demasiado antiguo.
start-not-loaded = Un archivo de esta página no se cargó. Revisa tu conexión y recarga la página.
crash = Lo sentimos, algo salió mal. Tu partida está guardada hasta la última jugada.
crash-reload = Recargar y seguir
update-ready = Hay una versión nueva. Tu partida y tu registro se conservan.
update-other-tabs = Cierra antes las otras pestañas de Mancala, para no interrumpir sus partidas.
update-now = Actualizar
update-later = Más tarde
plain-rules-title = Reglas del Mancala: cómo se juega el Kalah
play-title = Mancala: juega en línea, contra la computadora o un amigo
plain-strategy-title = Estrategia de Mancala: la mejor apertura y cómo ganar
plain-solver-title = Solucionador de Mancala para captura, avalancha y Oware (awalé)
plain-oware-rules-title = Reglas del Oware: cómo se juega el Oware (awalé)
plain-oware-strategy-title = Estrategia de Oware: cómo ganar en el Oware (awalé)
plain-strategy = Estrategia
plain-solver = Solucionador
plain-try = Pruébalo en el tablero
preview-picture = Un tablero de Mancala de madera con semillas de vidrio

## Counts and lists

seeds =
    { $count ->
        [one] { $count } semilla
       *[other] { $count } semillas
    }
games =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
move-count =
    { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }
number = { $count }
list-or = { $first } o { $last }
list-comma = { $first }, { $last }
list-and = { $first } y { $last }
two-sentences = { $first } { $last }

## The players

you = Tú
opponent = Rival

## A game as it goes

play-computer = Computadora
play-friend = Amigo
player-one = Jugador 1
player-two = Jugador 2
player-unnamed = Jugador
player-host = Anfitrión
player-guest = Invitado
name-with-role = { $name } ({ $role })
place-pit =
    { $who ->
        [you] Tu hoyo { $pit }
       *[other] Hoyo { $pit } { of-who }
    }
place-store =
    { $who ->
        [you] Tu almacén
       *[other] Almacén { of-who }
    }
place-with-seeds =
    { $count ->
        [one] { $place }, { $count } semilla
       *[other] { $place }, { $count } semillas
    }
sowing =
    { $who ->
        [you] Siembras desde el hoyo { $pit }…
       *[other] { opening-who } siembra desde el hoyo { $pit }…
    }
sowing-in-brief = Sembrando…
played-relay-again =
    { $who ->
        [you]
            { $count ->
                [one] Jugaste el hoyo { $pit }, guardaste { $count } semilla en { $lifts } siembras y tienes turno extra.
               *[other] Jugaste el hoyo { $pit }, guardaste { $count } semillas en { $lifts } siembras y tienes turno extra.
            }
       *[other]
            { $count ->
                [one] { opening-who } jugó el hoyo { $pit }, guardó { $count } semilla en { $lifts } siembras y tiene turno extra.
               *[other] { opening-who } jugó el hoyo { $pit }, guardó { $count } semillas en { $lifts } siembras y tiene turno extra.
            }
    }
played-relay =
    { $who ->
        [you]
            { $count ->
                [one] Jugaste el hoyo { $pit } y guardaste { $count } semilla en { $lifts } siembras.
               *[other] Jugaste el hoyo { $pit } y guardaste { $count } semillas en { $lifts } siembras.
            }
       *[other]
            { $count ->
                [one] { opening-who } jugó el hoyo { $pit } y guardó { $count } semilla en { $lifts } siembras.
               *[other] { opening-who } jugó el hoyo { $pit } y guardó { $count } semillas en { $lifts } siembras.
            }
    }
played-again =
    { $who ->
        [you] Jugaste el hoyo { $pit } y ganaste un turno extra.
       *[other] { opening-who } jugó el hoyo { $pit } y ganó un turno extra.
    }
played-capture =
    { $who ->
        [you]
            { $count ->
                [one] Jugaste el hoyo { $pit } y capturaste { $count } semilla.
               *[other] Jugaste el hoyo { $pit } y capturaste { $count } semillas.
            }
       *[other]
            { $count ->
                [one] { opening-who } jugó el hoyo { $pit } y capturó { $count } semilla.
               *[other] { opening-who } jugó el hoyo { $pit } y capturó { $count } semillas.
            }
    }
played-no-capture =
    { $who ->
        [you] Jugaste el hoyo { $pit }. Sin captura: enfrente no había nada.
       *[other] { opening-who } jugó el hoyo { $pit }. Sin captura: enfrente no había nada.
    }
played-chain = Fue una serie de hoyos de dos o tres.
played =
    { $who ->
        [you] Jugaste el hoyo { $pit }.
       *[other] { opening-who } jugó el hoyo { $pit }.
    }
swept =
    { $who ->
        [you]
            { $count ->
                [one] Recogiste la última semilla.
               *[other] Recogiste las últimas { $count } semillas.
            }
       *[other]
            { $count ->
                [one] { opening-who } recogió la última semilla.
               *[other] { opening-who } recogió las últimas { $count } semillas.
            }
    }
event-free-turn =
    { $who ->
        [you] Tienes un turno extra.
       *[other] { opening-who } tiene un turno extra.
    }
event-captured =
    { $who ->
        [you]
            { $count ->
                [one] Capturaste { $count } semilla.
               *[other] Capturaste { $count } semillas.
            }
       *[other]
            { $count ->
                [one] { opening-who } capturó { $count } semilla.
               *[other] { opening-who } capturó { $count } semillas.
            }
    }
event-stored =
    { $who ->
        [you]
            { $count ->
                [one] Guardaste { $count } semilla.
               *[other] Guardaste { $count } semillas.
            }
       *[other]
            { $count ->
                [one] { opening-who } guardó { $count } semilla.
               *[other] { opening-who } guardó { $count } semillas.
            }
    }
event-no-capture = Sin captura: enfrente no había nada.
event-chain =
    { $who ->
        [you] Capturaste una serie de { $count } semillas.
       *[other] { opening-who } capturó una serie de { $count } semillas.
    }
event-skip = Un puñado grande se salta su propio hoyo.
event-grand-slam = Gran slam: si es toda la fila, no se captura nada.
event-must-feed =
    { $who ->
        [you] La fila de tu rival está vacía: debes alimentarla.
       *[other] La otra fila está vacía: { the-who } debe alimentarla.
    }
event-may-repeat = Una jugada repite el tablero y acaba la partida.
ending-cannot-feed = No se pudo alimentar la fila vacía, así que las últimas semillas son para su dueño.
ending-majority = Un almacén ya tenía suficiente para ganar, así que cada uno se quedó con su fila.
ending-repetition = El tablero se repitió, así que cada uno se quedó con su fila.
cheer-capture = ¡Captura!
cheer-chain = ¡En serie!
cheer-go-again = ¡Otra vez!
cheer-sweep = Las últimas
turn-stored =
    { $count ->
        [one] Ese turno sumó { $count } semilla en { $moves } jugadas.
       *[other] Ese turno sumó { $count } semillas en { $moves } jugadas.
    }
skipped-to-end = Se saltó al final con { $score }.
to-move =
    { $who ->
        [you] Te toca.
        [Amigo] Le toca a tu amigo.
        [Rival] Le toca al rival.
       *[other] Le toca { to-who }.
    }
status-win =
    { $who ->
        [you] Ganas { $score }.
       *[other] { opening-who } gana { $score }.
    }
status-draw = Empate, { $score }.
headline-win =
    { $who ->
        [you] ¡Ganaste!
       *[other] Ganó { the-who }
    }
headline-draw = Empate
won-by-resignation = Ganaste: { $name } se rindió
both-resigned = Empate: los dos se rindieron
resigned =
    { $who ->
        [you] Te rendiste
       *[other] { opening-who } se rindió
    }
past-win =
    { $who ->
        [you] Ganaste { $score }
       *[other] { opening-who } ganó { $score }
    }
past-draw = Empate { $score }
score = { $first }–{ $last }
decided =
    { $who ->
        [you] ¡Tienes más de la mitad de las semillas!
       *[other] { opening-who } tiene más de la mitad de las semillas.
    }
warning-one = Cuidado: te pueden capturar el hoyo { $pit }.
warning-several = Cuidado: te pueden capturar los hoyos { $pits }.
read-out =
    { $who ->
        [you] Tus hoyos, del 1 al 6: { $counts }. Almacén: { $store }.
       *[other] Hoyos { of-who }, del 1 al 6: { $counts }. Almacén: { $store }.
    }
tag-capture = Captura { $count }
tag-ends = Fin de partida
tag-free-turn = Turno extra
tag-no-capture = Sin captura
tag-grand-slam = Gran slam
tag-skipped = Se salta
tag-too-short = No llega
tag-lift = { $number }.ª siembra
tag-step = { $step }.º
listed-move-marked = { $place }, jugada { $number }, { $fault }
listed-move = { $place }, jugada { $number }

## The result

result-near-miss = ¡Por poco!
result-find-win = Busca la jugada ganadora
result-find-draw = Busca la jugada salvadora
result-quote = «{ $line }»

## Faces and reactions

face-title = Elige tu avatar
face-change = Cambia tu avatar
face-seed = Semilla
face-cat = Gato
face-frog = Rana
face-bear = Oso
face-panda = Panda
face-penguin = Pingüino
face-lion = León
face-robot = Robot
react = Emojis
reaction-hello = ¡Hola!
reaction-good-luck = ¡Suerte!
reaction-nice-move = ¡Buena jugada!
reaction-oops = ¡Uy!
reaction-thanks = ¡Gracias!
reaction-good-game = Buena partida
reaction-said = { $name }: { $words }
reactions-show = Ver las reacciones de mi amigo
reactions-wait = Espera un poco antes de enviar otra.
reactions-used-up = Ya no quedan reacciones en esta partida.
reaction-not-sent = Tu reacción no se envió.

## What the computer's characters say

chatter-gentle =
    { $moment ->
        [greeting]
            { $line ->
                [0] ¡Hola! ¿Juegas conmigo?
                [1] Me gustan las que brillan.
               *[2] Uno, dos… ¿y qué sigue?
            }
        [capture]
            { $line ->
                [0] ¡Oh! ¿Adónde se fueron?
                [1] ¡Uy, cuántas!
               *[2] ¿Cómo hiciste eso?
            }
        [run]
            { $line ->
                [0] ¿Otra vez? ¡Bieeen!
                [1] ¡Salta, salta, salta!
               *[2] ¡Qué rápido vas!
            }
        [pleased]
            { $line ->
                [0] ¿Eso lo hice yo?
                [1] ¡Mira, tengo unas cuantas!
               *[2] ¡Oh! ¡Qué suerte tengo!
            }
        [beaten]
            { $line ->
                [0] ¡Lo lograste! ¡Viva!
                [1] ¡Qué divertido!
               *[2] ¡Qué bien juegas!
            }
       *[thanks]
            { $line ->
                [0] ¡Qué divertido! ¿Otra?
                [1] ¡Gracias por jugar conmigo!
               *[2] ¿Jugamos una más?
            }
    }

chatter-beginner =
    { $moment ->
        [greeting]
            { $line ->
                [0] ¡Vamos, vamos!
                [1] ¡Me encantan los montones!
               *[2] ¡Un, dos, tres, a sembrar!
            }
        [capture]
            { $line ->
                [0] ¡Eh, me gustaba ese montón!
                [1] ¡Uy! Esa no la vi.
               *[2] ¡Ay, allá van!
            }
        [run]
            { $line ->
                [0] ¿Todavía te toca? ¡Guau!
                [1] ¡No hay quien te pare!
               *[2] ¡Enséñame a hacer eso!
            }
        [pleased]
            { $line ->
                [0] ¡Bien, semillas!
                [1] ¡Estoy creciendo!
               *[2] ¡Oh, funcionó!
            }
        [beaten]
            { $line ->
                [0] ¡Guau, me ganaste!
                [1] ¡Ya verás cuando crezca!
               *[2] ¡Qué partida!
            }
       *[thanks]
            { $line ->
                [0] ¡Uf! ¿Una más?
                [1] ¡Qué emoción!
               *[2] ¡Juguemos otra vez!
            }
    }

chatter-apprentice =
    { $moment ->
        [greeting]
            { $line ->
                [0] ¡Estuve practicando!
                [1] Traje mis apuntes.
               *[2] A ver, ¿cómo era?
            }
        [capture]
            { $line ->
                [0] ¡Oh! Ese truco me lo sabía.
                [1] ¡Ay! ¡Mi montón!
               *[2] Esto tengo que anotarlo.
            }
        [run]
            { $line ->
                [0] ¡Eso sale en el capítulo dos!
                [1] ¡Qué bien cuentas!
               *[2] ¡Espera, que tomo nota!
            }
        [pleased]
            { $line ->
                [0] ¡Me acordé!
                [1] ¡Igual que en el libro!
               *[2] ¡Practicar sirve!
            }
        [beaten]
            { $line ->
                [0] ¡Vuelvo a mis libros!
                [1] Aprendí mucho. ¡Gracias!
               *[2] ¡Te pongo un diez!
            }
       *[thanks]
            { $line ->
                [0] ¡Gracias por la lección!
                [1] ¿Repasamos con otra?
               *[2] ¡Qué buena práctica!
            }
    }

chatter-classic =
    { $moment ->
        [greeting]
            { $line ->
                [0] ¡Qué gusto verte!
                [1] Ven, toma asiento.
               *[2] ¿Jugamos?
            }
        [capture]
            { $line ->
                [0] ¡Las atrapaste al vuelo!
                [1] ¡Guau, qué buena!
               *[2] Esa no me la olí.
            }
        [run]
            { $line ->
                [0] ¡Estás en racha!
                [1] ¡Bien contado!
               *[2] Sin prisa. Yo me siento.
            }
        [pleased]
            { $line ->
                [0] Estas las voy a enterrar.
                [1] Sin prisa, pero sin pausa.
               *[2] ¡Mira cómo muevo la cola!
            }
        [beaten]
            { $line ->
                [0] ¡Bien jugado! ¡Dame esa pata!
                [1] Te lo ganaste.
               *[2] Me quito el sombrero.
            }
       *[thanks]
            { $line ->
                [0] ¡Buena partida! ¿Otra?
                [1] ¡Gracias por la partida!
               *[2] Siempre es un placer.
            }
    }

chatter-strong =
    { $moment ->
        [greeting]
            { $line ->
                [0] Me gustan los retos.
                [1] ¡Abre bien los ojos!
               *[2] Pongámoslo difícil.
            }
        [capture]
            { $line ->
                [0] ¡Me ganaste en astucia!
                [1] ¡Uy, qué picardía!
               *[2] Caí en la trampa.
            }
        [run]
            { $line ->
                [0] ¡Qué patas tan rápidas!
                [1] Eso sí que es ingenio.
               *[2] Ya vi tu truco.
            }
        [pleased]
            { $line ->
                [0] ¡Zas!
                [1] Ya les había echado el ojo.
               *[2] Un truquito de los míos.
            }
        [beaten]
            { $line ->
                [0] ¡Cazaste al zorro! Bravo.
                [1] No se te escapa una.
               *[2] ¡Ganaste con ingenio!
            }
       *[thanks]
            { $line ->
                [0] ¡Buena carrera! ¿Otra?
                [1] No me diste respiro.
               *[2] ¡Vuelve cuando quieras!
            }
    }

chatter-expert =
    { $moment ->
        [greeting]
            { $line ->
                [0] Pensemos un rato.
                [1] Buena hora para una partida.
               *[2] Yo tengo un plan. ¿Y tú?
            }
        [capture]
            { $line ->
                [0] ¡Uh, uh! Bien visto.
                [1] Sabia elección.
               *[2] Muy instructivo.
            }
        [run]
            { $line ->
                [0] Un cálculo precioso.
                [1] Una serie elegante.
               *[2] Lo planeaste muy bien.
            }
        [pleased]
            { $line ->
                [0] La paciencia da frutos.
                [1] Todo es parte del plan.
               *[2] Tal como esperaba.
            }
        [beaten]
            { $line ->
                [0] Viste más lejos que yo.
                [1] Me inclino ante ti.
               *[2] Una partida para recordar.
            }
       *[thanks]
            { $line ->
                [0] Me hiciste pensar. Gracias.
                [1] Cada partida enseña algo.
               *[2] ¿Pensamos otro rato?
            }
    }

chatter-master =
    { $moment ->
        [greeting]
            { $line ->
                [0] Adelante, caminante.
                [1] Tengo tiempo.
               *[2] Cada semilla cuenta.
            }
        [capture]
            { $line ->
                [0] Un paso valiente.
                [1] Las rocas se mueven.
               *[2] Escalas bien.
            }
        [run]
            { $line ->
                [0] Como un arroyo de montaña.
                [1] Paso a paso.
               *[2] Encontraste el sendero.
            }
        [pleased]
            { $line ->
                [0] Las semillas ruedan al valle.
                [1] Despacio, despacio.
               *[2] La nieve se posa.
            }
        [beaten]
            { $line ->
                [0] Llegaste a la cima.
                [1] Poca gente llega tan alto.
               *[2] La montaña se inclina.
            }
       *[thanks]
            { $line ->
                [0] Gracias por subir.
                [1] Aquí estaré.
               *[2] El sendero sigue abierto.
            }
    }

## Choosing a game

sheet-title = Nueva partida
sheet-change = Cambiar el rival o las reglas
sheet-first-move = Quién empieza
sheet-against = Jugar contra
sheet-play-a-friend = Con un amigo
sheet-by-link-note = Juega un turno, envía el enlace por chat o por correo y recibe otro de vuelta.
sheet-your-name = Tu nombre
sheet-face-to-face = Jugar cara a cara
sheet-allow-hints = Permitir pistas
sheet-start = Empezar
sheet-crowns-note = Para conseguir una corona, gana con las reglas normales, sin pistas y sin deshacer. Hay una si empiezas tú y otra si empieza tu rival. En el Kalah, Maestro solo tiene la primera. El desafío de un amigo no da corona.
sheet-avalanche-note = En avalancha, un primer turno perfecto suele decidir la partida. Lo normal es que los niveles más altos lo encuentren si empiezan ellos o si les das la oportunidad.
sheet-unbeatable = Si empieza Maestro, es imposible ganarle.
sheet-abandon = ¿Empezar una nueva partida?
sheet-abandon-text = La partida que estás jugando se borrará y no contará.
sheet-which-board = Puedes repetir este tablero o jugar con uno nuevo.
sheet-board-is-ready = El tablero ya está listo para una nueva partida.
sheet-new-board = Tablero nuevo
sheet-game = Juego
game-kalah = Kalah
game-oware = Oware
sheet-more-options = Más opciones
sheet-starts =
    { $who ->
        [you] Empiezas tú
       *[other] Empieza { the-who }
    }
sheet-next-opponent = Próximo
sheet-crowns-standard = Las coronas solo se ganan con las reglas normales.
sheet-crowns-brief = Gana sin pistas y sin deshacer para conseguir una corona: una si empiezas tú y otra si empieza tu rival.
sheet-seeds-per-pit = Semillas por hoyo
sheet-capture = Capturas
sheet-board = Semillas al empezar
sheet-head-start = Ventaja: semillas que ya están en un almacén
sheet-head-start-for = Quién la recibe
sheet-abandon-yes = Empezar una nueva
sheet-mode-computer = Computadora
sheet-mode-beside = Aquí mismo
sheet-mode-by-link = En línea
level-gentle = Fácil
level-beginner = Novato
level-apprentice = Aprendiz
level-classic = Clásico
level-strong = Fuerte
level-expert = Experto
level-master = Maestro
character-gentle = Aún está aprendiendo a contar
character-beginner = Adora los montones y falla mucho
character-apprentice = Sabe trucos, pero suele olvidarlos
character-classic = Constante. Prevé una jugada
character-strong = Tiene buen ojo, pero cae en trampas
character-expert = Hace planes y casi nunca se equivoca
character-master-proven = Invencible si empieza: demostrado
character-master = Piensa a fondo. Aquí, sin demostrar
character-master-oware = Piensa muy a fondo. Muy difícil de ganar
sheet-take-turns = Alternar
crown-first-held = Corona si empiezas tú: conseguida
crown-first-missing = Corona si empiezas tú: por conseguir
crown-second-held = Corona si empieza tu rival: conseguida
crown-second-missing = Corona si empieza tu rival: por conseguir
new-crown-first = ¡Una corona por ganarle a { $level }!
new-crown-second = ¡Una corona por ganarle a { $level } sin empezar tú!
shortfall-practice = Era una práctica, así que no cuenta en Victorias.
shortfall-challenge = Los desafíos no dan corona.
shortfall = Para conseguir una corona, gana { $needs }.
need-standard-rules = con las reglas normales
need-no-head-start = sin ventaja
need-no-hint = sin pistas
need-no-warnings = sin avisos de captura
need-no-undo = sin deshacer
sheet-start-against = Empezar contra { $level }
next-same-challenge = Repetir el desafío
next-same-board = Mismo tablero
next-level = Ahora, contra { $level }
next-head-start = Ahora, { $count } semillas de ventaja
next-no-head-start = Siguiente: sin ventaja
easier-level = Probar un rival más fácil: { $level }
easier-head-start = Jugar con { $count } semillas de ventaja
easier-give-less = Dar solo { $count } de ventaja
easier-give-none = Probar sin dar ventaja
sheet-no-head-start = No
sheet-deal-even = Las mismas en cada hoyo
sheet-deal-random = Al azar, igual para los dos
sheet-deal-fair = Al azar, sin que empezar ayude
variant-standard = Captura normal
variant-empty-capture = Captura siempre
variant-no-capture = Sin captura
variant-avalanche = Avalancha

## Challenges

challenge-send = Desafiar a un amigo
challenge-send-answer = Enviar tu resultado
challenge-answer = Acepté tu desafío: yo conseguí { $ours } y tú { $theirs }.
challenge-ask-to-take = ¿Aceptas el desafío?
challenge-take = Aceptar el desafío
challenge-own = Este es tu desafío, tal como lo verá tu amigo.
challenge-leave = Nueva partida
challenge-you = Tu partida
challenge-challenger = Su partida
challenge-won = Le gané { $score } al nivel { $level }. ¿Puedes superarme?
challenge-drew = Empaté { $score } con el nivel { $level }. ¿Puedes superarme?
challenge-greeting =
    { $count ->
        [one] Tu amigo consiguió { $count } semilla. ¿Puedes conseguir más?
       *[other] Tu amigo consiguió { $count } semillas. ¿Puedes conseguir más?
    }
challenge-question =
    { $count ->
        [one] Tu amigo consiguió { $count } semilla contra { $level }.
       *[other] Tu amigo consiguió { $count } semillas contra { $level }.
    }
challenge-outcome = Desafío: tú { $ours }, tu amigo { $theirs }
challenge-scores = Tu amigo aceptó tu desafío: tú { $ours }, tu amigo { $theirs }.
challenge-to-beat = Desafío: más de { $theirs }
challenge-verdict-greater = ¡Conseguiste más que tu amigo!
challenge-verdict-equal = Igualaste a tu amigo.
challenge-verdict-less = Tu amigo consiguió más.
challenge-replay = { $whose }: { $seeds }

## Games by link, and links that go wrong

links-link = Enlace
links-copy = Copiar enlace
links-copied = Enlace copiado.
links-not-copied = El navegador no permitió copiarlo. Copia tú el texto seleccionado.
links-share = Compartir
links-share-title = Compartir un enlace
links-send = Enviar
links-send-result = Envía el resultado para que tu amigo vea cómo terminó.
links-rematch = Revancha
links-paste = Pega el enlace de un amigo
links-paste-briefly = Pegar un enlace
links-open = Abrir
links-paste-note = Una app en la pantalla de inicio del teléfono guarda sus propias partidas, pero los enlaces pueden abrirse en el navegador. Copia allí el enlace y pégalo aquí.
links-how-it-works = Juega tu turno y envía el enlace que aparece. Tu amigo te responde con otro enlace. No hace falta una cuenta: la partida se guarda en los enlaces y en este navegador.
links-accept = ¡A jugar!
links-old-link = Ese enlace es de antes. Así va la partida ahora.
links-own-link = Ese es el enlace que enviaste. Le toca a tu amigo.
links-ended-otherwise = Las jugadas de ese enlace no coinciden con las de esta partida, que ya terminó y se queda como está.
links-kept-ours = Tu amigo tiene la otra versión. Con tu próximo enlace podrá elegir esta.
links-undone = Si ya enviaste ese turno, envía el nuevo y avisa a tu amigo.
links-conflict = Dos versiones de esta partida
links-keep-ours = Seguir con esta
links-deleted = Esta partida se borró
links-leave-deleted = Dejarla borrada
links-whose-side = El enlace puede recuperarla. ¿Cuál es tu lado?
links-not-found = Página no encontrada
links-broken = Este enlace no funciona
links-unharmed = Tu partida y tu registro siguen como los dejaste.
links-back-to-game = Volver a tu partida
links-unsent-ask = ¿Ya enviaste el resultado?
links-unsent-text = Si no lo envías, a tu amigo le quedará la partida sin terminar. También puedes enviarlo después, desde el historial.
links-unsent-yes = Empezar la revancha
side-first = Empecé yo
side-second = Empezó mi rival
side-first-named = Soy { $name } y empecé yo
side-second-named = Soy { $name } y empezó mi rival
links-send-invitation = Envía la invitación. Empieza tu amigo.
links-send-turn = Envía tu turno. Tu amigo te responderá con otro enlace.
waiting-unnamed = Te toca jugar con un amigo
waiting-named = Te toca jugar con { $name }
waiting-for = Esperando a { $name }
waiting-more = +{ $count } más
invited = Un amigo te invita a jugar Mancala
invited-by = { $name } te invita a jugar Mancala
terms-hints = { $rules }. Se permiten pistas.
terms-no-hints = { $rules }. Sin pistas.
terms-you-start = Empiezas tú.
terms-friend-starts = Juegas en segundo lugar.
version-here =
    { $count ->
        [one] Aquí: { $count } jugada
       *[other] Aquí: { $count } jugadas
    }
version-cause = El enlace y este navegador no coinciden desde la jugada { $number }, probablemente porque se deshizo una jugada ya enviada. ¿Con cuál quieres seguir?
version-in-link =
    { $count ->
        [one] En el enlace: { $count } jugada
       *[other] En el enlace: { $count } jugadas
    }
version-take = Usar la del enlace
links-ignored = Esta parte del enlace no se entendió y se dejó fuera: { $parameters }
links-no-such-page = No hay ninguna página llamada «{ $page }».
link-too-long = Tiene más de { $count } caracteres.
link-cut-off = El enlace está cortado. Pide a tu amigo que te lo vuelva a enviar entero.
link-changed = El enlace se modificó después de crearlo. Pide a tu amigo que te lo vuelva a enviar.
link-not-a-number = En el enlace, «{ $field }» debe ser un número.
link-no-such-day = Ese día no existe en el calendario.
link-head-start = La ventaja es de 2, 4 o 6 semillas.
link-no-fair-board = El tablero justo se juega con 4 semillas, con captura normal y sin ventaja.
link-never-played = La partida de este enlace no sigue las reglas. Pide a tu amigo que te lo vuelva a enviar.
cannot-be-read = No se puede leer: { $cause }.
links-loaded-moves =
    { $count ->
        [one] Se cargó una partida de { $count } jugada.
       *[other] Se cargó una partida de { $count } jugadas.
    }
paste-nor-a-game = Tampoco es una partida: { $cause }.
paste-empty = Todavía no hay nada en el cuadro.
paste-no-numbers = Eso no es un tablero, una lista de jugadas ni un enlace de Mancala.
paste-no-link = Eso no es un enlace de Mancala. Copia la dirección entera.
paste-no-game = Ese enlace no tiene ninguna partida.
paste-board-or-moves = Esos números podrían ser un tablero o una lista de jugadas. Escribe las jugadas sin espacios, o el tablero así: <6,0,0,…>.
paste-friends-link = Ese es el enlace que envió tu amigo. Ya se ve en el tablero.
paste-this-page = Ese es el enlace de esta página.

## Live games

live-sheet-note = Envía un solo enlace a tu amigo, y cada uno verá al momento las jugadas del otro.
live-get-link = Crear el enlace
live-invite = Invita a tu amigo
live-invite-note = Envía este enlace. Quien lo abra jugará contigo.
live-invitation = ¡Juega Mancala conmigo! Abre este enlace y empezamos:
live-our-game = Aquí está nuestra partida de Mancala:
live-has-joined = { $name } se ha unido.
live-game-link = El enlace para tu amigo
live-game-link-note = Si tu amigo no ve tu último turno, lo encontrará en este enlace.
live-scan = ¿Está a tu lado? Puede escanear esto.
live-qr-code = El enlace en código QR
live-privacy = Cualquiera que tenga este enlace puede entrar. Tu partida va cifrada. El servidor que la lleva ve tu dirección de internet y cuándo juegas, pero no los nombres ni las jugadas.
live-show-link = Ver el enlace
live-change-name = Tu nombre y tu avatar
live-save-name = Listo
live-change-seat = ¿No eres tú? Elige de nuevo
live-who = ¿Quién eres?
live-who-text = Esta partida ya tiene dos jugadores.
live-i-am = Soy { $name }
live-i-am-host = Yo envié la invitación
live-i-am-guest = Me invitaron
live-watch = Solo mirar
live-join = Unirme a la partida
live-i-play = Soy uno de los jugadores
live-moved-elsewhere = Tu lado jugó en otro navegador.
live-resign = Rendirme
live-same-board = Revancha, mismo tablero
live-accept = Aceptar la revancha
live-withdraw = Cancelar la petición
live-decline = No, gracias
live-resign-ask = ¿Quieres rendirte?
live-resign-text = Tu amigo gana y tú puedes pedir la revancha.
live-status-connecting = Conectando…
live-status-reconnecting = Reconectando…
live-status-sending = Enviando…
live-status-sent = Enviado
live-status-seen = Visto
live-status-not-sent = Sin enviar
live-status-not-seen = Sin ver
live-status-watching = Estás mirando
live-active = { $name } estuvo aquí { $time }
live-active-now = { $name } acaba de estar aquí
live-not-sent = Aún sin enviar. Espera o envía este enlace.
live-not-seen = { $name } aún no lo ha visto. Envíale este enlace.
live-daily-limit = Hoy no quedan jugadas en vivo. Envía este enlace.
live-reconnecting-link = Reconectando. Espera o envía este enlace.
live-reconnecting = Reconectando. Tu partida está a salvo.
live-waiting = Esperando a tu amigo.
live-your-friend = Tu amigo
live-offer = { $name } quiere la revancha.
live-offer-same = { $name } quiere la revancha con el mismo tablero.
live-withdrawn = { $name } ya no quiere la revancha.
live-declined = { $name } rechazó la revancha.
live-asked = { $name } aún no responde a la revancha.
live-accepted = { $name } aceptó la revancha.
live-score = Partidas ganadas: { $first } { $ours }, { $last } { $theirs }

## Boards and moves that cannot be read

bad-choice = «{ $found }» no es una de estas opciones: { $choices }
bad-variant = en avalancha no hay capturas, así que no se puede jugar con una regla de captura
bad-kalah-only = la captura y la siembra solo se pueden elegir en el Kalah
bad-count = en el número { $place } de la posición, «{ $found }» no es una cantidad de semillas de 0 a 72
bad-length = una posición tiene 15 números (el 6, los dos almacenes y los doce hoyos) o, sin los signos < >, 14 (cada fila y luego su almacén) o solo los 12 hoyos, pero esta tiene { $count }
bad-size = una posición empieza con 6, el número de hoyos de cada lado, pero esta empieza con { $found }
bad-total = la posición tiene { $count } semillas y el máximo es 72
bad-pit = en la jugada { $number }, «{ $found }» no es un hoyo del 1 al 6
bad-empty-pit = en la jugada { $number }, el hoyo { $pit } está vacío
bad-must-feed = en la jugada { $number }, el hoyo { $pit } no llega a la otra fila, que está vacía y hay que alimentar
bad-game-over = en la jugada { $number }, la partida ya había terminado
bad-number = en la jugada { $number }, si los hoyos de Norte van del 8 al 13, el { $found } no es un hoyo de quien juega
bad-letter = en la jugada { $number }, si los hoyos de Sur van de la A a la F y los de Norte de la G a la L, «{ $found }» no es un hoyo de quien juega
bad-ambiguous = la jugada { $number } se puede entender de dos formas. Escribe { $digits } si cada cifra es una jugada, o { $numbers } si los hoyos de Norte van del 8 al 13

## The record

record-title = Tu registro
record-wins = Victorias
record-best = Récord
record-recent = Últimas partidas
record-no-games = Aún sin resultados.
record-none-counted = Aún no hay partidas contra la computadora.
record-stays-here = Tu registro queda en este navegador.
record-restart = Reiniciar Victorias
record-restart-ask = ¿Poner Victorias en cero?
record-restart-text = Tu Récord y tu historial se quedan como están.
record-reading = Leyendo tus partidas…
record-empty = Cada partida que termines se guardará aquí, para que puedas verla otra vez y revisarla.
record-under-way = Partidas en curso con amigos
record-finished = Partidas terminadas
record-against-computer = Contra la computadora
record-games-apart = Contra la computadora: { $counted }. Con amigos o de práctica: { $others }.
record-show-more = Ver más
record-opponent = Rival
record-result = Resultado
record-rules = Reglas
record-any = Todo
record-win-rate = % de ganadas
record-streak = Victorias seguidas
record-daily-streak = Días seguidos
record-crowns = Coronas
record-longest-streak = Mejor racha
record-delete = Borrar esta partida
record-delete-ask = ¿Borrar esta partida?
record-delete-yes = Borrar la partida
record-crowned = Corona conseguida
record-form = Tu precisión
record-form-note = Se calcula después de cada partida contra la computadora.
record-grading = Calculando tu precisión…
record-delete-win = Se borrará para siempre y no contará en Victorias. Tu Récord y tus coronas se conservan.
record-delete-live = Tu amigo no recibirá ningún aviso y se quedará esperando. En vez de borrarla, puedes rendirte.
record-delete-other = Se borrará de este navegador para siempre.
percent = { $percent }%
accuracy = Precisión: { $percent }%
accuracy-lately = Últimamente juegas como { $level }.
accuracy-up = Subió: antes era del { $percent }%.
accuracy-down = Bajó: antes era del { $percent }%.
accuracy-trend =
    { $count ->
        [one] Tu precisión en { $count } partida
       *[other] Tu precisión en { $count } partidas, desde la más antigua
    }
record-practise = Corrige tus errores ({ $count })
record-outcomes-win = Victorias
record-outcomes-draw = Empates
record-outcomes-loss = Derrotas
record-total-win = Ganadas
record-total-draw = Empatadas
record-total-loss = Perdidas
record-against-friend = Amigos
record-against-practice = Práctica
record-rule-set-standard = Normales
record-rule-set-house = Reglas de la casa
record-not-played = Aún sin jugar
record-won-share =
    { $count ->
        [one] { $won } de { $count } ganada
       *[other] { $won } de { $count } ganadas
    }
against-two = { $first } contra { $last }
against-live = { $name } (en vivo)
against-by-link = { $name } (por enlace)
row-win = Victoria, { $score } contra { $against }
row-draw = Empate, { $score } contra { $against }
row-loss = Derrota, { $score } contra { $against }
row-invitation = Invitación aún sin abrir
row-your-move = Te toca · { $against }
row-waiting = Esperando respuesta · { $against }
row-watching = Mirando · { $against }
row-skipped = Se saltó al final con { $score }
row-hint = Con pista
row-warnings = Con avisos de captura
row-undo = Jugada deshecha
row-starter =
    { $who ->
        [you] Empezaste tú
       *[other] Empezó { the-who }
    }

## Backups

backup-title = Copia de seguridad
backup-note = Tu registro se guarda en este navegador, que puede borrarlo si pasas un tiempo sin entrar. Una copia de seguridad lo protege, junto con tus problemas y tus partidas en curso, y sirve para llevarlo a otro dispositivo. Al cargar una copia, su registro se une a este.
backup-save = Guardar una copia
backup-load = Cargar una copia
backup-loading = Cargando la copia…
backup-load-stopped = El registro se borró, así que la copia no se cargó.
backup-not-saved = El navegador no permitió guardar el archivo.
backup-not-read = No se cargó nada: el navegador no pudo leer el archivo.
backup-erase = Borrar el registro
backup-erase-ask = ¿Borrar todo tu registro?
backup-erase-text = Todas las partidas terminadas, todas las partidas por enlace, tus Victorias, tu Récord, tus coronas, tus problemas y tu progreso en el curso se borrarán de este navegador para siempre, a menos que hayas guardado una copia de seguridad.
backup-discard = Borrar datos ilegibles
backup-discard-ask = ¿Borrar los datos que no se pueden leer?
backup-discard-text = Están dañados, o son de una versión más nueva que aún podría leerlos. El resto de tu registro se conserva.
backup-cannot-save = Este navegador no puede guardar: su almacenamiento está lleno o bloqueado. Puedes seguir jugando. Las partidas nuevas se guardarán en cuanto haya espacio, pero desaparecerán si cierras antes la pestaña.
storage-newer =
    { $count ->
        [one] No se pudo leer { $count } elemento guardado por una versión más nueva de Mancala. No se borró nada.
       *[other] No se pudieron leer { $count } elementos guardados por una versión más nueva de Mancala. No se borró nada.
    }
storage-damaged =
    { $count ->
        [one] No se pudo leer { $count } elemento guardado: los datos están dañados. No se borró nada.
       *[other] No se pudieron leer { $count } elementos guardados: los datos están dañados. No se borró nada.
    }
unreadable-newer = se guardó con una versión más nueva de Mancala (formato { $format })
unreadable-cut-off = se corta en la línea { $line }
unreadable-garbled = su texto está dañado en la línea { $line }
unreadable-incomplete = le falta una parte
unreadable-score = su marcador no está formado por dos números
unreadable-field = lo que dice en «{ $field }» no tiene sentido
unreadable-wrong-score = su marcador no coincide con sus jugadas
unreadable-unfinished = está sin terminar
unreadable-date = no tiene fecha o la fecha es imposible
file-too-large = el archivo ocupa más de { $megabytes } MB, y ninguna copia es tan grande
file-empty = el archivo está vacío
file-foreign = el archivo no es una copia de seguridad de Mancala. Elige el que termina en .json y, si está en un zip, descomprímelo antes
file-text-in-front = el archivo tiene otro texto antes de la copia, que empieza por «{ $text }». Borra todo lo que hay antes de la primera {"{"} y después de la última {"}"}
file-list-too-long = el archivo tiene más de { $count } elementos en «{ $list }»
file-refused = No se cargó nada: { $cause }. Tu registro sigue igual.
restored-wins-rose = Tus Victorias pasaron de { $before } a { $after }.
restored-wins-same = Tus Victorias siguen en { $after }.
restored-wins-fell = Tus Victorias pasaron de { $before } a { $after }, porque en la copia se habían reiniciado.
restored-best-same = Tu Récord sigue en { $after }.
restored-best-changed = Tu Récord pasó de { $before } a { $after }.
restored-games =
    { $count ->
        [one] Se añadió { $count } partida.
       *[other] Se añadieron { $count } partidas.
    }
restored-crowns =
    { $count ->
        [one] Se añadió { $count } corona.
       *[other] Se añadieron { $count } coronas.
    }
restored-current = La partida de tu tablero estaba terminada en la copia, así que aquí también lo está.
restored-under-way =
    { $count ->
        [one] Se añadió { $count } partida en curso.
       *[other] Se añadieron { $count } partidas en curso.
    }
restored-puzzles =
    { $count ->
        [one] Se añadió { $count } problema resuelto.
       *[other] Se añadieron { $count } problemas resueltos.
    }
restored-course = Se añadieron sus pasos del curso.
restored-dailies = Se añadieron sus problemas diarios.
restored-settings = Se aplicaron sus ajustes, menos los que elegiste aquí.
restored-known =
    { $count ->
        [one] Se omitió { $count } partida que ya estaba en tu registro.
       *[other] Se omitieron { $count } partidas que ya estaban en tu registro.
    }
restored-left-out =
    { $count ->
        [one] Se dejó fuera { $count } partida en curso, porque reemplazaría a una de aquí.
       *[other] Se dejaron fuera { $count } partidas en curso, porque reemplazarían a alguna de aquí.
    }
restored-bad-under-way =
    { $count ->
        [one] No se pudo leer { $count } partida en curso.
       *[other] No se pudieron leer { $count } partidas en curso.
    }
restored-bad-puzzles = Problemas resueltos que no se pudieron leer: { $count }.
restored-no-room =
    { $count ->
        [one] No se pudo guardar { $count } partida, la más antigua, del { $date }: el almacenamiento de este navegador está lleno o bloqueado. Conserva el archivo.
       *[other] No se pudieron guardar { $count } partidas, las más antiguas, hasta el { $date }: el almacenamiento de este navegador está lleno o bloqueado. Conserva el archivo.
    }
restored-refused = Se rechazó la partida { $number }: { $cause }.
restored-refused-more =
    { $count ->
        [one] Se rechazó { $count } más.
       *[other] Se rechazaron { $count } más.
    }
restored-damaged-text = Algunas letras del archivo estaban dañadas. Puede que veas � en algún nombre.

## The rules

rules-standard = Reglas normales
rules-title = Cómo se juega
rules-full-rules = Todas las reglas
rules-shown-for = Reglas que se muestran
rules-tips = Consejos para ganar
rules-tips-lead = Cada consejo trae una posición que lo demuestra. Juega el hoyo marcado, o prueba otro y mira qué pasa.
rules-first-seat = La apertura, si empiezas tú
rules-second-seat = La apertura, si empieza tu rival
rules-six-seeds = La apertura con seis semillas por hoyo
rules-practice-note = Es una práctica y no cuenta como victoria.
rules-more = Conviene saber
rules-questions = Preguntas
rules-seeds =
    { $count ->
        [one] { $count } semilla por hoyo
       *[other] { $count } semillas por hoyo
    }
rules-random = Tablero al azar
rules-fair = Tablero justo
rules-head-start =
    { $who ->
        [you] Ventaja de { $count } para ti
       *[other] Ventaja de { $count } para { the-who }
    }
rules-practice = Práctica
rules-capture-standard = Capturar solo si enfrente hay semillas
rules-capture-empty = Capturar aunque enfrente no haya nada
rules-capture-none = No capturar nunca
rules-landing-standard = Si tu última semilla cae en un hoyo tuyo vacío y el de enfrente tiene semillas, te las llevas todas a tu almacén. Si enfrente no hay nada, la semilla se queda.
rules-landing-empty-capture = Si tu última semilla cae en un hoyo tuyo vacío, te la llevas a tu almacén con las del hoyo de enfrente. Te la llevas aunque enfrente no haya nada.
rules-landing-no-capture = Nunca se captura nada: cada semilla se queda donde cae.
rules-landing-avalanche = Si tu última semilla cae donde hay otras, en cualquier fila, tómalas todas y sigue sembrando hasta terminar en tu almacén o en un hoyo vacío. No se captura nada.
rules-landing-oware = Si tu última semilla deja 2 o 3 en un hoyo de tu rival, capturas ese hoyo y los de dos o tres que estén justo antes.
yours-upright = La columna de la izquierda y el almacén de abajo son tuyos.
yours-across = La fila más cercana y el almacén de la derecha son tuyos.
start-head-start = { rules-head-start }.
start-fair = Este es un tablero justo. Es irregular a propósito, para que dé igual quién empiece.
start-random = Este es un tablero al azar. Los dos lados empiezan con el mismo reparto.
start-own = Esta partida empieza con un tablero personalizado.
start-even =
    { $count ->
        [one] Cada lado tiene seis hoyos con { $count } semilla cada uno.
       *[other] Cada lado tiene seis hoyos con { $count } semillas cada uno.
    }
brief-sowing = Elige un hoyo y siembra sus semillas, una en cada hueco, en sentido contrario al reloj. Sáltate el almacén de tu rival.
brief-free-turn = Si tu última semilla cae en tu almacén, vuelves a jugar.
brief-ending = Cuando un lado se queda con los hoyos vacíos, cada uno guarda lo que quede en los suyos. Gana el almacén más lleno.
brief-oware-sowing = Elige un hoyo y siembra sus semillas, una en cada hoyo, en sentido contrario al reloj. Sáltate los dos almacenes y el hoyo del que saliste.
brief-oware-feeding = Nunca dejes a tu rival sin nada: una jugada que se llevaría toda su fila no captura nada, y una fila vacía hay que alimentarla.
brief-oware-ending = Con 25 semillas ganas. La partida también termina si no se puede alimentar una fila vacía o si el tablero se repite. Entonces cada uno se queda con su fila.
rules-aim = Junta en tu almacén más semillas que tu rival.
rules-oware-aim = Captura 25 de las 48 semillas. Los almacenes solo guardan lo capturado.
lesson-step = Paso { $step } de { $steps }
about-winning = Quién gana
about-winning-text = Gana el almacén más lleno; si tienen lo mismo, hay empate. Con más de la mitad de las semillas, la partida ya está decidida. Puedes seguir jugando o saltar al final.
about-controls = Controles
about-controls-text = Los hoyos que puedes jugar se iluminan. Toca uno para sembrar sus semillas. Para ver adónde irían, pon el cursor encima o deja el dedo sobre él.
about-house-rules = Otras formas de jugar
about-house-rules-text = Toca a tu rival, encima del tablero. Ahí puedes elegir Avalancha u Oware. En «Más opciones» puedes elegir quién empieza, una ventaja, de 3 a 6 semillas por hoyo, la regla de captura y semillas al azar.
about-origin = De dónde viene
about-origin-text = Mancala es una palabra árabe que da nombre a toda una familia de juegos de siembra. Son de los juegos de mesa más antiguos que aún se practican. Varios, como el Oware y el Bao, son tradicionales en África, Oriente Medio o Asia. Este es el Kalah, que William Julius Champion Jr. inventó en Estados Unidos a mediados del siglo XX. Es el juego que casi todos en Norteamérica conocen como Mancala.
about-keys = Teclas
about-keys-text = Pulsa el número de un hoyo, del 1 al 6. O llega a él con Tab y pulsa Enter o Espacio. La tecla ? muestra todas las teclas.
about-strength = ¿Juega muy bien la computadora?
about-strength-text = Hay siete niveles, y cada uno le gana al anterior la mayoría de las veces. Un niño pequeño puede ganarle al nivel Fácil. Clásico se anticipa una jugada. Con las reglas normales, de cuatro semillas por hoyo, es imposible ganarle a Maestro si empieza él, porque solo hace jugadas con las que está demostrado que sigue ganando. Si empiezas tú, puedes ganarle con un juego casi perfecto, pero si le regalas un empate o una victoria, ya no los suelta.
about-no-capture = ¿Por qué mi última semilla no capturó nada?
about-no-capture-text = Para una captura normal hacen falta tres cosas: que el hoyo sea tuyo, que estuviera vacío y que el de enfrente tenga semillas. Todo se mira al terminar la siembra, así que un hoyo que recibió una semilla antes, en esa misma vuelta, ya no está vacío.
about-leftovers = ¿Cuentan las semillas que quedan en el tablero?
about-leftovers-text = Sí. Al terminar la partida, cada uno se lleva las que quedan en sus hoyos.
about-empty-side = En avalancha, ¿qué pasa si un lado se vacía en plena jugada?
about-empty-side-text = La siembra sigue. Un lado vacío solo termina la partida cuando la siembra se detiene. No todos los programas lo hacen igual.
about-oware-winning-text = La partida termina cuando un almacén tiene 25 semillas, cuando no se puede alimentar una fila vacía o cuando el tablero se repite. Entonces cada uno guarda su fila en su almacén. Gana el almacén más lleno; con 24 cada uno, hay empate.
about-oware-origin-text = El Oware viene de África occidental, donde es el juego nacional de Ghana, y también se juega por todo el Caribe. Tiene muchos nombres, como awalé, awari y warri. Estas son las reglas abapa, las que se usan en los torneos.
about-oware-strength-text = Hay siete niveles, y cada uno le gana al anterior la mayoría de las veces. Un niño pequeño puede ganarle al nivel Fácil. Clásico se anticipa una jugada. Maestro es muy fuerte, pero nadie ha resuelto el Oware con estas reglas, así que no está demostrado que sea invencible.
about-oware-no-capture-text = Para capturar, la última semilla debe caer en la fila de tu rival y dejar ahí justo 2 o 3. Tu propia fila nunca cuenta. Y si la captura se llevaría todas sus semillas, no se lleva ninguna.
about-oware-versions = ¿Por qué en otros sitios la partida termina de otra forma?
about-oware-versions-text = No todos los clubes y programas terminan igual. Aquí la partida se detiene la primera vez que un tablero se repite y le toca al mismo jugador. Termine como termine, cada uno se queda con su fila. Otros paran más tarde, o no cuentan esas semillas.
opening-wins = Gana por { $count }
opening-loses = Pierde por { $count }
opening-title = Cuánto vale cada primera jugada
opening-lead = Estos resultados están demostrados. Se cumplen con las reglas normales, si desde ahí los dos lados hacen las mejores jugadas.

## The rules on a board, and the first lesson

rule-sowing = La siembra
rule-sowing-text = Elige un hoyo tuyo que tenga semillas. Tómalas todas y deja una en cada uno de los huecos que siguen, en sentido contrario al reloj.
rule-sowing-moral = Una semilla en el hoyo 6, una en tu almacén y dos en la otra fila.
rule-stores = Los almacenes
rule-stores-text = Al pasar por tu almacén, dejas una semilla. El de tu rival te lo saltas. Trece semillas o más dan toda la vuelta y caen también en el hoyo del que salieron.
rule-stores-moral = Las semillas se saltaron el almacén de tu rival y siguieron por tu fila.
rule-free-turn = El turno extra
rule-free-turn-text = Si tu última semilla cae en tu almacén, vuelves a jugar.
rule-free-turn-moral = Cuatro semillas a cuatro pasos del almacén: te toca otra vez.
rule-capture = La captura
rule-capture-text = Si tu última semilla cae en un hoyo tuyo vacío y el de enfrente tiene semillas, todas van con ella a tu almacén. Si enfrente no hay nada, la semilla se queda.
rule-capture-moral = Te llevas tu semilla y las siete de enfrente.
rule-empty-capture = Captura siempre
rule-empty-capture-text = Si tu última semilla cae en un hoyo tuyo vacío, va a tu almacén con las del hoyo de enfrente. Te la llevas aunque enfrente no haya nada.
rule-empty-capture-moral = El hoyo de enfrente estaba vacío, y aun así tu semilla va al almacén.
rule-no-capture = Sin capturas
rule-no-capture-text = Nunca se captura nada. Si la última semilla cae en un hoyo vacío, ahí se queda.
rule-no-capture-moral = Tu semilla se queda donde está, y las siete de enfrente también.
rule-relay = Avalancha
rule-relay-text = Si tu última semilla cae donde hay otras, en cualquier fila, tómalas todas y sigue sembrando en cadena. Te detienes en tu almacén o en un hoyo vacío. Nunca se captura nada.
rule-relay-moral = Caíste en el hoyo 3, tomaste sus tres semillas y te detuviste en el hoyo 6, que estaba vacío.
rule-ending = El final
rule-ending-text = La partida termina cuando una jugada deja vacía cualquiera de las filas, sin importar a quién le toque. Cada uno guarda lo que queda en su fila.
rule-ending-moral = Tu fila está vacía, así que tu rival recoge la suya. Gana el almacén más lleno.
rule-relay-ending = No termina hasta que se detiene
rule-relay-ending-text = Una fila vacía solo termina la partida cuando la siembra se detiene. No todos los programas lo hacen igual.
rule-relay-ending-moral = Tu fila quedó vacía un momento, pero la siembra volvió a ella. La partida sigue.
rule-oware-sowing-text = Elige un hoyo tuyo que tenga semillas. Tómalas todas y deja una en cada uno de los hoyos que siguen, en sentido contrario al reloj. No se siembra en los almacenes y no hay turnos extra.
rule-oware-sowing-moral = Una semilla en el hoyo 6 y tres en la otra fila.
rule-oware-capture-text = Si tu última semilla cae en un hoyo de tu rival y deja ahí 2 o 3, esas semillas van a tu almacén.
rule-oware-capture-moral = Sus dos semillas y tu última sumaron tres.
rule-oware-chain = La captura en serie
rule-oware-chain-text = Después de capturar, mira el hoyo anterior. Si tiene 2 o 3, llévatelo también. Sigue hacia atrás hasta que un hoyo tenga otra cantidad o se acabe la fila de tu rival.
rule-oware-chain-moral = La serie se detuvo en el hoyo de cinco semillas.
rule-oware-lap = La vuelta completa
rule-oware-lap-text = Doce semillas o más dan toda la vuelta al tablero. Sáltate siempre el hoyo del que salieron.
rule-oware-lap-moral = El hoyo 3 sigue vacío.
rule-grand-slam = El gran slam
rule-grand-slam-text = Una jugada que capturaría todas las semillas de la fila de tu rival es un gran slam. Puedes hacerla, pero no captura nada.
rule-grand-slam-moral = A tu rival aún le quedan semillas para jugar.
rule-feeding = Alimentar al rival
rule-feeding-text = Si la fila de tu rival está vacía, debes jugar un hoyo que llegue a ella. Si ninguno llega, la partida termina y te quedas con tu fila.
rule-feeding-moral = Solo el hoyo 5 llegaba a su fila.
rule-oware-ending-text = La partida termina en cuanto un almacén tiene 25 semillas. Entonces cada uno guarda lo que queda en su fila.
rule-oware-ending-moral = Llegaste a 25, así que ganas.
rule-repetition = Vueltas sin fin
rule-repetition-text = Las últimas semillas pueden perseguirse sin fin. Por eso la partida termina cuando el mismo tablero aparece por segunda vez y le toca al mismo jugador. Estas dos semillas ya dieron casi una vuelta.
rule-repetition-moral = Una semilla para cada uno.
lesson-stores = Sáltate su almacén
lesson-stores-done = Solo siembras en el tuyo.
lesson-free-turn = Termina en tu almacén
lesson-free-turn-done = ¡Dos jugadas seguidas!
lesson-capture = Termina en un hoyo vacío
lesson-capture-done = ¡Te llevas el montón!
lesson-ending = Vacía tu fila
lesson-ending-done = Tu rival recoge su fila, pero tienes más. ¡Ganas!
lesson-goal = Gana quien junta más semillas en su almacén.
lesson-your-store = Tu almacén
lesson-sowing = Toca el hoyo que brilla
lesson-sowing-done = Las semillas caen una a una.
lesson-again = ¡Otra vez tú!
lesson-oware-goal = Captura 25 semillas para ganar.
lesson-oware-sowing-done = Una en cada hoyo y ninguna en los almacenes.
lesson-oware-capture = Forma 2 o 3 en su fila
lesson-oware-capture-done = ¡Tu última semilla captura el hoyo!
lesson-oware-chain = Forma varios seguidos
lesson-oware-chain-done = ¡Te llevas toda la serie!
lesson-feeding = Alimenta su fila vacía
lesson-feeding-done = Siempre debes dejarle una jugada.
lesson-oware-ending = Llega a 25
lesson-oware-ending-done = Cada uno se queda con su fila. ¡Ganas!

## The ideas

idea-count-to-the-store = Cuenta hasta el almacén
idea-nearest-first = Primero el más cercano
idea-spoil-their-free-turn = Arruina su turno extra
idea-take-the-pile = Llévate el montón
idea-guard-the-pile = Protege el montón
idea-go-round = Da la vuelta
idea-keep-seeds-at-home = Las semillas, en casa
idea-starve-them = No le des nada
idea-go-out-ahead = Termina si vas ganando
idea-ride-the-relay = Aprovecha la cadena
idea-block-their-relay = Corta su cadena
idea-take-two-or-three = Llévate dos o tres
idea-take-a-chain = Llévate una serie
idea-guard-ones-and-twos = Protege tus hoyos de 1 y 2
idea-take-aim = Apunta
idea-build-a-big-pit = Haz crecer un hoyo
idea-keep-moves-in-hand = Reserva jugadas
habit-count-to-the-store = Antes de cada jugada, busca un hoyo que termine en tu almacén.
habit-nearest-first = Si tienes varios turnos extra, empieza por el más cercano a tu almacén.
habit-spoil-their-free-turn = Cuenta también las semillas de tu rival. Una sola puede arruinar un turno extra.
habit-take-the-pile = Mira primero tus hoyos vacíos. ¿Alguna jugada termina en uno?
habit-guard-the-pile = Vigila cada montón tuyo que tenga enfrente un hoyo vacío. ¿Puede llegar ahí tu rival?
habit-go-round = Con un montón grande, cuenta toda la vuelta. Quizá regrese a un hoyo vacío.
habit-keep-seeds-at-home = Las semillas que siembras más allá de tu almacén quizá no vuelvan nunca.
habit-starve-them = Cuando la fila de tu rival esté casi vacía, no le des nada.
habit-go-out-ahead = Cerca del final, calcula quién ganaría si tu fila quedara vacía.
habit-ride-the-relay = Sigue las siembras de cada hoyo para ver cuál termina en tu almacén.
habit-block-their-relay = Antes de terminar tu turno, mira si tu rival tiene una cadena larga.
habit-take-two-or-three = Busca sus hoyos de una o dos semillas. ¿Alguna jugada tuya termina ahí?
habit-take-a-chain = Si tu rival tiene varios hoyos seguidos de una o dos semillas, termina en el más lejano.
habit-guard-ones-and-twos = Antes de cada jugada, mira a cuáles de tus hoyos de una o dos semillas puede llegar tu rival.
habit-take-aim = Si no hay nada que capturar, busca una jugada que amenace con hacerlo.
habit-build-a-big-pit = Deja crecer un hoyo. Podrá dar la vuelta y capturar en los hoyos vacíos de tu rival.
habit-keep-moves-in-hand = Haz jugadas cortas en tu fila y deja que a tu rival se le acaben antes.
habit-next = Ahora practica esto: { $idea }
habit-lately =
    { $count ->
        [0] En tus últimas partidas no se te escapó ni una vez.
        [one] En tus últimas partidas se te escapó una vez.
       *[other] En tus últimas partidas se te escapó { $count } veces.
    }
habit-before =
    { $count ->
        [0] En las anteriores, ninguna.
        [one] En las anteriores, una vez.
       *[other] En las anteriores, { $count } veces.
    }
habit-too-soon = Juega unas cuantas más para ver si cambia.
habit-better = ¡Vas mejorando!
habit-worse = Todavía no mejora.
habit-same = Por ahora sigue igual.

## Tips and openings

tip-count-first-text = Cuenta los pasos que hay de cada hoyo a tu almacén. Un hoyo con justo esa cantidad de semillas te da un turno extra. Búscalo antes que nada.
tip-count-first-moral = La última semilla cayó en tu almacén, así que vuelves a jugar. Aquí ninguna otra jugada gana.
tip-nearest-first-text = Si tienes varios turnos extra, empieza por el más cercano a tu almacén. Uno más lejano dejaría una semilla en los hoyos cercanos y los arruinaría.
tip-nearest-first-moral = ¡Un turno extra tras otro! Si empiezas por otro hoyo, se te escapa la victoria.
tip-spoil-their-free-turn-text = Cuenta también las semillas de tu rival. Si uno de sus hoyos llega justo a su almacén, déjale una semilla más. Así se pasará de largo.
tip-spoil-their-free-turn-moral = Ahora a su hoyo le sobra una semilla. Aquí ninguna otra jugada gana.
tip-empty-pits-text = Tus hoyos vacíos son trampas. Encuentra uno que tenga un montón enfrente. Luego busca una jugada que termine ahí.
tip-empty-pits-moral = Tu rival dejó un montón frente a tu hoyo vacío. Aquí ninguna otra jugada gana.
tip-big-pile-text = Los hoyos vacíos de tu rival también son trampas, y un montón grande es una buena presa. Muévelo si tu rival puede llegar al hoyo de enfrente. Al sembrarlo alimentas su fila, así que compara lo que regalas con lo que salvas.
tip-big-pile-moral = Regalaste algunas semillas, pero ibas a perder todo el montón. Cualquier otra jugada pierde.
tip-go-round-text = Un montón grande puede dar la vuelta al tablero y regresar a un hoyo tuyo vacío. Por el camino deja una semilla frente a ese hoyo, así que siempre hay algo que llevarse.
tip-go-round-moral = Trece semillas siempre vuelven al hoyo del que salieron. Aquí ninguna otra jugada gana.
tip-keep-seeds-at-home-text = Las semillas que queden en tu fila al final son tuyas. Por eso, haz jugadas cortas que no salgan de tu lado, y no toques un montón mientras esté a salvo.
tip-keep-seeds-at-home-moral = Tu montón se queda en casa y tu rival tiene que jugar. Aquí ninguna otra jugada gana.
tip-count-the-ending-text = Cuando la fila de tu rival esté casi vacía, no le des nada. Tendrá que jugar sus últimas semillas y tú recogerás todas las tuyas. Eso puede valer más que una semilla en el almacén.
tip-count-the-ending-moral = Ahora tu rival tiene que vaciar su fila, y tú recoges la tuya y ganas. Con el hoyo 6 habrías perdido.
tip-go-out-ahead-text = Si vacías tu fila, tu rival se lleva toda la suya, así que cuenta primero. Si aun así tienes más, termina la partida antes de que te alcance.
tip-go-out-ahead-moral = Tu rival recoge su fila, pero no le basta. Si empiezas de otra forma, pierdes.
tip-ride-the-relay-text = En avalancha, si la última semilla cae donde hay otras, las tomas todas y sigues. Mira adónde llevan las siembras de cada hoyo. Elige uno que termine en tu almacén.
tip-ride-the-relay-moral = La cadena llegó a tu almacén, así que vuelves a jugar. Aquí ninguna otra jugada gana.
tip-block-their-relay-text = En avalancha, un solo turno largo puede ganar la partida. Antes de cerrar el tuyo, mira si tu rival tiene una cadena que termine en su almacén. Una sola semilla puede cortarla.
tip-block-their-relay-moral = Su cadena ya no termina en su almacén. Aquí ninguna otra jugada gana.
tip-take-two-or-three-text = Un hoyo de tu rival con una o dos semillas es un blanco. Cuenta desde cada hoyo tuyo y mira si termina en alguno.
tip-take-two-or-three-moral = Necesitabas esas tres semillas. Aquí ninguna otra jugada gana.
tip-take-a-chain-text = Los hoyos seguidos de una o dos semillas caen juntos. Termina en el más lejano y llévatelos todos.
tip-take-a-chain-moral = Hacía falta toda la serie. Aquí ninguna otra jugada gana.
tip-guard-ones-and-twos-text = Tus hoyos de una o dos semillas son los blancos de tu rival. Vacía el blanco, llénalo hasta tres o añade una semilla al hoyo que le apunta.
tip-guard-ones-and-twos-moral = Ahora tu rival no tiene nada que capturar. Aquí ninguna otra jugada gana.
tip-take-aim-text = Si no hay nada que capturar, prepara algo. Añade una semilla a un hoyo para que llegue a un blanco, o deja una semilla donde tus hoyos ya llegan.
tip-take-aim-moral = El hoyo 5 apunta a esa semilla, y el 4, al hoyo al que puede huir. Aquí ninguna otra jugada gana.
tip-build-a-big-pit-text = Deja que un hoyo crezca hasta doce semillas o más. En la primera vuelta deja una en cada hoyo vacío de tu rival, y en la segunda ya son dos.
tip-build-a-big-pit-moral = Cuatro hoyos vacíos se volvieron una serie de ocho semillas, y con eso ganas la partida.
tip-keep-moves-in-hand-text = Al final de la partida, quien se queda sin jugadas cortas tiene que regalar semillas. Haz la jugada que te deje más jugadas cortas.
tip-keep-moves-in-hand-moral = Mover primero la semilla de delante deja sitio a las demás. Aquí ninguna otra jugada gana.
tip-open-with-three = Abre con el hoyo 3
tip-open-with-three-text = El hoyo 3 da un turno extra enseguida. Sigue con el hoyo 6 y, si los dos lados hacen las mejores jugadas, ganas por 8. Ninguna otra apertura es tan buena.
tip-open-with-three-moral = Dos semillas guardadas y dos hoyos vacíos listos para capturar.
tip-first-turn = Tu primer turno: 3 y luego 6
tip-first-turn-text = Aprovecha el turno extra y luego vacía el hoyo 6. Ahora tu hoyo 2 termina ahí y amenaza con capturar las cinco semillas de enfrente.
tip-first-turn-moral = Con las mejores jugadas, ganas por 8.
tip-after-best-reply = Si responde 2 y luego 1
tip-after-best-reply-text = Es la mejor respuesta: mueve el montón que amenazabas. Juega el hoyo 4, que guarda una semilla y deja otra en el hoyo 6 para tener después un turno extra.
tip-after-best-reply-moral = Con las mejores jugadas, sigues ganando por 8.
tip-after-loose-reply = Si no mueve el montón
tip-after-loose-reply-text = Aquí tu rival respondió 2 y luego 5. Ahora tu hoyo 2 tiene cinco semillas y te da un turno extra. Consigue otro con el hoyo 6 y luego captura con el hoyo 1.
tip-after-loose-reply-moral = Ocho semillas en un turno. Con las mejores jugadas, ganas por 12.
tip-against-three-six = Contra 3 y luego 6
tip-against-three-six-text = Es el comienzo más fuerte, y amenaza tu hoyo 1. Aprovecha el turno extra del hoyo 2 y luego saca el montón del hoyo 1.
tip-against-three-six-moral = No hay nada mejor, así que espera un descuido: un juego perfecto te gana por 8.
tip-against-three-four = Contra 3 y luego 4
tip-against-three-four-text = Tienes dos turnos extra. Juega primero el hoyo 3, que está más cerca de tu almacén, y luego el 2. Para terminar, vacía el hoyo 6.
tip-against-three-four-moral = Tres semillas guardadas. Está reñido: un juego perfecto te gana por 2.
tip-against-six = Contra 6
tip-against-six-text = Ahora tu hoyo 2 tiene cinco semillas, así que el turno extra está ahí y no en el hoyo 3. Sigue con el hoyo 5.
tip-against-six-moral = No hay nada mejor. Un juego perfecto te gana por 4.
tip-against-four = Contra 4
tip-against-four-text = Tu rival dejó pasar su turno extra. Aprovecha el tuyo con el hoyo 3 y luego juega el hoyo 5.
tip-against-four-moral = Ahora vas por delante. Con las mejores jugadas, ganas por 2.
tip-six-seeds-first = Si empiezas tú: 1 y luego 3
tip-six-seeds-first-text = Con seis semillas, quien empieza puede ganar por 4. Aprovecha el turno extra del hoyo 1. Luego juega el hoyo 3, y no el 4, el 5 ni el 6, que dejan escapar la victoria.
tip-six-seeds-first-moral = Con las mejores jugadas, ganas por 4.
tip-six-seeds-second = Contra 1 y luego 3
tip-six-seeds-second-text = Con seis semillas, no hay un comienzo más fuerte. Responde con el hoyo 4, que mantiene la partida lo más igualada posible.
tip-six-seeds-second-moral = Espera un descuido: un juego perfecto te gana por 4.

## Review, analysis, the solver and puzzles

study-played = Elegida
study-better = Mejor
study-graph = Quién iba ganando en cada momento, con las mejores jugadas
study-graph-title = Quién debía ganar, jugada a jugada
study-numbers = Ver puntos
study-ideas = Ideas
study-off-the-line = Toca Reiniciar y prueba el hoyo marcado.
study-skipped = La partida ya estaba decidida y esta jugada se saltó. No se evalúa.
study-skipped-move = Saltada
study-next-moment = Siguiente
study-show-me = Muéstrame
study-try-it = Inténtalo tú
study-analyse = Analizar desde aquí
study-replay-note = Recorre las jugadas una a una, o pide que se evalúen todas.
study-unfinished = Una partida sin terminar
study-show-answer = Ver la respuesta
study-play-on = Jugar desde aquí
study-back-to-review = Volver a la revisión
study-play-easiest = ¡A jugar!
study-skip = Saltar
study-nothing-due = Hoy no hay nada que practicar. Aquí llegan los errores de tus partidas contra la computadora. Si fallas uno o te lo saltas, vuelve otro día.
study-analysing = Analizando…
study-game-over = La partida terminó.
study-copy-board = Copiar un tablero
study-paste = Pegar
study-paste-label = Pega una posición, jugadas o un enlace
study-paste-note = Un tablero se puede dibujar en varias líneas o escribir con 14 números: tus hoyos del 1 al 6, tu almacén y luego los hoyos y el almacén de tu rival. Cada jugada es una cifra o una letra, desde la posición inicial de siempre.
study-load = Cargar
study-solve = Resolver
study-undo-edit = Deshacer el cambio
study-undo-typing = Deshacer
study-to-move = Quién juega
study-steps = Pasos
study-play-computer = Jugar con la computadora
study-new-board = Tablero nuevo
edit-help-pit = Escribe cada cantidad. Si son 10 o más, toca antes ese hoyo.
edit-help-next = Escribe la cantidad y toca { edit-next }.
edit-total-differs = { seeds }, no { $expected }
edit-next = Seguir
edit-erase = Borrar
edit-keypad = Teclado
study-fetching = Cargando los problemas…
study-not-fetched = No se pudieron cargar los problemas. Revisa tu conexión.
study-no-puzzle = Problema no encontrado
study-no-puzzle-text = La partida de este enlace ya terminó.
study-own-position = Problema
study-packs = Colecciones de problemas
study-solved = ¡Resuelto!
study-solved-label = Resuelto
study-shown = Esa es la solución.
study-show-solution = Ver la solución
study-next-puzzle = Siguiente problema
study-again = Resolver otra vez
diagram-try = Prueba el hoyo { $pit }.
diagram-next = Ahora el hoyo { $pit }.
margin-proven = Diferencia demostrada: { $margin }
margin-estimated = Diferencia estimada: { $margin }
move-title =
    { $who ->
        [you] Jugada { $number }: elegiste el hoyo { $pit }
       *[other] Jugada { $number }: { the-who } eligió el hoyo { $pit }
    }
move-skipped = Jugada { $number }: saltada
pit = Hoyo { $pit }
line-after = Después del hoyo { $pit }
line-best = Hoyo { $pit } y las mejores jugadas
line-likely = Hoyo { $pit } y las jugadas probables
retry-title = Otra vez la jugada { $number }
retry-task = En la partida se jugó el hoyo { $pit }. Encuentra una jugada mejor.
practice-mended =
    { $count ->
        [one] Corregiste { $count } error.
       *[other] Corregiste { $count } errores.
    }
practice-coming-back =
    { $count ->
        [one] Mañana volverá { $count } error.
       *[other] Mañana volverán { $count } errores.
    }
practice-done = Eso es todo por hoy.
practice-left =
    { $count ->
        [one] Queda { $count }
       *[other] Quedan { $count }
    }
practice-right-first-time = A la primera: este ya no vuelve.
practice-comes-back = No fue a la primera, así que este volverá mañana.
plan-step = Paso { $number }: hoyo { $pit }
edit-empty-row = Cada lado necesita alguna semilla en sus hoyos; si no, la partida ya terminó.
edit-oware-over = Esa partida ya terminó: un almacén tiene semillas suficientes para ganar, o a quien le toca no tiene jugada.
edit-too-many-seeds = Demasiadas semillas: ese tablero tiene { $count } y el máximo es { $most }.
edit-swollen-store = ¿Seguro que son { $count }? Tras un almacén de menos de 10, toca { edit-next }.
edit-wrong-length =
    { $count ->
        [one] Hay { $count } número, y un tablero necesita 14, o 12 sin los almacenes.
       *[other] Hay { $count } números, y un tablero necesita 14, o 12 sin los almacenes.
    }
edit-not-a-digit = «{ $key }» no sirve para escribir una cantidad.
edit-past-the-end = Sobra una cantidad: el tablero termina aquí.
read-stores-last = Se leyó con cada almacén después de su fila.
read-stores-first = Se leyó con cada almacén antes de su fila.
read-pits-alone = Se leyó con tus hoyos en la primera línea.
read-drawn = Se leyó como un dibujo, con tus hoyos abajo.
reread-stores-first = Poner los almacenes antes
reread-stores-last = Poner los almacenes después
reread-pits-alone = Los míos van en la primera línea
reread-drawn = Leerlo como un dibujo
note-after-idea = {"."}{" "}
note-after-guess = , probablemente.{" "}
solver-lead = Copia el tablero de tu partida por chat y descubre el mejor turno.
solver-analyse = Explora cualquier posición en el tablero de análisis
solver-capture = Captura
solver-how = Cómo funciona
solver-choose = Elige las reglas de tu partida: captura, avalancha u Oware.
solver-copy = Copia las cantidades. Tus hoyos son la columna de la izquierda, desde arriba, y tu almacén está abajo.
solver-follow = Toca Resolver y juega los pasos en orden. Toca Listo y, cuando te toque, copia el tablero otra vez.
solver-whose-turn =
    { $who ->
        [you] Tu turno
       *[other] Turno de { the-who }
    }
solver-next-board = Cuando te toque otra vez, copia las nuevas cantidades.
solver-next-step = Siguiente paso
solver-done = Listo
solver-all-done = Todo listo
solver-edit = Editar
solver-back-to-steps = Volver a los pasos
share-for = El enlace abre
share-analysis = Este análisis
share-practice = Una partida desde aquí
share-practice-note = Quien lo abra jugará este tablero contra la computadora, como práctica.
share-computer-starts = Empieza la computadora.

## The best turn

plan-best =
    { $who ->
        [you] El mejor turno
        [Rival] El mejor turno para el rival
       *[other] El mejor turno para { the-who }
    }
plan-richest =
    { $who ->
        [you] El turno que más guarda
       *[other] El turno que más guarda para { the-who }
    }
plan-winning =
    { $who ->
        [you] Un turno ganador
       *[other] Un turno ganador para { the-who }
    }
plan-likely =
    { $who ->
        [you] Probablemente el mejor turno
       *[other] Probablemente el mejor turno para { the-who }
    }
plan-done =
    { $who ->
        [you] Listo: guardaste { $count }.
       *[other] Listo: { the-who } guardó { $count }.
    }
plan-stores =
    { $count ->
        [one] Guarda { $count } semilla.
       *[other] Guarda { $count } semillas.
    }
plan-proven-win =
    { $who ->
        [you] Es una victoria demostrada: tienes más de la mitad.
       *[other] Es una victoria demostrada: { the-who } tiene más de la mitad.
    }
plan-unproven = Aún no está demostrado que sea el mejor turno.
plan-searching = Sigue la búsqueda de un turno mejor…
margins-proven = Cada hoyo muestra la diferencia final para quien juega, con las mejores jugadas. Todas están demostradas.
margins-estimated = Cada hoyo muestra la diferencia final para quien juega, con las mejores jugadas. Las que llevan ≈ son estimadas.

## Who stands better

outlook-draw = Con las mejores jugadas, hay empate.
outlook-win =
    { $who ->
        [you] Con las mejores jugadas, ganas por { $count }.
       *[other] Con las mejores jugadas, { the-who } gana por { $count }.
    }
outlook-win-at-least =
    { $who ->
        [you] Con las mejores jugadas, ganas por { $count } como mínimo.
       *[other] Con las mejores jugadas, { the-who } gana por { $count } como mínimo.
    }
outlook-level = Sin demostrar: la partida parece igualada.
outlook-ahead =
    { $who ->
        [you] Sin demostrar: parece que vas ganando por { $count }, más o menos.
       *[other] Sin demostrar: parece que { the-who } va ganando por { $count }, más o menos.
    }

## The coach's remark on a move

your-opponent = tu rival
remark-only-move = El hoyo { $pit } es la única jugada posible.
remark-all-the-same = Aquí todas las jugadas dan el mismo resultado.
good-free-turn =
    { $who ->
        [you] El hoyo { $pit } termina en tu almacén y da un turno extra.
       *[other] El hoyo { $pit } termina en el almacén { of-who } y da un turno extra.
    }
good-run = El hoyo { $pit } inicia una serie de turnos extra.
good-run-in-order = Juega primero el hoyo { $pit } y no perderás el turno extra de más atrás.
good-run-later = { remark-turn } prepara un turno extra para después.
good-spoils = { remark-turn } deja una semilla que arruina un turno extra.
good-denies-run =
    { $foe ->
        [you] { remark-turn } te deja menos turnos extra.
       *[other] { remark-turn } le deja menos turnos extra { to-foe }.
    }
good-denies-run-later =
    { $foe ->
        [you] { remark-turn } te impide preparar un turno extra.
       *[other] { remark-turn } impide que { the-foe } prepare un turno extra.
    }
good-captures = El hoyo { $pit } termina en uno vacío y se lleva el montón de enfrente.
good-captures-after-free-turn = El hoyo { $pit } da un turno extra que lleva a una captura.
good-goes-round = El hoyo { $pit } da la vuelta hasta uno vacío y se lleva el montón de enfrente.
good-threatens = { remark-turn } amenaza con una captura.
good-captures-later = { remark-turn } puede llevar a una captura en el próximo turno.
good-rescues =
    { $who ->
        [you] { remark-turn } salva tu montón de una captura.
       *[other] { remark-turn } evita que capturen el montón { of-who }.
    }
good-denies-capture =
    { $who ->
        [you] { remark-turn } mantiene tu montón a salvo.
       *[other] { remark-turn } mantiene a salvo el montón { of-who }.
    }
good-denies-capture-later =
    { $foe ->
        [you] { remark-turn } te impide preparar una captura.
       *[other] { remark-turn } impide que { the-foe } prepare una captura.
    }
good-stays-home = { remark-turn } no regala semillas a la otra fila.
good-feeds-less = { remark-turn } regala menos semillas a la otra fila.
good-feeds-less-later = { remark-turn } evita regalar más a la otra fila después.
good-sweeps =
    { $who ->
        [you] { remark-turn } conserva semillas en tu fila, para recogerlas al final.
       *[other] { remark-turn } conserva semillas en la fila { of-who }, para recogerlas al final.
    }
good-lasts =
    { $who ->
        [you] { remark-turn } hace que tu fila dure más.
       *[other] { remark-turn } hace que la fila { of-who } dure más.
    }
good-starves = { remark-turn } no le da nada a la otra fila, que así se vacía primero.
good-goes-out =
    { $who ->
        [you] { remark-turn } hace que tu fila se vacíe a tiempo para ganar.
       *[other] { remark-turn } hace que la fila { of-who } se vacíe a tiempo para ganar.
    }
good-relays-again =
    { $who ->
        [you] El hoyo { $pit } inicia un turno largo que va llenando tu almacén.
       *[other] El hoyo { $pit } inicia un turno largo que va llenando el almacén { of-who }.
    }
good-relays =
    { $who ->
        [you] La cadena del hoyo { $pit } pasa por tu almacén y lo hace crecer.
       *[other] La cadena del hoyo { $pit } pasa por el almacén { of-who } y lo hace crecer.
    }
good-relays-later =
    { $who ->
        [you] { remark-turn } prepara una cadena para tu próximo turno.
       *[other] { remark-turn } prepara una cadena para el próximo turno { of-who }.
    }
good-denies-relay =
    { $foe ->
        [you] { remark-turn } te deja una cadena peor.
       *[other] { remark-turn } le deja una cadena peor { to-foe }.
    }
good-relays-home = El hoyo { $pit } recoge cada montón donde cae, hasta terminar en el almacén con un turno extra.
good-takes = El hoyo { $pit } forma dos o tres en la otra fila y las captura.
good-takes-chain = El hoyo { $pit } captura una serie de hoyos de dos o tres.
good-takes-after-lap = El hoyo { $pit } tiene semillas suficientes para dar toda la vuelta y capturar.
good-aims = El hoyo { $pit } amenaza con una captura.
good-aims-later = El hoyo { $pit } puede llevar pronto a una captura.
good-guards = El hoyo { $pit } impide la captura que venía.
good-leaves-no-target = El hoyo { $pit } deja menos semillas en peligro.
good-guards-later = El hoyo { $pit } evita una captura unas jugadas después.
good-builds-big-pit = El hoyo { $pit } deja crecer el hoyo grande.
good-keeps-moves = El hoyo { $pit } deja más jugadas cortas para esperar.
good-deep = Es difícil de ver: lo que gana el hoyo { $pit } solo se nota mucho después.
bad-free-turn = El hoyo { $pit } deja escapar un turno extra.
bad-run = El hoyo { $pit } deja escapar algunos turnos extra.
bad-run-later = El hoyo { $pit } pierde la ocasión de preparar un turno extra.
bad-spoils =
    { $foe ->
        [you] { remark-turn } te permite llegar al almacén y volver a jugar.
       *[other] { remark-turn } permite que { the-foe } llegue al almacén y vuelva a jugar.
    }
bad-denies-run-later =
    { $foe ->
        [you] { remark-turn } te permite preparar un turno extra.
       *[other] { remark-turn } permite que { the-foe } prepare un turno extra.
    }
bad-captures = El hoyo { $pit } pierde la ocasión de capturar.
bad-goes-round = El hoyo { $pit } pierde la ocasión de dar la vuelta y capturar.
bad-threatens = El hoyo { $pit } pierde la ocasión de preparar una captura.
bad-rescues =
    { $who ->
        [you] { remark-turn } permite que { the-foe } capture tu montón.
       *[other]
            { $foe ->
                [you] { remark-turn } te permite capturar el montón { of-who }.
               *[other] { remark-turn } permite que { the-foe } capture el montón { of-who }.
            }
    }
bad-denies-capture-later =
    { $foe ->
        [you] { remark-turn } te permite preparar una captura.
       *[other] { remark-turn } permite que { the-foe } prepare una captura.
    }
bad-stays-home = { remark-turn } regala demasiado a la otra fila.
bad-feeds-less-later = El hoyo { $pit } lleva a regalar más a la otra fila.
bad-sweeps =
    { $who ->
        [you] El hoyo { $pit } deja muy poco en tu fila para recoger al final.
       *[other] El hoyo { $pit } deja muy poco en la fila { of-who } para recoger al final.
    }
bad-lasts =
    { $who ->
        [you] Después del hoyo { $pit }, tu fila se vacía demasiado pronto.
       *[other] Después del hoyo { $pit }, la fila { of-who } se vacía demasiado pronto.
    }
bad-starves = El hoyo { $pit } no es la mejor forma de dejar sin semillas a la otra fila.
bad-goes-out = El hoyo { $pit } pierde la ocasión de terminar antes la partida.
bad-relays = El hoyo { $pit } deja escapar una cadena que guarda más.
bad-relays-later = El hoyo { $pit } pierde la ocasión de preparar una cadena.
bad-denies-relay =
    { $foe ->
        [you] { remark-turn } te deja una gran cadena.
       *[other] { remark-turn } le deja una gran cadena { to-foe }.
    }
bad-guards =
    { $foe ->
        [you] El hoyo { $pit } deja un hoyo de una o dos semillas que puedes capturar.
       *[other] El hoyo { $pit } deja un hoyo de una o dos semillas que { the-foe } puede capturar.
    }
bad-guards-later =
    { $foe ->
        [you] El hoyo { $pit } te permite capturar unas jugadas después.
       *[other] El hoyo { $pit } permite que { the-foe } capture unas jugadas después.
    }
bad-builds-big-pit = El hoyo { $pit } pierde la ocasión de dejar crecer un hoyo grande.
bad-keeps-moves = El hoyo { $pit } gasta jugadas cortas que convenía reservar.
bad-deep = Es difícil de ver: lo que pierde el hoyo { $pit } solo se nota mucho después.
remark-turn =
    { $turn ->
        [run] El turno que empieza con el hoyo { $pit }
       *[single] El hoyo { $pit }
    }

## Hints

hint-deep = Es difícil de ver, pero el hoyo { $pit } parece el mejor.

## A review

review-accuracy-explained = Las mejores jugadas dan un 100%. Elegir al azar da cerca de un 10%.
review-unproven = Sin demostrar
review-mistake = Error
review-blunder = Error grave
review-best = La mejor
review-good = Buena
review-only-move = Era la única jugada posible.
review-none-better = No había ninguna jugada mejor.
review-seems-best = No se encontró ninguna jugada mejor.
review-seems-slip = Parece que había una jugada mejor, pero se perdió poco.
review-decided = La partida ya estaba decidida.
review-too-deep = Esta jugada es demasiado compleja para juzgarla con seguridad.
review-changed = Cambió quién debía ganar.
review-slip = No fue la mejor, pero no cambió quién debía ganar.
review-unchanged = No cambió quién debía ganar.
review-later = La mayor parte se nota después.
review-compared = Con las mejores jugadas, { $better } y { $played }.
pit-draws = el hoyo { $pit } empata
pit-wins = el hoyo { $pit } gana por { $count }
pit-loses = el hoyo { $pit } pierde por { $count }
pit-level = el hoyo { $pit } parece igualar
pit-seems-to-win = el hoyo { $pit } parece ganar más o menos por { $count }
pit-seems-to-lose = el hoyo { $pit } parece perder más o menos por { $count }
review-starting = Revisando…
review-progress = Revisando… { $percent }%
review-deeper = Mirando más a fondo… { $percent }%
accuracy-none =
    { $who ->
        [you] Tuviste muy pocas decisiones de verdad para medir tu precisión.
       *[other] { opening-who } tuvo muy pocas decisiones de verdad para medir su precisión.
    }
accuracy-of =
    { $who ->
        [you] Precisión: { $percent }%. Jugaste como { $level }.
       *[other] Precisión: { $percent }%. { opening-who } jugó como { $level }.
    }

review-well-played = ¡Bien jugado!
review-missed-free-turn = Turno extra perdido
review-find-win = Aquí había una jugada para ganar.
review-find-draw = Aquí había una jugada para empatar.
review-find-better = Aquí había una jugada mejor.
review-seems-better = Parece que aquí había una jugada mejor.
review-moment = { $number } de { $count }
review-line-played = Lo que se jugó
review-line-better = Lo que era mejor
review-practise = Practicar esta idea

## A review's story

story-look-deeper = Mirar más a fondo
story-still-unproven = Ni mirando más a fondo se pudo demostrar.
story-probably-turned = La partida probablemente dio un giro en la jugada { $number }.
story-missed-win =
    { $who ->
        [you] Dejaste escapar la victoria en la jugada { $number }.
       *[other] { opening-who } dejó escapar la victoria en la jugada { $number }.
    }
story-missed-draw =
    { $who ->
        [you] Dejaste escapar el empate en la jugada { $number }.
       *[other] { opening-who } dejó escapar el empate en la jugada { $number }.
    }
story-gained =
    { $foe ->
        [you] La partida dio un giro en la jugada { $number }, cuando te descuidaste.
       *[other] La partida dio un giro en la jugada { $number }, cuando { the-foe } se descuidó.
    }
story-behind =
    { $who ->
        [you] Ibas por detrás desde el principio.
       *[other] { opening-who } iba por detrás desde el principio.
    }
story-level = La partida estuvo igualada todo el tiempo.
story-ahead =
    { $who ->
        [you] Estuviste por delante todo el tiempo.
       *[other] { opening-who } estuvo por delante todo el tiempo.
    }
story-probably-gained =
    { $foe ->
        [you] La partida probablemente dio un giro en la jugada { $number }, cuando te descuidaste.
       *[other] La partida probablemente dio un giro en la jugada { $number }, cuando { the-foe } se descuidó.
    }
story-probably-behind =
    { $who ->
        [you] Probablemente ibas por detrás desde el principio.
       *[other] Probablemente { the-who } iba por detrás desde el principio.
    }
story-probably-level = Probablemente la partida estuvo igualada todo el tiempo.
story-probably-ahead =
    { $who ->
        [you] Probablemente estuviste por delante todo el tiempo.
       *[other] Probablemente { the-who } estuvo por delante todo el tiempo.
    }

## Puzzles

puzzles-theme-chain = Turnos extra
puzzles-theme-capture = Capturas
puzzles-theme-defence = Defensa
puzzles-theme-ending = Finales
puzzles-difficulty-trivial = Muy fácil
puzzles-difficulty-easy = Fácil
puzzles-difficulty-medium = Medio
puzzles-difficulty-hard = Difícil
task-chain = Encuentra la serie de turnos extra que gana.
task-set-up = Prepara la captura que gana.
task-capture = Encuentra la captura que gana.
task-rescue = Tus semillas están en peligro. Encuentra la única defensa que gana.
task-ending = Cuenta hasta el final y encuentra la única forma de ganar.
task-race =
    { $count ->
        [one] Gana en una jugada.
       *[other] Gana en { $count } jugadas.
    }
step-right = El hoyo { $pit } es correcto. Sigue así.
step-wrong = El hoyo { $pit } no gana.
pack-progress = Resueltos: { $solved } de { $total }

## Trying a move again

task-free-turn = Encuentra el turno extra que gana.
task-spoil = Arruina su turno extra y gana.
task-relay = Encuentra la cadena que gana.
task-block = Corta su cadena y gana.
task-winning-move = Encuentra la jugada que gana.
task-best-move = Encuentra la mejor jugada.
answer-too-deep = Esta posición es demasiado compleja para saber con seguridad cuál es la mejor jugada.
answer-best = La mejor jugada es el hoyo { $pits }.
answer-seems-best = La mejor jugada parece ser el hoyo { $pits }.

## What a try is worth

trial-checking = Comprobando esa jugada…
trial-only-best = Sí: el hoyo { $pit } es la mejor jugada.
trial-best = Sí: el hoyo { $pit } es una de las mejores jugadas.
trial-good = Sí: el hoyo { $pit } es una buena jugada.
trial-mends = Sí: el hoyo { $pit } corrige el error, aunque no es el mejor.
trial-improves = El hoyo { $pit } es mejor, pero hay una jugada aún mejor.
trial-repeats = Ese no: el hoyo { $pit } es el que se jugó en la partida.
trial-short = Hay una jugada mejor que el hoyo { $pit }.
trial-seems-short = Parece haber una jugada mejor que el hoyo { $pit }.
trial-too-deep = El hoyo { $pit } es una jugada demasiado compleja para evaluarla.
trial-as-good = El hoyo { $pit } es igual de bueno.
trial-seems-as-good = El hoyo { $pit } parece igual de bueno.
trial-loses = Así pierdes la partida.
trial-no-win = Así se te escapa la victoria.
trial-draws = Así solo empatas.
trial-costs =
    { $count ->
        [one] Eso te cuesta { $count } semilla.
       *[other] Eso te cuesta { $count } semillas.
    }

## Today

today-practice = { $count } por corregir
today-streak =
    { $count ->
        [one] Racha: { $count } día
       *[other] Racha: { $count } días
    }
today-unsolved = El problema de hoy te espera

## The daily puzzle

daily-today = Problema de hoy n.º { $number }
daily-other = Problema del { $date }
daily-hint-note = Una pista cuenta como intento
daily-seen = Viste la solución
daily-try = Intento { $tries }
daily-first-time = ¡Resuelto a la primera!
daily-solved = ¡Resuelto en { $tries } intentos!
daily-helped = Resuelto con ayuda
daily-reveal-ask = ¿Renuncias a tu racha?
daily-reveal-text = Ver la solución termina tu racha. Una pista u otro intento, no.
daily-helped-note = Resuelve el de mañana sin ayuda para empezar una racha.
daily-streak =
    { $count ->
        [one] { $count } día
       *[other] { $count } días seguidos
    }
daily-next-hours =
    { $count ->
        [one] El próximo problema llega en { $count } hora.
       *[other] El próximo problema llega en { $count } horas.
    }
daily-next-minutes =
    { $count ->
        [one] El próximo problema llega en { $count } minuto.
       *[other] El próximo problema llega en { $count } minutos.
    }
daily-another = Otro problema
daily-warm-up = Primero, uno fácil
daily-after-warm-up = Ahora, el de hoy
week = Esta semana
week-solved = { $weekday }: resuelto
week-helped = { $weekday }: resuelto con ayuda
week-missed = { $weekday }: sin resolver
week-coming = { $weekday }: aún no llega

## The course

course = Curso
course-page = Aprende Mancala
course-page-about = Un curso corto de Mancala: primero las reglas y luego, una a una, las ideas para ganar, cada una con tres problemas.
course-progress = Pasos completados: { $done } de { $steps }
course-lesson = Cómo se juega
course-lesson-summary = Las reglas, en dos minutos.
course-start = Empezar
course-done = Completado
course-mistakes = Tus propios errores
course-mistakes-note = Vuelve a intentar las jugadas que te salieron mal.
course-next = Siguiente paso: { $step }
course-to-puzzles = Practicar con tres problemas
course-tip = El consejo
course-puzzle = Problema { $number } de { $count }
course-step-done = ¡Paso completado!
course-all-done = ¡Terminaste el curso!
course-back = Ver los pasos

## Sets of seeds and boards

sets = Semillas y tablero
set-glass = Vidrio
set-stones = Piedras de río
set-beans = Frijoles
set-cowries = Conchas
set-pearls = Perlas
set-gold = Monedas de oro
set-needs-crowns =
    { $count ->
        [one] Gana una corona
       *[other] Gana { $count } coronas
    }
set-needs-streak =
    { $count ->
        [one] Resuelve el problema diario { $count } día
       *[other] Resuelve el problema diario { $count } días seguidos
    }
set-needs-steps =
    { $count ->
        [one] Completa { $count } paso del curso
       *[other] Completa { $count } pasos del curso
    }
set-earned = Semillas nuevas: { $set }
set-next = Próximas semillas: { $set }
set-progress = { $done } de { $needed }
set-use = Usarlas
set-in-use = En uso

## Installing the app

install-offer = ¿Quieres Mancala en tu pantalla de inicio? También funciona sin conexión.
install-offer-iphone = Safari puede borrar tu progreso si no entras en una semana. En tu pantalla de inicio está a salvo.
install-offer-record = ¿Ya jugaste en Safari? Trae tu progreso.
install = Instalar
install-how = Ver cómo
install-decline = No, gracias
install-page = Instalar la app
install-page-about = Pon Mancala en la pantalla de inicio de un iPhone o iPad y llévate tu registro.
install-lead = La app guarda su propio registro, así que llévate el tuyo en una copia de seguridad.
install-save = Guarda una copia de tu registro.
install-add = En tu navegador, toca «Compartir» y luego «Agregar a Inicio» (o «Añadir a pantalla de inicio»).
install-load = Abre Mancala desde tu pantalla de inicio. Te ofrecerá cargar la copia.
install-load-here = En Safari, abre Historial en el menú de Mancala y guarda una copia. Luego cárgala aquí.

## The computer takes an article, and a person’s name does not

of-who =
    { $who ->
        [Computadora] de la computadora
       *[other] de { $who }
    }
opening-who =
    { $who ->
        [Computadora] La computadora
       *[other] { $who }
    }
the-foe =
    { $foe ->
        [Computadora] la computadora
       *[other] { $foe }
    }
the-who =
    { $who ->
        [Computadora] la computadora
       *[other] { $who }
    }
to-foe =
    { $foe ->
        [Computadora] a la computadora
       *[other] a { $foe }
    }
to-who =
    { $who ->
        [Computadora] a la computadora
       *[other] a { $who }
    }
