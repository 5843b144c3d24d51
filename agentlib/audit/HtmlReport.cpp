#include "agentlib/audit/HtmlReport.h"

#include "agentlib/audit/AuditRow.h"
#include "agentlib/core/Json.h"
#include "agentlib/core/Text.h"
#include "agentlib/workspace/Diff.h"
#include "agentlib/workspace/TextFile.h"

#include <QLocale>
#include <QSet>

namespace sadna {
namespace {

// `inner` is markup. Text gets there through these alone.
QString element(const char *tag, const QString &classes, const QString &inner)
{
    const QString attribute = classes.isEmpty() ? QString() : u" class=\"%1\""_s.arg(classes);
    return u"<%1%2>%3</%1>"_s.arg(QLatin1StringView(tag), attribute, inner);
}

QString prose(const char *tag, const QString &classes, QString text)
{
    return element(tag, classes, text.remove(QChar()).toHtmlEscaped());
}

// For commands, paths and code, in which an invisible character could mislead the reader.
QString exact(const char *tag, const QString &classes, QString text)
{
    return element(tag, classes, revealInvisible(text.replace("\r\n"_L1, "\n"_L1)).toHtmlEscaped());
}

QString counted(qint64 number)
{
    return QLocale(QLocale::English).toString(number);
}

QString lasted(qint64 milliseconds)
{
    return milliseconds < 1000 ? Tr::tr("%1 ms").arg(milliseconds)
                               : Tr::tr("%1 s").arg(double(milliseconds) / 1000, 0, 'f', 1);
}

QString clockTime(qint64 timeMs)
{
    return isoTime(timeMs).left(19).replace(u'T', u' ');
}

QString section(const QString &heading, const QString &inner)
{
    return inner.isEmpty() ? QString() : prose("h3", {}, heading) + inner;
}

QString diffHtml(const QByteArray &before, const QByteArray &after)
{
    constexpr qsizetype mostLines = 2000;
    const std::optional<QByteArray> oldText = displayBytes(before);
    const std::optional<QByteArray> newText = displayBytes(after);
    if (!oldText || !newText)
        return prose("p", u"note"_s,
                     Tr::tr("Binary: %1 bytes before, %2 after.").arg(counted(before.size()), counted(after.size())));
    QStringList lines = unifiedText(diffLines(*oldText, *newText)).replace("\r\n"_L1, "\n"_L1).split(u'\n');
    lines.removeLast();
    QString html;
    for (const QString &line : lines.mid(0, mostLines)) {
        static const QHash<QChar, QString> classes = {{u'+', u"added"_s}, {u'-', u"removed"_s}, {u'@', u"hunk"_s}};
        html += exact("span", classes.value(line.isEmpty() ? QChar() : line.front()), line);
    }
    if (lines.size() > mostLines)
        html += prose("span", u"hunk"_s,
                      Tr::tr("%1 more lines are in the JSON export.").arg(counted(lines.size() - mostLines)));
    return html.isEmpty() ? html : element("pre", u"diff"_s, html);
}

QString inputHtml(const QJsonObject &input)
{
    QString html;
    // Keys come sorted, which would put an edit's new text above its old.
    QStringList keys = input.keys();
    std::ranges::stable_partition(keys, [](const QString &key) { return !key.startsWith("new_"_L1); });
    for (const QString &key : std::as_const(keys)) {
        const QJsonValue value = input[key];
        const QByteArray json = compactJson({{"", value}}).sliced(4).chopped(1);
        html += exact("dt", {}, key) + exact("dd", {}, value.isString() ? value.toString() : QString::fromUtf8(json));
    }
    return html.isEmpty() ? html : element("dl", {}, html);
}

QString attachmentsHtml(const QList<Image> &attachments)
{
    QString html;
    for (const Image &image : attachments) {
        if (image.mediaType.startsWith("image/"_L1))
            html += u"<img alt=\"%1\" src=\"data:%2;base64,%3\">"_s.arg(Tr::tr("An attached image").toHtmlEscaped(),
                                                                        image.mediaType.toHtmlEscaped(),
                                                                        image.base64.toHtmlEscaped());
        else
            html += prose("p", u"note"_s, Tr::tr("A file of type %1 is in the JSON export.").arg(image.mediaType));
    }
    return html;
}

QString resultHtml(const AuditRow &row)
{
    const QString text = row.result().isEmpty() ? QString() : exact("pre", {}, u'\n' + row.result());
    return row.step.result ? text + attachmentsHtml(row.step.result->images) : text;
}

QString decisionsHtml(const Step &step)
{
    QString html;
    for (const PermissionDecided &decision : step.decisions)
        html += element("p", {},
                        prose("b", decision.allowed ? u"done"_s : u"denied"_s,
                              decision.allowed ? Tr::tr("Allowed") : Tr::tr("Denied")) +
                            u" · "_s + prose("span", {}, decision.reason));
    return html;
}

QString tokensText(const Usage &usage)
{
    return Tr::tr("%1 input, %2 output, %3 read from the cache, %4 written to it")
        .arg(counted(usage.input), counted(usage.output), counted(usage.cacheRead), counted(usage.cacheWrite()));
}

class Report
{
public:
    Report(const Trail &trail, const ConversationState &state)
        : m_trail(trail), m_state(state), m_rows(auditRows(state))
    {
    }

