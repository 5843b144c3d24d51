#include "ui/chat/transcript/CallRows.h"

#include "agentlib/core/Text.h"
#include "agentlib/tools/Questions.h"
#include "agentlib/workspace/ChangeSet.h"
#include "ui/Translations.h"
#include "ui/chat/text/Direction.h"
#include "ui/chat/transcript/EventRows.h"
#include "ui/theme/Formatting.h"
#include "ui/theme/TextDirection.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace sadna {
namespace {

constexpr qsizetype longestName = 80;

QString toolNameOf(const Step &call)
{
    return revealInvisible(firstLine(call.toolName, longestName));
}

// The past tense is kept for what did happen.
QString verbOf(const Step &call)
{
    const bool happened =
        call.status == StepStatus::Done || (call.status == StepStatus::Failed && call.toolName == u"Bash");
    const QHash<QString, std::pair<QString, QString>> verbs = {
        {u"Bash"_s, {Tr::tr("Run"), Tr::tr("Ran")}},
        {u"Read"_s, {Tr::tr("Read"), Tr::tr("Read", "past tense")}},
        {u"Edit"_s, {Tr::tr("Edit"), Tr::tr("Edited")}},
        {u"NotebookEdit"_s, {Tr::tr("Edit"), Tr::tr("Edited")}},
        {u"Write"_s, {Tr::tr("Write"), Tr::tr("Wrote")}},
        {u"Grep"_s, {Tr::tr("Search"), Tr::tr("Searched")}},
        {u"Glob"_s, {Tr::tr("List"), Tr::tr("Listed")}},
        {u"WebFetch"_s, {Tr::tr("Fetch"), Tr::tr("Fetched")}},
        {u"WebSearch"_s, {Tr::tr("Search the web"), Tr::tr("Searched the web")}},
        {u"Skill"_s, {Tr::tr("Use the skill"), Tr::tr("Used the skill")}},
        {todoToolName, {Tr::tr("Update the checklist"), Tr::tr("Updated the checklist")}},
        {askToolName, {Tr::tr("Ask"), Tr::tr("Asked")}},
        {planToolName, {Tr::tr("Propose a plan"), Tr::tr("Proposed a plan")}}};
    const auto found = verbs.find(call.toolName);
    if (found == verbs.end())
        return toolNameOf(call);
    return happened ? found->second : found->first;
}

Piece detailOf(const Step &call)
{
    constexpr qint64 notableMs = 1000;
    Piece detail{.kind = Piece::Kind::Detail, .color = Color::Muted};
    QStringList words;
    const bool isPlainEdit =
        !call.changes.isEmpty() && (call.input.contains("file_path"_L1) || call.input.contains("notebook_path"_L1));
    if (call.status != StepStatus::Done && call.status != StepStatus::Failed)
        words.append(statusLook(call.status).name);
    else if (call.result && !call.result->summary.isEmpty() && !isPlainEdit)
        words.append(firstLine(call.result->summary, 40));
    if (call.time.endMs - call.time.startMs >= notableMs)
        words.append(formatDuration(call.time.endMs - call.time.startMs));
    detail.append(words.join(u" · "_s));
    const auto [added, removed] = linesChangedBy(call.changes);
    if (added + removed == 0)
        return detail;
    if (!words.isEmpty())
        detail.append(u" · "_s);
    if (detail.text.isRightToLeft())
        detail.append(u"\u2066"_s); // or the signs would follow their numbers
    detail.append(u"+%1"_s.arg(added), {.color = Color::Success});
    detail.append(u" −%1"_s.arg(removed), {.color = Color::Danger});
    return detail;
}

QString marked(QChar mark, QString lines)
{
    if (lines.endsWith(u'\n'))
        lines.chop(1);
    return lines.isEmpty() ? lines : mark + lines.replace(u'\n', u"\n"_s + mark) + u'\n';
}

// The field that a person would want to read comes as itself; the others follow by name.
QList<Row> inputRows(const Step &call)
{
    QJsonObject rest = call.input;
    const auto has = [&rest](QLatin1StringView key) { return rest.value(key).isString(); };
    const auto take = [&rest](QLatin1StringView key) { return rest.take(key).toString(); };
    QList<Row> rows;
    if (has("command"_L1)) {
        rows.append({.format = Row::Format::Exact, .text = take("command"_L1), .language = u"bash"_s});
    } else if (has("file_path"_L1) && has("content"_L1)) {
        rows.append({.format = Row::Format::Code, .text = take("content"_L1), .language = take("file_path"_L1)});
    } else if (has("file_path"_L1) && has("old_string"_L1) && has("new_string"_L1)) {
        rest.remove("file_path"_L1);
        rows.append({.format = Row::Format::Diff,
                     .text = marked(u'-', take("old_string"_L1)) + marked(u'+', take("new_string"_L1))});
    }
    QStringList fields;
    for (const QString &key : rest.keys()) {
        const QJsonValue value = rest.value(key);
        const QByteArray json = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
        fields.append(key + u": "_s + (value.isString() ? value.toString() : QString::fromUtf8(json)));
    }
    rows.append({.format = Row::Format::Exact, .text = fields.join(u'\n'), .color = Color::Muted});
    return rows;
}

QList<Row> todoRows(const QList<Todo> &todos)
{
    QList<Row> rows;
    for (const Todo &todo : todos) {
        const StatusLook look = todoLook(todo.status);
        Piece piece = summaryPiece(look.icon, look.color);
        piece.kind = Piece::Kind::Remark;
        piece.text = revealInvisible(todo.text);
        settleDirection(piece);
        rows.append({.pieces = {piece}, .description = look.name});
    }
    return rows;
}

QList<Row> unfoldedRows(const Step &call, const QString &liveOutput)
{
    const Row output{.format = Row::Format::Output, .text = call.result ? call.result->text : liveOutput};
    if (call.toolName == todoToolName && call.status == StepStatus::Done)
        return todoRows(parseTodos(call.input).value_or(QList<Todo>()));
    if (call.toolName == planToolName)
        return {output};
    return inputRows(call) << output;
}

QString lastLines(const QString &output)
{
    constexpr int count = 5;
    constexpr qsizetype longest = 600;
    return rightWhole(QStringView(output).trimmed(), longest).section(u'\n', -count);
}

// The buttons come last, so the start of a long request may have scrolled out of sight.
std::optional<Piece> lengthWarning(const QString &body)
{
    constexpr qsizetype manyLines = 20;
    constexpr qsizetype manyCharacters = 1500;
    const qsizetype lines = body.count(u'\n') + (body.endsWith(u'\n') ? 0 : 1);
    if (lines <= manyLines && body.size() <= manyCharacters)
        return std::nullopt;
    return Piece{.kind = Piece::Kind::Remark,
                 .text = Tr::tr("This is long (lines: %L1, characters: %L2). Read it from its start above.")
                             .arg(lines)
                             .arg(body.size()),
                 .color = Color::Warning};
}

QList<Row> ruleRows(const QStringList &rules)
{
    constexpr qsizetype longestInline = 300;
    if (rules.isEmpty())
        return {};
    Piece caption{.kind = Piece::Kind::Remark,
                  .text = Tr::tr("Allowing for the conversation or the project covers:"),
                  .color = Color::Muted};
    const QString listed = rules.join(u'\n');
    if (listed.size() > longestInline)
        return {{.pieces = {caption}}, {.format = Row::Format::Exact, .text = listed}};
    caption.append(u"  "_s);
    caption.append(revealInvisible(rules.join(u"  "_s)), {.mono = true, .color = Color::Text});
    return {{.pieces = {caption}}};
}

} // namespace

