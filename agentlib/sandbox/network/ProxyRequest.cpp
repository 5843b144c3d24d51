#include "agentlib/sandbox/network/ProxyRequest.h"

#include <QRegularExpression>

namespace sadna {
namespace {

Result<> readHeaders(ProxyRequest &request, const QStringList &lines)
{
    static const QRegularExpression shape(uR"(\A([\w!#$%&'*+.^`|~-]+):[ \t]*([^\r\n\x00]*)\z)"_s);
    static const QStringList dropped = {"host", "connection", "keep-alive", "proxy-connection", "proxy-authorization"};
    int lengthsGiven = 0;
    for (const QString &line : lines) {
        const QRegularExpressionMatch header = shape.match(line);
        const QString name = header.captured(1).toLower();
        bool isValid = header.hasMatch();
        if (name == "content-length"_L1) {
            request.bodyBytes = header.captured(2).toLongLong(&isValid);
            isValid &= ++lengthsGiven == 1 && request.bodyBytes >= 0;
        } else if (name == "transfer-encoding"_L1) {
            request.bodyBytes.reset();
            isValid = ++lengthsGiven == 1;
        }
        if (!isValid)
            return fail(u"A header is not valid."_s);
        if (!dropped.contains(name))
            request.headers.append(line.toLatin1());
    }
    return {};
}

} // namespace

Result<ProxyRequest> ProxyRequest::parse(const QByteArray &head)
{
    static const QRegularExpression firstLine(
        uR"(\A(?|(CONNECT) ([^/?#\s]+)()|(?!CONNECT )([A-Z-]+) http://([^/?#\s]+)([^\x00-\x20]*)) (HTTP/1\.[01])\z)"_s);
    QStringList lines = QString::fromLatin1(head).split("\r\n"_L1);
    const QRegularExpressionMatch parts = firstLine.match(lines.takeFirst());
    if (!parts.hasMatch())
        return fail(u"This is the proxy of Sadna's sandbox. It takes CONNECT, and requests for http:// addresses."_s);
    ProxyRequest request{.method = parts.captured(1).toLatin1(),
                         .path = parts.captured(3).toLatin1(),
                         .version = parts.captured(4).toLatin1()};
    if (!request.path.startsWith('/'))
        request.path.prepend('/');
    const Result<Endpoint> server =
        Endpoint::of(QUrl("http://"_L1 + parts.captured(2), QUrl::StrictMode), request.isTunnel() ? 0 : 80);
    SADNA_TRY(server);
    request.server = *server;
    SADNA_TRY(readHeaders(request, lines));
    return request;
}

QByteArray ProxyRequest::forwardedHead(const QNetworkProxy &upstream) const
{
    const bool viaProxy = upstream.type() == QNetworkProxy::HttpProxy;
    const QByteArray authority = server.target().toLatin1().chopped(server.port == 80 ? 3 : 0);
    QByteArrayList lines = {method + ' ' + (viaProxy ? "http://" + authority : QByteArray()) + path + ' ' + version,
                            "Host: " + authority, "Connection: close"};
    if (viaProxy && !upstream.user().isEmpty())
        lines.append("Proxy-Authorization: Basic " +
                     (upstream.user() + u':' + upstream.password()).toUtf8().toBase64());
    return (lines + headers).join("\r\n") + "\r\n\r\n";
}

} // namespace sadna
