#include "ui/Translations.h"

#include "agentlib/core/Tr.h"

#include <QLocale>
#include <QTranslator>

namespace sadna {

void installTranslations()
{
    for (const QLocale &locale : {QLocale(QLocale::English), QLocale()}) {
        auto *translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(locale, u"sadna"_s, u"_"_s, u":/sadna/translations"_s))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace sadna
