// Shows a run's progress on standard error and, at a terminal, asks for approvals there.
#pragma once

#include "agentlib/core/ConversationState.h"
#include "agentlib/loop/RunControl.h"

#include <QSocketNotifier>

namespace sadna::cli {

class Terminal
{
public:
    explicit Terminal(RunControl &control);

    static bool isAttended();

    // Retries, denials and notices are always shown; the steps only on a terminal.
    void show(const Event &event, const ConversationState &state);

private:
    void ask(const Event &event, const PermissionAsked &asked, const QString &toolName);
    void readAnswer();

    RunControl &m_control;
    QSocketNotifier m_input;
    qint64 m_askedSeq = 0;
};

} // namespace sadna::cli
