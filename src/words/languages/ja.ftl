### Japanese, model-translated from en.ftl. docs/languages.md has the glossary.

language-name = 日本語
language-direction = ltr

## Pages, buttons and settings

name = マンカラ
no-page = このアドレスには、マンカラのページがありません。
pages = ページ
learn = 学ぶ
lesson = レッスン
menu = メニュー
rules = ルール
tips = コツ
messages = お知らせ
board = ボード
result = 結果
optional = なくてもOK
back = もどる
next = 次へ
cancel = やめる
close = とじる
dismiss = とじる
reset = リセット
try-again = やり直す
undo = 待った
hint = ヒント
set-up = ならべ直す
play-again = もう一度遊ぶ
play-a-game = ゲームで遊ぶ
solve-a-puzzle = パズルをとく
review = ふり返り
review-the-game = ゲームをふり返る
skip-to-the-end = 最後までとばす
skip-the-relay = リレーをとばす
lesson-offer = マンカラは初めて？遊び方を覚えましょう。
hide-offer = レッスンの案内をかくす
daily-puzzle = 今日のパズル
looking = いちばんいい手をさがしています…
turn-board = ボード回転
moves = 手順
first-move = 最初の手
previous-move = 前の手
next-move = 次の手
last-move = 最後の手
flip = ボードを反対から見る
engine-loading = 思考エンジンをダウンロード中…
engine-silent = 思考エンジンの返事を待っています…
engine-failed = 思考エンジンが読みこめないか、止まってしまいました。
engine-resting = 考えるのをひと休みしています。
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
hide-counts-note = ポケットの横の数をかくします。
warnings = 横取りされそうなら教える
warnings-note = 相手が「ひよこ」なら、いつもオンです。ほかのゲームでは、ヒントを使ったことになります。
shortcuts = キー1つのショートカット
list-keys = キーの使い方を見る
keys-title = キーの使い方
tab-title = { $title } · { name }
speed-slow = おそい
speed-normal = ふつう
speed-fast = 速い
speed-instant = すぐ
theme-system = 自動
theme-light = 明るい
theme-dark = 暗い
key-digits = 1〜6
key-play = そのポケットの石をまく
key-go = ポケットを選んで、石をまく
key-read = ボードを読み上げる
key-new = ならべ直して、新しいゲームを始める
key-step = リプレイや研究で、1手ずつ動かす
key-ends = その最初か最後へとぶ
key-flip = そのボードを反対から見る
key-list = このリストを出す
play-page = 遊ぶ
play-page-about = 7つのレベルのコンピュータや友だちと、マンカラ（カラハ）で遊べます。登録はいらず、トラッキングもしません。
challenge-page = チャレンジ
challenge-page-about = 同じ相手と戦って、このスコアをこえましょう。
live-page = ライブ対戦
live-page-about = 友だちとリアルタイムで遊ぶマンカラです。
link-page = リンク対戦
link-page-about = リンクを送り合って遊ぶマンカラです。
rules-page = 遊び方
rules-page-about = マンカラ（カラハ）のルールを、ひとつずつボードでためせます。
tips-page = 勝つコツ
tips-page-about = マンカラ（カラハ）で勝つコツと出だしの作戦を、ボードで証明します。
lesson-page = 初めてのレッスン
lesson-page-about = 2分でわかるマンカラ。石のまき方、ぴったりゴール、横取り、終わり方を覚えましょう。
history-page = りれき
history-page-about = これまでに遊んだマンカラのゲームです。上達のようす、リプレイ、バックアップもあります。
replay-page = リプレイ
replay-page-about = マンカラのゲームを、1手ずつ見られます。
review-page = ふり返り
review-page-about = マンカラのゲームをふり返ります。どのミスも、理由がわかります。
analysis-page = 研究
analysis-page-about = マンカラ（カラハ）のどんな場面でも、いちばんいいターンを1手ずつ教えます。なだれルールにも使えます。
puzzles-page = パズル
puzzles-page-about = 答えはひとつだけと証明された、マンカラ（カラハ）のパズルです。毎日、新しい問題が出ます。
practice-page = 練習
practice-page-about = 自分がミスした場面を、やり直せます。
solver-page = いい手さがし
solver-page-about = チャットのマンカラで、こまっていませんか？ボードを写せば、横取りルールでも、なだれルールでも、いちばんいいターンがわかります。
language = 言語
language-note = この日本語はAIモデルがほんやくしたもので、まちがいがあるかもしれません。見つけたら、このサイトを公開している人に正しい言い方を教えてください。
language-failed = 日本語を読みこめなかったので、英語になっています。ページを読みこみ直してください。
start-loading = 石をならべています…
start-no-wasm = マンカラにはWebAssemblyが必要です。このブラウザでは、オフになっているか、入っていません。
start-old-browser = マンカラには、もっと新しいブラウザが必要です。このブラウザのWebAssemblyは古すぎます。
start-not-loaded = このページのファイルを読みこめませんでした。ネットにつながっているかたしかめて、読みこみ直してください。
crash = ごめんなさい、問題が起きました。ゲームは最後の手までほぞんしてあります。
crash-reload = 読みこみ直して続ける
update-ready = 新しいバージョンがあります。ゲームと記録は、そのまま引きつがれます。
update-other-tabs = 先に、マンカラのほかのタブをとじてください。そこで遊んでいるゲームを守るためです。
update-now = アップデート
update-later = あとで
plain-rules-title = マンカラのルール：カラハの遊び方
plain-strategy-title = マンカラのコツ：最強の出だしと勝ち方
plain-solver-title = マンカラのいい手さがし：横取りルール・なだれルールのソルバー
plain-strategy = 作戦
plain-try = ボードでためす
preview-picture = ガラスの石が入った、木のマンカラボード

## Counts and lists

seeds = 石{ $count }こ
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
play-friend = 友だち
player-one = プレイヤー1
player-two = プレイヤー2
player-unnamed = プレイヤー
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
place-with-seeds = { $place }、石{ $count }こ
sowing =
    { $who ->
        [you] ポケット{ $pit }の石をまきます…
       *[other] { $who }がポケット{ $pit }の石をまきます…
    }
played-relay-again =
    { $who ->
        [you] あなたはポケット{ $pit }から{ $lifts }回まいて、{ $count }こ入れました。ぴったりゴールで、もう1回！
       *[other] { $who }はポケット{ $pit }から{ $lifts }回まいて、{ $count }こ入れました。ぴったりゴールで、もう1回！
    }
played-relay =
    { $who ->
        [you] あなたはポケット{ $pit }から{ $lifts }回まいて、ゴールに{ $count }こ入れました。
       *[other] { $who }はポケット{ $pit }から{ $lifts }回まいて、ゴールに{ $count }こ入れました。
    }
played-again =
    { $who ->
        [you] あなたはポケット{ $pit }でぴったりゴール。もう1回！
       *[other] { $who }はポケット{ $pit }でぴったりゴール。もう1回！
    }
played-capture =
    { $who ->
        [you] あなたはポケット{ $pit }からまいて、{ $count }こ横取りしました。
       *[other] { $who }はポケット{ $pit }からまいて、{ $count }こ横取りしました。
    }
played-no-capture =
    { $who ->
        [you] あなたはポケット{ $pit }からまきました。向かいが空っぽで、横取りはなしです。
       *[other] { $who }はポケット{ $pit }からまきました。向かいが空っぽで、横取りはなしです。
    }
played =
    { $who ->
        [you] あなたはポケット{ $pit }からまきました。
       *[other] { $who }はポケット{ $pit }からまきました。
    }
swept =
    { $who ->
        [you] あなたは残りの{ $count }こをもらいました。
       *[other] { $who }は残りの{ $count }こをもらいました。
    }
turn-stored = このターンは、{ $moves }手で{ $count }こゴールに入りました。
skipped-to-end = { $score }のところから、最後までとばしました。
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
        [you] { $score }であなたの勝ち
       *[other] { $score }で{ $who }の勝ち
    }
headline-draw = { $score }で引き分け
won-by-resignation = { $name }がこうさんして、あなたの勝ち
resigned =
    { $who ->
        [you] あなたがこうさんしました
       *[other] { $who }がこうさんしました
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
        [you] 勝負あり！あなたの石が半分をこえました。
       *[other] 勝負あり！{ $who }の石が半分をこえました。
    }
warning-one = 気をつけて！ポケット{ $pit }が横取りされそうです。
warning-several = 気をつけて！ポケット{ $pits }が横取りされそうです。
read-out =
    { $who ->
        [you] あなたのポケット1から6：{ $counts }。ゴール：{ $store }。
       *[other] { $who }のポケット1から6：{ $counts }。ゴール：{ $store }。
    }
tag-capture = { $count }こ横取り
tag-ends = ゲーム終わり
tag-free-turn = ぴったりゴール
tag-no-capture = 横取りなし
tag-sweep = 残り{ $count }こ
tag-lift = { $number }回目
listed-move-marked = { $place }、{ $number }手目、{ $fault }
listed-move = { $place }、{ $number }手目

