### The register: the examinations that a clinic stores on this device, in Arabic.
### This translation is model-written and has not been clinically reviewed.

## The view

view-register = السجل
register-title = السجل
register-purpose = يحفظ السجل الفحوص على هذا الجهاز مشفّرة. ويعرض المتابعات المستحقة، والصور السابقة للمريضة.
register-empty = لا يوجد فحص محفوظ. لحفظ فحص، اقرأ صوره واختر «حفظ».
register-start-advice = لا يوجد سجل على هذا الجهاز. أنشئ سجلًا لحفظ الفحوص، أو لاستعادة نسخة احتياطية.
register-create = أنشئ سجلًا
register-locked = السجل مقفل
register-unlock = فتح القفل
register-lock = قفل
register-idle-notice = يُقفل السجل عند عدم استخدامه. المهلة بالدقائق: { $minutes }.
register-search = ابحث بالرقم المرجعي أو التاريخ أو الملاحظة
register-none-found = لم يُعثر على شيء.
register-show-more = اعرض المزيد
register-list-title = { $title } ({ $count })
register-follow-ups = المتابعات
register-overdue = المتأخرة
register-upcoming = القادمة
register-examinations = الفحوص
register-newest-first = الأحدث أولًا
register-matches = نتائج البحث
register-no-reference = بلا رقم مرجعي
register-no-date = بلا تاريخ

## Saving

register-state-unsaved = حفظ
register-state-saving = قيد الحفظ…
register-state-saved = تم الحفظ
register-reference-missing = حُفظ الفحص دون رقم مرجعي للمريضة. للعثور عليها لاحقًا، اكتب رقمًا مرجعيًا واحفظ مجددًا. أو استخدم هذا الرقم، ودوّنه في ملفها الطبي.
register-reference-use = استخدم { $reference }
register-confirm-fewer-images = بعض الصور المحفوظة لم تعد في هذا الفحص. هل تريد حذفها من السجل؟
register-image-failed = لم يُحفظ الفحص، لتعذّر فتح إحدى الصور. { $cause }
register-regrouped = لم يُحفظ الفحص، لأن صوره تغيّرت. احفظه مجددًا.
register-conflict = عُدّل هذا الفحص في علامة تبويب أخرى أو بنسخة احتياطية. في السجل الآن النسختان كلتاهما. احذف التي لا تحتاج إليها.
register-saved-on-lock = السجل مقفل. حُفظت تغييراتك.
register-left-open = السجل مقفل. ما زال أحد الفحوص مفتوحًا، لأن تغييراته غير محفوظة.

## A stored examination

register-examination = الفحص
register-open = افتح الصور
register-start-follow-up = أضف فحصًا جديدًا
register-other-patient = تذكر الملفات مريضة أخرى. تحقق من الرقم المرجعي للمريضة.
register-delete = حذف
register-confirm-delete = هل تريد حذف هذا الفحص، مع صوره ومآلاته ومتابعاته؟ لا يمكن التراجع عن ذلك.
register-followed = أُعيد الفحص: { $date }.
register-done = تمت المتابعة
register-done-on = تمت المتابعة ({ $date })
register-outcome = المآل
register-outcome-date = تاريخ المآل
register-outcome-benign = الخزعة: حميدة
register-outcome-malignant = الخزعة: خبيثة
register-outcome-high-risk = الخزعة: لانمطية أو عالية الخطورة
register-outcome-inconclusive = الخزعة: غير حاسمة
register-outcome-stable = دون خزعة: أُنهيت الرعاية بعد المتابعة

## Sizes. $size is a length such as "12 mm".

register-size-missing = لا يوجد حجم بالمليمتر
register-size-clinician = { $size }، بالقياس
register-size-confirmed = { $size }، حدود مؤكدة
register-size-unconfirmed = { $size }، حدود غير مؤكدة
register-size-box = { $size }، من مستطيل

## Comparison

