### The app shell, the Read view, exports and storage, in Arabic.
### This translation is model-written and has not been clinically reviewed.

## App shell

locale = ar-u-nu-latn
app-name = Agatha
app-purpose = رأي ثانٍ في صور الثدي
app-disclaimer = رأي ثانٍ وأداة تعليمية، وليست جهازًا طبيًا معتمدًا.
app-translation-notice = كتب هذه الترجمة نموذج لغوي، ولم تخضع لمراجعة سريرية.
app-noscript = تحتاج Agatha إلى JavaScript، لأنها تقرأ الصور على هذا الحاسوب.
app-close = إغلاق
app-navigation = أقسام Agatha
app-custom-model = تُقرأ الصور الجديدة بنموذجك الخاص، { $version }.
app-use-shipped-models = استخدم نماذج Agatha
app-custom-model-lost = ضُبط هذا الحاسوب على استخدام نموذجك الخاص، لكن نسخته المحفوظة مفقودة أو تالفة. تنتظر الصور الجديدة حتى تضيف ملف النموذج في المختبر، أو تختار نماذج Agatha.
app-custom-model-unstored = تعذّر على هذا المتصفح حفظ النموذج. اختره مجددًا بعد إغلاق الصفحة أو إعادة تحميلها.

## Numbers and units

list-separator = { "، " }
number-percent = { $value }%
number-near-zero = أقل من 1%
number-near-hundred = أكثر من 99%
number-mm = { $value } مم
number-pixels = { $value } بكسل

## Welcome screen

welcome-title = أفلِت صور الثدي هنا
welcome-scope = لتصوير الثدي بالموجات فوق الصوتية بالنمط B، والكتل في صورة الثدي الشعاعية، ومقاطع نسيج الثدي بصبغة H&E.
welcome-choose = اختر صورًا
welcome-formats = صيغ DICOM أو PNG أو JPEG أو TIFF أو BMP أو WebP أو PGM؛ والمقاطع ولقطات الشاشة والصور الفوتوغرافية لشاشة؛ والمجلدات وملفات zip والحالات المحفوظة. يمكنك اللصق أيضًا.
welcome-privacy = تُقرأ الصور على هذا الحاسوب. لا تُرفع إلى الإنترنت أبدًا، وتزول عند إغلاق الصفحة.
welcome-pick-images = أضف صورًا
welcome-pick-directory = أضف مجلدًا
welcome-take-photograph = الكاميرا
welcome-default-task = نوع قراءة الصور الجديدة

## Sample images

sample-title = أو جرّب مثالًا
sample-name-benign-ultrasound = موجات فوق صوتية لكتلة حميدة
sample-name-malignant-ultrasound = موجات فوق صوتية لسرطان
sample-name-malignant-mammogram = صورة ثدي شعاعية فيها سرطان
sample-training-note = دُرّبت النماذج على هذه الصور، فهي تبيّن كيف تعمل Agatha، لا مدى صواب نتائجها.
sample-credit = الموجات فوق الصوتية: BUS-UCLM, Vallez et al., Scientific Data 12:242, 2025, CC BY 4.0. صورة الثدي الشعاعية: CBIS-DDSM, Lee et al., Scientific Data 4:170177, 2017, CC BY 3.0، بحجم مصغّر. أُعيد حفظها كلها بصيغة JPEG.

## Start-up and downloads

engine-download = تنزيل النماذج
engine-downloading = جارٍ تحميل النماذج: { $done } من { $total } ميغابايت. تُنزَّل مرة واحدة فقط.
engine-starting = جارٍ البدء…
engine-failed = تعذّر تشغيل Agatha. أغلق البرامج الأخرى وأعد التحميل، أو استخدم متصفحًا أحدث.
engine-crashed = توقف القارئ عند هذه الصورة، فلا نتيجة لها. لم تتأثر الصور الأخرى.
engine-backend-cpu = التشغيل على المعالج (CPU)
engine-backend-webgpu = التشغيل على بطاقة الرسوميات (WebGPU)
engine-problem-offline = انقطع الاتصال. سيُستأنف التنزيل من هنا عند عودته.
engine-problem-damaged = أحد ملفات النسخة المحلية تالف، فلن يُستخدم. اتصل بالشبكة، وستنزّله Agatha مجددًا.
engine-problem-missing = ينقص الموقعَ ملفٌ تحتاج إليه Agatha. أبلغ المسؤول عن الموقع.
engine-problem-updated = حُدّثت Agatha أثناء التنزيل. أعد تحميل الصفحة للمتابعة.
engine-problem-outdated-cache = يتطلب هذا التنزيل الإصدار الجديد من Agatha. احفظ عملك، وأغلق كل علامات تبويب Agatha، ثم افتحها مجددًا.
engine-reload = أعد التحميل
engine-damaged-page = النسخة المحلية من Agatha تالفة أو ناقصة. اتصل بالشبكة وأعد تحميل هذه الصفحة.