## Choosing a game

sheet-title = ゲームを始める
sheet-change = 相手やルールを変える
sheet-first-move = 先手
sheet-against = 対戦相手
sheet-play-a-friend = 友だちと遊ぶ
sheet-by-link-note = 自分のターンが終わったら、チャットやメールでリンクを送ります。返事もリンクでとどきます。
sheet-your-name = あなたの名前
sheet-face-to-face = 向かい合ってすわる
sheet-allow-hints = ヒントあり
sheet-start = スタート
sheet-crowns-note = ふつうのルールで、ヒントも「待った」も使わずに勝つと、王かんがもらえます。王かんは、先手と後手でひとつずつです。「マスター」は先手の分だけです。友だちからのチャレンジでは、もらえません。
sheet-avalanche-note = なだれルールでは、最初のターンがかんぺきだと、たいていそれで勝負が決まります。上のレベルの相手は、先手のときやチャンスをもらったときに、その手順を見つけてくるでしょう。
sheet-unbeatable = 「マスター」が先手だと、ぜったいに勝てません。
sheet-abandon = 新しいゲームを始めますか？
sheet-abandon-text = 今のゲームは消えてしまいます。記録にも残りません。
sheet-which-board = 同じボードでも、新しいボードでも遊べます。
sheet-board-is-ready = 石はもうならんでいます。すぐに始められます。
sheet-no-fair-boards = 公平なボードは、石4こ・ふつうの横取り・ハンデなしのときに選べます。
sheet-new-board = 新しいボード
sheet-house-rules = 特別ルール
sheet-seeds-per-pit = ポケットの石の数
sheet-sowing = まき方
sheet-capture = 横取り
sheet-board = ボード
sheet-head-start = ハンデ
sheet-head-start-for = もらう人
sheet-head-start-note = この数の石を、最初からどちらかのゴールに入れておきます。石は両方のじんちから取ります。
sheet-abandon-yes = 新しく始める
sheet-mode-computer = コンピュータ
sheet-mode-beside = 2人で対戦
sheet-mode-by-link = リンク対戦
level-gentle = ひよこ
level-beginner = 初心者
level-apprentice = 見習い
level-classic = 一人前
level-strong = つわもの
level-expert = 達人
level-master = マスター
character-gentle = まだ数え方を勉強中
character-beginner = 大きな山が大好き。見落としだらけ
character-apprentice = コツは知っているけど、わすれんぼう
character-classic = しっかり者。1手先を読みます
character-strong = するどいけど、ひっかかることも
character-expert = 先を読み、めったにミスしません
character-master-proven = 先手なら負けないと、証明ずみ
character-master = 深く読む。このルールは証明なし
sheet-take-turns = 交代で
crown-first-held = 先手の王かん：ゲット
crown-first-missing = 先手の王かん：まだ
crown-second-held = 後手の王かん：ゲット
crown-second-missing = 後手の王かん：まだ
new-crown-first = 王かんゲット：{ $level }に先手で勝利
new-crown-second = 王かんゲット：{ $level }に後手で勝利
shortfall-practice = 練習なので、「勝ち数」には入りません。
shortfall-challenge = チャレンジでは、王かんはもらえません。
shortfall-head-start = ハンデなしで勝つと、王かんがもらえます。
shortfall-house-rules = ふつうのルールで勝つと、王かんがもらえます。
shortfall-hint = ヒントなしで勝つと、王かんがもらえます。
shortfall-undo = 「待った」なしで勝つと、王かんがもらえます。
sheet-start-against = { $level }と対戦する
next-same-challenge = もう一度チャレンジ
next-same-board = 同じボード
next-level = 次は{ $level }
next-head-start = 次はハンデ{ $count }こ
next-no-head-start = 次はハンデなし
easier-level = やさしい相手にする：{ $level }
easier-head-start = ハンデを{ $count }こもらう
easier-give-less = あげるハンデを{ $count }こにへらす
easier-give-none = ハンデなしでやってみる
sheet-no-head-start = なし
sheet-deal-even = 同じ数
sheet-deal-random = ランダム
sheet-deal-fair = 公平
sheet-deal-note-random = ポケットごとの石の数はばらばらで、2人とも同じならびです。出だしの丸暗記は通じません。
sheet-deal-note-fair = 「同じ数」のボードでは、先手がとても有利です。公平なボードなら、その差がなくなります。
variant-standard = ふつうの横取り
variant-empty-capture = 空っぽ横取り
variant-no-capture = 横取りなし
variant-avalanche = なだれ

## Challenges

challenge-send = 友だちにチャレンジを送る
challenge-how-it-works = 友だちも、同じボードで同じ相手と戦います。
challenge-checking = 友だちのゲームをたしかめています…
challenge-ask-to-take = チャレンジを受けますか？
challenge-take = チャレンジを受ける
challenge-own = これは、あなたが作ったチャレンジです。友だちには、こう見えます。
challenge-leave = 新しいゲーム
challenge-you = あなたのゲーム
challenge-challenger = 友だちのゲーム
challenge-won = 「{ $level }」に{ $score }で勝ちました。このスコア、こえられますか？
challenge-lost = 「{ $level }」に{ $score }で負けました。このスコア、こえられますか？
challenge-drew = 「{ $level }」と{ $score }で引き分けました。このスコア、こえられますか？
challenge-greeting = 友だちは{ $count }こ取りました。もっと取れますか？
challenge-question = 友だちは「{ $level }」と戦って、{ $count }こ取りました。
challenge-outcome = チャレンジ：あなた{ $ours }こ、友だち{ $theirs }こ
challenge-to-beat = チャレンジ：{ $theirs }こより多く
challenge-verdict-greater = 友だちより多く取れました！
challenge-verdict-equal = 友だちと同じ数でした。
challenge-verdict-less = 友だちのほうが多く取りました。
challenge-replay = { $whose }：{ $seeds }

## Games by link, and links that go wrong

links-link = リンク
links-copy = リンクをコピー
links-copied = リンクをコピーしました。
links-not-copied = このブラウザではコピーできませんでした。リンクを選んで、自分でコピーしてください。
links-share = シェア
links-share-title = リンクをシェア
links-send = 送る
links-send-result = 結果を送って、どう終わったか友だちに知らせましょう。
links-rematch = もう一戦
links-paste = 友だちのリンクをはりつける
links-paste-briefly = リンクはりつけ
links-open = 開く
links-paste-note = スマホのホーム画面のアプリは、ブラウザとは別にゲームをほぞんします。リンクがブラウザで開いてしまったら、そこでコピーして、ここにはりつけてください。
links-how-it-works = 自分のターンが終わったら、出てきたリンクを送ります。友だちも同じように、リンクを送り返します。登録はいりません。ゲームは、リンクとこのブラウザの中に残ります。
links-accept = 遊ぶ！
links-old-link = それは前のリンクです。ゲームは今、こうなっています。
links-own-link = それは、あなたが送ったリンクです。今は友だちの番です。
links-ended-otherwise = そのリンクは、このゲームと手順がちがいます。このゲームはもう終わっているので、結果は変わりません。
links-kept-ours = 友だちのほうは、別の手順になっています。次のリンクを送れば、友だちもこちらの手順を選べます。
links-undone = さっきのターンをもう送っていたら、新しいほうを送って、友だちに伝えてください。
links-conflict = このゲームの手順が2つあります
links-keep-ours = こちらを残す
links-deleted = このゲームは消してあります
links-leave-deleted = 消したままにする
links-whose-side = このリンクで元にもどせます。あなたはどちらでしたか？
links-not-found = ページが見つかりません
links-broken = このリンクは使えません
links-unharmed = あなたのゲームと記録は、そのまま残っています。
links-back-to-game = ゲームにもどる
links-unsent-ask = 結果はもう送りましたか？
links-unsent-text = 送らないと、友だちのほうではゲームが終わりません。あとで「りれき」から送ることもできます。
links-unsent-yes = もう一戦する
side-first = わたしは先手
side-second = わたしは後手
side-first-named = わたしは先手の{ $name }
side-second-named = わたしは後手の{ $name }
links-copied-text = コピーしました：{ $text }
links-send-invitation = おさそいのリンクを送りましょう。友だちが先手です。
links-send-turn = このターンを送りましょう。友だちからリンクが返ってきます。
waiting-live = 友だちとの対戦：あなたの番
waiting-by-link = リンク対戦：あなたの番
waiting-named = { $name }との対戦：あなたの番
invited = 友だちから、マンカラのおさそいです
invited-by = { $name }から、マンカラのおさそいです
terms-hints = { $rules }。ヒントあり。
terms-no-hints = { $rules }。ヒントなし。
version-here = このブラウザ：{ $count }手
version-cause = リンクとこのブラウザで、{ $number }手目から手順がちがいます。たぶん、送ったあとで「待った」をしたからです。どちらで続けますか？
version-in-link = リンク：{ $count }手
version-take = リンクのほうにする
links-ignored = リンクのこの部分は、意味がわからないので使いませんでした：{ $parameters }
links-no-such-page = 「{ $page }」というページはありません。
link-too-long = 長さが{ $count }文字をこえています。
link-cut-off = リンクがとちゅうで切れています。友だちに、全部送り直してもらってください。
link-changed = このリンクは、作られたあとで書きかえられています。友だちに送り直してもらってください。
link-not-a-number = リンクの「{ $field }」には、数字が必要です。
link-no-such-day = その日は、カレンダーにありません。
link-head-start = ハンデの石の数は、2、4、6のどれかです。
link-never-played = このリンクには、コンピュータが選ぶはずのない手やボードが入っています。友だちに送り直してもらってください。
cannot-be-read = 読み取れません：{ $cause }。
links-loaded-moves = { $count }手のゲームを読みこみました。
paste-nor-a-game = ゲームの手順としても読めません：{ $cause }。
paste-empty = まだ何も入っていません。
paste-no-numbers = それは、ボードでも、手順でも、マンカラのリンクでもありません。
paste-no-link = それはマンカラのリンクではありません。アドレスを全部コピーしてください。
paste-no-game = そのリンクには、ゲームが入っていません。
paste-board-or-moves = その数字は、ボードにも手順にも読めます。手順ならスペースなしで、ボードなら<6,0,0,…>のように書いてください。
paste-friends-link = それは友だちからとどいたリンクです。もうボードに出ています。
paste-this-page = それは、このページのリンクです。

