### Portuguese, model-translated from en.ftl. docs/languages.md has the glossary.

language-name = Português
language-direction = ltr
language-game = kalah

## Pages, buttons and settings

name = Mancala
no-page = Este endereço não leva a nenhuma página do Mancala.
pages = Páginas
learn = Guia
menu = Menu
rules = Regras
tips = Truques
messages = Mensagens
board = Tabuleiro
result = Resultado
optional = Opcional
back = Voltar
next = Avançar
cancel = Cancelar
close = Fechar
dismiss = Dispensar
reset = Recomeçar
try-again = Tentar de novo
undo = Desfazer
hint = Dica
set-up = Nova partida
play-again = Jogar de novo
play-a-game = Jogar uma partida
solve-a-puzzle = Resolver um enigma
review = Revisar
review-the-game = Revisar a partida
skip-to-the-end = Pular para o fim
skip-the-relay = Acelerar
lesson-offer = Nunca jogou Mancala? Aprenda aqui.
oware-lesson-offer = Nunca jogou Oware? Aprenda aqui.
game-offer = Procurando Oware? Jogue aqui.
hide-offer = Esconder o convite para a lição
daily-puzzle = Enigma de hoje
looking = Procurando a melhor jogada…
turn-board = Girar
moves = Jogadas
first-move = Primeira jogada
previous-move = Jogada anterior
next-move = Próxima jogada
last-move = Última jogada
flip = Inverter o tabuleiro
chunk-loading = Carregando…
chunk-failed = Esta parte do Mancala não carregou. Verifique sua conexão. Suas partidas estão salvas.
chunk-friends-failed = Suas partidas com amigos não carregaram.
chunk-result-failed = O resultado não carregou.
engine-loading = Baixando o motor do jogo…
engine-silent = O motor do jogo está demorando…
engine-failed = O motor do jogo não carregou, ou parou.
engine-resting = A busca está em pausa.
play-on-classic = Continuar contra Clássico
stop = Parar
go-on = Continuar
settings = Configurações
speed = Velocidade ao semear
theme = Tema
sound = Som
preview = Prévia da jogada
pit-numbers = Números das casas
hide-counts = Eu conto as sementes
hide-counts-note = Esconde o número ao lado de cada casa.
warnings = Avisar das capturas
warnings-note = Sempre ligado contra Gentil. Nas outras partidas, conta como dica.
shortcuts = Atalhos de teclado
list-keys = Ver os atalhos
keys-title = Teclas
tab-title = { $title } · { name }
speed-slow = Lenta
speed-normal = Normal
speed-fast = Rápida
speed-instant = Na hora
theme-system = Sistema
theme-light = Claro
theme-dark = Escuro
key-digits = 1 a 6
key-play = Jogar essa casa
key-go = Ir até uma casa e jogá-la
key-read = Ler o tabuleiro em voz alta
key-new = Montar o tabuleiro para uma nova partida
key-step = Avançar ou voltar em um replay ou uma análise
key-ends = Ir para o início ou para o fim
key-flip = Inverter esse tabuleiro
key-list = Mostrar esta lista
play-page = Jogar
play-page-about = Jogue Mancala (Kalah) ou Oware (awalé) contra o computador, em sete níveis, ou com um amigo. Sem conta e sem rastreamento.
live-page = Partida ao vivo
live-page-about = Uma partida de Mancala com um amigo, ao vivo.
link-page = Partida por link
link-page-about = Uma partida de Mancala jogada com um link que vai e volta.
rules-page = Como jogar
rules-page-about = As regras do Mancala (Kalah), cada uma com um tabuleiro para experimentar.
tips-page = Truques para vencer
tips-page-about = As ideias que vencem no Mancala (Kalah) e um guia de aberturas, com tabuleiros que provam cada uma.
lesson-page = Primeira lição
lesson-page-about = Aprenda Mancala em dois minutos: como semear, a jogada extra, a captura e o final.
oware-rules-page = Como jogar Oware
oware-rules-page-about = As regras do Oware (awalé, abapa), cada uma com um tabuleiro para experimentar.
oware-tips-page = Truques para vencer no Oware
oware-tips-page-about = As seis ideias que vencem no Oware (awalé), com tabuleiros que provam cada uma.
oware-lesson-page = Primeira lição de Oware
oware-lesson-page-about = Aprenda Oware (awalé) em dois minutos: como semear, capturar, fazer cadeias, alimentar o adversário e terminar.
history-page = Histórico
history-page-about = Suas partidas de Mancala terminadas, com seu progresso, replays e backups.
replay-page = Replay
replay-page-about = Uma partida de Mancala, jogada a jogada.
review-page = Revisão
review-page-about = Uma partida de Mancala, com a explicação de cada erro.
analysis-page = Análise
analysis-page-about = Resolva qualquer posição de Mancala (Kalah), até com avalanche: o melhor turno, passo a passo.
puzzles-page = Enigmas
puzzles-page-about = Enigmas de Mancala (Kalah) com uma só resposta, provada. Todo dia há um novo.
practice-page = Treino
practice-page-about = Os seus próprios erros, para tentar de novo.
solver-page = Resolver um tabuleiro
solver-page-about = Não sabe o que jogar no Mancala do chat? Copie o tabuleiro, de captura ou de avalanche, e veja o melhor turno.
language = Idioma
language-note = As traduções foram feitas por um modelo de IA e podem ter erros. Para corrigir algum, envie o texto certo a quem publica este site.
language-failed = Seu idioma não carregou. Verifique a conexão e escolha-o de novo no menu.
start-loading = Montando o tabuleiro…
start-no-wasm = O Mancala precisa de WebAssembly, que está desligado ou não existe neste navegador.
start-no-script = O Mancala precisa de JavaScript e WebAssembly. Ative os dois para este site.
start-old-browser = O Mancala precisa de um navegador mais novo: o WebAssembly deste é antigo demais.
start-not-loaded = Um arquivo desta página não carregou. Verifique sua conexão e recarregue.
crash = Desculpe, algo deu errado. Sua partida está salva até a última jogada.
crash-reload = Recarregar e continuar
update-ready = Há uma nova versão. Sua partida e seu registro não se perdem.
update-other-tabs = Feche primeiro as outras abas do Mancala, para não atrapalhar nenhuma partida.
update-now = Atualizar
update-later = Depois
plain-rules-title = Regras do Mancala: como jogar Kalah
play-title = Mancala: jogue online, contra o computador ou um amigo
plain-strategy-title = Estratégia de Mancala: a melhor abertura e como vencer
plain-solver-title = Solucionador de Mancala para captura, avalanche e Oware
plain-oware-rules-title = Regras do Oware: como jogar Oware (awalé)
plain-oware-strategy-title = Estratégia de Oware: como vencer no Oware (awalé)
plain-strategy = Estratégia
plain-solver = Solucionador
plain-try = Experimente no tabuleiro
preview-picture = Um tabuleiro de Mancala de madeira, com sementes de vidro

## Counts and lists

seeds =
    { $count ->
        [0] { $count } sementes
        [one] { $count } semente
       *[other] { $count } sementes
    }
games =
    { $count ->
        [0] { $count } partidas
        [one] { $count } partida
       *[other] { $count } partidas
    }
move-count =
    { $count ->
        [0] { $count } jogadas
        [one] { $count } jogada
       *[other] { $count } jogadas
    }
number = { $count }
list-or = { $first } ou { $last }
list-comma = { $first }, { $last }
list-and = { $first } e { $last }
two-sentences = { $first } { $last }

## The players

you = Você
opponent = Adversário

## A game as it goes

play-computer = Computador
play-friend = Amigo
player-one = Jogador 1
player-two = Jogador 2
player-unnamed = Jogador
player-host = Anfitrião
player-guest = Convidado
name-with-role = { $name } ({ $role })
place-pit =
    { $who ->
        [you] Sua casa { $pit }
       *[other] Casa { $pit } { of-who }
    }
place-store =
    { $who ->
        [you] Seu depósito
       *[other] Depósito { of-who }
    }
place-with-seeds =
    { $count ->
        [0] { $place }, { $count } sementes
        [one] { $place }, { $count } semente
       *[other] { $place }, { $count } sementes
    }
sowing =
    { $who ->
        [you] Você semeia a casa { $pit }…
       *[other] { opening-who } semeia a casa { $pit }…
    }
sowing-in-brief = Semeando…
played-relay-again =
    { $who ->
        [you]
            { $count ->
                [one] Você jogou a casa { $pit }, guardou { $count } semente em { $lifts } etapas e ganhou uma jogada extra.
               *[other] Você jogou a casa { $pit }, guardou { $count } sementes em { $lifts } etapas e ganhou uma jogada extra.
            }
       *[other]
            { $count ->
                [one] { opening-who } jogou a casa { $pit }, guardou { $count } semente em { $lifts } etapas e ganhou uma jogada extra.
               *[other] { opening-who } jogou a casa { $pit }, guardou { $count } sementes em { $lifts } etapas e ganhou uma jogada extra.
            }
    }
played-relay =
    { $who ->
        [you]
            { $count ->
                [0] Você jogou a casa { $pit } e guardou { $count } sementes em { $lifts } etapas.
                [one] Você jogou a casa { $pit } e guardou { $count } semente em { $lifts } etapas.
               *[other] Você jogou a casa { $pit } e guardou { $count } sementes em { $lifts } etapas.
            }
       *[other]
            { $count ->
                [0] { opening-who } jogou a casa { $pit } e guardou { $count } sementes em { $lifts } etapas.
                [one] { opening-who } jogou a casa { $pit } e guardou { $count } semente em { $lifts } etapas.
               *[other] { opening-who } jogou a casa { $pit } e guardou { $count } sementes em { $lifts } etapas.
            }
    }
played-again =
    { $who ->
        [you] Você jogou a casa { $pit } e ganhou uma jogada extra.
       *[other] { opening-who } jogou a casa { $pit } e ganhou uma jogada extra.
    }
played-capture =
    { $who ->
        [you]
            { $count ->
                [one] Você jogou a casa { $pit } e capturou { $count } semente.
               *[other] Você jogou a casa { $pit } e capturou { $count } sementes.
            }
       *[other]
            { $count ->
                [one] { opening-who } jogou a casa { $pit } e capturou { $count } semente.
               *[other] { opening-who } jogou a casa { $pit } e capturou { $count } sementes.
            }
    }
played-no-capture =
    { $who ->
        [you] Você jogou a casa { $pit }. Sem captura: a casa em frente estava vazia.
       *[other] { opening-who } jogou a casa { $pit }. Sem captura: a casa em frente estava vazia.
    }
played-chain = Foi uma cadeia de casas com duas ou três sementes.
played =
    { $who ->
        [you] Você jogou a casa { $pit }.
       *[other] { opening-who } jogou a casa { $pit }.
    }
swept =
    { $who ->
        [you]
            { $count ->
                [0] Você recolheu { $count } sementes.
                [one] Você recolheu a última semente.
               *[other] Você recolheu as últimas { $count } sementes.
            }
       *[other]
            { $count ->
                [0] { opening-who } recolheu { $count } sementes.
                [one] { opening-who } recolheu a última semente.
               *[other] { opening-who } recolheu as últimas { $count } sementes.
            }
    }
event-free-turn =
    { $who ->
        [you] Você ganhou uma jogada extra.
       *[other] { opening-who } ganhou uma jogada extra.
    }
event-captured =
    { $who ->
        [you]
            { $count ->
                [0] Você capturou { $count } sementes.
                [one] Você capturou { $count } semente.
               *[other] Você capturou { $count } sementes.
            }
       *[other]
            { $count ->
                [0] { opening-who } capturou { $count } sementes.
                [one] { opening-who } capturou { $count } semente.
               *[other] { opening-who } capturou { $count } sementes.
            }
    }
event-stored =
    { $who ->
        [you]
            { $count ->
                [0] Você guardou { $count } sementes.
                [one] Você guardou { $count } semente.
               *[other] Você guardou { $count } sementes.
            }
       *[other]
            { $count ->
                [0] { opening-who } guardou { $count } sementes.
                [one] { opening-who } guardou { $count } semente.
               *[other] { opening-who } guardou { $count } sementes.
            }
    }
event-no-capture = Sem captura: a casa em frente estava vazia.
event-chain =
    { $who ->
        [you] Você capturou uma cadeia de { $count } sementes.
       *[other] { opening-who } capturou uma cadeia de { $count } sementes.
    }
event-skip = Um punhado grande pula a casa de onde saiu.
event-grand-slam = Grand slam: se for a fileira inteira, nada é capturado.
event-must-feed =
    { $who ->
        [you] A outra fileira está vazia: você precisa alimentá-la.
       *[other] A outra fileira está vazia: { the-who } precisa alimentá-la.
    }
