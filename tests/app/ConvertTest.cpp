#include "agentlib/tools/media/Conversion.h"
#include "tests/support/TestRegistry.h"

using namespace sadna;

class ConvertTest : public QObject
{
    Q_OBJECT

    static QString textOf(const QByteArray &html)
    {
        const Result<QByteArray> text =
            convertWith(converterProgram(), {"html", "https://example.org/"}, html, Cancellation());
        return text ? QString::fromUtf8(*text) : text.error().message;
    }

private slots:
    void aPageThatWouldTakeMinutesIsRefused()
    {
        QByteArray attributes = "<p";
        for (int number = 0; number < 150'000; ++number)
            attributes += " a" + QByteArray::number(number, 36);
        for (const QByteArray &html : {QByteArray(attributes + '>'), QByteArray("<div/>").repeated(100'000)})
            VERIFY_CONTAINS(textOf(html), "takes longer to read than 1 second");
    }

    void depthIsThatOfTheTreeThatABrowserBuilds()
    {
        QCOMPARE(textOf("<table>" + QByteArray("<tr><td><font>x").repeated(2100)).count("| x |"), 2100);
        VERIFY_CONTAINS(textOf(QByteArray("<span/>").repeated(2100)), "nest more than 2000");
        VERIFY_CONTAINS(textOf("<template>" + QByteArray("<span>").repeated(2100)), "nest more than 2000");
    }

    void onlyTheFirstBaseCounts()
    {
        QCOMPARE(textOf("<base target=x><base href=a/><base href=b/><a href=c>C</a>"), "[C](https://example.org/a/c)");
    }
};

SADNA_TEST(ConvertTest)
#include "ConvertTest.moc"
