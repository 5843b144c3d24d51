#include "agentlib/automation/routines/RunRecord.h"

#include "agentlib/core/Json.h"
#include "agentlib/core/Locations.h"
#include "agentlib/store/WriterLock.h"

#include <QDateTime>
#include <QDir>
#include <QJsonDocument>
#include <QRandomGenerator>

namespace sadna::automation {
namespace {

constexpr QLatin1StringView recordEnding(".run.json");

QString runsFolder(const RoutineFile &file)
{
    return file.stateFolder() + "/runs"_L1;
}

QJsonValue timeJson(qint64 timeMs)
{
    return timeMs > 0 ? QDateTime::fromMSecsSinceEpoch(timeMs).toUTC().toString(Qt::ISODateWithMs) : QJsonValue();
}

qint64 timeFromJson(const QJsonValue &json)
{
    return json.isString() ? QDateTime::fromString(json.toString(), Qt::ISODateWithMs).toMSecsSinceEpoch() : 0;
}

RunRecord recordFromJson(const QJsonObject &json)
{
    const auto text = [&](const char *key) { return json[QLatin1StringView(key)].toString(); };
    const QJsonValue cost = json["total_cost_usd"_L1];
    RunRecord record{.id = text("id"),
                     .routine = text("routine"),
                     .routineHash = text("routine_sha256"),
                     .wasScheduled = json["scheduled"_L1].toBool(),
                     .startedMs = timeFromJson(json["started"_L1]),
                     .endedMs = timeFromJson(json["ended"_L1]),
                     .status = fromName<RunStatus>(text("status")).value_or(RunStatus::Failed),
                     .error = text("error"),
                     .conversationId = text("session_id"),
                     .escalated = json["escalated"_L1].toBool(),
                     .text = text("result"),
                     .output = json["structured_output"_L1],
                     .cost = cost.isDouble() ? std::optional(Money::fromUsd(cost.toDouble())) : std::nullopt,
                     .alert = text("alert"),
                     .auditFile = text("audit_file"),
                     .auditHead = text("audit_head")};
    for (const QJsonValue check : json["prechecks"_L1].toArray())
        record.prechecks.append({check["name"_L1].toString(), check["passed"_L1].toBool(),
                                 check["summary"_L1].toString(), check["details"_L1].toString()});
    for (const QJsonValue delivery : json["deliveries"_L1].toArray())
        record.deliveries.append({delivery["channel"_L1].toString(), delivery["error"_L1].toString()});
    return record;
}

RunRecord readRecord(const QString &path)
{
    const auto bytes = readOwnFile(path);
    const Result<QJsonObject> json = bytes ? parseJsonObject(bytes->value_or(QByteArray())) : fail(bytes.error());
    if (json)
        return recordFromJson(*json);
    return {.startedMs = QFileInfo(path).lastModified().toMSecsSinceEpoch(),
            .status = RunStatus::Failed,
            .error = Tr::tr("Cannot read %1: %2").arg(path, json.error().message),
            .cost = std::nullopt};
}

} // namespace

bool RunRecord::isSuccess() const
{
    const bool wasHeard = deliveries.isEmpty() || std::ranges::count(deliveries, QString(), &Delivery::error) > 0;
    return (status == RunStatus::Done || status == RunStatus::Skipped) && wasHeard;
}

QString RunRecord::statusText() const
{
    switch (status) {
    case RunStatus::Running:
        return Tr::tr("Running");
    case RunStatus::Done:
        return !isSuccess()       ? Tr::tr("Alert not delivered")
               : !alert.isEmpty() ? Tr::tr("Alerted")
               : escalated        ? Tr::tr("Done, escalated")
                                  : Tr::tr("Done");
    case RunStatus::Skipped:
        return Tr::tr("Nothing to do");
    case RunStatus::Unparsed:
        return Tr::tr("Output not readable");
    case RunStatus::Stopped:
        return Tr::tr("Stopped");
    case RunStatus::Paused:
        return Tr::tr("Paused after failures");
    case RunStatus::Overlapped:
        return Tr::tr("Still running before");
    case RunStatus::Crashed:
        return Tr::tr("Crashed");
    case RunStatus::Failed:
        break;
    }
    return Tr::tr("Failed");
}

QJsonObject RunRecord::toJson() const
{
    QJsonArray checks;
    for (const PrecheckResult &check : prechecks)
        checks.append(QJsonObject{
            {"name", check.name}, {"passed", check.passed}, {"summary", check.summary}, {"details", check.details}});
    QJsonArray sent;
    for (const Delivery &delivery : deliveries)
        sent.append(QJsonObject{{"channel", delivery.channel}, {"error", delivery.error}});
    return {{"id", id},
            {"routine", routine},
            {"routine_sha256", routineHash},
            {"scheduled", wasScheduled},
            {"started", timeJson(startedMs)},
            {"ended", timeJson(endedMs)},
            {"status", nameOf(status)},
            {"error", error},
            {"prechecks", checks},
            {"session_id", conversationId},
            {"escalated", escalated},
            {"result", text},
            {"structured_output", output},
            {"total_cost_usd", cost ? QJsonValue(cost->usd()) : QJsonValue()},
            {"alert", alert},
            {"deliveries", sent},
            {"audit_file", auditFile},
            {"audit_head", auditHead}};
}

RunRecord newRunRecord(const RoutineFile &file)
{
    const QDateTime now = QDateTime::currentDateTimeUtc();
    const QString suffix = QString::number(QRandomGenerator::global()->bounded(0x1000, 0x10000), 16);
    return {.id = now.toString(u"yyyyMMdd-HHmmss-zzz-") + suffix,
            .routine = file.name(),
            .startedMs = now.toMSecsSinceEpoch()};
}

QString recordStem(const RoutineFile &file, const RunRecord &record)
{
    return runsFolder(file) + u'/' + record.id;
}

Result<> saveRecord(const RoutineFile &file, const RunRecord &record)
{
    SADNA_TRY(makePrivateFolder(dataFolder()));
    return savePrivateFile(recordStem(file, record) + recordEnding,
                           withoutLoneSurrogates(QJsonDocument(record.toJson()).toJson()));
}

QList<RunRecord> runHistory(const RoutineFile &file, qsizetype most)
{
    const QDir folder(runsFolder(file));
    bool isRunning = WriterLock::isHeld(runLockPath(file));
    QStringList names = folder.entryList({u'*' + QString(recordEnding)}, QDir::Files, QDir::Unsorted);
    std::ranges::sort(names, std::greater());
    QList<RunRecord> records;
    for (const QString &name : names.mid(0, most)) {
        RunRecord record = readRecord(folder.filePath(name));
        if (record.status == RunStatus::Running && !std::exchange(isRunning, false) &&
            !(records.isEmpty() && WriterLock::isHeld(runLockPath(file)))) {
            record.status = RunStatus::Crashed;
            record.error = Tr::tr("The run was cut off before it could end, as by a shutdown.");
            record.cost.reset();
        }
        records.append(record);
    }
    return records;
}

QString runLockPath(const RoutineFile &file)
{
    return file.stateFolder() + "/lock"_L1;
}

} // namespace sadna::automation