## Live games

live-sheet-note = 友だちにリンクを1回送るだけで、おたがいの手を見ながら遊べます。
live-get-link = リンクを作る
live-invite = 友だちをさそう
live-invite-note = このリンクを送りましょう。開いた人が、あなたの対戦相手になります。
live-invitation = いっしょにマンカラで遊びましょう！このリンクを開いたらスタートです：
live-our-game = わたしたちのマンカラのゲームはこちら：
live-has-come = 友だちが来ました。
live-game-link = 友だちに送るリンク
live-game-link-note = さっきのターンが友だちにとどいていないときは、このリンクで見てもらえます。
live-scan = 近くにいるなら、これを読み取ってもらいましょう。
live-qr-code = リンクのQRコード
live-privacy = このリンクがあれば、だれでも参加できます。手は暗号にしてから送ります。それを運ぶサーバーには、あなたのIPアドレスと遊んだ時間がわかりますが、名前や手はわかりません。
live-show-link = リンクを見る
live-add-name = 名前を入れる
live-save-name = 決定
live-resign = こうさん
live-same-board = 同じボードでもう一戦
live-accept = もう一戦を受ける
live-gone-on = このゲームは先に進んでいます
live-gone-on-text = 別のブラウザで、あなたの側の手が進んでいます。あなたが進めたのなら、そこから続けましょう。
live-carry-on = 続ける
live-stay = わたしではありません
live-elsewhere = このゲームは2つのブラウザで、別々の手順に進んでいます。どちらで続けますか？
live-take-other = あちらにする
live-resign-ask = こうさんしますか？
live-resign-text = 友だちの勝ちになります。そのあと、もう一戦を申しこめます。
live-seat = あなたは「{ $name }」として遊んでいます。
live-connection-connecting = つないでいます…
live-connection-connected = ライブ
live-connection-offline = つなぎ直し中…
live-not-sent = まだ送れていません。待つか、このリンクを送ってください。
live-daily-limit = 今日はもうライブで手を送れません。このリンクを送ってください。
live-reconnecting-link = つなぎ直し中です。待つか、このリンクを送ってください。
live-reconnecting = つなぎ直し中です。ゲームは消えません。
live-waiting = 友だちを待っています。
live-rematch-call = もう一戦？
live-your-move = あなたの番
live-rematch-with = { $name }ともう一戦しますか？
live-your-friend = 友だち
live-offer = { $name }がもう一戦したいそうです。
live-offer-same = { $name }が同じボードでもう一戦したいそうです。
live-asked = 友だちの返事を待っています…
live-score = 勝ったゲーム：あなた { $ours }、{ $name } { $theirs }
version-rematch = 別のブラウザ：次の一戦、{ $count }手
version-resigned = 別のブラウザ：{ $count }手であなたがこうさん
version-elsewhere = 別のブラウザ：{ $count }手

## Boards and moves that cannot be read

bad-choice = 「{ $found }」は使えません。使えるのは{ $choices }です
bad-variant = なだれには横取りがないので、横取りのルールといっしょには遊べません
bad-count = ボードの{ $place }番目の「{ $found }」は、石の数（0〜72）ではありません
bad-length = ボードの数字は15こ（6、ゴール2つ、ポケット12こ）です。< >がないときは14こ（じんち、ゴールの順に2人分）か、ポケットだけの12こです。でも、これは{ $count }こあります
bad-size = ボードの最初の数字は、1人分のポケットの数の6です。でも、これは{ $found }で始まっています
bad-total = ボードに石が{ $count }こありますが、置けるのは72こまでです
bad-pit = { $number }手目の「{ $found }」は、ポケットの番号（1〜6）ではありません
bad-empty-pit = { $number }手目のポケット{ $pit }は空っぽです
bad-game-over = { $number }手目の前に、ゲームはもう終わっています
bad-number = 向こう側のポケットを8〜13とすると、{ $number }手目の{ $found }は、まく人のポケットではありません
bad-letter = 手前のポケットをA〜F、向こう側をG〜Lとすると、{ $number }手目の「{ $found }」は、まく人のポケットではありません
bad-ambiguous = { $number }手目は2通りに読めます。数字1つが1手なら{ $digits }、向こう側のポケットが8〜13なら{ $numbers }と書いてください

## The record

record-title = あなたの記録
record-wins = 勝ち数
record-best = 最高
record-recent = 最近のゲーム
record-no-games = まだ遊んでいません。
record-stays-here = 記録はこのブラウザに残ります。
record-restart = 勝ち数を0にする
record-restart-ask = 「勝ち数」を0から数え直しますか？
record-restart-text = 「最高」とりれきは、そのまま残ります。
record-reading = ゲームを読みこんでいます…
record-empty = 最後まで遊んだゲームはここに残り、リプレイやふり返りができます。
record-under-way = 友だちと対戦中のゲーム
record-finished = 終わったゲーム
record-against-computer = コンピュータとの対戦
record-show-more = もっと見る
record-opponent = 相手
record-result = 結果
record-rules = ルール
record-any = すべて
record-win-rate = 勝ったわりあい
record-streak = 今の連勝
record-daily-streak = パズル 連続日数
record-crowns = 王かん
record-longest-streak = 最多連勝
record-delete = このゲームを消す
record-delete-ask = このゲームを消しますか？
record-delete-yes = ゲームを消す
record-crowned = 王かんゲット
record-form = あなたのうまさ
record-form-note = コンピュータとのゲームが終わるたびに計算します。
record-grading = うまさを計算しています…
record-read-tip = コツを読む
record-train = パズルで練習
record-delete-win = 消すと元にもどせず、「勝ち数」にも入らなくなります。「最高」と王かんは残ります。
record-delete-live = 友だちには伝わらないので、待たせたままになります。かわりに、こうさんすることもできます。
record-delete-other = このブラウザから消えて、元にもどせません。
percent = { $percent }%
accuracy = うまさ{ $percent }%
accuracy-like = うまさ{ $percent }%（{ $level }くらい）
accuracy-lately = 最近のゲームでは「{ $level }」くらいです。
accuracy-up = 前の{ $percent }%から上がりました。
accuracy-down = 前の{ $percent }%から下がりました。
accuracy-trend = { $count }ゲーム分のうまさ（古い順）
record-practise = ミスした場面を練習（{ $count }）
record-new-best = 最高記録：{ $best }
record-outcomes-win = 勝ち
record-outcomes-draw = 引き分け
record-outcomes-loss = 負け
record-total-win = 勝ち
record-total-draw = 引き分け
record-total-loss = 負け
record-letter-win = 勝
record-letter-draw = 分
record-letter-loss = 負
record-against-friend = 友だち
record-against-practice = 練習
record-rule-set-standard = ふつう
record-not-played = まだ対戦なし
record-won-share = { $count }ゲーム中{ $percent }%で勝ち
against-two = { $first }と{ $last }
against-live = { $name }（ライブ）
against-by-link = { $name }（リンク）
row-win = { $score }で勝ち（{ $against }）
row-draw = { $score }で引き分け（{ $against }）
row-loss = { $score }で負け（{ $against }）
row-invitation = おさそい中（まだ開かれていません）
row-your-move = あなたの番 · { $against }
row-waiting = 返事待ち · { $against }
row-skipped = { $score }から最後までとばしました
row-starter =
    { $who ->
        [you] あなたが先手
       *[other] { $who }が先手
    }

## Backups

