### French, model-translated from en.ftl. docs/languages.md has the glossary.

language-name = Français
language-direction = ltr
language-game = oware

## Pages, buttons and settings

name = Mancala
no-page = Cette adresse ne mène à aucune page de Mancala.
pages = Pages
learn = Guide
menu = Menu
rules = Règles
tips = Astuces
messages = Messages
board = Plateau
result = Résultat
optional = Facultatif
back = Retour
next = Suivant
cancel = Annuler
close = Fermer
dismiss = Masquer
reset = Recommencer
try-again = Réessayer
undo = Annuler
hint = Indice
set-up = Nouvelle partie
play-again = Rejouer
play-a-game = Faire une partie
solve-a-puzzle = Résoudre une énigme
review = Bilan
review-the-game = Voir le bilan
skip-to-the-end = Passer à la fin
skip-the-relay = Avance rapide
lesson-offer = Tu débutes ? Apprends à jouer.
oware-lesson-offer = Tu découvres l’awalé ? Apprends à jouer.
game-offer = Tu cherches l’awalé ? C’est ici.
hide-offer = Ne plus proposer la leçon
daily-puzzle = Énigme du jour
looking = Recherche du meilleur coup…
turn-board = Pivoter
moves = Coups
first-move = Premier coup
previous-move = Coup précédent
next-move = Coup suivant
last-move = Dernier coup
flip = Retourner le plateau
chunk-loading = Chargement…
chunk-failed = Cette partie du site ne s’est pas chargée. Vérifie ta connexion. Rien n’est perdu.
chunk-friends-failed = Tes parties entre amis ne se sont pas chargées.
chunk-result-failed = Le résultat ne s’est pas chargé.
engine-loading = Téléchargement du moteur…
engine-silent = Le moteur tarde à répondre…
engine-failed = Le moteur n’a pas pu se charger, ou il s’est arrêté.
engine-resting = La recherche est en pause.
play-on-classic = Continuer contre Classique
stop = Arrêter
go-on = Continuer
settings = Réglages
speed = Vitesse des semailles
theme = Thème
sound = Son
preview = Aperçu du coup
pit-numbers = Numéros des cases
hide-counts = Compter moi-même
hide-counts-note = Cache le nombre de graines à côté de chaque case.
warnings = M’avertir des captures
warnings-note = Toujours activé contre Gentil. Dans les autres parties, ça compte comme un indice.
shortcuts = Raccourcis clavier
list-keys = Voir les raccourcis
keys-title = Touches
tab-title = { $title } · { name }
speed-slow = Lente
speed-normal = Normale
speed-fast = Rapide
speed-instant = Éclair
theme-system = Système
theme-light = Clair
theme-dark = Sombre
key-digits = 1 à 6
key-play = Jouer cette case
key-go = Aller à une case et la jouer
key-read = Lire le plateau à voix haute
key-new = Préparer le plateau pour une nouvelle partie
key-step = Parcourir un replay ou une analyse
key-ends = Aller au début ou à la fin
key-flip = Retourner le plateau
key-list = Afficher cette liste
play-page = Jouer
play-page-about = Joue au mancala (Kalah) ou à l’awalé contre un ami ou contre l’ordinateur et ses sept niveaux. Sans compte ni pistage.
live-page = Partie en direct
live-page-about = Une partie de mancala avec un ami, en direct.
link-page = Partie par lien
link-page-about = Une partie de mancala qui se joue en s’envoyant un lien à tour de rôle.
rules-page = Comment jouer
rules-page-about = Les règles du mancala (Kalah), chacune avec un plateau pour l’essayer.
tips-page = Astuces pour gagner
tips-page-about = Les idées qui font gagner au mancala (Kalah) et un guide des ouvertures, sur des plateaux qui en donnent la preuve.
lesson-page = Première leçon
lesson-page-about = Apprends le mancala en deux minutes : les semailles, le coup bonus, la capture et la fin de partie.
oware-rules-page = Comment jouer à l’awalé
oware-rules-page-about = Les règles de l’awalé (oware, abapa), chacune avec un plateau pour l’essayer.
oware-tips-page = Astuces pour gagner à l’awalé
oware-tips-page-about = Les six idées qui font gagner à l’awalé (oware), sur des plateaux qui en donnent la preuve.
oware-lesson-page = Première leçon d’awalé
oware-lesson-page-about = Apprends l’awalé en deux minutes : semer, capturer, faire une rafle, nourrir l’adversaire et finir la partie.
history-page = Historique
history-page-about = Tes parties de mancala terminées, avec tes progrès, tes replays et tes sauvegardes.
replay-page = Replay
replay-page-about = Une partie de mancala, coup par coup.
review-page = Bilan
review-page-about = Une partie de mancala, avec l’explication de chaque erreur.
analysis-page = Analyse
analysis-page-about = Résous n’importe quelle position de mancala (Kalah), même en avalanche : le meilleur tour, étape par étape.
puzzles-page = Énigmes
puzzles-page-about = Des énigmes de mancala (Kalah) à solution unique et prouvée, avec une nouvelle énigme chaque jour.
practice-page = Entraînement
practice-page-about = Tes propres erreurs, à corriger.
solver-page = Résoudre une position
solver-page-about = Tu bloques sur une partie de mancala dans ta messagerie ? Recopie le plateau, en capture ou en avalanche, et découvre le meilleur tour.
language = Langue
language-note = Cette traduction a été faite par un modèle d’IA et peut contenir des erreurs. Pour en corriger une, envoie le bon texte à la personne qui publie ce site.
language-failed = Ta langue n’a pas pu se charger. Vérifie ta connexion, et choisis-la de nouveau dans le menu.
start-loading = Préparation du plateau…
start-no-wasm = Mancala a besoin de WebAssembly, qui est désactivé ou absent dans ce navigateur.
start-no-script = Mancala a besoin de JavaScript et de WebAssembly. Active-les pour ce site.
start-old-browser = Mancala a besoin d’un navigateur plus récent : dans celui-ci, WebAssembly est trop ancien.
start-not-loaded = Un fichier de cette page ne s’est pas chargé. Vérifie ta connexion et recharge la page.
crash = Oups, il y a eu un problème. Ta partie est enregistrée jusqu’au dernier coup.
crash-reload = Recharger et reprendre
update-ready = Une nouvelle version est prête. Tu gardes ta partie et ton palmarès.
update-other-tabs = Ferme d’abord les autres onglets de Mancala, pour ne pas y déranger une partie.
update-now = Mettre à jour
update-later = Plus tard
plain-rules-title = Règles du mancala : comment jouer au Kalah
play-title = Mancala : joue en ligne, contre l’ordinateur ou un ami
plain-strategy-title = Stratégie du mancala : la meilleure ouverture, et comment gagner
plain-solver-title = Solveur de mancala : capture, avalanche et awalé
plain-oware-rules-title = Règles de l’awalé : comment jouer à l’awalé (oware)
plain-oware-strategy-title = Stratégie de l’awalé : comment gagner à l’awalé (oware)
plain-strategy = Stratégie
plain-solver = Solveur
plain-try = Essaie sur le plateau
preview-picture = Un plateau de mancala en bois, avec des graines en verre

## Counts and lists

seeds =
    { $count ->
        [one] { $count } graine
       *[other] { $count } graines
    }
games =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
move-count =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
number = { $count }
list-or = { $first } ou { $last }
list-comma = { $first }, { $last }
list-and = { $first } et { $last }
two-sentences = { $first } { $last }

## The players

you = Toi
opponent = Adversaire

## A game as it goes

play-computer = Ordi
play-friend = Ami
player-one = Joueur 1
player-two = Joueur 2
player-unnamed = Joueur
player-host = Hôte
player-guest = Invité
name-with-role = { $name } ({ $role })
place-pit =
    { $who ->
        [you] Ta case { $pit }
       *[other] Case { $pit } chez { the-who }
    }
place-store =
    { $who ->
        [you] Ton grenier
       *[other] Grenier chez { the-who }
    }
place-with-seeds =
    { $count ->
        [one] { $place }, { $count } graine
       *[other] { $place }, { $count } graines
    }
sowing =
    { $who ->
        [you] Tu sèmes la case { $pit }…
       *[other] { opening-who } sème la case { $pit }…
    }
sowing-in-brief = On sème…
played-relay-again =
    { $who ->
        [you]
            { $count ->
                [one] Tu as joué la case { $pit } et récolté { $count } graine en { $lifts } poignées. Coup bonus !
               *[other] Tu as joué la case { $pit } et récolté { $count } graines en { $lifts } poignées. Coup bonus !
            }
       *[other]
            { $count ->
                [one] { opening-who } a joué la case { $pit } et récolté { $count } graine en { $lifts } poignées. Coup bonus !
               *[other] { opening-who } a joué la case { $pit } et récolté { $count } graines en { $lifts } poignées. Coup bonus !
            }
    }
played-relay =
    { $who ->
        [you]
            { $count ->
                [one] Tu as joué la case { $pit } et récolté { $count } graine en { $lifts } poignées.
               *[other] Tu as joué la case { $pit } et récolté { $count } graines en { $lifts } poignées.
            }
       *[other]
            { $count ->
                [one] { opening-who } a joué la case { $pit } et récolté { $count } graine en { $lifts } poignées.
               *[other] { opening-who } a joué la case { $pit } et récolté { $count } graines en { $lifts } poignées.
            }
    }
played-again =
    { $who ->
        [you] Tu as joué la case { $pit } et gagné un coup bonus.
       *[other] { opening-who } a joué la case { $pit } et gagné un coup bonus.
    }
played-capture =
    { $who ->
        [you]
            { $count ->
                [one] Tu as joué la case { $pit } et capturé { $count } graine.
               *[other] Tu as joué la case { $pit } et capturé { $count } graines.
            }
       *[other]
            { $count ->
                [one] { opening-who } a joué la case { $pit } et capturé { $count } graine.
               *[other] { opening-who } a joué la case { $pit } et capturé { $count } graines.
            }
    }
played-no-capture =
    { $who ->
        [you] Tu as joué la case { $pit }. Pas de capture : la case d’en face était vide.
       *[other] { opening-who } a joué la case { $pit }. Pas de capture : la case d’en face était vide.
    }
played-chain = C’était une rafle de cases de deux ou trois graines.
played =
    { $who ->
        [you] Tu as joué la case { $pit }.
       *[other] { opening-who } a joué la case { $pit }.
    }
swept =
    { $who ->
        [you]
            { $count ->
                [one] Tu as ramassé la dernière graine.
               *[other] Tu as ramassé les { $count } dernières graines.
            }
       *[other]
            { $count ->
                [one] { opening-who } a ramassé la dernière graine.
               *[other] { opening-who } a ramassé les { $count } dernières graines.
            }
    }
event-free-turn =
    { $who ->
        [you] Tu gagnes un coup bonus.
       *[other] { opening-who } gagne un coup bonus.
    }
event-captured =
    { $who ->
        [you]
            { $count ->
                [one] Tu as capturé { $count } graine.
               *[other] Tu as capturé { $count } graines.
            }
       *[other]
            { $count ->
                [one] { opening-who } a capturé { $count } graine.
               *[other] { opening-who } a capturé { $count } graines.
            }
    }
event-stored =
    { $who ->
        [you]
            { $count ->
                [one] Tu as récolté { $count } graine.
               *[other] Tu as récolté { $count } graines.
            }
       *[other]
            { $count ->
                [one] { opening-who } a récolté { $count } graine.
               *[other] { opening-who } a récolté { $count } graines.
            }
    }
event-no-capture = Pas de capture : la case d’en face était vide.
event-chain =
    { $who ->
        [you] Tu as fait une rafle de { $count } graines.
       *[other] { opening-who } a fait une rafle de { $count } graines.
    }
event-skip = Une grosse poignée saute sa case de départ.
event-grand-slam = Grand chelem : prendre toute une rangée ne capture rien.
event-must-feed =
    { $who ->
        [you] La rangée d’en face est vide : tu dois la nourrir.
       *[other] L’autre rangée est vide : { the-who } doit la nourrir.
    }
event-may-repeat = Un coup répète la position et finit la partie.
ending-cannot-feed = Impossible de nourrir la rangée vide : les dernières graines restent à leur propriétaire.
ending-majority = Un grenier avait de quoi gagner, alors chacun a gardé sa rangée.
ending-repetition = La même position est revenue, alors chacun a gardé sa rangée.
cheer-capture = Capture !
cheer-chain = Rafle !
cheer-go-again = Rejoue !
cheer-sweep = Les dernières
turn-stored =
    { $count ->
        [one] Ce tour a rapporté { $count } graine en { $moves } coups.
       *[other] Ce tour a rapporté { $count } graines en { $moves } coups.
    }
skipped-to-end = Passage direct à la fin, à { $score }.
to-move =
    { $who ->
        [you] À toi de jouer.
        [Ami] À ton ami de jouer.
        [Adversaire] À l’adversaire de jouer.
        [Ordi] À l’ordi de jouer.
       *[other] À { the-who } de jouer.
    }
status-win =
    { $who ->
        [you] Tu gagnes { $score }.
       *[other] { opening-who } gagne { $score }.
    }
