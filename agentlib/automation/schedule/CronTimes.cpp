#include "agentlib/automation/schedule/CronTimes.h"

#include <QRegularExpression>

namespace sadna::automation {
namespace {

enum CronField { Minute, Hour, DayOfMonth, Month, DayOfWeek };

struct FieldRange {
    int least;
    int most;
    QString names; // of its values from the least on
    QString title;
};

Result<std::bitset<60>> parseCronField(const QString &field, const FieldRange &range)
{
    static const QRegularExpression item(
        uR"(\A(?:\*(?:/([0-9]{1,2}))?|(\w{1,3})(?:-(\w{1,3})(?:/([0-9]{1,2}))?)?)\z)"_s);
    const auto valueOf = [&](const QString &word) {
        bool isNumber = false;
        const int number = word.toInt(&isNumber);
        const qsizetype index = range.names.split(u' ').indexOf(word);
        return isNumber ? number : index < 0 ? -1 : range.least + int(index);
    };
    std::bitset<60> values;
    for (const QString &part : field.split(u',')) {
        const QRegularExpressionMatch match = item.match(part);
        const bool isAll = part.startsWith(u'*');
        const int first = isAll ? range.least : valueOf(match.captured(2));
        const int last = isAll ? range.most : match.hasCaptured(3) ? valueOf(match.captured(3)) : first;
        const QString stepText = match.captured(isAll ? 1 : 4);
        const int step = stepText.isEmpty() ? 1 : stepText.toInt();
        if (!match.hasMatch() || first < range.least || last > range.most || first > last || step < 1 ||
            step > range.most)
            return fail(Tr::tr("“%1” is no %2. That is from %3 to %4, or *, a range such as 1-5, or a step such as */2")
                            .arg(part, range.title, QString::number(range.least), QString::number(range.most)),
                        ErrorKind::Usage);
        for (int value = first; value <= last; value += step)
            values.set(std::size_t(value));
    }
    return values;
}

} // namespace

Result<CronTimes> CronTimes::parse(const QString &text)
{
    static const QHash<QString, QString> words = {{"@hourly", "0 * * * *"},   {"@daily", "0 0 * * *"},
                                                  {"@midnight", "0 0 * * *"}, {"@weekly", "0 0 * * 0"},
                                                  {"@monthly", "0 0 1 * *"},  {"@yearly", "0 0 1 1 *"}};
    const FieldRange ranges[] = {{0, 59, {}, Tr::tr("minute")},
                                 {0, 23, {}, Tr::tr("hour")},
                                 {1, 31, {}, Tr::tr("day of the month")},
                                 {1, 12, u"jan feb mar apr may jun jul aug sep oct nov dec"_s, Tr::tr("month")},
                                 {0, 7, u"sun mon tue wed thu fri sat"_s, Tr::tr("day of the week")}};
    const QString given = text.simplified().toLower();
    CronTimes times;
    times.m_text = words.value(given, given);
    const QStringList fields = times.m_text.split(u' ');
    if (fields.size() != 5)
        return fail(Tr::tr("expected cron's five fields (minute, hour, day, month, weekday), such as \"0 2 * * *\" for "
                           "every night at 02:00"),
                    ErrorKind::Usage);
    for (const CronField field : {Minute, Hour, DayOfMonth, Month, DayOfWeek}) {
        const auto values = parseCronField(fields[field], ranges[field]);
        SADNA_TRY(values);
        times.m_fields[field] = *values;
    }
    times.m_eitherDayCounts = !fields[DayOfMonth].startsWith(u'*') && !fields[DayOfWeek].startsWith(u'*');
    if (!times.nextAfter(QDateTime::currentDateTime()).isValid())
        return fail(Tr::tr("“%1” is a date that never comes").arg(given), ErrorKind::Usage);
    return times;
}

bool CronTimes::runsOn(QDate day) const
{
    const bool byDate = m_fields[DayOfMonth][day.day()];
    const bool byWeekday = m_fields[DayOfWeek][day.dayOfWeek()] || m_fields[DayOfWeek][day.dayOfWeek() % 7];
    return m_fields[Month][day.month()] && (m_eitherDayCounts ? byDate || byWeekday : byDate && byWeekday);
}

QDateTime CronTimes::nextAfter(const QDateTime &time) const
{
    constexpr int yearsUntilTheCalendarRepeats = 28;
    const QDate today = time.date();
    const int now = time.time().hour() * 60 + time.time().minute();
    for (QDate day = today; day.year() <= today.year() + yearsUntilTheCalendarRepeats; day = day.addDays(1)) {
        for (int minute = day == today ? now + 1 : 0; minute < 24 * 60 && runsOn(day); ++minute) {
            if (m_fields[Hour][minute / 60] && m_fields[Minute][minute % 60])
                return {day, QTime(minute / 60, minute % 60)};
        }
    }
    return {};
}

} // namespace sadna::automation
