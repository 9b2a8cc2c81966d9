### Messages of the Rust engine, in Arabic.
### This translation is model-written and has not been clinically reviewed.

verbatim = { $text }

## Image decoding errors

image-empty = هذا الملف فارغ.
image-unknown-format = هذه ليست صورة يمكن قراءتها. استخدم DICOM أو PNG أو JPEG أو TIFF أو BMP أو WebP أو PGM، أو فيديو بصيغة MP4 أو MOV أو WebM أو AVI.
image-other-format = هذا الملف بصيغة { $format }، ولا يمكن قراءتها. صدّر الصورة بصيغة DICOM أو PNG.
image-video = هذا الملف فيديو، ولا يمكن قراءته هنا. صدّر الإطار بصيغة DICOM أو PNG.
image-zip = هذا ملف zip أو مستند مكتبي، وليس صورة. فكّ ضغطه واستخدم الصور التي بداخله.
image-truncated = ملف { $format } هذا مبتور، ولذلك ينقص جزء من الصورة. انسخه أو صدّره من جديد.
image-damaged = ملف { $format } هذا تالف ({ $cause }). انسخه أو صدّره من جديد.
image-unsupported = يستخدم ملف { $format } هذا ما لا يمكن عرضه: { $feature }. صدّره دون ضغط أو بصيغة PNG.
image-no-area = تعلن هذه الصورة عرضًا أو ارتفاعًا قيمته 0.
image-no-frame = لا يوجد إطار رقمه { $frame }: عدد الإطارات في هذا الملف { $frames }.
image-no-image = لا يحتوي ملف DICOM هذا على صورة.
image-report = ملف DICOM هذا تقرير منظَّم ولا يحتوي على صورة.
image-directory = ملف DICOM هذا فهرس قرص (DICOMDIR) ولا يحتوي على صورة. استخدم المجلد الذي يوجد فيه.
image-encoding = الترميز { $syntax }، { $colours }، { $bits } بت

## Formats that the browser or ffmpeg decodes

codec-still = هذه الصورة بصيغة { $format }، ولا يمكن فك ترميزها هنا. احفظها بصيغة JPEG. على iPhone، اختر «الأكثر توافقًا» من الكاميرا، ثم التنسيقات.
codec-video = يحتاج هذا المقطع إلى مفكك ترميز { $codec }، وهو غير متوفر هنا. افتحه في إصدار حديث من Chrome أو Edge أو Safari، أو صدّره بصيغة MP4 بترميز H.264.
codec-no-ffmpeg = تحتاج قراءة الفيديو إلى ffmpeg في PATH، ولم يبدأ تشغيله ({ $cause }).
codec-ffmpeg-failed = تعذّر على ffmpeg فك ترميز هذا المقطع. إما أن الترميز ينقصه، أو أنه أقدم من الإصدار 5.1، أو أن الملف تالف.

## Values of $cause in image-damaged

damage-compressed = يتعذّر فك ترميز بكسلاته المضغوطة
damage-tag = الوسم { $tag } فيه مفقود أو قيمته مستحيلة
damage-table = أحد جداول البحث أو لوحات الألوان غير مكتمل
damage-sequence = أحد تسلسلات الوسوم مشوَّه
damage-frames = بيانات بكسلاته لا تنقسم على عدد الإطارات الذي يعلنه، وهو { $frames }
damage-size = وسومه وبكسلاته المضغوطة لا تتفق على الحجم

## Values of $feature in image-unsupported

feature-animation = صور متحركة
feature-arithmetic = ترميز JPEG الحسابي
feature-hierarchical = ترميز JPEG الهرمي
feature-deep-jpeg = ترميز JPEG بفقدان بعمق { $bits } بت، تدريجي أو ملوّن
feature-ls-extension = جدول مطابقة أو تحويل في JPEG-LS
feature-interlacing = حقول متشابكة
feature-subsampling = مكوّنات مخفَّضة العيّنات
feature-tiled-planes = مستويات ألوان منفصلة في مربعات تتجاوز حدود الصورة
feature-syntax = صيغة النقل { $name }
feature-colours = نموذج الألوان { $name }
feature-channels = النموذج { $name } بعدد عيّنات { $channels } لكل بكسل
feature-depth = عيّنات من هذا النوع بعمق { $bits } بت
feature-floats = بكسلات بالفاصلة العائمة
feature-window = دالة النافذة { $name }

## Values of $technique in rejection-technique

technique-doppler = تصوير دوبلر
technique-elastography = تصوير المرونة أو توصيف آخر للأنسجة
technique-m-mode = النمط M
technique-volume-rendering = عرض ثلاثي الأبعاد
technique-tomosynthesis = تصوير الثدي المقطعي (التوموسينثيسيس)
technique-contrast-enhanced = تصوير الثدي الشعاعي بمادة التباين
technique-spot-compression = صورة بالضغط الموضعي
technique-magnification = صورة بالتكبير
technique-biopsy = صورة أُخذت أثناء خزعة أو بعدها
technique-specimen = عيّنة نسيجية

## Input limits

limit-file = حجم هذا الملف { $size } ميغابايت، والحد الأقصى { $limit } ميغابايت.
limit-files = عدد الملفات هنا يتجاوز الحد الأقصى، وهو { $limit }. قسّمها إلى دفعات أصغر.
limit-zip = حجم ملف zip هذا بعد فك ضغطه { $size } ميغابايت، والحد الأقصى { $limit } ميغابايت.
limit-pixels = أبعاد هذه الصورة { $width } في { $height } بكسل، والحد الأقصى { $limit } ميغابكسل.
limit-memory = يتطلب فك ترميز هذه الصورة ذاكرة أكبر مما يسمح به الحد الأقصى.
limit-frames = عدد إطارات هذا الملف يتجاوز الحد الأقصى، وهو { $limit }.
limit-video-duration = مدة هذا المقطع تتجاوز الحد الأقصى بالدقائق، وهو { $limit }. اقتصر منه على الجزء الذي يُظهر الآفة.
limit-video-pixels = أبعاد هذا المقطع { $width } في { $height } بكسل، والحد الأقصى 4096 في 2304. صدّره بأبعاد أصغر.
limit-inflated = حجم هذا الملف بعد فك ضغطه يتجاوز الحد الأقصى، وهو { $limit } ميغابايت.
limit-panes = عدد مناطق الموجات فوق الصوتية في ملف DICOM هذا يتجاوز الحد الأقصى، وهو { $limit }.
limit-nesting = عمق تداخل التسلسلات في ملف DICOM هذا يتجاوز الحد الأقصى، وهو { $limit }.
limit-elements = عدد الوسوم في موضع واحد من ملف DICOM هذا يتجاوز الحد الأقصى، وهو { $limit }.

## Zip archives

zip-damaged = ملف zip هذا تالف أو مبتور ({ $cause }).
zip-empty = لا يحتوي ملف zip هذا على أي ملفات.
zip-same-names = يحتوي ملف zip هذا على ملفين بالاسم نفسه. فكّ ضغطه أولًا حتى لا يضيع أي منهما.
zip-password = هذا الملف محمي بكلمة مرور. فكّ ضغط ملف zip أولًا.
zip-method = هذا الملف مضغوط بطريقة لا يمكن قراءتها ({ $method }). فكّ ضغط ملف zip أولًا.
zip-wrong-size = حجم هذا الملف بعد فك ضغطه لا يطابق ما يعلنه ملف zip.

