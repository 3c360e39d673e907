### Arabic, model-translated from en.ftl. docs/languages.md has the glossary.

language-name = العربية
language-direction = rtl
language-game = kalah

## Pages, buttons and settings

name = المنقلة
no-page = هذا العنوان لا يؤدي إلى أي صفحة في المنقلة.
pages = الصفحات
learn = تعلّم
menu = القائمة
rules = القواعد
tips = نصائح
messages = الرسائل
board = اللوح
result = النتيجة
optional = اختياري
back = رجوع
next = التالي
cancel = إلغاء
close = إغلاق
dismiss = إخفاء
reset = من البداية
try-again = حاول مجددًا
undo = تراجع
hint = تلميح
set-up = تجهيز اللوح
play-again = العب مجددًا
play-a-game = العب مباراة
solve-a-puzzle = حُلّ لغزًا
review = مراجعة
review-the-game = مراجعة المباراة
skip-to-the-end = قفز إلى النهاية
skip-the-relay = تسريع
lesson-offer = أول مرة مع المنقلة؟ تعلّم اللعب.
oware-lesson-offer = أول مرة مع أواري؟ تعلّم اللعب.
game-offer = تبحث عن أواري؟ العبها هنا.
hide-offer = إخفاء اقتراح الدرس
daily-puzzle = لغز اليوم
looking = نبحث عن أفضل نقلة…
turn-board = تدوير
moves = النقلات
first-move = النقلة الأولى
previous-move = النقلة السابقة
next-move = النقلة التالية
last-move = النقلة الأخيرة
flip = اقلب اللوح
chunk-loading = جارٍ التحميل…
chunk-failed = تعذّر تحميل هذا الجزء من المنقلة. تحقق من اتصالك. مبارياتك محفوظة.
chunk-friends-failed = تعذّر تحميل مبارياتك مع الأصدقاء.
chunk-result-failed = تعذّر تحميل النتيجة.
engine-loading = جارٍ تنزيل محرك اللعبة…
engine-silent = محرك اللعبة يتأخر في الرد…
engine-failed = تعذّر تحميل محرك اللعبة، أو توقف عن العمل.
engine-resting = توقف البحث مؤقتًا.
play-on-classic = متابعة اللعب ضد الكلاسيكي
stop = إيقاف
go-on = متابعة
settings = الإعدادات
speed = سرعة التوزيع
theme = المظهر
sound = الصوت
preview = معاينة النقلة
pit-numbers = أرقام الحفر
hide-counts = أعدّ الحبات بنفسي
hide-counts-note = يخفي العدد المكتوب بجانب كل حفرة.
warnings = نبّهني إلى خطر الأسر
warnings-note = يعمل دائمًا ضد اللطيف. وفي المباريات الأخرى يُحسب تلميحًا.
shortcuts = اختصارات لوحة المفاتيح
list-keys = عرض الاختصارات
keys-title = المفاتيح
tab-title = { $title } · { name }
speed-slow = بطيئة
speed-normal = عادية
speed-fast = سريعة
speed-instant = فورية
theme-system = تلقائي
theme-light = فاتح
theme-dark = داكن
key-digits = من 1 إلى 6
key-play = لعب الحفرة التي لها هذا الرقم
key-go = الانتقال إلى حفرة ولعبها
key-read = قراءة ما على اللوح
key-new = تجهيز اللوح لمباراة جديدة
key-step = التنقل بين نقلات الإعادة أو التحليل
key-ends = الذهاب إلى البداية أو النهاية
key-flip = قَلْب اللوح في الإعادة أو التحليل
key-list = عرض هذه القائمة
play-page = العب
play-page-about = العب المنقلة (كالاه) أو أواري ضد الحاسوب بسبعة مستويات، أو مع صديق. بلا حساب وبلا تتبّع.
live-page = مباراة مباشرة
live-page-about = مباراة منقلة مباشرة مع صديق.
link-page = مباراة بالرابط
link-page-about = مباراة منقلة تُلعب بتبادل الروابط.
rules-page = طريقة اللعب
rules-page-about = قواعد المنقلة (كالاه)، ومع كل قاعدة لوح تجرّبها عليه.
tips-page = نصائح للفوز
tips-page-about = أفكار الفوز في المنقلة (كالاه) ودليل الافتتاح، على ألواح تثبت صحتها.
lesson-page = الدرس الأول
lesson-page-about = تعلّم المنقلة في دقيقتين: التوزيع والدور الإضافي والأسر والنهاية.
oware-rules-page = طريقة لعب أواري
oware-rules-page-about = قواعد أواري (أوالي، أبابا)، ومع كل قاعدة لوح تجرّبها عليه.
oware-tips-page = نصائح للفوز في أواري
oware-tips-page-about = الأفكار الست للفوز في أواري (أوالي)، على ألواح تثبت صحتها.
oware-lesson-page = الدرس الأول في أواري
oware-lesson-page-about = تعلّم أواري في دقيقتين: التوزيع والأسر والأسر المتتابع والإطعام والنهاية.
history-page = سجل المباريات
history-page-about = مبارياتك المنتهية في المنقلة، ومعها تقدّمك والإعادات والنسخ الاحتياطية.
replay-page = الإعادة
replay-page-about = مباراة منقلة، نقلة بنقلة.
review-page = المراجعة
review-page-about = مباراة منقلة، مع شرح سبب كل خطأ.
analysis-page = التحليل
analysis-page-about = حل أي وضعية في المنقلة (كالاه)، حتى في الانهيار: أفضل دور، خطوة بخطوة.
puzzles-page = ألغاز
puzzles-page-about = ألغاز في المنقلة (كالاه) لكل منها حل واحد مُثبَت، ولغز جديد كل يوم.
practice-page = التدريب
practice-page-about = أخطاؤك السابقة، لتحاول من جديد.
solver-page = حلّ وضعية
solver-page-about = احترت في مباراة منقلة داخل دردشة؟ انسخ اللوح، بالأسر أو بالانهيار، واعرف أفضل دور.
language = اللغة
language-note = هذه الترجمات من عمل نموذج ذكاء اصطناعي، وقد تكون فيها أخطاء. لتصحيح خطأ، أرسل العبارة الصحيحة إلى ناشر هذا الموقع.
language-failed = تعذّر تحميل لغتك. تحقق من اتصالك، واخترها مجددًا من القائمة.
start-loading = نجهّز اللوح…
start-no-wasm = تحتاج المنقلة إلى WebAssembly، وهو معطّل أو غير موجود في هذا المتصفح.
start-no-script = تحتاج المنقلة إلى JavaScript وWebAssembly. فعّلهما لهذا الموقع.
start-old-browser = تحتاج المنقلة إلى متصفح أحدث: إصدار WebAssembly هنا قديم جدًا.
start-not-loaded = تعذّر تحميل أحد ملفات هذه الصفحة. تحقق من اتصالك، ثم أعد التحميل.
crash = عذرًا، حدث خطأ. مباراتك محفوظة حتى آخر نقلة.
crash-reload = إعادة التحميل والمتابعة
update-ready = الإصدار الجديد جاهز. ستبقى مباراتك وسجلّك كما هما.
update-other-tabs = أغلق أولًا علامات التبويب الأخرى للمنقلة، كي لا تتأثر أي مباراة فيها.
update-now = تحديث
update-later = لاحقًا
plain-rules-title = قواعد لعبة المنقلة: كيف تلعب كالاه
play-title = المنقلة: العب على الإنترنت ضد الحاسوب أو مع صديق
plain-strategy-title = خطط لعبة المنقلة: أفضل افتتاح، وكيف تفوز
plain-solver-title = مساعد حل المنقلة: الأسر والانهيار وأواري
plain-oware-rules-title = قواعد لعبة أواري: كيف تلعب أواري (أوالي)
plain-oware-strategy-title = خطط لعبة أواري: كيف تفوز في أواري (أوالي)
plain-strategy = خطط اللعب
plain-solver = مساعد الحل
plain-try = جرّب على اللوح
preview-picture = لوح منقلة خشبي فيه حبات زجاجية

## Counts and lists

seeds =
    { $count ->
        [zero] لا حبات
        [one] حبة واحدة
        [two] حبتان
        [few] { $count } حبات
        [many] { $count } حبة
       *[other] { $count } حبة
    }
games =
    { $count ->
        [zero] لا مباريات
        [one] مباراة واحدة
        [two] مباراتان
        [few] { $count } مباريات
        [many] { $count } مباراة
       *[other] { $count } مباراة
    }
move-count =
    { $count ->
        [zero] لا نقلات
        [one] نقلة واحدة
        [two] نقلتان
        [few] { $count } نقلات
        [many] { $count } نقلة
       *[other] { $count } نقلة
    }
number = { $count }
list-or = { $first } أو { $last }
list-comma = { $first } و{ $last }
list-and = { $first } و{ $last }
two-sentences = { $first } { $last }

## The players

you = أنت
opponent = الخصم

## A game as it goes

play-computer = الحاسوب
play-friend = الصديق
player-one = اللاعب 1
player-two = اللاعب 2
player-unnamed = اللاعب
player-host = المضيف
player-guest = الضيف
name-with-role = { $name } ({ $role })
place-pit =
    { $who ->
        [you] حفرتك رقم { $pit }
       *[other] الحفرة { $pit } لدى { $who }
    }
place-store =
    { $who ->
        [you] مخزنك
       *[other] مخزن { $who }
    }
place-with-seeds =
    { $count ->
        [zero] { $place }، لا حبات
        [one] { $place }، حبة واحدة
        [two] { $place }، حبتان
        [few] { $place }، { $count } حبات
        [many] { $place }، { $count } حبة
       *[other] { $place }، { $count } حبة
    }
sowing =
    { $who ->
        [you] توزّع حبات الحفرة { $pit }…
       *[other] دور { $who }: توزيع الحفرة { $pit }…
    }
sowing-in-brief = جارٍ التوزيع…
played-relay-again =
    { $who ->
        [you]
            { $count ->
                [zero] لعبت الحفرة { $pit } ولم تخزّن شيئًا، وكسبت دورًا إضافيًا. عدد الرفعات: { $lifts }.
                [one] لعبت الحفرة { $pit }، وخزّنت حبة واحدة، وكسبت دورًا إضافيًا. عدد الرفعات: { $lifts }.
                [two] لعبت الحفرة { $pit }، وخزّنت حبتين، وكسبت دورًا إضافيًا. عدد الرفعات: { $lifts }.
                [few] لعبت الحفرة { $pit }، وخزّنت { $count } حبات، وكسبت دورًا إضافيًا. عدد الرفعات: { $lifts }.
                [many] لعبت الحفرة { $pit }، وخزّنت { $count } حبة، وكسبت دورًا إضافيًا. عدد الرفعات: { $lifts }.
               *[other] لعبت الحفرة { $pit }، وخزّنت { $count } حبة، وكسبت دورًا إضافيًا. عدد الرفعات: { $lifts }.
            }
       *[other]
            { $count ->
                [zero] نقلة { $who } من الحفرة { $pit } لم تخزّن شيئًا، وكسبت دورًا إضافيًا. عدد الرفعات: { $lifts }.
                [one] نقلة { $who } من الحفرة { $pit } خزّنت حبة واحدة وكسبت دورًا إضافيًا. عدد الرفعات: { $lifts }.
                [two] نقلة { $who } من الحفرة { $pit } خزّنت حبتين وكسبت دورًا إضافيًا. عدد الرفعات: { $lifts }.
                [few] نقلة { $who } من الحفرة { $pit } خزّنت { $count } حبات وكسبت دورًا إضافيًا. عدد الرفعات: { $lifts }.
                [many] نقلة { $who } من الحفرة { $pit } خزّنت { $count } حبة وكسبت دورًا إضافيًا. عدد الرفعات: { $lifts }.
               *[other] نقلة { $who } من الحفرة { $pit } خزّنت { $count } حبة وكسبت دورًا إضافيًا. عدد الرفعات: { $lifts }.
            }
    }
played-relay =
    { $who ->
        [you]
            { $count ->
                [zero] لعبت الحفرة { $pit } ولم تخزّن شيئًا. عدد الرفعات: { $lifts }.
                [one] لعبت الحفرة { $pit } وخزّنت حبة واحدة. عدد الرفعات: { $lifts }.
                [two] لعبت الحفرة { $pit } وخزّنت حبتين. عدد الرفعات: { $lifts }.
                [few] لعبت الحفرة { $pit } وخزّنت { $count } حبات. عدد الرفعات: { $lifts }.
                [many] لعبت الحفرة { $pit } وخزّنت { $count } حبة. عدد الرفعات: { $lifts }.
               *[other] لعبت الحفرة { $pit } وخزّنت { $count } حبة. عدد الرفعات: { $lifts }.
            }
       *[other]
            { $count ->
                [zero] نقلة { $who } من الحفرة { $pit } لم تخزّن شيئًا. عدد الرفعات: { $lifts }.
                [one] نقلة { $who } من الحفرة { $pit } خزّنت حبة واحدة. عدد الرفعات: { $lifts }.
                [two] نقلة { $who } من الحفرة { $pit } خزّنت حبتين. عدد الرفعات: { $lifts }.
                [few] نقلة { $who } من الحفرة { $pit } خزّنت { $count } حبات. عدد الرفعات: { $lifts }.
                [many] نقلة { $who } من الحفرة { $pit } خزّنت { $count } حبة. عدد الرفعات: { $lifts }.
               *[other] نقلة { $who } من الحفرة { $pit } خزّنت { $count } حبة. عدد الرفعات: { $lifts }.
            }
    }
played-again =
    { $who ->
        [you] لعبت الحفرة { $pit } وكسبت دورًا إضافيًا.
       *[other] نقلة { $who } من الحفرة { $pit } كسبت دورًا إضافيًا.
    }
played-capture =
    { $who ->
        [you]
            { $count ->
                [one] لعبت الحفرة { $pit } وأسرت حبة واحدة.
                [two] لعبت الحفرة { $pit } وأسرت حبتين.
                [few] لعبت الحفرة { $pit } وأسرت { $count } حبات.
                [many] لعبت الحفرة { $pit } وأسرت { $count } حبة.
               *[other] لعبت الحفرة { $pit } وأسرت { $count } حبة.
            }
       *[other]
            { $count ->
                [one] نقلة { $who } من الحفرة { $pit } أسرت حبة واحدة.
                [two] نقلة { $who } من الحفرة { $pit } أسرت حبتين.
                [few] نقلة { $who } من الحفرة { $pit } أسرت { $count } حبات.
                [many] نقلة { $who } من الحفرة { $pit } أسرت { $count } حبة.
               *[other] نقلة { $who } من الحفرة { $pit } أسرت { $count } حبة.
            }
    }
played-no-capture =
    { $who ->
        [you] لعبت الحفرة { $pit }. لا أسر: الحفرة المقابلة كانت فارغة.
       *[other] نقلة { $who }: الحفرة { $pit }. لا أسر: الحفرة المقابلة كانت فارغة.
    }
played-chain = كان أسرًا متتابعًا لحفر فيها حبتان أو ثلاث.
played =
    { $who ->
        [you] لعبت الحفرة { $pit }.
       *[other] نقلة { $who }: الحفرة { $pit }.
    }
swept =
    { $who ->
        [you]
            { $count ->
                [one] وجمعت أنت آخر حبة.
                [two] وجمعت أنت آخر حبتين.
                [few] وجمعت أنت آخر { $count } حبات.
                [many] وجمعت أنت آخر { $count } حبة.
               *[other] وجمعت أنت آخر { $count } حبة.
            }
       *[other]
            { $count ->
                [one] جُمعت آخر حبة في مخزن { $who }.
                [two] جُمعت آخر حبتين في مخزن { $who }.
                [few] جُمعت آخر { $count } حبات في مخزن { $who }.
                [many] جُمعت آخر { $count } حبة في مخزن { $who }.
               *[other] جُمعت آخر { $count } حبة في مخزن { $who }.
            }
    }
event-free-turn =
    { $who ->
        [you] لك دور إضافي.
       *[other] دور إضافي لصالح { $who }.
    }
event-captured =
    { $who ->
        [you]
            { $count ->
                [one] أسرت حبة واحدة.
                [two] أسرت حبتين.
                [few] أسرت { $count } حبات.
                [many] أسرت { $count } حبة.
               *[other] أسرت { $count } حبة.
            }
       *[other]
            { $count ->
                [one] نقلة { $who } أسرت حبة واحدة.
                [two] نقلة { $who } أسرت حبتين.
                [few] نقلة { $who } أسرت { $count } حبات.
                [many] نقلة { $who } أسرت { $count } حبة.
               *[other] نقلة { $who } أسرت { $count } حبة.
            }
    }
