### Japanese, model-translated from en.ftl. docs/languages.md has the glossary.

language-name = 日本語
language-direction = ltr
language-game = kalah

## Pages, buttons and settings

name = マンカラ
no-page = このアドレスには、マンカラのページがありません。
pages = ページ
learn = 学ぶ
menu = メニュー
rules = ルール
tips = コツ
messages = お知らせ
board = ボード
result = 結果
optional = 省略可
back = 戻る
next = 次へ
cancel = キャンセル
close = 閉じる
dismiss = 閉じる
reset = リセット
try-again = やり直す
undo = 待った
hint = ヒント
set-up = 並べ直す
play-again = もう一度遊ぶ
play-a-game = ゲームで遊ぶ
solve-a-puzzle = パズルを解く
review = 振り返り
review-the-game = ゲームを振り返る
skip-to-the-end = 最後まで飛ばす
skip-the-relay = 早送り
lesson-offer = マンカラは初めて？遊び方を覚えましょう。
oware-lesson-offer = オワレは初めて？遊び方を覚えましょう。
game-offer = オワレも、ここで遊べます。
hide-offer = レッスンの案内を隠す
daily-puzzle = 今日のパズル
looking = 一番いい手を探しています…
turn-board = 回転
moves = 手順
first-move = 最初の手
previous-move = 前の手
next-move = 次の手
last-move = 最後の手
flip = ボードを反対から見る
chunk-loading = 読み込み中…
chunk-failed = この部分を読み込めませんでした。ネットにつながっているか確かめてください。ゲームは消えていません。
chunk-friends-failed = 友だちとのゲームを読み込めませんでした。
chunk-result-failed = 結果を読み込めませんでした。
engine-loading = 思考エンジンをダウンロード中…
engine-silent = 思考エンジンの返事を待っています…
engine-failed = 思考エンジンが読み込めないか、止まってしまいました。
engine-resting = 考えるのを一休みしています。
play-on-classic = 「一人前」を相手に続ける
stop = 止める
go-on = 続ける
settings = 設定
speed = 石をまく速さ
theme = 画面の色
sound = 音
preview = 石の行き先を見る
pit-numbers = ポケットの番号
hide-counts = 石を自分で数える
hide-counts-note = ポケットの横の数を隠します。
warnings = 横取りされそうなら教える
warnings-note = 相手が「ひよこ」なら、いつもオンです。他のゲームでは、ヒントを使ったことになります。
shortcuts = キーボードショートカット
list-keys = ショートカットを見る
keys-title = キーの使い方
tab-title = { $title } · { name }
speed-slow = 遅い
speed-normal = 普通
speed-fast = 速い
speed-instant = すぐ
theme-system = 自動
theme-light = 明るい
theme-dark = 暗い
key-digits = 1〜6
key-play = そのポケットの石をまく
key-go = ポケットを選んで、石をまく
key-read = ボードを読み上げる
key-new = 並べ直して、新しいゲームを始める
key-step = リプレイや研究で、1手ずつ動かす
key-ends = その最初か最後へ飛ぶ
key-flip = そのボードを反対から見る
key-list = このリストを出す
play-page = 遊ぶ
play-page-about = 7つのレベルのコンピュータや友達と、マンカラ（カラハ）やオワレで遊べます。登録はいらず、トラッキングもしません。
live-page = ライブ対戦
live-page-about = 友達とリアルタイムで遊ぶマンカラです。
link-page = リンク対戦
link-page-about = リンクを送り合って遊ぶマンカラです。
rules-page = 遊び方
rules-page-about = マンカラ（カラハ）のルールを、1つずつボードで試せます。
tips-page = 勝つコツ
tips-page-about = マンカラ（カラハ）で勝つコツと出だしの作戦を、ボードで証明します。
lesson-page = 初めてのレッスン
lesson-page-about = 2分でわかるマンカラ。石のまき方、ぴったりゴール、横取り、終わり方を覚えましょう。
oware-rules-page = オワレの遊び方
oware-rules-page-about = オワレ（オワリ、アワレ）のアバパ・ルールを、1つずつボードで試せます。
oware-tips-page = オワレで勝つコツ
oware-tips-page-about = オワレ（アワレ）で勝つ6つのコツを、ボードで証明します。
oware-lesson-page = 初めてのオワレのレッスン
oware-lesson-page-about = 2分でわかるオワレ。石のまき方、横取り、連鎖、おすそ分け、終わり方を覚えましょう。
history-page = 履歴
history-page-about = これまでに遊んだマンカラのゲームです。上達の様子、リプレイ、バックアップもあります。
replay-page = リプレイ
replay-page-about = マンカラのゲームを、1手ずつ見られます。
review-page = 振り返り
review-page-about = マンカラのゲームを振り返ります。どのミスも、理由がわかります。
analysis-page = 研究
analysis-page-about = マンカラ（カラハ）のどんな場面でも、一番いいターンを1手ずつ教えます。なだれルールにも使えます。
puzzles-page = パズル
puzzles-page-about = 答えは1つだけと証明された、マンカラ（カラハ）のパズルです。毎日、新しい問題が出ます。
practice-page = 練習
practice-page-about = 自分がミスした場面を、やり直せます。
solver-page = いい手探し
solver-page-about = チャットのマンカラで、困っていませんか？ボードを写せば、横取りルールでも、なだれルールでも、一番いいターンがわかります。
language = 言語
language-note = この日本語はAIモデルが翻訳したもので、間違いがあるかもしれません。見つけたら、このサイトを公開している人に正しい言い方を教えてください。
language-failed = 言語を読み込めませんでした。接続を確かめて、メニューでもう一度選んでください。
start-loading = 石を並べています…
start-no-wasm = マンカラにはWebAssemblyが必要です。このブラウザでは、オフになっているか、入っていません。
start-no-script = マンカラにはJavaScriptとWebAssemblyが必要です。このサイトでオンにしてください。
start-old-browser = マンカラには、もっと新しいブラウザが必要です。このブラウザのWebAssemblyは古すぎます。
start-not-loaded = このページのファイルを読み込めませんでした。ネットにつながっているか確かめて、読み込み直してください。
crash = すみません、問題が起きました。ゲームは最後の手まで保存してあります。
crash-reload = 読み込み直して続ける
update-ready = 新しいバージョンがあります。ゲームと記録は、そのまま引き継がれます。
update-other-tabs = 先に、マンカラの他のタブを閉じてください。そこで遊んでいるゲームを守るためです。
update-now = アップデート
update-later = 後で
plain-rules-title = マンカラのルール：カラハの遊び方
play-title = マンカラ：コンピュータや友達とオンラインで対戦
plain-strategy-title = マンカラのコツ：最強の出だしと勝ち方
plain-solver-title = マンカラのいい手探し：横取りルール・なだれルール・オワレのソルバー
plain-oware-rules-title = オワレのルール：オワレ（アワレ）の遊び方
plain-oware-strategy-title = オワレのコツ：オワレ（アワレ）の勝ち方
plain-strategy = 作戦
plain-solver = いい手探し
plain-try = ボードで試す
preview-picture = ガラスの石が入った、木のマンカラボード

## Counts and lists

seeds = 石{ $count }個
games = { $count }ゲーム
move-count = { $count }手
number = { $count }
list-or = { $first }か{ $last }
list-comma = { $first }、{ $last }
list-and = { $first }と{ $last }
two-sentences = { $first }{ $last }

## The players

you = あなた
opponent = 相手

## A game as it goes

play-computer = コンピュータ
play-friend = 友達
player-one = プレイヤー1
player-two = プレイヤー2
player-unnamed = プレイヤー
player-host = ホスト
player-guest = ゲスト
name-with-role = { $name }（{ $role }）
place-pit =
    { $who ->
        [you] あなたのポケット{ $pit }
       *[other] { $who }のポケット{ $pit }
    }
place-store =
    { $who ->
        [you] あなたのゴール
       *[other] { $who }のゴール
    }
place-with-seeds = { $place }、石{ $count }個
sowing =
    { $who ->
        [you] ポケット{ $pit }の石をまきます…
       *[other] { $who }がポケット{ $pit }の石をまきます…
    }
sowing-in-brief = まいています…
played-relay-again =
    { $who ->
        [you] あなたはポケット{ $pit }から{ $lifts }回まいて、{ $count }個入れました。ぴったりゴールで、もう1回！
       *[other] { $who }はポケット{ $pit }から{ $lifts }回まいて、{ $count }個入れました。ぴったりゴールで、もう1回！
    }
played-relay =
    { $who ->
        [you] あなたはポケット{ $pit }から{ $lifts }回まいて、ゴールに{ $count }個入れました。
       *[other] { $who }はポケット{ $pit }から{ $lifts }回まいて、ゴールに{ $count }個入れました。
    }
played-again =
    { $who ->
        [you] あなたはポケット{ $pit }でぴったりゴール。もう1回！
       *[other] { $who }はポケット{ $pit }でぴったりゴール。もう1回！
    }
played-capture =
    { $who ->
        [you] あなたはポケット{ $pit }からまいて、{ $count }個横取りしました。
       *[other] { $who }はポケット{ $pit }からまいて、{ $count }個横取りしました。
    }
played-no-capture =
    { $who ->
        [you] あなたはポケット{ $pit }からまきました。向かいが空っぽで、横取りはなしです。
       *[other] { $who }はポケット{ $pit }からまきました。向かいが空っぽで、横取りはなしです。
    }
played-chain = 2個や3個のポケットが続く、連鎖でした。
played =
    { $who ->
        [you] あなたはポケット{ $pit }からまきました。
       *[other] { $who }はポケット{ $pit }からまきました。
    }
swept =
    { $who ->
        [you] あなたは残りの{ $count }個をもらいました。
       *[other] { $who }は残りの{ $count }個をもらいました。
    }
event-free-turn =
    { $who ->
        [you] ぴったりゴール！もう1回どうぞ。
       *[other] { $who }がぴったりゴール。もう1回！
    }
event-captured =
    { $who ->
        [you] あなたは{ $count }個横取りしました。
       *[other] { $who }は{ $count }個横取りしました。
    }
event-stored =
    { $who ->
        [you] あなたは{ $count }個ゴールに入れました。
       *[other] { $who }は{ $count }個ゴールに入れました。
    }
event-no-capture = 向かいが空っぽで、横取りはなしです。
event-chain =
    { $who ->
        [you] あなたは連鎖で{ $count }個横取りしました。
       *[other] { $who }は連鎖で{ $count }個横取りしました。
    }
event-skip = 一周する石は、元のポケットを飛ばします。
event-grand-slam = グランドスラム！陣地の石を全部取る手は、横取りなしです。
event-must-feed =
    { $who ->
        [you] 相手の陣地が空っぽなので、石をおすそ分けしてください。
       *[other] 向かいの陣地が空っぽなので、{ $who }は石をおすそ分けする決まりです。
    }
event-may-repeat = 同じ並びにもどって、対局が終わる手があります。
ending-cannot-feed = 空っぽの陣地におすそ分けできないので、残りの石はその持ち主のものです。
ending-majority = 片方のゴールが勝てる数になったので、残りの石はそれぞれの陣地の人がもらいました。
ending-repetition = 同じ並びが2回出たので、残りの石はそれぞれの陣地の人がもらいました。
cheer-capture = 横取り！
cheer-chain = 連鎖！
cheer-go-again = もう1回！
cheer-sweep = 残りの石
turn-stored = このターンは、{ $moves }手で{ $count }個ゴールに入りました。
skipped-to-end = { $score }のところから、最後まで飛ばしました。
to-move =
    { $who ->
        [you] あなたの番です。
       *[other] { $who }の番です。
    }
status-win =
    { $who ->
        [you] { $score }で、あなたの勝ちです。
       *[other] { $score }で、{ $who }の勝ちです。
    }
status-draw = { $score }で、引き分けです。
headline-win =
    { $who ->
        [you] あなたの勝ち！
       *[other] { $who }の勝ち
    }
headline-draw = 引き分け
won-by-resignation = { $name }が降参して、あなたの勝ち
both-resigned = 両者が降参して引き分け
resigned =
    { $who ->
        [you] あなたが降参しました
       *[other] { $who }が降参しました
    }
past-win =
    { $who ->
        [you] { $score }であなたの勝ち
       *[other] { $score }で{ $who }の勝ち
    }