## agatha inspect

inspect-filter = هذا ليس مرشِّحًا: { $cause }
inspect-format = الصيغة      { $format }
inspect-encoding = الترميز     { $encoding }
inspect-size = الحجم       { $width } x { $height } بكسل
inspect-frame = الإطار      { $frame } من { $frames }
inspect-spacing = البكسل      { $x_spacing } x { $y_spacing } مم
inspect-modality = نوع الفحص   { $modality }
inspect-examined = المفحوص     { $examined }
inspect-left = الجانب      الأيسر
inspect-right = الجانب      الأيمن
inspect-transducer = المسبار     { $transducer }
inspect-tissue = النسيج      { $width } x { $height } بكسل عند { $x }، { $y }
inspect-technique = التقنية     { $technique }
inspect-unprocessed = الغرض       بيانات خام من الكاشف، للمعالجة
inspect-identity = الهوية      وسوم تعريفية غير معروضة: { $count }
inspect-save-failed = لا يمكن حفظ الصورة هنا ({ $cause }).

## Backbone weights

weights-checksum = أوزان { $name } ليست الملف المتوقع (قيمة SHA-256 لها { $found }).
weights-damaged = لا يمكن قراءة أوزان المرمِّز ({ $cause }).
weights-download = تعذّر تنزيل أوزان { $name } من { $url } ({ $cause }). للعمل دون اتصال، انسخ ذلك الملف إلى { $path }.

## Network runtime

runtime-failed = فشل المرمِّز ({ $cause }).
runtime-invalid-output = مخرجات المرمِّز طولها خاطئ أو قيمها غير منتهية.
runtime-cpu-self-test = أعطى هذا الجهاز أرقامًا خاطئة في الاختبار الذاتي لـ Agatha، ولذلك لا تُعطى أي صورة درجة. حدّث المتصفح أو استخدم غيره. إن لم يُفد ذلك، فامسح ملفات Agatha المخزَّنة وحمّلها من جديد.
runtime-gpu-self-test = أعطى معالج الرسوميات أرقامًا خاطئة في اختباره الذاتي.

## Values of $purpose: each task's intended input

purpose-ultrasound = تصوير الثدي بالموجات فوق الصوتية بالنمط B
purpose-mammography = الكتل في صورة ثدي شعاعية كاملة
purpose-histology = مقاطع أورام الثدي بصبغة H&E
purpose-idc = رقع من نسيج الثدي بصبغة H&E بحجم 50 بكسل وبتكبير منخفض
purpose-table = صفوف أرقام مثل التي تعلّم منها النموذج

## Reasons why an input gets no score

rejection-outlier-row = هذا الصف بعيد جدًا عن الصفوف التي تعلّم منها النموذج، ولذلك لن يكون للدرجة أي معنى. تحقق من وحداته.
rejection-blank = هذه الصورة فارغة أو شبه فارغة.
rejection-too-small = هذه الصورة أصغر من أن تُقرأ. إن كانت رقعة نسيجية بحجم 50 بكسل، فاختر مهمة IDC.
rejection-colour-overlay = على هذه الصورة طبقة ملوّنة، مثل تدفق دوبلر. استخدم الصورة الرمادية العادية.
rejection-sector-field = تتسع هذه الصورة كالمروحة، مثل صور المسبار المحدّب أو القطاعي. تصوير الثدي بالموجات فوق الصوتية يستخدم مسبارًا خطيًا.
rejection-eyepiece = تبدو هذه صورة فوتوغرافية عبر عدسة المجهر العينية، بحقل دائري. درجات هذه الصور خاطئة. استخدم صورة من كاميرا مجهر أو من ماسح شرائح.
rejection-blurred = هذه الصورة ضبابية إلى حد يمنع قراءتها. استخدم الأصل أو صورة أوضح.
rejection-glare = يحجب الوهج جزءًا من صورة الفحص في هذه الصورة الفوتوغرافية.
rejection-no-layers = لا تُظهر هذه الصورة الفوتوغرافية طبقات الثدي بالموجات فوق الصوتية، وهو النوع الوحيد الذي يُقرأ من الصور الفوتوغرافية.
rejection-retake = أعد التقاطها من قرب، ومن الأمام مباشرة، ودون فلاش. ظلّل الشاشة، وثبّت الهاتف، والمس صورة الفحص لضبط التركيز.
rejection-mark-area = إن كانت لقطة شاشة أو صورة فوتوغرافية لشاشة، فحدّد زوايا صورة الفحص.
rejection-unstained = ليست لهذه الصورة ألوان مقطع بصبغة H&E.
rejection-out-of-distribution = لا تشبه هذه الصورة الصور التي تعلّمت منها Agatha، ولذلك لن يكون للدرجة أي معنى. ما تقرؤه: { $purposes }.
rejection-modality = يذكر هذا الملف أنه من نوع آخر من الفحوص ({ $modality }).
rejection-other-task = يذكر هذا الملف أن نوع فحصه { $modality }، وهذا يمنع قراءته ضمن فئة «{ $purpose }». تحقق من أنه الملف الصحيح.
rejection-technique = يذكر هذا الملف أن محتواه: { $technique }. استخدم صورة عادية بالنمط B أو صورة ثدي شعاعية قياسية.
rejection-unprocessed = يحتوي هذا الملف على بيانات خام من الكاشف. استخدم الصورة المعدّة للعرض.
rejection-organ = يذكر هذا الملف أنه يُظهر جزءًا من الجسم غير الثدي. إن كان ذلك خطأ، فأكّد أنه يُظهر ثديًا.
rejection-organ-overridden = يذكر الملف جزءًا آخر من الجسم. وقد قُرئ لأنك أكّدت أنه يُظهر ثديًا.
rejection-probe = يذكر هذا الملف أنه من مسبار محدّب أو قطاعي أو داخلي. تصوير الثدي بالموجات فوق الصوتية يستخدم مسبارًا خطيًا.
rejection-no-model = لا يوجد هنا نموذج لتلك المهمة.

## The user's box

box-invalid = المستطيل أربعة أرقام، X,Y,W,H، على أن يكون W وH أكبر من 0.
box-outside = يقع المستطيل خارج الصورة.
box-too-small = المستطيل صغير جدًا: يحتاج كل ضلع إلى { $min } بكسل.
box-no-tissue = المستطيل على الخلفية، لا على النسيج. ارسمه حول الآفة.
box-required = ارسم مستطيلًا حول الكتلة، أو اختر منطقة مقترحة. كثيرًا ما تخطئ الاقتراحات، ولا يجري البحث عن التكلسات.
box-required-no-detector = ارسم مستطيلًا حول الآفة. هذا النموذج لا يبحث عنها.

## The scan area and the scale

