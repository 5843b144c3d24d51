#include "agentlib/audit/Csv.h"

#include "agentlib/audit/AuditRow.h"
#include "agentlib/core/Json.h"
#include "agentlib/core/Names.h"
#include "agentlib/core/Text.h"

#include <QRegularExpression>

namespace sadna {
namespace {

class CsvWriter
{
public:
    // Without the byte order mark, Excel reads UTF-8 as a legacy encoding.
    explicit CsvWriter(const QByteArray &header) : m_csv("\xEF\xBB\xBF" + header + "\r\n") {}

    CsvWriter &text(QString value)
    {
        constexpr qsizetype longestCell = 32'000; // Excel spills a longer one into the rows below
        // A spreadsheet that is set to split at semicolons or tabs ignores the quotes, and so starts cells inside this
        // one.
        static const QRegularExpression beforeFormula(
            uR"(\A(?=[\t\n])|(?:\A|(?<=[;\t\n]))(?=[\p{Z}\p{Cf}"]*+[-=+@＝＋－＠]))"_s);
        value.removeIf([](QChar c) { return c.category() == QChar::Other_Control && c != u'\n' && c != u'\t'; });
        // Through UTF-8, since a pattern matches nothing in text that has half a surrogate pair.
        value = QString::fromUtf8(value.left(2 * longestCell).toUtf8()).replace(beforeFormula, u"'"_s);
        if (value.size() > longestCell)
            value = leftWhole(value, longestCell) + u"… (cut; the JSON export has all of it)"_s;
        QByteArray bytes = value.toUtf8();
        return plain(bytes.isEmpty() ? bytes : '"' + bytes.replace('"', "\"\"") + '"');
    }

    CsvWriter &number(std::optional<qint64> value) { return plain(value ? QByteArray::number(*value) : QByteArray()); }

    // Every digit, so that the cells add up to the ledger's total.
    CsvWriter &money(std::optional<Money> value)
    {
        if (!value)
            return plain("unknown");
        constexpr qsizetype decimals = 12;
        QByteArray digits = QByteArray::number(value->picoUsd).replace('-', "").rightJustified(decimals + 1, '0');
        digits.insert(digits.size() - decimals, '.');
        while (digits.endsWith('0') && digits.indexOf('.') < digits.size() - 3)
            digits.chop(1);
        return plain(value->picoUsd < 0 ? '-' + digits : digits);
    }

    CsvWriter &tokens(const std::optional<Usage> &usage)
    {
        const Usage counts = usage.value_or(Usage());
        for (const qint64 count : {counts.input, counts.output, counts.cacheRead, counts.cacheWrite()})
            number(usage ? std::optional(count) : std::nullopt);
        return *this;
    }

    void endRow() { m_csv.replace(m_csv.size() - 1, 1, "\r\n"); }
    const QByteArray &bytes() const { return m_csv; }

private:
    CsvWriter &plain(const QByteArray &cell)
    {
        m_csv += cell + ',';
        return *this;
    }

    QByteArray m_csv;
};

QString inputCell(const AuditRow &row)
{
    if (row.kind == AuditRow::Kind::Call)
        return QString::fromUtf8(compactJson(row.step.input));
    return row.kind == AuditRow::Kind::Prompt ? row.text : QString();
}

QString resultCell(const AuditRow &row)
{
    return row.kind == AuditRow::Kind::Prompt ? QString() : row.text + row.result();
}

} // namespace

QByteArray auditCsv(const ConversationState &state)
{
    CsvWriter csv("step,event,kind,status,rewound,started,ended,duration_ms,waited_ms,model,tool,input,result,decision,"
                  "decided_by,reason,files,input_tokens,output_tokens,cache_read_tokens,cache_write_tokens,cost_usd,"
                  "line,event_hash,cost_is_lower_bound");
    qint64 number = 0;
    for (const AuditRow &row : auditRows(state)) {
        const Step &step = row.step;
        QStringList deciders;
        QStringList reasons;
        for (const PermissionDecided &decision : step.decisions) {
            deciders.append(nameOf(decision.decider));
            reasons.append(decision.reason);
        }
        QStringList files;
        for (const FileChanged &change : step.changes)
            files.append(changeName(change) + u' ' + displayPath(change.path, state.project()));

        csv.number(++number).number(row.seq).text(row.kindName()).text(row.status).number(row.isRewound);
        csv.text(isoTime(step.time.startMs)).text(isoTime(step.time.endMs));
        csv.number(row.durationMs()).number(step.waits.isEmpty() ? std::nullopt : std::optional(row.waitedMs()));
        csv.text(step.model).text(step.toolName).text(inputCell(row)).text(resultCell(row));
        csv.text(row.decision()).text(deciders.join(u'\n')).text(reasons.join(u'\n')).text(files.join(u'\n'));
        if (step.charge)
            csv.tokens(step.charge->usage).money(step.charge->cost);
        else
            csv.tokens({}).text({});
        csv.text(step.line).text(state.events().at(qMax(row.seq, step.lastSeq) - 1).hash);
        csv.number(step.charge ? std::optional<qint64>(step.charge->partial) : std::nullopt).endRow();
    }
    return csv.bytes();
}

QByteArray spendingCsv(const QList<DailySpending> &rows)
{
    CsvWriter csv("day,project,model,requests,input_tokens,output_tokens,cache_read_tokens,cache_write_tokens,"
                  "cost_usd,known_cost_usd,cache_saving_usd,unpriced_requests,cut_off_requests");
    for (const DailySpending &row : rows) {
        const Spending &spending = row.spending;
        csv.text(row.day.toString(Qt::ISODate)).text(row.project).text(row.model).number(spending.requests);
        csv.tokens(spending.usage).money(spending.cost()).money(spending.known).money(spending.cacheSaving);
        csv.number(spending.unpriced).number(spending.partial).endRow();
    }
    return csv.bytes();
}

} // namespace sadna
