#include "agentlib/audit/MarkdownExport.h"

#include "agentlib/audit/AuditRow.h"
#include "agentlib/audit/InertMarkdown.h"

#include <QJsonDocument>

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
            paragraphs += {"## "_L1 + Tr::tr("You"), inertMarkdown(row.text)};
            isAgentsTurn = false;
        } else if (row.kind == AuditRow::Kind::Request) {
            if (!std::exchange(isAgentsTurn, true))
                paragraphs.append("## "_L1 + Tr::tr("Agent"));
            paragraphs.append(inertMarkdown(row.text));
        } else if (row.kind == AuditRow::Kind::Call) {
            paragraphs += callParagraphs(row, state.project());
        } else if (row.kind == AuditRow::Kind::Compaction) {
            paragraphs += {"## "_L1 + Tr::tr("Summary of the above"), inertMarkdown(row.text)};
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