area-invalid = المنطقة هي X,Y,W,H، أو أربع زوايا باتجاه عقارب الساعة بدءًا من أعلى اليسار، دون زاوية متجهة إلى الداخل.
area-outside = تقع المنطقة خارج الصورة.
area-box-outside = يقع المستطيل خارج منطقة الفحص.
scale-syntax = المقياس خمسة أرقام، X1,Y1,X2,Y2,MM: نقطتان، والمسافة بينهما بالمليمتر.
scale-invalid = يجب ألا تقل المسافة بين نقطتي المقياس عن { $pixels } بكسل، وأن تكون من 1 إلى { $millimetres } مم.
picture-photograph = جرت هذه القراءة من صورة فوتوغرافية لشاشة، وهي أقل موثوقية من الصورة المصدَّرة. ولا تُصنَّف أبدًا «حميد على الأرجح». قُرئت منطقة الفحص فقط.
picture-part = قُرئت المنطقة المحددة فقط. قد يُظهر باقي الصورة سرطانًا.

## Lesion detection

detection-doubtful = ليست Agatha متأكدة من أن ما رسمت حدوده آفة. إن رأيت آفة، فارسم مستطيلًا حولها.
detection-none = لم تعثر Agatha على آفة، وهذا لا يعني عدم وجود سرطان. إن رأيت آفة، فارسم مستطيلًا حولها.
detection-none-suspicious = لم تتمكن Agatha من رسم حدود آفة، لكن الصورة في مجملها مثيرة للاشتباه. إن رأيت آفة، فارسم مستطيلًا حولها.

## Tiled images

tiles-too-many = ستنتج هذه الصورة مربعات عددها { $tiles } بحجم { $side } بكسل، والحد الأقصى { $max }. قصّها إلى المنطقة المعنية.
tiles-one-patch = يقرأ هذا النموذج رقعة واحدة بحجم { $side } بكسل في كل مرة. قصّ الصورة إلى رقعة واحدة.
tiles-summary = المربعات المثيرة للاشتباه: { $suspicious } من { $read }. المربعات التي تعذّرت قراءتها: { $unread }. بعض المربعات يثير الاشتباه مصادفةً، ولذلك فالنتيجة هي أسوأ ما يبلغه ثلث المربعات، أو مجموعة من 3 في 3.

## Results that combine panes, frames, lesions or images

aggregate-panes = قُرئت أقسام الشاشة كلها ({ $count })، وأسوؤها يحدد النتيجة.
aggregate-panes-unread = أقسام الشاشة غير المقروءة: { $unread } من { $count }. قد تُظهر سرطانًا.
aggregate-needs-pane = عدد أقسام هذه الشاشة { $count }، وقد تخص التسمية أيًا منها. حدّد مستطيلًا حول الآفة.
aggregate-mark-pane = حدّد منطقة القسم الصغير أو الداكن لكي يُقرأ.
aggregate-remove-box = أزل المستطيل لكي تُقرأ كل أقسام الشاشة.
aggregate-lesions-outside-box = آفات محتملة خارج مستطيلك لم تُقرأ: { $count }. أزل المستطيل لكي تُقرأ.
aggregate-lesions-unread = آفات محتملة أخرى لم تُقرأ: { $count }. ارسم مستطيلًا حول أي آفة تقلقك.
aggregate-one-frame = هذا يخص الإطار { $frame } من { $count } فقط. لم تُقرأ الإطارات الأخرى.
aggregate-frames = هذا هو الإطار { $frame } من { $count }، وهو أسوأ الإطارات المقروءة وعددها { $read }. الإطارات المثيرة للاشتباه: { $suspicious }.
aggregate-isolated-frame = الإطارات المجاورة لإطار مثير للاشتباه لا تثير الاشتباه، لذا افحص هذا الإطار بنفسك.
aggregate-clip = هذا هو الإطار { $frame } من { $count }. الإطارات التي بُحث فيها عن آفات: { $scanned }. المقروءة بالكامل: { $read }. قد تُظهر الإطارات الأخرى سرطانًا.
aggregate-fleeting-lesion = في هذا الإطار ما يبدو مثيرًا للاشتباه، لكنه باهت أو عابر بالنسبة إلى مقطع بهذا الطول. افحصه بنفسك.
aggregate-frames-unread = الإطارات غير المقروءة: { $unread }. قد تُظهر سرطانًا.
aggregate-views = أسوأ صورة تحدد هذه النتيجة. كلما زادت الصور زادت الإنذارات الكاذبة، وأرقام الصور المفردة لا تراعي ذلك.
aggregate-lesion-views = تكون هذه النتيجة مثيرة للاشتباه إذا كان نصف المناظر على الأقل كذلك. ومع ذلك افحص كل منظر مثير للاشتباه. أرقام الصور المفردة لا تنطبق على هذه النتيجة.
aggregate-fields = تكون هذه النتيجة مثيرة للاشتباه إذا كان نصف الحقول على الأقل كذلك. ومع ذلك افحص كل حقل مثير للاشتباه. أرقام الحقول المفردة لا تنطبق على هذه النتيجة.

## The patient's age

age-invalid = يجب أن يكون العمر عدد سنوات من { $min } إلى { $max }، والقيمة «{ $value }» ليست كذلك.
age-adjusted = عُدِّل الاحتمال وفق العمر { $age }.
age-raised-call = رفع عمر المريضة درجة الاشتباه في هذه النتيجة.
age-under-40 = تستخدم هذه النتيجة عتبة المريضات دون سن 40، لأن العمر { $age }. ولا تنطبق عند وجود أي علامة إنذار.
age-several-patients = تحذير: الخيار --age هو عمر مريضة واحدة، وعدد المريضات في ملف البيان أو وسوم DICOM هو { $count }. ضع عمر كل مريضة في العمود "age" من ملف البيان.

## Lesion measurements

measurement-mm = العرض نحو { $width } مم والعمق نحو { $depth } مم، وأطول قطر { $longest } مم.
measurement-pixels = العرض نحو { $width } بكسل والعمق نحو { $depth } (لا يذكر الملف مقياسًا).
measurement-box-mm = أبعاد المستطيل المحيط بها { $width } في { $height } مم.
measurement-box-pixels = أبعاد المستطيل المحيط بها { $width } في { $height } بكسل (لا يذكر الملف مقياسًا).
measurement-taller = ارتفاعها أكبر من عرضها (نسبة العمق إلى العرض { $ratio }).
measurement-equal = ارتفاعها يقارب عرضها (نسبة العمق إلى العرض { $ratio }).
measurement-wider = عرضها أكبر من ارتفاعها (نسبة العمق إلى العرض { $ratio }).
measurement-round = حدود مستديرة.
measurement-oval = حدود بيضاوية.
measurement-irregular = حدود غير منتظمة.

## BI-RADS descriptors

