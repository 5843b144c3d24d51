#include "ui/theme/Formatting.h"

#include "agentlib/core/Tr.h"

#include <QLocale>

namespace sadna {
namespace {

QString oneDecimal(double value)
{
    return QLocale().toString(std::round(value * 10) / 10, 'f', QLocale::FloatingPointShortest);
}

} // namespace

QString formatDuration(qint64 milliseconds)
{
    if (milliseconds < 1000)
        return Tr::tr("%1 ms").arg(std::max<qint64>(0, milliseconds));
    if (milliseconds < 59'950)
        return Tr::tr("%1 s").arg(oneDecimal(milliseconds / 1e3));
    const qint64 seconds = (milliseconds + 500) / 1000;
    if (seconds < 3600)
        return Tr::tr("%1 min %2 s").arg(seconds / 60).arg(seconds % 60);
    return Tr::tr("%1 h %2 min").arg(seconds / 3600).arg(seconds / 60 % 60);
}

QString formatTokens(qint64 count)
{
    if (count < 1000)
        return QString::number(count);
    if (count < 999'500)
        return Tr::tr("%1k").arg(oneDecimal(count < 100'000 ? count / 1e3 : std::round(count / 1e3)));
    return Tr::tr("%1M").arg(oneDecimal(count / 1e6));
}

} // namespace sadna
