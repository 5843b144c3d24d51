#include "ui/Translations.h"

#include "agentlib/core/InEnglish.h"
#include "agentlib/core/Tr.h"

#include <QLibraryInfo>
#include <QLocale>
#include <QMap>
#include <QMutex>
#include <QPointer>
#include <QRegularExpression>
#include <QTranslator>

namespace sadna {
namespace {

// The texts that InEnglish has kept from being translated, and what they would have become.
struct Withheld {
    QMutex mutex;
    QMap<QString, QString> translations;
};

Withheld &withheld()
{
    static auto *const texts = new Withheld; // outlives the engine's threads at exit
    return *texts;
}

// The translation with the message's own values in it, if the message was made from this source.
std::optional<QString> refilled(const QString &message, const QString &source, const QString &translation)
{
    static const QRegularExpression placeholder(uR"(%L?(\d))"_s);
    QStringList literals = source.split(placeholder);
    // "%1 of %2" would match the words of a server too.
    if (literals.size() > 1 && literals.join(QString()).size() < 10)
        return {};
    for (QString &literal : literals)
        literal = QRegularExpression::escape(literal);
    const QRegularExpressionMatch values =
        QRegularExpression(QRegularExpression::anchoredPattern(literals.join(u"(.+?)"_s))).match(message);
    if (!values.hasMatch())
        return {};
    QMap<QString, QString> byNumber;
    for (const QRegularExpressionMatch &number : placeholder.globalMatch(source)) {
        const QString value = values.captured(int(byNumber.size()) + 1);
        byNumber.insert(number.captured(1), inUserLanguage(value));
    }
    QString filled;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &place : placeholder.globalMatch(translation)) {
        filled += translation.sliced(copied, place.capturedStart() - copied) + byNumber.value(place.captured(1));
        copied = place.capturedEnd();
    }
    return filled + translation.sliced(copied);
}

class UserLanguage : public QTranslator
{
public:
    using QTranslator::QTranslator;

    QString translate(const char *context, const char *source, const char *disambiguation, int count) const override
    {
        QString translation = QTranslator::translate(context, source, disambiguation, count);
        if (!InEnglish::appliesTo(context))
            return translation;
        if (!translation.isEmpty() && count < 0) {
            const QMutexLocker lock(&withheld().mutex);
            withheld().translations.insert(QString::fromUtf8(source), translation);
        }
        return {};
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
    {
        const QMutexLocker lock(&withheld().mutex);
        withheld().translations.clear();
    }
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

QString inUserLanguage(const QString &message)
{
    QMutexLocker lock(&withheld().mutex);
    const QMap<QString, QString> translations = withheld().translations;
    lock.unlock();
    constexpr qsizetype longest = 1000;
    if (translations.isEmpty())
        return message;
    if (message.size() > longest)
        return inUserLanguage(message.left(longest)) + message.mid(longest);
    for (auto text = translations.begin(); text != translations.end(); ++text) {
        if (const std::optional<QString> translated = refilled(message, text.key(), text.value()))
            return *translated;
    }
    // A message is often several, or one followed by a program's output. A colon may also stand inside one.
    for (const QLatin1StringView mark : {"\n"_L1, ". "_L1, ": "_L1}) {
        if (const qsizetype at = message.indexOf(mark); at >= 0) {
            const qsizetype end = at + mark.size() - 1;
            return inUserLanguage(message.left(end)) + message[end] + inUserLanguage(message.mid(end + 1));
        }
    }
    return message;
}

} // namespace sadna
