// A new, empty store. While it lives it is this process's data folder, and that of the programs that it starts.
#pragma once

#include "agentlib/store/ConversationWriter.h"

#include <QTemporaryDir>

namespace sadna::test {

class TempStore
{
public:
    TempStore();
    ~TempStore();

    // Opened on first use.
    Store &operator*();
    Store *operator->() { return &**this; }
    void close() { m_store.reset(); }

    // Beside the data folder.
    QString path(const QString &name) const { return m_folder.filePath(name); }
    QString write(const QString &name, const QByteArray &content) const;
    // Runs a statement behind the product's back, and returns its first value.
    QVariant sql(const QString &statement);

private:
    QTemporaryDir m_folder;
    std::unique_ptr<Store> m_store;
};

QString databasePath();
QString fixturePath(const QString &name);
QByteArray contentOf(const QString &path);

// These return the id of the new conversation. A failure ends the test run.
QString storeEvents(Store &store, const QList<Payload> &payloads, const QString &project = u"/work/shop"_s);
QString storeExchange(Store &store, const QString &prompt, const QString &reply = u"Done."_s,
                      const QString &project = u"/work/shop"_s);
// Has every type of event, a side line, a long text and file contents. It costs $0.07.
QString storeSample(Store &store, const QString &project = u"/work/shop"_s);
// A request, a reply that calls a tool, a decision, a start and a result, over and over.
QString storeLongConversation(Store &store, qsizetype events);

Charge chargeOf(double usd);
Reply textReply(const QString &text, const Charge &charge = chargeOf(0.01));
Reply callReply(const QString &callId, const QString &tool, const QJsonObject &input);

// The value of a Result that the test cannot do without.
template <typename T>
T must(Result<T> result)
{
    if (!result)
        qFatal("%s", qPrintable(result.error().message));
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

template <typename T>
QString errorOf(const Result<T> &result)
{
    return result ? u"(no error)"_s : result.error().message;
}

} // namespace sadna::test