event-may-repeat = Uma jogada repete o tabuleiro e acaba o jogo.
ending-cannot-feed = Não dava para alimentar a fileira vazia, então as últimas sementes ficam com o dono.
ending-majority = Um depósito já tinha o bastante para vencer, então cada lado ficou com a sua fileira.
ending-repetition = O tabuleiro se repetiu, então cada lado ficou com a sua fileira.
cheer-capture = Captura!
cheer-chain = Em cadeia!
cheer-go-again = De novo!
cheer-sweep = As últimas
turn-stored =
    { $count ->
        [one] Esse turno rendeu { $count } semente em { $moves } jogadas.
       *[other] Esse turno rendeu { $count } sementes em { $moves } jogadas.
    }
skipped-to-end = A partida pulou para o fim quando estava { $score }.
to-move =
    { $who ->
        [you] Sua vez.
       *[other] { opening-who } joga agora.
    }
status-win =
    { $who ->
        [you] Você venceu por { $score }.
       *[other] { opening-who } venceu por { $score }.
    }
status-draw = Empate, { $score }.
headline-win =
    { $who ->
        [you] Você venceu!
       *[other] { opening-who } venceu
    }
headline-draw = Deu empate
won-by-resignation = Você venceu: { $name } desistiu
both-resigned = Empate: os dois desistiram
resigned =
    { $who ->
        [you] Você desistiu
       *[other] { opening-who } desistiu
    }
past-win =
    { $who ->
        [you] Você venceu por { $score }
       *[other] { opening-who } venceu por { $score }
    }
past-draw = Empate em { $score }
score = { $first }–{ $last }
decided =
    { $who ->
        [you] Você tem mais da metade das sementes!
       *[other] { opening-who } tem mais da metade das sementes.
    }
warning-one = Cuidado: a casa { $pit } pode ser capturada.
warning-several = Cuidado: as casas { $pits } podem ser capturadas.
read-out =
    { $who ->
        [you] Suas casas 1 a 6: { $counts }. Depósito: { $store }.
       *[other] Casas 1 a 6 { of-who }: { $counts }. Depósito: { $store }.
    }
tag-capture = Captura { $count }
tag-ends = Fim de jogo
tag-free-turn = Jogada extra
tag-no-capture = Sem captura
tag-grand-slam = Grand slam
tag-skipped = Pulada
tag-too-short = Não chega
tag-lift = Etapa { $number }
tag-step = { $step }.º
listed-move-marked = { $place }, jogada { $number }, { $fault }
listed-move = { $place }, jogada { $number }

## The result

result-near-miss = Foi por pouco!
result-find-win = Ache a jogada que vence
result-find-draw = Ache a jogada que salva
result-quote = “{ $line }”

## Faces and reactions

face-title = Escolha seu avatar
face-change = Mude seu avatar
face-seed = Semente
face-cat = Gato
face-frog = Sapo
face-bear = Urso
face-panda = Panda
face-penguin = Pinguim
face-lion = Leão
face-robot = Robô
react = Reagir
reaction-hello = Oi!
reaction-good-luck = Boa sorte!
reaction-nice-move = Boa jogada!
reaction-oops = Opa!
reaction-thanks = Valeu!
reaction-good-game = Bom jogo
reaction-said = { $name }: { $words }
reactions-show = Mostrar as reações do meu amigo
reactions-wait = Espere um pouco para mandar outra.
reactions-used-up = Acabaram as reações desta partida.
reaction-not-sent = Sua reação não foi enviada.

## What the computer's characters say

chatter-gentle =
    { $moment ->
        [greeting]
            { $line ->
                [0] Oi! Quer brincar comigo?
                [1] Eu gosto das que brilham.
               *[2] Um, dois… e depois?
            }
        [capture]
            { $line ->
                [0] Ué! Cadê elas?
                [1] Nossa, quantas!
               *[2] Como você fez isso?
            }
        [run]
            { $line ->
                [0] De novo? Oba!
                [1] Pula, pula, pula!
               *[2] Como você vai rápido!
            }
        [pleased]
            { $line ->
                [0] Fui eu que fiz isso?
                [1] Olha, peguei algumas!
               *[2] Oh! Que sorte a minha!
            }
        [beaten]
            { $line ->
                [0] Você conseguiu! Viva!
                [1] Foi divertido!
               *[2] Você joga muito bem!
            }
       *[thanks]
            { $line ->
                [0] Que legal! De novo?
                [1] Adorei brincar com você!
               *[2] Vamos jogar mais uma?
            }
    }

chatter-beginner =
    { $moment ->
        [greeting]
            { $line ->
                [0] Vamos, vamos!
                [1] Adoro um bom punhado!
               *[2] Um, dois, três e… semear!
            }
        [capture]
            { $line ->
                [0] Ei, eu gostava desse monte!
                [1] Eita! Essa eu não vi.
               *[2] Opa, lá se vão elas!
            }
        [run]
            { $line ->
                [0] Ainda é sua vez? Uau!
                [1] Ninguém segura você!
               *[2] Me ensina isso!
            }
        [pleased]
            { $line ->
                [0] Oba, sementes!
                [1] Estou crescendo!
               *[2] Olha, deu certo!
            }
        [beaten]
            { $line ->
                [0] Uau, você me pegou!
                [1] Vou crescer, você vai ver!
               *[2] Que jogão!
            }
       *[thanks]
            { $line ->
                [0] Ufa! Mais uma?
                [1] Que emoção!
               *[2] Vamos jogar de novo!
            }
    }

chatter-apprentice =
    { $moment ->
        [greeting]
            { $line ->
                [0] Andei treinando!
                [1] Trouxe meu caderno.
               *[2] Como era mesmo?
            }
        [capture]
            { $line ->
                [0] Ah! Esse truque eu sabia.
                [1] Ai! Meu monte!
               *[2] Preciso anotar isso.
            }
        [run]
            { $line ->
                [0] Isso está no capítulo dois!
                [1] Que conta caprichada!
               *[2] Espera, estou anotando!
            }
        [pleased]
            { $line ->
                [0] Lembrei!
                [1] Igualzinho ao livro!
               *[2] Treinar vale a pena!
            }
        [beaten]
            { $line ->
                [0] De volta aos livros!
                [1] Aprendi muito. Valeu!
               *[2] Nota dez para você!
            }
       *[thanks]
            { $line ->
                [0] Obrigado pela aula!
                [1] Vamos estudar mais uma?
               *[2] Foi um bom treino!
            }
    }

chatter-classic =
    { $moment ->
        [greeting]
            { $line ->
                [0] Que bom ver você!
                [1] Puxe uma cadeira.
               *[2] Vamos jogar?
            }
        [capture]
            { $line ->
                [0] Pegou no ar!
                [1] Opa, essa foi boa!
               *[2] Essa eu não farejei.
            }
        [run]
            { $line ->
                [0] Você está com tudo!
                [1] Contou direitinho!
               *[2] Sem pressa. Eu fico sentado.
            }
        [pleased]
            { $line ->
                [0] Estas eu vou enterrar.
                [1] Devagar e sempre.
               *[2] Até abanei o rabo.
            }
        [beaten]
            { $line ->
                [0] Jogou bem! Toca aqui!
                [1] Você mereceu.
               *[2] Tiro o chapéu para você.
            }
       *[thanks]
            { $line ->
                [0] Bom jogo! Mais um?
                [1] Obrigado pela partida!
               *[2] É sempre um prazer.
            }
    }

chatter-strong =
    { $moment ->
        [greeting]
            { $line ->
                [0] Adoro um desafio.
                [1] Fique de olho!
               *[2] Vamos complicar um pouco.
            }
        [capture]
            { $line ->
                [0] Você enganou a raposa!
                [1] Hum, que esperteza!
               *[2] Caí direitinho.
            }
        [run]
            { $line ->
                [0] Que patas ligeiras!
                [1] Isso sim é astúcia.
               *[2] Eu vi o seu truque.
            }
        [pleased]
            { $line ->
                [0] Dei o bote!
                [1] Eu estava de olho nessas.
               *[2] Um truquezinho meu.
            }
        [beaten]
            { $line ->
                [0] Pegou a raposa! Parabéns.
                [1] Nada escapa de você.
               *[2] Uma vitória esperta!
            }
       *[thanks]
            { $line ->
                [0] Boa corrida! Mais uma?
                [1] Você me deu trabalho.
               *[2] Volte para jogar outra!
            }
    }

chatter-expert =
    { $moment ->
        [greeting]
            { $line ->
                [0] Vamos pensar um pouco.
                [1] Bela hora para uma partida.
               *[2] Eu tenho um plano. E você?
            }
        [capture]
            { $line ->
                [0] Uh-uh! Bem observado.
                [1] Sábia escolha.
               *[2] Muito instrutivo.
            }
        [run]
            { $line ->
                [0] Uma bela contagem.
                [1] Uma sequência elegante.
               *[2] Você planejou bem.
            }
        [pleased]
            { $line ->
                [0] A paciência compensa.
                [1] Tudo parte do plano.
               *[2] Como eu esperava.
            }
        [beaten]
            { $line ->
                [0] Você viu mais longe que eu.
                [1] Eu me curvo a você.
               *[2] Uma partida para lembrar.
            }
       *[thanks]
            { $line ->
                [0] Você me fez pensar. Agradeço.
                [1] Cada partida ensina algo.
               *[2] Vamos pensar de novo?
            }
    }

chatter-master =
    { $moment ->
        [greeting]
            { $line ->
                [0] Boas-vindas, viajante.
                [1] Eu tenho tempo.
               *[2] Cada semente conta.
            }
        [capture]
            { $line ->
                [0] Um passo ousado.
                [1] As pedras se movem.
               *[2] Você escala bem.
            }
        [run]
            { $line ->
                [0] Como um riacho da serra.
                [1] Passo a passo.
               *[2] Você achou a trilha.
            }
        [pleased]
            { $line ->
                [0] Sementes rolam morro abaixo.
                [1] Devagar, devagar.
               *[2] A neve se assenta.
            }
        [beaten]
            { $line ->
                [0] Você chegou ao topo.
                [1] Pouca gente sobe tão alto.
               *[2] A montanha se curva.
            }
       *[thanks]
            { $line ->
                [0] Agradeço pela escalada.
                [1] Estarei aqui.
               *[2] A trilha está sempre aberta.
            }
    }

## Choosing a game

sheet-title = Nova partida
sheet-change = Mudar o adversário ou as regras
sheet-first-move = Quem começa
sheet-against = Jogar contra
sheet-play-a-friend = Jogar a dois
sheet-by-link-note = Jogue o seu turno, envie o link por chat ou e-mail e receba outro de volta.
sheet-your-name = Seu nome
sheet-face-to-face = Jogar frente a frente
sheet-allow-hints = Permitir dicas
sheet-start = Começar
sheet-crowns-note = Para ganhar uma coroa, vença com as regras padrão, sem dicas e sem desfazer. Há uma para quando você começa e outra para quando joga em segundo. No Kalah, Mestre só tem a primeira. O desafio de um amigo não dá coroa.
sheet-avalanche-note = Na avalanche, um primeiro turno perfeito costuma decidir a partida. Os níveis mais altos devem encontrá-lo se começarem, ou se você der essa chance.
sheet-unbeatable = Quando Mestre começa, é impossível vencê-lo.
sheet-abandon = Começar uma nova partida?
sheet-abandon-text = A partida que você está jogando será apagada e não vai contar.
sheet-which-board = Você pode repetir este tabuleiro ou jogar em um novo.
sheet-board-is-ready = O tabuleiro já está montado para uma nova partida.
sheet-new-board = Novo tabuleiro
sheet-game = Jogo
game-kalah = Kalah
game-oware = Oware
sheet-more-options = Mais opções
sheet-starts =
    { $who ->
        [you] Você começa
       *[other] { opening-who } começa
    }
