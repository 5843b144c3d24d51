// Keeps what was typed and not sent in the store, so that it survives a restart and goes when its conversation does.
#pragma once

#include "agentlib/core/Error.h"
#include "agentlib/core/Event.h"
#include "ui/LatestResult.h"

#include <QTimer>

namespace sadna {

class Workbench;

class Drafts : public QObject
{
public:
    explicit Drafts(Workbench &bench);

private:
    void noteTyping();
    void save();
    void saveWaitingMessages();
    void saveComments();

    void reportFailure(const QFuture<Result<>> &saving);
    void restore();

    Workbench &m_bench;
    QString m_place; // see Store::draft()
    std::optional<Prompt> m_unsaved;
    QList<Image> m_savedMedia; // of m_place
    QTimer m_pause;
    LatestResult m_restoring;
};

} // namespace sadna
