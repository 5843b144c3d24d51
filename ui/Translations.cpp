#include "ui/Translations.h"

#include "agentlib/core/InEnglish.h"
#include "agentlib/core/Tr.h"

#include <QLibraryInfo>
#include <QLocale>
#include <QPointer>
#include <QTranslator>

namespace sadna {
namespace {

class UserLanguage : public QTranslator
{
public:
    using QTranslator::QTranslator;

    QString translate(const char *context, const char *source, const char *disambiguation, int count) const override
    {
        return InEnglish::appliesTo(context) ? QString()
                                             : QTranslator::translate(context, source, disambiguation, count);
    }
};

void install(QTranslator *translator, const QLocale &locale, const QString &name, const QString &folder)
{
    if (translator->load(locale, name, u"_"_s, folder))
        QCoreApplication::installTranslator(translator);
}

} // namespace

Qt::LayoutDirection installTranslations(const QString &language)
{
    static QPointer<QObject> owner;
    delete owner;
    owner = new QObject(QCoreApplication::instance());

    const QString builtIn = u":/sadna/translations"_s;
    // The English file supplies the plural forms.
    install(new QTranslator(owner), QLocale::English, u"sadna"_s, builtIn);

    QLocale::setDefault(language.isEmpty() ? QLocale::system() : QLocale(language));
    auto *own = new UserLanguage(owner);
    install(own, QLocale(), u"sadna"_s, builtIn);
    const QLocale installed = own->isEmpty() ? QLocale(QLocale::English) : QLocale(own->language());
    install(new UserLanguage(owner), installed, u"qtbase"_s, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    return installed.textDirection();
}

} // namespace sadna