## Offline status

offline-saving = غير جاهزة بعد للعمل دون اتصال
offline-ready = جاهزة للعمل دون اتصال
offline-updated = جاهزة للعمل دون اتصال. أغلق كل علامات تبويب Agatha لتشغيل الإصدار الجديد
offline-unavailable = تعذّر حفظ نسخة محلية للعمل دون اتصال

## Erase everything

erase-action = امسح كل شيء
erase-confirm = هل تريد مسح الصور والملاحظات والإعدادات ومشاريع المختبر في كل علامات تبويب Agatha، وسجل المريضات، والمشاريع المحفوظة، والنسخة المحلية؟ ستحتاج Agatha إلى اتصال لتُفتح مجددًا.
erase-reload = نزّل Agatha مجددًا
erase-retry = أعد المحاولة
erase-state-erasing-title = جارٍ المسح…
erase-state-erasing-detail = أبقِ هذه الصفحة مفتوحة.
erase-state-delayed-title = لم يكتمل المسح
erase-state-delayed-detail = أبقِ هذه الصفحة مفتوحة، وأغلق كل علامات تبويب Agatha الأخرى. إن لم يتغير شيء، فامسح بيانات هذا الموقع من إعدادات المتصفح.
erase-state-failed-title = قد تبقى بعض البيانات
erase-state-failed-detail = أُغلقت الصور المفتوحة، لكن المتصفح لم يسمح بمسح ما خزّنته Agatha. أعد المحاولة، أو امسح بيانات هذا الموقع من إعدادات المتصفح.
erase-state-done-title = مُسح كل شيء
erase-state-done-detail = لا تحتفظ Agatha الآن بأي شيء في هذا المتصفح. الملفات التي حفظتها أو طبعتها ما زالت حيث وضعتها.
erase-state-done-but-registered-title = مُسح كل شيء
erase-state-done-but-registered-detail = سيزيل المتصفح ملفًا برمجيًا صغيرًا واحدًا عند عودة الاتصال. لا يحتوي على أي من بياناتك. الملفات التي حفظتها أو طبعتها ما زالت حيث وضعتها.

## Tasks

task-automatic = تلقائي
task-ultrasound = موجات فوق صوتية للثدي
task-mammography = صورة ثدي شعاعية
task-histology = حقل نسيجي (H&E)
task-idc = خريطة IDC (صبغة H&E، تكبير منخفض)
task-table = جدول أرقام

## Tasks, as short labels in the worklist

task-short-ultrasound = موجات فوق صوتية
task-short-mammography = صورة شعاعية
task-short-histology = أنسجة
task-short-idc = IDC
task-short-table = جدول

## Viewer

