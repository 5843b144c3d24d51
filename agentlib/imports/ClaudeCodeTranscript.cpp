#include "agentlib/imports/ClaudeCodeTranscript.h"

#include "agentlib/imports/ApiMessages.h"

#include <QDateTime>
#include <QHash>
#include <QRegularExpression>

namespace sadna {
namespace {

struct Entry {
    QJsonObject json;
    QString type;
    QString replyId; // shared by the lines of one reply
    QJsonArray blocks;
    qint64 timeMs = 0;

    bool isMessage() const { return type == "user"_L1 || type == "assistant"_L1; }
    bool isCompaction() const { return json["subtype"_L1] == "compact_boundary"_L1; }
};

Result<QList<Entry>> entriesOf(const QList<TranscriptLine> &lines)
{
    // Side chains are the work of subagents, unless the file is a subagent's own.
    const auto isSide = [](const QJsonObject &json) { return json["isSidechain"_L1].toBool(); };
    const bool hasMainChain = std::ranges::any_of(lines, [&](const TranscriptLine &line) {
        return Entry{.type = line.json["type"_L1].toString()}.isMessage() && !isSide(line.json);
    });
    QList<Entry> entries;
    QSet<QString> seen;
    for (const auto &[number, json] : lines) {
        Entry entry{.json = json,
                    .type = json["type"_L1].toString(),
                    .timeMs =
                        QDateTime::fromString(json["timestamp"_L1].toString(), Qt::ISODateWithMs).toMSecsSinceEpoch()};
        const QString uuid = json["uuid"_L1].toString();
        if ((hasMainChain && isSide(json)) || (uuid.isEmpty() ? !entry.isMessage() : seen.contains(uuid)))
            continue;
        seen.insert(uuid);
        if (entry.isMessage()) {
            const Result<QJsonArray> blocks = contentBlocks(json["message"_L1]["content"_L1]);
            if (!blocks)
                return fail(Tr::tr("line %1: %2").arg(number).arg(blocks.error().message));
            entry.blocks = *blocks;
            entry.replyId = entry.type == "assistant"_L1 ? json["message"_L1]["id"_L1].toString() : QString();
        }
        entries.append(entry);
    }
    return entries;
}

// From the last message up to the root. A parent always stands earlier in the file, which rules out a cycle.
QList<qsizetype> lastBranch(const QList<Entry> &entries)
{
    QHash<QString, qsizetype> indexes;
    qsizetype index = -1;
    for (qsizetype each = 0; each < entries.size(); ++each) {
        indexes.insert(entries[each].json["uuid"_L1].toString(), each);
        index = entries[each].isMessage() ? each : index;
    }
    indexes.remove({});
    QList<qsizetype> branch;
    while (index >= 0) {
        branch.prepend(index);
        const Entry &entry = entries[index];
        const QJsonValue parent = entry.json[entry.isCompaction() ? "logicalParentUuid"_L1 : "parentUuid"_L1];
        if (parent.isNull() && !entry.isCompaction())
            break;
        // Claude Code sometimes names a parent that it never wrote. The line before is the best guess.
        const qsizetype named = indexes.value(parent.toString(), index);
        index = named < index ? named : index - 1;
    }
    return branch;
}

// A compaction can keep the latest messages as they are. The model then sees them after the summary.
QList<qsizetype> withKeptMessagesLast(const QList<Entry> &entries, const QList<qsizetype> &branch)
{
    QList<qsizetype> ordered;
    QList<qsizetype> kept;
    for (const qsizetype index : branch) {
        const QJsonObject &json = entries[index].json;
        const QJsonValue firstKept = json["compactMetadata"_L1]["preservedSegment"_L1]["headUuid"_L1];
        for (qsizetype start = ordered.size() - 1;
             firstKept.isString() && start >= 0 && !entries[ordered[start]].isCompaction(); --start) {
            if (entries[ordered[start]].json["uuid"_L1] == firstKept) {
                kept = ordered.sliced(start) + kept;
                ordered.resize(start);
                break;
            }
        }
        ordered.append(index);
        if (json["isCompactSummary"_L1].toBool())
            ordered += std::exchange(kept, {});
    }
    return ordered + kept;
}

// As it was typed. Empty unless the text stands for a slash command.
QString slashCommandIn(const QString &text)
{
    static const QRegularExpression name(u"<command-name>(.*?)</command-name>"_s);
    static const QRegularExpression arguments(u"<command-args>(.*?)</command-args>"_s,
                                              QRegularExpression::DotMatchesEverythingOption);
    // One that Claude Code carries out itself, such as /compact, starts with its name.
    if (!text.startsWith("<command-message>"_L1))
        return {};
    return (name.match(text).captured(1) + u' ' + arguments.match(text).captured(1)).trimmed();
}

bool isByHuman(const QJsonValue &record)
{
    return record["origin"_L1]["kind"_L1].toString(u"human"_s) == "human"_L1;
}

QString titleOf(const QList<TranscriptLine> &lines, const QSet<QString> &branchUuids)
{
    QString generated;
    QString custom;
    for (const TranscriptLine &line : lines) {
        // A file also collects summaries of other sessions.
        if (line.json["type"_L1] == "summary"_L1 && branchUuids.contains(line.json["leafUuid"_L1].toString()))
            generated = line.json["summary"_L1].toString();
        else if (line.json["type"_L1] == "ai-title"_L1)
            generated = line.json["aiTitle"_L1].toString();
        else if (line.json["type"_L1] == "custom-title"_L1)
            custom = line.json["customTitle"_L1].toString();
    }
    return custom.isEmpty() ? generated : custom;
}

// Calls that ran side by side fork the tree, so the pieces of a reply and its results are gathered from all branches.
class BranchReader
{
public:
    BranchReader(const QList<Entry> &entries, HistoryBuilder &history) : m_history(history)
    {
        for (const Entry &entry : entries) {
            if (!entry.replyId.isEmpty())
                m_pieces[entry.replyId].append(&entry);
            for (const ToolFinished &result : toolResults(entry.blocks))
                m_results[result.callId].append({entry.timeMs, result});
        }
    }