    QString page() const
    {
        QString rows;
        qint64 number = 0;
        for (const AuditRow &each : m_rows) {
            const QString classes =
                (each.isRewound ? u"rewound "_s : QString()) + (each.step.line.isEmpty() ? ""_L1 : "side"_L1);
            rows += element("div", classes.trimmed(), row(each, ++number)) + u'\n';
        }
        return u"<!DOCTYPE html>\n<html><head><meta charset=\"utf-8\">\n"
               "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'; img-src data:\">\n"
               "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n%1\n%2</head>\n<body>%3\n%4%5</body></html>\n"_s
                   .arg(prose("title", {}, m_trail.title),
                        element("style", {}, QString::fromUtf8(embeddedFile(u"report/report.css"_s))), header(),
                        element("main", {}, rows), footer());
    }

private:
    QString header() const
    {
        QSet<QString> files;
        for (const AuditRow &row : m_rows) {
            for (const FileChanged &change : row.step.changes)
                files.insert(change.path);
        }
        const auto tile = [](const QString &value, const QString &caption) {
            return element("div", {}, prose("b", {}, value) + prose("span", {}, caption));
        };
        const Spending &spending = m_state.spending();
        const QString tiles =
            tile(spending.toString(), Tr::tr("cost")) + tile(counted(spending.requests), Tr::tr("model requests")) +
            tile(counted(std::ranges::count(m_rows, AuditRow::Kind::Call, &AuditRow::kind)), Tr::tr("tool calls")) +
            tile(counted(std::ranges::count(m_state.steps(), StepStatus::Denied, &Step::status)), Tr::tr("denied")) +
            tile(counted(files.size()), Tr::tr("files changed"));
        const QString period =
            Tr::tr("%1 to %2 UTC")
                .arg(clockTime(m_state.events().first().timeMs), clockTime(m_state.events().last().timeMs));
        return element("header", {},
                       prose("p", u"kicker"_s, Tr::tr("Sadna audit report")) + prose("h1", {}, m_trail.title) +
                           exact("p", u"note"_s, m_state.project() + u" · "_s + period) +
                           element("div", u"tiles"_s, tiles) +
                           prose("p", u"note"_s, Tr::tr("Tokens: %1.").arg(tokensText(spending.usage))));
    }

    QString footer() const
    {
        QString html = prose("h3", {}, Tr::tr("Head hash after %1 events").arg(counted(m_trail.records.size()))) +
                       prose("pre", {}, m_trail.head());
        if (m_trail.isRedacted)
            html += prose("p", u"note"_s, redactionNotice());
        return element("footer", {},
                       html + prose("p", u"note"_s,
                                    Tr::tr("This page is for reading. The JSON export has the chain, "
                                           "which “sadna-cli audit verify” checks.") +
                                        u' ' + whatAChainProves()));
    }

