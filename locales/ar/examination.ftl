### An examination: the patient, the lesions, the answer and the settings behind it, in Arabic.
### This translation is model-written and has not been clinically reviewed.

## The patient

patient-title = المريضة
patient-reference = الرقم المرجعي للمريضة
patient-date = تاريخ الفحص
patient-signs = علامات الإنذار
sign-hard-lump = كتلة قاسية أو غير متحركة
sign-skin-change = تنقّر الجلد أو تقرّحه أو مظهر قشر البرتقال
sign-nipple-change = انقلاب حديث للحلمة إلى الداخل أو إفراز دموي منها
sign-axillary-nodes = تضخم العقد اللمفية الإبطية

## Grouping images

grouping-one-patient =
    { $count ->
        [2] الصورتان لمريضة واحدة
       *[other] كل الصور ({ $count }) لمريضة واحدة
    }
grouping-join-previous = مريضة الصورة السابقة نفسها
grouping-patient = تخص
grouping-new-patient = مريضة أخرى
grouping-lesion = تُظهر
grouping-new-lesion = آفة أخرى
grouping-other-patient = يذكر أحد الملفات مريضة أخرى، ولذلك أُدرج منفصلًا.
grouping-undo = تراجع عن إعادة التجميع

## Views

view-strip = صور هذا الفحص
view-add = أضف منظرًا آخر
view-label = منظر صورة الثدي الشعاعية
view-name-cc = رأسي ذيلي (CC)
view-name-mlo = إنسي وحشي مائل (MLO)
view-short-cc = CC
view-short-mlo = MLO
view-short-left = الأيسر { $view }
view-short-right = الأيمن { $view }
view-missing = لا توجد صورة: { $view }
view-hanging = المناظر الأربعة

## A lesion

lesion-title = الآفة
lesion-numbered = الآفة { $number }
lesion-name = الآفة { $number }: { $position }
lesion-same-in-all = كل صورها ({ $count }) تُظهر هذه الآفة نفسها
lesion-clock = الموضع حسب عقارب الساعة
lesion-clock-value = موضع الساعة { $hour }
lesion-distance = البعد عن الحلمة (سم)
lesion-distance-value = على بعد { $distance } سم من الحلمة
lesion-size = قياسك (مم)
lesion-category = فئة BI-RADS بحسب تقييمك
lesion-terms = واصفات BI-RADS بحسب تقييمك
lesion-use-suggestions = املأ الباقي من اقتراحات Agatha

## The BI-RADS lexicon

lexicon-descriptor-shape = الشكل
lexicon-descriptor-orientation = الاتجاه
lexicon-descriptor-margin = الحافة
lexicon-descriptor-echo-pattern = نمط الصدى
lexicon-descriptor-posterior-features = السمات الخلفية
lexicon-descriptor-density = الكثافة
lexicon-term-oval = بيضاوي
lexicon-term-round = مستدير
lexicon-term-oval-or-round = بيضاوي أو مستدير
lexicon-term-irregular = غير منتظم
lexicon-term-parallel = موازٍ
lexicon-term-not-parallel = غير موازٍ
lexicon-term-circumscribed = واضحة الحدود
lexicon-term-not-circumscribed = غير واضحة الحدود
lexicon-term-obscured = محجوبة
lexicon-term-indistinct = مبهمة
lexicon-term-angular = زاويّة
lexicon-term-microlobulated = دقيقة التفصص
lexicon-term-spiculated = مشوّكة
lexicon-term-anechoic = عديم الصدى
lexicon-term-hypoechoic = ناقص الصدى
lexicon-term-isoechoic = متساوي الصدى
lexicon-term-hyperechoic = مفرط الصدى
lexicon-term-heterogeneous = غير متجانس
lexicon-term-complex-cystic-and-solid = معقد كيسي وصلب
lexicon-term-no-posterior-features = لا توجد
lexicon-term-enhancement = تعزيز صوتي
lexicon-term-shadowing = ظل صوتي
lexicon-term-combined-pattern = نمط مختلط
lexicon-term-high-density = عالية الكثافة
lexicon-term-equal-density = متساوية الكثافة
lexicon-term-low-density = منخفضة الكثافة
lexicon-term-fat-containing = محتوية على دهن
lexicon-category-0 = 0: غير مكتمل
lexicon-category-1 = 1: سلبي
lexicon-category-2 = 2: حميد
lexicon-category-3 = 3: حميد على الأرجح
lexicon-category-4 = 4: مثير للاشتباه
lexicon-category-4a = 4A: اشتباه منخفض
lexicon-category-4b = 4B: اشتباه متوسط
lexicon-category-4c = 4C: اشتباه مرتفع
lexicon-category-5 = 5: يوحي بشدة بالخباثة
lexicon-category-6 = 6: خباثة مثبتة

## The answer and its evidence

answer-due = الموعد: { $date }.
answer-show-deciding = اعرض الصورة { $number } التي حدّدت هذه النتيجة
evidence-title = الأدلة
evidence-risk = الخطر هو تقدير النموذج للصورة { $number }، بين مريضات يشبهن من تعلّم منهن. وقد يكون في عيادتك أعلى أو أدنى.
evidence-default-rule = يأتي الإجراء من قاعدة الإحالة لدى Agatha، لا من النموذج. الصف المطبَّق: { $situation }.
evidence-clinic-rule = يأتي الإجراء من قاعدة الإحالة في عيادتك، لا من النموذج. الصف المطبَّق: { $situation }.

## The referral rule

rule-title = قاعدة الإحالة
rule-description = تحوّل القاعدة النتيجة وموجوداتك إلى إجراء واحد. إذا انطبقت عدة صفوف، يؤخذ بأقوى إجراء وأقرب موعد إحالة. يسري التغيير في هذا المتصفح.
rule-sources = تستند قاعدة Agatha إلى دليل NICE رقم NG12 (الاشتباه بالسرطان: أسبوعان)، ونظام BI-RADS الصادر عن ACR (خزعة للفئتين 4 و5، و6 أشهر للفئة 3)، والمبادرة العالمية لمكافحة سرطان الثدي لمنظمة الصحة العالمية (التشخيص خلال 60 يومًا). لم تقيّم أي من هذه الجهات Agatha.
rule-situation-suspicious = مثير للاشتباه، أو الفئة 4 أو 5 بحسب تقييمك
rule-situation-warning-sign = علامة إنذار، أو الفئة 6 بحسب تقييمك
rule-situation-uncertain = غير محسوم، أو الفئة 0 بحسب تقييمك
rule-situation-likely-benign = حميد على الأرجح، أو الفئة 3 بحسب تقييمك
rule-situation-no-lesion-found = لم يُعثر على آفة
rule-action = الإجراء
rule-days = الأيام
rule-action-biopsy = أحِل المريضة لأخذ خزعة
rule-action-specialist = أحِل المريضة إلى اختصاصي أمراض الثدي
rule-action-follow-up = أعد التصوير
rule-action-review = راجع الفحص
rule-not-applied = لم يُطبَّق هذا التغيير. { $cause }
rule-reset = استعادة قاعدة Agatha

## Settings

settings-title = الإعدادات
settings-language = اللغة
settings-theme = المظهر
settings-theme-system = كما في هذا الجهاز
settings-theme-dark = داكن
settings-theme-light = فاتح
settings-unstored = تعذّر على هذا المتصفح حفظ الإعدادات. ستبقى حتى تغلق الصفحة.
