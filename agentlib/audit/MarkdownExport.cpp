#include "agentlib/audit/MarkdownExport.h"

#include "agentlib/audit/AuditRow.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace sadna {
namespace {

QString literal(const QString &text)
{
    QString escaped;
    for (const QChar c : text.simplified()) {
        if (QStringView(u"\\`*_[]<>&|~#").contains(c))
            escaped += u'\\';
        escaped += c;
    }
    return escaped;
}

// The fence is longer than any run of backticks inside.
QString fenced(const QString &text, const QString &language = {})
{
    qsizetype longest = 2;
    qsizetype run = 0;
    for (const QChar c : text) {
        run = c == u'`' ? run + 1 : 0;
        longest = qMax(longest, run);
    }
    const QString fence(longest + 1, u'`');
    return fence + language + u'\n' + text + (text.endsWith(u'\n') ? ""_L1 : "\n"_L1) + fence;
}

// A reply that was cut off inside a code block would swallow the rest of the document.
QString withFenceClosed(const QString &markdown)
{
    static const QRegularExpression fenceLine(uR"(^ {0,3}(`{3,}|~{3,})([^`\n]*)$)"_s,
                                              QRegularExpression::MultilineOption);
    QString open;
    for (const QRegularExpressionMatch &line : fenceLine.globalMatch(markdown)) {
        if (open.isEmpty())
            open = line.captured(1);
        else if (line.captured(1).startsWith(open) && line.captured(2).trimmed().isEmpty())
            open.clear();
    }
    return open.isEmpty() ? markdown : markdown + u'\n' + open;
}

QStringList callParagraphs(const AuditRow &row, const QString &project)
{
    const Step &call = row.step;
    QStringList paragraphs = {
        u"### %1: %2 (%3)"_s.arg(literal(call.toolName), literal(callSubject(call, project)), row.status),
        fenced(QString::fromUtf8(QJsonDocument(call.input).toJson()), u"json"_s)};
    if (const QString result = row.result(); !result.isEmpty())
        paragraphs.append(fenced(result));
    return paragraphs;
}

} // namespace

QByteArray conversationMarkdown(const QString &title, const ConversationState &state)
{
    QStringList paragraphs = {"# "_L1 + literal(title),
                              QStringList{literal(state.project()), isoTime(state.events().value(0).timeMs).left(10),
                                          Tr::tr("cost: %1").arg(state.spending().toString())}
                                  .join(u" · "_s)};
    bool isAgentsTurn = false;
    for (const AuditRow &row : auditRows(state)) {
        if (row.isRewound || (!row.step.line.isEmpty() && row.kind != AuditRow::Kind::Call))
            continue;
        if (row.kind == AuditRow::Kind::Prompt) {
            paragraphs += {"## "_L1 + Tr::tr("You"), withFenceClosed(row.text)};
            isAgentsTurn = false;
        } else if (row.kind == AuditRow::Kind::Request) {
            if (!std::exchange(isAgentsTurn, true))
                paragraphs.append("## "_L1 + Tr::tr("Agent"));
            paragraphs.append(withFenceClosed(row.text));
        } else if (row.kind == AuditRow::Kind::Call) {
            paragraphs += callParagraphs(row, state.project());
        } else if (row.kind == AuditRow::Kind::Compaction) {
            paragraphs += {"## "_L1 + Tr::tr("Summary of the above"), withFenceClosed(row.text)};
            isAgentsTurn = false;
        } else if (row.kind != AuditRow::Kind::Rewind && row.kind != AuditRow::Kind::Revocation &&
                   !row.text.isEmpty()) {
            paragraphs.append("> "_L1 + literal(row.text));
        }
        QStringList files;
        for (const FileChanged &change : row.step.changes)
            files.append(
                u"- %1 %2 (+%3 −%4)"_s.arg(changeName(change), literal(displayPath(change.path, state.project())),
                                           QString::number(change.linesAdded), QString::number(change.linesRemoved)));
        paragraphs.append(files.join(u'\n'));
    }
    paragraphs.removeAll(QString());
    return paragraphs.join("\n\n"_L1).remove(QChar()).toUtf8() + '\n';
}

} // namespace sadna