sheet-next-opponent = Próximo
sheet-crowns-standard = As coroas só são ganhas com as regras padrão.
sheet-crowns-brief = Vença sem dicas e sem desfazer para ganhar uma coroa: uma por jogar primeiro e outra por jogar em segundo.
sheet-seeds-per-pit = Sementes por casa
sheet-capture = Capturas
sheet-board = Sementes no início
sheet-head-start = Vantagem: sementes que já começam no depósito
sheet-head-start-for = Para quem
sheet-abandon-yes = Começar nova partida
sheet-mode-computer = Computador
sheet-mode-beside = Mesma tela
sheet-mode-by-link = Online
level-gentle = Gentil
level-beginner = Iniciante
level-apprentice = Aprendiz
level-classic = Clássico
level-strong = Forte
level-expert = Craque
level-master = Mestre
character-gentle = Ainda está aprendendo a contar
character-beginner = Adora um bom punhado e erra muito
character-apprentice = Sabe os truques, mas esquece muito
character-classic = Firme. Pensa uma jogada à frente
character-strong = Tem bom olho, mas cai em truques
character-expert = Pensa adiante e quase nunca erra
character-master-proven = Está provado: se começa, é imbatível
character-master = Pensa fundo. Sem prova nestas regras
character-master-oware = Pensa muito fundo. Muito difícil de vencer
sheet-take-turns = Alternar
crown-first-held = Coroa por jogar primeiro: conquistada
crown-first-missing = Coroa por jogar primeiro: falta conquistar
crown-second-held = Coroa por jogar em segundo: conquistada
crown-second-missing = Coroa por jogar em segundo: falta conquistar
new-crown-first = Uma coroa por vencer { $level }!
new-crown-second = Uma coroa por vencer { $level } jogando em segundo!
shortfall-practice = Foi só um treino, por isso não conta em Vitórias.
shortfall-challenge = Desafios não dão coroa.
shortfall = Para ganhar uma coroa, vença { $needs }.
need-standard-rules = com as regras padrão
need-no-head-start = sem vantagem
need-no-hint = sem dicas
need-no-warnings = sem avisos de captura
need-no-undo = sem desfazer
sheet-start-against = Começar contra { $level }
next-same-challenge = Tentar o desafio de novo
next-same-board = Mesmo tabuleiro
next-level = A seguir: enfrentar { $level }
next-head-start = A seguir: { $count } sementes de vantagem
next-no-head-start = A seguir: sem vantagem
easier-level = Tentar alguém mais fácil: { $level }
easier-head-start = Jogar com { $count } sementes de vantagem
easier-give-less = Dar só { $count } de vantagem
easier-give-none = Tentar sem dar vantagem
sheet-no-head-start = Não
sheet-deal-even = Iguais em todas as casas
sheet-deal-random = Sorteadas, igual para os dois
sheet-deal-fair = Sorteadas, sem favorecer quem começa
variant-standard = Captura padrão
variant-empty-capture = Captura sempre
variant-no-capture = Sem captura
variant-avalanche = Avalanche

## Challenges

challenge-send = Desafiar um amigo
challenge-send-answer = Enviar seu placar
challenge-answer = Aceitei o seu desafio: fiz { $ours } e você fez { $theirs }.
challenge-ask-to-take = Aceita o desafio?
challenge-take = Aceitar o desafio
challenge-own = Este é o seu próprio desafio, como seu amigo vai vê-lo.
challenge-leave = Nova partida
challenge-you = Sua partida
challenge-challenger = Partida do amigo
challenge-won = Venci o nível { $level } por { $score }. Você consegue fazer melhor?
challenge-drew = Empatei com o nível { $level } em { $score }. Você consegue fazer melhor?
challenge-greeting =
    { $count ->
        [0] Seu amigo juntou { $count } sementes. Você consegue mais?
        [one] Seu amigo juntou { $count } semente. Você consegue mais?
       *[other] Seu amigo juntou { $count } sementes. Você consegue mais?
    }
challenge-question =
    { $count ->
        [0] Seu amigo juntou { $count } sementes contra { $level }.
        [one] Seu amigo juntou { $count } semente contra { $level }.
       *[other] Seu amigo juntou { $count } sementes contra { $level }.
    }
challenge-outcome = Desafio: você { $ours }, amigo { $theirs }
challenge-scores = Seu amigo aceitou o seu desafio: você { $ours }, seu amigo { $theirs }.
challenge-to-beat = Desafio: passar de { $theirs }
challenge-verdict-greater = Você juntou mais que seu amigo!
challenge-verdict-equal = Você empatou com seu amigo.
challenge-verdict-less = Seu amigo juntou mais.
challenge-replay = { $whose }: { $seeds }

## Games by link, and links that go wrong

links-link = Link
links-copy = Copiar link
links-copied = Link copiado.
links-not-copied = O navegador não deixou copiar. Copie manualmente o texto selecionado.
links-share = Compartilhar
links-share-title = Compartilhar um link
links-send = Enviar
links-send-result = Envie o resultado, para seu amigo ver como terminou.
links-rematch = Revanche
links-paste = Colar o link de um amigo
links-paste-briefly = Colar um link
links-open = Abrir
links-paste-note = O app na tela inicial do telefone guarda as suas próprias partidas, e os links podem abrir no navegador, fora dele. Copie o link lá e cole aqui.
links-how-it-works = Jogue o seu turno e envie o link que aparecer. Seu amigo responde da mesma forma, com outro link. Não é preciso ter conta: a partida fica nos links e neste navegador.
links-accept = Vamos jogar
links-old-link = Esse link é antigo. A partida agora está assim.
links-own-link = Esse é o link que você enviou. É a vez do seu amigo.
links-ended-otherwise = As jogadas desse link são diferentes das desta partida, que já terminou e fica como está.
links-kept-ours = Seu amigo tem a outra versão. Com o seu próximo link, ele poderá escolher esta.
links-undone = Se você já enviou esse turno, envie o novo e avise seu amigo.
links-conflict = Duas versões desta partida
links-keep-ours = Ficar com esta
links-deleted = Esta partida foi apagada
links-leave-deleted = Deixar apagada
links-whose-side = O link pode trazê-la de volta. Qual é o seu lado?
links-not-found = Página não encontrada
links-broken = Este link não funciona
links-unharmed = Sua partida e seu registro estão como você deixou.
links-back-to-game = Voltar à sua partida
links-unsent-ask = Você já enviou o resultado?
links-unsent-text = Sem ele, a partida não termina para o seu amigo. Você também pode enviar depois, pelo histórico.
links-unsent-yes = Começar a revanche
side-first = Eu joguei primeiro
side-second = Eu joguei em segundo
side-first-named = Sou { $name } e joguei primeiro
side-second-named = Sou { $name } e joguei em segundo
links-send-invitation = Envie o convite. Seu amigo começa.
links-send-turn = Envie o seu turno. Seu amigo responde com outro link.
waiting-unnamed = Sua vez com um amigo
waiting-named = Sua vez com { $name }
waiting-for = Esperando { $name }
waiting-more = +{ $count } em andamento
invited = Um amigo convida você para jogar Mancala
invited-by = { $name } convida você para jogar Mancala
terms-hints = { $rules }. Dicas permitidas.
terms-no-hints = { $rules }. Sem dicas.
terms-you-start = Você começa.
terms-friend-starts = Você joga em segundo.
version-here =
    { $count ->
        [0] Aqui: { $count } jogadas
        [one] Aqui: { $count } jogada
       *[other] Aqui: { $count } jogadas
    }
version-cause = O link e este navegador não combinam a partir da jogada { $number }, provavelmente porque uma jogada foi desfeita depois de enviada. Qual versão deve continuar?
version-in-link =
    { $count ->
        [0] No link: { $count } jogadas
        [one] No link: { $count } jogada
       *[other] No link: { $count } jogadas
    }
version-take = Usar a do link
links-ignored = Esta parte do link não foi entendida e ficou de fora: { $parameters }
links-no-such-page = Não existe nenhuma página chamada “{ $page }”.
link-too-long = Tem mais de { $count } caracteres.
link-cut-off = O link está cortado. Peça ao seu amigo para enviá-lo de novo, inteiro.
link-changed = O link foi alterado depois de criado. Peça ao seu amigo para enviá-lo de novo.
link-not-a-number = No link, “{ $field }” precisa ser um número.
link-no-such-day = Esse dia não existe no calendário.
link-head-start = A vantagem é de 2, 4 ou 6 sementes.
link-no-fair-board = O tabuleiro justo só funciona com 4 sementes, captura padrão e sem vantagem.
link-never-played = A partida deste link não segue as regras. Peça ao seu amigo para enviá-lo de novo.
cannot-be-read = Não foi possível ler: { $cause }.
links-loaded-moves =
    { $count ->
        [0] Partida de { $count } jogadas carregada.
        [one] Partida de { $count } jogada carregada.
       *[other] Partida de { $count } jogadas carregada.
    }
paste-nor-a-game = Também não é uma partida: { $cause }.
paste-empty = Ainda não há nada na caixa.
paste-no-numbers = Isso não é um tabuleiro, nem uma lista de jogadas, nem um link do Mancala.
paste-no-link = Isso não é um link do Mancala. Copie o endereço inteiro.
paste-no-game = Esse link não tem nenhuma partida.
paste-board-or-moves = Esses números podem ser um tabuleiro ou uma lista de jogadas. Escreva as jogadas sem espaços, ou o tabuleiro como <6,0,0,…>.
paste-friends-link = Esse é o link que seu amigo enviou. Ele já aparece no tabuleiro.
paste-this-page = Esse é o link desta página.

## Live games

live-sheet-note = Envie um só link ao seu amigo, e cada um vê as jogadas do outro na hora.
live-get-link = Criar o link
live-invite = Convide seu amigo
live-invite-note = Envie este link. Quem abrir vai jogar com você.
live-invitation = Venha jogar Mancala comigo! Abra este link para começarmos:
live-our-game = Aqui está a nossa partida de Mancala:
live-has-joined = { $name } entrou na partida.
live-game-link = O link para o seu amigo
live-game-link-note = Se o seu último turno não aparecer para o seu amigo, ele está neste link.
live-scan = Estão na mesma sala? Seu amigo pode ler este código.
live-qr-code = O link em código QR
live-privacy = Qualquer pessoa com este link pode entrar. Sua partida é criptografada. O servidor que a transmite vê o seu endereço de internet e quando você joga, mas não vê nomes nem jogadas.
live-show-link = Mostrar o link
live-change-name = Seu nome e avatar
live-save-name = Pronto
live-change-seat = Não é você? Escolha de novo
live-who = Quem é você?
live-who-text = Esta partida já tem dois jogadores.
live-i-am = Sou { $name }
live-i-am-host = Eu enviei o convite
live-i-am-guest = Eu recebi o convite
live-watch = Só assistir
live-join = Entrar na partida
live-i-play = Sou um dos jogadores
live-moved-elsewhere = Seu lado jogou em outro navegador.
live-resign = Desistir
live-same-board = Revanche, mesmo tabuleiro
live-accept = Aceitar a revanche
live-withdraw = Cancelar o pedido
live-decline = Agora não
live-resign-ask = Desistir desta partida?
live-resign-text = Seu amigo vence, e você pode pedir revanche.
live-status-connecting = Conectando…
live-status-reconnecting = Reconectando…
live-status-sending = Enviando…
live-status-sent = Enviado
live-status-seen = Visto
live-status-not-sent = Não enviado
live-status-not-seen = Não visto
live-status-watching = Assistindo
live-active = { $name } esteve aqui { $time }
live-active-now = { $name } esteve aqui agora
live-not-sent = Ainda não enviado. Espere ou envie este link.
live-not-seen = { $name } ainda não viu. Envie este link.
live-daily-limit = Acabaram as jogadas ao vivo de hoje. Envie este link.
live-reconnecting-link = Reconectando. Espere ou envie este link.
live-reconnecting = Reconectando. Sua partida está segura.
live-waiting = Esperando o seu amigo.
live-your-friend = Seu amigo
live-offer = { $name } quer revanche.
live-offer-same = { $name } quer revanche no mesmo tabuleiro.
live-withdrawn = { $name } não quer mais revanche.
live-declined = { $name } recusou a revanche.
live-asked = { $name } ainda não respondeu à revanche.
live-accepted = { $name } aceitou a revanche.
live-score = Partidas ganhas: { $first } { $ours }, { $last } { $theirs }

## Boards and moves that cannot be read

bad-choice = “{ $found }” não é uma destas opções: { $choices }
bad-variant = a avalanche não tem capturas, por isso não pode ser jogada com uma regra de captura
bad-kalah-only = a captura e o jeito de semear só podem ser escolhidos no Kalah
bad-count = número { $place } da posição: “{ $found }” não é uma quantidade de sementes de 0 a 72
bad-length = uma posição tem 15 números (o 6, os dois depósitos e as doze casas) ou, sem os sinais < e >, 14 (cada fileira e depois o seu depósito) ou só as 12 casas, mas esta tem { $count }
bad-size = uma posição começa com 6, o número de casas de cada lado, mas esta começa com { $found }
bad-total = a posição tem { $count } sementes, e o máximo é 72
bad-pit = jogada { $number }: “{ $found }” não é uma casa de 1 a 6
bad-empty-pit = jogada { $number }: a casa { $pit } está vazia
bad-must-feed = jogada { $number }: a casa { $pit } não chega à outra fileira, que está vazia e precisa ser alimentada
bad-game-over = jogada { $number }: a partida já terminou
bad-number = jogada { $number }: com as casas do Norte numeradas de 8 a 13, { $found } não é uma casa de quem joga
bad-letter = jogada { $number }: com as casas do Sul de A a F e as do Norte de G a L, “{ $found }” não é uma casa de quem joga
bad-ambiguous = jogada { $number }: isto pode ser lido de duas formas. Escreva { $digits } se cada algarismo for uma jogada, ou { $numbers } se as casas do Norte forem numeradas de 8 a 13

