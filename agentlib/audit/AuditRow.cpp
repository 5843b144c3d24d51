#include "agentlib/audit/AuditRow.h"

#include "agentlib/core/Names.h"
#include "agentlib/core/Text.h"

#include <QDateTime>

namespace sadna {
namespace {

using Kind = AuditRow::Kind;

AuditRow stepRow(const ConversationState &state, const Step &step)
{
    static constexpr std::array statuses = {"queued", "waiting", "running", "done", "failed", "denied", "interrupted"};
    AuditRow row{.kind = step.kind == Step::Kind::Call ? Kind::Call : Kind::Request,
                 .status = QString::fromLatin1(statuses.at(std::size_t(step.status))),
                 .step = step};
    const auto *reply = state.events().at(step.lastSeq - 1).as<Reply>();
    if (reply && row.kind == Kind::Request) {
        QStringList texts;
        for (const Block &block : reply->blocks) {
            if (block.kind == BlockKind::Text)
                texts.append(block.text);
        }
        row.text = texts.join("\n\n"_L1);
    }
    return row;
}

std::optional<AuditRow> eventRow(const Event &event)
{
    if (const auto *run = event.as<RunStarted>())
        return AuditRow{.kind = Kind::Run,
                        .status = nameOf(run->mode),
                        .text = run->isSandboxOff ? u"The sandbox was off."_s : QString(),
                        .step = {.model = run->model}};
    if (const auto *prompt = event.as<Prompt>())
        return AuditRow{.kind = Kind::Prompt, .text = prompt->text};
    if (const auto *notice = event.as<Notice>())
        return AuditRow{.kind = Kind::Notice, .text = notice->text};
    if (const auto *restored = event.as<FilesRestored>())
        return AuditRow{.kind = Kind::Restore, .text = restored->description};
    if (const auto *rewound = event.as<Rewound>())
        return AuditRow{.kind = Kind::Rewind, .text = QString::number(rewound->toSeq)};
    if (const auto *revoked = event.as<GrantRevoked>())
        return AuditRow{.kind = Kind::Revocation, .text = revoked->rule};
    if (const auto *compacted = event.as<Compacted>())
        return AuditRow{.kind = Kind::Compaction, .text = compacted->summary};
    if (const auto *end = event.as<RunEnded>())
        return AuditRow{.kind = Kind::RunEnd, .status = nameOf(end->outcome), .text = end->error.message};
    return std::nullopt;
}

} // namespace

QString AuditRow::kindName() const
{
    static constexpr std::array names = {"run",     "prompt", "request",    "tool_call",  "notice",
                                         "restore", "rewind", "revocation", "compaction", "run_end"};
    return QString::fromLatin1(names.at(std::size_t(kind)));
}

QString AuditRow::result() const
{
    return step.result ? stripAnsi(step.result->text) : step.failure;
}

std::optional<qint64> AuditRow::durationMs() const
{
    return step.time.endMs ? std::optional(step.time.endMs - step.time.startMs) : std::nullopt;
}

qint64 AuditRow::waitedMs() const
{
    qint64 total = 0;
    for (const TimeSpan &wait : step.waits)
        total += wait.endMs ? wait.endMs - wait.startMs : 0;
    return total;
}

QString AuditRow::decision() const
{
    if (step.decisions.isEmpty())
        return {};
    return step.decisions.first().allowed ? u"allowed"_s : u"denied"_s;
}

QList<AuditRow> auditRows(const ConversationState &state)
{
    QList<AuditRow> rows;
    rows.reserve(state.steps().size());
    auto step = state.steps().begin();
    for (const Event &event : state.events()) {
        const qsizetype firstNew = rows.size();
        if (const std::optional<AuditRow> row = eventRow(event))
            rows.emplace_back(*row).step.time.startMs = event.timeMs;
        for (; step != state.steps().end() && step->firstSeq == event.seq; ++step)
            rows.append(stepRow(state, *step));
        for (qsizetype index = firstNew; index < rows.size(); ++index) {
            rows[index].seq = event.seq;
            rows[index].step.line = event.line;
            rows[index].isRewound = state.isRewound(event.seq);
        }
        if (const auto *change = event.as<FileChanged>(); change && change->callId.isEmpty() && !rows.isEmpty())
            rows.last().step.changes.append(*change);
    }
    return rows;
}

QString isoTime(qint64 timeMs)
{
    // Going through local time would look up the time zone on every call.
    static const QDateTime epoch = QDateTime::fromMSecsSinceEpoch(0).toUTC();
    return timeMs ? epoch.addMSecs(timeMs).toString(Qt::ISODateWithMs) : QString();
}

QString changeName(const FileChanged &change)
{
    if (!change.before)
        return u"created"_s;
    return change.after ? u"modified"_s : u"deleted"_s;
}

} // namespace sadna
