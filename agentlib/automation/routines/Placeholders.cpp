#include "agentlib/automation/routines/Placeholders.h"

#include "agentlib/core/Tr.h"

#include <QRegularExpression>

namespace sadna::automation {

QStringList placeholdersIn(const QString &text)
{
    QStringList names;
    fillPlaceholders(text, [&](const QString &name) {
        names.append(name);
        return QString();
    });
    return names;
}

QString fillPlaceholders(const QString &text, const std::function<QString(const QString &name)> &valueOf)
{
    static const QRegularExpression placeholder(uR"((\\?)\{\{\s*([\p{L}_][\w.-]*)\s*\}\})"_s,
                                                QRegularExpression::UseUnicodePropertiesOption);
    QString filled;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : placeholder.globalMatch(text)) {
        filled += QStringView(text).sliced(done, match.capturedStart() - done);
        filled += match.capturedLength(1) > 0 ? match.captured().sliced(1) : valueOf(match.captured(2));
        done = match.capturedEnd();
    }
    return filled + text.sliced(done);
}

} // namespace sadna::automation