## The record

record-title = Seu registro
record-wins = Vitórias
record-best = Recorde
record-recent = Partidas recentes
record-no-games = Ainda sem resultados.
record-none-counted = Nenhuma partida contra o computador ainda.
record-stays-here = Seu registro fica neste navegador.
record-restart = Reiniciar Vitórias
record-restart-ask = Reiniciar Vitórias do zero?
record-restart-text = O Recorde e o seu histórico ficam como estão.
record-reading = Lendo suas partidas…
record-empty = Cada partida que você terminar fica guardada aqui, para ver o replay e a revisão.
record-under-way = Partidas em andamento com amigos
record-finished = Partidas terminadas
record-against-computer = Contra o computador
record-games-apart = Contra o computador: { $counted }. Com amigos ou de treino: { $others }.
record-show-more = Mostrar mais
record-opponent = Adversário
record-result = Resultado
record-rules = Regras
record-any = Tudo
record-win-rate = Taxa de vitórias
record-streak = Vitórias seguidas
record-daily-streak = Dias seguidos
record-crowns = Coroas
record-longest-streak = Maior sequência
record-delete = Apagar esta partida
record-delete-ask = Apagar esta partida?
record-delete-yes = Apagar a partida
record-crowned = Valeu uma coroa
record-form = Sua precisão
record-form-note = Ela é calculada depois de cada partida contra o computador.
record-grading = Calculando sua precisão…
record-delete-win = Ela será apagada para sempre e não vai contar em Vitórias. O Recorde e as suas coroas ficam.
record-delete-live = Seu amigo não será avisado e vai ficar esperando. Em vez disso, você pode desistir.
record-delete-other = Ela será apagada deste navegador para sempre.
percent = { $percent }%
accuracy = Precisão de { $percent }%
accuracy-lately = Ultimamente você joga como { $level }.
accuracy-up = Subiu: antes era { $percent }%.
accuracy-down = Caiu: antes era { $percent }%.
accuracy-trend =
    { $count ->
        [0] Sua precisão em { $count } partidas
        [one] Sua precisão em { $count } partida
       *[other] Sua precisão em { $count } partidas, a partir da mais antiga
    }
record-practise = Treinar com seus erros ({ $count })
record-outcomes-win = Vitórias
record-outcomes-draw = Empates
record-outcomes-loss = Derrotas
record-total-win = Ganhas
record-total-draw = Empatadas
record-total-loss = Perdidas
record-against-friend = Amigos
record-against-practice = Treino
record-rule-set-standard = Padrão
record-rule-set-house = Regras especiais
record-not-played = Ainda sem partidas
record-won-share = Venceu { $won } de { $count }
against-two = { $first } e { $last }
against-live = { $name } (ao vivo)
against-by-link = { $name } (por link)
row-win = Vitória, { $score } contra { $against }
row-draw = Empate, { $score } contra { $against }
row-loss = Derrota, { $score } contra { $against }
row-invitation = Convite ainda não aberto
row-your-move = Sua vez · { $against }
row-waiting = Esperando resposta · { $against }
row-watching = Assistindo · { $against }
row-skipped = Pulou para o fim em { $score }
row-hint = Com dica
row-warnings = Com avisos de captura
row-undo = Jogada desfeita
row-starter =
    { $who ->
        [you] Você começou
       *[other] { opening-who } começou
    }

## Backups

backup-title = Backup
backup-note = Seu registro fica neste navegador, que pode apagá-lo depois de um tempo sem visitas. Um backup protege o registro, com seus enigmas e partidas em andamento, e serve para levá-lo a outro aparelho. Ao carregar um backup, o registro dele se junta a este.
backup-save = Salvar um backup
backup-load = Carregar um backup
backup-loading = Carregando o backup…
backup-load-stopped = O registro foi apagado, por isso o backup não foi carregado.
backup-not-saved = O navegador não deixou salvar o arquivo.
backup-not-read = Nada foi carregado: o navegador não conseguiu ler o arquivo.
backup-erase = Apagar o registro
backup-erase-ask = Apagar todo o seu registro?
backup-erase-text = Todas as partidas terminadas, todas as partidas por link, as Vitórias, o Recorde, suas coroas, seus enigmas e seu progresso no curso vão desaparecer deste navegador para sempre, a não ser que você tenha um backup.
backup-discard = Apagar dados ilegíveis
backup-discard-ask = Apagar os dados ilegíveis?
backup-discard-text = Eles estão danificados, ou são de uma versão mais nova, que ainda poderia lê-los. O resto do seu registro fica.
backup-cannot-save = Este navegador não consegue salvar: o armazenamento está cheio ou bloqueado. Você pode continuar jogando. As novas partidas serão salvas assim que houver espaço, mas se perdem se você fechar a aba antes.
storage-newer =
    { $count ->
        [one] Não foi possível ler { $count } item salvo, de uma versão mais nova do Mancala. Nada foi apagado.
       *[other] Não foi possível ler { $count } itens salvos, de uma versão mais nova do Mancala. Nada foi apagado.
    }
storage-damaged =
    { $count ->
        [one] Não foi possível ler { $count } item salvo: os dados estão danificados. Nada foi apagado.
       *[other] Não foi possível ler { $count } itens salvos: os dados estão danificados. Nada foi apagado.
    }
unreadable-newer = os dados são de uma versão mais nova do Mancala (formato { $format })
unreadable-cut-off = o texto está cortado na linha { $line }
unreadable-garbled = o texto está danificado na linha { $line }
unreadable-incomplete = falta uma parte
unreadable-score = o resultado não é formado por dois números
unreadable-field = o que aparece em “{ $field }” não faz sentido
unreadable-wrong-score = o resultado não corresponde às jogadas
unreadable-unfinished = a partida não terminou
unreadable-date = a data está faltando ou é impossível
file-too-large = o arquivo tem mais de { $megabytes } MB, e nenhum backup é tão grande
file-empty = o arquivo está vazio
file-foreign = o arquivo não é um backup do Mancala. Escolha o que termina em .json e, se ele estiver em um zip, extraia-o primeiro
file-text-in-front = o arquivo tem outro texto antes do backup, que começa com “{ $text }”. Apague tudo antes da primeira {"{"} e depois da última {"}"}
file-list-too-long = o arquivo tem mais de { $count } itens em “{ $list }”
file-refused = Nada foi carregado: { $cause }. Seu registro não mudou.
restored-wins-rose = As Vitórias passaram de { $before } para { $after }.
restored-wins-same = As Vitórias continuam em { $after }.
restored-wins-fell = As Vitórias passaram de { $before } para { $after }, porque foram reiniciadas no backup.
restored-best-same = O Recorde continua em { $after }.
restored-best-changed = O Recorde passou de { $before } para { $after }.
restored-games =
    { $count ->
        [0] { $count } partidas adicionadas.
        [one] { $count } partida adicionada.
       *[other] { $count } partidas adicionadas.
    }
restored-crowns =
    { $count ->
        [0] { $count } coroas adicionadas.
        [one] { $count } coroa adicionada.
       *[other] { $count } coroas adicionadas.
    }
restored-current = A partida do seu tabuleiro já tinha terminado no backup, por isso terminou aqui também.
restored-under-way =
    { $count ->
        [0] { $count } partidas em andamento adicionadas.
        [one] { $count } partida em andamento adicionada.
       *[other] { $count } partidas em andamento adicionadas.
    }
restored-puzzles =
    { $count ->
        [0] { $count } enigmas resolvidos adicionados.
        [one] { $count } enigma resolvido adicionado.
       *[other] { $count } enigmas resolvidos adicionados.
    }
restored-course = Os passos do curso que estavam no backup foram adicionados.
restored-dailies = Os enigmas diários do backup foram adicionados.
restored-settings = As configurações do backup foram aplicadas, menos as que você escolheu aqui.
restored-known =
    { $count ->
        [one] { $count } partida foi ignorada, porque já estava no seu registro.
       *[other] { $count } partidas foram ignoradas, porque já estavam no seu registro.
    }
restored-left-out =
    { $count ->
        [one] { $count } partida em andamento ficou de fora, porque substituiria uma daqui.
       *[other] { $count } partidas em andamento ficaram de fora, porque substituiriam outras daqui.
    }
restored-bad-under-way =
    { $count ->
        [one] Não foi possível ler { $count } partida em andamento.
       *[other] Não foi possível ler { $count } partidas em andamento.
    }
restored-bad-puzzles = Enigmas resolvidos que não foi possível ler: { $count }.
restored-no-room =
    { $count ->
        [one] Não foi possível salvar { $count } partida, a mais antiga, de { $date }: o armazenamento deste navegador está cheio ou bloqueado. Guarde o arquivo.
       *[other] Não foi possível salvar { $count } partidas, as mais antigas, até { $date }: o armazenamento deste navegador está cheio ou bloqueado. Guarde o arquivo.
    }
restored-refused = Partida { $number } recusada: { $cause }.
restored-refused-more =
    { $count ->
        [one] Mais { $count } foi recusada.
       *[other] Mais { $count } foram recusadas.
    }
restored-damaged-text = Algumas letras do arquivo estavam danificadas. Um nome pode mostrar � no lugar delas.

## The rules

rules-standard = Regras padrão
rules-title = Como jogar
rules-full-rules = Regras completas
rules-shown-for = Regras mostradas
rules-tips = Truques para vencer
rules-tips-lead = Cada truque vem com uma posição que prova que ele funciona. Jogue a casa marcada, ou tente outra e veja o que acontece.
rules-first-seat = A abertura, jogando primeiro
rules-second-seat = A abertura, jogando em segundo
rules-six-seeds = A abertura com seis sementes por casa
rules-practice-note = Isto é um treino e não conta como vitória.
rules-more = É bom saber
rules-questions = Perguntas
rules-seeds =
    { $count ->
        [one] { $count } semente por casa
       *[other] { $count } sementes por casa
    }
rules-random = Tabuleiro sorteado
rules-fair = Tabuleiro justo
rules-head-start =
    { $who ->
        [you] Vantagem de { $count } para você
       *[other] Vantagem de { $count } para { the-who }
    }
rules-practice = Treino
rules-capture-standard = Capturar só se a casa em frente tiver sementes
rules-capture-empty = Capturar mesmo com a casa em frente vazia
rules-capture-none = Nunca capturar
rules-landing-standard = Se a última semente cair em uma casa vazia do seu lado, e a casa em frente tiver sementes, guarde todas no depósito. Sem nada em frente, a semente fica onde caiu.
rules-landing-empty-capture = Se a última semente cair em uma casa vazia do seu lado, guarde-a no depósito com as da casa em frente. Ela é guardada mesmo sem nada em frente.
rules-landing-no-capture = Nada é capturado: a semente fica onde cai.
rules-landing-avalanche = Se a última semente cair junto de outras, em qualquer fileira, pegue todas e continue semeando, até parar no seu depósito ou em uma casa vazia. Nada é capturado.
rules-landing-oware = Se a última semente completar 2 ou 3 em uma casa do adversário, capture essa casa e as de duas ou três logo antes dela.
yours-upright = A coluna da esquerda e o depósito de baixo são seus.
yours-across = A fileira mais perto de você e o depósito da direita são seus.
start-head-start = { rules-head-start }.
start-fair = Este é um tabuleiro justo. Ele é desigual de propósito, para não favorecer quem começa.
start-random = Este é um tabuleiro sorteado. Os dois lados começam com as mesmas casas.
start-own = Esta partida começa com um tabuleiro personalizado.
start-even =
    { $count ->
        [one] Cada lado tem seis casas com { $count } semente cada.
       *[other] Cada lado tem seis casas com { $count } sementes cada.
    }
