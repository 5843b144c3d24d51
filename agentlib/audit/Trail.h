// A conversation's stored events with the contents that they name: all that is needed to show it elsewhere.
#pragma once

#include "agentlib/core/ConversationState.h"
#include "agentlib/store/Store.h"

namespace sadna {

struct Trail {
    QString id;
    QString title;
    QList<Record> records;
    Contents contents;
    bool isRedacted = false; // secrets were taken out, so the chain differs from the store's

    QString head() const { return records.isEmpty() ? QString() : records.last().hash; }
    Result<QByteArray> content(const QString &hash) const;
};

Result<Trail> loadTrail(Store &store, const ConversationInfo &info);

Result<ConversationState> foldTrail(const Trail &trail);

// What a reader should know before trusting a chain.
QString whatAChainProves();
QString whatAChainLeavesOut();
// What to say of a trail that is redacted.
QString redactionNotice();

} // namespace sadna