event-stored =
    { $who ->
        [you]
            { $count ->
                [one] خزّنت حبة واحدة.
                [two] خزّنت حبتين.
                [few] خزّنت { $count } حبات.
                [many] خزّنت { $count } حبة.
               *[other] خزّنت { $count } حبة.
            }
       *[other]
            { $count ->
                [one] نقلة { $who } خزّنت حبة واحدة.
                [two] نقلة { $who } خزّنت حبتين.
                [few] نقلة { $who } خزّنت { $count } حبات.
                [many] نقلة { $who } خزّنت { $count } حبة.
               *[other] نقلة { $who } خزّنت { $count } حبة.
            }
    }
event-no-capture = لا أسر: الحفرة المقابلة كانت فارغة.
event-chain =
    { $who ->
        [you]
            { $count ->
                [one] أسرت حبة واحدة بالتتابع.
                [two] أسرت حبتين بالتتابع.
                [few] أسرت { $count } حبات بالتتابع.
                [many] أسرت { $count } حبة بالتتابع.
               *[other] أسرت { $count } حبة بالتتابع.
            }
       *[other]
            { $count ->
                [one] نقلة { $who } أسرت حبة واحدة بالتتابع.
                [two] نقلة { $who } أسرت حبتين بالتتابع.
                [few] نقلة { $who } أسرت { $count } حبات بالتتابع.
                [many] نقلة { $who } أسرت { $count } حبة بالتتابع.
               *[other] نقلة { $who } أسرت { $count } حبة بالتتابع.
            }
    }
event-skip = الحفنة الكبيرة تتخطى الحفرة التي خرجت منها.
event-grand-slam = ضربة كبرى: أخذ الصف كله لا يأسر شيئًا.
event-must-feed =
    { $who ->
        [you] صف خصمك فارغ، فعليك إطعامه.
       *[other] الصف الآخر فارغ، فعلى { $who } إطعامه.
    }
event-may-repeat = هنا نقلة تكرر اللوح وتنهي اللعبة.
ending-cannot-feed = تعذّر إطعام الصف الفارغ، فتبقى آخر الحبات لصاحبها.
ending-majority = جمع أحد المخزنين ما يكفي للفوز، فاحتفظ كل لاعب بما في صفه.
ending-repetition = تكرر اللوح نفسه، فاحتفظ كل لاعب بما في صفه.
cheer-capture = أسر!
cheer-chain = أسر متتابع!
cheer-go-again = دور إضافي!
cheer-sweep = آخر الحبات
turn-stored =
    { $count ->
        [zero] لم يخزّن هذا الدور شيئًا، وعدد نقلاته { $moves }.
        [one] حصيلة هذا الدور حبة واحدة، وعدد نقلاته { $moves }.
        [two] حصيلة هذا الدور حبتان، وعدد نقلاته { $moves }.
        [few] حصيلة هذا الدور { $count } حبات، وعدد نقلاته { $moves }.
        [many] حصيلة هذا الدور { $count } حبة، وعدد نقلاته { $moves }.
       *[other] حصيلة هذا الدور { $count } حبة، وعدد نقلاته { $moves }.
    }
skipped-to-end = قفزنا إلى النهاية عند { $score }.
to-move =
    { $who ->
        [you] دورك.
       *[other] دور { $who }.
    }
status-win =
    { $who ->
        [you] فزت بنتيجة { $score }.
       *[other] فوز { $who } بنتيجة { $score }.
    }
status-draw = تعادل، { $score }.
headline-win =
    { $who ->
        [you] لقد فزت!
       *[other] فوز { $who }
    }
headline-draw = تعادل
won-by-resignation = فزت بعد انسحاب { $name }
both-resigned = تعادل: انسحب اللاعبان
resigned =
    { $who ->
        [you] انسحبت من المباراة
       *[other] انسحاب { $who }
    }
past-win =
    { $who ->
        [you] فزت، { $score }
       *[other] فوز { $who }، { $score }
    }
past-draw = تعادل، { $score }
score = { $first } مقابل { $last }
decided =
    { $who ->
        [you] لديك أكثر من نصف الحبات!
       *[other] لدى { $who } أكثر من نصف الحبات.
    }
warning-one = انتبه: الحفرة { $pit } مهددة بالأسر.
warning-several = انتبه! حفر مهددة بالأسر: { $pits }.
read-out =
    { $who ->
        [you] حفرك من 1 إلى 6: { $counts }. المخزن: { $store }.
       *[other] حفر { $who } من 1 إلى 6: { $counts }. المخزن: { $store }.
    }
tag-capture = أسر { $count }
tag-ends = تنهي المباراة
tag-free-turn = دور إضافي
tag-no-capture = لا أسر
tag-grand-slam = ضربة كبرى
tag-skipped = نتخطاها
tag-too-short = لا تصل
tag-lift = الرفعة { $number }
tag-step =
    { $step ->
        [1] أولًا
        [2] ثانيًا
        [3] ثالثًا
        [4] رابعًا
        [5] خامسًا
       *[other] سادسًا
    }
listed-move-marked = { $place }، النقلة { $number }، { $fault }
listed-move = { $place }، النقلة { $number }

## The result

result-near-miss = كان الفارق صغيرًا!
result-find-win = ابحث عن نقلة الفوز
result-find-draw = ابحث عن نقلة الإنقاذ
result-quote = «{ $line }»

## Faces and reactions

face-title = اختر صورتك
face-change = تغيير صورتك
face-seed = بذرة
face-cat = قطة
face-frog = ضفدع
face-bear = دب
face-panda = باندا
face-penguin = بطريق
face-lion = أسد
face-robot = روبوت
react = تفاعل
reaction-hello = مرحبًا!
reaction-good-luck = بالتوفيق!
reaction-nice-move = نقلة رائعة!
reaction-oops = أوه!
reaction-thanks = شكرًا!
reaction-good-game = مباراة جميلة
reaction-said = { $name }: { $words }
reactions-show = إظهار تفاعلات صديقي
reactions-wait = انتظر قليلًا قبل التفاعل التالي.
reactions-used-up = نفدت التفاعلات في هذه المباراة.
reaction-not-sent = لم يُرسَل تفاعلك.

## What the computer's characters say

chatter-gentle =
    { $moment ->
        [greeting]
            { $line ->
                [0] مرحبًا! هل نلعب معًا؟
                [1] أحب الحبات اللامعة.
               *[2] واحد، اثنان… ثم ماذا؟
            }
        [capture]
            { $line ->
                [0] ياه! أين ذهبت الحبات؟
                [1] ما أكثرها!
               *[2] كيف فعلت ذلك؟
            }
        [run]
            { $line ->
                [0] مرة أخرى؟ مرحى!
                [1] قفزة، قفزة، قفزة!
               *[2] ما أسرعك!
            }
        [pleased]
            { $line ->
                [0] أنا فعلت هذا؟
                [1] صار عندي حبات!
               *[2] ياه! يا لحسن حظي!
            }
        [beaten]
            { $line ->
                [0] نجحت! مرحى!
                [1] كان هذا ممتعًا!
               *[2] ما أمهرك!
            }
       *[thanks]
            { $line ->
                [0] استمتعت! مرة أخرى؟
                [1] شكرًا على اللعب معي!
               *[2] هل نلعب مرة أخرى؟
            }
    }

chatter-beginner =
    { $moment ->
        [greeting]
            { $line ->
                [0] هيا بنا، هيا بنا!
                [1] أحب الحفنة الكبيرة!
               *[2] واحد، اثنان، لنزرع!
            }
        [capture]
            { $line ->
                [0] آه، كنت أحب تلك الكومة!
                [1] ياه! فاتتني هذه.
               *[2] أوه، طارت الحبات!
            }
        [run]
            { $line ->
                [0] ما زال دورك؟ ياه!
                [1] لا شيء يوقفك!
               *[2] أريد أن أتعلم هذا!
            }
        [pleased]
            { $line ->
                [0] مرحى، حبات!
                [1] إنني أكبر!
               *[2] ياه، نجحت الفكرة!
            }
        [beaten]
            { $line ->
                [0] ياه، غلبتني!
                [1] سأكبر، هذا وعد!
               *[2] يا لها من مباراة!
            }
       *[thanks]
            { $line ->
                [0] أخيرًا! مباراة أخرى؟
                [1] يا للحماس!
               *[2] هيا نلعب من جديد!
            }
    }

chatter-apprentice =
    { $moment ->
        [greeting]
            { $line ->
                [0] لقد تدربت كثيرًا!
                [1] أحضرت دفتري.
               *[2] لحظة، كيف كانت الطريقة؟
            }
        [capture]
            { $line ->
                [0] آه! كنت أعرف هذه الحيلة.
                [1] يا ويلي! كومتي!
               *[2] يجب أن أدوّن هذا.
            }
        [run]
            { $line ->
                [0] هذا في الفصل الثاني!
                [1] يا له من عدّ دقيق!
               *[2] لحظة، إنني أدوّن!
            }
        [pleased]
            { $line ->
                [0] تذكرتها!
                [1] تمامًا كما في الكتاب!
               *[2] التدريب يؤتي ثماره!
            }
        [beaten]
            { $line ->
                [0] سأعود إلى كتبي!
                [1] تعلمت الكثير. شكرًا!
               *[2] لك العلامة الكاملة!
            }
       *[thanks]
            { $line ->
                [0] شكرًا على الدرس!
                [1] هل نراجع بمباراة أخرى؟
               *[2] كان تدريبًا مفيدًا!
            }
    }

chatter-classic =
    { $moment ->
        [greeting]
            { $line ->
                [0] تسعدني رؤيتك!
                [1] أهلًا، مكانك محفوظ.
               *[2] هل نلعب؟
            }
        [capture]
            { $line ->
                [0] التقاطة موفقة!
                [1] أوه، نقلة حلوة!
               *[2] فاتت هذه على أنفي.
            }
        [run]
            { $line ->
                [0] الحبات تطاوعك اليوم!
                [1] أحسنت العدّ!
               *[2] على مهلك. سأجلس هنا.
            }
        [pleased]
            { $line ->
                [0] سأدفن هذه في الحديقة.
                [1] في التأني السلامة.
               *[2] ذيلي يهتز فرحًا.
            }
        [beaten]
            { $line ->
                [0] أحسنت اللعب!
                [1] فوز عن جدارة.
               *[2] أرفع لك القبعة.
            }
       *[thanks]
            { $line ->
                [0] مباراة جميلة! نعيدها؟
                [1] شكرًا على المباراة!
               *[2] اللعب معك متعة دائمًا.
            }
    }

chatter-strong =
    { $moment ->
        [greeting]
            { $line ->
                [0] أحب التحدي.
                [1] العين على اللوح!
               *[2] لنجعلها مباراة حيل.
            }
        [capture]
            { $line ->
                [0] انطلت الحيلة على الثعلب!
                [1] يا للدهاء!
               *[2] وقعت في فخّك.
            }
        [run]
            { $line ->
                [0] يا لخفة يدك!
                [1] هذا هو الذكاء.
               *[2] فهمت حيلتك.
            }
        [pleased]
            { $line ->
                [0] قفزة وصيد!
                [1] كانت عيني عليها.
               *[2] حيلة صغيرة من حيلي.
            }
        [beaten]
            { $line ->
                [0] غلبت الثعلب! أحسنت.
                [1] لا يفوتك شيء.
               *[2] فوز ذكي!
            }
       *[thanks]
            { $line ->
                [0] مطاردة ممتعة! نعيدها؟
                [1] لم ألتقط أنفاسي معك.
               *[2] أنتظرك لجولة أخرى!
            }
    }

chatter-expert =
    { $moment ->
        [greeting]
            { $line ->
                [0] لنفكر معًا.
                [1] وقت جميل لمباراة.
               *[2] لديّ خطة. وأنت؟
            }
        [capture]
            { $line ->
                [0] هوو! نظرة ثاقبة.
                [1] اختيار حكيم.
               *[2] درس مفيد حقًا.
            }
        [run]
            { $line ->
                [0] عدّ بديع.
                [1] تتابع أنيق.
               *[2] أحسنت التخطيط.
            }
        [pleased]
            { $line ->
                [0] الصبر مفتاح الفرج.
                [1] كل هذا ضمن الخطة.
               *[2] كما تمنيت تمامًا.
            }
        [beaten]
            { $line ->
                [0] نظرك أبعد من نظري.
                [1] لك كل احترامي.
               *[2] مباراة لا تُنسى.
            }
       *[thanks]
            { $line ->
                [0] مباراة عميقة. شكرًا لك.
                [1] في كل مباراة درس.
               *[2] هل نفكر من جديد؟
            }
    }

chatter-master =
    { $moment ->
        [greeting]
            { $line ->
                [0] أهلًا بك على سفحي.
                [1] لديّ وقت طويل.
               *[2] لكل حبة قيمتها.
            }
        [capture]
            { $line ->
                [0] خطوة جريئة.
                [1] الصخور تتحرك.
               *[2] صعود موفق.
            }
        [run]
            { $line ->
                [0] مثل جدول في الجبل.
                [1] خطوة بعد خطوة.
               *[2] وجدت طريقك.
            }
        [pleased]
            { $line ->
                [0] الحبات تتدحرج إلى الوادي.
                [1] رويدًا رويدًا.
               *[2] الثلج يستقر.
            }
        [beaten]
            { $line ->
                [0] بلغت القمة.
                [1] قليلون بلغوا مكانك.
               *[2] الجبل يحييك.
            }
       *[thanks]
            { $line ->
                [0] شكرًا على الصعود.
                [1] سأبقى هنا.
               *[2] الدرب مفتوح دائمًا.
            }
    }

## Choosing a game

sheet-title = مباراة جديدة
sheet-change = تغيير الخصم أو القواعد
sheet-first-move = من يبدأ؟
sheet-against = اللعب ضد
sheet-play-a-friend = العب مع صديق
sheet-by-link-note = العب دورك، وأرسل الرابط بأي دردشة أو بريد، وسيصلك الرد في رابط.
sheet-your-name = اسمك
sheet-face-to-face = الجلوس وجهًا لوجه
sheet-allow-hints = السماح بالتلميحات
sheet-start = ابدأ المباراة
sheet-crowns-note = لتنال تاجًا، فُز بالقواعد العادية دون تلميح أو تراجع. هناك تاج للّعب أولًا وتاج للّعب ثانيًا، وليس للأستاذ في كالاه إلا التاج الأول. ولا تاج في تحديات الأصدقاء.
sheet-avalanche-note = في الانهيار، الدور الأول المثالي يحسم المباراة عادةً. توقّع أن تجده المستويات العليا إذا بدأت هي، أو إذا تركت لها الفرصة.
sheet-unbeatable = الأستاذ لا يُهزم إذا بدأ.
sheet-abandon = هل تبدأ مباراة جديدة؟
sheet-abandon-text = ستضيع المباراة التي تلعبها الآن، ولن تُحسب.
sheet-which-board = يمكنك اللعب على هذا اللوح مجددًا، أو على لوح جديد.
sheet-board-is-ready = اللوح جاهز لمباراة جديدة.
sheet-new-board = لوح جديد
sheet-game = اللعبة
game-kalah = كالاه
game-oware = أواري
sheet-more-options = خيارات أخرى
sheet-starts =
    { $who ->
        [you] البداية لك
       *[other] البداية من { $who }
    }
