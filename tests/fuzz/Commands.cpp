// What a command is, sends and prints. Nothing here runs one or connects anywhere.
#include "agentlib/automation/ShellWord.h"
#include "agentlib/core/Text.h"
#include "agentlib/policy/ShellCommand.h"
#include "agentlib/sandbox/network/ProxyRequest.h"
#include "tests/fuzz/Fuzz.h"
#include "ui/timeline/AnsiText.h"

namespace sadna::fuzz {
namespace {

SADNA_FUZZ(shell)
{
    const QString line = QString::fromUtf8(input);
    splitShellCommand(line);
    // In quotes, any text is one word.
    const auto quoted = splitShellCommand(QString("echo "_L1 + automation::shellWord(line)));
    SADNA_EXPECT(!quoted || (quoted->size() == 1 && quoted->first().words == QStringList({u"echo"_s, line})));
}

// The next hop must read the same request as the proxy did.
SADNA_FUZZ(proxy)
{
    const Result<ProxyRequest> request = ProxyRequest::parse(input);
    if (!request)
        return;
    SADNA_EXPECT(!request->server.host.isEmpty() && request->server.port > 0);
    SADNA_EXPECT(request->server.access().kind != AccessKind::None);
    if (request->isTunnel())
        return;
    const QByteArray head = request->forwardedHead(QNetworkProxy(QNetworkProxy::HttpProxy));
    SADNA_EXPECT(head.count('\r') == head.count("\r\n") && head.count('\n') == head.count("\r\n"));
    const Result<ProxyRequest> again = ProxyRequest::parse(head.chopped(4));
    SADNA_EXPECT(again);
    SADNA_EXPECT(again->server.target() == request->server.target());
    SADNA_EXPECT(again->path == request->path && again->headers == request->headers);
    SADNA_EXPECT(again->bodyBytes == request->bodyBytes);
}

SADNA_FUZZ(ansi)
{
    const QString text = QString::fromUtf8(input);
    const QString plain = stripAnsi(text);
    SADNA_EXPECT(plain.isValidUtf16() && !revealInvisible(plain).contains(u'\x1b'));
    for (const TextRun &run : fromAnsi(text))
        SADNA_EXPECT(run.text.isValidUtf16());
}

} // namespace
} // namespace sadna::fuzz
