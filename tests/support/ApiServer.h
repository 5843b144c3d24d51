// A strict stand-in for the Messages API and OpenAI's two: real HTTP on loopback, on a thread of its own.
// Every valid request consumes one scripted reply. An invalid one gets a 400 and is listed in rejections().
// A model whose id has "no-such" in it gets a 404.
#pragma once

#include <QJsonArray>
#include <QJsonObject>
#include <QMap>
#include <QString>

#include <memory>

namespace sadna::test {

struct ApiCall {
    QString name;
    QJsonObject input;
    QString id;       // empty: a new one
    QString rawInput; // sent in place of `input`
};

struct ApiReply {
    enum class Fault { None, ErrorEvent, Drop, Stall, CloseBeforeReply };

    QString text;
    QString thinking;
    QList<ApiCall> calls;
    QJsonArray rawBlocks; // sent whole, ahead of the others
    QJsonObject usage;    // over 100 input and 10 output tokens
    QString stopReason;   // empty: tool_use or end_turn
    QJsonObject stopDetails;
    int status = 200; // anything else is an HTTP error with `text` as its message
    QMap<QByteArray, QByteArray> headers;
    Fault fault = Fault::None;
    int faultAfter = 3;          // events sent before the fault
    int deltaChars = 0;          // text per delta; 0: one delta
    int splitBytes = 0;          // bytes per write; 0: an event
    int paceMs = 0;              // between writes
    QByteArrayList rawEvents;    // the data of each, sent in place of all the above
    bool repeatsForEver = false; // the last of rawEvents
    QByteArray body;             // sent with `status`, in place of a stream
};

struct ApiRequest {
    QByteArray method;
    QByteArray path;
    QMap<QByteArray, QByteArray> headers; // names in lower case
    QByteArray raw;

    QJsonObject body() const;
    // The tool_result blocks of the last message.
    QList<QJsonObject> results() const;
    QString resultText(qsizetype index = 0) const;
    // Whether system, tools and messages start with those of `earlier`.
    bool extends(const ApiRequest &earlier) const;
};

class ApiServer
{
public:
    explicit ApiServer(const QList<ApiReply> &script = {});
    ~ApiServer();

    QString url() const;
    void append(const QList<ApiReply> &script);
    // From now on another key gets a 401.
    void requireKey(const QByteArray &key);

    // For benchmarks, in which reading a long request would take more time than making it.
    void stopReadingRequests();

    // Answers this path with this JSON. /v1/models starts out with two of Anthropic's models.
    void serve(const QByteArray &path, const QByteArray &json);

    QList<ApiRequest> requests() const; // every POST that asks for a reply
    QStringList rejections() const;
    qsizetype repliesLeft() const;

private:
    struct Private;
    std::unique_ptr<Private> m_private;
};

} // namespace sadna::test