sheet-next-opponent = التالي
sheet-crowns-standard = لا تُكسب التيجان إلا بالقواعد العادية.
sheet-crowns-brief = فُز دون تلميح أو تراجع لتنال تاجًا: تاج للّعب أولًا، وتاج للّعب ثانيًا.
sheet-seeds-per-pit = الحبات في كل حفرة
sheet-capture = الأسر
sheet-board = الحبات في البداية
sheet-head-start = الأفضلية: حبات في المخزن من البداية
sheet-head-start-for = لمن الأفضلية؟
sheet-abandon-yes = ابدأ مباراة جديدة
sheet-mode-computer = الحاسوب
sheet-mode-beside = جهاز واحد
sheet-mode-by-link = عبر الإنترنت
level-gentle = اللطيف
level-beginner = المبتدئ
level-apprentice = المتدرب
level-classic = الكلاسيكي
level-strong = القوي
level-expert = الخبير
level-master = الأستاذ
character-gentle = ما زال يتعلم العدّ
character-beginner = يحب الحفنة الكبيرة، ويفوته الكثير
character-apprentice = يعرف الحيل، وكثيرًا ما ينساها
character-classic = متزن، ويحسب نقلة واحدة مسبقًا
character-strong = قوي الملاحظة، لكن يمكن خداعه
character-expert = يخطط مسبقًا، ونادرًا ما يخطئ
character-master-proven = ثبت أنه لا يُهزم إذا بدأ
character-master = يفكر بعمق. لا إثبات بهذه القواعد
character-master-oware = يفكر بعمق شديد. هزيمته صعبة جدًا
sheet-take-turns = بالتناوب
crown-first-held = تاج اللعب أولًا: حصلت عليه
crown-first-missing = تاج اللعب أولًا: لم تحصل عليه بعد
crown-second-held = تاج اللعب ثانيًا: حصلت عليه
crown-second-missing = تاج اللعب ثانيًا: لم تحصل عليه بعد
new-crown-first = تاج لفوزك على { $level }!
new-crown-second = تاج لفوزك على { $level } مع اللعب ثانيًا!
shortfall-practice = كان هذا تدريبًا، فلا يُحسب في «الانتصارات».
shortfall-challenge = التحدي لا يمنح تاجًا.
shortfall = لتنال تاجًا، فُز { $needs }.
need-standard-rules = بالقواعد العادية
need-no-head-start = دون أفضلية
need-no-hint = دون تلميح
need-no-warnings = دون تنبيه الأسر
need-no-undo = دون تراجع
sheet-start-against = ابدأ ضد { $level }
next-same-challenge = أعد التحدي
next-same-board = اللوح نفسه
next-level = التالي: اللعب ضد { $level }
next-head-start =
    { $count ->
        [one] التالي: أفضلية حبة واحدة
        [two] التالي: أفضلية حبتين
        [few] التالي: أفضلية { $count } حبات
        [many] التالي: أفضلية { $count } حبة
       *[other] التالي: أفضلية { $count } حبة
    }
next-no-head-start = التالي: بلا أفضلية
easier-level = جرّب خصمًا أسهل: { $level }
easier-head-start =
    { $count ->
        [one] العب بأفضلية حبة واحدة
        [two] العب بأفضلية حبتين
        [few] العب بأفضلية { $count } حبات
        [many] العب بأفضلية { $count } حبة
       *[other] العب بأفضلية { $count } حبة
    }
easier-give-less =
    { $count ->
        [one] امنح أفضلية حبة واحدة فقط
        [two] امنح أفضلية حبتين فقط
        [few] امنح أفضلية { $count } حبات فقط
        [many] امنح أفضلية { $count } حبة فقط
       *[other] امنح أفضلية { $count } حبة فقط
    }
easier-give-none = جرّب بلا أفضلية
sheet-no-head-start = بدون
sheet-deal-even = العدد نفسه في كل حفرة
sheet-deal-random = عشوائية، بالترتيب نفسه للطرفين
sheet-deal-fair = عشوائية، بلا ميزة لمن يبدأ
variant-standard = الأسر العادي
variant-empty-capture = الأسر دائمًا
variant-no-capture = بلا أسر
variant-avalanche = الانهيار

## Challenges

challenge-send = تحدَّ صديقًا
challenge-send-answer = أرسل نتيجتك
challenge-answer = خضتُ تحديك: أنا { $ours }، وأنت { $theirs }.
challenge-ask-to-take = هل تقبل التحدي؟
challenge-take = قبول التحدي
challenge-own = هذا تحديك أنت، كما سيراه صديقك.
challenge-leave = مباراة جديدة
challenge-you = مباراتك
challenge-challenger = مباراة صديقك
challenge-won = فزتُ على { $level } بنتيجة { $score }. هل يمكنك التفوق عليّ؟
challenge-drew = تعادلتُ مع { $level } بنتيجة { $score }. هل يمكنك التفوق عليّ؟
challenge-greeting =
    { $count ->
        [zero] لم يجمع صديقك أي حبة. هل يمكنك جمع أكثر؟
        [one] جمع صديقك حبة واحدة. هل يمكنك جمع أكثر؟
        [two] جمع صديقك حبتين. هل يمكنك جمع أكثر؟
        [few] جمع صديقك { $count } حبات. هل يمكنك جمع أكثر؟
        [many] جمع صديقك { $count } حبة. هل يمكنك جمع أكثر؟
       *[other] جمع صديقك { $count } حبة. هل يمكنك جمع أكثر؟
    }
challenge-question =
    { $count ->
        [zero] لم يجمع صديقك أي حبة ضد { $level }.
        [one] جمع صديقك حبة واحدة ضد { $level }.
        [two] جمع صديقك حبتين ضد { $level }.
        [few] جمع صديقك { $count } حبات ضد { $level }.
        [many] جمع صديقك { $count } حبة ضد { $level }.
       *[other] جمع صديقك { $count } حبة ضد { $level }.
    }
challenge-outcome = التحدي: أنت { $ours }، صديقك { $theirs }
challenge-scores = خاض صديقك تحديك: أنت { $ours }، صديقك { $theirs }.
challenge-to-beat = التحدي: أكثر من { $theirs }
challenge-verdict-greater = جمعت أكثر من صديقك!
challenge-verdict-equal = تعادلت مع صديقك.
challenge-verdict-less = جمع صديقك أكثر منك.
challenge-replay = { $whose }: { $seeds }

## Games by link, and links that go wrong

links-link = الرابط
links-copy = نسخ الرابط
links-copied = تم نسخ الرابط.
links-not-copied = رفض المتصفح النسخ. انسخ النص المحدّد بنفسك.
links-share = مشاركة
links-share-title = مشاركة رابط
links-send = إرسال
links-send-result = أرسل النتيجة ليرى صديقك كيف انتهت المباراة.
links-rematch = مباراة أخرى
links-paste = لصق رابط من صديق
links-paste-briefly = لصق رابط
links-open = فتح
links-paste-note = التطبيق على شاشة الهاتف الرئيسية يحفظ مبارياته عنده، وقد تُفتح الروابط في المتصفح بدلًا منه. انسخ الرابط من هناك، والصقه هنا.
links-how-it-works = العب دورك، ثم أرسل الرابط الذي يظهر، فيردّ صديقك برابط مثله. لا حاجة إلى حساب: المباراة محفوظة في الروابط وفي هذا المتصفح.
links-accept = هيا نلعب
links-old-link = ذلك الرابط قديم. هذه هي المباراة كما هي الآن.
links-own-link = هذا هو الرابط الذي أرسلته أنت. الدور لصديقك.
links-ended-otherwise = نقلات ذلك الرابط تختلف عن هذه المباراة، وهي منتهية وستبقى كما انتهت.
links-kept-ours = لدى صديقك النسخة الأخرى. رابطك التالي يتيح له اختيار هذه النسخة.
links-undone = إن كنت قد أرسلت ذلك الدور، فأرسل الدور الجديد وأخبر صديقك.
links-conflict = لهذه المباراة نسختان
links-keep-ours = إبقاء هذه النسخة
links-deleted = هذه المباراة محذوفة
links-leave-deleted = تركها محذوفة
links-whose-side = يمكن استعادتها من الرابط. أي اللاعبَين أنت؟
links-not-found = الصفحة غير موجودة
links-broken = هذا الرابط لا يعمل
links-unharmed = مباراتك وسجلّك كما تركتهما.
links-back-to-game = العودة إلى مباراتك
links-unsent-ask = هل أرسلت النتيجة؟
links-unsent-text = من دونها تبقى المباراة غير منتهية عند صديقك. يمكنك أيضًا إرسالها لاحقًا من سجل المباريات.
links-unsent-yes = ابدأ مباراة أخرى
side-first = أنا لعبت أولًا
side-second = أنا لعبت ثانيًا
side-first-named = أنا { $name }، ولعبت أولًا
side-second-named = أنا { $name }، ولعبت ثانيًا
links-send-invitation = أرسل الدعوة. النقلة الأولى لصديقك.
links-send-turn = أرسل دورك، وسيردّ صديقك برابط.
waiting-unnamed = دورك مع صديق
waiting-named = دورك مع { $name }
waiting-for = في انتظار { $name }
waiting-more = وغيرها: { $count }
invited = دعوة من صديق للعب المنقلة
invited-by = دعوة من { $name } للعب المنقلة
terms-hints = { $rules }. التلميحات مسموح بها.
terms-no-hints = { $rules }. بلا تلميحات.
terms-you-start = أنت تبدأ.
terms-friend-starts = أنت تلعب ثانيًا.
version-here =
    { $count ->
        [zero] هنا: لا نقلات
        [one] هنا: نقلة واحدة
        [two] هنا: نقلتان
        [few] هنا: { $count } نقلات
        [many] هنا: { $count } نقلة
       *[other] هنا: { $count } نقلة
    }
version-cause = يختلف الرابط عن هذا المتصفح بدءًا من النقلة { $number }، والسبب على الأرجح تراجعٌ عن نقلة بعد إرسالها. بأي نسخة نكمل؟
version-in-link =
    { $count ->
        [zero] في الرابط: لا نقلات
        [one] في الرابط: نقلة واحدة
        [two] في الرابط: نقلتان
        [few] في الرابط: { $count } نقلات
        [many] في الرابط: { $count } نقلة
       *[other] في الرابط: { $count } نقلة
    }
version-take = اختيار نسخة الرابط
links-ignored = هذا الجزء من الرابط غير مفهوم، فتجاهلناه: { $parameters }
links-no-such-page = لا توجد صفحة باسم «{ $page }».
link-too-long = عدد حروفه أكبر من { $count }.
link-cut-off = الرابط ناقص. اطلب من صديقك أن يعيد إرساله كاملًا.
link-changed = تغيّر الرابط بعد إنشائه. اطلب من صديقك أن يعيد إرساله.
link-not-a-number = يجب أن تكون قيمة «{ $field }» في الرابط عددًا.
link-no-such-day = هذا اليوم غير موجود في التقويم.
link-head-start = الأفضلية حبتان أو 4 حبات أو 6.
link-no-fair-board = اللوح العادل يحتاج إلى 4 حبات وأسر عادي، بلا أفضلية.
link-never-played = المباراة في هذا الرابط لا تتبع القواعد. اطلب من صديقك أن يعيد إرساله.
cannot-be-read = تعذّرت القراءة: { $cause }.
links-loaded-moves =
    { $count ->
        [zero] تم تحميل مباراة بلا نقلات.
        [one] تم تحميل مباراة من نقلة واحدة.
        [two] تم تحميل مباراة من نقلتين.
        [few] تم تحميل مباراة من { $count } نقلات.
        [many] تم تحميل مباراة من { $count } نقلة.
       *[other] تم تحميل مباراة من { $count } نقلة.
    }
paste-nor-a-game = وهذه ليست مباراة أيضًا: { $cause }.
paste-empty = الخانة ما زالت فارغة.
paste-no-numbers = هذا ليس لوحًا ولا قائمة نقلات ولا رابط منقلة.
paste-no-link = هذا ليس رابط منقلة. انسخ العنوان كاملًا.
paste-no-game = لا توجد مباراة في هذا الرابط.
paste-board-or-moves = قد تكون هذه الأعداد لوحًا أو قائمة نقلات. اكتب النقلات بلا مسافات، أو اكتب اللوح هكذا: ⁦<6,0,0,…>⁩.
paste-friends-link = هذا هو الرابط الذي أرسله صديقك، وما فيه ظاهر على اللوح.
paste-this-page = هذا رابط الصفحة التي أنت فيها.

## Live games

live-sheet-note = أرسل إلى صديقك رابطًا واحدًا، فيرى كل منكما نقلات الآخر أثناء اللعب.
live-get-link = إنشاء الرابط
live-invite = ادعُ صديقك
live-invite-note = أرسل هذا الرابط، ومن يفتحه يلعب معك.
live-invitation = هيا نلعب المنقلة! افتح هذا الرابط لنبدأ:
live-our-game = هذه مباراتنا في المنقلة:
live-has-joined = اكتمل اللاعبان: أنت و{ $name }.
live-game-link = الرابط لصديقك
live-game-link-note = إن لم يظهر دورك الأخير عند صديقك، فسيجده في هذا الرابط.
live-scan = صديقك بجانبك؟ يمكنه مسح هذا الرمز.
live-qr-code = الرابط على شكل رمز QR
live-privacy = كل من لديه هذا الرابط يمكنه الانضمام. مباراتك مشفّرة. والخادم الذي ينقلها يرى عنوانك على الإنترنت ووقت لعبك، لكنه لا يرى الأسماء ولا النقلات.
live-show-link = عرض الرابط
live-change-name = اسمك وصورتك
live-save-name = تم
live-change-seat = لست أنت؟ اختر من جديد
live-who = أي اللاعبَين أنت؟
live-who-text = في هذه المباراة لاعبان بالفعل.
live-i-am = أنا { $name }
live-i-am-host = أنا أرسلت الدعوة
live-i-am-guest = أنا تلقيت الدعوة
live-watch = مشاهدة فقط
live-join = الانضمام إلى المباراة
live-i-play = أنا أحد اللاعبَين
live-moved-elsewhere = لُعب دورك في متصفح آخر.
live-resign = انسحاب
live-same-board = مباراة أخرى باللوح نفسه
live-accept = قبول مباراة أخرى
live-withdraw = إلغاء الطلب
live-decline = لا، شكرًا
live-resign-ask = هل تنسحب من هذه المباراة؟
live-resign-text = سيفوز صديقك، ويمكنك طلب مباراة أخرى.
live-status-connecting = جارٍ الاتصال…
live-status-reconnecting = نعيد الاتصال…
live-status-sending = جارٍ الإرسال…
live-status-sent = أُرسل
live-status-seen = شوهد
live-status-not-sent = لم يُرسَل
live-status-not-seen = لم يُشاهَد
live-status-watching = مشاهدة
live-active = { $name }، آخر ظهور: { $time }
live-active-now = { $name }، آخر ظهور: الآن
live-not-sent = لم يُرسَل بعد. انتظر، أو أرسل هذا الرابط.
live-not-seen = لم يصل هذا بعد إلى { $name }. أرسل هذا الرابط.
live-daily-limit = انتهت النقلات المباشرة اليوم. أرسل هذا الرابط.
live-reconnecting-link = نعيد الاتصال. انتظر، أو أرسل هذا الرابط.
live-reconnecting = نعيد الاتصال. مباراتك محفوظة.
live-waiting = في انتظار صديقك.
live-your-friend = صديقك
live-offer = دعوة من { $name } إلى مباراة أخرى.
live-offer-same = دعوة من { $name } إلى مباراة أخرى باللوح نفسه.
live-withdrawn = سُحبت دعوة { $name } إلى مباراة أخرى.
live-declined = ردّ { $name } على المباراة الأخرى: لا، شكرًا.
live-asked = في انتظار موافقة { $name } على مباراة أخرى.
live-accepted = وصلت موافقة { $name } على مباراة أخرى.
live-score = مرات الفوز: { $first } { $ours }، { $last } { $theirs }

## Boards and moves that cannot be read

bad-choice = «{ $found }» ليس من هذه الخيارات: { $choices }
bad-variant = لا أسر في الانهيار، فلا يمكن لعبه مع قاعدة أسر
bad-kalah-only = لا يمكن اختيار قاعدتي الأسر والتوزيع إلا في كالاه
bad-count = العدد رقم { $place } في الوضعية: «{ $found }» ليس عدد حبات من 0 إلى 72
bad-length = في الوضعية 15 عددًا (6، ثم المخزنان، ثم الحفر الاثنتا عشرة)، ودون أقواس الزاوية 14 عددًا (كل صف ثم مخزنه) أو 12 للحفر وحدها، لكن الموجود هنا { $count }
bad-size = تبدأ الوضعية بالعدد 6، وهو عدد حفر كل لاعب، لكن أول عدد هنا { $found }
bad-total = عدد الحبات في الوضعية { $count }، والحد الأقصى 72
bad-pit = النقلة { $number }: «{ $found }» ليست حفرة من 1 إلى 6
bad-empty-pit = النقلة { $number }: الحفرة { $pit } فارغة
bad-must-feed = النقلة { $number }: الحفرة { $pit } لا تصل إلى الصف الآخر، وهو فارغ ويجب إطعامه
bad-game-over = النقلة { $number }: المباراة انتهت قبلها
bad-number = النقلة { $number }: إذا كانت حفر الشمال مرقمة من 8 إلى 13، فالحفرة { $found } ليست لصاحب الدور
bad-letter = النقلة { $number }: إذا كانت حفر الجنوب من A إلى F وحفر الشمال من G إلى L، فالحفرة «{ $found }» ليست لصاحب الدور
bad-ambiguous = النقلة { $number }: يمكن قراءتها بطريقتين. اكتب { $digits } إذا كان كل رقم نقلة، أو { $numbers } إذا كانت حفر الشمال مرقمة من 8 إلى 13

