#include "agentlib/providers/Http.h"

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

} // namespace

QNetworkRequest makeRequest(const QUrl &url)
{
    QNetworkRequest request(url);
    request.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    request.setRawHeader("user-agent", "Sadna/" SADNA_VERSION);
    return request;
}

std::unique_ptr<QNetworkReply> postOnce(QNetworkAccessManager &manager, QNetworkRequest request, const QByteArray &body)
{
    request.setAttribute(QNetworkRequest::DoNotBufferUploadDataAttribute, true);
    request.setHeader(QNetworkRequest::ContentLengthHeader, body.size());
    auto *device = new OneShotBody(body);
    std::unique_ptr<QNetworkReply> reply(manager.post(request, device));
    device->setParent(reply.get());
    return reply;
}

int httpStatus(const QNetworkReply &reply)
{
    return reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
}

ReadEnd readBody(QNetworkReply &reply, const Cancellation &cancellation, qint64 stallTimeoutMs,
                 const std::function<bool(const QByteArray &)> &onData)
{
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
