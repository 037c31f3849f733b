### Translated from the English by a language model, and not yet checked by a native speaker.

## On paper

usual-title = Laberintos de joyas
handout-rules = Ve de la entrada a la salida, una casilla por paso y nunca en diagonal. Reúne todos los puntos que puedas antes de quedarte sin pasos. Puedes repetir casillas y pasar por la salida, pero cada joya cuenta una sola vez.
handout-start = Entrada
handout-exit = Salida
handout-jewel = Joya y sus puntos
handout-name = Nombre
handout-answers = Soluciones
n-puzzles =
    { $puzzles ->
        [one] 1 laberinto
       *[other] { $puzzles } laberintos
    }
n-steps =
    { $steps ->
        [one] 1 paso
       *[other] { $steps } pasos
    }
n-points =
    { $points ->
        [one] 1 punto
       *[other] { $points } puntos
    }
points-with-sum = { n-points } ({ $sum })
card-number = Laberinto { $number }
card-steps-and-goal = { n-steps } · objetivo { $goal }
card-with-level = Nivel { $level } · { $task }
card-my-score = Mis puntos
card-no-route = No se puede llegar a la salida con estos pasos.
card-draft = Es un borrador: necesita una entrada y una salida.

## Playing, on the page and in the window

play-undo = Deshacer
restart = Reiniciar
finish = Terminar
try-again = Reintentar
play-of-goal =
    { $goal ->
        [one] de 1 punto
       *[other] de { $goal } puntos
    }
play-points =
    { $score ->
        [one] punto
       *[other] puntos
    }
play-advice = Reúne lo que puedas y llega a la salida antes de quedarte sin pasos.
play-no-way = No hay camino hasta ahí.
play-too-far = No te quedan pasos suficientes.
play-out-of-reach = Ya no puedes llegar a la salida. Deshaz o reinicia.
play-on-exit = Estás en la salida. Pulsa Terminar.
play-on-exit-early = Estás en la salida. Pulsa Terminar o sigue para conseguir más.
play-best = ¡La mejor puntuación!
play-short =
    { $short ->
        [one] Te falta 1 punto
       *[other] Te faltan { $short } puntos
    }
play-not-best = Puedes conseguir más
way-too-long = { n-steps }: { $excess } de más
way-with-gain = { n-steps }, +{ $gain }

## The page

page-all-puzzles = Todos
page-position = { $number } de { $puzzles }
page-rules = Reglas
page-play = Jugar
page-walker = Tú
page-next = Siguiente
page-steps-left =
    { $steps ->
        [one] paso restante
       *[other] pasos restantes
    }
page-how-to-walk = Toca una casilla para ir a ella, o usa las flechas.
page-how-to-finish = Cuando estés en la salida, pulsa Terminar.
page-goal = El objetivo es la puntuación más alta que permite el laberinto.
page-one-star = Llegas a la salida
page-two-stars = Logras tres cuartos del objetivo
page-three-stars = Logras el objetivo
page-see-all = Ver todo el laberinto
page-zoom-in = Acercar
page-all-finished =
    ¡Todo terminado! { $puzzles ->
        [0] Tienes la máxima puntuación en todos.
        [one] Aún puedes mejorar uno.
       *[other] Aún puedes mejorar { $puzzles }.
    }
page-cannot-run = Estas son imágenes de los laberintos, para resolverlos a simple vista o en papel. Para jugar, guarda este archivo y ábrelo en un navegador actualizado, como Chrome o Firefox, con JavaScript activado.

## For a screen reader

said-maze = El laberinto. Muévete con las flechas.
said-place = Fila { $row }, columna { $column }.
said-jewel = Joya de valor { $value }
said-picked-up = Has recogido { $value }.
said-wall = Pared.
said-open = Puedes ir: { $ways }.
said-up = arriba
said-down = abajo
said-left = a la izquierda
said-right = a la derecha
said-stars =
    { $stars ->
        [0] Aún sin estrellas
        [one] 1 estrella
       *[other] { $stars } estrellas
    }

## Hints and reasons

hint = Pista
hint-take-back = Ya no puedes llegar al objetivo. Deshaz { n-steps }, hasta el círculo.
take-back-steps = Deshacer { n-steps }
hint-jewel-count =
    La mejor ruta recoge { $taken ->
        [one] 1 joya
       *[other] { $taken } joyas
    }. Tú llevas { $held }.
hint-leaves = La mejor ruta deja la joya tachada.
hint-go-for = Ahora ve a por la joya del círculo.
hint-exit = Ya tienes el objetivo. Ve a la salida y pulsa Terminar.
hints-taken =
    { $hints ->
        [0] Sin pistas
        [one] 1 pista
       *[other] { $hints } pistas
    }
card-answer = Lo mejor: { $points }, en { n-steps }.
reason-more-needs = Para { $points } harían falta { n-steps }, y tienes { $budget }.
reason-nothing-left = No queda nada más que recoger.

## The page's keys, list and results

page-keys = Teclas: las flechas o WASD para andar, Retroceso para deshacer, R para reiniciar, Intro para terminar, y Re Pág y Av Pág para cambiar de laberinto.
page-hint-key = H da una pista.
page-tap-to-zoom = Toca el laberinto para acercarlo. Luego arrástralo para verlo todo.
page-drag = Toca una casilla para ir a ella. Arrastra el laberinto para verlo todo.
page-my-best = Mi récord: { $score }
page-started = Empezado
page-not-finished = sin terminar
page-not-kept = Este navegador no guarda nada: tus estrellas y recorridos se perderán al cerrar la página.
page-new-player = Nuevo jugador
page-new-player-question = ¿Borrar todas las estrellas y recorridos de estos laberintos para un nuevo jugador?
page-clear = Sí, borrar
page-cancel = Cancelar
page-copy-results = Copiar mis resultados
page-copied = Copiado. Pégalo en un mensaje para tu profesor.
page-copy-by-hand = Copia estas líneas y pégalas en un mensaje para tu profesor.
