// Names end in .invalid or .localhost, which are never looked up, and every server is the test's own.
#include "agentlib/sandbox/network/Addresses.h"
#include "agentlib/sandbox/network/GatedRequest.h"
#include "agentlib/sandbox/network/ProxyRequest.h"
#include "agentlib/sandbox/network/Upstream.h"
#include "tests/agentlib/sandbox/SandboxFixture.h"

using namespace sadna;
using namespace sadna::test;

namespace {

auto answering(Choice choice, const QString &message = {})
{
    return [=](const PermissionAsked &) { return PermissionAnswer{choice, message}; };
}

} // namespace

class SandboxNetworkTest : public QObject
{
    Q_OBJECT

private slots:
    void aNewHostAsksWhileTheCommandWaits_data()
    {
        QTest::addColumn<QString>("curl");
        QTest::newRow("HTTP") << "curl -sS ";
        QTest::newRow("CONNECT") << "curl -sS --proxytunnel ";
    }

    void aNewHostAsksWhileTheCommandWaits()
    {
        QFETCH(QString, curl);
        AgentFixture agent;
        const PageServer server;
        agent.onQuestion = answering(Choice::Deny, "not that one");
        VERIFY_CONTAINS(agent.bash(curl + server.url()).text, "blocked a connection to " + server.host());
        VERIFY_CONTAINS(notices(agent), "not that one. The user can allow it as a private host in Project settings");
        QCOMPARE(server.connections, 0);

        agent.onQuestion = answering(Choice::Conversation);
        for (int time = 0; time < 2; ++time)
            QCOMPARE(agent.bash(curl + server.url()).text, "hello");
        QCOMPARE(agent.events<PermissionAsked>().size(), 2);
        VERIFY_CONTAINS(agent.events<PermissionDecided>().last().reason, "WebFetch(private:" + server.host());

        agent.session().revokeGrant(agent.state().grants().first());
        agent.onQuestion = answering(Choice::Deny);
        QVERIFY(!agent.bash(curl + server.url()).text.contains("hello"));
    }

    void wildcardsAndTheUsersProxyAreObeyed()
    {
        AgentFixture agent;
        const PageServer upstream;
        const auto proxy = withVariable("ALL_PROXY", "http://ann:password1@" + upstream.host());
        agent.options.settings.allowedDomains = {"*.site.invalid"};
        agent.onQuestion = answering(Choice::Deny);
        QCOMPARE(agent.bash("curl -sS http://A.site.invalid/page").text, "hello");
        VERIFY_CONTAINS(upstream.heads.last(), "GET http://a.site.invalid/page HTTP/1.1");
        VERIFY_CONTAINS(upstream.heads.last(), "Proxy-Authorization: Basic");
        QCOMPARE(agent.bash("curl -sS --proxytunnel http://b.site.invalid/").text, "hello");
        QCOMPARE(agent.bash("curl -sS http://othersite.invalid/").status, ToolStatus::Done);
        VERIFY_CONTAINS(notices(agent), "othersite.invalid:80: denied by the user. The user can allow the domain");
        QCOMPARE(upstream.connections, 2);
        QVERIFY(!agent.bash("env").text.contains("ann:"));
    }

    void aNameForAPrivateAddressNeedsItsOwnGrant()
    {
        AgentFixture agent;
        const PageServer server("127.0.0.1");
        agent.options.settings.mode = PermissionMode::Bypass;
        agent.options.settings.allowedDomains = {"*"};
        agent.onQuestion = answering(Choice::Deny);
        const QString command = "curl -sS --noproxy '' http://app.localhost:" + server.port();
        VERIFY_CONTAINS(agent.bash(command).text, "private host");
        QCOMPARE(server.connections, 0);
        changeSettings(agent, [](ProjectSettings &settings) { settings.privateHosts = {"app.localhost"}; });
        QCOMPARE(agent.bash(command).text, "hello");
    }

    void aGrantedLoopbackPortAnswersInside()
    {
        AgentFixture agent;
        const PageServer granted("127.0.0.1");
        const PageServer other("127.0.0.1");
        const QString command = "curl -sS localhost:" + granted.port();
        VERIFY_CONTAINS(agent.bash(command).text, "as a private host in Project settings");
        changeSettings(agent,
                       [&](ProjectSettings &settings) { settings.privateHosts = {"localhost:" + granted.port()}; });
        QCOMPARE(agent.bash(command).text, "hello");
        QCOMPARE(agent.bash("curl -sS " + other.url()).status, ToolStatus::Failed);

        changeSettings(agent, [&](ProjectSettings &settings) { settings.denyRules = {"WebFetch(private:localhost)"}; });
        VERIFY_CONTAINS(agent.bash(command).text, "denied by the rule");
        changeSettings(agent, [](ProjectSettings &settings) { settings = {}; });
        QCOMPARE(agent.bash(command).status, ToolStatus::Failed);
        QCOMPARE(granted.connections, 1);
        QCOMPARE(other.connections, 0);
    }

