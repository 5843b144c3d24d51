#include "agentlib/automation/routines/StoredBreaker.h"

#include "agentlib/core/Json.h"
#include "agentlib/core/Locations.h"

#include <QDateTime>

namespace sadna::automation {

StoredBreaker::StoredBreaker(const RoutineFile &file, const Routine &routine)
    : m_path(file.stateFolder() + "/breaker.json"_L1),
      m_breaker(routine.breakerFailures, std::chrono::minutes(routine.breakerPauseMinutes))
{
    const QByteArray stored = readOwnFile(m_path).value_or(std::nullopt).value_or(QByteArray());
    const QJsonObject json = parseJsonObject(stored).value_or(QJsonObject());
    m_breaker.restore({json["failures"_L1].toInt(), json["paused_since_ms"_L1].toInteger()});
}

Result<> StoredBreaker::begin() const
{
    return save({m_breaker.memory().failures + 1, QDateTime::currentMSecsSinceEpoch()});
}

Result<> StoredBreaker::end(RunStatus status)
{
    if (status == RunStatus::Done || status == RunStatus::Skipped)
        m_breaker.recordSuccess();
    else if (status != RunStatus::Stopped)
        m_breaker.recordFailure();
    return save(m_breaker.memory());
}

QString StoredBreaker::pauseText() const
{
    if (allow())
        return {};
    return Tr::
        tr("Failures in a row: %1. The routine is paused until %2, unless you run it from the window or with --force.")
            .arg(QString::number(m_breaker.memory().failures),
                 QDateTime::fromMSecsSinceEpoch(m_breaker.pauseEndsMs()).toString(u"yyyy-MM-dd HH:mm"));
}

Result<> StoredBreaker::save(CircuitBreaker::Memory memory) const
{
    return savePrivateFile(m_path,
                           compactJson({{"failures", memory.failures}, {"paused_since_ms", memory.pausedSinceMs}}));
}

} // namespace sadna::automation