status-draw = Match nul, { $score }.
headline-win =
    { $who ->
        [you] Tu as gagné !
       *[other] { opening-who } a gagné
    }
headline-draw = Match nul
won-by-resignation = Tu gagnes : { $name } a abandonné
both-resigned = Match nul : double abandon
resigned =
    { $who ->
        [you] Tu as abandonné
       *[other] { opening-who } a abandonné
    }
past-win =
    { $who ->
        [you] Tu as gagné { $score }
       *[other] { opening-who } a gagné { $score }
    }
past-draw = Match nul { $score }
score = { $first }–{ $last }
decided =
    { $who ->
        [you] Tu as plus de la moitié des graines !
       *[other] { opening-who } a plus de la moitié des graines.
    }
warning-one = Attention : la case { $pit } peut être capturée.
warning-several = Attention : les cases { $pits } peuvent être capturées.
read-out =
    { $who ->
        [you] Tes cases 1 à 6 : { $counts }. Grenier : { $store }.
       *[other] Cases 1 à 6 chez { the-who } : { $counts }. Grenier : { $store }.
    }
tag-capture = Capture { $count }
tag-ends = Fin de partie
tag-free-turn = Coup bonus
tag-no-capture = Sans capture
tag-grand-slam = Grand chelem
tag-skipped = Sautée
tag-too-short = Trop court
tag-lift = Poignée { $number }
tag-step =
    { $step ->
        [1] 1er
       *[other] { $step }e
    }
listed-move-marked = { $place }, coup { $number }, { $fault }
listed-move = { $place }, coup { $number }

## The result

result-near-miss = Presque !
result-find-win = Trouver le coup gagnant
result-find-draw = Trouver le coup qui sauve
result-quote = « { $line } »

## Faces and reactions

face-title = Choisis ton avatar
face-change = Change ton avatar
face-seed = Graine
face-cat = Chat
face-frog = Grenouille
face-bear = Ours
face-panda = Panda
face-penguin = Manchot
face-lion = Lion
face-robot = Robot
react = Réagir
reaction-hello = Salut !
reaction-good-luck = Bonne chance !
reaction-nice-move = Joli coup !
reaction-oops = Oups !
reaction-thanks = Merci !
reaction-good-game = Belle partie
reaction-said = { $name } : { $words }
reactions-show = Voir les réactions de mon ami
reactions-wait = Attends un peu avant la suivante.
reactions-used-up = Il ne reste plus de réactions pour cette partie.
reaction-not-sent = Ta réaction n’a pas été envoyée.

## What the computer's characters say

chatter-gentle =
    { $moment ->
        [greeting]
            { $line ->
                [0] Coucou ! Tu joues avec moi ?
                [1] J’aime celles qui brillent.
               *[2] Un, deux… et après ?
            }
        [capture]
            { $line ->
                [0] Oh ! Elles sont passées où ?
                [1] Ouah, tout ça !
               *[2] Comment tu as fait ?
            }
        [run]
            { $line ->
                [0] Encore ? Youpi !
                [1] Hop, hop, hop !
               *[2] Comme tu vas vite !
            }
        [pleased]
            { $line ->
                [0] C’est moi qui ai fait ça ?
                [1] Regarde, j’en ai !
               *[2] Oh ! J’ai de la chance !
            }
        [beaten]
            { $line ->
                [0] Tu as réussi ! Youpi !
                [1] C’était rigolo !
               *[2] Tu joues trop bien !
            }
       *[thanks]
            { $line ->
                [0] C’était rigolo ! Encore ?
                [1] Merci d’avoir joué avec moi !
               *[2] On en refait une, dis ?
            }
    }

chatter-beginner =
    { $moment ->
        [greeting]
            { $line ->
                [0] Allez, allez, on y va !
                [1] J’adore les gros tas !
               *[2] À vos marques, prêts, semez !
            }
        [capture]
            { $line ->
                [0] Hé, je l’aimais bien, ce tas !
                [1] Ouah ! Je n’avais pas vu.
               *[2] Oups, envolées !
            }
        [run]
            { $line ->
                [0] Encore à toi ? Ouah !
                [1] Rien ne t’arrête !
               *[2] Apprends-moi ça !
            }
        [pleased]
            { $line ->
                [0] Chouette, des graines !
                [1] Je pousse, je pousse !
               *[2] Oh, ça a marché !
            }
        [beaten]
            { $line ->
                [0] Ouah, tu as gagné !
                [1] Je vais grandir, tu verras !
               *[2] Quelle partie !
            }
       *[thanks]
            { $line ->
                [0] Ouf ! Encore une ?
                [1] Quel suspense !
               *[2] Allez, on rejoue !
            }
    }

chatter-apprentice =
    { $moment ->
        [greeting]
            { $line ->
                [0] J’ai bien révisé !
                [1] J’ai apporté mes fiches.
               *[2] C’était comment, déjà ?
            }
        [capture]
            { $line ->
                [0] Oh ! Je la savais, cette ruse.
                [1] Hiii ! Mon tas !
               *[2] Il faut que je note ça.
            }
        [run]
            { $line ->
                [0] C’est dans le chapitre deux !
                [1] Comme tu comptes bien !
               *[2] Attends, je prends des notes !
            }
        [pleased]
            { $line ->
                [0] Ça m’est revenu !
                [1] Comme dans le livre !
               *[2] Ça sert, de réviser !
            }
        [beaten]
            { $line ->
                [0] Je retourne à mes livres !
                [1] J’ai beaucoup appris. Merci !
               *[2] Vingt sur vingt pour toi !
            }
       *[thanks]
            { $line ->
                [0] Merci pour la leçon !
                [1] On révise encore un peu ?
               *[2] C’était un bon exercice !
            }
    }

chatter-classic =
    { $moment ->
        [greeting]
            { $line ->
                [0] Content de te voir !
                [1] Installe-toi donc.
               *[2] On joue ?
            }
        [capture]
            { $line ->
                [0] Bien attrapé !
                [1] Oh, joli !
               *[2] Je n’avais rien flairé.
            }
        [run]
            { $line ->
                [0] Tu es en forme !
                [1] Bien compté !
               *[2] Prends ton temps. Je m’assois.
            }
        [pleased]
            { $line ->
                [0] Je vais les enterrer.
                [1] Doucement, mais sûrement.
               *[2] J’en remue la queue.
            }
        [beaten]
            { $line ->
                [0] Bien joué ! Tope là !
                [1] Tu l’as bien mérité.
               *[2] Je te tire mon chapeau.
            }
       *[thanks]
            { $line ->
                [0] Belle partie ! Une autre ?
                [1] Merci pour la partie !
               *[2] C’est toujours un plaisir.
            }
    }

chatter-strong =
    { $moment ->
        [greeting]
            { $line ->
                [0] J’aime les défis.
                [1] Ouvre l’œil !
               *[2] Jouons au plus malin.
            }
        [capture]
            { $line ->
                [0] Une vraie ruse de renard !
                [1] Oh, c’est futé !
               *[2] Je suis tombé dans le piège.
            }
        [run]
            { $line ->
                [0] Quel coup de patte !
                [1] Ça, c’est malin.
               *[2] J’ai vu ton petit manège.
            }
        [pleased]
            { $line ->
                [0] Hop, attrapées !
                [1] Je les guettais, celles-là.
               *[2] Une petite ruse à moi.
            }
        [beaten]
            { $line ->
                [0] Tu as eu le renard ! Bravo.
                [1] Rien ne t’échappe.
               *[2] Une victoire bien futée !
            }
       *[thanks]
            { $line ->
                [0] Belle poursuite ! Encore ?
                [1] Tu m’as fait courir !
               *[2] Reviens quand tu veux !
            }
    }

chatter-expert =
    { $moment ->
        [greeting]
            { $line ->
                [0] Réfléchissons ensemble.
                [1] Une belle heure pour jouer.
               *[2] J’ai un plan. Et toi ?
            }
        [capture]
            { $line ->
                [0] Hou hou ! Bien vu.
                [1] Un choix plein de sagesse.
               *[2] Fort instructif.
            }
        [run]
            { $line ->
                [0] Joliment compté.
                [1] Un enchaînement élégant.
               *[2] Tu avais tout prévu.
            }
        [pleased]
            { $line ->
                [0] La patience paie.
                [1] Tout se passe comme prévu.
               *[2] C’est ce que j’espérais.
            }
        [beaten]
            { $line ->
                [0] Tu as vu plus loin que moi.
                [1] Je m’incline.
               *[2] Une partie mémorable.
            }
       *[thanks]
            { $line ->
                [0] Une partie réfléchie. Merci.
                [1] On apprend à chaque partie.
               *[2] Réfléchirons-nous encore ?
            }
    }

chatter-master =
    { $moment ->
        [greeting]
            { $line ->
                [0] Bienvenue sur mes pentes.
                [1] J’ai tout mon temps.
               *[2] Chaque graine compte.
            }
        [capture]
            { $line ->
                [0] Un pas audacieux.
                [1] Les pierres bougent.
               *[2] Tu grimpes bien.
            }
        [run]
            { $line ->
                [0] Comme un torrent.
                [1] Pas à pas.
               *[2] Tu as trouvé le sentier.
            }
        [pleased]
            { $line ->
                [0] Les graines dévalent la pente.
                [1] Lentement, lentement.
               *[2] La neige se pose.
            }
        [beaten]
            { $line ->
                [0] Te voilà au sommet.
                [1] Peu de gens montent si haut.
               *[2] La montagne s’incline.
            }
       *[thanks]
            { $line ->
                [0] Merci pour cette ascension.
                [1] Je serai là.
               *[2] Le sentier reste ouvert.
            }
    }

## Choosing a game

sheet-title = Nouvelle partie
sheet-change = Changer d’adversaire ou de règles
sheet-first-move = Qui commence
sheet-against = Jouer contre
sheet-play-a-friend = Jouer à deux
sheet-by-link-note = Joue ton tour, envoie le lien par message ou par e-mail, et reçois-en un en retour.
sheet-your-name = Ton prénom
sheet-face-to-face = Jouer face à face
sheet-allow-hints = Autoriser les indices
sheet-start = Commencer
sheet-crowns-note = Pour obtenir une couronne, gagne avec les règles standard, sans indice et sans annuler de coup. Il y en a une quand tu commences, et une autre quand ton adversaire commence. Au Kalah, contre Maître, il n’y a que la première. Le défi d’un ami n’en donne pas.
sheet-avalanche-note = En avalanche, un premier tour parfait décide en général de la partie. Attends-toi à ce que les meilleurs niveaux en trouvent un s’ils commencent, ou si tu leur en laisses l’occasion.
sheet-unbeatable = Maître est imbattable quand il commence.
sheet-abandon = Lancer une nouvelle partie ?
sheet-abandon-text = Ta partie en cours sera effacée. Elle ne comptera pas.
sheet-which-board = Tu peux rejouer sur ce plateau, ou en prendre un nouveau.
sheet-board-is-ready = Le plateau est déjà prêt pour une nouvelle partie.
sheet-new-board = Nouveau plateau
sheet-game = Jeu
game-kalah = Kalah
game-oware = Awalé
sheet-more-options = Plus d’options
sheet-starts =
    { $who ->
        [you] Tu commences
       *[other] { opening-who } commence
    }
sheet-next-opponent = Suivant
sheet-crowns-standard = Les couronnes ne se gagnent qu’avec les règles standard.
sheet-crowns-brief = Gagne sans indice et sans annuler pour obtenir une couronne : une en jouant en premier, une autre en jouant en second.
sheet-seeds-per-pit = Graines par case
sheet-capture = Captures
sheet-board = Graines au départ
sheet-head-start = Avance : des graines déjà dans un grenier
sheet-head-start-for = Pour qui
sheet-abandon-yes = Nouvelle partie
sheet-mode-computer = Ordi
sheet-mode-beside = Même écran
sheet-mode-by-link = En ligne
level-gentle = Gentil
level-beginner = Débutant
level-apprentice = Apprenti
level-classic = Classique
level-strong = Costaud
level-expert = Expert
level-master = Maître
character-gentle = Apprend encore à compter
character-beginner = Adore les gros tas, et rate beaucoup
character-apprentice = Connaît les ruses, oublie souvent
character-classic = Solide. Voit un coup à l’avance
character-strong = A l’œil, mais on peut le piéger
character-expert = Voit loin et se trompe rarement
character-master-proven = Imbattable s’il commence : prouvé
character-master = Voit très loin. Rien de prouvé ici
character-master-oware = Voit très loin. Très dur à battre
sheet-take-turns = Chacun son tour
crown-first-held = Couronne en jouant en premier : gagnée
crown-first-missing = Couronne en jouant en premier : pas encore gagnée
crown-second-held = Couronne en jouant en second : gagnée
crown-second-missing = Couronne en jouant en second : pas encore gagnée
new-crown-first = Une couronne pour avoir battu { $level } !
new-crown-second = Une couronne pour avoir battu { $level } en jouant en second !
shortfall-practice = C’était un entraînement : ça ne compte pas dans tes Victoires.
shortfall-challenge = Un défi ne donne pas de couronne.
shortfall = Pour obtenir une couronne, gagne { $needs }.
need-standard-rules = avec les règles standard
need-no-head-start = sans avance au départ
need-no-hint = sans indice
need-no-warnings = sans alerte de capture
need-no-undo = sans annuler de coup
sheet-start-against = Jouer contre { $level }
next-same-challenge = Retenter le défi
next-same-board = Même plateau
next-level = Suivant : affronter { $level }
next-head-start = Suivant : { $count } graines d’avance
next-no-head-start = Suivant : sans avance
easier-level = Essayer plus facile : { $level }
easier-head-start = Jouer avec { $count } graines d’avance
easier-give-less = Ne laisser que { $count } graines d’avance
easier-give-none = Essayer sans avance
sheet-no-head-start = Aucune
sheet-deal-even = Autant dans chaque case
sheet-deal-random = Au hasard, pareil pour les deux joueurs
sheet-deal-fair = Au hasard, sans avantage à commencer
variant-standard = Capture standard
variant-empty-capture = Capture systématique
variant-no-capture = Sans capture
variant-avalanche = Avalanche