past-draw = { $score }で引き分け
score = { $first }対{ $last }
decided =
    { $who ->
        [you] あなたの石が半分を超えました！
       *[other] { $who }の石が半分を超えました。
    }
warning-one = 注意！ポケット{ $pit }が横取りされそうです。
warning-several = 注意！ポケット{ $pits }が横取りされそうです。
read-out =
    { $who ->
        [you] あなたのポケット1から6：{ $counts }。ゴール：{ $store }。
       *[other] { $who }のポケット1から6：{ $counts }。ゴール：{ $store }。
    }
tag-capture = { $count }個横取り
tag-ends = ゲーム終了
tag-free-turn = ぴったりゴール
tag-no-capture = 横取りなし
tag-grand-slam = グランドスラム
tag-skipped = 飛ばす
tag-too-short = 届かない
tag-lift = { $number }回目
tag-step = { $step }手目
listed-move-marked = { $place }、{ $number }手目、{ $fault }
listed-move = { $place }、{ $number }手目

## The result

result-near-miss = おしい！
result-find-win = 勝てた手を探す
result-find-draw = 引き分けにできた手を探す
result-quote = 「{ $line }」

## Faces and reactions

face-title = アイコンを選ぶ
face-change = アイコンを変える
face-seed = タネ
face-cat = ネコ
face-frog = カエル
face-bear = クマ
face-panda = パンダ
face-penguin = ペンギン
face-lion = ライオン
face-robot = ロボット
react = スタンプ
reaction-hello = こんにちは！
reaction-good-luck = がんばろう！
reaction-nice-move = うまい！
reaction-oops = しまった！
reaction-thanks = ありがとう！
reaction-good-game = いい勝負！
reaction-said = { $name }：{ $words }
reactions-show = 友達のスタンプを表示する
reactions-wait = 少し待ってから送ってください。
reactions-used-up = このゲームのスタンプは使い切りました。
reaction-not-sent = スタンプを送れませんでした。

## What the computer's characters say

chatter-gentle =
    { $moment ->
        [greeting]
            { $line ->
                [0] ねえ、いっしょにあそぼ！
                [1] きらきらの石、だいすき。
               *[2] いち、に…つぎはなあに？
            }
        [capture]
            { $line ->
                [0] わあ！どこいっちゃったの？
                [1] わあ、いっぱい！
               *[2] いまの、どうやったの？
            }
        [run]
            { $line ->
                [0] もういっかい？わーい！
                [1] ぴょん、ぴょん、ぴょん！
               *[2] はやい、はやーい！
            }
        [pleased]
            { $line ->
                [0] いまの、ぼくがやったの？
                [1] みてみて、とれたよ！
               *[2] わあ、ラッキー！
            }
        [beaten]
            { $line ->
                [0] やったね！ばんざーい！
                [1] たのしかったあ！
               *[2] とってもじょうずだね！
            }
       *[thanks]
            { $line ->
                [0] たのしいね！もっとやる？
                [1] あそんでくれてありがとう！
               *[2] もういっかい、いい？
            }
    }

chatter-beginner =
    { $moment ->
        [greeting]
            { $line ->
                [0] やろう、やろう！
                [1] 大きな山がだーい好き！
               *[2] よーい、たねまき！
            }
        [capture]
            { $line ->
                [0] あー、お気に入りの山が！
                [1] うわっ、見てなかった！
               *[2] あらら、行っちゃった！
            }
        [run]
            { $line ->
                [0] まだそっちの番？すごい！
                [1] どんどんいくね！
               *[2] それ、教えて！
            }
        [pleased]
            { $line ->
                [0] やった、石がいっぱい！
                [1] ぐんぐん育つぞ！
               *[2] おっ、うまくいった！
            }
        [beaten]
            { $line ->
                [0] うわあ、やられた！
                [1] もっと大きくなるからね！
               *[2] すごい勝負だった！
            }
       *[thanks]
            { $line ->
                [0] ふう！もう1回やる？
                [1] ドキドキしたね！
               *[2] また遊ぼうよ！
            }
    }

chatter-apprentice =
    { $moment ->
        [greeting]
            { $line ->
                [0] 練習してきました！
                [1] ノートも持ってきました。
               *[2] ええと、どうやるんだっけ？
            }
        [capture]
            { $line ->
                [0] あっ、その手は習ったのに！
                [1] チュウ！ぼくの山が！
               *[2] メモしなくちゃ。
            }
        [run]
            { $line ->
                [0] それ、第2章に出てました！
                [1] 数え方がきれいですね！
               *[2] 待って、メモしてます！
            }
        [pleased]
            { $line ->
                [0] 思い出しました！
                [1] 本に書いてあったとおり！
               *[2] 練習したかいがありました！
            }
        [beaten]
            { $line ->
                [0] 本を読み直します！
                [1] 勉強になりました！
               *[2] 100点満点です！
            }
       *[thanks]
            { $line ->
                [0] 教えてくれてありがとう！
                [1] もう1回勉強しませんか？
               *[2] いい練習になりました！
            }
    }

chatter-classic =
    { $moment ->
        [greeting]
            { $line ->
                [0] やあ、会えてうれしいよ！
                [1] さあ、座って座って。
               *[2] ひと勝負どうだい？
            }
        [capture]
            { $line ->
                [0] ナイスキャッチ！
                [1] おっ、やるね！
               *[2] この鼻でも気づかなかった。
            }
        [run]
            { $line ->
                [0] のってるね！
                [1] うまく数えたね！
               *[2] おすわりして待ってるよ。
            }
        [pleased]
            { $line ->
                [0] これは埋めておこう。
                [1] あせらず、こつこつ。
               *[2] しっぽが動いちゃうな。
            }
        [beaten]
            { $line ->
                [0] おみごと、相棒！
                [1] きみの実力だね。
               *[2] まいった。ワンダフル！
            }
       *[thanks]
            { $line ->
                [0] いい勝負！もう一戦どう？
                [1] 遊んでくれてありがとう！
               *[2] きみと遊ぶと楽しいよ。
            }
    }

chatter-strong =
    { $moment ->
        [greeting]
            { $line ->
                [0] 手ごわい相手は大歓迎。
                [1] よーく見ててね！
               *[2] 知恵くらべといこうか。
            }
        [capture]
            { $line ->
                [0] キツネが化かされた！
                [1] おっと、やるねえ！
               *[2] まんまとはまったよ。
            }
        [run]
            { $line ->
                [0] すばやいね！
                [1] これは、さえてるね。
               *[2] なるほど、そうきたか。
            }
        [pleased]
            { $line ->
                [0] いただき！
                [1] それ、ねらってたんだ。
               *[2] ちょっとした得意技さ。
            }
        [beaten]
            { $line ->
                [0] コンと一本取られたよ！
                [1] きみが一枚上手だったね。
               *[2] あざやかな勝ちっぷり！
            }
       *[thanks]
            { $line ->
                [0] いい追いかけっこだったね！
                [1] 気がぬけなかったよ。
               *[2] また勝負しにおいで！
            }
    }

chatter-expert =
    { $moment ->
        [greeting]
            { $line ->
                [0] ともに考えましょう。
                [1] 勝負によい時間ですな。
               *[2] 作戦はおありですかな？
            }
        [capture]
            { $line ->
                [0] ホウ！よく見ぬきましたな。
                [1] かしこい選択です。
               *[2] これは勉強になります。
            }
        [run]
            { $line ->
                [0] みごとな数え方です。
                [1] 美しい手順ですな。
               *[2] よく考えましたね。
            }
        [pleased]
            { $line ->
                [0] 待ったかいがありました。
                [1] すべて作戦のうちです。
               *[2] 思いえがいたとおりです。
            }
        [beaten]
            { $line ->
                [0] 私より先が見えていましたね。
                [1] おそれいりました。
               *[2] 心に残る勝負でした。
            }
       *[thanks]
            { $line ->
                [0] 深い勝負をありがとう。
                [1] どの勝負にも学びがあります。
               *[2] もう一度考えてみますかな？
            }
    }

chatter-master =
    { $moment ->
        [greeting]
            { $line ->
                [0] よく来た、旅人よ。
                [1] 時はたっぷりある。
               *[2] 石ひとつも、大切に。
            }
        [capture]
            { $line ->
                [0] 勇気ある一歩だ。
                [1] 岩が動いたか。
               *[2] よい登りだ。
            }
        [run]
            { $line ->
                [0] 谷川の流れのようだ。
                [1] 一歩、また一歩。
               *[2] 道を見つけたな。
            }
        [pleased]
            { $line ->
                [0] 石はふもとへ転がる。
                [1] ゆっくり、ゆっくり。
               *[2] 雪が静かに積もる。
            }
        [beaten]
            { $line ->
                [0] ついに頂上に立ったな。
                [1] そこに立つ者は少ない。
               *[2] 山も頭を下げよう。
            }
       *[thanks]
            { $line ->
                [0] よくぞ登ってくれた。
                [1] いつでもここにいる。
               *[2] 道はいつも開かれている。
            }
    }

## Choosing a game

sheet-title = 新しいゲーム
sheet-change = 相手やルールを変える
sheet-first-move = 先手
sheet-against = 対戦相手
sheet-play-a-friend = 友達と遊ぶ
sheet-by-link-note = 自分のターンが終わったら、チャットやメールでリンクを送ります。返事もリンクで届きます。
sheet-your-name = あなたの名前
sheet-face-to-face = 向かい合って座る
sheet-allow-hints = ヒントあり
sheet-start = スタート
sheet-crowns-note = 標準ルールで、ヒントも「待った」も使わずに勝つと、王冠がもらえます。王冠は、先手と後手で1つずつです。カラハの「マスター」は先手の分だけです。友達からのチャレンジでは、もらえません。
sheet-avalanche-note = なだれルールでは、最初のターンが完璧だと、たいていそれで勝負が決まります。上のレベルの相手は、先手のときやチャンスをもらったときに、その手順を見つけてくるでしょう。
sheet-unbeatable = 「マスター」が先手だと、絶対に勝てません。
sheet-abandon = 新しいゲームを始めますか？
sheet-abandon-text = 今のゲームは消えてしまいます。記録にも残りません。
sheet-which-board = 同じボードでも、新しいボードでも遊べます。
sheet-board-is-ready = 石はもう並んでいます。すぐに始められます。
sheet-new-board = 新しいボード
sheet-game = ゲーム
game-kalah = カラハ
game-oware = オワレ
sheet-more-options = くわしい設定
sheet-starts =
    { $who ->
        [you] あなたが先手
       *[other] { $who }が先手
    }
sheet-next-opponent = 次
sheet-crowns-standard = 王冠がもらえるのは標準ルールだけです。
sheet-crowns-brief = ヒントも「待った」も使わずに勝つと、王冠がもらえます。先手と後手で1つずつです。
sheet-seeds-per-pit = ポケットの石の数
sheet-capture = 横取り
sheet-board = 最初の石の並び
sheet-head-start = ハンデ：最初からゴールに入れておく石
sheet-head-start-for = もらう人
sheet-abandon-yes = 新しく始める
sheet-mode-computer = コンピュータ
sheet-mode-beside = 1台で対戦
sheet-mode-by-link = オンライン
level-gentle = ひよこ
level-beginner = 初心者
level-apprentice = 見習い
level-classic = 一人前
level-strong = 強者
level-expert = 達人
level-master = マスター
character-gentle = まだ数え方を勉強中
character-beginner = 大きな山が大好き。見落としだらけ
character-apprentice = コツは知っているが、忘れがち
character-classic = しっかり者。1手先を読む
character-strong = 鋭いが、引っかかることも
character-expert = 先を読み、めったにミスしない
character-master-proven = 先手なら負けないと、証明済み
character-master = 深く読む。このルールは証明なし
character-master-oware = とても深く読む。勝つのはとてもむずかしい
sheet-take-turns = 交代で
crown-first-held = 先手の王冠：獲得ずみ
crown-first-missing = 先手の王冠：まだ
crown-second-held = 後手の王冠：獲得ずみ
crown-second-missing = 後手の王冠：まだ
new-crown-first = { $level }に勝って、王冠ゲット！
new-crown-second = 後手で{ $level }に勝って、王冠ゲット！
shortfall-practice = 練習なので、「勝ち数」には入りません。
shortfall-challenge = チャレンジでは、王冠はもらえません。
shortfall = 王冠をもらう条件は、{ $needs }です。
need-standard-rules = 標準ルール
need-no-head-start = ハンデなし
need-no-hint = ヒントなし
need-no-warnings = 横取りの警告なし
need-no-undo = 「待った」なし
sheet-start-against = { $level }と対戦する
next-same-challenge = もう一度チャレンジ
next-same-board = 同じボード
next-level = 次は{ $level }と対戦
next-head-start = 次はハンデ{ $count }個
next-no-head-start = 次はハンデなし
easier-level = やさしい相手にする：{ $level }
easier-head-start = ハンデを{ $count }個もらって遊ぶ
easier-give-less = あげるハンデを{ $count }個に減らす
easier-give-none = ハンデなしでやってみる
sheet-no-head-start = なし
sheet-deal-even = どのポケットも同じ数
sheet-deal-random = ランダム（2人とも同じ並び）
sheet-deal-fair = ランダム（先手が有利にならない並び）
variant-standard = 標準の横取り
variant-empty-capture = いつでも横取り
variant-no-capture = 横取りなし
variant-avalanche = なだれ