descriptor-shape = الشكل
descriptor-orientation = الاتجاه
descriptor-margin = الحافة
descriptor-echo-pattern = نمط الصدى
descriptor-posterior-features = السمات الخلفية
descriptor-term = { $descriptor }: { $term }.
descriptor-summary = واصفات مقترحة، وليست فئة BI-RADS: { $descriptors }
descriptor-complex-mass = قد تكون إحدى الآفات كتلة معقدة كيسية وصلبة، ولذلك لا يمكن أن تكون النتيجة «حميد على الأرجح». كثيرًا ما يكون هذا التنبيه كاذبًا. تحقق من وجود أجزاء كيسية وصلبة.
term-oval-or-round = بيضاوي أو مستدير
term-irregular = غير منتظم
term-parallel = موازٍ
term-not-parallel = غير موازٍ
term-circumscribed = واضحة الحدود
term-not-circumscribed = غير واضحة الحدود
term-anechoic = عديم الصدى
term-hypoechoic = ناقص الصدى
term-isoechoic = متساوي الصدى
term-hyperechoic = مفرط الصدى
term-heterogeneous = غير متجانس
term-complex-cystic-and-solid = معقد كيسي وصلب
term-no-posterior-features = لا توجد
term-enhancement = تعزيز صوتي
term-shadowing = ظل صوتي
term-combined-pattern = نمط مختلط
card-descriptors = الواصفات المقترحة لدى مريضات من خارج التدريب
card-kappa = الواصف { $descriptor }: معامل كابا، وعدد المريضات { $patients }
card-kappa-not-shown = الواصف { $descriptor }: معامل كابا، وعدد المريضات { $patients } (منخفض جدًا، لا يُعرض)
card-complex-masses-flagged = الكتل المعقدة الكيسية والصلبة التي نُبِّه إليها، من أصل { $count }
card-other-benign-flagged = آفات حميدة أخرى نُبِّه إليها على أنها معقدة
card-descriptors-shown = لا يُقترح واصف BI-RADS إلا إذا بلغ توافقه مع تسميات بيانات التدريب (معامل كابا لكوهين) { $kappa } أو أكثر لدى مريضات من خارج التدريب. قد يكون التوافق أقل في عيادة أخرى.
card-descriptor-unmeasured = الواصف { $descriptor }: لا يُعرض. تسميات بيانات التدريب أقل من أن تكفي لقياس معامل كابا.
card-complex-mass = الآفة التي ينبّه إلى أنها قد تكون كتلة معقدة كيسية وصلبة لا تُصنَّف أبدًا «حميد على الأرجح». وقد تفوته كتلة كهذه.
card-complex-mass-at-chance = الآفة التي ينبّه إلى أنها قد تكون كتلة معقدة كيسية وصلبة لا تُصنَّف أبدًا «حميد على الأرجح». في الاختبارات، لم يكن هذا التنبيه أفضل من المصادفة بوضوح. تحقق بنفسك من وجود أجزاء كيسية وصلبة في كل آفة.
card-complex-mass-unmeasured = لا يستطيع التنبيه إلى كتلة معقدة كيسية وصلبة: عددها في بيانات التدريب قليل جدًا.

## Decisions

decision-suspicious = مثير للاشتباه
decision-uncertain = غير محسوم
decision-likely-benign = حميد على الأرجح
decision-no-lesion-found = لم يُعثر على آفة

## The short answer. A headline, a risk, one notice, an action and advice-work-up have under 40 words in all.

answer-risk = الخطر المقدَّر للسرطان: { $percent }%
answer-unread = صور لم تتم قراءتها: { $unread } من { $count }.
answer-disagreement = نتائج الصور متعارضة.
next-step-at-chance = لا تتصرف بناءً على هذه النتيجة. اقرأ الصورة بنفسك.
sign-raised-call = رفعت علامة إنذار درجة الاشتباه في هذه النتيجة.

## Actions of the referral rule. $deadline is referral-today or referral-within.

referral-biopsy = أحِل المريضة لأخذ خزعة { $deadline }.
referral-specialist = أحِل المريضة إلى اختصاصي أمراض الثدي { $deadline }.
referral-follow-up = أعد التصوير بعد { $period }.
referral-review = السرطان غير مستبعد. راجع الفحص كاملًا { $deadline }.
referral-pathologist = اطلب من اختصاصي علم الأمراض قراءة الشريحة كاملة { $deadline }.
referral-today = اليوم
referral-within = خلال { $period }
referral-period-days =
    { $count ->
        [zero] { $count } يوم
        [one] يوم واحد
        [two] يومين
        [few] { $count } أيام
        [many] { $count } يومًا
       *[other] { $count } يوم
    }
referral-period-weeks =
    { $count ->
        [zero] { $count } أسبوع
        [one] أسبوع واحد
        [two] أسبوعين
        [few] { $count } أسابيع
        [many] { $count } أسبوعًا
       *[other] { $count } أسبوع
    }
referral-period-months =
    { $count ->
        [zero] { $count } شهر
        [one] شهر واحد
        [two] شهرين
        [few] { $count } أشهر
        [many] { $count } شهرًا
       *[other] { $count } شهر
    }

## Errors in a clinic's referral rule. $situation is a call, or referral-warning-sign.

referral-warning-sign = علامة إنذار
referral-parse-failed = هذه ليست قاعدة إحالة: { $cause }
referral-needs-referral = تتطلب حالة «{ $situation }» إحالة إلى اختصاصي أو لأخذ خزعة.
referral-needs-follow-up = تتطلب حالة «{ $situation }» تصويرًا للمتابعة على الأقل.
referral-days = تتطلب حالة «{ $situation }» عدد أيام من { $min } إلى { $max }، والعدد المحدد { $days }.

## Advice beside a result

advice-lesions = الآفات
advice-fields = الحقول
advice-patches = الرقع
advice-cases = الحالات
advice-of-100 = من كل 100 من { $unit } التي لها هذه النتيجة من خارج التدريب، وُجد السرطان في { $count } (فاصل الثقة 95%: من { $low } إلى { $high }).
advice-no-predictive-value = تجمع هذه النتيجة عدة إطارات أو مربعات. ليس لدى Agatha رقم مقيس لمدى تكرار صحة نتيجة كهذه.
advice-no-predictive-value-when-raised = ليس لدى Agatha رقم مقيس لمدى تكرار صحة النتيجة بعد أن يرفعها العمر أو علامة إنذار.
advice-no-predictive-value-for-photograph = لم يُقَس أداء هذا النموذج على الصور الفوتوغرافية. الأرقام أدناه تخص الصور المصدَّرة.
advice-at-chance = لم يكن هذا النموذج أفضل من المصادفة لدى مريضات من خارج التدريب، ولذلك لا معنى للاحتمال الذي يعطيه.
advice-training-prevalence = يفترض هذا أن { $percent }% من { $unit } سرطانية، كما في بيانات تدريبه.
advice-user-prevalence = يفترض هذا أن { $percent }% من { $unit } سرطانية، كما حدّدت.
advice-invalid-prevalence = نسبة السرطانات نسبة مئوية أكبر من 0 وأقل من 100.
advice-work-up = أي كتلة مجسوسة أو قلق سريري يستلزم استكمال التقييم، مهما كانت النتيجة.
advice-interval = { $value } (من { $low } إلى { $high })
advice-rates = { $cancers } من كل 100 سرطان و{ $benign } من كل 100 حالة حميدة
advice-reliability = لدى مريضات من خارج التدريب عددهن { $patients }، أعطى نتيجة «مثير للاشتباه» في { $rates }. { $source_note }
advice-photograph-reliability = في صور فوتوغرافية لفحوص مريضات من خارج التدريب عددهن { $patients } ({ $source })، دون مستطيل، أعطى نتيجة «مثير للاشتباه» في { $rates }.
advice-worst-source = وفي أسوأ مصدر من خارج تدريبه، كان ذلك في { $rates }.
advice-single-source = هذه الأرقام من مصدر واحد، فتوقّع أداءً أقل في مستشفى آخر.