    QString row(const AuditRow &row, qint64 number) const
    {
        const auto remark = [](const QString &text) { return prose("p", u"remark"_s, text); };
        switch (row.kind) {
        case AuditRow::Kind::Run:
            return prose("h2", {}, Tr::tr("%1 UTC · %2 mode").arg(clockTime(row.step.time.startMs), row.status));
        case AuditRow::Kind::Prompt:
            return prose("div", u"text prompt"_s, row.text) +
                   attachmentsHtml(m_state.events().at(row.seq - 1).as<Prompt>()->images);
        case AuditRow::Kind::Request:
            return request(row, number) + (row.text.isEmpty() ? QString() : prose("div", u"text"_s, row.text));
        case AuditRow::Kind::Call:
            return call(row, number);
        case AuditRow::Kind::Rewind:
            return remark(
                Tr::tr("Rewound to event %1. The faded steps are no longer part of the conversation.").arg(row.text));
        case AuditRow::Kind::Revocation:
            return remark(Tr::tr("No longer allowed: %1").arg(row.text));
        case AuditRow::Kind::Compaction:
            return remark(Tr::tr("From here on the model sees this summary in place of the above.")) +
                   prose("div", u"text"_s, row.text);
        case AuditRow::Kind::RunEnd:
        case AuditRow::Kind::Notice:
        case AuditRow::Kind::Restore:
            break;
        }
        return (row.text.isEmpty() ? QString() : remark(row.text)) + changes(row.step);
    }

    static QString step(const AuditRow &row, qint64 number, const QString &label, const QString &figure,
                        const QString &body)
    {
        const QString duration = row.durationMs() ? lasted(*row.durationMs()) : QString();
        const QString summary = prose("span", u"number"_s, QString::number(number)) + label +
                                prose("span", u"figure"_s, figure) + prose("span", u"figure duration"_s, duration) +
                                prose("span", "status "_L1 + row.status, row.status);
        QString times = Tr::tr("Event %1, started %2").arg(QString::number(row.seq), isoTime(row.step.time.startMs));
        if (row.waitedMs() > 0)
            times += Tr::tr(", after waiting %1 for the user").arg(lasted(row.waitedMs()));
        // What was changed or refused is what a reader looks for first.
        const bool isOpen = !row.step.changes.isEmpty() || row.step.status == StepStatus::Denied;
        return u"<details class=\"%1\"%2>%3%4</details>"_s.arg(
            row.kindName(), isOpen ? u" open"_s : QString(), element("summary", {}, summary),
            element("div", u"body"_s, body + prose("p", u"note"_s, times)));
    }

    static QString request(const AuditRow &row, qint64 number)
    {
        Spending cost;
        cost += row.step.charge.value_or(Charge());
        return step(row, number, prose("span", u"subject"_s, row.step.model), cost.toString(),
                    section(Tr::tr("Tokens"), prose("p", {}, tokensText(cost.usage))) +
                        section(Tr::tr("Failure"), resultHtml(row)));
    }

    QString call(const AuditRow &row, qint64 number) const
    {
        const Step &call = row.step;
        return step(row, number,
                    exact("b", {}, call.toolName) + exact("code", u"subject"_s, callSubject(call, m_state.project())),
                    call.result ? call.result->summary : QString(),
                    section(Tr::tr("Decision"), decisionsHtml(call)) + section(Tr::tr("Input"), inputHtml(call.input)) +
                        section(Tr::tr("Result"), resultHtml(row)) + section(Tr::tr("Files"), changes(call)));
    }

    QString changes(const Step &step) const
    {
        const auto isUnknown = [](const std::optional<FileVersion> &version) {
            return version && version->blob.isEmpty();
        };
        const auto content = [this](const std::optional<FileVersion> &version) {
            return version ? m_trail.contents.value(version->blob) : QByteArray();
        };
        QString html;
        for (const FileChanged &change : step.changes) {
            QStringList facts = {changeName(change), u"+%1 −%2"_s.arg(change.linesAdded).arg(change.linesRemoved)};
            if (change.before && change.after && change.before->mode != change.after->mode)
                facts.append(Tr::tr("mode %1 to %2").arg(change.before->mode, 0, 8).arg(change.after->mode, 0, 8));
            if (change.mayBeUsers)
                facts.append(Tr::tr("may be the user's own change"));
            html += element("p", u"file"_s,
                            exact("code", {}, displayPath(change.path, m_state.project())) + u' ' +
                                prose("span", u"note"_s, facts.join(u" · "_s)));
            html += isUnknown(change.before) || isUnknown(change.after)
                        ? prose("p", u"note"_s, Tr::tr("There is no snapshot of this file."))
                        : diffHtml(content(change.before), content(change.after));
        }
        return html;
    }

    const Trail &m_trail;
    const ConversationState &m_state;
    const QList<AuditRow> m_rows;
};

} // namespace

QByteArray htmlReport(const Trail &trail, const ConversationState &state)
{
    return Report(trail, state).page().toUtf8();
}

} // namespace sadna