    void read(const Entry &entry)
    {
        m_history.setTime(entry.timeMs);
        if (entry.json["isCompactSummary"_L1].toBool())
            m_history.addSummary(promptOf(entry.blocks).text);
        else if (entry.type == "user"_L1)
            readUser(entry);
        else if (entry.type == "assistant"_L1 && entry.json["message"_L1]["model"_L1] != "<synthetic>"_L1)
            readReply(entry);
        else if (const QJsonValue attachment = entry.json["attachment"_L1];
                 attachment["type"_L1] == "queued_command"_L1)
            readQueued(attachment);
        else if (attachment["type"_L1] == "file"_L1) // an @-mention
            m_history.addContext(attachment["filename"_L1].toString() + ":\n"_L1 +
                                 attachment["content"_L1]["file"_L1]["content"_L1].toString());
    }

private:
    void readUser(const Entry &entry)
    {
        static const QRegularExpression notTyped(
            uR"(\A\s*(<(command-|local-command-|system-reminder|bash-|ide_)|\[Request interrupted by user))"_s);
        QJsonArray typed;
        for (const QJsonValue block : entry.blocks) {
            const QString text = block["text"_L1].toString();
            const bool isUsers = isByHuman(entry.json) && !entry.json["isMeta"_L1].toBool();
            if (const QString command = slashCommandIn(text); isUsers && !command.isEmpty())
                typed.append(QJsonObject{{"type", "text"}, {"text", command}});
            else if (!isUsers || notTyped.match(text).hasMatch())
                m_history.addContext(promptOf({block}).text);
            else
                typed.append(block);
        }
        m_history.addPrompt(promptOf(typed));
    }

    // What was sent while the agent worked, by the user or by a background task.
    void readQueued(const QJsonValue &attachment)
    {
        const Prompt prompt = promptOf(contentBlocks(attachment["prompt"_L1]).value_or(QJsonArray()));
        if (attachment["commandMode"_L1].toString(u"prompt"_s) == "prompt"_L1 && isByHuman(attachment))
            m_history.addPrompt(prompt);
        else
            m_history.addContext(prompt.text);
    }

    void readReply(const Entry &entry)
    {
        QList<Block> blocks;
        for (const Entry *piece : entry.replyId.isEmpty() ? QList<const Entry *>{&entry} : m_pieces.take(entry.replyId))
            blocks += replyBlocks(piece->blocks);
        m_history.addReply(entry.json["message"_L1]["model"_L1].toString(), blocks);
        for (const Block &block : std::as_const(blocks)) {
            if (block.kind != BlockKind::ToolUse || m_results[block.callId].isEmpty())
                continue;
            const auto [timeMs, result] = m_results[block.callId].takeFirst();
            m_history.setTime(timeMs);
            m_history.addResult(result);
        }
    }

    HistoryBuilder &m_history;
    QHash<QString, QList<const Entry *>> m_pieces;
    QHash<QString, QList<std::pair<qint64, ToolFinished>>> m_results;
};

} // namespace

Result<QString> readClaudeCodeTranscript(const QList<TranscriptLine> &lines, HistoryBuilder &history)
{
    const Result<QList<Entry>> entries = entriesOf(lines);
    SADNA_TRY(entries);
    BranchReader reader(*entries, history);
    QSet<QString> branchUuids;
    for (const qsizetype index : withKeptMessagesLast(*entries, lastBranch(*entries))) {
        reader.read(entries->at(index));
        branchUuids.insert(entries->at(index).json["uuid"_L1].toString());
    }
    return titleOf(lines, branchUuids);
}

} // namespace sadna