backup-title = バックアップ
backup-note = 記録はこのブラウザの中にあり、しばらく遊ばないと、ブラウザに消されることがあります。バックアップがあれば、パズルや対戦中のゲームもいっしょに守れて、別のスマホやパソコンにもうつせます。読みこむと、その記録が今の記録に合わさります。
backup-save = バックアップを作る
backup-load = バックアップを読みこむ
backup-loading = バックアップを読みこんでいます…
backup-load-stopped = 記録が消されたので、バックアップは読みこみませんでした。
backup-not-saved = このブラウザでは、ファイルをほぞんできませんでした。
backup-not-read = ブラウザがファイルを読めなかったので、何も読みこんでいません。
backup-erase = 記録を消す
backup-erase-ask = 記録を全部消しますか？
backup-erase-text = 終わったゲーム、リンク対戦、「勝ち数」、「最高」、王かん、パズルが、このブラウザから全部消えます。バックアップがないと、元にもどせません。
backup-discard = 読めないデータを消す
backup-discard-ask = 読めないデータを消しますか？
backup-discard-text = こわれたデータか、新しいバージョンでなら読めるデータです。ほかの記録は残ります。
backup-cannot-save = このブラウザでは、ほぞんができません。ほぞん場所がいっぱいか、使えないようになっています。このまま遊ぶことはできます。新しいゲームは空きができたらすぐほぞんしますが、その前にタブをとじると消えてしまいます。
storage-newer = 新しいバージョンのマンカラでほぞんされたデータが{ $count }こあり、読めませんでした。何も消していません。
storage-damaged = こわれたデータが{ $count }こあり、読めませんでした。何も消していません。
unreadable-newer = 新しいバージョンのマンカラ（形式{ $format }）でほぞんされています
unreadable-cut-off = { $line }行目で切れています
unreadable-garbled = { $line }行目の文字がこわれています
unreadable-incomplete = 足りない部分があります
unreadable-score = スコアが2つの数になっていません
unreadable-field = 「{ $field }」の中身がおかしくなっています
unreadable-wrong-score = スコアが手順と合いません
unreadable-unfinished = ゲームが終わっていません
unreadable-date = 日付がないか、ありえない日付です
file-too-large = ファイルが{ $megabytes }MBをこえています。バックアップは、こんなに大きくなりません
file-empty = ファイルが空っぽです
file-foreign = マンカラのバックアップではありません。名前が「.json」で終わるファイルを選んでください。zipに入っているときは、先に取り出してください
file-too-many-puzzles = ファイルの中のパズルが{ $count }問をこえています
file-refused = 何も読みこみませんでした：{ $cause }。記録はそのままです。
restored-wins-rose = 「勝ち数」が{ $before }から{ $after }になりました。
restored-wins-same = 「勝ち数」は{ $after }のままです。
restored-wins-fell = バックアップのほうで数え直していたので、「勝ち数」が{ $before }から{ $after }になりました。
restored-best-same = 「最高」は{ $after }のままです。
restored-best-rose = 「最高」が{ $before }から{ $after }になりました。
restored-games = ゲームを{ $count }こ追加しました。
restored-crowns = 王かんを{ $count }こ追加しました。
restored-current = 今のボードのゲームは、バックアップでは終わっていたので、こちらでも終わりになりました。
restored-under-way = 対戦中のゲームを{ $count }こ追加しました。
restored-puzzles = クリアしたパズルを{ $count }問追加しました。
restored-dailies = 「今日のパズル」の記録を追加しました。
restored-settings = 設定を引きつぎました。ここで自分で選んだものは、そのままです。
restored-known = もう記録にあるゲーム{ $count }こは、とばしました。
restored-left-out = 対戦中のゲーム{ $count }こは、ここにあるゲームを上書きしてしまうので、入れませんでした。
restored-bad-under-way = 対戦中のゲームが{ $count }こ、読めませんでした。
restored-bad-puzzles = クリアしたパズルが{ $count }問、読めませんでした。
restored-no-room = { $date }までの古いゲーム{ $count }こを、ほぞんできませんでした。このブラウザのほぞん場所がいっぱいか、使えないようになっています。ファイルは消さずに取っておいてください。
restored-refused = { $number }番目のゲームは入れられませんでした：{ $cause }。
restored-refused-more = ほかにも{ $count }こ、入れられませんでした。
restored-damaged-text = ファイルの文字が一部こわれていました。名前に「�」が出るかもしれません。

## The rules

rules-standard = ふつうのルール
rules-title = 遊び方
rules-full-rules = くわしいルール
rules-shown-for = 説明するルール
rules-tips = 勝つコツ
rules-tips-lead = どのコツにも、それを証明する場面がついています。しるしのポケットからまいてみましょう。ほかのポケットもためせます。
rules-first-seat = 先手の出だし
rules-second-seat = 後手の出だし
rules-six-seeds = 石が6こずつのときの出だし
rules-practice-note = これは練習なので、勝っても数には入りません。
rules-more = まめちしき
rules-questions = よくあるしつもん
rules-seeds = 石{ $count }こずつ
rules-random = ランダムなボード
rules-fair = 公平なボード
rules-head-start =
    { $who ->
        [you] あなたにハンデ{ $count }こ
       *[other] { $who }にハンデ{ $count }こ
    }
rules-practice = 練習
rules-sowing-single = 1回だけ
rules-sowing-avalanche = なだれ
rules-capture-standard = ふつう
rules-capture-empty = 空っぽ
rules-capture-none = なし
rules-landing-standard = 最後の石が自分の空っぽのポケットに入り、向かいに石があれば、まとめてゴールに入れます。向かいが空っぽなら、石はそのままです。
rules-landing-empty-capture = 最後の石が自分の空っぽのポケットに入ったら、向かいの石といっしょにゴールに入れます。向かいが空っぽでも、その石はゴールに入ります。
rules-landing-no-capture = 横取りはありません。石は、入ったところにそのまま残ります。
rules-landing-avalanche = 最後の石が石のあるポケットに入ったら、どちらのじんちでも、全部取ってまき続けます。自分のゴールか空っぽのポケットで終わるまで続きます。横取りはありません。
yours-upright = 左の列があなたのじんち、下があなたのゴールです。
yours-across = 手前の列があなたのじんち、右があなたのゴールです。
start-head-start = どちらかのゴールに、ハンデの石が{ $count }こ入っています。
start-fair = これは公平なボードです。先手が有利にならないように、わざと石の数をばらばらにしてあります。
start-random = これはランダムなボードです。石のならびは、2人とも同じです。
start-own = このゲームは、特別なならびのボードから始まります。
start-even = ポケットは1人に6つあり、石が{ $count }こずつ入っています。
brief-sowing = ポケットを選んで、中の石を反時計回りに1こずつまきます。相手のゴールはとばします。
brief-free-turn = 最後の石が自分のゴールに入ったら「ぴったりゴール」。もう1回できます。
brief-ending = どちらかのじんちが空っぽになったら、残った石はそのじんちの人のゴールに入ります。ゴールの石が多いほうの勝ちです。
rules-aim = 自分のゴールに、相手よりたくさん石を集めましょう。
lesson-step = ステップ{ $step }/{ $steps }
about-winning = 勝ち負け
about-winning-text = ゴールの石が多いほうの勝ちで、同じなら引き分けです。全部の石の半分をこえたら、勝負ありです。そのまま続けても、最後までとばしてもかまいません。
about-controls = 動かし方
about-controls-text = 選べるポケットは光っています。おすと、石をまきます。マウスを合わせるか長おしすると、石の行き先が見られます。
about-house-rules = 特別ルール
about-house-rules-text = ボードの上にある、相手の名前をおしてください。先手、ハンデ、ポケットの石の数（3〜6こ）、横取りのルール、なだれ、ランダムなボードや公平なボードを選べます。
about-origin = マンカラのれきし
about-origin-text = マンカラはアラビア語で、石や種をまいて遊ぶゲームをまとめてよぶ名前です。今も遊ばれているボードゲームの中で、特に古いもののひとつです。オワリやバオなどの仲間が、アフリカ、中東、アジアで親しまれています。ここで遊べるのは「カラハ」で、1900年代の中ごろに、アメリカのウィリアム・ジュリアス・チャンピオン・ジュニアが考えました。北アメリカでマンカラといえば、たいていこのゲームのことです。
about-keys = キーボード
about-keys-text = ポケットの番号（1〜6）のキーをおします。Tabキーで選んで、Enterキーかスペースキーをおす方法もあります。「?」キーで、使えるキーが全部見られます。
about-strength = コンピュータはどのくらい強いの？
about-strength-text = レベルは7つあり、どのレベルも、ひとつ下のレベルにはたいてい勝ちます。「ひよこ」には、小さい子でも勝てます。「一人前」は1手先を読みます。ふつうのルール（石は4こずつ）で「マスター」が先手だと、だれも勝てません。勝ちをのがさないと証明された手しか選ばないからです。あなたが先手なら、ほぼかんぺきに進めれば勝てます。でも、引き分けや勝ちのチャンスを一度でもあげると、「マスター」はもう手放しません。
about-no-capture = 最後の石で横取りできなかったのはなぜ？
about-no-capture-text = ふつうの横取りには、3つのことが必要です。自分のポケットであること、そこが空っぽだったこと、向かいに石があることです。どれも、まき終わったときのようすで決まります。だから、まいているとちゅうで石が入ったポケットは、もう空っぽではありません。
about-leftovers = ボードに残った石も数えるの？
about-leftovers-text = はい。ゲームが終わると、そのポケットの持ち主のものになります。
about-empty-side = なだれのとちゅうで、じんちが空っぽになったら？
about-empty-side-text = そのまま、まき続けます。ゲームが終わるのは、まき終わったときにじんちが空っぽだった場合だけです。ここは、アプリによってルールがちがいます。
opening-wins = { $count }こ差で勝ち
opening-loses = { $count }こ差で負け
opening-title = 最初の手で、結果はこう変わる
opening-lead = この結果は、証明されています。ふつうのルールで、そのあとおたがいがベストをつくした場合の結果です。

