### Translated from the English by a language model, and not yet checked by a native speaker.

## On paper

usual-title = Juwelen-Labyrinthe
handout-rules = Gehe vom Start zum Ausgang, ein Feld pro Schritt und nie diagonal. Sammle so viele Punkte wie möglich, bevor deine Schritte aufgebraucht sind. Du darfst Felder und den Ausgang mehrmals betreten, aber jedes Juwel zählt nur einmal.
handout-start = Start
handout-exit = Ausgang
handout-jewel = Juwel und seine Punkte
handout-name = Name
handout-answers = Lösungen
n-puzzles = { $puzzles } Rätsel
n-steps =
    { $steps ->
        [one] 1 Schritt
       *[other] { $steps } Schritte
    }
n-points =
    { $points ->
        [one] 1 Punkt
       *[other] { $points } Punkte
    }
points-with-sum = { n-points } ({ $sum })
card-number = Rätsel { $number }
card-steps-and-goal = { n-steps } · Ziel { $goal }
card-with-level = Stufe { $level } · { $task }
card-my-score = Meine Punkte
card-no-route = Der Ausgang ist mit diesen Schritten nicht erreichbar.
card-draft = Das ist ein Entwurf: Start oder Ausgang fehlt.

## Playing, on the page and in the window

play-undo = Zurück
restart = Neustart
finish = Fertig
try-again = Nochmal
play-of-goal =
    { $goal ->
        [one] von 1 Punkt
       *[other] von { $goal } Punkten
    }
play-points =
    { $score ->
        [one] Punkt
       *[other] Punkte
    }
play-advice = Sammle, was du kannst, und erreiche den Ausgang rechtzeitig.
play-no-way = Dorthin führt kein Weg.
play-too-far = Dafür reichen deine Schritte nicht.
play-out-of-reach = Du erreichst den Ausgang nicht mehr. Gehe zurück oder starte neu.
play-on-exit = Du bist am Ausgang. Drücke „Fertig“.
play-on-exit-early = Du bist am Ausgang. Drücke „Fertig“ oder sammle weiter.
play-best = Besser geht es nicht!
play-short =
    { $short ->
        [one] 1 Punkt fehlt
       *[other] { $short } Punkte fehlen
    }
play-not-best = Es geht noch mehr
way-too-long = { n-steps }: { $excess } zu viel
way-with-gain = { n-steps }, +{ $gain }

## The page

page-all-puzzles = Alle Rätsel
page-position = { $number } von { $puzzles }
page-rules = Regeln
page-play = Spielen
page-walker = Du
page-next = Weiter
page-steps-left =
    { $steps ->
        [one] Schritt übrig
       *[other] Schritte übrig
    }
page-how-to-walk = Tippe auf ein Feld, um dorthin zu gehen, oder nutze die Pfeiltasten.
page-how-to-finish = Wenn du auf dem Ausgang stehst, drücke „Fertig“.
page-goal = Das Ziel ist die höchste Punktzahl, die das Rätsel erlaubt.
page-one-star = Du erreichst den Ausgang
page-two-stars = Du schaffst drei Viertel des Ziels
page-three-stars = Du schaffst das Ziel
page-see-all = Ganzes Labyrinth zeigen
page-zoom-in = Vergrößern
page-all-finished =
    Alles geschafft! { $puzzles ->
        [0] Du hast überall die Höchstpunktzahl.
        [one] Eines kannst du noch verbessern.
       *[other] { $puzzles } kannst du noch verbessern.
    }
page-cannot-run = Das sind Bilder der Rätsel, zum Lösen im Kopf oder auf Papier. Zum Spielen speichere diese Datei und öffne sie in einem aktuellen Browser wie Chrome oder Firefox, mit eingeschaltetem JavaScript.

## For a screen reader

said-maze = Das Labyrinth. Gehe mit den Pfeiltasten.
said-place = Zeile { $row }, Spalte { $column }.
said-jewel = Juwel im Wert von { $value }
said-picked-up = { $value } eingesammelt.
said-wall = Wand.
said-open = Frei ist: { $ways }.
said-up = oben
said-down = unten
said-left = links
said-right = rechts
said-stars =
    { $stars ->
        [0] Noch keine Sterne
        [one] 1 Stern
       *[other] { $stars } Sterne
    }

## Hints and reasons

hint = Tipp
hint-take-back = Das Ziel ist so nicht mehr zu schaffen. Nimm { n-steps } zurück, bis zum Kreis.
take-back-steps = { n-steps } zurück
hint-jewel-count =
    Der beste Weg sammelt { $taken ->
        [one] 1 Juwel
       *[other] { $taken } Juwelen
    }. Du hast { $held }.
hint-leaves = Der beste Weg lässt das durchgestrichene Juwel liegen.
hint-go-for = Hol als Nächstes das Juwel im Kreis.
hint-exit = Du hast die Zielpunktzahl erreicht. Geh zum Ausgang und drücke „Fertig“.
hints-taken =
    { $hints ->
        [0] Ohne Tipp
        [one] 1 Tipp
       *[other] { $hints } Tipps
    }
card-answer = Bester Weg: { $points }, { n-steps }.
reason-more-needs = Für { $points } bräuchtest du { n-steps }, und du hast { $budget }.
reason-nothing-left = Mehr gibt es nicht zu sammeln.

## The page's keys, list and results

page-keys = Tasten: Pfeile oder WASD zum Gehen, Rücktaste für Zurück, R für Neustart, Eingabe für Fertig, Bild auf und Bild ab für ein anderes Rätsel.
page-hint-key = H gibt einen Tipp.
page-tap-to-zoom = Tippe zum Vergrößern auf das Labyrinth. Ziehe es dann, um dich umzusehen.
page-drag = Tippe auf ein Feld, um dorthin zu gehen. Ziehe das Labyrinth, um dich umzusehen.
page-my-best = Mein Rekord: { $score }
page-started = Begonnen
page-not-finished = nicht fertig
page-not-kept = Dieser Browser speichert nichts. Deine Sterne und Wege sind weg, wenn du die Seite schließt.
page-new-player = Neuer Spieler
page-new-player-question = Alle Sterne und Wege dieser Rätsel für einen neuen Spieler löschen?
page-clear = Ja, löschen
page-cancel = Abbrechen
page-copy-results = Meine Ergebnisse kopieren
page-copied = Kopiert. Füge es in eine Nachricht an deine Lehrkraft ein.
page-copy-by-hand = Kopiere diese Zeilen in eine Nachricht an deine Lehrkraft.