## Model cards

card-purpose = مجال الاستخدام: { $purpose }.
card-not-a-device = تقدّم Agatha رأيًا ثانيًا وهي أداة تعليمية، وليست جهازًا طبيًا معتمدًا.
card-research-only = للبحث غير التجاري فقط.
card-data = البيانات
card-metrics = الأرقام
card-limits = القيود
card-value = القيمة (فاصل الثقة 95%)
card-images = صور عددها { $images } لمريضات عددهن { $patients }
card-rows = صفوف عددها { $rows } لمريضات عددهن { $patients }
card-trained = دُرِّب على { $size }، والمصابات منهن بالسرطان { $cancers }.
card-trained-on-classes = دُرِّب على { $size }.
card-classes = فئاته هي: { $labels }.
card-method = تأتي الأرقام من إعادة تدريب الوصفة كاملة دون المريضات الخاضعات للاختبار: خمس طيّات حسب المريضة، بالبذرة { $seed }. تراعي فواصل الثقة وجود عدة صور للمريضة الواحدة.
card-recalibrated = ثم أُعيد ضبط احتمالاته وعتباته في عيادة. وتأتي أرقام تلك العيادة من فعل ذلك دون المريضات الخاضعات للاختبار.
card-method-by-source = تأتي الأرقام من إعادة تدريب الوصفة كاملة دون المصدر الخاضع للاختبار، بالبذرة { $seed }. تراعي فواصل الثقة وجود عدة صور للمريضة الواحدة.
card-external = أرقام المصدر الخارجي هي أرقام هذا النموذج النهائي.
card-external-source = المصدر الخارجي { $source } ({ $size })
card-at-clinic = في العيادة ({ $size })
card-by-patient = مريضات من خارج التدريب
card-by-source = المصدر { $source } من خارج التدريب
card-photographs = صور فوتوغرافية، { $source } ({ $size })
card-boxed = { $tested }، مع مستطيل
card-unboxed = { $tested }، دون مستطيل
card-without-patient = صور بلا معرّف مريضة: { $count }. إن كانت اثنتان منها للمريضة نفسها، فالأرقام أفضل من الواقع.
card-rows-without-patient = صفوف بلا معرّف مريضة: { $count }. إن كان اثنان منها للمريضة نفسها، فالأرقام أفضل من الواقع.
card-no-call = لم يُحدَّد لهذا النموذج أي الفئات سرطان، ولذلك لا يعطي نتيجة تشخيصية ولا يستبعد شيئًا.
card-likely-benign-boxed-only = لا يقول «حميد على الأرجح» إلا عن آفة أحطتها أنت بمستطيل.
card-likely-benign-unboxed-only = لا يقول «حميد على الأرجح» إلا عن آفة عثر عليها بنفسه.
card-threshold-removed = لا تدعم الطيّات المحجوزة للاختبار عتبة لنتيجة «حميد على الأرجح»، إذ يجب أن تُبقي العتبة خارج هذه النتيجة 95% من سرطانات 60 مريضة أو أكثر من خارج التدريب، ومن سرطانات كل مصدر من خارج التدريب. هذه الأرقام دون تلك العتبة.
card-never-likely-benign = لا يقول هذا النموذج أبدًا «حميد على الأرجح»: بياناته لا تكفي لدعم هذه النتيجة.
card-age-effect = إدخال العمر يعدّل الاحتمال وقد يرفع درجة الاشتباه في النتيجة. قُدِّر هذا الأثر لدى مريضات أعمارهن من { $youngest } إلى { $oldest }، وأي عمر آخر يُعامل معاملة الأقرب من هذين. الأرقام للصورة وحدها ما لم تذكر العمر.
card-under-40 = للمريضة المعروف أنها دون سن 40، يقول «حميد على الأرجح» عند عتبة أعلى. لا تصح تلك العتبة في مجموعات السرطانات التي تبدو حميدة. وأرقامها تطبّقها على المريضات من كل الأعمار.
card-metadata-parse-failed = هذا ليس وصفًا لبطاقة نموذج: { $cause }

## Metric names

metric-estimate = { $value } (من { $low } إلى { $high })
metric-classes-auc = ترتيب كل فئة فوق البقية (متوسط AUC)
metric-accuracy = الفئة الأرجح كانت صحيحة
metric-auc = ترتيب السرطانات فوق الحالات الحميدة (AUC)
metric-auc-without-age = قيمة AUC لدى المريضات معروفات العمر، من الصورة وحدها
metric-auc-with-age = قيمة AUC لدى المريضات معروفات العمر، مع العمر
metric-cancers-suspicious = سرطانات صُنِّفت مثيرة للاشتباه
metric-cancers-missed = سرطانات صُنِّفت حميدة على الأرجح أو لم يُعثر عليها
metric-benign-suspicious = حالات حميدة صُنِّفت مثيرة للاشتباه
metric-benign-likely-benign = حالات حميدة صُنِّفت حميدة على الأرجح
metric-cancers-missed-under-40 = عند عتبة ما دون سن 40: سرطانات صُنِّفت حميدة على الأرجح أو لم يُعثر عليها
metric-benign-likely-benign-under-40 = عند عتبة ما دون سن 40: حالات حميدة صُنِّفت حميدة على الأرجح
metric-normal-no-lesion-found = صور طبيعية لم يُعثر فيها على آفة
metric-normal-suspicious = صور طبيعية صُنِّفت مثيرة للاشتباه
metric-calibration-error = خطأ المعايرة
metric-dice = التطابق مع الحدود المرسومة (Dice)
metric-proposed = الكتل الواقعة ضمن المناطق المقترحة
metric-refused = الصور المرفوضة
metric-rows-refused = الصفوف المرفوضة

## Model files

model-bad-signature = هذا ليس ملف نموذج لـ Agatha.
model-damaged = ملف النموذج هذا تالف أو غير مكتمل.
model-newer-format = ملف النموذج هذا بالصيغة { $format }، وهذا الإصدار من Agatha يقرأ حتى الصيغة { $known }. حدّث Agatha.
model-other-encoder = دُرِّب هذا النموذج على مرمِّز غير موجود في هذا الإصدار من Agatha.

## Filter names

filter-grey = بالتدرج الرمادي
filter-polarity = على خلفية داكنة
filter-levels = تمديد التباين
filter-stain = توحيد الصبغة
filter-sigmoid = تباين سيني
filter-despeckle = إزالة التبقع
filter-median = مرشِّح الوسيط
filter-mean-median = مرشِّح المتوسط والوسيط
filter-wiener = مرشِّح وينر
filter-diffusion = انتشار متباين الخواص
filter-clahe = تباين موضعي (CLAHE)
filter-swvd = إزالة الأعمدة المشتركة (SWVD)

## Lessons

lesson-scores-parse-failed = لا يمكن قراءة درجات الدرس ({ $cause }).

## Captions of intermediate images