## The rules on a board, and the first lesson

rule-sowing = 石のまき方
rule-sowing-text = 石がある自分のポケットを、ひとつ選びます。石を全部取って、となりから反時計回りに、1こずつ入れていきます。
rule-sowing-moral = ポケット6に1こ、あなたのゴールに1こ、相手のじんちに2こ入りました。
rule-stores = ゴール
rule-stores-text = 自分のゴールを通るときは、石を1こ入れます。相手のゴールはとばします。石が13こ以上あると、ぐるっと一周して、元のポケットにも入ります。
rule-stores-moral = 石は相手のゴールをとばして、あなたのじんちへ進みました。
rule-free-turn = ぴったりゴール
rule-free-turn-text = 最後の石が自分のゴールに入ったら、もう1回できます。
rule-free-turn-moral = 石が4こで、ゴールまでちょうど4歩。もう1回、あなたの番です。
rule-capture = 横取り
rule-capture-text = 最後の石が自分の空っぽのポケットに入り、向かいに石があれば、まとめて自分のゴールに入れます。向かいが空っぽなら、石はそのままです。
rule-capture-moral = 最後の石と向かいの7こが、あなたのものになりました。
rule-empty-capture = 空っぽ横取り
rule-empty-capture-text = 最後の石が自分の空っぽのポケットに入ったら、向かいの石といっしょに自分のゴールに入れます。向かいが空っぽでも、その石はゴールに入ります。
rule-empty-capture-moral = 向かいは空っぽでしたが、あなたの石はちゃんとゴールに入りました。
rule-no-capture = 横取りなし
rule-no-capture-text = 横取りはありません。最後の石が空っぽのポケットに入っても、そのまま残ります。
rule-no-capture-moral = あなたの石も、向かいの7こも、そのままです。
rule-relay = なだれ
rule-relay-text = 最後の石が石のあるポケットに入ったら、どちらのじんちでも、全部取ってまき続けます。これが「リレー」です。自分のゴールか空っぽのポケットで終わると止まります。横取りはありません。
rule-relay-moral = 最後の石がポケット3に入ったので、そこの3こを取ってまき、空っぽのポケット6で止まりました。
rule-ending = ゲームの終わり
rule-ending-text = まき終わってどちらかのじんちが空っぽなら、次がだれの番でも、ゲームは終わりです。残った石は、そのじんちの人のゴールに入ります。
rule-ending-moral = あなたのじんちが空っぽになったので、相手は自分のじんちの残りをもらいます。ゴールの石が多いほうの勝ちです。
rule-relay-ending = 止まるまでは終わらない
rule-relay-ending-text = ゲームが終わるのは、まき終わったときにじんちが空っぽだった場合だけです。ここは、アプリによってルールがちがいます。
rule-relay-ending-moral = あなたのじんちは一度空っぽになりましたが、石がもどってきました。ゲームは続きます。
lesson-stores = 相手ゴールはとばす
lesson-stores-done = 入るのは自分のゴールだけ。
lesson-free-turn = ぴったりゴールしよう
lesson-free-turn-done = 2回続けてできました！
lesson-capture = 空っぽで止めよう
lesson-capture-done = 石の山を横取り！
lesson-ending = じんちを空っぽに
lesson-ending-done = 残りは相手のもの。でも、あなたが多いので勝ち！
lesson-sowing = ポケットをおしてね
lesson-sowing-done = 石が1こずつ入ります。
lesson-again = もう1回どうぞ！

## The ideas

idea-count-to-the-store = ゴールまで数える
idea-nearest-first = 近いほうから
idea-spoil-their-free-turn = ぴったりをじゃまする
idea-take-the-pile = 山を取る
idea-guard-the-pile = 山を守る
idea-go-round = ぐるっと一周
idea-keep-seeds-at-home = 石をじんちに残す
idea-starve-them = 石をわたさない
idea-go-out-ahead = にげ切る
idea-ride-the-relay = リレーをつなぐ
idea-block-their-relay = リレーを止める
habit-count-to-the-store = まく前に毎回、ぴったりゴールできるポケットをさがしましょう。
habit-nearest-first = ぴったりゴールがいくつもあるときは、ゴールに近いほうからまきましょう。
habit-spoil-their-free-turn = 相手の石も数えましょう。たった1こで、ぴったりゴールをじゃまできます。
habit-take-the-pile = まず、自分の空っぽのポケットを見ましょう。そこで止まる手はありませんか？
habit-guard-the-pile = 向かいが空っぽの、自分の山に注意しましょう。相手の石は、そこにとどきますか？
habit-go-round = 大きな山は、一周した先まで数えましょう。空っぽのポケットにもどってくるかもしれません。
habit-keep-seeds-at-home = ゴールの先までまいた石は、もうもどってこないかもしれません。
habit-starve-them = 相手のじんちがもうすぐ空っぽなら、石をわたさないようにしましょう。
habit-go-out-ahead = 終わりが近づいたら、自分のじんちを空っぽにするとどちらが勝つか、数えましょう。
habit-ride-the-relay = ポケットごとにリレーをたどって、自分のゴールで止まるものをさがしましょう。
habit-block-their-relay = ターンを終える前に、相手に長いリレーがないか見ましょう。
habit-next = 次の目標：{ $idea }
habit-lately =
    { $count ->
        [0] 最近のゲームでは、一度も見のがしていません。
       *[other] 最近のゲームでは、{ $count }回見のがしました。
    }
habit-before =
    { $count ->
        [0] その前は、見のがしがありませんでした。
       *[other] その前は{ $count }回でした。
    }
habit-too-soon = あと何回か遊ぶと、変化がわかります。
habit-better = うまくなっています！
habit-worse = よくなるのは、これからです。
habit-same = まだ変わっていません。

## Tips and openings

