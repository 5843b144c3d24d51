#include "agentlib/audit/Verification.h"
#include "agentlib/audit/Export.h"
#include "agentlib/core/Hash.h"
#include "agentlib/core/Json.h"
#include "tests/support/RandomText.h"
#include "tests/support/TempStore.h"
#include "tests/support/TestRegistry.h"

#include <QJsonDocument>
#include <QStringEncoder>

using namespace sadna;
using namespace sadna::test;

class VerificationTest : public QObject
{
    Q_OBJECT

    std::optional<TempStore> m_store;
    Exported m_exported;
    QJsonObject m_json;

    QString faultWith(const QString &list, const std::function<void(QJsonArray &)> &change) const
    {
        QJsonObject json = m_json;
        QJsonArray items = json[list].toArray();
        change(items);
        json[list] = items;
        return must(checkTrail(json)).fault;
    }

    Result<CheckedTrail> check(const QByteArray &bytes) const
    {
        return checkTrailFile(m_store->write("trail.json", bytes));
    }

private slots:
    void initTestCase()
    {
        Store &store = *m_store.emplace();
        m_exported = must(exportConversation(store, storeSample(store), ExportFormat::Json));
        m_json = must(parseJsonObject(m_exported.bytes));
    }
    void cleanupTestCase() { m_store.reset(); }