## The record

record-title = سجلّك
record-wins = الانتصارات
record-best = الرقم القياسي
record-recent = آخر المباريات
record-no-games = لا نتائج بعد.
record-none-counted = لا مباريات ضد الحاسوب بعد.
record-stays-here = يبقى سجلّك في هذا المتصفح.
record-restart = تصفير «الانتصارات»
record-restart-ask = هل تعيد «الانتصارات» إلى الصفر؟
record-restart-text = يبقى الرقم القياسي وسجل المباريات كما هما.
record-reading = نقرأ مبارياتك…
record-empty = كل مباراة تنهيها تُحفظ هنا، جاهزة للإعادة والمراجعة.
record-under-way = مباريات جارية مع الأصدقاء
record-finished = المباريات المنتهية
record-against-computer = ضد الحاسوب
record-games-apart = ضد الحاسوب: { $counted }. مع الأصدقاء أو للتدريب: { $others }.
record-show-more = عرض المزيد
record-opponent = الخصم
record-result = النتيجة
record-rules = القواعد
record-any = الكل
record-win-rate = نسبة الفوز
record-streak = انتصارات متتالية
record-daily-streak = أيام ألغاز متتالية
record-crowns = التيجان
record-longest-streak = أكثر انتصارات متتالية
record-delete = حذف هذه المباراة
record-delete-ask = هل تحذف هذه المباراة؟
record-delete-yes = حذف المباراة
record-crowned = فوز بتاج
record-form = دقّتك
record-form-note = تُحسب بعد كل مباراة ضد الحاسوب.
record-grading = نحسب دقّتك…
record-delete-win = ستُحذف نهائيًا، ولن تُحسب في «الانتصارات». يبقى الرقم القياسي وتبقى تيجانك.
record-delete-live = لن يعلم صديقك بذلك، وسيبقى ينتظر. يمكنك الانسحاب بدلًا من الحذف.
record-delete-other = ستُحذف من هذا المتصفح نهائيًا.
percent = { $percent }%
accuracy = الدقة { $percent }%
accuracy-lately = لعبك مؤخرًا يشبه لعب { $level }.
accuracy-up = ارتفعت بعد أن كانت { $percent }%.
accuracy-down = انخفضت بعد أن كانت { $percent }%.
accuracy-trend =
    { $count ->
        [one] دقّتك في مباراة واحدة، من الأقدم إلى الأحدث
        [two] دقّتك في مباراتين، من الأقدم إلى الأحدث
        [few] دقّتك في { $count } مباريات، من الأقدم إلى الأحدث
        [many] دقّتك في { $count } مباراة، من الأقدم إلى الأحدث
       *[other] دقّتك في { $count } مباراة، من الأقدم إلى الأحدث
    }
record-practise = تدرّب على تصحيح أخطائك ({ $count })
record-outcomes-win = الانتصارات
record-outcomes-draw = التعادلات
record-outcomes-loss = الهزائم
record-total-win = فوز
record-total-draw = تعادل
record-total-loss = خسارة
record-against-friend = الأصدقاء
record-against-practice = التدريب
record-rule-set-standard = العادية
record-rule-set-house = قواعد خاصة
record-not-played = لا مباريات بعد
record-won-share = فزت في { $won } من { $count }
against-two = { $first } و{ $last }
against-live = { $name } (لعب مباشر)
against-by-link = { $name } (بالرابط)
row-win = فوز، { $score } ضد { $against }
row-draw = تعادل، { $score } ضد { $against }
row-loss = خسارة، { $score } ضد { $against }
row-invitation = دعوة لم تُفتح بعد
row-your-move = دورك · { $against }
row-waiting = في انتظار الرد · { $against }
row-watching = مشاهدة · { $against }
row-skipped = قفز إلى النهاية عند { $score }
row-hint = بتلميح
row-warnings = بتنبيه الأسر
row-undo = بتراجع
row-starter =
    { $who ->
        [you] أنت بدأت
       *[other] البداية من { $who }
    }

## Backups

backup-title = النسخة الاحتياطية
backup-note = يبقى سجلّك في هذا المتصفح، وقد يمسحه المتصفح إذا غبت مدة. النسخة الاحتياطية تحفظه مع ألغازك ومبارياتك الجارية، وتنقله إلى جهاز آخر. وعند استيراد نسخة يُضم سجلّها إلى هذا السجل.
backup-save = حفظ نسخة احتياطية
backup-load = استيراد نسخة احتياطية
backup-loading = جارٍ استيراد النسخة الاحتياطية…
backup-load-stopped = مُسح السجل، فلم نستورد النسخة الاحتياطية.
backup-not-saved = رفض المتصفح حفظ الملف.
backup-not-read = لم نستورد شيئًا: لم يستطع المتصفح قراءة الملف.
backup-erase = مسح السجل
backup-erase-ask = هل تمسح سجلّك كله؟
backup-erase-text = ستُمسح من هذا المتصفح كل المباريات المنتهية، وكل المباريات بالرابط، و«الانتصارات» والرقم القياسي وتيجانك وألغازك وتقدّمك في الدروس. ولن تعود إلا إذا كنت قد حفظت نسخة احتياطية.
backup-discard = حذف ما تعذّرت قراءته
backup-discard-ask = هل تحذف البيانات التي تعذّرت قراءتها؟
backup-discard-text = إما أنها تالفة، وإما أنها من إصدار أحدث قد يستطيع قراءتها. يبقى باقي سجلّك كما هو.
backup-cannot-save = لا يستطيع هذا المتصفح الحفظ: مساحته ممتلئة أو محظورة. يمكنك متابعة اللعب. ستُحفظ المباريات الجديدة حين تتوفر مساحة، وستضيع إذا أغلقت علامة التبويب قبل ذلك.
storage-newer =
    { $count ->
        [one] تعذّرت قراءة عنصر محفوظ واحد من إصدار أحدث للمنقلة. لم يُحذف شيء.
        [two] تعذّرت قراءة عنصرين محفوظين من إصدار أحدث للمنقلة. لم يُحذف شيء.
        [few] تعذّرت قراءة { $count } عناصر محفوظة من إصدار أحدث للمنقلة. لم يُحذف شيء.
        [many] تعذّرت قراءة { $count } عنصرًا محفوظًا من إصدار أحدث للمنقلة. لم يُحذف شيء.
       *[other] تعذّرت قراءة { $count } عنصر محفوظ من إصدار أحدث للمنقلة. لم يُحذف شيء.
    }
storage-damaged =
    { $count ->
        [one] تعذّرت قراءة عنصر محفوظ واحد: البيانات تالفة. لم يُحذف شيء.
        [two] تعذّرت قراءة عنصرين محفوظين: البيانات تالفة. لم يُحذف شيء.
        [few] تعذّرت قراءة { $count } عناصر محفوظة: البيانات تالفة. لم يُحذف شيء.
        [many] تعذّرت قراءة { $count } عنصرًا محفوظًا: البيانات تالفة. لم يُحذف شيء.
       *[other] تعذّرت قراءة { $count } عنصر محفوظ: البيانات تالفة. لم يُحذف شيء.
    }
unreadable-newer = تم الحفظ بإصدار أحدث للمنقلة (الصيغة { $format })
unreadable-cut-off = النص مقطوع عند السطر { $line }
unreadable-garbled = النص تالف عند السطر { $line }
unreadable-incomplete = هناك جزء مفقود
unreadable-score = النتيجة ليست عددين
unreadable-field = قيمة «{ $field }» غير مفهومة
unreadable-wrong-score = النتيجة لا تطابق النقلات
unreadable-unfinished = المباراة غير منتهية
unreadable-date = التاريخ مفقود أو مستحيل
file-too-large = حجم الملف أكبر من { $megabytes } ميغابايت، ولا توجد نسخة احتياطية بهذا الحجم
file-empty = الملف فارغ
file-foreign = الملف ليس نسخة احتياطية للمنقلة. اختر الملف الذي امتداده json، واستخرجه أولًا إن كان داخل ملف zip مضغوط
file-text-in-front = في الملف نص آخر قبل النسخة، أوله «{ $text }». احذف كل ما قبل القوس الأول وما بعد القوس الأخير
file-list-too-long = عدد عناصر «{ $list }» في الملف أكبر من { $count }
file-refused = لم نستورد شيئًا: { $cause }. سجلّك لم يتغير.
restored-wins-rose = ارتفع عدد «الانتصارات» من { $before } إلى { $after }.
restored-wins-same = بقي عدد «الانتصارات» عند { $after }.
restored-wins-fell = انخفض عدد «الانتصارات» من { $before } إلى { $after }، بسبب تصفيره في النسخة الاحتياطية.
restored-best-same = بقي الرقم القياسي عند { $after }.
restored-best-changed = ارتفع الرقم القياسي من { $before } إلى { $after }.
restored-games =
    { $count ->
        [zero] لم نضف أي مباراة.
        [one] أضفنا مباراة واحدة.
        [two] أضفنا مباراتين.
        [few] أضفنا { $count } مباريات.
        [many] أضفنا { $count } مباراة.
       *[other] أضفنا { $count } مباراة.
    }
restored-crowns =
    { $count ->
        [zero] لم نضف أي تاج.
        [one] أضفنا تاجًا واحدًا.
        [two] أضفنا تاجين.
        [few] أضفنا { $count } تيجان.
        [many] أضفنا { $count } تاجًا.
       *[other] أضفنا { $count } تاج.
    }
restored-current = المباراة التي على لوحك منتهية في النسخة الاحتياطية، فانتهت هنا أيضًا.
restored-under-way =
    { $count ->
        [zero] لم نضف أي مباراة جارية.
        [one] أضفنا مباراة جارية واحدة.
        [two] أضفنا مباراتين جاريتين.
        [few] أضفنا { $count } مباريات جارية.
        [many] أضفنا { $count } مباراة جارية.
       *[other] أضفنا { $count } مباراة جارية.
    }
restored-puzzles =
    { $count ->
        [zero] لم نضف أي لغز محلول.
        [one] أضفنا لغزًا محلولًا واحدًا.
        [two] أضفنا لغزين محلولين.
        [few] أضفنا { $count } ألغاز محلولة.
        [many] أضفنا { $count } لغزًا محلولًا.
       *[other] أضفنا { $count } لغز محلول.
    }
restored-course = أضفنا خطوات الدروس المكتملة من النسخة.
restored-dailies = أضفنا الألغاز اليومية من النسخة.
restored-settings = أخذنا إعدادات النسخة، إلا ما اخترته أنت هنا.
restored-known =
    { $count ->
        [one] تخطينا مباراة واحدة موجودة في سجلّك من قبل.
        [two] تخطينا مباراتين موجودتين في سجلّك من قبل.
        [few] تخطينا { $count } مباريات موجودة في سجلّك من قبل.
        [many] تخطينا { $count } مباراة موجودة في سجلّك من قبل.
       *[other] تخطينا { $count } مباراة موجودة في سجلّك من قبل.
    }
restored-left-out =
    { $count ->
        [one] تركنا مباراة جارية واحدة كي لا تحل محل مباراة هنا.
        [two] تركنا مباراتين جاريتين كي لا تحلّا محل مباراتين هنا.
        [few] تركنا { $count } مباريات جارية كي لا تحل محل مباريات هنا.
        [many] تركنا { $count } مباراة جارية كي لا تحل محل مباريات هنا.
       *[other] تركنا { $count } مباراة جارية كي لا تحل محل مباريات هنا.
    }
restored-bad-under-way =
    { $count ->
        [one] تعذّرت قراءة مباراة جارية واحدة.
        [two] تعذّرت قراءة مباراتين جاريتين.
        [few] تعذّرت قراءة { $count } مباريات جارية.
        [many] تعذّرت قراءة { $count } مباراة جارية.
       *[other] تعذّرت قراءة { $count } مباراة جارية.
    }
restored-bad-puzzles = ألغاز محلولة تعذّرت قراءتها: { $count }.
restored-no-room =
    { $count ->
        [one] تعذّر حفظ أقدم مباراة، حتى { $date }: مساحة هذا المتصفح ممتلئة أو محظورة. احتفظ بالملف.
        [two] تعذّر حفظ أقدم مباراتين، حتى { $date }: مساحة هذا المتصفح ممتلئة أو محظورة. احتفظ بالملف.
        [few] تعذّر حفظ أقدم { $count } مباريات، حتى { $date }: مساحة هذا المتصفح ممتلئة أو محظورة. احتفظ بالملف.
        [many] تعذّر حفظ أقدم { $count } مباراة، حتى { $date }: مساحة هذا المتصفح ممتلئة أو محظورة. احتفظ بالملف.
       *[other] تعذّر حفظ أقدم { $count } مباراة، حتى { $date }: مساحة هذا المتصفح ممتلئة أو محظورة. احتفظ بالملف.
    }
restored-refused = رفضنا المباراة رقم { $number }: { $cause }.
restored-refused-more =
    { $count ->
        [one] ورفضنا مباراة أخرى.
        [two] ورفضنا مباراتين أخريين.
        [few] ورفضنا { $count } مباريات أخرى.
        [many] ورفضنا { $count } مباراة أخرى.
       *[other] ورفضنا { $count } مباراة أخرى.
    }
restored-damaged-text = بعض حروف الملف تالفة، وقد يظهر الرمز � مكانها في أحد الأسماء.

## The rules

rules-standard = القواعد العادية
rules-title = طريقة اللعب
rules-full-rules = القواعد كاملة
rules-shown-for = القواعد المعروضة
rules-tips = نصائح للفوز
rules-tips-lead = مع كل نصيحة وضعية تثبت صحتها. العب الحفرة المحددة، أو جرّب غيرها وانظر ماذا يحدث.
rules-first-seat = الافتتاح حين تلعب أولًا
rules-second-seat = الافتتاح حين تلعب ثانيًا
rules-six-seeds = الافتتاح بست حبات في كل حفرة
rules-practice-note = هذا تدريب، ولا يُحسب فوزًا.
rules-more = معلومات مفيدة
rules-questions = أسئلة
rules-seeds =
    { $count ->
        [one] حبة واحدة في كل حفرة
        [two] حبتان في كل حفرة
        [few] { $count } حبات في كل حفرة
        [many] { $count } حبة في كل حفرة
       *[other] { $count } حبة في كل حفرة
    }
rules-random = لوح عشوائي
rules-fair = لوح عادل
rules-head-start =
    { $who ->
        [you]
            { $count ->
                [one] أفضلية حبة واحدة لصالحك
                [two] أفضلية حبتين لصالحك
                [few] أفضلية { $count } حبات لصالحك
                [many] أفضلية { $count } حبة لصالحك
               *[other] أفضلية { $count } حبة لصالحك
            }
       *[other]
            { $count ->
                [one] أفضلية حبة واحدة لصالح { $who }
                [two] أفضلية حبتين لصالح { $who }
                [few] أفضلية { $count } حبات لصالح { $who }
                [many] أفضلية { $count } حبة لصالح { $who }
               *[other] أفضلية { $count } حبة لصالح { $who }
            }
    }