tip-count-first-text = ポケットからゴールまで、何歩あるか数えましょう。石がちょうどその数なら、ぴったりゴールでもう1回できます。まずは、これをさがしましょう。
tip-count-first-moral = 最後の石がゴールに入ったので、もう1回あなたの番です。ここで勝てるのは、この手だけです。
tip-nearest-first-text = ぴったりゴールがいくつもあるときは、ゴールに近いほうからまきましょう。遠いほうからだと、近いポケットに石が入って、数がずれてしまいます。
tip-nearest-first-moral = ぴったりゴールの連続です！ほかのポケットから始めると、勝ちをのがします。
tip-spoil-their-free-turn-text = 相手の石も数えましょう。ぴったりゴールできるポケットがあったら、そこに石を1こ入れます。すると、ゴールを通りすぎてしまいます。
tip-spoil-their-free-turn-moral = 相手のポケットは、これで石が1こ多すぎます。ここで勝てるのは、この手だけです。
tip-empty-pits-text = 自分の空っぽのポケットは、わなになります。向かいに石の山があるところを見つけて、そこで止まる手をさがしましょう。
tip-empty-pits-moral = 相手は、あなたの空っぽのポケットの向かいに山を残していました。ここで勝てるのは、この手だけです。
tip-big-pile-text = 相手の空っぽのポケットもわなです。大きな山はねらわれます。向かいに相手の石がとどくなら、山を動かしましょう。ただし、まくと相手のじんちにも石が入ります。わたす数と守れる数をくらべましょう。
tip-big-pile-moral = 石を少しわたしましたが、山ごと取られるところでした。ほかの手は、どれも負けです。
tip-go-round-text = 大きな山は、ボードをぐるっと回って、自分の空っぽのポケットにもどってくることがあります。とちゅうで向かいにも石を入れるので、必ず横取りできます。
tip-go-round-moral = 石が13こなら、必ず元のポケットにもどってきます。ここで勝てるのは、この手だけです。
tip-keep-seeds-at-home-text = 最後に自分のじんちに残った石は、自分のものです。じんちから出ない小さな手を選び、山は安全なうちは動かさないでおきましょう。
tip-keep-seeds-at-home-moral = あなたの山はじんちに残り、相手はまくしかありません。ここで勝てるのは、この手だけです。
tip-count-the-ending-text = 相手のじんちがもうすぐ空っぽなら、石をわたさないようにしましょう。相手は残りの石をまくしかなく、あなたは自分のじんちの石を全部もらえます。ゴールに1こ入れるより、おトクなこともあります。
tip-count-the-ending-moral = これで相手はじんちを空っぽにするしかなく、あなたは残りをもらって勝ちます。ポケット6だと負けでした。
tip-go-out-ahead-text = 自分のじんちを空っぽにすると、相手のじんちの石は全部相手のものになります。だから、先に数えましょう。それでも自分のほうが多いなら、追いつかれる前にゲームを終わらせます。
tip-go-out-ahead-moral = 相手は残りをもらいますが、それでも足りません。ほかの手から始めると負けです。
tip-ride-the-relay-text = なだれでは、最後の石が石のあるポケットに入ると、全部取ってまき続けます。ポケットごとにリレーをたどって、自分のゴールで止まるものを選びましょう。
tip-ride-the-relay-moral = リレーがゴールで止まったので、もう1回あなたの番です。ここで勝てるのは、この手だけです。
tip-block-their-relay-text = なだれでは、長いターン1回で勝負が決まることもあります。自分のターンを終える前に、相手にぴったりゴールできるリレーがないか見ましょう。石1こで、それをくずせることがあります。
tip-block-their-relay-moral = 相手のリレーは、もうゴールで止まりません。ここで勝てるのは、この手だけです。
tip-open-with-three = 最初はポケット3
tip-open-with-three-text = ポケット3なら、いきなりぴったりゴールです。続けてポケット6を選べば、おたがいベストをつくしたとき、8こ差で勝てます。これほどいい出だしは、ほかにありません。
tip-open-with-three-moral = ゴールに2こ入り、横取りに使える空っぽのポケットも2つできました。
tip-first-turn = 最初のターンは3、6の順
tip-first-turn-text = ぴったりゴールしてから、ポケット6を空っぽにします。すると、ポケット2の石がちょうどそこで止まるので、向かいの5こを横取りするチャンスができます。
tip-first-turn-moral = おたがいベストをつくすと、8こ差であなたの勝ちです。
tip-after-best-reply = 相手が2、1と来たら
tip-after-best-reply-text = これが相手のいちばんいい返し方で、ねらっていた山がにげてしまいます。ポケット4からまきましょう。ゴールに1こ入り、ポケット6にも1こ入って、あとでぴったりゴールできます。
tip-after-best-reply-moral = おたがいベストをつくすと、やはり8こ差であなたの勝ちです。
tip-after-loose-reply = 相手が山を残したら
tip-after-loose-reply-text = 今度は相手が2、5と来ました。あなたのポケット2は石が5こになり、ぴったりゴールできます。ポケット6でもう一度ぴったりゴールしてから、ポケット1で横取りしましょう。
tip-after-loose-reply-moral = 1ターンで8こ取れました。おたがいベストをつくすと、12こ差であなたの勝ちです。
tip-against-three-six = 3、6と来られたら
tip-against-three-six-text = これは最強の出だしで、あなたのポケット1がねらわれています。ポケット2でぴったりゴールしてから、ポケット1の山をにがしましょう。
tip-against-three-six-moral = これよりいい手はないので、相手のミスを待ちましょう。相手がかんぺきなら、8こ差で負けます。
tip-against-three-four = 3、4と来られたら
tip-against-three-four-text = ぴったりゴールが2つあります。ゴールに近いポケット3が先で、次がポケット2です。最後に、ポケット6を空っぽにしましょう。
tip-against-three-four-moral = ゴールに3こ入りました。いい勝負です。相手がかんぺきなら、2こ差で負けます。
tip-against-six = 6と来られたら
tip-against-six-text = あなたのポケット2は石が5こになったので、ぴったりゴールできるのは、ポケット3ではなくポケット2です。続けて、ポケット5からまきましょう。
tip-against-six-moral = これよりいい手はありません。相手がかんぺきなら、4こ差で負けます。
tip-against-four = 4と来られたら
tip-against-four-text = 相手は、ぴったりゴールを見送りました。あなたはポケット3でぴったりゴールしてから、ポケット5の石をまきましょう。
tip-against-four-moral = これであなたが有利です。おたがいベストをつくすと、2こ差で勝てます。
tip-six-seeds-first = 先手なら1、3の順
tip-six-seeds-first-text = 石が6こずつなら、先手は4こ差で勝てます。ポケット1でぴったりゴールしてから、ポケット3の石をまきましょう。3のかわりに4、5、6をえらぶと、勝ちをのがします。
tip-six-seeds-first-moral = おたがいベストをつくすと、4こ差であなたの勝ちです。
tip-six-seeds-second = 1、3と来られたら
tip-six-seeds-second-text = 石が6こずつなら、これより強い出だしはありません。ポケット4からまくと、差をいちばん小さくできます。
tip-six-seeds-second-moral = 相手のミスを待ちましょう。相手がかんぺきなら、4こ差で負けます。

## Review, analysis, the solver and puzzles

study-played = 選んだ手
study-better = いい手
study-graph = おたがいベストをつくすとどちらが勝つかを、1手ごとに表したグラフ
study-graph-title = 勝つはずだったのはどっち？（1手ごと）
study-numbers = 数字
study-ideas = 考え方
study-off-the-line = 「リセット」をおして、しるしのポケットをためしましょう。
study-skipped = 勝負がついたあとの、とばした手です。いいか悪いかは調べません。
study-skipped-move = とばした手
study-story = 流れ
study-next-moment = 次へ
study-show-me = 見せて
study-try-it = 自分でやってみる
study-retry = やり直す
study-analyse = ここから研究
study-replay-note = 1手ずつ見たり、全部の手のいい・悪いを調べたりできます。
study-unfinished = とちゅうのゲーム
study-show-answer = 答えを見る
study-play-on = ここから遊ぶ
study-back-to-review = ふり返りにもどる
study-play-easiest = 遊ぶ！
study-skip = とばす
study-nothing-due = 今日の練習はありません。コンピュータとのゲームでミスした場面が、ここに出てきます。まちがえたりとばしたりした問題は、別の日にまた出ます。
study-analysing = 調べています…
study-game-over = ゲームは終わりました。
study-copy-board = ボードを写す
study-paste = はりつけ
study-paste-label = ボード、手順、リンクをはりつける
study-paste-note = ボードは、数字14こで書けます。自分のポケット1〜6、自分のゴール、相手のポケット、相手のゴールの順です。手順は、いつもの最初のならびから、1手を数字かアルファベット1文字で書きます。
study-load = 読みこむ
study-solve = 答えを出す
study-undo-edit = 入力を取り消す
study-undo-typing = 元にもどす
study-to-move = だれの番？
study-steps = 手順
study-play-computer = コンピュータと対戦
study-new-board = 新しいボード
study-edit-note = 石の数を順に入力するか、ボードをまるごとはりつけてください。10こ以上のときは、先にそのポケットをタップします。そのポケットやゴールのあとは、次の場所をタップするか、スペースキーをおします。
study-fetching = パズルを読みこんでいます…
study-not-fetched = パズルを読みこめませんでした。ネットにつながっているか、たしかめてください。
study-no-puzzle = パズルが見つかりません
study-no-puzzle-text = このリンクのゲームは、もう終わっています。
study-own-position = パズル
study-packs = パズル集
study-solved = クリア！
study-solved-label = クリア
study-shown = これが答えです。
study-show-solution = 答えを見る
study-next-puzzle = 次のパズル
study-again = もう一度
diagram-try = ポケット{ $pit }をおしてみましょう。
diagram-next = 次はポケット{ $pit }です。
margin-proven = 証明ずみの差：{ $margin }
margin-estimated = 予想の差：{ $margin }
move-title =
    { $who ->
        [you] { $number }手目：あなたのポケット{ $pit }
       *[other] { $number }手目：{ $who }のポケット{ $pit }
    }