viewer-title = العارض
viewer-image = الصورة { $number }
viewer-opening = جارٍ الفتح…
viewer-no-image = لا توجد صورة لعرضها.
viewer-toolbar-tools = الأداة
viewer-tool-box = مستطيل
viewer-tool-area = منطقة
viewer-tool-pan = تحريك
viewer-tool-ruler = المسطرة
viewer-tool-window = النافذة
viewer-hint-box = اسحب مستطيلًا حول الآفة، أو انقر على زاويتين. لوحة المفاتيح: الأسهم تحرّك المستطيل، وShift مع الأسهم يغيّر حجمه، وEnter يقرؤه.
viewer-hint-area = انقل كل زاوية إلى إحدى زوايا صورة الفحص، أو اسحب حول الجزء المراد قراءته. لوحة المفاتيح: C يحدد زاوية، والأسهم تحرّكها، وEnter يقرأ المنطقة.
viewer-hint-pan = مرّر أو استخدم إصبعين للتكبير. اسحب لتحريك الصورة، أو انقر على نقطة لتوسيطها. لوحة المفاتيح: + و−، والأسهم.
viewer-hint-ruler = اسحب للقياس، أو انقر على الطرفين. لوحة المفاتيح: الأسهم تحرّك المسطرة، وShift مع الأسهم يحرّك طرفها، وEsc يزيلها.
viewer-hint-window = اسحب أفقيًا لضبط النافذة وعموديًا لضبط المستوى، أو استخدم الأسهم. هذا يغيّر العرض فقط، ولا يغيّر النتيجة أبدًا.
viewer-hint-touch = لرسم مستطيل، المس «مستطيل»، ثم اسحب حول الآفة. استخدم إصبعين للتكبير.
viewer-saved-case-hint = هذه نسخة محفوظة. لرسم مستطيل جديد أو منطقة جديدة، أضف الصورة الأصلية.
viewer-draft = مستطيل عند { $x }، { $y }، عرضه { $width } وارتفاعه { $height }
viewer-toolbar-zoom = العرض
viewer-zoom-in = تكبير
viewer-zoom-out = تصغير
viewer-reset = إعادة الضبط
viewer-toolbar-overlays = إظهار
viewer-invert = عكس الألوان
viewer-contours = الحدود
viewer-saliency = الخريطة الحرارية
viewer-window = عرض النافذة
viewer-level = المستوى
viewer-opacity = عتامة الخريطة
viewer-saliency-caption = المناطق الأكثر سطوعًا رفعت الدرجة أكثر. وهي لا تحدد موضع السرطان.
viewer-no-saliency = لا توجد خريطة حرارية لهذه النتيجة.
viewer-tiles-caption = المربعات الأكثر سطوعًا أرجح احتواءً على السرطانة القنوية الغازية.
viewer-frame = الإطار
viewer-frame-position = { $frame } من { $frames }
viewer-diagnose-frame = اقرأ هذا الإطار
viewer-play = تشغيل
viewer-pause = إيقاف مؤقت
viewer-tracks = الآفات في هذا المقطع
viewer-track-frames = الإطارات من { $first } إلى { $last }
viewer-track-unread = لم تُقرأ
viewer-scale-label = الطول الحقيقي للمسطرة، بالمليمتر
viewer-scale-apply = اضبط المقياس
viewer-undo = تراجع

## Help dialog

help-title = مساعدة
help-paragraph-usage = أضف الصور، فتقرأ Agatha كلًا منها. في صورة الموجات فوق الصوتية تبحث بنفسها عن الآفة؛ أما في صورة الثدي الشعاعية فارسم أنت مستطيلًا حول الكتلة.
help-paragraph-calls = النتيجة ليست فئة BI-RADS، وعبارة «لم يُعثر على آفة» لا تعني عدم وجود سرطان.
help-paragraph-out-of-distribution = ترفض Agatha الصور التي لا تشبه ما تعلّمت منه، لكنها لا تستطيع دائمًا تمييز صورة الموجات فوق الصوتية لعضو آخر من صورة الثدي.
help-paragraph-cases = صور مريضة واحدة من دراسة DICOM واحدة تكوّن فحصًا. أما الصور الأخرى فحدّد أنها كلها لمريضة واحدة، أو اختر «مريضة الصورة السابقة نفسها». مناظر الآفة الواحدة تعطي نتيجة واحدة.
help-paragraph-referral = يأتي الإجراء من قاعدة إحالة يمكن لعيادتك تغييرها في «الإعدادات». قد تجعله علامة إنذار أو قراءتك أنت أكثر استعجالًا، ولا تجعله أقل استعجالًا أبدًا.
help-paragraph-lab = في المختبر يمكنك التحقق من نموذج على صور عيادتك ذات التسميات، أو تدريب نموذج خاص بك.
help-paragraph-shared-computer = على حاسوب مشترك، اختر «أفرغ القائمة» أو أغلق الصفحة عند المغادرة.
help-shortcuts-title = المفاتيح، عندما يكون التركيز على الصورة
help-keys-tools = B, A, M, R, W
help-action-tools = مستطيل، منطقة، تحريك، المسطرة، النافذة
help-keys-move = الأسهم
help-action-move = تحريك المستطيل أو إحدى زوايا المنطقة أو الصورة أو المسطرة، أو ضبط النافذة والمستوى
help-keys-resize = الأسهم + Shift
help-action-resize = تغيير حجم المستطيل أو المسطرة
help-keys-submit = Enter
help-action-submit = قراءة المستطيل أو المنطقة
help-keys-corner = C
help-action-corner = تحديد الزاوية التالية للمنطقة
help-keys-undo = Ctrl + Z
help-action-undo = التراجع عن آخر تغيير في المستطيل أو المنطقة أو المقياس
help-keys-cancel = Esc
help-action-cancel = إلغاء المستطيل الجاري رسمه، وإزالة المسطرة
help-keys-zoom = +, −, 0
help-action-zoom = تكبير، تصغير، إعادة الضبط
help-keys-toggles = I, O, H
help-action-toggles = عكس الألوان، الحدود، الخريطة الحرارية
help-keys-navigate = N, P
help-action-navigate = الصورة التالية، الصورة السابقة
help-licences = التراخيص ومصادر البيانات

