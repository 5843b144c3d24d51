// One HTTP request and its reply, which is either a stream of events or a body of limited size.
#pragma once

#include "agentlib/core/Cancellation.h"
#include "agentlib/mcp/transport/Transport.h"
#include "agentlib/providers/SseParser.h"

#include <QUrl>

class QNetworkAccessManager;
class QNetworkReply;

namespace sadna::mcp {

struct HttpRequest {
    QByteArray verb;
    QUrl url;
    Headers headers;
    QByteArray body;
};

bool isSameOrigin(const QUrl &first, const QUrl &second);

// It must be destroyed before its manager.
class HttpExchange : public QObject
{
    Q_OBJECT

public:
    HttpExchange(QNetworkAccessManager &manager, HttpRequest request, QObject *parent = nullptr);
    ~HttpExchange() override;

    // Ends it without a further signal, and deletes it later.
    void discard();
    // Whether it finished in time.
    bool wait(const Cancellation &cancellation, qint64 limitMs) const;

    int status() const;
    bool isSuccess() const { return status() >= 200 && status() < 300; }
    bool isStream() const;
    QByteArray header(const QByteArray &name) const;
    const QByteArray &body() const { return m_body; }
    Result<QJsonObject> json() const;
    bool uses(const QNetworkAccessManager &manager) const { return &m_manager == &manager; }
    const SseParser &stream() const { return m_parser; }
    // Why it brought no answer.
    Failure failure() const;

signals:
    void opened();
    void eventArrived(const QByteArray &name, const QByteArray &data);
    void finished();

private:
    void start();
    void read();
    void finish();
    void silence();

    QNetworkAccessManager &m_manager;
    HttpRequest m_request;
    QNetworkReply *m_reply = nullptr;
    SseParser m_parser;
    QByteArray m_body;
    bool m_isTooLarge = false;
    bool m_isFinished = false;
    int m_redirects = 0;
};

} // namespace sadna::mcp
