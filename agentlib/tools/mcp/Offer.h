// The servers' tools that a run may use, and the words in which the model learns of those that no request lists.
#pragma once

#include "agentlib/mcp/ServerPool.h"

namespace sadna::mcp {

struct ServerOffer {
    QString name;
    ServerStatus status;
    QList<ToolInfo> tools; // those that are switched on and exist for the run
};

using Offer = QList<ServerOffer>;

// Whether the tools cost so little that a search would save nothing.
bool fitsInRequests(const Offer &offer);

// What the servers have beyond the `listed` tools, and which of those are gone. However many tools there are, it
// stays short. Empty if there is nothing to tell.
QString offerNote(const Offer &offer, const QList<ToolDefinition> &listed);

struct SearchAnswer {
    QString text;
    QStringList names; // the best first
};

// `query` is a few words, "select:" and exact names, or the name of a server.
SearchAnswer searchOffer(const Offer &offer, const QString &query);

} // namespace sadna::mcp