## Backbone downloads

backbone-name-resnet18 = ResNet-18
backbone-name-resnet50 = ResNet-50
backbone-name-inception-v4 = Inception-v4
backbone-name-squeezenet = SqueezeNet
backbone-needed = يتطلب هذا { $name }، وهو تنزيل بحجم { $total } ميغابايت عند البدء. وبعد ذلك يعمل دون اتصال.
backbone-cached = يستخدم هذا { $name }، وهو موجود على هذا الحاسوب.
backbone-downloading = جارٍ تنزيل { $name }: اكتمل { $done } من { $total } ميغابايت

## Navigation

view-room = قراءة
view-lab = المختبر
view-learn = تعلّم

## Download confirmation

download-question = هل حُفظ الملف { $name }؟ تحقق من التنزيلات.
download-saved = نعم، حُفظ
download-not-saved = لا

## Passphrase and storage errors

storage-passphrase = عبارة المرور
storage-repeat = أعد كتابة عبارة المرور
storage-forgotten = نسيت عبارة المرور
storage-busy = جارٍ العمل
storage-create-title = عيّن عبارة مرور
storage-create-purpose = تشفّر Agatha ما تحفظه بعبارة مرور. كل من يحفظ عمله في هذا المتصفح يستخدم العبارة نفسها.
storage-create-length =
    { $count ->
        [few] استخدم { $count } أحرف على الأقل، مثل أربع كلمات لا رابط بينها. لا تدع المتصفح يحفظها.
        [many] استخدم { $count } حرفًا على الأقل، مثل أربع كلمات لا رابط بينها. لا تدع المتصفح يحفظها.
       *[other] استخدم { $count } حرف على الأقل، مثل أربع كلمات لا رابط بينها. لا تدع المتصفح يحفظها.
    }
storage-create-recovery = لا يستطيع أحد استعادة عبارة مرور منسية، ولا العمل المحفوظ بها. احتفظ بنسخة منها في مكان آمن.
storage-create-submit = عيّن عبارة المرور
storage-unlock-title = أدخل عبارة المرور
storage-unlock-purpose = العمل المحفوظ في هذا المتصفح مشفّر.
storage-unlock-submit = تابِع
storage-reset-title = عبارة مرور منسية
storage-reset-warning = دون عبارة المرور لا يستطيع أحد فتح العمل المشفّر. اسأل زملاءك أولًا: فقد يعرفونها، وقد يكون بعض العمل لهم.
storage-reset-effect = يمكنك مسح كل العمل المشفّر في هذا المتصفح، ثم تعيين عبارة مرور جديدة. هذا يمسح سجل المريضات ومشاريع المختبر. لا تتأثر الملفات التي صدّرتها. تُفتح النسخة الاحتياطية من السجل بعبارة المرور الخاصة بها.
storage-reset-submit = امسح العمل المشفّر
storage-reset-confirm = هل تريد مسح كل العمل المشفّر في هذا المتصفح، بما فيه سجل المريضات؟ لا يمكن التراجع عن ذلك.
storage-too-short =
    { $count ->
        [few] استخدم { $count } أحرف على الأقل.
        [many] استخدم { $count } حرفًا على الأقل.
       *[other] استخدم { $count } حرف على الأقل.
    }