register-compare-title = قارن بفحص سابق
register-compare-unlock = افتح قفل السجل للمقارنة
register-compare-needs-side = لهذا الرقم المرجعي فحوص سابقة. حدّد الجانب لمقارنتها.
register-compare-other-side = لهذا الرقم المرجعي فحوص سابقة، لكن لم يُسجَّل أي منها لهذا الجانب.
register-compare-with = الآفة السابقة
register-compare-earlier = السابق
register-compare-current = هذا الفحص
register-compare-enlarge = تكبير
register-compare-outcome = المآل السابق: { $outcome }
register-compare-limits = قد يبقى السرطان بالحجم نفسه، أو يبدو أصغر. الإجابة أعلاه لا تستخدم هذه المقارنة. وقد يختلف مقياس الصورتين.
register-change-larger = أكبر بمقدار { $size } ({ $percent }).
register-change-smaller = أصغر بمقدار { $size } ({ $percent }).
register-change-none = الحجمان المسجَّلان متساويان.
register-change-unknown = تغيّر الحجم غير معروف، لأن أحد الحجمين غير مسجَّل.
register-caution-unconfirmed = أحد الحجمين غير مؤكد، فقد يكون التغيّر خاطئًا. قِس الآفة بنفسك.
register-caution-other-task = الصورتان من نوعين مختلفين، فقد لا تصح مقارنة الحجمين.
register-link = هذه هي الآفة نفسها، أُعيد فحصها
register-link-closes = عند الحفظ تُغلق المتابعة السابقة.
register-link-referral = تبقى الإحالة السابقة مفتوحة حتى تسجّل مآلها.

## Outcomes for the Lab

register-lab-title = التحقق على بياناتي
register-lab-empty = سجّل نتائج الخزعات هنا. عندئذ يمكنك قياس أداء Agatha في عيادتك.
register-lab-bias = لا يستخدم التحقق إلا الآفات ذات الخزعة الحميدة أو الخبيثة. ولا يمكنه احتساب سرطان لم يُكتشف ولم تؤخذ منه خزعة، فقد تبدو Agatha أفضل مما هي عليه.
register-lab-open = تحقق في المختبر: { $task } ({ $count })
register-lab-close-first = يوجد مشروع مفتوح في المختبر. أغلقه أولًا.
register-lab-no-images = ليس لهذه الآفات صور محفوظة.

## Backups

register-backup-heading = النسخة الاحتياطية
register-backup-advice = السجل موجود في هذا المتصفح فقط. ويضيع إذا فُقد الجهاز أو مُسحت بيانات المتصفح. احتفظ بنسخة احتياطية في مكان آخر.
register-backup-open = إنشاء نسخة احتياطية…
register-backup-title = إنشاء نسخة احتياطية
register-backup-purpose = اختر عبارة مرور لهذا الملف. لا يستطيع أحد فتحه دونها.
register-backup-passphrase = عبارة مرور النسخة الاحتياطية
register-backup-submit = احفظ النسخة الاحتياطية
register-backup-made = النسخة الاحتياطية جاهزة. عدد الفحوص فيها: { $count }. تحقق من وجودها في التنزيلات، وانسخها إلى مكان آخر.
register-backup-incomplete = الفحوص التالفة غير الموجودة فيها: { $count }.
register-backup-other-file = هذا الملف ليس نسخة احتياطية من السجل. لم يتغير شيء.
register-backup-newer = هذه النسخة الاحتياطية بالصيغة { $version }، من إصدار أحدث من Agatha. حدّث Agatha لفتحها. لم يتغير شيء.
register-backup-damaged = هذه النسخة الاحتياطية ناقصة أو تالفة. لم يتغير شيء.
register-backup-unreadable = تعذّرت قراءة ملف النسخة الاحتياطية. تحقق من وجود مساحة خالية على الجهاز، وأعد المحاولة.
register-backup-wrong-passphrase = عبارة المرور هذه لا تفتح هذه النسخة الاحتياطية. لم يتغير شيء.
register-restore-open = استعادة نسخة احتياطية…
register-restore-title = استعادة نسخة احتياطية
register-restore-purpose = تُضاف فحوصها إلى هذا السجل. وإذا وُجد الفحص نفسه في كليهما، يُحتفظ بالأحدث.
register-restore-submit = استعادة
register-restore-done = استُعيدت النسخة الاحتياطية. عدد الفحوص فيها: { $count }.
