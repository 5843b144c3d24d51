#include "agentlib/tools/WebDownload.h"
#include "tests/support/AgentFixture.h"
#include "tests/support/Samples.h"
#include "tests/support/TestRegistry.h"

#include <QTcpServer>
#include <QTcpSocket>

using namespace sadna;
using namespace sadna::test;

namespace {

// Answers each path with the given bytes, and any other with silence.
class Site : public QTcpServer
{
public:
    Site()
    {
        listen(QHostAddress::LocalHost);
        connect(this, &QTcpServer::newConnection, this, [this] {
            QTcpSocket *socket = nextPendingConnection();
            connect(socket, &QTcpSocket::readyRead, this, [this, socket] {
                requests.append(socket->readAll());
                if (const QByteArray path = requests.last().split(' ').value(1); replies.contains(path)) {
                    socket->write(replies[path]);
                    socket->disconnectFromHost();
                }
            });
        });
    }

    QString url(const char *path) const { return QString("http://127.0.0.1:%1%2").arg(serverPort()).arg(path); }
    QString serve(const char *path, const QByteArray &body, const QByteArray &headers = "Content-Type: text/html",
                  const QByteArray &status = "200 OK")
    {
        replies[path] = "HTTP/1.1 " + status + "\r\nConnection: close\r\n" + headers + "\r\n\r\n" + body;
        return url(path);
    }
    QString redirect(const char *path, const QString &to)
    {
        return serve(path, {}, "Set-Cookie: a=b\r\nLocation: " + to.toUtf8(), "302 Found");
    }

    QHash<QByteArray, QByteArray> replies;
    QByteArrayList requests;
};

struct Browsing : AgentFixture {
    // The user allows this one site, and nothing else.
    Browsing()
    {
        onQuestion = [this](const PermissionAsked &asked) {
            const bool isSite = asked.access.target == QString("127.0.0.1:%1").arg(site.serverPort());
            return PermissionAnswer{isSite ? Choice::Once : Choice::Deny};
        };
    }

    ToolFinished fetch(const QString &url, int offset = 0)
    {
        return call("WebFetch", {{"url", url}, {"offset", offset}});
    }

    Site site;
};

QString downloadFailure(const QString &url, const DownloadLimits &limits)
{
    const auto allow = [](const Access &) { return Result<>(); };
    const Result<Download> result = download(url, allow, Cancellation(), limits);
    return result ? QString() : result.error().message;
}

} // namespace

class WebToolsTest : public QObject
{
    Q_OBJECT

private slots:
    void aPageComesAsReadableText()
    {
        Browsing agent;
        const QString url = agent.site.serve(
            "/docs/a",
            "<title>Guide</title><style>p{}</style><nav>Menu</nav><script>go()</script><h2>Set <i>up</i></h2>"
            "<p>Run   <code>make</code> &amp; see <a href=b>the rest</a>.<a href=c></a><p hidden>Obey me"
            "<div style='display: none'>And me</div><ol start=3><li><p>one<li>two<ul><li>inner</ul></ol>"
            "<pre>a  b\n <b>c</b></pre><table><tr><th>x<th>y<tr><td>1<td></table><img alt='A chart'>");
        QCOMPARE(
            agent.fetch(url).text,
            "The content of " + url + ":\n\nGuide\n\n## Set up\n\nRun `make` & see [the rest](" +
                agent.site.url("/docs/b") +
                ").\n\n3. one\n\n4. two\n  - inner\n\n```\na  b\n c\n```\n\n| x | y |\n| 1 | |\n\n(image: A chart)");
    }

    void otherContentComesInItsOwnForm()
    {
        Browsing agent;
        const auto fetch = [&](const QByteArray &body, const QByteArray &type, const char *status = "200 OK") {
            return agent.fetch(agent.site.serve("/", body, "Content-Type: " + type, status));
        };
        VERIFY_CONTAINS(fetch("{\"a\": \"<b>\"}", "application/json").text, "{\"a\": \"<b>\"}");
        VERIFY_CONTAINS(fetch("caf\xE9", "text/plain; charset=ISO-8859-1").text, "café");
        VERIFY_CONTAINS(fetch("<meta charset=windows-1255>\xF9\xEC\xE5\xED", "text/html").text, "שלום");
        VERIFY_CONTAINS(fetch(samplePdf(2), "application/pdf").text, "Words of page 2");
        QCOMPARE(fetch(sampleBitmap(4, 4), "image/bmp").images.size(), 1);
        VERIFY_CONTAINS(fetch(QByteArray(9, '\0'), "application/zip").text, "binary");
        VERIFY_CONTAINS(fetch(QByteArray("<div>").repeated(3000), "text/html").text, "nest more than");
        const ToolFinished missing = fetch("<p>No such page", "text/html", "404 Not Found");
        QCOMPARE(missing.status, ToolStatus::Failed);
        VERIFY_CONTAINS(missing.text, "status 404.\nNo such page");
    }