move-skipped = { $number }手目：とばした手
all-mistakes = すべてのミス（{ $count }）
pit = ポケット{ $pit }
line-after = ポケット{ $pit }のあと
line-best = ポケット{ $pit }と、そのあとのベストな手順
line-likely = ポケット{ $pit }と、そのあとの予想手順
retry-title = { $number }手目をもう一度
retry-task = ゲームでは、ポケット{ $pit }からまきました。もっといい手を見つけましょう。
practice-mended = ミスを{ $count }こ直せました。
practice-coming-back = { $count }問は、明日また出ます。
practice-done = 今日はここまでです。
practice-left = あと{ $count }問
plan-step = ステップ{ $number }：ポケット{ $pit }
edit-most-seeds = ボードに置ける石は{ $count }こまでです。
edit-empty-row = どちらのじんちにも、石が1こは必要です。ないと、ゲームはもう終わっています。
edit-too-many-seeds = 石が多すぎます。そのボードには{ $count }こありますが、置けるのは{ $most }こまでです。
edit-wrong-length = 数字が{ $count }こあります。ボードには14こ、ゴールなしなら12こ必要です。
edit-not-a-digit = 「{ $key }」は、石の数には使えません。
edit-past-the-end = 数字が1つ多すぎます。ボードはここで終わりです。
study-read-with-last = じんち、ゴールの順で読みました。
study-read-with-first = ゴール、じんちの順で読みました。
study-read-the-other-way-last = ゴールを先にする
study-read-the-other-way-first = ゴールをあとにする
daily-today = 今日のパズル · { $date }
daily-other = { $date }のパズル
daily-helped = 答えを見てクリア
daily-seen = 答えを見ました
daily-first-time = 一発でクリア
daily-solved = { $tries }回目でクリア
daily-try = { $tries }回目
daily-streak = { $count }日連続
note-after-idea = ：
note-after-guess = （たぶん）：
solver-lead = チャットで遊んでいるボードを写すと、いちばんいいターンがわかります。
solver-capture = 横取り
solver-how = 使い方
solver-choose = 遊んでいるゲームのルールを、「横取り」か「なだれ」から選びます。
solver-copy = 石の数を写します。あなたのポケットは左の列で、上から順です。あなたのゴールは下にあります。
solver-follow = 「答えを出す」をおして、手順どおりにまきます。いちばんいいターンだと証明されたかどうかも、ページに出ます。
share-for = リンクで開くもの
share-analysis = この研究
share-practice = ここからのゲーム
share-practice-note = 開いた人は、このボードでコンピュータと練習できます。
share-computer-starts = コンピュータが先にまきます。

## The best turn

plan-best =
    { $who ->
        [you] いちばんいいターン
       *[other] { $who }のいちばんいいターン
    }
plan-richest =
    { $who ->
        [you] いちばん多く取れるターン
       *[other] { $who }がいちばん多く取れるターン
    }
plan-winning =
    { $who ->
        [you] 勝てるターン
       *[other] { $who }が勝てるターン
    }
plan-likely =
    { $who ->
        [you] いちばんよさそうなターン
       *[other] { $who }のいちばんよさそうなターン
    }
plan-done =
    { $who ->
        [you] ここまでです。あなたはゴールに{ $count }こ入れました。
       *[other] ここまでです。{ $who }はゴールに{ $count }こ入れました。
    }
plan-stores = ゴールに{ $count }こ入ります。
plan-proven-win =
    { $who ->
        [you] あなたの石が半分をこえるので、勝ちは証明ずみです。
       *[other] { $who }の石が半分をこえるので、勝ちは証明ずみです。
    }
plan-unproven = いちばんいいターンかどうかは、まだ証明されていません。
plan-searching = もっといいターンをさがしています…
margins-proven = ポケットの数字は、おたがいベストをつくしたときの最後の差を、まく人から見たものです。すべて証明ずみです。
margins-estimated = ポケットの数字は、おたがいベストをつくしたときの最後の差を、まく人から見たものです。「≈」つきは予想です。

## Who stands better

outlook-draw = おたがいベストをつくすと、引き分けです。
outlook-win =
    { $who ->
        [you] おたがいベストをつくすと、{ $count }こ差であなたの勝ちです。
       *[other] おたがいベストをつくすと、{ $count }こ差で{ $who }の勝ちです。
    }
outlook-win-at-least =
    { $who ->
        [you] おたがいベストをつくすと、{ $count }こ以上の差であなたの勝ちです。
       *[other] おたがいベストをつくすと、{ $count }こ以上の差で{ $who }の勝ちです。
    }