## Challenges

challenge-send = 友達にチャレンジを送る
challenge-send-answer = スコアを送る
challenge-answer = チャレンジに挑みました：私は{ $ours }個、あなたは{ $theirs }個。
challenge-ask-to-take = チャレンジを受けますか？
challenge-take = チャレンジを受ける
challenge-own = これは、あなたが作ったチャレンジです。友達には、こう見えます。
challenge-leave = 新しいゲーム
challenge-you = あなたのゲーム
challenge-challenger = 友達のゲーム
challenge-won = 「{ $level }」に{ $score }で勝ちました。このスコア、超えられますか？
challenge-drew = 「{ $level }」と{ $score }で引き分けました。このスコア、超えられますか？
challenge-greeting = 友達は{ $count }個取りました。もっと取れますか？
challenge-question = 友達は「{ $level }」と戦って、{ $count }個取りました。
challenge-outcome = チャレンジ：あなた{ $ours }個、友達{ $theirs }個
challenge-scores = 友達がチャレンジに挑みました：あなた{ $ours }個、友達{ $theirs }個。
challenge-to-beat = チャレンジ：{ $theirs }個より多く
challenge-verdict-greater = 友達より多く取れました！
challenge-verdict-equal = 友達と同じ数でした。
challenge-verdict-less = 友達のほうが多く取りました。
challenge-replay = { $whose }：{ $seeds }

## Games by link, and links that go wrong

links-link = リンク
links-copy = リンクをコピー
links-copied = リンクをコピーしました。
links-not-copied = このブラウザではコピーできませんでした。選択されている文字を、自分でコピーしてください。
links-share = シェア
links-share-title = リンクをシェア
links-send = 送る
links-send-result = 結果を送って、どう終わったか友達に知らせましょう。
links-rematch = もう一戦
links-paste = 友達のリンクを貼り付ける
links-paste-briefly = リンク貼り付け
links-open = 開く
links-paste-note = スマホのホーム画面のアプリは、ブラウザとは別にゲームを保存します。リンクがブラウザで開いてしまったら、そこでコピーして、ここに貼り付けてください。
links-how-it-works = 自分のターンが終わったら、出てきたリンクを送ります。友達も同じように、リンクを送り返します。登録はいりません。ゲームは、リンクとこのブラウザの中に残ります。
links-accept = 遊ぶ！
links-old-link = それは前のリンクです。ゲームは今、こうなっています。
links-own-link = それは、あなたが送ったリンクです。今は友達の番です。
links-ended-otherwise = そのリンクは、このゲームと手順が違います。このゲームはもう終わっているので、結果は変わりません。
links-kept-ours = 友達のほうは、別の手順になっています。次のリンクを送れば、友達もこちらの手順を選べます。
links-undone = 前のターンをもう送っていたら、新しいほうを送って、友達に伝えてください。
links-conflict = このゲームの手順が2つあります
links-keep-ours = こちらを残す
links-deleted = このゲームは削除されています
links-leave-deleted = 削除したままにする
links-whose-side = このリンクで元に戻せます。あなたはどちらでしたか？
links-not-found = ページが見つかりません
links-broken = このリンクは使えません
links-unharmed = あなたのゲームと記録は、そのまま残っています。
links-back-to-game = ゲームに戻る
links-unsent-ask = 結果はもう送りましたか？
links-unsent-text = 送らないと、友達のほうではゲームが終わりません。後で「履歴」から送ることもできます。
links-unsent-yes = もう一戦する
side-first = 私は先手
side-second = 私は後手
side-first-named = 私は先手の{ $name }
side-second-named = 私は後手の{ $name }
links-send-invitation = 招待のリンクを送りましょう。友達が先手です。
links-send-turn = このターンを送りましょう。友達からリンクが返ってきます。
waiting-unnamed = 友達との対戦：あなたの番
waiting-named = { $name }との対戦：あなたの番
waiting-for = { $name }を待っています
waiting-more = ほか{ $count }件
invited = 友達からマンカラに招待されています
invited-by = { $name }からマンカラに招待されています
terms-hints = { $rules }。ヒントあり。
terms-no-hints = { $rules }。ヒントなし。
terms-you-start = あなたが先手です。
terms-friend-starts = あなたは後手です。
version-here = このブラウザ：{ $count }手
version-cause = リンクとこのブラウザで、{ $number }手目から手順が違います。たぶん、送った後で「待った」をしたからです。どちらで続けますか？
version-in-link = リンク：{ $count }手
version-take = リンクのほうにする
links-ignored = リンクのこの部分は、意味がわからないので使いませんでした：{ $parameters }
links-no-such-page = 「{ $page }」というページはありません。
link-too-long = 長さが{ $count }文字を超えています。
link-cut-off = リンクが途中で切れています。友達に、全部送り直してもらってください。
link-changed = このリンクは、作られた後で書き換えられています。友達に送り直してもらってください。
link-not-a-number = リンクの「{ $field }」には、数字が必要です。
link-no-such-day = その日は、カレンダーにありません。
link-head-start = ハンデの石の数は、2、4、6のどれかです。
link-no-fair-board = 公平なボードは、石4個・標準の横取り・ハンデなしのときに選べます。
link-never-played = このリンクのゲームはルールに合っていません。友達に送り直してもらってください。
cannot-be-read = 読み取れません：{ $cause }。
links-loaded-moves = { $count }手のゲームを読み込みました。
paste-nor-a-game = ゲームの手順としても読めません：{ $cause }。
paste-empty = まだ何も入っていません。
paste-no-numbers = それは、ボードでも、手順でも、マンカラのリンクでもありません。
paste-no-link = それはマンカラのリンクではありません。アドレスを全部コピーしてください。
paste-no-game = そのリンクには、ゲームが入っていません。
paste-board-or-moves = その数字は、ボードにも手順にも読めます。手順ならスペースなしで、ボードなら<6,0,0,…>のように書いてください。
paste-friends-link = それは友達から届いたリンクです。もうボードに出ています。
paste-this-page = それは、このページのリンクです。

## Live games

live-sheet-note = 友達にリンクを1回送るだけで、お互いの手を見ながら遊べます。
live-get-link = リンクを作る
live-invite = 友達を招待する
live-invite-note = このリンクを送りましょう。開いた人が、あなたの対戦相手になります。
live-invitation = 一緒にマンカラで遊びましょう！このリンクを開いたらスタートです：
live-our-game = 私たちのマンカラのゲームはこちら：
live-has-joined = { $name }が参加しました。
live-game-link = 友達に送るリンク
live-game-link-note = 前のターンが友達に届いていないときは、このリンクで見てもらえます。
live-scan = 近くにいるなら、これを読み取ってもらいましょう。
live-qr-code = リンクのQRコード
live-privacy = このリンクがあれば、誰でも参加できます。ゲームの内容は暗号化されます。それを運ぶサーバーには、あなたのIPアドレスと遊んだ時刻がわかりますが、名前や手はわかりません。
live-show-link = リンクを見る
live-change-name = 名前とアイコン
live-save-name = 決定
live-change-seat = 別の人ですか？選び直す
live-who = あなたはどちらですか？
live-who-text = このゲームには、すでに2人が参加しています。
live-i-am = 私は{ $name }です
live-i-am-host = 私が招待しました
live-i-am-guest = 私は招待されました
live-watch = 観戦する
live-join = ゲームに参加する
live-i-play = 私はこのゲームの対戦者です
live-moved-elsewhere = あなたの手は、別のブラウザで進められました。
live-resign = 降参
live-same-board = 同じボードでもう一戦
live-accept = もう一戦を受ける
live-withdraw = 申し込みを取り消す
live-decline = やめておく
live-resign-ask = 降参しますか？
live-resign-text = 友達の勝ちになります。その後、もう一戦を申し込めます。
live-status-connecting = 接続中…
live-status-reconnecting = 再接続中…
live-status-sending = 送信中…
live-status-sent = 送信済み
live-status-seen = 既読
live-status-not-sent = 未送信
live-status-not-seen = 未読
live-status-watching = 観戦中
live-active = { $name }の最終アクセス：{ $time }
live-active-now = { $name }の最終アクセス：たった今
live-not-sent = まだ送れていません。待つか、このリンクを送ってください。
live-not-seen = { $name }はまだ見ていません。このリンクを送ってください。
live-daily-limit = 今日はもうライブで手を送れません。このリンクを送ってください。
live-reconnecting-link = 再接続中です。待つか、このリンクを送ってください。
live-reconnecting = 再接続中です。ゲームは消えません。
live-waiting = 友達を待っています。
live-your-friend = 友達
live-offer = { $name }がもう一戦したいそうです。
live-offer-same = { $name }が同じボードでもう一戦したいそうです。
live-withdrawn = { $name }がもう一戦の申し込みを取り消しました。
live-declined = { $name }は、もう一戦はやめておくそうです。
live-asked = { $name }にもう一戦を申し込みました。
live-accepted = { $name }がもう一戦を受けました。
live-score = 勝ったゲーム：{ $first } { $ours }、{ $last } { $theirs }

## Boards and moves that cannot be read

bad-choice = 「{ $found }」は使えません。使えるのは{ $choices }です
bad-variant = なだれには横取りがないので、横取りのルールと一緒には遊べません
bad-kalah-only = 横取りとまき方のルールを選べるのは、カラハだけです
bad-count = ボードの{ $place }番目の「{ $found }」は、石の数（0〜72）ではありません
bad-length = ボードの数字は15個（6、ゴール2つ、ポケット12個）です。< >がないときは14個（陣地、ゴールの順に2人分）か、ポケットだけの12個です。でも、これは{ $count }個あります
bad-size = ボードの最初の数字は、1人分のポケットの数の6です。でも、これは{ $found }で始まっています
bad-total = ボードに石が{ $count }個ありますが、置けるのは72個までです
bad-pit = { $number }手目の「{ $found }」は、ポケットの番号（1〜6）ではありません
bad-empty-pit = { $number }手目のポケット{ $pit }は空っぽです
bad-must-feed = { $number }手目のポケット{ $pit }は、おすそ分けが必要な空っぽの陣地に届きません
bad-game-over = { $number }手目の前に、ゲームはもう終わっています
bad-number = 向こう側のポケットを8〜13とすると、{ $number }手目の{ $found }は、まく人のポケットではありません
bad-letter = 手前のポケットをA〜F、向こう側をG〜Lとすると、{ $number }手目の「{ $found }」は、まく人のポケットではありません
bad-ambiguous = { $number }手目は2通りに読めます。数字1つが1手なら{ $digits }、向こう側のポケットが8〜13なら{ $numbers }と書いてください

## The record