rules-practice = تدريب
rules-capture-standard = الأسر فقط إذا كان في الحفرة المقابلة حبات
rules-capture-empty = الأسر حتى لو كانت الحفرة المقابلة فارغة
rules-capture-none = لا أسر أبدًا
rules-landing-standard = إذا وقعت حبتك الأخيرة في حفرة فارغة من حفرك، وكان في الحفرة المقابلة حبات، فخزّنها كلها مع حبتك. وإن كانت المقابلة فارغة، تبقى الحبة مكانها.
rules-landing-empty-capture = إذا وقعت حبتك الأخيرة في حفرة فارغة من حفرك، فخزّنها مع ما في الحفرة المقابلة. تُخزَّن حبتك حتى لو كانت المقابلة فارغة.
rules-landing-no-capture = لا أسر أبدًا: تبقى الحبة حيث تقع.
rules-landing-avalanche = إذا وقعت حبتك الأخيرة بين حبات أخرى، في أي من الصفين، فارفعها كلها وتابع التوزيع، حتى تقع الأخيرة في مخزنك أو في حفرة فارغة. لا أسر هنا.
rules-landing-oware = إذا جعلت حبتك الأخيرة في حفرة لخصمك حبتين أو ثلاثًا، فأسِر تلك الحفرة، وما قبلها مباشرة من حفر فيها حبتان أو ثلاث.
yours-upright = لك العمود الأيسر والمخزن الذي في الأسفل.
yours-across = لك الصف القريب والمخزن الذي على اليمين.
start-head-start = { rules-head-start }.
start-fair = هذا لوح عادل. حفره غير متساوية عمدًا، كي لا تكون لمن يبدأ أي ميزة.
start-random = هذا لوح عشوائي. يبدأ اللاعبان بالترتيب نفسه.
start-own = تبدأ هذه المباراة بلوح مخصّص.
start-even =
    { $count ->
        [one] لكل لاعب ست حفر، في كل منها حبة واحدة.
        [two] لكل لاعب ست حفر، في كل منها حبتان.
        [few] لكل لاعب ست حفر، في كل منها { $count } حبات.
        [many] لكل لاعب ست حفر، في كل منها { $count } حبة.
       *[other] لكل لاعب ست حفر، في كل منها { $count } حبة.
    }
brief-sowing = اختر حفرة ووزّع حباتها عكس عقارب الساعة، حبة في كل حفرة وفي مخزنك. تخطَّ مخزن خصمك.
brief-free-turn = إذا وقعت حبتك الأخيرة في مخزنك، فالعب مرة أخرى.
brief-ending = حين تفرغ حفر أحد اللاعبَين، يخزّن كل لاعب ما بقي في حفره. ويفوز من في مخزنه حبات أكثر.
brief-oware-sowing = اختر حفرة ووزّع حباتها عكس عقارب الساعة، حبة في كل حفرة. تخطَّ المخزنين والحفرة التي بدأت منها.
brief-oware-feeding = لا تترك خصمك بلا حبات: النقلة التي تأخذ صفه كله لا تأسر شيئًا، والصف الفارغ يجب إطعامه.
brief-oware-ending = يفوز من يجمع 25 حبة. وتنتهي المباراة أيضًا إذا تعذّر إطعام صف فارغ، أو تكرر اللوح نفسه. عندها يحتفظ كل لاعب بما في صفه.
rules-aim = اجمع في مخزنك حبات أكثر من خصمك.
rules-oware-aim = اجمع بالأسر 25 حبة من أصل 48. لا يدخل المخزنين إلا ما يُؤسر.
lesson-step = الخطوة { $step } من { $steps }
about-winning = الفوز
about-winning-text = يفوز من في مخزنه حبات أكثر، وإذا تساوى المخزنان فالنتيجة تعادل. ومن يجمع أكثر من نصف الحبات يحسم المباراة. يمكنك عندها متابعة اللعب أو القفز إلى النهاية.
about-controls = التحكم
about-controls-text = الحفر التي يمكنك لعبها مضاءة. اضغط على إحداها لتوزيع حباتها. ولترى أين ستقع الحبات، ضع المؤشر على الحفرة، أو اضغط عليها مطولًا.
about-house-rules = طرق أخرى للّعب
about-house-rules-text = اضغط على خصمك فوق اللوح. هناك يمكنك اختيار «الانهيار» أو «أواري». وفي «خيارات أخرى» يمكنك اختيار من يبدأ، والأفضلية، ومن 3 إلى 6 حبات في كل حفرة، وقاعدة الأسر، والترتيب العشوائي للحبات.
about-origin = أصل اللعبة
about-origin-text = «المنقلة» كلمة عربية تُطلق على عائلة كاملة من ألعاب توزيع الحبات، وهي من أقدم ألعاب الألواح التي ما زالت تُلعب. تنتشر ألعابها، مثل «أواري» و«باو»، في أفريقيا والشرق الأوسط وآسيا. أما لعبتنا هذه فاسمها «كالاه»، وقد ابتكرها ويليام جوليوس تشامبيون الابن في الولايات المتحدة في منتصف القرن العشرين. وهي التي يقصدها معظم سكان أمريكا الشمالية حين يقولون «مانكالا».
about-keys = المفاتيح
about-keys-text = اضغط رقم الحفرة، من 1 إلى 6. أو انتقل إليها بمفتاح Tab، ثم اضغط Enter أو المسافة. المفتاح «?» يعرض كل المفاتيح.
about-strength = ما مدى قوة الحاسوب؟
about-strength-text = هناك سبعة مستويات، وكل مستوى يهزم الذي قبله في معظم المرات. اللطيف يستطيع طفل صغير أن يهزمه. والكلاسيكي يحسب نقلة واحدة مسبقًا. أما الأستاذ فلا يُهزم بالقواعد العادية، بأربع حبات في كل حفرة، إذا بدأ، لأنه لا يلعب إلا نقلات ثبت أنها تحافظ على الفوز. وإذا بدأت أنت، فيمكنك هزيمته بلعب شبه مثالي، لكنه لا يضيّع أي تعادل أو فوز تتركه له.
about-no-capture = لماذا لم تأسر حبتي الأخيرة شيئًا؟
about-no-capture-text = للأسر العادي ثلاثة شروط: أن تكون الحفرة من حفرك، وأن تكون فارغة قبل حبتك الأخيرة، وأن يكون في الحفرة المقابلة حبات. ننظر إلى هذه الشروط عند نهاية التوزيع، فالحفرة التي وقعت فيها حبة سابقة من التوزيع نفسه لم تعد فارغة.
about-leftovers = هل تُحسب الحبات الباقية على اللوح؟
about-leftovers-text = نعم. حين تنتهي المباراة، تذهب إلى صاحب الحفر التي بقيت فيها.
about-empty-side = في الانهيار، ماذا لو فرغ صف في منتصف النقلة؟
about-empty-side-text = يستمر التوزيع. الصف الفارغ لا ينهي المباراة إلا بعد توقف التوزيع. وتختلف البرامج الأخرى في هذا.
about-oware-winning-text = تنتهي المباراة حين يصير في أحد المخزنين 25 حبة، أو يتعذّر إطعام صف فارغ، أو يتكرر اللوح نفسه. عندها يخزّن كل لاعب ما بقي في صفه. يفوز من في مخزنه حبات أكثر، وإذا جمع كل لاعب 24 فالنتيجة تعادل.
about-oware-origin-text = جاءت «أواري» من غرب أفريقيا، وهي اللعبة الوطنية في غانا، وتُلعب في أنحاء الكاريبي أيضًا. لها أسماء كثيرة، مثل «أوالي» و«واري». وهذه قواعد «أبابا» التي تُلعب بها البطولات.
about-oware-strength-text = هناك سبعة مستويات، وكل مستوى يهزم الذي قبله في معظم المرات. اللطيف يستطيع طفل صغير أن يهزمه. والكلاسيكي يحسب نقلة واحدة مسبقًا. أما الأستاذ فقوي جدًا، لكن لم يحلّ أحد أواري بهذه القواعد، فلم يثبت أنه لا يُهزم.
about-oware-no-capture-text = لكي تأسر، يجب أن تقع حبتك الأخيرة في صف خصمك، وأن يصير في تلك الحفرة حبتان أو ثلاث بالضبط. لا أسر في صفك أبدًا. وإذا كان الأسر سيأخذ كل حبات خصمك، فإنه لا يأخذ شيئًا.
about-oware-versions = لماذا تنتهي المباراة بطريقة مختلفة في أماكن أخرى؟
about-oware-versions-text = تختلف النوادي والبرامج في النهاية. هنا تتوقف المباراة أول مرة يتكرر فيها اللوح والدور للّاعب نفسه. وكيفما انتهت، يحتفظ كل لاعب بما في صفه. أما غيرنا فقد يتوقف لاحقًا، أو لا يحسب تلك الحبات.
opening-wins = فوز بفارق { $count }
opening-loses = خسارة بفارق { $count }
opening-title = قيمة كل نقلة أولى
opening-lead = هذه النتائج مُثبَتة. وهي صحيحة بالقواعد العادية، إذا قدّم الطرفان أفضل لعب بعد ذلك.

## The rules on a board, and the first lesson

rule-sowing = التوزيع
rule-sowing-text = اختر من حفرك حفرة فيها حبات. ارفعها كلها، ثم ضع حبة في كل مكان بعدها، عكس عقارب الساعة.
rule-sowing-moral = حبة في الحفرة 6، وحبة في مخزنك، وحبتان في الصف الآخر.
rule-stores = المخزنان
rule-stores-text = ضع حبة في مخزنك كلما مررت به، وتخطَّ مخزن خصمك. وإذا وزّعت 13 حبة أو أكثر، فإنها تدور دورة كاملة وتصل إلى الحفرة التي خرجت منها أيضًا.
rule-stores-moral = تخطّت الحبات مخزن خصمك، وتابعت طريقها إلى صفك.
rule-free-turn = الدور الإضافي
rule-free-turn-text = إذا وقعت حبتك الأخيرة في مخزنك، تلعب مرة أخرى.
rule-free-turn-moral = أربع حبات على بعد أربع خطوات من المخزن: ما زال الدور لك.
rule-capture = الأسر
rule-capture-text = إذا وقعت حبتك الأخيرة في حفرة فارغة من حفرك، وكان في الحفرة المقابلة حبات، تذهب كلها مع حبتك إلى مخزنك. وإن كانت المقابلة فارغة، تبقى الحبة مكانها.
rule-capture-moral = حبتك والحبات السبع المقابلة لها صارت لك.
rule-empty-capture = الأسر دائمًا
rule-empty-capture-text = إذا وقعت حبتك الأخيرة في حفرة فارغة من حفرك، تذهب إلى مخزنك مع ما في الحفرة المقابلة. وتذهب إليه حتى لو كانت المقابلة فارغة.
rule-empty-capture-moral = كانت الحفرة المقابلة فارغة، ومع ذلك دخلت حبتك المخزن.
rule-no-capture = بلا أسر
rule-no-capture-text = لا أسر أبدًا. إذا وقعت الحبة الأخيرة في حفرة فارغة، تبقى فيها.
rule-no-capture-moral = بقيت حبتك مكانها، وكذلك الحبات السبع المقابلة لها.
rule-relay = الانهيار
rule-relay-text = إذا وقعت حبتك الأخيرة بين حبات أخرى، في أي من الصفين، فارفعها كلها وتابع التوزيع. تتوقف حين تنتهي في مخزنك أو في حفرة فارغة. لا أسر أبدًا.
rule-relay-moral = وصلت إلى الحفرة 3، ورفعت حباتها الثلاث، وتوقفت في الحفرة 6 الفارغة.
rule-ending = النهاية
rule-ending-text = تنتهي المباراة حين يفرغ أحد الصفين بعد نقلة، أيًّا كان صاحب الدور. ويخزّن كل لاعب ما بقي في صفه.
rule-ending-moral = فرغ صفك، فجمع خصمك ما في صفه. يفوز من في مخزنه حبات أكثر.
rule-relay-ending = لا نهاية قبل توقف التوزيع
rule-relay-ending-text = الصف الفارغ لا ينهي المباراة إلا بعد توقف التوزيع. وتختلف البرامج في هذا.
rule-relay-ending-moral = فرغ صفك لحظة، لكن التوزيع عاد إليه. المباراة مستمرة.
rule-oware-sowing-text = اختر من حفرك حفرة فيها حبات. ارفعها كلها، ثم ضع حبة في كل حفرة بعدها، عكس عقارب الساعة. لا توضع أي حبة في مخزن، ولا أدوار إضافية.
rule-oware-sowing-moral = حبة في الحفرة 6، وثلاث في الصف الآخر.
rule-oware-capture-text = إذا وقعت حبتك الأخيرة في حفرة لخصمك فصار فيها حبتان أو ثلاث، تذهب حباتها إلى مخزنك.
rule-oware-capture-moral = حبتا خصمك مع حبتك الأخيرة صارت ثلاثًا.
rule-oware-chain = الأسر المتتابع
rule-oware-chain-text = بعد الأسر، انظر إلى الحفرة التي قبلها مباشرة. إن كان فيها حبتان أو ثلاث، فخذها أيضًا. تابع إلى الوراء حتى تصل إلى حفرة فيها عدد آخر، أو ينتهي صف خصمك.
rule-oware-chain-moral = توقف الأسر عند الحفرة ذات الحبات الخمس.
rule-oware-lap = الدورة الكاملة
rule-oware-lap-text = إذا وزّعت 12 حبة أو أكثر، فإنها تدور حول اللوح كله. تخطَّ الحفرة التي خرجت منها في كل مرة.
rule-oware-lap-moral = تبقى الحفرة 3 فارغة.
rule-grand-slam = الضربة الكبرى
rule-grand-slam-text = النقلة التي كانت ستأسر كل الحبات في صف خصمك اسمها «الضربة الكبرى». يمكنك لعبها، لكنها لا تأسر شيئًا.
rule-grand-slam-moral = ما زال لدى خصمك حبات يلعب بها.
rule-feeding = الإطعام
rule-feeding-text = إذا كان صف خصمك فارغًا، فعليك أن تلعب حفرة تصل إليه. وإن لم تصل أي حفرة، تنتهي المباراة وتحتفظ بما في صفك.
rule-feeding-moral = الحفرة 5 وحدها كانت تصل إلى صف خصمك.
rule-oware-ending-text = تنتهي المباراة حالما يصير في أحد المخزنين 25 حبة. ثم يخزّن كل لاعب ما بقي في صفه.
rule-oware-ending-moral = وصلت إلى 25، فالفوز لك.
rule-repetition = دوران بلا نهاية
rule-repetition-text = قد تظل آخر الحبات يطارد بعضها بعضًا بلا نهاية. لذلك تنتهي المباراة حين يظهر اللوح نفسه مرة ثانية، والدور للّاعب نفسه. هاتان الحبتان أوشكتا على إكمال دورة.
rule-repetition-moral = لكل لاعب حبة واحدة.
lesson-stores = تخطَّ مخزن الخصم
lesson-stores-done = مخزنك وحده يأخذ حبة.
lesson-free-turn = توقف في مخزنك
lesson-free-turn-done = نقلتان متتاليتان!
lesson-capture = توقف في حفرة فارغة
lesson-capture-done = الكومة لك!
lesson-ending = أفرغ صفك
lesson-ending-done = للخصم ما في صفه، لكن لديك أكثر. فزت!
lesson-goal = اجمع في مخزنك أكبر عدد من الحبات لتفوز.
lesson-your-store = مخزنك
lesson-sowing = اضغط على الحفرة المضيئة
lesson-sowing-done = تقع الحبات واحدة واحدة.
lesson-again = دورك مرة أخرى!
lesson-oware-goal = اجمع بالأسر 25 حبة لتفوز.
lesson-oware-sowing-done = حبة في كل حفرة، ولا شيء في المخزن.
lesson-oware-capture = أكمل 2 أو 3 في صف الخصم
lesson-oware-capture-done = حبتك الأخيرة تأسر الحفرة!
lesson-oware-chain = أكمل عدة حفر متجاورة
lesson-oware-chain-done = أسر متتابع: كلها لك!
lesson-feeding = أطعم صف الخصم الفارغ
lesson-feeding-done = عليك دائمًا أن تترك له نقلة.
lesson-oware-ending = اجمع 25 حبة
lesson-oware-ending-done = لكل لاعب ما في صفه. فزت!

## The ideas

