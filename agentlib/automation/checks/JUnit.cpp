#include "agentlib/automation/checks/JUnit.h"

#include <QRegularExpression>
#include <QXmlStreamWriter>

namespace sadna::automation {
namespace {

// XML 1.0 has no way to write these.
QString xmlSafe(const QString &text)
{
    static const QRegularExpression forbidden(uR"([\x00-\x08\x0b\x0c\x0e-\x1f\x{fffe}\x{ffff}])"_s);
    return QString::fromUtf8(text.toUtf8()).replace(forbidden, u"\ufffd"_s);
}

void writeTotals(QXmlStreamWriter &xml, const QList<CheckReport> &reports)
{
    QMap<QString, qint64> totals;
    qint64 durationMs = 0;
    for (const CheckReport &report : reports) {
        totals[u"tests"_s] += report.findings.size() + (report.error ? 1 : 0);
        totals[u"failures"_s] += report.count(Finding::Verdict::Failed);
        totals[u"errors"_s] += report.error ? 1 : 0;
        totals[u"skipped"_s] += report.count(Finding::Verdict::Skipped);
        durationMs += report.durationMs;
    }
    for (const auto &[name, total] : totals.asKeyValueRange())
        xml.writeAttribute(name, QString::number(total));
    xml.writeAttribute(u"time"_s, QString::number(double(durationMs) / 1000, 'f', 3));
}

void writeCase(QXmlStreamWriter &xml, const QString &suite, const QString &name, const QString &fault,
               const QString &reason)
{
    xml.writeStartElement(u"testcase"_s);
    xml.writeAttribute(u"classname"_s, xmlSafe(suite));
    xml.writeAttribute(u"name"_s, xmlSafe(name));
    if (!fault.isEmpty()) {
        xml.writeStartElement(fault);
        xml.writeAttribute(u"message"_s, xmlSafe(reason.section(u'\n', 0, 0)));
        xml.writeCharacters(xmlSafe(reason));
        xml.writeEndElement();
    }
    xml.writeEndElement();
}

} // namespace

QByteArray junitXml(const QList<CheckReport> &reports)
{
    const QStringList faults = {QString(), u"failure"_s, u"skipped"_s};
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement(u"testsuites"_s);
    writeTotals(xml, reports);
    for (const CheckReport &report : reports) {
        xml.writeStartElement(u"testsuite"_s);
        xml.writeAttribute(u"name"_s, xmlSafe(report.path));
        writeTotals(xml, {report});
        if (report.error)
            writeCase(xml, report.path, Tr::tr("the check can be run"), u"error"_s, report.error->message);
        for (const Finding &finding : report.findings)
            writeCase(xml, report.path, finding.expectation, faults[int(finding.verdict)], finding.reason);
        if (!report.conversationId.isEmpty())
            xml.writeTextElement(u"system-out"_s, Tr::tr("Conversation %1").arg(report.conversationId));
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return bytes;
}

} // namespace sadna::automation
