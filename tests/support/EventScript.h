// Writes a conversation's events by hand, with a clock of its own, for tests of the folds and views over them.
#pragma once

#include "agentlib/core/ConversationState.h"

namespace sadna::test {

class EventScript
{
public:
    explicit EventScript(const QString &project = u"/project"_s);

    const ConversationState &state() const { return m_state; }

    // What is added from here on belongs to this side line; empty: to the conversation itself.
    void setLine(const QString &line) { m_line = line; }
    void add(const Payload &payload);
    void wait(qint64 ms) { m_nowMs += ms; }

    void startRun(const QString &prompt);
    // A request of one second whose reply asks for one call. Returns the call's id.
    QString ask(const QString &tool, const QJsonObject &input, const Charge &charge = {});
    // The same, with the call allowed, run and finished.
    QString call(const QString &tool, const QJsonObject &input, const QList<FileChanged> &changes = {},
                 ToolFinished result = {});

private:
    ConversationState m_state;
    QString m_line;
    qint64 m_nowMs = 1'700'000'000'000;
};

} // namespace sadna::test
