### Translated from the English by a language model, and not yet checked by a native speaker.

## On paper

usual-title = 宝石迷路
handout-rules = スタートから出口まで、1歩で1マスずつ進みます。ななめには進めません。歩数を使い切る前に、できるだけ多くの点を集めましょう。同じマスや出口を何度通ってもかまいませんが、宝石の点は1回だけ数えます。
handout-start = スタート
handout-exit = 出口
handout-jewel = 宝石とその点数
handout-name = 名前
handout-answers = 答え
n-puzzles = 全{ $puzzles }問
n-steps = { $steps }歩
n-points = { $points }点
points-with-sum = { n-points }（{ $sum }）
card-number = 第{ $number }問
card-steps-and-goal = { n-steps } · 目標{ $goal }点
card-with-level = レベル{ $level } · { $task }
card-my-score = わたしの点数
card-no-route = この歩数では出口に着けません。
card-draft = 下書きです。スタートと出口が必要です。

## Playing, on the page and in the window

play-undo = 戻す
restart = 最初から
finish = 終わる
try-again = もう一度
play-of-goal = 点（目標{ $goal }点）
play-points = 点
play-advice = 宝石を集めて、歩数がなくなる前に出口へ行こう。
play-no-way = そこへは行けません。
play-too-far = 歩数が足りません。
play-out-of-reach = もう出口に着けません。戻すか、最初からやり直そう。
play-on-exit = 出口に着きました。「終わる」を押そう。
play-on-exit-early = 出口に着きました。「終わる」を押すか、もっと集めよう。
play-best = 最高点です！
play-short = あと{ $short }点
play-not-best = もっと取れます
way-too-long = { n-steps }：{ $excess }歩足りません
way-with-gain = { n-steps }、+{ $gain }

## The page

page-all-puzzles = 問題一覧
page-position = { $puzzles }問中{ $number }問目
page-rules = ルール
page-play = はじめる
page-walker = あなた
page-next = 次へ
page-steps-left = 歩のこり
page-how-to-walk = マスをタップするか、矢印キーで進みます。
page-how-to-finish = 出口に着いたら「終わる」を押します。
page-goal = 目標は、その問題で取れるいちばん高い点数です。
page-one-star = 出口に着いた
page-two-stars = 目標の4分の3を取った
page-three-stars = 目標の点を取った
page-see-all = 迷路全体を見る
page-zoom-in = 拡大する
page-all-finished =
    全部終わりました！{ $puzzles ->
        [0] すべて満点です。
       *[other] まだ点をのばせる問題が{ $puzzles }問あります。
    }
page-cannot-run = これは問題の画像です。目で見るか、紙の上で解けます。操作して遊ぶには、このファイルを保存し、JavaScript を有効にした新しいブラウザー（Chrome や Firefox など）で開いてください。

## For a screen reader

said-maze = 迷路。矢印キーで進みます。
said-place = { $row }行目、{ $column }列目。
said-jewel = { $value }点の宝石
said-picked-up = { $value }点を取りました。
said-wall = かべです。
said-open = 進める方向：{ $ways }。
said-up = 上
said-down = 下
said-left = 左
said-right = 右
said-stars =
    { $stars ->
        [0] 星はまだありません
       *[other] 星{ $stars }つ
    }

## Hints and reasons

hint = ヒント
hint-take-back = このままでは目標に届きません。丸のところまで{ n-steps }戻そう。
take-back-steps = { n-steps }戻す
hint-jewel-count = いちばんよい道では宝石を{ $taken }個取ります。今は{ $held }個です。
hint-leaves = いちばんよい道では、斜線のついた宝石は取りません。
hint-go-for = 次は、丸の中の宝石を取りに行こう。
hint-exit = 目標の点数になりました。出口へ行って「終わる」を押そう。
hints-taken =
    { $hints ->
        [0] ヒントなし
       *[other] ヒント{ $hints }回
    }
card-answer = 最高点は{ $points }、{ n-steps }です。
reason-more-needs = { $points }を取るには{ n-steps }必要ですが、使えるのは{ $budget }歩です。
reason-nothing-left = ほかに取れる点はありません。

## The page's keys, list and results

page-keys = キー：矢印かWASDで進む、Backspaceで戻す、Rで最初から、Enterで終わる、Page UpとPage Downで問題を変える。
page-hint-key = Hでヒント。
page-tap-to-zoom = 迷路をタップすると拡大します。ドラッグして見回せます。
page-drag = マスをタップすると進みます。ドラッグして見回せます。
page-my-best = 自己ベスト：{ $score }
page-started = 途中
page-not-finished = 未完了
page-not-kept = このブラウザーには保存できません。ページを閉じると、星と歩いた道は消えます。
page-new-player = 次の人に交代
page-new-player-question = 次の人のために、この問題集の星と歩いた道をすべて消しますか？
page-clear = はい、消します
page-cancel = やめる
page-copy-results = 結果をコピー
page-copied = コピーしました。先生へのメッセージに貼り付けてください。
page-copy-by-hand = 下の文をコピーして、先生へのメッセージに貼り付けてください。
