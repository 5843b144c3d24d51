#include "agentlib/providers/SseParser.h"
#include "tests/support/TestRegistry.h"

#include <QRandomGenerator>

using namespace sadna;
using namespace sadna::test;

class SseParserTest : public QObject
{
    Q_OBJECT

private slots:
    void anyChunkingAndLineEndGivesTheSameEvents()
    {
        QRandomGenerator random(1);
        const QByteArrayList pieces = {"a", " ", ":", "שלום", "😀", "data:", "\n"};
        const QByteArrayList lineEnds = {"\n", "\r\n", "\r"};
        for (int round = 0; round < 500; ++round) {
            const QByteArray &end = lineEnds[random.bounded(3)];
            QByteArray stream = random.bounded(2) ? "\xEF\xBB\xBF" : "";
            QByteArrayList expected;
            for (int count = random.bounded(1, 6); count > 0; --count) {
                QByteArray data;
                for (int length = random.bounded(8); length > 0; --length)
                    data += pieces[random.bounded(int(pieces.size()))];
                const QByteArray name = random.bounded(2) ? "name" : "";
                stream += (name.isEmpty() ? ": comment" : "event:" + name) + end;
                for (const QByteArray &line : data.split('\n'))
                    stream += "data: " + line + end;
                stream += end;
                expected.append(name + '=' + data);
            }
            stream += "data: unfinished";

            SseParser parser;
            QByteArrayList events;
            const auto collect = [&](QByteArrayView name, QByteArrayView data) {
                events.append(name.toByteArray() + '=' + data.toByteArray());
            };
            for (qsizetype at = 0, size = 0; at < stream.size(); at += size) {
                size = random.bounded(1, 12);
                VERIFY_OK(parser.feed(stream.mid(at, size), collect));
            }
            QCOMPARE(events, expected);
        }
    }

    void anEndlessEventIsRefused()
    {
        SseParser parser;
        const QByteArray megabyte(1 << 20, 'x');
        int accepted = 0;
        while (accepted < 100 && parser.feed(megabyte, {}))
            ++accepted;
        QCOMPARE(accepted, 32);
    }
};

SADNA_TEST(SseParserTest)
#include "SseParserTest.moc"
