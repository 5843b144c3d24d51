// The one translation context of the engine. Text addressed to the model is not translated.
#pragma once

#include <QCoreApplication>
#include <QString>

namespace sadna {

using namespace Qt::StringLiterals;

// Makes "%n file(s)" English where no translation has, as in sadna-cli and in programs that use the library.
inline QString withEnglishPlural(QString text, int count)
{
    return text.replace("(s)"_L1, count == 1 ? ""_L1 : "s"_L1);
}

struct Tr {
    static QString tr(const char *source, std::nullptr_t, int count)
    {
        return withEnglishPlural(tr(source, "", count), count);
    }

    Q_DECLARE_TR_FUNCTIONS(sadna::Tr)
};

} // namespace sadna
