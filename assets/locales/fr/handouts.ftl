### Translated from the English by a language model, and not yet checked by a native speaker.

## On paper

usual-title = Labyrinthes aux joyaux
handout-rules = Va du départ à la sortie, d’une case à chaque pas, jamais en diagonale. Gagne le plus de points possible sans dépasser le nombre de pas. Tu peux repasser par une case ou par la sortie, mais chaque joyau ne compte qu’une fois.
handout-start = Départ
handout-exit = Sortie
handout-jewel = Joyau et ses points
handout-name = Nom
handout-answers = Solutions
n-puzzles =
    { $puzzles ->
        [one] { $puzzles } labyrinthe
       *[other] { $puzzles } labyrinthes
    }
n-steps = { $steps } pas
n-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
points-with-sum = { n-points } ({ $sum })
card-number = Labyrinthe { $number }
card-steps-and-goal = { n-steps } · objectif { $goal }
card-with-level = Niveau { $level } · { $task }
card-my-score = Mon score
card-no-route = Impossible d’atteindre la sortie avec ce nombre de pas.
card-draft = C’est un brouillon : il faut un départ et une sortie.

## Playing, on the page and in the window

play-undo = Annuler
restart = Recommencer
finish = Terminer
try-again = Réessayer
play-of-goal =
    { $goal ->
        [one] sur { $goal } point
       *[other] sur { $goal } points
    }
play-points =
    { $score ->
        [one] point
       *[other] points
    }
play-advice = Ramasse ce que tu peux et atteins la sortie avant de manquer de pas.
play-no-way = Aucun chemin ne mène là.
play-too-far = Il ne te reste pas assez de pas.
play-out-of-reach = Tu ne peux plus atteindre la sortie. Annule ou recommence.
play-on-exit = Tu es sur la sortie. Appuie sur Terminer.
play-on-exit-early = Tu es sur la sortie. Appuie sur Terminer, ou continue pour gagner plus.
play-best = Le meilleur score !
play-short =
    Il manque { $short ->
        [one] { $short } point
       *[other] { $short } points
    }
play-not-best = Tu peux faire mieux
way-too-long = { n-steps } : { $excess } de trop
way-with-gain = { n-steps }, +{ $gain }

## The page

page-all-puzzles = Sommaire
page-position = { $number } sur { $puzzles }
page-rules = Règles
page-play = Jouer
page-walker = Toi
page-next = Suivant
page-steps-left =
    { $steps ->
        [one] pas restant
       *[other] pas restants
    }
page-how-to-walk = Touche une case pour y aller, ou utilise les flèches.
page-how-to-finish = Une fois sur la sortie, appuie sur Terminer.
page-goal = L’objectif est le plus haut score que permet le labyrinthe.
page-one-star = Tu atteins la sortie
page-two-stars = Tu obtiens les trois quarts de l’objectif
page-three-stars = Tu atteins l’objectif
page-see-all = Voir tout le labyrinthe
page-zoom-in = Agrandir
page-all-finished =
    Tout est terminé ! { $puzzles ->
        [0] Tu as le score maximal partout.
        [one] Tu peux encore en améliorer un.
       *[other] Tu peux encore en améliorer { $puzzles }.
    }
page-cannot-run = Voici les labyrinthes en images, à résoudre de tête ou sur papier. Pour y jouer, enregistre ce fichier et ouvre-le dans un navigateur à jour, comme Chrome ou Firefox, avec JavaScript activé.

## For a screen reader

said-maze = Le labyrinthe. Déplace-toi avec les flèches.
said-place = Ligne { $row }, colonne { $column }.
said-jewel = Joyau de valeur { $value }
said-picked-up = Tu as ramassé { $value }.
said-wall = Mur.
said-open = Tu peux aller : { $ways }.
said-up = en haut
said-down = en bas
said-left = à gauche
said-right = à droite
said-stars =
    { $stars ->
        [0] Pas encore d’étoile
        [one] 1 étoile
       *[other] { $stars } étoiles
    }

## Hints and reasons

hint = Indice
hint-take-back = L’objectif n’est plus à ta portée. Annule { n-steps }, jusqu’au cercle.
take-back-steps = Annuler { n-steps }
hint-jewel-count =
    Le meilleur chemin ramasse { $taken ->
        [one] { $taken } joyau
       *[other] { $taken } joyaux
    }. Tu en as { $held }.
hint-leaves = Le meilleur chemin laisse le joyau barré.
hint-go-for = Va maintenant chercher le joyau entouré.
hint-exit = Tu as atteint l’objectif. Va à la sortie et appuie sur Terminer.
hints-taken =
    { $hints ->
        [0] Sans indice
        [one] 1 indice
       *[other] { $hints } indices
    }
card-answer = Le mieux : { $points }, en { n-steps }.
reason-more-needs = Pour { $points }, il faudrait { n-steps }, et tu en as { $budget }.
reason-nothing-left = Il n’y a rien de plus à ramasser.

## The page's keys, list and results

page-keys = Touches : les flèches pour marcher, Retour arrière pour annuler, R pour recommencer, Entrée pour terminer, Page préc. et Page suiv. pour changer de labyrinthe.
page-hint-key = H donne un indice.
page-tap-to-zoom = Touche le labyrinthe pour zoomer. Fais-le ensuite glisser pour tout voir.
page-drag = Touche une case pour y aller. Fais glisser le labyrinthe pour tout voir.
page-my-best = Mon record : { $score }
page-started = Commencé
page-not-finished = non terminé
page-not-kept = Ce navigateur ne garde rien : tes étoiles et tes trajets disparaîtront quand tu fermeras la page.
page-new-player = Nouveau joueur
page-new-player-question = Effacer toutes les étoiles et tous les trajets de ces labyrinthes pour un nouveau joueur ?
page-clear = Oui, effacer
page-cancel = Annuler
page-copy-results = Copier mes résultats
page-copied = Copié. Colle-le dans un message à ton professeur.
page-copy-by-hand = Copie ces lignes et colle-les dans un message à ton professeur.
