#include "agentlib/providers/Http.h"

#include <QDir>
#include <QNetworkProxy>

#include <netinet/in.h>
#include <netinet/tcp.h>

namespace sadna {
namespace {

// Qt cannot rewind a sequential device, so it cannot resend one.
class OneShotBody : public QIODevice
{
public:
    explicit OneShotBody(QByteArray bytes) : m_bytes(std::move(bytes)) { open(ReadOnly | Unbuffered); }

    bool isSequential() const override { return true; }
    bool reset() override { return false; }
    qint64 bytesAvailable() const override { return m_bytes.size() - m_sent; }

protected:
    qint64 readData(char *data, qint64 size) override
    {
        const qint64 count = qMin(size, bytesAvailable());
        std::copy_n(m_bytes.constData() + m_sent, count, data);
        m_sent += count;
        return count > 0 || size == 0 ? count : -1;
    }
    qint64 writeData(const char * /*data*/, qint64 /*size*/) override { return -1; }

private:
    QByteArray m_bytes;
    qint64 m_sent = 0;
};

// Qt buffers a socket unless it knows that there is no proxy. "The default proxy" leaves that for the socket to find.
class UndecidedProxy : public QNetworkProxyFactory
{
public:
    QList<QNetworkProxy> queryProxy(const QNetworkProxyQuery &query) override
    {
        const auto isDirect = [](const QList<QNetworkProxy> &proxies) {
            return proxies.value(0).type() == QNetworkProxy::NoProxy;
        };
        QList<QNetworkProxy> proxies = proxyForQuery(query);
        if (query.url().scheme() == "http"_L1 && isDirect(proxies) &&
            isDirect(proxyForQuery(QNetworkProxyQuery(query.url().host(), query.url().port(80)))))
            return {QNetworkProxy(QNetworkProxy::DefaultProxy)};
        return proxies;
    }
};

// Qt writes the headers and the body apart and leaves Nagle's algorithm on, so on a reused connection the end of
// every body waits 40 ms for a delayed acknowledgement. It does not hand out its socket, hence the search.
void sendWithoutDelayTo(int port)
{
    for (const QString &name : QDir(u"/proc/self/fd"_s).entryList(QDir::System | QDir::Files, QDir::Unsorted)) {
        sockaddr_in6 peer{}; // the port lies at the same place in both address families
        socklen_t size = sizeof peer;
        const int on = 1;
        if (getpeername(name.toInt(), reinterpret_cast<sockaddr *>(&peer), &size) == 0 && peer.sin6_family != AF_UNIX &&
            std::cmp_equal(ntohs(peer.sin6_port), port))
            setsockopt(name.toInt(), IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    }
}

} // namespace

QNetworkRequest makeRequest(const QUrl &url)
{
    QNetworkRequest request(url);
    request.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    request.setRawHeader("user-agent", "Sadna/" SADNA_VERSION);
    return request;
}

void readThroughBuffer(QNetworkAccessManager &manager)
{
    manager.setProxyFactory(new UndecidedProxy);
}

std::unique_ptr<QNetworkReply> postOnce(QNetworkAccessManager &manager, QNetworkRequest request, const QByteArray &body)
{
    request.setAttribute(QNetworkRequest::DoNotBufferUploadDataAttribute, true);
    request.setHeader(QNetworkRequest::ContentLengthHeader, body.size());
    auto *device = new OneShotBody(body);
    std::unique_ptr<QNetworkReply> reply(manager.post(request, device));
    device->setParent(reply.get());
    const int port = request.url().port(request.url().scheme() == "https"_L1 ? 443 : 80);
    QObject::connect(reply.get(), &QNetworkReply::socketStartedConnecting, device, [port, sending = reply.get()] {
        QObject::connect(
            sending, &QNetworkReply::metaDataChanged, sending, [port] { sendWithoutDelayTo(port); },
            Qt::SingleShotConnection);
    });
    return reply;
}

void limitReadAhead(QNetworkReply &reply)
{
    // Qt's HTTP thread never learns of a size that is set before the request has started.
    QObject::connect(&reply, &QNetworkReply::metaDataChanged, &reply,
                     [&reply] { reply.setReadBufferSize(4 * 1024 * 1024); });
}

int httpStatus(const QNetworkReply &reply)
{
    return reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
}

ReadEnd readBody(QNetworkReply &reply, const Cancellation &cancellation, qint64 stallTimeoutMs,
                 const std::function<bool(const QByteArray &)> &onData)
{
    limitReadAhead(reply);
    const auto hasNews = [&reply] { return reply.bytesAvailable() > 0 || reply.isFinished(); };
    while (!cancellation.shouldStop()) {
        if (cancellation.waitUntil(hasNews, QDeadlineTimer(stallTimeoutMs)) == Cancellation::Wait::TimedOut)
            return ReadEnd::Stalled;
        if (reply.bytesAvailable() > 0 && !onData(reply.readAll()))
            return ReadEnd::Abandoned;
        if (reply.isFinished() && reply.bytesAvailable() == 0)
            return ReadEnd::Finished;
    }
    return ReadEnd::Stopped;
}

} // namespace sadna
