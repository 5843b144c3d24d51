#include "agentlib/automation/routines/MissedRuns.h"

#include "agentlib/core/Json.h"
#include "agentlib/core/Locations.h"
#include "agentlib/core/Redactor.h"

namespace sadna::automation {
namespace {

QString alertingPath(const RoutineFile &file)
{
    return file.stateFolder() + "/alerting.json"_L1;
}

Alerting rememberedAlerting(const RoutineFile &file)
{
    const QByteArray stored = readOwnFile(alertingPath(file)).value_or(std::nullopt).value_or(QByteArray());
    const QJsonObject json = parseJsonObject(stored).value_or(QJsonObject());
    return {.webhook = json["webhook"_L1].toString(), .desktop = json["desktop"_L1].toBool()};
}

bool wasToldBefore(const RoutineFile &file, const QString &error)
{
    const RunRecord last = runHistory(file, 1).value(0);
    return last.wasScheduled && last.error == error &&
           (last.deliveries.isEmpty() || std::ranges::count(last.deliveries, QString(), &Delivery::error) > 0);
}

} // namespace

Result<> rememberAlerting(const RoutineFile &file, const Alerting &alerting)
{
    const QJsonObject channels{{"webhook", alerting.webhook}, {"desktop", alerting.desktop}};
    return savePrivateFile(alertingPath(file), compactJson(alerting.onFailure ? channels : QJsonObject()));
}

Result<RunRecord> reportMissedRun(const RoutineFile &file, RunRecord record, RunStatus status, const QString &cause)
{
    record.status = status;
    record.error = cause;
    record.endedMs = record.startedMs;
    if (record.wasScheduled && !wasToldBefore(file, cause)) {
        Redactor redactor;
        redactor.addEnvironment();
        const QString text = redactor.redact(cause);
        const QString title =
            status == RunStatus::Overlapped ? Tr::tr("Sadna: a run of %1 was skipped") : Tr::tr("Sadna: %1 failed");
        record.deliveries = sendAlert(rememberedAlerting(file), title.arg(record.routine), text);
        record.alert = record.deliveries.isEmpty() ? QString() : text;
    }
    SADNA_TRY(saveRecord(file, record));
    return record;
}

std::optional<RunRecord> crashedRunBefore(const RoutineFile &file)
{
    constexpr qsizetype mostOverlaps = 1000;
    QList<RunRecord> runs = runHistory(file, 1);
    if (runs.value(0).status == RunStatus::Overlapped)
        runs = runHistory(file, mostOverlaps);
    runs.removeIf([](const RunRecord &run) { return run.status == RunStatus::Overlapped; });
    return runs.value(0).status == RunStatus::Crashed ? std::optional(runs.first()) : std::nullopt;
}

} // namespace sadna::automation