brief-sowing = Escolha uma casa e semeie no sentido anti-horário, uma semente em cada buraco. Pule o depósito do adversário.
brief-free-turn = Se a última semente cair no seu depósito, jogue de novo.
brief-ending = Quando as casas de um dos lados ficam vazias, cada um guarda o que sobrou nas suas. Vence o depósito mais cheio.
brief-oware-sowing = Escolha uma casa e semeie no sentido anti-horário, uma semente em cada casa. Pule os dois depósitos e a casa de onde você saiu.
brief-oware-feeding = Nunca deixe o adversário sem nada: uma jogada que levaria toda a fileira dele não captura nada, e uma fileira vazia precisa ser alimentada.
brief-oware-ending = Vence quem junta 25 sementes. A partida também termina se não der para alimentar uma fileira vazia, ou se o tabuleiro se repetir. Cada lado fica então com a sua fileira.
rules-aim = Junte no seu depósito mais sementes que o adversário.
rules-oware-aim = Capture 25 das 48 sementes. Os depósitos só guardam o que é capturado.
lesson-step = Passo { $step } de { $steps }
about-winning = Quem vence
about-winning-text = Vence o depósito mais cheio. Se ficarem iguais, é empate. Passar da metade das sementes já decide a partida. Você pode continuar jogando ou pular para o fim.
about-controls = Controles
about-controls-text = As casas que você pode jogar ficam acesas. Toque em uma para semear. Para ver onde as sementes vão cair, aponte para a casa ou deixe o dedo sobre ela.
about-house-rules = Outros jeitos de jogar
about-house-rules-text = Toque no seu adversário, acima do tabuleiro. Ali você pode escolher Avalanche ou Oware. Em “Mais opções”, você pode escolher quem começa, uma vantagem, de 3 a 6 sementes por casa, a regra de captura e sementes sorteadas.
about-origin = De onde vem o jogo
about-origin-text = Mancala é uma palavra árabe que dá nome a toda uma família de jogos de semear, que estão entre os jogos de tabuleiro mais antigos ainda jogados. Alguns, como o Oware e o Bao, são tradicionais na África, no Oriente Médio e na Ásia. Este aqui é o Kalah, criado por William Julius Champion Jr. nos Estados Unidos, em meados do século 20. É nele que a maioria dos norte-americanos pensa ao falar de Mancala.
about-keys = Teclas
about-keys-text = Pressione o número de uma casa, de 1 a 6. Ou vá até ela com Tab e pressione Enter ou Espaço. A tecla ? mostra todas as teclas.
about-strength = O computador joga bem?
about-strength-text = São sete níveis, e cada um vence o anterior na maioria das vezes. Uma criança pequena consegue vencer o nível Gentil. Clássico pensa uma jogada à frente. Com as regras padrão, de quatro sementes por casa, é impossível vencer Mestre quando ele começa, porque ele só faz jogadas em que está provado que a vitória se mantém. Quando você começa, pode vencê-lo com um jogo quase perfeito, mas ele não larga nenhum empate ou vitória que você entregar.
about-no-capture = Por que a minha última semente não capturou nada?
about-no-capture-text = A captura padrão precisa de três coisas: a casa é sua, ela estava vazia e a casa em frente tem sementes. Tudo isso é visto depois de semear, por isso uma casa que já recebeu uma semente na mesma volta não está mais vazia.
about-leftovers = As sementes que sobram no tabuleiro contam?
about-leftovers-text = Sim. No fim da partida, elas vão para o dono das casas onde estão.
about-empty-side = Na avalanche, e se um lado ficar vazio no meio da jogada?
about-empty-side-text = A jogada continua. Um lado vazio só termina a partida depois que as sementes param. Em outros programas, isso pode ser diferente.
about-oware-winning-text = A partida termina quando um depósito tem 25 sementes, quando não dá para alimentar uma fileira vazia ou quando o tabuleiro se repete. Cada lado guarda então a sua fileira no seu depósito. Vence o depósito mais cheio, e 24 a 24 é empate.
about-oware-origin-text = O Oware vem da África Ocidental, onde é o jogo nacional de Gana, e também é jogado por todo o Caribe. Tem muitos nomes, como awalé, awari e warri, e o ouri é um parente próximo. Estas são as regras abapa, usadas nos torneios.
about-oware-strength-text = São sete níveis, e cada um vence o anterior na maioria das vezes. Uma criança pequena consegue vencer o nível Gentil. Clássico pensa uma jogada à frente. Mestre é muito forte, mas ninguém resolveu o Oware com estas regras, por isso não está provado que ele seja imbatível.
about-oware-no-capture-text = Para capturar, a última semente precisa cair na fileira do adversário e completar ali exatamente 2 ou 3. A sua própria fileira nunca conta. E se a captura fosse levar todas as sementes dele, ela não leva nada.
about-oware-versions = Por que a partida termina de outro jeito em outros lugares?
about-oware-versions-text = O final muda conforme o clube ou o programa. Aqui, a partida para na primeira vez que um tabuleiro se repete na vez do mesmo jogador. Seja qual for o final, cada lado fica com a sua fileira. Alguns param mais tarde, ou não contam essas sementes.
opening-wins = Vence por { $count }
opening-loses = Perde por { $count }
opening-title = Quanto vale cada primeira jogada
opening-lead = Estes resultados estão provados. Valem com as regras padrão, se os dois lados fizerem as melhores jogadas daí em diante.

## The rules on a board, and the first lesson

rule-sowing = Semear
rule-sowing-text = Escolha uma casa sua que tenha sementes. Pegue todas e deixe cair uma em cada buraco seguinte, no sentido anti-horário.
rule-sowing-moral = Uma semente na casa 6, uma no seu depósito e duas na outra fileira.
rule-stores = Os depósitos
rule-stores-text = Ao passar pelo seu depósito, você deixa uma semente nele. O do adversário, você pula. Treze sementes ou mais dão a volta inteira e caem também na casa de onde saíram.
rule-stores-moral = As sementes pularam o depósito do adversário e seguiram para a sua fileira.
rule-free-turn = A jogada extra
rule-free-turn-text = Se a última semente cair no seu depósito, você joga de novo.
rule-free-turn-moral = Quatro sementes, a quatro passos do depósito: ainda é a sua vez.
rule-capture = A captura
rule-capture-text = Se a última semente cair em uma casa vazia do seu lado, e a casa em frente tiver sementes, todas vão com ela para o seu depósito. Sem nada em frente, a semente fica onde caiu.
rule-capture-moral = A sua semente e as sete da casa em frente são suas.
rule-empty-capture = Captura sempre
rule-empty-capture-text = Se a última semente cair em uma casa vazia do seu lado, ela vai para o seu depósito com as da casa em frente. Ela vai mesmo sem nada em frente.
rule-empty-capture-moral = A casa em frente estava vazia, e mesmo assim a sua semente foi guardada.
rule-no-capture = Sem capturas
rule-no-capture-text = Nada é capturado. Se a última semente cair em uma casa vazia, ela fica lá.
rule-no-capture-moral = A sua semente fica, e as sete da casa em frente também.
rule-relay = Avalanche
rule-relay-text = Se a última semente cair junto de outras, em qualquer fileira, pegue todas e continue semeando. Você para no seu depósito ou em uma casa vazia. Nada é capturado.
rule-relay-moral = Você chegou à casa 3, pegou as três sementes dela e parou na casa 6, que estava vazia.
rule-ending = O fim
rule-ending-text = A partida termina quando uma jogada deixa uma das fileiras vazia, seja de quem for a vez. Cada lado guarda o que sobrou na sua fileira.
rule-ending-moral = A sua fileira está vazia, então o adversário recolhe a dele. Vence o depósito mais cheio.
rule-relay-ending = Só acaba quando parar
rule-relay-ending-text = Uma fileira vazia só termina a partida depois que as sementes param. Isso muda de programa para programa.
rule-relay-ending-moral = A sua fileira ficou vazia por um instante, mas as sementes voltaram para ela. A partida continua.
rule-oware-sowing-text = Escolha uma casa sua que tenha sementes. Pegue todas e deixe cair uma em cada casa seguinte, no sentido anti-horário. Nenhuma semente cai nos depósitos, e não há jogadas extras.
rule-oware-sowing-moral = Uma semente na casa 6 e três na outra fileira.
rule-oware-capture-text = Se a última semente cair em uma casa do adversário e completar 2 ou 3 ali, essas sementes vão para o seu depósito.
rule-oware-capture-moral = As duas sementes dele e a sua última somaram três.
rule-oware-chain = A cadeia
rule-oware-chain-text = Depois de capturar, olhe a casa anterior. Se ela tiver 2 ou 3, leve essas também. Continue para trás até uma casa ter outro número, ou a fileira do adversário acabar.
rule-oware-chain-moral = A cadeia parou na casa de cinco sementes.
rule-oware-lap = A volta inteira
rule-oware-lap-text = Doze sementes ou mais dão a volta inteira no tabuleiro. Pule sempre a casa de onde elas saíram.
rule-oware-lap-moral = A casa 3 continua vazia.
rule-grand-slam = O grand slam
rule-grand-slam-text = Uma jogada que capturaria todas as sementes da fileira do adversário é um grand slam. Você pode fazê-la, mas ela não captura nada.
rule-grand-slam-moral = O adversário ainda tem sementes para jogar.
rule-feeding = Alimentar
rule-feeding-text = Se a fileira do adversário estiver vazia, você precisa jogar uma casa que chegue até ela. Se nenhuma chegar, a partida termina e você fica com a sua fileira.
rule-feeding-moral = Só a casa 5 chegava à outra fileira.
rule-oware-ending-text = A partida termina assim que um depósito tem 25 sementes. Cada lado guarda então o que sobrou na sua fileira.
rule-oware-ending-moral = Você chegou a 25, então venceu.
rule-repetition = Andando em círculos
rule-repetition-text = As últimas sementes podem correr uma atrás da outra para sempre. Por isso, a partida termina quando o mesmo tabuleiro aparece pela segunda vez, na vez do mesmo jogador. Estas duas sementes já deram quase uma volta.
rule-repetition-moral = Fica uma semente para cada um.
lesson-stores = Pule o outro depósito
lesson-stores-done = Só o seu ganha semente.
lesson-free-turn = Pare no seu depósito
lesson-free-turn-done = Duas jogadas seguidas!
lesson-capture = Pare numa casa vazia
lesson-capture-done = Você leva o monte!
lesson-ending = Esvazie sua fileira
lesson-ending-done = O outro leva o resto, mas você tem mais. Venceu!
lesson-goal = Vence quem junta mais sementes no seu depósito.
lesson-your-store = Seu depósito
lesson-sowing = Toque na casa que brilha
lesson-sowing-done = As sementes caem uma a uma.
lesson-again = Jogue de novo!
lesson-oware-goal = Capture 25 sementes para vencer.
lesson-oware-sowing-done = Uma em cada casa, nenhuma nos depósitos.
lesson-oware-capture = Faça 2 ou 3 do outro lado
lesson-oware-capture-done = A última semente leva a casa!
lesson-oware-chain = Faça várias seguidas
lesson-oware-chain-done = Você leva a cadeia toda!
lesson-feeding = Alimente a fileira vazia
lesson-feeding-done = O outro sempre precisa poder jogar.
lesson-oware-ending = Chegue a 25
lesson-oware-ending-done = Cada um fica com a sua fileira. Venceu!

## The ideas

idea-count-to-the-store = Conte até o depósito
idea-nearest-first = Primeiro a mais próxima
idea-spoil-their-free-turn = Estrague a jogada extra
idea-take-the-pile = Leve o monte
idea-guard-the-pile = Proteja o monte
idea-go-round = Dê a volta
idea-keep-seeds-at-home = Segure as sementes
idea-starve-them = Não dê nada
idea-go-out-ahead = Termine na frente
idea-ride-the-relay = Siga a cascata
idea-block-their-relay = Corte a cascata
idea-take-two-or-three = Leve duas ou três
idea-take-a-chain = Leve uma cadeia
idea-guard-ones-and-twos = Proteja as casas com 1 ou 2
idea-take-aim = Prepare a mira
idea-build-a-big-pit = Encha uma casa
idea-keep-moves-in-hand = Tenha jogadas de reserva
habit-count-to-the-store = Antes de cada jogada, procure uma casa que termine no seu depósito.
habit-nearest-first = Com várias jogadas extras, comece pela mais próxima do seu depósito.
habit-spoil-their-free-turn = Conte também as casas do adversário. Uma semente pode estragar uma jogada extra.
habit-take-the-pile = Olhe primeiro para as suas casas vazias. Alguma jogada termina em uma delas?
habit-guard-the-pile = Veja cada monte seu que está em frente a uma casa vazia. O adversário chega lá?
habit-go-round = Conte a volta inteira de um monte grande. Ele pode voltar a uma casa vazia.
habit-keep-seeds-at-home = As sementes que passam do seu depósito podem nunca mais voltar.
habit-starve-them = Quando a outra fileira estiver quase vazia, não dê nada a ela.
habit-go-out-ahead = Perto do fim, conte quem venceria se a sua fileira ficasse vazia.
habit-ride-the-relay = Siga as etapas de cada casa para ver qual termina no seu depósito.
habit-block-their-relay = Antes de terminar o turno, veja se o adversário tem uma cascata longa.
habit-take-two-or-three = Procure as casas do adversário com uma ou duas sementes. Alguma jogada sua termina ali?
habit-take-a-chain = Quando o adversário tiver casas seguidas com uma ou duas sementes, termine na mais distante.
habit-guard-ones-and-twos = Antes de cada jogada, veja quais das suas casas com uma ou duas sementes o adversário alcança.
habit-take-aim = Sem nada para capturar, procure uma jogada que ameace uma captura.
habit-build-a-big-pit = Deixe uma casa crescer. Ela pode dar a volta e capturar nas casas vazias do adversário.
habit-keep-moves-in-hand = Faça jogadas curtas na sua fileira e deixe as do adversário acabarem primeiro.
habit-next = Agora treine isto: { $idea }
habit-lately =
    { $count ->
        [0] Nas últimas partidas, isso não escapou nenhuma vez.
        [one] Nas últimas partidas, isso escapou uma vez.
       *[other] Nas últimas partidas, isso escapou { $count } vezes.
    }