## Challenges

challenge-send = Défier un ami
challenge-send-answer = Envoyer ton score
challenge-answer = J’ai relevé ton défi : j’ai fait { $ours }, et toi { $theirs }.
challenge-ask-to-take = Tu relèves le défi ?
challenge-take = Relever le défi
challenge-own = Voici ton propre défi, comme ton ami le verra.
challenge-leave = Quitter le défi
challenge-you = Ta partie
challenge-challenger = Sa partie
challenge-won = J’ai battu { $level } par { $score }. Tu peux faire mieux ?
challenge-drew = J’ai fait match nul { $score } contre { $level }. Tu peux faire mieux ?
challenge-greeting =
    { $count ->
        [one] Ton ami a récolté { $count } graine. Tu peux faire mieux ?
       *[other] Ton ami a récolté { $count } graines. Tu peux faire mieux ?
    }
challenge-question =
    { $count ->
        [one] Ton ami a récolté { $count } graine contre { $level }.
       *[other] Ton ami a récolté { $count } graines contre { $level }.
    }
challenge-outcome = Défi : toi { $ours }, ton ami { $theirs }
challenge-scores = Ton ami a relevé ton défi : toi { $ours }, ton ami { $theirs }.
challenge-to-beat = Défi : fais plus de { $theirs }
challenge-verdict-greater = Tu as fait mieux que ton ami !
challenge-verdict-equal = Tu as fait aussi bien que ton ami.
challenge-verdict-less = Ton ami a fait mieux.
challenge-replay = { $whose } : { $seeds }

## Games by link, and links that go wrong

links-link = Lien
links-copy = Copier le lien
links-copied = Lien copié.
links-not-copied = Le navigateur a refusé de copier. Copie toi-même le texte sélectionné.
links-share = Partager
links-share-title = Partager un lien
links-send = Envoyer
links-send-result = Envoie le résultat, pour que ton ami voie la fin de la partie.
links-rematch = Revanche
links-paste = Coller le lien d’un ami
links-paste-briefly = Coller un lien
links-open = Ouvrir
links-paste-note = Sur l’écran d’accueil d’un téléphone, l’appli garde ses propres parties, mais les liens s’ouvrent parfois dans le navigateur. Copie le lien là-bas, puis colle-le ici.
links-how-it-works = Joue ton tour, puis envoie le lien qui apparaît. Ton ami te répond par un lien, de la même façon. Pas besoin de compte : la partie est gardée dans les liens et dans ce navigateur.
links-accept = C’est parti
links-old-link = C’est un ancien lien. Voici où en est la partie.
links-own-link = C’est le lien que tu as envoyé. À ton ami de jouer.
links-ended-otherwise = Les coups de ce lien ne sont pas ceux de cette partie. Elle est terminée et ne changera plus.
links-kept-ours = Ton ami a l’autre version. Ton prochain lien lui permettra de choisir celle-ci.
links-undone = Si tu as déjà envoyé ce tour, envoie le nouveau et préviens ton ami.
links-conflict = Deux versions de cette partie
links-keep-ours = Garder celle-ci
links-deleted = Cette partie a été supprimée
links-leave-deleted = Ne pas la récupérer
links-whose-side = Le lien permet de la récupérer. De quel côté joues-tu ?
links-not-found = Page introuvable
links-broken = Ce lien ne fonctionne pas
links-unharmed = Ta partie et ton palmarès n’ont pas changé.
links-back-to-game = Retour à ta partie
links-unsent-ask = As-tu envoyé le résultat ?
links-unsent-text = Sans le résultat, la partie reste inachevée chez ton ami. Tu peux aussi l’envoyer plus tard, depuis l’historique.
links-unsent-yes = Lancer la revanche
side-first = J’ai joué en premier
side-second = J’ai joué en second
side-first-named = Je suis { $name }, j’ai joué en premier
side-second-named = Je suis { $name }, j’ai joué en second
links-send-invitation = Envoie l’invitation. C’est ton ami qui commence.
links-send-turn = Envoie ton tour. Ton ami te renverra un lien.
waiting-unnamed = À toi de jouer contre un ami
waiting-named = À toi de jouer contre { $name }
waiting-for = On attend { $name }
waiting-more = +{ $count } en cours
invited = Un ami t’invite à jouer au mancala
invited-by = { $name } t’invite à jouer au mancala
terms-hints = { $rules }. Indices autorisés.
terms-no-hints = { $rules }. Sans indices.
terms-you-start = Tu commences.
terms-friend-starts = Tu joues en second.
version-here =
    { $count ->
        [one] Ici : { $count } coup
       *[other] Ici : { $count } coups
    }
version-cause = Le lien et ce navigateur ne sont plus d’accord à partir du coup { $number }, probablement parce qu’un coup a été annulé après son envoi. Quelle version garder ?
version-in-link =
    { $count ->
        [one] Dans le lien : { $count } coup
       *[other] Dans le lien : { $count } coups
    }
version-take = Prendre celle du lien
links-ignored = Ce morceau du lien n’a pas été compris et a été ignoré : { $parameters }
links-no-such-page = Aucune page ne s’appelle « { $page } ».
link-too-long = Il y a plus de { $count } caractères.
link-cut-off = Le lien est coupé. Demande à ton ami de le renvoyer en entier.
link-changed = Le lien a été modifié après sa création. Demande à ton ami de le renvoyer.
link-not-a-number = Dans le lien, « { $field } » doit être un nombre.
link-no-such-day = Ce jour n’existe pas dans le calendrier.
link-head-start = L’avance doit être de 2, 4 ou 6 graines.
link-no-fair-board = Pour un plateau équitable, il faut 4 graines, la capture standard et aucune avance.
link-never-played = La partie de ce lien ne respecte pas les règles. Demande à ton ami de le renvoyer.
cannot-be-read = Lecture impossible : { $cause }.
links-loaded-moves =
    { $count ->
        [one] Partie chargée ({ $count } coup).
       *[other] Partie chargée ({ $count } coups).
    }
paste-nor-a-game = Ce n’est pas non plus une partie : { $cause }.
paste-empty = Le cadre est encore vide.
paste-no-numbers = Ce n’est ni un plateau, ni une liste de coups, ni un lien Mancala.
paste-no-link = Ce n’est pas un lien Mancala. Copie l’adresse en entier.
paste-no-game = Ce lien ne contient aucune partie.
paste-board-or-moves = Ces nombres peuvent être un plateau ou une liste de coups. Écris les coups sans espaces, ou le plateau sous la forme <6,0,0,…>.
paste-friends-link = C’est le lien que ton ami a envoyé. Le plateau le montre déjà.
paste-this-page = C’est le lien de cette page.

## Live games

live-sheet-note = Envoie un seul lien à ton ami, et chacun voit les coups de l’autre en direct.
live-get-link = Obtenir le lien
live-invite = Invite ton ami
live-invite-note = Envoie ce lien. La personne qui l’ouvre te rejoint devant le plateau.
live-invitation = Viens jouer au mancala avec moi ! Ouvre ce lien, et c’est parti :
live-our-game = Voici notre partie de mancala :
live-has-joined = { $name } a rejoint la partie.
live-game-link = Le lien pour ton ami
live-game-link-note = Si ton ami ne voit pas ton dernier tour, ce lien le contient.
live-scan = Dans la même pièce ? Fais-lui scanner ceci.
live-qr-code = Le lien sous forme de QR code
live-privacy = Toute personne qui a ce lien peut rejoindre la partie. Ta partie est chiffrée. Le serveur qui la transporte voit ton adresse IP et les moments où tu joues, mais ni les noms ni les coups.
live-show-link = Voir le lien
live-change-name = Ton prénom et ton avatar
live-save-name = OK
live-change-seat = Ce n’est pas toi ? Choisis à nouveau
live-who = Qui es-tu ?
live-who-text = Cette partie a déjà deux joueurs.
live-i-am = Je suis { $name }
live-i-am-host = J’ai envoyé l’invitation
live-i-am-guest = J’ai reçu l’invitation
live-watch = Juste regarder
live-join = Rejoindre la partie
live-i-play = Je suis l’un des joueurs
live-moved-elsewhere = Ton camp a joué dans un autre navigateur.
live-resign = Abandonner
live-same-board = Revanche, même plateau
live-accept = Accepter la revanche
live-withdraw = Annuler la demande
live-decline = Non, merci
live-resign-ask = Abandonner cette partie ?
live-resign-text = Ton ami gagne, et tu peux demander une revanche.
live-status-connecting = Connexion…
live-status-reconnecting = Reconnexion…
live-status-sending = Envoi…
live-status-sent = Envoyé
live-status-seen = Vu
live-status-not-sent = Non envoyé
live-status-not-seen = Pas encore vu
live-status-watching = Tu regardes
live-active = { $name } était là { $time }
live-active-now = { $name } était là à l’instant
live-not-sent = Pas encore envoyé. Attends, ou envoie ce lien.
live-not-seen = { $name } ne l’a pas encore vu. Envoie-lui ce lien.
live-daily-limit = Le direct est fini pour aujourd’hui. Envoie ce lien.
live-reconnecting-link = Reconnexion. Attends, ou envoie ce lien.
live-reconnecting = Reconnexion. Ta partie ne risque rien.
live-waiting = On attend ton ami.
live-your-friend = Ton ami
live-offer = { $name } propose une revanche.
live-offer-same = { $name } propose une revanche sur le même plateau.
live-withdrawn = { $name } ne veut plus de revanche.
live-declined = { $name } a refusé la revanche.
live-asked = { $name } n’a pas encore répondu pour la revanche.
live-accepted = { $name } a accepté la revanche.
live-score = Parties gagnées : { $first } { $ours }, { $last } { $theirs }

## Boards and moves that cannot be read

bad-choice = « { $found } » ne fait pas partie de ces choix : { $choices }
bad-variant = l’avalanche se joue sans capture, donc sans règle de capture
bad-kalah-only = la capture et les semailles ne se choisissent qu’au Kalah
bad-count = nombre { $place } de la position : « { $found } » n’est pas un nombre de graines de 0 à 72
bad-length = une position compte 15 nombres (6, les deux greniers, douze cases) ou, sans les chevrons, 14 (chaque rangée puis son grenier) ou 12 (les cases seules), mais celle-ci en a { $count }
bad-size = une position commence par 6, le nombre de cases de chaque côté, mais celle-ci commence par { $found }
bad-total = la position compte { $count } graines, et le maximum est de 72
bad-pit = coup { $number } : « { $found } » n’est pas une case de 1 à 6
bad-empty-pit = coup { $number } : la case { $pit } est vide
bad-must-feed = coup { $number } : la case { $pit } n’atteint pas l’autre rangée, qui est vide et doit être nourrie
bad-game-over = coup { $number } : la partie est déjà terminée
bad-number = coup { $number } : si les cases de Nord vont de 8 à 13, { $found } n’est pas une case du côté qui joue
bad-letter = coup { $number } : si les cases de Sud vont de A à F et celles de Nord de G à L, « { $found } » n’est pas une case du côté qui joue
bad-ambiguous = coup { $number } : il y a deux lectures possibles. Écris { $digits } si chaque chiffre est un coup, ou { $numbers } si les cases de Nord vont de 8 à 13

## The record