record-title = あなたの記録
record-wins = 勝ち数
record-best = 最高記録
record-recent = 最近のゲーム
record-no-games = まだ記録がありません。
record-none-counted = コンピュータとの対戦はまだありません。
record-stays-here = 記録はこのブラウザに残ります。
record-restart = 勝ち数を0にする
record-restart-ask = 「勝ち数」を0から数え直しますか？
record-restart-text = 「最高記録」と履歴は、そのまま残ります。
record-reading = ゲームを読み込んでいます…
record-empty = 最後まで遊んだゲームはここに残り、リプレイや振り返りができます。
record-under-way = 友達と対戦中のゲーム
record-finished = 終わったゲーム
record-against-computer = コンピュータとの対戦
record-games-apart = コンピュータとの対戦：{ $counted }、友達との対戦や練習：{ $others }
record-show-more = もっと見る
record-opponent = 相手
record-result = 結果
record-rules = ルール
record-any = すべて
record-win-rate = 勝率
record-streak = 今の連勝
record-daily-streak = パズル 連続日数
record-crowns = 王冠
record-longest-streak = 最多連勝
record-delete = このゲームを削除
record-delete-ask = このゲームを削除しますか？
record-delete-yes = 削除する
record-crowned = 王冠獲得
record-form = あなたの正確さ
record-form-note = コンピュータとのゲームが終わるたびに計算します。
record-grading = 正確さを計算しています…
record-delete-win = 削除すると元に戻せず、「勝ち数」にも入らなくなります。「最高記録」と王冠は残ります。
record-delete-live = 友達には伝わらないので、待たせたままになります。代わりに、降参することもできます。
record-delete-other = このブラウザから消えて、元に戻せません。
percent = { $percent }%
accuracy = 正確さ{ $percent }%
accuracy-lately = 最近は「{ $level }」なみの腕前です。
accuracy-up = 前の{ $percent }%から上がりました。
accuracy-down = 前の{ $percent }%から下がりました。
accuracy-trend = { $count }ゲーム分の正確さ（古い順）
record-practise = ミスした場面を練習（{ $count }）
record-outcomes-win = 勝ち
record-outcomes-draw = 引き分け
record-outcomes-loss = 負け
record-total-win = 勝ち
record-total-draw = 引き分け
record-total-loss = 負け
record-against-friend = 友達
record-against-practice = 練習
record-rule-set-standard = 標準
record-rule-set-house = 特別ルール
record-not-played = まだ対戦なし
record-won-share = { $count }戦{ $won }勝
against-two = { $first }と{ $last }
against-live = { $name }（ライブ）
against-by-link = { $name }（リンク）
row-win = { $score }で勝ち（{ $against }）
row-draw = { $score }で引き分け（{ $against }）
row-loss = { $score }で負け（{ $against }）
row-invitation = 招待中（まだ開かれていません）
row-your-move = あなたの番 · { $against }
row-waiting = 返事待ち · { $against }
row-watching = 観戦中 · { $against }
row-skipped = { $score }から最後まで飛ばしました
row-hint = ヒントあり
row-warnings = 横取りの警告あり
row-undo = 待ったあり
row-starter =
    { $who ->
        [you] あなたが先手
       *[other] { $who }が先手
    }

## Backups

backup-title = バックアップ
backup-note = 記録はこのブラウザの中にあり、しばらく遊ばないと、ブラウザに消されることがあります。バックアップがあれば、パズルや対戦中のゲームも一緒に守れて、別のスマホやパソコンにも移せます。読み込むと、その記録が今の記録に合わさります。
backup-save = バックアップを作る
backup-load = バックアップを読み込む
backup-loading = バックアップを読み込んでいます…
backup-load-stopped = 記録が消されたので、バックアップは読み込みませんでした。
backup-not-saved = このブラウザでは、ファイルを保存できませんでした。
backup-not-read = ブラウザがファイルを読めなかったので、何も読み込んでいません。
backup-erase = 記録を削除
backup-erase-ask = 記録をすべて削除しますか？
backup-erase-text = 終わったゲーム、リンク対戦、「勝ち数」、「最高記録」、王冠、パズル、コースの記録が、このブラウザから全部消えます。バックアップがないと、元に戻せません。
backup-discard = 読めないデータを削除
backup-discard-ask = 読めないデータを削除しますか？
backup-discard-text = 壊れたデータか、新しいバージョンでなら読めるデータです。他の記録は残ります。
backup-cannot-save = このブラウザでは、保存ができません。保存場所がいっぱいか、使えないようになっています。このまま遊ぶことはできます。新しいゲームは空きができたらすぐ保存しますが、その前にタブを閉じると消えてしまいます。
storage-newer = 新しいバージョンのマンカラで保存されたデータが{ $count }件あり、読めませんでした。何も削除していません。
storage-damaged = 壊れたデータが{ $count }件あり、読めませんでした。何も削除していません。
unreadable-newer = 新しいバージョンのマンカラ（形式{ $format }）で保存されています
unreadable-cut-off = { $line }行目で切れています
unreadable-garbled = { $line }行目の文字が壊れています
unreadable-incomplete = 足りない部分があります
unreadable-score = スコアが2つの数になっていません
unreadable-field = 「{ $field }」の中身がおかしくなっています
unreadable-wrong-score = スコアが手順と合いません
unreadable-unfinished = ゲームが終わっていません
unreadable-date = 日付がないか、あり得ない日付です
file-too-large = ファイルが{ $megabytes }MBを超えています。バックアップは、こんなに大きくなりません
file-empty = ファイルが空っぽです
file-foreign = マンカラのバックアップではありません。名前が「.json」で終わるファイルを選んでください。zipに入っているときは、先に取り出してください
file-text-in-front = バックアップの前に、「{ $text }」で始まる別の文字があります。最初の{"{"}より前と、最後の{"}"}より後を消してください
file-list-too-long = ファイルの中の「{ $list }」が{ $count }件を超えています
file-refused = 何も読み込みませんでした：{ $cause }。記録はそのままです。
restored-wins-rose = 「勝ち数」が{ $before }から{ $after }になりました。
restored-wins-same = 「勝ち数」は{ $after }のままです。
restored-wins-fell = バックアップのほうで数え直していたので、「勝ち数」が{ $before }から{ $after }になりました。
restored-best-same = 「最高記録」は{ $after }のままです。
restored-best-changed = 「最高記録」が{ $before }から{ $after }になりました。
restored-games = ゲームを{ $count }件追加しました。
restored-crowns = 王冠を{ $count }個追加しました。
restored-current = 今のボードのゲームは、バックアップでは終わっていたので、こちらでも終わりになりました。
restored-under-way = 対戦中のゲームを{ $count }件追加しました。
restored-puzzles = クリアしたパズルを{ $count }問追加しました。
restored-course = コースでクリアしたステップを追加しました。
restored-dailies = 「今日のパズル」の記録を追加しました。
restored-settings = 設定を引き継ぎました。ここで自分で選んだものは、そのままです。
restored-known = もう記録にあるゲーム{ $count }件は、飛ばしました。
restored-left-out = 対戦中のゲーム{ $count }件は、ここにあるゲームを上書きしてしまうので、入れませんでした。
restored-bad-under-way = 対戦中のゲームが{ $count }件、読めませんでした。
restored-bad-puzzles = クリアしたパズルが{ $count }問、読めませんでした。
restored-no-room = { $date }までの古いゲーム{ $count }件を、保存できませんでした。このブラウザの保存場所がいっぱいか、使えないようになっています。ファイルは消さずに取っておいてください。
restored-refused = { $number }番目のゲームは入れられませんでした：{ $cause }。
restored-refused-more = 他にも{ $count }件、入れられませんでした。
restored-damaged-text = ファイルの文字が一部壊れていました。名前に「�」が出るかもしれません。

## The rules

rules-standard = 標準ルール
rules-title = 遊び方
rules-full-rules = 詳しいルール
rules-shown-for = 説明するルール
rules-tips = 勝つコツ
rules-tips-lead = どのコツにも、それを証明する場面が付いています。印のポケットからまいてみましょう。他のポケットも試せます。
rules-first-seat = 先手の出だし
rules-second-seat = 後手の出だし
rules-six-seeds = 石が6個ずつのときの出だし
rules-practice-note = これは練習なので、勝っても数には入りません。
rules-more = 豆知識
rules-questions = よくある質問
rules-seeds = 石{ $count }個ずつ
rules-random = ランダムなボード
rules-fair = 公平なボード
rules-head-start =
    { $who ->
        [you] あなたにハンデ{ $count }個
       *[other] { $who }にハンデ{ $count }個
    }
rules-practice = 練習
rules-capture-standard = 向かいに石があるときだけ横取り
rules-capture-empty = 向かいが空っぽでも横取り
rules-capture-none = 横取りしない
rules-landing-standard = 最後の石が自分の空っぽのポケットに入り、向かいに石があれば、まとめてゴールに入れます。向かいが空っぽなら、石はそのままです。
rules-landing-empty-capture = 最後の石が自分の空っぽのポケットに入ったら、向かいの石と一緒にゴールに入れます。向かいが空っぽでも、その石はゴールに入ります。
rules-landing-no-capture = 横取りはありません。石は、入ったところにそのまま残ります。
rules-landing-avalanche = 最後の石が石のあるポケットに入ったら、どちらの陣地でも、全部取ってまき続けます。自分のゴールか空っぽのポケットで終わるまで続きます。横取りはありません。
rules-landing-oware = 最後の石で相手のポケットが2個か3個になったら、横取りします。すぐ手前に続く2個や3個のポケットも取れます。
yours-upright = 左の列があなたの陣地、下があなたのゴールです。
yours-across = 手前の列があなたの陣地、右があなたのゴールです。
start-head-start = { rules-head-start }。
start-fair = これは公平なボードです。先手が有利にならないように、わざと石の数をばらばらにしてあります。
start-random = これはランダムなボードです。石の並びは、2人とも同じです。
start-own = このゲームは、特別な並びのボードから始まります。
start-even = ポケットは1人に6つあり、石が{ $count }個ずつ入っています。
brief-sowing = ポケットを選んで、中の石を反時計回りに1個ずつまきます。相手のゴールは飛ばします。
brief-free-turn = 最後の石が自分のゴールに入ったら「ぴったりゴール」。もう1回できます。
brief-ending = どちらかの陣地が空っぽになったら、残った石はその陣地の人のゴールに入ります。ゴールの石が多いほうの勝ちです。
brief-oware-sowing = ポケットを選んで、中の石を反時計回りに1個ずつまきます。両方のゴールと、元のポケットは飛ばします。
brief-oware-feeding = 相手の石をなくしてはいけません。相手の陣地の石を全部取る手は、横取りなしです。相手の陣地が空っぽなら、石が届く手で「おすそ分け」します。
brief-oware-ending = 25個取ったら勝ちです。空っぽの陣地におすそ分けできないときや、同じ並びが2回出たときも終わりです。残った石は、その陣地の人がもらいます。
rules-aim = 自分のゴールに、相手よりたくさん石を集めましょう。
rules-oware-aim = 48個の石のうち、25個を横取りしましょう。ゴールに入るのは、横取りした石だけです。
lesson-step = ステップ{ $step }/{ $steps }
about-winning = 勝ち負け
about-winning-text = ゴールの石が多いほうの勝ちで、同じなら引き分けです。全部の石の半分を超えたら、勝負ありです。そのまま続けても、最後まで飛ばしてもかまいません。
about-controls = 動かし方
about-controls-text = 選べるポケットは光っています。押すと、石をまきます。マウスを合わせるか長押しすると、石の行き先が見られます。
about-house-rules = ほかの遊び方
about-house-rules-text = ボードの上にいる相手を押すと、「なだれ」や「オワレ」を選べます。「くわしい設定」では、先手、ハンデ、ポケットの石の数（3〜6個）、横取りのルール、ランダムな並びを選べます。
about-origin = マンカラの歴史
about-origin-text = マンカラはアラビア語で、石や種をまいて遊ぶゲームをまとめて呼ぶ名前です。今も遊ばれているボードゲームの中で、特に古いものの1つです。オワレやバオなどの仲間が、アフリカ、中東、アジアで親しまれています。ここで遊べるのは「カラハ」で、20世紀の中頃に、アメリカのウィリアム・ジュリアス・チャンピオン・ジュニアが考えました。北アメリカでマンカラといえば、たいていこのゲームのことです。
about-keys = キーボード
about-keys-text = ポケットの番号（1〜6）のキーを押します。Tabキーで選んで、Enterキーかスペースキーを押す方法もあります。「?」キーで、使えるキーが全部見られます。
about-strength = コンピュータはどのくらい強いですか？
about-strength-text = レベルは7つあり、どのレベルも、1つ下のレベルにはたいてい勝ちます。「ひよこ」には、小さい子でも勝てます。「一人前」は1手先を読みます。標準ルール（石は4個ずつ）で「マスター」が先手だと、誰も勝てません。勝ちを逃さないと証明された手しか選ばないからです。あなたが先手なら、ほぼ完璧に進めれば勝てます。でも、引き分けや勝ちのチャンスを一度でもあげると、「マスター」はもう手放しません。
about-no-capture = 最後の石で横取りできなかったのはなぜですか？
about-no-capture-text = 標準の横取りには、3つのことが必要です。自分のポケットであること、そこが空っぽだったこと、向かいに石があることです。どれも、まき終わったときの様子で決まります。だから、まいている途中で石が入ったポケットは、もう空っぽではありません。
about-leftovers = ボードに残った石も数えますか？
about-leftovers-text = はい。ゲームが終わると、そのポケットの持ち主のものになります。
about-empty-side = なだれの途中で陣地が空っぽになると、どうなりますか？
about-empty-side-text = そのまま、まき続けます。ゲームが終わるのは、まき終わったときに陣地が空っぽだった場合だけです。ここは、アプリによってルールが違います。
about-oware-winning-text = ゴールの石が25個になったとき、空っぽの陣地におすそ分けできないとき、同じ並びが2回出たときに、ゲームは終わります。残った石は、その陣地の人のゴールに入ります。ゴールの石が多いほうの勝ちで、24個ずつなら引き分けです。
about-oware-origin-text = オワレは西アフリカで生まれた、ガーナの国民的なゲームです。カリブ海の国々でも遊ばれています。アワレ、アワリ、ワリなど、たくさんの名前があります。ここで遊べるのは、大会で使われる「アバパ」というルールです。
about-oware-strength-text = レベルは7つあり、どのレベルも、1つ下のレベルにはたいてい勝ちます。「ひよこ」には、小さい子でも勝てます。「一人前」は1手先を読みます。「マスター」はとても強いですが、このルールのオワレはまだ誰も解き明かしていないので、負けないと証明されてはいません。
about-oware-no-capture-text = 横取りできるのは、最後の石が相手の陣地に入り、そのポケットがちょうど2個か3個になったときです。自分の陣地では、横取りできません。また、相手の陣地の石を全部取ってしまうときは、1個も取れません。
about-oware-versions = ほかのところと終わり方が違うのはなぜですか？
about-oware-versions-text = 終わり方は、クラブやアプリによって違います。ここでは、同じ人の番で同じ並びがもう一度出たら、すぐに終わります。どの終わり方でも、残った石はその陣地の人がもらいます。もっと後まで続けるルールや、残った石を数えないルールもあります。
opening-wins = { $count }個差で勝ち
opening-loses = { $count }個差で負け
opening-title = 最初の手で、結果はこう変わる
opening-lead = この結果は、証明されています。標準ルールで、その後お互いが最善を尽くした場合の結果です。