habit-before =
    { $count ->
        [0] Antes, não tinha escapado.
        [one] Antes, tinha sido uma vez.
       *[other] Antes, tinham sido { $count } vezes.
    }
habit-too-soon = Jogue mais algumas para ver a mudança.
habit-better = Está melhorando!
habit-worse = Ainda não melhorou.
habit-same = Por enquanto, tudo igual.

## Tips and openings

tip-count-first-text = Conte os passos de cada casa até o seu depósito. Uma casa com esse número exato de sementes dá uma jogada extra. Procure uma assim antes de tudo.
tip-count-first-moral = A última semente caiu no seu depósito, então você joga de novo. Nenhuma outra jogada vence aqui.
tip-nearest-first-text = Com várias jogadas extras, comece pela mais próxima do seu depósito. Uma mais distante deixaria uma semente nas casas mais próximas e estragaria essas jogadas.
tip-nearest-first-moral = Uma jogada extra atrás da outra! Começar por outra casa é jogar a vitória fora.
tip-spoil-their-free-turn-text = Conte também as casas do adversário. Se uma estiver pronta para terminar no depósito dele, ponha uma semente nela. Assim ela passa do ponto.
tip-spoil-their-free-turn-moral = Agora a casa dele tem uma semente a mais. Nenhuma outra jogada vence aqui.
tip-empty-pits-text = As suas casas vazias são armadilhas. Encontre uma com um monte em frente. Depois, procure uma jogada que termine nela.
tip-empty-pits-moral = O adversário deixou um monte em frente à sua casa vazia. Nenhuma outra jogada vence aqui.
tip-big-pile-text = As casas vazias do adversário também são armadilhas, e um monte grande é um bom alvo. Tire-o dali se o adversário puder chegar à casa em frente. Semear o monte alimenta a outra fileira, então compare o que você dá com o que salva.
tip-big-pile-moral = Você deu algumas sementes, mas ia perder o monte inteiro. Todas as outras jogadas perdem.
tip-go-round-text = Um monte grande pode dar a volta no tabuleiro e chegar a uma casa vazia do seu lado. No caminho, ele deixa uma semente na casa em frente, por isso sempre há algo para capturar.
tip-go-round-moral = Treze sementes sempre voltam à casa de onde saíram. Nenhuma outra jogada vence aqui.
tip-keep-seeds-at-home-text = No fim, as sementes da sua fileira são suas. Por isso, faça jogadas curtas, que fiquem do seu lado, e não mexa em um monte enquanto ele estiver seguro.
tip-keep-seeds-at-home-moral = O monte fica do seu lado, e o adversário tem de jogar. Nenhuma outra jogada vence aqui.
tip-count-the-ending-text = Quando a fileira do adversário estiver quase vazia, não dê nada a ela. Ele terá de jogar as últimas sementes, e você recolhe todas as suas. Isso pode valer mais que uma semente no depósito.
tip-count-the-ending-moral = Agora o adversário tem de esvaziar a fileira dele, e você recolhe a sua e vence. Com a casa 6, você perderia.
tip-go-out-ahead-text = Se você esvaziar a sua fileira, o adversário fica com tudo o que há na dele, então conte antes. Se mesmo assim você tiver mais, termine a partida antes que ele alcance você.
tip-go-out-ahead-moral = O adversário recolhe a fileira dele, mas não basta. Qualquer outro começo perde.
tip-ride-the-relay-text = Na avalanche, se a última semente cai junto de outras, você pega todas e continua: é uma cascata. Siga as etapas de cada casa. Escolha uma que pare no seu depósito.
tip-ride-the-relay-moral = A cascata parou no depósito, então você joga de novo. Nenhuma outra jogada vence aqui.
tip-block-their-relay-text = Na avalanche, um só turno longo pode ganhar a partida. Antes de terminar o seu, veja se o adversário tem uma cascata que acaba no depósito dele. Basta uma semente para cortá-la.
tip-block-their-relay-moral = A cascata dele já não acaba no depósito. Nenhuma outra jogada vence aqui.
tip-take-two-or-three-text = Uma casa do adversário com uma ou duas sementes é um alvo. Conte cada casa sua e veja se ela termina em um alvo.
tip-take-two-or-three-moral = Você precisava dessas três sementes. Nenhuma outra jogada vence aqui.
tip-take-a-chain-text = Casas seguidas com uma ou duas sementes caem juntas. Termine na mais distante e leve todas.
tip-take-a-chain-moral = Era preciso levar a cadeia toda. Nenhuma outra jogada vence aqui.
tip-guard-ones-and-twos-text = As suas casas com uma ou duas sementes são os alvos do adversário. Esvazie o alvo, complete três nele ou ponha uma semente na casa que mira nele.
tip-guard-ones-and-twos-moral = Agora o adversário não tem o que capturar. Nenhuma outra jogada vence aqui.
tip-take-aim-text = Quando não há nada para capturar, prepare alguma coisa. Ponha uma semente em uma casa para ela chegar a um alvo, ou deixe uma semente onde as suas casas já chegam.
tip-take-aim-moral = A casa 5 mira nessa semente, e a casa 4 mira na casa para onde ela pode fugir. Nenhuma outra jogada vence aqui.
tip-build-a-big-pit-text = Deixe uma casa crescer até doze sementes ou mais. A primeira volta põe uma semente em cada casa vazia do adversário, e a segunda completa duas.
tip-build-a-big-pit-moral = Quatro casas vazias viraram uma cadeia de oito sementes, e isso vence a partida.
tip-keep-moves-in-hand-text = No fim da partida, quem fica sem jogadas curtas precisa entregar sementes. Faça a jogada que deixa você com mais jogadas curtas.
tip-keep-moves-in-hand-moral = Mover primeiro a semente da frente abre espaço para as outras. Nenhuma outra jogada vence aqui.
tip-open-with-three = Comece pela casa 3
tip-open-with-three-text = A casa 3 dá logo uma jogada extra. Depois jogue a casa 6 e, com as melhores jogadas dos dois lados, você vence por 8. Nenhuma outra abertura é tão boa.
tip-open-with-three-moral = Duas sementes guardadas e duas casas vazias, prontas para capturar.
tip-first-turn = Seu primeiro turno: 3 e depois 6
tip-first-turn-text = Ganhe a jogada extra e depois esvazie a casa 6. Agora a sua casa 2 termina lá e ameaça capturar as cinco sementes em frente.
tip-first-turn-moral = Com as melhores jogadas, você vence por 8.
tip-after-best-reply = Se a resposta for 2 e depois 1
tip-after-best-reply-text = Essa é a melhor resposta: ela tira dali o monte que você ameaçava. Semeie a casa 4, que guarda uma semente e põe outra na casa 6, para uma jogada extra mais tarde.
tip-after-best-reply-moral = Com as melhores jogadas, você ainda vence por 8.
tip-after-loose-reply = Se o monte ficar lá
tip-after-loose-reply-text = Aqui a resposta foi 2 e depois 5. Agora a sua casa 2 tem cinco sementes e dá uma jogada extra. Ganhe outra com a casa 6 e depois capture com a casa 1.
tip-after-loose-reply-moral = Oito sementes em um só turno. Com as melhores jogadas, você vence por 12.
tip-against-three-six = Contra 3 e depois 6
tip-against-three-six-text = Este é o começo mais forte, e ele ameaça a sua casa 1. Ganhe a jogada extra com a casa 2 e depois tire o monte da casa 1.
tip-against-three-six-moral = Não há nada melhor, então espere um deslize: contra um jogo perfeito, você perde por 8.
tip-against-three-four = Contra 3 e depois 4
tip-against-three-four-text = Você tem duas jogadas extras. Jogue primeiro a casa 3, que fica mais perto do seu depósito, e depois a casa 2. Para terminar, esvazie a casa 6.
tip-against-three-four-moral = Três sementes guardadas. É por pouco: contra um jogo perfeito, você perde por 2.
tip-against-six = Contra 6
tip-against-six-text = Agora a sua casa 2 tem cinco sementes, então a jogada extra está nela, e não na casa 3. Depois jogue a casa 5.
tip-against-six-moral = Não há nada melhor. Contra um jogo perfeito, você perde por 4.
tip-against-four = Contra 4
tip-against-four-text = O adversário deixou passar a jogada extra. Ganhe a sua com a casa 3 e depois semeie a casa 5.
tip-against-four-moral = Agora o jogo está a seu favor. Com as melhores jogadas, você vence por 2.
tip-six-seeds-first = Jogando primeiro: 1 e depois 3
tip-six-seeds-first-text = Com seis sementes, quem começa pode vencer por 4. Aproveite a jogada extra da casa 1. Depois semeie a casa 3, e não a 4, a 5 ou a 6, que deixam a vitória escapar.
tip-six-seeds-first-moral = Com as melhores jogadas, você vence por 4.
tip-six-seeds-second = Contra 1 e depois 3
tip-six-seeds-second-text = Com seis sementes, não há começo mais forte. Responda com a casa 4, que mantém o jogo o mais equilibrado possível.
tip-six-seeds-second-moral = Espere um deslize: contra um jogo perfeito, você perde por 4.

## Review, analysis, the solver and puzzles

study-played = Escolhida
study-better = Melhor
study-graph = Quem estava vencendo com as melhores jogadas, a cada momento
study-graph-title = Quem devia vencer, jogada a jogada
study-numbers = Ver pontos
study-ideas = Ideias
study-off-the-line = Toque em Recomeçar e tente a casa marcada.
study-skipped = A partida já estava decidida, e esta jogada foi pulada. Ela não é avaliada.
study-skipped-move = Pulada
study-next-moment = Avançar
study-show-me = Mostrar
study-try-it = Tente você
study-analyse = Analisar daqui
study-replay-note = Veja as jogadas uma a uma, ou peça a avaliação de todas.
study-unfinished = Uma partida não terminada
study-show-answer = Ver a resposta
study-play-on = Jogar daqui
study-back-to-review = Voltar à revisão
study-play-easiest = Jogar!
study-skip = Pular
study-nothing-due = Nada para treinar hoje. Os erros das suas partidas contra o computador vêm para cá. Se você não acertar um, ou pular, ele volta outro dia.
study-analysing = Analisando…
study-game-over = A partida terminou.
study-copy-board = Copiar um tabuleiro
study-paste = Colar
study-paste-label = Cole uma posição, jogadas ou um link
study-paste-note = Um tabuleiro pode ser desenhado em várias linhas ou escrito com 14 números: suas casas 1 a 6, seu depósito, e depois as casas e o depósito do adversário. Cada jogada é um algarismo ou uma letra, a partir do início normal.
study-load = Carregar
study-solve = Resolver
study-undo-edit = Desfazer a edição
study-undo-typing = Desfazer
study-to-move = Quem joga
study-steps = Passos
study-play-computer = Jogar com o computador
study-new-board = Novo tabuleiro
edit-help-pit = Digite cada quantidade. Para 10 ou mais, toque primeiro na casa.
edit-help-next = Digite a quantidade e toque em { edit-next }.
edit-total-differs = { seeds }, não { $expected }
edit-next = Seguir
edit-erase = Apagar
edit-keypad = Teclado
study-fetching = Carregando os enigmas…
study-not-fetched = Não foi possível carregar os enigmas. Verifique sua conexão.
study-no-puzzle = Enigma não encontrado
study-no-puzzle-text = A partida deste link já terminou.
study-own-position = Enigma
study-packs = Coleções de enigmas
study-solved = Resolvido!
study-solved-label = Resolvido
study-shown = Essa é a solução.
study-show-solution = Ver a solução
study-next-puzzle = Próximo enigma
study-again = Resolver de novo
diagram-try = Tente a casa { $pit }.
diagram-next = Agora a casa { $pit }.
margin-proven = Diferença provada: { $margin }
margin-estimated = Diferença estimada: { $margin }
move-title =
    { $who ->
        [you] Jogada { $number }: você jogou a casa { $pit }
       *[other] Jogada { $number }: { the-who } jogou a casa { $pit }
    }
