// HTTP through QNetworkAccessManager, with its surprises turned off.
#pragma once

#include "agentlib/core/Cancellation.h"
#include "agentlib/core/Error.h"

#include <QNetworkAccessManager>
#include <QNetworkReply>

#include <memory>

namespace sadna {

// No HTTP/2, which stalls in Qt 6.4, and no redirects, which would carry a key to another host.
QNetworkRequest makeRequest(const QUrl &url);

// Makes the manager read plain HTTP through a buffer, as it reads HTTPS. Without one, each chunk of a stream takes
// several system calls.
void readThroughBuffer(QNetworkAccessManager &manager);

// Sends the body exactly once. A plain post() silently sends it again when the connection closes early.
std::unique_ptr<QNetworkReply> postOnce(QNetworkAccessManager &manager, QNetworkRequest request,
                                        const QByteArray &body);

// Qt would otherwise take in all that a server sends, however far the reader falls behind.
void limitReadAhead(QNetworkReply &reply);

// 0 until the headers have arrived.
int httpStatus(const QNetworkReply &reply);

enum class ReadEnd { Finished, Abandoned, Stalled, Stopped };

// Hands the body to `onData` as it arrives, until that returns false or the server is silent for `stallTimeoutMs`.
ReadEnd readBody(QNetworkReply &reply, const Cancellation &cancellation, qint64 stallTimeoutMs,
                 const std::function<bool(const QByteArray &)> &onData);

} // namespace sadna