idea-count-to-the-store = عُدَّ حتى المخزن
idea-nearest-first = الأقرب أولًا
idea-spoil-their-free-turn = أفسد دوره الإضافي
idea-take-the-pile = خذ الكومة
idea-guard-the-pile = احرس الكومة
idea-go-round = دُر حول اللوح
idea-keep-seeds-at-home = أبقِ حباتك عندك
idea-starve-them = جوّع خصمك
idea-go-out-ahead = أنهِ اللعب متقدمًا
idea-ride-the-relay = اتبع السلسلة
idea-block-their-relay = اقطع سلسلة خصمك
idea-take-two-or-three = خذ حبتين أو ثلاثًا
idea-take-a-chain = خذها بالتتابع
idea-guard-ones-and-twos = احرس الحبة والحبتين
idea-take-aim = صوّب نحو الهدف
idea-build-a-big-pit = ابنِ كومة كبيرة
idea-keep-moves-in-hand = ادّخر نقلاتك
habit-count-to-the-store = قبل كل نقلة، ابحث عن حفرة تنتهي حباتها في مخزنك.
habit-nearest-first = إذا كان لديك أكثر من دور إضافي، فابدأ بالحفرة الأقرب إلى مخزنك.
habit-spoil-their-free-turn = عُدَّ حبات خصمك أيضًا. حبة واحدة قد تفسد دورًا إضافيًا.
habit-take-the-pile = انظر أولًا إلى حفرك الفارغة. هل تنتهي نقلة في إحداها؟
habit-guard-the-pile = تفقّد كل كومة لك تقابلها حفرة فارغة. هل يستطيع خصمك الوصول إليها؟
habit-go-round = عُدَّ خطوات الكومة الكبيرة حول اللوح كله. فقد تعود إلى حفرة فارغة.
habit-keep-seeds-at-home = الحبات التي توزّعها بعد مخزنك قد لا تعود أبدًا.
habit-starve-them = حين يكاد صف خصمك يفرغ، لا تعطه شيئًا.
habit-go-out-ahead = قرب النهاية، احسب من سيفوز لو فرغ صفك.
habit-ride-the-relay = تتبّع رفعات كل حفرة لتعرف أيها تنتهي في مخزنك.
habit-block-their-relay = قبل أن تنهي دورك، انظر هل لدى خصمك سلسلة طويلة.
habit-take-two-or-three = ابحث عن حفر خصمك التي فيها حبة أو حبتان. هل تنتهي إحدى نقلاتك هناك؟
habit-take-a-chain = حين تتجاور لدى خصمك حفر فيها حبة أو حبتان، توقف في أبعدها.
habit-guard-ones-and-twos = قبل كل نقلة، تفقّد حفرك التي فيها حبة أو حبتان. إلى أيها يستطيع خصمك الوصول؟
habit-take-aim = إن لم تجد ما تأسره، فابحث عن نقلة تهدد بالأسر.
habit-build-a-big-pit = دع إحدى حفرك تكبر. يمكنها أن تدور حول اللوح وتأسر في حفر خصمك الفارغة.
habit-keep-moves-in-hand = العب نقلات صغيرة داخل صفك، ودع نقلات خصمك تنفد أولًا.
habit-next = تدرّب الآن على: { $idea }
habit-lately =
    { $count ->
        [zero] في مبارياتك الأخيرة لم تفتك هذه الفكرة أي مرة.
        [one] في مبارياتك الأخيرة فاتتك هذه الفكرة مرة واحدة.
        [two] في مبارياتك الأخيرة فاتتك هذه الفكرة مرتين.
        [few] في مبارياتك الأخيرة فاتتك هذه الفكرة { $count } مرات.
        [many] في مبارياتك الأخيرة فاتتك هذه الفكرة { $count } مرة.
       *[other] في مبارياتك الأخيرة فاتتك هذه الفكرة { $count } مرة.
    }
habit-before =
    { $count ->
        [zero] وقبل ذلك لم تفتك.
        [one] وقبل ذلك فاتتك مرة واحدة.
        [two] وقبل ذلك فاتتك مرتين.
        [few] وقبل ذلك فاتتك { $count } مرات.
        [many] وقبل ذلك فاتتك { $count } مرة.
       *[other] وقبل ذلك فاتتك { $count } مرة.
    }
habit-too-soon = العب بضع مباريات أخرى لترى الفرق.
habit-better = مستواك يتحسن!
habit-worse = لم يتحسن مستواك بعد.
habit-same = لا تغيير بعد.

## Tips and openings

tip-count-first-text = عُدَّ الخطوات من كل حفرة إلى مخزنك. الحفرة التي حباتها بعدد خطواتها تمامًا تعطيك دورًا إضافيًا. ابحث عنها قبل أي شيء.
tip-count-first-moral = وقعت الحبة الأخيرة في مخزنك، فلك دور إضافي. لا فوز هنا بأي نقلة أخرى.
tip-nearest-first-text = إذا كان لديك أكثر من دور إضافي، فابدأ بالحفرة الأقرب إلى مخزنك. فالأبعد تضع حبة في الحفر الأقرب، وتفسدها.
tip-nearest-first-moral = دور إضافي بعد دور إضافي! أي بداية أخرى تضيّع الفوز.
tip-spoil-their-free-turn-text = عُدَّ حبات خصمك أيضًا. إذا كانت لديه حفرة ستنتهي حباتها في مخزنه، فضع فيها حبة. عندها ستتجاوز المخزن.
tip-spoil-their-free-turn-moral = صار في حفرة خصمك حبة زائدة. لا فوز هنا بأي نقلة أخرى.
tip-empty-pits-text = حفرك الفارغة مصائد. ابحث عن واحدة تقابلها كومة، ثم عن نقلة تنتهي فيها.
tip-empty-pits-moral = ترك خصمك كومة أمام حفرتك الفارغة. لا فوز هنا بأي نقلة أخرى.
tip-big-pile-text = حفر خصمك الفارغة مصائد أيضًا، والكومة الكبيرة هدف يغريه. حرّكها إذا كان يستطيع الوصول إلى الحفرة المقابلة. لكن توزيعها يغذّي صفه، فقارن بين ما تهديه وما تنقذه.
tip-big-pile-moral = أهديت بعض الحبات، لكن الكومة كلها كانت ستضيع. كل نقلة أخرى تخسر.
tip-go-round-text = قد تدور الكومة الكبيرة حول اللوح وتعود إلى حفرة فارغة من حفرك. وفي طريقها تضع حبة في الحفرة المقابلة، فتجد دائمًا ما تأسره.
tip-go-round-moral = إذا وزّعت 13 حبة، تنتهي دائمًا في الحفرة التي بدأت منها. لا فوز هنا بأي نقلة أخرى.
tip-keep-seeds-at-home-text = ما يبقى في صفك عند النهاية فهو لك. لذلك العب نقلات صغيرة لا تخرج من صفك، واترك الكومة ما دامت في أمان.
tip-keep-seeds-at-home-moral = بقيت كومتك عندك، وخصمك مضطر إلى اللعب. لا فوز هنا بأي نقلة أخرى.
tip-count-the-ending-text = حين يكاد صف خصمك يفرغ، لا تعطه شيئًا. سيضطر إلى لعب آخر حباته، فتجمع أنت كل حباتك. وقد يكون هذا أثمن من حبة في المخزن.
tip-count-the-ending-moral = الآن سيضطر خصمك إلى إفراغ صفه، فتجمع ما في صفك وتفوز. لو لعبت الحفرة 6 لخسرت.
tip-go-out-ahead-text = إذا أفرغت صفك، أخذ خصمك كل ما في صفه، فاحسب أولًا. إن كان سيبقى لديك أكثر منه، فأنهِ المباراة قبل أن يلحق بك.
tip-go-out-ahead-moral = جمع خصمك ما في صفه، لكنه لا يكفي. أي بداية أخرى تخسر.
tip-ride-the-relay-text = في الانهيار، إذا وقعت الحبة الأخيرة بين حبات أخرى، تُرفع كلها ويستمر التوزيع. تتبّع رفعات كل حفرة، واختر حفرة تنتهي سلسلتها في مخزنك.
tip-ride-the-relay-moral = انتهت السلسلة في مخزنك، فلك دور إضافي. لا فوز هنا بأي نقلة أخرى.
tip-block-their-relay-text = في الانهيار، قد يكفي دور طويل واحد للفوز. قبل أن تنهي دورك، انظر هل لدى خصمك سلسلة تنتهي في مخزنه. حبة واحدة قد تقطعها.
tip-block-their-relay-moral = لم تعد سلسلة خصمك تنتهي في مخزنه. لا فوز هنا بأي نقلة أخرى.
tip-take-two-or-three-text = كل حفرة في صف خصمك فيها حبة أو حبتان هي هدف. عُدَّ حبات كل حفرة من حفرك، وانظر هل تنتهي عند هدف.
tip-take-two-or-three-moral = كنت تحتاج إلى هذه الحبات الثلاث. لا فوز هنا بأي نقلة أخرى.
tip-take-a-chain-text = الحفر المتجاورة التي فيها حبة أو حبتان تسقط معًا. توقف في أبعدها، وخذها كلها.
tip-take-a-chain-moral = كان لا بد من أسرها كلها. لا فوز هنا بأي نقلة أخرى.
tip-guard-ones-and-twos-text = حفرك التي فيها حبة أو حبتان أهداف لخصمك. انقل حبات الهدف، أو أكملها إلى ثلاث، أو أضف حبة إلى الحفرة التي تصوّب نحوه.
tip-guard-ones-and-twos-moral = لم يعد لدى خصمك ما يأسره. لا فوز هنا بأي نقلة أخرى.
tip-take-aim-text = حين لا تجد ما تأسره، مهّد للأسر. أضف حبة إلى حفرة لتصل إلى هدف، أو ضع حبة في مكان تصل إليه حفرك بالفعل.
tip-take-aim-moral = الحفرة 5 تصوّب نحو تلك الحبة، والحفرة 4 نحو الحفرة التي قد تهرب إليها. لا فوز هنا بأي نقلة أخرى.
tip-build-a-big-pit-text = دع إحدى حفرك تكبر حتى 12 حبة أو أكثر. دورتها الأولى تضع حبة في كل حفرة فارغة لخصمك، والثانية تجعلها حبتين.
tip-build-a-big-pit-moral = أربع حفر فارغة صارت أسرًا متتابعًا لثماني حبات، وبه تفوز بالمباراة.
tip-keep-moves-in-hand-text = في آخر المباراة، من تنفد نقلاته الصغيرة يضطر إلى إعطاء حباته. العب النقلة التي تترك لك أكبر عدد من النقلات الصغيرة.
tip-keep-moves-in-hand-moral = تحريك الحبة الأمامية أولًا يفسح المجال للبقية. لا فوز هنا بأي نقلة أخرى.
tip-open-with-three = ابدأ بالحفرة 3
tip-open-with-three-text = الحفرة 3 تعطيك دورًا إضافيًا فورًا. العب بعدها الحفرة 6، ومع أفضل لعب من الطرفين تفوز بفارق 8. لا يوجد افتتاح آخر بهذه القوة.
tip-open-with-three-moral = حبتان في المخزن، وحفرتان فارغتان جاهزتان للأسر.
tip-first-turn = دورك الأول: 3 ثم 6
tip-first-turn-text = خذ الدور الإضافي، ثم أفرغ الحفرة 6. الآن تنتهي فيها حبات حفرتك رقم 2، وتهدد بأسر الحبات الخمس المقابلة.
tip-first-turn-moral = مع أفضل لعب، تفوز بفارق 8.
tip-after-best-reply = إذا لعب خصمك 2 ثم 1
tip-after-best-reply-text = هذا أفضل رد: فهو يحرّك الكومة التي هددتها. وزّع الحفرة 4، فتخزّن حبة وتضع أخرى في الحفرة 6 من أجل دور إضافي لاحقًا.
tip-after-best-reply-moral = مع أفضل لعب، يبقى الفوز لك بفارق 8.
tip-after-loose-reply = إذا ترك خصمك الكومة
tip-after-loose-reply-text = هنا لعب خصمك 2 ثم 5. في حفرتك رقم 2 الآن خمس حبات تعطيك دورًا إضافيًا. خذ دورًا آخر من الحفرة 6، ثم العب الحفرة 1 لتأسر.
tip-after-loose-reply-moral = ثماني حبات في دور واحد. مع أفضل لعب، تفوز بفارق 12.
tip-against-three-six = الرد على 3 ثم 6
tip-against-three-six-text = هذه أقوى بداية، وهي تهدد حفرتك رقم 1. خذ الدور الإضافي من الحفرة 2، ثم أخرج الكومة من الحفرة 1.
tip-against-three-six-moral = لا يوجد أفضل من هذا، فانتظر هفوة: اللعب المثالي يهزمك بفارق 8.
tip-against-three-four = الرد على 3 ثم 4
tip-against-three-four-text = لديك دَوْران إضافيان. العب الحفرة 3 أولًا لأنها أقرب إلى مخزنك، ثم الحفرة 2. واختم بإفراغ الحفرة 6.
tip-against-three-four-moral = ثلاث حبات في المخزن. النتيجة متقاربة: اللعب المثالي يهزمك بفارق 2.
tip-against-six = الرد على 6
tip-against-six-text = في حفرتك رقم 2 الآن خمس حبات، فالدور الإضافي منها لا من الحفرة 3. العب بعدها الحفرة 5.
tip-against-six-moral = لا يوجد أفضل من هذا. اللعب المثالي يهزمك بفارق 4.
tip-against-four = الرد على 4
tip-against-four-text = فوّت خصمك دوره الإضافي. خذ دورك الإضافي من الحفرة 3، ثم وزّع الحفرة 5.
tip-against-four-moral = صار التفوق لك. مع أفضل لعب، تفوز بفارق 2.
tip-six-seeds-first = حين تلعب أولًا: 1 ثم 3
tip-six-seeds-first-text = بست حبات، يستطيع من يبدأ أن يفوز بفارق 4. خذ الدور الإضافي من الحفرة 1، ثم وزّع الحفرة 3، لا 4 أو 5 أو 6، فهي تضيّع عليك الفوز.
tip-six-seeds-first-moral = مع أفضل لعب، تفوز بفارق 4.
tip-six-seeds-second = الرد على 1 ثم 3
tip-six-seeds-second-text = بست حبات، لا توجد بداية أقوى من هذه. ردّ بالحفرة 4، فهي تُبقي الفارق أصغر ما يمكن.
tip-six-seeds-second-moral = انتظر هفوة: اللعب المثالي يهزمك بفارق 4.

## Review, analysis, the solver and puzzles

study-played = الملعوبة
study-better = أفضل
study-graph = لمن كان الفوز مع أفضل لعب، نقلة بنقلة
study-graph-title = الفائز المتوقع، نقلة بنقلة
study-numbers = عرض النقاط
study-ideas = الأفكار
study-off-the-line = اضغط «من البداية»، ثم جرّب الحفرة المحددة.
study-skipped = كانت المباراة محسومة، فتم تخطي هذه النقلة. لا تقييم لها.
study-skipped-move = تم تخطيها
study-next-moment = التالي
study-show-me = أرني
study-try-it = جرّب بنفسك
study-analyse = تحليل من هنا
study-replay-note = تنقّل بين النقلات، أو اطلب تقييمها كلها.
study-unfinished = مباراة غير منتهية
study-show-answer = عرض الإجابة
study-play-on = اللعب من هنا
study-back-to-review = العودة إلى المراجعة
study-play-easiest = هيا نلعب!
study-skip = تخطَّ
study-nothing-due = لا تدريب اليوم. تظهر هنا أخطاؤك في مبارياتك ضد الحاسوب. وكل خطأ تتخطاه أو لا تصححه يعود في يوم آخر.
study-analysing = جارٍ التحليل…
study-game-over = انتهت المباراة.
study-copy-board = نسخ لوح
study-paste = لصق
study-paste-label = الصق وضعية أو نقلات أو رابطًا
study-paste-note = يمكن رسم اللوح في أسطر، أو كتابته في 14 عددًا: حفرك من 1 إلى 6، ثم مخزنك، ثم حفر خصمك ومخزنه. أما النقلات فلكل منها رقم واحد أو حرف واحد، من وضعية البداية المعتادة.
study-load = تحميل
study-solve = إيجاد الحل
study-undo-edit = تراجع عن التعديل
study-undo-typing = تراجع
study-to-move = لمن الدور؟
study-steps = الخطوات
study-play-computer = العب ضد الحاسوب
study-new-board = لوح جديد
edit-help-pit = اكتب الأعداد بالترتيب. لكتابة 10 أو أكثر، المس الحفرة أولًا.
edit-help-next = اكتب العدد، ثم اضغط «{ edit-next }».
edit-total-differs = { seeds }، لا { $expected }
edit-next = التالي
edit-erase = مسح
edit-keypad = لوحة الأرقام
study-fetching = جارٍ تحميل الألغاز…
study-not-fetched = تعذّر تحميل الألغاز. تحقق من اتصالك.
study-no-puzzle = اللغز غير موجود
study-no-puzzle-text = المباراة التي في هذا الرابط منتهية.
study-own-position = لغز
study-packs = مجموعات الألغاز
study-solved = حللت اللغز!
study-solved-label = محلول
study-shown = هذا هو الحل.
study-show-solution = عرض الحل
study-next-puzzle = اللغز التالي
study-again = حلّه مرة أخرى
diagram-try = جرّب الحفرة { $pit }.
diagram-next = والآن الحفرة { $pit }.
margin-proven = الفارق المُثبَت { $margin }
margin-estimated = الفارق التقديري { $margin }
move-title =
    { $who ->
        [you] النقلة { $number }: لعبت الحفرة { $pit }
       *[other] النقلة { $number }: الحفرة { $pit } لدى { $who }
    }