## The rules on a board, and the first lesson

rule-sowing = 石のまき方
rule-sowing-text = 石がある自分のポケットを、1つ選びます。石を全部取って、隣から反時計回りに、1個ずつ入れていきます。
rule-sowing-moral = ポケット6に1個、あなたのゴールに1個、相手の陣地に2個入りました。
rule-stores = ゴール
rule-stores-text = 自分のゴールを通るときは、石を1個入れます。相手のゴールは飛ばします。石が13個以上あると、ぐるっと一周して、元のポケットにも入ります。
rule-stores-moral = 石は相手のゴールを飛ばして、あなたの陣地へ進みました。
rule-free-turn = ぴったりゴール
rule-free-turn-text = 最後の石が自分のゴールに入ったら、もう1回できます。
rule-free-turn-moral = 石が4個で、ゴールまでちょうど4歩。もう1回、あなたの番です。
rule-capture = 横取り
rule-capture-text = 最後の石が自分の空っぽのポケットに入り、向かいに石があれば、まとめて自分のゴールに入れます。向かいが空っぽなら、石はそのままです。
rule-capture-moral = 最後の石と向かいの7個が、あなたのものになりました。
rule-empty-capture = いつでも横取り
rule-empty-capture-text = 最後の石が自分の空っぽのポケットに入ったら、向かいの石と一緒に自分のゴールに入れます。向かいが空っぽでも、その石はゴールに入ります。
rule-empty-capture-moral = 向かいは空っぽでしたが、あなたの石はゴールに入りました。
rule-no-capture = 横取りなし
rule-no-capture-text = 横取りはありません。最後の石が空っぽのポケットに入っても、そのまま残ります。
rule-no-capture-moral = あなたの石も、向かいの7個も、そのままです。
rule-relay = なだれ
rule-relay-text = 最後の石が石のあるポケットに入ったら、どちらの陣地でも、全部取ってまき続けます。これが「リレー」です。自分のゴールか空っぽのポケットで終わると止まります。横取りはありません。
rule-relay-moral = 最後の石がポケット3に入ったので、そこの3個を取ってまき、空っぽのポケット6で止まりました。
rule-ending = ゲームの終わり
rule-ending-text = まき終わってどちらかの陣地が空っぽなら、次が誰の番でも、ゲームは終わりです。残った石は、その陣地の人のゴールに入ります。
rule-ending-moral = あなたの陣地が空っぽになったので、相手は自分の陣地の残りをもらいます。ゴールの石が多いほうの勝ちです。
rule-relay-ending = 止まるまでは終わらない
rule-relay-ending-text = ゲームが終わるのは、まき終わったときに陣地が空っぽだった場合だけです。ここは、アプリによってルールが違います。
rule-relay-ending-moral = あなたの陣地は一度空っぽになりましたが、石が戻ってきました。ゲームは続きます。
rule-oware-sowing-text = 石がある自分のポケットを、1つ選びます。石を全部取って、隣のポケットから反時計回りに、1個ずつ入れていきます。ゴールには入れないので、ぴったりゴールもありません。
rule-oware-sowing-moral = ポケット6に1個、相手の陣地に3個入りました。
rule-oware-capture-text = 最後の石が相手の陣地に入り、そのポケットが2個か3個になったら、その石を自分のゴールに入れます。
rule-oware-capture-moral = 相手の2個とあなたの最後の石で、3個になりました。
rule-oware-chain = 連鎖
rule-oware-chain-text = 横取りしたら、1つ手前のポケットを見ます。そこも2個か3個なら、一緒に取ります。違う数のポケットが出てくるか、相手の陣地が終わるまで、さかのぼって続けます。
rule-oware-chain-moral = 連鎖は、石が5個のポケットで止まりました。
rule-oware-lap = ぐるっと一周
rule-oware-lap-text = 石が12個以上あると、ボードをぐるっと一周します。元のポケットは、毎回飛ばします。
rule-oware-lap-moral = ポケット3は、空っぽのままです。
rule-grand-slam = グランドスラム
rule-grand-slam-text = 相手の陣地の石を全部横取りしてしまう手を、「グランドスラム」といいます。選んでもかまいませんが、1個も取れません。
rule-grand-slam-moral = 相手には、まく石がまだ残っています。
rule-feeding = おすそ分け
rule-feeding-text = 相手の陣地が空っぽなら、そこに石が届くポケットを選ばなければいけません。どれも届かなければゲームは終わりで、自分の陣地の石は自分がもらいます。
rule-feeding-moral = 相手の陣地に届くのは、ポケット5だけでした。
rule-oware-ending-text = どちらかのゴールが25個になったら、すぐにゲームは終わりです。残った石は、その陣地の人のゴールに入ります。
rule-oware-ending-moral = 25個になったので、あなたの勝ちです。
rule-repetition = いつまでもぐるぐる
rule-repetition-text = 最後の数個の石は、いつまでも追いかけっこを続けることがあります。そこで、同じ人の番で同じ並びが2回出たら、ゲームは終わりです。この2個の石は、もう少しで一周するところです。
rule-repetition-moral = 石は1個ずつもらいます。
lesson-stores = 相手ゴールは飛ばす
lesson-stores-done = 入るのは自分のゴールだけ。
lesson-free-turn = ぴったりゴールする
lesson-free-turn-done = 2回続けてできました！
lesson-capture = 空っぽで止める
lesson-capture-done = 石の山を横取り！
lesson-ending = 陣地を空っぽに
lesson-ending-done = 残りは相手のもの。でも、あなたが多いので勝ち！
lesson-goal = 自分のゴールに、相手より多く石を集めたら勝ち。
lesson-your-store = あなたのゴール
lesson-sowing = 光るポケットを押す
lesson-sowing-done = 石が1個ずつ入ります。
lesson-again = もう1回どうぞ！
lesson-oware-goal = 石を25個横取りしたら勝ち。
lesson-oware-sowing-done = ポケットに1個ずつ。ゴールには入れません。
lesson-oware-capture = 相手側を2個か3個に
lesson-oware-capture-done = 最後の石で横取り！
lesson-oware-chain = 2個や3個を並べる
lesson-oware-chain-done = 連鎖でまとめて横取り！
lesson-feeding = 空の陣地におすそ分け
lesson-feeding-done = 相手がまく石を、必ず残します。
lesson-oware-ending = 25個にする
lesson-oware-ending-done = 残りはそれぞれの陣地の人のもの。あなたの勝ち！

## The ideas

idea-count-to-the-store = ゴールまで数える
idea-nearest-first = 近いほうから
idea-spoil-their-free-turn = ぴったりを邪魔する
idea-take-the-pile = 山を取る
idea-guard-the-pile = 山を守る
idea-go-round = ぐるっと一周
idea-keep-seeds-at-home = 石を陣地に残す
idea-starve-them = 石を渡さない
idea-go-out-ahead = 逃げ切る
idea-ride-the-relay = リレーをつなぐ
idea-block-their-relay = リレーを止める
idea-take-two-or-three = 2個か3個を取る
idea-take-a-chain = 連鎖で取る
idea-guard-ones-and-twos = 1個と2個を守る
idea-take-aim = 狙いをつける
idea-build-a-big-pit = 大きな山を育てる
idea-keep-moves-in-hand = 手を残しておく
habit-count-to-the-store = まく前に毎回、ぴったりゴールできるポケットを探しましょう。
habit-nearest-first = ぴったりゴールがいくつもあるときは、ゴールに近いほうからまきましょう。
habit-spoil-their-free-turn = 相手の石も数えましょう。たった1個で、ぴったりゴールを邪魔できます。
habit-take-the-pile = まず、自分の空っぽのポケットを見ましょう。そこで止まる手はありませんか？
habit-guard-the-pile = 向かいが空っぽの、自分の山に注意しましょう。相手の石は、そこに届きますか？
habit-go-round = 大きな山は、一周した先まで数えましょう。空っぽのポケットに戻ってくるかもしれません。
habit-keep-seeds-at-home = ゴールの先までまいた石は、もう戻ってこないかもしれません。
habit-starve-them = 相手の陣地がもうすぐ空っぽなら、石を渡さないようにしましょう。
habit-go-out-ahead = 終わりが近づいたら、自分の陣地を空っぽにするとどちらが勝つか、数えましょう。
habit-ride-the-relay = ポケットごとにリレーをたどって、自分のゴールで止まるものを探しましょう。
habit-block-their-relay = ターンを終える前に、相手に長いリレーがないか見ましょう。
habit-take-two-or-three = 相手の1個や2個のポケットを探しましょう。そこで止まる手はありますか？
habit-take-a-chain = 相手の1個や2個のポケットが並んでいたら、一番遠いところで止めましょう。
habit-guard-ones-and-twos = まく前に毎回、自分の1個や2個のポケットに、相手の石が届くか確かめましょう。
habit-take-aim = 横取りできないときは、次に横取りを狙える手を探しましょう。
habit-build-a-big-pit = ポケットを1つ、大きく育てましょう。一周すれば、相手の空っぽのポケットでも横取りできます。
habit-keep-moves-in-hand = 自分の陣地の中で小さく動いて、相手の手が先になくなるのを待ちましょう。
habit-next = 次の目標：{ $idea }
habit-lately =
    { $count ->
        [0] 最近のゲームでは、一度も見逃していません。
       *[other] 最近のゲームでは、{ $count }回見逃しました。
    }
habit-before =
    { $count ->
        [0] その前は、見逃しがありませんでした。
       *[other] その前は{ $count }回でした。
    }
habit-too-soon = あと何回か遊ぶと、変化がわかります。
habit-better = うまくなっています！
habit-worse = よくなるのは、これからです。
habit-same = まだ変わっていません。

## Tips and openings

