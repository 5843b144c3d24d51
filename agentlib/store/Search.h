// Full-text search over every conversation. A run only notes its passages; the costly index is built between
// searches, and whatever it lacks is scanned, so that results never depend on it.
#pragma once

#include "agentlib/store/Passage.h"
#include "agentlib/store/Store.h"

namespace sadna {

struct SearchHit {
    Passage::Kind kind = Passage::Kind::Prompt;
    qint64 seq = 0; // 0: the title
    QString callId;
    // One line: the match, and what stands around it.
    QString before;
    QString match;
    QString after;
};

struct ConversationHits {
    ConversationInfo conversation;
    QList<SearchHit> hits; // the latest first
};

struct SearchLimits {
    qsizetype conversations = 30;
    qsizetype hitsInEach = 5;
};

struct SearchResults {
    QList<ConversationHits> found; // those whose title matches, then by their latest hit
    bool hasMore = false;          // conversations past the limit
};

inline constexpr qsizetype longestQuery = 1000;

// Finds the passages that have every word of the query, also inside longer words. No character is special.
Result<SearchResults> search(Store &store, const QString &query, SearchLimits limits = {});

// Indexes a few more passages, holding up writers only briefly. Returns whether there were any.
Result<bool> extendSearchIndex(Store &store);

// For the writer and for deleting, inside their transactions.
Result<> addPassages(Database &database, qint64 conversationKey, const Event &event);
Result<> removePassages(Database &database, qint64 conversationKey);

} // namespace sadna