    void thereIsNoWayAroundTheProxy()
    {
        AgentFixture agent;
        const PageServer server;
        agent.options.settings.allowedDomains = {server.host()};
        QCOMPARE(agent.bash("curl -sS --noproxy '*' " + server.url()).status, ToolStatus::Failed);
        QCOMPARE(server.connections, 0);
    }

    void aBackgroundCommandGoesByTheRules()
    {
        AgentFixture agent;
        const PageServer allowed;
        const PageServer other;
        agent.options.settings.allowedDomains = {allowed.host()};
        const QString command = "until test -e go; do sleep 0.05; done; curl -sS %1 > first; curl -sS %2";
        agent.call("Bash", {{"command", command.arg(allowed.url(), other.url())}, {"run_in_background", true}});
        agent.project.write("go", "");
        QVERIFY(eventually([&] { return agent.project.read("first") == "hello"; }));
        QCOMPARE(other.connections, 0);
        agent.onQuestion = answering(Choice::Once);
        const QString text = agent.call("BashOutput", {{"bash_id", "job1"}, {"timeout", patienceMs}}).text;
        QVERIFY2(text.startsWith("hello"), qPrintable(text));
        VERIFY_CONTAINS(notices(agent), "connected to " + allowed.host());
    }

    void aLargeDownloadArrivesWhole()
    {
        AgentFixture agent;
        PageServer server;
        server.pages["/"] = QByteArray(30'000'000, 'x');
        agent.options.settings.allowedDomains = {server.host()};
        QCOMPARE(agent.bash("curl -sS " + server.url() + " | wc -c").text, "30000000");
    }

    void aFetchIsPinnedToTheAddressThatWasJudged()
    {
        QList<Access> asked;
        const auto allow = [&](const Access &access) {
            asked.append(access);
            return Result<>();
        };
        const Result<Route> route = routeTo(QUrl("https://App.localhost.:8443/a?b"), allow, Cancellation());
        VERIFY_OK(route);
        QCOMPARE(asked, (QList<Access>{{AccessKind::PrivateAddress, "app.localhost:8443"}}));
        QCOMPARE(route->requests.first().url(), QUrl("https://127.0.0.1:8443/a?b"));
        QCOMPARE(route->requests.first().rawHeader("Host"), "app.localhost:8443");
        QCOMPARE(route->requests.first().peerVerifyName(), "app.localhost");
        QCOMPARE(hostAccess(QUrl("http://site.invalid")), (Access{AccessKind::Domain, "site.invalid:80"}));
        QVERIFY(!hostAccess(QUrl("file:///file")));
    }

    void privateAddressesAreToldFromPublicOnes()
    {
        for (const char *address :
             {"127.0.0.9", "10.1.2.3", "172.31.0.1", "192.168.1.1", "::1", "fd00::1", "::ffff:10.0.0.1"})
            QVERIFY2(isPrivateAddress(QHostAddress(address)), address);
        for (const char *address : {"203.0.113.7", "2001:db8::1"})
            QVERIFY2(!isPrivateAddress(QHostAddress(address)), address);
    }

    void malformedRequestsAreRefused()
    {
        for (const char *head :
             {"", "GET / HTTP/1.1", "CONNECT site.invalid HTTP/1.1", "GET http://a@site.invalid/ HTTP/1.1",
              "POST http://site.invalid/ HTTP/1.1\r\nContent-Length: 1\r\nContent-Length: 2"})
            QVERIFY2(!ProxyRequest::parse(head), head);
    }

    void noProxyExemptsHosts()
    {
        QProcessEnvironment environment;
        environment.insert("https_proxy", "proxy.invalid:3128");
        environment.insert("NO_PROXY", "other.invalid, .Site.invalid");
        QCOMPARE(upstreamProxy(environment, {"a.site.invalid", 443}, true)->type(), QNetworkProxy::NoProxy);
        QCOMPARE(upstreamProxy(environment, {"asite.invalid", 443}, true)->port(), 3128);
    }
};

SADNA_TEST(SandboxNetworkTest)
#include "SandboxNetworkTest.moc"