record-title = Ton palmarès
record-wins = Victoires
record-best = Record
record-recent = Dernières parties
record-no-games = Aucune partie finie.
record-none-counted = Pas encore de partie contre l’ordi.
record-stays-here = Tout reste dans ce navigateur.
record-restart = Remettre à zéro
record-restart-ask = Remettre tes Victoires à zéro ?
record-restart-text = Ton Record et ton historique ne changent pas.
record-reading = Lecture de tes parties…
record-empty = Chaque partie que tu termines sera gardée ici, avec son replay et son bilan.
record-under-way = Parties en cours entre amis
record-finished = Parties terminées
record-against-computer = Contre l’ordi
record-games-apart = Contre l’ordi : { $counted }. Entre amis ou à l’entraînement : { $others }.
record-show-more = Voir plus
record-opponent = Adversaire
record-result = Résultat
record-rules = Règles
record-any = Tout
record-win-rate = Taux de victoire
record-streak = Victoires de suite
record-daily-streak = Jours de suite
record-crowns = Couronnes
record-longest-streak = Meilleure série
record-delete = Supprimer cette partie
record-delete-ask = Supprimer cette partie ?
record-delete-yes = Supprimer la partie
record-crowned = Couronne obtenue
record-form = Ta précision
record-form-note = Elle est calculée après chaque partie contre l’ordi.
record-grading = Calcul de ta précision…
record-delete-win = Elle disparaîtra pour de bon et ne comptera plus dans tes Victoires. Tu gardes ton Record et tes couronnes.
record-delete-live = Ton ami n’en saura rien et continuera d’attendre. Tu peux plutôt abandonner.
record-delete-other = Elle disparaîtra de ce navigateur pour de bon.
percent = { $percent } %
accuracy = Précision { $percent } %
accuracy-lately = Ces derniers temps, tu joues comme { $level }.
accuracy-up = Elle a monté : tu étais à { $percent } %.
accuracy-down = Elle a baissé : tu étais à { $percent } %.
accuracy-trend =
    { $count ->
        [one] Ta précision sur { $count } partie
       *[other] Ta précision sur { $count } parties, de la plus ancienne à la plus récente
    }
record-practise = Corrige tes erreurs ({ $count })
record-outcomes-win = Victoires
record-outcomes-draw = Nuls
record-outcomes-loss = Défaites
record-total-win = Gagnées
record-total-draw = Nulles
record-total-loss = Perdues
record-against-friend = Amis
record-against-practice = Entraînement
record-rule-set-standard = Standard
record-rule-set-house = Règles maison
record-not-played = Pas encore joué
record-won-share =
    { $won ->
        [one] { $won } gagnée sur { $count }
       *[other] { $won } gagnées sur { $count }
    }
against-two = { $first } et { $last }
against-live = { $name } (en direct)
against-by-link = { $name } (par lien)
row-win = Victoire { $score } contre { $against }
row-draw = Match nul { $score } contre { $against }
row-loss = Défaite { $score } contre { $against }
row-invitation = Invitation pas encore ouverte
row-your-move = À toi de jouer · { $against }
row-waiting = En attente de réponse · { $against }
row-watching = Tu regardes · { $against }
row-skipped = Passage direct à la fin, à { $score }
row-hint = Indice utilisé
row-warnings = Alertes de capture
row-undo = Coup annulé
row-starter =
    { $who ->
        [you] Tu as commencé
       *[other] { opening-who } a commencé
    }

## Backups

backup-title = Sauvegarde
backup-note = Ton palmarès reste dans ce navigateur, qui peut l’effacer après un certain temps sans visite. Une sauvegarde le met à l’abri, avec tes énigmes et tes parties en cours, et permet de l’emporter sur un autre appareil. Quand tu en charges une, son palmarès s’ajoute à celui-ci.
backup-save = Créer une sauvegarde
backup-load = Charger une sauvegarde
backup-loading = Chargement de la sauvegarde…
backup-load-stopped = Le palmarès a été effacé, donc la sauvegarde n’a pas été chargée.
backup-not-saved = Le navigateur a refusé d’enregistrer le fichier.
backup-not-read = Rien n’a été chargé : le navigateur n’a pas pu lire le fichier.
backup-erase = Effacer le palmarès
backup-erase-ask = Effacer tout ton palmarès ?
backup-erase-text = Toutes tes parties terminées, tes parties par lien, tes Victoires, ton Record, tes couronnes, tes énigmes et tes étapes du parcours disparaîtront de ce navigateur pour de bon, sauf si tu as créé une sauvegarde.
backup-discard = Supprimer les données illisibles
backup-discard-ask = Supprimer les données illisibles ?
backup-discard-text = Elles sont abîmées, ou viennent d’une version plus récente qui pourrait encore les lire. Tu gardes le reste de ton palmarès.
backup-cannot-save = Ce navigateur ne peut rien enregistrer : son stockage est plein ou bloqué. Tu peux continuer à jouer. Les nouvelles parties seront enregistrées dès qu’il y aura de la place, mais disparaîtront si tu fermes l’onglet avant.
storage-newer =
    { $count ->
        [one] Impossible de lire { $count } élément enregistré par une version plus récente de Mancala. Rien n’a été supprimé.
       *[other] Impossible de lire { $count } éléments enregistrés par une version plus récente de Mancala. Rien n’a été supprimé.
    }
storage-damaged =
    { $count ->
        [one] Impossible de lire { $count } élément enregistré : les données sont abîmées. Rien n’a été supprimé.
       *[other] Impossible de lire { $count } éléments enregistrés : les données sont abîmées. Rien n’a été supprimé.
    }
unreadable-newer = les données viennent d’une version plus récente de Mancala (format { $format })
unreadable-cut-off = le texte est coupé à la ligne { $line }
unreadable-garbled = le texte est abîmé à la ligne { $line }
unreadable-incomplete = il manque un morceau
unreadable-score = le score n’est pas fait de deux nombres
unreadable-field = la valeur donnée pour « { $field } » n’a pas de sens
unreadable-wrong-score = le score ne correspond pas aux coups joués
unreadable-unfinished = la partie n’est pas terminée
unreadable-date = la date est absente ou impossible
file-too-large = le fichier dépasse { $megabytes } Mo, c’est trop pour une sauvegarde
file-empty = le fichier est vide
file-foreign = ce fichier n’est pas une sauvegarde de Mancala. Choisis celui qui se termine par .json, et décompresse-le d’abord s’il est dans un zip
file-text-in-front = le fichier a un autre texte avant la sauvegarde, qui commence par « { $text } ». Enlève tout ce qui précède la première {"{"} et suit la dernière {"}"}
file-list-too-long = le fichier contient plus de { $count } éléments dans « { $list } »
file-refused = Rien n’a été chargé : { $cause }. Ton palmarès n’a pas changé.
restored-wins-rose = Tes Victoires passent de { $before } à { $after }.
restored-wins-same = Tes Victoires restent à { $after }.
restored-wins-fell = Tes Victoires passent de { $before } à { $after }, car elles ont été remises à zéro dans la sauvegarde.
restored-best-same = Ton Record reste à { $after }.
restored-best-changed = Ton Record passe de { $before } à { $after }.
restored-games =
    { $count ->
        [one] { $count } partie ajoutée.
       *[other] { $count } parties ajoutées.
    }
restored-crowns =
    { $count ->
        [one] { $count } couronne ajoutée.
       *[other] { $count } couronnes ajoutées.
    }
restored-current = La partie de ton plateau était terminée dans la sauvegarde, donc elle l’est ici aussi.
restored-under-way =
    { $count ->
        [one] { $count } partie en cours ajoutée.
       *[other] { $count } parties en cours ajoutées.
    }
restored-puzzles =
    { $count ->
        [one] { $count } énigme résolue ajoutée.
       *[other] { $count } énigmes résolues ajoutées.
    }
restored-course = Étapes du parcours ajoutées.
restored-dailies = Énigmes du jour ajoutées.
restored-settings = Réglages repris, sauf ceux que tu as choisis ici.
restored-known =
    { $count ->
        [one] { $count } partie ignorée : elle est déjà dans ton palmarès.
       *[other] { $count } parties ignorées : elles sont déjà dans ton palmarès.
    }
restored-left-out =
    { $count ->
        [one] { $count } partie en cours laissée de côté : elle en remplacerait une ici.
       *[other] { $count } parties en cours laissées de côté : elles en remplaceraient d’autres ici.
    }
restored-bad-under-way =
    { $count ->
        [one] Impossible de lire { $count } partie en cours.
       *[other] Impossible de lire { $count } parties en cours.
    }
restored-bad-puzzles = Énigmes résolues impossibles à lire : { $count }.
restored-no-room =
    { $count ->
        [one] Impossible d’enregistrer { $count } partie, la plus ancienne, du { $date } : le stockage de ce navigateur est plein ou bloqué. Garde le fichier.
       *[other] Impossible d’enregistrer { $count } parties, les plus anciennes, jusqu’au { $date } : le stockage de ce navigateur est plein ou bloqué. Garde le fichier.
    }
restored-refused = Partie { $number } refusée : { $cause }.
restored-refused-more =
    { $count ->
        [one] { $count } autre partie refusée.
       *[other] { $count } autres parties refusées.
    }
restored-damaged-text = Certaines lettres du fichier étaient abîmées. Un nom peut afficher � à leur place.

## The rules

rules-standard = Règles standard
rules-title = Comment jouer
rules-full-rules = Toutes les règles
rules-shown-for = Règles affichées
rules-tips = Astuces pour gagner
rules-tips-lead = Chaque astuce a une position qui la prouve. Joue la case marquée, ou essaies-en une autre pour voir.
rules-first-seat = L’ouverture, quand tu commences
rules-second-seat = L’ouverture, quand l’adversaire commence
rules-six-seeds = L’ouverture avec six graines par case
rules-practice-note = C’est un entraînement : ça ne compte pas comme une victoire.
rules-more = Bon à savoir
rules-questions = Questions
rules-seeds =
    { $count ->
        [one] { $count } graine par case
       *[other] { $count } graines par case
    }
rules-random = Plateau aléatoire
rules-fair = Plateau équitable
rules-head-start =
    { $who ->
        [you] { $count } graines d’avance pour toi
       *[other] { $count } graines d’avance pour { the-who }
    }
rules-practice = Entraînement
rules-capture-standard = Capturer seulement s’il y a des graines en face
rules-capture-empty = Capturer même si la case d’en face est vide
rules-capture-none = Ne jamais capturer
rules-landing-standard = Si ta dernière graine tombe dans une de tes cases vides et qu’il y a des graines en face, mets le tout dans ton grenier. S’il n’y a rien en face, ta graine reste là.
rules-landing-empty-capture = Si ta dernière graine tombe dans une de tes cases vides, mets-la dans ton grenier avec les graines d’en face. Elle y va même s’il n’y a rien en face.
rules-landing-no-capture = On ne capture jamais : une graine reste là où elle tombe.
rules-landing-avalanche = Si ta dernière graine tombe sur d’autres graines, chez toi ou en face, prends-les toutes et continue à semer, jusqu’à finir dans ton grenier ou dans une case vide. On ne capture rien.
rules-landing-oware = Si ta dernière graine porte une case d’en face à 2 ou 3, capture cette case, et celles de deux ou trois graines juste avant.
yours-upright = La colonne de gauche et le grenier du bas sont à toi.
yours-across = La rangée devant toi et le grenier de droite sont à toi.
start-head-start = { rules-head-start }.
start-fair = Ce plateau est équitable. Il est irrégulier exprès, pour que commencer ne soit pas un avantage.
start-random = Ce plateau est aléatoire. Au départ, les deux côtés ont les mêmes cases.
start-own = Cette partie commence sur un plateau personnalisé.
start-even =
    { $count ->
        [one] Chaque côté a six cases, avec { $count } graine dans chacune.
       *[other] Chaque côté a six cases, avec { $count } graines dans chacune.
    }