tip-count-first-text = ポケットからゴールまで、何歩あるか数えましょう。石がちょうどその数なら、ぴったりゴールでもう1回できます。まずは、これを探しましょう。
tip-count-first-moral = 最後の石がゴールに入ったので、もう1回あなたの番です。ここで勝てるのは、この手だけです。
tip-nearest-first-text = ぴったりゴールがいくつもあるときは、ゴールに近いほうからまきましょう。遠いほうからだと、近いポケットに石が入って、数がずれてしまいます。
tip-nearest-first-moral = ぴったりゴールの連続です！他のポケットから始めると、勝ちを逃します。
tip-spoil-their-free-turn-text = 相手の石も数えましょう。ぴったりゴールできるポケットがあったら、そこに石を1個入れます。すると、ゴールを通り過ぎてしまいます。
tip-spoil-their-free-turn-moral = 相手のポケットは、これで石が1個多すぎます。ここで勝てるのは、この手だけです。
tip-empty-pits-text = 自分の空っぽのポケットは、罠になります。向かいに石の山があるところを見つけて、そこで止まる手を探しましょう。
tip-empty-pits-moral = 相手は、あなたの空っぽのポケットの向かいに山を残していました。ここで勝てるのは、この手だけです。
tip-big-pile-text = 相手の空っぽのポケットも罠です。大きな山は狙われます。向かいに相手の石が届くなら、山を動かしましょう。ただし、まくと相手の陣地にも石が入ります。渡す数と守れる数を比べましょう。
tip-big-pile-moral = 石を少し渡しましたが、山ごと取られるところでした。他の手は、どれも負けです。
tip-go-round-text = 大きな山は、ボードをぐるっと回って、自分の空っぽのポケットに戻ってくることがあります。途中で向かいにも石を入れるので、必ず横取りできます。
tip-go-round-moral = 石が13個なら、必ず元のポケットに戻ってきます。ここで勝てるのは、この手だけです。
tip-keep-seeds-at-home-text = 最後に自分の陣地に残った石は、自分のものです。陣地から出ない小さな手を選び、山は安全なうちは動かさないでおきましょう。
tip-keep-seeds-at-home-moral = あなたの山は陣地に残り、相手はまくしかありません。ここで勝てるのは、この手だけです。
tip-count-the-ending-text = 相手の陣地がもうすぐ空っぽなら、石を渡さないようにしましょう。相手は残りの石をまくしかなく、あなたは自分の陣地の石を全部もらえます。ゴールに1個入れるより、得なこともあります。
tip-count-the-ending-moral = これで相手は陣地を空っぽにするしかなく、あなたは残りをもらって勝ちます。ポケット6だと負けでした。
tip-go-out-ahead-text = 自分の陣地を空っぽにすると、相手の陣地の石は全部相手のものになります。だから、先に数えましょう。それでも自分のほうが多いなら、追いつかれる前にゲームを終わらせます。
tip-go-out-ahead-moral = 相手は残りをもらいますが、それでも足りません。他の手から始めると負けです。
tip-ride-the-relay-text = なだれでは、最後の石が石のあるポケットに入ると、全部取ってまき続けます。ポケットごとにリレーをたどって、自分のゴールで止まるものを選びましょう。
tip-ride-the-relay-moral = リレーがゴールで止まったので、もう1回あなたの番です。ここで勝てるのは、この手だけです。
tip-block-their-relay-text = なだれでは、長いターン1回で勝負が決まることもあります。自分のターンを終える前に、相手にぴったりゴールできるリレーがないか見ましょう。石1個で、それを崩せることがあります。
tip-block-their-relay-moral = 相手のリレーは、もうゴールで止まりません。ここで勝てるのは、この手だけです。
tip-take-two-or-three-text = 相手の陣地にある1個や2個のポケットは、狙い目です。自分のポケットを1つずつ数えて、そこで止まるか確かめましょう。
tip-take-two-or-three-moral = この3個が必要でした。ここで勝てるのは、この手だけです。
tip-take-a-chain-text = 1個や2個のポケットが並んでいると、まとめて取れます。一番遠いところで止めて、全部取りましょう。
tip-take-a-chain-moral = 連鎖で全部取る必要がありました。ここで勝てるのは、この手だけです。
tip-guard-ones-and-twos-text = 自分の1個や2個のポケットは、相手に狙われます。その石を動かすか、3個に増やすか、狙っている相手のポケットに石を1個足しましょう。
tip-guard-ones-and-twos-moral = これで、相手は何も横取りできません。ここで勝てるのは、この手だけです。
tip-take-aim-text = 横取りできないときは、形を作りましょう。自分のポケットに石を1個足して狙い目に届くようにするか、もう届く場所に石を1個置きます。
tip-take-aim-moral = ポケット5がその石を、ポケット4がその逃げ先を狙っています。ここで勝てるのは、この手だけです。
tip-build-a-big-pit-text = ポケットを1つ、12個以上に育てましょう。1周目で相手の空っぽのポケットに1個ずつ入り、2周目でそれが2個になります。
tip-build-a-big-pit-moral = 空っぽだった4つのポケットが8個の連鎖になり、これで勝ちです。
tip-keep-moves-in-hand-text = 終盤は、小さく動く手がなくなったほうが、石を渡すことになります。そういう手が一番多く残るようにまきましょう。
tip-keep-moves-in-hand-moral = 先頭の石から動かすと、後ろの石が動く場所ができます。ここで勝てるのは、この手だけです。
tip-open-with-three = 最初はポケット3
tip-open-with-three-text = ポケット3なら、いきなりぴったりゴールです。続けてポケット6を選べば、お互い最善を尽くしたとき、8個差で勝てます。これほどいい出だしは、他にありません。
tip-open-with-three-moral = ゴールに2個入り、横取りに使える空っぽのポケットも2つできました。
tip-first-turn = 最初のターンは3、6の順
tip-first-turn-text = ぴったりゴールしてから、ポケット6を空っぽにします。すると、ポケット2の石がちょうどそこで止まるので、向かいの5個を横取りするチャンスができます。
tip-first-turn-moral = お互い最善を尽くすと、8個差であなたの勝ちです。
tip-after-best-reply = 相手が2、1と来たら
tip-after-best-reply-text = これが相手の一番いい返し方で、狙っていた山が逃げてしまいます。ポケット4からまきましょう。ゴールに1個入り、ポケット6にも1個入って、後でぴったりゴールできます。
tip-after-best-reply-moral = お互い最善を尽くすと、やはり8個差であなたの勝ちです。
tip-after-loose-reply = 相手が山を残したら
tip-after-loose-reply-text = 今度は相手が2、5と来ました。あなたのポケット2は石が5個になり、ぴったりゴールできます。ポケット6でもう一度ぴったりゴールしてから、ポケット1で横取りしましょう。
tip-after-loose-reply-moral = 1ターンで8個取れました。お互い最善を尽くすと、12個差であなたの勝ちです。
tip-against-three-six = 3、6と来られたら
tip-against-three-six-text = これは最強の出だしで、あなたのポケット1が狙われています。ポケット2でぴったりゴールしてから、ポケット1の山を逃がしましょう。
tip-against-three-six-moral = これよりいい手はないので、相手のミスを待ちましょう。相手が完璧なら、8個差で負けます。
tip-against-three-four = 3、4と来られたら
tip-against-three-four-text = ぴったりゴールが2つあります。ゴールに近いポケット3が先で、次がポケット2です。最後に、ポケット6を空っぽにしましょう。
tip-against-three-four-moral = ゴールに3個入りました。いい勝負です。相手が完璧なら、2個差で負けます。
tip-against-six = 6と来られたら
tip-against-six-text = あなたのポケット2は石が5個になったので、ぴったりゴールできるのは、ポケット3ではなくポケット2です。続けて、ポケット5からまきましょう。
tip-against-six-moral = これよりいい手はありません。相手が完璧なら、4個差で負けます。
tip-against-four = 4と来られたら
tip-against-four-text = 相手は、ぴったりゴールを見送りました。あなたはポケット3でぴったりゴールしてから、ポケット5の石をまきましょう。
tip-against-four-moral = これであなたが有利です。お互い最善を尽くすと、2個差で勝てます。
tip-six-seeds-first = 先手なら1、3の順
tip-six-seeds-first-text = 石が6個ずつなら、先手は4個差で勝てます。ポケット1でぴったりゴールしてから、ポケット3の石をまきましょう。3の代わりに4、5、6を選ぶと、勝ちを逃します。
tip-six-seeds-first-moral = お互い最善を尽くすと、4個差であなたの勝ちです。
tip-six-seeds-second = 1、3と来られたら
tip-six-seeds-second-text = 石が6個ずつなら、これより強い出だしはありません。ポケット4からまくと、差を一番小さくできます。
tip-six-seeds-second-moral = 相手のミスを待ちましょう。相手が完璧なら、4個差で負けます。

## Review, analysis, the solver and puzzles

study-played = 選んだ手
study-better = いい手
study-graph = お互い最善を尽くすとどちらが勝つかを、1手ごとに表したグラフ
study-graph-title = 勝つはずだったのはどちら？（1手ごと）
study-numbers = 点数を見る
study-ideas = 考え方
study-off-the-line = 「リセット」を押してから、印のポケットを試しましょう。
study-skipped = 勝負がついた後の、飛ばした手です。いいか悪いかは調べません。
study-skipped-move = 飛ばした手
study-next-moment = 次へ
study-show-me = 見る
study-try-it = 自分でやってみる
study-analyse = ここから研究
study-replay-note = 1手ずつ見たり、全部の手のいい・悪いを調べたりできます。
study-unfinished = 途中のゲーム
study-show-answer = 答えを見る
study-play-on = ここから遊ぶ
study-back-to-review = 振り返りに戻る
study-play-easiest = 遊ぶ！
study-skip = 飛ばす
study-nothing-due = 今日の練習はありません。コンピュータとのゲームでミスした場面が、ここに出てきます。間違えたり飛ばしたりした問題は、別の日にまた出ます。
study-analysing = 調べています…
study-game-over = ゲームは終わりました。
study-copy-board = ボードを写す
study-paste = 貼り付け
study-paste-label = ボード、手順、リンクを貼り付ける
study-paste-note = ボードは、何行かの図か、数字14個で書けます。自分のポケット1〜6、自分のゴール、相手のポケット、相手のゴールの順です。手順は、いつもの最初の並びから、1手を数字かアルファベット1文字で書きます。
study-load = 読み込む
study-solve = 答えを出す
study-undo-edit = 入力を取り消す
study-undo-typing = 元に戻す
study-to-move = 誰の番？
study-steps = 手順
study-play-computer = コンピュータと対戦
study-new-board = 新しいボード
edit-help-pit = 石の数を順に入力します。10個以上は、先にそのポケットをタップ。
edit-help-next = 数を入力して、「{ edit-next }」を押します。
edit-total-differs = 石{ $count }個（前回{ $expected }個）
edit-next = 次へ
edit-erase = 消す
edit-keypad = テンキー
study-fetching = パズルを読み込んでいます…
study-not-fetched = パズルを読み込めませんでした。ネットにつながっているか、確かめてください。
study-no-puzzle = パズルが見つかりません
study-no-puzzle-text = このリンクのゲームは、もう終わっています。
study-own-position = パズル
study-packs = パズル集
study-solved = クリア！
study-solved-label = クリア
study-shown = これが答えです。
study-show-solution = 答えを見る
study-next-puzzle = 次のパズル
study-again = もう一度解く
diagram-try = ポケット{ $pit }を押してみましょう。
diagram-next = 次はポケット{ $pit }です。
margin-proven = 証明済みの差：{ $margin }
margin-estimated = 予想の差：{ $margin }
move-title =
    { $who ->
        [you] { $number }手目：あなたのポケット{ $pit }
       *[other] { $number }手目：{ $who }のポケット{ $pit }
    }
