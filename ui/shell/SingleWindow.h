// Lets a second start of the program hand its folder or conversation to the window that is already open.
#pragma once

#include "agentlib/core/FileDescriptor.h"
#include "ui/StartOptions.h"

#include <QLocalServer>

namespace sadna {

class SingleWindow : public QObject
{
    Q_OBJECT

public:
    // There is one window for each store and display.
    SingleWindow();

    // Whether a running window took the request. If none did, this process listens for later ones.
    // It waits for the other process, so call it before there is a window.
    bool handOver(const StartOptions &options);

signals:
    void requested(const sadna::StartOptions &options);

private:
    void takeRequest();

    QString m_socketPath;
    FileDescriptor m_lock;
    QLocalServer m_server;
};

} // namespace sadna
