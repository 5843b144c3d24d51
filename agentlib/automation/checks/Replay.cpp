#include "agentlib/automation/checks/Replay.h"

#include "agentlib/core/Names.h"
#include "agentlib/core/Text.h"
#include "agentlib/testing/ScriptedProvider.h"

#include <QSet>

namespace sadna::automation {
namespace {

// The replies of the conversation itself, or of one call's requests. The first prompt tells them apart.
struct ReplayLine {
    QString prompt;
    QList<ScriptedReply> replies;
};

ReplayLine replayLine(QString prompt, const std::vector<RecordedReply> &replies, const QString &scratch)
{
    ReplayLine line{prompt.replace(projectPlaceholder, scratch)};
    for (const RecordedReply &reply : replies) {
        line.replies.append({.text = reply.text});
        for (const RecordedCall &call : reply.calls)
            line.replies.last().calls.append(
                {call.tool, withTextReplaced(call.input, projectPlaceholder, scratch).toObject(), call.id});
    }
    return line;
}

ScriptedReply takeNextReply(QList<ReplayLine> &lines, const History &history)
{
    const QStringList texts = history.turns().value(0).texts;
    auto line = std::ranges::find_if(
        lines, [&](const ReplayLine &each) { return !each.replies.isEmpty() && texts.contains(each.prompt); });
    // A tool may put words of its own around the prompt that it was given.
    if (line == lines.end() && !texts.contains(lines.first().prompt))
        line = std::find_if(lines.begin() + 1, lines.end(), [&](const ReplayLine &each) {
            return !each.replies.isEmpty() && !texts.filter(each.prompt).isEmpty();
        });
    if (line == lines.end())
        return {.failure = Error{Tr::tr("The run asked for more replies than the check has recorded.")}};
    return line->replies.takeFirst();
}

} // namespace

Replay::Replay(const Check &check, QString scratch) : m_check(check), m_scratch(std::move(scratch))
{
    collect(check.replies);
}

void Replay::collect(const std::vector<RecordedReply> &replies)
{
    for (const RecordedReply &reply : replies) {
        for (const RecordedCall &call : reply.calls) {
            m_calls.append(&call);
            collect(call.replies);
        }
    }
}

void Replay::install(AgentOptions &options) const
{
    QList<ReplayLine> lines = {replayLine(m_check.prompts.first(), m_check.replies, m_scratch)};
    QSet<QString> refused;
    for (const RecordedCall *call : m_calls) {
        if (!call->replies.empty())
            lines.append(replayLine(call->input["prompt"_L1].toString(call->input["query"_L1].toString()),
                                    call->replies, m_scratch));
        if (call->isRefused)
            refused.insert(call->id);
    }
    options.customProvider =
        std::make_shared<ScriptedProvider>([lines, mutex = std::make_shared<QMutex>()](const History &history) mutable {
            const QMutexLocker lock(mutex.get());
            return takeNextReply(lines, history);
        });
    options.beforeToolCall = [refused](const ToolCallRecord &call) {
        return refused.contains(call.id) ? fail(u"It was refused when the check was recorded."_s) : Result<>();
    };
}

QStringList Replay::differences(const QList<ToolCallRecord> &calls) const
{
    QHash<QString, const ToolCallRecord *> made;
    for (const ToolCallRecord &call : calls)
        made.insert(call.id, &call);
    QStringList found;
    for (const RecordedCall *recorded : m_calls) {
        const QString where = Tr::tr("%1 on line %2").arg(recorded->tool, QString::number(recorded->line));
        const ToolCallRecord *call = made.value(recorded->id);
        if (!call)
            found.append(Tr::tr("%1 was never reached").arg(where));
        else if (!recorded->isRefused && call->status != recorded->status)
            found.append(Tr::tr("%1 was recorded as %2, and is now %3: %4")
                             .arg(where, nameOf(recorded->status),
                                  nameOf(call->status.value_or(ToolStatus::Interrupted)),
                                  firstLine(call->result.simplified(), 300)));
    }
    return found;
}

QJsonValue withTextReplaced(const QJsonValue &value, const QString &before, const QString &after)
{
    if (value.isString())
        return value.toString().replace(before, after);
    QJsonArray array = value.toArray();
    for (QJsonValueRef item : array)
        item = withTextReplaced(item, before, after);
    QJsonObject object = value.toObject();
    for (QJsonValueRef item : object)
        item = withTextReplaced(item, before, after);
    return value.isArray() ? array : value.isObject() ? object : value;
}

} // namespace sadna::automation