move-skipped = { $number }手目：飛ばした手
pit = ポケット{ $pit }
line-after = ポケット{ $pit }の後
line-best = ポケット{ $pit }と、その後の最善の手順
line-likely = ポケット{ $pit }と、その後の予想手順
retry-title = { $number }手目をもう一度
retry-task = ゲームでは、ポケット{ $pit }からまきました。もっといい手を見つけましょう。
practice-mended = ミスを{ $count }個直せました。
practice-coming-back = { $count }問は、明日また出ます。
practice-done = 今日はここまでです。
practice-left = あと{ $count }問
practice-right-first-time = 1回で正解したので、この問題は終わりです。
practice-comes-back = 1回目ではなかったので、この問題は明日また出ます。
plan-step = ステップ{ $number }：ポケット{ $pit }
edit-empty-row = どちらの陣地にも、石が1個は必要です。ないと、ゲームはもう終わっています。
edit-oware-over = そのゲームはもう終わっています。ゴールに勝てる数の石があるか、次の人に選べる手がありません。
edit-too-many-seeds = 石が多すぎます。そのボードには{ $count }個ありますが、置けるのは{ $most }個までです。
edit-swollen-store = { $count }個で合っていますか？ゴールが9個以下なら、「{ edit-next }」を押します。
edit-wrong-length = 数字が{ $count }個あります。ボードには14個、ゴールなしなら12個必要です。
edit-not-a-digit = 「{ $key }」は、石の数には使えません。
edit-past-the-end = 数字が1つ多すぎます。ボードはここで終わりです。
read-stores-last = 陣地、ゴールの順で読みました。
read-stores-first = ゴール、陣地の順で読みました。
read-pits-alone = 1行目を自分のポケットとして読みました。
read-drawn = 図の通り、下を自分のポケットとして読みました。
reread-stores-first = ゴールを先にする
reread-stores-last = 陣地を先にする
reread-pits-alone = 1行目を自分にする
reread-drawn = 図として読む
note-after-idea = ：
note-after-guess = （たぶん）：
solver-lead = チャットで遊んでいるボードを写すと、一番いいターンがわかります。
solver-analyse = 「研究」で好きな並びを調べる
solver-capture = 横取り
solver-how = 使い方
solver-choose = 遊んでいるゲームのルールを、「横取り」「なだれ」「オワレ」から選びます。
solver-copy = 石の数を写します。あなたのポケットは左の列で、上から順です。あなたのゴールは下にあります。
solver-follow = 「答えを出す」を押して、手順通りにまきます。「完了」を押し、次の自分の番でまたボードを写します。
solver-whose-turn =
    { $who ->
        [you] あなたの番
       *[other] { $who }の番
    }
solver-next-board = また自分の番になったら、新しい数を写します。
solver-next-step = 次のステップ
solver-done = 完了
solver-all-done = すべて完了
solver-edit = 編集
solver-back-to-steps = 手順に戻る
share-for = リンクで開くもの
share-analysis = この研究
share-practice = ここからのゲーム
share-practice-note = 開いた人は、このボードでコンピュータと練習できます。
share-computer-starts = コンピュータが先にまきます。

## The best turn

plan-best =
    { $who ->
        [you] 一番いいターン
       *[other] { $who }の一番いいターン
    }
plan-richest =
    { $who ->
        [you] 一番多く取れるターン
       *[other] { $who }が一番多く取れるターン
    }
plan-winning =
    { $who ->
        [you] 勝てるターン
       *[other] { $who }が勝てるターン
    }
plan-likely =
    { $who ->
        [you] 一番よさそうなターン
       *[other] { $who }の一番よさそうなターン
    }
plan-done =
    { $who ->
        [you] ここまでです。あなたはゴールに{ $count }個入れました。
       *[other] ここまでです。{ $who }はゴールに{ $count }個入れました。
    }
plan-stores = ゴールに{ $count }個入ります。
plan-proven-win =
    { $who ->
        [you] あなたの石が半分を超えるので、勝ちは証明済みです。
       *[other] { $who }の石が半分を超えるので、勝ちは証明済みです。
    }
plan-unproven = 一番いいターンかどうかは、まだ証明されていません。
plan-searching = もっといいターンを探しています…
margins-proven = ポケットの数字は、お互い最善を尽くしたときの最後の差を、まく人から見たものです。すべて証明済みです。
margins-estimated = ポケットの数字は、お互い最善を尽くしたときの最後の差を、まく人から見たものです。「≈」付きは予想です。

## Who stands better

outlook-draw = お互い最善を尽くすと、引き分けです。
outlook-win =
    { $who ->
        [you] お互い最善を尽くすと、{ $count }個差であなたの勝ちです。
       *[other] お互い最善を尽くすと、{ $count }個差で{ $who }の勝ちです。
    }
outlook-win-at-least =
    { $who ->
        [you] お互い最善を尽くすと、{ $count }個以上の差であなたの勝ちです。
       *[other] お互い最善を尽くすと、{ $count }個以上の差で{ $who }の勝ちです。
    }
outlook-level = 証明はまだですが、五分五分のようです。
outlook-ahead =
    { $who ->
        [you] 証明はまだですが、あなたが{ $count }個くらい有利なようです。
       *[other] 証明はまだですが、{ $who }が{ $count }個くらい有利なようです。
    }

## The coach's remark on a move

your-opponent = 相手
remark-only-move = 選べるのはポケット{ $pit }だけです。
remark-all-the-same = ここでは、どの手でも同じスコアになります。
good-free-turn =
    { $who ->
        [you] ポケット{ $pit }なら、ぴったりゴールで、もう1回あなたの番です。
       *[other] ポケット{ $pit }なら、ぴったりゴールで、もう1回{ $who }の番です。
    }
good-run = ポケット{ $pit }からまくと、ぴったりゴールが続きます。
good-run-in-order = ポケット{ $pit }を先にすれば、その後ろのぴったりゴールも使えます。
good-run-later = { remark-turn }なら、後でぴったりゴールできる形になります。
good-spoils = { remark-turn }なら、石を入れて、ぴったりゴールを邪魔できます。
good-denies-run =
    { $foe ->
        [you] { remark-turn }なら、あなたのぴったりゴールが減ります。
       *[other] { remark-turn }なら、{ $foe }のぴったりゴールが減ります。
    }
good-denies-run-later =
    { $foe ->
        [you] { remark-turn }なら、あなたはぴったりゴールの形を作れません。
       *[other] { remark-turn }なら、{ $foe }はぴったりゴールの形を作れません。
    }
good-captures = ポケット{ $pit }なら、空っぽのポケットで止まって、向かいの山を横取りできます。
good-captures-after-free-turn = ポケット{ $pit }でぴったりゴールすると、横取りにつながります。
good-goes-round = ポケット{ $pit }なら、ぐるっと回って空っぽのポケットで止まり、向かいの山を横取りできます。
good-threatens = { remark-turn }なら、横取りを狙えます。
good-captures-later = { remark-turn }なら、次のターンに横取りのチャンスがあります。
good-rescues =
    { $who ->
        [you] { remark-turn }なら、あなたの山を横取りから守れます。
       *[other] { remark-turn }なら、{ $who }の山を横取りから守れます。
    }
good-denies-capture =
    { $who ->
        [you] { remark-turn }なら、あなたの山は取られずに済みます。
       *[other] { remark-turn }なら、{ $who }の山は取られずに済みます。
    }
good-denies-capture-later =
    { $foe ->
        [you] { remark-turn }なら、あなたは横取りの形を作れません。
       *[other] { remark-turn }なら、{ $foe }は横取りの形を作れません。
    }
good-stays-home = { remark-turn }なら、向かいの陣地に石を渡さずに済みます。
good-feeds-less = { remark-turn }なら、向かいの陣地に渡す石が少なくて済みます。
good-feeds-less-later = { remark-turn }なら、向かいの陣地に、後で石をたくさん渡さずに済みます。
good-sweeps =
    { $who ->
        [you] { remark-turn }なら、最後にもらえる石を、あなたの陣地に残せます。
       *[other] { remark-turn }なら、最後にもらえる石を、{ $who }の陣地に残せます。
    }
good-lasts =
    { $who ->
        [you] { remark-turn }なら、あなたの陣地の石が長持ちします。
       *[other] { remark-turn }なら、{ $who }の陣地の石が長持ちします。
    }
good-starves = { remark-turn }なら、石を渡さないので、向かいの陣地が先に空っぽになります。
good-goes-out =
    { $who ->
        [you] { remark-turn }なら、あなたは陣地を空っぽにして、逃げ切れます。
       *[other] { remark-turn }なら、{ $who }は陣地を空っぽにして、逃げ切れます。
    }
good-relays-again =
    { $who ->
        [you] ポケット{ $pit }なら、ターンが長く続いて、あなたのゴールにどんどん石が入ります。
       *[other] ポケット{ $pit }なら、ターンが長く続いて、{ $who }のゴールにどんどん石が入ります。
    }
good-relays =
    { $who ->
        [you] ポケット{ $pit }なら、リレーがあなたのゴールを通って、石が増えます。
       *[other] ポケット{ $pit }なら、リレーが{ $who }のゴールを通って、石が増えます。
    }
good-relays-later =
    { $who ->
        [you] { remark-turn }なら、あなたが次のターンにリレーできる形になります。
       *[other] { remark-turn }なら、{ $who }が次のターンにリレーできる形になります。
    }
good-denies-relay =
    { $foe ->
        [you] { remark-turn }なら、あなたがリレーで取れる石が減ります。
       *[other] { remark-turn }なら、{ $foe }がリレーで取れる石が減ります。
    }
good-relays-home = ポケット{ $pit }は、止まった先の石を取ってまき続け、ぴったりゴールします。
good-takes = ポケット{ $pit }なら、向かいの陣地のポケットを2個か3個にして、横取りできます。
good-takes-chain = ポケット{ $pit }なら、2個や3個のポケットを連鎖で横取りできます。
good-takes-after-lap = ポケット{ $pit }は石が多いので、ぐるっと一周して横取りできます。
good-aims = ポケット{ $pit }なら、次に横取りを狙えます。
good-aims-later = ポケット{ $pit }なら、少し後の横取りにつながりそうです。
good-guards = ポケット{ $pit }なら、狙われていた横取りを防げます。
good-leaves-no-target = ポケット{ $pit }なら、横取りされる石が少なくて済みます。
good-guards-later = ポケット{ $pit }なら、数手先で横取りされずに済みます。
good-builds-big-pit = ポケット{ $pit }なら、大きな山を育てられます。
good-keeps-moves = ポケット{ $pit }なら、小さく動いて待つ手が多く残ります。
good-deep = 難しい場面です。ポケット{ $pit }のよさは、ずっと後になってわかります。
bad-free-turn = ポケット{ $pit }だと、ぴったりゴールを逃します。
bad-run = ポケット{ $pit }だと、ぴったりゴールをいくつか逃します。
bad-run-later = ポケット{ $pit }だと、ぴったりゴールの形を作るチャンスを逃します。
bad-spoils =
    { $foe ->
        [you] { remark-turn }だと、あなたはぴったりゴールして、もう1回できます。
       *[other] { remark-turn }だと、{ $foe }にぴったりゴールされてしまいます。
    }
bad-denies-run-later =
    { $foe ->
        [you] { remark-turn }だと、あなたがぴったりゴールの形を作れます。
       *[other] { remark-turn }だと、{ $foe }にぴったりゴールの形を作られてしまいます。
    }
bad-captures = ポケット{ $pit }だと、横取りのチャンスを逃します。
bad-goes-round = ポケット{ $pit }だと、ぐるっと回って横取りするチャンスを逃します。
bad-threatens = ポケット{ $pit }だと、横取りの形を作るチャンスを逃します。
bad-rescues =
    { $who ->
        [you] { remark-turn }だと、あなたの山を{ $foe }に横取りされてしまいます。
       *[other]
            { $foe ->
                [you] { remark-turn }だと、あなたが{ $who }の山を横取りできます。
               *[other] { remark-turn }だと、{ $who }の山を{ $foe }に横取りされてしまいます。
            }
    }
bad-denies-capture-later =
    { $foe ->
        [you] { remark-turn }だと、あなたが横取りの形を作れます。
       *[other] { remark-turn }だと、{ $foe }に横取りの形を作られてしまいます。
    }
bad-stays-home = { remark-turn }だと、向かいの陣地に石を渡しすぎます。
bad-feeds-less-later = ポケット{ $pit }だと、後で向かいの陣地に、もっと多くの石を渡すことになります。
bad-sweeps =
    { $who ->
        [you] ポケット{ $pit }だと、最後にもらえる石が、あなたの陣地にあまり残りません。
       *[other] ポケット{ $pit }だと、最後にもらえる石が、{ $who }の陣地にあまり残りません。
    }