    void anExportVerifiesHoweverItIsSaved()
    {
        const QByteArray indented = QJsonDocument(m_json).toJson();
        QStringEncoder utf16(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        for (const QByteArray &bytes :
             {m_exported.bytes, indented, "\xEF\xBB\xBF" + QByteArray(indented).replace("\n", "\r\n"),
              QByteArray(utf16(QString(indented)))}) {
            const CheckedTrail checked = must(check(bytes));
            QCOMPARE(checked.fault, "");
            QCOMPARE(checked.trail.head(), m_exported.head);
            QCOMPARE(checked.state.spending().known, Money::fromUsd(0.07));
        }
    }

    void theFirstAlteredRemovedOrReorderedEventIsNamed()
    {
        for (qsizetype index = 0; index < m_exported.events; ++index) {
            const QString event = u"Event %1 "_s.arg(index + 1);
            const auto alter = [index](QJsonArray &events, bool hashesAnew) {
                const QString body = events.at(index)["body"].toString().replace("\"time\":1", "\"time\":2");
                events[index] = QJsonObject{{"body", body},
                                            {"hash", hashesAnew ? sha256(body.toUtf8()) : events.at(index)["hash"]}};
            };
            VERIFY_CONTAINS(faultWith("events", [&](QJsonArray &events) { alter(events, false); }),
                            event + "was altered");
            VERIFY_CONTAINS(faultWith("events", [&](QJsonArray &events) { alter(events, true); }),
                            event + "was altered");
            VERIFY_CONTAINS(faultWith("events", [&](QJsonArray &events) { events.removeAt(index); }),
                            event + "was removed");
            if (index + 1 < m_exported.events)
                VERIFY_CONTAINS(faultWith("events", [&](QJsonArray &events) { events.append(events.takeAt(index)); }),
                                event + "was reordered");
        }
    }

    void theReadablePartAndTheContentsAreCheckedToo()
    {
        const auto faultAfter = [this](const char *before, const char *after) {
            return must(check(QByteArray(m_exported.bytes).replace(before, after))).fault;
        };
        VERIFY_CONTAINS(faultAfter("\"decision\":\"denied\"", "\"decision\":\"allowed\""),
                        "Step 8 of the readable part");
        VERIFY_CONTAINS(faultAfter("\"known_cost_usd\":0.07", "\"known_cost_usd\":0.01"), "“totals”");
        VERIFY_CONTAINS(faultAfter("+972", "+973"), QRegularExpression("Event 22 .* was altered"));
        VERIFY_CONTAINS(faultWith("steps", [](QJsonArray &steps) { steps.append(steps.first()); }), "“steps”");
        VERIFY_CONTAINS(faultWith("contents", [](QJsonArray &contents) { contents.removeFirst(); }), "is missing");
    }

    void nothingCanBeAddedBesideWhatIsChecked()
    {
        const auto faultAfterAdding = [this](const char *member, const char *before) {
            QByteArray bytes = m_exported.bytes;
            return must(check(bytes.insert(bytes.lastIndexOf(before), member))).fault;
        };
        for (const char *before : {"\"steps\":", "\"body\":", "\"hash\":"})
            VERIFY_CONTAINS(faultAfterAdding("\"approved_by\":\"Security\",", before), "“approved_by” was added");
        VERIFY_CONTAINS(faultAfterAdding("\"steps\":[],", "\"steps\":"), "same key twice");
        VERIFY_CONTAINS(faultAfterAdding("\"decision\":\"allowed\",", "\"decision\":\"denied"), "same key twice");
    }

    void onlyTheSecondVersionMarksALowerBoundAndARunWithoutTheSandbox()
    {
        const QString id = storeEvents(**m_store, {RunStarted{.isSandboxOff = true}, RequestStarted{},
                                                   textReply("Cut", {.cost = Money{1}, .partial = true})});
        QByteArray bytes = must(exportConversation(**m_store, id, ExportFormat::Json)).bytes;
        QCOMPARE(must(check(bytes)).fault, "");
        bytes.replace(R"("totals":{"cost_is_lower_bound":true,)", R"("totals":{)");
        VERIFY_CONTAINS(must(check(bytes)).fault, "“totals”");
        bytes.replace(R"(,"text":"The sandbox was off.")", "").replace(R"("version":2)", R"("version":1)");
        QCOMPARE(must(check(bytes)).fault, "");
    }

    void aChainThatWasComputedAnewFailsOnlyAgainstTheKeptHead()
    {
        const QString other = storeExchange(**m_store, "Another story");
        const Trail forged = must(check(must(exportConversation(**m_store, other, ExportFormat::Json)).bytes)).trail;
        VERIFY_CONTAINS(errorOf(checkHead(forged, m_exported.head)), "not the expected one");
        VERIFY_CONTAINS(errorOf(checkHead(forged, forged.records[3].hash)),
                        "event 5 and any after it were added later");
        VERIFY_OK(checkHead(forged, must(parseHeadHash(' ' + forged.head().toUpper() + '\n'))));
        VERIFY_CONTAINS(errorOf(parseHeadHash(forged.head().left(12))), "64");
    }

    void eventsThatSadnaCouldNotHaveWrittenAreAFault()
    {
        for (const Payload &payload :
             QList<Payload>{Reply{}, ToolStarted{"none"}, Rewound{9}, FileChanged{.takesBack = {-4}}}) {
            const QString id = storeEvents(**m_store, {payload});
            VERIFY_CONTAINS(must(check(must(exportConversation(**m_store, id, ExportFormat::Json)).bytes)).fault,
                            "Event 2 is not");
        }
    }

    void aFileThatIsNoTrailNamesTheCause()
    {
        VERIFY_CONTAINS(errorOf(check("")), "it is empty");
        VERIFY_CONTAINS(errorOf(check("{}")), "not a JSON export of Sadna");
        VERIFY_CONTAINS(errorOf(check(m_exported.bytes.left(900))), "not a whole JSON export (line");
        VERIFY_CONTAINS(errorOf(check(QByteArray(100'000, '['))), "too deeply nested");
        VERIFY_CONTAINS(errorOf(check(QByteArray(m_exported.bytes).replace("\"version\":1", "\"version\":3"))),
                        "format 3");
        VERIFY_CONTAINS(errorOf(checkTrailFile(dataFolder())), "it is a folder");
    }

    void noDamagePassesWithOtherEvents()
    {
        QRandomGenerator random(3);
        const QJsonValue steps = m_json.value("steps");
        for (int round = 0; round < 200; ++round) {
            const Result<QJsonObject> json = parseJsonObject(mutated(m_exported.bytes, random));
            const Result<CheckedTrail> checked = checkTrail(json.value_or(QJsonObject()));
            if (checked && checked->isIntact())
                QVERIFY(checked->trail.head() == m_exported.head && json->value("steps") == steps);
        }
    }
};

SADNA_TEST(VerificationTest)
#include "VerificationTest.moc"