outlook-level = 証明はまだですが、五分五分のようです。
outlook-ahead =
    { $who ->
        [you] 証明はまだですが、あなたが{ $count }こくらい有利なようです。
       *[other] 証明はまだですが、{ $who }が{ $count }こくらい有利なようです。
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
good-run = ポケット{ $pit }からこの順にまくと、ぴったりゴールが続きます。
good-run-in-order = ポケット{ $pit }を先にすれば、その後ろのぴったりゴールも使えます。
good-run-later = { remark-turn }なら、あとでぴったりゴールできる形になります。
good-spoils = { remark-turn }なら、石を入れて、ぴったりゴールをじゃまできます。
good-denies-run =
    { $foe ->
        [you] { remark-turn }なら、あなたのぴったりゴールがへります。
       *[other] { remark-turn }なら、{ $foe }のぴったりゴールがへります。
    }
good-denies-run-later =
    { $foe ->
        [you] { remark-turn }なら、あなたはぴったりゴールの形を作れません。
       *[other] { remark-turn }なら、{ $foe }はぴったりゴールの形を作れません。
    }
good-captures = ポケット{ $pit }なら、空っぽのポケットで止まって、向かいの山を横取りできます。
good-captures-after-free-turn = ポケット{ $pit }でぴったりゴールして、この順にまくと横取りできます。
good-goes-round = ポケット{ $pit }なら、ぐるっと回って空っぽのポケットで止まり、向かいの山を横取りできます。
good-threatens = { remark-turn }なら、丸のついたポケットの横取りをねらえます。
good-captures-later = { remark-turn }なら、次のターンに横取りのチャンスがあります。
good-rescues =
    { $who ->
        [you] { remark-turn }なら、あなたの山を横取りから守れます。
       *[other] { remark-turn }なら、{ $who }の山を横取りから守れます。
    }
good-denies-capture =
    { $who ->
        [you] { remark-turn }なら、あなたの山は取られずにすみます。
       *[other] { remark-turn }なら、{ $who }の山は取られずにすみます。
    }
good-denies-capture-later =
    { $foe ->
        [you] { remark-turn }なら、あなたは横取りの形を作れません。
       *[other] { remark-turn }なら、{ $foe }は横取りの形を作れません。
    }
good-stays-home = { remark-turn }なら、向かいのじんちに石をわたさずにすみます。
good-feeds-less = { remark-turn }なら、向かいのじんちにわたす石が少なくてすみます。
good-feeds-less-later = { remark-turn }なら、向かいのじんちに、あとで石をたくさんわたさずにすみます。
good-sweeps =
    { $who ->
        [you] { remark-turn }なら、最後にもらえる石を、あなたのじんちに残せます。
       *[other] { remark-turn }なら、最後にもらえる石を、{ $who }のじんちに残せます。
    }
good-lasts =
    { $who ->
        [you] { remark-turn }なら、あなたのじんちの石が長持ちします。
       *[other] { remark-turn }なら、{ $who }のじんちの石が長持ちします。
    }
good-starves = { remark-turn }なら、石をわたさないので、向かいのじんちが先に空っぽになります。
good-goes-out =
    { $who ->
        [you] { remark-turn }なら、あなたはじんちを空っぽにして、にげ切れます。
       *[other] { remark-turn }なら、{ $who }はじんちを空っぽにして、にげ切れます。
    }
good-relays-again =
    { $who ->
        [you] ポケット{ $pit }なら、ターンが長く続いて、あなたのゴールにどんどん石が入ります。
       *[other] ポケット{ $pit }なら、ターンが長く続いて、{ $who }のゴールにどんどん石が入ります。
    }
good-relays =
    { $who ->
        [you] ポケット{ $pit }なら、リレーがあなたのゴールを通って、石がふえます。
       *[other] ポケット{ $pit }なら、リレーが{ $who }のゴールを通って、石がふえます。
    }
good-relays-later =
    { $who ->
        [you] { remark-turn }なら、あなたが次のターンにリレーできる形になります。
       *[other] { remark-turn }なら、{ $who }が次のターンにリレーできる形になります。
    }
good-denies-relay =
    { $foe ->
        [you] { remark-turn }なら、あなたがリレーで取れる石がへります。
       *[other] { remark-turn }なら、{ $foe }がリレーで取れる石がへります。
    }
good-deep = むずかしい場面です。ポケット{ $pit }のよさは、ずっとあとになってわかります。
bad-free-turn = ポケット{ $pit }だと、ぴったりゴールをのがします。
bad-run = ポケット{ $pit }だと、ぴったりゴールをいくつかのがします。
bad-run-later = ポケット{ $pit }だと、ぴったりゴールの形を作るチャンスをのがします。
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
bad-captures = ポケット{ $pit }だと、丸のついたポケットを横取りするチャンスをのがします。
bad-goes-round = ポケット{ $pit }だと、ぐるっと回って丸のついたポケットを横取りするチャンスをのがします。
bad-threatens = ポケット{ $pit }だと、横取りの形を作るチャンスをのがします。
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
bad-stays-home = { remark-turn }だと、向かいのじんちに石をわたしすぎます。
bad-feeds-less-later = ポケット{ $pit }だと、あとで向かいのじんちに、もっと多くの石をわたすことになります。
bad-sweeps =
    { $who ->
        [you] ポケット{ $pit }だと、最後にもらえる石が、あなたのじんちにあまり残りません。
       *[other] ポケット{ $pit }だと、最後にもらえる石が、{ $who }のじんちにあまり残りません。
    }
bad-lasts =
    { $who ->
        [you] ポケット{ $pit }だと、あなたのじんちが空っぽになるのが早すぎます。
       *[other] ポケット{ $pit }だと、{ $who }のじんちが空っぽになるのが早すぎます。
    }
bad-starves = ポケット{ $pit }だと、向かいのじんちを空っぽにさせる、いちばんいい方法をのがします。
bad-goes-out = ポケット{ $pit }だと、もっと早くゲームを終わらせるチャンスをのがします。
bad-relays = ポケット{ $pit }だと、もっと多く取れるリレーをのがします。
bad-relays-later = ポケット{ $pit }だと、リレーの形を作るチャンスをのがします。
bad-denies-relay =
    { $foe ->
        [you] { remark-turn }だと、あなたがリレーでたくさん取れます。
       *[other] { remark-turn }だと、{ $foe }にリレーでたくさん取られてしまいます。
    }
bad-deep = むずかしい場面です。ポケット{ $pit }がよくないわけは、ずっとあとになってわかります。
remark-turn =
    { $turn ->
        [run] ポケット{ $pit }から始めるターン
       *[single] ポケット{ $pit }
    }

## Hints

hint-deep = むずかしい場面ですが、ポケット{ $pit }がいちばんよさそうです。

## A review

review-accuracy-explained = いちばんいい手ばかりなら100%、でたらめに選ぶと10%くらいです。
review-unproven = 証明なし
review-mistake = ミス
review-blunder = 大ミス
review-best = ベスト
review-only-move = 選べるのは、この手だけでした。
review-none-better = これよりいい手はありませんでした。
review-decided = 勝負はもうついていました。
review-too-deep = この手はむずかしくて、はっきりとはわかりません。
review-changed = この手で、勝負のゆくえが変わりました。
review-slip = いちばんいい手ではありませんが、勝負のゆくえは変わりませんでした。
review-unchanged = 勝負のゆくえは変わりませんでした。
review-missed-win = この手で、勝ちをのがしました。
review-missed-draw = この手で、引き分けをのがしました。
review-turned = たぶん、ここが勝負の分かれ目でした。
review-later = その差のほとんどは、あとから出てきます。
review-compared = おたがいベストをつくすと、{ $better }、{ $played }です。
pit-draws = ポケット{ $pit }なら引き分け
pit-wins = ポケット{ $pit }なら{ $count }こ差で勝ち
pit-loses = ポケット{ $pit }なら{ $count }こ差で負け
pit-level = ポケット{ $pit }なら五分五分になりそう
pit-seems-to-win = ポケット{ $pit }なら{ $count }こ差くらいで勝ちそう
pit-seems-to-lose = ポケット{ $pit }なら{ $count }こ差くらいで負けそう
review-starting = ふり返り中…
review-progress = ふり返り中… { $percent }%
review-deeper = もっと深く調べています… { $percent }%
accuracy-none =
    { $who ->
        [you] あなたは手を選べる場面が少なすぎて、うまさを計算できません。
       *[other] { $who }は手を選べる場面が少なすぎて、うまさを計算できません。
    }
accuracy-of =
    { $who ->
        [you] あなたのうまさ：{ $percent }%（{ $level }くらい）
       *[other] { $who }のうまさ：{ $percent }%（{ $level }くらい）
    }

## A review's story

story-look-deeper = もっと深く調べる
story-still-unproven = 深く調べても、証明できませんでした。
story-see-it = 見てみる
story-probably-turned = たぶん、{ $number }手目が勝負の分かれ目でした。
story-missed-win =
    { $who ->
        [you] あなたは{ $number }手目で、勝ちをのがしました。
       *[other] { $who }は{ $number }手目で、勝ちをのがしました。
    }
story-missed-draw =
    { $who ->
        [you] あなたは{ $number }手目で、引き分けをのがしました。
       *[other] { $who }は{ $number }手目で、引き分けをのがしました。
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
story-shown = ボードは{ $number }手目の場面です。ここには、もっといい手がありました。
praise-free-turn =
    { $who ->
        [you] { $number }手目はお見事！ぴったりゴールを見つけました。
       *[other] { $number }手目はお見事！{ $who }はぴったりゴールを見つけました。
    }
praise-run =
    { $who ->
        [you] { $number }手目はお見事！連続のぴったりゴールを見つけました。
       *[other] { $number }手目はお見事！{ $who }は連続のぴったりゴールを見つけました。
    }
praise-run-in-order =
    { $who ->
        [you] { $number }手目はお見事！近いほうから先に、ぴったりゴールしました。
       *[other] { $number }手目はお見事！{ $who }は近いほうから先に、ぴったりゴールしました。
    }
praise-spoils =
    { $who ->
        [you] { $number }手目はお見事！ぴったりゴールをじゃましました。
       *[other] { $number }手目はお見事！{ $who }はぴったりゴールをじゃましました。
    }
praise-captures =
    { $who ->
        [you] { $number }手目はお見事！山を横取りしました。
       *[other] { $number }手目はお見事！{ $who }は山を横取りしました。
    }
praise-goes-round =
    { $who ->
        [you] { $number }手目はお見事！ぐるっと回って、山を横取りしました。
       *[other] { $number }手目はお見事！{ $who }はぐるっと回って、山を横取りしました。
    }
praise-threatens =
    { $who ->
        [you] { $number }手目はお見事！山の横取りをねらいました。
       *[other] { $number }手目はお見事！{ $who }は山の横取りをねらいました。
    }
praise-rescues =
    { $who ->
        [you] { $number }手目はお見事！山を守りました。
       *[other] { $number }手目はお見事！{ $who }は山を守りました。
    }
praise-denies-capture =
    { $who ->
        [you] { $number }手目はお見事！横取りのすきを見せませんでした。
       *[other] { $number }手目はお見事！{ $who }は横取りのすきを見せませんでした。
    }
praise-stays-home =
    { $who ->
        [you] { $number }手目はお見事！石をじんちに残しました。
       *[other] { $number }手目はお見事！{ $who }は石をじんちに残しました。
    }
praise-starves =
    { $who ->
        [you] { $number }手目はお見事！向かいのじんちに石をわたしませんでした。
       *[other] { $number }手目はお見事！{ $who }は向かいのじんちに石をわたしませんでした。
    }
praise-goes-out =
    { $who ->
        [you] { $number }手目はお見事！うまくにげ切りました。
       *[other] { $number }手目はお見事！{ $who }はうまくにげ切りました。
    }
praise-relays =
    { $who ->
        [you] { $number }手目はお見事！うまくリレーをつなぎました。
       *[other] { $number }手目はお見事！{ $who }はうまくリレーをつなぎました。
    }
praise-other =
    { $who ->
        [you] { $number }手目はお見事！いいポケットを選びました。
       *[other] { $number }手目はお見事！{ $who }はいいポケットを選びました。
    }

## Puzzles

puzzles-theme-chain = ぴったりゴール
puzzles-theme-capture = 横取り
puzzles-theme-defence = 守り
puzzles-theme-ending = 終わり方
puzzles-difficulty-trivial = 入門
puzzles-difficulty-easy = やさしい
puzzles-difficulty-medium = ふつう
puzzles-difficulty-hard = むずかしい
task-chain = ぴったりゴールを続けて勝つ手順を見つけましょう。
task-set-up = 勝ちにつながる横取りの形を作りましょう。
task-capture = 勝ちにつながる横取りを見つけましょう。
task-rescue = あなたの石がピンチです。勝てる守り方はひとつだけ。見つけましょう。
task-ending = 最後まで数えて、たったひとつの勝ち方を見つけましょう。
step-right = ポケット{ $pit }で当たりです。その調子！
step-wrong = ポケット{ $pit }では勝てません。
pack-progress = { $total }問中{ $solved }問クリア
daily-invitation = 今日のパズル · { $count }日連続
shared-helped = { $date }のマンカラパズルを、答えを見てクリアしました。
shared-first-try = { $date }のマンカラパズルを、一発でクリアしました。
shared-tries = { $date }のマンカラパズルを、{ $tries }回目でクリアしました。
shared-streak = これで{ $count }日連続です。

## Trying a move again

task-best-move = いちばんいい手を見つけましょう。
answer-too-deep = むずかしい場面で、いちばんいい手がはっきりとはわかりません。
answer-best = いちばんいい手は、ポケット{ $pits }です。

## What a try is worth

trial-checking = その手を調べています…
trial-only-best = 当たり！ポケット{ $pit }がいちばんいい手です。
trial-best = 当たり！ポケット{ $pit }は、いちばんいい手のひとつです。
trial-mends = いいですね！いちばんいい手ではありませんが、ポケット{ $pit }でもミスを直せます。
trial-improves = ポケット{ $pit }は前よりいい手です。でも、もっといい手があります。
trial-repeats = それではありません。ポケット{ $pit }は、ゲームで選んだのと同じ手です。
trial-short = ポケット{ $pit }よりいい手があります。
trial-too-deep = ポケット{ $pit }はむずかしくて、いいか悪いかわかりません。
trial-as-good = ポケット{ $pit }も、同じくらいいい手です。
trial-loses = それだと負けてしまいます。
trial-no-win = それだと勝ちをのがします。
trial-draws = それだと引き分け止まりです。
trial-costs = それだと、石{ $count }こ分のそんになります。