bad-lasts =
    { $who ->
        [you] ポケット{ $pit }だと、あなたの陣地が空っぽになるのが早すぎます。
       *[other] ポケット{ $pit }だと、{ $who }の陣地が空っぽになるのが早すぎます。
    }
bad-starves = ポケット{ $pit }だと、向かいの陣地を空っぽにさせる、一番いい方法を逃します。
bad-goes-out = ポケット{ $pit }だと、もっと早くゲームを終わらせるチャンスを逃します。
bad-relays = ポケット{ $pit }だと、もっと多く取れるリレーを逃します。
bad-relays-later = ポケット{ $pit }だと、リレーの形を作るチャンスを逃します。
bad-denies-relay =
    { $foe ->
        [you] { remark-turn }だと、あなたがリレーでたくさん取れます。
       *[other] { remark-turn }だと、{ $foe }にリレーでたくさん取られてしまいます。
    }
bad-guards =
    { $foe ->
        [you] ポケット{ $pit }だと、あなたが横取りできる1個か2個のポケットが残ります。
       *[other] ポケット{ $pit }だと、{ $foe }に横取りされる1個か2個のポケットが残ります。
    }
bad-guards-later =
    { $foe ->
        [you] ポケット{ $pit }だと、数手先であなたが横取りできます。
       *[other] ポケット{ $pit }だと、数手先で{ $foe }に横取りされてしまいます。
    }
bad-builds-big-pit = ポケット{ $pit }だと、大きな山を育てるチャンスを逃します。
bad-keeps-moves = ポケット{ $pit }だと、残しておきたい小さな手を使ってしまいます。
bad-deep = 難しい場面です。ポケット{ $pit }がよくない理由は、ずっと後になってわかります。
remark-turn =
    { $turn ->
        [run] ポケット{ $pit }から始めるターン
       *[single] ポケット{ $pit }
    }

## Hints

hint-deep = 難しい場面ですが、ポケット{ $pit }が一番よさそうです。

## A review

review-accuracy-explained = 一番いい手ばかりなら100%、でたらめに選ぶと10%くらいです。
review-unproven = 証明なし
review-mistake = ミス
review-blunder = 大ミス
review-best = ベスト
review-good = いい手
review-only-move = 選べるのは、この手だけでした。
review-none-better = これよりいい手はありませんでした。
review-seems-best = これよりいい手は見つかりませんでした。
review-seems-slip = もっといい手がありそうですが、損は少しだけです。
review-decided = 勝負はもうついていました。
review-too-deep = この手は難しくて、はっきりとはわかりません。
review-changed = この手で、勝負の行方が変わりました。
review-slip = 一番いい手ではありませんが、勝負の行方は変わりませんでした。
review-unchanged = 勝負の行方は変わりませんでした。
review-later = その差のほとんどは、後から出てきます。
review-compared = お互い最善を尽くすと、{ $better }、{ $played }です。
pit-draws = ポケット{ $pit }なら引き分け
pit-wins = ポケット{ $pit }なら{ $count }個差で勝ち
pit-loses = ポケット{ $pit }なら{ $count }個差で負け
pit-level = ポケット{ $pit }なら五分五分になりそう
pit-seems-to-win = ポケット{ $pit }なら{ $count }個差くらいで勝ちそう
pit-seems-to-lose = ポケット{ $pit }なら{ $count }個差くらいで負けそう
review-starting = 振り返り中…
review-progress = 振り返り中… { $percent }%
review-deeper = もっと深く調べています… { $percent }%
accuracy-none =
    { $who ->
        [you] あなたは手を選べる場面が少なすぎて、正確さを計算できません。
       *[other] { $who }は手を選べる場面が少なすぎて、正確さを計算できません。
    }
accuracy-of =
    { $who ->
        [you] 正確さ{ $percent }%。あなたは「{ $level }」なみの腕前でした。
       *[other] 正確さ{ $percent }%。{ $who }は「{ $level }」なみの腕前でした。
    }

review-well-played = お見事！
review-missed-free-turn = ぴったりを見逃し
review-find-win = ここで、勝てる手がありました。
review-find-draw = ここで、引き分けにできる手がありました。
review-find-better = ここで、もっといい手がありました。
review-seems-better = ここには、もっといい手がありそうです。
review-moment = { $number }/{ $count }
review-line-played = 選んだ手
review-line-better = もっといい手
review-practise = この考え方を練習

## A review's story

story-look-deeper = もっと深く調べる
story-still-unproven = 深く調べても、証明できませんでした。
story-probably-turned = たぶん、{ $number }手目が勝負の分かれ目でした。
story-missed-win =
    { $who ->
        [you] あなたは{ $number }手目で、勝ちを逃しました。
       *[other] { $who }は{ $number }手目で、勝ちを逃しました。
    }
story-missed-draw =
    { $who ->
        [you] あなたは{ $number }手目で、引き分けを逃しました。
       *[other] { $who }は{ $number }手目で、引き分けを逃しました。
    }
story-gained =
    { $foe ->
        [you] { $number }手目のあなたのミスが、勝負の分かれ目でした。
       *[other] { $number }手目の{ $foe }のミスが、勝負の分かれ目でした。
    }
story-behind =
    { $who ->
        [you] あなたは最初から不利でした。
       *[other] { $who }は最初から不利でした。
    }
story-level = 最初から最後まで、五分五分でした。
story-ahead =
    { $who ->
        [you] あなたがずっと有利でした。
       *[other] { $who }がずっと有利でした。
    }
story-probably-gained =
    { $foe ->
        [you] たぶん、{ $number }手目のあなたのミスが、勝負の分かれ目でした。
       *[other] たぶん、{ $number }手目の{ $foe }のミスが、勝負の分かれ目でした。
    }
story-probably-behind =
    { $who ->
        [you] たぶん、あなたは最初から不利でした。
       *[other] たぶん、{ $who }は最初から不利でした。
    }
story-probably-level = たぶん、最初から最後まで五分五分でした。
story-probably-ahead =
    { $who ->
        [you] たぶん、あなたがずっと有利でした。
       *[other] たぶん、{ $who }がずっと有利でした。
    }

## Puzzles

puzzles-theme-chain = ぴったりゴール
puzzles-theme-capture = 横取り
puzzles-theme-defence = 守り
puzzles-theme-ending = 終盤
puzzles-difficulty-trivial = 入門
puzzles-difficulty-easy = 易しい
puzzles-difficulty-medium = 普通
puzzles-difficulty-hard = 難しい
task-chain = ぴったりゴールを続けて勝つ手順を見つけましょう。
task-set-up = 勝ちにつながる横取りの形を作りましょう。
task-capture = 勝ちにつながる横取りを見つけましょう。
task-rescue = あなたの石がピンチです。勝てる守り方は1つだけ。見つけましょう。
task-ending = 最後まで数えて、たった1つの勝ち方を見つけましょう。
task-race = { $count }手で勝ちましょう。
step-right = ポケット{ $pit }で正解です。その調子！
step-wrong = ポケット{ $pit }では勝てません。
pack-progress = { $total }問中{ $solved }問クリア

## Trying a move again

task-free-turn = 勝ちにつながるぴったりゴールを見つけましょう。
task-spoil = 相手のぴったりゴールを邪魔して勝ちましょう。
task-relay = 勝ちにつながるリレーを見つけましょう。
task-block = 相手のリレーを止めて勝ちましょう。
task-winning-move = 勝てる手を見つけましょう。
task-best-move = 一番いい手を見つけましょう。
answer-too-deep = 難しい場面で、一番いい手がはっきりとはわかりません。
answer-best = 一番いい手は、ポケット{ $pits }です。
answer-seems-best = ポケット{ $pits }が一番よさそうです。

## What a try is worth

trial-checking = その手を調べています…
trial-only-best = 正解！ポケット{ $pit }が一番いい手です。
trial-best = 正解！ポケット{ $pit }は、一番いい手の1つです。
trial-good = いいですね！ポケット{ $pit }はいい手です。
trial-mends = いいですね！一番いい手ではありませんが、ポケット{ $pit }でもミスを直せます。
trial-improves = ポケット{ $pit }は前よりいい手です。でも、もっといい手があります。
trial-repeats = それではありません。ポケット{ $pit }は、ゲームで選んだのと同じ手です。
trial-short = ポケット{ $pit }よりいい手があります。
trial-seems-short = ポケット{ $pit }よりいい手がありそうです。
trial-too-deep = ポケット{ $pit }は難しくて、いいか悪いかわかりません。
trial-as-good = ポケット{ $pit }も、同じくらいいい手です。
trial-seems-as-good = ポケット{ $pit }も、同じくらいよさそうです。
trial-loses = それだと負けてしまいます。
trial-no-win = それだと勝ちを逃します。
trial-draws = それだと引き分け止まりです。
trial-costs = それだと、石{ $count }個分の損になります。

## Today

today-practice = 練習{ $count }問
today-streak = { $count }日連続でクリア
today-unsolved = 今日のパズルが待っています

## The daily puzzle

daily-today = 今日のパズル 第{ $number }問
daily-other = { $date }のパズル
daily-hint-note = ヒントも1回に数えます
daily-seen = 答えを見ました
daily-try = { $tries }回目
daily-first-time = 一発でクリア！
daily-solved = { $tries }回目でクリア！
daily-helped = 答えを見てクリア
daily-reveal-ask = 連続記録をあきらめますか？
daily-reveal-text = 答えを見ると連続記録が止まります。ヒントややり直しでは止まりません。
daily-helped-note = 明日のパズルを自分の力で解くと、連続記録が始まります。
daily-streak =
    { $count ->
        [1] { $count }日目
       *[other] { $count }日連続
    }
daily-next-hours = 次のパズルまで、あと{ $count }時間です。
daily-next-minutes = 次のパズルまで、あと{ $count }分です。
daily-another = もう1問
daily-warm-up = まずは準備運動
daily-after-warm-up = 今日のパズルへ
week = 今週
week-solved = { $weekday }：クリア
week-helped = { $weekday }：答えを見てクリア
week-missed = { $weekday }：クリアしていません
week-coming = { $weekday }：これから

## The course

course = コース
course-page = マンカラを学ぼう
course-page-about = マンカラの短いコースです。まずはルール、次に勝つための考え方を1つずつ、3問のパズルと一緒に学びます。
course-progress = クリアしたステップ：{ $done }/{ $steps }
course-lesson = 遊び方
course-lesson-summary = 2分でルールがわかります。
course-start = スタート
course-done = クリア
course-mistakes = 自分のミス
course-mistakes-note = ゲームでミスした場面を、やり直しましょう。
course-next = 次のステップ：{ $step }
course-to-puzzles = パズル3問で試す
course-tip = コツ
course-puzzle = パズル{ $number }/{ $count }
course-step-done = ステップクリア！
course-all-done = コースを全部クリア！
course-back = ステップ一覧

## Sets of seeds and boards

sets = 石とボード
set-glass = ガラス
set-stones = 川の小石
set-beans = 豆
set-cowries = 貝がら
set-pearls = 真珠
set-gold = 金貨
set-needs-crowns = 王冠を{ $count }個もらう
set-needs-streak = 今日のパズルを{ $count }日連続クリア
set-needs-steps = コースを{ $count }ステップクリア
set-earned = 新しい石：{ $set }
set-next = 次にもらえる石：{ $set }
set-progress = { $done }/{ $needed }
set-use = 使う
set-in-use = 使用中

## Installing the app

install-offer = マンカラをホーム画面に追加しますか？オフラインでも遊べます。
install-offer-iphone = Safariでは、1週間遊ばないと記録が消えることがあります。ホーム画面なら安心です。
install-offer-record = 前にSafariで遊びましたか？記録を引き継げます。
install = インストール
install-how = やり方を見る
install-decline = やめておく
install-page = アプリをインストール
install-page-about = iPhoneやiPadのホーム画面にマンカラを追加して、記録も引き継ぎましょう。
install-lead = アプリの記録は、ブラウザとは別です。今の記録は、バックアップで引き継ぎましょう。
install-save = 記録のバックアップを作ります。
install-add = ブラウザで「共有」を押して、「ホーム画面に追加」を選びます。
install-load = ホーム画面からマンカラを開きます。バックアップを読み込む案内が出ます。
install-load-here = Safariでマンカラのメニューから「履歴」を開き、バックアップを作ります。それをここで読み込みます。
