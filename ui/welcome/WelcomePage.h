// The page of the first start: a key or a server address, a local server in one click, or the demo.
#pragma once

#include "agentlib/providers/LocalServers.h"
#include "ui/LatestResult.h"
#include "ui/theme/Theme.h"

#include <QScrollArea>

class QLineEdit;
class QPushButton;
class QVBoxLayout;

namespace sadna {

class PlainLabel;

class WelcomePage : public QScrollArea
{
    Q_OBJECT

public:
    explicit WelcomePage(QWidget *parent = nullptr);

    // Fills the page in from the default connection, or says why that could not be read.
    void start(const Result<Connection> &current);
    // Where to look for a local server, in place of the usual addresses.
    void setLocalServers(const QList<Connection> &candidates) { m_localServers = candidates; }

signals:
    void connectionsChanged();
    void providersRequested();
    void demoRequested();
    void finished();

private:
    void addConnectionForm(QVBoxLayout *column);
    void addOtherWays(QVBoxLayout *column);
    Connection typed() const;

    void edited();
    void test();
    void save();
    void findLocalServer();
    void showConnected(const QString &text, Color tint);

    QList<Connection> m_localServers = usualLocalServers();
    bool m_saved = false;
    LatestResult m_testing;
    QLineEdit *m_key;
    QLineEdit *m_address;
    QPushButton *m_save;
    QPushButton *m_test;
    QPushButton *m_leave;
    QPushButton *m_local;
    PlainLabel *m_outcome;
};

} // namespace sadna