intermediate-image = الصورة
intermediate-global-view = منظر عام
intermediate-crop = اللقطة { $number }
intermediate-view = اللقطة { $number }، المنظر { $view }
intermediate-small-patches = الرقع الصغيرة التي اجتازت الفرز
intermediate-large-patches = الرقع الكبيرة
intermediate-patch = الرقعة الأولى
intermediate-k-means = مستويات الرمادي، بطريقة k-means
intermediate-c-means = الانتماء إلى الآفة، بطريقة c-means الضبابية
intermediate-level-set = الحدود بطريقة مجموعات المستوى
intermediate-activation = مواضع استجابة الشبكة
intermediate-se-activation = مواضع استجابة الشبكة ذات البوابات

## Recipe validation

recipe-one-view = يأخذ هذا المستخرِج منظرًا واحدًا، ولذلك يجب أن يكون لكل عنصر في looks القيمتان tiles = 0 و turns = 1
recipe-backbone = يجب أن تكون قيمة extractor.backbone إحدى resnet18 أو resnet50 أو inception-v4 أو squeezenet
recipe-tracer-with-extractor = يقرأ [tracer] رموز المرمِّز المشترك الخاصة بـ looks.0، ولذلك لا يمكن جمعه مع [extractor] ولا مع تحسين looks
recipe-fine-tuning-backbone = يتطلب extractor.fine_tuning أن تكون قيمة extractor.backbone إحدى resnet18 أو resnet50 أو squeezenet
recipe-normal-boxes = يتطلب normal_boxes أن تكون قيمة region هي box، دون finder أو tracer أو network
recipe-look-choices = يجب أن يكون tuning.space."{ $name }" اختيارًا من بدائل، وألا يزيد مجموع عناصر looks فيه على { $max }، لأن كل عنصر مرشَّح يُرمَّز قبل التحسين
recipe-unknown = الاسم { $name } ليس وصفة مدمجة ({ $known }) ولا ملفًا.
recipe-parse-failed = هذه ليست وصفة: { $cause }
recipe-out-of-range = يجب أن تكون قيمة { $name } ضمن { $low }..={ $high }، والقيمة الواردة { $value }
recipe-blocks = يجب أن يحتوي { $name } على واحد أو أكثر من { $known }، والقيمة الواردة { $value }
recipe-size = يجب أن تكون قيمة { $name } من مضاعفات حجم الرقعة { $patch }، والقيمة الواردة { $size }
recipe-network-size = يجب أن تكون قيمة network.size من مضاعفات { $multiple }، والقيمة الواردة { $size }
recipe-even-window = يجب أن يكون حجم نافذة المرشِّح فرديًا، والقيمة الواردة { $side }
recipe-untunable = لا يستطيع tuning.space تحسين "{ $name }": المفاتيح القابلة للتحسين هي { $known }
recipe-table = لا يمكن لوصفة فيها task = "table" أن تحدد region أو looks أو overview_vote أو extractor أو finder أو tracer
recipe-needs-finder = يحتاج region = "lesion" إلى [finder] أو [network]
recipe-network-in-page = يستغرق تدريب وصفة فيها [network] وقتًا أطول من أن يجري في الصفحة. استخدم الأمر agatha، أو أزل [network].
recipe-network-conflict = لا يمكن جمع [network] مع [tracer] أو [extractor]
recipe-no-lesions = يحتاج [finder] و [tracer] إلى region = "lesion" أو "box"

## Evaluation errors

evaluation-one-source = يحتاج التقسيم حسب المصدر إلى مجموعتي بيانات أو أكثر.
evaluation-needs-box = لا تعطي هذه الوصفة درجة دون مستطيل. ويبيّن تقييمها بالمستطيلات مدى تكرار إصابة اقتراحاتها.
evaluation-no-boxes = يقرأ هذا النموذج آفة محاطة بمستطيل، وليس لأي من هذه الصور مستطيل أو قناع.
evaluation-all-seen = دُرِّب النموذج على هذه الصور كلها ({ $count })، ولذلك لا تصلح لاختباره. قيّم وصفته بدلًا من ذلك.

## Recalibration

recalibration-method = تأتي الأرقام بعد إعادة المعايرة من خمس طيّات حسب المريضة، لكل منها عتبات ضُبطت من دونها. تحافظ إعادة المعايرة على ترتيب الحالات، ولذلك لا تختلف قيمة AUC إلا لاختلاف الطيّات.
recalibration-fewer = بعد إعادة المعايرة، يصنّف النموذج عددًا أقل من السرطانات في بياناتك على أنها مثيرة للاشتباه: { $after }%، بعد أن كانت النسبة { $before }%.
recalibration-too-few = تحتاج إعادة المعايرة إلى { $min } من المريضات ذوات الحالات الحميدة و{ $min } من المصابات بالسرطان، وفي هذه البيانات { $benign } و{ $cancer }.
recalibration-boxes-borrowed = لم تكن في بيانات العيادة مستطيلات. ولذلك تأخذ الآفة المحاطة بمستطيل معايرة الآفات التي عثر عليها النموذج هناك وأرقامها.
recalibration-no-cancer = لا يعطي هذا النموذج نتائج تشخيصية، ولذلك ليست له عتبات يُعاد ضبطها.
recalibration-needs-model = لا يمكن إعادة المعايرة إلا لنموذج. حدّد ملف نموذج، أو أضف --shipped.

## External validation

validation-photographs-unsupported = لا يمكن قياس الأداء على الصور الفوتوغرافية إلا لنموذج موجات فوق صوتية يكشف الآفات.
validation-not-original = سبق التحقق من هذا النموذج أو إعادة معايرته. حدّد النموذج الذي أنتجه الأمر train، مع كل مجموعات البيانات الخارجية دفعة واحدة.
validation-hard-cases = هذه مجموعة حالات صعبة، ولذلك لم تخفض عتبة المريضات دون سن 40.
validation-tightened = في { $tested }، لم يُكتشف { $percent }% من السرطانات عند عتبة «حميد على الأرجح» الناتجة عن التدريب، ولذلك خُفضت بناءً على ذلك المصدر. أرقام تلك النتيجة هناك تأتي من خمس طيّات حسب المريضة، وليست اختبارًا على مصدر من خارج التدريب.

## Class probabilities

classes-probability = { $label } { $percent }%
classes-most-probable = الفئات الأرجح: { $classes }.

## Text output of the command line

summary-all = الكل
summary-heading = نتائج { $name }: { $size }، مع فواصل ثقة 95%
summary-source-mean = متوسط المصادر وعددها { $count }، مع فواصل ثقة 95%
summary-some-sources = { $line }، عدد المصادر: { $count }
summary-by-class = كل فئة مقابل البقية، باحتساب الفئة الأرجح
summary-untuned = الشيء نفسه، دون تحسين
summary-recalibrated = بعد إعادة المعايرة
summary-average = المتوسط
summary-confusion-row = الفئة { $label }، صُنِّفت على أنها
summary-excluded-training-samples = استُبعدت لأن النموذج دُرِّب عليها: { $count }.
summary-by-image = هذه الطيّات مقسَّمة حسب الصورة، ولذلك تتكرر المريضات بينها والأرقام أفضل من الواقع.
summary-finding = الملف { $file }: { $call } ({ $task }، احتمال الخباثة { $percent }%)
summary-track = آفة في الإطارات من { $first } إلى { $last }: { $call }، وأوضح ما تُرى في الإطار { $frame }.
summary-lesion = آفة عند { $bounds }: { $call }. { $measures }
summary-case = الحالة: { $call }. الصور المثيرة للاشتباه من بين المقروءة: { $suspicious } من { $read }. غير المقروءة: { $unread }.
summary-no-call = لا نتيجة تشخيصية
summary-several-patients = يحتاج الخياران --case و --lesion إلى صور مريضة واحدة، وعدد المريضات في ملف البيان أو وسوم DICOM هو { $count }. قدّم صور كل مريضة على حدة.

