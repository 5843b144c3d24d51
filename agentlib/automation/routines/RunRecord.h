// What is kept of each run of a routine: a small JSON file and, if a model was asked, the conversation's audit trail.
#pragma once

#include "agentlib/automation/routines/Alerts.h"
#include "agentlib/automation/routines/Prechecks.h"
#include "agentlib/automation/routines/RoutineFile.h"
#include "agentlib/core/Names.h"

namespace sadna::automation {

enum class RunStatus {
    Running,
    Done,
    Skipped, // the pre-checks left nothing for a model to do
    Failed,
    Unparsed,
    Stopped,
    Paused,     // by the circuit breaker
    Overlapped, // the run before it was still going
    Crashed,
};

struct RunRecord {
    QString id; // sorts by time
    QString routine;
    QString routineHash;
    bool wasScheduled = false;
    qint64 startedMs = 0;
    qint64 endedMs = 0;
    RunStatus status = RunStatus::Running;
    QString error;
    QList<PrecheckResult> prechecks;
    QString conversationId;
    bool escalated = false;
    QString text;
    QJsonValue output;
    std::optional<Money> cost = Money(); // empty: unknown
    QString alert;
    QList<Delivery> deliveries;
    QString auditFile;
    QString auditHead;

    // It did its work, and an alert, if there was one, reached somebody.
    bool isSuccess() const;
    QString statusText() const;
    QString costText() const { return cost ? cost->toString() : Tr::tr("unknown"); }
    QJsonObject toJson() const;
};

RunRecord newRunRecord(const RoutineFile &file);
// Without an extension.
QString recordStem(const RoutineFile &file, const RunRecord &record);
Result<> saveRecord(const RoutineFile &file, const RunRecord &record);

// The latest first. A record that cannot be read shows as failed.
QList<RunRecord> runHistory(const RoutineFile &file, qsizetype most);

QString runLockPath(const RoutineFile &file);

} // namespace sadna::automation

template <>
inline constexpr std::array sadna::enumNames<sadna::automation::RunStatus> = {
    "running", "done", "skipped", "failed", "unparsed", "stopped", "paused", "overlapped", "crashed"};