brief-sowing = Choisis une case et sème ses graines une par une, dans le sens inverse des aiguilles d’une montre. Saute le grenier de ton adversaire.
brief-free-turn = Si ta dernière graine tombe dans ton grenier, tu rejoues.
brief-ending = Quand une rangée est vide, chacun met dans son grenier ce qui reste de son côté. Le grenier le plus rempli gagne.
brief-oware-sowing = Choisis une case et sème ses graines, une par case, dans le sens inverse des aiguilles d’une montre. Saute les deux greniers et la case de départ.
brief-oware-feeding = N’affame jamais ton adversaire : un coup qui prendrait toute sa rangée ne capture rien, et une rangée vide doit être nourrie.
brief-oware-ending = Avec 25 graines, c’est gagné. La partie s’arrête aussi si une rangée vide ne peut pas être nourrie, ou si la même position revient. Chacun garde alors sa rangée.
rules-aim = Récolte dans ton grenier plus de graines que ton adversaire.
rules-oware-aim = Capture 25 des 48 graines. Les greniers ne reçoivent que les graines capturées.
lesson-step = Étape { $step } sur { $steps }
about-winning = Gagner
about-winning-text = Le grenier le plus rempli gagne. À égalité, c’est match nul. Dès qu’un grenier a plus de la moitié des graines, c’est joué. Tu peux continuer, ou passer à la fin.
about-controls = Commandes
about-controls-text = Les cases que tu peux jouer sont allumées. Appuie sur l’une d’elles pour la semer. Pour voir où iraient ses graines, passe la souris ou garde le doigt dessus.
about-house-rules = D’autres façons de jouer
about-house-rules-text = Appuie sur ton adversaire, au-dessus du plateau. Tu pourras y choisir Avalanche ou Awalé. Dans « Plus d’options », tu peux choisir qui commence, une avance, de 3 à 6 graines par case, la règle de capture et des graines placées au hasard.
about-origin = D’où vient ce jeu
about-origin-text = « Mancala » est un mot arabe qui désigne toute une famille de jeux de semailles, parmi les plus vieux jeux de plateau auxquels on joue encore. Ces jeux, comme l’awalé et le bao, se pratiquent en Afrique, au Moyen-Orient et en Asie. Celui-ci est le Kalah, inventé par William Julius Champion Jr. aux États-Unis, au milieu du 20e siècle. C’est lui que la plupart des Nord-Américains appellent « mancala ».
about-keys = Touches
about-keys-text = Tape le numéro d’une case, de 1 à 6. Ou va jusqu’à la case avec Tab, puis appuie sur Entrée ou Espace. La touche « ? » affiche toutes les touches.
about-strength = L’ordi est-il fort ?
about-strength-text = Il y a sept niveaux, et chacun bat le précédent la plupart du temps. Un petit enfant peut battre Gentil. Classique voit un coup à l’avance. Avec les règles standard, à quatre graines par case, Maître est imbattable quand il commence, car il ne joue que des coups dont il est prouvé qu’ils gardent la victoire. Quand tu commences, tu peux le battre en jouant presque parfaitement, mais si tu lui laisses un match nul ou une victoire, il ne les lâche plus.
about-no-capture = Pourquoi ma dernière graine n’a-t-elle rien capturé ?
about-no-capture-text = Pour une capture standard, il faut trois choses : la case est à toi, elle était vide, et il y a des graines en face. Tout se vérifie à la fin des semailles : une case qui a déjà reçu une graine pendant le même coup n’est donc plus vide.
about-leftovers = Les graines qui restent sur le plateau comptent-elles ?
about-leftovers-text = Oui. À la fin de la partie, chacun ramasse celles qui sont dans ses cases.
about-empty-side = En avalanche, que se passe-t-il si une rangée se vide en plein coup ?
about-empty-side-text = On continue à semer. Une rangée vide ne termine la partie qu’une fois les semailles finies. D’autres programmes font parfois autrement.
about-oware-winning-text = La partie se termine quand un grenier a 25 graines, quand une rangée vide ne peut pas être nourrie, ou quand la même position revient. Chacun met alors sa rangée dans son grenier. Le grenier le plus rempli gagne. À 24 partout, c’est match nul.
about-oware-origin-text = L’awalé vient d’Afrique de l’Ouest, où il est le jeu national du Ghana, et on y joue aussi dans toutes les Caraïbes. Il a beaucoup de noms, comme oware, awari et warri. Ici, on suit les règles abapa, celles des tournois.
about-oware-strength-text = Il y a sept niveaux, et chacun bat le précédent la plupart du temps. Un petit enfant peut battre Gentil. Classique voit un coup à l’avance. Maître est très fort, mais personne n’a résolu l’awalé avec ces règles : il n’est donc pas prouvé qu’il soit imbattable.
about-oware-no-capture-text = Pour capturer, ta dernière graine doit tomber dans la rangée d’en face, et y porter une case à 2 ou 3 exactement. Ta propre rangée ne compte jamais. Et si la capture devait prendre toutes les graines d’en face, elle ne prend rien.
about-oware-versions = Pourquoi la partie finit-elle autrement ailleurs ?
about-oware-versions-text = Les clubs et les programmes ne finissent pas tous pareil. Ici, la partie s’arrête dès qu’une position revient et que c’est au même joueur de jouer. Quelle que soit la fin, chacun garde sa rangée. Certains s’arrêtent plus tard, ou ne comptent pas ces graines.
opening-wins = Gagne de { $count }
opening-loses = Perd de { $count }
opening-title = Ce que vaut chaque premier coup
opening-lead = Ces résultats sont prouvés. Ils valent avec les règles standard, si les deux côtés jouent ensuite au mieux.

## The rules on a board, and the first lesson

rule-sowing = Les semailles
rule-sowing-text = Choisis une de tes cases qui contient des graines. Prends-les toutes et déposes-en une dans chacune des cases suivantes, dans le sens inverse des aiguilles d’une montre.
rule-sowing-moral = Une graine dans la case 6, une dans ton grenier et deux dans l’autre rangée.
rule-stores = Les greniers
rule-stores-text = Ton grenier reçoit une graine au passage. Celui de ton adversaire, tu le sautes. Avec treize graines ou plus, tu fais un tour complet et tu sèmes aussi dans la case de départ.
rule-stores-moral = Les graines ont sauté le grenier de ton adversaire et continué dans ta rangée.
rule-free-turn = Le coup bonus
rule-free-turn-text = Si ta dernière graine tombe dans ton grenier, tu rejoues.
rule-free-turn-moral = Quatre graines, à quatre pas du grenier : c’est encore à toi.
rule-capture = La capture
rule-capture-text = Si ta dernière graine tombe dans une de tes cases vides et qu’il y a des graines en face, elles vont toutes avec elle dans ton grenier. S’il n’y a rien en face, ta graine reste là.
rule-capture-moral = Ta graine et les sept d’en face sont à toi.
rule-empty-capture = La capture systématique
rule-empty-capture-text = Si ta dernière graine tombe dans une de tes cases vides, elle va dans ton grenier avec les graines d’en face. Elle y va même s’il n’y a rien en face.
rule-empty-capture-moral = La case d’en face était vide, mais ta graine va quand même au grenier.
rule-no-capture = Sans capture
rule-no-capture-text = On ne capture jamais. Si la dernière graine tombe dans une case vide, elle y reste.
rule-no-capture-moral = Ta graine reste là, et les sept d’en face aussi.
rule-relay = L’avalanche
rule-relay-text = Si ta dernière graine tombe sur d’autres graines, chez toi ou en face, prends toute la poignée et continue à semer : c’est un relais. Tu t’arrêtes dans ton grenier ou dans une case vide. On ne capture jamais.
rule-relay-moral = Tu as atterri dans la case 3, pris ses trois graines et fini dans la case 6, qui était vide.
rule-ending = La fin
rule-ending-text = La partie se termine dès qu’un coup laisse une rangée vide, peu importe à qui c’est de jouer. Chacun met dans son grenier ce qui reste dans sa rangée.
rule-ending-moral = Ta rangée est vide, alors ton adversaire ramasse la sienne. Le grenier le plus rempli gagne.
rule-relay-ending = Tant qu’on sème, ce n’est pas fini
rule-relay-ending-text = Une rangée vide ne termine la partie qu’une fois les semailles finies. Tous les programmes ne font pas pareil.
rule-relay-ending-moral = Ta rangée a été vide un instant, mais des graines y sont revenues. La partie continue.
rule-oware-sowing-text = Choisis une de tes cases qui contient des graines. Prends-les toutes et déposes-en une dans chacune des cases suivantes, dans le sens inverse des aiguilles d’une montre. On ne sème pas dans les greniers, et il n’y a pas de coup bonus.
rule-oware-sowing-moral = Une graine dans la case 6, et trois dans l’autre rangée.
rule-oware-capture-text = Si ta dernière graine tombe dans la rangée d’en face et porte une case à 2 ou 3, ces graines vont dans ton grenier.
rule-oware-capture-moral = Ses deux graines et ta dernière, ça fait trois.
rule-oware-chain = La rafle
rule-oware-chain-text = Après une capture, regarde la case juste avant. Si elle a 2 ou 3 graines, prends-les aussi. Continue à reculer jusqu’à une case qui en a un autre nombre, ou jusqu’au bout de la rangée d’en face.
rule-oware-chain-moral = La rafle s’est arrêtée à la case de cinq graines.
rule-oware-lap = Le tour complet
rule-oware-lap-text = Avec douze graines ou plus, tu fais tout le tour du plateau. Saute la case de départ à chaque passage.
rule-oware-lap-moral = La case 3 reste vide.
rule-grand-slam = Le grand chelem
rule-grand-slam-text = Un coup qui capturerait toutes les graines de la rangée d’en face est un grand chelem. Tu peux le jouer, mais il ne capture rien.
rule-grand-slam-moral = Ton adversaire a encore des graines pour jouer.
rule-feeding = Nourrir l’adversaire
rule-feeding-text = Si la rangée d’en face est vide, tu dois jouer une case qui l’atteint. Si aucune n’y arrive, la partie se termine et tu gardes ta rangée.
rule-feeding-moral = Seule la case 5 pouvait atteindre sa rangée.
rule-oware-ending-text = La partie se termine dès qu’un grenier a 25 graines. Chacun y ajoute alors ce qui reste dans sa rangée.
rule-oware-ending-moral = Tu as atteint 25 : tu gagnes.
rule-repetition = Quand on tourne en rond
rule-repetition-text = Les dernières graines peuvent se courir après sans fin. La partie se termine donc quand la même position apparaît une deuxième fois, et que c’est au même joueur de jouer. Ces deux graines ont déjà fait presque un tour du plateau.
rule-repetition-moral = Ça fait une graine chacun.
lesson-stores = Saute son grenier
lesson-stores-done = Seul le tien en reçoit une.
lesson-free-turn = Finis dans ton grenier
lesson-free-turn-done = Deux coups de suite !
lesson-capture = Finis dans une case vide
lesson-capture-done = Tu prends le tas !
lesson-ending = Vide ta rangée
lesson-ending-done = L’autre garde sa rangée, mais tu as plus. Gagné !
lesson-goal = Pour gagner, remplis ton grenier plus que l’autre.
lesson-your-store = Ton grenier
lesson-sowing = Touche la case qui brille
lesson-sowing-done = Les graines tombent une à une.
lesson-again = Tu rejoues !
lesson-oware-goal = Pour gagner, capture 25 graines.
lesson-oware-sowing-done = Une graine par case, aucune au grenier.
lesson-oware-capture = Fais 2 ou 3 en face
lesson-oware-capture-done = Ta dernière graine prend la case !
lesson-oware-chain = Fais-en plusieurs à la suite
lesson-oware-chain-done = Tu rafles tout !
lesson-feeding = Nourris sa rangée vide
lesson-feeding-done = Laisse-lui toujours de quoi jouer.
lesson-oware-ending = Atteins 25
lesson-oware-ending-done = Chacun garde sa rangée. Gagné !

## The ideas

idea-count-to-the-store = Compte jusqu’au grenier
idea-nearest-first = Le plus proche d’abord
idea-spoil-their-free-turn = Gâche son coup bonus
idea-take-the-pile = Prends le tas
idea-guard-the-pile = Protège ton tas
idea-go-round = Fais le tour
idea-keep-seeds-at-home = Garde tes graines
idea-starve-them = Affame l’adversaire
idea-go-out-ahead = Finis en tête
idea-ride-the-relay = Profite du relais
idea-block-their-relay = Bloque son relais
idea-take-two-or-three = Prends deux ou trois
idea-take-a-chain = Fais une rafle
idea-guard-ones-and-twos = Protège tes cases de 1 et 2
idea-take-aim = Vise une cible
idea-build-a-big-pit = Construis un krou
idea-keep-moves-in-hand = Garde des coups en réserve
habit-count-to-the-store = Avant chaque coup, cherche une case qui te fait finir dans ton grenier.
habit-nearest-first = Si tu as plusieurs coups bonus, commence par le plus proche de ton grenier.
habit-spoil-their-free-turn = Compte aussi les graines d’en face. Une seule graine peut gâcher un coup bonus.
habit-take-the-pile = Regarde d’abord tes cases vides. Peux-tu finir dans l’une d’elles ?
habit-guard-the-pile = Surveille tes tas qui sont face à une case vide. Ton adversaire peut-il atteindre cette case ?
habit-go-round = Avec un gros tas, compte tout autour du plateau. Tu reviendras peut-être dans une case vide.
habit-keep-seeds-at-home = Les graines que tu sèmes après ton grenier ne reviendront peut-être jamais.
habit-starve-them = Quand la rangée d’en face est presque vide, ne lui donne rien.
habit-go-out-ahead = Vers la fin, compte qui gagnerait si ta rangée était vide.
habit-ride-the-relay = Suis le relais de chaque case pour voir lequel finit dans ton grenier.
habit-block-their-relay = Avant de finir ton tour, regarde si ton adversaire a un long relais.
habit-take-two-or-three = Repère ses cases d’une ou deux graines. Un de tes coups finit-il là ?
habit-take-a-chain = Quand ses cases d’une ou deux graines se suivent, finis dans la plus éloignée.
habit-guard-ones-and-twos = Avant chaque coup, regarde lesquelles de tes cases d’une ou deux graines ton adversaire peut atteindre.
habit-take-aim = S’il n’y a rien à capturer, cherche un coup qui menace de le faire.
habit-build-a-big-pit = Laisse grossir une case : c’est un krou. Il peut faire le tour et capturer dans les cases vides d’en face.
habit-keep-moves-in-hand = Joue de petits coups dans ta rangée, et laisse ton adversaire épuiser les siens en premier.
habit-next = À travailler maintenant : { $idea }
habit-lately =
    { $count ->
        [0] Dans tes dernières parties, ça ne t’a jamais échappé.
        [one] Dans tes dernières parties, ça t’a échappé une fois.
       *[other] Dans tes dernières parties, ça t’a échappé { $count } fois.
    }