storage-mismatch = عبارتا المرور مختلفتان.
storage-wrong-passphrase = عبارة المرور خاطئة. تحقق من Caps Lock ومن لغة لوحة المفاتيح، وأعد المحاولة.
storage-locked = العمل المحفوظ مقفل. أدخل عبارة المرور وأعد المحاولة.
storage-insecure = لا يمكن حفظ أي شيء من هذا العنوان، لأنه لا يستخدم HTTPS.
storage-full = لم تبقَ مساحة على هذا الحاسوب. حرّر بعض المساحة وأعد المحاولة.
storage-failed = تعذّر استخدام مساحة التخزين في هذا المتصفح. تحقق من أن المتصفح يسمح لهذا الموقع بحفظ البيانات.
storage-newer = العمل المحفوظ بالصيغة { $version }، من إصدار أحدث من Agatha. حدّث Agatha لفتحه.
storage-damaged = العمل المحفوظ تالف، ولا يمكن فتحه.
storage-damaged-file = النسخة المحفوظة من هذا الملف تالفة.

## Calls and statuses

call-suspicious = مثير للاشتباه
call-uncertain = غير محسوم
call-likely-benign = حميد على الأرجح
call-no-lesion-found = لم يُعثر على آفة
call-ok = قُرئت
call-needs-box = تحتاج إلى مستطيل
call-refused = لم يُحسب الخطر
call-error = تعذّرت قراءتها

## States of a worklist entry

entry-state-waiting = في الانتظار…
entry-state-reading = جارٍ القراءة…
entry-state-cancelled = لم تُقرأ
entry-state-done = قُرئت

## Laterality

side-left = الثدي الأيسر
side-right = الثدي الأيمن
side-unstated = الجانب غير محدد

## Worklist

worklist-title = قائمة العمل
worklist-sort-by-priority = الأكثر إثارة للاشتباه أولًا
worklist-group-by-case = التجميع في حالات
worklist-one-patient = كل الصور في { $name } لمريضة واحدة
worklist-progress = اكتمل { $done } من { $total }
worklist-cancel = إلغاء
worklist-resume = استئناف
worklist-study = دراسة DICOM للصورة { $number }
worklist-patient = مريضة الصورة { $number }
worklist-undo-removal = استعادة الصورة { $number }
worklist-suspicious = في { $suspicious } من أصل { $read } قُرئت
worklist-unread = لم يُقرأ { $unread } من { $total }
worklist-remove = إزالة
worklist-clear = أفرغ القائمة
worklist-confirm-discard = لم تُحفظ موجوداتك وملاحظاتك. هل تريد التخلي عنها؟
worklist-skipped = ملفات النظام والملفات المخفية التي جرى تخطيها: { $count }.
worklist-no-files = لم يكن في ذلك أي ملف.
worklist-file-error = تعذّر فتح هذا العنصر. ربما نُقل، أو فُصل القرص الذي يحويه.

## Result panel