move-skipped = Jogada { $number }: pulada
pit = Casa { $pit }
line-after = Depois da casa { $pit }
line-best = Casa { $pit }, depois as melhores jogadas
line-likely = Casa { $pit }, depois as jogadas prováveis
retry-title = Jogada { $number } de novo
retry-task = A partida seguiu com a casa { $pit }. Encontre uma jogada melhor.
practice-mended =
    { $count ->
        [0] Você corrigiu { $count } erros.
        [one] Você corrigiu { $count } erro.
       *[other] Você corrigiu { $count } erros.
    }
practice-coming-back =
    { $count ->
        [0] { $count } erros voltam amanhã.
        [one] { $count } erro volta amanhã.
       *[other] { $count } erros voltam amanhã.
    }
practice-done = Por hoje é só.
practice-left =
    { $count ->
        [0] Faltam { $count }
        [one] Falta { $count }
       *[other] Faltam { $count }
    }
practice-right-first-time = De primeira: este não volta mais.
practice-comes-back = Não foi de primeira, por isso este volta amanhã.
plan-step = Passo { $number }: casa { $pit }
edit-empty-row = Cada lado precisa de uma semente nas suas casas, senão a partida já terminou.
edit-oware-over = Essa partida já terminou: um depósito tem sementes suficientes para vencer, ou quem está na vez não tem jogada.
edit-too-many-seeds = Sementes demais: esse tabuleiro tem { $count }, e o máximo é { $most }.
edit-swollen-store = São mesmo { $count }? Depois de um depósito com menos de 10, toque em { edit-next }.
edit-wrong-length =
    { $count ->
        [0] Aí há { $count } números, e um tabuleiro precisa de 14, ou de 12 sem os depósitos.
        [one] Aí há { $count } número, e um tabuleiro precisa de 14, ou de 12 sem os depósitos.
       *[other] Aí há { $count } números, e um tabuleiro precisa de 14, ou de 12 sem os depósitos.
    }
edit-not-a-digit = “{ $key }” não faz parte de um número.
edit-past-the-end = Há um número a mais: o tabuleiro termina aqui.
read-stores-last = Lido com cada depósito depois da sua fileira.
read-stores-first = Lido com cada depósito antes da sua fileira.
read-pits-alone = Lido com as suas casas na primeira linha.
read-drawn = Lido como um desenho, com as suas casas embaixo.
reread-stores-first = Pôr os depósitos antes
reread-stores-last = Pôr os depósitos depois
reread-pits-alone = As minhas estão na primeira linha
reread-drawn = Ler como um desenho
note-after-idea = {"."}{" "}
note-after-guess = , provavelmente.{" "}
solver-lead = Copie o tabuleiro da sua partida no chat e veja o melhor turno.
solver-analyse = Explore qualquer posição no tabuleiro de análise
solver-capture = Captura
solver-how = Como funciona
solver-choose = Escolha as regras da sua partida: captura, avalanche ou Oware.
solver-copy = Copie as quantidades. Suas casas são a coluna da esquerda, de cima para baixo, e o seu depósito é o de baixo.
solver-follow = Toque em Resolver e jogue os passos em ordem. Toque em Pronto e, na sua vez, copie o tabuleiro de novo.
solver-whose-turn =
    { $who ->
        [you] Seu turno
       *[other] Turno: { the-who }
    }
solver-next-board = Quando for sua vez de novo, copie as novas quantidades.
solver-next-step = Próximo passo
solver-done = Pronto
solver-all-done = Tudo pronto
solver-edit = Editar
solver-back-to-steps = Voltar aos passos
share-for = O link abre
share-analysis = Esta análise
share-practice = Uma partida daqui
share-practice-note = Quem abrir joga este tabuleiro contra o computador, como treino.
share-computer-starts = O computador joga primeiro.

## The best turn

plan-best =
    { $who ->
        [you] Melhor turno
       *[other] Melhor turno para { the-who }
    }
plan-richest =
    { $who ->
        [you] O turno que guarda mais
       *[other] O turno que guarda mais para { the-who }
    }
plan-winning =
    { $who ->
        [you] Um turno vencedor
       *[other] Um turno vencedor para { the-who }
    }
plan-likely =
    { $who ->
        [you] Provável melhor turno
       *[other] Provável melhor turno para { the-who }
    }
plan-done =
    { $who ->
        [you] Pronto: você guardou { $count }.
       *[other] Pronto: { the-who } guardou { $count }.
    }
plan-stores =
    { $count ->
        [0] Guarda { $count } sementes.
        [one] Guarda { $count } semente.
       *[other] Guarda { $count } sementes.
    }
plan-proven-win =
    { $who ->
        [you] A vitória está provada: você tem mais da metade.
       *[other] A vitória está provada: { the-who } tem mais da metade.
    }
plan-unproven = Ainda não está provado que é o melhor turno.
plan-searching = Ainda procurando um turno melhor…
margins-proven = Cada casa mostra a diferença final para quem joga, com as melhores jogadas. Todas estão provadas.
margins-estimated = Cada casa mostra a diferença final para quem joga, com as melhores jogadas. As que têm ≈ são estimativas.

## Who stands better

outlook-draw = Com as melhores jogadas, dá empate.
outlook-win =
    { $who ->
        [you] Com as melhores jogadas, você vence por { $count }.
       *[other] Com as melhores jogadas, { the-who } vence por { $count }.
    }
outlook-win-at-least =
    { $who ->
        [you] Com as melhores jogadas, você vence por pelo menos { $count }.
       *[other] Com as melhores jogadas, { the-who } vence por pelo menos { $count }.
    }
outlook-level = Não provado: a partida parece equilibrada.
outlook-ahead =
    { $who ->
        [you] Não provado: você parece estar na frente por cerca de { $count }.
       *[other] Não provado: { the-who } parece estar na frente por cerca de { $count }.
    }

## The coach's remark on a move

your-opponent = seu adversário
remark-only-move = A casa { $pit } é a única jogada.
remark-all-the-same = Aqui, todas as jogadas dão o mesmo resultado.
good-free-turn =
    { $who ->
        [you] A casa { $pit } termina no seu depósito e dá uma jogada extra.
       *[other] A casa { $pit } termina no depósito { of-who } e dá uma jogada extra.
    }
good-run = A casa { $pit } começa uma série de jogadas extras.
good-run-in-order = Jogue primeiro a casa { $pit }, e a jogada extra de trás continua valendo.
good-run-later = { remark-turn } prepara uma jogada extra para depois.
good-spoils = { remark-turn } deixa cair uma semente que estraga uma jogada extra.
good-denies-run =
    { $foe ->
        [you] { remark-turn } deixa você com menos jogadas extras.
       *[other] { remark-turn } deixa { the-foe } com menos jogadas extras.
    }
good-denies-run-later =
    { $foe ->
        [you] { remark-turn } não deixa você preparar uma jogada extra.
       *[other] { remark-turn } não deixa { the-foe } preparar uma jogada extra.
    }
good-captures = A jogada da casa { $pit } termina em uma casa vazia e leva o monte em frente.
good-captures-after-free-turn = A casa { $pit } dá uma jogada extra que leva a uma captura.
good-goes-round = A jogada da casa { $pit } dá a volta até uma casa vazia e leva o monte em frente.
good-threatens = { remark-turn } ameaça uma captura.
good-captures-later = { remark-turn } pode levar a uma captura no próximo turno.
good-rescues =
    { $who ->
        [you] { remark-turn } salva o seu monte da captura.
       *[other] { remark-turn } salva o monte { of-who } da captura.
    }
good-denies-capture =
    { $who ->
        [you] { remark-turn } mantém o seu monte fora de alcance.
       *[other] { remark-turn } mantém o monte { of-who } fora de alcance.
    }
good-denies-capture-later =
    { $foe ->
        [you] { remark-turn } não deixa você preparar uma captura.
       *[other] { remark-turn } não deixa { the-foe } preparar uma captura.
    }
good-stays-home = { remark-turn } não dá nenhuma semente à outra fileira.
good-feeds-less = { remark-turn } dá menos sementes à outra fileira.
good-feeds-less-later = { remark-turn } evita dar um presente maior à outra fileira depois.
good-sweeps =
    { $who ->
        [you] { remark-turn } segura sementes na sua fileira, para recolher no fim.
       *[other] { remark-turn } segura sementes na fileira { of-who }, para recolher no fim.
    }
good-lasts =
    { $who ->
        [you] { remark-turn } faz a sua fileira durar mais.
       *[other] { remark-turn } faz a fileira { of-who } durar mais.
    }
good-starves = { remark-turn } não dá nada à outra fileira, que assim acaba primeiro.
good-goes-out =
    { $who ->
        [you] { remark-turn } faz a sua fileira acabar a tempo de vencer.
       *[other] { remark-turn } faz a fileira { of-who } acabar a tempo de vencer.
    }
good-relays-again =
    { $who ->
        [you] A casa { $pit } começa um turno longo, que vai enchendo o seu depósito.
       *[other] A casa { $pit } começa um turno longo, que vai enchendo o depósito { of-who }.
    }
good-relays =
    { $who ->
        [you] A cascata da casa { $pit } passa pelo seu depósito e deixa sementes nele.
       *[other] A cascata da casa { $pit } passa pelo depósito { of-who } e deixa sementes lá.
    }
good-relays-later =
    { $who ->
        [you] { remark-turn } prepara uma cascata para o seu próximo turno.
       *[other] { remark-turn } prepara uma cascata para o próximo turno { of-who }.
    }
good-denies-relay =
    { $foe ->
        [you] { remark-turn } deixa você com uma cascata mais fraca.
       *[other] { remark-turn } deixa { the-foe } com uma cascata mais fraca.
    }
good-relays-home = A casa { $pit } pega cada monte onde cai, até terminar no depósito com uma jogada extra.
good-takes = A casa { $pit } completa duas ou três na outra fileira e leva todas.
good-takes-chain = A casa { $pit } leva uma cadeia de casas com duas ou três sementes.
good-takes-after-lap = A casa { $pit } tem sementes suficientes para dar a volta inteira e capturar.
good-aims = A casa { $pit } ameaça uma captura.
good-aims-later = A casa { $pit } pode levar a uma captura em breve.
good-guards = A casa { $pit } impede a captura que estava vindo.
good-leaves-no-target = A casa { $pit } deixa menos sementes em perigo.
good-guards-later = A casa { $pit } evita uma captura algumas jogadas depois.
good-builds-big-pit = A casa { $pit } deixa a casa mais cheia crescer.
good-keeps-moves = A casa { $pit } deixa mais jogadas curtas para esperar.
good-deep = Esta é difícil de ver: o que a casa { $pit } ganha só aparece bem depois.
bad-free-turn = A casa { $pit } desperdiça uma jogada extra.
bad-run = A casa { $pit } desperdiça algumas jogadas extras.
bad-run-later = A casa { $pit } perde a chance de preparar uma jogada extra.
bad-spoils =
    { $foe ->
        [you] { remark-turn } deixa você chegar ao depósito e jogar de novo.
       *[other] { remark-turn } deixa { the-foe } chegar ao depósito e jogar de novo.
    }
bad-denies-run-later =
    { $foe ->
        [you] { remark-turn } deixa você preparar uma jogada extra.
       *[other] { remark-turn } deixa { the-foe } preparar uma jogada extra.
    }
bad-captures = A casa { $pit } perde a chance de capturar.
bad-goes-round = A casa { $pit } perde a chance de dar a volta e capturar.
bad-threatens = A casa { $pit } perde a chance de preparar uma captura.
bad-rescues =
    { $who ->
        [you] { remark-turn } deixa { the-foe } capturar o seu monte.
       *[other]
            { $foe ->
                [you] { remark-turn } deixa você capturar o monte { of-who }.
               *[other] { remark-turn } deixa { the-foe } capturar o monte { of-who }.
            }
    }
bad-denies-capture-later =
    { $foe ->
        [you] { remark-turn } deixa você preparar uma captura.
       *[other] { remark-turn } deixa { the-foe } preparar uma captura.
    }
bad-stays-home = { remark-turn } dá sementes demais à outra fileira.
bad-feeds-less-later = A casa { $pit } acaba dando um presente maior à outra fileira.
bad-sweeps =
    { $who ->
        [you] A casa { $pit } deixa muito pouco na sua fileira para recolher no fim.
       *[other] A casa { $pit } deixa muito pouco na fileira { of-who } para recolher no fim.
    }
bad-lasts =
    { $who ->
        [you] Depois da casa { $pit }, a sua fileira acaba cedo demais.
       *[other] Depois da casa { $pit }, a fileira { of-who } acaba cedo demais.
    }