habit-before =
    { $count ->
        [0] Avant, ça ne t’échappait pas.
        [one] Avant, c’était une fois.
       *[other] Avant, c’était { $count } fois.
    }
habit-too-soon = Fais encore quelques parties pour voir si ça change.
habit-better = Tu progresses !
habit-worse = Pas encore de progrès.
habit-same = Pas encore de changement.

## Tips and openings

tip-count-first-text = Compte les pas entre chaque case et ton grenier. Une case qui a juste ce nombre de graines te donne un coup bonus. Cherches-en un avant tout.
tip-count-first-moral = La dernière graine est tombée dans ton grenier, donc tu rejoues. Aucun autre coup ne gagne ici.
tip-nearest-first-text = Si tu as plusieurs coups bonus, commence par le plus proche de ton grenier. Une case plus éloignée ajouterait une graine aux cases plus proches, et gâcherait leurs coups bonus.
tip-nearest-first-moral = Les coups bonus s’enchaînent ! En commençant ailleurs, tu laisses filer la victoire.
tip-spoil-their-free-turn-text = Compte aussi les graines d’en face. Si une case de ton adversaire est prête à finir dans son grenier, ajoutes-y une graine. Son coup ira trop loin.
tip-spoil-their-free-turn-moral = Sa case a maintenant une graine de trop. Aucun autre coup ne gagne ici.
tip-empty-pits-text = Tes cases vides sont des pièges. Trouves-en une qui a un tas en face, puis cherche un coup qui finit dedans.
tip-empty-pits-moral = Ton adversaire a laissé un tas face à ta case vide. Aucun autre coup ne gagne ici.
tip-big-pile-text = Les cases vides de ton adversaire sont aussi des pièges, et un gros tas est une belle cible. Déplace-le si l’autre peut atteindre la case d’en face. Mais en le semant, tu nourris sa rangée : compare ce que tu donnes et ce que tu sauves.
tip-big-pile-moral = Tu as donné quelques graines, mais tu allais perdre tout le tas. Tous les autres coups perdent.
tip-go-round-text = Un gros tas peut faire le tour du plateau et revenir dans une de tes cases vides. En chemin, il dépose une graine en face de cette case : il y a donc toujours quelque chose à prendre.
tip-go-round-moral = Treize graines reviennent toujours à leur case de départ. Aucun autre coup ne gagne ici.
tip-keep-seeds-at-home-text = À la fin, les graines de ta rangée sont à toi. Alors joue de petits coups qui restent de ton côté, et ne touche pas à un tas tant qu’il ne risque rien.
tip-keep-seeds-at-home-moral = Ton tas reste chez toi, et ton adversaire doit jouer. Aucun autre coup ne gagne ici.
tip-count-the-ending-text = Quand la rangée d’en face est presque vide, ne lui donne rien. Ton adversaire devra jouer ses dernières graines, et tu ramasseras toutes les tiennes. Ça peut valoir plus qu’une graine au grenier.
tip-count-the-ending-moral = Ton adversaire doit maintenant vider sa rangée : tu ramasses la tienne et tu gagnes. Avec la case 6, tu aurais perdu.
tip-go-out-ahead-text = Si tu vides ta rangée, ton adversaire ramasse toute la sienne, alors compte d’abord. Si tu restes en tête, termine la partie avant de te faire rattraper.
tip-go-out-ahead-moral = Ton adversaire ramasse sa rangée, mais ça ne suffit pas. En commençant autrement, tu perds.
tip-ride-the-relay-text = En avalanche, quand la dernière graine tombe sur d’autres, tu prends toute la poignée et tu continues. Suis le relais de chaque case. Choisis-en un qui s’arrête dans ton grenier.
tip-ride-the-relay-moral = Le relais a fini dans ton grenier, donc tu rejoues. Aucun autre coup ne gagne ici.
tip-block-their-relay-text = En avalanche, un seul long tour peut faire gagner la partie. Avant de finir le tien, regarde si ton adversaire a un relais qui s’arrête dans son grenier. Une seule graine peut le casser.
tip-block-their-relay-moral = Son relais ne finit plus dans son grenier. Aucun autre coup ne gagne ici.
tip-take-two-or-three-text = Une case d’une ou deux graines dans la rangée d’en face est une cible. Compte chacune de tes cases, et regarde si elle finit sur une cible.
tip-take-two-or-three-moral = Il te fallait ces trois graines. Aucun autre coup ne gagne ici.
tip-take-a-chain-text = Les cases d’une ou deux graines qui se suivent tombent ensemble. Finis dans la plus éloignée, et prends-les toutes.
tip-take-a-chain-moral = Il fallait toute la rafle. Aucun autre coup ne gagne ici.
tip-guard-ones-and-twos-text = Tes cases d’une ou deux graines sont ses cibles. Vide la cible, porte-la à trois graines, ou ajoute une graine à la case qui la vise.
tip-guard-ones-and-twos-moral = Ton adversaire n’a plus rien à capturer. Aucun autre coup ne gagne ici.
tip-take-aim-text = Quand il n’y a rien à capturer, prépare le terrain. Ajoute une graine à une case pour qu’elle atteigne une cible, ou dépose une graine là où tes cases arrivent déjà.
tip-take-aim-moral = La case 5 vise cette graine, et la case 4 vise la case où elle peut fuir. Aucun autre coup ne gagne ici.
tip-build-a-big-pit-text = Laisse une case grossir jusqu’à douze graines ou plus : c’est un krou. Son premier passage met une graine dans chaque case vide d’en face, et le second les porte à deux.
tip-build-a-big-pit-moral = Quatre cases vides ont donné une rafle de huit graines, et la partie est gagnée.
tip-keep-moves-in-hand-text = En fin de partie, celui qui n’a plus de petits coups doit donner des graines. Joue le coup qui te laisse le plus de petits coups.
tip-keep-moves-in-hand-moral = Avancer d’abord la graine de tête laisse de la place aux autres. Aucun autre coup ne gagne ici.
tip-open-with-three = Commence par la case 3
tip-open-with-three-text = La case 3 donne tout de suite un coup bonus. Enchaîne avec la case 6 : si chacun joue au mieux, tu gagnes de 8 graines. Aucune autre ouverture ne fait aussi bien.
tip-open-with-three-moral = Deux graines au grenier, et deux cases vides prêtes pour une capture.
tip-first-turn = Ton premier tour : 3, puis 6
tip-first-turn-text = Prends le coup bonus, puis vide la case 6. Ta case 2 peut maintenant y finir, et menace de capturer les cinq graines d’en face.
tip-first-turn-moral = Si chacun joue au mieux, tu gagnes de 8 graines.
tip-after-best-reply = Si l’adversaire répond 2, puis 1
tip-after-best-reply-text = C’est la meilleure réponse : elle déplace le tas que tu menaçais. Sème la case 4 : tu récoltes une graine, et tu en mets une dans la case 6 pour un coup bonus plus tard.
tip-after-best-reply-moral = Si chacun joue au mieux, tu gagnes quand même de 8 graines.
tip-after-loose-reply = Si l’adversaire laisse le tas
tip-after-loose-reply-text = Ici, ton adversaire a répondu 2, puis 5. Ta case 2 a maintenant cinq graines, de quoi faire un coup bonus. Prends-en un autre avec la case 6, puis capture avec la case 1.
tip-after-loose-reply-moral = Huit graines en un tour. Si chacun joue au mieux, tu gagnes de 12 graines.
tip-against-three-six = Contre 3, puis 6
tip-against-three-six-text = C’est le début le plus fort, et il menace ta case 1. Prends le coup bonus de la case 2, puis sors le tas de la case 1.
tip-against-three-six-moral = Il n’y a pas mieux, alors guette une erreur : contre un jeu parfait, tu perds de 8 graines.
tip-against-three-four = Contre 3, puis 4
tip-against-three-four-text = Tu as deux coups bonus. Joue d’abord la case 3, plus proche de ton grenier, puis la case 2. Termine en vidant la case 6.
tip-against-three-four-moral = Trois graines au grenier. C’est serré : contre un jeu parfait, tu perds de 2 graines.
tip-against-six = Contre 6
tip-against-six-text = Ta case 2 a maintenant cinq graines : le coup bonus est là, et non dans la case 3. Enchaîne avec la case 5.
tip-against-six-moral = Il n’y a pas mieux. Contre un jeu parfait, tu perds de 4 graines.
tip-against-four = Contre 4
tip-against-four-text = Ton adversaire a laissé passer son coup bonus. Prends le tien avec la case 3, puis sème la case 5.
tip-against-four-moral = Tu as maintenant l’avantage. Si chacun joue au mieux, tu gagnes de 2 graines.
tip-six-seeds-first = Si tu commences : 1, puis 3
tip-six-seeds-first-text = Avec six graines, qui commence peut gagner de 4. Prends le coup bonus de la case 1. Puis sème la case 3, et non la 4, la 5 ou la 6, qui laissent filer la victoire.
tip-six-seeds-first-moral = Si chacun joue au mieux, tu gagnes de 4 graines.
tip-six-seeds-second = Contre 1, puis 3
tip-six-seeds-second-text = Avec six graines, aucun début n’est plus fort. Réponds avec la case 4, qui garde la partie aussi serrée que possible.
tip-six-seeds-second-moral = Guette une erreur : contre un jeu parfait, tu perds de 4 graines.

## Review, analysis, the solver and puzzles

study-played = Joué
study-better = Mieux
study-graph = Qui gagnait en jouant au mieux, coup par coup
study-graph-title = Qui aurait dû gagner, coup par coup
study-numbers = Voir les scores
study-ideas = Idées
study-off-the-line = Appuie sur Recommencer, puis essaie la case marquée.
study-skipped = La partie était déjà décidée, et ce coup a été passé. Il n’est pas jugé.
study-skipped-move = Passé
study-next-moment = Suivant
study-show-me = Montre-moi
study-try-it = À toi d’essayer
study-analyse = Analyser d’ici
study-replay-note = Parcours les coups un par un, ou fais-les tous juger.
study-unfinished = Une partie inachevée
study-show-answer = Voir la réponse
study-play-on = Jouer à partir d’ici
study-back-to-review = Retour au bilan
study-play-easiest = Jouer !
study-skip = Passer
study-nothing-due = Rien à corriger aujourd’hui. Les erreurs de tes parties contre l’ordi arrivent ici. Si tu en rates ou en passes une, elle revient un autre jour.
study-analysing = Analyse…
study-game-over = La partie est terminée.
study-copy-board = Recopier un plateau
study-paste = Coller
study-paste-label = Colle une position, des coups ou un lien
study-paste-note = Un plateau peut se dessiner sur plusieurs lignes, ou s’écrire en 14 nombres : tes cases 1 à 6, ton grenier, puis les cases et le grenier de ton adversaire. Chaque coup s’écrit avec un chiffre ou une lettre, depuis le départ habituel.
study-load = Charger
study-solve = Résoudre
study-undo-edit = Annuler la saisie
study-undo-typing = Rétablir la valeur précédente
study-to-move = Qui joue
study-steps = Étapes
study-play-computer = Jouer contre l’ordi
study-new-board = Nouveau plateau
edit-help-pit = Tape chaque nombre. Pour 10 ou plus, touche d’abord la case.
edit-help-next = Tape le nombre, puis appuie sur { edit-next }.
edit-total-differs = { seeds }, pas { $expected }
edit-next = Suivant
edit-erase = Effacer
edit-keypad = Pavé numérique
study-fetching = Chargement des énigmes…
study-not-fetched = Impossible de charger les énigmes. Vérifie ta connexion.
study-no-puzzle = Énigme introuvable
study-no-puzzle-text = La partie de ce lien est déjà terminée.
study-own-position = Énigme
study-packs = Recueils d’énigmes
study-solved = Trouvé !
study-solved-label = Résolue
study-shown = Voilà la solution.
study-show-solution = Voir la solution
study-next-puzzle = Énigme suivante
study-again = Refaire l’énigme
diagram-try = Essaie la case { $pit }.
diagram-next = Maintenant, la case { $pit }.
margin-proven = Écart prouvé { $margin }
margin-estimated = Écart estimé { $margin }
move-title =
    { $who ->
        [you] Coup { $number } : tu as joué la case { $pit }
       *[other] Coup { $number } : { the-who } a joué la case { $pit }
    }
move-skipped = Coup { $number } : passé
pit = Case { $pit }
line-after = Après la case { $pit }
line-best = Case { $pit }, puis la meilleure suite
line-likely = Case { $pit }, puis la suite probable
retry-title = Rejoue le coup { $number }
retry-task = La partie a continué avec la case { $pit }. Trouve un meilleur coup.
practice-mended =
    { $count ->
        [one] Tu as corrigé { $count } erreur.
       *[other] Tu as corrigé { $count } erreurs.
    }
practice-coming-back =
    { $count ->
        [one] { $count } erreur reviendra demain.
       *[other] { $count } erreurs reviendront demain.
    }
