// The one door for imported history. It takes words and tool results, and nothing that could grant, undo or steer:
// no decision, mode, path, file change or system prompt. It mends what an API would refuse.
#pragma once

#include "agentlib/core/Event.h"

#include <QSet>

namespace sadna {

// Stands in the text for what cannot be taken.
QString placeholderFor(const QString &blockType);

class HistoryBuilder
{
public:
    // Of what follows. Times never run backwards, and those that are missing or in the future are now.
    void setTime(qint64 timeMs);

    void addPrompt(Prompt prompt);
    // For the model alone.
    void addContext(const QString &text);
    void addReply(const QString &model, QList<Block> blocks);
    // One that answers no open call is left out.
    void addResult(const ToolFinished &result);
    // The model sees this in place of what came so far.
    void addSummary(const QString &summary);

    bool hasMessages() const { return m_hasMessages; }
    // Ends the history. The events follow a ConversationStarted.
    QList<Event> finish();

private:
    struct OpenCall {
        QString sourceId;
        QString id;
    };

    void add(Payload payload);
    void beginUserTurn();
    void closeCalls();
    void endRun();
    QString uniqueCallId(const QString &sourceId);

    QList<Event> m_events;
    QList<OpenCall> m_openCalls;
    QSet<QString> m_callIds;
    qint64 m_timeMs = 0;
    bool m_isRunOpen = false;
    bool m_runHasReply = false;
    bool m_hasMessages = false;
};

} // namespace sadna