bad-starves = A casa { $pit } não é a melhor forma de deixar a outra fileira acabar.
bad-goes-out = A casa { $pit } perde a chance de terminar a partida mais depressa.
bad-relays = A casa { $pit } desperdiça uma cascata que guarda mais.
bad-relays-later = A casa { $pit } perde a chance de preparar uma cascata.
bad-denies-relay =
    { $foe ->
        [you] { remark-turn } deixa você com uma ótima cascata.
       *[other] { remark-turn } deixa { the-foe } com uma ótima cascata.
    }
bad-guards =
    { $foe ->
        [you] A casa { $pit } deixa uma casa com uma ou duas sementes que você pode capturar.
       *[other] A casa { $pit } deixa uma casa com uma ou duas sementes que { the-foe } pode capturar.
    }
bad-guards-later =
    { $foe ->
        [you] A casa { $pit } deixa você capturar algumas jogadas depois.
       *[other] A casa { $pit } deixa { the-foe } capturar algumas jogadas depois.
    }
bad-builds-big-pit = A casa { $pit } perde a chance de deixar uma casa cheia crescer.
bad-keeps-moves = A casa { $pit } gasta jogadas curtas que valia a pena guardar.
bad-deep = Esta é difícil de ver: o que a casa { $pit } perde só aparece bem depois.
remark-turn =
    { $turn ->
        [run] O turno que começa na casa { $pit }
       *[single] A casa { $pit }
    }

## Hints

hint-deep = Esta é difícil de ver, mas a casa { $pit } parece a melhor.

## A review

review-accuracy-explained = As melhores jogadas valem 100%. Escolher ao acaso dá cerca de 10%.
review-unproven = Não provado
review-mistake = Erro
review-blunder = Erro grave
review-best = A melhor
review-good = Boa
review-only-move = Era a única jogada.
review-none-better = Não havia jogada melhor.
review-seems-best = Não foi encontrada jogada melhor.
review-seems-slip = Parece haver uma jogada melhor, mas a perda foi pequena.
review-decided = A partida já estava decidida.
review-too-deep = Esta jogada é complicada demais para ter certeza.
review-changed = Ela mudou quem devia vencer.
review-slip = Não foi a melhor, mas não mudou quem devia vencer.
review-unchanged = Ela não mudou quem devia vencer.
review-later = A maior parte disso só aparece depois.
review-compared = Com as melhores jogadas, { $better }, e { $played }.
pit-draws = a casa { $pit } empata
pit-wins = a casa { $pit } vence por { $count }
pit-loses = a casa { $pit } perde por { $count }
pit-level = a casa { $pit } parece equilibrar o jogo
pit-seems-to-win = a casa { $pit } parece vencer por cerca de { $count }
pit-seems-to-lose = a casa { $pit } parece perder por cerca de { $count }
review-starting = Revisando…
review-progress = Revisando… { $percent }%
review-deeper = Olhando mais a fundo… { $percent }%
accuracy-none =
    { $who ->
        [you] Você teve poucas escolhas de verdade, então não dá para medir a precisão.
       *[other] { opening-who } teve poucas escolhas de verdade, então não dá para medir a precisão.
    }
accuracy-of =
    { $who ->
        [you] Precisão de { $percent }%. Você jogou como { $level }.
       *[other] Precisão de { $percent }%. { opening-who } jogou como { $level }.
    }

review-well-played = Boa jogada!
review-missed-free-turn = Jogada extra perdida
review-find-win = Aqui havia uma jogada para vencer.
review-find-draw = Aqui havia uma jogada para empatar.
review-find-better = Aqui havia uma jogada melhor.
review-seems-better = Parece que aqui havia uma jogada melhor.
review-moment = { $number } de { $count }
review-line-played = O que foi jogado
review-line-better = O que era melhor
review-practise = Treinar esta ideia

## A review's story

story-look-deeper = Olhar mais a fundo
story-still-unproven = Nem olhando mais a fundo foi possível provar.
story-probably-turned = O jogo provavelmente virou na jogada { $number }.
story-missed-win =
    { $who ->
        [you] Você deixou escapar uma vitória na jogada { $number }.
       *[other] { opening-who } deixou escapar uma vitória na jogada { $number }.
    }
story-missed-draw =
    { $who ->
        [you] Você deixou escapar um empate na jogada { $number }.
       *[other] { opening-who } deixou escapar um empate na jogada { $number }.
    }
story-gained =
    { $foe ->
        [you] O jogo virou na jogada { $number }, quando você errou.
       *[other] O jogo virou na jogada { $number }, quando { the-foe } errou.
    }
story-behind =
    { $who ->
        [you] Você esteve atrás desde o início.
       *[other] { opening-who } esteve atrás desde o início.
    }
story-level = A partida esteve equilibrada o tempo todo.
story-ahead =
    { $who ->
        [you] Você esteve na frente o tempo todo.
       *[other] { opening-who } esteve na frente o tempo todo.
    }
story-probably-gained =
    { $foe ->
        [you] O jogo provavelmente virou na jogada { $number }, quando você errou.
       *[other] O jogo provavelmente virou na jogada { $number }, quando { the-foe } errou.
    }
story-probably-behind =
    { $who ->
        [you] Você provavelmente esteve atrás desde o início.
       *[other] { opening-who } provavelmente esteve atrás desde o início.
    }
story-probably-level = A partida provavelmente esteve equilibrada o tempo todo.
story-probably-ahead =
    { $who ->
        [you] Você provavelmente esteve na frente o tempo todo.
       *[other] { opening-who } provavelmente esteve na frente o tempo todo.
    }

## Puzzles

puzzles-theme-chain = Jogadas extras
puzzles-theme-capture = Capturas
puzzles-theme-defence = Defesa
puzzles-theme-ending = Finais
puzzles-difficulty-trivial = Para aquecer
puzzles-difficulty-easy = Fácil
puzzles-difficulty-medium = Médio
puzzles-difficulty-hard = Difícil
task-chain = Encontre a série de jogadas extras que vence.
task-set-up = Prepare a captura que vence.
task-capture = Encontre a captura que vence.
task-rescue = Suas sementes estão em perigo. Encontre a única defesa que vence.
task-ending = Conte até o fim e encontre a única forma de vencer.
task-race =
    { $count ->
        [one] Vença em uma jogada.
       *[other] Vença em { $count } jogadas.
    }
step-right = A casa { $pit } está certa. Continue.
step-wrong = A casa { $pit } não vence.
pack-progress = Resolvidos: { $solved } de { $total }

## Trying a move again

task-free-turn = Encontre a jogada extra que vence.
task-spoil = Estrague a jogada extra do adversário e vença.
task-relay = Encontre a cascata que vence.
task-block = Corte a cascata do adversário e vença.
task-winning-move = Encontre a jogada que vence.
task-best-move = Encontre a melhor jogada.
answer-too-deep = Esta é complicada demais para ter certeza da melhor jogada.
answer-best = A melhor jogada é a casa { $pits }.
answer-seems-best = A melhor jogada parece ser a casa { $pits }.

## What a try is worth

trial-checking = Verificando essa jogada…
trial-only-best = Sim: a casa { $pit } é a melhor jogada.
trial-best = Sim: a casa { $pit } é uma das melhores jogadas.
trial-good = Sim: a casa { $pit } é uma boa jogada.
trial-mends = Sim: a casa { $pit } corrige o erro, embora não seja a melhor.
trial-improves = A casa { $pit } é melhor, mas há uma jogada ainda melhor.
trial-repeats = Essa não: a casa { $pit } foi a jogada da partida.
trial-short = Há uma jogada melhor que a casa { $pit }.
trial-seems-short = Parece haver uma jogada melhor que a casa { $pit }.
trial-too-deep = A casa { $pit } é complicada demais para avaliar.
trial-as-good = A casa { $pit } é igualmente boa.
trial-seems-as-good = A casa { $pit } parece igualmente boa.
trial-loses = Assim você perde a partida.
trial-no-win = Assim você deixa a vitória escapar.
trial-draws = Assim você só empata.
trial-costs =
    { $count ->
        [0] Assim você perde { $count } sementes.
        [one] Assim você perde { $count } semente.
       *[other] Assim você perde { $count } sementes.
    }

## Today

today-practice = { $count } para treinar
today-streak =
    { $count ->
        [0] Sequência: { $count } dias
        [one] Sequência: { $count } dia
       *[other] Sequência: { $count } dias
    }
today-unsolved = O enigma de hoje espera por você

## The daily puzzle

daily-today = Enigma de hoje nº { $number }
daily-other = Enigma de { $date }
daily-hint-note = Uma dica conta como tentativa
daily-seen = Solução vista
daily-try = Tentativa { $tries }
daily-first-time = Resolvido de primeira!
daily-solved = Resolvido em { $tries } tentativas!
daily-helped = Resolvido com ajuda
daily-reveal-ask = Abrir mão da sua sequência?
daily-reveal-text = Ver a solução encerra sua sequência. Uma dica ou outra tentativa, não.
daily-helped-note = Resolva o de amanhã sem ajuda para começar uma sequência.
daily-streak =
    { $count ->
        [0] { $count } dias
        [one] { $count } dia
       *[other] { $count } dias seguidos
    }
daily-next-hours =
    { $count ->
        [0] O próximo enigma chega em { $count } horas.
        [one] O próximo enigma chega em { $count } hora.
       *[other] O próximo enigma chega em { $count } horas.
    }
daily-next-minutes =
    { $count ->
        [0] O próximo enigma chega em { $count } minutos.
        [one] O próximo enigma chega em { $count } minuto.
       *[other] O próximo enigma chega em { $count } minutos.
    }
daily-another = Outro enigma
daily-warm-up = Primeiro, um para aquecer
daily-after-warm-up = Agora, o de hoje
week = Esta semana
week-solved = { $weekday }: resolvido
week-helped = { $weekday }: resolvido com ajuda
week-missed = { $weekday }: não resolvido
week-coming = { $weekday }: ainda não chegou

## The course

course = Curso
course-page = Aprenda Mancala
course-page-about = Um curso rápido de Mancala: primeiro as regras e depois, uma a uma, as ideias para vencer, cada uma com três enigmas.
course-progress = Passos concluídos: { $done } de { $steps }
course-lesson = Como jogar
course-lesson-summary = As regras, em dois minutos.
course-start = Começar
course-done = Concluído
course-mistakes = Seus próprios erros
course-mistakes-note = Tente de novo as jogadas que você errou nas partidas.
course-next = Próximo passo: { $step }
course-to-puzzles = Treinar com três enigmas
course-tip = O truque
course-puzzle = Enigma { $number } de { $count }
course-step-done = Passo concluído!
course-all-done = Você terminou o curso!
course-back = Ver os passos

## Sets of seeds and boards

sets = Sementes e tabuleiro
set-glass = Vidro
set-stones = Pedras de rio
set-beans = Feijões
set-cowries = Búzios
set-pearls = Pérolas
set-gold = Moedas de ouro
set-needs-crowns =
    { $count ->
        [one] Ganhe uma coroa
       *[other] Ganhe { $count } coroas
    }
set-needs-streak =
    { $count ->
        [one] Resolva o enigma diário por { $count } dia
       *[other] Resolva o enigma diário por { $count } dias seguidos
    }
set-needs-steps =
    { $count ->
        [one] Complete { $count } passo do curso
       *[other] Complete { $count } passos do curso
    }
set-earned = Novas sementes: { $set }
set-next = Próximas sementes: { $set }
set-progress = { $done } de { $needed }
set-use = Usar
set-in-use = Em uso

## Installing the app

install-offer = Quer o Mancala na sua tela inicial? Funciona até sem internet.
install-offer-iphone = O Safari pode apagar seu progresso após uma semana sem visitas. Na Tela de Início, ele fica seguro.
install-offer-record = Já jogou no Safari? Traga seu progresso.
install = Instalar
install-how = Ver como
install-decline = Agora não
install-page = Instalar o app
install-page-about = Coloque o Mancala na Tela de Início de um iPhone ou iPad e leve seu registro junto.
install-lead = O app tem um registro só dele, por isso leve o seu em um backup.
install-save = Salve um backup do seu registro.
install-add = No navegador, toque em “Compartilhar” e depois em “Adicionar à Tela de Início”.
install-load = Abra o Mancala pela Tela de Início. Ele pergunta se você quer carregar o backup.
install-load-here = No Safari, abra Histórico no menu do Mancala e salve um backup. Depois, carregue-o aqui.

## The computer takes an article, and a person’s name does not

of-who =
    { $who ->
        [Computador] do computador
       *[other] de { $who }
    }
opening-who =
    { $who ->
        [Computador] O computador
       *[other] { $who }
    }
the-foe =
    { $foe ->
        [Computador] o computador
       *[other] { $foe }
    }
the-who =
    { $who ->
        [Computador] o computador
       *[other] { $who }
    }