practice-done = C’est tout pour aujourd’hui.
practice-left = Encore { $count }
practice-right-first-time = Du premier coup : celle-ci ne reviendra pas.
practice-comes-back = Ce n’était pas du premier coup : celle-ci reviendra demain.
plan-step = Étape { $number } : case { $pit }
edit-empty-row = Il faut au moins une graine dans chaque rangée, sinon la partie est déjà terminée.
edit-oware-over = Cette partie est terminée : un grenier a assez de graines pour gagner, ou celui qui doit jouer n’a aucun coup.
edit-too-many-seeds = Trop de graines : ce plateau en a { $count }, et le maximum est de { $most }.
edit-swollen-store = C’est bien { $count } ? Après un grenier de moins de 10, appuie sur { edit-next }.
edit-wrong-length =
    { $count ->
        [one] Ça fait { $count } nombre, mais il en faut 14 pour un plateau, ou 12 sans les greniers.
       *[other] Ça fait { $count } nombres, mais il en faut 14 pour un plateau, ou 12 sans les greniers.
    }
edit-not-a-digit = « { $key } » n’est pas un chiffre.
edit-past-the-end = Il y a un nombre de trop : le plateau s’arrête ici.
read-stores-last = Lu avec chaque grenier après sa rangée.
read-stores-first = Lu avec chaque grenier avant sa rangée.
read-pits-alone = Lu avec tes cases sur la première ligne.
read-drawn = Lu comme un dessin, avec tes cases en bas.
reread-stores-first = Mettre les greniers avant
reread-stores-last = Mettre les greniers après
reread-pits-alone = Les miennes sont en haut
reread-drawn = Le lire comme un dessin
note-after-idea = {"."}{" "}
note-after-guess = , probablement.{" "}
solver-lead = Recopie le plateau de ta partie sur messagerie, et découvre le meilleur tour.
solver-analyse = Explorer n’importe quelle position sur le plateau d’analyse
solver-capture = Capture
solver-how = Comment ça marche
solver-choose = Choisis les règles de ta partie : capture, avalanche ou awalé.
solver-copy = Recopie les nombres. Tes cases sont dans la colonne de gauche, en partant du haut, et ton grenier est en bas.
solver-follow = Appuie sur Résoudre, puis joue les étapes dans l’ordre. Appuie sur Terminé, et recopie le plateau quand c’est à toi.
solver-whose-turn =
    { $who ->
        [you] Ton tour
       *[other] Tour : { the-who }
    }
solver-next-board = Quand c’est de nouveau à toi, recopie les nouveaux nombres.
solver-next-step = Étape suivante
solver-done = Terminé
solver-all-done = Tout est joué
solver-edit = Modifier
solver-back-to-steps = Revoir les étapes
share-for = Le lien ouvre
share-analysis = Cette analyse
share-practice = Une partie depuis ici
share-practice-note = La personne qui l’ouvre joue sur ce plateau contre l’ordi, pour s’entraîner.
share-computer-starts = L’ordi joue en premier.

## The best turn

plan-best =
    { $who ->
        [you] Meilleur tour
        [Adversaire] Meilleur tour pour l’adversaire
       *[other] Meilleur tour pour { the-who }
    }
plan-richest =
    { $who ->
        [you] Le tour qui rapporte le plus
       *[other] Le tour qui rapporte le plus à { the-who }
    }
plan-winning =
    { $who ->
        [you] Un tour gagnant
       *[other] Un tour gagnant pour { the-who }
    }
plan-likely =
    { $who ->
        [you] Probablement le meilleur tour
       *[other] Probablement le meilleur tour pour { the-who }
    }
plan-done =
    { $who ->
        [you]
            { $count ->
                [one] Terminé : tu as récolté { $count } graine.
               *[other] Terminé : tu as récolté { $count } graines.
            }
       *[other]
            { $count ->
                [one] Terminé : { the-who } a récolté { $count } graine.
               *[other] Terminé : { the-who } a récolté { $count } graines.
            }
    }
plan-stores =
    { $count ->
        [one] Il rapporte { $count } graine.
       *[other] Il rapporte { $count } graines.
    }
plan-proven-win =
    { $who ->
        [you] La victoire est prouvée : tu as plus de la moitié.
       *[other] La victoire est prouvée : { the-who } a plus de la moitié.
    }
plan-unproven = Il n’est pas encore prouvé que c’est le meilleur tour.
plan-searching = La recherche d’un meilleur tour continue…
margins-proven = Chaque case indique l’écart final pour le côté qui joue, si chacun joue au mieux. Tous les écarts sont prouvés.
margins-estimated = Chaque case indique l’écart final pour le côté qui joue, si chacun joue au mieux. Le signe ≈ marque une estimation.

## Who stands better

outlook-draw = Si chacun joue au mieux, c’est match nul.
outlook-win =
    { $who ->
        [you]
            { $count ->
                [one] Si chacun joue au mieux, tu gagnes d’une graine.
               *[other] Si chacun joue au mieux, tu gagnes de { $count } graines.
            }
       *[other]
            { $count ->
                [one] Si chacun joue au mieux, { the-who } gagne d’une graine.
               *[other] Si chacun joue au mieux, { the-who } gagne de { $count } graines.
            }
    }
outlook-win-at-least =
    { $who ->
        [you] Si chacun joue au mieux, tu gagnes avec un écart d’au moins { $count }.
       *[other] Si chacun joue au mieux, { the-who } gagne avec un écart d’au moins { $count }.
    }
outlook-level = Pas prouvé : la partie semble équilibrée.
outlook-ahead =
    { $who ->
        [you]
            { $count ->
                [one] Pas prouvé : tu sembles mener d’environ { $count } graine.
               *[other] Pas prouvé : tu sembles mener d’environ { $count } graines.
            }
       *[other]
            { $count ->
                [one] Pas prouvé : { the-who } semble mener d’environ { $count } graine.
               *[other] Pas prouvé : { the-who } semble mener d’environ { $count } graines.
            }
    }

## The coach's remark on a move

your-opponent = ton adversaire
remark-only-move = La case { $pit } est le seul coup possible.
remark-all-the-same = Ici, tous les coups mènent au même score.
good-free-turn =
    { $who ->
        [you] Avec la case { $pit }, tu finis dans ton grenier : coup bonus.
       *[other] Avec la case { $pit }, { the-who } finit dans son grenier : coup bonus.
    }
good-run = La case { $pit } lance une série de coups bonus.
good-run-in-order = Si la case { $pit } est jouée en premier, le coup bonus de derrière marche encore.
good-run-later = { remark-turn } prépare un coup bonus pour plus tard.
good-spoils = { remark-turn } dépose une graine qui gâche un coup bonus.
good-denies-run =
    { $foe ->
        [you] { remark-turn } te laisse moins de coups bonus.
       *[other] { remark-turn } laisse moins de coups bonus à { the-foe }.
    }
good-denies-run-later =
    { $foe ->
        [you] { remark-turn } t’empêche de préparer un coup bonus.
       *[other] { remark-turn } empêche { the-foe } de préparer un coup bonus.
    }
good-captures = La case { $pit } permet de finir dans une case vide et de prendre le tas d’en face.
good-captures-after-free-turn = La case { $pit } donne un coup bonus qui mène à une capture.
good-goes-round = La case { $pit } permet de faire le tour jusqu’à une case vide et de prendre le tas d’en face.
good-threatens = { remark-turn } menace de capturer.
good-captures-later = { remark-turn } peut mener à une capture au tour suivant.
good-rescues =
    { $who ->
        [you] { remark-turn } sauve ton tas de la capture.
       *[other] { remark-turn } permet à { the-who } de sauver son tas de la capture.
    }
good-denies-capture =
    { $who ->
        [you] { remark-turn } garde ton tas hors d’atteinte.
       *[other] { remark-turn } permet à { the-who } de garder son tas hors d’atteinte.
    }
good-denies-capture-later =
    { $foe ->
        [you] { remark-turn } t’empêche de préparer une capture.
       *[other] { remark-turn } empêche { the-foe } de préparer une capture.
    }
good-stays-home = { remark-turn } ne donne aucune graine à l’autre rangée.
good-feeds-less = { remark-turn } donne moins de graines à l’autre rangée.
good-feeds-less-later = { remark-turn } évite de faire plus tard un plus gros cadeau à l’autre rangée.
good-sweeps =
    { $who ->
        [you] { remark-turn } garde des graines dans ta rangée, à ramasser à la fin.
       *[other] { remark-turn } garde des graines chez { the-who }, à ramasser à la fin.
    }
good-lasts =
    { $who ->
        [you] { remark-turn } fait durer ta rangée plus longtemps.
       *[other] { remark-turn } permet à { the-who } de faire durer sa rangée plus longtemps.
    }
good-starves = { remark-turn } ne donne rien à l’autre rangée, qui se vide donc la première.
good-goes-out =
    { $who ->
        [you] { remark-turn } te permet de vider ta rangée à temps pour gagner.
       *[other] { remark-turn } permet à { the-who } de vider sa rangée à temps pour gagner.
    }
good-relays-again =
    { $who ->
        [you] Avec la case { $pit }, tu lances un long tour qui remplit ton grenier encore et encore.
       *[other] Avec la case { $pit }, { the-who } lance un long tour qui remplit son grenier encore et encore.
    }
good-relays =
    { $who ->
        [you] Avec la case { $pit }, tu lances un relais qui passe par ton grenier et y dépose des graines.
       *[other] Avec la case { $pit }, { the-who } lance un relais qui passe par son grenier et y dépose des graines.
    }
good-relays-later =
    { $who ->
        [you] { remark-turn } prépare un relais pour ton prochain tour.
       *[other] { remark-turn } permet à { the-who } de préparer un relais pour son prochain tour.
    }
good-denies-relay =
    { $foe ->
        [you] { remark-turn } te laisse un moins bon relais.
       *[other] { remark-turn } laisse un moins bon relais à { the-foe }.
    }
good-relays-home = La case { $pit } reprend chaque tas où elle tombe, jusqu’à finir au grenier pour un coup bonus.
good-takes = La case { $pit } porte une case adverse à deux ou trois graines, et les capture.
good-takes-chain = La case { $pit } rafle plusieurs cases de deux ou trois graines.
good-takes-after-lap = La case { $pit } est assez remplie pour faire un tour complet et capturer.
good-aims = La case { $pit } crée une menace de capture.
good-aims-later = La case { $pit } peut bientôt mener à une capture.
good-guards = La case { $pit } empêche la capture qui se préparait.
good-leaves-no-target = La case { $pit } laisse moins de graines en danger.
good-guards-later = La case { $pit } évite une capture quelques coups plus tard.
good-builds-big-pit = La case { $pit } laisse grossir le krou, la grosse case.
good-keeps-moves = La case { $pit } garde plus de petits coups pour attendre.
good-deep = C’est subtil : ce que la case { $pit } fait gagner ne se voit que bien plus tard.
bad-free-turn = La case { $pit } fait rater un coup bonus.
bad-run = La case { $pit } fait rater des coups bonus.
bad-run-later = La case { $pit } fait rater l’occasion de préparer un coup bonus.
bad-spoils =
    { $foe ->
        [you] { remark-turn } te laisse atteindre ton grenier et rejouer.
       *[other] { remark-turn } laisse { the-foe } atteindre son grenier et rejouer.
    }
bad-denies-run-later =
    { $foe ->
        [you] { remark-turn } te laisse préparer un coup bonus.
       *[other] { remark-turn } laisse { the-foe } préparer un coup bonus.
    }
bad-captures = La case { $pit } fait rater une capture.
bad-goes-round = La case { $pit } fait rater l’occasion de faire le tour pour capturer.
bad-threatens = La case { $pit } fait rater l’occasion de préparer une capture.
bad-rescues =
    { $who ->
        [you] { remark-turn } laisse { the-foe } capturer ton tas.
       *[other]
            { $foe ->
                [you] { remark-turn } te laisse capturer un tas chez { the-who }.
               *[other] { remark-turn } laisse { the-foe } capturer un tas chez { the-who }.
            }
    }
bad-denies-capture-later =
    { $foe ->
        [you] { remark-turn } te laisse préparer une capture.
       *[other] { remark-turn } laisse { the-foe } préparer une capture.
    }
bad-stays-home = { remark-turn } donne trop de graines à l’autre rangée.
bad-feeds-less-later = La case { $pit } mène à un plus gros cadeau pour l’autre rangée.
bad-sweeps =
    { $who ->
        [you] La case { $pit } te laisse trop peu de graines à ramasser à la fin.
       *[other] La case { $pit } laisse à { the-who } trop peu de graines à ramasser à la fin.
    }
bad-lasts =
    { $who ->
        [you] Après la case { $pit }, ta rangée se vide trop tôt.
       *[other] Après la case { $pit }, { the-who } voit sa rangée se vider trop tôt.
    }
bad-starves = La case { $pit } fait rater le meilleur moyen de laisser l’autre rangée se vider.
bad-goes-out = La case { $pit } fait rater l’occasion de finir la partie plus vite.
bad-relays = La case { $pit } fait rater un relais qui rapporte plus.
bad-relays-later = La case { $pit } fait rater l’occasion de préparer un relais.
bad-denies-relay =
    { $foe ->
        [you] { remark-turn } te laisse un relais qui rapporte gros.
       *[other] { remark-turn } laisse à { the-foe } un relais qui rapporte gros.
    }
