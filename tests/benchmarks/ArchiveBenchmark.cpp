#include "agentlib/audit/Export.h"
#include "agentlib/audit/Verification.h"
#include "agentlib/imports/Import.h"
#include "agentlib/store/Deletion.h"
#include "agentlib/store/Search.h"
#include "tests/support/TempStore.h"
#include "tests/support/TestRegistry.h"

#include <QRandomGenerator>

using namespace sadna;
using namespace sadna::test;

class ArchiveBenchmark : public QObject
{
    Q_OBJECT

    // Words of a vocabulary of 20,000, a few of which are as common as in prose.
    static QString prose(QRandomGenerator &random, int words)
    {
        QString text;
        while (words-- > 0) {
            const auto rank = quint32(std::pow(20'000, random.generateDouble()));
            text += QString::number(rank * 2'654'435'761U, 36).left(3 + rank % 5) + ' ';
        }
        return text;
    }

    // Each has 10 prompts, 10 replies and 30 commands: 20 KB of text.
    static void store1000Conversations(Store &store)
    {
        QRandomGenerator random(1);
        for (int number = 0; number < 1000; ++number) {
            QList<Payload> payloads = {Prompt{number == 7 ? "Fix the international phone prefix" : prose(random, 8)}};
            for (int turn = 0; turn < 10; ++turn) {
                payloads += {Prompt{prose(random, 40)}, RequestStarted{}, textReply(prose(random, 270))};
                for (const QString &id : {u"a%1"_s.arg(turn), u"b%1"_s.arg(turn), u"c%1"_s.arg(turn)})
                    payloads += {RequestStarted{}, callReply(id, "Bash", {{"command", "git " + prose(random, 6)}}),
                                 ToolFinished{id}};
            }
            storeEvents(store, payloads);
        }
    }

    // The work's processor time, which another program's load hardly changes.
    static double milliseconds(const std::function<void()> &work)
    {
        const std::clock_t start = std::clock();
        work();
        return double(std::clock() - start) * 1000 / CLOCKS_PER_SEC;
    }

    // As the window does it: a new connection and a search for each letter.
    static void type(const char *label, const QString &text)
    {
        QList<double> times;
        for (qsizetype length = 1; length <= text.size(); ++length)
            times.append(milliseconds([&] { must(search(*must(Store::open()), text.left(length))); }));
        std::ranges::sort(times);
        qInfo("%s, “%s”: median %.1f ms, slowest %.1f ms a letter", label, qPrintable(text), times[times.size() / 2],
              times.last());
    }

private slots:
    void typeASearchOver1000Conversations()
    {
        TempStore store;
        store1000Conversations(*store);
        const QStringList queries = {"international phone", "git", "מסמכים"};
        for (const QString &query : queries)
            type("no index yet", query);
        qInfo("indexing: %.0f ms", milliseconds([&] {
                  while (must(extendSearchIndex(*store))) {
                  }
              }));
        for (const QString &query : queries)
            type("indexed", query);
        QString id;
        qInfo("listing: %.1f ms", milliseconds([&] { id = must(store->conversations()).first().id; }));
        qInfo("deleting one: %.0f ms", milliseconds([&] { must(deleteConversation(*store, id)); }));
    }

    void oneLongConversation_data()
    {
        QTest::addColumn<int>("events");
        QTest::newRow("10,000 events") << 10'000;
        QTest::newRow("100,000 events") << 100'000;
    }
    void oneLongConversation()
    {
        QFETCH(const int, events);
        TempStore store;
        const QString id = storeLongConversation(*store, events);
        const auto report = [](const char *label, const std::function<void()> &work) {
            qInfo("%s: %.0f ms", label, milliseconds(work));
        };
        const auto exportAs = [&](ExportFormat format) { return must(exportConversation(*store, id, format)).bytes; };
        report("read", [&] { must(store->events(id)); });
        report("export CSV", [&] { exportAs(ExportFormat::Csv); });
        report("export HTML", [&] { exportAs(ExportFormat::Html); });
        report("export JSON", [&] { store.write("trail.json", exportAs(ExportFormat::Json)); });
        report("verify", [&] { must(checkTrailFile(store.path("trail.json"))); });
        report("search", [&] { must(search(*store, "pytest")); });
        report("import", [&] { must(importConversation(*store, store.path("trail.json"), "/project")); });
    }
};

SADNA_TEST(ArchiveBenchmark)
#include "ArchiveBenchmark.moc"
