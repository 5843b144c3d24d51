// Starts runs with what they need: the user's connection or, in a demo conversation, the script.
#pragma once

#include "agentlib/loop/Session.h"

#include <QFuture>
#include <QSet>

namespace sadna {

class RunLauncher : public QObject
{
    Q_OBJECT

public:
    // Starts looking for the connection, which can take as long as unlocking a keychain does.
    explicit RunLauncher(QObject *parent = nullptr);

    void withConnection(QObject *context, const std::function<void(const Result<Connection> &)> &use);
    // For the rest of this process, ahead of the environment and of what is saved.
    void setConnection(const Connection &connection);

    void markAsDemo(const Session &session);
    bool isDemo(const Session &session) const;

    void send(Session *session, const Prompt &prompt, const SettingsOverrides &choices) const;
    void send(Session *session, const QString &text, const SettingsOverrides &choices) const
    {
        send(session, Prompt{text}, choices);
    }
    void compact(Session *session, const QString &focus, const SettingsOverrides &choices = {}) const;

signals:
    void failed(sadna::Session *session, const sadna::Error &error, const QString &unsentPrompt);

private:
    RunOptions optionsFor(const Session &session, const SettingsOverrides &choices) const;

    QFuture<Result<Connection>> m_connection;
    QSet<QString> m_demoIds;
};

} // namespace sadna