## Input paths

input-missing = لا يوجد ملف أو مجلد بهذا الاسم.
input-unreadable = يتعذّر الفتح ({ $cause }).
input-empty-directory = لا يحتوي هذا المجلد على أي ملفات.

## CSV parsing

csv-not-utf8 = هذا ليس جدولًا نصيًا بترميز UTF-8. احفظه بصيغة "CSV UTF-8".
csv-open-quote = يفتح السطر { $line } علامة اقتباس لا تُغلق. أغلقها أو أزلها.
csv-duplicate-column = في السطر { $line } عمودان باسم "{ $column }". غيّر اسم أحدهما أو أزله.
csv-extra-cells = خلايا السطر { $line } أكثر من خلايا الترويسة ({ $columns })، وآخرها "{ $value }". سمِّ كل عمود، وضع بين علامتي اقتباس كل قيمة تحتوي على الفاصل.
csv-ambiguous-number = السطر { $line }: قد تكون القيمة "{ $value }" تحت "{ $column }" آلافًا أو عددًا عشريًا. اكتبها دون فاصل آلاف، وبعدد منازل عشرية غير ثلاث.
csv-not-a-number = السطر { $line }: القيمة "{ $value }" تحت "{ $column }" ليست رقمًا. اكتبها مثل 1250 أو 12.5.
csv-rounded-id = السطر { $line }: قرّب برنامج جداول معرّف المريضة إلى "{ $value }"، فلم يعد ممكنًا التمييز بين المريضات. صدّر المعرّفات من الأصل مجددًا، مع تنسيق عمودها نصًا.
csv-no-rows = توجد ترويسة لكن لا توجد صفوف.
csv-no-label = لا توجد تسمية في السطر { $line }.
csv-no-patient = لا توجد مريضة في السطر { $line }، مع وجودها في أسطر أخرى. أكمله حتى لا تُستخدم أي مريضة في التدريب والاختبار معًا.

## Tables of numbers

table-row = السطر { $line }
table-no-label = لا يوجد عمود باسم "label" أو "class" أو "diagnosis" أو "target". يحتاج جدول الأرقام إلى أحدها، ويحتاج ملف البيان إلى أحدها وإلى عمود باسم "file".
table-no-numbers = لا يوجد عمود فيه أرقام للتعلم منها، ولا عمود باسم "file".
table-no-column = ليس في الجدول عمود أرقام باسم "{ $column }".
table-duplicate-column = في الجدول عمودان باسم "{ $column }". غيّر اسم أحدهما أو أزله.
table-missing-value = لا توجد في السطر { $line } قيمة تحت "{ $column }". أكملها، أو أزل الصف أو العمود.
table-unused-columns = لا يجري التعلم من هذه الأعمدة، لأن فيها نصوصًا أو معرّفات أو تسميات أخرى: { $columns }.
table-too-large = الحد الأقصى للجدول { $rows } من الصفوف و{ $columns } من الأعمدة، وهذا الجدول يتجاوزه.

## Manifests

manifest-no-column = ليس في ملف البيان عمود باسم "{ $column }". ينبغي أن تكون ترويسته مثل file,label,patient,x,y,width,height.
manifest-no-file = لا يذكر السطر { $line } أي ملف.
manifest-bad-box = السطر { $line }: القيمة "{ $value }" ليست مستطيلًا. أدخل x و y وعرضًا وارتفاعًا أكبر من 0، أو اترك الأربعة فارغة.
manifest-bad-corners = السطر { $line }: القيمة "{ $value }" ليست مستطيلًا. أدخل الزاوية العليا اليسرى ثم السفلى اليمنى، أو اترك الأربعة فارغة.
manifest-tiny-box = السطر { $line }: عرض المستطيل "{ $value }" بكسل واحد أو أقل. إن كانت هذه كسورًا من الصورة، فقد تكون مقيسة من زاوية المستطيل أو من مركزه، لذا حوّلها إلى بكسلات: x و y للزاوية العليا اليسرى، والعرض والارتفاع.
manifest-bad-frame = السطر { $line }: القيمة "{ $value }" تحت "frame" ليست رقم إطار. أدخل عددًا صحيحًا، بدءًا من 1.
manifest-bad-age = السطر { $line }: { $cause } اترك الخلية فارغة إن كان العمر مجهولًا.
manifest-unread-annotation = يبدو أن العمود "{ $column }" يحدد الآفات بشكل لا يمكن قراءته. أدخل المستطيلات بالبكسل على هيئة x,y,width,height أو xmin,ymin,xmax,ymax، أو الأقنعة تحت "mask". للتعلم من الصور الكاملة، أزل العمود.

## Dataset directories

directory-of-masks = يبدو أن المجلد "{ $directory }" يحتوي على أقنعة، وهي ليست فئة ولا مريضة. أضف ملف manifest.csv بالأعمدة file,label,patient,mask، أو ضع كل قناع بجانب صورته، مثل a_mask.png بجانب a.png.
directory-no-classes = ليس في هذا المجلد ملف manifest.csv ولا صور في مجلد لكل فئة. لا يمكن قراءة التسميات في ملفات COCO أو YOLO أو Excel، لذا ضعها في ملف manifest.csv.
directory-unmatched-mask = اسم الملف "{ $file }" يشبه اسم قناع، لكن لا توجد بجانبه صورة بالاسم المطابق.
directory-skipped-files = ملفات جرى تخطيها لأنها مستندات أو ليست في مجلد فئة: { $count }.
directory-not-mias = لا يوجد سطر على نسق mini-MIAS، مثل "mdb001 G CIRC B 535 425 197".

## Tuning settings

tuning-unknown-tuner = لا يوجد محسِّن بهذا الاسم ({ $cause }).
tuning-invalid-range = يحتاج tuning.space."{ $name }" إلى مدى فيه low <= high (و low > 0 مع log)، أو إلى خيار واحد على الأقل
tuning-unknown-path = يذكر tuning.space المفتاح "{ $name }"، لكنه غير موجود في الوصفة

## File access

file-error = المسار { $file }: { $cause }
file-write-failed = لا يمكن كتابة هذا الملف ({ $cause }).
file-is-input = هذا الملف من مدخلات الأمر، وسيُكتب فوقه. اختر اسمًا آخر للمخرجات.
file-cache-write-failed = بعض السمات لا يُخزَّن مؤقتًا، والتشغيل مستمر. { $cause }
file-stdout-failed = لا يمكن كتابة المخرجات ({ $cause }).

