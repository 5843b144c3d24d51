// Checks an exported trail: the chain, the contents that it names, and the readable part.
#pragma once

#include "agentlib/audit/Trail.h"

namespace sadna {

struct CheckedTrail {
    Trail trail;
    ConversationState state; // of the events before the first that is at fault
    QString fault;           // a sentence on the first one; empty if the file agrees with its chain

    bool isIntact() const { return fault.isEmpty(); }
};

// The chain alone. The error is a sentence on the first event that is at fault.
Result<> checkLinks(const Trail &trail);

// These fail only if the input cannot be read as a trail at all.
Result<CheckedTrail> checkTrail(const QJsonObject &json);
Result<CheckedTrail> checkTrailFile(const QString &path);

// A head hash as a person pastes it, in lower case.
Result<QString> parseHeadHash(const QString &text);

// Says how an intact trail differs from the one that had this head.
Result<> checkHead(const Trail &trail, const QString &expectedHead);

} // namespace sadna
