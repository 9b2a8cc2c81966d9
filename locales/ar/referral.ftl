### The referral, and installing Agatha as an app, in Arabic.
### This translation is model-written and has not been clinically reviewed.

## The referral dialog

letter-dialog-title = مشاركة خطاب إحالة
letter-share = مشاركة
letter-save = حفظ PDF
letter-copy = نسخ النص
letter-print = طباعة
letter-language = لغة خطاب الإحالة
letter-edit-findings = الفئة والواصفات بحسب تقييمك
letter-edit-clinic = بيانات عيادتك
letter-edit-privacy = إخفاء الأسماء أو تضمينها
letter-clinic-hint = يتذكر هذا المتصفح هذه البيانات. لا تكتب بيانات أي مريضة هنا.
letter-check-images = تحقق من عدم ظهور أي اسم في الصور.
letter-preparing = جارٍ إعداد خطاب الإحالة…
letter-share-again = ملف PDF جاهز. اختر «مشاركة» مجددًا.
letter-share-failed = لم تتم مشاركة ملف PDF. اختر «حفظ PDF»، وأرسل ذلك الملف.
letter-pdf-failed = تعذّر إنشاء ملف PDF. يمكنك طباعة خطاب الإحالة أو نسخ نصه.
letter-copied = نُسخ النص. وهو لا يتضمن صورًا.
letter-copy-failed = لم ينسخ المتصفح النص. حدّده في المعاينة، ثم انسخه.

## The referral: the clinic and the patient

letter-title = إحالة بعد تصوير الثدي
letter-clinic-name = العيادة
letter-clinic-contact = الهاتف أو العنوان
letter-clinic-clinician = الممارس الصحي
letter-clinic-destination = الجهة المحال إليها
letter-age = العمر بالسنوات
letter-identity = وسوم DICOM
letter-unfinished = لم تكن Agatha قد أنهت القراءة عند إعداد هذه الإحالة. الصور التي لا نتيجة لها: { $count }.
letter-importing = كانت إضافة الصور لا تزال جارية عند إعداد هذه الإحالة. قد ينقص بعضها.

## The referral: the clinician's findings

letter-findings = موجودات الممارس الصحي
letter-size = أكبر قطر
letter-size-clinician = { $size } مم، قاسه الممارس الصحي
letter-size-confirmed = { $size } مم، من الحدود التي رسمتها Agatha، وقد أكّدها الممارس الصحي
letter-size-unconfirmed = { $size } مم، من الحدود التي رسمتها Agatha، ولم يؤكدها الممارس الصحي
letter-size-box = { $size } مم، من مستطيل حول الآفة
letter-descriptors = واصفات BI-RADS
letter-category = فئة BI-RADS
letter-opinion = الرأي
letter-note = ملاحظة
letter-labelled = { $label }: { $value }
letter-qualified = { $label } ({ $detail })

## The referral: the action

letter-action = الإجراء
letter-default-rule = يأتي هذا الإجراء من قاعدة الإحالة الافتراضية لدى Agatha.
letter-clinic-rule = يأتي هذا الإجراء من قاعدة الإحالة الخاصة بالعيادة.

## The referral: the images

letter-enlarged = الصورة { $number }، مكبَّرة
letter-no-scale = المقياس غير معروف
letter-agatha-marks = رسمت Agatha الحدود الصفراء.
letter-clinician-box = رسم الممارس الصحي المستطيل الأزرق.
letter-picture-failed = تعذّر عرض هذه الصورة.
letter-omitted-images = الصور غير المعروضة هنا: { $count }.

## The referral: Agatha's second opinion

letter-second-opinion = الرأي الثاني من Agatha
letter-no-call = لم تعطِ Agatha نتيجة تشخيصية. السرطان غير مستبعد.
letter-unread = صور لم تتم قراءتها: { $unread } من { $count }.
letter-region = المنطقة { $number }
letter-saved-result = هذه النتيجة من حالة محفوظة. لم تُقرأ الصورة مجددًا.

## The referral: the end of the page

letter-signature = توقيع الممارس الصحي
letter-page = الصفحة { $number } من { $total }

## Installing

install-action = ثبّت Agatha
install-ios-hint = لتثبيت Agatha، المس زر المشاركة في المتصفح، ثم «إضافة إلى الشاشة الرئيسية».
install-share-lost = لم تصل الملفات التي شاركتها. شاركها مجددًا، أو اختر «أضف صورًا».
install-erased-detail = يحتفظ المتصفح بملف برمجي صغير واحد، يمنع رفع الصور التي تُشارَك مع Agatha إلى الإنترنت. لا يحتوي على أي من بياناتك. الملفات التي حفظتها أو طبعتها ما زالت حيث وضعتها.
