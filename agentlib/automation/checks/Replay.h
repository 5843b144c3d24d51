// Plays a check's recorded replies in place of a model. The tools that they call are the real ones.
#pragma once

#include "agentlib/automation/checks/Check.h"

namespace sadna::automation {

class Replay
{
public:
    // The check must outlive this.
    Replay(const Check &check, QString scratch);

    void install(AgentOptions &options) const;

    // Where the calls ended otherwise than when they were recorded, or were never reached.
    QStringList differences(const QList<ToolCallRecord> &calls) const;

private:
    void collect(const std::vector<RecordedReply> &replies);

    const Check &m_check;
    QString m_scratch;
    QList<const RecordedCall *> m_calls;
};

// In all of the value's texts.
QJsonValue withTextReplaced(const QJsonValue &value, const QString &before, const QString &after);

} // namespace sadna::automation