QList<Row> callRows(const Step &call, const Step *agent, const QString &project, const QString &liveOutput,
                    bool expanded)
{
    const StatusLook look = statusLook(call.status);
    Piece summary = summaryPiece(look.icon, look.color);
    // The calls of subagents that work side by side are interleaved, so the indent does not tell whose this is.
    if (const QString task = agent ? firstLine(callSubject(*agent, project), 32) : QString(); !task.isEmpty())
        summary.append(revealInvisible(task) + u" › "_s, {.color = Color::Muted});
    summary.append(verbOf(call), {.bold = true});
    summary.append(u"  "_s);
    const bool isProse = QStringList{u"Agent"_s, u"WebSearch"_s, todoToolName, askToolName}.contains(call.toolName);
    if (call.toolName != planToolName) // the plan follows whole
        summary.append(revealInvisible(callSubject(call, project)), {.mono = !isProse});

    QList<Row> rows = expanded ? unfoldedRows(call, liveOutput) : QList<Row>();
    if (!expanded && call.status == StepStatus::Running)
        rows.append({.format = Row::Format::Output, .text = lastLines(liveOutput), .color = Color::Muted});
    const int indent = call.line.isEmpty() ? 0 : 1;
    for (Row &row : rows)
        row.indent = indent + 1;
    rows.prepend({.pieces = {summary, detailOf(call)},
                  .indent = indent,
                  .fold = expanded ? Row::Fold::Open : Row::Fold::Closed,
                  .description = look.name});
    if (call.toolName == planToolName)
        rows.append({.format = Row::Format::Markdown, .text = call.input["plan"_L1].toString(), .indent = indent});
    return rows;
}

