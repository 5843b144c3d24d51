#include "agentlib/core/Json.h"
#include "agentlib/mcp/config/ConfigJson.h"
#include "agentlib/tools/mcp/Offer.h"
#include "tests/support/AgentFixture.h"
#include "tests/support/Interop.h"
#include "tests/support/TestRegistry.h"

using namespace sadna;
using namespace sadna::mcp;
using namespace sadna::test;

// What deferred loading costs and finds, with real servers' definitions. No tool is called. To run it:
//     cp tests/benchmarks/tool-search/package.json DIR && npm install --prefix DIR --ignore-scripts
//     SADNA_TOOL_SERVERS=DIR window-tests ToolSearchBenchmark
class ToolSearchBenchmark : public QObject
{
    Q_OBJECT

    static constexpr auto folder = SADNA_SOURCE_DIR "/tests/benchmarks/tool-search/";

    static qsizetype firstRequestBytes(AgentFixture &agent)
    {
        agent.run({{.text = "Hello."}});
        return agent.api.requests().first().raw.size();
    }

    static Offer connectAll(ServerPool &pool)
    {
        Offer offer;
        qsizetype count = 0;
        qsizetype bytes = 0;
        pool.reload();
        for (const PoolEntry &entry : pool.state().entries) {
            const ServerStatus status = entry.server->waitForStart(Cancellation());
            if (status.state != ServerState::Connected)
                qFatal("%s", qPrintable(notConnectedText(entry.config.name, status)));
            offer.append({entry.config.name, status, status.catalogue.tools});
            count += status.catalogue.tools.size();
            for (const ToolInfo &tool : status.catalogue.tools)
                bytes += tool.bytes;
        }
        qInfo() << count << "tools of" << offer.size() << "servers, with" << bytes << "bytes of trimmed definitions";
        return offer;
    }

    static void measure(const Offer &offer, qsizetype before, const QJsonObject &queries)
    {
        QList<qsizetype> sizes;
        int first = 0;
        int amongFive = 0;
        for (const QString &query : queries.keys()) {
            const SearchAnswer answer = searchOffer(offer, query);
            const auto isRight = [&](const QString &name) { return queries[query].toArray().contains(name); };
            sizes.append(before + answer.text.toUtf8().size());
            first += isRight(answer.names.value(0)) ? 1 : 0;
            if (std::ranges::any_of(answer.names, isRight))
                ++amongFive;
            else
                qInfo() << "Missed:" << query << answer.names;
        }
        std::ranges::sort(sizes);
        for (const auto &[what, bytes] : {std::pair("median", sizes[sizes.size() / 2]), {"most", sizes.last()}})
            qInfo() << "After a search," << what << bytes << "bytes, about" << estimateTokens(bytes) << "tokens";
        qInfo() << "Of" << queries.size() << "queries, first:" << first << "among the first five:" << amongFive;
    }

private slots:
    void costsLittleAndFindsTheTool()
    {
        if (qEnvironmentVariableIsEmpty("SADNA_TOOL_SERVERS"))
            QSKIP("SADNA_TOOL_SERVERS does not name the folder with the servers.");
        qputenv("SADNA_NODE", interopProgram("node").toUtf8());
        AgentFixture plain;
        plain.options.mcpServers.saved.emplace();
        AgentFixture agent;
        agent.options.mcpServers.given = importServersFrom(folder + u"servers.json"_s)->servers;
        const auto pool = ServerPool::of(agent.project.root(), agent.options.mcpServers);
        const Offer offer = connectAll(*pool);
        const qsizetype before = firstRequestBytes(agent) - firstRequestBytes(plain);
        qInfo() << "Before a search:" << before << "bytes";

        const QJsonObject file = *parseJsonObject(agent.project.read(folder + u"queries.json"_s));
        measure(offer, before, file["queries"].toObject());
        measure(offer, before, file["heldOut"].toObject());
    }
};

SADNA_TEST(ToolSearchBenchmark)
#include "ToolSearchBenchmark.moc"
