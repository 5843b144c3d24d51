// Answers what a running call asks of its run.
#pragma once

#include "agentlib/loop/Gatekeeper.h"
#include "agentlib/loop/ModelCaller.h"
#include "agentlib/tools/Tool.h"

namespace sadna {

class CallHost : public ToolHost
{
public:
    CallHost(Run &run, Journal &journal, Gatekeeper &gatekeeper, const ModelCaller &caller);

    QString seenHash(const QString &path) const override;
    Result<> recordChanges(const QList<FileChanged> &changes, const QByteArrayList &contents) override;
    Result<> authorize(const QString &callId, const Access &access) override;
    QuestionAnswered ask(const QuestionAsked &question) override;
    PermissionMode mode() const override { return m_gatekeeper.situation().mode; }
    void changeMode(PermissionMode mode) override { m_run.control.setMode(mode); }
    Store &store() override { return m_journal.store(); }
    Result<Reply> askModel(const QString &callId, const QString &prompt,
                           const std::optional<WebSearch> &search) override;
    Sandbox &sandbox() override { return m_gatekeeper.sandbox(); }
    void showOutput(const QString &callId, const QString &recentOutput) override;
    void tellUser(const Notice &notice) override;

private:
    Run &m_run;
    Journal &m_journal;
    Gatekeeper &m_gatekeeper;
    const ModelCaller &m_caller;
    QObject m_thread;
    QMutex m_asking;
};

} // namespace sadna
