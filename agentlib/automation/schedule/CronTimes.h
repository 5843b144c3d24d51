// When a crontab entry runs: its five fields, or a word such as @daily.
#pragma once

#include "agentlib/core/Error.h"

#include <QDateTime>

#include <array>
#include <bitset>

namespace sadna::automation {

class CronTimes
{
public:
    // Refuses what cron would, and a date that never comes.
    static Result<CronTimes> parse(const QString &text);

    // The five fields, with single spaces between them.
    const QString &text() const { return m_text; }
    // In local time, as cron has it.
    QDateTime nextAfter(const QDateTime &time) const;

private:
    bool runsOn(QDate day) const;

    QString m_text;
    std::array<std::bitset<60>, 5> m_fields;
    bool m_eitherDayCounts = false;
};

} // namespace sadna::automation