## agatha serve

serve-no-site = هذا ليس موقع Agatha. حدّد المجلد الذي يحتوي على index.html و service-worker.js.
serve-failed = يتعذّر تقديم الخدمة على المنفذ { $port } ({ $cause }). إن كانت Agatha تعمل بالفعل، فاستخدم تلك النسخة. وإلا فاختر منفذًا آخر بالخيار --port.
serve-ready = تعمل Agatha على http://localhost:{ $port }/ لهذا الحاسوب وحده. اضغط Ctrl+C للإيقاف.

## Dataset construction

dataset-unusable =
    صفوف لا يمكن استخدامها: { $count }. أصلحها أو أزلها:
    { $first }
dataset-unusable-above = صفوف لا يمكن استخدامها: { $count }. أصلحها أو أزلها. أوائلها مذكورة أعلاه.
dataset-needs-frame = عدد إطارات هذا الملف { $count }، ولا تحدد مجموعة البيانات الإطار الذي تخصه التسمية. اذكره في العمود "frame" من ملف البيان، بدءًا من 1، أو صدّر ذلك الإطار صورةً.
dataset-mask-as-image = يبدو هذا قناعًا أو صورة فارغة، لا صورة فحص. أزله، أو اذكره في العمود "mask" من ملف البيان، أو سمِّه مثل a_mask.png بجانب a.png.
dataset-unknown-label = التسمية هي "{ $label }"، وهذا النموذج يعرف { $known }. غيّر التسمية، أو حدّد أي التسميات سرطان.
dataset-no-such-label = ذُكرت التسمية "{ $label }" على أنها سرطان، لكن التسميات المقروءة هي: { $known }.
dataset-many-classes = عدد التسميات { $count }، أولها { $first }، والحد الأقصى { $max }. ينبغي أن يكون كل مجلد في مجموعة البيانات فئة، لا مريضة. لأي تنظيم آخر، أضف ملف manifest.csv.
dataset-mixed = لا يمكن التعلم من الصور وجداول الأرقام معًا.
dataset-needs-table = هذا مخصص لجدول أرقام، وهذه صور.
dataset-needs-images = هذا النموذج مخصص للصور، وهذا جدول أرقام.
dataset-excluded-by-user = لقد استبعدت هذا العنصر.
dataset-mask-size = قناعها ليس بالحجم نفسه.

## Training errors

fit-diverged = تباعد المصنِّف على هذه البيانات. اخفض classifier.rate، أو ارفع classifier.ridge.
fit-one-class = يحتاج التدريب إلى فئتين أو أكثر.
fit-no-boxes = تقرأ هذه الوصفة الآفات، وليس لأي صورة من "{ $label }" مستطيل أو قناع. أضفها، أو درّب على الصور الكاملة.
fit-too-few = عدد المريضات أقل من أن يكفي للتدريب والاختبار: { $patients } بالتسمية "{ $label }"، والمطلوب { $min }. تحقق من كتابتها، أو أضف مريضات، أو استبعدها.

## Progress stages

progress-downloading = جارٍ تنزيل { $name }
progress-opening = جارٍ فتح الصور
progress-encoding = جارٍ ترميز الصور
progress-running = جارٍ التدريب والاختبار

## Dataset audit

audit-any-task = تبدو الصور من النوع "{ $task }". إن لم تكن كذلك، فحدّد مهمتها في الوصفة وأزل منها any_task.
audit-unlabelled = بلا تسمية: { $count }. يتعلم المرمِّز الذاتي إعادة بنائها، إلا حين تكون مريضتها خاضعة للاختبار.
audit-unlabelled-unused = بلا تسمية وغير مستخدمة: { $count }. لا يتعلم منها إلا المصنِّف "dhdae".
audit-duplicates = مجموعات نسخ، تبقى كل منها في جانب واحد من كل تقسيم: { $count }
audit-conflicts = مجموعات تعطي الآفة الواحدة تسميات مختلفة، وتُستبعد حتى تصلحها: { $count }
audit-shared-ids = معرّفات مريضات ترد في أكثر من مجموعة بيانات: { $count }. يُحتسب كل منها مريضة مختلفة في كل مجموعة، وإن كانت الطيّات حسب المريضة تُبقيها معًا. إن كانت للأشخاص أنفسهم، فأدرجهم في مجموعة بيانات واحدة.
audit-excluded = صور رُفضت بسبب وسوم DICOM ولم يجرِ التعلم منها: { $count }، أولها { $file }. { $reason }
audit-outlier = المصدر { $source }، { $row }: القيمة { $value } تحت "{ $column }" بعيدة جدًا عن بقية قيم ذلك العمود. تحقق منها. في التدريب تُعامل معاملة أقرب قيمة عادية.
audit-more-outliers = خلايا أخرى بعيدة جدًا عن قيم أعمدتها: { $count }.
audit-columns = يتعلم من هذه الأعمدة (مجموعها { $count }): { $first }.
audit-unspecified-classes = لا يُعرف أي هذه التسميات سرطان، ولذلك يعطي النموذج احتمالًا لكل فئة ولا يعطي نتيجة تشخيصية. حدّد أيها سرطان للحصول على نتيجة.

## Experiment reports

report-by-image = صور جديدة لمريضات شملهن التدريب
report-by-source = مصادر من خارج التدريب
report-user-data = بياناتك
report-fold = الطيّة { $number }
report-final-fit = النموذج النهائي
report-selected-count = المختار: { $count }
report-tuned-settings = الإعدادات المحسَّنة للنموذج النهائي: { $settings }.
report-tuning-gain = قيمة AUC دون تحسين { $before }، وبعد التحسين { $after }. والفرق، { $gain }، { $significance }.
report-gain-significant = مكسب يتجاوز التقلب العشوائي
report-loss-significant = خسارة تتجاوز التقلب العشوائي، لذا استخدم الوصفة دون تحسين
report-gain-insignificant = ضمن التقلب العشوائي

## Experiment warnings

warning-chance = هذه النتائج ليست أفضل من المصادفة.
warning-missed = نسبة { $percent }% من السرطانات صُنِّفت حميدة على الأرجح أو لم يُعثر عليها، وهذا أكثر من نسبة 5% المسموح بها.
warning-too-few = البيانات أقل من أن يُعتمد على هذه الأرقام: عدد المريضات في "{ $label }" هو { $patients }، وينبغي أن يكون في كل فئة { $recommended }.
warning-refused = ستُرفض نسبة { $percent }% من هذه البيانات لأنها لا تشبه بيانات التدريب. تحقق من أن الوصفة أو النموذج مخصص لهذا النوع من البيانات.
warning-conflicting = نسخ بتسميات متعارضة، لا تُستخدم في التدريب ولا في الاختبار: { $count }.
warning-excluded = صور تستبعدها وسوم DICOM الخاصة بها، فتُحتسب مرفوضة ولا درجة لها: { $count }.
warning-unboxed = آفات بلا مستطيل، لا تدخل في أي رقم: { $count }.
warning-unusable = صفوف تعذّر استخدامها أو استبعدتها أنت، لا تدخل في أي رقم: { $count }.
