#include "ui/conversations/ConversationRow.h"

#include <QDateTime>
#include <QLocale>

namespace sadna {
namespace {

QString shortDate(qint64 timeMs)
{
    const QDateTime time = QDateTime::fromMSecsSinceEpoch(timeMs);
    const QDate today = QDate::currentDate();
    if (time.date() == today)
        return time.toString(u"HH:mm");
    if (time.date() == today.addDays(-1))
        return Tr::tr("Yesterday");
    return QLocale().toString(time.date(), time.date().addMonths(6) > today ? u"d MMM" : u"d MMM yyyy");
}

QString activityText(const ConversationRow &row)
{
    switch (row.activity) {
    case Activity::Waiting:
        return row.isElsewhere ? Tr::tr("Needs you elsewhere") : Tr::tr("Needs you");
    case Activity::Running:
        return row.isElsewhere ? Tr::tr("Running elsewhere") : Tr::tr("Running");
    case Activity::Failed:
        return row.hasFailed ? Tr::tr("Failed") : Tr::tr("Did not finish");
    case Activity::Interrupted:
        return Tr::tr("Interrupted");
    case Activity::Idle:
        break;
    }
    return row.updatedMs > 0 ? shortDate(row.updatedMs) : Tr::tr("Not started");
}

} // namespace

QString ConversationRow::stateText() const
{
    return remark.isEmpty() ? activityText(*this) : activityText(*this) + u" · "_s + remark;
}

QString ConversationRow::spokenText() const
{
    if (kind == Kind::Hit)
        return u"%1: %2"_s.arg(describe(hit.kind), hit.before + hit.match + hit.after);
    return kind == Kind::Conversation ? QStringList{title, stateText(), costText()}.join(u", "_s) : title;
}

QString projectName(const QString &project)
{
    return project.size() > 1 ? project.section(u'/', -1) : project;
}

} // namespace sadna
