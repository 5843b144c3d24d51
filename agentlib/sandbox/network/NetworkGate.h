// Brings the proxy's questions to whoever can answer them. Safe from any thread.
//
// While a call waits for a command, that call asks the policy and the user. Otherwise the rules decide alone, and a
// connection that needs the user waits a little for the next such call.
#pragma once

#include "agentlib/policy/Policy.h"
#include "agentlib/sandbox/Reports.h"

#include <QFuture>
#include <QPromise>

namespace sadna {

class NetworkGate : public QObject, public std::enable_shared_from_this<NetworkGate>
{
    Q_OBJECT

public:
    NetworkGate(QString project, std::shared_ptr<Reports> reports);

    // Cancel the future when the connection is gone.
    QFuture<Result<>> request(const Access &access);

    // What holds when no call attends. The settings themselves are read anew each time.
    void setStanding(const SettingsOverrides &overrides, const Situation &situation);
    void addGrants(const QStringList &rules);
    void revokeGrant(const QString &rule);
    QStringList grants();

    // For the waiting call. An answer holds until it leaves.
    void attend();
    std::optional<Access> nextQuestion();
    void answer(const Access &access, const Result<> &decision);
    void leave();

signals:
    void questionCame();

private:
    struct Question {
        Access access;
        std::shared_ptr<QPromise<Result<>>> promise;
    };

    void decideByRules(const Access &access, bool mayWait);
    void settle(const Access &access, const Result<> &decision);

    const QString m_project;
    const std::shared_ptr<Reports> m_reports;
    QMutex m_mutex;
    SettingsOverrides m_overrides;
    Situation m_situation;
    bool m_isAttended = false;
    QList<Question> m_open;
    QList<std::pair<Access, Result<>>> m_answers;
};

} // namespace sadna