move-skipped = النقلة { $number }: تم تخطيها
pit = الحفرة { $pit }
line-after = بعد الحفرة { $pit }
line-best = الحفرة { $pit }، ثم أفضل لعب
line-likely = الحفرة { $pit }، ثم اللعب المرجّح
retry-title = النقلة { $number } من جديد
retry-task = في المباراة لُعبت الحفرة { $pit }. ابحث عن نقلة أفضل.
practice-mended =
    { $count ->
        [one] صححت خطأ واحدًا.
        [two] صححت خطأين.
        [few] صححت { $count } أخطاء.
        [many] صححت { $count } خطأ.
       *[other] صححت { $count } خطأ.
    }
practice-coming-back =
    { $count ->
        [one] سنعود غدًا إلى خطأ واحد.
        [two] سنعود غدًا إلى خطأين.
        [few] سنعود غدًا إلى { $count } أخطاء.
        [many] سنعود غدًا إلى { $count } خطأ.
       *[other] سنعود غدًا إلى { $count } خطأ.
    }
practice-done = هذا كل شيء لليوم.
practice-left = الباقي: { $count }
practice-right-first-time = أصبت من أول محاولة، فلن نعود إليه.
practice-comes-back = لم تكن أول محاولة، فسنعود إليه غدًا.
plan-step = الخطوة { $number }: الحفرة { $pit }
edit-empty-row = يجب أن يكون في كل صف حبة على الأقل، وإلا فالمباراة منتهية.
edit-oware-over = هذه المباراة منتهية: في أحد المخزنين ما يكفي للفوز، أو ليس لصاحب الدور أي نقلة.
edit-too-many-seeds = الحبات كثيرة جدًا: عددها في هذا اللوح { $count }، والحد الأقصى { $most }.
edit-swollen-store = هل { $count } صحيح؟ بعد مخزن فيه أقل من 10، اضغط «{ edit-next }».
edit-wrong-length =
    { $count ->
        [zero] لا أعداد هنا، واللوح يحتاج إلى 14 عددًا، أو 12 دون المخزنين.
        [one] هنا عدد واحد، واللوح يحتاج إلى 14، أو 12 دون المخزنين.
        [two] هنا عددان، واللوح يحتاج إلى 14، أو 12 دون المخزنين.
        [few] هنا { $count } أعداد، واللوح يحتاج إلى 14، أو 12 دون المخزنين.
        [many] هنا { $count } عددًا، واللوح يحتاج إلى 14، أو 12 دون المخزنين.
       *[other] هنا { $count } عدد، واللوح يحتاج إلى 14، أو 12 دون المخزنين.
    }
edit-not-a-digit = «{ $key }» ليس جزءًا من عدد.
edit-past-the-end = هذا عدد زائد: اللوح ينتهي هنا.
read-stores-last = قرأنا كل مخزن بعد صفه.
read-stores-first = قرأنا كل مخزن قبل صفه.
read-pits-alone = قرأنا حفرك في السطر الأول.
read-drawn = قرأناه كما رُسم، وحفرك في الأسفل.
reread-stores-first = وضع المخزن قبل الصف
reread-stores-last = وضع المخزن بعد الصف
reread-pits-alone = حفري في السطر الأول
reread-drawn = قراءته كما رُسم
note-after-idea = :{" "}
note-after-guess = ، على الأرجح:{" "}
solver-lead = انسخ اللوح من مباراتك في الدردشة، واعرف أفضل دور.
solver-analyse = استكشف أي وضعية على لوح التحليل
solver-capture = الأسر
solver-how = طريقة الاستخدام
solver-choose = اختر قواعد مباراتك: الأسر أو الانهيار أو أواري.
solver-copy = انسخ الأعداد. حفرك في العمود الأيسر بدءًا من الأعلى، ومخزنك في الأسفل.
solver-follow = اضغط «إيجاد الحل»، والعب الخطوات بالترتيب. ثم اضغط «تم»، وانسخ اللوح مجددًا حين يعود دورك.
solver-whose-turn =
    { $who ->
        [you] دورك
       *[other] دور { $who }
    }
solver-next-board = حين يعود دورك، انسخ الأعداد الجديدة.
solver-next-step = الخطوة التالية
solver-done = تم
solver-all-done = تم الكل
solver-edit = تعديل
solver-back-to-steps = العودة إلى الخطوات
share-for = الرابط يفتح
share-analysis = هذا التحليل
share-practice = مباراة من هنا
share-practice-note = من يفتحه يلعب على هذا اللوح ضد الحاسوب، للتدريب.
share-computer-starts = يبدأ الحاسوب اللعب.

## The best turn

plan-best =
    { $who ->
        [you] أفضل دور
       *[other] أفضل دور لدى { $who }
    }
plan-richest =
    { $who ->
        [you] الدور الذي يخزّن أكثر
       *[other] الدور الذي يخزّن أكثر لدى { $who }
    }
plan-winning =
    { $who ->
        [you] دور يحقق الفوز
       *[other] دور يحقق فوز { $who }
    }
plan-likely =
    { $who ->
        [you] أفضل دور على الأرجح
       *[other] أفضل دور لدى { $who } على الأرجح
    }
plan-done =
    { $who ->
        [you]
            { $count ->
                [zero] تم: لم تخزّن شيئًا.
                [one] تم: خزّنت حبة واحدة.
                [two] تم: خزّنت حبتين.
                [few] تم: خزّنت { $count } حبات.
                [many] تم: خزّنت { $count } حبة.
               *[other] تم: خزّنت { $count } حبة.
            }
       *[other]
            { $count ->
                [zero] تم: لم يزد مخزن { $who } شيئًا.
                [one] تم: زاد مخزن { $who } حبة واحدة.
                [two] تم: زاد مخزن { $who } حبتين.
                [few] تم: زاد مخزن { $who } { $count } حبات.
                [many] تم: زاد مخزن { $who } { $count } حبة.
               *[other] تم: زاد مخزن { $who } { $count } حبة.
            }
    }
plan-stores =
    { $count ->
        [zero] هذا الدور لا يخزّن أي حبة.
        [one] هذا الدور يخزّن حبة واحدة.
        [two] هذا الدور يخزّن حبتين.
        [few] هذا الدور يخزّن { $count } حبات.
        [many] هذا الدور يخزّن { $count } حبة.
       *[other] هذا الدور يخزّن { $count } حبة.
    }
plan-proven-win =
    { $who ->
        [you] هذا فوز مُثبَت: لديك أكثر من النصف.
       *[other] هذا فوز مُثبَت: لدى { $who } أكثر من النصف.
    }
plan-unproven = لم يثبت بعد أنه أفضل دور.
plan-searching = ما زال البحث جاريًا عن دور أفضل…
margins-proven = على كل حفرة الفارق النهائي لصاحب الدور مع أفضل لعب. كل الأرقام مُثبَتة.
margins-estimated = على كل حفرة الفارق النهائي لصاحب الدور مع أفضل لعب. الأرقام التي بجانبها ≈ تقديرية.

## Who stands better

outlook-draw = مع أفضل لعب، النتيجة تعادل.
outlook-win =
    { $who ->
        [you] مع أفضل لعب، الفوز لك بفارق { $count }.
       *[other] مع أفضل لعب، الفوز من نصيب { $who } بفارق { $count }.
    }
outlook-win-at-least =
    { $who ->
        [you] مع أفضل لعب، الفوز لك بفارق { $count } على الأقل.
       *[other] مع أفضل لعب، الفوز من نصيب { $who } بفارق { $count } على الأقل.
    }
outlook-level = غير مُثبَت: تبدو المباراة متكافئة.
outlook-ahead =
    { $who ->
        [you] غير مُثبَت: يبدو أنك في المقدمة بفارق { $count } تقريبًا.
       *[other] غير مُثبَت: يبدو أن { $who } في المقدمة بفارق { $count } تقريبًا.
    }

## The coach's remark on a move

your-opponent = خصمك
remark-only-move = الحفرة { $pit } هي النقلة الوحيدة.
remark-all-the-same = كل النقلات هنا تؤدي إلى النتيجة نفسها.
good-free-turn =
    { $who ->
        [you] حبات الحفرة { $pit } تنتهي في مخزنك، فتعطي دورًا إضافيًا.
       *[other] حبات الحفرة { $pit } تنتهي في مخزن { $who }، فتعطي دورًا إضافيًا.
    }
good-run = الحفرة { $pit } تبدأ أدوارًا إضافية متتالية.
good-run-in-order = العب الحفرة { $pit } أولًا، فيبقى الدور الإضافي الذي خلفها ممكنًا.
good-run-later = { remark-turn } يمهّد لدور إضافي لاحقًا.
good-spoils = { remark-turn } يضع حبة تفسد دورًا إضافيًا.
good-denies-run =
    { $foe ->
        [you] { remark-turn } يقلل أدوارك الإضافية.
       *[other] { remark-turn } يقلل أدوار { $foe } الإضافية.
    }
good-denies-run-later =
    { $foe ->
        [you] { remark-turn } يمنعك من التمهيد لدور إضافي.
       *[other] { remark-turn } يمنع { $foe } من التمهيد لدور إضافي.
    }
good-captures = حبات الحفرة { $pit } تنتهي في حفرة فارغة، وتأسر الكومة المقابلة.
good-captures-after-free-turn = الحفرة { $pit } تعطي دورًا إضافيًا يؤدي إلى أسر.
good-goes-round = حبات الحفرة { $pit } تدور حتى حفرة فارغة، وتأسر الكومة المقابلة.
good-threatens = { remark-turn } يهدد بالأسر.
good-captures-later = { remark-turn } قد يؤدي إلى أسر في الدور التالي.
good-rescues =
    { $who ->
        [you] { remark-turn } ينقذ كومتك من الأسر.
       *[other] { remark-turn } ينقذ كومة { $who } من الأسر.
    }
good-denies-capture =
    { $who ->
        [you] { remark-turn } يبقي كومتك بعيدة عن الخطر.
       *[other] { remark-turn } يبقي كومة { $who } بعيدة عن الخطر.
    }
good-denies-capture-later =
    { $foe ->
        [you] { remark-turn } يمنعك من التمهيد للأسر.
       *[other] { remark-turn } يمنع { $foe } من التمهيد للأسر.
    }
good-stays-home = { remark-turn } لا يعطي الصف الآخر أي حبة.
good-feeds-less = { remark-turn } يعطي الصف الآخر حبات أقل.
good-feeds-less-later = { remark-turn } يمنع ذهاب هدية أكبر إلى الصف الآخر لاحقًا.
good-sweeps =
    { $who ->
        [you] { remark-turn } يحفظ حبات في صفك، لتجمعها في النهاية.
       *[other] { remark-turn } يحفظ حبات في صف { $who }، لتُجمع في النهاية.
    }
good-lasts =
    { $who ->
        [you] { remark-turn } يجعل صفك يصمد مدة أطول.
       *[other] { remark-turn } يجعل صف { $who } يصمد مدة أطول.
    }
good-starves = { remark-turn } لا يعطي الصف الآخر شيئًا، فيفرغ ذلك الصف أولًا.
good-goes-out =
    { $who ->
        [you] { remark-turn } يفرغ صفك في الوقت المناسب للفوز.
       *[other] { remark-turn } يفرغ صف { $who } في الوقت المناسب للفوز.
    }
good-relays-again =
    { $who ->
        [you] الحفرة { $pit } تبدأ دورًا طويلًا يظل يملأ مخزنك.
       *[other] الحفرة { $pit } تبدأ دورًا طويلًا يظل يملأ مخزن { $who }.
    }
good-relays =
    { $who ->
        [you] سلسلة الحفرة { $pit } تمر بمخزنك، وتضيف إليه.
       *[other] سلسلة الحفرة { $pit } تمر بمخزن { $who }، وتضيف إليه.
    }
good-relays-later =
    { $who ->
        [you] { remark-turn } يمهّد لسلسلة في دورك التالي.
       *[other] { remark-turn } يمهّد لسلسلة في دور { $who } التالي.
    }
good-denies-relay =
    { $foe ->
        [you] { remark-turn } يترك لك سلسلة أضعف.
       *[other] { remark-turn } يترك أمام { $foe } سلسلة أضعف.
    }
good-relays-home = الحفرة { $pit } ترفع كل كومة تقف عندها، حتى تنتهي في المخزن بدور إضافي.
good-takes = الحفرة { $pit } تكمل حبتين أو ثلاثًا في الصف الآخر، وتأسرها.
good-takes-chain = الحفرة { $pit } تأسر بالتتابع حفرًا فيها حبتان أو ثلاث.
good-takes-after-lap = في الحفرة { $pit } ما يكفي لتدور دورة كاملة وتأسر.
good-aims = الحفرة { $pit } تهدد بالأسر.
good-aims-later = الحفرة { $pit } قد تؤدي إلى أسر قريب.
good-guards = الحفرة { $pit } تمنع الأسر الذي كان قادمًا.
good-leaves-no-target = الحفرة { $pit } تترك حبات أقل عرضة للأسر.
good-guards-later = الحفرة { $pit } تتجنب أسرًا يأتي بعد بضع نقلات.
good-builds-big-pit = الحفرة { $pit } تترك الكومة الكبيرة تنمو.
good-keeps-moves = الحفرة { $pit } تترك نقلات صغيرة أكثر للانتظار.
good-deep = هذه نقلة عميقة: ما تكسبه الحفرة { $pit } لا يظهر إلا بعد وقت طويل.
bad-free-turn = الحفرة { $pit } تضيّع دورًا إضافيًا.
bad-run = الحفرة { $pit } تضيّع بعض الأدوار الإضافية.
bad-run-later = الحفرة { $pit } تضيّع فرصة التمهيد لدور إضافي.
bad-spoils =
    { $foe ->
        [you] { remark-turn } يعطيك فرصة الوصول إلى المخزن واللعب مجددًا.
       *[other] { remark-turn } يعطي { $foe } فرصة الوصول إلى المخزن واللعب مجددًا.
    }
bad-denies-run-later =
    { $foe ->
        [you] { remark-turn } يعطيك فرصة التمهيد لدور إضافي.
       *[other] { remark-turn } يعطي { $foe } فرصة التمهيد لدور إضافي.
    }
bad-captures = الحفرة { $pit } تضيّع فرصة أسر.
bad-goes-round = الحفرة { $pit } تضيّع فرصة الدوران حول اللوح للأسر.
bad-threatens = الحفرة { $pit } تضيّع فرصة التمهيد للأسر.
bad-rescues =
    { $who ->
        [you] { remark-turn } يعطي { $foe } فرصة أسر كومتك.
       *[other]
            { $foe ->
                [you] { remark-turn } يعطيك فرصة أسر كومة { $who }.
               *[other] { remark-turn } يعطي { $foe } فرصة أسر كومة { $who }.
            }
    }
bad-denies-capture-later =
    { $foe ->
        [you] { remark-turn } يعطيك فرصة التمهيد للأسر.
       *[other] { remark-turn } يعطي { $foe } فرصة التمهيد للأسر.
    }
bad-stays-home = { remark-turn } يعطي الصف الآخر أكثر من اللازم.
bad-feeds-less-later = الحفرة { $pit } تؤدي إلى هدية أكبر للصف الآخر.
bad-sweeps =
    { $who ->
        [you] الحفرة { $pit } لا تترك في صفك ما يكفي لتجمعه في النهاية.
       *[other] الحفرة { $pit } لا تترك في صف { $who } ما يكفي للجمع في النهاية.
    }