bad-guards =
    { $foe ->
        [you] La case { $pit } laisse une case d’une ou deux graines que tu peux capturer.
       *[other] La case { $pit } laisse une case d’une ou deux graines que { the-foe } peut capturer.
    }
bad-guards-later =
    { $foe ->
        [you] La case { $pit } te laisse capturer quelques coups plus tard.
       *[other] La case { $pit } laisse { the-foe } capturer quelques coups plus tard.
    }
bad-builds-big-pit = La case { $pit } fait rater l’occasion de laisser grossir un krou, une grosse case.
bad-keeps-moves = La case { $pit } gaspille des petits coups qu’il valait mieux garder.
bad-deep = C’est subtil : ce que la case { $pit } fait perdre ne se voit que bien plus tard.
remark-turn =
    { $turn ->
        [run] Le tour qui commence par la case { $pit }
       *[single] La case { $pit }
    }

## Hints

hint-deep = C’est subtil, mais la case { $pit } semble être le meilleur coup.

## A review

review-accuracy-explained = En jouant au mieux, on obtient 100 %. En jouant au hasard, environ 10 %.
review-unproven = Pas prouvé
review-mistake = Erreur
review-blunder = Gaffe
review-best = Meilleur
review-good = Bon
review-only-move = C’était le seul coup possible.
review-none-better = Aucun coup n’était meilleur.
review-seems-best = Aucun meilleur coup n’a été trouvé.
review-seems-slip = Il semble y avoir un meilleur coup, mais la perte est petite.
review-decided = La partie était déjà décidée.
review-too-deep = Ce coup est trop subtil pour être jugé avec certitude.
review-changed = Ce coup a changé le vainqueur attendu.
review-slip = Ce n’était pas le meilleur coup, mais il n’a pas changé le vainqueur attendu.
review-unchanged = Ce coup n’a pas changé le vainqueur attendu.
review-later = Ça se voit surtout plus tard.
review-compared = Si chacun joue au mieux, { $better }, et { $played }.
pit-draws = la case { $pit } fait match nul
pit-wins =
    { $count ->
        [one] la case { $pit } gagne d’une graine
       *[other] la case { $pit } gagne de { $count } graines
    }
pit-loses =
    { $count ->
        [one] la case { $pit } perd d’une graine
       *[other] la case { $pit } perd de { $count } graines
    }
pit-level = la case { $pit } semble mener à l’égalité
pit-seems-to-win =
    { $count ->
        [one] la case { $pit } semble gagner d’environ { $count } graine
       *[other] la case { $pit } semble gagner d’environ { $count } graines
    }
pit-seems-to-lose =
    { $count ->
        [one] la case { $pit } semble perdre d’environ { $count } graine
       *[other] la case { $pit } semble perdre d’environ { $count } graines
    }
review-starting = Bilan en cours…
review-progress = Bilan en cours… { $percent } %
review-deeper = Recherche poussée… { $percent } %
accuracy-none =
    { $who ->
        [you] Tu as eu trop peu de vrais choix pour qu’on mesure ta précision.
       *[other] { opening-who } a eu trop peu de vrais choix pour qu’on mesure sa précision.
    }
accuracy-of =
    { $who ->
        [you] Précision { $percent } %. Tu as joué comme { $level }.
       *[other] Précision { $percent } %. { opening-who } a joué comme { $level }.
    }

review-well-played = Bien joué !
review-missed-free-turn = Coup bonus raté
review-find-win = Ici, un coup permettait de gagner.
review-find-draw = Ici, un coup permettait de faire match nul.
review-find-better = Ici, il y avait un meilleur coup.
review-seems-better = Ici, il semble y avoir un meilleur coup.
review-moment = { $number } sur { $count }
review-line-played = Le coup joué
review-line-better = Le meilleur coup
review-practise = Travailler cette idée

## A review's story

story-look-deeper = Chercher plus loin
story-still-unproven = Même en cherchant plus loin, rien n’a pu être prouvé.
story-probably-turned = La partie a probablement basculé au coup { $number }.
story-missed-win =
    { $who ->
        [you] Tu as laissé filer la victoire au coup { $number }.
       *[other] { opening-who } a laissé filer la victoire au coup { $number }.
    }
story-missed-draw =
    { $who ->
        [you] Tu as laissé filer le match nul au coup { $number }.
       *[other] { opening-who } a laissé filer le match nul au coup { $number }.
    }
story-gained =
    { $foe ->
        [you] La partie a basculé au coup { $number }, quand tu as fait une erreur.
       *[other] La partie a basculé au coup { $number }, quand { the-foe } a fait une erreur.
    }
story-behind =
    { $who ->
        [you] Tu avais le désavantage dès le début.
       *[other] { opening-who } avait le désavantage dès le début.
    }
story-level = La partie est restée équilibrée du début à la fin.
story-ahead =
    { $who ->
        [you] Tu as eu l’avantage du début à la fin.
       *[other] { opening-who } a eu l’avantage du début à la fin.
    }
story-probably-gained =
    { $foe ->
        [you] La partie a probablement basculé au coup { $number }, quand tu as fait une erreur.
       *[other] La partie a probablement basculé au coup { $number }, quand { the-foe } a fait une erreur.
    }
story-probably-behind =
    { $who ->
        [you] Tu avais probablement le désavantage dès le début.
       *[other] { opening-who } avait probablement le désavantage dès le début.
    }
story-probably-level = La partie est probablement restée équilibrée du début à la fin.
story-probably-ahead =
    { $who ->
        [you] Tu as probablement eu l’avantage du début à la fin.
       *[other] { opening-who } a probablement eu l’avantage du début à la fin.
    }

## Puzzles

puzzles-theme-chain = Coups bonus
puzzles-theme-capture = Captures
puzzles-theme-defence = Défense
puzzles-theme-ending = Fins de partie
puzzles-difficulty-trivial = Échauffement
puzzles-difficulty-easy = Facile
puzzles-difficulty-medium = Moyen
puzzles-difficulty-hard = Difficile
task-chain = Trouve la série de coups bonus qui fait gagner.
task-set-up = Prépare la capture qui fait gagner.
task-capture = Trouve la capture qui fait gagner.
task-rescue = Tes graines sont en danger. Trouve la seule défense qui fait gagner.
task-ending = Compte jusqu’au bout, et trouve la seule façon de gagner.
task-race =
    { $count ->
        [one] Gagne en un coup.
       *[other] Gagne en { $count } coups.
    }
step-right = La case { $pit } est la bonne. Continue.
step-wrong = La case { $pit } ne fait pas gagner.
pack-progress =
    { $solved ->
        [one] { $solved } résolue sur { $total }
       *[other] { $solved } résolues sur { $total }
    }

## Trying a move again

task-free-turn = Trouve le coup bonus qui fait gagner.
task-spoil = Gâche son coup bonus pour gagner.
task-relay = Trouve le relais qui fait gagner.
task-block = Bloque son relais pour gagner.
task-winning-move = Trouve le coup qui fait gagner.
task-best-move = Trouve le meilleur coup.
answer-too-deep = Ici, c’est trop subtil pour connaître le meilleur coup avec certitude.
answer-best = Le meilleur coup est la case { $pits }.
answer-seems-best = Le meilleur coup semble être la case { $pits }.

## What a try is worth

trial-checking = Vérification de ce coup…
trial-only-best = Oui : la case { $pit } est le meilleur coup.
trial-best = Oui : la case { $pit } est un des meilleurs coups.
trial-good = Oui : la case { $pit } est un bon coup.
trial-mends = Oui : la case { $pit } corrige l’erreur, même si ce n’est pas le meilleur coup.
trial-improves = La case { $pit }, c’est déjà mieux, mais il existe un coup encore meilleur.
trial-repeats = Pas celle-là : la case { $pit } est le coup joué dans la partie.
trial-short = Il y a mieux que la case { $pit }.
trial-seems-short = Il semble y avoir mieux que la case { $pit }.
trial-too-deep = La case { $pit } est un coup trop subtil pour être jugé.
trial-as-good = La case { $pit } est tout aussi bonne.
trial-seems-as-good = La case { $pit } semble tout aussi bonne.
trial-loses = Ce coup fait perdre la partie.
trial-no-win = Ce coup laisse filer la victoire.
trial-draws = Ce coup ne donne qu’un match nul.
trial-costs =
    { $count ->
        [one] Ce coup te coûte { $count } graine.
       *[other] Ce coup te coûte { $count } graines.
    }

## Today

today-practice = { $count } à corriger
today-streak =
    { $count ->
        [one] Série : { $count } jour
       *[other] Série : { $count } jours
    }
today-unsolved = L’énigme du jour t’attend

## The daily puzzle

daily-today = Énigme du jour n° { $number }
daily-other = Énigme du { $date }
daily-hint-note = Un indice compte pour un essai
daily-seen = Solution vue
daily-try = Essai { $tries }
daily-first-time = Résolue du premier coup !
daily-solved = Résolue en { $tries } essais !
daily-helped = Résolue avec de l’aide
daily-reveal-ask = Abandonner ta série ?
daily-reveal-text = Voir la solution met fin à ta série. Pas un indice, ni un autre essai.
daily-helped-note = Résous celle de demain sans aide pour commencer une série.
daily-streak =
    { $count ->
        [one] { $count } jour
       *[other] { $count } jours de suite
    }
daily-next-hours =
    { $count ->
        [one] La prochaine énigme arrive dans { $count } heure.
       *[other] La prochaine énigme arrive dans { $count } heures.
    }
daily-next-minutes =
    { $count ->
        [one] La prochaine énigme arrive dans { $count } minute.
       *[other] La prochaine énigme arrive dans { $count } minutes.
    }
daily-another = Une autre énigme
daily-warm-up = D’abord, un échauffement
daily-after-warm-up = Place à l’énigme du jour
week = Cette semaine
week-solved = { $weekday } : résolue
week-helped = { $weekday } : résolue avec de l’aide
week-missed = { $weekday } : non résolue
week-coming = { $weekday } : à venir

## The course

course = Parcours
course-page = Apprends le mancala
course-page-about = Un petit parcours pour apprendre le mancala : les règles, puis les idées qui font gagner, une par une, chacune avec trois énigmes.
course-progress =
    { $done ->
        [one] { $done } étape terminée sur { $steps }
       *[other] { $done } étapes terminées sur { $steps }
    }
course-lesson = Comment jouer
course-lesson-summary = Les règles, en deux minutes.
course-start = Commencer
course-done = Terminée
course-mistakes = Tes propres erreurs
course-mistakes-note = Rejoue les coups que tu as ratés dans tes parties.
course-next = Étape suivante : { $step }
course-to-puzzles = Essayer avec trois énigmes
course-tip = L’astuce
course-puzzle = Énigme { $number } sur { $count }
course-step-done = Étape terminée !
course-all-done = Tu as fini le parcours !
course-back = Voir les étapes

## Sets of seeds and boards

sets = Graines et plateau
set-glass = Verre
set-stones = Galets
set-beans = Haricots
set-cowries = Coquillages
set-pearls = Perles
set-gold = Pièces d’or
set-needs-crowns =
    { $count ->
        [one] Gagne une couronne
       *[other] Gagne { $count } couronnes
    }
set-needs-streak =
    { $count ->
        [one] Résous l’énigme du jour { $count } fois
       *[other] Résous l’énigme du jour { $count } jours de suite
    }
set-needs-steps =
    { $count ->
        [one] Finis { $count } étape du parcours
       *[other] Finis { $count } étapes du parcours
    }
set-earned = Nouvelles graines : { $set }
set-next = Prochaines graines : { $set }
set-progress = { $done } sur { $needed }
set-use = Les choisir
set-in-use = Choisies

## Installing the app

install-offer = Garder Mancala sur ton écran d’accueil ? Ça marche même hors ligne.
install-offer-iphone = Safari peut effacer ta progression après une semaine d’absence. Sur ton écran d’accueil, elle est à l’abri.
install-offer-record = Tu as déjà joué dans Safari ? Récupère ta progression.
install = Installer
install-how = Montre-moi
install-decline = Non, merci
install-page = Installer l’appli
install-page-about = Mets Mancala sur l’écran d’accueil d’un iPhone ou d’un iPad, et emporte ton palmarès.
install-lead = L’appli a son propre palmarès : emporte le tien dans une sauvegarde.
install-save = Crée une sauvegarde de ton palmarès.
install-add = Dans ton navigateur, touche « Partager », puis « Sur l’écran d’accueil ».
install-load = Ouvre Mancala depuis ton écran d’accueil. L’appli te propose de charger la sauvegarde.
install-load-here = Dans Safari, ouvre « Historique » dans le menu de Mancala et crée une sauvegarde. Puis charge-la ici.

## The computer takes an article, and a person’s name does not

opening-who =
    { $who ->
        [Ordi] L’ordi
       *[other] { $who }
    }
the-foe =
    { $foe ->
        [Ordi] l’ordi
       *[other] { $foe }
    }
the-who =
    { $who ->
        [Ordi] l’ordi
       *[other] { $who }
    }