result-title = النتيجة
result-after-download = ستُقرأ هذه الصورة فور تحميل النماذج.
result-diagnose = اقرأ هذه الصورة
result-error = الملف { $name }: { $cause }
result-one-frame = هذا يخص الإطار { $frame } من { $frames } فقط.
result-previous = الصورة السابقة
result-next = الصورة التالية
result-confirm-outline = أكّد الحدود
result-outline-confirmed = تم تأكيد الحدود
result-box-unused = يقرأ هذا النموذج الصورة كاملة، فلم يكن لمستطيلك أي دور في النتيجة.
result-candidate = اقرأ المنطقة { $number }
result-remove-box = أزل مستطيلي
result-remove-area = أزل منطقتي
result-remove-scale = أزل مقياسي
result-scale-hint = للحصول على الأحجام بالمليمتر، اختر «المسطرة» والمس علامتين من علامات العمق.
result-diagnose-loop = اقرأ المقطع كاملًا
result-confirm-breast = هذه الصورة تُظهر ثديًا
result-withdraw-breast = اعتمد جزء الجسم المذكور في الملف
result-task = نوع قراءة هذه الصورة
result-from-case-file = تُعرض هذه النتيجة كما حُفظت.
result-age-label = عمر المريضة
result-age-tagged = العمر المذكور في الملف { $age }. اكتب عمرًا آخر ليحل محله في هذه الحالة.
result-age-unused = النتيجة المحفوظة لا تتغير بتغيير العمر.
result-descriptors = واصفات مقترحة
result-descriptors-caption = مصطلحات BI-RADS مقترحة، يلزم التحقق منها على الصورة. وهي ليست فئة BI-RADS.
result-prevalence-label = من كل 100 آفة كهذه في عيادتك، كم منها سرطان؟
result-prevalence-hint = يعدّل هذا رقم «من كل 100»، ولا يغيّر أبدًا النتيجة ولا الخطر المقدَّر. اتركه فارغًا لاستخدام النسبة في بيانات اختبار النموذج.
result-intermediates = ما رآه النموذج
result-intermediates-caption = كل مرحلة بالترتيب، من الصورة إلى الصور المختزلة التي تأتي منها النتيجة.
result-custom-model = قُرئت بنموذجك الخاص، { $version }، لا بأحد نماذج Agatha.

## Model card

model-card-title = ما مدى موثوقية هذا النموذج؟
model-card-limits = القيود
model-card-metrics = الأرقام، من 0 إلى 1، مع فواصل الثقة 95%
model-card-estimate = { $value } (من { $low } إلى { $high })
model-card-data = البيانات
model-card-research-only = هذا النموذج للبحث غير التجاري فقط.

## File details

file-title = تفاصيل الملف
file-format = الصيغة
file-encoding = الترميز
file-size = الحجم
file-spacing = تباعد البكسلات
file-no-spacing = غير مذكور في الملف
file-modality = نوع الفحص
file-examined = الجزء المفحوص

## The clinician's opinion

opinion-label = رأيك
opinion-side = الجانب
opinion-note = ملاحظة
opinion-summary = رأيك: { $opinion }
opinion-value-none = غير مسجَّل
opinion-value-normal = طبيعي
opinion-value-benign = حميد
opinion-value-uncertain = غير محسوم
opinion-value-suspicious = مثير للاشتباه

## Masking in exports

privacy-margins = احجب المزيد
privacy-masking-hint = يُحجب بالأسود كل ما هو خارج النسيج. إن وقع اسم على النسيج، فوسّع أحد الهوامش لتغطيته. الآفة التي قُرئت لا تُغطّى أبدًا.
privacy-edge-top = الأعلى
privacy-edge-bottom = الأسفل
privacy-edge-left = اليسار
privacy-edge-right = اليمين
privacy-include-identifiers = تضمين أسماء الملفات ووسوم DICOM المعرِّفة بالهوية

## Sharing and printing

report-open = مشاركة…
report-model = إصدار النموذج { $version }
report-print-notice = للطباعة، اختر «مشاركة» في Agatha، ثم «طباعة». بذلك يُحجب بالأسود كل ما حول النسيج، حيث قد توجد أسماء.

## Case files

case-file-open = حفظ الحالة…
case-file-title = حفظ ملف حالة
case-file-description = عدد الصور في هذه الحالة: { $count }. يحويها الملف مع نتائجها وملاحظاتك. أضفه إلى Agatha لفتحه مجددًا.
case-file-submit = احفظ ملف الحالة
case-file-saving = جارٍ الحفظ…
case-file-reading = جارٍ قراءة الصور المتبقية…
case-file-not-saved = لم تُحفظ الحالة. { $cause }
case-file-preview = تحقق من كل صورة
case-file-image-position = { $number } من { $total }
case-file-image = الصورة المحفوظة { $number }
case-file-unread = لم تُقرأ هذه الصورة.
case-file-newer = ملف الحالة هذا بالصيغة { $version }، من إصدار أحدث من Agatha. حدّث Agatha لفتحه.
case-file-damaged = ملف الحالة هذا تالف.

## CSV export

csv-open = حفظ الجدول…
csv-title = حفظ قائمة العمل في جدول
csv-description = في الجدول صف لكل صورة، فيه نتيجتها ورأيك وملاحظتك. ولا يحتوي على صور.
csv-save = حفظ CSV