bad-lasts =
    { $who ->
        [you] بعد الحفرة { $pit }، يفرغ صفك قبل الأوان.
       *[other] بعد الحفرة { $pit }، يفرغ صف { $who } قبل الأوان.
    }
bad-starves = الحفرة { $pit } تضيّع أفضل طريقة لجعل الصف الآخر يفرغ.
bad-goes-out = الحفرة { $pit } تضيّع طريقة أسرع لإنهاء المباراة.
bad-relays = الحفرة { $pit } تضيّع سلسلة تخزّن أكثر.
bad-relays-later = الحفرة { $pit } تضيّع فرصة التمهيد لسلسلة.
bad-denies-relay =
    { $foe ->
        [you] { remark-turn } يترك لك سلسلة تخزّن الكثير.
       *[other] { remark-turn } يترك أمام { $foe } سلسلة تخزّن الكثير.
    }
bad-guards =
    { $foe ->
        [you] الحفرة { $pit } تترك حفرة فيها حبة أو حبتان يمكنك أسرها.
       *[other] الحفرة { $pit } تترك حفرة فيها حبة أو حبتان بإمكان { $foe } أسرها.
    }
bad-guards-later =
    { $foe ->
        [you] الحفرة { $pit } تعطيك فرصة الأسر بعد بضع نقلات.
       *[other] الحفرة { $pit } تعطي { $foe } فرصة الأسر بعد بضع نقلات.
    }
bad-builds-big-pit = الحفرة { $pit } تضيّع فرصة بناء كومة كبيرة.
bad-keeps-moves = الحفرة { $pit } تستهلك نقلات صغيرة كان الأفضل ادّخارها.
bad-deep = هذه نقلة عميقة: ما تخسره الحفرة { $pit } لا يظهر إلا بعد وقت طويل.
remark-turn =
    { $turn ->
        [run] الدور الذي يبدأ بالحفرة { $pit }
       *[single] توزيع الحفرة { $pit }
    }

## Hints

hint-deep = هذه وضعية عميقة، لكن الحفرة { $pit } تبدو الأفضل.

## A review

review-accuracy-explained = أفضل لعب ينال 100%. والاختيار العشوائي ينال نحو 10%.
review-unproven = غير مُثبَت
review-mistake = خطأ
review-blunder = خطأ كبير
review-best = الأفضل
review-good = جيدة
review-only-move = كانت النقلة الوحيدة.
review-none-better = لم تكن هناك نقلة أفضل.
review-seems-best = لم نجد نقلة أفضل.
review-seems-slip = يبدو أن هناك نقلة أفضل، لكن الخسارة قليلة.
review-decided = كانت المباراة محسومة.
review-too-deep = هذه النقلة أعمق من أن نتأكد منها.
review-changed = غيّرت هذه النقلة الفائز المتوقع.
review-slip = لم تكن الأفضل، لكنها لم تغيّر الفائز المتوقع.
review-unchanged = لم تغيّر هذه النقلة الفائز المتوقع.
review-later = معظم ذلك يظهر لاحقًا.
review-compared = مع أفضل لعب، { $better }، و{ $played }.
pit-draws = الحفرة { $pit } تحقق التعادل
pit-wins = الحفرة { $pit } تفوز بفارق { $count }
pit-loses = الحفرة { $pit } تخسر بفارق { $count }
pit-level = الحفرة { $pit } تبدو نتيجتها متكافئة
pit-seems-to-win = الحفرة { $pit } تبدو فائزة بفارق { $count } تقريبًا
pit-seems-to-lose = الحفرة { $pit } تبدو خاسرة بفارق { $count } تقريبًا
review-starting = نراجع المباراة…
review-progress = نراجع المباراة… { $percent }%
review-deeper = نبحث أعمق… { $percent }%
accuracy-none =
    { $who ->
        [you] لم تكن أمامك خيارات حقيقية تكفي لحساب الدقة.
       *[other] لم تكن أمام { $who } خيارات حقيقية تكفي لحساب الدقة.
    }
accuracy-of =
    { $who ->
        [you] الدقة { $percent }%. لعبت مثل { $level }.
       *[other] الدقة { $percent }%. أداء { $who } يشبه أداء { $level }.
    }

review-well-played = أحسنت!
review-missed-free-turn = ضاع دور إضافي
review-find-win = كانت هنا نقلة تحقق الفوز.
review-find-draw = كانت هنا نقلة تحقق التعادل.
review-find-better = كانت هنا نقلة أفضل.
review-seems-better = يبدو أن هنا نقلة أفضل.
review-moment = { $number } من { $count }
review-line-played = النقلة الملعوبة
review-line-better = النقلة الأفضل
review-practise = تدرّب على الفكرة

## A review's story

story-look-deeper = بحث أعمق
story-still-unproven = حتى البحث الأعمق لم يستطع إثبات ذلك.
story-probably-turned = انقلبت المباراة على الأرجح في النقلة { $number }.
story-missed-win =
    { $who ->
        [you] ضاعت منك فرصة فوز في النقلة { $number }.
       *[other] ضاعت من { $who } فرصة فوز في النقلة { $number }.
    }
story-missed-draw =
    { $who ->
        [you] ضاعت منك فرصة تعادل في النقلة { $number }.
       *[other] ضاعت من { $who } فرصة تعادل في النقلة { $number }.
    }
story-gained =
    { $foe ->
        [you] انقلبت المباراة في النقلة { $number }، بسبب هفوة منك.
       *[other] انقلبت المباراة في النقلة { $number }، بسبب هفوة من { $foe }.
    }
story-behind =
    { $who ->
        [you] كان موقفك أضعف منذ البداية.
       *[other] كان موقف { $who } أضعف منذ البداية.
    }
story-level = كانت المباراة متكافئة طوال الوقت.
story-ahead =
    { $who ->
        [you] كان التقدم لصالحك طوال الوقت.
       *[other] كان التقدم لصالح { $who } طوال الوقت.
    }
story-probably-gained =
    { $foe ->
        [you] انقلبت المباراة على الأرجح في النقلة { $number }، بسبب هفوة منك.
       *[other] انقلبت المباراة على الأرجح في النقلة { $number }، بسبب هفوة من { $foe }.
    }
story-probably-behind =
    { $who ->
        [you] على الأرجح، كان موقفك أضعف منذ البداية.
       *[other] على الأرجح، كان موقف { $who } أضعف منذ البداية.
    }
story-probably-level = على الأرجح، كانت المباراة متكافئة طوال الوقت.
story-probably-ahead =
    { $who ->
        [you] على الأرجح، كان التقدم لصالحك طوال الوقت.
       *[other] على الأرجح، كان التقدم لصالح { $who } طوال الوقت.
    }

## Puzzles

puzzles-theme-chain = الأدوار الإضافية
puzzles-theme-capture = الأسر
puzzles-theme-defence = الدفاع
puzzles-theme-ending = النهايات
puzzles-difficulty-trivial = إحماء
puzzles-difficulty-easy = سهل
puzzles-difficulty-medium = متوسط
puzzles-difficulty-hard = صعب
task-chain = ابحث عن الأدوار الإضافية المتتالية التي تحقق الفوز.
task-set-up = مهّد للأسر الذي يحقق الفوز.
task-capture = ابحث عن الأسر الذي يحقق الفوز.
task-rescue = حباتك في خطر. ابحث عن الدفاع الوحيد الذي يحقق الفوز.
task-ending = احسب حتى النهاية، واكتشف الطريق الوحيد إلى الفوز.
task-race =
    { $count ->
        [one] فُز بنقلة واحدة.
        [two] فُز في نقلتين.
        [few] فُز في { $count } نقلات.
        [many] فُز في { $count } نقلة.
       *[other] فُز في { $count } نقلة.
    }
step-right = الحفرة { $pit } صحيحة. تابع.
step-wrong = الحفرة { $pit } لا تحقق الفوز.
pack-progress = حللت { $solved } من { $total }

## Trying a move again

task-free-turn = ابحث عن الدور الإضافي الذي يحقق الفوز.
task-spoil = أفسد دور خصمك الإضافي لتفوز.
task-relay = ابحث عن السلسلة التي تحقق الفوز.
task-block = اقطع سلسلة خصمك لتفوز.
task-winning-move = ابحث عن النقلة التي تحقق الفوز.
task-best-move = ابحث عن أفضل نقلة.
answer-too-deep = هذه الوضعية أعمق من أن نتأكد من أفضل نقلة فيها.
answer-best = أفضل نقلة هي الحفرة { $pits }.
answer-seems-best = يبدو أن أفضل نقلة هي الحفرة { $pits }.

## What a try is worth

trial-checking = نفحص هذه النقلة…
trial-only-best = نعم: الحفرة { $pit } هي أفضل نقلة.
trial-best = نعم: الحفرة { $pit } من أفضل النقلات.
trial-good = نعم: الحفرة { $pit } نقلة جيدة.
trial-mends = نعم: الحفرة { $pit } تصحح الخطأ، مع أنها ليست الأفضل.
trial-improves = الحفرة { $pit } أفضل، لكن هناك ما هو أفضل منها.
trial-repeats = ليست هذه: الحفرة { $pit } هي التي لُعبت في المباراة.
trial-short = هناك نقلة أفضل من الحفرة { $pit }.
trial-seems-short = يبدو أن هناك نقلة أفضل من الحفرة { $pit }.
trial-too-deep = نقلة الحفرة { $pit } أعمق من أن نحكم عليها.
trial-as-good = الحفرة { $pit } جيدة بالقدر نفسه.
trial-seems-as-good = تبدو الحفرة { $pit } جيدة بالقدر نفسه.
trial-loses = هذه النقلة تؤدي إلى الخسارة.
trial-no-win = هذه النقلة تضيّع عليك الفوز.
trial-draws = هذه النقلة لا تحقق إلا التعادل.
trial-costs =
    { $count ->
        [one] هذه النقلة تكلفك حبة واحدة.
        [two] هذه النقلة تكلفك حبتين.
        [few] هذه النقلة تكلفك { $count } حبات.
        [many] هذه النقلة تكلفك { $count } حبة.
       *[other] هذه النقلة تكلفك { $count } حبة.
    }

## Today

today-practice = للتدريب: { $count }
today-streak =
    { $count ->
        [zero] لا أيام متتالية بعد
        [one] على التوالي: يوم واحد
        [two] على التوالي: يومان
        [few] على التوالي: { $count } أيام
        [many] على التوالي: { $count } يومًا
       *[other] على التوالي: { $count } يوم
    }
today-unsolved = لغز اليوم في انتظارك

## The daily puzzle

daily-today = لغز اليوم رقم { $number }
daily-other = لغز يوم { $date }
daily-hint-note = يُحسب التلميح محاولة
daily-seen = رأيت الحل
daily-try = المحاولة { $tries }
daily-first-time = حللته من أول محاولة!
daily-solved =
    { $tries ->
        [one] حللته في محاولة واحدة!
        [two] حللته في محاولتين!
        [few] حللته في { $tries } محاولات!
        [many] حللته في { $tries } محاولة!
       *[other] حللته في { $tries } محاولة!
    }
daily-helped = حللته بمساعدة
daily-reveal-ask = هل تتخلى عن أيامك المتتالية؟
daily-reveal-text = عرض الحل ينهي أيامك المتتالية. أما التلميح أو المحاولة من جديد فلا.
daily-helped-note = حُلّ لغز الغد بنفسك ليبدأ عدّ أيامك المتتالية.
daily-streak =
    { $count ->
        [zero] لا أيام متتالية بعد
        [one] يوم واحد
        [two] يومان على التوالي
        [few] { $count } أيام على التوالي
        [many] { $count } يومًا على التوالي
       *[other] { $count } يوم على التوالي
    }
daily-next-hours =
    { $count ->
        [zero] اللغز التالي بعد أقل من ساعة.
        [one] اللغز التالي بعد ساعة واحدة.
        [two] اللغز التالي بعد ساعتين.
        [few] اللغز التالي بعد { $count } ساعات.
        [many] اللغز التالي بعد { $count } ساعة.
       *[other] اللغز التالي بعد { $count } ساعة.
    }
daily-next-minutes =
    { $count ->
        [zero] اللغز التالي بعد أقل من دقيقة.
        [one] اللغز التالي بعد دقيقة واحدة.
        [two] اللغز التالي بعد دقيقتين.
        [few] اللغز التالي بعد { $count } دقائق.
        [many] اللغز التالي بعد { $count } دقيقة.
       *[other] اللغز التالي بعد { $count } دقيقة.
    }
daily-another = لغز آخر
daily-warm-up = لنبدأ بالإحماء
daily-after-warm-up = والآن لغز اليوم
week = هذا الأسبوع
week-solved = { $weekday }: تم الحل
week-helped = { $weekday }: تم الحل بمساعدة
week-missed = { $weekday }: لم يُحل
week-coming = { $weekday }: لم يأتِ بعد

## The course

course = دروس
course-page = تعلّم المنقلة
course-page-about = دروس قصيرة في المنقلة: القواعد، ثم أفكار الفوز واحدة واحدة، ومع كل فكرة ثلاثة ألغاز.
course-progress = الخطوات المكتملة: { $done } من { $steps }
course-lesson = طريقة اللعب
course-lesson-summary = القواعد في دقيقتين.
course-start = ابدأ
course-done = مكتملة
course-mistakes = أخطاؤك السابقة
course-mistakes-note = حاول من جديد حيث أخطأت في مبارياتك.
course-next = الخطوة التالية: { $step }
course-to-puzzles = جرّبها في ثلاثة ألغاز
course-tip = النصيحة
course-puzzle = اللغز { $number } من { $count }
course-step-done = أكملت الخطوة!
course-all-done = أكملت كل الدروس!
course-back = كل الخطوات

## Sets of seeds and boards

sets = الحبات واللوح
set-glass = زجاج
set-stones = حصى النهر
set-beans = فاصولياء
set-cowries = أصداف
set-pearls = لؤلؤ
set-gold = عملات ذهبية
set-needs-crowns =
    { $count ->
        [zero] اربح { $count } تاج
        [one] اربح تاجًا
        [two] اربح تاجين
        [few] اربح { $count } تيجان
        [many] اربح { $count } تاجًا
       *[other] اربح { $count } تاج
    }
set-needs-streak =
    { $count ->
        [zero] حُلّ لغز اليوم { $count } يوم على التوالي
        [one] حُلّ لغز اليوم مرة واحدة
        [two] حُلّ لغز اليوم يومين على التوالي
        [few] حُلّ لغز اليوم { $count } أيام على التوالي
        [many] حُلّ لغز اليوم { $count } يومًا على التوالي
       *[other] حُلّ لغز اليوم { $count } يوم على التوالي
    }
set-needs-steps =
    { $count ->
        [zero] أكمل { $count } خطوة من الدروس
        [one] أكمل خطوة واحدة من الدروس
        [two] أكمل خطوتين من الدروس
        [few] أكمل { $count } خطوات من الدروس
        [many] أكمل { $count } خطوة من الدروس
       *[other] أكمل { $count } خطوة من الدروس
    }
set-earned = حبات جديدة: { $set }
set-next = الحبات التالية: { $set }
set-progress = { $done } من { $needed }
set-use = استخدمها
set-in-use = قيد الاستخدام

## Installing the app

install-offer = هل تريد المنقلة على شاشتك الرئيسية؟ تعمل دون إنترنت أيضًا.
install-offer-iphone = قد يمسح Safari تقدّمك إذا غبت أسبوعًا. أما على الشاشة الرئيسية فهو في أمان.
install-offer-record = هل لعبت في Safari من قبل؟ أحضر تقدّمك معك.
install = تثبيت
install-how = أرني كيف
install-decline = لا، شكرًا
install-page = تثبيت التطبيق
install-page-about = ضع المنقلة على الشاشة الرئيسية في iPhone أو iPad، وخذ سجلّك معك.
install-lead = للتطبيق سجلّ خاص به، فانقل إليه سجلّك بنسخة احتياطية.
install-save = احفظ نسخة احتياطية من سجلّك.
install-add = في المتصفح، اضغط على «مشاركة»، ثم «إضافة إلى الشاشة الرئيسية».
install-load = افتح المنقلة من الشاشة الرئيسية. سيعرض عليك التطبيق استيراد النسخة.
install-load-here = في Safari، افتح «سجل المباريات» من قائمة المنقلة واحفظ نسخة احتياطية. ثم استوردها هنا.