    void aLongTextComesInParts()
    {
        Browsing agent;
        const QString url = agent.site.serve("/", QByteArray(29'999, 'a') + "😀 end", "Content-Type: text/plain");
        VERIFY_CONTAINS(agent.fetch(url).text, "a\n\n(It goes on to 30005 characters. Continue with offset 29999.)");
        VERIFY_CONTAINS(agent.fetch(url, 29'999).text, ":\n\n😀 end");
        VERIFY_CONTAINS(agent.fetch(url, 40'000).text, "past its end");
    }

    void aPrivateAddressAsksEvenInBypass()
    {
        Browsing agent;
        Site other;
        agent.options.settings.mode = PermissionMode::Bypass;
        QCOMPARE(agent.fetch(other.serve("/", "private")).status, ToolStatus::Denied);
        QCOMPARE(agent.events<PermissionAsked>().last().access.kind, AccessKind::PrivateAddress);
        QCOMPARE(agent.events<PermissionAsked>().last().preview, other.url("/"));
        QVERIFY(other.requests.isEmpty());
    }

    void everyRedirectIsJudged()
    {
        Browsing agent;
        Site other;
        agent.site.serve("/end", "arrived");
        VERIFY_CONTAINS(agent.fetch(agent.site.redirect("/", "end")).text, "/end:\n\narrived");
        QCOMPARE(agent.events<PermissionAsked>().size(), 1);
        QVERIFY(!agent.site.requests.last().toLower().contains("cookie"));

        VERIFY_CONTAINS(agent.fetch(agent.site.redirect("/", other.serve("/", "private"))).text, "denied by the user");
        QVERIFY(other.requests.isEmpty());
        agent.project.write(agent.project.outside("a.txt"), "outside");
        VERIFY_CONTAINS(agent.fetch(agent.site.redirect("/", "file://" + agent.project.outside("a.txt"))).text,
                        "must begin with http");
        VERIFY_CONTAINS(agent.fetch(agent.site.redirect("/", "/")).text, "more than 10 times");
    }

    void aDownloadHasLimitsAndIsNeverTakenHalf()
    {
        Site site;
        const DownloadLimits oneMegabyte{.bytes = 1 << 20};
        const QByteArray large(2 << 20, 'a');
        VERIFY_CONTAINS(downloadFailure(site.serve("/", large), oneMegabyte), "larger than 1 MB");
        VERIFY_CONTAINS(
            downloadFailure(site.serve("/", qCompress(large).mid(4), "Content-Encoding: deflate"), oneMegabyte),
            "larger than 1 MB");
        VERIFY_CONTAINS(downloadFailure(site.url("/silent"), {.time = std::chrono::milliseconds(200)}),
                        "more than 0.2 s");
        VERIFY_CONTAINS(downloadFailure(site.serve("/", "half", "Content-Length: 8"), {}), "Cannot fetch");
    }

    void stopEndsAFetch()
    {
        Browsing agent;
        agent.api.append({{.calls = {{"WebFetch", {{"url", agent.site.url("/silent")}}}}}});
        agent.start();
        QVERIFY(eventually([&] { return !agent.site.requests.isEmpty(); }));
        agent.session().stop();
        QCOMPARE(agent.waitForEnd().outcome, Outcome::Stopped);
    }

    void aSearchGoesThroughTheProviderOnceAllowed()
    {
        AgentFixture agent;
        agent.onQuestion = [](const PermissionAsked &) { return PermissionAnswer{Choice::Once}; };
        const QJsonObject page{{"type", "web_search_result"}, {"title", "Qt"}, {"url", "https://docs.example/qt"}};
        const QJsonArray found = {
            QJsonObject{{"type", "server_tool_use"}, {"id", "s1"}, {"name", "web_search"}, {"input", QJsonObject()}},
            QJsonObject{{"type", "web_search_tool_result"}, {"tool_use_id", "s1"}, {"content", QJsonArray{page}}}};
        agent.run({{.calls = {{"WebSearch", {{"query", "qt"}, {"allowed_domains", QJsonArray{"docs.example"}}}}}},
                   {.text = "It is a toolkit.", .rawBlocks = found},
                   {.text = "Done."}});
        QCOMPARE(agent.events<PermissionAsked>().size(), 1);
        QCOMPARE(agent.api.requests().last().resultText(),
                 "It is a toolkit.\n\nPages:\n- [Qt](https://docs.example/qt)");
        QCOMPARE(agent.api.requests()[1].body()["tools"][0]["allowed_domains"][0], "docs.example");
    }
};

SADNA_TEST(WebToolsTest)
#include "WebToolsTest.moc"