StatusLook todoLook(Todo::Status status)
{
    if (status == Todo::Status::Pending)
        return {u"circle"_s, Color::Muted, Tr::tr("To do")};
    return statusLook(status == Todo::Status::Completed ? StepStatus::Done : StepStatus::Running);
}

QString questionTitle(const Step &call)
{
    if (call.toolName == planToolName)
        return Tr::tr("Go ahead with this plan?");
    if (call.toolName == askToolName)
        return Tr::tr("The agent asks");
    return (call.question->url.isEmpty() ? Tr::tr("The tool %1 asks") : Tr::tr("The tool %1 asks you to open a page"))
        .arg(toolNameOf(call));
}

QList<Row> questionRows(const Step &call)
{
    const QuestionAsked &asked = *call.question;
    const QUrl address(asked.url);
    QList<Row> rows = {
        {.pieces = {titlePiece(questionTitle(call), {})}},
        {.format = Row::Format::Literal, .text = revealInvisible(asked.message)},
        {.format = Row::Format::Exact, .text = address.isValid() ? address.toString(QUrl::FullyEncoded) : asked.url},
        {.hasControls = true}};
    for (Row &row : rows)
        row.frame = Row::Frame::Warning;
    return rows;
}

QString approvalTitle(const Step &call)
{
    switch (call.pending->access.kind) {
    case AccessKind::Read:
        return Tr::tr("Read this path?");
    case AccessKind::Edit:
        return Tr::tr("Change this file?");
    case AccessKind::Command:
        return Tr::tr("Run this command?");
    case AccessKind::UnsandboxedCommand:
        return Tr::tr("Run this command outside the sandbox?");
    case AccessKind::Domain:
        return Tr::tr("Connect to this site?");
    case AccessKind::PrivateAddress:
        return Tr::tr("Connect to this address on your own machine or network?");
    case AccessKind::External:
        if (call.toolName == u"WebSearch")
            return Tr::tr("Search the web for this?");
        return Tr::tr("Send this to the external tool %1?").arg(toolNameOf(call));
    case AccessKind::None:
        break;
    }
    return Tr::tr("Use the tool %1?").arg(toolNameOf(call));
}

QList<Row> approvalRows(const Step &call, const QString &project, const QString &commandReach)
{
    const PermissionAsked &asked = *call.pending;
    const AccessKind kind = asked.access.kind;
    Row target{.format = Row::Format::Exact, .text = asked.access.target};
    if (kind == AccessKind::Read || kind == AccessKind::Edit)
        target.text = displayPath(target.text, project);
    else if (kind == AccessKind::Command || kind == AccessKind::UnsandboxedCommand)
        target.language = u"bash"_s;
    else if (kind == AccessKind::External)
        target.language = u"json"_s;

    // The log has the reason in English, as the model may be told it.
    const QString translated = withoutIsolates(inUserLanguage(revealInvisible(asked.reason)));
    QString reason = translated.left(1).toUpper() + translated.mid(1);
    if (!reason.isEmpty() && !reason.endsWith(u'.'))
        reason += u'.';
    if (kind == AccessKind::Command && !commandReach.isEmpty())
        reason.prepend(commandReach + u' ');
    QList<Row> rows = {{.pieces = {titlePiece(approvalTitle(call), reason)}},
                       target,
                       {.format = Row::Format::Diff, .text = asked.preview}};
    rows += ruleRows(asked.rules);
    rows.append(Row{.hasControls = true});
    if (const auto warning = lengthWarning(asked.preview.isEmpty() ? target.text : target.text + u'\n' + asked.preview))
        rows.last().pieces.append(*warning);
    for (Row &row : rows)
        row.frame = Row::Frame::Warning;
    return rows;
}

} // namespace sadna
